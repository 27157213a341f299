package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

var gradeColors = [review.Grades]canvas.Color{widget.Green, widget.Ink, 0xf7d93eff, 0xff9a3dff, widget.Red}

// reviewScene steps through a graded game.
type reviewScene struct {
	screen
	replay *replay.Replay
	rules  *game.Rules
	board  int // whose game
	job    *reviewJob

	piece   int
	steered bool // the player has chosen a piece, so the screen stays on it
	ahead   int  // how many pieces of the better line are on show

	sentence    string
	sentenceFor sentenceKey
}

type sentenceKey struct {
	piece    int
	language string
}

func (a *app) openReview(r *replay.Replay, board int) {
	if s := a.newReview(r, board); s != nil {
		a.push(s)
	}
}

func (a *app) newReview(r *replay.Replay, board int) *reviewScene {
	v, err := review.New(r, board)
	if err != nil {
		a.refuse(err, "notice.cannotOpen", a.say("result.review"))
		return nil
	}
	return &reviewScene{screen: screen{app: a}, replay: r, rules: game.RulesByID(r.Setup.Rules), board: board, job: startReview(v)}
}

func (s *reviewScene) leave() { s.job.stopped.Store(true) }

func (s *reviewScene) tick() {
	s.job.poll()
	// Open on the first thing worth learning from.
	if first, found := s.nextMistake(-1, 1); found && !s.steered {
		s.goTo(first)
	}
}

// nextMistake finds the nearest mistake or blunder in a direction; in a game that has none, an inaccuracy.
func (s *reviewScene) nextMistake(from, step int) (int, bool) {
	least := review.Mistake
	if s.job.done() && s.job.counts[review.Mistake]+s.job.counts[review.Blunder] == 0 {
		least = review.Inaccuracy
	}
	for i := from + step; i >= 0 && i < len(s.job.pieces); i += step {
		if s.job.pieces[i].Grade >= least {
			return i, true
		}
	}
	return from, false
}

func (s *reviewScene) goTo(piece int) {
	s.piece, s.steered, s.ahead = max(0, min(piece, len(s.job.pieces)-1)), true, 0
}

func (s *reviewScene) view() {
	detail := s.dotted(s.name("mode.", string(s.replay.Setup.Mode)), s.counted("review.pieces", s.job.total))
	if s.replay.Setup.Mode == game.Versus {
		detail = s.dotted(s.side(s.replay.Meta.Players, s.board), s.counted("review.pieces", s.job.total))
	}
	bar := s.page(s.say("result.review"), detail, 1000, 800)
	if step := bar.Pair(key(ebiten.KeyArrowLeft, input.PadLeft), key(ebiten.KeyArrowRight, input.PadRight), s.say("key.piece")); step != 0 {
		s.goTo(s.piece + step)
	}
	if step := bar.Pair(key(ebiten.KeyArrowUp, input.PadUp), key(ebiten.KeyArrowDown, input.PadDown), s.say("grade.mistake")); step != 0 {
		next, _ := s.nextMistake(s.piece, step)
		s.goTo(next)
	}
	var trying, showing bool
	if s.Device != widget.Touch {
		trying = bar.Key(key(ebiten.KeyEnter, input.A), s.say("review.tryShort")) || s.Take(widget.Accept)
		showing = bar.Key(key(ebiten.KeyB, input.Y), s.say("review.lineShort"))
	}
	if s.replay.Setup.Mode == game.Versus && bar.Key(key(ebiten.KeyTab, input.RB), s.say("review.other")) {
		if other := s.newReview(s.replay, 1-s.board); other != nil {
			s.replace(other)
		}
		return
	}
	if bar.Back(s.say("key.back")) {
		s.pop()
		return
	}
	board, accuracy, graph, verdict := s.layOut(bar.Rest())
	s.viewAccuracy(accuracy)
	s.viewGraph(graph)
	if len(s.job.pieces) == 0 {
		field.Fit(s.Canvas, s.look(), s.rules, board).Empty()
		s.Panel(verdict)
		s.Text(s.say([...]string{"review.working", "review.empty"}[index(s.job.done())]), verdict.Inset(16, 0), widget.Body().Aligned(canvas.Centre))
		return
	}
	p := &s.job.pieces[s.piece]
	s.viewBoard(p, board)
	s.viewVerdict(p, verdict, trying, showing)
}

