package fumen

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"reflect"
	"testing"
)

// The vectors were decoded by tetris-fumen, and are not part of this project.
func TestOutsideVectors(t *testing.T) {
	data, err := os.ReadFile("../../../shared/vectors/fumen.jsonl")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the outside vectors are absent")
	} else if err != nil {
		t.Fatal(err)
	}
	pages := 0
	for line := range bytes.Lines(data) {
		var vector struct {
			Fumen string
			Pages json.RawMessage
		}
		var want []pageJSON
		var given []Page
		if err := errors.Join(json.Unmarshal(line, &vector), json.Unmarshal(vector.Pages, &want), json.Unmarshal(vector.Pages, &given)); err != nil {
			t.Fatal(err)
		}
		decoded := mustDecode(t, vector.Fumen)
		for way, got := range map[string][]Page{
			"decoded":            decoded,
			"after a round trip": mustDecode(t, mustEncode(t, decoded)),
			"encoded from JSON":  mustDecode(t, mustEncode(t, given)),
		} {
			if got := shown(t, got); !reflect.DeepEqual(got, want) {
				t.Errorf("%.200s %s differs", vector.Fumen, way)
			}
		}
		pages += len(want)
	}
	if pages != 4415 {
		t.Errorf("compared %d pages, want 4415", pages)
	}
}

func mustDecode(t *testing.T, text string) []Page {
	t.Helper()
	pages, err := Decode(text)
	if err != nil {
		t.Fatalf("Decode(%.200q): %v", text, err)
	}
	return pages
}

func mustEncode(t *testing.T, pages []Page) string {
	t.Helper()
	text, err := Encode(pages)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func shown(t *testing.T, pages []Page) (out []pageJSON) {
	t.Helper()
	data, err := json.Marshal(pages)
	if err := errors.Join(err, json.Unmarshal(data, &out)); err != nil {
		t.Fatal(err)
	}
	return out
}
