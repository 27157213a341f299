package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// editedText returns a file as trimmed UTF-8, following the byte-order mark that an editor may have given it.
func editedText(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return bytes.TrimRight(text, " \t\r\n"), err
}

// object is a JSON object's values. Of equal keys, the last counts.
type object map[string]json.RawMessage

func parseObject(text []byte) (o object, err error) {
	err = json.Unmarshal(text, &o)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d: %w", 1+bytes.Count(text[:max(0, syntax.Offset-1)], []byte("\n")), err)
	}
	if o == nil {
		return nil, errors.New("it is not a JSON object")
	}
	return o, nil
}

func (o object) isNewerThan(version float64) bool {
	var stated float64
	return json.Unmarshal(o["version"], &stated) == nil && stated > version
}

// withValue gives a key of an object's text a new value. The other keys keep their order and their spelling.
func withValue(text []byte, key string, value json.RawMessage) []byte {
	// Neither call fails for a plain key of a sound object. Both go by the first of equal keys.
	if without, _ := sjson.DeleteBytes(text, key); gjson.GetBytes(without, key).Exists() {
		return withValue(without, key, value)
	}
	text, _ = sjson.SetRawBytes(text, key, value)
	return text
}

func marshal[T ~string | int | bool](v T) json.RawMessage {
	b, _ := json.Marshal(v) // cannot fail for these types
	return b
}
