package main

import "math"

// dusk is misty ranges under the last of a sunset, with a young moon.
func dusk() canvas {
	const horizon, sunX = 770, 470
	c := newCanvas()
	sky := ramp(0x090c28, 0x0f1438, 0x171b4b, 0x23245f, 0x352d6f, 0x543979, 0x84467c, 0xb55877, 0xd97a6c)
	afterglow := hex(0xffa45e)
	warmth := func(x float64) float64 { return bell(x-sunX, 760) }
	c.paint(func(x, y float64, _ rgb) rgb {
		glow := math.Exp(-math.Hypot((x-sunX)/430, (y-horizon)/62))
		return sky.at(y / horizon * lerp(0.93, 1.02, warmth(x))).plus(afterglow.times(0.42 * glow))
	})
	m := moon{x: 1575, y: 205, radius: 47, phase: 1.9, light: hex(0xffefd2).times(1.2), halo: hex(0xb0a4ff).times(1.2)}
	c.stars(1500, 620, 3, m.outshines)
	m.draw(c)

	shade, lit := ramp(0x24245a, 0x3a2f6c, 0x603a72, 0x8f4a72), ramp(0x45387c, 0x8a4d88, 0xd0687f, 0xf59a78)
	cloudBank{top: 290, horizon: horizon - 40, cover: 0.07, seed: 12}.draw(c, func(x, y, underside float64) rgb {
		low := (y - 330) / 380 * lerp(0.8, 1, warmth(x))
		return shade.at(low).mix(lit.at(low), underside)
	})

	ranges := []ridge{
		{base: 735, rise: 105, span: 520, valley: 45, seed: 101},
		{base: 795, rise: 90, span: 560, valley: 45, seed: 215},
		{base: 850, rise: 75, span: 640, valley: 45, seed: 322},
		{base: 915, rise: 62, span: 700, valley: 55, seed: 431},
		{base: 985, rise: 50, span: 800, valley: 65, seed: 547},
		{base: 1056, rise: 30, span: 900, valley: 75, seed: 650},
	}
	rock := ramp(0x664279, 0x4b376f, 0x372d61, 0x25224d, 0x171837, 0x060716)
	coolMist := ramp(0x8a5488, 0x6d4c88, 0x54437e, 0x3e386c, 0x2a2a56, 0x0a0c1f)
	warmMist := ramp(0xc8707e, 0x9d5a84, 0x744a7e, 0x503b6e, 0x322b58, 0x0a0c1f)
	rim := hex(0xf08a80)
	for i, r := range ranges {
		near := float64(i) / float64(len(ranges)-1)
		r.draw(c, func(x, y, depth float64) rgb {
			body := rock.at(near)
			if depth < 200 {
				sunward := r.facing(x, y, depth) * math.Tanh((x-sunX)/200)
				body = body.plus(rim.times(0.07 * math.Pow(1-near, 5) * smooth(-0.2, 0.9, sunward) * smooth(200, 0, depth)))
			}
			drift := billow(x/330, y/55, 4, r.seed+9)
			mist := 0.55*smooth(0, 130, depth+45*drift) + 0.45*smooth(-70, 70, y-r.base+70*drift)
			return body.mix(coolMist.at(near).mix(warmMist.at(near), warmth(x)), mist*mist)
		})
		if trees := i - 3; trees >= 0 {
			r.forest(c, []int{900, 460, 130}[trees], []float64{17, 44, 190}[trees], rock.at(near))
		}
	}
	c.vignette()
	return c
}
