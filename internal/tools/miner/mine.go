package main

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/learn/puzzles"
	"linefall/internal/task"
)

// The quotas spread the set over themes, lengths and ratings, and bound the work.
const (
	lowestRating, highestRating = 400, 1999

	bandWidth    = 100
	perBand      = 230
	perThemeBand = 34
	scarceBelow  = 200 // a theme with fewer may overfill a band
	perLength    = 110 // of one theme
	searchesEach = 650 // drafts of one theme and length that get as far as the ladder
	perPattern   = 2   // puzzles whose solutions lay the same pieces in the same way
	nearCells    = 6   // boards that differ in no more cells than this are alike
)

// sort is a theme with a length, or with a band of ratings.
type sort struct {
	theme puzzles.Theme
	n     int
}

// mine is the puzzles found so far.
type mine struct {
	puzzles  []puzzles.Puzzle
	boards   []outline
	patterns map[string]int
	themes   map[puzzles.Theme]int
	bands    map[sort]int
	lengths  map[sort]int
	searched map[sort]int
	flaws    map[flaw]int
	search   bot.Search
}

// dig mines the games with the first so many seeds.
func dig(games int) *mine {
	m := &mine{
		patterns: map[string]int{}, themes: map[puzzles.Theme]int{}, flaws: map[flaw]int{},
		bands: map[sort]int{}, lengths: map[sort]int{}, searched: map[sort]int{},
	}
	for seed := range uint64(games) {
		m.sift(playGame(seed, &m.search))
	}
	slices.SortFunc(m.puzzles, func(a, b puzzles.Puzzle) int {
		return cmp.Or(cmp.Compare(a.Rating, b.Rating), cmp.Compare(a.Task.ID, b.Task.ID))
	})
	return m
}

// sift takes puzzles from a game, its rarer moments first. No turn serves two.
func (m *mine) sift(turns []turn) {
	used := make([]bool, len(turns))
	for _, theme := range slices.Backward(puzzles.Themes()) {
		for end := range turns {
			if !slices.Contains(themesEndingWith(&turns[end]), theme) {
				continue
			}
			for _, n := range m.wantedLengths(theme) {
				start := end + 1 - n
				if start < 0 || slices.Contains(used[start:end+1], true) {
					continue
				}
				if d, ok := draftOf(theme, turns[start:end+1], end%2 == 0); ok && m.wants(theme, len(d.line)) && m.offer(d) {
					for i := start; i <= end; i++ {
						used[i] = true
					}
				}
			}
		}
	}
}

func (m *mine) wants(theme puzzles.Theme, length int) bool {
	return m.lengths[sort{theme, length}] < perLength && m.searched[sort{theme, length}] < searchesEach
}

// wantedLengths lists those that a theme still lacks, the scarcest first.
func (m *mine) wantedLengths(theme puzzles.Theme) (lengths []int) {
	for n := longest; n >= shortest; n-- {
		if m.wants(theme, n) {
			lengths = append(lengths, n)
		}
	}
	slices.SortStableFunc(lengths, func(a, b int) int { return cmp.Compare(m.lengths[sort{theme, a}], m.lengths[sort{theme, b}]) })
	return lengths
}

// offer reports whether a draft was taken.
func (m *mine) offer(d draft) bool {
	why := m.take(d)
	if m.flaws[why]++; why != duplicate && why != plain {
		m.searched[sort{d.theme, len(d.line)}]++
	}
	return why == sound
}

func (m *mine) take(d draft) flaw {
	board := outlineOf(d.task.Board.Grid())
	if m.patterns[patternOf(d.line)] >= perPattern || slices.ContainsFunc(m.boards, board.near) {
		return duplicate
	}
	p, line, why := examine(d, &m.search)
	if why != sound {
		return why
	}
	band, pattern := p.Rating/bandWidth, patternOf(line)
	switch {
	case m.patterns[pattern] >= perPattern:
		return duplicate
	case p.Rating < lowestRating, p.Rating > highestRating, m.bands[sort{d.theme, band}] >= perThemeBand,
		m.bands[sort{puzzles.Any, band}] >= perBand && m.themes[d.theme] >= scarceBelow:
		return surplus
	case !solves(p.Task):
		return unfair
	}
	m.puzzles, m.boards = append(m.puzzles, p), append(m.boards, board)
	m.patterns[pattern]++
	m.themes[d.theme]++
	m.bands[sort{puzzles.Any, band}]++
	m.bands[sort{d.theme, band}]++
	m.lengths[sort{d.theme, len(line)}]++
	return sound
}

// solves plays a task's solution on the engine.
func solves(t *task.Task) bool {
	try, err := t.Play(t.Solution)
	if err != nil || t.Validate() != nil {
		return false
	}
	status, _ := try.Verdict()
	return status == task.Passed
}

// outline is a board's filled cells, six rows to a word, as it is and mirrored.
type outline [2][(tallest + 5) / 6]uint64

func outlineOf(grid game.Grid) (o outline) {
	for y, row := range grid[:tallest] {
		o[0][y/6] |= uint64(row) << (y % 6 * width)
		o[1][y/6] |= uint64(bits.Reverse16(row)>>(16-width)) << (y % 6 * width)
	}
	return o
}

func (o outline) near(other outline) bool {
	for _, side := range o {
		differing := 0
		for i, word := range side {
			differing += bits.OnesCount64(word ^ other[0][i])
		}
		if differing <= nearCells {
			return true
		}
	}
	return false
}

// patternOf names the way that a line's pieces lie together, wherever that is, on either side and in any order.
func patternOf(line []bot.Move) string {
	var names [2]string
	for side, flip := range [2]int{1, -1} {
		pieces, left, low := make([][]int, len(line)), width, game.MaxHeight
		for _, m := range line {
			for _, c := range task.Rules().Cells(m.Piece) {
				left, low = min(left, flip*int(c.X)), min(low, int(c.Y))
			}
		}
		for i, m := range line {
			for _, c := range task.Rules().Cells(m.Piece) {
				pieces[i] = append(pieces[i], (int(c.Y)-low)*width+flip*int(c.X)-left)
			}
			slices.Sort(pieces[i])
		}
		slices.SortFunc(pieces, slices.Compare)
		names[side] = fmt.Sprint(pieces)
	}
	return min(names[0], names[1])
}
