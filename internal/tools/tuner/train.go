package main

import (
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"

	"linefall/internal/bot"
)

// student fits a model to the latest lessons.
type student struct {
	rng     *rand.Rand
	model   *model
	average *model // of the model's recent past; steadier, and the one that plays
	lessons []heededLesson
	usual   float32 // the value that the model gives to a typical lesson
	taken   int
	pull    float32             // how far the average follows the model in a thousand steps
	uses    [bot.Inputs]float32 // how often each input is on
	rates   [bot.Inputs]float32
}

type heededLesson struct {
	lesson
	heed float32
}

// levelShare is how much an error common to all of a lesson counts. Most of it is luck.
const levelShare = 0.25

// take adds a lesson. Old ones came from a weaker player, so one goes for every two that come.
func (s *student) take(l lesson) {
	// Outcomes near defeat scatter several times as much as others, so they count for less.
	value := s.average.value(l[0].inputs[0], new(units))
	s.usual += (value - s.usual) / float32(min(1+s.taken, 1000))
	s.lessons = append(s.lessons, heededLesson{l, max(0.3, min(1, 1+(value-s.usual)/5))})
	if s.taken++; s.taken%2 == 0 {
		s.lessons[0], s.lessons = heededLesson{}, s.lessons[1:]
	}
	for _, inputs := range l[0].inputs {
		for _, input := range inputs {
			s.uses[input] += 0.5
		}
	}
}

// errors returns by how much a model undervalues each position, apart from the mean of those errors.
func (l *lesson) errors(m *model, side int, slopes *[siblings]units) (errs [siblings]float32, mean float32) {
	for i := range l {
		errs[i] = l[i].worth - m.value(l[i].inputs[side], &slopes[i])
		mean += errs[i] / siblings
	}
	for i := range errs {
		errs[i] -= mean
	}
	return errs, mean
}

func (s *student) study(steps int, rate float64) {
	for i, uses := range s.uses {
		// Rare inputs take longer steps.
		s.rates[i] = float32(rate / math.Sqrt(float64(uses)/float64(s.taken)+0.01))
	}
	var slopes [siblings]units
	for step := range steps {
		l, side := &s.lessons[s.rng.IntN(len(s.lessons))], s.rng.IntN(2)
		errs, mean := l.errors(s.model, side, &slopes)
		for i := range l.lesson {
			s.model.nudge(l.lesson[i].inputs[side], &slopes[i], l.heed*(errs[i]+levelShare*mean), &s.rates)
		}
		if step%1000 == 0 {
			s.average.follow(s.model, s.pull)
		}
	}
}

// train improves a network by rounds of self-play and fitting, and writes it after each.
func train(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("train", flag.ContinueOnError)
	from := flags.String("from", "", "network to start from, instead of a random one")
	to := flags.String("to", "network.bin", "file to write")
	rounds := flags.Int("rounds", 100, "rounds of play and fitting")
	lessons := flags.Int("lessons", 1000, "new lessons a round")
	reuse := flags.Int("reuse", 20, "fitting steps for each new lesson")
	rate := flags.Float64("rate", 8e-5, "learning rate at the start")
	width := flags.Int("width", 4, "width of the teacher's search")
	garbage := flags.Float64("garbage", 2.2, "mean lines of garbage for each search, which is about four pieces")
	defeat := flags.Float64("defeat", 45, "cost of losing, in lines of attack")
	seed := flags.Uint64("seed", 1, "seed")
	if err := flags.Parse(args); err != nil {
		return err
	}
	rng := rand.New(rand.NewPCG(*seed, 0))
	s := student{rng: rng, model: randomModel(rng)}
	if *from != "" {
		data, _, err := readNetwork(*from)
		if err != nil {
			return err
		}
		s.model = decodeModel(data)
	}
	s.average = new(*s.model)
	t := teacher{rng: rng, width: *width, garbage: *garbage, defeat: float32(*defeat)}
	for round := range *rounds {
		network, err := bot.ParseNetwork(s.average.encode())
		if err != nil {
			return err
		}
		t.judge = network.Evaluator()
		var worth, level, ranking float32
		for range *lessons {
			l := t.next()
			errs, mean := l.errors(s.average, 0, new([siblings]units))
			worth, level = worth+l[0].worth, level+mean*mean
			for _, e := range errs {
				ranking += e * e / siblings
			}
			s.take(l)
		}
		n := float32(*lessons)
		fmt.Fprintf(out, "round %d: worth %.2f, squared error %.2f in common and %.3f between siblings\n", round+1, worth/n, level/n, ranking/n)
		s.pull = max(0.005, 1/float32(10+round))
		s.study(min(*reuse**lessons, 4*len(s.lessons)), *rate/math.Sqrt(1+float64(round)/50))
		if err := os.WriteFile(*to, s.average.encode(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func readNetwork(path string) ([]byte, *bot.Network, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	network, err := bot.ParseNetwork(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, network, nil
}
