package memory

import (
	"fmt"
	"math"
	"slices"

	"basins/core/lab"
	"basins/core/lab/patterns"
	"basins/core/lab/widget"
	"basins/core/link"
	"basins/core/scene"
	"basins/core/spin"
)

const largestGraph = 24

func (r *run) panels() []lab.Panel {
	shelf := r.shelf()
	panels := []lab.Panel{
		{
			Name: "memories", Title: "Memories", Width: 4.4, Pen: true, Actions: shelf.Actions(),
			Help: "The stored patterns. Click one to cue it, and draw on the large copy to change it. A pattern is stable when no neuron’s field opposes it.",
			Draw: func(p *scene.Panel) {
				p.Legend(scene.LineKey(scene.Good, "stable"), scene.LineKey(scene.Bad, "unstable"), widget.ObjectorKey)
				shelf.Draw(p)
			},
		},
		{
			Name: "neurons", Title: "Neurons", Width: 4, Lead: true, Draw: r.drawNeurons,
			Help: "The network now. Each neuron feels a field: the weighted sum of all the others. Draw here to make a cue by hand.",
		},
		{
			Name: "landscape", Title: "Energy landscape", Width: 3.9, Draw: r.drawLandscape,
			Help: "A flat map of the states. Corners are memories, any spurious state that this run ends in, and their inverses (−). Shading is the mean energy of noisy blends of neighbouring corners.",
		},
		{Name: "energy", Title: "Energy", Row: 1, Width: 4.4, Draw: r.drawEnergy, Help: "At temperature 0 no update can raise the energy, so the network must come to rest."},
		{Name: "overlap", Title: "Overlap with each memory", Row: 1, Width: 4, Draw: r.drawOverlaps, Help: "1 is the memory itself, 0 is unrelated, and −1 is its inverse."},
		{Name: "weights", Title: "Weights", Row: 1, Width: 3.9, Draw: r.drawWeights, Help: "Row i, column j is the weight between two neurons. A positive one makes them agree."},
	}
	if r.memories.N <= largestGraph {
		panels = append(panels, lab.Panel{
			Name: "network", Title: "Network", Row: 1, Width: 3.9, Draw: r.drawNetwork,
			Help: "Neurons and weights as a graph, as in Fig. 2 of the paper. A thicker line is a stronger weight.",
		})
	}
	return panels
}

func (r *run) shelf() widget.Shelf {
	return widget.Shelf{
		List: r.memories, Chosen: r.cued, Objects: r.cuedState.Objects,
		Choose: cueing,
		Judge: func(k int) (string, scene.Ink, string) {
			tip := fmt.Sprintf("Memory %s has energy %s", r.memories.Name(k), scene.Number(r.energies[k]))
			if r.objectors[k] > 0 {
				return r.memories.Tag(k) + " ×", scene.Bad, tip + "\nUnstable at " + scene.Counted(r.objectors[k], "neuron")
			}
			return r.memories.Tag(k), scene.Good, tip + "\nStable"
		},
		Tip: func(i int) string {
			own, field := r.cuedState.Spins, r.cuedState.Field(i)
			tip := widget.NeuronTip(own, i) + " in this memory, with field " + scene.Signed(field)
			if signal := float64(own.Sign(i) * (own.N - 1)); r.rule.Name == "hebb" {
				tip += fmt.Sprintf("\n%s from the memory itself, %s crosstalk", scene.Signed(signal), scene.Signed(field-signal))
			}
			if r.cuedState.Objects(i) {
				tip += "\nIt objects: an update would flip it"
			}
			return tip
		},
	}
}

