package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/task"
)

// scenario is a line of input to sim.
type scenario struct {
	setup  game.Setup
	inputs []game.Input
	end    game.Time
	record string
	task   *task.Task // or nil
	try    *task.Try  // at that, once it has been played
}

func parseScenario(line []byte) (*scenario, error) {
	f, err := parseFields(line, "scenario")
	if err != nil {
		return nil, err
	}
	// Other fields are the author's own notes, but a near miss is a slip that would change the game unnoticed.
	known := []string{"rules", "moves", "mode", "goal", "level", "seed", "board", "queue", "hold", "piece", "handling", "record"}
	for _, stranger := range f.strangers(known) {
		if name := nearest(stranger, known, 1); name != "" {
			f.fail(stranger, "unknown field: did you mean %s?", name)
		}
	}
	rules, mode := game.RuleIDs()[0], game.Marathon
	read(f, "rules", &rules, "a string")
	read(f, "mode", &mode, "a string")
	if err := mode.CheckRules(rules); err != nil {
		return nil, err
	}
	s := &scenario{}
	if s.setup, err = game.NewSetup(rules, mode); err != nil {
		return nil, err
	}
	f.whole("goal", &s.setup.Goal)
	f.whole("level", &s.setup.Level)
	f.seed("seed", &s.setup.Seed)
	s.readPosition(f, game.RulesByID(rules))
	s.readTask(f)
	s.readHandling(f.object("handling", "das", "arr", "soft", "cut"))
	s.readMoves(f)
	read(f, "record", &s.record, "a path")
	return s, *f.err
}

func (s *scenario) readPosition(f fields, rules *game.Rules) {
	var rows []string
	if read(f, "board", &rows, "a list of strings") {
		var err error
		if s.setup.Board, err = game.ParseBoard(rows, rules.Width()); err != nil {
			f.fail("board", "%v", err)
		}
	}
	for _, kind := range readKinds(f, "queue") {
		s.setup.Queue = append(s.setup.Queue, game.Shape{Kind: kind})
	}
	s.setup.Hold = readKind(f, "hold")
	if f.has("piece") {
		s.setup.Piece = readPiece(f.object("piece", "type", "facing", "cells"), rules)
	}
}

// readTask leaves alone what may be an author's note, as "task" was in the first release:
// a value that is no task's id beside a position of the scenario's own, or under a name that is only like it.
func (s *scenario) readTask(f fields) {
	own := slices.DeleteFunc([]string{"rules", "mode", "goal", "level", "seed", "board", "queue", "hold", "piece"}, func(name string) bool { return !f.has(name) })
	for _, name := range f.strangers([]string{"task"}) {
		if nearest(name, []string{"task"}, 1) != "" && taskIn(f, name) != nil {
			f.fail(name, "unknown field: did you mean task?")
		}
	}
	switch s.task = taskIn(f, "task"); {
	case s.task != nil && len(own) > 0:
		f.fail(own[0], "a task has its own, so leave one of the two out")
	case s.task != nil:
		s.setup = s.task.Setup()
	case f.has("task") && len(own) == 0:
		f.fail("task", "there is none called %.40s: linefall tasks lists them", f.values["task"])
	}
}

// taskIn returns nil unless the field is a task's id.
func taskIn(f fields, name string) *task.Task {
	var id string
	if json.Unmarshal(f.values[name], &id) != nil {
		return nil
	}
	return taskByID(plain(id))
}

func readKinds(f fields, name string) (kinds []game.Kind) {
	var letters string
	read(f, name, &letters, "a string of the letters IOTSZJL")
	for _, letter := range letters {
		kind, err := game.ParseKind(letter)
		if err != nil || kind == game.None || kind == game.Grey {
			f.fail(name, "%q is not one of the pieces IOTSZJL", letter)
			return nil
		}
		kinds = append(kinds, kind)
	}
	return kinds
}

