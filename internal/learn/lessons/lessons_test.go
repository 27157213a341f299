package lessons

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"linefall/assets"
	"linefall/internal/lang"
	"linefall/internal/openers"
	"linefall/internal/task"
)

func allTasks() (tasks []*task.Task) {
	for lesson := range All() {
		tasks = append(tasks, lesson.Tasks...)
	}
	return tasks
}

// examples lists each one once, although a term may share its lesson's.
func examples() (tasks []*task.Task) {
	for lesson := range All() {
		tasks = append(tasks, lesson.Example)
	}
	for _, term := range Glossary() {
		if !slices.Contains(tasks, term.Example) {
			tasks = append(tasks, term.Example)
		}
	}
	return tasks
}

func TestTheCoursesAreComplete(t *testing.T) {
	var got []string
	for _, course := range Courses() {
		got = append(got, course.ID+":")
		for _, lesson := range course.Lessons {
			if got = append(got, lesson.ID); len(lesson.Tasks) < 3 || len(lesson.Tasks) > 6 {
				t.Errorf("%s has %d tasks", lesson.ID, len(lesson.Tasks))
			}
		}
	}
	const want = "first-steps: move turn clear hold previews stacking: flat well gaps finesse skim mend dig " +
		"spins: tuck kick tspin roof mini b2b attack: combo tki pco dt cancel defend"
	if strings.Join(got, " ") != want {
		t.Errorf("got %v", got)
	}
}

func TestIDsAreUnique(t *testing.T) {
	var ids []string
	for lesson := range All() {
		for _, each := range lesson.Tasks {
			if !strings.HasPrefix(each.ID, lesson.ID+"-") {
				t.Errorf("%s is in lesson %s", each.ID, lesson.ID)
			}
		}
	}
	for _, each := range append(allTasks(), examples()...) {
		ids = append(ids, each.ID)
	}
	for _, term := range Glossary() {
		ids = append(ids, term.ID)
	}
	for i, id := range ids {
		if slices.Contains(ids[:i], id) {
			t.Errorf("%s is there twice", id)
		}
	}
}

func verdictOf(t *testing.T, try *task.Try, err error) task.Status {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	status, _ := try.Verdict()
	return status
}

func TestEverySolutionPassesWithItsLastPress(t *testing.T) {
	for _, each := range append(allTasks(), examples()...) {
		for short, want := range []task.Status{task.Passed, task.Open} {
			try, err := each.Play(each.Solution[:len(each.Solution)-short])
			if got := verdictOf(t, try, err); got != want {
				t.Errorf("%s, %d presses short: %v", each.ID, short, got)
			}
		}
	}
}

func TestOnlyTheFirstTaskPassesByJustDropping(t *testing.T) {
	for _, each := range allTasks()[1:] {
		drops, _ := task.ParseKeys(strings.Repeat("d", each.Goal.Pieces))
		if try, err := each.Play(drops); verdictOf(t, try, err) != task.Failed {
			t.Error(each.ID)
		}
	}
}

func TestTasksNeedWhatTheyTeach(t *testing.T) {
	data, err := os.ReadFile("testdata/proofs.txt")
	if err != nil {
		t.Fatal(err)
	}
	claims := map[string][]string{}
	for line := range strings.Lines(string(data)) {
		if words := strings.Fields(line); words[0] != "#" {
			claims[words[0]] = words[1:]
		}
	}
	for _, each := range allTasks() {
		for _, claim := range claims[each.ID] {
			if !holds(t, each, claim) {
				t.Errorf("%s: %s does not hold", each.ID, claim)
			}
		}
		delete(claims, each.ID)
	}
	if len(claims) > 0 {
		t.Errorf("no such tasks: %v", claims)
	}
}

func holds(t *testing.T, each *task.Task, claim string) bool {
	start := each.Start()
	if letters, ok := strings.CutPrefix(claim, "naive="); ok {
		keys, err := task.ParseKeys(letters)
		if err != nil {
			t.Fatal(err)
		}
		try, err := each.Play(keys)
		status, state := verdictOf(t, try, err), try.State()
		return status == task.Failed || !passes(&state)
	}
	if claim == "trap" {
		return hasTrap(&start)
	}
	idea, known := ideas()[claim]
	return known && !passesWithout(&start, idea)
}

