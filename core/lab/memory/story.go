package memory

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"basins/core/hopfield"
	"basins/core/lab"
	"basins/core/link"
	"basins/core/scene"
	"basins/core/spin"
)

func (r *run) Show(link.Values) (lab.View, error) {
	n := r.memories.N
	view := lab.View{
		Status: r.status(), Equations: r.equations(), Panels: r.panels(),
		Position: fmt.Sprintf("sweep %d · %s", max(0, r.walk.Visits-1)/n+1, scene.Counted(r.walk.Flips, "flip")),
	}
	r.advise(&view)
	return view, nil
}

func (r *run) status() string {
	if r.walk.Done {
		return r.ending()
	}
	v, name := r.values, r.memories.Name(r.cued)
	var cue string
	switch {
	case v.Text("cue") != "":
		cue = "your cue"
	case v.Real("occlude") > 0:
		cue = "a partly hidden copy of " + name
	case v.Real("noise") > 0:
		cue = "a noisy copy of " + name
	default:
		cue = name
	}
	if r.warm() {
		return fmt.Sprintf("Starting from %s at temperature %s: each neuron follows its field only by chance, so the energy can rise.",
			cue, scene.Number(r.temperature()/r.rule.Signal(r.memories.N)))
	}
	return fmt.Sprintf("The network is settling from %s: one at a time, each neuron takes the sign of its field, and the energy falls.", cue)
}

func (r *run) ending() string {
	o := r.outcome()
	name, overlap := r.memories.Name(o.nearest), scene.Number(r.walk.Spins.Overlap(r.memories.Patterns[o.nearest]))
	switch {
	case r.warm() && math.Abs(r.walk.Spins.Overlap(r.memories.Patterns[o.nearest])) < 3/math.Sqrt(float64(r.memories.N)) && r.memories.N > largestGraph:
		return fmt.Sprintf("Stopped after %s. The memories have melted: no overlap is larger than chance would make it.",
			scene.Counted(r.walk.Schedule.Sweeps, "sweep"))
	case r.warm():
		return fmt.Sprintf("Stopped after %s. A warm network never settles: it is now nearest to %s, with overlap %s.",
			scene.Counted(r.walk.Schedule.Sweeps, "sweep"), name, overlap)
	case o.kind == atMemory && !r.walk.Spins.Equal(r.memories.Patterns[r.cued]):
		return fmt.Sprintf("Settled on a memory, %s, though not on the cued one.", name)
	case o.kind == atMemory:
		return fmt.Sprintf("Settled on a memory: %s is recalled exactly, after %s.", name, scene.Counted(r.walk.Flips, "flip"))
	case o.kind == atInverse:
		return fmt.Sprintf("Settled on an inverse: %s with every neuron reversed, which has just the same energy.", name)
	case o.mixture != nil:
		names := make([]string, len(o.mixture))
		for k, memory := range o.mixture {
			if names[k] = r.memories.Name(memory); r.walk.Spins.Dot(r.memories.Patterns[memory]) < 0 {
				names[k] = "inverse " + names[k]
			}
		}
		return fmt.Sprintf("Settled in a spurious state that was never stored: the majority vote of %s.", link.List(names, "and"))
	default:
		return fmt.Sprintf("Settled in a spurious state that was never stored. It is nearest to %s, with overlap %s.", name, overlap)
	}
}

func (r *run) advise(view *lab.View) {
	unstable := slices.IndexFunc(r.objectors, func(count int) bool { return count > 0 })
	switch view.Warning = unstable >= 0; {
	case r.memories.Patterns[r.cued].Equal(spin.New(r.memories.N)) && r.memories.N > largestGraph:
		view.Hint, view.Warning = "Draw on the blank picture under Memories. The browser’s Back button undoes any change.", false
	case r.objectors[r.cued] > 0:
		view.Hint = fmt.Sprintf("Memory %s is not stable: at %s (×), crosstalk from the other memories beats its own signal.",
			r.memories.Name(r.cued), scene.Counted(r.objectors[r.cued], "neuron"))
		if k, found := r.culprit(); found {
			view.Hint += fmt.Sprintf(" Most comes from %s (overlap %s).", r.memories.Name(k),
				scene.Number(r.memories.Patterns[k].Overlap(r.memories.Patterns[r.cued])))
		}
		if r.rule.Name == "hebb" {
			view.Remedy = lab.Button("Try Storkey’s rule", link.Edit{"rule": "storkey"})
		}
	case unstable >= 0:
		view.Hint = fmt.Sprintf("Not every memory is stable: only %d of %d.", r.stable(), len(r.objectors))
		view.Remedy = lab.Button("Show why "+r.memories.Name(unstable)+" is not", cueing(strconv.Itoa(unstable+1)))
	case r.values.Text("cue") != "":
		view.Hint = "This cue was set by hand. Draw on the neurons to change it."
		view.Remedy = lab.Button("Use a noisy memory again", cueing(strconv.Itoa(r.cued+1)))
	case len(r.objectors) < 3 && r.memories.N > largestGraph:
		view.Hint = "Draw more on the large picture under Memories, or start another: choose Add…, then Blank."
	default:
		view.Hint = "Try more noise, click another memory, scribble on the neurons, or press Clear all and draw your own pictures."
	}
}

// cueing returns the edit that makes the cue from the memory with a number.
func cueing(number string) link.Edit { return link.Edit{"recall": number, "cue": ""} }

// scaledTemperature writes the temperature as the user set it, times the rule's signal.
func (r *run) scaledTemperature() string {
	signal := r.rule.Signal(r.memories.N)
	if signal == 1 {
		return scene.Number(r.temperature())
	}
	return fmt.Sprintf("( %s × %s )", scene.Number(r.temperature()/signal), scene.Number(signal))
}

func (r *run) equations() []string {
	energy := "E = − ½ ∑_ij w_ij u_i u_j = " + scene.Number(r.walk.Energy())
	if r.walk.Visits == 0 {
		learning := "w_ij = ∑_memories u_i u_j"
		if r.rule.Name == "storkey" {
			learning = "Δw_ij = ( u_i u_j − u_i h_ji − u_j h_ij ) / " + scene.Count(r.memories.N)
		}
		return []string{learning, energy}
	}
	i, field := r.walk.Last, r.walk.Field(r.walk.Last)
	spin, verb := scene.Signed(float64(r.walk.Spins.Sign(i))), "stays"
	if r.walk.LastFlip == r.walk.Visits {
		verb = "flips_to"
	}
	update := fmt.Sprintf(`h_%d = ∑_j w_%[1]d,j u_j = %s`, i, scene.Signed(field))
	if r.warm() {
		return []string{update, fmt.Sprintf(`P ( +1 ) = 1 / ( 1 + "exp" ( −2 h / %s ) ) = %s ",_and_" u_%d "_%s_" %s`,
			r.scaledTemperature(), scene.Number(hopfield.ChanceOn(field, r.temperature())), i, verb, spin), energy}
	}
	test := "≤"
	if field > 0 {
		test = ">"
	}
	return []string{fmt.Sprintf(`%s %s 0 "_so_" u_%d "_%s_" %s`, update, test, i, verb, spin), energy}
}
