package main

import (
	"math"
	"slices"
)

// aurora is the northern lights over snowy peaks and a still lake.
func aurora() canvas {
	const shore = 850
	c := newCanvas()
	sky := ramp(0x040818, 0x060e24, 0x08172f, 0x0b243c, 0x103949, 0x1b5659)
	c.paint(func(_, y float64, _ rgb) rgb { return sky.at(y / shore) })
	c.stars(1900, 800, 8, nil)
	for _, k := range []curtain{
		{left: 520, right: 270, wave: 150, tall: 250, folds: 88, light: 0.5, seed: 5},
		{left: 700, right: 520, wave: 80, tall: 140, folds: 70, light: 0.17, seed: 21},
	} {
		k.draw(c)
	}

	shadow, snow, stone, haze := hex(0x102842), hex(0x427c88), hex(0x0a1829), hex(0x1a4856)
	for i, r := range []ridge{
		{base: 745, rise: 95, span: 340, valley: 45, seed: 61},
		{base: 815, rise: 125, span: 470, valley: 135, seed: 83},
	} {
		r.draw(c, func(x, y, depth float64) rgb {
			if y > shore {
				return haze
			}
			facing := r.facing(x, y, depth)
			bare := smooth(-0.2, 0.7, 0.7*crags((x+facing*depth*0.5)/22, y/60, 4, r.seed)+depth/200-0.15)
			body := shadow.mix(snow, smooth(-0.35, 0.9, facing)*smooth(260, 0, depth)).mix(stone, 0.8*bare)
			mist := smooth(shore-130, shore+15, y+40*billow(x/260, y/40, 3, 4))
			return body.mix(haze, lerp(0.5*float64(1-i), 0.85, mist))
		})
	}
	far, farPines := ridge{base: shore - 3, rise: 5, span: 500, valley: 12, seed: 17}, hex(0x08182a)
	far.draw(c, func(_, _, _ float64) rgb { return farPines })
	far.forest(c, 800, 42, farPines)
	c.lake(shore)

	bank, nearPines := ridge{base: 1130, rise: 25, span: 700, valley: 110, seed: 29}, hex(0x02060e)
	bank.draw(c, func(_, _, _ float64) rgb { return nearPines })
	for i, tree := range [][2]float64{{35, 400}, {130, 300}, {215, 345}, {295, 200}, {370, 130}, {1590, 130}, {1665, 240}, {1745, 190}, {1815, 360}, {1900, 290}} {
		c.pine(tree[0], bank.crest(tree[0])+25, tree[1], nearPines, i)
	}
	c.vignette()
	return c
}

// A curtain is a ribbon of vertical rays. It is drawn ray by ray, so it
// brightens by itself where it folds back on its own path.
type curtain struct {
	left, right float64 // the height of the hem at the picture's edges
	wave, folds float64 // how far the hem strays up and down, and to and fro
	tall, light float64
	seed        int
}

func (k curtain) draw(c canvas) {
	const rays = 9000
	colours := ramp(0x7dffc0, 0x35f0a0, 0x22d0b0, 0x3a9ad0, 0x7a62e8, 0x9050e8, 0x9048e0)
	glow := newCanvas()
	for i := range rays {
		t := lerp(-0.2, 1.2, float64(i)/rays)
		turn := 13*t + 1.2*noise(t*2.5, 0.3, k.seed) + float64(k.seed)
		footX := t*width + k.folds*math.Sin(turn)
		footY := lerp(k.left, k.right, t) + k.wave*(0.6*noise(t*2.2, 0.6, k.seed+1)+0.5*math.Cos(turn+1.1))
		streak := billow(t*55, 0.4, 4, k.seed+2)
		tall := k.tall * (1 + 0.35*noise(t*7, 0.2, k.seed+3) + 0.4*streak)
		light := k.light * 1.4 * width / rays * max(0.75+0.7*noise(t*5, 0.7, k.seed+4), 0.1) * (1 + 1.1*streak)
		for y := max(int(footY-2*tall), 0); y < min(int(footY+50), height); y++ {
			up := (footY - float64(y)) / tall
			x := footX + (width*0.55-footX)*(footY-float64(y))/3600 // rays meet far overhead
			if x < 0 || x >= width-1 {
				continue
			}
			strength := smooth(-0.08, 0.1, up) * (math.Exp(-4.2*up) + 0.09*bell(up-0.75, 0.5)) * smooth(2, 1.2, up)
			colour, at, share := colours.at(up/1.1).times(light*strength), y*width+int(x), x-math.Floor(x)
			glow[at], glow[at+1] = glow[at].plus(colour.times(1-share)), glow[at+1].plus(colour.times(share))
		}
	}
	sharp, bloom := glow.blurred(3), glow.blurred(45)
	for i := range c {
		light := sharp[i].plus(bloom[i].times(0.35))
		c[i] = c[i].plus(light.times(1 / (1 + 1.7*light.g))) // folds must not outshine the board
	}
}

// blurred approximates a Gaussian blur with three box blurs each way.
func (c canvas) blurred(radius int) canvas {
	pass := func(from canvas, lines, lineStep, length, step int) canvas {
		to := newCanvas()
		for line := range lines {
			at := func(i int) rgb { return from[line*lineStep+min(max(i, 0), length-1)*step] }
			var sum rgb
			for i := -radius; i <= radius; i++ {
				sum = sum.plus(at(i))
			}
			for i := range length {
				to[line*lineStep+i*step] = sum.times(1 / float64(2*radius+1))
				sum = sum.plus(at(i + radius + 1)).plus(at(i - radius).times(-1))
			}
		}
		return to
	}
	for range 3 {
		c = pass(pass(c, height, width, width, 1), width, 1, height, width)
	}
	return c
}

// lake mirrors everything above the shore in gently rippled water.
func (c canvas) lake(shore float64) {
	const samples = 12
	above, deep := slices.Clone(c), hex(0x040c1a)
	c.paintBox(0, shore, width, height, func(x, y float64, _ rgb) rgb {
		out := y - shore
		distance := 260 / (out + 22)
		ripple := billow((x-width/2)*distance/210, distance*24, 3, 70)
		var sum rgb
		for i := range samples {
			spread := float64(i)/samples - 0.5
			sum = sum.plus(above.at(x+ripple*out*0.08+spread*2, min(shore-out*1.7+ripple*out*0.3+spread*(3+out*0.2), shore-1)))
		}
		return deep.mix(sum.times(1.0/samples), lerp(0.8, 0.45, out/(height-shore)))
	})
}
