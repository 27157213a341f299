package store

import (
	"bytes"
	"fmt"
	"strings"

	"linefall/internal/replay"
)

const broughtPrefix = "brought-"

// broughtName goes by a replay's content. Since it is not the game's own name, the replay is neither pruned nor counted.
func broughtName(r *replay.Replay) string {
	_, whole := replay.Snapshot(r)
	return fmt.Sprintf("%s%s-%08x%s", broughtPrefix, strings.TrimSuffix(nameOf(r), replaySuffix), whole.Checksum(), replaySuffix)
}

// KeepReplay lists a replay from elsewhere, unless the very same is listed already, and returns its name
// there. If it cannot be stored, the name is "". It may block.
func (s *Store) KeepReplay(r *replay.Replay) (name string, added bool) {
	var err error
	s.writer.run(func() { name, added, err = s.keepBrought(r, s.backend.write) })
	if s.report(err); err != nil {
		return "", false
	}
	return name, added
}

func (s *Store) keepBrought(r *replay.Replay, write writeFunc) (name string, added bool, err error) {
	names, _, err := s.replayNames()
	if err != nil {
		return "", false, err
	}
	file, own, brought := replay.Encode(r), nameOf(r), broughtName(r)
	for _, name := range names {
		namedByPlayer := !ownName.MatchString(name) && !strings.HasPrefix(name, broughtPrefix)
		if name != own && name != brought && !namedByPlayer {
			continue
		}
		if listed := s.loadReplay(name); listed != nil && bytes.Equal(replay.Encode(listed), file) {
			return name, false, nil
		}
	}
	return brought, true, write(replayPath(brought), file)
}
