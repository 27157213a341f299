package score

import (
	"fmt"
	"strings"
	"testing"

	"linefall/audio/internal/scale"
)

// summary lists notes as pitch@start+length, in milliseconds.
func summary(t *testing.T, text string) string {
	t.Helper()
	s, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	var words []string
	for bar := range s.Bars() {
		for _, n := range s.Bar(nil, bar, Stage1) {
			words = append(words, fmt.Sprintf("%g@%.0f+%.0f", n.Pitch, 1000*(float64(bar)*s.BarLength()+n.Start), 1000*n.Length))
		}
	}
	return fmt.Sprint(strings.Join(words, " "), " in ", float64(s.Bars())*s.BarLength())
}

const band = "tempo 150\nbeats 1\npart p keys hold=1 from=G3\nchords c C | Am7 // two bars of 400 ms\n"

func TestNotation(t *testing.T) {
	for text, want := range map[string]string{
		"phrase a F#5:1 Bb3 - C4 |\n  ~:2 A4\nplay c p=a":            "78@0+100 58@100+100 60@300+300 69@600+200 in 0.8",
		"phrase a 1:2 3\nplay c p=a":                                 "55@0+200 64@200+200 55@400+200 60@600+200 in 0.8",
		"phrase a r:1 t f l | o:4\nplay c p=a":                       "60@0+100 64@100+100 67@200+100 55@300+100 69@400+400 in 0.8",
		"phrase a C4+E4 | -\nplay c p=a'\nplay c p=a,,":              "72@0+400 76@0+400 36@800+400 40@800+400 in 1.6",
		"part q keys hold=1 octave=1\nphrase a C4 | -\nplay c p+q=a": "60@0+400 72@0+400 in 0.8",
		"part q keys in=2,combo\nphrase a C4 | -\nplay c q=a p=a":    "60@0+400 in 0.8",
		"phrase a C4 | -\nplay c\nthroughout p=a\nplay c":            "60@800+400 in 1.6",
		"drums d p X..o ..x.\nplay c d":                              "55@0+100 55@300+100 55@600+100 in 0.8",
	} {
		if got := summary(t, band+text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
	if got, want := summary(t, "swing .2\n"+band+"phrase a C4:1 D4 -:2 | -:4\nplay c p=a"), "60@0+120 62@120+80 in 0.8"; got != want {
		t.Errorf("swing: got %s, want %s", got, want)
	}
}

func TestKeyAndEnd(t *testing.T) {
	s, err := Parse(band + "key Bb minor pentatonic\nchords h C\nphrase a E4\nplay c\nend h p=a")
	if err != nil {
		t.Fatal(err)
	}
	if end := s.Bar(nil, s.Bars(), Menu); len(end) != 1 || end[0].Pitch != 64 || s.Key != (scale.Key{Tonic: 10, Minor: true, Pentatonic: true}) {
		t.Errorf("key %+v, end %+v", s.Key, end)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "the score plays nothing",
		"sing loudly":                    `line 5: unknown statement "sing"`,
		"tempo 90":                       "line 5: tempo must come before the parts",
		"part q kazoo":                   `line 5: unknown instrument "kazoo"`,
		"part q keys pan=2":              `line 5: pan must be from -1 to 1, not "2"`,
		"part q keys in=5":               `line 5: unknown layer "5"`,
		"key H major":                    "line 5: a key is a note, then major or minor, then perhaps pentatonic",
		"end c":                          "line 5: the end must be one bar",
		"drums d p":                      "line 5: a drum has no bars",
		"phrase a C4 | C4:3":             "line 5: bar 2 has 3 steps, not 4",
		"phrase a H4":                    `line 5: bar 1: "H4" is not a note`,
		"phrase a -:2 ~":                 "line 5: bar 1: a tie must follow a note",
		"chords d C13":                   `line 5: "C13" is not a chord`,
		"chords d C F G":                 "line 5: bar 1 cannot be shared by 3 chords",
		"drums d p X..":                  `line 5: "X.." is neither a part nor a bar of 4 drum steps`,
		"play c p=b":                     `line 5: unknown phrase "b"`,
		"phrase a - | - | -\nplay c p=a": `line 6: the 3 bars of "a" do not fit a section of 2`,
	} {
		if _, err := Parse(band + text); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
