package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Revision counts changes to how games play out. A set-up names the revision
// that it was played under, so that old replays can keep their results.
//
// Revision 2 keeps Dig's rows to half the board's height.
const Revision = 2

// Setup is everything that a game depends on besides its inputs and edits.
type Setup struct {
	Revision  int
	Rules     string
	Mode      Mode
	Goal      int
	Level     int
	Seed      uint64
	Handling  [2]Handling
	Countdown Time      // before the first piece of each round
	NoGravity bool      // only in relaxed modes
	Overrides Overrides `json:",omitzero"`

	// A starting position; all optional.
	Board Board
	Piece Piece   // the first piece starts exactly here
	Queue []Shape // dealt before the seeded pieces
	Hold  Kind
	Chain Chain
}

// NewSetup returns the defaults for a mode under a rule set. It names the oldest
// revision that plays the game as the latest does, so that older versions can open its replay.
func NewSetup(rules string, mode Mode) (Setup, error) {
	s := Setup{Revision: 1, Rules: rules, Mode: mode, Handling: [2]Handling{DefaultHandling(), DefaultHandling()}}
	r, err := s.ruleSet()
	if err != nil {
		return Setup{}, err
	}
	s.Goal, s.Level = mode.Goals(r)[0], r.firstLevel
	if mode.GoalUnit() == GarbageRows && r.digRows(Revision) != r.digRows(1) {
		s.Revision = Revision
	}
	return s, nil
}

func (s *Setup) ruleSet() (*Rules, error) {
	r := RulesByID(s.Rules)
	if r == nil {
		return nil, fmt.Errorf("rules: unknown rule set %.40q: use %s", s.Rules, listed(RuleIDs()))
	}
	if !slices.Contains(Modes(), s.Mode) {
		return nil, fmt.Errorf("mode: unknown mode %.40q: use %s", s.Mode, listed(Modes()))
	}
	return cmp.Or(adapted[pairing{s.Mode, r}], r).overridden(&s.Overrides), nil
}

// listed spells out choices whose names have no spaces.
func listed[Choice ~string | ~int](choices []Choice) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(choices), "[]"), " ", ", ")
}

func (s *Setup) validate(r *Rules) error {
	const longestCountdown, longestCombo = 60 * Second, 1 << 20
	least, most := s.Mode.GoalUnit().Range()
	offered, free := slices.Contains(s.Mode.Goals(r), s.Goal), s.Overrides.Custom && most > 0
	switch {
	case s.Revision < 1 || s.Revision > Revision:
		return fmt.Errorf("revision: rules revision %d is unknown to this version", s.Revision)
	case !offered && free && (s.Goal < least || s.Goal > most):
		return fmt.Errorf("goal: must be from %d to %d", least, most)
	case !offered && !free:
		return fmt.Errorf("goal: %s takes %s, not %d", s.Mode, listed(s.Mode.Goals(r)), s.Goal)
	case s.Level < r.firstLevel || s.Level > r.lastStart:
		return fmt.Errorf("level: %s starts at levels %d to %d, not %d", r.id, r.firstLevel, r.lastStart, s.Level)
	case s.Countdown < 0 || s.Countdown > longestCountdown:
		return fmt.Errorf("countdown: must be from 0 to %d s", longestCountdown/Second)
	case s.NoGravity && !s.Mode.Relaxed():
		return fmt.Errorf("gravity: cannot be off in %s", s.Mode)
	case s.Chain.Combo < 0 || s.Chain.Combo > longestCombo:
		return fmt.Errorf("combo: must be from 0 to %d", longestCombo)
	case slices.Max(s.Board.grid[:]) >= 1<<r.width:
		return fmt.Errorf("board: wider than the %d columns of %s", r.width, r.id)
	}
	if err := s.Overrides.validate(r, s.Mode.rules()); err != nil {
		return err
	}
	if err := r.validateQueue(s.Queue, s.Hold); err != nil {
		return err
	}
	if s.Piece.Kind != None && !r.hasShape(s.Piece.Shape) {
		return fmt.Errorf("piece: %s has no %s in facing %d", r.id, s.Piece.Kind, s.Piece.Facing)
	}
	if err := s.Handling[0].validate(); err != nil {
		return err
	}
	return s.Handling[1].validate()
}

func (r *Rules) validateQueue(queue []Shape, hold Kind) error {
	for _, s := range queue {
		if !r.hasShape(s) {
			return fmt.Errorf("queue: %s has no piece %s in facing %d", r.id, s.Kind, s.Facing)
		}
	}
	if hold != None && (!r.Has(Hold) || r.Facings(hold) == 0) {
		return fmt.Errorf("hold: %s cannot hold %s", r.id, hold)
	}
	return nil
}
