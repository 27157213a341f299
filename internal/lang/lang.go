// Package lang translates the game's text.
//
// A language is the files assets/text/*.CODE.txt, of "key = text" lines. In a
// text, {0} and {1} stand for arguments. A line that starts with # is a comment.
package lang

import (
	"io/fs"
	"strings"

	"linefall/assets"
)

// Codes lists the languages, the default first.
func Codes() []string { return []string{"en", "zh"} }

// Table is one language's texts.
type Table struct {
	code  string
	texts map[string]string
}

// Load returns the table for a language code, or English if there is none.
func Load(code string) *Table {
	names, _ := fs.Glob(assets.Files(), "text/*."+code+".txt")
	if len(names) == 0 {
		return Load(Codes()[0])
	}
	t := &Table{code: code, texts: map[string]string{}}
	for _, name := range names {
		data, _ := fs.ReadFile(assets.Files(), name) // embedded, and just listed
		for line := range strings.Lines(string(data)) {
			if key, text, ok := strings.Cut(line, " = "); ok && !strings.HasPrefix(key, "#") {
				t.texts[key] = strings.TrimRight(text, "\r\n")
			}
		}
	}
	return t
}

// Code returns the language's code.
func (t *Table) Code() string { return t.code }

// Text returns the text for a key. A missing one shows as its key, where it will be noticed.
func (t *Table) Text(key string) string {
	if text, ok := t.texts[key]; ok {
		return text
	}
	return key
}

// Format returns the text for a key with its arguments filled in. Arguments are never read as placeholders.
func (t *Table) Format(key string, args ...string) string {
	return string(t.Append(nil, key, args...))
}

// Append is [Table.Format] onto the end of a buffer.
func (t *Table) Append(b []byte, key string, args ...string) []byte {
	text := t.Text(key)
	for i := 0; i < len(text); i++ {
		if text[i] == '{' && i+2 < len(text) && text[i+2] == '}' && int(text[i+1]-'0') < len(args) {
			b = append(b, args[text[i+1]-'0']...)
			i += 2
		} else {
			b = append(b, text[i])
		}
	}
	return b
}
