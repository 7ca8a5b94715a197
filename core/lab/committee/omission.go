package committee

import (
	"fmt"
	"math"

	"basins/core/cavity"
	"basins/core/lab"
	"basins/core/scene"
)

// omission leaves out some examples, each in turn, and retrains to find their true cavity fields.
type omission struct {
	*setup
	first, count int
}

func (e omission) retrainings() int { return e.count }

func (e omission) begin(main *cavity.Learner, turn int) *cavity.Learner {
	return main.Without(e.first + turn)
}

// check is one field of an example that was left out.
type check struct {
	part            int
	estimate, truth float64
}

func (e omission) checks(main *cavity.Solution, results []*cavity.Solution) (checks []check, typicalError float64) {
	for turn, without := range results {
		for a, truth := range without.FieldsOf(main.One(e.first + turn)) {
			part := (e.first+turn)*e.k + a
			checks = append(checks, check{part, main.Cavity(part), truth})
			typicalError += (truth - main.Cavity(part)) * (truth - main.Cavity(part))
		}
	}
	return checks, math.Sqrt(typicalError / float64(len(checks)))
}

func (e omission) report(main *cavity.Solution, results []*cavity.Solution, into lab.Report) {
	table := lab.NewTable("example", "branch", "aligning", "estimate", "retrained")
	checks, typicalError := e.checks(main, results)
	for _, c := range checks {
		table.Add(c.part/e.k+1, c.part%e.k+1, main.Aligning[c.part], c.estimate, c.truth)
	}
	into.Tables["left_out"], into.Values["cavity_error"] = table, typicalError
}

func (e omission) tell(main *cavity.Solution, results []*cavity.Solution) (status, hint string) {
	_, typicalError := e.checks(main, results)
	return fmt.Sprintf("Retrained without each of %s: the true cavity fields are within %s of their estimates, on average.",
			scene.Counted(len(results), "example"), scene.Number(typicalError)),
		"The estimate λ − (1 − αχ) x needs no retraining." + lab.Choose(e.k > 1, " Here the choice of branches is frozen, so each check stays in the same valley.", "")
}

func (e omission) panels(main *cavity.Solution, results []*cavity.Solution) []lab.Panel {
	plot := func(yTitle string, y func(check) float64, law string, lines func(*scene.Panel, scene.Chart)) func(*scene.Panel) {
		return func(p *scene.Panel) {
			p.Legend(scene.DotKey(scene.Accent, "left out and retrained"), scene.LineKey(scene.Good, law))
			chart := p.Chart(p.Area, e.fieldAxis("true cavity field, by retraining"), e.fieldAxis(yTitle))
			lines(p, chart)
			checks, _ := e.checks(main, results)
			var dots cloud
			truths := map[int]float64{}
			for _, c := range checks {
				truths[c.part] = c.truth
				dots.add(chart.Within(c.truth, y(c)), c.part, scene.Accent, 3)
			}
			dots.draw(p, chart, e.k, func(part int) string { return e.partTip(main, part) + "\nBy retraining: " + scene.Number(truths[part]) })
		}
	}
	return []lab.Panel{
		{
			Name: "estimates", Title: "Estimate against truth", Width: 1, Help: "Each dot is a field of one example that the network was retrained without.",
			Draw: plot("estimated cavity field", func(c check) float64 { return c.estimate }, "equal", func(p *scene.Panel, chart scene.Chart) {
				p.Line(1.5, scene.Good, chart.Curve(chart.XAxis.Min, chart.XAxis.Max, func(t float64) float64 { return t })...)
			}),
		},
		{
			Name: "law", Title: "The test of eq. 1", Width: 1, Help: "The aligning field should be a function of the true cavity field alone: lifted to κ, or left as it is.",
			Draw: plot("aligning field λ", func(c check) float64 { return main.Aligning[c.part] }, "λ(t)", e.drawLaw),
		},
	}
}
