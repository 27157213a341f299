package store

import (
	"slices"

	"linefall/game"
)

// The values of Background and Track that name nothing built in.
const (
	Own       = "own" // what the player has brought
	AllTracks = "all" // whichever suits the mode
)

// Settings is all that the player can choose.
type Settings struct {
	Language string // "" for the system's, "en" or "zh"

	Mode       game.Mode
	Rules      string
	Goals      Goals
	Level      int  // 0 to 30; a rule set may offer fewer
	ZenGravity bool // in Practice too
	Trainer    bool // Practice takes back pieces with finesse faults

	Countdown      Countdown
	InstantRestart bool // the restart key never asks

	Opponent            Opponent
	CPULevel, CPULevel2 int // 1 to 8; the second is for the other CPU in a watched match
	Seats               [2]Seat

	Solo, Left, Right Profile
	Pad               Keys // of every gamepad, by the names of [PadButtonName]
	VSync             bool
	TouchButtons      bool

	Tiles                string // "bevel", "solid", "console" or "lcd"
	Effects              int    // from calm to full, in percent
	Figures              Figures
	Marks, ReducedMotion bool
	Ghost, Grid, Legend  bool
	Background           string // one of [Backgrounds], or "own"
	ScenesChange         bool   // as the levels rise

	Track                      string // a short id; "all" plays them in turn
	MusicVolume, EffectsVolume int    // 0 to 100
	Muted                      bool

	Online Online
	Window Window
}

// Online is what the player has chosen for playing over a network.
type Online struct {
	Name     string
	Server   string // the public one that they last hosted on, as it was typed
	Announce bool   // a room that they host is listed on their network
}

// LongestServer is the most characters in Online.Server.
const LongestServer = 300

// Side returns the controls of one of two people who share the screen.
func (s *Settings) Side(seat int) *Profile { return [...]*Profile{&s.Left, &s.Right}[seat] }

// ProfileAt returns the controls of a seat, in a game that so many people play.
func (s *Settings) ProfileAt(seat, people int) *Profile {
	if people > 1 {
		return s.Side(seat)
	}
	return &s.Solo
}

// RulesFor returns the chosen rule set, or the default where a mode does not suit it. The choice stands for the other modes.
func (s *Settings) RulesFor(mode game.Mode) *game.Rules {
	if chosen := game.RulesByID(s.Rules); mode.Suits(chosen) {
		return chosen
	}
	return DefaultRules()
}

// StartLevel brings Level within what the chosen rule set offers.
func (s *Settings) StartLevel() int {
	first, last := game.RulesByID(s.Rules).StartLevels()
	return max(first, min(s.Level, last))
}

// Goals is the chosen goal of each mode, in the order of [game.Modes]. It is an array, with
// room to spare, so that settings can be compared.
type Goals [16]int

// FigureSlots is the most figures that stand beside a board.
const FigureSlots = 4

// Figures names the figure in each place beside the board, with "" for the mode's own.
type Figures [FigureSlots]string

// CalmestEffects is the least of Settings.Effects. Only reduced motion takes them all away.
const CalmestEffects = 20

// TileStyles lists the values of Settings.Tiles, the default first.
func TileStyles() []string { return []string{"bevel", "solid", "console", "lcd"} }

// Backgrounds lists the scenes that Settings.Background can name, the default first.
func Backgrounds() []string {
	return []string{"dusk", "aurora", "sea", "dunes", "bamboo", "city", "reef", "lanterns", "peaks", "volcano", "nebula"}
}

// Opponent is who takes the other board of a match.
type Opponent string

// The opponents.
const (
	AgainstCPU      Opponent = "cpu"
	AgainstPerson   Opponent = "human"
	TwoCPUs         Opponent = "watch"
	AgainstAdaptive Opponent = "adaptive"
)

// Opponents lists them, the default first.
func Opponents() []Opponent { return []Opponent{AgainstCPU, AgainstPerson, TwoCPUs, AgainstAdaptive} }

// Countdown is how long the wait is before a game with one board.
type Countdown string

// The countdowns.
const (
	FullCountdown  Countdown = "full"
	ShortCountdown Countdown = "short"
	NoCountdown    Countdown = "none"
)

// Countdowns lists them, the default first.
func Countdowns() []Countdown { return []Countdown{FullCountdown, ShortCountdown, NoCountdown} }

// Window is the desktop window as it was left.
type Window struct {
	Width, Height int
	Fullscreen    bool
}

// Profile is one player's controls.
type Profile struct {
	Handling Handling
	Custom   Handling // the player's own, kept while a preset is in use
	Guards   Guards
	Keys     Keys
}

// Guards keep presses that were meant for one piece from acting on the next.
type Guards struct {
	DropGuard int  // a hard drop is ignored for this many milliseconds after a lock
	SoftCarry bool // a held soft drop goes on into the next piece
}

