package heda

import (
	"math"
	"math/rand/v2"
	"slices"

	"basins/core/fitness"
	"basins/core/hopfield"
	"basins/core/pace"
	"basins/core/spin"
)

// Stop is a reason for a search to end.
type Stop string

// The budget always applies. The next three are the stopping rules of step 2(f).
const (
	// StopBudget: the evaluations are spent.
	StopBudget Stop = "budget"
	// StopQuality: a pattern of the required quality has been evaluated.
	StopQuality Stop = "quality"
	// StopStable: the best attractors have stayed the same for Patience rounds.
	StopStable Stop = "stable"
	// StopCapacity: the attractors of the required quality are as many as the rule's capacity.
	StopCapacity Stop = "capacity"
	// StopExhausted: every input has been learned.
	StopExhausted Stop = "exhausted"
	// StopDiverged: the weights overflowed. The model is the last finite one.
	StopDiverged Stop = "diverged"
)

// Config is the whole of a search but its function.
type Config struct {
	Learning
	Seed uint64
	// Exhaustive learns each of the 2^n inputs once, in a scrambled order, and not uniform samples.
	// It scores no attractor, since it will score everything, and so it has no stopping rule.
	Exhaustive bool
	// Budget is the most evaluations, for any purpose.
	Budget int
	// Probes is the number of random starts from which the model is sampled after each round.
	Probes int
	// Sampling is how a probe moves. Its temperature is a multiple of the model's typical field.
	Sampling hopfield.Schedule
	Stop     Stop
	Quality  float64
	Patience int
}

// Scored is a pattern with its fitness.
type Scored struct {
	Pattern spin.Pattern
	Fitness float64
}

// Search is the algorithm of section 5.3. It works in rounds: each learns new samples, n at
// first and then 15% more in all than before, and then samples the model.
//
// The exported fields are read-only. A round replaces what they point to and never alters it.
type Search struct {
	Config
	Rounds, Samples, Evaluations int
	Model                        Model
	// Attractors are those known now, best first.
	Attractors []Attractor
	// Best is the best pattern evaluated and Latest the last sample. Both are empty before round 1.
	Best, Latest Scored
	// Ended is empty while the search can go on.
	Ended Stop

	f            fitness.Function
	learner      Learner
	draws, walks rand.PCG
	steadyRounds int
	// Clones share the buffers, which hold nothing between calls.
	*sampleBuffers
}

type sampleBuffers struct {
	words  []uint64
	values []float64
}

// NewSearch returns a search at round 0.
func NewSearch(f fitness.Function, config Config) *Search {
	s := &Search{
		Config: config, f: f, learner: NewLearner(f.N(), config.Learning), sampleBuffers: &sampleBuffers{},
		draws: *spin.Stream(config.Seed, "samples"), walks: *spin.Stream(config.Seed, "probes"),
	}
	s.Model, _ = s.learner.Model()
	return s
}

// Clone returns a search that will go the same way. The two must not run at the same time.
func (s *Search) Clone() *Search {
	clone := *s
	clone.learner = s.learner.Clone()
	return &clone
}

// grown returns the number of samples after the next round.
func (s *Search) grown(samples int) int { return max(s.f.N(), (samples*115+99)/100) }

func (s *Search) sampleLimit() int {
	if s.Exhaustive {
		return min(s.Budget, 1<<s.f.N())
	}
	return s.Budget
}

// MostRounds returns the number of rounds if the budget went on samples alone.
func (s *Search) MostRounds() int {
	rounds := 0
	for samples := 0; samples < s.sampleLimit(); samples = s.grown(samples) {
		rounds++
	}
	return rounds
}

// Round does one round of a search that has not ended.
func (s *Search) Round(pause pace.Func) {
	// The last round leaves enough of the budget to sample the finished model.
	left := s.sampleLimit() - s.Evaluations
	room := left - min(s.probeCost(), left/2)
	count := min(s.grown(s.Samples)-s.Samples, room)
	s.learn(count, pause)
	s.Rounds++
	model, err := s.learner.Model()
	if err != nil {
		s.Ended = StopDiverged
		return
	}
	s.Model = model
	pause()
	before := s.Attractors
	s.sampleModel(pause)
	if s.steadyRounds++; !slices.EqualFunc(leaders(before), leaders(s.Attractors), Attractor.same) {
		s.steadyRounds = 0
	}
	switch {
	case s.Exhaustive && s.Samples == 1<<s.f.N():
		s.Ended = StopExhausted
	case !s.Exhaustive && s.ruleMet():
		s.Ended = s.Stop
	case count == room || s.Evaluations == s.Budget:
		s.Ended = StopBudget
	}
}

// Capacity returns the whole number of attractors that theory gives the rule.
func (s *Search) Capacity() int {
	if s.Rule == Storkey {
		return int(hopfield.StorkeyCapacity(s.f.N()))
	}
	return int(hopfield.HebbCapacity(s.f.N()))
}

func (s *Search) ruleMet() bool {
	switch s.Stop {
	case StopQuality:
		return s.Best.Fitness >= s.Quality
	case StopStable:
		return s.steadyRounds >= s.Patience
	case StopCapacity:
		return len(s.Attractors) >= s.Capacity() && s.Attractors[s.Capacity()-1].Fitness >= s.Quality
	default:
		return false
	}
}

// learn is steps 2(a) to 2(d), in batches large enough to fill the learner's groups.
func (s *Search) learn(count int, pause pace.Func) {
	const batchSize, samplesPerPause = 1 << 16, 1 << 9
	n, size := s.f.N(), spin.WordsFor(s.f.N())
	for ; count > 0; count -= batchSize {
		length := min(count, batchSize)
		s.words = slices.Grow(s.words[:0], length*size)[:length*size]
		s.values = slices.Grow(s.values[:0], length)[:length]
		for from := 0; from < length; from += samplesPerPause {
			to := min(length, from+samplesPerPause)
			piece := spin.Batch{N: n, Words: s.words[from*size : to*size]}
			s.draw(piece)
			s.evaluate(piece, s.values[from:to])
			pause()
		}
		batch := spin.Batch{N: n, Words: s.words}
		s.learner.Learn(batch, s.values, pause)
		s.Latest = Scored{batch.At(length - 1).Clone(), s.values[length-1]}
	}
}

func (s *Search) draw(batch spin.Batch) {
	if s.Exhaustive {
		for k := range batch.Words {
			batch.Words[k] = scramble(uint64(s.Samples+k)+s.Seed, batch.N)
		}
	} else {
		batch.Randomise(&s.draws)
	}
	s.Samples += batch.Len()
}

// scramble is a one-to-one map of the lowest n bits, so that any stretch of inputs looks uniform.
func scramble(x uint64, n int) uint64 {
	for range 3 {
		x = (x*0x9e3779b97f4a7c15 + 0x632be59bd9b4e019) & (1<<n - 1)
		x ^= x >> ((n + 1) / 2)
	}
	return x
}

// evaluate is the only caller of the function.
func (s *Search) evaluate(batch spin.Batch, values []float64) {
	s.f.Evaluate(batch, values)
	if s.Evaluations == 0 {
		s.Best.Fitness = math.Inf(-1)
	}
	s.Evaluations += len(values)
	for k, value := range values {
		if value > s.Best.Fitness {
			s.Best = Scored{batch.At(k).Clone(), value}
		}
	}
}
