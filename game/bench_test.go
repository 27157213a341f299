package game

import "testing"

// masher presses random buttons for ever, starting afresh when the game ends.
type masher struct {
	fresh, match Match
	chance       random
	events       []Event
}

func newMasher(rules string, mode Mode) *masher {
	m := must(New(setupOf(rules, mode, level(10))))
	return &masher{fresh: *m, match: *m, events: make([]Event, 0, 256)}
}

func (p *masher) apply() {
	m := &p.match
	if m.Over() {
		*m = p.fresh
	}
	player, button := p.chance.below(m.Players()), Button(p.chance.below(int(Buttons)))
	p.events = m.Apply(Input{m.Now() + 20*Millisecond, uint8(player), button, !m.Player(player).Pressed(button)}, p.events[:0])
}

func (p *masher) advance() { p.events = p.match.Advance(p.match.Now()+Second/60, p.events[:0]) }

func TestApplyAndAdvanceDoNotAllocate(t *testing.T) {
	for _, id := range RuleIDs() {
		for _, mode := range Modes() {
			if !mode.Suits(RulesByID(id)) {
				continue
			}
			p := newMasher(id, mode)
			allocations := testing.AllocsPerRun(1, func() {
				for range 5000 {
					p.apply()
					p.advance()
				}
			})
			equal(t, id+" "+string(mode), allocations, 0)
		}
	}
}

func BenchmarkApply(b *testing.B) {
	p := newMasher("modern", Versus)
	b.ReportAllocs()
	for b.Loop() {
		p.apply()
	}
}

func BenchmarkAdvance(b *testing.B) {
	p := newMasher("modern", Zen)
	b.ReportAllocs()
	for b.Loop() {
		p.advance()
	}
}
