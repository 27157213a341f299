package protocol

import (
	"math"
	"slices"
	"time"

	"linefall/internal/handicap"
	"linefall/internal/online/invite"
	"linefall/internal/replay"
)

const (
	maxMembers  = MaxPlayers + MaxSpectators
	longestPing = 10 * time.Second
)

// MemberID tells a room's members apart. None is 0.
type MemberID uint32

// Room is all that the members see of a room, apart from its match. The referee sends it whenever it changes.
type Room struct {
	Code    invite.Code
	Owner   MemberID
	Rules   string
	Goal    int // rounds to win
	Playing bool
	Members []Member // in order of arrival
}

// Member is someone in a room.
type Member struct {
	ID       MemberID
	Player   replay.Player
	Hosted   bool // a CPU that the referee runs
	Seated   bool // will play in the next match
	Ready    bool
	Away     bool // the connection has dropped
	Handicap handicap.Step
	Tally    int           // matches won
	Ping     time.Duration // there and back
}

// Member finds one.
func (r Room) Member(id MemberID) (Member, bool) {
	if i := slices.IndexFunc(r.Members, func(m Member) bool { return m.ID == id }); i >= 0 {
		return r.Members[i], true
	}
	return Member{}, false
}

// Seated returns the number of seats that are taken.
func (r Room) Seated() (seated int) {
	for _, m := range r.Members {
		if m.Seated {
			seated++
		}
	}
	return seated
}

func (r *Room) fields(c *codec) {
	text(c, &r.Code)
	c.member(&r.Owner)
	text(c, &r.Rules)
	number(c, &r.Goal, 1, MaxGoal)
	c.flags(&r.Playing)
	list(c, &r.Members, 0, maxMembers, func(m *Member) {
		c.member(&m.ID)
		c.player(&m.Player)
		c.flags(&m.Hosted, &m.Seated, &m.Ready, &m.Away)
		number(c, &m.Handicap, handicap.BigBoost, handicap.Extreme)
		number(c, &m.Tally, 0, math.MaxInt32)
		c.milliseconds(&m.Ping, longestPing)
	})
}

// Pings is each member's ping, in the order of the last [Room].
type Pings struct{ Trips []time.Duration }

func (p *Pings) fields(c *codec) {
	list(c, &p.Trips, 0, maxMembers, func(trip *time.Duration) { c.milliseconds(trip, longestPing) })
}

// Greeting is one of the few things that members can say.
type Greeting uint8

// The greetings. Greetings is their number.
const (
	Hi Greeting = iota
	GoodLuck
	WellPlayed
	OneMore
	Wait
	Goodbye
	Greetings
)

// String returns the name by which texts know the greeting.
func (g Greeting) String() string {
	return [Greetings + 1]string{"hi", "good-luck", "well-played", "one-more", "wait", "goodbye", "?"}[min(g, Greetings)]
}

// Greeted passes a greeting on.
type Greeted struct {
	From     MemberID
	Greeting Greeting
}

func (g *Greeted) fields(c *codec) {
	c.member(&g.From)
	number(c, &g.Greeting, 0, Greetings-1)
}

// Verb says what a [Command] asks for.
type Verb uint8

// The verbs. The comments name the fields that each one reads. Those from SetRules on are the owner's.
const (
	SetReady  Verb = iota // Value, 0 or 1
	SetSeated             // Value, 0 or 1
	Greet                 // Value
	Resign                // Value is the round
	Rename                // Text
	Leave
	SetRules    // Text, and Value is the goal
	SetHandicap // Target, Value
	AddCPU      // Value is the level
	Remove      // Target
)

// Command is something that a member asks for. The referee ignores one that cannot be done.
type Command struct {
	Verb   Verb
	Target MemberID
	Value  int
	Text   string
}

func (m *Command) fields(c *codec) {
	number(c, &m.Verb, 0, Remove)
	c.member(&m.Target)
	number(c, &m.Value, math.MinInt8, math.MaxInt8)
	text(c, &m.Text)
}
