package review

import (
	"cmp"
	"slices"

	"linefall/internal/review/history"
)

// MostMoments is how many placements a summary picks out.
const MostMoments = 3

// moment is a placement that may have mattered.
type moment struct {
	piece  int
	grade  Grade
	weight int
}

// graver orders moments, the gravest first and then the earliest. A mistake can outweigh a blunder.
func graver(a, b moment) int {
	return cmp.Or(cmp.Compare(min(b.grade, Mistake), min(a.grade, Mistake)), cmp.Compare(b.weight, a.weight), cmp.Compare(a.piece, b.piece))
}

// momentOf weighs a placement by its loss, by how far the position fell, and by how long what it covered
// stayed covered. A slip on a board that was ruined already therefore counts for little.
func (g *grading) momentOf(piece, positionBefore int) moment {
	const lossOfAPoint = 12
	p := &g.result
	m := moment{piece: piece, grade: p.Grade}
	if p.Grade > Good {
		m.weight = (p.loss*positionBefore/100 + lossOfAPoint*max(0, positionBefore-p.Position)) * (longestPlan + g.lasted())
	}
	if positionBefore < soundPosition {
		m.weight /= 4
	}
	return m
}

// lasted returns for how many more pieces a cell stayed covered by the played move, up to longestPlan.
func (g *grading) lasted() int {
	line := g.deeds()
	t := newTrail(g.aim.rules, &line[0])
	for i := 1; !t.mended(); i++ {
		if i == len(line) || !t.liftTo(&line[i].before) {
			return longestPlan
		}
		if t.place(&line[i]); t.mended() {
			return i
		}
	}
	return 0
}

// gravest keeps the few gravest moments of a game.
type gravest []moment

// apart is how many pieces lie between turning points, where there is a choice. Closer ones tell the same story.
const apart = 3

func (g *gravest) add(m moment) {
	const kept = MostMoments * 2 * apart
	if at, _ := slices.BinarySearchFunc(*g, m, graver); m.grade > Good && at < kept {
		*g = slices.Insert(*g, at, m)[:min(len(*g)+1, kept)]
	}
}

// turningPoints adds the gravest to those that are picked already. Inaccuracies count only in a game without mistakes.
func (g gravest) turningPoints(picked ...moment) []int {
	if len(g) > 0 && !slices.Contains(picked, g[0]) {
		picked = append(picked, g[0])
	}
	for _, distance := range [...]int{apart, 1} {
		for _, m := range g {
			near := func(o moment) bool { return max(o.piece-m.piece, m.piece-o.piece) < distance }
			if len(picked) < MostMoments && m.grade >= min(g[0].grade, Mistake) && !slices.ContainsFunc(picked, near) {
				picked = append(picked, m)
			}
		}
	}
	slices.SortFunc(picked, func(a, b moment) int { return cmp.Or(cmp.Compare(b.grade, a.grade), graver(a, b)) })
	pieces := make([]int, len(picked))
	for i, m := range picked {
		pieces[i] = m.piece
	}
	return pieces
}

// Downfall is where a game, or the last lost round of a match, became lost.
type Downfall struct {
	Piece   int
	Pieces  int // that were placed after it
	Garbage int // lines that rose from then on
}

// soundPosition is the least position from which a player is expected to recover.
const soundPosition = 25

// slide follows a round, to find the last placements that were made on a sound board.
type slide struct {
	recent []step // the latest last
	from   step   // the gravest of those, when the board was last sound
}

type step struct {
	moment
	risen int // garbage lines before it
}

func (s *slide) add(m moment, t *history.Turn, positionBefore int) {
	const suspects = 5
	if t.Stats.Pieces == 0 {
		s.recent = s.recent[:0]
	}
	now := step{m, t.Risen}
	if s.recent = append(s.recent, now); len(s.recent) > suspects {
		s.recent = slices.Delete(s.recent, 0, 1)
	}
	if positionBefore < soundPosition && t.Stats.Pieces > 0 {
		return
	}
	if s.from = slices.MinFunc(s.recent, func(a, b step) int { return graver(a.moment, b.moment) }); s.from.grade < Mistake {
		s.from = now
	}
}
