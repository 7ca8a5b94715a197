package spin_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"basins/core/spin"
)

func TestPackedPatternsAgreeWithTheirStrings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, rng := rapid.IntRange(1, 200).Draw(t, "n"), spin.Stream(rapid.Uint64().Draw(t, "seed"), "test")
		p, flips := spin.Random(n, rng), rapid.IntRange(0, n).Draw(t, "flips")
		q, differ := p.Noisy(flips, rng), 0
		for i, digit := range []byte(p.String()) {
			if digit != q.String()[i] {
				differ++
			}
		}
		if differ != flips || p.Distance(q) != flips || p.Dot(q) != n-2*flips {
			t.Fatalf("%d flips gave %d differences, distance %d", flips, differ, p.Distance(q))
		}
		inverse, err := spin.Parse(strings.NewReplacer("0", "1", "1", "0").Replace(p.String()))
		if err != nil || !inverse.Equal(p.Inverse()) {
			t.Fatalf("the inverse of %v is %v (%v)", p, p.Inverse(), err)
		}
	})
}

func TestShuffleGivesEveryOrderEqually(t *testing.T) {
	rng := spin.Stream(1, "test")
	for n, orders := range map[int]int{3: 6, 4: 24, 6: 720} {
		counts := map[string]float64{}
		for range 1000 * orders {
			order := spin.Places(n)
			spin.Shuffle(order, rng)
			counts[fmt.Sprint(order)]++
		}
		for order, count := range counts {
			if len(counts) != orders || math.Abs(count-1000) > 4.5*math.Sqrt(1000) {
				t.Errorf("%d orders; %s came %v times", len(counts), order, count)
			}
		}
	}
}

func TestStreamsOfNeighbouringSeedsAndOtherPurposesAreUnrelated(t *testing.T) {
	const n = 4096
	for seed := range uint64(50) {
		p := spin.Random(n, spin.Stream(seed, "patterns"))
		for _, q := range []spin.Pattern{spin.Random(n, spin.Stream(seed+1, "patterns")), spin.Random(n, spin.Stream(seed, "noise"))} {
			if overlap := p.Overlap(q); math.Abs(overlap) > 4/math.Sqrt(n) {
				t.Errorf("seed %d: overlap %v", seed, overlap)
			}
		}
	}
}

func ExampleParse() {
	p, _ := spin.Parse("110")
	fmt.Println(p.Sign(0), p.Sign(2), p.Index(), p.Inverse(), spin.FromIndex(3, 4))
	// Output: 1 -1 6 001 100
}
