package store

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

const (
	replayFolder = "replays"
	replaySuffix = ".lfr"
	starSuffix   = ".star" // an empty file beside the replay, so that stars outlive damaged records
	othersKept   = 200
	nameDate     = "20060102-150405"
)

// ownName matches what nameOf gives. Files that the player put in the folder are never pruned.
var ownName = regexp.MustCompile(`^[0-9]{8}-[0-9]{6}-[a-z]+-[a-z]+-[0-9a-f]{8}\.lfr$`)

// nameOf is the same at every moment of a game, and sorts by when the game began.
func nameOf(r *replay.Replay) string {
	s, started := &r.Setup, r.Meta.Started
	id := crc32.ChecksumIEEE(fmt.Appendf(nil, "%d %d %d %d", started.UnixMilli(), s.Seed, s.Goal, s.Level))
	return fmt.Sprintf("%s-%s-%s-%08x%s", started.UTC().Format(nameDate), s.Mode, s.Rules, id, replaySuffix)
}

func replayPath(name string) string { return replayFolder + "/" + name }

func isReplayName(name string) bool {
	return isPlainName(name) && strings.EqualFold(name[max(0, len(name)-len(replaySuffix)):], replaySuffix)
}

// ReplayInfo is a line in the list of replays.
type ReplayInfo struct {
	Name string // of its file
	Category
	Players      replay.Lineup
	Date         time.Time // when the game began, in UTC
	Score, Lines int
	Pieces       int
	Clock        game.Time // in versus, of the whole match
	Wins         [2]int    // online, the own and the most of any other player, who is then the second of Players
	Seats        int       // of an online match, or 0
	Won          bool      // that match
	Finished     bool      // lost or won, not abandoned
	Lost         bool
	Ranked       bool // it has a Value
	Value        int  // as a record has, but in a match 1 for a win and 0 for a loss
	Assisted     bool // and so sets no record
	Starred      bool
	Best         bool // it is among the best ten of its category
	Brought      bool // from elsewhere: it is never pruned, and counts for nothing
}

func infoOf(name string, r *replay.Replay) ReplayInfo {
	players := &r.Result.Players
	own := players[r.Own()]
	info := ReplayInfo{
		Name: name, Category: CategoryOf(r), Players: r.Meta.Players, Date: r.Meta.Started, Score: own.Score, Lines: own.Lines, Pieces: own.Pieces,
		Clock: r.Result.Clock, Wins: [2]int{players[0].Wins, players[1].Wins},
		Finished: r.Result.Over, Lost: r.Result.Over && own.Lost, Assisted: r.Meta.Assisted, Brought: name != nameOf(r),
	}
	if info.Value, info.Ranked = valueOf(r); info.Mode.Players() > 1 {
		info.Clock = r.End
	}
	if r.Online != nil {
		info.describeOnline(r)
	}
	return info
}

// Replays lists the replays, the newest first. It may block.
func (s *Store) Replays() []ReplayInfo {
	s.writer.run(s.RefreshRecords)
	unfiled := s.unfiledGames()
	names, starred, err := s.replayNames()
	s.report(err)
	var all []ReplayInfo
	for _, g := range unfiled {
		if !slices.Contains(names, g.name) {
			all = append(all, infoOf(g.name, g.replay))
		}
	}
	for _, name := range names {
		if info, ok := s.info(name); ok {
			all = append(all, info)
		}
	}
	s.mu.Lock()
	best := s.records.bestReplays()
	s.mu.Unlock()
	for i := range all {
		all[i].Starred, all[i].Best = starred[all[i].Name], best[all[i].Name]
	}
	slices.SortFunc(all, func(a, b ReplayInfo) int { return cmp.Or(b.Date.Compare(a.Date), cmp.Compare(b.Name, a.Name)) })
	return all
}

// replayNames lists the stored replays in order of name.
func (s *Store) replayNames() (names []string, starred map[string]bool, err error) {
	files, err := s.backend.list(replayFolder)
	starred = map[string]bool{}
	for _, file := range files {
		if name, isStar := strings.CutSuffix(file, starSuffix); isStar {
			starred[name] = true
		} else if isReplayName(file) {
			names = append(names, file)
		}
	}
	slices.Sort(names)
	return names, starred, err
}