func (s *reviewScene) layOut(area canvas.Rect) (board, accuracy, graph, verdict canvas.Rect) {
	const gap = 10
	across, down := field.Span(s.rules)
	across += queueTiles
	if s.portrait() {
		const lowestGraph = 80
		verdict = area.CutBottom(190)
		area.CutBottom(gap)
		width := min(area.W*0.66, area.H*across/down)
		if spare := area.H - width*down/across - gap; spare > lowestGraph {
			graph = area.CutBottom(spare)
			area.CutBottom(gap)
		}
		board = area.CutLeft(width)
		area.CutLeft(4)
		if graph.H == 0 {
			graph = area.CutBottom(area.H * 0.34)
			area.CutBottom(gap)
		}
		return board, area, graph, verdict
	}
	board = area.CutLeft(min(area.W*0.42, area.H*across/down))
	area.CutLeft(gap)
	accuracy = area.CutTop(max(84, area.H*0.19))
	area.CutTop(gap)
	verdict = area.CutBottom(max(204, area.H*0.48))
	area.CutBottom(gap)
	return board, accuracy, area, verdict
}

func (s *reviewScene) viewAccuracy(panel canvas.Rect) {
	s.Panel(panel)
	inner := panel.Inset(14, 8)
	accuracy := "–"
	if len(s.job.pieces) > 0 {
		accuracy = s.join(s.count(s.job.accuracy), "%")
	}
	if s.portrait() {
		s.figure(inner.CutTop(min(80, inner.H*0.34)), s.say("review.accuracy"), accuracy, 34)
		for grade := range review.Grades {
			row := inner.Row(int(grade), int(review.Grades), 0)
			row.CutRight(s.Text(s.count(s.job.counts[grade]), row, widget.Figure(18).In(gradeColors[grade]).Aligned(canvas.Right)) + 4)
			s.Text(s.name("grade.", grade.String()), row, widget.Small())
		}
		return
	}
	s.figure(inner.CutLeft(inner.W*0.26), s.say("review.accuracy"), accuracy, min(48, inner.H*0.5))
	inner = inner.Centred(inner.W, 52)
	// Columns share the width by the length of their names.
	label, spare := widget.Small().Sized(13).Aligned(canvas.Centre), inner.W
	for grade := range review.Grades {
		spare -= s.Width(s.name("grade.", grade.String()), label)
	}
	for grade := range review.Grades {
		name := s.name("grade.", grade.String())
		cell := inner.CutLeft(s.Width(name, label) + spare/float32(review.Grades))
		s.Text(name, cell.CutBottom(20).Inset(2, 0), label)
		s.Text(s.count(s.job.counts[grade]), cell, widget.Figure(26).In(gradeColors[grade]).Aligned(canvas.Centre))
	}
}

func (s *reviewScene) viewGraph(panel canvas.Rect) {
	pieces := s.job.pieces
	inner := s.card(panel, s.say("review.position"))
	if !s.job.done() {
		s.Progress(canvas.Rect{X: inner.X, Y: inner.Y, W: inner.W, H: 4}, float32(len(pieces))/float32(s.job.total))
	}
	if inner.W > 280 {
		s.Text(s.say("review.scale"), canvas.Rect{X: inner.MidX(), Y: inner.Y - 22, W: inner.W / 2, H: 22}, widget.Small().Sized(13).Aligned(canvas.Right))
	}
	chart := widget.Chart{Area: inner.Inset(2, 2), Count: s.job.total, High: 100}
	if part, ok := s.Dragged(chart.Area); ok {
		s.goTo(int(part*float32(s.job.total-1) + 0.5))
	}
	s.Plot(chart, len(pieces), func(i int) float32 { return float32(pieces[i].Position) })
	if len(pieces) == 0 {
		return
	}
	s.Fill(canvas.Rect{X: chart.X(s.piece), Y: inner.Y, W: s.Pixel(), H: inner.H}, widget.Ink.Alpha(0.6))
	radius := max(2, min(5, chart.Area.W/float32(s.job.total)))
	for i := range pieces {
		if i > 0 && pieces[i].Round != pieces[i-1].Round {
			s.markRound(chart, i)
		}
		if grade := pieces[i].Grade; grade >= review.Mistake {
			s.Disc(chart.X(i), chart.Y(float32(pieces[i].Position)), radius, gradeColors[grade])
		}
	}
}

