package award

import (
	"math"
	"strings"

	"linefall/internal/history"
	"linefall/ui/internal/canvas"
)

// metal is what an award is made of.
type metal struct{ dark, base, light, ribbon canvas.Color }

var metals = [...]metal{
	history.Bronze:   {0x5c2c12ff, 0xc9783eff, 0xffd2a1ff, 0x2f9e6bff},
	history.Silver:   {0x48516bff, 0xb4bfd4ff, 0xffffffff, 0x3c72e0ff},
	history.Gold:     {0x7d4a08ff, 0xf2b62cff, 0xfff4b8ff, 0xdb3550ff},
	history.Platinum: {0x2c6468ff, 0x9fe3d8ff, 0xf4fffdff, 0x8450e6ff},
	history.Diamond:  {0x3a3fb0ff, 0x7cc8ffff, 0xffffffff, 0xf055b4ff},
}

// lit returns the metal under a light from -1 to 1.
func (m *metal) lit(light float32) canvas.Color {
	if light < 0 {
		return m.base.Mix(m.dark, min(1, -light))
	}
	return m.base.Mix(m.light, min(1, light))
}

// point runs from -1 to 1 across a picture, and down it.
type point struct{ x, y float32 }

func pointAt(x, y, size float32) point { return point{2*x/size - 1, 2*y/size - 1} }

func (p point) dot(q point) float32 { return p.x*q.x + p.y*q.y }

func (p point) within(centre point, radius float32) point {
	return point{(p.x - centre.x) / radius, (p.y - centre.y) / radius}
}

func abs(v float32) float32 { return max(v, -v) }

// shine is how much a slope that faces this way catches the light, which comes from the upper left.
func (p point) shine() float32 { return p.dot(point{-0.55, -0.83}) }

// An outline says how far out a point lies, with 1 at the edge, and which way the edge there faces.
type outline func(point) (reach float32, facing point)

func circle(p point) (float32, point) {
	reach := float32(math.Sqrt(float64(p.dot(p)))) + 1e-6
	return reach, point{p.x / reach, p.y / reach}
}

// polygon takes one of each pair of opposite sides.
func polygon(p point, inradius float32, sides ...point) (reach float32, facing point) {
	for _, side := range sides {
		if along := p.dot(side); along > reach {
			reach, facing = along, side
		} else if -along > reach {
			reach, facing = -along, point{-side.x, -side.y}
		}
	}
	return reach / inradius, facing
}

const halfRoot2, halfRoot3 = math.Sqrt2 / 2, 0.866

func hexagon(p point) (float32, point) {
	return polygon(p, 0.92, point{1, 0}, point{0.5, halfRoot3}, point{-0.5, halfRoot3})
}

func star(p point) (float32, point) {
	upright, facing := polygon(p, 0.8, point{1, 0}, point{0, 1})
	if turned, itsFacing := polygon(p, 0.8, point{halfRoot2, halfRoot2}, point{-halfRoot2, halfRoot2}); turned < upright {
		return turned, itsFacing
	}
	return upright, facing
}

func shield(p point) (float32, point) {
	reach, facing := polygon(p, 0.78, point{1, 0})
	for _, side := range [...]point{{0.2, -1.1}, {-0.2, -1.1}, {0.68, 0.9}, {-0.68, 0.9}} {
		if along := p.dot(side); along > reach {
			reach, facing = along, side
		}
	}
	return reach, facing
}

func plaque(p point) (float32, point) {
	return polygon(p, 1, point{1, 0}, point{0, 1}, point{0.6, 0.6}, point{-0.6, 0.6})
}

// emblem is up to four rows of four blocks, packed into a sprite's variant: a bit for each, then the width and the height.
type emblem uint32

const emblemBits = 22

// emblemOf takes rows like "XXX .X.".
func emblemOf(rows string) (e emblem) {
	width, y := 0, 0
	for row := range strings.SplitSeq(rows, " ") {
		for x := range row {
			if row[x] == 'X' {
				e |= 1 << (4*y + x)
			}
		}
		width, y = len(row), y+1
	}
	return e | emblem(width<<16|y<<19)
}

// block returns where a point lies within one of the blocks, if it does.
func (e emblem) block(p point) (inside point, hit bool) {
	width, height := float32(e>>16&7), float32(e>>19&7)
	side := min(0.5, 1.12/max(width, height))
	x, y := p.x/side+width/2, p.y/side+height/2
	if x < 0 || y < 0 || x >= width || y >= height || e>>(4*int(y)+int(x))&1 == 0 {
		return point{}, false
	}
	return point{2*(x-float32(int(x))) - 1, 2*(y-float32(int(y))) - 1}, true
}

