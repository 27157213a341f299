package cli

import (
	"fmt"
	"math"

	"linefall/game"
	"linefall/internal/lang"
	"linefall/internal/replay"
	"linefall/internal/review"
)

type reviewReport struct {
	Accuracy int           `json:"accuracy"`
	Pieces   []gradedPiece `json:"pieces"`
}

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
	graded, err := review.New(r, 0)
	if err != nil {
		return fmt.Errorf("%s: %w", c.args[0], err)
	}
	for !graded.Work(math.MaxInt32) {
	}
	rules, words := game.RulesByID(r.Setup.Rules), lang.Load(c.lang)
	placed := func(p game.Piece) placedPiece { return placedPiece{p.Kind.String(), cellPairs(rules, p)} }
	report := reviewReport{graded.Accuracy(), []gradedPiece{}}
	for _, p := range graded.Pieces() {
		report.Pieces = append(report.Pieces, gradedPiece{placed(p.Played.Piece), p.Grade.String(), placed(p.Best.Piece), p.Sentence(words), p.Finesse})
	}
	return c.print(report)
}
