// Command art draws the game's backgrounds and its icon. The results are
// committed, so it only needs to run (make art) after a change to the drawing.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image/jpeg"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

// jpegQuality is high because the dither that hides banding in the dark skies
// is the first thing a lower setting throws away.
const jpegQuality = 91

func main() {
	log.SetFlags(0)
	out := flag.String("out", "assets/pictures", "folder to write to")
	flag.Parse()
	for _, write := range []func(dir string) error{writeBackgrounds, writeIcons} {
		if err := write(*out); err != nil {
			log.Fatal("art: ", err)
		}
	}
}

func writeBackgrounds(dir string) error {
	for id, draw := range map[string]func() canvas{"dusk": dusk, "aurora": aurora, "sea": sea} {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, draw().dithered(), &jpeg.Options{Quality: jpegQuality}); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, id+".jpg"), file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func writeIcons(dir string) error {
	icons := map[string]iconStyle{
		"icon-maskable.png": {size: 512, margin: 0, corner: 0, piece: 0.54},
		"icon-mac.png":      {size: 1024, margin: 0.098, corner: 0.18, piece: 0.6},
	}
	for _, size := range []int{16, 24, 32, 48, 64, 128, 192, 256, 512} {
		icons[fmt.Sprintf("icon-%d.png", size)] = plainIcon(size)
	}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	for name, style := range icons {
		var file bytes.Buffer
		if err := encoder.Encode(&file, style.draw()); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
