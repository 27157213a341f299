package ui

import (
	"strconv"
	"strings"
	"time"
	"unsafe"

	"linefall/game"
	"linefall/internal/lang"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// words translates text and spells out figures.
//
// Screens describe themselves every frame, so the methods here build their
// strings in one buffer that is reused. Such a string lasts only for the pass:
// to keep one, use the table's own Format.
type words struct {
	table *lang.Table
	arena []byte
}

func (w *words) since(start int) string {
	return unsafe.String(unsafe.SliceData(w.arena[start:]), len(w.arena)-start)
}

// say returns the text for a key, with its arguments filled in.
func (w *words) say(key string, args ...string) string {
	text := w.table.Text(key)
	if len(args) == 0 {
		return text
	}
	start := len(w.arena)
	for i := 0; i < len(text); i++ {
		if text[i] == '{' && i+2 < len(text) && text[i+2] == '}' && int(text[i+1]-'0') < len(args) {
			w.arena = append(w.arena, args[text[i+1]-'0']...)
			i += 2
		} else {
			w.arena = append(w.arena, text[i])
		}
	}
	return w.since(start)
}

// counted is [words.say] for a text about a number, which has a form of its own for one.
func (w *words) counted(key string, n int) string {
	if n == 1 {
		return w.name(key, ".1")
	}
	return w.say(key, w.count(n))
}

// name returns the text for one of a family of keys, such as "mode." and "zen".
func (w *words) name(family, id string) string { return w.table.Text(w.join(family, id)) }

func (w *words) join(parts ...string) string {
	start := len(w.arena)
	for _, part := range parts {
		w.arena = append(w.arena, part...)
	}
	return w.since(start)
}

// count spells a whole number, with its thousands marked.
func (w *words) count(n int) string {
	var buffer [20]byte
	start, digits := len(w.arena), strconv.AppendInt(buffer[:0], int64(n), 10)
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%3 == 0 && digits[i-1] != '-' {
			w.arena = append(w.arena, ',')
		}
		w.arena = append(w.arena, digit)
	}
	return w.since(start)
}

// ratio spells a quotient to two places, and a dash where there is nothing to divide by.
func (w *words) ratio(over, under float64) string {
	if under <= 0 {
		return "–"
	}
	start := len(w.arena)
	w.arena = strconv.AppendFloat(w.arena, over/under, 'f', 2, 64)
	return w.since(start)
}

func (w *words) perSecond(count int, t game.Time) string {
	return w.ratio(float64(count), float64(t)/float64(game.Second))
}

// clock spells a time as 2:41 or 1:02:41, with up to three decimals.
func (w *words) clock(t game.Time, decimals int) string {
	start, ms := len(w.arena), int64(max(0, t)/game.Millisecond)
	hours, minutes, seconds := ms/3600000, ms/60000%60, ms/1000%60
	if hours > 0 {
		w.arena = append(strconv.AppendInt(w.arena, hours, 10), ':', byte('0'+minutes/10), byte('0'+minutes%10))
	} else {
		w.arena = strconv.AppendInt(w.arena, minutes, 10)
	}
	w.arena = append(w.arena, ':', byte('0'+seconds/10), byte('0'+seconds%10))
	if fraction := [4]byte{'.', byte('0' + ms/100%10), byte('0' + ms/10%10), byte('0' + ms%10)}; decimals > 0 {
		w.arena = append(w.arena, fraction[:decimals+1]...)
	}
	return w.since(start)
}

func (w *words) date(t time.Time) string { return w.when(t, "2006-01-02 15:04") }

func (w *words) day(t time.Time) string { return w.when(t, time.DateOnly) }

func (w *words) when(t time.Time, layout string) string {
	if t.IsZero() {
		return ""
	}
	start := len(w.arena)
	w.arena = t.Local().AppendFormat(w.arena, layout)
	return w.since(start)
}

// dotted joins the parts that are not empty, with a dot between them.
func (w *words) dotted(parts ...string) (line string) {
	for _, part := range parts {
		if line == "" {
			line = part
		} else if part != "" {
			line = w.join(line, " · ", part)
		}
	}
	return line
}

func (w *words) rounds(wins [2]int) string {
	return w.join(w.count(wins[0]), " – ", w.count(wins[1]))
}

func (w *words) goal(mode game.Mode, goal int) string {
	switch {
	case mode == game.Marathon && goal == 0:
		return w.say("goal.endless")
	case mode == game.Marathon || mode == game.Sprint:
		return w.counted("goal.lines", goal)
	case mode == game.Dig:
		return w.say("goal.rows", w.count(goal))
	case mode == game.Versus:
		return w.say("goal.rounds", w.count(goal))
	}
	return ""
}

// oddRules names a rule set, unless it is the default.
func (w *words) oddRules(id string) string {
	if id == defaultRules {
		return ""
	}
	return w.name("rules.", id)
}

const defaultRules = "modern"

func (w *words) category(c store.Category) string {
	opponent := ""
	if c.Opponent.Kind != replay.Person {
		opponent = w.player(c.Opponent, 1, false)
	}
	goal := w.goal(c.Mode, c.Goal)
	if c.Mode == game.Marathon && c.Goal > 0 {
		goal = "" // beside a score, its lines would read as those cleared
	}
	return w.dotted(w.name("mode.", string(c.Mode)), goal, w.oddRules(c.Rules), opponent)
}

// matchUp is [words.category], but tells a watched match from one that is played.
func (w *words) matchUp(c store.Category, players replay.Lineup) string {
	if players[0].Kind == replay.Person {
		return w.category(c)
	}
	c.Opponent = replay.Player{}
	return w.dotted(w.category(c), w.say("opponent.watch"))
}

// record spells a result in its category's unit.
func (w *words) record(c store.Category, value int) string {
	switch {
	case (c.Ranking() == modes.ByTime):
		return w.clock(game.Time(value)*game.Millisecond, 3)
	case c.Mode == game.Zen:
		return w.counted("goal.lines", value)
	}
	return w.count(value)
}

// player names who plays a board.
func (w *words) player(who replay.Player, board int, twoPeople bool) string {
	if who.Kind == replay.CPU {
		return w.say("player.cpu", w.count(who.Level))
	}
	if who.Kind != replay.Person {
		return strings.TrimSpace(who.Name)
	}
	if twoPeople {
		return w.say([...]string{"player.left", "player.right"}[board])
	}
	return w.say("player.you")
}

// side is [words.player] for one of a game's pair of players.
func (w *words) side(players replay.Lineup, board int) string {
	return w.player(players[board], board, players == replay.Lineup{})
}
