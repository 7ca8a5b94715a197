// Package search is the lab in which a HEDA learns where a function's optima are.
//
// The learner, in package heda, is given only the function. Everything here that knows the targets
// is the experimenter's view, and never feeds back into the search.
package search

import (
	"strconv"
	"strings"

	"basins/core/lab"
	"basins/core/lab/patterns"
	"basins/core/link"
	"basins/core/walsh"
)

const mostBudget = 1_000_000_000

var grammar = patterns.Grammar{MaxN: 1024, Capacity: true}

// Lab is the search lab.
var Lab = lab.Lab{
	Name: "search", Title: "Search", Start: start, Read: grammar.Reader("targets"), Params: params, Source: lab.SwinglerAndSmith,
	Summary: "A Hopfield EDA learns a function’s optima from the scores of random patterns. A step is a round: 15% more samples, then a sampling of the model.",
	Gallery: []lab.Example{
		{Title: "Pictures out of noise", Link: "seed=1"},
		{Title: "Filled to capacity", Link: "targets=capacity&n=100"},
		{Title: "The rule as printed", Link: "targets=capacity&n=100&learn=printed"},
		{Title: "Weights are Walsh", Link: "targets=random:3&n=12&sampler=exhaustive"},
		{Title: "Too many optima (Fig. 8)", Link: "targets=random:8&n=10&sampler=exhaustive"},
		{Title: "Storkey stores more", Link: "targets=capacity&n=49&rule=storkey&seed=2"},
		{Title: "Anneal, stop when stable", Link: "targets=random:5&n=100&sampling=anneal&stop=stable"},
	},
}

func defaultBudget(v link.Values) string {
	const usual = 2_000_000
	n := patterns.Size(v, "targets")
	switch {
	case v.Text("sampler") == "exhaustive":
		return strconv.Itoa(1 << min(n, walsh.MaxVariables))
	case v.Text("rule") == "storkey":
		// Storkey's rule loses the targets again if it trains much longer.
		return strconv.Itoa(int(min(usual, 3*float64(n*n)/v.Real("beta"))))
	default:
		return strconv.Itoa(usual)
	}
}