// markRound draws a dashed line before a round's first piece, and names the round if there is room.
func (s *reviewScene) markRound(chart widget.Chart, first int) {
	const dash, labelWidth, labelHeight = 4, 70, 18
	pieces, area := s.job.pieces, chart.Area
	x, round, last := (chart.X(first-1)+chart.X(first))/2, pieces[first].Round, first
	for y := area.Y; y+dash <= area.Y+area.H; y += 2 * dash {
		s.Fill(canvas.Rect{X: x, Y: y, W: s.Pixel(), H: dash}, widget.Ink.Alpha(0.45))
	}
	for last+1 < len(pieces) && pieces[last+1].Round == round {
		last++
	}
	if chart.X(last)-x > 2*labelWidth && area.H > 4*labelHeight {
		label := canvas.Rect{X: x + 2*dash, Y: area.Y + area.H - labelHeight, W: labelWidth, H: labelHeight}
		s.Text(s.say("hud.round", s.count(round+1)), label, widget.Small().Sized(12))
	}
}

// explain returns what there is to say of the piece on show, and a note under it.
func (s *reviewScene) explain(p *review.Placement) (text, note string) {
	if at := (sentenceKey{s.piece, s.table.Code()}); at != s.sentenceFor {
		s.sentence, s.sentenceFor = p.Sentence(s.table), at
	}
	switch text = s.sentence; {
	case s.ahead > 0:
		return s.say("review.lineStep", s.count(s.ahead), s.count(len(p.Line))), ""
	case p.Forced:
		return s.say("review.forced"), ""
	case text == "":
		text = s.name("review.", p.Grade.String())
	}
	switch {
	case p.Grade == review.Best:
	case p.Best.Piece.Kind != p.Played.Piece.Kind:
		note = s.say([...]string{"review.betterKept", "review.betterHeld"}[index(p.Best.Hold)], p.Best.Piece.Kind.String())
	default:
		note = s.say("review.better")
	}
	if note != "" && underOverhang(s.rules, &p.Board, p.Best.Piece) {
		note = s.say("review.tuck", note)
	}
	return text, note
}

func (s *reviewScene) viewVerdict(p *review.Placement, panel canvas.Rect, trying, showing bool) {
	roomy := panel.H > 230
	inner := s.card(panel, s.say("review.piece", s.count(s.piece+1)))
	if p.Finesse > 0 {
		s.Text(s.say("review.finesse", s.count(p.Finesse)), canvas.Rect{X: inner.MidX() - 40, Y: inner.Y - 22, W: inner.W/2 + 40, H: 22}, widget.Small().Sized(13).Aligned(canvas.Right))
	}
	inner.CutBottom(float32(2 + 6*index(roomy)))
	buttons := inner.CutBottom(float32(36 + 10*index(roomy)))
	size := float32(20 + 9*index(roomy))
	heading, colour := s.name("grade.", p.Grade.String()), gradeColors[p.Grade]
	if s.ahead > 0 {
		heading, colour = s.say("review.lineShort"), widget.Green
	}
	s.Text(heading, inner.CutTop(size*1.35), widget.Strong(size).In(colour))
	text, note := s.explain(p)
	body := widget.Body().Sized(float32(14 + 3*index(roomy)))
	inner.CutTop(float32(6 * index(roomy)))
	inner.CutTop(s.Paragraph(text, canvas.Rect{X: inner.X, Y: inner.Y, W: inner.W, H: inner.H - 20}, body))
	s.Paragraph(note, inner, widget.Small().Sized(body.Size-1))

	line := "review.line"
	if s.ahead > 0 {
		line = [...]string{"review.lineNext", "review.lineEnd"}[index(s.ahead == len(p.Line))]
	}
	if s.Action(buttons.Column(1, 2, 8), s.say(line), false) || showing {
		s.ahead, s.steered = wrap(s.ahead, 1, 0, len(p.Line)), true
	}
	if s.Action(buttons.Column(0, 2, 8), s.say("review.try"), true) || trying {
		s.steered = true
		s.tryPiece(s.job, s.piece)
	}
}
