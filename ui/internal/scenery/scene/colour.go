package scene

// rgb is a colour as light, so that glows add and mists mix as they do in air. A screen shows its square root.
type rgb struct{ r, g, b float32 }

// hex reads 0xRRGGBB.
func hex(v uint32) rgb {
	c := tint(v)
	return c.lit(c)
}

// tint is [hex] for what moves, which is blended in the screen's own values.
func tint(v uint32) rgb {
	return rgb{float32(v>>16) / 255, float32(v>>8&0xff) / 255, float32(v&0xff) / 255}
}

func (c rgb) plus(d rgb) rgb      { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c rgb) times(k float32) rgb { return rgb{c.r * k, c.g * k, c.b * k} }
func (c rgb) lit(by rgb) rgb      { return rgb{c.r * by.r, c.g * by.g, c.b * by.b} }

func (c rgb) mix(d rgb, t float32) rgb {
	return rgb{c.r + (d.r-c.r)*t, c.g + (d.g-c.g)*t, c.b + (d.b-c.b)*t}
}

// shown returns a channel as the screen wants it. Bright light rolls off as on film, and grain hides the steps in gradients.
func shown(light, grain float32) uint8 {
	const knee = 0.5
	switch {
	case light > knee:
		light = 1 - (1-knee)*(1-knee)/(light+1-2*knee)
	case !(light > 0):
		return 0
	}
	return uint8(int32(sqrt(light)*254 + grain))
}

// A gradient is a smooth run through evenly spaced colours.
type gradient [65]rgb

// ramp follows a B-spline: straight segments would show a bright line at every joint.
func ramp(colours ...uint32) *gradient {
	g := new(gradient)
	for n := range g {
		t := float32(n*(len(colours)-1)) / float32(len(g)-1)
		f := fraction(t)
		for k, weight := range [4]float32{(1 - f) * (1 - f) * (1 - f), 3*f*f*f - 6*f*f + 4, -3*f*f*f + 3*f*f + 3*f + 1, f * f * f} {
			g[n] = g[n].plus(tint(colours[min(max(int(t)+k-1, 0), len(colours)-1)]).times(weight / 6))
		}
		g[n] = g[n].lit(g[n])
	}
	return g
}

func (g *gradient) at(t float32) rgb {
	t = clamp(t) * (float32(len(g)) - 1.001)
	i := int(t)
	return g[i].mix(g[i+1], t-float32(i))
}