var params = link.Table{
	{
		Name: "targets", Label: "Targets", Kind: link.Text, Clean: grammar.CleanList, Grammar: grammar.String(), Main: true,
		Default: "moon,face,fish,note, or capacity if `n` is given", Resets: []string{"show"},
		Derive:  func(v link.Values) string { return lab.Choose(v.Given("n"), "capacity", "moon,face,fish,note") },
		Help:    "The optima. Fitness is 1 − (Hamming distance to the nearest target) / n (eqs. 20 to 22). “capacity” is as many random ones as a plain network with the same rule stores.",
		Options: append([]link.Option{{Value: "moon,face,fish,note", Label: "Icons", Also: link.Edit{"n": ""}}}, link.Options("random:5", "5 random", "capacity", "Capacity")...),
	},
	{
		Name: "n", Label: "Neurons", Kind: link.Whole, Min: patterns.Least, Max: float64(grammar.MaxN), Main: true,
		When: patterns.Unsized("targets"), Resets: []string{"show"}, Default: "100, or 256 for pictures",
		Derive: func(v link.Values) string {
			return lab.Choose(strings.HasPrefix(v.Text("targets"), "capacity") || strings.HasPrefix(v.Text("targets"), "random"), "100", "256")
		},
		Help: "The number of variables.",
	},
	{
		Name: "method", Label: "Method", Kind: link.Choice, Options: link.Options("heda", "HEDA"), Default: "heda",
		Help: "The search method.",
	},
	{
		Name: "rule", Label: "Learning rule", Kind: link.Choice, Default: "hebb", Main: true, Resets: []string{"show"},
		Options: link.Options("hebb", "Hebb", "storkey", "Storkey", "log", "Log"),
		Help:    "Hebb weights each sample by its fitness (eq. 15), Log by its logarithm (eq. 31). Storkey is eqs. 18 and 19.",
	},
	{
		Name: "beta", Label: "Damping β", Kind: link.Real, Min: 0.0001, Max: 1, Default: "0.02", When: link.Is("rule", "storkey"), Main: true,
		Slider: &link.Slider{Min: 0.002, Max: 0.12, Step: 0.002},
		Help:   "The discount of eq. 19. Samples needed go as 1/β, and from about 0.1 the weights diverge.",
	},
	{
		Name: "learn", Label: "Fitness", Kind: link.Choice, Options: link.Options("centred", "Centred", "printed", "As printed"), Default: "centred", Main: true,
		Help: "Centred takes the mean off each sample’s strength, which removes most of the noise. As printed does not.",
	},
	{
		Name: "bias", Label: "First-order weights", Kind: link.Choice, Options: link.OnOff,
		Default: "on for the centred Hebb and log rules, else off",
		Derive: func(v link.Values) string {
			return lab.Choose(v.Text("learn") == "centred" && v.Text("rule") != "storkey", "on", "off")
		},
		Help: "Gives each neuron the bias of eq. 29. The zero-order weight (eq. 28) is always learned, and moves no attractor.",
	},
	{
		Name: "sampler", Label: "Training samples", Kind: link.Choice, Options: link.Options("uniform", "Uniform", "exhaustive", "Exhaustive"), Default: "uniform",
		Help: "Uniform draws random patterns. Exhaustive learns all 2ⁿ once each, up to n = 22.",
	},
	{
		Name: "budget", Label: "Evaluations", Kind: link.Whole, Min: 1, Max: mostBudget, Derive: defaultBudget,
		Default: "2000000; 2ⁿ if exhaustive; at most 3n²/β for Storkey",
		Options: link.Options("10000", "10 thousand", "2000000", "2 million", "30000000", "30 million"),
		Help:    "The most calls of the function, for training and for scoring attractors together.",
	},
	{
		Name: "sampling", Label: "Sampling the model", Kind: link.Choice, Default: "settle",
		Options: link.Options("settle", "Settle", "boltzmann", "Boltzmann", "anneal", "Anneal"),
		Help:    "How a probe moves from its random start (section 5.4). A Boltzmann sample is scored, then settled to name its basin.",
	},
	{
		Name: "temperature", Label: "Temperature", Kind: link.Real, Max: 1000, Slider: &link.Slider{Max: 3, Step: 0.05},
		When: link.Is("sampling", "boltzmann", "anneal"), Default: "0.5, or 1.5 to anneal from",
		Derive: func(v link.Values) string { return lab.Choose(v.Text("sampling") == "anneal", "1.5", "0.5") },
		Help:   "In units of the model’s typical field.",
	},
	{
		Name: "sweeps", Label: "Warm sweeps", Kind: link.Whole, Min: 1, Max: 1000, Default: "10", When: link.Is("sampling", "boltzmann", "anneal"),
		Help: "How many times a probe updates each neuron while it is warm.",
	},
	{
		Name: "probes", Label: "Probes a round", Kind: link.Whole, Min: 1, Max: 1000, Default: "16",
		Help: "The random starts from which the model is sampled after each round.",
	},
	{
		Name: "stop", Label: "Stop early", Kind: link.Choice, Default: "budget", When: link.Is("sampler", "uniform"),
		Options: link.Options("budget", "Never", "quality", "At the required quality", "stable", "When attractors are stable", "capacity", "At the network’s capacity"),
		Help:    "The rules of step 2(f): a good enough pattern is found; the best attractors stop changing; or the good attractors are as many as theory allows.",
	},
	{
		Name: "quality", Label: "Required quality", Kind: link.Real, Max: 1, Slider: &link.Slider{Min: 0.5, Max: 1, Step: 0.01}, Default: "1",
		When: link.Is("stop", "quality", "capacity"), Help: "The fitness that counts as good.",
	},
	{
		Name: "patience", Label: "Stable rounds", Kind: link.Whole, Min: 1, Max: 100, Default: "12", When: link.Is("stop", "stable"),
		Help: "For how many rounds the best attractors must stay the same.",
	},
	{
		Name: "show", Label: "Target to show", Kind: link.Whole, Min: 1, Max: patterns.Most, Default: "1", Display: true,
		Help: "The target on the canvas, counted from 1.",
	},
	lab.Seed,
}
