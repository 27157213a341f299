package replay

import "linefall/game"

// AppendOverrides writes overrides as a replay holds them, for another format to do the same.
func AppendOverrides(b []byte, o *game.Overrides) []byte { return appendOverrides(b, o) }

// ReadOverrides is the reverse of [AppendOverrides]. It fails with [ErrDamaged] or [ErrNewer].
func ReadOverrides(data []byte) (o game.Overrides, rest []byte, err error) {
	in := reader{data: data}
	o = in.overrides()
	return o, in.data, in.err
}
