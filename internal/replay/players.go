package replay

import (
	"fmt"
	"strconv"
	"strings"
)

// PlayerKind says what sits at a board.
type PlayerKind uint8

// The kinds of player.
const (
	Person PlayerKind = iota
	CPU
	Adaptive // the CPU that follows the player's results
	Bot      // an outside program
	Unknown  // named in a way that this version cannot read
)

// Player is who plays one board. The zero value is a person at this machine.
type Player struct {
	Kind  PlayerKind
	Level int    // a CPU's, as stored; the adaptive one's strength in hundredths of a level, or 0 if not yet known
	Name  string // a person's if given, a bot's program, or all of an unknown player's stored form
}

// CPUAt returns the CPU at a level.
func CPUAt(level int) Player { return Player{Kind: CPU, Level: level} }

// BotNamed returns an outside bot.
func BotNamed(name string) Player { return Player{Kind: Bot, Name: name} }

// PersonNamed returns a person. The name is cleaned, and may be empty.
func PersonNamed(typed string) Player { return Player{Kind: Person, Name: CleanName(typed)} }

// Ranked returns the player as records know an opponent: all people are one, and so are all adaptive strengths.
func (p Player) Ranked() Player {
	if p.Kind == Person || p.Kind == Adaptive {
		return Player{Kind: p.Kind}
	}
	return p
}

// BuiltIn reports whether the player is one of the game's own CPUs.
func (p Player) BuiltIn() bool { return p.Kind == CPU || p.Kind == Adaptive }

const cpuPrefix, botPrefix, personPrefix = "cpu:", "bot:", "person:"

const adaptiveName = "adaptive"

// String returns the stored form: empty for a person without a name, "person:NAME", "cpu:3", "adaptive:350" or "bot:NAME".
func (p Player) String() string {
	switch p.Kind {
	case Person:
		if p.Name != "" {
			return personPrefix + p.Name
		}
	case CPU:
		return cpuPrefix + strconv.Itoa(p.Level)
	case Adaptive:
		if p.Level == 0 {
			return adaptiveName
		}
		return adaptiveName + ":" + strconv.Itoa(p.Level)
	case Bot:
		return botPrefix + p.Name
	}
	return p.Name
}

// parsePlayer is the reverse of [Player.String], for any text.
func parsePlayer(stored string) Player {
	if name, ok := strings.CutPrefix(stored, botPrefix); ok {
		return BotNamed(name)
	}
	if name, ok := strings.CutPrefix(stored, personPrefix); ok {
		return PersonNamed(name)
	}
	_, number, _ := strings.Cut(stored, ":")
	level, _ := strconv.Atoi(number)
	for _, kind := range [...]PlayerKind{CPU, Adaptive} {
		if p := (Player{Kind: kind, Level: level}); p.String() == stored {
			return p
		}
	}
	if stored == "" {
		return Player{}
	}
	return Player{Kind: Unknown, Name: stored}
}

// plainPlayer makes a stored form, part of which an outside bot may have chosen, short and printable.
func plainPlayer(stored string) Player {
	const longest = 80
	return parsePlayer(fmt.Sprintf("%.*s", longest, strings.Map(func(r rune) rune {
		if r < ' ' {
			return -1
		}
		return r
	}, stored)))
}

// MarshalText gives the stored form.
func (p Player) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText takes the stored form.
func (p *Player) UnmarshalText(text []byte) error {
	*p = parsePlayer(string(text))
	return nil
}

// Lineup is who sits at each seat of a game. The zero value has a person at each.
type Lineup [2]Player

// fitsVersion1 reports whether a reader of that version takes each player for what it is.
func (l Lineup) fitsVersion1() bool { return l[0].Ranked() == l[0] && l[1].Ranked() == l[1] }

// People returns the seats at which people play, in a game of that many boards.
func (l Lineup) People(boards int) (seats []int) {
	for seat, p := range l[:boards] {
		if p.Kind == Person {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Own returns the seat whose result is the player's: the first person's, or in a watched game the first.
func (l Lineup) Own(boards int) int {
	for seat, p := range l[:boards] {
		if p.Kind == Person {
			return seat
		}
	}
	return 0
}

// Watched reports whether no person plays.
func (l Lineup) Watched(boards int) bool { return l[l.Own(boards)].Kind != Person }
