package protocol

// Reason is why a connection has ended. Its numbers never change.
type Reason uint8

// The reasons. Those from Unreachable on are the client's own, and are never sent.
const (
	UpdateClient Reason = 1 + iota
	UpdateHost
	NoRoom
	RoomFull
	ServerFull
	TooManyTries
	TooManyConnections
	Malformed
	Oversized
	Flooding
	Silent
	TooSlow
	Removed
	Replaced
	HostClosed
	Broken

	Unreachable
	HostGone
	BadHost
	BotFailed
	Left
)

// reasons is never written.
var reasons = [...]struct{ id, sentence string }{
	{"none", "the connection has not ended"},
	UpdateClient:       {"update-client", "the host has a newer version of Linefall: update this one"},
	UpdateHost:         {"update-host", "the host has an older version of Linefall, and must update it"},
	NoRoom:             {"no-room", "there is no such room: check the link, or ask for a new one"},
	RoomFull:           {"room-full", "the room is full"},
	ServerFull:         {"server-full", "the server has no space for another room: try again later"},
	TooManyTries:       {"too-many-tries", "too many tries came from this address: wait a minute"},
	TooManyConnections: {"too-many-connections", "too many connections come from this address"},
	Malformed:          {"malformed", "the host could not read a message from this game"},
	Oversized:          {"oversized", "a message was too large for the host"},
	Flooding:           {"flooding", "messages came too fast for the host"},
	Silent:             {"silent", "the host heard nothing from this game"},
	TooSlow:            {"too-slow", "the connection could not keep up with the room"},
	Removed:            {"removed", "the room's owner has removed this player"},
	Replaced:           {"replaced", "another connection has taken this seat"},
	HostClosed:         {"host-closed", "the host has closed the room"},
	Broken:             {"broken", "the room has failed on the host"},
	Unreachable:        {"unreachable", "the host does not answer: check the link, the network and the host's firewall"},
	HostGone:           {"host-gone", "the connection to the host is lost"},
	BadHost:            {"bad-host", "the host sent something that this game cannot use"},
	BotFailed:          {"bot-failed", "the outside bot has failed"},
	Left:               {"left", "this player has left the room"},
}

// Reasons lists them all.
func Reasons() (all []Reason) {
	for r := UpdateClient; r <= Left; r++ {
		all = append(all, r)
	}
	return all
}

// String returns the name by which texts know the reason.
func (r Reason) String() string { return reasons[r.known()].id }

func (r Reason) Error() string { return reasons[r.known()].sentence }

func (r Reason) known() Reason {
	if r > Left {
		return BadHost
	}
	return r
}

// Passing reports whether the fault is the connection's, so that its member keeps a seat and comes back.
func (r Reason) Passing() bool { return r == Silent || r == TooSlow }

// Refusal returns the last message for a connection that is turned away.
func Refusal(r Reason) []byte { return Encode(&Bye{r}) }
