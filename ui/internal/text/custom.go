package text

import (
	"errors"
	"strconv"
	"strings"

	"linefall/game"
	"linefall/internal/custom"
)

// CustomNames knows what custom games are called. [custom.Shelf] describes the method.
type CustomNames interface {
	NameOf(custom.Recipe) (own, preset string)
}

// Game names what a set-up plays: a custom game, or else the mode.
func (w *Words) Game(s game.Setup) string {
	if r := custom.Of(&s); r.Exists() {
		return w.Custom(custom.Game{Recipe: r})
	}
	return w.Mode(s.Mode)
}

// Custom names a custom game, with its seed if it has one.
func (w *Words) Custom(g custom.Game) string {
	name := g.Name
	if name == "" {
		name = w.knownName(g.Recipe)
	}
	if name == "" {
		name = w.Say("custom.unnamed", w.Mode(g.Mode))
	}
	if g.Overrides.SameSeed {
		return w.Join(name, " #", w.Seed(g.Seed))
	}
	return name
}

// customCategory says that a game is custom even where its name does not, since that could be a mode's.
func (w *Words) customCategory(r custom.Recipe, goal string) string {
	name := w.Custom(custom.Game{Recipe: r})
	if w.knownName(r) == "" {
		return w.Dotted(name, goal, w.UnusualRules(r.Rules))
	}
	return w.Dotted(w.Say("custom.label"), name)
}

// knownName returns what the player or a preset calls a recipe, or nothing.
func (w *Words) knownName(r custom.Recipe) string {
	if w.Customs == nil {
		return ""
	}
	own, preset := w.Customs.NameOf(r)
	if preset != "" {
		return w.Name("custom.preset.", preset)
	}
	return own
}

// Seed spells one as it is typed.
func (w *Words) Seed(seed uint64) string { return w.finish(strconv.AppendUint(w.scratch, seed, 10)) }

// customCause says why a custom game cannot be played, or nothing for any other error.
func (w *Words) customCause(err error) string {
	fault, is := errors.AsType[*custom.Fault](err)
	if !is {
		return ""
	}
	switch field := strings.ReplaceAll(fault.Field, " ", ""); field {
	case "rules", "mode":
		return w.Say("custom.fault.rules")
	case "lockdelay", "risinggarbage", "startinggarbage", "well", "goal", "level", "previews", "gravity", "dealer", "messiness", "fade":
		return w.Name("custom.fault.", field)
	}
	return w.Say("custom.fault.other")
}