func (r *run) drawNeurons(p *scene.Panel) {
	p.Legend(widget.SpinKeys(scene.DotKey(scene.Strong, "against its field"), scene.Key{Symbol: scene.Hoop, Ink: scene.Accent, Text: "updating"})...)
	const gaugeWidth = 44
	area, side := p.Area.SplitX(p.Area.W-gaugeWidth, 0)
	g := widget.Canvas{
		Pattern: r.walk.Spins, Marked: r.walk.Objects,
		Mark: func(p *scene.Panel, cell scene.Rect) {
			p.Disc(cell.Trim(0, 0, 1, 1).Centre(), min(4, cell.W/7), scene.Strong)
		},
		Tip: func(i int) string {
			return widget.NeuronTip(r.walk.Spins, i) + ", with field " + scene.Signed(r.walk.Field(i))
		},
		Commit: func(cue spin.Pattern) link.Edit { return link.Edit{"cue": patterns.Text(cue)} },
	}.Draw(p, area)
	if r.walk.Visits > 0 && !r.walk.Done {
		p.Highlight(g.Nth(r.walk.Last).Inset(-1), scene.Accent)
	}
	r.drawField(p, scene.Rect{X: min(side.X, g.Right()+4), Y: area.Y, W: side.W, H: area.H})
}

// drawField is a gauge of the field of the neuron in focus, or else of the one updated last.
func (r *run) drawField(p *scene.Panel, box scene.Rect) {
	i := r.walk.Last
	if first, second, on := widget.FocusedPair(p, r.memories.N); on && first == second {
		i = first
	}
	field, x := r.walk.Field(i), box.Centre().X
	limit := max(1.5*r.rule.Signal(r.memories.N), math.Abs(field))
	track := scene.Rect{X: x - 6, Y: box.Y + 2*scene.LineHeight + 2, W: 12, H: max(1, box.H-3*scene.LineHeight-6)}
	gauge := scene.Chart{Rect: track, XAxis: scene.Slots("", 1), YAxis: scene.Axis{Min: -limit, Max: limit}}
	p.Text(x, box.Y+scene.LineHeight/2, scene.Middle, scene.Muted, "field of")
	p.Text(x, box.Y+1.5*scene.LineHeight, scene.Middle, scene.Accent, fmt.Sprint(i))
	p.Box(track, 3, scene.Hairline)
	p.Box(gauge.Bar(0, 1, field), 2, scene.Sign(math.Copysign(0.85, field)))
	p.Box(scene.Rect{X: x - 9, Y: math.Round(track.Centre().Y), W: 18, H: 1}, 0, scene.Strong)
	p.Text(x+11, track.Centre().Y, scene.Start, scene.Muted, "0")
	p.Text(x, box.Bottom()-scene.LineHeight/2, scene.Middle, scene.Strong, scene.Signed(field))
}

func (r *run) drawEnergy(p *scene.Panel) {
	p.Legend(scene.LineKey(scene.Accent, "state"), scene.LineKey(scene.Good, "cued memory"))
	goal := r.energies[r.cued]
	y := scene.Axis{Title: "energy E", Min: min(goal, r.walk.Energy()), Max: max(goal, r.walk.Energy())}
	for _, m := range r.trace {
		y.Min, y.Max = min(y.Min, m.energy), max(y.Max, m.energy)
	}
	last := float64(r.trace.end().visits)
	chart := p.Chart(p.Area, scene.Axis{Title: "neuron updates", Max: last, Whole: true}, y.Padded())
	p.Line(1.5, scene.Good, chart.At(0, goal), chart.At(last, goal))
	past := append(slices.Clip(r.trace[:r.trace.before(r.walk.Visits)]), moment{visits: r.walk.Visits, energy: r.walk.Energy()})
	curve := make([]scene.Point, len(past))
	for k, m := range past {
		curve[k] = chart.At(float64(m.visits), m.energy)
	}
	p.Line(2, scene.Accent, curve...)
	p.Disc(curve[len(curve)-1], 4, scene.Accent)
	p.OnHover(chart.Inset(-4), func(at scene.Point) scene.Hit {
		visits, _ := chart.Values(at)
		m := past[min(len(past)-1, past.before(int(math.Round(visits))))]
		return scene.Hit{Tip: fmt.Sprintf("After %s, E = %s\nThe cued memory has %s", scene.Counted(m.visits, "update"), scene.Number(m.energy), scene.Number(goal))}
	})
}

