package custom

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/sharecode"
)

// The causes for which a text is refused, besides those of package sharecode and a [Fault].
var (
	ErrNoGame = errors.New("there is no custom game in the text")
	ErrPuzzle = errors.New("the code is a puzzle, not a custom game")
	ErrFumen  = errors.New("the text is a fumen, not a custom game")
)

const checkSize = 3

// tag stands for a mode or a rule set, and stays the same as more are added. A test holds that no two share one.
func tag[ID ~string](id ID) byte { return byte(crc32.ChecksumIEEE([]byte(id))) }

func tagged[ID ~string](all []ID, t byte) (id ID, known bool) {
	if i := slices.IndexFunc(all, func(id ID) bool { return tag(id) == t }); i >= 0 {
		return all[i], true
	}
	return "", false
}

func (r Recipe) pack() []byte {
	level := 2 * r.Level
	if r.NoGravity {
		level++
	}
	b := []byte{tag(r.Mode), tag(r.Rules)}
	for _, n := range [...]uint64{uint64(r.Goal), uint64(level), r.Seed} {
		b = binary.AppendUvarint(b, n)
	}
	r.Overrides.Custom = false // it goes without saying
	return replay.AppendOverrides(b, &r.Overrides)
}

// unpack returns a recipe that can be played, and the bytes that follow it.
func unpack(b []byte) (r Recipe, rest []byte, err error) {
	if len(b) < 2 {
		return r, nil, sharecode.ErrDamaged
	}
	mode, knownMode := tagged(game.Modes(), b[0])
	rules, knownRules := tagged(game.RuleIDs(), b[1])
	if !knownMode || !knownRules {
		return r, nil, sharecode.ErrNewer
	}
	var numbers [3]uint64
	in := bytes.NewBuffer(b[2:])
	for i := range numbers {
		if numbers[i], err = binary.ReadUvarint(in); err != nil {
			return r, nil, sharecode.ErrDamaged
		}
	}
	goal, level := int(min(numbers[0], math.MaxInt32)), int(min(numbers[1], math.MaxInt32))
	r = Recipe{Mode: mode, Rules: rules, Goal: goal, Level: level / 2, NoGravity: level%2 == 1, Seed: numbers[2]}
	switch r.Overrides, rest, err = replay.ReadOverrides(in.Bytes()); {
	case errors.Is(err, replay.ErrNewer):
		return Recipe{}, nil, sharecode.ErrNewer
	case err != nil:
		return Recipe{}, nil, sharecode.ErrDamaged
	}
	r.Overrides.Custom = true
	if fault := r.Check(); fault != nil {
		return Recipe{}, nil, fault
	}
	return r.Plain(), rest, nil
}

// Key returns the text by which stored files know the recipe.
func (r Recipe) Key() string { return sharecode.Letters(r.pack()) }

// ByKey is the reverse of [Recipe.Key]. A key that only a newer version can read is not known.
func ByKey(key string) (r Recipe, known bool) {
	b, _ := sharecode.Bytes(key)
	if r, _, err := unpack(b); err == nil && r.Key() == key {
		return r, true
	}
	return Recipe{}, false
}

// Code returns the game as a line for a friend.
func (g Game) Code() string { return seal(append(g.pack(), g.Name...)) }

// seal puts a body between its length and its checksum.
func seal(body []byte) string {
	return sharecode.Game.Code(slices.Concat([]byte{byte(len(body))}, body, check(body)))
}

func check(body []byte) []byte {
	return binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(body))[:checkSize]
}

func intact(sealed []byte) bool {
	end := len(sealed) - checkSize
	return end > 0 && bytes.Equal(sealed[end:], check(sealed[1:end]))
}

// mistypedLength tells a wrong length from a missing end: all else is intact, or the letter that it shares with the mode has spoilt that too.
func mistypedLength(sealed []byte) bool {
	if len(sealed) < 2 {
		return false
	}
	_, known := tagged(game.Modes(), sealed[1])
	return !known || intact(sealed)
}

// Decode finds a code in a text or a link, and returns its game, which can be played.
func Decode(text string) (Game, error) {
	sealed, ifShort, err := sharecode.Game.Find(text, ErrNoGame)
	switch {
	case errors.Is(err, ErrNoGame) && sharecode.Puzzle.In(text):
		return Game{}, ErrPuzzle
	case errors.Is(err, ErrNoGame) && (strings.Contains(text, "115@") || strings.Contains(text, "115%40")):
		return Game{}, ErrFumen
	case err != nil:
		return Game{}, err
	case len(sealed) == 0:
		return Game{}, ifShort
	}
	end := 1 + int(sealed[0])
	switch {
	case len(sealed) < end+checkSize && !mistypedLength(sealed):
		return Game{}, ifShort
	case len(sealed) < end+checkSize || !intact(sealed[:end+checkSize]):
		return Game{}, sharecode.ErrDamaged
	}
	r, name, err := unpack(sealed[1:end])
	return Game{replay.CleanName(string(name)), r}, err
}
