// Package spin packs patterns of ±1 into bits.
package spin

import (
	"fmt"
	"math/bits"
	"slices"

	"basins/core/kernel"
)

// Pattern is N spins. Bit i%64 of word i/64 is set where spin i is +1, and bits from N on are clear.
// Copies share their words.
type Pattern struct {
	N     int
	Words []uint64
}

// WordsFor returns the number of words in a pattern of n spins.
func WordsFor(n int) int { return (n + 63) / 64 }

// New returns n spins of -1.
func New(n int) Pattern { return Pattern{n, make([]uint64, WordsFor(n))} }

// Parse reads a string of 1 and 0, spin 0 leftmost.
func Parse(text string) (Pattern, error) {
	p := New(len(text))
	for i, digit := range text {
		if digit != '0' && digit != '1' {
			return Pattern{}, fmt.Errorf("character %d is %q, but a pattern has only 1 and 0", i+1, digit)
		}
		p.Set(i, digit == '1')
	}
	return p, nil
}

// FromIndex returns the pattern whose string is index in binary. Spin 0 is the highest bit.
func FromIndex(n, index int) Pattern {
	return Pattern{n, []uint64{bits.Reverse64(uint64(index)) >> (64 - n)}}
}

// Index is the inverse of FromIndex.
func (p Pattern) Index() int { return int(bits.Reverse64(p.Words[0]) >> (64 - p.N)) }

// String is the inverse of Parse.
func (p Pattern) String() string {
	text := make([]byte, p.N)
	for i := range text {
		text[i] = '0' + byte(p.Bit(i))
	}
	return string(text)
}

// Bit returns 1 where spin i is +1, else 0.
func (p Pattern) Bit(i int) int { return int(p.Words[i>>6] >> (i & 63) & 1) }

// On reports whether spin i is +1.
func (p Pattern) On(i int) bool { return p.Bit(i) == 1 }

// Sign returns spin i as ±1.
func (p Pattern) Sign(i int) int { return 2*p.Bit(i) - 1 }

// Signs writes the spins as ±1 to dst, whose length is kernel.Pad(N), and zeros after them.
func (p Pattern) Signs(dst []float32) {
	clear(dst)
	kernel.AddSigns(dst, 1, p.Words, p.N)
}

// Flip reverses spin i.
func (p Pattern) Flip(i int) { p.Words[i>>6] ^= 1 << (i & 63) }

// Set makes spin i +1 if on, else -1.
func (p Pattern) Set(i int, on bool) {
	if p.On(i) != on {
		p.Flip(i)
	}
}

// Clone returns a copy that shares nothing.
func (p Pattern) Clone() Pattern { return Pattern{p.N, slices.Clone(p.Words)} }

// Inverse returns a new pattern with every spin reversed.
func (p Pattern) Inverse() Pattern {
	q := p.Clone()
	for w := range q.Words {
		q.Words[w] = ^q.Words[w]
	}
	q.Words[len(q.Words)-1] &= lastWordMask(p.N)
	return q
}

func lastWordMask(n int) uint64 { return ^uint64(0) >> (-n & 63) }

// Equal reports whether the patterns are the same.
func (p Pattern) Equal(q Pattern) bool { return p.N == q.N && slices.Equal(p.Words, q.Words) }

// Distance returns the number of places in which two patterns of one size differ.
func (p Pattern) Distance(q Pattern) int {
	distance := 0
	for w, word := range p.Words {
		distance += bits.OnesCount64(word ^ q.Words[w])
	}
	return distance
}

// Dot returns Σ p_i q_i.
func (p Pattern) Dot(q Pattern) int { return p.N - 2*p.Distance(q) }

// Overlap returns Σ p_i q_i / N: 1 for equal patterns, -1 for inverses.
func (p Pattern) Overlap(q Pattern) float64 { return float64(p.Dot(q)) / float64(p.N) }

// Nearest returns the place of the first pattern in a non-empty list that is closest to p.
func (p Pattern) Nearest(list []Pattern) int {
	nearest, least := 0, p.N+1
	for k, q := range list {
		if distance := p.Distance(q); distance < least {
			nearest, least = k, distance
		}
	}
	return nearest
}