func readKind(f fields, name string) game.Kind {
	switch kinds := readKinds(f, name); len(kinds) {
	case 0:
	case 1:
		return kinds[0]
	default:
		f.fail(name, "must be one letter")
	}
	return game.None
}

// readPiece takes the first facing that has the cells, if none is given.
func readPiece(f fields, rules *game.Rules) game.Piece {
	kind := readKind(f, "type")
	facings := rules.Facings(kind)
	if kind == game.None {
		f.fail("type", "must be one of the pieces IOTSZJL")
	} else if facings == 0 {
		f.fail("type", "%s has no %s", rules.ID(), kind)
	}
	var facing int
	hasFacing := f.whole("facing", &facing)
	if facing < 0 || facing >= facings {
		f.fail("facing", "must be from 0 to %d for this piece, not %d", facings-1, facing)
	}
	cells := readCells(f, rules)
	for try := range facings {
		if p, ok := rules.PieceAt(game.Shape{Kind: kind, Facing: uint8(try)}, cells); ok && (!hasFacing || try == facing) {
			return p
		}
	}
	f.fail("cells", "they are not the shape of %s in facing %d", kind, facing)
	return game.Piece{}
}

func readCells(f fields, rules *game.Rules) (cells [4]game.Cell) {
	const wanted = "four [x, y] pairs"
	var pairs [][]whole
	if read(f, "cells", &pairs, wanted); len(pairs) != len(cells) {
		f.fail("cells", "must be %s", wanted)
		return cells
	}
	for i, p := range pairs {
		switch {
		case len(p) != 2:
			f.fail("cells", "must be %s", wanted)
		case p[0] < 0 || int(p[0]) >= rules.Width() || p[1] < 0 || p[1] >= game.MaxHeight:
			f.fail("cells", "[%d, %d] is outside the board", p[0], p[1])
		default:
			cells[i] = game.Cell{X: int8(p[0]), Y: int8(p[1])}
		}
	}
	return cells
}

func (s *scenario) readHandling(f fields) {
	h := &s.setup.Handling[0]
	f.milliseconds("das", &h.DAS)
	f.milliseconds("arr", &h.ARR)
	f.whole("soft", &h.Soft)
	f.milliseconds("cut", &h.Cut)
}

// readMoves goes through the list without building it, as it may have millions of entries.
func (s *scenario) readMoves(f fields) {
	if !f.has("moves") {
		return
	}
	list := json.NewDecoder(bytes.NewReader(f.values["moves"]))
	if first, _ := list.Token(); first != json.Delim('[') {
		f.fail("moves", "must be a list of buttons and waits")
		return
	}
	var move json.RawMessage
	for i := 0; list.More(); i++ {
		err := list.Decode(&move)
		if err == nil {
			err = s.addMove(move)
		}
		if err != nil {
			f.fail(fmt.Sprintf("moves[%d]", i), "%v", err)
			return
		}
	}
}

func (s *scenario) addMove(move json.RawMessage) error {
	var text string
	if move[0] == '"' && json.Unmarshal(move, &text) == nil {
		return s.addButton(text)
	}
	ms, err := strconv.ParseFloat(string(move), 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return fmt.Errorf("must be a button or a number of milliseconds, not %.40s", move)
	}
	wait := fromMilliseconds(ms)
	s.end += wait
	switch {
	case wait < 0:
		return fmt.Errorf("a wait cannot be negative: %.40s", move)
	case s.end > replay.MaxDuration:
		return errors.New("the waits come to more than 24 hours")
	}
	return nil
}

func (s *scenario) addButton(text string) error {
	name, pressOnly := strings.CutPrefix(text, "+")
	releaseOnly := false
	if !pressOnly {
		name, releaseOnly = strings.CutPrefix(text, "-")
	}
	button, err := game.ParseButton(name)
	if err != nil {
		return err
	}
	if !releaseOnly {
		s.inputs = append(s.inputs, game.Input{At: s.end, Button: button, Down: true})
	}
	if !pressOnly {
		s.inputs = append(s.inputs, game.Input{At: s.end, Button: button})
	}
	return nil
}
