package game

// EventType says what happened.
type EventType uint8

// The events. The comments name the fields of [Event] that each one fills.
const (
	Spawned      EventType = iota // Piece
	Shifted                       // Piece
	Turned                        // Piece, and Clear.Spin
	HardDropped                   // Piece where it landed, and Count rows fallen
	Held                          // Piece that went into hold
	Locked                        // Piece, Clear, and the Rows that it cleared
	LevelledUp                    // Count is the new level
	Sent                          // Count lines left for the other board
	Cancelled                     // Count waiting lines were cancelled
	Rose                          // Count garbage rows came in
	Wiped                         // a full board cleared itself
	Lost                          // the player topped out
	Finished                      // the player reached the goal, or won the match
	RoundEnded                    // Count is 1 if Player won the round, and 0 for a draw
	RoundStarted                  // the boards were reset for round Count, counted from 0
)

// Event is something that sound, effects and statistics may want to know.
type Event struct {
	At     Time
	Type   EventType
	Player uint8
	Piece  Piece
	Count  int
	Rows   uint64 // bit y is set for each cleared row
	Clear  Clear
}

// moment is the instant being worked out, and the events so far.
type moment struct {
	now    Time
	events []Event
}

func (t *moment) emit(player uint8, e Event) {
	e.At, e.Player = t.now, player
	t.events = append(t.events, e)
}
