package store

import (
	"bytes"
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
	if len(r.Ledger.Roots) == 0 && (r.Totals != Totals{} || len(r.Tables)+len(r.Counted) > 0) {
		r.beginLedger(text)
	}
	r.file = data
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

// RefreshRecords takes in the games that other copies have filed. It reads one
// file and waits for nothing else, so a frame may call it now and then.
func (s *Store) RefreshRecords() {
	shown := s.shownRecords()
	data, err := s.backend.read(recordsName, recordsLimit)
	if err != nil || bytes.Equal(data, shown.file) {
		return
	}
	stored, err := decodeRecords(data)
	s.mu.Lock()
	defer s.mu.Unlock()
	// The writer deals with a bad file, and may have shown a later one meanwhile.
	if err == nil && s.records == shown {
		s.takeRecords(stored)
	}
}

// shownRecords returns those in memory. All but their file needs the mutex.
func (s *Store) shownRecords() *records {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.records
}

// loadRecords must run under the lock.
func (s *Store) loadRecords() {
	stored, err := s.readRecords()
	if err == nil && stored.file == nil && len(stored.Counted) > 0 {
		err = s.writeRecords(stored, s.backend.write)
	}
	if s.report(err); stored != nil {
		s.showRecords(stored)
	}
}

// readRecords must run under the lock. In place of a file that is gone or cannot be read, it returns what
// the replays tell, which includes every best result. It does so with an error if the bad file is in the way.
func (s *Store) readRecords() (*records, error) {
	var stored *records
	state, inTheWay := s.load(recordsName, recordsLimit, func(data []byte) (err error) {
		stored, err = decodeRecords(data)
		return err
	})
	switch {
	case state == loaded:
		return stored, nil
	case errors.Is(inTheWay, errNewer), inTheWay != nil && s.shownRecords().file != nil:
		return nil, inTheWay
	}
	names, _, err := s.replayNames()
	if err != nil {
		return nil, err
	}
	rebuilt := newRecords()
	for _, name := range names {
		if !ownName.MatchString(name) {
			continue
		}
		if g := s.loadReplay(name); g != nil && name == nameOf(g) {
			rebuilt.count(outcomeOf(g))
		}
	}
	return rebuilt, inTheWay
}

func (s *Store) writeRecords(r *records, write writeFunc) error {
	data, err := encodeRecords(r)
	if err == nil {
		err = write(recordsName, data)
	}
	if err == nil {
		r.file = data
	}
	return err
}

// changeRecords must run under the lock. It starts from the file, which other copies of the game also write.
func (s *Store) changeRecords(change func(*records)) (*records, error) {
	stored, err := s.readRecords()
	if err != nil {
		return nil, err
	}
	change(stored)
	return stored, s.writeRecords(stored, s.backend.write)
}

func (s *Store) showRecords(stored *records) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.takeRecords(stored)
}

// takeRecords needs the mutex. It puts this copy's unfiled games on top of the stored records.
func (s *Store) takeRecords(stored *records) {
	for _, g := range s.unfiled {
		stored.count(g.outcome)
	}
	s.records = stored
}
