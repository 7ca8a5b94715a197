package spectrum

import (
	"fmt"

	"basins/core/lab"
	"basins/core/link"
	"basins/core/scene"
	"basins/core/walsh"
)

// view is a run with its chosen Walsh function.
type view struct {
	*run
	chosen int
}

// The kinds of focus. I is the input or the mask.
const (
	inputFocus = "input"
	maskFocus  = "mask"
)

func (r *run) Show(values link.Values) (lab.View, error) {
	v := view{run: r}
	if text := values.Text("show"); text != "" {
		var err error
		if v.chosen, err = index("show", text, r.n); err != nil {
			return lab.View{}, err
		}
	} else {
		for _, c := range r.summary.Largest {
			if v.chosen = c.Mask; c.Mask != 0 {
				break
			}
		}
	}
	return lab.View{
		Status: r.status(), Hint: r.hint(), Panels: v.panels(), Position: fmt.Sprintf("orders up to %d", r.order),
		Equations: []string{
			fmt.Sprintf("ω_%s = ∑_c f ( c ) ψ_%[1]s ( c ) / 2^%d = %s", r.bits(v.chosen), r.n, scene.Signed(r.spectrum.Omega(v.chosen))),
			fmt.Sprintf(`f ( %s ) = %s "_rebuilt_as_" ∑_j ω_j ψ_j = %s`, r.bits(r.best), scene.Number(r.f.At(r.best)), scene.Number(r.rebuilt(r.best))),
		},
	}, nil
}

func optima(count int) string {
	if count == 1 {
		return "1 optimum"
	}
	return scene.Count(count) + " optima"
}

func (r *run) status() string {
	switch r.order {
	case r.summary.MaxOrder:
		return fmt.Sprintf("The function is exactly a sum of %s of its %s Walsh functions. Its highest order is %d, and it has %s.",
			scene.Count(r.summary.Nonzero()), scene.Count(r.f.Len()), r.order, optima(len(r.optima)))
	case 0:
		return "Any function of bits is a weighted sum of Walsh functions. Order 0 is just its mean; each step adds the next order."
	default:
		return fmt.Sprintf("Orders up to %d explain %s of the variance, and keep %s of the function’s %s.",
			r.order, scene.Percent(r.summary.Explained(r.order)), scene.Count(r.surviving()), optima(len(r.optima)))
	}
}

func (r *run) hint() string {
	if len(r.optima) == 0 {
		return "An optimum must beat all its neighbours, and here the best inputs tie with one. Drag a value to break the tie."
	}
	return "Drag a value of the function and watch the spectrum move. Click a coefficient to see its Walsh function."
}

func (v view) panels() []lab.Panel {
	function := lab.Panel{
		Name: "function", Title: "Function", Width: 5, Lead: true, Draw: v.drawFunction,
		Help: "The value of every input, and the value rebuilt from the orders so far. Drag up or down to edit one.",
	}
	if len(v.edits) > 0 {
		function.Actions = []lab.Action{lab.Button("Undo all edits", link.Edit{"edits": "", "step": "end"})}
	}
	return []lab.Panel{
		function,
		{
			Name: "coefficients", Title: "Coefficients by order", Width: 5, Draw: v.drawCoefficients,
			Help: "How much of each Walsh function the function holds (eq. 6). The order is the number of variables in the mask. Crowded orders show their largest.",
		},
		{
			Name: "optima", Title: "Optima", Width: 2.6, Draw: v.drawOptima,
			Help: "Inputs that beat all their one-bit neighbours, in the function and in the rebuilt one.",
		},
		{
			Name: "basis", Title: "Walsh functions", Row: 1, Width: 3, Draw: v.drawBasis,
			Help: "Fig. 1 of the paper. Each row is one Walsh function: −1 where an odd number of its mask’s variables are 1. Past five variables, this is a corner of the grid.",
		},
		{Name: "chosen", Title: "The chosen one", Row: 1, Width: 3.4, Draw: v.drawChosen, Help: "One Walsh function, laid out like the function above."},
		{Name: "variance", Title: "Variance by order", Row: 1, Width: 3.2, Draw: v.drawVariance, Help: "Each order’s share of the variance: the sum of its squared coefficients."},
		{Name: "linkage", Title: "Linkage", Row: 1, Width: 3, Draw: v.drawLinkage, Help: "Two variables are linked when some non-zero coefficient holds both."},
	}
}

// mask returns the Walsh function under the pointer, or else the chosen one.
func (v view) mask(p *scene.Panel) int {
	if p.Focus.Kind == maskFocus && p.Focus.I < v.f.Len() {
		return p.Focus.I
	}
	return v.chosen
}

func (v view) maskHit(mask int) scene.Hit {
	return scene.Hit{
		Tip:   fmt.Sprintf("Mask %s, order %d\nω = %s", v.bits(mask), walsh.Order(mask), scene.Signed(v.spectrum.Omega(mask))),
		Focus: scene.Focus{Kind: maskFocus, I: mask}, Click: link.Edit{"show": v.bits(mask)},
	}
}
