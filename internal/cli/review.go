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
}

type placedPiece struct {
	Type  string     `json:"type"`
	Cells [4][2]int8 `json:"cells"`
}

// runReview grades the first player, who in versus is the one at the left.
func runReview(c invocation) error {
	r, err := replay.ReadFile(c.args[0])
	if err != nil {
		return err
	}
	v, err := review.New(r, 0)
	if err != nil {
		return fmt.Errorf("%s: %w", c.args[0], err)
	}
	grader, words := v.Grader(), lang.Load(c.lang)
	report := report{pieces: make([]heldPiece, 0, v.Total()), numbers: map[string]uint32{}}
	for !grader.Work(math.MaxInt32, func(p review.Placement) { report.add(&p, p.Sentence(words)) }) {
	}
	return report.print(c.stdout, v.Rules(), grader.Accuracy())
}

// report holds the pieces, as tightly as it can, until the accuracy that comes before them is known.
type report struct {
	pieces    []heldPiece
	sentences []string
	numbers   map[string]uint32 // of the sentences
}

type heldPiece struct {
	played, best      game.Piece
	sentence, finesse uint32
	grade             review.Grade
}

func (r *report) add(p *review.Placement, sentence string) {
	number, known := r.numbers[sentence]
	if !known {
		number = uint32(len(r.sentences))
		r.sentences, r.numbers[sentence] = append(r.sentences, sentence), number
	}
	r.pieces = append(r.pieces, heldPiece{p.Played.Piece, p.Best.Piece, number, uint32(p.Finesse), p.Grade})
}

// print writes one line of JSON, a piece at a time. The writer keeps its first error for Flush.
func (r *report) print(stdout io.Writer, rules *game.Rules, accuracy int) error {
	placed := func(p game.Piece) placedPiece { return placedPiece{p.Kind.String(), cellPairs(rules, p)} }
	out, piece := bufio.NewWriter(stdout), new(bytes.Buffer)
	fmt.Fprintf(out, `{"accuracy":%d,"pieces":[`, accuracy)
	for i, p := range r.pieces {
		if piece.Reset(); i > 0 {
			piece.WriteByte(',')
		}
		graded := gradedPiece{placed(p.played), p.grade.String(), placed(p.best), r.sentences[p.sentence], int(p.finesse)}
		if err := (invocation{stdout: piece}).print(graded); err != nil {
			return err
		}
		out.Write(bytes.TrimSpace(piece.Bytes()))
	}
	fmt.Fprintln(out, "]}")
	return out.Flush()
}
