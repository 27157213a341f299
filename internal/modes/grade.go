package modes

import "linefall/game"

// Grade is how well a game at instant gravity went. The lowest is 0.
type Grade int

// grades is never written.
var grades = [...]struct {
	name     string
	score    int
	finished bool // it is given only at the goal
}{
	{name: "E"},
	{name: "D-", score: 400}, {name: "D", score: 1000}, {name: "D+", score: 2000},
	{name: "C-", score: 4000}, {name: "C", score: 7000}, {name: "C+", score: 12_000},
	{name: "B-", score: 20_000}, {name: "B", score: 30_000}, {name: "B+", score: 45_000},
	{name: "A-", score: 65_000}, {name: "A", score: 90_000}, {name: "A+", score: 120_000},
	{name: "S", score: 150_000}, {name: "S+", score: 180_000},
	{name: "M", score: 200_000, finished: true}, {name: "GM", score: 280_000, finished: true},
}

// TopGrade is the highest.
const TopGrade = Grade(len(grades) - 1)

// GradeFor returns what a score earns, in a game that has reached its goal or has not.
func GradeFor(score int, finished bool) (g Grade) {
	for g < TopGrade && score >= grades[g+1].score && (finished || !grades[g+1].finished) {
		g++
	}
	return g
}

// GradeIn returns the grade that a lone player has earned so far.
func GradeIn(m *game.Match) Grade {
	p := m.Player(0)
	return GradeFor(p.Stats().Score, m.Over() && !p.Lost())
}

// String returns the grade's name, which is the same in every language.
func (g Grade) String() string { return grades[g].name }

// Needs returns the score that the grade takes, and whether it takes the goal as well.
func (g Grade) Needs() (score int, finished bool) { return grades[g].score, grades[g].finished }

// Progress returns how far a score has come from this grade to the next, in percent. It stays below 100.
func (g Grade) Progress(score int) int {
	from, to := grades[g].score, grades[min(g+1, TopGrade)].score
	return max(0, min(99, 100*(score-from)/max(1, to-from)))
}

// gradeStep is the worth of a grade in a record's value, and more milliseconds than a game lasts.
const gradeStep = 10_000_000

// Record returns the value of a game that ended with this grade after so long. A greater one is better.
func (g Grade) Record(clock game.Time) int {
	return int(g)*gradeStep + gradeStep - 1 - int(min(clock/game.Millisecond, gradeStep-1))
}

// SplitRecord is the reverse of [Grade.Record]. Any value gives a grade that exists.
func SplitRecord(value int) (g Grade, clock game.Time) {
	value = max(0, value)
	return min(Grade(value/gradeStep), TopGrade), game.Time(gradeStep-1-value%gradeStep) * game.Millisecond
}
