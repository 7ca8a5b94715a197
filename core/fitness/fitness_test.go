package fitness_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"basins/core/fitness"
	"basins/core/pace"
	"basins/core/spin"
)

func TestTargetsMatchTheirDefinitionOneByOneAndAsATable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.OneOf(rapid.IntRange(2, 10), rapid.IntRange(60, 200)).Draw(t, "n")
		rng := spin.Stream(rapid.Uint64().Draw(t, "seed"), "test")
		targets := make([]spin.Pattern, rapid.IntRange(1, 9).Draw(t, "count"))
		for k := range targets {
			targets[k] = spin.Random(n, rng)
		}
		f, batch, values := fitness.NewTargets(targets), spin.NewBatch(n, 20), make([]float64, 20)
		batch.Randomise(rng)
		f.Evaluate(batch, values)
		for k, got := range values {
			c, want := batch.At(k), 0.0
			for _, target := range targets {
				score := 1.0
				for i := range n {
					if c.On(i) != target.On(i) {
						score -= 1 / float64(n)
					}
				}
				want = max(want, score)
			}
			if math.Abs(got-want) > 1e-12 || n <= 10 && f.Table(pace.None).At(c.Index()) != got {
				t.Fatalf("f(%v) = %v, want %v", c, got, want)
			}
		}
	})
}

func ExampleTargets() {
	target, _ := spin.Parse("1010")
	c, _ := spin.Parse("1011")
	fmt.Println(fitness.At(fitness.NewTargets([]spin.Pattern{target}), c))
	// Output: 0.75
}
