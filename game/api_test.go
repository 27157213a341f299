package game

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestAnAbsentPlayerCanBeAskedAnything(t *testing.T) {
	m := must(New(setupOf("modern", Marathon)))
	for _, side := range []int{-1, 1, 2} {
		p := reflect.ValueOf(m.Player(side))
		for i := range p.NumMethod() {
			var args []reflect.Value
			for in := range p.Method(i).Type().Ins() {
				args = append(args, reflect.Zero(in))
			}
			p.Method(i).Call(args)
		}
		_, falling := m.Player(side).Piece()
		equal(t, "previews", len(m.Player(side).Next()), 0)
		equal(t, "falling", falling, false)
		equal(t, "handed-over board", m.Handover(side).Board, Board{})
		alone := m.Alone(side)
		equal(t, "deadline with nobody playing", alone.Deadline(), Never)
	}
}

func TestASetupSurvivesJSON(t *testing.T) {
	for _, s := range []Setup{
		setupOf("modern", Sprint),
		setupOf("modern", Zen, board("T.........", "..........", "IOTSZJLXX."), queue("TI"), startAt(L, 1, 2, 9), seed(1<<64-1),
			overriding(Overrides{Hold: With(false), Gravity: With[Time](0)})),
		setupOf("wide", Dig, board("X...........J")),
		setupOf("wide", Dig, board("X............")),
	} {
		var back Setup
		if err := json.Unmarshal(must(json.Marshal(s)), &back); err != nil || !reflect.DeepEqual(back, s) {
			t.Errorf("%+v came back as %+v, %v", s, back, err)
		}
	}
}

func TestBoardsInJSON(t *testing.T) {
	for text, fits := range map[string]bool{`{}`: true, `null`: true, `[]`: true, `["X.", "X"]`: false, `["Q"]`: false, `7`: false} {
		var b Board
		equal(t, text+" is taken", json.Unmarshal([]byte(text), &b) == nil, fits)
		equal(t, "board", b, Board{})
	}
}
