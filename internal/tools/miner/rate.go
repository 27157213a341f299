package main

import (
	"crypto/sha256"
	"encoding/base32"
	"math/bits"
	"slices"
	"strings"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/learn/puzzles"
	"linefall/internal/task"
)

// flaw is why a draft is no puzzle.
type flaw string

const (
	sound     flaw = ""
	duplicate flaw = "like another"
	plain     flaw = "obvious"
	shortcut  flaw = "has a shorter line"
	loose     flaw = "many lines pass"
	unfair    flaw = "no natural line"
	offTheme  flaw = "off its theme"
	surplus   flaw = "enough of its kind"
)

// ladder is the widths of the searches that rate a puzzle.
func ladder() []int { return []int{1, 4, 16, 64, 256} }

// measures are what a rating is estimated from.
type measures struct {
	solution
	rung   int // how many searches of the ladder fail before one passes
	rarity int // about one line in 2 to this power passes
}

func (m measures) rating() int {
	return 200 + 130*(len(m.line)-shortest) + 100*m.rung + 14*m.rarity + 40*m.holds + 60*m.tucks + 230*m.twists + 6*len(m.keys)
}

// examine makes a puzzle of a draft, if few lines pass and the obvious ones do not.
func examine(d draft, search *bot.Search) (puzzles.Puzzle, []bot.Move, flaw) {
	t := d.task
	if obvious(t, search) {
		return puzzles.Puzzle{}, nil, plain
	}
	m, why := measure(d)
	if why != sound {
		return puzzles.Puzzle{}, nil, why
	}
	themes := []puzzles.Theme{d.theme}
	needsTuck := m.tucks > 0 && (beam{width: 64, judge: progress, dropsOnly: true}).search(t).passing == 0
	switch {
	case d.theme == puzzles.Tuck && !needsTuck, d.theme == puzzles.Clean && m.tucks > 0, outdone(d.theme, t, m.line):
		return puzzles.Puzzle{}, nil, offTheme
	case d.theme != puzzles.Tuck && needsTuck && t.Goal.Feat.Spin == game.NoSpin:
		themes = append(themes, puzzles.Tuck)
	}
	t.ID, t.Solution = idOf(t), m.keys
	return puzzles.Puzzle{Task: t, Themes: themes, Rating: m.rating()}, m.line, sound
}

func measure(d draft) (m measures, why flaw) {
	t, lines := d.task, [][]bot.Move{d.line}
	var found findings
	for _, width := range ladder() {
		found = beam{width: width, judge: progress}.search(t)
		switch {
		case found.passing == 0 && len(lines) == 1:
			m.rung++
		case found.passing > 0 && len(found.lines[0]) < len(d.line):
			return m, shortcut
		case len(found.lines) > 1+len(d.line):
			return m, loose
		}
		for _, line := range found.lines {
			if idlePiece(t, line) >= 0 {
				return m, shortcut
			}
			if !slices.ContainsFunc(lines[1:], func(known []bot.Move) bool { return slices.Equal(known, line) }) {
				lines = append(lines, line)
			}
		}
	}
	var ok bool
	if m.solution, ok = natural(t, lines); !ok {
		return m, unfair
	}
	if len(m.line) < len(d.line) {
		return m, shortcut
	}
	m.rarity = bits.Len64(found.total / max(1, found.passing))
	return m, sound
}

// outdone reports whether a line ends in something greater than its theme, which would then be a false trail.
func outdone(theme puzzles.Theme, t *task.Task, line []bot.Move) bool {
	s := t.Start()
	for _, m := range line[:len(line)-1] {
		s = s.After(m)
	}
	_, clear, _ := s.Position.After(line[len(line)-1])
	return clear.Perfect && theme != puzzles.PerfectClear || t.Goal.Feat.Lines > 0 && clear.Lines > t.Goal.Feat.Lines
}

// idOf names a task by its position and goal, so that neither a new rating nor a new solution renames it.
func idOf(t *task.Task) string {
	bare := *t
	bare.ID, bare.Solution = "", nil
	sum := sha256.Sum256([]byte(bare.String()))
	return "p-" + strings.ToLower(base32.StdEncoding.EncodeToString(sum[:5]))
}