// struck is a piece of metal with a raised rim, and an emblem on its sunken face.
func struck(p point, m *metal, edge outline, e emblem) (colour canvas.Color, hit bool) {
	switch reach, facing := edge(p); {
	case reach > 1:
		return 0, false
	case reach > 0.96:
		return m.dark, true
	case reach > 0.87:
		return m.lit(0.15 + 0.85*facing.shine()), true
	case reach > 0.81:
		return m.lit(0.45 + 0.3*p.shine()), true
	case reach > 0.75:
		return m.lit(-0.35 - 0.6*facing.shine()), true
	}
	if inside, hit := e.block(p); hit {
		if reach, facing := polygon(inside, 1, point{1, 0}, point{0, 1}); reach > 0.68 {
			return m.lit(0.2 + facing.shine()), true
		}
		return m.lit(0.6 + 0.15*inside.shine()), true
	}
	if _, shaded := e.block(point{p.x - 0.05, p.y - 0.07}); shaded {
		return m.dark, true
	}
	return m.lit(-0.42 + 0.3*p.shine() + max(0, 0.25-abs(p.x+p.y+0.35))), true
}

// gem is a brilliant seen from the side.
func gem(p point, m *metal) (colour canvas.Color, hit bool) {
	const table, girdle, tip = -0.72, -0.22, 1.05
	down := (p.y - table) / (girdle - table)
	half, light := 0.58+0.47*down, float32(0)
	if p.y > girdle {
		half = 1.05 * (tip - p.y) / (tip - girdle)
	}
	switch room := min(half-abs(p.x), p.y-table); {
	case room < 0:
		return 0, false
	case room < 0.05:
		return m.dark, true
	case abs(p.y-girdle) < 0.02:
		light = 1
	case p.y > girdle:
		light = [...]float32{0.55, -0.1, 0.8, -0.35, -0.7}[int((p.x/half+1)*2.49)] - 0.3*p.y
	default:
		across := (p.x/half + 1) * 1.49
		facet := int(across)
		if light = [...]float32{0.95, 0.7, 0.1}[facet]; abs(2*(across-float32(facet))-1) > down {
			light -= 0.5
		}
	}
	return m.lit(light), true
}

// wing is a fan of feathers on either side.
func wing(p point, m *metal, feathers int) (colour canvas.Color, hit bool) {
	for i := range feathers {
		step := float32(i)
		across := p.y + 0.02 - 0.2*step + (0.62-0.13*step)*(abs(p.x)-0.45)
		if half := min(0.115, 0.8*(1-0.085*step-abs(p.x))); abs(across) < half {
			if abs(across) > half-0.022 {
				return m.dark, true
			}
			return m.lit(0.35 - 5*across - 0.15*step), true
		}
	}
	return 0, false
}

// ribbon is two striped bands that meet behind the medal.
func ribbon(p point, m *metal) canvas.Color {
	const half = 0.2
	for _, side := range [2]float32{1, -1} {
		across := abs(side*p.x + 0.55*p.y + 0.2)
		if across > half || p.y > -0.1 {
			continue
		}
		colour := m.ribbon
		if across < 0.05 {
			colour = canvas.White
		}
		return colour.Mix(canvas.Black, 0.12*(1-side)+0.45*(p.y+1))
	}
	return 0
}

// medalAt gives each medal an outline and an emblem of its own, so that none is known by its colour alone.
func medalAt(variant uint32, x, y, size float32) canvas.Color {
	medal, e := history.Medal(variant>>emblemBits), emblem(variant)
	p, m := pointAt(x, y, size), &metals[medal]
	body := p.within(point{0, 0.26}, 0.66)
	var colour canvas.Color
	var hit bool
	if medal == history.Diamond {
		colour, hit = gem(body, m)
	} else {
		colour, hit = struck(body, m, [...]outline{circle, hexagon, star, shield}[medal-history.Bronze], e)
	}
	if !hit && medal >= history.Platinum && abs(p.x) > 0.15 {
		colour, hit = wing(p, m, int(medal)-1)
	}
	if hit {
		return colour
	}
	return ribbon(p, m)
}

func badgeAt(variant uint32, x, y, size float32) canvas.Color {
	colour, _ := struck(pointAt(x, y, size).within(point{}, 0.88), &metals[variant>>emblemBits], plaque, emblem(variant))
	return colour
}
