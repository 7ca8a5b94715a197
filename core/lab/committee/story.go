package committee

import (
	"fmt"
	"math"

	"basins/core/cavity"
	"basins/core/lab"
	"basins/core/link"
	"basins/core/scene"
)

func (r *run) Show(v link.Values) (lab.View, error) {
	view := lab.View{
		Status: r.status(), Equations: r.equations(), Panels: r.panels(), Stride: r.p,
		Position: fmt.Sprintf("sweep %s · %s", scene.Count(r.step/r.p), r.main.Phase),
		Hint:     "λ is an example’s field, and t its cavity field: what λ would be had it never been learned. x is its strength in the weights, and αχ the others’ pushback.",
	}
	if v.Text("by") == "example" {
		view.Stride, view.Rate = 1, 4
	}
	r.warn(&view)
	if total := r.retrainings(); total > 0 && r.main.Done() {
		view.Position = fmt.Sprintf("retrained %d of %d", len(r.retrained), total)
	}
	if len(r.retrained) > 0 {
		view.Status, view.Hint = r.experiment.tell(r.solution(), r.retrained)
		view.Hint += lab.Choose(r.main.Phase == cavity.Unsettled, " The first run had not settled.", "")
	}
	return view, nil
}

func (r *run) status() string {
	kappa, examples := "κ = "+scene.Fixed(r.solution().Kappa, 3), scene.Counted(r.p, "example")
	theory := "Gardner’s theory gives " + scene.Fixed(r.smooth.Kappa, 3)
	if r.k > 1 {
		theory = fmt.Sprintf("Theory gives %s if rough, %s if smooth", scene.Fixed(r.rough.Kappa, 3), scene.Fixed(r.smooth.Kappa, 3))
	}
	switch r.main.Phase {
	case cavity.Annealing:
		return fmt.Sprintf("The network is learning %s, with ever smaller nudges to the weakest. The very weakest has stability %s.", examples, kappa)
	case cavity.Choosing:
		return fmt.Sprintf("Each example leaves out its lowest %s field, and lifts the other two to κ: %s.", lab.Choose(r.config.Microscopic, "cavity", "aligning"), kappa)
	case cavity.Solving, cavity.Finishing:
		return fmt.Sprintf("%s visit lifts one example’s weak field to a common level, which disturbs the others a little: %s.", lab.Choose(r.k > 1, "With the choice of branches frozen, each", "Each"), kappa)
	case cavity.Unstored:
		return fmt.Sprintf("The %s could not all be stored. The best state found has %s. %s.", examples, kappa, theory)
	case cavity.Unsettled:
		return fmt.Sprintf("Learning did not quite settle. The best state found stores all %s, with %s. %s.", examples, kappa, theory)
	default:
		return fmt.Sprintf("All %s are stored, with stability %s. %s.", examples, kappa, theory)
	}
}

func (r *run) warn(view *lab.View) {
	switch {
	case r.main.Phase != cavity.Unstored:
		return
	case r.rough.Kappa <= 0:
		view.Hint = "This load is at or past capacity: in theory no weights store so many random examples."
	case !r.config.Annealed && r.k > 1:
		view.Hint = "In theory they can be, but the learner’s choice of branches has no solution, and the strengths grow without bound."
		view.Remedy = lab.Button("Use the annealed start", link.Edit{"start": "annealed"})
	default:
		view.Hint = "In theory a large network can store them, but this near capacity, or this small, a learner may not find how."
	}
	view.Warning = true
}

// featured returns the example to follow: the one that was added, or else the one visited last.
func (r *run) featured() (*cavity.Solution, int) {
	if _, adding := r.experiment.(addition); adding && len(r.retrained) > 0 {
		return r.retrained[0], r.p
	}
	return r.solution(), r.main.Last
}

