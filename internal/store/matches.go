package store

// Matches returns a category's last 500 matches, the oldest first, with a Value of 1 for a win and -1 for a loss.
// The oldest has 0 if there were more.
func (s *Store) Matches(c Category) []Record {
	t := s.table(c)
	return t.outcomes()
}