func (r *run) drawOverlaps(p *scene.Panel) {
	memories := r.memories.Patterns
	p.Legend(scene.Key{Ink: scene.Sign(0.85), Text: "alike"}, scene.Key{Ink: scene.Sign(-0.85), Text: "opposite"})
	x := scene.Axis{Title: "memory", Min: 0.5, Max: float64(len(memories)) + 0.5, Whole: true, Bare: p.Area.W/float64(len(memories)) >= 40}
	chart := p.Chart(p.Area, x, scene.Axis{Title: "overlap", Min: -1, Max: 1})
	for k, memory := range memories {
		overlap := r.walk.Spins.Overlap(memory)
		bar := chart.Bar(float64(k+1), min(0.7, 0.12*float64(len(memories))), overlap)
		p.Box(bar, 2, scene.Sign(math.Copysign(0.85, overlap)))
		if x.Bare {
			p.Text(bar.Centre().X, chart.Bottom()+10, scene.Middle, scene.Muted, r.memories.Tag(k))
			p.Text(bar.Centre().X, chart.At(0, 0).Y+math.Copysign(9, overlap), scene.Middle, scene.Strong, scene.Number(math.Round(100*overlap)/100))
		}
		if p.Focus == widget.OnPattern(k) {
			p.Highlight(bar, scene.Strong)
		}
	}
	p.OnHover(chart.Rect, func(at scene.Point) scene.Hit {
		k := max(1, chart.Slot(at, len(memories)+1)) - 1
		return scene.Hit{Tip: fmt.Sprintf("Overlap with %s: %s", r.memories.Name(k), scene.Number(r.walk.Spins.Overlap(memories[k]))), Focus: widget.OnPattern(k)}
	})
}

func (r *run) weightTip(i, j int) string {
	return fmt.Sprintf("Weight between neurons %d and %d: %s", i, j, scene.Signed(r.net.Weight(i, j)))
}

func (r *run) drawWeights(p *scene.Panel) {
	p.SignRamp(r.weights.Limit)
	g := widget.Matrix(p, p.Area, r.weights, r.weightTip)
	if r.walk.Visits > 0 && !r.walk.Done {
		p.Outline(widget.Row(g, r.walk.Last), 1, 1.5, scene.Accent)
	}
}

func (r *run) drawNetwork(p *scene.Panel) {
	p.Legend(scene.LineKey(scene.Sign(0.8), "w > 0"), scene.LineKey(scene.Sign(-0.8), "w < 0"))
	n := r.memories.N
	nodes := make([]scene.Ink, n)
	var edges []scene.Edge
	for i := range n {
		nodes[i] = scene.Spin(r.walk.Spins.On(i))
		for j := range i {
			w := r.net.Weight(i, j) / max(r.weights.Limit, math.SmallestNonzeroFloat64)
			edge := scene.Edge{I: j, J: i, Width: 0.5 + min(2.5, 16/float64(n))*math.Abs(w), Ink: scene.Sign(0.8 * w)}
			if p.Focus == widget.Pair(i, j) || p.Focus == widget.Pair(j, i) {
				edge.Width, edge.Ink = 4, scene.Strong
			}
			edges = append(edges, edge)
		}
	}
	slices.SortStableFunc(edges, func(a, b scene.Edge) int { return int(100 * (a.Width - b.Width)) })
	graph := p.Graph(p.Area, nodes, edges, func(i, j int) scene.Hit {
		if i == j {
			return scene.Hit{Tip: widget.NeuronTip(r.walk.Spins, i) + ", with field " + scene.Signed(r.walk.Field(i)), Focus: widget.Pair(i, i)}
		}
		return scene.Hit{Tip: r.weightTip(i, j), Focus: widget.Pair(i, j)}
	})
	if r.walk.Visits > 0 && !r.walk.Done {
		p.Circle(graph, r.walk.Last, scene.Accent)
	}
	if i, j, on := widget.FocusedPair(p, n); on {
		p.Circle(graph, i, scene.Strong)
		p.Circle(graph, j, scene.Strong)
	}
}
