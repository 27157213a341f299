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

func (h Handicap) validate(mode *modeRules) error {
	const mostBonus, mostRows, mostLevels = 300, 12, 20
	switch {
	case h != Handicap{} && mode.players() < 2:
		return fmt.Errorf("handicap: %s has only one side", mode.id)
	case h.Attack < -100 || h.Attack > mostBonus:
		return fmt.Errorf("handicap: attack must be from -100 to %d percent", mostBonus)
	case h.Garbage < 0 || h.Garbage > mostRows:
		return fmt.Errorf("handicap: garbage must be from 0 to %d rows", mostRows)
	case h.Gravity < -mostLevels || h.Gravity > mostLevels:
		return fmt.Errorf("handicap: gravity must be from -%d to %[1]d levels", mostLevels)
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
	p.layGarbage(min(p.Handicap().Garbage, p.rules.height*3/5))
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
