package scene

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"testing"

	"linefall/assets"
	"linefall/game"
	"linefall/internal/picture"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/widget"
)

func eachScene(t *testing.T, test func(t *testing.T, s *Scene)) {
	for i := range scenes {
		t.Run(scenes[i].ID, func(t *testing.T) { test(t, &scenes[i]) })
	}
}

func paint(t *testing.T, s *Scene, size image.Point) *image.RGBA {
	whole, painter, covered := image.NewRGBA(image.Rectangle{Max: size}), s.Paint(size), 0
	for done := false; !done; {
		var strip *image.RGBA
		if strip, done = painter.Step(); strip != nil {
			if strip.Rect.Min.X != covered || len(strip.Pix) > 4*PartPixels {
				t.Fatalf("a strip at %v follows column %d", strip.Rect, covered)
			}
			covered = strip.Rect.Max.X
			draw.Draw(whole, strip.Rect, strip, strip.Rect.Min, draw.Src)
		}
	}
	if !whole.Opaque() {
		t.Fatalf("not all of %v is painted", size)
	}
	return whole
}

// views returns what the usual window, a phone and a very wide monitor show.
func views(t *testing.T, s *Scene) (pictures []*image.RGBA) {
	sizes := []image.Point{{440, 304}, {180, 320}, {711, 300}}
	if s.Painted() {
		for _, size := range sizes {
			pictures = append(pictures, paint(t, s, size))
		}
		return pictures
	}
	file, err := picture.Decode(assets.Background(s.ID))
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range sizes {
		whole := file.Rect.Size()
		crop := image.Pt(min(whole.X, whole.Y*size.X/size.Y), min(whole.Y, whole.X*size.Y/size.X))
		corner := image.Pt((whole.X-crop.X)/2, int(float64(whole.Y-crop.Y)*s.CutAbove()))
		pictures = append(pictures, file.SubImage(image.Rectangle{Max: crop}.Add(corner)).(*image.RGBA))
	}
	return pictures
}

