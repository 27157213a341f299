package review

import (
	"math/bits"
	"strconv"

	"linefall/game"
	"linefall/internal/lang"
	"linefall/internal/review/history"
)

// Battle is a player's trade in garbage over a match, in lines.
type Battle struct {
	Attack, TheirAttack int // made, whether sent or spent on cancelling
	Faced               int // that the other player sent
	Cancelled           int
	Risen, Dug          int

	pieces, theirPieces int
	missedCancels       int // pieces
	buryings            int // pieces that were marked down for building over a hole
}

func (b *Battle) hear(e *game.Event, own bool) {
	switch {
	case e.Type == game.Locked && own:
		b.Attack, b.pieces = b.Attack+e.Clear.Attack, b.pieces+1
	case e.Type == game.Locked:
		b.TheirAttack, b.theirPieces = b.TheirAttack+e.Clear.Attack, b.theirPieces+1
	case e.Type == game.Sent && !own:
		b.Faced += e.Count
	case e.Type == game.Cancelled && own:
		b.Cancelled += e.Count
	case e.Type == game.Rose && own:
		b.Risen += e.Count
	}
}

func (b *Battle) dig(t *history.Turn) {
	for rows := t.Lock.Rows; rows != 0; rows &= rows - 1 {
		if isGarbage(&t.Start.Board, bits.TrailingZeros64(rows)) {
			b.Dug++
		}
	}
}

// Sentence speaks of whichever of cancelling, attack and digging fell shortest.
func (b *Battle) Sentence(t *lang.Table) string {
	const telling = 4 // lines
	n := strconv.Itoa
	outgunned := b.TheirAttack >= telling && 3*b.Attack < 2*b.TheirAttack
	undug := b.Risen >= telling && 2*b.Dug < b.Risen
	switch {
	case b.missedCancels > 1:
		return t.Format("battle.cancel", times(t, b.missedCancels))
	case outgunned && 3*b.Attack*b.theirPieces >= 2*b.TheirAttack*b.pieces && b.Attack > 0:
		return t.Format("battle.pace", n(b.pieces), n(b.theirPieces))
	case outgunned && 2*b.pieces < b.theirPieces:
		return t.Format("battle.slow", n(b.pieces), n(b.theirPieces))
	case undug && b.buryings > 2:
		return t.Text("battle.dig")
	case outgunned:
		return t.Text("battle.attack")
	case undug:
		return t.Text("battle.dig")
	case b.Attack+b.TheirAttack < telling:
		return t.Text("battle.quiet")
	case b.Attack > b.TheirAttack:
		return t.Text("battle.ahead")
	}
	return t.Text("battle.even")
}
