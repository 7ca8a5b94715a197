//go:build js

// Command bench is the Go side of make bench. It gives web/bench the engine's own computations, on
// the inputs that the JavaScript baselines get.
package main

import (
	"math"
	"math/rand/v2"
	"syscall/js"

	"gonum.org/v1/gonum/floats"

	"basins/core/cavity"
	"basins/core/fitness"
	"basins/core/heda"
	"basins/core/hopfield"
	"basins/core/kernel"
	"basins/core/pace"
	"basins/core/spin"
)

// contender is one timed computation. Only run is timed; result lets the two sides be compared.
type contender struct {
	reset, run func()
	result     func() float64
}

// input is count rows of n bytes. As patterns, a byte of 1 is +1.
type input struct {
	n     int
	bytes []byte
}

func (in input) patterns() []spin.Pattern {
	patterns := make([]spin.Pattern, len(in.bytes)/in.n)
	for k := range patterns {
		patterns[k] = spin.New(in.n)
		for i, b := range in.bytes[k*in.n:][:in.n] {
			patterns[k].Set(i, b == 1)
		}
	}
	return patterns
}

var contenders = map[string]func(first, second input) contender{
	"walsh":        walsh,
	"hebb":         func(patterns, _ input) contender { return training(patterns, hopfield.Hebb) },
	"storkey":      func(patterns, _ input) contender { return training(patterns, hopfield.Storkey) },
	"perceptron":   func(parts, _ input) contender { return sweeping(parts, 1) },
	"tree":         func(parts, _ input) contender { return sweeping(parts, 3) },
	"settle":       settling,
	"heda-hebb":    func(targets, samples input) contender { return learning(targets, samples, heda.Hebb) },
	"heda-storkey": func(targets, samples input) contender { return learning(targets, samples, heda.Storkey) },
}

func walsh(values, _ input) contender {
	x := make([]int32, len(values.bytes))
	return contender{
		reset: func() {
			for i, b := range values.bytes {
				x[i] = int32(b)
			}
		},
		run:    func() { kernel.Walsh(x) },
		result: func() float64 { return fingerprint(len(x), func(i int) float64 { return float64(x[i]) }) },
	}
}

func training(in input, train func([]spin.Pattern, pace.Func) (*hopfield.Network, error)) contender {
	patterns := in.patterns()
	var net *hopfield.Network
	return contender{
		reset:  func() { net = nil },
		run:    func() { net = must(train(patterns, pace.None)) },
		result: func() float64 { return weightsFingerprint(net) },
	}
}

func settling(memories, cueInput input) contender {
	net, cues := must(hopfield.Hebb(memories.patterns(), pace.None)), cueInput.patterns()
	walk := hopfield.NewWalk(net.Load(cues[0]), hopfield.Schedule{}, *rand.NewPCG(1, 1))
	var energy float64
	return contender{
		reset: func() { energy = 0 },
		run: func() {
			for _, cue := range cues {
				walk.Restart(cue, hopfield.Schedule{})
				walk.Finish(pace.None)
				energy += walk.Energy()
			}
		},
		result: func() float64 { return energy },
	}
}

func learning(targets, samples input, rule heda.Rule) contender {
	f, batch := fitness.NewTargets(targets.patterns()), spin.BatchOf(samples.patterns())
	values := make([]float64, batch.Len())
	var model heda.Model
	return contender{
		reset: func() {},
		run: func() {
			learner := heda.NewLearner(f.N(), heda.Learning{Rule: rule, Centred: true, Beta: 0.02})
			f.Evaluate(batch, values)
			learner.Learn(batch, values, pace.None)
			model = must(learner.Model())
		},
		result: func() float64 { return weightsFingerprint(model.Network) },
	}
}

func sweeping(parts input, k int) contender {
	const sweeps = 20
	examples := cavity.NewExamples(k, spin.BatchOf(parts.patterns()))
	var learner *cavity.Learner
	return contender{
		reset: func() { learner = cavity.NewLearner(examples, cavity.Config{Microscopic: true}, *rand.NewPCG(1, 1)) },
		run: func() {
			for range sweeps {
				learner.Advance(math.MaxInt)
			}
		},
		result: func() float64 { return floats.Norm(learner.Solution().Aligning, 1) / float64(k*examples.Len()) },
	}
}

// fingerprint is a sum of magnitudes that depends on where they are.
func fingerprint(count int, at func(int) float64) (sum float64) {
	for i := range count {
		sum += max(at(i), -at(i)/2) * float64(1+i%7)
	}
	return sum
}

func weightsFingerprint(net *hopfield.Network) float64 {
	n := net.N()
	return fingerprint(n*n, func(i int) float64 { return net.Weight(i/n, i%n) })
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	method := func(call func() any) js.Func {
		return js.FuncOf(func(js.Value, []js.Value) any { return call() })
	}
	js.Global().Set("goContender", js.FuncOf(func(_ js.Value, args []js.Value) any {
		read := func(array js.Value) input {
			in := input{args[1].Int(), make([]byte, array.Length())}
			js.CopyBytesToGo(in.bytes, array)
			return in
		}
		c := contenders[args[0].String()](read(args[2]), read(args[3]))
		return map[string]any{
			"reset":  method(func() any { c.reset(); return nil }),
			"run":    method(func() any { c.run(); return nil }),
			"result": method(func() any { return c.result() }),
		}
	}))
	js.Global().Set("goRough", js.FuncOf(func(_ js.Value, args []js.Value) any { return cavity.Rough(args[0].Float(), pace.None).Kappa }))
	select {}
}
