package learn

import (
	"linefall/internal/bot"
	"linefall/internal/job"
	"linefall/internal/learn/drill"
	"linefall/internal/learn/mistakes"
	"linefall/internal/learn/progress"
	"linefall/internal/review"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

const mistakesInARound = 10

// mistakeSeries sets some of the player's mistakes. Only the first try at one that is due counts.
type mistakeSeries struct {
	school *School
	cards  []*mistakes.Card
	next   int

	study    *mistakes.Judge // of the next card's own move
	studying *job.Search

	card     *mistakes.Card
	original review.Placement
	ruling   *mistakes.Judge // of the last try
	verdict  *mistakes.Verdict
	counted  *progress.Mistake // how the card stands, if its first try has counted

	unaided, mastered int
}

func (s *School) playMistakes(cards []*mistakes.Card) shell.Request {
	return Play{Series: &mistakeSeries{school: s, cards: cards}}
}

func (*mistakeSeries) Terms() drill.Terms { return drill.Terms{} }

func (m *mistakeSeries) Next(c *shell.Context) (item drill.Item, more bool) {
	if m.next == len(m.cards) {
		return item, false
	}
	if m.studying == nil {
		m.studyNext(c)
	}
	if !m.studying.Done() {
		return item, true
	}
	study := m.study
	m.card, m.original, m.ruling, m.verdict, m.counted = m.cards[m.next], study.Original(), nil, nil, nil
	if m.next++; m.next < len(m.cards) {
		m.studyNext(c)
	}
	puzzle, err := study.Task()
	if c.Failed(err, "notice.cannotStart") {
		return item, true
	}
	return drill.Item{Task: puzzle, Judge: func(line []bot.Move) drill.Ruling {
		m.ruling = study.Try(line[0])
		return m.ruling
	}}, true
}

func (m *mistakeSeries) studyNext(c *shell.Context) {
	m.study = m.cards[m.next].Study()
	m.studying = c.Jobs.Search(job.Awaited, m.study.Work)
}

func (m *mistakeSeries) Heard(_ *shell.Context, o drill.Outcome) {
	if m.verdict = nil; o.Passed || o.Fault == drill.Rejected {
		m.verdict = new(m.ruling.Verdict())
	}
	passed, now := o.Passed && o.Unaided(), m.school.Now()
	if passed {
		m.unaided++
	}
	if o.Try == 1 && m.card.Wait(now) == 0 {
		if m.counted = new(m.school.Progress.TryMistake(m.card.ID, passed, now)); m.counted.Step == progress.Mastered {
			m.mastered++
		}
	}
}

func (m *mistakeSeries) Caption(c *shell.Context) Caption {
	caption := Caption{Heading: c.Say("learn.mistakes"), Count: len(m.cards)}
	if m.card != nil {
		caption.Detail, caption.Avoid = c.Dotted(mistakeSource(c, m.card), c.Day(m.card.From.Time())), m.original.Played.Piece
		caption.Words, caption.Remark = c.Say("mistakes.words", m.original.Sentence(c.Table())), m.remark(c)
	}
	return caption
}

func (m *mistakeSeries) remark(c *shell.Context) string {
	switch v := m.verdict; {
	case v == nil || v.Graded == nil:
		return ""
	case !v.Passed:
		return c.Say("mistakes.verdict", c.Name("grade.", v.Grade.String()), v.Graded.Sentence(c.Table()))
	default:
		return c.Say("mistakes.verdict", c.Name("grade.", v.Grade.String()), m.prospect(c))
	}
}

// prospect says when the present card returns.
func (m *mistakeSeries) prospect(c *shell.Context) string {
	switch {
	case m.counted == nil:
		return c.Say("mistakes.early")
	case m.counted.Step == progress.Mastered:
		return c.Say("mistakes.nowMastered")
	}
	return c.Counted("mistakes.returns", m.counted.Wait(m.school.Now()))
}

func (m *mistakeSeries) End(c *shell.Context, _ []drill.Outcome) shell.Request {
	if len(m.cards) == 1 {
		return shell.Back()
	}
	now := m.school.Now()
	due := mistakes.Due(mistakes.Queue(m.school.Progress, now), now)
	s := &Summary{
		Heading: c.Say("learn.mistakes"), Title: c.Either(len(due) == 0, "mistakes.doneToday", "mistakes.doneRound"), Text: c.Say("mistakes.schedule"),
		Readings: []widget.Reading{
			{Name: c.Say("mistakes.firstTry"), Value: c.Number(m.unaided), OutOf: c.Join(" / ", c.Number(len(m.cards)))},
			{Name: c.Say("mistakes.masteredNow"), Value: c.Number(m.mastered)},
		},
	}
	if round := due[:min(len(due), mistakesInARound)]; len(round) > 0 {
		s.Choices = []Choice{{Label: c.Counted("mistakes.practise", len(round)), Do: func(*shell.Context) shell.Request { return shell.Instead(m.school.playMistakes(round)) }}}
	}
	s.Choices = append(s.Choices, Choice{Label: c.Say("key.back"), Do: func(*shell.Context) shell.Request { return shell.Back() }})
	return s.Open()
}
