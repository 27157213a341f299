package study

import (
	"slices"

	"linefall/game"
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// card is a moment of the game, on a little board.
type card struct {
	piece     int
	placement *review.Placement
	title     string
	colour    canvas.Color
	texts     []string // the fullest first
	whole     bool     // the height of the stack is the point
}

// cards returns the turning points and where the game became lost. What went well takes any room that is left,
// and an opener comes before an inaccuracy.
func (s *reviewScreen) cards(c *shell.Context) (cards []card) {
	sum := s.graded.Summary
	pieces := slices.Clone(sum.TurningPoints)
	include := func(piece int) {
		if !slices.Contains(pieces, piece) {
			pieces = append(pieces[:min(len(pieces), review.MostMoments-1)], piece)
		}
	}
	if sum.Downfall != nil {
		include(sum.Downfall.Piece)
	} else if sum.Opener != "" && len(pieces) > 0 && s.graded.Pieces[pieces[0]].Grade < review.Mistake {
		include(sum.Highlights[0])
	}
	for _, piece := range sum.Highlights {
		if len(pieces) < review.MostMoments {
			include(piece)
		}
	}
	for _, piece := range pieces {
		cards = append(cards, s.cardOf(c, piece))
	}
	return cards
}

func (s *reviewScreen) cardOf(c *shell.Context, piece int) card {
	p, words, downfall := s.graded.Placement(piece), c.Table(), s.graded.Summary.Downfall
	chief := review.Placement{Reasons: p.Reasons[:min(len(p.Reasons), 1)]}
	k := card{piece, p, c.Name("grade.", p.Grade.String()), gradeColors[p.Grade], []string{p.Sentence(words), chief.Sentence(words)}, false}
	switch {
	case downfall != nil && downfall.Piece == piece:
		k.title, k.colour, k.whole = c.Say("summary.lost"), widget.Red, true
		if then := downfall.Sentence(words); p.Grade < review.Mistake {
			k.texts = []string{then}
		} else {
			k.texts = append([]string{c.Say("summary.both", k.texts[1], then)}, k.texts...)
		}
	case p.Book != "":
		k.title, k.colour, k.texts = c.Say("summary.book"), widget.Blue, []string{c.Say("summary.built", c.Name("opener.", p.Book))}
	case p.Grade <= review.Good:
		k.title, k.colour, k.texts = c.Say("summary.plan"), widget.Green, []string{p.Plan.Sentence(words)}
	}
	return k
}

func (s *reviewScreen) viewCards(c *shell.Context, area canvas.Rect, ready bool) {
	cards := s.summary.cards
	if len(cards) == 0 {
		if c.Panel(area); ready {
			c.Absence(c.Say("summary.clean"), area)
		}
		return
	}
	const roomy = 250
	if area.H > roomy && cards[0].placement.Grade > review.Good {
		c.Text(c.Say("review.better"), area.CutBottom(20).Moved(0, 3), widget.Small().Sized(13).Aligned(canvas.Centre))
	}
	// The captions are all given the same room, so that the boards line up.
	width := area.Column(0, len(cards), summaryGap).W
	if c.Portrait() {
		width = area.W
	}
	style, caption := widget.Body().Sized(max(13, min(16, width/20))), float32(0)
	for _, k := range cards {
		text := k.texts[len(k.texts)-1]
		if area.H > roomy {
			text = k.texts[0]
		}
		caption = max(caption, min(3*style.LineHeight(), c.ParagraphHeight(text, width-2*cardPadding, style)))
	}
	for i := range cards {
		panel := area.Column(i, len(cards), summaryGap)
		if c.Portrait() {
			panel = area.Row(i, len(cards), summaryGap)
		}
		c.Panel(panel)
		focused := c.Focusable(panel)
		if focused && c.Device != widget.Touch {
			c.Outline(panel, widget.Radius, 1.5, c.Accent.Alpha(0.9))
		}
		s.drawCard(c, &cards[i], panel, style, caption)
		if c.Clicked(panel) || focused && c.Take(widget.Accept) {
			s.goTo(cards[i].piece)
		}
	}
}

const cardPadding = 12

func (s *reviewScreen) drawCard(c *shell.Context, k *card, panel canvas.Rect, style canvas.Style, caption float32) {
	inner := panel.Inset(cardPadding, 8)
	title, number := widget.Strong(style.Size+3).In(k.colour), widget.Small().Sized(style.Size-1).Aligned(canvas.Right)
	var board, head canvas.Rect
	if beside := panel.W > 2*panel.H; beside {
		inner = inner.Centred(max(inner.H*2.4, 420), inner.H)
		board = inner.CutLeft(min(inner.H*1.2, inner.W*0.45))
		inner.CutLeft(widget.Gap)
		inner = inner.Centred(inner.W, title.LineHeight()+c.ParagraphHeight(k.texts[0], inner.W, style))
		head = inner.CutTop(title.LineHeight())
	} else {
		inner.CutTop(inner.H / 80)
		head = inner.CutTop(title.LineHeight())
		board = inner.CutTop(inner.H - caption)
		board = board.Inset(0, board.H/32)
	}
	head.CutRight(c.Text(c.Say("review.piece", c.Number(k.piece+1)), head, number) + 6)
	c.Text(k.title, head, title)
	c.Paragraph(fitting(c, inner, style, k.texts...), inner, style)
	s.drawLittleBoard(c, k, board)
}

// drawLittleBoard shows the rows around a placement, as large as they fit.
func (s *reviewScreen) drawLittleBoard(c *shell.Context, k *card, area canvas.Rect) {
	const fewestRows, below, smallestTile = 7, 3, 9
	rules, p := s.review.Rules(), k.placement
	low, top := game.MaxHeight, 0
	for _, piece := range [...]game.Piece{p.Played.Piece, p.Best.Piece} {
		for _, cell := range rules.Cells(piece) {
			low, top = min(low, int(cell.Y)), max(top, int(cell.Y)+1)
		}
	}
	if grid := p.Board.Grid(); k.whole {
		top = max(top, grid.Height())
		low = min(low, top+below-int(area.H/smallestTile))
	}
	across, _ := field.Span(rules)
	rows := max(fewestRows, top+1-max(0, low-below), int(area.H/(area.W/across)-2*field.Rim))
	view := field.Crop(c.Canvas, c.Look, rules, rows, area)
	view.Empty()
	shown := cropped(*p, rules.Width(), max(0, top+1-rows), rows)
	if shown.Grade == review.Good {
		shown.Grade = review.Best // a slightly better place is beside the point
	}
	drawPlacement(view, &shown)
}
