package custom

import "linefall/game"

// Preset is a custom game that comes with Linefall. Its name is a text of the screens.
type Preset struct {
	ID string
	Recipe
}

// Presets lists them, in the order in which they are shown. Changing one would part it from its records.
func Presets() []Preset {
	const second = game.Second
	preset := func(id string, mode game.Mode, goal int, o game.Overrides) Preset {
		r := From(mode, game.RuleIDs()[0])
		r.Goal, r.Overrides = goal, o
		return Preset{id, r.Plain()}
	}
	return []Preset{
		preset("well", game.Ultra, 90, game.Overrides{Well: true}),
		preset("fog", game.Sprint, 20, game.Overrides{Fade: game.With(5 * second)}),
		preset("wits", game.Sprint, 20, game.Overrides{Previews: game.With(0), Hold: game.With(false), Dealer: game.With(game.PureChance)}),
		preset("quarry", game.Dig, 40, game.Overrides{Messiness: game.With(20)}),
		preset("flood", game.Ultra, 120, game.Overrides{Garbage: game.With(4), RiseEvery: game.With(4 * second), Messiness: game.With(30)}),
		preset("blind", game.Sprint, 10, game.Overrides{Fade: game.With[game.Time](0)}),
	}
}

// PresetOf returns the id of the preset that a recipe is, with or without a seed, or nothing.
func PresetOf(r Recipe) string {
	for _, p := range Presets() {
		if p.Recipe == r.Unseeded() {
			return p.ID
		}
	}
	return ""
}
