// Package mood watches a match, and says what the music should do about it and
// which warnings should sound. It goes by the match's state alone, so a match may
// restart or jump at any time.
package mood

import (
	"time"

	"linefall/audio/internal/band"
	"linefall/audio/internal/effect"
	"linefall/audio/internal/score"
	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/reward"
)

const (
	// linger outlasts any bar, so that a moment's combo or danger is still there at the next bar line.
	linger = 3 * game.Second
	// longestFrame is the most that a match plays on between two looks, as a fast replay may. More is a jump.
	longestFrame = 1100 * game.Millisecond

	// The clearing pieces in a row that bring in the combo's layer, and that borrow the next stage.
	shortCombo, longCombo = 2, 4
	// The pause between heartbeats, at no danger and at the greatest.
	slowHeart, fastHeart = 1000 * time.Millisecond, 480 * time.Millisecond
)

// Follower follows one seat. The zero value follows nothing.
type Follower struct {
	request band.Request
	duel    bool

	last  sight
	until struct{ combo, longCombo, tense, frantic game.Time }

	warnings  []effect.Effect // not yet taken
	danger    float32         // 0 unless the match is moving
	heartbeat time.Time       // the last
}

// sight is what the next look is compared with.
type sight struct {
	match   *game.Match
	seat    int
	at      game.Time
	waiting int
	second  int // of the last stretch, counting down; else 0
}

// Follow looks at a match, or at none.
func (f *Follower) Follow(m *game.Match, seat int) {
	f.warnings = f.warnings[:0]
	if m == nil {
		*f = Follower{warnings: f.warnings}
		return
	}
	before, now := f.last, look(m, min(max(seat, 0), m.Players()-1))
	f.last, f.duel, f.danger = now, m.Players() > 1, 0
	danger := reward.Danger(m, now.seat)
	switch passed := now.at - before.at; {
	case now.match != before.match || now.seat != before.seat || passed < 0 || passed > longestFrame:
		f.until = Follower{}.until
		f.request.Seed = m.Setup().Seed
	case passed > 0 && !m.Over() && !m.RoundOver():
		f.danger = danger
		f.warn(before, now)
	}
	f.request.Game, f.request.Energy, f.request.Layers = true, modes.Of(m.Mode()).Music, 0
	if !m.Over() {
		f.request.Layers = f.layers(m, m.Player(now.seat), danger)
	}
}

func look(m *game.Match, seat int) sight {
	s := sight{match: m, seat: seat, at: m.Now()}
	s.waiting, _ = m.Player(seat).Incoming(s.at)
	if left, ok := reward.LastStretch(m); ok {
		s.second = int((left + game.Second - 1) / game.Second)
	}
	return s
}

func (f *Follower) warn(before, now sight) {
	if now.waiting > before.waiting {
		f.warnings = append(f.warnings, effect.Effect{Kind: effect.Incoming, Size: now.waiting - before.waiting})
	}
	if now.second > 0 && now.second != before.second {
		f.warnings = append(f.warnings, effect.Effect{Kind: effect.LastSecond, Size: now.second})
	}
}

func (f *Follower) layers(m *game.Match, p *game.Player, danger float32) score.Layers {
	lingers := func(until *game.Time, holds bool) bool {
		if holds {
			*until = m.Now() + linger
		}
		return m.Now() < *until
	}
	combo := p.Chain().Combo
	near, nearer := nearTheEnd(m, p)
	layers := stage(m, p)
	if lingers(&f.until.longCombo, combo >= longCombo) {
		layers = min(layers<<1, score.Stage4)
	}
	if lingers(&f.until.combo, combo >= shortCombo) {
		layers |= score.Combo
	}
	if lingers(&f.until.tense, near || danger > 0) {
		layers |= score.Tense
	}
	if lingers(&f.until.frantic, nearer || danger >= 0.75) {
		layers |= score.Frantic
	}
	return layers
}

// Request returns the music for what was last seen. With no game under way, that is the menus' mix.
func (f *Follower) Request() band.Request {
	r := f.request
	if r.Layers == 0 {
		r.Layers = score.Menu
	}
	return r
}

// Duel reports whether the match has two boards.
func (f *Follower) Duel() bool { return f.duel }

// TakeWarnings returns the effects that are due. They last until the next look.
func (f *Follower) TakeWarnings(now time.Time) []effect.Effect {
	due := f.warnings
	if pause := slowHeart - time.Duration(f.danger*float32(slowHeart-fastHeart)); f.danger > 0 && now.Sub(f.heartbeat) >= pause {
		f.heartbeat = now
		due = append(due, effect.Effect{Kind: effect.Heartbeat, Size: int(f.danger * effect.GreatestDanger)})
	}
	f.warnings, f.danger = due[:0], 0
	return due
}
