package spin

import (
	"slices"

	"basins/core/kernel"
)

// Batch is a list of patterns of N spins in one block of memory.
type Batch struct {
	N     int
	Words []uint64
}

// NewBatch returns count patterns of n spins of -1.
func NewBatch(n, count int) Batch { return Batch{n, make([]uint64, count*WordsFor(n))} }

// BatchOf copies a non-empty list of patterns of one size.
func BatchOf(patterns []Pattern) Batch {
	batch := Batch{N: patterns[0].N}
	for _, p := range patterns {
		batch.Words = append(batch.Words, p.Words...)
	}
	return batch
}

// Len returns the number of patterns.
func (b Batch) Len() int { return len(b.Words) / WordsFor(b.N) }

// At returns pattern k, which shares the batch's memory.
func (b Batch) At(k int) Pattern {
	size := (b.N + 63) >> 6
	return Pattern{b.N, b.Words[k*size : (k+1)*size]}
}

// spread moves bit k of a byte to the lowest bit of byte k of a word.
var spread = func() (table [256]uint64) {
	for value := range table {
		for k := range 8 {
			table[value] |= uint64(value>>k&1) << (8 * k)
		}
	}
	return table
}()

// Slice returns a non-empty batch as bit planes, reusing the memory of buffer. The planes have room
// for one spin more than N, and that spin is always -1.
func (b Batch) Slice(buffer []uint64) kernel.Planes {
	size, stride, count := WordsFor(b.N), kernel.Pad(b.N+1)/8, b.Len()
	length := (count + 7) / 8 * stride
	planes := slices.Grow(buffer[:0], length)[:length]
	clear(planes)
	words := b.Words
	for plane := planes; len(plane) > 0; plane = plane[stride:] {
		if len(words) < 8*size {
			words = slices.Concat(words, make([]uint64, 8*size-len(words)))
		}
		for w := range size {
			p0, p1, p2, p3 := words[w], words[w+size], words[w+2*size], words[w+3*size]
			p4, p5, p6, p7 := words[w+4*size], words[w+5*size], words[w+6*size], words[w+7*size]
			out := plane[8*w : min(8*w+8, (b.N+7)/8)]
			for k := range out {
				out[k] = spread[uint8(p0)] | spread[uint8(p1)]<<1 | spread[uint8(p2)]<<2 | spread[uint8(p3)]<<3 |
					spread[uint8(p4)]<<4 | spread[uint8(p5)]<<5 | spread[uint8(p6)]<<6 | spread[uint8(p7)]<<7
				p0, p1, p2, p3, p4, p5, p6, p7 = p0>>8, p1>>8, p2>>8, p3>>8, p4>>8, p5>>8, p6>>8, p7>>8
			}
		}
		words = words[8*size:]
	}
	return kernel.Planes{Words: planes, Stride: stride, Patterns: count}
}
