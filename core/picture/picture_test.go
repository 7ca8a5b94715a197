package picture_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"basins/core/picture"
	"basins/core/spin"
)

func TestPicturesAllDifferEvenWhenSmall(t *testing.T) {
	var drawn []spin.Pattern
	for _, name := range picture.Names() {
		p := picture.Draw(name, 100)
		if k := slices.IndexFunc(drawn, p.Equal); k >= 0 {
			t.Errorf("%s is the same as %s", name, picture.Names()[k])
		}
		drawn = append(drawn, p)
	}
}

func TestLayoutsAreExactWhereTheyCanBe(t *testing.T) {
	for n, want := range map[int]int{2: 2, 6: 3, 10: 5, 13: 4, 35: 7, 256: 16, 784: 28, 4093: 64} {
		if got := picture.Width(n); got != want {
			t.Errorf("%d neurons have %d columns, want %d", n, got, want)
		}
	}
}

func ExampleDraw() {
	for row := range slices.Chunk([]byte(picture.Draw("T", 25).String()), 5) {
		fmt.Println(strings.NewReplacer("0", ".", "1", "#").Replace(string(row)))
	}
	// Output:
	// #####
	// ..#..
	// ..#..
	// ..#..
	// ..#..
}
