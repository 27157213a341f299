package store

// settingsSection is the settings, apart from those that belong to a device.
type settingsSection struct{ theirs Settings }

func (*settingsSection) name() string { return "settings" }

func (*settingsSection) pack(s *Store, p *packer) error {
	s.mu.Lock()
	settings, arrived := s.settings, s.arrived
	s.mu.Unlock()
	if arrived != nil {
		settings = arrived.under(settings)
	}
	settings.keepDeviceOf(DefaultSettings())
	return p.require(packedFile{settingsName, encodeSettings(settings, nil)})
}

func (s *Settings) keepDeviceOf(here Settings) {
	s.Window, s.VSync, s.TouchButtons = here.Window, here.VSync, here.TouchButtons
}

func (c *settingsSection) unpack(s *Store, a *archive) error {
	return a.decode(settingsName, settingsLimit, func(data []byte) (err error) {
		c.theirs, _, _, err = decodeSettings(data, s.knownKey)
		return err
	})
}

// merge takes from the backup only what is at its default here.
func (c *settingsSection) merge(s *Store, r *restoration) error {
	ours, file, err := s.readSettings()
	if err != nil {
		return err
	}
	if file == nil {
		ours = s.Settings()
	}
	defaults := DefaultSettings()
	merged := arrival{defaults, c.theirs}.under(ours)
	merged.keepDeviceOf(ours)
	// Half of one set of keys and half of another might give a key two jobs.
	for _, p := range [][3]*Profile{
		{&merged.Solo, &ours.Solo, &defaults.Solo}, {&merged.Left, &ours.Left, &defaults.Left}, {&merged.Right, &ours.Right, &defaults.Right},
	} {
		if to, here, usual := p[0], p[1], p[2]; here.Keys != usual.Keys {
			to.Keys = here.Keys
		}
	}
	if merged.Background == Own && !s.HasFile(OwnBackground) {
		merged.Background = ours.Background
	}
	if merged.Track == Own && !s.HasFile(OwnMusic) {
		merged.Track = ours.Track
	}
	if r.Settings = merged != ours; !r.Settings {
		return nil
	}
	return r.write(settingsName, encodeSettings(merged, file))
}
