package solver

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"linefall/game"
	"linefall/internal/bot"
)

// MaxQueues is the most queues that patterns may stand for.
const MaxQueues = 5_000_000

// ParsePatterns returns, in order and once each, the queues of patterns in solution-finder's notation, such as
// "T,*p4" or "[^O]!". Semicolons or line ends part several, and # starts a comment. Each is cut to the pieces that can matter, of which
// it must have those needed. Capitals, spaces and the commas are optional.
func ParsePatterns(text string, needed int, hold bool) ([]Queue, error) {
	useful := needed
	if hold {
		useful++
	}
	// All are counted before any is written out, so that too many are refused at once.
	count := 0
	for pattern := range patternsIn(text) {
		draws, length, err := parsePattern(pattern, useful)
		switch {
		case err != nil:
			return nil, err
		case length == 0:
			continue
		case length < needed:
			return nil, fmt.Errorf("the clear needs %d pieces, and %.40q has %d", needed, strings.TrimSpace(pattern), length)
		}
		if count += countQueues(draws, MaxQueues); count > MaxQueues {
			return nil, fmt.Errorf("they stand for more than %d queues, which is the limit", MaxQueues)
		}
	}
	if count == 0 {
		return nil, errors.New("there is no piece in them")
	}
	queues := make([]Queue, 0, count)
	for pattern := range patternsIn(text) {
		if draws, length, _ := parsePattern(pattern, useful); length > 0 {
			queues = appendQueues(queues, 0, draws...)
		}
	}
	slices.Sort(queues)
	return slices.Compact(queues), nil
}

func patternsIn(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			line, _, _ = strings.Cut(line, "#")
			for pattern := range strings.SplitSeq(line, ";") {
				if !yield(pattern) {
					return
				}
			}
		}
	}
}

// parsePattern checks all of a pattern, and returns its first pieces and how many those are.
func parsePattern(pattern string, most int) (draws []draw, length int, err error) {
	rest := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, pattern)
	for rest = strings.TrimLeft(rest, ","); rest != ""; rest = strings.TrimLeft(rest, ",") {
		var d draw
		if d.from, rest, err = cutSet(rest); err != nil {
			return nil, 0, err
		}
		if d.count, rest, err = cutCount(rest, sizeOf(d.from)); err != nil {
			return nil, 0, err
		}
		if d.count = min(d.count, most-length); d.count > 0 {
			draws, length = append(draws, d), length+d.count
		}
	}
	return draws, length, nil
}

func cutSet(text string) (set game.KindSet, rest string, err error) {
	switch first, size := utf8.DecodeRuneInString(text); first {
	case '*':
		return bot.WholeBag, text[size:], nil
	case '[':
		letters, rest, closed := strings.Cut(text[size:], "]")
		if !closed {
			return 0, "", errors.New("a [ has no ]")
		}
		set, err = parseBrackets(letters)
		return set, rest, err
	default:
		kind, err := ParsePiece(first)
		if err != nil {
			return 0, "", fmt.Errorf("%w, a * or a [", err)
		}
		return 1 << kind, text[size:], nil
	}
}

func parseBrackets(inside string) (set game.KindSet, err error) {
	letters, negated := strings.CutPrefix(inside, "^")
	for _, letter := range strings.ReplaceAll(letters, ",", "") {
		kind, err := ParsePiece(letter)
		if err != nil {
			return 0, err
		}
		if set.Has(kind) {
			return 0, fmt.Errorf("[%.40s] has %s twice", inside, kind)
		}
		set |= 1 << kind
	}
	if negated {
		set ^= bot.WholeBag
	}
	if set == 0 {
		return 0, fmt.Errorf("[%.40s] has no piece", inside)
	}
	return set, nil
}

func cutCount(text string, size int) (count int, rest string, err error) {
	if rest, all := strings.CutPrefix(text, "!"); all {
		return size, rest, nil
	}
	number, counted := strings.CutPrefix(text, "P")
	if !counted {
		return 1, text, nil
	}
	rest = strings.TrimLeft(number, "0123456789")
	number = number[:len(number)-len(rest)]
	if count, err = strconv.Atoi(number); err != nil || count < 1 || count > size {
		return 0, "", fmt.Errorf("p%.10s: after a set of %d, p takes a number from 1 to %[2]d", number, size)
	}
	return count, rest, nil
}

// ParsePiece reads a piece's letter, capital or not.
func ParsePiece(letter rune) (game.Kind, error) {
	kind, err := game.ParseKind(unicode.ToUpper(letter))
	if err != nil || kind == game.None || kind == game.Grey {
		return game.None, fmt.Errorf("%q is not one of the pieces IOTSZJL", letter)
	}
	return kind, nil
}
