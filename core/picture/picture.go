// Package picture has the built-in letters and icons, which fit a grid of any size.
//
// Links name these pictures, so their pixels must never change. They are drawn in whole numbers,
// which every processor treats alike.
package picture

import (
	"math"
	"slices"
	"strings"

	"basins/core/spin"
)

// Width returns the number of columns in which n neurons are laid out: the squarest exact
// rectangle if there is one that is not too long, else a square with a short last row.
func Width(n int) int {
	side := int(math.Ceil(math.Sqrt(float64(n))))
	for cols := side; cols*cols <= 3*n; cols++ {
		if n%cols == 0 {
			return cols
		}
	}
	return side
}

// Height returns the number of rows that n neurons fill in the given number of columns.
func Height(n, cols int) int { return (n + cols - 1) / cols }

type entry struct {
	name  string
	shape shape
}

var catalogue = slices.Concat(icons, letters)

// Names lists the icons, then the letters.
func Names() []string {
	names := make([]string, len(catalogue))
	for k, e := range catalogue {
		names[k] = e.name
	}
	return names
}

func find(name string) int {
	return slices.IndexFunc(catalogue, func(e entry) bool { return strings.EqualFold(e.name, name) })
}

// Lookup returns the usual spelling of a name, or false if there is no such picture.
func Lookup(name string) (string, bool) {
	if k := find(name); k >= 0 {
		return catalogue[k].name, true
	}
	return "", false
}

// Draw returns a picture as n neurons in Width(n) columns. It panics if there is no such picture.
func Draw(name string, n int) spin.Pattern {
	inside, p := catalogue[find(name)].shape, spin.New(n)
	cols := Width(n)
	rows := Height(n, cols)
	centre := func(k, count int) int { return (2*k + 1 - count) * (side * fine / 2) / count }
	for i := range n {
		p.Set(i, inside(side*fine/2+centre(i%cols, cols), side*fine/2+centre(i/cols, rows)))
	}
	return p
}
