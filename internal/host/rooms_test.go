//go:build linux

package host

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"linefall/internal/link"
	"linefall/internal/online/client"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/online/referee"
	"linefall/internal/replay"
	"linefall/internal/rig"
)

func TestAMatchSurvivesDelayAndCuts(t *testing.T) {
	t.Parallel()
	s, p := onLoopback(t, Config{}), newParty(t)
	proxy, err := rig.NewProxy(s.Local().Host, 300*time.Millisecond, 50*time.Millisecond)
	must(t, err)
	t.Cleanup(proxy.Close)
	far := invite.Link{Host: proxy.Address}
	strong := p.arrive(far, replay.CPUAt(6))
	idle := p.join(strong.session.Link())
	strong.SetRules(strong.Room().Rules, 1)
	p.until("the round", func() bool {
		strong.SetReady(strong.Room().Goal == 1)
		idle.SetReady(true)
		return idle.Match() != nil && idle.Match().Round() != nil
	})
	// The idle player's view of the other's board shows that the log goes on after each mishap.
	awaitPiece := func() {
		seen := idle.Match().Round().Boards[1-idle.Match().Own].Match().Player(0)
		before := seen.Stats().Pieces
		p.until("another piece", func() bool { return seen.Stats().Pieces > before+1 || idle.Match().Over() })
	}
	awaitPiece()
	proxy.Cut()
	p.until("both to be back", func() bool { return proxy.Accepted() >= 4 && idle.Status() == client.Online })
	awaitPiece()
	proxy.SetStalled(true)
	p.until("the silence to be noticed", func() bool { return idle.Status() == client.Reconnecting })
	proxy.SetStalled(false)
	p.until("the return", func() bool { return idle.Status() == client.Online && strong.Status() == client.Online })
	awaitPiece()
	idle.Resign()
	p.until("the end", func() bool { return idle.Match().Over() && strong.Match().Over() })

	var boards [2][]string
	for i, one := range []player{strong, idle} {
		m := one.TakeReplay().Online
		if m.Winner != strong.Match().Own || m.Rounds[0].Boards[m.Winner].Result.Players[0].Pieces < 6 {
			t.Errorf("player %d has seat %d winning, after %+v", i, m.Winner, m.Rounds[0].Boards[0].Result)
		}
		for _, board := range m.Rounds[0].Boards {
			board.Meta = replay.Meta{}
			boards[i] = append(boards[i], string(replay.Encode(board)))
		}
	}
	if !slices.Equal(boards[0], boards[1]) {
		t.Error("the two players' boards differ")
	}
}

func TestClosingTellsEverybody(t *testing.T) {
	s, p := onLoopback(t, Config{Node: "B"}), newParty(t)
	late := dialFrom(t, s.Local(), "")
	owner := p.join(s.Local())
	guest := p.join(owner.session.Link())
	if code := owner.Room().Code; code[0] != 'B' || guest.Room().Code != code {
		t.Errorf("the codes are %s and %s", code, guest.Room().Code)
	}
	s.Close()
	late.hello().expectDropped(protocol.HostClosed)
	p.until("the news", func() bool { return owner.session.Err() != nil && guest.session.Err() != nil })
	if !errors.Is(owner.session.Err(), protocol.HostClosed) || !errors.Is(guest.session.Err(), protocol.HostClosed) {
		t.Errorf("they heard %v and %v", owner.session.Err(), guest.session.Err())
	}
	again, err := Start(Config{Listen: s.Local().Host})
	must(t, err)
	again.Close()
}

func TestFailuresHaveTheirCauses(t *testing.T) {
	t.Parallel()
	s, p := onLoopback(t, Config{}), newParty(t)
	if _, err := Start(Config{Listen: s.Local().Host}); !errors.Is(err, link.PortInUse) {
		t.Errorf("a second server gave %v", err)
	}
	website, selfSigned := httptest.NewServer(http.NotFoundHandler()), httptest.NewUnstartedServer(http.NotFoundHandler())
	defer website.Close()
	selfSigned.Config.ErrorLog = s.http.ErrorLog
	selfSigned.StartTLS()
	defer selfSigned.Close()
	firewall, err := rig.NewProxy(s.Local().Host, 0, 0)
	must(t, err)
	defer firewall.Close()
	firewall.SetStalled(true)

	p.expectRefusal(invite.Link{Host: website.Listener.Addr().String()}, link.NotLinefall)
	p.expectRefusal(invite.Link{Host: s.Local().Host, Secure: true}, link.NotLinefall)
	p.expectRefusal(invite.Link{Host: selfSigned.Listener.Addr().String(), Secure: true}, link.BadCertificate)
	p.expectRefusal(invite.Link{Host: "no..name"}, link.NoSuchName) // so ill-formed that no name server is asked
	p.expectRefusal(invite.Link{Host: firewall.Address}, link.TimedOut)
	s.Close()
	p.expectRefusal(s.Local(), link.Refused)
}

