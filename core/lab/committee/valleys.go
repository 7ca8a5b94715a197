package committee

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"basins/core/cavity"
	"basins/core/lab"
	"basins/core/scene"
)

// valleys learns the same examples again from other starts.
type valleys struct {
	*setup
	restarts int
}

func (e valleys) retrainings() int { return e.restarts }

func (e valleys) begin(_ *cavity.Learner, turn int) *cavity.Learner { return e.newLearner(turn + 1) }

// distinct leaves out each solution that an earlier start had found too.
func distinct(solutions []*cavity.Solution) (minima []*cavity.Solution) {
	for _, s := range solutions {
		if !slices.ContainsFunc(minima, func(known *cavity.Solution) bool { return s.Overlap(known) > 0.999 }) {
			minima = append(minima, s)
		}
	}
	return minima
}

func overlaps(minima []*cavity.Solution) (all []float64) {
	for k, s := range minima {
		for _, other := range minima[:k] {
			all = append(all, s.Overlap(other))
		}
	}
	return all
}

// energies returns, in rising order, how far above the lowest each distinct minimum with κ > 0 lies.
//
// At a fixed target field the learner minimises |J|²/2, which goes as 1/κ², and one example adds
// d² / 2(1 - αχ) to that. So (1 - αχ) |J|²/2 is the energy whose changes eq. 4 weights by w.
func (e valleys) energies(minima []*cavity.Solution) (energies []float64) {
	best := slices.MaxFunc(minima, func(a, b *cavity.Solution) int { return cmp.Compare(a.Kappa, b.Kappa) })
	for _, s := range distinct(minima) {
		if s.Kappa > 0 {
			energies = append(energies, stat.Mean(best.Response, nil)*float64(e.n)/2*(best.Kappa*best.Kappa/(s.Kappa*s.Kappa)-1))
		}
	}
	slices.Sort(energies)
	return energies
}

// growth returns the rate w at which the count of minima grows as exp(w E) over the lower half of the
// energies, or false if there are too few that differ.
func growth(energies []float64) (float64, bool) {
	lower := energies[:(len(energies)+1)/2]
	if len(lower) < 3 || lower[len(lower)-1] < 0.02 {
		return 0, false
	}
	logCounts := make([]float64, len(lower))
	for k := range logCounts {
		logCounts[k] = math.Log(float64(k + 1))
	}
	_, rate := stat.LinearRegression(lower, logCounts, nil, false)
	return rate, true
}

func allMinima(main *cavity.Solution, results []*cavity.Solution) []*cavity.Solution {
	return append([]*cavity.Solution{main}, results...)
}

func (e valleys) report(main *cavity.Solution, results []*cavity.Solution, into lab.Report) {
	minima, table := allMinima(main, results), lab.NewTable("start", "kappa", "overlap")
	for k, s := range minima {
		table.Add(k, s.Kappa, s.Overlap(main))
	}
	into.Tables["valleys"], into.Values["valleys"], into.Values["overlap"] = table, len(distinct(minima)), stat.Mean(overlaps(minima), nil)
}

func (e valleys) tell(main *cavity.Solution, results []*cavity.Solution) (status, hint string) {
	minima := allMinima(main, results)
	status = fmt.Sprintf("%s on the same examples end in %s, with a mean overlap of %s",
		scene.Counted(len(minima), "start"), scene.Counted(len(distinct(minima)), "valley"), scene.Fixed(stat.Mean(overlaps(minima), nil), 3))
	if e.k == 1 {
		return status + ".", "Up to capacity a perceptron’s landscape has just one valley. Try the tree."
	}
	status += fmt.Sprintf(", where the rough theory has q₀ = %s.", scene.Fixed(e.rough.Q0, 2))
	rate, measured := growth(e.energies(minima))
	if !measured {
		return status, "There are too few different minima with κ > 0 to test the exponential law."
	}
	verdict := "This run does not show the law: a learner finds only a biased few."
	if rate > e.rough.W/2 && rate < 2*e.rough.W {
		verdict = "That is within a factor of two."
	}
	return status, fmt.Sprintf("The count of the lower half grows with energy at rate %s, against w = %s. %s", scene.Number(rate), scene.Number(e.rough.W), verdict)
}

func (e valleys) panels(main *cavity.Solution, results []*cavity.Solution) []lab.Panel {
	minima := allMinima(main, results)
	return []lab.Panel{
		{
			Name: "overlaps", Title: "Overlaps of the minima", Width: 1, Draw: func(p *scene.Panel) { e.drawOverlaps(p, overlaps(minima)) },
			Help: "J·J′/N for every pair of starts. 1 means that they found the same minimum.",
		},
		{
			Name: "energies", Title: "Energies of the minima", Width: 1, Draw: func(p *scene.Panel) { e.drawEnergies(p, e.energies(minima)) },
			Help: "The paper assumes that the number of minima is exponential in their energy, which would be a straight line here.",
		},
	}
}

func (e valleys) drawOverlaps(p *scene.Panel, all []float64) {
	predicted, name := e.rough.Q0, "q₀ of the rough theory"
	if e.k == 1 {
		predicted, name = 1, "one valley"
	}
	p.Legend(scene.Key{Ink: scene.Faint, Text: "pairs of starts"}, scene.LineKey(scene.Good, name))
	h := newHistogram(scene.Axis{Title: "overlap", Min: min(0, slices.Min(all)) - 0.01, Max: 1.01}, 51, all, 1)
	chart := h.draw(p, "pairs", 1)
	p.Line(2, scene.Good, chart.At(predicted, 0), chart.At(predicted, chart.YAxis.Max))
}

func (e valleys) drawEnergies(p *scene.Panel, energies []float64) {
	keys := []scene.Key{scene.DotKey(scene.Accent, "minima found")}
	if e.k > 1 {
		keys = append(keys, scene.LineKey(scene.Good, "exp(w E)"))
	}
	p.Legend(keys...)
	y := scene.Axis{Title: "minima up to this energy", Min: 1, Max: max(10, float64(e.restarts+1)), Log: true}
	chart := p.Chart(p.Area, scene.Axis{Title: "energy E above the lowest", Max: slices.Max(append([]float64{0.5}, energies...))}, y)
	if e.k > 1 {
		reach := min(chart.XAxis.Max, math.Log(y.Max)/e.rough.W)
		p.Line(2, scene.Good, chart.At(0, 1), chart.Within(reach, math.Exp(e.rough.W*reach)))
	}
	for k, energy := range energies {
		at := chart.At(energy, float64(k+1))
		p.Disc(at, 3, scene.Accent)
		p.OnHover(scene.Around(at, 6), func(scene.Point) scene.Hit {
			return scene.Hit{Tip: fmt.Sprintf("Minimum %d from the bottom: E = %s", k+1, scene.Number(energy))}
		})
	}
}
