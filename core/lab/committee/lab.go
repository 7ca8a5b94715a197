// Package committee is the cavity lab: a perceptron or a committee tree learns random examples, beside
// the cavity method's predictions.
package committee

import (
	"basins/core/lab"
	"basins/core/link"
)

// The loads for which the theory is computed.
const leastAlpha, mostAlpha = 0.1, 5

// Lab is the cavity lab.
var Lab = lab.Lab{
	Name: "cavity", Title: "Cavity", Start: start, Params: params,
	Summary: "A perceptron or a committee tree learns random examples, beside the cavity method’s predictions. A step is a visit to one example.",
	Source:  "The paper: K. Y. M. Wong, “Microscopic Equations in Rough Energy Landscape for Neural Networks”.",
	Read: func(string) (link.Edit, error) {
		return nil, link.Errorf("", "the cavity lab takes no files: its examples are random")
	},
	Gallery: []lab.Example{
		{Title: "A tree learns (Fig. 2)", Link: "seed=1"},
		{Title: "A perceptron, step by step", Link: "k=1&n=30&start=hebb&by=example"},
		{Title: "Smooth: the valley shifts", Link: "k=1&start=hebb&experiment=add&step=end"},
		{Title: "Rough: it hops valleys", Link: "n=150&alpha=0.6&experiment=add&example=3&seed=10&step=end"},
		{Title: "Leave one out", Link: "k=1&start=hebb&experiment=leave&step=end"},
		{Title: "Many valleys", Link: "n=300&experiment=valleys&step=end"},
		{Title: "A Hebb start fails", Link: "alpha=1.6&start=hebb"},
	},
}

func experimentOptions() []link.Option {
	options := link.Options("none", "None", "add", "Add one example", "leave", "Leave one out", "valleys", "Many valleys")
	for k := range options {
		options[k].Also = link.Edit{"step": "end"}
	}
	return options
}

var tree = link.Is("k", "3")

var params = link.Table{
	{
		Name: "k", Label: "Network", Kind: link.Choice, Options: link.Options("1", "Perceptron", "3", "Tree of 3"), Default: "3", Main: true,
		Help: "The number of branches. A committee tree’s three branches each see a third of the inputs, and vote.",
	},
	{
		Name: "n", Label: "Inputs N", Kind: link.Whole, Min: 3, Max: 3000, Default: "600", Slider: &link.Slider{Min: 30, Max: 3000, Step: 30},
		Help: "The number of inputs. A tree needs a multiple of 3.",
	},
	{
		Name: "alpha", Label: "Load α", Kind: link.Real, Min: leastAlpha, Max: mostAlpha, Default: "0.8", Main: true,
		Slider: &link.Slider{Min: leastAlpha, Max: 3.6, Step: 0.05},
		Help:   "Examples to each input. A perceptron stores up to 2, and a tree about 3.",
	},
	{
		Name: "learner", Label: "Learner", Kind: link.Choice, Default: "microscopic", When: tree, Main: true,
		Options: link.Options("microscopic", "Microscopic", "least-action", "Least Action"),
		Help:    "Each example can do without one branch. The microscopic equations leave out the lowest cavity field, and Least Action the lowest aligning field.",
	},
	{
		Name: "start", Label: "Start", Kind: link.Choice, Options: link.Options("annealed", "Annealed", "hebb", "Hebb"), Default: "annealed", Main: true,
		Help: "Annealing, which is not in the paper, first searches for a good choice of branches. Hebb starts from the sum of the examples.",
	},
	{
		Name: "experiment", Label: "Experiment", Kind: link.Choice, Options: experimentOptions(), Default: "none", Main: true,
		Help: "What to do once the network has learned: retrain with one more example, retrain without one, or start again many times.",
	},
	{
		Name: "example", Label: "Example", Kind: link.Whole, Min: 1, Max: 15000, Default: "1", When: link.Is("experiment", "add", "leave"),
		Help: "Which new example to add, of those that are below κ, or the first to leave out, counted from 1.",
	},
	{
		Name: "repeats", Label: "Repeats", Kind: link.Whole, Min: 1, Max: 200, Default: "16", When: link.Is("experiment", "leave", "valleys"),
		Help: "How many examples to leave out, each in turn, or how many times to start again.",
	},
	{
		Name: "by", Label: "Step by", Kind: link.Choice, Options: link.Options("sweep", "Sweep", "example", "Example"), Default: "sweep", Display: true, Main: true,
		Help: "How far the Step and Back buttons go, and so how fast it plays. A sweep is as many visits as there are examples.",
	},
	lab.Seed,
}
