package spin

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
)

// Stream returns the random numbers that a seed gives to one purpose. Streams are independent, so
// drawing more from one never changes another.
func Stream(seed uint64, purpose string) *rand.PCG {
	hash := fnv.New128a()
	_, _ = fmt.Fprintf(hash, "%d %s stream", seed, purpose)
	state := hash.Sum(nil)
	return rand.NewPCG(binary.BigEndian.Uint64(state), binary.BigEndian.Uint64(state[8:]))
}

// Random returns n spins, each +1 with probability one half.
func Random(n int, rng *rand.PCG) Pattern {
	p := New(n)
	Batch(p).Randomise(rng)
	return p
}

// Randomise redraws every spin of every pattern.
func (b Batch) Randomise(rng *rand.PCG) {
	for w := range b.Words {
		b.Words[w] = rng.Uint64()
	}
	size := WordsFor(b.N)
	for last := size - 1; last < len(b.Words); last += size {
		b.Words[last] &= lastWordMask(b.N)
	}
}

// Noisy returns a copy with exactly the given number of spins reversed. With one stream, a larger
// number reverses the same spins and more.
func (p Pattern) Noisy(flips int, rng *rand.PCG) Pattern {
	order := Places(p.N)
	Shuffle(order, rng)
	q := p.Clone()
	for _, i := range order[:flips] {
		q.Flip(int(i))
	}
	return q
}

// Places returns 0 to n-1 in order.
func Places(n int) []uint16 {
	order := make([]uint16, n)
	for i := range order {
		order[i] = uint16(i)
	}
	return order
}

// Shuffle is the Fisher-Yates shuffle of up to 4,096 places, with four swaps to each random word.
// Links depend on its exact output, and rand.Shuffle would take longer than the sweep that it orders.
func Shuffle(order []uint16, rng *rand.PCG) {
	// A random fraction times the places left gives one of them, and a remainder to use again.
	const point = 51
	var fraction uint64
	swap := func(left uint64) {
		fraction = fraction & (1<<point - 1) * left
		order[left-1], order[fraction>>point] = order[fraction>>point], order[left-1]
	}
	left := uint64(len(order))
	for ; left >= 4; left -= 4 {
		fraction = rng.Uint64()
		swap(left)
		swap(left - 1)
		swap(left - 2)
		swap(left - 3)
	}
	for fraction = rng.Uint64(); left > 1; left-- {
		swap(left)
	}
}
