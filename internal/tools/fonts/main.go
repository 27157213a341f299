// Command fonts cuts the embedded fonts down to the characters that the game shows.
// Run it from the project's root after changing a translation. It needs Debian's
// fonts-inter, fonts-noto-cjk and python3-fonttools.
package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// latin covers the translations' punctuation, and the key labels of European keyboards.
const latin = "20-7E,A0-17F,391-3A9,401,410-42F,2013,2014,2018,2019,201C,201D,2022,2026,2039,203A,2190-2193,2212,2605,2606,2713"

func main() {
	log.SetFlags(0)
	tables, err := filepath.Glob("assets/text/*.txt")
	if err != nil || len(tables) == 0 {
		log.Fatal("fonts: no translations found: run this from the project's root")
	}
	var ideographs []rune
	for _, name := range tables {
		data, err := os.ReadFile(name)
		if err != nil {
			log.Fatal(err)
		}
		ideographs = append(ideographs, slices.DeleteFunc([]rune(string(data)), func(r rune) bool { return r < 0x2e80 })...)
	}
	slices.Sort(ideographs)
	text := "--text=中" + string(slices.Compact(ideographs))

	const inter, noto = "/usr/share/fonts/opentype/inter/", "/usr/share/fonts/opentype/noto/"
	const simplifiedChinese = "--font-number=2"
	subset("latin-regular", inter+"Inter-Medium.otf", "--unicodes="+latin)
	subset("latin-bold", inter+"Inter-Bold.otf", "--unicodes="+latin)
	subset("cjk-regular", noto+"NotoSansCJK-Regular.ttc", text, simplifiedChinese)
	subset("cjk-bold", noto+"NotoSansCJK-Bold.ttc", text, simplifiedChinese)
}

func subset(name, source string, options ...string) {
	args := []string{"-m", "fontTools.subset", source, "--output-file=assets/fonts/" + name + ".otf",
		"--no-hinting", "--desubroutinize", "--layout-features=kern", "--notdef-outline", "--name-IDs=*"}
	if out, err := exec.Command("/usr/bin/python3", append(args, options...)...).CombinedOutput(); err != nil {
		log.Fatalf("fonts: %s: %v\n%s", name, err, out)
	}
}
