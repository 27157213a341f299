package progress

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
)

// counts reports whether numbers are fit to be counted on from, on any system.
func counts(numbers ...int) bool {
	return !slices.ContainsFunc(numbers, func(n int) bool { return n < 0 || n > 1e9 })
}

// tally is a number for each id, of which the larger stays.
type tally map[string]int

func (t *tally) raise(id string, n int) {
	if *t == nil {
		*t = tally{}
	}
	(*t)[id] = max((*t)[id], n)
}

func (t *tally) join(o tally) {
	for id, n := range o {
		t.raise(id, n)
	}
}

// row is what a table holds for an id.
type row[T any] interface {
	// order is one more than the highest in the table when the row was added. Unlike a time, it cannot be wrong.
	order() int
	sound() bool
	// joined gives the same whichever of the two it is called on.
	joined(T) T
}

// entry is a row with its text, which may have keys that only a later version knows.
type entry[T row[T]] struct {
	value T
	text  json.RawMessage
}

func (e entry[T]) MarshalJSON() ([]byte, error) { return e.text, nil }

func (e *entry[T]) UnmarshalJSON(text []byte) error {
	var compact bytes.Buffer
	if err := json.Compact(&compact, text); err != nil {
		return err
	}
	e.text = compact.Bytes()
	return json.Unmarshal(e.text, &e.value)
}

// unknown returns the keys of the text that the value does not account for.
func (e entry[T]) unknown() object { return parse(e.text).without(e.value) }

func entryOf[T row[T]](value T, unknown object) entry[T] { return entry[T]{value, unknown.with(value)} }

type table[T row[T]] map[string]entry[T]

func (t *table[T]) set(id string, e entry[T]) {
	if *t == nil {
		*t = table[T]{}
	}
	(*t)[id] = e
}

func (t *table[T]) put(id string, value T) { t.set(id, entryOf(value, (*t)[id].unknown())) }

func (t *table[T]) join(o table[T]) {
	for id, theirs := range o {
		switch ours, known := (*t)[id]; {
		case !known:
			t.set(id, theirs)
		case !bytes.Equal(ours.text, theirs.text):
			t.set(id, entryOf(ours.value.joined(theirs.value), ours.unknown().joined(theirs.unknown())))
		}
	}
}

// next returns the order of a new row.
func (t table[T]) next() (n int) {
	for _, e := range t {
		n = max(n, e.value.order())
	}
	return n + 1
}

func (t table[T]) inOrder() []string {
	return slices.SortedFunc(maps.Keys(t), func(a, b string) int {
		return cmp.Or(cmp.Compare(t[a].value.order(), t[b].value.order()), cmp.Compare(a, b))
	})
}

// keepLast drops all but the last so many of the rows that are of a sort.
func (t table[T]) keepLast(most int, ofSort func(T) bool) {
	if len(t) <= most {
		return
	}
	for _, id := range slices.Backward(t.inOrder()) {
		if ofSort == nil || ofSort(t[id].value) {
			if most--; most < 0 {
				delete(t, id)
			}
		}
	}
}

// unsound returns the id of a row that no play can lead to.
func (t table[T]) unsound() (id string, found bool) {
	for id, e := range t {
		if !e.value.sound() || e.text[0] != '{' {
			return id, true
		}
	}
	return "", false
}

// object is the values of a JSON object.
type object map[string]json.RawMessage

// parse takes text that is known to be an object, or empty.
func parse(text []byte) (o object) {
	_ = json.Unmarshal(text, &o)
	return o
}

// encode takes this package's own types, for which it cannot fail.
func encode[T any](value T) []byte {
	text, _ := json.Marshal(value)
	return text
}

func (o object) without(value any) object {
	for key := range parse(encode(value)) {
		delete(o, key)
	}
	return o
}

// with returns a value's text, with these keys too.
func (o object) with(value any) []byte {
	if len(o) == 0 {
		return encode(value)
	}
	all := maps.Clone(o)
	maps.Copy(all, parse(encode(value)))
	return encode(all)
}

// joined cannot know what the keys mean, so where both have one it makes a fixed choice.
func (o object) joined(other object) object {
	all := object{}
	maps.Copy(all, o)
	for key, value := range other {
		if value = encode(value); bytes.Compare(value, encode(all[key])) > 0 || all[key] == nil {
			all[key] = value
		}
	}
	return all
}
