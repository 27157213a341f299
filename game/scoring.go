package game

// Chain is what earlier clears hand on to the next.
type Chain struct {
	Combo      int  // clearing pieces in a row
	BackToBack bool // the last clear was a quad or a spin
}

// Clear is what one locked piece achieved.
type Clear struct {
	Lines      int
	Spin       Spin
	Perfect    bool // it emptied the board
	BackToBack bool // it earned the back-to-back bonus
	Combo      int  // 0 for the first clear of a run, 1 for the second
	Points     int
	Attack     int
}

type scoring struct {
	points, attack [3][]int // by spin and lines
	chains         bool     // back-to-back, combos and perfect clears count
	factor         func(levelBefore, levelAfter int) int
	softRow        int
	hardRow        int
}

const (
	comboPoints           = 50
	perfectAttack         = 10
	backToBackPerfectQuad = 3200
)

var (
	perfectPoints = []int{0, 800, 1200, 1800, 2000}
	comboAttack   = []int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}
)

// Judge values a locked piece, and returns the chain after it. The points are
// those before any factor for the level.
func (r *Rules) Judge(lines int, spin Spin, perfect bool, chain Chain) (Clear, Chain) {
	c := Clear{
		Lines:  lines,
		Spin:   spin,
		Points: lookUp(r.scoring.points[spin], lines),
		Attack: lookUp(r.scoring.attack[spin], lines),
	}
	if lines == 0 || !r.scoring.chains {
		return c, Chain{BackToBack: chain.BackToBack}
	}
	difficult := lines >= 4 || spin != NoSpin
	c.BackToBack, c.Combo, c.Perfect = difficult && chain.BackToBack, chain.Combo, perfect
	if c.BackToBack {
		c.Points += c.Points / 2
		c.Attack++
	}
	c.Points += comboPoints * c.Combo
	c.Attack += lookUp(comboAttack, c.Combo)
	if perfect {
		c.Attack = perfectAttack
		if lines >= 4 && c.BackToBack {
			c.Points += backToBackPerfectQuad
		} else {
			c.Points += lookUp(perfectPoints, lines)
		}
	}
	return c, Chain{Combo: chain.Combo + 1, BackToBack: difficult}
}

// Stats are a player's totals for the game, or in versus for the round.
type Stats struct {
	Score, Lines, Level int
	Pieces, Attack      int
	Presses             int
	Dug                 int       // garbage rows cleared in Dig, or out of a flood
	Clears              [3][5]int // locked pieces by spin and lines
	Perfects, BestCombo int
	Last                Clear // of the last piece that locked
}

func (s *Stats) count(c Clear) {
	s.Score += c.Points
	s.Lines += c.Lines
	s.Attack += c.Attack
	s.Pieces++
	s.Clears[c.Spin][min(c.Lines, 4)]++
	s.BestCombo = max(s.BestCombo, c.Combo)
	if c.Perfect {
		s.Perfects++
	}
	s.Last = c
}
