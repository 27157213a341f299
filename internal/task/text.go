package task

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"linefall/game"
	"linefall/internal/finesse"
)

// Parse reads a valid task from its id and then words such as
//
//	tsd-1 board=XXXX....../XXX...XXXX/XXXX.XXXXX queue=T nohold pieces=1 tspin=2 keys=cscd
//
// docs/tasks.md lists them. A board's rows go from the top down.
func Parse(text string) (*Task, error) {
	words := strings.Fields(text)
	if len(words) == 0 {
		return nil, errors.New("there is no task")
	}
	t := &Task{ID: words[0]}
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		if err := t.set(name, value); err != nil {
			return nil, fmt.Errorf("%.20s: %w", name, err)
		}
	}
	return t, t.Validate()
}

type word[T int | bool] struct {
	name  string
	value *T
}

func (t *Task) numbers() []word[int] {
	g := &t.Goal
	return []word[int]{{"waiting", &t.Waiting}, {"pieces", &g.Pieces}, {"lines", &g.Lines}, {"attack", &g.Attack}, {"dug", &g.Dug}, {"combo", &g.Combo}}
}

func (t *Task) flags() []word[bool] {
	g := &t.Goal
	return []word[bool]{{"nohold", &t.NoHold}, {"all", &g.All}, {"b2b", &g.BackToBack}, {"empty", &g.Empty}, {"cancel", &g.Cancel}, {"finesse", &g.Finesse}}
}

// featWords are by spin.
func featWords() [3]string {
	return [...]string{game.NoSpin: "clear", game.MiniSpin: "mini", game.FullSpin: "tspin"}
}

func (t *Task) set(name, value string) (err error) {
	g := &t.Goal
	switch name {
	case "board":
		t.Board, err = game.ParseBoard(strings.Split(value, "/"), width)
	case "shape":
		g.Shape, err = game.ParseBoard(strings.Split(value, "/"), width)
	case "queue":
		t.Queue, err = parseKinds(value)
	case "hold":
		var kinds []game.Kind
		if kinds, err = parseKinds(value); len(kinds) != 1 {
			return errors.New("must be one of the pieces IOTSZJL")
		}
		t.Hold = kinds[0]
	case "keys":
		t.Solution, err = ParseKeys(value)
	default:
		err = t.setPlain(name, value)
	}
	return err
}

func (t *Task) setPlain(name, value string) error {
	for _, flag := range t.flags() {
		if flag.name == name && value == "" {
			*flag.value = true
			return nil
		}
	}
	g, numbers := &t.Goal, t.numbers()
	switch name {
	case "covered":
		g.Covered.Set, numbers = true, []word[int]{{name, &g.Covered.Value}}
	case "height":
		g.Height.Set, numbers = true, []word[int]{{name, &g.Height.Value}}
	}
	for spin, feat := range featWords() {
		if feat == name {
			g.Feat.Spin, numbers = game.Spin(spin), []word[int]{{name, &g.Feat.Lines}}
		}
	}
	for _, number := range numbers {
		if number.name == name {
			n, err := strconv.ParseUint(value, 10, 8)
			if *number.value = int(n); err != nil {
				return errors.New("must be a number from 0 to 255")
			}
			return nil
		}
	}
	return errors.New("a task has no such word")
}

func parseKinds(letters string) (kinds []game.Kind, err error) {
	for _, letter := range letters {
		kind, err := game.ParseKind(letter)
		if err != nil || kind == game.None || kind == game.Grey {
			return nil, fmt.Errorf("%q is not one of the pieces IOTSZJL", letter)
		}
		kinds = append(kinds, kind)
	}
	return kinds, nil
}

// keyLetters are in the order of the buttons, and then come left and right held to the wall.
const keyLetters = "lrsdcafhLR"

// ParseKeys reads presses: left, right, soft drop, drop, clockwise, anticlockwise, flip and hold by their first letters,
// and L and R to the wall. Commas may stand between them.
func ParseKeys(letters string) (steps []finesse.Step, err error) {
	for _, letter := range strings.ReplaceAll(letters, ",", "") {
		i := strings.IndexRune(keyLetters, letter)
		if i < 0 {
			return nil, fmt.Errorf("%q is not one of the keys %s", letter, keyLetters)
		}
		steps = append(steps, finesse.Step{Button: game.Button(i) % game.Buttons, ToWall: i >= int(game.Buttons)})
	}
	return steps, nil
}

// Letters returns the queue as text.
func (t *Task) Letters() (letters string) {
	for _, kind := range t.Queue {
		letters += kind.String()
	}
	return letters
}

// String is the reverse of [Parse].
func (t *Task) String() string {
	g, words := &t.Goal, []string{t.ID}
	add := func(wanted bool, name, value string) {
		if wanted {
			words = append(words, name+"="+value)
		}
	}
	add(t.Board != game.Board{}, "board", strings.Join(t.Board.Rows(width), "/"))
	add(true, "queue", t.Letters())
	add(t.Hold != game.None, "hold", t.Hold.String())
	for _, number := range t.numbers() {
		add(*number.value != 0, number.name, strconv.Itoa(*number.value))
	}
	add(g.Feat != Feat{}, featWords()[g.Feat.Spin], strconv.Itoa(g.Feat.Lines))
	add(g.Covered.Set, "covered", strconv.Itoa(g.Covered.Value))
	add(g.Height.Set, "height", strconv.Itoa(g.Height.Value))
	add(g.Shape != game.Board{}, "shape", strings.Join(g.Shape.Rows(width), "/"))
	for _, flag := range t.flags() {
		if *flag.value {
			words = append(words, flag.name)
		}
	}
	keys := make([]byte, len(t.Solution))
	for i, step := range t.Solution {
		if keys[i] = keyLetters[step.Button]; step.ToWall {
			keys[i] = keyLetters[game.Buttons+step.Button]
		}
	}
	add(len(keys) > 0, "keys", string(keys))
	return strings.Join(words, " ")
}
