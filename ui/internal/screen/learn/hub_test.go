package learn

import (
	"testing"

	"linefall/internal/task"
)

func TestEveryCardsPictureMeetsItsGoal(t *testing.T) {
	for _, s := range sections()[1:] {
		picture, err := task.Parse(s.id + " " + s.picture)
		if err != nil {
			t.Fatalf("%s: %v", s.id, err)
		}
		try, _ := picture.Play(picture.Solution)
		if status, fault := try.Verdict(); status != task.Passed {
			t.Errorf("%s: %v, %s", s.id, status, fault)
		}
	}
}
