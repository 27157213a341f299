package practice

import "linefall/game"

// withRoom starts the first piece above the stack if that is in its way. The game would otherwise empty the board at once.
func withRoom(setup game.Setup) (roomy game.Setup, changed bool) {
	bare := setup
	bare.Board = game.Board{}
	m, err := game.New(bare)
	if err != nil || setup.Piece.Kind != game.None {
		return setup, false
	}
	first, falling := m.Player(0).Piece()
	rules, grid := m.Rules(), setup.Board.Grid()
	piece, fits := rules.Spawn(&grid, first.Shape)
	if fits || !falling {
		return setup, false
	}
	for !rules.Fits(&grid, piece) {
		if piece.Y++; piece.Y > game.MaxHeight {
			return setup, false
		}
	}
	if len(setup.Queue) == 0 {
		setup.Queue = m.Handover(0).Queue
	}
	setup.Piece, setup.Queue = piece, setup.Queue[1:]
	return setup, true
}

// makeRoom does that for a game that has only just begun.
func (b *Bench) makeRoom() {
	if m := b.game.Match(); m.Now() == 0 && m.Player(0).Stats().Pieces == 0 {
		if setup, changed := withRoom(m.Setup()); changed {
			_ = b.game.StartOver(setup, b.game.Reached()) // failing that, it goes on with its board emptied
		}
	}
}

// StartsAbove reports whether the first piece is waiting above the stack, perhaps out of sight, as there was no room for it.
func (b *Bench) StartsAbove() bool {
	return b.AtStart() && b.game.Match().Setup().Piece.Kind != game.None
}
