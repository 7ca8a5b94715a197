// Package spectrum is the Walsh lab: it takes a function apart into Walsh functions, and rebuilds it
// order by order.
package spectrum

import (
	"basins/core/lab"
	"basins/core/lab/patterns"
	"basins/core/link"
	"basins/core/walsh"
)

var grammar = patterns.Grammar{MaxN: walsh.MaxVariables, Capacity: true}

// Lab is the Walsh lab.
var Lab = lab.Lab{
	Name: "walsh", Title: "Walsh", Start: start, Read: grammar.Reader("targets"), Params: params, Source: lab.SwinglerAndSmith,
	Summary: "A function of bits is taken apart into Walsh functions. Step k rebuilds it from orders up to k.",
	Gallery: []lab.Example{
		{Title: "One target (Table 1)", Link: "targets=101"},
		{Title: "Two targets, one link", Link: "targets=1010,0110"},
		{Title: "One edit touches all", Link: "targets=1011&edits=0100:0.9"},
		{Title: "Opposites: even orders", Link: "targets=111000,000111"},
		{Title: "Three targets, order 5", Link: "targets=11110000,11001100,10101010"},
		{Title: "Pairs lose optima", Link: "targets=random:8&n=10&step=2"},
		{Title: "Four million inputs", Link: "targets=capacity&n=22&step=2"},
	},
}

var params = link.Table{
	{
		Name: "targets", Label: "Targets", Kind: link.Text, Clean: grammar.CleanList, Grammar: grammar.String(),
		Default: "101, or random:3 if `n` is given", Main: true, Resets: []string{"edits", "show"},
		Derive: func(v link.Values) string {
			if v.Given("n") {
				return "random:3"
			}
			return "101"
		},
		Help: "The function is 1 − (Hamming distance to the nearest target) / n, as in eqs. 20 to 22.",
		Options: []link.Option{
			{Value: "101", Label: "Table 1"}, {Value: "random:3", Label: "3 random"}, {Value: "capacity", Label: "Capacity"},
		},
	},
	{
		Name: "n", Label: "Variables", Kind: link.Whole, Min: patterns.Least, Max: walsh.MaxVariables, Default: "6",
		Slider: &link.Slider{Min: patterns.Least, Max: walsh.MaxVariables, Step: 1},
		When:   patterns.Unsized("targets"), Main: true, Resets: []string{"edits", "show"},
		Help: "The length of random targets. The function has 2ⁿ values and as many coefficients.",
	},
	{
		Name: "edits", Label: "Edited values", Kind: link.Text, Clean: cleanEdits, Grammar: editsGrammar, Main: true,
		Help: "Values that replace the function’s own. Dragging on the function sets them.",
	},
	{
		Name: "show", Label: "Chosen mask", Kind: link.Text, Clean: cleanMask, Grammar: "a mask of 1 and 0", Display: true,
		Help: "The Walsh function to show. With none, it is that of the largest coefficient above order 0.",
	},
	lab.Seed,
}
