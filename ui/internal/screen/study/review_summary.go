package study

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/learn/lessons"
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// summary is a review's summary put into words, in one language.
type summary struct {
	language            string
	habit, next, battle string
	lesson              string // the id of the one that cures the habit, or else teaches the technique
	cards               []card
}

// summedUp reports whether the summary is ready, and sees that it is in the player's language.
func (s *reviewScreen) summedUp(c *shell.Context) bool {
	sum, words := s.graded.Summary, c.Table()
	if sum == nil || s.review.Races() && s.timing == nil {
		return false
	}
	if s.summary.language != words.Code() {
		s.summary = summary{language: words.Code(), habit: sum.Habit(s.timing).Sentence(words), next: sum.Next.Sentence(words), cards: s.cards(c)}
		s.summary.lesson = cmp.Or(lessons.ForHabit(sum.Habit(s.timing).Kind), lessons.ForTechnique(sum.Next))
		if sum.Battle != nil {
			s.summary.battle = sum.Battle.Sentence(words)
		}
	}
	return true
}

func (s *reviewScreen) viewSummary(c *shell.Context, bar *widget.Bar) shell.Request {
	ready, empty := s.summedUp(c), s.review.Total() == 0
	if len(s.summary.cards) > 0 {
		bar.Accept(c.Say("summary.open"))
	}
	stepping := !empty && bar.Key(widget.Key(ebiten.KeyE, input.X), c.Say("summary.every"))
	if other := s.viewOtherSeat(c, bar); other != nil {
		return other
	}
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	if empty {
		c.Absence(c.Say("review.empty"), bar.Rest())
		return nil
	}
	head, cards, foot := s.layOutSummary(c, bar.Rest())
	lesson := s.viewHabit(c, head, ready)
	s.viewCards(c, cards, ready)
	switch {
	case ready && s.timing != nil:
		s.viewTiming(c, foot)
	case ready && s.graded.Summary.Battle != nil:
		s.viewBattle(c, foot)
	default:
		s.viewGraph(c, foot)
	}
	if stepping || c.Take(widget.Accept) {
		s.goTo(s.piece)
	}
	return lesson
}

const summaryGap = 8

func (s *reviewScreen) layOutSummary(c *shell.Context, area canvas.Rect) (head, cards, foot canvas.Rect) {
	if c.Portrait() {
		head, foot = area.CutTop(max(166, area.H*0.22)), area.CutBottom(max(140, area.H*0.2))
	} else {
		least := float32(84) // for the graph alone
		if s.review.Races() || s.replay.Setup.Mode.Players() > 1 {
			least = 112
		}
		head, foot = area.CutTop(max(96, area.H*0.19)), area.CutBottom(max(least, area.H*0.22))
	}
	return head, area.Inset(0, summaryGap), foot
}

// viewHabit shows the accuracy, the habit that cost most, the next technique, and the way to a lesson.
func (s *reviewScreen) viewHabit(c *shell.Context, panel canvas.Rect, ready bool) shell.Request {
	c.Panel(panel)
	inner, accuracy := panel.Inset(16, 8), "…"
	if ready {
		accuracy = c.Percent(s.graded.Accuracy)
	}
	size := min(50, panel.H*0.38, panel.W*0.075)
	c.Reading(inner.CutLeft(max(96, size*3.1)), widget.Reading{Name: c.Say("review.accuracy"), Value: accuracy}, size)
	c.Fill(canvas.Rect{X: inner.X, Y: inner.Y + 6, W: c.Pixel(), H: inner.H - 12}, widget.Edge)
	inner.CutLeft(14)
	if !ready {
		c.Text(c.Say("review.working"), inner, widget.Body().In(widget.Dim))
		return nil
	}
	const heading, smallest = 20, 13
	var link canvas.Rect
	if c.Portrait() && s.summary.lesson != "" {
		link = inner.CutBottom(heading + 2)
	}
	habit, next := widget.Body().Sized(20), widget.Small()
	height := func() float32 {
		next.Size = max(smallest, habit.Size-5)
		return heading + c.ParagraphHeight(s.summary.habit, inner.W, habit) + c.ParagraphHeight(s.summary.next, inner.W, next)
	}
	for height() > inner.H && habit.Size > smallest {
		habit.Size--
	}
	inner = inner.Centred(inner.W, height())
	row := inner.CutTop(heading)
	if row.CutLeft(c.Text(c.Say("summary.habit"), row, widget.Heading()) + widget.Gap); c.Portrait() {
		row = link
	}
	inner.CutTop(c.Paragraph(s.summary.habit, inner, habit))
	c.Paragraph(s.summary.next, inner, next)
	return viewLesson(c, row, s.summary.lesson)
}

// viewBattle shows a match's attack, cancelling and digging, beside the graph where there is room.
func (s *reviewScreen) viewBattle(c *shell.Context, panel canvas.Rect) {
	if !c.Portrait() {
		s.viewGraph(c, panel.CutRight((panel.W-2*summaryGap)/review.MostMoments))
		panel.CutRight(summaryGap)
	}
	c.Panel(panel)
	b, inner, style := s.graded.Summary.Battle, panel.Inset(16, 8), widget.Body().Sized(min(16, panel.H/8.5))
	c.Paragraph(s.summary.battle, inner.CutBottom(c.ParagraphHeight(s.summary.battle, inner.W, style)+inner.H/16), style)
	for i, reading := range [...]widget.Reading{
		{Name: c.Say("summary.attack"), Value: c.Number(b.Attack), OutOf: c.Say("summary.against", c.Number(b.TheirAttack))},
		{Name: c.Say("summary.cancelled"), Value: c.Number(b.Cancelled), OutOf: c.Say("summary.outOf", c.Number(b.Faced))},
		{Name: c.Say("summary.dug"), Value: c.Number(b.Dug), OutOf: c.Say("summary.outOf", c.Number(b.Risen))},
	} {
		c.Reading(inner.Column(i, 3, summaryGap), reading, min(34, panel.H*0.23, panel.W/16))
	}
}
