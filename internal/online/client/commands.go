package client

import "linefall/internal/online/protocol"

// commands is the latest that the member has given. A connection may be dead
// for seconds before that shows, so even those that were sent are kept.
type commands struct {
	latest  []protocol.Command
	given   int  // in all, by the referee's count
	counted bool // the referee has told that count
}

func (c *commands) add(command protocol.Command) {
	const mostKept = 64
	c.latest = append(c.latest[max(0, len(c.latest)+1-mostKept):], command)
	c.given++
}

// after returns those that follow the ones which the referee has had.
func (c *commands) after(had int) []protocol.Command {
	if c.counted { // or else it had them from a page that has been reloaded since
		missed := min(max(0, c.given-had), len(c.latest))
		c.latest = c.latest[len(c.latest)-missed:]
	}
	c.given, c.counted = had+len(c.latest), true
	return c.latest
}

// command is carried out once, and in its turn, whenever the connection is back. Outside a room it is dropped.
func (c *Client) command(command protocol.Command) {
	if c.id == 0 || c.status == Ended {
		return
	}
	if c.commands.add(command); c.status == Online {
		c.send(&command)
	}
}
