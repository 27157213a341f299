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

// scale gives each grade's largest loss, and the share of accuracy that is left there.
var scale = [Grades]struct{ loss, worth int }{
	Best:       {2, 100},
	Good:       {35, 90},
	Inaccuracy: {75, 50},
	Mistake:    {280, 5},
	Blunder:    {worstLoss, 0},
}

func gradeOf(loss int) Grade {
	g := Best
	for loss > scale[g].loss {
		g++
	}
	return g
}

// atMost lowers a loss to what a grade allows.
func atMost(g Grade, loss int) int { return min(loss, scale[g].loss) }

// worth runs straight between the ends of each grade.
func worth(loss int) int {
	g := gradeOf(loss)
	if g == Best {
		return scale[Best].worth
	}
	from, to := scale[g-1], scale[g]
	return from.worth - (from.worth-to.worth)*(loss-from.loss)/(to.loss-from.loss)
}
