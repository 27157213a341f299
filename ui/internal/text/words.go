// Package text puts things into the player's language: translations, figures, and the names of games and players.
package text

import (
	"strings"

	"linefall/internal/lang"
)

// Words makes texts in one language.
//
// Screens describe themselves every frame, so a text that was made lately is
// handed out again instead of being allocated anew. All are safe to keep.
type Words struct {
	Customs CustomNames // may be nil

	table   *lang.Table
	scratch []byte // the text being made
	recent  map[string]string
	block   strings.Builder // new texts share blocks, so that a running clock allocates once in many frames
}

// NewWords returns words in the language with that code.
func NewWords(code string) *Words {
	return &Words{table: lang.Load(code), recent: map[string]string{}}
}

// SetLanguage changes to the language with that code.
func (w *Words) SetLanguage(code string) {
	if w.table.Code() != code {
		w.table = lang.Load(code)
	}
}

// Table returns the present language's texts.
func (w *Words) Table() *lang.Table { return w.table }

// finish returns the text in made, which is built on scratch.
func (w *Words) finish(made []byte) string {
	const mostRecent, blockSize = 2048, 4096
	w.scratch = made[:0]
	if text, ok := w.recent[string(made)]; ok {
		return text
	}
	if len(w.recent) == mostRecent {
		clear(w.recent)
	}
	if w.block.Cap()-w.block.Len() < len(made) {
		w.block.Reset()
		w.block.Grow(max(blockSize, len(made)))
	}
	w.block.Write(made)
	text := w.block.String()[w.block.Len()-len(made):]
	w.recent[text] = text
	return text
}

// Say returns the text for a key, with its arguments filled in.
func (w *Words) Say(key string, args ...string) string {
	if len(args) == 0 {
		return w.table.Text(key)
	}
	return w.finish(w.table.Append(w.scratch, key, args...))
}

// Either returns the text for the first key if the condition holds, and otherwise for the second.
func (w *Words) Either(condition bool, key, otherKey string) string {
	if condition {
		return w.Say(key)
	}
	return w.Say(otherKey)
}

// Name returns the text for one of a family of keys, such as "mode." and "zen".
func (w *Words) Name(family, id string) string { return w.Say(w.Join(family, id)) }

// About returns the line that explains what [Words.Name] names.
func (w *Words) About(family, id string) string { return w.Say(w.Join(family, id, ".about")) }

// Counted is [Words.Say] for a text about a number, which has a form of its own for one.
func (w *Words) Counted(key string, n int) string {
	if n == 1 {
		return w.Name(key, ".1")
	}
	return w.Say(key, w.Number(n))
}

// Join puts texts end to end.
func (w *Words) Join(parts ...string) string {
	made := w.scratch
	for _, part := range parts {
		made = append(made, part...)
	}
	return w.finish(made)
}

// Dotted joins the parts that are not empty, with a dot between them.
func (w *Words) Dotted(parts ...string) string {
	made := w.scratch
	for _, part := range parts {
		if len(made) > 0 && part != "" {
			made = append(made, " · "...)
		}
		made = append(made, part...)
	}
	return w.finish(made)
}
