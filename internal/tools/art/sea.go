package main

import "math"

const seaHorizon = 690

// sea is a full moon over open water, with a lighthouse on a headland.
func sea() canvas {
	c := newCanvas()
	m := moon{x: 1550, y: 262, radius: 50, phase: 0.25, light: hex(0xf2ecd8), halo: hex(0x8cc0ff).times(2.2)}
	nearMoon := func(x, y, reach float64) float64 { return math.Exp(-math.Hypot(x-m.x, (y-m.y)*1.2) / reach) }
	sky := ramp(0x050b22, 0x081431, 0x0c1f44, 0x112e57, 0x1a4269, 0x2d5c7d)
	c.paint(func(x, y float64, _ rgb) rgb {
		return sky.at(y / seaHorizon).times(0.85 + 0.7*nearMoon(x, y, 700))
	})
	c.stars(1300, 600, 14, m.outshines)
	m.draw(c)
	shade, silver := ramp(0x0c1b3a, 0x112748, 0x1d3f60), hex(0x9cc4ee)
	cloudBank{top: 200, horizon: seaHorizon, cover: 0.13, seed: 57}.draw(c, func(x, y, underside float64) rgb {
		rim := (1 - underside) * (1 - underside)
		return shade.at((y - 200) / 490).plus(silver.times(rim * (0.09 + 1.1*nearMoon(x, y, 230))))
	})

	c.headland(1010, 42, hex(0x1a3957), 5)
	c.headland(760, 80, hex(0x112945), 9)
	rock := hex(0x07132a)
	c.lighthouse(318, seaHorizon-76, rock)
	c.headland(500, 125, rock, 21)
	c.ocean(m)
	c.vignette()
	return c
}

// headland draws cliffs from the left edge to the given end.
func (c canvas) headland(end, tall float64, colour rgb, seed int) {
	skyline := func(x float64) float64 {
		bulk := 0.55*smooth(end, end-tall*1.1, x) + 0.45*smooth(end, end*0.1, x)
		return seaHorizon + 1 - tall*(bulk+0.17*math.Sqrt(bulk)*crags(x/tall/1.1, 0.4, 5, seed))
	}
	moonlight, spray := hex(0x3d6890), hex(0x224868)
	c.paintBox(0, seaHorizon-1.3*tall, end, seaHorizon, func(x, y float64, under rgb) rgb {
		face := func(x float64) float64 { return crags(x/44+y/150, y/70, 4, seed) }
		lit := smooth(0, 0.12, face(x-1)-face(x+1)) * smooth(end*0.2, end, x)
		body := colour.plus(moonlight.times(lit*tall/900)).mix(spray, 0.3*smooth(seaHorizon-45, seaHorizon, y))
		return under.mix(body, coverage(x, y, func(x, y float64) bool { return y > skyline(x) }))
	})
}

func (c canvas) lighthouse(footX, footY float64, rock rgb) {
	const tall = 92
	lampY := footY - tall - 7
	white, band, lamp := hex(0x6f8fb2), hex(0x3a3050), hex(0xffd592)
	c.paintBox(footX-50, lampY-30, footX+50, footY, func(x, y float64, under rgb) rgb {
		halfWidth := func(y float64) float64 { return lerp(13, 8, (footY-y)/tall) }
		paint := white
		if int((footY-y)/tall*5)%2 == 1 {
			paint = band
		}
		under = under.mix(rock.mix(paint, 0.12+0.8*smooth(-0.6, 1, (x-footX)/halfWidth(y))), coverage(x, y, func(x, y float64) bool {
			return y > footY-tall && math.Abs(x-footX) < halfWidth(y)
		}))
		under = under.mix(lamp, coverage(x, y, func(x, y float64) bool {
			return math.Abs(x-footX) < 5.5 && math.Abs(y-lampY) < 6 || math.Abs(x-footX+29) < 2 && math.Abs(y-footY+24) < 2.5
		}))
		return under.mix(rock, coverage(x, y, func(x, y float64) bool {
			out, cottage := math.Abs(x-footX), math.Abs(x-footX+29)
			gallery := out < 12 && math.Abs(y-lampY-7) < 1.8
			roof := y < lampY-5 && out < (y-lampY+15)*0.85
			window := cottage < 2 && math.Abs(y-footY+24) < 2.5
			return gallery || roof || cottage < 16 && y > footY-40+cottage*0.6 && !window
		}))
	})
	c.paintBox(0, 0, width, seaHorizon, func(x, y float64, under rgb) rgb {
		dx, dy := x-footX, y-lampY
		d := math.Hypot(dx, dy)
		beam := bell(dy+dx*0.07, 3+math.Abs(dx)*0.065) * math.Exp(-math.Abs(dx)/170)
		return under.plus(lamp.times(0.5*math.Exp(-d/8) + 0.04*math.Exp(-d/45) + 0.13*beam))
	})
}

// ocean reflects the sky in waves seen in perspective. Each facet shows the
// part of the sky that it leans towards, which is what makes the moon's path.
func (c canvas) ocean(m moon) {
	const samples = 4
	sky, deep, haze := c.blurred(16), hex(0x030c20), hex(0x1f4768)
	c.paintBox(0, seaHorizon, width, height, func(x, y float64, _ rgb) rgb {
		var sum rgb
		for i := range samples {
			out := y - seaHorizon + (float64(i)+0.5)/samples - 0.5
			distance := 420/(out+26) + 0.45
			u, v := (x-width/2)*distance/150, distance*13
			lean := billow(u, v+0.5*noise(u*0.6, v*0.4, 91), 3, 80) + 0.35*noise(u*0.2, v*0.25, 95)
			sway := billow(u*1.3, v*1.3, 2, 86)
			seen := sky.at(x+sway*out*0.3, min(seaHorizon-out*(1.1+1.3*lean)-12*lean, seaHorizon-2))
			seen = rgb{min(seen.r, 0.05), min(seen.g, 0.11), min(seen.b, 0.22)} // the moon itself is added below
			water := deep.mix(seen, clamp(lerp(0.62, 0.3, out/390)-0.4*lean))
			path := bell(x-m.x+sway*(30+out*0.9), 42+out*0.3)
			glint := smooth(0.3-0.42*path, 0.62-0.3*path, -lean) * path
			water = water.plus(m.light.times(0.5 * glint * smooth(520, 0, out))).plus(m.halo.times(0.014 * bell(x-m.x, 130+out*0.5)))
			sum = sum.plus(water.mix(haze, 0.35*math.Exp(-out/22)))
		}
		return sum.times(1.0 / samples)
	})
}
