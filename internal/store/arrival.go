package store

// arrival is a change of the settings that was not made in this copy.
type arrival struct{ before, after Settings }

// lookAtSettings leaves a bad file alone, since the player may be in the middle of editing it.
func (s *Store) lookAtSettings() {
	var found *arrival
	if data, err := s.backend.read(settingsName, settingsLimit); err == nil {
		stored, file, _, _ := decodeSettings(data, s.knownKey)
		if stored.Window = s.savedSettings.Window; file != nil && stored != s.savedSettings {
			found = &arrival{s.savedSettings, stored}
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.arrived = found
}

// UpdateSettings brings into the settings in use what [Store.Refresh] or [Store.Restore] has found changed.
// Those that the player has changed here meanwhile stay, and so does the window. It is cheap enough for every frame.
func (s *Store) UpdateSettings(inUse *Settings) {
	s.mu.Lock()
	found := s.arrived
	s.arrived = nil
	s.mu.Unlock()
	if found != nil {
		*inUse = found.under(*inUse)
		s.SaveSettings(*inUse)
	}
}

// under returns the arrived settings with the player's changes laid over them.
func (a arrival) under(inUse Settings) Settings {
	copyChanges(a.after.fields(nil), a.before.fields(nil), inUse.fields(nil))
	return a.after
}
