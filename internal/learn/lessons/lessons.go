// Package lessons holds the courses and the glossary, and says which lesson teaches what a review finds.
//
// Their words are in assets/text/lessons.*.txt, under course.ID, lesson.ID, lesson.ID.idea, task.ID, term.ID and term.ID.about.
// There {left}, {right}, {soft}, {hard}, {cw}, {ccw} and {hold} stand for the player's own key, button or gesture.
//
// Nothing is parsed until it is asked for. Callers share what is returned, and must not change it.
package lessons

import (
	"embed"
	"fmt"
	"iter"
	"strings"
	"sync"

	"linefall/internal/task"
)

// Course is some lessons, in the order in which they are best taken.
type Course struct {
	ID      string
	Lessons []Lesson
}

// Lesson is one idea, and tasks on it that get harder. Its id never changes.
type Lesson struct {
	ID      string
	Example *task.Task // its solution is the moving picture
	Tasks   []*task.Task
}

// Term is an entry of the glossary.
type Term struct {
	ID      string
	Lesson  string // the id of the one that teaches it, or ""
	Example *task.Task
}

//go:embed data/*.txt
var files embed.FS

var (
	courses  = sync.OnceValue(readCourses)
	glossary = sync.OnceValue(readGlossary)
)

// Courses lists the courses, the easiest first.
func Courses() []Course { return courses() }

// Glossary lists the terms, roughly in the order in which a player meets them.
func Glossary() []Term { return glossary() }

// All goes through the lessons of every course.
func All() iter.Seq[Lesson] {
	return func(yield func(Lesson) bool) {
		for _, course := range Courses() {
			for _, lesson := range course.Lessons {
				if !yield(lesson) {
					return
				}
			}
		}
	}
}

// ByID returns the lesson with an id.
func ByID(id string) (Lesson, bool) {
	for lesson := range All() {
		if lesson.ID == id {
			return lesson, true
		}
	}
	return Lesson{}, false
}

func readCourses() (list []Course) {
	for _, id := range [...]string{"first-steps", "stacking", "spins", "attack"} {
		var lessons []Lesson
		for _, r := range records(id) {
			if r.head[0] == "lesson" {
				lessons = append(lessons, Lesson{ID: r.head[1], Example: r.task("lesson-" + r.head[1])})
				continue
			}
			last := &lessons[len(lessons)-1]
			last.Tasks = append(last.Tasks, r.task(r.head[1]))
		}
		list = append(list, Course{id, lessons})
	}
	return list
}

func readGlossary() (terms []Term) {
	for _, r := range records("glossary") {
		term := Term{ID: r.head[1]}
		if len(r.head) > 2 {
			term.Lesson = r.head[2]
		}
		if lesson, ok := ByID(term.Lesson); ok && r.body == "" {
			term.Example = lesson.Example
		} else {
			term.Example = r.task("term-" + term.ID)
		}
		terms = append(terms, term)
	}
	return terms
}

// record is a line such as "lesson ID", "task ID" or "term ID LESSON", and the indented lines under it.
// Those are a task in the words of [task.Parse], which may be broken after "=" and "/".
type record struct {
	head []string
	body string
}

func records(name string) (list []record) {
	data, _ := files.ReadFile("data/" + name + ".txt") // embedded
	for line := range strings.Lines(string(data)) {
		switch words := strings.TrimSpace(line); {
		case words == "" || words[0] == '#':
		case line[0] != '\t':
			list = append(list, record{head: strings.Fields(words)})
		case strings.HasSuffix(words, "=") || strings.HasSuffix(words, "/"):
			list[len(list)-1].body += words
		default:
			list[len(list)-1].body += words + " "
		}
	}
	return list
}

func (r record) task(id string) *task.Task {
	t, err := task.Parse(id + " " + r.body)
	if err != nil {
		panic(fmt.Sprintf("lessons: %s: %v", id, err)) // the data is embedded, and a test reads all of it
	}
	return t
}
