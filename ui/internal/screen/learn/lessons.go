package learn

import (
	"slices"
	"time"

	"linefall/internal/learn/drill"
	"linefall/internal/learn/lessons"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

func (s *School) record(lesson lessons.Lesson) drill.Record {
	return drill.RecordOf(lesson.Tasks, s.Progress.Stars)
}

// nextLesson returns the first of those with the fewest stars.
func (s *School) nextLesson() lessons.Lesson {
	return slices.MinFunc(slices.Collect(lessons.All()), func(a, b lessons.Lesson) int { return s.record(a).Stars - s.record(b).Stars })
}

// locate returns the index of a lesson's course, and its own in that.
func locate(id string) (course, lesson int) {
	for i, course := range lessons.Courses() {
		if j := slices.IndexFunc(course.Lessons, func(l lessons.Lesson) bool { return l.ID == id }); j >= 0 {
			return i, j
		}
	}
	return 0, 0
}

func lessonsStanding(c *shell.Context, s *School) standing {
	done, all := 0, 0
	for lesson := range lessons.All() {
		done, all = done+min(1, s.record(lesson).Stars), all+1
	}
	if done == 0 {
		return standing{text: c.Say("learn.lessons.count", c.Number(all))}
	}
	return standing{text: c.Say("learn.lessons.done", c.Number(done), c.Number(all)), begun: true, part: float32(done) / float32(all)}
}

func openLessons(_ *shell.Context, s *School) shell.Request { return shell.Open(&courses{school: s}) }

// courses shows each course's lessons as cards. None is locked.
type courses struct {
	shell.Base
	school *School

	course  int
	records [][]drill.Record // by course and lesson
	reels   map[string]*Reel
	last    string // the lesson that was opened last, from here or from the one before it
	stirred time.Duration
}

func (s *courses) Opened(*shell.Context) {
	s.reels, s.last = map[string]*Reel{}, s.school.nextLesson().ID
}

func (s *courses) Shown(c *shell.Context) {
	course, lesson := locate(s.last)
	s.course, s.stirred = course, c.Now
	c.Focus.Set(1 + lesson) // after the tabs
	s.Reload(c)
}

func (s *courses) Reload(*shell.Context) {
	s.records = nil
	for _, course := range lessons.Courses() {
		var records []drill.Record
		for _, lesson := range course.Lessons {
			records = append(records, s.school.record(lesson))
		}
		s.records = append(s.records, records)
	}
}

func (s *courses) Intercept(c *shell.Context, _ input.Event) (shell.Request, bool) {
	s.stirred = c.Now
	return nil, false
}

func (s *courses) View(c *shell.Context) shell.Request {
	all := lessons.Courses()
	bar := c.Page(c.Say("learn.lessons"), s.starCount(c), 1040, 700)
	bar.Accept(c.Say("key.choose"))
	bar.Tabs(c.Say("learn.course"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area, tabRows, columns := bar.Rest(), 1, 4
	if c.Portrait() {
		tabRows, columns = 2, 2
	}
	course := c.Tabs(area.CutTop(44*float32(tabRows)-6), len(all), len(all)/tabRows, s.course, func(i int) string { return c.Name("course.", all[i].ID) })
	if course != s.course {
		s.course = course
		c.Focus.Set(min(c.Focus.Index, 1))
		c.Focus.Rewind()
	}
	area.CutTop(cardGap)
	list := all[s.course].Lessons
	if len(list) <= 6 && !c.Portrait() {
		columns = 3
	}
	if step := c.Sideways(); step != 0 { // on from the end of one row to the next
		c.Focus.Set(widget.Wrap(c.Focus.Index, step, 1, len(list)))
	}
	grid := widget.Grid{Columns: columns, Rows: max(2, (len(list)+columns-1)/columns), Lowest: 150, Gap: cardGap}
	if c.Portrait() {
		grid.Lowest = 190
	}
	draw := func(i int, place canvas.Rect, focused bool) { s.drawLesson(c, place, i, focused) }
	if i, chosen := grid.Cards(c.Kit, area, len(list), draw); chosen {
		return shell.Open(&idea{school: s.school, lesson: list[i], opened: &s.last})
	}
	return nil
}

func (s *courses) starCount(c *shell.Context) string {
	stars, most := 0, 0
	for _, records := range s.records {
		for _, record := range records {
			stars, most = stars+record.Stars, most+drill.MostStars
		}
	}
	return c.Say("learn.lessons.stars", c.Number(stars), c.Number(most))
}

func (s *courses) drawLesson(c *shell.Context, r canvas.Rect, i int, lit bool) {
	lesson, record := lessons.Courses()[s.course].Lessons[i], s.records[s.course][i]
	reel := s.reels[lesson.ID]
	if reel == nil {
		reel = NewReel(lesson.Example)
		s.reels[lesson.ID] = reel
	}
	inner, name := drawCard(c, r, lit)
	foot := inner.CutBottom(20).Inset(2, 0)
	c.Text(c.Name("lesson.", lesson.ID), inner.CutBottom(26).Inset(2, 0), name.Sized(min(18, r.W/11)))
	drawStars(c, foot.CutLeft(58), record.Stars, 17)
	if record.Stars == 0 {
		c.Text(tasksDone(c, record), foot, widget.Small().Sized(13).Aligned(canvas.Right))
	}
	reel.PlayIf(lit, s.stirred)
	reel.Draw(c, inner.Inset(0, 2))
}

func tasksDone(c *shell.Context, r drill.Record) string {
	if r.Passed == 0 {
		return c.Say("learn.lesson.tasks", c.Number(r.Tasks))
	}
	return c.Say("learn.lessons.done", c.Number(r.Passed), c.Number(r.Tasks))
}

func drawStars(c *shell.Context, row canvas.Rect, stars int, size float32) {
	for i := range drill.MostStars {
		colour := widget.Edge
		if i < stars {
			colour = field.Gold
		}
		c.Icon(widget.Star, row.Column(i, drill.MostStars, 0), size, colour)
	}
}
