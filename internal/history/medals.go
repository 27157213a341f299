package history

import (
	"slices"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Medal is how far a player has come in a mode, and also how hard a feat is.
type Medal uint8

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
	Platinum
	Diamond
)

// String returns the medal's id.
func (m Medal) String() string {
	return [...]string{"none", "bronze", "silver", "gold", "platinum", "diamond"}[m]
}

// Records is what medals are worked out from, so they need no storing of their own. [store.Store] describes the methods.
type Records interface {
	Categories() []store.Category
	Best(store.Category) []store.Record
	History(store.Category) []store.Record
	Standing(store.Category) (wins, losses int)
}

// Aim is where the player stands in a mode, and what its next medal takes in one category.
type Aim struct {
	Category store.Category // in a match, with the opponent to beat
	Marks    Marks
	Held     Medal // in any category of the mode
	Best     int   // as a mark is
	HasBest  bool
}

// AimIn returns the aim in a category, unless that earns no medals.
func AimIn(records Records, c store.Category) (Aim, bool) { return view{Records: records}.aimIn(c) }

// Next returns the medal to go for and its mark. After the last there is none.
func (a Aim) Next() (m Medal, mark int) {
	if a.Held == Diamond {
		return NoMedal, 0
	}
	return a.Held + 1, a.Marks[a.Held]
}

// Attempted measures the way to a first finish by a game that fell short of it, which no record holds.
func (a Aim) Attempted(lines, dug int) Aim {
	if _, mark := a.Next(); mark == Finish {
		if a.Best, a.HasBest = lines, true; a.Category.Mode.GoalUnit() == game.GarbageRows {
			a.Best = dug
		}
	}
	return a
}

// Part returns how much of the way to the next medal the best result has come, from 0 to 1.
func (a Aim) Part() float32 {
	next, mark := a.Next()
	switch ranking := a.Category.Ranking(); {
	case next == NoMedal:
		return 1
	case !a.HasBest:
		return 0
	case mark == Finish:
		return share(a.Best, a.Category.Goal)
	case ranking == modes.ByTime:
		return share(mark, a.Best)
	case ranking == modes.ByGrade:
		have, _ := modes.SplitRecord(a.Best)
		need, _ := modes.SplitRecord(mark)
		return share(int(have), int(need))
	}
	return share(a.Best, mark)
}

func share(part, whole int) float32 { return min(1, float32(part)/float32(max(1, whole))) }

// MedalEarned returns the medal that a game which has just been filed has added, if any.
func MedalEarned(records Records, r *replay.Replay) Medal {
	mode := r.Setup.Mode
	if now := (view{Records: records}).held(mode); now > (view{records, r}).held(mode) {
		return now
	}
	return NoMedal
}

// view is the records, as they are or as they would be without one game.
type view struct {
	Records
	without *replay.Replay
}

func (v view) leavesOut(c store.Category, r store.Record) bool {
	return v.without != nil && r.Date.Equal(v.without.Meta.Started) && c == store.CategoryOf(v.without)
}

// best returns a category's best result, as a mark is.
func (v view) best(c store.Category) (value int, exists bool) {
	if c.Ranking() != modes.ByWins {
		for _, r := range v.Best(c) {
			if !v.leavesOut(c, r) {
				return r.Value, true
			}
		}
		return 0, false
	}
	wins, _ := v.Standing(c)
	if r := v.without; r != nil && won(r) && slices.ContainsFunc(v.History(c), func(match store.Record) bool { return v.leavesOut(c, match) }) {
		wins--
	}
	level := c.Opponent.Level
	return level, wins > 0 && c.Opponent.Kind == replay.CPU && level >= 1 && level <= cpu.Levels
}

func won(r *replay.Replay) bool {
	return r.Setup.Mode.Players() > 1 && r.Result.Over && r.Result.Players[r.Own()].Wins == r.Setup.Goal
}

func (v view) held(mode game.Mode) (held Medal) {
	for _, c := range v.Categories() {
		marks, earns := MarksIn(c)
		if c.Mode != mode || !earns {
			continue
		}
		best, exists := v.best(c)
		for exists && held < Diamond && !c.Beats(marks[held], best) {
			held++
		}
	}
	return held
}

// levelBeaten returns the strongest CPU that the player has won a match against, or 0.
func (v view) levelBeaten() (level int) {
	for _, c := range v.Categories() {
		if _, earns := MarksIn(c); earns && c.Ranking() == modes.ByWins {
			if beaten, exists := v.best(c); exists {
				level = max(level, beaten)
			}
		}
	}
	return level
}

func (v view) aimIn(c store.Category) (a Aim, earns bool) {
	if a.Marks, earns = MarksIn(c); !earns {
		return a, false
	}
	if a.Category, a.Held = c, v.held(c.Mode); c.Ranking() != modes.ByWins {
		a.Best, a.HasBest = v.best(c)
		return a, true
	}
	a.Best = v.levelBeaten()
	a.HasBest, a.Category.Opponent = a.Best > 0, replay.CPUAt(a.Marks[min(a.Held, Diamond-1)])
	return a, true
}

// modesTried counts those in which a game has set a result.
func (v view) modesTried() int {
	tried := map[game.Mode]bool{}
	for _, c := range v.Categories() {
		if _, earns := MarksIn(c); earns && slices.ContainsFunc(v.History(c), func(r store.Record) bool { return !v.leavesOut(c, r) }) {
			tried[c.Mode] = true
		}
	}
	return len(tried)
}
