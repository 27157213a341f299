package game

// Rules is one rule set: the board, the pieces and how they move, deal and score.
// Values come from [RulesByID], or as a mode and a set-up's overrides change them from [Match.Rules], and never change.
type Rules struct {
	id            string
	width, height int
	headroom      int // rows above the board that a player can see
	previews      int
	buttons       buttonSet

	pictures [Grey][][4]Cell    // by kind and facing, relative to the top-left corner
	kicks    [Grey][4][3][]Cell // by kind, facing and turn
	spawn    Cell
	stepDown bool // a new piece moves one row down at once
	deal     dealing
	well     bool

	firstLevel, lastStart int
	gravity               []Time // per row, from the first level; the last holds from there on, and 0 is instant
	level                 func(start, lines int) int
	lineGoals             []int // of a mode that leaves them to the set

	lockDelay     Time      // 0: a blocked fall step locks
	entryDelays   []Time    // by the row two below the picture's top; the last holds from there up
	sections      []section // by level, where the delays shrink
	clearDelay    Time
	console       bool // the console's fixed auto-shift and soft drop replace the player's handling
	softEachPiece bool // soft drop needs a new press for each piece

	spins   bool
	scoring scoring
	garbage garbageRules

	lockOut   bool // a piece that locks wholly above the board loses
	restAbove bool // any block left above the board after clears loses
}

// RuleIDs lists the rule sets, the default first.
func RuleIDs() []string {
	ids := make([]string, len(ruleSets))
	for i, r := range ruleSets {
		ids[i] = r.id
	}
	return ids
}

// RulesByID returns the rule set with that id, or nil.
func RulesByID(id string) *Rules {
	for _, r := range ruleSets {
		if r.id == id {
			return r
		}
	}
	return nil
}

// ID returns the name by which files and flags know the set.
func (r *Rules) ID() string { return r.id }

// Width returns the number of columns.
func (r *Rules) Width() int { return r.width }

// Height returns the number of rows inside the board's frame.
func (r *Rules) Height() int { return r.height }

// Headroom returns the number of rows above the frame that a player can see.
func (r *Rules) Headroom() int { return r.headroom }

// Previews returns the number of coming pieces that a player can see.
func (r *Rules) Previews() int { return r.previews }

// Has reports whether the button does anything in this set.
func (r *Rules) Has(b Button) bool { return r.buttons.has(b) }

// HasSpins reports whether T-spins count.
func (r *Rules) HasSpins() bool { return r.spins }

// UsesHandling reports whether the player's [Handling] applies.
func (r *Rules) UsesHandling() bool { return !r.console }

// StartLevels returns the lowest and the highest level at which a game may start.
func (r *Rules) StartLevels() (first, last int) { return r.firstLevel, r.lastStart }

// Gravity returns the time that a piece takes to fall a row; 0 means to the floor at once.
func (r *Rules) Gravity(level int) Time { return lookUp(r.gravity, level-r.firstLevel) }

// LockDelay returns how long a piece that has landed can still be moved.
func (r *Rules) LockDelay() Time { return r.lockDelay }

// Cancels reports whether attack cancels waiting garbage, and a clear holds it back.
func (r *Rules) Cancels() bool { return r.garbage.cancels }

// ClearDelay returns how long play stops for a line clear.
func (r *Rules) ClearDelay() Time { return r.clearDelay }

// Facings returns the number of pictures of a kind: 0 if the set lacks it.
func (r *Rules) Facings(k Kind) int {
	if k >= Grey {
		return 0
	}
	return len(r.pictures[k])
}

func (r *Rules) hasShape(s Shape) bool { return int(s.Facing) < r.Facings(s.Kind) }

// lookUp reads a table whose first and last entries hold beyond its ends.
func lookUp[E int | Time](table []E, i int) E {
	if len(table) == 0 {
		return 0
	}
	return table[max(0, min(i, len(table)-1))]
}