// info reads each file only once.
func (s *Store) info(name string) (ReplayInfo, bool) {
	s.mu.Lock()
	info, known := s.listed[name]
	s.mu.Unlock()
	if known {
		return info, true
	}
	r := s.loadReplay(name)
	if r == nil {
		return ReplayInfo{}, false
	}
	info = infoOf(name, r)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.listed[name] = info
	return info, true
}

// loadReplay returns nil for a file that cannot be used.
func (s *Store) loadReplay(name string) (r *replay.Replay) {
	_, err := s.load(replayPath(name), replay.MaxSize, func(data []byte) (err error) {
		r, err = replay.Decode(data)
		return err
	})
	s.report(err)
	return r
}

// ReadReplay returns a replay's file, to decode or to export. It may block.
func (s *Store) ReadReplay(name string) ([]byte, error) {
	for _, g := range s.unfiledGames() {
		if g.name == name {
			return replay.Encode(g.replay), nil
		}
	}
	if !isReplayName(name) {
		return nil, fmt.Errorf("replay %q: %w", name, fs.ErrNotExist)
	}
	return s.backend.read(replayPath(name), replay.MaxSize)
}

// FiledAs returns the name of a game's replay, and whether the game was played here. It may block.
func (s *Store) FiledAs(r *replay.Replay) (name string, own bool) {
	name = nameOf(r)
	_, err := s.ReadReplay(name)
	return name, err == nil
}

// OpenReplay reads a replay, and re-runs it to see that it is true. It may block.
func (s *Store) OpenReplay(name string) (*replay.Viewer, error) {
	data, err := s.ReadReplay(name)
	if err != nil {
		return nil, err
	}
	return replay.Open(data)
}

// Star keeps a replay from being pruned, or stops keeping it.
func (s *Store) Star(name string, starred bool) {
	s.changeReplay(name, func() error {
		if starred {
			return s.backend.write(replayPath(name)+starSuffix, nil)
		}
		return s.backend.remove(replayPath(name) + starSuffix)
	})
}

// DeleteReplay deletes a replay. A record that it set stays.
func (s *Store) DeleteReplay(name string) {
	s.changeReplay(name, func() error {
		for _, g := range s.unfiledGames() {
			if g.name == name {
				s.dropSlot(g)
				s.takeOffUnfiled(name)
			}
		}
		s.mu.Lock()
		s.records.forgetReplay(name)
		s.mu.Unlock()
		if err := cmp.Or(s.backend.remove(replayPath(name)), s.backend.remove(replayPath(name)+starSuffix)); err != nil {
			return err
		}
		_, err := s.changeRecords(func(r *records) { r.forgetReplay(name) })
		return err
	})
}

func (s *Store) changeReplay(name string, change func() error) {
	if isReplayName(name) {
		s.writer.add("", func() { s.report(s.locked(change)) })
	}
}

// surplus returns the replays that are not best, starred, or among the others that were filed last.
func (s *Store) surplus(stored *records) ([]string, error) {
	names, starred, err := s.replayNames()
	best, places := stored.bestReplays(), stored.Ledger.places()
	names = slices.DeleteFunc(names, func(name string) bool { return best[name] || starred[name] || !ownName.MatchString(name) })
	// Games from before the ledger come first, and of those only the last have a known order.
	order := make(map[string][2]int, len(names))
	for _, name := range names {
		order[name] = [2]int{places[keyOf(name)], slices.Index(stored.Counted, name)}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Or(order[a][0]-order[b][0], order[a][1]-order[b][1]) })
	return names[:max(0, len(names)-othersKept)], err
}

func (s *Store) prune(names []string) error {
	for _, name := range names {
		// Loading it spares a file that is damaged or from a newer version.
		if s.loadReplay(name) != nil {
			if err := s.backend.remove(replayPath(name)); err != nil {
				return err
			}
		}
	}
	return nil
}
