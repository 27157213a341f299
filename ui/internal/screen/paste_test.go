package screen

import (
	"testing"

	"linefall/internal/sharecode"
	"linefall/ui/internal/shell"
)

func TestAPastedTextOpensWhatItIsMeantToBe(t *testing.T) {
	const link = "http://192.168.1.5:5463/r/ACD349XYK"
	game, puzzle := sharecode.Game.Code([]byte("cut")), sharecode.Puzzle.Code([]byte("cut"))
	check := func(text string, want shell.Request) {
		if got := whatOpens(text); got != want {
			t.Errorf("%q opens %#v, want %#v", text, got, want)
		}
	}
	for _, text := range []string{link, "来玩：" + link + "，等你", link[:len(link)-1], link + "XX", "host:99999/r/ACD349XYK", " acd349xyk\r\n"} {
		check(text, OpenRoom{Text: text})
	}
	check(game, OpenGame{Text: game})
	check(link+"#"+game, OpenGame{Text: link + "#" + game})
	check(puzzle, OpenPuzzle{Text: puzzle})
	for _, text := range []string{"", "see you at eight", "https://example.org"} {
		check(text, nil)
	}
}
