package main

import (
	"math/rand/v2"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/solver"
	"linefall/internal/task"
)

const (
	width = 10

	gamePieces  = 120
	tallest     = 18    // a game ends above this
	solverNodes = 20000 // for each look for a perfect clear
)

// table is a kind of game.
type table struct {
	style   bot.Style
	nodes   int  // for each piece
	garbage int  // rows, which are topped up once half of them are dug
	tidy    int  // how many of those share a hole, at most
	slips   int  // one piece in so many is misplaced, for the next ones to mend
	perfect bool // a perfect clear is taken when there is one
	triples bool // and so is a T-spin triple
}

// tables take turns, by seed.
func tables() []table {
	return []table{
		{style: bot.Attack, nodes: 700, slips: 20, triples: true},
		{style: bot.Attack, nodes: 700, garbage: 4, tidy: 4, triples: true},
		{style: bot.Score, nodes: 400, slips: 7},
		{style: bot.Score, nodes: 400, slips: 12},
		{style: bot.Score, nodes: 250, slips: 9, triples: true},
		{style: bot.Clean, nodes: 400, slips: 7, perfect: true},
		{style: bot.Dig, nodes: 500, garbage: 6, tidy: 1},
		{style: bot.Clean, nodes: 500, garbage: 14, tidy: 3, slips: 10},
	}
}

// turn is one piece of a game.
type turn struct {
	board game.Board // before it
	move  bot.Move
	clear game.Clear
	held  game.Kind // after it
	fresh bool      // it follows garbage or a slip, so no line leads through here
}

// sitting is a game being played by the CPU's search.
type sitting struct {
	table
	random   *rand.Rand
	board    game.Board
	position bot.Position
	plan     []bot.Move
}

// playGame returns the turns of the game that a seed stands for.
func playGame(seed uint64, search *bot.Search) (turns []turn) {
	kinds := tables()
	s := sitting{table: kinds[seed%uint64(len(kinds))], random: rand.New(rand.NewPCG(seed, 0))}
	s.position = bot.Position{Rules: task.Rules(), CanHold: true, Bag: bot.WholeBag}
	for slipped := false; len(turns) < gamePieces; {
		s.deal()
		rose := s.raise()
		move, slip, ok := s.choose(search)
		if !ok || s.position.Grid.Height() > tallest {
			break
		}
		next, clear, _ := s.position.After(move)
		turns = append(turns, turn{s.board, move, clear, next.Hold, rose || slipped})
		s.position, slipped = next, slip
		paint(&s.board, move.Piece)
	}
	return turns
}

func (s *sitting) deal() {
	for p := &s.position; len(p.Next) < p.Rules.Previews(); {
		if kind := game.I + game.Kind(s.random.IntN(7)); p.Bag.Has(kind) {
			p.Reveal(game.Shape{Kind: kind})
		}
	}
}

// raise tops the garbage up, and reports whether it did.
func (s *sitting) raise() bool {
	left := 0
	for s.board.At(0, left) == game.Grey || s.board.At(1, left) == game.Grey {
		left++
	}
	rows := min(s.garbage-left, tallest-1-s.position.Grid.Height())
	if rows <= 0 || left > s.garbage/2 {
		return false
	}
	var risen game.Board
	for y, hole, run := 0, 0, 0; y < tallest; y, run = y+1, run-1 {
		if y < rows && run == 0 {
			hole, run = (hole+1+s.random.IntN(width-1))%width, 1+s.random.IntN(s.tidy)
		}
		for x := range width {
			if y >= rows {
				risen.Set(x, y, s.board.At(x, y-rows))
			} else if x != hole {
				risen.Set(x, y, game.Grey)
			}
		}
	}
	s.board, s.position.Grid = risen, risen.Grid()
	return true
}

func (s *sitting) choose(search *bot.Search) (move bot.Move, slip, ok bool) {
	if s.perfect && len(s.plan) == 0 && s.position.Grid.Height() <= 5 {
		s.plan, _ = solver.Find(&s.position, solverNodes)
	}
	if s.triples && len(s.plan) == 0 {
		s.plan = planTriple(&s.board, &s.position)
	}
	if len(s.plan) > 0 {
		move, s.plan = s.plan[0], s.plan[1:]
		return move, false, true
	}
	search.Reset(&s.position, s.style)
	search.Work(s.nodes)
	if s.slips > 0 && s.random.IntN(s.slips) == 0 {
		if ranked := search.Ranked(nil); len(ranked) > 12 {
			return ranked[4+s.random.IntN(8)].Move, true, true
		}
	}
	best, ok := search.Best()
	return best.Move, false, ok && !best.Lost
}

// paint locks a piece on a board.
func paint(board *game.Board, piece game.Piece) {
	grid := board.Grid()
	for _, c := range task.Rules().Cells(piece) {
		board.Set(int(c.X), int(c.Y), piece.Kind)
	}
	rows, _ := task.Rules().Place(&grid, piece)
	board.RemoveRows(rows)
}
