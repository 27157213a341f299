package store

// recordsSection is the best results, histories, standings and totals.
type recordsSection struct{ theirs *records }

func (*recordsSection) name() string { return "records" }

func (*recordsSection) pack(s *Store, p *packer) error {
	data, err := s.encodeShownRecords()
	if err != nil {
		return err
	}
	return p.require(packedFile{recordsName, data})
}

func (c *recordsSection) unpack(_ *Store, a *archive) error {
	return a.decode(recordsName, recordsLimit, func(data []byte) (err error) {
		c.theirs, err = decodeRecords(data)
		return err
	})
}

// merge starts from memory: without a file, reading would rebuild them from the replays just restored.
func (c *recordsSection) merge(s *Store, r *restoration) error {
	if _, err := s.load(recordsName, recordsLimit, func(data []byte) error {
		_, err := decodeRecords(data)
		return err
	}); err != nil {
		return err
	}
	s.RefreshRecords()
	ours, err := s.copyOfRecords()
	if err != nil {
		return err
	}
	before := ours.Totals.Games
	ours.merge(c.theirs)
	r.Games = ours.Totals.Games - before
	return s.writeRecords(ours, r.write)
}

func (s *Store) copyOfRecords() (*records, error) {
	data, err := s.encodeShownRecords()
	if err != nil {
		return nil, err
	}
	return decodeRecords(data)
}

func (s *Store) encodeShownRecords() ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return encodeRecords(s.records)
}