// The proofs would be empty if the search found no lines at all, or took every move for a use of the idea.
func TestTheSearchFindsLinesThatDoWithoutAnIdea(t *testing.T) {
	for text, needs := range map[string]string{
		"drop board=XXXX..XXXX queue=OT pieces=1 lines=1":                             "clear skim",
		"tuck board=XXX......./XX........ queue=I nohold pieces=1 covered=0":          "soft",
		"spin board=XXXX....../XXX...XXXX/XXXX.XXXXX queue=T nohold pieces=1 tspin=2": "clear soft spin turn twist",
		"kick board=.XXXXXXXXX queue=OT pieces=1 mini=1":                              "clear hold kick mini soft turn twist",
	} {
		each, err := task.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		for name := range ideas() {
			if got := holds(t, each, name); got != slices.Contains(strings.Fields(needs), name) {
				t.Errorf("%s needs %s: %v", each.ID, name, got)
			}
		}
	}
}

func TestTermsHaveSmallExamplesAndRealLessons(t *testing.T) {
	if len(Glossary()) < 40 {
		t.Errorf("%d terms", len(Glossary()))
	}
	for _, term := range Glossary() {
		if _, ok := ByID(term.Lesson); !ok && term.Lesson != "" {
			t.Errorf("%s leads to %q", term.ID, term.Lesson)
		}
		try, _ := term.Example.Play(term.Example.Solution)
		state := term.Example.Start()
		for _, move := range try.Moves() {
			if state = state.After(move); max(state.Position.Grid.Height(), int(task.Rules().Cells(move.Piece)[3].Y)+1) > 8 {
				t.Errorf("%s is over 8 rows high", term.ID)
			}
		}
	}
}

func textKeys() (keys []string) {
	for _, course := range Courses() {
		keys = append(keys, "course."+course.ID)
	}
	for lesson := range All() {
		keys = append(keys, "lesson."+lesson.ID, "lesson."+lesson.ID+".idea")
	}
	for _, each := range allTasks() {
		keys = append(keys, "task."+each.ID)
	}
	for _, term := range Glossary() {
		keys = append(keys, "term."+term.ID, "term."+term.ID+".about")
	}
	return keys
}

func TestEveryTextIsThereAndShort(t *testing.T) {
	placeholder, english := regexp.MustCompile(`\{[^}]*\}`), lang.Load("en")
	known := strings.Fields("{left} {right} {soft} {hard} {cw} {ccw} {hold}")
	named := func(text string) []string { return slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))) }
	for code, longest := range map[string]int{"en": 160, "zh": 80} {
		table := lang.Load(code)
		for _, key := range textKeys() {
			text := table.Text(key)
			if text == key || utf8.RuneCountInString(text) > longest {
				t.Errorf("%s: %s = %s", code, key, text)
			}
			unknown := slices.ContainsFunc(named(text), func(name string) bool { return !slices.Contains(known, name) })
			if unknown || !slices.Equal(named(text), named(english.Text(key))) {
				t.Errorf("%s: %s names %v", code, key, named(text))
			}
		}
		data, _ := fs.ReadFile(assets.Files(), "text/lessons."+code+".txt")
		if got := strings.Count(string(data), " = "); got != len(textKeys()) {
			t.Errorf("%s has %d texts for %d keys", code, got, len(textKeys()))
		}
	}
}

// A perfect clear has a call-out and an attack of its own, which would drown what the task is about.
func TestNoSolutionEmptiesTheBoardUnasked(t *testing.T) {
	for _, each := range append(allTasks(), examples()...) {
		try, _ := each.Play(each.Solution)
		if state := try.State(); state.Position.Grid.Height() == 0 && !each.Goal.Empty {
			t.Error(each.ID)
		}
	}
}

func TestTheOpenersAreThoseOfTheBook(t *testing.T) {
	for id, opener := range map[string]string{"tki-whole": "tki-flat-top", "pco-whole": "pco", "dt-first-bag": "dt-cannon-flat", "dt-whole": "dt-cannon-flat"} {
		shape := allTasks()[slices.IndexFunc(allTasks(), func(each *task.Task) bool { return each.ID == id })].Goal.Shape
		if !slices.ContainsFunc(openers.All(), func(b *openers.Build) bool { return b.ID == opener && b.Likeness(&shape, 0) == 4*b.Size() }) {
			t.Errorf("%s does not build %s", id, opener)
		}
	}
}
