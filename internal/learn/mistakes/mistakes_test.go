package mistakes

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/job"
	"linefall/internal/learn/progress"
	"linefall/internal/replay/replaytest"
	"linefall/internal/review"
	"linefall/internal/task"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func noon() time.Time { return time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC) }

// reviewed grades a game that starts well, and is then thrown away.
func reviewed(t testing.TB, rules string, mode game.Mode) (*review.Review, *review.Progress) {
	recorder := replaytest.Start(rules, mode, 3)
	replaytest.Play(recorder, 8)
	r := replaytest.Lose(recorder)
	v, err := review.New(r, len(r.Meta.Players.People(mode.Players()))-1)
	must(t, err)
	graded := v.Start(job.NewScheduler(job.AtOnce).NewOwner())
	graded.Update()
	return v, graded
}

func queued(graded *review.Progress) *progress.Progress {
	p := progress.New(nil)
	for range 2 {
		for _, excerpt := range graded.Digest().Mistakes {
			Add(p, &Position{Excerpt: excerpt})
		}
	}
	return p
}

func worked(j *Judge) *Judge {
	for !j.Work() {
	}
	return j
}

func TestMistakesAreSolvedUnderTheRulesOfTheirGame(t *testing.T) {
	for _, rules := range game.RuleIDs() {
		_, graded := reviewed(t, rules, game.Marathon)
		cards := Queue(queued(graded), noon())
		if len(cards) == 0 || len(cards) > review.MostMoments {
			t.Errorf("%s: %d mistakes", rules, len(cards))
		}
		for _, card := range cards {
			study := worked(card.Study())
			puzzle, err := study.Task()
			must(t, err)
			try, err := puzzle.Play(puzzle.Solution)
			must(t, err)
			if status, _ := try.Verdict(); status != task.Passed || puzzle.Setup().Rules != rules {
				t.Fatalf("%s: the solution %v leaves the task %v", rules, puzzle.Solution, status)
			}
			if !worked(study.Try(try.Moves()[0])).Passed() || worked(study.Try(card.Exercise.Played())).Passed() {
				t.Errorf("%s: the solution fails, or the mistake itself passes", rules)
			}
		}
	}
}

func TestACardGradesAsTheReviewDoesWithoutTheReplay(t *testing.T) {
	passes := 0
	for _, mode := range []game.Mode{game.Sprint, game.Dig, game.Versus} {
		v, graded := reviewed(t, "modern", mode)
		index, p := graded.Summary.TurningPoints[0], progress.New(nil)
		Add(p, &Position{Excerpt: v.Excerpt(index)})
		study := worked(Queue(p, noon())[0].Study())
		puzzle, err := study.Task()
		must(t, err)
		start := puzzle.Start()
		for i, m := range append(bot.Placements(nil, &start.Position), study.Original().Best) {
			if i%6 != 0 && m != study.Original().Best {
				continue
			}
			retry := v.Retry(index, m.Piece, m.Spin)
			for !retry.Work(1000) {
			}
			got, want := worked(study.Try(m)).Verdict(), retry.Placement()
			if got.Passed != (want.Grade <= review.Good) || !reflect.DeepEqual(got.Graded.Reasons, want.Reasons) {
				t.Errorf("%s: %v is a %v for %v, but in the review a %v for %v", mode, m, got.Grade, got.Graded.Reasons, want.Grade, want.Reasons)
			}
			if got.Passed {
				passes++
			}
		}
	}
	if passes <= 3 {
		t.Errorf("only %d placements passed, so none but the advised ones", passes)
	}
}

func TestThoseUnderWayComeFirstAndThoseThatWaitLast(t *testing.T) {
	_, graded := reviewed(t, "modern", game.Marathon)
	p := queued(graded)
	p.AddMistake("later", []byte(`{"rules":"from a later version"}`))
	before := Queue(p, noon())
	p.TryMistake(before[0].ID, true, noon())
	p.TryMistake(before[2].ID, false, noon().AddDate(0, 0, -1))
	after := Queue(p, noon())
	if len(after) != 3 || after[0].ID != before[2].ID || after[2].ID != before[0].ID || len(Due(after, noon())) != 2 {
		t.Errorf("got %+v", after)
	}
}

// The position is as version 1 of progress.json holds it.
const sample = `{"at":0,"rules":"modern","mode":"marathon","goal":150,"book":true,"means":0,"board":[".....L....","...LLL....",".Z...J...."],"queue":[[1,0],[4,0],[2,0],[5,0],[3,0],[4,0],[1,0]],"bag":238,"gravity_us":1000000,"pieces":9,"lines":3,"played":[1,0,3,4,0]}`

func FuzzStoredPositions(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		p := progress.New(nil)
		if json.Valid([]byte(text)) {
			p.AddMistake("m", []byte(text))
		}
		cards := Queue(p, noon())
		if text == sample && (len(cards) != 1 || worked(cards[0].Study()).Original().Grade < review.Mistake) {
			t.Fatal("the sample is no longer a mistake")
		}
		for _, card := range cards {
			if puzzle, err := worked(card.Study()).Task(); err == nil {
				_, err = puzzle.Play(puzzle.Solution)
				must(t, err)
			}
		}
	})
}
