// Package memory is the lab in which a Hopfield network stores patterns and recalls one from a cue.
package memory

import (
	"basins/core/hopfield"
	"basins/core/lab"
	"basins/core/lab/patterns"
	"basins/core/link"
)

var grammar = patterns.Grammar{MaxN: 4096}

// Lab is the memory lab.
var Lab = lab.Lab{
	Name: "memory", Title: "Memory", Start: start, Read: grammar.Reader("patterns"), Params: params, Source: lab.SwinglerAndSmith,
	Summary: "A Hopfield network stores patterns and recalls one from a cue. A step is the update of one neuron.",
	Gallery: []lab.Example{
		{Title: "A noisy picture", Link: "seed=1"},
		{Title: "Half a picture", Link: "patterns=face,moon,note,waves&n=1024&occlude=0.5"},
		{Title: "Letters confuse Hebb", Link: "patterns=B,R,A,I,N&noise=0.2&seed=2"},
		{Title: "Storkey stores them", Link: "patterns=B,R,A,I,N&noise=0.2&seed=2&rule=storkey"},
		{Title: "A spurious mixture", Link: "patterns=heart,moon,note&noise=0.5&seed=9"},
		{Title: "Annealing escapes it", Link: "patterns=heart,moon,note&noise=0.5&seed=9&anneal=on"},
		{Title: "Four neurons (Fig. 2)", Link: "patterns=1100&cue=1000"},
		{Title: "4,096 neurons", Link: "patterns=fish,moon,face,note,waves,cross,checks&n=4096&rule=storkey&noise=0.35"},
	},
}

func ruleOptions() (options []link.Option) {
	for _, rule := range hopfield.Rules {
		options = append(options, link.Option{Value: rule.Name, Label: rule.Title})
	}
	return options
}

var (
	withoutCue = &link.Condition{Text: "there is no `cue`", Holds: func(v link.Values) bool { return v.Text("cue") == "" }}
	usualSize  = link.Edit{"n": ""}
	share      = &link.Slider{Max: 1, Step: 0.01}
)

var params = link.Table{
	{
		Name: "patterns", Label: "Memories", Kind: link.Text, Clean: grammar.CleanList, Grammar: grammar.String(),
		Default: "heart,moon,tree,note", Main: true, Resets: []string{"cue", "recall"},
		Help: "The patterns to store, in the order in which they are learned.",
		Options: []link.Option{
			{Value: "heart,moon,tree,note", Label: "Icons", Also: usualSize}, {Value: "B,R,A,I,N", Label: "Letters", Also: usualSize},
			{Value: "random:30", Label: "30 random"},
		},
	},
	{
		Name: "n", Label: "Neurons", Kind: link.Whole, Min: patterns.Least, Max: float64(grammar.MaxN), Default: "256",
		When: patterns.Unsized("patterns"), Resets: []string{"cue"},
		Help: "The size of pictures and random patterns. A square number makes a square picture.",
		Options: []link.Option{
			{Value: "16", Label: "4 × 4"}, {Value: "100", Label: "10 × 10"}, {Value: "256", Label: "16 × 16"},
			{Value: "1024", Label: "32 × 32"}, {Value: "4096", Label: "64 × 64"},
		},
	},
	{
		Name: "rule", Label: "Learning rule", Kind: link.Choice, Options: ruleOptions(), Default: "hebb", Main: true,
		Help: "Hebb adds up the patterns (eq. 10). Storkey also cancels what the network already knows (eq. 16), and stores more.",
	},
	{
		Name: "cue", Label: "Cue", Kind: link.Text, Clean: grammar.CleanOne, Grammar: "one pattern of 1 and 0, or one picture",
		Help: "The state to start from. Drawing on the neurons sets it. The memory nearest to it counts as the cued one.",
	},
	{
		Name: "recall", Label: "Memory to cue", Kind: link.Whole, Min: 1, Max: patterns.Most, Default: "1", When: withoutCue,
		Help: "The memory from which the cue is made, counted from 1.",
	},
	{
		Name: "occlude", Label: "Hidden part", Kind: link.Real, Max: 1, Slider: share, Default: "0", When: withoutCue, Main: true,
		Help: "The share of the cue, from the bottom up, that is blanked to −1.",
	},
	{
		Name: "noise", Label: "Noise", Kind: link.Real, Max: 1, Slider: share, When: withoutCue, Main: true,
		Default: "0.25, or 0 with `occlude`",
		Derive: func(v link.Values) string {
			if v.Real("occlude") > 0 {
				return "0"
			}
			return "0.25"
		},
		Help: "The share of the cue's neurons that is flipped.",
	},
	{
		Name: "anneal", Label: "Annealing", Kind: link.Choice, Options: link.OnOff, Default: "off",
		Help: "Lowers the temperature to zero in equal steps, then settles.",
	},
	{
		Name: "temperature", Label: "Temperature", Kind: link.Real, Max: 1000, Slider: &link.Slider{Max: 2, Step: 0.05}, Main: true,
		Default: "0, or 0.8 with `anneal`",
		Derive: func(v link.Values) string {
			if v.On("anneal") {
				return "0.8"
			}
			return "0"
		},
		Help: "Above 0, updates are random and the network is a Boltzmann machine. A lone memory melts near 1.",
	},
	{
		Name: "sweeps", Label: "Warm sweeps", Kind: link.Whole, Min: 1, Max: 1000, Default: "20",
		When: &link.Condition{Text: "`temperature` is above 0", Holds: func(v link.Values) bool { return v.Real("temperature") > 0 }},
		Help: "How many times each neuron is updated while the temperature is above 0.",
	},
	lab.Seed,
}
