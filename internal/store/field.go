package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
)

// field ties a key of the file to a setting, or to a group of fields.
type field struct {
	key   string
	get   func() json.RawMessage
	set   func(json.RawMessage) (ok bool)
	group []field
}

// value makes a field of a setting that the file spells as a From. accept converts and checks it.
func value[From string | float64 | bool, T ~string | int | bool](key string, to *T, accept func(From) (T, bool)) field {
	return field{key: key, get: func() json.RawMessage { return marshal(*to) }, set: func(raw json.RawMessage) bool {
		var from *From
		if json.Unmarshal(raw, &from) != nil || from == nil {
			return false
		}
		v, ok := accept(*from)
		if ok {
			*to = v
		}
		return ok
	}}
}

func flag(key string, to *bool) field {
	return value(key, to, func(on bool) (bool, bool) { return on, true })
}

func word[T ~string](key string, to *T, choices ...T) field {
	return value(key, to, func(text string) (T, bool) {
		v := T(strings.ToLower(strings.TrimSpace(text)))
		return v, slices.Contains(choices, v)
	})
}

func oneOf(key string, to *int, choices ...int) field {
	return value(key, to, func(n float64) (int, bool) {
		return int(n), slices.ContainsFunc(choices, func(c int) bool { return float64(c) == n })
	})
}

// number rounds a fraction, since other games give handling as 16.7 ms and the like.
func number(key string, to *int, least, most float64) field {
	return value(key, to, func(n float64) (int, bool) { return int(math.Round(n)), n >= least && n <= most })
}

// binding reads a list of up to two key names, or one name alone.
func binding(key string, to *[2]string, knownKey func(string) bool) field {
	get := func() json.RawMessage { return fmt.Appendf(nil, "[%s, %s]", marshal(to[0]), marshal(to[1])) }
	return field{key: key, get: get, set: func(raw json.RawMessage) bool {
		if raw[0] == '"' {
			raw = fmt.Appendf(nil, "[%s]", raw)
		}
		var names []string
		unknown := func(name string) bool { return name != "" && knownKey != nil && !knownKey(name) }
		if json.Unmarshal(raw, &names) != nil || names == nil || len(names) > len(to) || slices.ContainsFunc(names, unknown) {
			return false
		}
		*to = [2]string{}
		copy(to[:], names)
		return true
	}}
}

func readFields(fields []field, from object, prefix string) (bad []string) {
	for _, f := range fields {
		raw := from[f.key]
		switch {
		case raw == nil:
		case f.group == nil:
			if !f.set(raw) {
				bad = append(bad, prefix+f.key)
			}
		default:
			inner, err := parseObject(raw)
			if err != nil {
				bad = append(bad, prefix+f.key)
			}
			bad = append(bad, readFields(f.group, inner, prefix+f.key+".")...)
		}
	}
	return bad
}

// writeFields puts the fields into an object's text. Anything but an object is replaced.
func writeFields(fields []field, text []byte) []byte {
	old, err := parseObject(text)
	if err != nil {
		text = []byte("{}")
	}
	for _, f := range fields {
		if f.group == nil {
			text = withValue(text, f.key, f.get())
		} else {
			text = withValue(text, f.key, writeFields(f.group, old[f.key]))
		}
	}
	return text
}

// copyChanges sets each field that differs between before and after.
func copyChanges(to, before, after []field) {
	for i, f := range to {
		if f.group != nil {
			copyChanges(f.group, before[i].group, after[i].group)
		} else if raw := after[i].get(); !bytes.Equal(raw, before[i].get()) {
			f.set(raw)
		}
	}
}