// Handling is [game.Handling] with its times in milliseconds.
type Handling struct{ DAS, ARR, Soft, Cut int }

// Game returns the handling in the engine's units.
func (h Handling) Game() game.Handling {
	const ms = game.Millisecond
	return game.Handling{DAS: game.Time(h.DAS) * ms, ARR: game.Time(h.ARR) * ms, Soft: h.Soft, Cut: game.Time(h.Cut) * ms}
}

// Action is something that a key can be bound to. The first are the game's
// buttons: Action(game.Left) and so on.
type Action uint8

// The actions that only the Solo profile has. Actions is the number of all.
const (
	Pause Action = Action(game.Buttons) + iota
	Restart
	Mute
	Fullscreen
	Actions
)

// String returns the name by which the settings file knows the action.
func (a Action) String() string {
	if a < Pause || a >= Actions {
		return game.Button(a).String()
	}
	return [...]string{"pause", "restart", "mute", "fullscreen"}[a-Pause]
}

// Keys holds two key names for each action, as Ebitengine spells them, with "" for none.
type Keys [Actions][2]string

// Arrows returns the default keys of the Solo profile.
func Arrows() Keys {
	return Keys{
		game.Left: {"ArrowLeft"}, game.Right: {"ArrowRight"}, game.Soft: {"ArrowDown"}, game.Hard: {"Space"},
		game.CW: {"ArrowUp", "X"}, game.CCW: {"Z", "J"}, game.Half: {"A"}, game.Hold: {"C", "ShiftLeft"},
		Pause: {"Escape", "P"}, Restart: {"R"}, Mute: {"M"}, Fullscreen: {"F11"},
	}
}

// WASD returns the other preset for the Solo profile.
func WASD() Keys {
	return Keys{
		game.Left: {"A"}, game.Right: {"D"}, game.Soft: {"S"}, game.Hard: {"Space"},
		game.CW: {"W", "K"}, game.CCW: {"Q", "J"}, game.Half: {"F", "L"}, game.Hold: {"E", "ShiftLeft"},
		Pause: {"Escape", "P"}, Restart: {"R"}, Mute: {"M"}, Fullscreen: {"F11"},
	}
}

// DefaultSettings returns what a new player has.
func DefaultSettings() Settings {
	h := game.DefaultHandling()
	handling := Handling{int(h.DAS / game.Millisecond), int(h.ARR / game.Millisecond), h.Soft, int(h.Cut / game.Millisecond)}
	profile := func(keys Keys) Profile { return Profile{handling, handling, Guards{SoftCarry: true}, keys} }
	var goals Goals
	for i, mode := range game.Modes() {
		goals[i] = mode.Goals(DefaultRules())[0]
	}
	return Settings{
		Mode: game.Modes()[0], Rules: DefaultRules().ID(), Goals: goals, ZenGravity: true, Countdown: FullCountdown,
		Opponent: AgainstCPU, CPULevel: 2, CPULevel2: 5,
		Solo: profile(Arrows()), Pad: StandardPad(),
		Left: profile(Keys{
			game.Left: {"A"}, game.Right: {"D"}, game.Soft: {"S"}, game.Hard: {"Space"},
			game.CW: {"W"}, game.CCW: {"Q"}, game.Half: {"R"}, game.Hold: {"E"},
		}),
		Right: profile(Keys{
			game.Left: {"ArrowLeft"}, game.Right: {"ArrowRight"}, game.Soft: {"ArrowDown"}, game.Hard: {"Enter"},
			game.CW: {"ArrowUp"}, game.CCW: {"Slash"}, game.Half: {"Comma"}, game.Hold: {"Period"},
		}),
		VSync: true, Tiles: "bevel", Effects: 100, Ghost: true, Grid: true, Legend: true, Background: "dusk", ScenesChange: true,
		Track: "all", MusicVolume: 70, EffectsVolume: 80,
		Online: Online{Announce: true}, Window: Window{Width: 1100, Height: 760},
	}
}

// DefaultRules returns the rule set that a new player has.
func DefaultRules() *game.Rules { return defaultRules }

var defaultRules = game.RulesByID(game.RuleIDs()[0])

func (g *Goals) of(mode game.Mode) *int { return &g[slices.Index(game.Modes(), mode)] }

// Get returns the chosen goal if the mode offers it under these rules, and otherwise the mode's default.
func (g Goals) Get(mode game.Mode, rules *game.Rules) int {
	offered := mode.Goals(rules)
	if chosen := *g.of(mode); slices.Contains(offered, chosen) {
		return chosen
	}
	return offered[0]
}

// Set chooses a mode's goal.
func (g *Goals) Set(mode game.Mode, goal int) { *g.of(mode) = goal }
