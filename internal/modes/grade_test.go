package modes

import (
	"testing"

	"linefall/game"
)

func TestGradesFollowTheScoreAndTheLastTwoNeedTheGoal(t *testing.T) {
	for _, c := range []struct {
		score    int
		finished bool
		want     string
	}{
		{0, false, "E"}, {399, false, "E"}, {400, false, "D-"}, {29_999, false, "B-"}, {30_000, false, "B"}, {110_000, true, "A"},
		{900_000, false, "S+"}, {199_999, true, "S+"}, {200_000, true, "M"}, {280_000, true, "GM"},
	} {
		if got := GradeFor(c.score, c.finished).String(); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
	if half, waiting := GradeFor(700, false).Progress(700), GradeFor(900_000, false).Progress(900_000); half != 50 || waiting != 99 {
		t.Errorf("progress is %d and %d", half, waiting)
	}
}

func TestARecordRanksByGradeAndThenByTheLeastTime(t *testing.T) {
	const minute = 60 * game.Second
	if got := Grade(8).Record(2 * minute); got != 89_879_999 {
		t.Errorf("B in two minutes is stored as %d", got)
	}
	if Grade(8).Record(game.Never) <= Grade(7).Record(0) || Grade(8).Record(minute) <= Grade(8).Record(2*minute) {
		t.Error("the order is wrong")
	}
	if grade, clock := SplitRecord(89_879_999); grade != 8 || clock != 2*minute {
		t.Errorf("got %s in %d", grade, clock)
	}
	if grade, _ := SplitRecord(1 << 30); grade != TopGrade {
		t.Errorf("a value beyond all gives grade %d", grade)
	}
}
