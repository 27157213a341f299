package puzzles

import "hash/fnv"

// leeway is how far from the wanted rating a puzzle may be without counting as worse for it.
const leeway = 75

// Next returns an untried puzzle of a theme near a rating. The same arguments give the same one, so leaving a puzzle does not skip it.
// Once the theme is used up, the seed picks one to play again, which is not fresh and should not be rated.
func Next(r Rating, theme Theme, tried func(id string) bool, seed uint64) (p Puzzle, fresh bool) {
	if e := nearest(r.Points(), 0, func(e *entry) bool { return e.has(theme) && !tried(e.id) }); e != nil {
		return e.puzzle(), true
	}
	return nearest(r.Points(), seed, func(e *entry) bool { return e.has(theme) }).puzzle(), false
}

// nearest draws one of the allowed puzzles that are near a rating, or takes the nearest. It is nil if none is allowed.
// Each puzzle draws its own lot, so a change to the set changes few choices.
func nearest(rating int, seed uint64, allowed func(*entry) bool) (best *entry) {
	var bestGap int
	var bestLot uint64
	set := entries()
	for i := range set {
		e := &set[i]
		gap := max(e.rating-rating, rating-e.rating, leeway)
		if best != nil && gap > bestGap || !allowed(e) {
			continue
		}
		if drawn := lot(e.id, seed); best == nil || gap < bestGap || drawn < bestLot {
			best, bestGap, bestLot = e, gap, drawn
		}
	}
	return best
}

// lot mixes a name with a seed, by SplitMix64's last step.
func lot(name string, seed uint64) uint64 {
	h := fnv.New64a()
	h.Write([]byte(name))
	x := h.Sum64() + seed*0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
