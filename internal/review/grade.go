package review

// Grade says how much worse a placement leaves the player than the best one.
type Grade uint8

// The grades. Grades is their number.
const (
	Best Grade = iota
	Good
	Inaccuracy
	Mistake
	Blunder
	Grades
)

// String returns the grade's name in lower case.
func (g Grade) String() string {
	return [Grades]string{"best", "good", "inaccuracy", "mistake", "blunder"}[g]
}

// A loss is counted in hundredths of what a hole in a tidy stack costs, and never beyond worstLoss.
const (
	holeLoss  = 100
	worstLoss = 400
)

// mostLoss is the largest loss of each grade.
var mostLoss = [Grades]int{Best: 1, Good: 35, Inaccuracy: 75, Mistake: 280, Blunder: worstLoss}

func gradeOf(loss int) Grade {
	g := Best
	for loss > mostLoss[g] {
		g++
	}
	return g
}

func leastLoss(g Grade) int { return mostLoss[g-1] + 1 }

// atMost lowers a loss to what a grade allows.
func atMost(g Grade, loss int) int { return min(loss, mostLoss[g]) }

// worth is what a placement adds to accuracy, from 100 down to 0.
func worth(loss int) int {
	if gradeOf(loss) == Best {
		return 100
	}
	points := [...]struct{ loss, worth int }{{0, 100}, {30, 80}, {60, 50}, {120, 20}, {280, 0}}
	for i, to := range points[1:] {
		if from := points[i]; loss <= to.loss {
			return to.worth + (from.worth-to.worth)*(to.loss-loss)/(to.loss-from.loss)
		}
	}
	return 0
}
