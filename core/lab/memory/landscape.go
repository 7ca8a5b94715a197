package memory

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"basins/core/pace"
	"basins/core/scene"
	"basins/core/spin"
)

// landscape is a flat map of the states, within the unit circle.
//
// A few memories stand at the corners of half a regular polygon, and their inverses opposite. A
// state is fitted by least squares as Σ c_k ξ_k, and drawn at Σ c_k corner_k / max(1, Σ |c_k|).
//
// The height at α corner_a + β corner_b, for neighbours a and b, is the mean energy of the states in
// which each neuron copies a with chance α, b with chance β, and is otherwise random. Those states
// are drawn at that same place, and their mean energy is a quadratic form in α and β.
type landscape struct {
	// memories has each axis's place in the list, or else spuriousAxis or fillerAxis.
	memories []int
	axes     []spin.Pattern
	// unmix turns dot products with the axes into the c_k.
	unmix *mat.Dense
	// form holds -1/2 ξ_a·W ξ_b.
	form      *mat.Dense
	low, high float64
	// path is the place of each moment of the trace.
	path []scene.Point
	// shading is the height on a square of landscapePixels.
	shading []scene.Ink
	// contourLines lie at even steps of height.
	contourLines [][]scene.Point
}

const (
	mostAxes        = 6
	landscapePixels = 128
	// spuriousAxis is the fixed point at which the run ends, and fillerAxis only opens out the plane.
	spuriousAxis, fillerAxis = -1, -2
)

func newLandscape(s *setup, pause pace.Func) *landscape {
	l := &landscape{}
	all := s.memories.Patterns
	add := func(memory int, p spin.Pattern) {
		repeats := func(axis spin.Pattern) bool { return math.Abs(axis.Overlap(p)) == 1 }
		if len(l.axes) < mostAxes && !slices.ContainsFunc(l.axes, repeats) {
			l.memories, l.axes = append(l.memories, memory), append(l.axes, p)
		}
	}
	add(s.cued, all[s.cued])
	end := s.trace.end().spins
	closest := byCloseness(end, all)
	// A valley that is none of the memories needs a corner of its own, or it would be drawn on a slope.
	if math.Abs(end.Overlap(all[closest[0]])) < 1 && s.net.Load(end).Objectors() == 0 {
		add(spuriousAxis, end)
	}
	for _, k := range closest {
		add(k, all[k])
	}
	if len(l.axes) == 1 {
		add(fillerAxis, l.axes[0].Noisy(s.memories.N/2, spin.Stream(0, "landscape")))
	}
	l.measure(s, pause)
	for _, m := range s.trace {
		l.path = append(l.path, l.place(m.spins))
	}
	l.shade()
	const levels = 7
	for level := 1.0; level < levels; level++ {
		l.contourLines = append(l.contourLines, l.contours(l.low*level/levels)...)
	}
	return l
}

func (l *landscape) measure(s *setup, pause pace.Func) {
	count := len(l.axes)
	gram := mat.NewDense(count, count, nil)
	l.form, l.unmix = mat.NewDense(count, count, nil), &mat.Dense{}
	for a, axis := range l.axes {
		pause()
		state := s.net.Load(axis)
		for b, other := range l.axes {
			var sum float64
			for i := range other.N {
				sum += state.Field(i) * float64(other.Sign(i))
			}
			l.form.Set(a, b, -sum/2)
			gram.Set(a, b, float64(axis.Dot(other)))
		}
		// A slight ridge keeps the fit defined when the axes are dependent.
		gram.Set(a, a, 1.0001*float64(axis.N))
	}
	if err := l.unmix.Inverse(gram); err != nil {
		panic(err)
	}
}

// corner returns the place of an axis, or from len(axes) on that of an inverse.
func (l *landscape) corner(k int) scene.Point { return scene.Point{}.Polar(1, float64(k)*l.sector()) }

func (l *landscape) sector() float64 { return math.Pi / float64(len(l.axes)) }

func (l *landscape) place(state spin.Pattern) (at scene.Point) {
	dots := mat.NewVecDense(len(l.axes), nil)
	for k, axis := range l.axes {
		dots.SetVec(k, float64(state.Dot(axis)))
	}
	var c mat.VecDense
	c.MulVec(l.unmix, dots)
	c.ScaleVec(1/max(1, mat.Norm(&c, 1)), &c)
	for k := range l.axes {
		at.X, at.Y = at.X+c.AtVec(k)*l.corner(k).X, at.Y+c.AtVec(k)*l.corner(k).Y
	}
	return at
}

// height returns the mean energy at a place, and α + β, which is at most 1 on the map.
func (l *landscape) height(at scene.Point) (energy, reach float64) {
	count, angle, radius := len(l.axes), math.Atan2(-at.X, at.Y)+math.Pi, math.Hypot(at.X, at.Y)
	k := int(angle / l.sector())
	within := angle - float64(k)*l.sector()
	alpha, beta := radius*math.Sin(l.sector()-within)/math.Sin(l.sector()), radius*math.Sin(within)/math.Sin(l.sector())
	a, b := k%count, (k+1)%count
	cross := l.form.At(a, b)
	if b == 0 {
		cross = -cross
	}
	return alpha*alpha*l.form.At(a, a) + 2*alpha*beta*cross + beta*beta*l.form.At(b, b), alpha + beta
}

func (l *landscape) shade() {
	heights := make([]float64, landscapePixels*landscapePixels)
	for k := range heights {
		coordinate := func(pixel int) float64 { return (2*float64(pixel)+1)/landscapePixels - 1 }
		energy, reach := l.height(scene.Point{X: coordinate(k % landscapePixels), Y: coordinate(k / landscapePixels)})
		if heights[k] = math.NaN(); reach <= 1 {
			heights[k], l.low, l.high = energy, min(l.low, energy), max(l.high, energy)
		}
	}
	for k := range l.axes {
		l.low, l.high = min(l.low, l.form.At(k, k)), max(l.high, l.form.At(k, k))
	}
	l.shading = make([]scene.Ink, len(heights))
	for k, energy := range heights {
		if !math.IsNaN(energy) {
			l.shading[k] = scene.Shade((l.high - energy) / (l.high - l.low))
		}
	}
}

// contours returns the lines on which the height is a level. Along any ray it goes as the square of
// the distance from the centre.
func (l *landscape) contours(level float64) [][]scene.Point {
	const rays = 120
	lines := [][]scene.Point{nil}
	for k := range rays + 1 {
		angle := 2 * math.Pi * float64(k) / rays
		energy, reach := l.height(scene.Point{}.Polar(1, angle))
		if radius := math.Sqrt(level / energy); radius*reach <= 1 {
			lines[len(lines)-1] = append(lines[len(lines)-1], scene.Point{}.Polar(radius, angle))
		} else if lines[len(lines)-1] != nil {
			lines = append(lines, nil)
		}
	}
	return lines
}
