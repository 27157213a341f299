package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"linefall/game"
)

// fields is a JSON object being read. It keeps the first error, which names the
// field, and treats null as a field left out.
type fields struct {
	path   string // "" or the object's name and a dot
	values map[string]json.RawMessage
	err    *error
}

func parseFields(line []byte, what string) (fields, error) {
	f := fields{err: new(error)}
	err := json.Unmarshal(line, &f.values)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return f, fmt.Errorf("not JSON at byte %d: %w; a %s is one object on one line", syntax.Offset, err, what)
	}
	if f.values == nil {
		return f, fmt.Errorf("a %s must be a JSON object", what)
	}
	return f, nil
}

func (f fields) fail(name, format string, args ...any) {
	if *f.err == nil {
		*f.err = fmt.Errorf("%s%s: %s", f.path, name, fmt.Sprintf(format, args...))
	}
}

func (f fields) has(name string) bool {
	return f.values[name] != nil && string(f.values[name]) != "null"
}

// strangers lists, in order, the fields that are not among the known.
func (f fields) strangers(known []string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f.values)), func(name string) bool { return slices.Contains(known, name) })
}

// read leaves to as it is if the field is left out, and reports whether it was read.
func read[T any](f fields, name string, to *T, wanted string) bool {
	if !f.has(name) {
		return false
	}
	if json.Unmarshal(f.values[name], to) != nil {
		f.fail(name, "must be %s, not %.40s", wanted, f.values[name])
		return false
	}
	return true
}

func (f fields) object(name string, known ...string) fields {
	inner := fields{path: f.path + name + ".", err: f.err}
	read(f, name, &inner.values, "an object")
	for _, stranger := range inner.strangers(known) {
		f.fail(name, "unknown field %.40q: use %v", stranger, known)
	}
	return inner
}

// whole is an integer that may be written as 3, 3.0 or 3e0.
type whole int

// UnmarshalJSON implements [json.Unmarshaler].
func (w *whole) UnmarshalJSON(raw []byte) error {
	n, err := strconv.ParseFloat(string(raw), 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > exactInJSON {
		return strconv.ErrSyntax
	}
	*w = whole(n)
	return nil
}

func (f fields) whole(name string, to *int) bool {
	return read(f, name, (*whole)(to), "a whole number")
}

// seed reads all 64 bits exactly.
func (f fields) seed(name string, to *uint64) {
	var small whole
	switch raw := f.values[name]; {
	case !f.has(name) || json.Unmarshal(raw, to) == nil:
	case small.UnmarshalJSON(raw) == nil && small >= 0 && small < exactInJSON:
		*to = uint64(small)
	default:
		f.fail(name, "must be a whole number from 0 to %d, not %.40s", uint64(math.MaxUint64), raw)
	}
}

func (f fields) milliseconds(name string, to *game.Time) {
	var ms float64
	if read(f, name, &ms, "a number of milliseconds") {
		*to = fromMilliseconds(ms)
	}
}

// fromMilliseconds rounds to the engine's microseconds. What is negative or huge stays so.
func fromMilliseconds(ms float64) game.Time {
	if ms < 0 {
		return -1
	}
	return game.Time(math.Round(min(ms*float64(game.Millisecond), exactInJSON)))
}