// equations follow the featured example in its middle branch.
func (r *run) equations() []string {
	s, mu := r.featured()
	part := mu * r.k
	for s.Aligning[part] != s.Stability(mu) {
		part++
	}
	estimate := fmt.Sprintf("= %s − %s × %s = %s", scene.Fixed(s.Aligning[part], 2),
		scene.Fixed(s.Response[part%r.k], 2), scene.Fixed(s.Strengths[part], 2), scene.Fixed(s.Cavity(part), 2))
	if s.Response[part%r.k] == 0 {
		estimate = `"_needs_" αχ < 1`
	}
	equations := []string{"t = λ − ( 1 − αχ ) x " + estimate}
	theory := lab.Choose(r.roughAlphaChi < 1, "theory_"+scene.Fixed(r.roughAlphaChi, 2), "past_the_theory’s_range")
	chi := fmt.Sprintf(`"%s" αχ = %s "_(%s)"`, lab.Choose(r.k > 1, "mean_", ""), scene.Fixed(r.smooth.Alpha*r.solution().Chi(), 2), theory)
	if rate, kappa := r.main.Nudge(); r.main.Phase == cavity.Annealing {
		chi = fmt.Sprintf(`Δx = %s "_if_" λ < %s`, scene.Fixed(rate, 2), scene.Fixed(kappa, 2))
	}
	if math.IsInf(r.instability, 1) {
		return append(equations, chi, fmt.Sprintf(`"λ(t)_jumps,_so_rough:_" q_0 = %s ",_" w = %s`, scene.Fixed(r.rough.Q0, 2), scene.Fixed(r.rough.W, 1)))
	}
	return append(equations, chi, fmt.Sprintf(`α ⟨ ( λ′ − 1 )² ⟩ = %s %s 1 ",_so_%s"`, scene.Fixed(r.instability, 2), lab.Choose(r.instability < 1, "<", "≥"), r.regime()))
}

func (r *run) panels() []lab.Panel {
	panels := []lab.Panel{
		{
			Name: "tree", Title: lab.Choose(r.k > 1, "The tree", "The perceptron"), Width: 3, Draw: r.drawTree,
			Help: "One example on its way through: each input times its weight, each branch’s field against κ, and the vote.",
		},
		{
			Name: "fields", Title: "Fields (Fig. 2)", Width: 3.2, Lead: true, Draw: r.drawFields,
			Help: "Learning lifts a cavity field that is below κ up to κ, unless its branch is left out. As in the paper, χ is estimated here by making the mean of t zero.",
		},
		{Name: "kappa", Title: "Stability", Width: 3.2, Draw: r.drawKappa, Help: "κ is the least stability of any example: how far it is from being wrong."},
		{Name: "theory", Title: "Theory (Fig. 3)", Width: 2.8, Draw: r.drawTheory, Help: "The most stability that each theory allows at each load as N grows; a finite network can be a little above it. It reaches 0 at capacity."},
	}
	lower := r.learningPanels()
	if r.experiment.retrainings() > 0 {
		lower = r.experiment.panels(r.solution(), r.retrained)
		for k := 0; k < len(lower) && len(r.retrained) == 0; k++ {
			lower[k].Draw = func(p *scene.Panel) {
				p.Outline(p.Area, 6, 1, scene.Hairline)
				p.Message(p.Area, "This fills in once the network has stored its examples, and been retrained.")
			}
		}
	}
	for _, panel := range lower {
		panel.Row = 1
		panels = append(panels, panel)
	}
	return panels
}

func (r *run) learningPanels() []lab.Panel {
	panels := []lab.Panel{
		{
			Name: "cavity", Title: "Cavity fields", Width: 1, Draw: r.drawCavityHistogram,
			Help: "In a smooth landscape they are a unit Gaussian. In a rough one the network picks a valley that suits its examples, which shifts them up (eq. 4).",
		},
		{Name: "aligning", Title: "Aligning fields", Width: 1, Draw: r.drawAligningHistogram, Help: "The fields after learning. Those that were lifted pile up at κ."},
		{
			Name: "residual", Title: "Residual of eq. 2", Width: 1, Draw: r.drawResidual,
			Help: "How far the cavity fields are from solving the microscopic equations. Least Action does not try to, so its residual can stay large.",
		},
	}
	if r.k > 1 {
		panels = append(panels, lab.Panel{
			Name: "branches", Title: "Changing branch", Width: 1, Draw: r.drawBranches,
			Help: "One cell an example. Learning has settled when none changes the branch that it leaves out.",
		})
	}
	return panels
}
