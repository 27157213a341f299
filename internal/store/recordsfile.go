package store

import (
	"encoding/json"
	"errors"
	"fmt"
)

const (
	recordsName    = "records.json"
	recordsVersion = 1
	recordsLimit   = 32 << 20
)

func decodeRecords(data []byte) (*records, error) {
	text, err := editedText(data)
	if err != nil {
		return nil, err
	}
	var header struct{ Version float64 }
	switch err := json.Unmarshal(text, &header); {
	case err != nil:
		return nil, err
	case header.Version > recordsVersion:
		return nil, errNewer
	case header.Version != recordsVersion:
		return nil, errors.New("it has no version")
	}
	r := newRecords()
	if err := json.Unmarshal(text, r); err != nil {
		return nil, err
	}
	return r, r.check()
}

func (r *records) check() error {
	if t := r.Totals; min(t.Games, t.Pieces, t.Lines, t.Quads, t.Spins) < 0 || t.Time < 0 {
		return errors.New("a total is negative")
	}
	for _, t := range r.Tables {
		if len(t.Best) > bestKept || min(t.Wins, t.Losses) < 0 {
			return fmt.Errorf("the table of %.40q is out of range", t.Mode)
		}
		for i, best := range t.Best {
			if best.Value < 0 || i > 0 && t.Beats(best.Value, t.Best[i-1].Value) {
				return fmt.Errorf("the best results of %.40q are negative or out of order", t.Mode)
			}
		}
	}
	return nil
}

func encodeRecords(r *records) ([]byte, error) {
	data, err := json.Marshal(r)
	if len(data) >= recordsLimit {
		return nil, fmt.Errorf("%s would grow beyond %d bytes", recordsName, recordsLimit)
	}
	return append(data, '\n'), err
}

func (s *Store) loadRecords() {
	s.report(s.locked(func() error {
		stored, err := s.readRecords()
		if stored != nil {
			s.showRecords(stored)
		}
		return err
	}))
}

// readRecords must run under the lock. It replaces a file that cannot be read
// with what the replays tell, which includes every best result.
func (s *Store) readRecords() (*records, error) {
	var stored *records
	state, err := s.load(recordsName, recordsLimit, func(data []byte) (err error) {
		stored, err = decodeRecords(data)
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case state == loaded:
		return stored, nil
	case state == missing:
		return newRecords(), nil
	}
	rebuilt := newRecords()
	names, _, err := s.replayNames()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if g := s.loadReplay(name); g != nil && name == nameOf(g) {
			rebuilt.count(name, g)
		}
	}
	return rebuilt, s.writeRecords(rebuilt)
}

func (s *Store) writeRecords(r *records) error {
	data, err := encodeRecords(r)
	if err != nil {
		return err
	}
	return s.backend.write(recordsName, data)
}

// changeRecords must run under the lock. It starts from the file, which other copies of the game also write.
func (s *Store) changeRecords(change func(*records)) (*records, error) {
	stored, err := s.readRecords()
	if err != nil {
		return nil, err
	}
	change(stored)
	return stored, s.writeRecords(stored)
}

// showRecords takes over the stored records, with this copy's unfiled games on top.
func (s *Store) showRecords(stored *records) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, g := range s.unfiled {
		stored.count(g.name, g.replay)
	}
	s.records = stored
}
