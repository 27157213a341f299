//go:build linux

package rig

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"time"
)

// Display is an X server without a window manager. It needs Xvfb and xdotool.
type Display struct {
	name   string
	server *Process
	mapped []byte
	screen screen
}

// StartDisplay starts a server on a free display number. It keeps its picture in dir.
func StartDisplay(dir string, width, height int) (*Display, error) {
	server, err := start(nil, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
		"-fbdir", dir, "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	if err != nil {
		return nil, err
	}
	d, numberLine := &Display{server: server}, regexp.MustCompile(`(?m)^(\d+)\n`)
	err = Until("Xvfb to start", func() bool { return numberLine.MatchString(server.Output()) || !server.Running() })
	number := numberLine.FindStringSubmatch(server.Output())
	if number == nil {
		server.stop()
		return nil, errors.Join(err, fmt.Errorf("no display from Xvfb: %s", server.Output()))
	}
	d.name = ":" + number[1]
	if err := d.mapScreen(filepath.Join(dir, "Xvfb_screen0"), width, height); err != nil {
		server.stop()
		return nil, err
	}
	return d, nil
}

// mapScreen maps the server's own frame buffer, an XWD file, so that looking costs the game nothing.
func (d *Display) mapScreen(path string, width, height int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if d.mapped, err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED); err != nil {
		return err
	}
	const headerSize, bytesPerLine, colours, colourSize = 0, 12, 19, 12
	field := func(i int) int { return int(binary.BigEndian.Uint32(d.mapped[4*i:])) }
	d.screen = screen{d.mapped[field(headerSize)+field(colours)*colourSize:], field(bytesPerLine), image.Rect(0, 0, width, height)}
	return nil
}

// Close ends the server, after which its screen must not be read.
func (d *Display) Close() {
	d.server.stop()
	_ = syscall.Munmap(d.mapped) // it fails only for memory that is not mapped
}

// Screen returns the live picture.
func (d *Display) Screen() image.RGBA64Image { return d.screen }

// Press taps keys in turn. They have X's names, such as "Return", "space" and "Left".
func (d *Display) Press(keys ...string) error {
	_, err := d.xdotool(append([]string{"key", "--delay", "70"}, keys...)...)
	return err
}

// Do runs a chain of xdotool's commands, such as "keydown", "Left".
func (d *Display) Do(commands ...string) error {
	_, err := d.xdotool(commands...)
	return err
}

// SetLayout changes the keyboard by the arguments of setxkbmap, without its earlier options.
func (d *Display) SetLayout(args ...string) error {
	_, err := d.run("setxkbmap", append([]string{"-option", ""}, args...)...)
	return err
}

// Photograph returns a copy of the game's window.
func (d *Display) Photograph() (*image.RGBA, error) {
	window, err := d.window()
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rectangle{Max: window.Size()})
	draw.Draw(picture, picture.Rect, d.screen, window.Min, draw.Src)
	return picture, nil
}

// Film records the game's window, uncompressed so as not to slow it. It needs ffmpeg.
func (d *Display) Film(path string, length time.Duration, rate int) error {
	window, err := d.window()
	if err != nil {
		return err
	}
	_, err = d.run("ffmpeg", "-y", "-f", "x11grab", "-draw_mouse", "0", "-framerate", strconv.Itoa(rate),
		"-video_size", fmt.Sprintf("%dx%d", window.Dx(), window.Dy()), "-i", fmt.Sprintf("%s+%d,%d", d.name, window.Min.X, window.Min.Y),
		"-t", fmt.Sprint(length.Seconds()), "-c:v", "rawvideo", "-f", "nut", path)
	return err
}

func (d *Display) window() (image.Rectangle, error) {
	text, err := d.xdotool("search", "--onlyvisible", "--name", "Linefall", "getwindowgeometry", "--shell")
	if err != nil {
		return image.Rectangle{}, err
	}
	var id, x, y, width, height int
	if _, err := fmt.Sscanf(text, "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height); err != nil {
		return image.Rectangle{}, fmt.Errorf("a window's place in %q: %w", text, err)
	}
	return image.Rect(x, y, x+width, y+height), nil
}

// Focus gives the keyboard to the game's window, or takes it away to the desktop.
func (d *Display) Focus(onGame bool) error {
	search := []string{"search", "--maxdepth", "0", "--name", ""}
	if onGame {
		search = []string{"search", "--onlyvisible", "--name", "Linefall"}
	}
	_, err := d.xdotool(append(search, "windowfocus")...)
	return err
}

func (d *Display) xdotool(args ...string) (string, error) { return d.run("xdotool", args...) }

func (d *Display) run(program string, args ...string) (string, error) {
	p, err := start([]string{"DISPLAY=" + d.name}, program, args...)
	if err != nil {
		return "", err
	}
	if p.Status() != 0 {
		return "", fmt.Errorf("%s %q: %s", program, args, p.Output())
	}
	return p.Output(), nil
}

// screen is pixels of four bytes: blue, green, red and a spare one.
type screen struct {
	pixels []byte
	stride int
	bounds image.Rectangle
}

func (s screen) ColorModel() color.Model { return color.RGBAModel }
func (s screen) Bounds() image.Rectangle { return s.bounds }
func (s screen) At(x, y int) color.Color { return s.RGBA64At(x, y) }

func (s screen) RGBA64At(x, y int) color.RGBA64 {
	p := s.pixels[y*s.stride+4*x:]
	return color.RGBA64{R: uint16(p[2]) * 0x101, G: uint16(p[1]) * 0x101, B: uint16(p[0]) * 0x101, A: 0xffff}
}

// FindButton returns the middle of the amber button that the title, the pause
// menu and the result show, and that a game being played does not.
func FindButton(picture image.RGBA64Image) (at image.Point, found bool) {
	const across, down = 4, 6
	bounds := picture.Bounds()
	near := func(value uint16, want int) bool { return max(int(value>>8)-want, want-int(value>>8)) <= 4 }
	for y := bounds.Min.Y; y < bounds.Max.Y-down; y += down {
		run := 0
		for x := bounds.Min.X; x < bounds.Max.X; x += across {
			c := picture.RGBA64At(x, y)
			if run += across; !near(c.R, 0xff) || !near(c.G, 0xc8) || !near(c.B, 0x6b) {
				run = 0
			} else if run > bounds.Dx()/8 {
				return image.Pt(x, y+down), true
			}
		}
	}
	return image.Point{}, false
}

// ShowsMenu reports whether [FindButton] finds one on the screen.
func (d *Display) ShowsMenu() bool {
	_, found := FindButton(d.screen)
	return found
}
