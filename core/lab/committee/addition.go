package committee

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"basins/core/cavity"
	"basins/core/lab"
	"basins/core/link"
	"basins/core/scene"
	"basins/core/spin"
)

// addition retrains with one more example.
type addition struct {
	*setup
	number int
}

func (addition) retrainings() int { return 1 }

// begin draws examples until one is below κ, since any other would need no learning.
func (e addition) begin(main *cavity.Learner, _ int) *cavity.Learner {
	const mostDraws = 1000
	before, rng := main.Solution(), spin.Stream(e.seed, "new example "+strconv.Itoa(e.number))
	for draw := 1; ; draw++ {
		example := cavity.RandomExamples(e.k, e.examples.M, 1, rng)
		if cavity.Stability(before.FieldsOf(example)) < before.Kappa || draw == mostDraws {
			return main.With(example)
		}
	}
}

// hopped reports whether an old example leans on a branch that it used to do without.
func hopped(before, after *cavity.Solution, mu int) bool {
	out := int(before.LeftOut[mu])
	return out >= 0 && after.Strengths[mu*after.K+out] > 0 && int(after.LeftOut[mu]) != out
}

// upset returns the root mean square and the largest change of the old fields, and how many examples hopped.
func (e addition) upset(before, after *cavity.Solution) (typical, largest float64, hops int) {
	for part, field := range before.Aligning {
		shift := math.Abs(after.Aligning[part] - field)
		typical, largest = typical+shift*shift, max(largest, shift)
		if part%e.k == 0 && hopped(before, after, part/e.k) {
			hops++
		}
	}
	return math.Sqrt(typical / float64(len(before.Aligning))), largest, hops
}

func (e addition) report(before *cavity.Solution, results []*cavity.Solution, into lab.Report) {
	after, table := results[0], lab.NewTable("branch", "cavity", "aligning")
	for a, t := range before.FieldsOf(results[0].One(e.p)) {
		table.Add(a+1, t, after.Aligning[e.p*e.k+a])
	}
	into.Tables["added"], into.Values["kappa_after"] = table, after.Kappa
	into.Values["shift"], _, into.Values["hops"] = e.upset(before, after)
}

func (e addition) tell(before *cavity.Solution, results []*cavity.Solution) (status, hint string) {
	after, cavities := results[0], before.FieldsOf(results[0].One(e.p))
	typical, largest, hops := e.upset(before, after)
	status = "The valley only shifted"
	if hops > 0 {
		status = fmt.Sprintf("A hop to another valley (%s changed branch)", scene.Counted(hops, "example"))
	}
	status += fmt.Sprintf(": the new example had t = %s, and now λ = %s.", numbers(cavities), numbers(after.Aligning[e.p*e.k:]))
	hint = fmt.Sprintf("The other fields moved by %s on average and %s at most, against 1/√N = %s.",
		scene.Number(typical), scene.Number(largest), scene.Number(1/math.Sqrt(float64(e.n))))
	return status, hint
}

func (e addition) panels(before *cavity.Solution, results []*cavity.Solution) []lab.Panel {
	return []lab.Panel{
		{
			Name: "shifts", Title: "How far fields moved", Width: 1, Draw: func(p *scene.Panel) { e.drawShifts(p, before, results[0]) },
			Help:    "The cavity method assumes that one more example moves every other field by about 1/√N. A change of branch breaks that.",
			Actions: []lab.Action{lab.Button("Try another example", link.Edit{"example": strconv.Itoa(e.number + 1), "step": "end"})},
		},
		{
			Name: "slice", Title: "A slice of the energy (Fig. 1)", Width: 1, Draw: func(p *scene.Panel) { e.drawSlice(p, before, results[0]) },
			Help: "Half the squared distance by which the fields fall short of κ, along the great circle of weights through the solutions before and after.",
		},
	}
}

func (e addition) drawShifts(p *scene.Panel, before, after *cavity.Solution) {
	keys := []scene.Key{scene.DotKey(scene.Muted, "an old field"), scene.LineKey(scene.Good, "±1/√N")}
	if e.k > 1 {
		keys = append(keys, scene.DotKey(scene.Bad, "changed branch"))
	}
	p.Legend(keys...)
	_, largest, _ := e.upset(before, after)
	small := 1 / math.Sqrt(float64(e.n))
	reach := max(largest, 4*small)
	chart := p.Chart(p.Area, scene.Axis{Title: "example", Max: float64(e.p + 1), Whole: true}, scene.Axis{Title: "change in λ", Min: -reach, Max: reach}.Padded())
	var dots cloud
	for part, field := range before.Aligning {
		if mu := part / e.k; hopped(before, after, mu) {
			dots.add(chart.At(float64(mu+1), after.Aligning[part]-field), part, scene.Bad, 2.5)
		} else if part%thinning(len(before.Aligning)) == 0 {
			dots.add(chart.At(float64(mu+1), after.Aligning[part]-field), part, scene.Muted, 1.2)
		}
	}
	dots.draw(p, chart, e.k, func(part int) string {
		return fmt.Sprintf("%s\nλ went from %s to %s", e.partName(part), scene.Number(before.Aligning[part]), scene.Number(after.Aligning[part]))
	})
	for _, y := range []float64{-small, small} {
		p.Line(1.2, scene.Good, chart.At(0, y), chart.At(chart.XAxis.Max, y))
	}
}

func (e addition) drawSlice(p *scene.Panel, before, after *cavity.Solution) {
	const from, to, intervals = -0.5, 1.5, 64
	// Each energy is at its own solution's κ, where that solution has none.
	old, whole := cavity.NewSlice(before, after, before.Examples), cavity.NewSlice(before, after, after.Examples)
	var positions, olds, wholes []float64
	for k := range intervals + 1 {
		at := from + (to-from)*float64(k)/intervals
		positions, olds, wholes = append(positions, at), append(olds, old.Energy(at, before.Kappa)), append(wholes, whole.Energy(at, after.Kappa))
	}
	top, oldName := max(1e-6, slices.Max(olds), slices.Max(wholes)), "the old examples"
	// A smooth valley is so soft, beside the cost of the new example, that it would look flat.
	if zoom := math.Round(top / max(1e-9, slices.Max(olds)) / 2); zoom >= 3 {
		floats.Scale(zoom, olds)
		oldName += ", magnified " + scene.Number(zoom) + " times"
	}
	p.Legend(scene.LineKey(scene.Muted, oldName), scene.LineKey(scene.Accent, "with the new one"))
	chart := p.Chart(p.Area, scene.Axis{Title: "weights: 0 is before, 1 is after", Min: from, Max: to}, scene.Axis{Title: "energy", Max: top})
	p.Line(2, scene.Muted, trace(chart, positions, olds)...)
	p.Line(2, scene.Accent, trace(chart, positions, wholes)...)
	p.Disc(chart.At(0, 0), 4.5, scene.Muted)
	p.Disc(chart.At(1, 0), 4.5, scene.Accent)
	p.OnHover(chart.Rect, func(at scene.Point) scene.Hit {
		x, _ := chart.Values(at)
		return scene.Hit{Tip: fmt.Sprintf("At %s\nOld examples: %s\nWith the new one: %s", scene.Fixed(x, 2), scene.Number(old.Energy(x, before.Kappa)), scene.Number(whole.Energy(x, after.Kappa)))}
	})
}
