package solver

import "linefall/game"

// option is a placement, and the field that it leaves.
type option struct {
	field     cells
	shape     game.Shape
	place     uint8
	roughness int16
}

// enter adds a frame to the path, with its options in the order in which to try them.
func (s *Search) enter(at state, lines int, queues group) {
	f := frame{state: at, queues: queues, first: len(s.options), next: len(s.options)}
	dealt := s.dealtBy(len(s.path) + 1)
	for kind := game.I; kind < game.Grey; kind++ {
		if offering := queues & s.batch.offering(kind, dealt, at.pieces); offering != 0 {
			f.pools[kind] = s.batch.pool(offering, s.dealtBy(s.needed), at.pieces+one(kind))
			s.addOptions(at.field, lines, kind)
		}
	}
	f.end = len(s.options)
	sortByRoughness(s.options[f.first:])
	s.path = append(s.path, f)
}

func (s *Search) addOptions(field cells, lines int, kind game.Kind) {
	const cost = 8
	s.nodes += cost
	var r reach
	r.survey(&s.outlines[kind], below(lines).without(field))
	for facing := range facings {
		o := &s.outlines[kind][facing]
		if o.sameAs != facing {
			continue
		}
		for places := r.resting(facing, lines); !places.none(); {
			var place uint
			place, places = places.first()
			if rest := field.without(stamp(o.shape, place)); !rest.splitsUnevenly() && r.gets(facing, place) {
				rest = rest.closedUp()
				s.options = append(s.options, option{rest, game.Shape{Kind: kind, Facing: uint8(facing)}, uint8(place), roughness(rest)})
			}
		}
	}
}

// roughness is lower for a field that is likelier to be cleared: one whose empty cells lie side by side, under few roofs.
func roughness(field cells) int16 {
	neighbours := field.and(field.back(columnBits)).count()
	roofs := field.and(inRows(field.rows() >> 1)).without(field.back(1)).count()
	return int16(2*roofs - neighbours)
}

// sortByRoughness is an insertion sort, which is stable and beats the library's on so few.
func sortByRoughness(options []option) {
	for i := 1; i < len(options); i++ {
		o, j := options[i], i
		for ; j > 0 && options[j-1].roughness > o.roughness; j-- {
			options[j] = options[j-1]
		}
		options[j] = o
	}
}
