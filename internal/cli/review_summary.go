package cli

import (
	"linefall/game"
	"linefall/internal/lang"
	"linefall/internal/review"
)

// reviewSummary is the fields that follow a review's pieces.
type reviewSummary struct {
	TurningPoints []int          `json:"turning_points"`
	Habit         string         `json:"habit"`
	Opener        string         `json:"opener"`
	Technique     string         `json:"technique"`
	Lost          *lostSummary   `json:"lost,omitempty"`
	Versus        *versusSummary `json:"versus,omitempty"`
	Time          *timeSummary   `json:"time,omitempty"`
}

type lostSummary struct {
	Piece  int    `json:"piece"`
	Remark string `json:"remark"`
}

type versusSummary struct {
	Attack      int    `json:"attack"`
	TheirAttack int    `json:"their_attack"`
	Faced       int    `json:"faced"`
	Cancelled   int    `json:"cancelled"`
	Risen       int    `json:"risen"`
	Dug         int    `json:"dug"`
	Remark      string `json:"remark"`
}

type timeSummary struct {
	timeSplit
	Slowest []slowPiece `json:"slowest"`
	Best    *timeSplit  `json:"best,omitempty"`
}

type timeSplit struct {
	Thinking game.Time `json:"thinking_ms"`
	Presses  game.Time `json:"extra_presses_ms"`
	Mending  game.Time `json:"mending_ms"`
	Moving   game.Time `json:"moving_ms"`
}

type slowPiece struct {
	Piece int       `json:"piece"`
	Took  game.Time `json:"ms"`
}

func summaryOf(s *review.Summary, race *review.Timing, words *lang.Table) reviewSummary {
	out := reviewSummary{TurningPoints: s.TurningPoints, Opener: review.OpenerName(words, s.Opener), Technique: s.Next.Sentence(words)}
	if habit := s.Habit(race); habit.Kind != review.NoHabit {
		out.Habit = habit.Sentence(words)
	}
	if d := s.Downfall; d != nil {
		out.Lost = &lostSummary{d.Piece, d.Sentence(words)}
	}
	if b := s.Battle; b != nil {
		out.Versus = &versusSummary{b.Attack, b.TheirAttack, b.Faced, b.Cancelled, b.Risen, b.Dug, b.Sentence(words)}
	}
	if race != nil {
		out.Time = &timeSummary{timeSplit: splitOf(&race.Split), Slowest: []slowPiece{}}
		for _, slow := range race.Slowest {
			out.Time.Slowest = append(out.Time.Slowest, slowPiece{slow.Piece, slow.Took / game.Millisecond})
		}
		if race.Best != nil {
			out.Time.Best = new(splitOf(race.Best))
		}
	}
	return out
}

func splitOf(s *review.Split) timeSplit {
	const ms = game.Millisecond
	return timeSplit{s[review.OnThinking] / ms, s[review.OnPresses] / ms, s[review.OnMending] / ms, s[review.OnMoving] / ms}
}
