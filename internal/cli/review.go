package cli

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"

	"linefall/game"
	"linefall/internal/lang"
	"linefall/internal/replay"
	"linefall/internal/review"
)

type gradedPiece struct {
	placedPiece
	Grade   string      `json:"grade"`
	Best    placedPiece `json:"best"`
	Reason  string      `json:"reason"`
	Finesse int         `json:"finesse"`
	Book    string      `json:"book"`
	Plan    string      `json:"plan"`
}

type placedPiece struct {
	Type  string     `json:"type"`
	Cells [4][2]int8 `json:"cells"`
}

// runReview grades the first player, who in versus is the one at the left, and online the one whose file it is.
func runReview(c invocation) error {
	rounds, err := openReviews(c.args[0])
	if err != nil {
		return err
	}
	v := rounds[0]
	var best *review.Review
	if c.best != "" {
		others, err := openReviews(c.best)
		if err != nil {
			return err
		}
		if best = others[0]; !v.RacesAgainst(best) {
			return fmt.Errorf("--best: %s and %s are not timed games of the same mode, goal and rules", c.best, c.args[0])
		}
	}
	grader, words := v.Grader(), lang.Load(c.lang)
	report := report{pieces: make([]heldPiece, 0, v.Total()), numbers: map[remarks]uint32{}}
	for i, round := range rounds {
		if i > 0 {
			grader.Then(round)
		}
		for !grader.Work(math.MaxInt32, func(p review.Placement) { report.add(&p, words) }) {
		}
	}
	return report.print(c.stdout, v.Rules(), grader.Accuracy(), summaryOf(grader.Summary(), v.Timing(best), words))
}

// openReviews returns one review, or for an online match one of each round.
func openReviews(path string) ([]*review.Review, error) {
	r, err := replay.ReadFile(path)
	if err != nil {
		return nil, err
	}
	reviews := make([]*review.Review, 1)
	if match := r.Online; match == nil {
		reviews[0], err = review.New(r, 0)
	} else {
		reviews = make([]*review.Review, len(match.Rounds))
		for round := 0; round < len(reviews) && err == nil; round++ {
			reviews[round], err = review.NewOnline(match, round, max(0, match.Own))
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return reviews, nil
}

// report holds the pieces, as tightly as it can, until the accuracy that comes before them is known.
type report struct {
	pieces  []heldPiece
	remarks []remarks
	numbers map[remarks]uint32
}

// remarks is what is said of a piece.
type remarks struct{ reason, book, plan string }

type heldPiece struct {
	played, best     game.Piece
	remarks, finesse uint32
	grade            review.Grade
}

func (r *report) add(p *review.Placement, words *lang.Table) {
	said := remarks{p.Sentence(words), review.OpenerName(words, p.Book), p.Plan.Sentence(words)}
	number, known := r.numbers[said]
	if !known {
		number = uint32(len(r.remarks))
		r.remarks, r.numbers[said] = append(r.remarks, said), number
	}
	r.pieces = append(r.pieces, heldPiece{p.Played.Piece, p.Best.Piece, number, uint32(p.Finesse), p.Grade})
}

// print writes one line of JSON, a piece at a time. The writer keeps its first error for Flush.
func (r *report) print(stdout io.Writer, rules *game.Rules, accuracy int, summary reviewSummary) error {
	placed := func(p game.Piece) placedPiece { return placedPiece{p.Kind.String(), cellPairs(rules, p)} }
	out, part := bufio.NewWriter(stdout), new(bytes.Buffer)
	fmt.Fprintf(out, `{"accuracy":%d,"pieces":[`, accuracy)
	for i, p := range r.pieces {
		if part.Reset(); i > 0 {
			part.WriteByte(',')
		}
		said := r.remarks[p.remarks]
		graded := gradedPiece{placed(p.played), p.grade.String(), placed(p.best), said.reason, int(p.finesse), said.book, said.plan}
		if err := (invocation{stdout: part}).print(graded); err != nil {
			return err
		}
		out.Write(bytes.TrimSpace(part.Bytes()))
	}
	part.Reset()
	if err := (invocation{stdout: part}).print(summary); err != nil {
		return err
	}
	fmt.Fprintf(out, "],%s", bytes.TrimPrefix(part.Bytes(), []byte("{")))
	return out.Flush()
}
