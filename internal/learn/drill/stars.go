package drill

import "linefall/internal/task"

// Record is how a player stands in a set of tasks, such as a lesson.
type Record struct {
	Passed, Tasks int
	Stars         int // the tasks' mean, rounded down, once all are passed
	Resume        int // the first task that has not been, or 0
}

// RecordOf sums up tasks by the best stars of each.
func RecordOf(tasks []*task.Task, stars func(id string) int) Record {
	r, sum := Record{Tasks: len(tasks)}, 0
	for i := len(tasks) - 1; i >= 0; i-- {
		if n := min(stars(tasks[i].ID), MostStars); n > 0 {
			r.Passed, sum = r.Passed+1, sum+n
		} else {
			r.Resume = i
		}
	}
	if r.Passed == r.Tasks && r.Tasks > 0 {
		r.Stars = sum / r.Tasks
	}
	return r
}
