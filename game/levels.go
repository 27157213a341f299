package game

// quickLevels returns the set with a first level of 3 lines, and each later one 2 longer.
func (r Rules) quickLevels() *Rules {
	r.level = func(start, lines int) int {
		for length := 3; lines >= length; length += 2 {
			start, lines = start+1, lines-length
		}
		return start
	}
	return &r
}

const sectionLines = 20

// section is a level at instant gravity.
type section struct {
	lockShare Time // of the set's lock delay, in percent
	entry     Time // from a lock to the next piece: the time to turn that piece, and to charge the repeat
}

// sections is never written. The last holds from there on.
var sections = []section{
	{100, 400 * Millisecond}, {92, 360 * Millisecond}, {84, 320 * Millisecond}, {76, 280 * Millisecond}, {68, 250 * Millisecond},
	{60, 220 * Millisecond}, {54, 190 * Millisecond}, {48, 160 * Millisecond}, {44, 130 * Millisecond}, {40, 100 * Millisecond},
}

// instant returns the set with instant gravity, and delays that shrink section by section.
func (r Rules) instant() *Rules {
	if r.hasLockDelay() { // without one, no piece could be moved
		r.gravity, r.sections = []Time{0}, sections
	}
	r.level = func(start, lines int) int { return start + min(lines/sectionLines, len(sections)-1) }
	return &r
}

func (r *Rules) section(level int) section {
	if r.sections == nil {
		return section{lockShare: 100}
	}
	return r.sections[max(0, min(level-r.firstLevel, len(r.sections)-1))]
}

// LockDelayAt is [Rules.LockDelay] at a level, which in some modes shortens it.
func (r *Rules) LockDelayAt(level int) Time { return r.lockDelay * r.section(level).lockShare / 100 }

// Multiplier returns the factor by which a level raises the points for a clear.
func (r *Rules) Multiplier(level int) int { return r.scoring.factor(level, level) }

// LinesToLevel returns how many more lines bring the next level, or 0 if lines bring none.
func (p *Player) LinesToLevel() int {
	const furthest = 300 // from the highest start
	for more := 1; p.mode.levelsRise && more <= furthest; more++ {
		if p.rules.level(p.setup.Level, p.stats.Lines+more) > p.stats.Level {
			return more
		}
	}
	return 0
}

func (r *Rules) paysForLevels() bool {
	return r.Multiplier(r.firstLevel+1) > r.Multiplier(r.firstLevel)
}

func (r *Rules) hasLockDelay() bool { return r.lockDelay > 0 }
