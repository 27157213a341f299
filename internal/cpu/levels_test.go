package cpu

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
)

const fewGames = 3

var (
	ladderGames = flag.Int("games", fewGames, "rounds between each level and the one below it")
	marathons   = flag.Int("marathons", 0, "print how many of this many Marathons each upper level loses, under each set")
	fullSearch  = flag.Bool("full", false, "play those rounds without shrinking the larger searches")
)

// shrunk cuts a large search down, unless the flag says not to.
func shrunk(p *Player) *Player {
	if nodes := &p.decision.skill.nodes; !*fullSearch && *nodes > leastNodes {
		*nodes = leastNodes + *nodes/40
	}
	return p
}

// duel plays one round.
func duel(levels [2]int, seed uint64, handicaps [2]game.Handicap) *game.Match {
	s := setupOf("modern", game.Versus, seed)
	s.Goal, s.Overrides.Handicaps = 1, handicaps
	m := must(game.New(s))
	run(m, []*Player{shrunk(NewHeadless(levels[0], 0, seed)), shrunk(NewHeadless(levels[1], 1, seed))}, game.Never, nil)
	return m
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for level := 2; level <= Levels; level++ {
		t.Run(fmt.Sprint(level), func(t *testing.T) {
			var wins, played, pieces, attack int
			var span game.Time
			var both game.Handicap
			if level >= Levels-1 && *ladderGames == fewGames {
				both.Attack = 50 // or these two hold each other off for minutes
			}
			for ; played < *ladderGames; played++ {
				levels, side := [2]int{level - 1, level - 1}, played%2
				levels[side] = level
				m := duel(levels, uint64(played), [2]game.Handicap{both, both})
				stats := m.Player(side).Stats()
				wins, pieces, attack, span = wins+m.Wins()[side], pieces+stats.Pieces, attack+stats.Attack, span+m.Clock()
			}
			seconds := float64(span) / float64(game.Second)
			t.Logf("won %d of %d; %.2f pieces a second, %.0f lines a minute, %.0f s a round",
				wins, played, float64(pieces)/seconds, 60*float64(attack)/seconds, seconds/float64(played))
			if 2*wins <= played {
				t.Errorf("level %d won only %d of %d", level, wins, played)
			}
		})
	}
}

func TestTheFirstLevelIsSlowAndTopsOutByItself(t *testing.T) {
	for seed := range uint64(10) {
		m := must(Play(setupOf("modern", game.Marathon, seed), [2]int{1}, seed, game.Never, nil))
		pieces := m.Player(0).Stats().Pieces
		if game.Time(pieces)*2*game.Second > m.Now() || pieces < 20 || !m.Player(0).Lost() {
			t.Errorf("seed %d: %d pieces in %d s, lost %t", seed, pieces, m.Now()/game.Second, m.Player(0).Lost())
		}
	}
}

func TestMistakes(t *testing.T) {
	d := &decision{match: *must(game.New(position(game.Zen, "O")))}
	for _, x := range []int8{4, 0, 7, 1, 3, 5} {
		d.ranked = append(d.ranked, bot.Choice{Move: bot.Move{Piece: game.Piece{X: x}}})
	}
	for _, c := range []struct {
		skill skill
		want  []int8
	}{{skill{}, []int8{4}}, {skill{slips: 1000}, []int8{3, 5}}, {skill{oversights: 1000}, []int8{0, 1, 7}}} {
		var columns []int8
		for d.skill, d.seed = c.skill, 0; d.seed < 50; d.seed++ {
			columns = append(columns, d.ranked[d.mistake()].Move.Piece.X)
		}
		if slices.Sort(columns); !slices.Equal(slices.Compact(columns), c.want) {
			t.Errorf("%+v picks columns %v, want %v", c.skill, columns, c.want)
		}
	}
}

func TestPlaysEverySetAtLowAndHighGravity(t *testing.T) {
	const pieces = 120
	for _, id := range game.RuleIDs() {
		first, last := game.RulesByID(id).StartLevels()
		for _, level := range []int{first, last} {
			s := setupOf(id, game.Marathon, 1)
			s.Level = level
			m := must(Play(s, [2]int{7}, 1, game.Never, func(m *game.Match, _ game.Input) bool {
				return m.Player(0).Stats().Pieces < pieces
			}))
			if m.Over() {
				t.Errorf("%s from level %d: lost after %d pieces", id, level, m.Player(0).Stats().Pieces)
			}
		}
	}
}

// lostMarathons returns the seeds, from the first on, with which a level does not last 250 pieces.
func lostMarathons(rules string, level int, first uint64, games int) (lost []uint64, score int) {
	const pieces = 250
	for seed := first; seed < first+uint64(games); seed++ {
		m := must(Play(setupOf(rules, game.Marathon, seed), [2]int{level}, seed, game.Never, func(m *game.Match, _ game.Input) bool {
			return m.Player(0).Stats().Pieces < pieces
		}))
		if score += m.Player(0).Stats().Score; m.Player(0).Lost() {
			lost = append(lost, seed)
		}
	}
	return lost, score / games
}

func TestDoesNotDieWaitingForAnI(t *testing.T) {
	// The weights for score alone lose each of these.
	for rules, seeds := range map[string][]uint64{"nineteen": {0, 78, 85, 106, 111}, "corner": {19, 45, 93}, "pivot": {26, 76}} {
		for _, seed := range seeds {
			if lost, _ := lostMarathons(rules, 7, seed, 1); len(lost) > 0 {
				t.Errorf("%s: lost with seed %d", rules, seed)
			}
		}
	}
}

func TestMarathonsLost(t *testing.T) {
	if *marathons == 0 {
		t.Skip("needs -marathons")
	}
	for _, rules := range game.RuleIDs() {
		for level := 4; level <= Levels; level++ {
			t.Run(fmt.Sprint(rules, "/", level), func(t *testing.T) {
				lost, score := lostMarathons(rules, level, 0, *marathons)
				t.Logf("lost %d of %d %v; mean score %d", len(lost), *marathons, lost, score)
			})
		}
	}
}

func TestAStrongLevelBeatsAWeakOneUnderEverySet(t *testing.T) {
	for _, id := range game.RuleIDs() {
		if m := must(Play(setupOf(id, game.Versus, 1), [2]int{6, 2}, 1, game.Never, nil)); m.Wins() != [2]int{2, 0} {
			t.Errorf("%s: wins %v", id, m.Wins())
		}
	}
}

func TestHigherLevelsSpin(t *testing.T) {
	for level, want := range map[int]bool{4: false, 6: true} {
		m := must(Play(setupOf("modern", game.Versus, 1), [2]int{level, level}, 1, 40*game.Second, nil))
		if got := m.Player(0).Stats().Clears[game.FullSpin][2] > 0; got != want {
			t.Errorf("level %d made a T-spin double: %t", level, got)
		}
	}
}
