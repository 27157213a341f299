package learn

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/learn/progress"
	"linefall/internal/learn/puzzles"
	"linefall/internal/platform"
	"linefall/internal/task"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/text"
	"linefall/ui/internal/widget"
)

func todaySection() section {
	return section{
		id:      "today",
		picture: "board=JJJ....SS./OOJTTTSSL./OOZZTLLLJ./IIIIZZJJJ. queue=II nohold pieces=2 clear=4 keys=dcrrrrd",
		standing: func(c *shell.Context, s *School) standing {
			streak := s.Progress.Streak(s.Now())
			if streak.Days == 0 {
				return standing{text: c.Say("today.waiting"), due: true}
			}
			return standing{text: c.Counted("today.days", streak.Days), begun: true, due: !streak.Today}
		},
		open: func(_ *shell.Context, s *School) shell.Request { return shell.Open(&today{school: s}) },
	}
}

// day is a date and what it holds. Whatever is begun on one date counts for it, even past midnight.
type day struct {
	puzzles.Day
	date progress.Date
}

// today offers the date's puzzles and game.
type today struct {
	shell.Base
	school *School

	day
	yearDay int
	first   []game.Shape // of the game
	done    progress.Day
	streak  progress.Streak
}

func (t *today) Shown(c *shell.Context) { t.Reload(c) }

func (t *today) Reload(*shell.Context) {
	now := t.school.Now()
	if date := progress.DateOf(now); date != t.date {
		t.day, t.yearDay = day{puzzles.Today(now), date}, now.YearDay()
		m, _ := game.New(t.Game) // a test starts every kind
		falling, _ := m.Player(0).Piece()
		t.first = append([]game.Shape{falling.Shape}, m.Player(0).Next()...)
	}
	t.done, t.streak = t.school.Progress.Day(t.date), t.school.Progress.Streak(now)
}

func (t *today) Tick(c *shell.Context) shell.Request {
	if t.school.Now().YearDay() != t.yearDay {
		t.Reload(c)
	}
	return nil
}

func (t *today) View(c *shell.Context) shell.Request {
	const gap, cards = 10, 4
	height := float32(540)
	if c.Portrait() {
		height = 820
	}
	bar := c.Page(c.Say("learn.today"), string(t.date), 960, height)
	bar.Accept(c.Say("key.choose"))
	if t.done != (progress.Day{}) && bar.Key(widget.Key(ebiten.KeyC, input.Y), c.Say("today.copy")) {
		copyLine(c, resultLine(c.Words, &t.day, t.done, t.streak))
	}
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	t.drawStreak(c, area.CutTop(84))
	area.CutTop(gap)
	for i := range cards {
		place := area.Column(i, cards, gap)
		if c.Portrait() {
			place = area.Row(i/2, 2, gap).Column(i%2, 2, gap)
		}
		focused := c.Focusable(place)
		inner, _ := drawCard(c, place, focused)
		chosen := c.Clicked(place) || focused && c.Take(widget.Accept)
		switch {
		case i < len(t.Puzzles) && chosen:
			return Play{Series: newDayPuzzles(t.school, t.day, i)}
		case i < len(t.Puzzles):
			t.drawPuzzle(c, inner, i)
		case chosen:
			return t.school.playDay(t.day)
		default:
			t.drawGame(c, inner)
		}
	}
	return nil
}

func (t *today) drawStreak(c *shell.Context, r canvas.Rect) {
	c.Panel(r)
	inner, colour := r.Inset(14, 8), widget.Edge
	if t.streak.Today {
		colour = field.Gold
	}
	c.Icon(widget.Star, inner.CutLeft(34), 32, colour)
	inner.CutLeft(12)
	c.Reading(inner.CutLeft(76), widget.Reading{Name: c.Say("today.streak"), Value: c.Number(t.streak.Days)}, 28)
	c.Reading(inner.CutLeft(70), widget.Reading{Name: c.Say("rush.best"), Value: c.Number(t.streak.Best)}, 28)
	words, style := c.Either(t.streak.Today, "today.counted", "today.toCount"), widget.Body().Sized(14).In(widget.Dim)
	c.Paragraph(words, inner.Centred(inner.W, c.ParagraphHeight(words, inner.W, style)), style)
}

