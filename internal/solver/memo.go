package solver

import "math/bits"

const (
	shardBits     = 6
	smallestShard = 16
	largestShard  = 1 << 14
)

// state is a field and some pieces. No real one is all zero.
type state struct {
	field  cells
	pieces tally
}

func (s state) hash() uint64 {
	high, low := bits.Mul64(s.field.left^0x9e3779b97f4a7c15, s.field.right^0xbf58476d1ce4e5b9)
	high, low = bits.Mul64(high^low^uint64(s.pieces), 0x94d049bb133111eb)
	return high ^ low
}

// memo remembers something about states. It grows a shard at a time, so that no step takes long,
// and up to a limit, from which on it forgets the older of two states that share a place.
type memo[V any] struct {
	shards [1 << shardBits]shard[V]
}

type shard[V any] struct {
	entries []entry[V]
	added   int
}

type entry[V any] struct {
	state state
	value V
}

func (s *shard[V]) pair(hash uint64) *[2]entry[V] {
	return (*[2]entry[V])(s.entries[hash&uint64(len(s.entries)-2):])
}

// find returns nil for a state that is not known. The pointer is good until the next add.
func (m *memo[V]) find(key state) *V {
	hash := key.hash()
	if s := &m.shards[hash>>(64-shardBits)]; s.added > 0 {
		switch pair := s.pair(hash); key {
		case pair[0].state:
			return &pair[0].value
		case pair[1].state:
			return &pair[1].value
		}
	}
	return nil
}

// add is for a state that find does not know.
func (m *memo[V]) add(key state, value V) {
	hash := key.hash()
	s := &m.shards[hash>>(64-shardBits)]
	if s.added++; s.added > len(s.entries)/2 && len(s.entries) < largestShard {
		s.grow()
	}
	s.put(hash, entry[V]{key, value})
}

func (s *shard[V]) put(hash uint64, e entry[V]) {
	pair := s.pair(hash)
	pair[0], pair[1] = e, pair[0]
}

func (s *shard[V]) grow() {
	old := s.entries
	s.entries = make([]entry[V], max(smallestShard, 4*len(old)))
	for _, e := range old {
		if e.state != (state{}) {
			s.put(e.state.hash(), e)
		}
	}
}
