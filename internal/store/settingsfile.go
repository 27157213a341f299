package store

import (
	"fmt"
	"unicode/utf8"

	"github.com/tidwall/pretty"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/replay"
)

const (
	settingsName    = "settings.json"
	settingsVersion = 1
	settingsLimit   = 1 << 20
)

// Settings returns the settings as last saved.
func (s *Store) Settings() Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.settings
}

// SaveSettings stores the settings. Only those that changed are written over, so
// what another copy of the game or an editor has put in the file meanwhile stays.
func (s *Store) SaveSettings(settings Settings) {
	s.mu.Lock()
	s.settings = settings
	s.mu.Unlock()
	s.writer.add(settingsName, s.writeSettings)
}

func (s *Store) loadSettings() {
	settings, _, err := s.readSettings()
	s.report(err)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.settings, s.savedSettings = settings, settings
}

func (s *Store) readSettings() (settings Settings, file []byte, err error) {
	settings = DefaultSettings()
	_, err = s.load(settingsName, settingsLimit, func(data []byte) (err error) {
		var bad []string
		settings, file, bad, err = decodeSettings(data, s.knownKey)
		for _, name := range bad {
			s.tell(Notice{Kind: BadValue, Name: name})
		}
		return err
	})
	return settings, file, err
}

func (s *Store) writeSettings() {
	now := s.Settings()
	if now == s.savedSettings {
		return
	}
	s.report(s.locked(func() error {
		stored, file, err := s.readSettings()
		if err != nil {
			return err
		}
		if file == nil {
			stored = s.savedSettings
		}
		copyChanges(stored.fields(s.knownKey), s.savedSettings.fields(nil), now.fields(nil))
		data := encodeSettings(stored, file)
		if len(data) > settingsLimit {
			return fmt.Errorf("%s would grow beyond %d bytes", settingsName, settingsLimit)
		}
		if err = s.backend.write(settingsName, data); err == nil {
			s.savedSettings = now
		}
		return err
	}))
}

// decodeSettings also returns the file as it is, and the names of the values that fell back.
func decodeSettings(data []byte, knownKey func(string) bool) (s Settings, text []byte, bad []string, err error) {
	s = DefaultSettings()
	if text, err = editedText(data); err != nil || len(text) == 0 {
		return s, nil, nil, err
	}
	file, err := parseObject(text)
	if err != nil {
		return s, nil, nil, err
	}
	if file.isNewerThan(settingsVersion) {
		return s, nil, nil, errNewer
	}
	return s, text, readFields(s.fields(knownKey), file, ""), nil
}

func encodeSettings(s Settings, file []byte) []byte {
	return pretty.Pretty(writeFields(s.fields(nil), file))
}

func (s *Settings) fields(knownKey func(string) bool) []field {
	var goals []field
	for _, mode := range game.Modes() {
		if offered := mode.Goals(DefaultRules()); len(offered) > 1 {
			goals = append(goals, oneOf(string(mode), s.Goals.of(mode), offered...))
		}
	}
	const longestTrack, largestWindow = 64, 1 << 15
	return []field{
		oneOf("version", new(settingsVersion), settingsVersion),
		word("language", &s.Language, "", "en", "zh"),
		word("mode", &s.Mode, game.Modes()...),
		word("rules", &s.Rules, game.RuleIDs()...),
		{key: "goals", group: goals},
		number("level", &s.Level, 0, 30),
		flag("zen_gravity", &s.ZenGravity),
		flag("finesse_trainer", &s.Trainer),
		word("countdown", &s.Countdown, Countdowns()...),
		flag("instant_restart", &s.InstantRestart),
		word("opponent", &s.Opponent, Opponents()...),
		number("cpu_level", &s.CPULevel, 1, 8),
		number("cpu_level_2", &s.CPULevel2, 1, 8),
		{key: "players", group: []field{s.Seats[0].field("left"), s.Seats[1].field("right")}},
		flag("vsync", &s.VSync),
		flag("touch_buttons", &s.TouchButtons),
		word("tiles", &s.Tiles, TileStyles()...),
		number("effects", &s.Effects, CalmestEffects, 100),
		s.Figures.field(),
		flag("marks", &s.Marks),
		flag("reduced_motion", &s.ReducedMotion),
		flag("ghost", &s.Ghost),
		flag("grid", &s.Grid),
		flag("legend", &s.Legend),
		word("background", &s.Background, append(Backgrounds(), Own)...),
		flag("scenes_change", &s.ScenesChange),
		value("track", &s.Track, func(id string) (string, bool) { return id, id != "" && len(id) <= longestTrack }),
		number("music_volume", &s.MusicVolume, 0, 100),
		number("effects_volume", &s.EffectsVolume, 0, 100),
		flag("muted", &s.Muted),
		{key: "online", group: []field{
			value("name", &s.Online.Name, func(name string) (string, bool) { return replay.CleanName(name), true }),
			value("server", &s.Online.Server, func(text string) (string, bool) { return text, utf8.RuneCountInString(text) <= LongestServer }),
			flag("announce", &s.Online.Announce),
		}},
		{key: "window", group: []field{
			number("width", &s.Window.Width, 1, largestWindow),
			number("height", &s.Window.Height, 1, largestWindow),
			flag("fullscreen", &s.Window.Fullscreen),
		}},
		s.Solo.field("solo", Actions, knownKey),
		s.Left.field("left", Pause, knownKey),
		s.Right.field("right", Pause, knownKey),
		s.Pad.field("pad", Actions, isPadButton),
	}
}

func (p *Profile) field(key string, actions Action, knownKey func(string) bool) field {
	const longestGuard = 1000
	return field{key: key, group: []field{
		{key: "handling", group: append(p.Handling.fields(), number("drop_guard", &p.Guards.DropGuard, 0, longestGuard), flag("soft_carry", &p.Guards.SoftCarry))},
		{key: "custom_handling", group: p.Custom.fields()},
		p.Keys.field("keys", actions, knownKey),
	}}
}

func (h *Handling) fields() []field {
	const longest, fastestSoft = 10000, 1000
	return []field{
		number("das", &h.DAS, 0, longest), number("arr", &h.ARR, 0, longest),
		number("soft", &h.Soft, 0, fastestSoft), number("cut", &h.Cut, 0, longest),
	}
}

func (k *Keys) field(key string, actions Action, known func(string) bool) field {
	bindings := make([]field, actions)
	for a := range actions {
		bindings[a] = binding(a.String(), &k[a], known)
	}
	return field{key: key, group: bindings}
}

func (f *Figures) field() field {
	choices, places := []string{""}, make([]field, len(f))
	for figure := range modes.Figures {
		choices = append(choices, figure.String())
	}
	for i := range f {
		places[i] = word([...]string{"first", "second", "third", "fourth"}[i], &f[i], choices...)
	}
	return field{key: "figures", group: places}
}