// oddJudge is a real referee whose next tick or message can be meddled with.
type oddJudge struct {
	judge
	meddle chan func(from referee.Peer)
	ahead  chan time.Duration
	skew   time.Duration
}

func (j *oddJudge) Receive(now time.Duration, from referee.Peer, message []byte) {
	select {
	case act := <-j.meddle:
		act(from)
	default:
	}
	j.judge.Receive(now+j.skew, from, message)
}

func (j *oddJudge) Tick(now time.Duration) {
	select {
	case j.skew = <-j.ahead:
	default:
	}
	j.judge.Tick(now + j.skew)
}

func (j *oddJudge) Expired(now time.Duration) bool { return j.judge.Expired(now + j.skew) }

// meddleWithNextRoom must be called while no room is being opened.
func meddleWithNextRoom(s *Server) *oddJudge {
	s.rooms.mutex.Lock()
	defer s.rooms.mutex.Unlock()
	j, usual := &oddJudge{meddle: make(chan func(referee.Peer), 1), ahead: make(chan time.Duration, 1)}, s.rooms.newJudge
	s.rooms.newJudge = func(c referee.Config) judge {
		j.judge, s.rooms.newJudge = usual(c), usual
		return j
	}
	return j
}

func (rs *rooms) count() int {
	rs.mutex.Lock()
	defer rs.mutex.Unlock()
	return len(rs.byCode)
}

func TestAPanicEndsOneRoom(t *testing.T) {
	logged := make(chan string, 1)
	s, p := onLoopback(t, Config{Log: func(text string) { logged <- text }}), newParty(t)
	bystander, j := p.join(s.Local()), meddleWithNextRoom(s)
	victim := p.join(s.Local())
	j.meddle <- func(referee.Peer) { panic("a bug") }
	victim.Greet(protocol.Hi)
	p.until("the room to go", func() bool { return victim.session.Err() != nil && s.rooms.count() == 1 })
	if text := <-logged; !errors.Is(victim.session.Err(), protocol.Broken) || !strings.Contains(text, "a bug") {
		t.Errorf("the player heard %v, and the log %.100q", victim.session.Err(), text)
	}
	p.expectWell(bystander)
}

func TestASlowReaderIsNotWaitedFor(t *testing.T) {
	s, p := onLoopback(t, Config{}), newParty(t)
	bystander, j := p.join(s.Local()), meddleWithNextRoom(s)
	held := make(chan int)
	j.meddle <- func(to referee.Peer) {
		message := make([]byte, protocol.MaxFromReferee)
		for range 10 * mostBacklog / len(message) {
			to.Send(message)
		}
		slow := to.(*peer)
		slow.mutex.Lock()
		defer slow.mutex.Unlock()
		if slow.closing.Load() {
			held <- slow.backlog
		}
		close(held)
	}
	dialFrom(t, s.Local(), "").hello()
	if bytes, dropped := <-held; !dropped || bytes > mostBacklog+protocol.MaxFromReferee {
		t.Errorf("dropped: %t, with %d bytes held", dropped, bytes)
	}
	p.expectWell(bystander)
}

func TestEmptyRoomsExpire(t *testing.T) {
	s, p := onLoopback(t, Config{Rooms: 1}), newParty(t)
	j := meddleWithNextRoom(s)
	vanisher := dialFrom(t, s.Local(), "").hello()
	vanisher.expectWelcome()
	vanisher.CloseNow()
	skew := time.Duration(0)
	p.until("the room to go", func() bool {
		if len(j.ahead) == 0 {
			skew += time.Minute
			j.ahead <- skew
		}
		return s.rooms.count() == 0
	})
	p.join(s.Local())
}
