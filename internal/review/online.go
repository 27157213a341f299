package review

import (
	"linefall/game"
	"linefall/internal/replay"
)

// NewOnline is [New] for one seat in one round of an online match. Its battle is against the opponent who attacked most while this board stood.
func NewOnline(match *replay.OnlineMatch, round, seat int) (*Review, error) {
	boards := match.Rounds[round].Boards
	v, err := New(boards[seat], 0)
	if err != nil {
		return nil, err
	}
	v.round = round
	for other, board := range boards {
		if other == seat {
			continue
		}
		theirs, err := replay.NewViewer(board)
		if err != nil {
			return nil, err
		}
		theirs.Seek(boards[seat].End)
		if stats := theirs.Match().Player(0).Stats(); stats.Attack >= v.battle.TheirAttack {
			v.battle.TheirAttack, v.battle.theirPieces = stats.Attack, stats.Pieces
		}
	}
	return v, nil
}

// face counts the lines that a step brought from another board's game.
func (b *Battle) face(c *replay.Cursor) {
	if edit, ok := c.Edit(); ok && edit.Op == game.Receive {
		b.Faced += edit.Lines
	}
}

// Then lets a grader that is done go on with the next round of an online match, as if both were one game.
func (g *Grader) Then(next *Review) {
	before, joined := g.review, *next
	a, b := before.battle, next.battle
	joined.battle = &Battle{
		Attack: a.Attack + b.Attack, TheirAttack: a.TheirAttack + b.TheirAttack, Faced: a.Faced + b.Faced, Cancelled: a.Cancelled + b.Cancelled,
		Risen: a.Risen + b.Risen, Dug: a.Dug + b.Dug, pieces: a.pieces + b.pieces, theirPieces: a.theirPieces + b.theirPieces,
	}
	if joined.end.piece >= 0 {
		joined.end.piece += g.ledger.pieces
	}
	fresh := joined.Grader()
	fresh.counts, fresh.worth, fresh.counted, fresh.ledger = g.counts, g.worth, g.counted, g.ledger
	*g = *fresh
}