// luminance and contrast are as the Web Content Accessibility Guidelines define them.
func luminance(c canvas.Color) float64 {
	channel := func(shift int) float64 {
		v := float64(c>>shift&0xff) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*channel(24) + 0.7152*channel(16) + 0.0722*channel(8)
}

func contrast(light, dark float64) float64 { return (light + 0.05) / (dark + 0.05) }

// patches returns the luminance of squares about as large as a letter, row by row.
func patches(m *image.RGBA) (rows [][]float64) {
	side := m.Rect.Dy() / 40
	for top := m.Rect.Min.Y; top+side <= m.Rect.Max.Y; top += side {
		var row []float64
		for left := m.Rect.Min.X; left+side <= m.Rect.Max.X; left += side {
			sum := 0.0
			for i := range 25 {
				c := m.RGBAAt(left+i%5*side/5, top+i/5*side/5)
				sum += luminance(canvas.Color(c.R)<<24 | canvas.Color(c.G)<<16 | canvas.Color(c.B)<<8)
			}
			row = append(row, sum/25)
		}
		rows = append(rows, row)
	}
	return rows
}

func TestScenesAreDarkerThanTilesAndText(t *testing.T) {
	darkestTile := 1.0
	for _, kind := range []game.Kind{game.I, game.O, game.T, game.S, game.Z, game.J, game.L, game.Grey} {
		darkestTile = min(darkestTile, luminance(field.ColorOf(kind)))
	}
	eachScene(t, func(t *testing.T, s *Scene) {
		for _, view := range views(t, s) {
			rows := patches(view)
			underText := slices.Concat(rows[:3]...)
			for _, row := range rows[len(rows)-3:] {
				// The keys start at the left, and do not reach the far right of a very wide window.
				underText = append(underText, row[:min(len(row), 3*len(rows)/2)]...)
			}
			if upright := len(rows) > len(rows[0]); upright && s.Painted() {
				underText = append(underText, slices.Concat(rows[12:18]...)...) // the title
			}
			if got := contrast(luminance(widget.Ink), slices.Max(underText)); got < 4.5 {
				t.Errorf("%v: text has a contrast of %.1f", view.Rect.Size(), got)
			}
			// A moon or a lamp may be brighter.
			all := slices.Sorted(slices.Values(slices.Concat(rows...)))
			if most, median := all[len(all)*95/100], all[len(all)/2]; most > darkestTile || median > darkestTile/3 || most < 0.02 {
				t.Errorf("%v: luminance %.3f at the median and %.3f at the 95th percentile; the darkest tile has %.3f", view.Rect.Size(), median, most, darkestTile)
			}
		}
	})
}

func TestAccentsCarryDarkText(t *testing.T) {
	if Named("dusk").Accent != 0xffc86bff || Named(store.Own).Accent != 0xffc86bff {
		t.Error("dusk and the player's own picture are not amber")
	}
	seen := map[canvas.Color]bool{}
	eachScene(t, func(t *testing.T, s *Scene) {
		if got := contrast(luminance(s.Accent), luminance(widget.Dark)); got < 7 || seen[s.Accent] {
			t.Errorf("a contrast of %.1f, and used before: %v", got, seen[s.Accent])
		}
		seen[s.Accent] = true
	})
}

func TestTheSettingsNameTheScenesInTheirOrder(t *testing.T) {
	var ids, files []string
	for i := range scenes {
		s := Named("dusk").After(len(scenes) + i)
		if ids = append(ids, s.ID); !s.Painted() {
			files = append(files, s.ID)
		}
	}
	if !slices.Equal(ids, store.Backgrounds()) || !slices.Equal(files, assets.Backgrounds()) {
		t.Errorf("the scenes are %v, and those with files %v", ids, files)
	}
}

func TestAnySizeCanBePainted(t *testing.T) {
	eachScene(t, func(t *testing.T, s *Scene) {
		for _, size := range []image.Point{{1, 1}, {2, 3}, {600, 2}, {1, 2500}, {640, 40}} {
			if s.Painted() {
				paint(t, s, size)
			}
		}
	})
}

func moment(s *Scene, seconds, liveliness float32, answers ...Answer) *Motion {
	m := &Motion{Frame: s.Frame(image.Pt(1920, 1080)), Seen: 1.7, Seconds: seconds, Liveliness: liveliness, Opacity: 1, Answers: answers}
	s.Move(m)
	return m
}

// light returns how much the motion adds to the whole picture, in no particular measure.
func light(s *Scene, m *Motion) (sum float32) {
	for _, k := range m.Marks {
		sum += (k.R + k.G + k.B) * hypot(k.RightX, k.RightY) * hypot(k.DownX, k.DownY)
	}
	for i := range 200 {
		sum += s.Stir(m, m.within(float32(i%20)/20), (float32(i/20)+0.5)/10).Light / 2000
	}
	return sum
}

func TestMotionGrowsWithEffectsAndAnswersWithPower(t *testing.T) {
	eachScene(t, func(t *testing.T, s *Scene) {
		calm, full := moment(s, 5, 0.2), moment(s, 5, 1)
		if len(calm.Marks) == 0 || len(full.Marks) < 2*len(calm.Marks) || slices.Equal(full.Marks, moment(s, 5.1, 1).Marks) {
			t.Errorf("%d marks when calm and %d in full, or they stand still", len(calm.Marks), len(full.Marks))
		}
		lesser := light(s, full)
		for _, power := range []float32{0.25, 0.55, 1} {
			got := light(s, moment(s, 5, 1, Answer{Age: 1.1, Power: power, Seed: 1}))
			if got <= lesser {
				t.Errorf("power %v gives %v of light, after %v", power, got, lesser)
			}
			lesser = got
		}
		for _, age := range []float32{0, AnswerSeconds} {
			if got := light(s, moment(s, 5, 1, Answer{Age: age, Power: 1, Seed: 1})); abs(got-light(s, full)) > 1e-4 {
				t.Errorf("an answer is cut off at the age of %v", age)
			}
		}
	})
}

func TestAnAnswerDoesNotFlicker(t *testing.T) {
	eachScene(t, func(t *testing.T, s *Scene) {
		var lights []float32
		for age := float32(0); age < AnswerSeconds; age += 1.0 / 60 {
			lights = append(lights, light(s, moment(s, age, 1, Answer{Age: age, Power: 1, Seed: 1})))
		}
		notable, flashes := (slices.Max(lights)-slices.Min(lights))/10, 0
		extreme, rising := lights[0], true
		for _, l := range lights {
			switch {
			case l > extreme == rising:
				extreme = l
			case abs(l-extreme) > notable:
				if extreme, rising = l, !rising; !rising {
					flashes++
				}
			}
		}
		if flashes < 1 || flashes > 3 {
			t.Errorf("%d flashes in %v seconds", flashes, AnswerSeconds)
		}
	})
}
