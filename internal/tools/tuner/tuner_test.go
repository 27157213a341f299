package main

import (
	"bytes"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
)

func TestModelAgreesWithTheBotsNetwork(t *testing.T) {
	data := randomModel(rand.New(rand.NewPCG(1, 2))).encode()
	network, err := bot.ParseNetwork(data)
	if err != nil {
		t.Fatal(err)
	}
	p := solo(&player{judge: network.Evaluator(), nodes: 1}, 1, 5, 0).Position
	got, want := decodeModel(data).value(bot.ActiveInputs(nil, &p), new(units))*bot.Line, network.Evaluator().Evaluate(&p)
	if math.Abs(float64(got)-float64(want)) > 0.5 || want == 0 {
		t.Errorf("the model gives %v, the network %d", got, want)
	}
}

func TestStudyLearnsALesson(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	s := student{rng: rng, model: randomModel(rng), average: new(model), pull: 1}
	var l lesson
	for i := range l {
		inputs := []uint16{0, uint16(1 + i)}
		l[i].inputs, l[i].worth = [2][]uint16{inputs, inputs}, float32(3*i-7)
	}
	s.take(l)
	s.study(2000, 0.002)
	for _, position := range l {
		if got := s.average.value(position.inputs[0], new(units)); math.Abs(float64(got-position.worth)) > 0.05 {
			t.Errorf("learnt %v, want %v", got, position.worth)
		}
	}
}

func TestTrainingRepeatsExactly(t *testing.T) {
	var files [2][]byte
	for i := range files {
		path := filepath.Join(t.TempDir(), "network.bin")
		err := run([]string{"train", "-rounds", "2", "-lessons", "30", "-to", path}, io.Discard)
		if err == nil {
			files[i], _, err = readNetwork(path)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("one seed gave two networks")
	}
}

func TestMirrored(t *testing.T) {
	p := bot.Position{
		Rules: game.RulesByID("modern"), Grid: game.Grid{0b11}, Falling: game.Shape{Kind: game.S}, Hold: game.J,
		Next: []game.Shape{{Kind: game.T}, {Kind: game.L}}, Bag: 1<<game.Z | 1<<game.I,
	}
	want := bot.Position{
		Rules: p.Rules, Grid: game.Grid{0b11 << 8}, Falling: game.Shape{Kind: game.Z}, Hold: game.L,
		Next: []game.Shape{{Kind: game.T}, {Kind: game.J}}, Bag: 1<<game.S | 1<<game.I,
	}
	if got := mirrored(p); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEvolveFindsAMinimum(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var centre factors
	for range 100 {
		centre = evolve(centre, rng, 0.1, 8, func(f *factors) float64 { return math.Abs(f[0]-1) + math.Abs(f[1]+2) })
	}
	if math.Abs(centre[0]-1) > 0.1 || math.Abs(centre[1]+2) > 0.1 {
		t.Errorf("ended at %v, want 1 and -2", centre[:2])
	}
}

// A small budget keeps this quick; it guards against a network or a search that has gone wrong.
func TestTheNetworkAttacksAndBeatsTheWeights(t *testing.T) {
	r := game.RulesByID("modern")
	network := &player{judge: bot.Attack.Evaluator(&bot.Position{Rules: r}), nodes: 1500}
	if table := solo(network, 1, 1000, 0); table.lost || table.sent < 650 {
		t.Errorf("sent %d lines in %d pieces, want at least 650 in 1000", table.sent, table.placed)
	}
	wins := 0
	for seed := range uint64(12) {
		if duel([2]*player{network, {judge: bot.Attack.Weights(r).Evaluator(), nodes: 500}}, seed, 1000)[1].lost {
			wins++
		}
	}
	if wins < 9 {
		t.Errorf("won %d of 12, want at least 9", wins)
	}
}

func TestBadArgumentsNameTheirCause(t *testing.T) {
	short := filepath.Join(t.TempDir(), "short.bin")
	if err := os.WriteFile(short, []byte{1}, 0o644); err != nil {
		t.Fatal(err)
	}
	for cause, args := range map[string][]string{
		"usage":         {"dance"},
		`style: "fast"`: {"weigh", "-style", "fast"},
		"bytes, not 1":  {"solo", "-network", short},
	} {
		if err := run(args, io.Discard); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: got %v, want %q", args, err, cause)
		}
	}
}
