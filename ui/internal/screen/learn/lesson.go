package learn

import (
	"slices"

	"linefall/internal/learn/drill"
	"linefall/internal/learn/lessons"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// idea is how a lesson opens: a sentence or two, and its moving example.
type idea struct {
	shell.Base
	school *School
	lesson lessons.Lesson
	errand bool    // the player has come from a screen that is not the lessons', and will want to go back there
	opened *string // if set, is told the id of each lesson that this one leads to

	reel   *Reel
	record drill.Record
}

// NewLesson returns the opening of a lesson whose end leads back to the present screen, or nil if there is no such lesson.
func NewLesson(school *School, id string) shell.Screen {
	lesson, ok := lessons.ByID(id)
	if !ok {
		return nil
	}
	return &idea{school: school, lesson: lesson, errand: true}
}

func (s *idea) Opened(c *shell.Context) {
	s.reel, s.record = NewReel(s.lesson.Example), s.school.record(s.lesson)
	if s.reel.Wake(c.Now); s.opened != nil {
		*s.opened = s.lesson.ID
	}
}

func (s *idea) Intercept(c *shell.Context, _ input.Event) (shell.Request, bool) {
	s.reel.Wake(c.Now)
	return nil, false
}

func (s *idea) View(c *shell.Context) shell.Request {
	const button, gap, starsHeight = 48, 8, 40
	bar := c.Page(c.Name("lesson.", s.lesson.ID), "", 940, 540)
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area, style := bar.Rest(), widget.Body().Sized(19)
	if area.W < 800 {
		style.Size = 17
	}
	c.Panel(area)
	area = area.Inset(min(28, area.W*0.04), 16)
	text, buttons := s.school.withKeys(c, c.Say(c.Join("lesson.", s.lesson.ID, ".idea")), s.school.Settings.TouchButtons), float32(button)
	if s.record.Resume > 0 {
		buttons += gap + button
	}
	height := func(width float32) float32 {
		return 28 + c.ParagraphHeight(text, width, style) + 8 + starsHeight + 8 + buttons
	}
	var words canvas.Rect
	if c.Portrait() {
		words = area.CutBottom(height(area.W))
		area.CutBottom(16)
	} else {
		words = area.CutRight(area.W * 0.47)
		words = words.Centred(words.W, height(words.W))
		area.CutRight(24)
	}
	s.reel.DrawWithKeys(c, s.school, area)
	c.Text(s.place(c), words.CutTop(28), widget.Heading().In(c.Accent))
	words.CutTop(c.Paragraph(text, words, style) + 8)
	row := words.CutTop(starsHeight)
	drawStars(c, row.CutLeft(78), s.record.Stars, 22)
	c.Text(tasksDone(c, s.record), row.Inset(12, 0), widget.Small())
	words.CutTop(8)
	start := c.Say("learn.lesson.start")
	if s.record.Resume > 0 {
		if c.Button(words.CutTop(button), c.Say("learn.lesson.resume", c.Number(s.record.Resume+1))) {
			return s.play(s.record.Resume)
		}
		words.CutTop(gap)
		start = c.Say("learn.lesson.restart")
	}
	if c.Button(words.CutTop(button), start) {
		return s.play(0)
	}
	return nil
}

func (s *idea) place(c *shell.Context) string {
	i, lesson := locate(s.lesson.ID)
	course := lessons.Courses()[i]
	return c.Say("learn.lesson.number", c.Name("course.", course.ID), c.Number(lesson+1), c.Number(len(course.Lessons)))
}

func (s *idea) play(first int) shell.Request {
	return shell.Instead(Play{Series: &lessonSeries{idea: s, first: first, at: first - 1}})
}

// lessonSeries is a lesson's tasks, from one of them on.
type lessonSeries struct {
	idea      *idea
	first, at int
}

func (*lessonSeries) Terms() drill.Terms { return drill.Terms{} }

func (l *lessonSeries) Next(*shell.Context) (drill.Item, bool) {
	tasks := l.idea.lesson.Tasks
	if l.at+1 == len(tasks) {
		return drill.Item{}, false
	}
	l.at++
	return drill.Item{Task: tasks[l.at]}, true
}

func (l *lessonSeries) Heard(_ *shell.Context, o drill.Outcome) {
	if o.Passed {
		l.idea.school.Progress.Pass(o.Task.ID, o.Stars())
	}
}

func (l *lessonSeries) Caption(c *shell.Context) Caption {
	lesson := &l.idea.lesson
	return Caption{
		Heading: c.Name("lesson.", lesson.ID), Detail: c.Say("learn.lesson.task", c.Number(l.at+1), c.Number(len(lesson.Tasks))),
		Count: len(lesson.Tasks) - l.first, Words: c.Name("task.", lesson.Tasks[l.at].ID), HelpCosts: c.Say("learn.help.star"),
	}
}

func (l *lessonSeries) End(c *shell.Context, _ []drill.Outcome) shell.Request {
	s := l.idea
	record := s.school.record(s.lesson)
	summary := &Summary{
		Heading: c.Say("learn.lesson.complete"), Title: c.Name("lesson.", s.lesson.ID),
		Starred: true, Stars: record.Stars, Text: c.Name("learn.lesson.stars.", c.Number(record.Stars)),
	}
	again := Choice{Label: c.Say("learn.lesson.again"), Do: func(*shell.Context) shell.Request { return s.play(record.Resume) }}
	if record.Stars == 0 {
		summary.Heading = c.Say("learn.lessons.done", c.Number(record.Passed), c.Number(record.Tasks))
		again.Label = c.Say("learn.lesson.unfinished")
	}
	summary.Choices = []Choice{s.onward(c), again}
	i, _ := locate(s.lesson.ID)
	course := lessons.Courses()[i]
	if !s.errand && !slices.ContainsFunc(course.Lessons, func(l lessons.Lesson) bool { return s.school.record(l).Stars == 0 }) {
		summary.Heading = c.Say("learn.course.complete", c.Name("course.", course.ID))
		toTitle := Choice{Label: c.Say("learn.course.play"), Do: func(*shell.Context) shell.Request { return shell.FromTitle(nil) }}
		summary.Choices = append(summary.Choices, toTitle)
	}
	return summary.Open()
}

// onward returns the step after a lesson.
func (s *idea) onward(c *shell.Context) Choice {
	all, back := slices.Collect(lessons.All()), func(*shell.Context) shell.Request { return shell.Back() }
	i := slices.IndexFunc(all, func(l lessons.Lesson) bool { return l.ID == s.lesson.ID })
	switch {
	case s.errand:
		return Choice{Label: c.Say("learn.lesson.return"), Do: back}
	case i == len(all)-1:
		return Choice{Label: c.Say("learn.lesson.toHub"), Do: back}
	}
	return Choice{Label: c.Say("learn.nextLesson"), Detail: c.Name("lesson.", all[i+1].ID), Do: func(*shell.Context) shell.Request {
		return shell.Instead(shell.Open(&idea{school: s.school, lesson: all[i+1], opened: s.opened}))
	}}
}
