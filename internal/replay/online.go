package replay

// The limits of an online match.
const (
	MaxSeats  = 8
	MaxRounds = 99
)

// Nobody stands for a seat where there is none: no winner, or no seat of one's own.
const Nobody = -1

// Fate is how a round went for one board.
type Fate uint8

// The fates.
const (
	Standing  Fate = iota
	ToppedOut      // by the rules of the game
	Resigned
	Gone    // its player left, or did not come back in time
	Behind  // its log fell too far behind the referee's clock
	Ahead   // its log ran ahead of that clock
	Invalid // its log broke the format, the rules or a limit
	Skipped // its log left out garbage that it was sent
	Fates   // their number
)

// String returns the name by which texts and the command line know the fate.
func (f Fate) String() string {
	return [Fates + 1]string{"standing", "topped-out", "resigned", "gone", "behind", "ahead", "invalid", "skipped", "?"}[min(f, Fates)]
}

// OnlineMatch is every board of every round of a match that was played online.
type OnlineMatch struct {
	Seats  []Player
	Own    int // the seat of whoever kept it, or Nobody
	Goal   int // rounds to win
	Over   bool
	Winner int
	Rounds []OnlineRound // at least one
}

// OnlineRound holds a replay of one board for each seat. They all began at the same moment.
type OnlineRound struct {
	Over   bool
	Winner int
	Boards []*Replay
	Fates  []Fate
}

// Replay returns the match as one replay. To code that does not look at its Online, that is the own seat's last round.
func (o *OnlineMatch) Replay() *Replay {
	r := *o.Rounds[len(o.Rounds)-1].Boards[max(0, o.Own)]
	r.Online = o
	return &r
}

// Wins returns the rounds that each seat has won.
func (o *OnlineMatch) Wins() []int {
	wins := make([]int, len(o.Seats))
	for _, round := range o.Rounds {
		if round.Winner != Nobody {
			wins[round.Winner]++
		}
	}
	return wins
}

// Boards returns a seat's board in each round.
func (o *OnlineMatch) Boards(seat int) []*Replay {
	boards := make([]*Replay, len(o.Rounds))
	for i, round := range o.Rounds {
		boards[i] = round.Boards[seat]
	}
	return boards
}

// Totals re-runs a seat's boards, and adds up those that are true.
func (o *OnlineMatch) Totals(seat int) (pieces, attack int) {
	for _, board := range o.Boards(seat) {
		if r, err := Resume(board); err == nil {
			stats := r.Match().Player(0).Stats()
			pieces, attack = pieces+stats.Pieces, attack+stats.Attack
		}
	}
	return pieces, attack
}

// encodeOnline writes each board as a whole file of its own.
func encodeOnline(o *OnlineMatch) []byte {
	b := appendNumbers(append([]byte(magic), onlineVersion), len(o.Seats), o.Own+1, o.Goal)
	b = appendNumbers(appendFlag(b, o.Over), o.Winner+1, len(o.Rounds))
	for _, round := range o.Rounds {
		b = appendNumbers(appendFlag(b, round.Over), round.Winner+1)
		for seat, board := range round.Boards {
			file := Encode(board)
			b = append(appendNumbers(b, int(round.Fates[seat]), len(file)), file...)
		}
	}
	return appendChecksum(b)
}

func decodeOnline(body []byte) (*Replay, error) {
	in := reader{data: body}
	seats := int(in.upTo(MaxSeats))
	seat := func() int { return int(in.upTo(uint64(seats))) - 1 }
	o := &OnlineMatch{Own: seat(), Goal: int(in.upTo(MaxRounds)), Over: in.flag(), Winner: seat()}
	for range in.upTo(MaxRounds) {
		round := OnlineRound{Over: in.flag(), Winner: seat()}
		for range seats {
			round.Fates = append(round.Fates, Fate(in.upTo(uint64(Fates-1))))
			round.Boards = append(round.Boards, in.onlineBoard())
		}
		o.Rounds = append(o.Rounds, round)
	}
	switch {
	case in.err != nil:
		return nil, in.err
	case len(in.data) > 0:
		return nil, damaged("bytes follow its last round")
	case seats < 2 || len(o.Rounds) == 0:
		return nil, damaged("a match needs two seats and a round")
	}
	for _, board := range o.Rounds[0].Boards {
		o.Seats = append(o.Seats, board.Meta.Players[0])
	}
	return o.Replay(), nil
}

func (r *reader) onlineBoard() *Replay {
	file := r.bytes(r.number())
	if len(file) <= len(magic) || file[len(magic)] == onlineVersion {
		r.fail(damaged("a board is missing, or is a match itself"))
		return nil
	}
	board, err := Decode(file)
	if err == nil && !board.Setup.Overrides.Online {
		err = damaged("a board is not of an online game")
	}
	if err != nil {
		r.fail(err)
	}
	return board
}
