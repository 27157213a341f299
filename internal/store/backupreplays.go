package store

import (
	"cmp"
	"path"
	"slices"

	"linefall/internal/replay"
)

// replaysSection is the replays and their stars.
type replaysSection struct{ theirs []packedReplay }

type packedReplay struct {
	*replay.Replay
	brought, starred bool
}

func (*replaysSection) name() string { return "replays" }

func (*replaysSection) pack(s *Store, p *packer) error {
	names, starred, err := s.replayNames()
	s.report(err) // where storage is blocked, a backup is the one way to keep what is in memory
	unfiled := map[string]*replay.Replay{}
	for _, g := range s.unfiledGames() {
		unfiled[g.name], names = g.replay, append(names, g.name)
	}
	s.mu.Lock()
	best := s.records.bestReplays()
	s.mu.Unlock()
	// If room runs out, it does so for those that would be pruned first.
	kept := func(name string) bool { return best[name] || starred[name] || !ownName.MatchString(name) }
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(trueFirst(kept(a), kept(b)), cmp.Compare(b, a)) })
	for _, name := range slices.Compact(names) {
		r := unfiled[name]
		if r == nil {
			r = s.loadReplay(name)
		}
		if r == nil {
			p.manifest.Omitted.Replays++
			continue
		}
		files := []packedFile{{replayPath(name), replay.Encode(r)}}
		if starred[name] {
			files = append(files, packedFile{name: replayPath(name) + starSuffix})
		}
		if !p.add(files...) {
			p.manifest.Omitted.Replays++
		}
	}
	return nil
}

func (c *replaysSection) unpack(_ *Store, a *archive) error {
	for _, name := range a.list(replayFolder) {
		if err := a.decode(name, replay.MaxSize, func(data []byte) error {
			r, err := replay.Decode(data)
			if err == nil {
				c.theirs = append(c.theirs, packedReplay{r, path.Base(name) != nameOf(r), a.has(name + starSuffix)})
			}
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}

// merge names each file after its content, so no name in a backup is ever used as a path.
func (c *replaysSection) merge(s *Store, r *restoration) (err error) {
	for _, theirs := range c.theirs {
		name, added := nameOf(theirs.Replay), false
		if theirs.brought {
			name, added, err = s.keepBrought(theirs.Replay, r.write)
		} else {
			added, err = s.shelve(theirs.Replay, r.write)
		}
		if err == nil && theirs.starred {
			err = r.write(replayPath(name)+starSuffix, nil)
		}
		if err != nil {
			return err
		}
		if added {
			r.Replays++
		}
	}
	return nil
}
