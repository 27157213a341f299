package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/text/width"

	"linefall/internal/cpu"
	"linefall/internal/job"
	"linefall/internal/link"
	"linefall/internal/online/client"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/platform"
	"linefall/internal/play"
	"linefall/internal/replay"
)

// joinFlags are as they were typed.
type joinFlags struct {
	cpu, name, players, rounds, record string
	opponent                           []string
}

// joinResult is the last line that join prints.
type joinResult struct {
	Won    bool `json:"won"`
	Wins   int  `json:"wins"`
	Pieces int  `json:"pieces"`
	Attack int  `json:"attack"`
}

// guest is a player without a window, who stays for one match.
type guest struct {
	client          *client.Client
	opens           bool // the room, and so sets its terms
	players, rounds int
	match           *replay.Replay
}

func runJoin(c invocation) error {
	g, err := c.join.guest()
	if err != nil {
		return err
	}
	to, err := joinLink(c.args[0])
	if err != nil {
		return err
	}
	if err := checkWritable(c.join.record); err != nil {
		return err
	}
	g.opens = to.Code == ""
	failure := g.play(c, to)
	if g.match != nil && c.join.record != "" {
		if err := os.WriteFile(c.join.record, replay.Encode(g.match), 0o644); err != nil {
			return err
		}
	}
	if g.match == nil || !g.match.Online.Over {
		return fmt.Errorf("%s: %w", to, failure)
	}
	m := g.match.Online
	result := joinResult{Won: m.Winner == m.Own, Wins: m.Wins()[m.Own]}
	result.Pieces, result.Attack = m.Totals(m.Own)
	return c.print(result)
}

func joinLink(word string) (invite.Link, error) {
	to, err := invite.Parse(word)
	switch {
	case err == nil && to.Host != "":
		return to, nil
	case err == nil || !strings.Contains(word, "/"):
		return to, usagef("%.100q: %v", word, invite.ErrNotLink)
	case errors.Is(err, invite.ErrCodeShort) || errors.Is(err, invite.ErrCodeLong) || errors.Is(err, invite.ErrCodeLetter):
		return to, fmt.Errorf("%.100s: no such room: %w", word, err)
	}
	return to, usagef("%.100q: %v", word, err)
}

// checkWritable fails before a match is played that could not be kept. It leaves the file as it was.
func checkWritable(path string) error {
	if path == "" {
		return nil
	}
	_, missing := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	if file.Close(); missing != nil {
		return os.Remove(path)
	}
	return nil
}

func (f joinFlags) guest() (*guest, error) {
	if (f.cpu == "") == (f.opponent == nil) {
		return nil, usagef("join needs either --cpu LEVEL or --opponent PROGRAM")
	}
	level, badLevel := numberFlag("cpu", cmp.Or(f.cpu, "1"), 1, cpu.Levels)
	players, badPlayers := numberFlag("players", cmp.Or(f.players, "2"), 2, protocol.MaxPlayers)
	rounds, badRounds := numberFlag("rounds", cmp.Or(f.rounds, "1"), 1, protocol.MaxGoal)
	if err := cmp.Or(badLevel, badPlayers, badRounds); err != nil {
		return nil, err
	}
	config := client.Config{
		Name: f.name, Player: replay.CPUAt(level),
		Launcher: &play.Launcher{Jobs: job.NewScheduler(job.InBackground), BotCommand: f.opponent},
	}
	if f.opponent != nil {
		if err := cpu.CheckOutside(f.opponent); err != nil {
			return nil, err
		}
		config.Player = replay.BotNamed(replay.CleanName(filepath.Base(f.opponent[0])))
	}
	return &guest{client: client.New(config), players: players, rounds: rounds}, nil
}

func numberFlag(name, typed string, least, most int) (int, error) {
	n, err := strconv.Atoi(plain(width.Fold.String(typed)))
	if err != nil || n < least || n > most {
		return 0, usagef("--%s: %.40q is not a whole number from %d to %d", name, typed, least, most)
	}
	return n, nil
}

// play returns why it has left the room.
func (g *guest) play(c invocation, to invite.Link) (failure error) {
	const frame = 10 * time.Millisecond
	var interrupted atomic.Bool
	go func(awaitQuit func()) {
		awaitQuit()
		interrupted.Store(true)
	}(platform.CatchQuit())

	session, arrived := link.Join(to, g.client), false
	session.Run(frame, func() bool {
		if !arrived && g.client.Room().Code != "" {
			arrived, failure = true, c.print(map[string]string{"room": session.Link().String()})
		}
		if arrived && failure == nil {
			failure = g.step()
		}
		if interrupted.Load() {
			failure = errors.New("interrupted")
		}
		return failure == nil && g.match == nil
	})
	g.match = cmp.Or(g.match, g.client.TakeReplay())
	return cmp.Or(failure, session.Err())
}

func (g *guest) step() error {
	c, room := g.client, g.client.Room()
	if g.match = c.TakeReplay(); g.match != nil || room.Playing {
		return nil
	}
	switch {
	case !c.Me().Seated && room.Seated() == protocol.MaxPlayers:
		return protocol.RoomFull
	case !c.Me().Seated:
		c.SetSeated(true)
	case g.opens && c.Owns() && room.Goal != g.rounds:
		c.SetRules(room.Rules, g.rounds)
	default:
		c.SetReady(!g.opens || room.Seated() >= g.players)
	}
	return nil
}
