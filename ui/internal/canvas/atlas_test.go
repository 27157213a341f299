package canvas

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"testing"
)

func halves(_ uint32, x, _, size float32) Color {
	if x < size/2 {
		return White
	}
	return 0
}

// crowd draws, in a screen of 1100 by 760, more tiles and large letters than any screen of the game has.
func crowd(c *Canvas, scale float32) {
	c.Begin(int(1100*scale), int(760*scale), scale)
	for i := range 12 {
		c.Stamp(c.Sprite(Art{"halves", uint32(i), halves}, 31), float32(40*i), 10, White)
	}
	for row := range 12 {
		c.Text("ABCDEFGHIJKLMNOPQRSTUVWXYZ", Rect{0, float32(60 + 55*row), 1100, 55}, Style{Size: float32(40 + row), Color: White})
	}
}

// ink returns the area that the frame's quads cover with their part of the texture, in square layout units.
func ink(c *Canvas) (area float64) {
	texture := image.NewRGBA(image.Rect(0, 0, c.atlas.size, c.atlas.size))
	for _, picture := range c.atlas.uploads {
		draw.Draw(texture, picture.Rect, picture, picture.Rect.Min, draw.Src)
	}
	for i := 0; i < len(c.vertices); i += 4 {
		from, to, sum := c.vertices[i], c.vertices[i+3], 0
		for y := int(from.SrcY); y < int(to.SrcY); y++ {
			for x := int(from.SrcX); x < int(to.SrcX); x++ {
				sum += int(texture.RGBAAt(x, y).A)
			}
		}
		area += float64(sum) / 255 * float64((to.DstX-from.DstX)/(to.SrcX-from.SrcX)*(to.DstY-from.DstY)/(to.SrcY-from.SrcY))
	}
	return area / float64(c.scale*c.scale)
}

func TestEverythingFindsRoomAtAnyScale(t *testing.T) {
	c := New(nil)
	var wantQuads int
	var wantInk float64
	// From the usual window to 4K, 8K in portrait and 16K, and back.
	for _, scale := range []float32{1, 3, 8, 12, 1} {
		t.Run(fmt.Sprint(scale), func(t *testing.T) {
			const passes = 3 // of the five that a frame has
			for range passes {
				crowd(c, scale)
			}
			if wantQuads == 0 {
				wantQuads, wantInk = len(c.vertices)/4, ink(c)
			}
			if got := ink(c); !c.Complete() || len(c.vertices)/4 != wantQuads || math.Abs(got/wantInk-1) > 0.02 {
				t.Errorf("complete: %v, with %d quads and %.0f of ink, want %d and %.0f", c.Complete(), len(c.vertices)/4, got, wantQuads, wantInk)
			}
			if scale <= 3 && c.atlas.grain != 1 {
				t.Errorf("magnified %d times", c.atlas.grain)
			}
			c.atlas.uploads = nil
			if crowd(c, scale); len(c.atlas.uploads) > 0 {
				t.Errorf("the next frame made %d pictures again", len(c.atlas.uploads))
			}
		})
	}
}

func TestLeftoversAreDroppedWithNoLossOfDetail(t *testing.T) {
	c := New(nil)
	overflows := 0
	for pass := range 600 {
		c.Begin(7680, 4320, 1)
		if c.atlas.reserve(250, 250); !c.Complete() && c.atlas.size == largestAtlas {
			overflows++
		}
		if c.atlas.grain != 1 {
			t.Fatalf("magnified in pass %d", pass)
		}
	}
	if overflows == 0 {
		t.Error("the largest atlas never filled")
	}
}
