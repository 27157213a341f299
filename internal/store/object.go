package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// editedText returns a file as trimmed UTF-8, however an editor saved it.
func editedText(data []byte) []byte {
	// JSON starts with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
	var unmarked transform.Transformer = transform.Nop
	if len(data) >= 2 && data[0] == 0 && data[1] != 0 {
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	} else if len(data) >= 2 && data[0] != 0 && data[1] == 0 {
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	if text, _, err := transform.Bytes(unicode.BOMOverride(unmarked), data); err == nil {
		data = text
	}
	return bytes.TrimRight(data, " \t\r\n")
}

// object is a JSON object that keeps its keys in order and its values as they were spelt.
type object []member

type member struct {
	key   string
	value json.RawMessage
}

const indentStep = "  "

func parseObject(text []byte) (object, error) {
	var whole json.RawMessage
	err := json.Unmarshal(text, &whole)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d: %w", 1+bytes.Count(text[:max(0, syntax.Offset-1)], []byte("\n")), err)
	}
	in := json.NewDecoder(bytes.NewReader(whole))
	if first, _ := in.Token(); first != json.Delim('{') {
		return nil, errors.New("it is not a JSON object")
	}
	o := object{}
	for in.More() {
		key, err := in.Token()
		if err != nil {
			return nil, err
		}
		m := member{key: key.(string)}
		if err := in.Decode(&m.value); err != nil {
			return nil, err
		}
		o = append(o, m)
	}
	return o, nil
}

// index finds the last of equal keys, which is the one that counts.
func (o object) index(key string) int {
	for i, m := range slices.Backward(o) {
		if m.key == key {
			return i
		}
	}
	return -1
}

func (o object) get(key string) json.RawMessage {
	if i := o.index(key); i >= 0 {
		return o[i].value
	}
	return nil
}

func (o *object) put(key string, value json.RawMessage) {
	if i := o.index(key); i >= 0 {
		(*o)[i].value = value
	} else {
		*o = append(*o, member{key, value})
	}
}

func (o object) isNewerThan(version float64) bool {
	var stated float64
	return json.Unmarshal(o.get("version"), &stated) == nil && stated > version
}

// format writes a key a line, for an object whose own line has that indent.
func (o object) format(indent string) json.RawMessage {
	b := []byte("{")
	for i, m := range o {
		if i > 0 {
			b = append(b, ',')
		}
		value := bytes.ReplaceAll(m.value, []byte("\r"), nil)
		b = fmt.Appendf(b, "\n%s%s: %s", indent+indentStep, marshal(m.key), value)
	}
	return fmt.Appendf(b, "\n%s}", indent)
}

func marshal[T ~string | int | bool](v T) json.RawMessage {
	b, _ := json.Marshal(v) // cannot fail for these types
	return b
}
