//go:build linux

// Command screenshots photographs and films the real game for the README. It needs Xvfb,
// xdotool, PulseAudio and ffmpeg, and works from the root of the repository.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"linefall/internal/rig"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "docs/images", "folder to write to")
	only := flag.String("only", "", "take just this one: play, modes, review or versus")
	flag.Parse()
	if err := run(*out, *only); err != nil {
		log.Fatal("screenshots: ", err)
	}
}

func run(out, only string) error {
	dir, err := os.MkdirTemp("", "linefall-screenshots-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "linefall")
	if err := rig.Build(program, "."); err != nil {
		return err
	}
	display, err := rig.StartDisplay(dir, 1280, 900)
	if err != nil {
		return err
	}
	defer display.Close()
	speakers, err := rig.StartSpeakers(dir) // without which the game shows that it is silent
	if err != nil {
		return err
	}
	defer speakers.Close()
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for _, shot := range []struct {
		name, extension string
		take            func(s studio, path string) error
	}{{"play", ".png", studio.marathon}, {"modes", ".png", studio.gallery}, {"review", ".png", studio.review}, {"versus", ".webp", studio.versus}} {
		if only != "" && only != shot.name {
			continue
		}
		err := shot.take(studio{rig.Home{Dir: filepath.Join(dir, shot.name), Display: display, Speakers: speakers}, program}, filepath.Join(out, shot.name+shot.extension))
		if err != nil {
			return fmt.Errorf("%s: %w", shot.name, err)
		}
	}
	return nil
}

func save(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
