package search

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"basins/core/heda"
	"basins/core/hopfield"
	"basins/core/lab"
	"basins/core/link"
	"basins/core/scene"
)

func (r *run) Show(v link.Values) (lab.View, error) {
	shown, err := r.targets.Chosen(v, "show")
	if err != nil {
		return lab.View{}, err
	}
	view := lab.View{
		Status: r.status(), Equations: r.equations(), Panels: r.panels(shown), Position: scene.Counted(r.Evaluations, "evaluation"),
		Hint: "It sees only scores. A target is stored if it is an attractor, and found once settling reaches it. Try drawing on one.",
	}
	if r.Exhaustive && r.Rule != heda.Storkey {
		view.Hint = "Once every input is learned, each weight equals a second-order Walsh coefficient (eq. 23). Point at one to compare them."
	}
	r.explainShortfall(&view)
	return view, nil
}

func (r *run) status() string {
	tally := fmt.Sprintf("%d of %s found, %d stored", count(r.found), scene.Counted(len(r.found), "target"), count(r.stored))
	if r.Ended == "" {
		return fmt.Sprintf("A Hopfield EDA (HEDA) learns %s by their scores, and the optima emerge: %s.",
			lab.Choose(r.Exhaustive, "all inputs", "random patterns"), tally)
	}
	return map[heda.Stop]string{
		heda.StopBudget:    "The budget is spent",
		heda.StopQuality:   "Stopped at a pattern of the required quality",
		heda.StopStable:    "Stopped because the best attractors no longer change",
		heda.StopCapacity:  fmt.Sprintf("Stopped at the capacity of %s", scene.Counted(r.Capacity(), "good attractor")),
		heda.StopExhausted: "Every input has been learned",
		heda.StopDiverged:  "The weights diverged, and this is the last finite model",
	}[r.Ended] + fmt.Sprintf(": %s, after %s.", tally, scene.Counted(r.Evaluations, "evaluation"))
}

// explainShortfall replaces the hint of a run that has not stored every target: at its end, or at
// once if the cause is already plain.
func (r *run) explainShortfall(view *lab.View) {
	// Storkey's rule does without biases when the targets are so many that they share little.
	needsBias := !r.Bias && (r.Centred || r.Exhaustive) &&
		(r.Rule != heda.Storkey || float64(len(r.stored)) <= hopfield.HebbCapacity(r.targets.N)+1)
	if count(r.stored) == len(r.stored) || r.Ended == "" && !needsBias {
		return
	}
	view.Warning = true
	firstStored, ever := r.allStoredAt()
	switch {
	case r.Ended == heda.StopDiverged:
		view.Hint = "Storkey’s rule is unstable when β is large or training is long."
		view.Remedy = lab.Button("Use the usual β and budget", link.Edit{"beta": "", "budget": ""})
	case needsBias:
		view.Hint = "Second-order weights hold only how the targets differ. What they share is in the first-order weights, which are off."
		view.Remedy = lab.Button("Turn them on", link.Edit{"bias": "on"})
	case !r.Centred && !r.Exhaustive:
		view.Hint = "The paper reports that this rule finds every target; this run does not. Uncentred, the mean fitness multiplies pure noise."
		view.Remedy = lab.Button("Centre it", link.Edit{"learn": "centred"})
	case r.Ended == heda.StopExhausted:
		view.Hint = "More samples cannot help: the rest of this function lies in orders above two, which a Hopfield network cannot hold."
	case r.Rule == heda.Storkey && slices.ContainsFunc(r.history, func(past record) bool { return past.stored > count(r.stored) }):
		view.Hint = "Storkey’s rule stored more earlier, and lost them by training on. Scrub back to see, or lower β."
	case ever:
		view.Hint = fmt.Sprintf("All were stored after %s. A target with a field near zero comes and goes as sampling goes on.",
			scene.Counted(firstStored, "evaluation"))
	default:
		view.Hint = fmt.Sprintf("A missing target needs more samples, or is too like the others, or is past the capacity (in theory about %d random ones).", r.Capacity())
		if more := 5 * r.Budget; r.Ended == heda.StopBudget && more <= mostBudget {
			view.Remedy = lab.Button("Spend 5× as much", link.Edit{"budget": strconv.Itoa(more)})
		}
	}
}

// equations follow the latest sample into the weights of the first two neurons.
func (r *run) equations() []string {
	g := "g = " + lab.Choose(r.Rule == heda.Log, `"ln_" f ( c )`, "f ( c )") + lab.Choose(r.Centred, ` − w_0`, "")
	weight, bias := "Δw_0,1 = g u_0 u_1", `"bias_" Δv_0 = g u_0`
	if r.Samples > 0 {
		strength, u := r.Strength(r.Latest.Fitness, r.targets.N), r.Latest.Pattern
		if mean := r.Model.Constant; r.Centred {
			g += fmt.Sprintf(" = %s %s %s", scene.Fixed(strength, 4), lab.Choose(mean < 0, "+", "−"), scene.Fixed(math.Abs(mean), 4))
			strength -= mean
		}
		g += " = " + scene.Fixed(strength, 4)
		weight += " = " + scene.Fixed(strength*float64(u.Sign(0)*u.Sign(1)), 4)
		bias += " = " + scene.Fixed(strength*float64(u.Sign(0)), 4)
	}
	if r.Rule == heda.Storkey {
		weight = fmt.Sprintf("Δw_ij = g ( u_i u_j − %s ( u_i h_ji + u_j h_ij ) ) / %d", scene.Number(r.Beta), r.targets.N)
		bias = fmt.Sprintf(`"bias_" Δv_i = g u_i / %d`, r.targets.N)
	}
	if r.Bias {
		return []string{g, weight, bias}
	}
	return []string{g, weight}
}
