package canvas

import (
	"image"
	"image/draw"
	"io/fs"
	"os"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"linefall/assets"
)

// A glyph is drawn at this many offsets within a pixel, which keeps small text evenly spaced.
const subpixels = 3

// Text larger than this, in pixels, is evenly spaced without.
const largestOffsetSize = 96

// measuringSize is large enough that rounding to 1/64 pixel does not show.
const measuringSize = 1024

// fonts finds, measures and draws characters, and remembers the results.
type fonts struct {
	embedded   [2][]*sfnt.Font // regular and bold, each Latin then Chinese
	fallbacks  []*sfnt.Font
	unopened   []string
	listPaths  func() []string
	lastResort lastResort
	buffer     sfnt.Buffer

	letters map[letterKey]letter
	kerning map[pairKey]float32
	faces   map[faceKey]font.Face
	glyphs  map[glyphKey]glyph
}

// letterKey is a character in a weight, packed so that maps take their fast path.
type letterKey uint32

type pairKey uint64

type glyphKey uint64

type faceKey struct {
	font *sfnt.Font
	size float64
}

type letter struct {
	font    *sfnt.Font // nil if no font has it
	index   sfnt.GlyphIndex
	advance float32 // as a part of the size
}

type glyph struct {
	source Rect
	dx, dy float32
}

func keyOf(r rune, bold bool) letterKey {
	if bold {
		return letterKey(r)<<1 | 1
	}
	return letterKey(r) << 1
}

func (k letterKey) char() rune { return rune(k >> 1) }

func newFonts(listPaths func() []string) fonts {
	f := fonts{
		listPaths: listPaths,
		letters:   map[letterKey]letter{}, kerning: map[pairKey]float32{},
		faces: map[faceKey]font.Face{}, glyphs: map[glyphKey]glyph{},
	}
	for i, weight := range []string{"regular", "bold"} {
		for _, script := range []string{"latin", "cjk"} {
			data, _ := fs.ReadFile(assets.Files(), "fonts/"+script+"-"+weight+".otf")
			parsed, err := sfnt.Parse(data)
			if err != nil {
				panic("canvas: an embedded font is broken: " + err.Error())
			}
			f.embedded[i] = append(f.embedded[i], parsed)
		}
	}
	return f
}

func (f *fonts) reset() {
	clear(f.faces)
	clear(f.glyphs)
}

func (f *fonts) letter(key letterKey) letter {
	l, ok := f.letters[key]
	if ok {
		return l
	}
	l = f.findIn(f.embedded[key&1], key.char())
	for l.font == nil {
		if l = f.findIn(f.fallbacks, key.char()); l.font != nil || !f.openFallback() {
			break
		}
	}
	if l.font == nil {
		l.advance = f.lastResort.advance(key.char())
	}
	f.letters[key] = l
	return l
}

func (f *fonts) findIn(list []*sfnt.Font, r rune) letter {
	for _, candidate := range list {
		index, err := candidate.GlyphIndex(&f.buffer, r)
		if err != nil || index == 0 {
			continue
		}
		if advance, err := candidate.GlyphAdvance(&f.buffer, index, fixed.I(measuringSize), font.HintingNone); err == nil {
			return letter{candidate, index, float32(advance) / 64 / measuringSize}
		}
	}
	return letter{}
}

// openFallback adds the next usable system font. Its file stays open, and is read as glyphs are needed.
func (f *fonts) openFallback() bool {
	if f.listPaths != nil {
		f.unopened, f.listPaths = f.listPaths(), nil
	}
	for len(f.unopened) > 0 {
		file, err := os.Open(f.unopened[0])
		if f.unopened = f.unopened[1:]; err != nil {
			continue
		}
		if collection, err := sfnt.ParseCollectionReaderAt(file); err == nil {
			if first, err := collection.Font(0); err == nil {
				f.fallbacks = append(f.fallbacks, first)
				return true
			}
		}
		file.Close()
	}
	return false
}

func (f *fonts) kern(left, right letterKey) float32 {
	pair := pairKey(left)<<32 | pairKey(right)
	amount, ok := f.kerning[pair]
	if ok {
		return amount
	}
	if a, b := f.letter(left), f.letter(right); a.font != nil && a.font == b.font {
		if k, err := a.font.Kern(&f.buffer, a.index, b.index, fixed.I(measuringSize), font.HintingNone); err == nil {
			amount = float32(k) / 64 / measuringSize
		}
	}
	f.kerning[pair] = amount
	return amount
}

// glyph returns a character's picture at a size in pixels and an offset within a pixel.
func (f *fonts) glyph(a *atlas, key letterKey, size, offset int) glyph {
	if size > largestOffsetSize {
		offset = 0
	}
	cacheKey := glyphKey(key)<<32 | glyphKey(size*subpixels+offset)
	g, ok := f.glyphs[cacheKey]
	if ok {
		return g
	}
	var bounds image.Rectangle
	var mask image.Image
	var origin image.Point
	if source := f.letter(key).font; source != nil {
		dot := fixed.Point26_6{X: fixed.Int26_6(64 * offset / subpixels / a.grain)}
		bounds, mask, origin, _, _ = f.face(source, float64(size)/float64(a.grain)).Glyph(dot, key.char())
	} else {
		mask = f.lastResort.draw(key.char(), max(1, size/a.grain))
		bounds, origin = mask.Bounds(), mask.Bounds().Min
	}
	if !bounds.Empty() {
		picture := a.reserve(bounds.Dx(), bounds.Dy())
		draw.DrawMask(picture, picture.Rect, image.White, image.Point{}, mask, origin, draw.Over)
		g = glyph{a.placeOf(picture), float32(bounds.Min.X * a.grain), float32(bounds.Min.Y * a.grain)}
	}
	f.glyphs[cacheKey] = g
	return g
}

func (f *fonts) face(source *sfnt.Font, size float64) font.Face {
	key := faceKey{source, size}
	if f.faces[key] == nil {
		f.faces[key], _ = opentype.NewFace(source, &opentype.FaceOptions{Size: size, DPI: 72}) // never fails
	}
	return f.faces[key]
}

// HasGlyph reports whether some font can show the character in both weights.
func (c *Canvas) HasGlyph(r rune) bool {
	return c.fonts.letter(keyOf(r, false)).font != nil && c.fonts.letter(keyOf(r, true)).font != nil
}