// labelCard writes a card's texts, and returns the room for its picture.
func labelCard(c *shell.Context, r canvas.Rect, heading, name, status string, colour canvas.Color) canvas.Rect {
	c.Text(heading, r.CutTop(20), widget.Heading().Aligned(canvas.Centre))
	c.Text(name, r.CutTop(26), widget.Strong(17).Aligned(canvas.Centre))
	c.Text(status, r.CutBottom(26), widget.Figure(15).In(colour).Aligned(canvas.Centre))
	return r.Inset(0, 6)
}

func (t *today) drawPuzzle(c *shell.Context, r canvas.Rect, i int) {
	p, outcome := t.Puzzles[i], t.done.Puzzles[i]
	status := c.Say([...]string{progress.Untried: "today.play", progress.Failed: "today.failed", progress.Helped: "today.helped", progress.Solved: "today.solved"}[outcome])
	colour := [...]canvas.Color{progress.Untried: widget.Ink, progress.Failed: warning, progress.Helped: field.Gold, progress.Solved: widget.Green}[outcome]
	r = labelCard(c, r, levelName(c, i), themeName(c, p.Themes[0]), status, colour)
	rows := max(int(10*r.H/r.W), new(p.Task.Board.Grid()).Height()+2)
	v := field.Crop(c.Canvas, c.Look, task.Rules(), min(rows, task.Rules().Height()), r)
	v.Empty()
	v.Stack(&p.Task.Board, canvas.White)
}

func levelName(c *shell.Context, i int) string {
	return c.Say([...]string{"today.easy", "today.medium", "today.hard"}[i])
}

func (t *today) drawGame(c *shell.Context, r canvas.Rect) {
	const shown = 3
	status, colour := c.Say("today.play"), widget.Ink
	if result := t.done.Game; result.Finished {
		status, colour = gameResult(c.Words, t.Game.Mode, result), widget.Green
	} else if result.Played {
		status, colour = c.Say("today.unfinished"), warning
	}
	r = labelCard(c, r, c.Say("today.game"), c.Mode(t.Game.Mode), status, colour)
	c.Text(c.Goal(t.Game.Mode, t.Game.Goal), r.CutTop(18).Moved(0, -6), widget.Small().Aligned(canvas.Centre))
	r = r.Centred(r.W, min(r.H, 1.3*r.W))
	for i, shape := range t.first[:shown] {
		c.Painter(min(r.H/shown/2.7, r.W/6)).Shape(task.Rules(), shape, r.Row(i, shown, 0), canvas.White)
	}
}

func gameResult(w *text.Words, mode game.Mode, result progress.DayGame) string {
	if isRace(mode) {
		return w.Clock(game.Time(result.Millis)*game.Millisecond, 2)
	}
	return w.Number(result.Score)
}

// resultLine is a day's result for pasting into a chat. It gives no puzzle away.
func resultLine(w *text.Words, d *day, done progress.Day, streak progress.Streak) string {
	var marks strings.Builder
	for _, outcome := range done.Puzzles {
		marks.WriteRune([...]rune{progress.Untried: '⬜', progress.Failed: '🟥', progress.Helped: '🟨', progress.Solved: '🟩'}[outcome])
	}
	parts := []string{"Linefall " + string(d.date), marks.String()}
	if done.Game.Finished {
		parts = append(parts, w.Mode(d.Game.Mode)+" "+gameResult(w, d.Game.Mode, done.Game))
	}
	if streak.Days > 0 {
		parts = append(parts, w.Counted("today.days", streak.Days))
	}
	return w.Dotted(parts...)
}

func copyLine(c *shell.Context, line string) {
	job.Go(c.Errands, func() (struct{}, error) { return struct{}{}, platform.WriteClipboard(line) }, func(_ struct{}, err error) {
		if !c.Failed(err, "notice.cannotCopy") {
			c.Notify("today.copied")
		}
	})
}
