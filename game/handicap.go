package game

import "fmt"

// Handicap makes a match harder or easier for one side. The zero value is none.
type Handicap struct {
	// Attack is added to what the side's clears send or cancel, in percent: -100 leaves nothing.
	// A bonus is of the attack or of the lines cleared, whichever is more, so that a beginner's
	// singles gain from it. Fractions of a line are saved up.
	Attack int `json:",omitzero"`
	// Garbage rows lie on the board when a round starts, up to three fifths of its height.
	Garbage int `json:",omitzero"`
	// Gravity is that of so many levels higher, or lower. It is never below the first level's.
	Gravity int `json:",omitzero"`
}

// The limits of a handicap's parts. Gravity goes as far down as up.
const (
	LeastAttack, MostAttack = -100, 300
	MostGarbage             = 12
	MostGravity             = 20
)

// Rows returns the garbage that the handicap puts on a board of these rules.
func (h Handicap) Rows(r *Rules) int { return min(h.Garbage, r.height*3/5) }

func (h Handicap) validate(mode *modeRules) error {
	switch {
	case h != Handicap{} && mode.players() < 2:
		return fmt.Errorf("handicap: %s has only one side", mode.id)
	case h.Attack < LeastAttack || h.Attack > MostAttack:
		return fmt.Errorf("handicap: attack must be from %d to %d percent", LeastAttack, MostAttack)
	case h.Garbage < 0 || h.Garbage > MostGarbage:
		return fmt.Errorf("handicap: garbage must be from 0 to %d rows", MostGarbage)
	case h.Gravity < -MostGravity || h.Gravity > MostGravity:
		return fmt.Errorf("handicap: gravity must be from -%d to %[1]d levels", MostGravity)
	}
	return nil
}

// Handicap returns this side's.
func (p *Player) Handicap() Handicap { return p.setup.Overrides.Handicaps[p.index] }

// gravityLevel is the level whose gravity applies to this side.
func (p *Player) gravityLevel() int {
	return max(p.rules.firstLevel, p.stats.Level+p.Handicap().Gravity)
}

// layHandicapRows leaves the source of holes as it was, so that both sides' later garbage stays alike.
func (p *Player) layHandicapRows() {
	before := p.garbage
	p.layGarbage(p.Handicap().Rows(p.rules))
	p.garbage = before
}

// handicappedAttack returns the whole lines that a clear is worth to this side, and saves the rest.
func (p *Player) handicappedAttack(c Clear) int {
	percent, of := p.Handicap().Attack, c.Attack
	if percent > 0 {
		of = max(c.Attack, c.Lines)
	}
	hundredths := p.savedAttack + 100*c.Attack + percent*of
	p.savedAttack = hundredths % 100
	return hundredths / 100
}
