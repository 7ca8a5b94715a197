package patterns

import (
	"slices"
	"strconv"
	"strings"

	"basins/core/hopfield"
	"basins/core/link"
	"basins/core/pace"
	"basins/core/picture"
	"basins/core/spin"
)

// List is the patterns that a parameter stands for. It never changes.
type List struct {
	N        int
	Patterns []spin.Pattern
	// pictures has the name of each pattern that is a built-in picture.
	pictures []string
	param    string
	seed     uint64
}

// Load returns the list in a parameter, using the parameters n and seed. Plain capacity means that
// of Storkey's rule if storkey is set, else Hebb's.
func (g Grammar) Load(v link.Values, param string, storkey bool, pause pace.Func) (*List, error) {
	items, err := g.parse(v.Text(param), &packer{})
	if err != nil {
		return nil, err
	}
	l := &List{N: Size(v, param), param: param, seed: uint64(v.Int("seed"))}
	if v.Given("n") && v.Int("n") != l.N {
		return nil, link.Errorf("n", "n is %d, but the %s have length %d", v.Int("n"), param, l.N)
	}
	rng := spin.Stream(l.seed, "patterns")
	for _, it := range items {
		name := ""
		switch {
		case it.pattern.N > 0:
			l.Patterns = append(l.Patterns, it.pattern)
		case fillsToCapacity(it.text):
			beta := 0.0
			if it.text == "capacity:storkey" || it.text == "capacity" && storkey {
				beta = 1
			}
			l.Patterns = hopfield.FillToCapacity(l.N, beta, rng, pause)
		case strings.HasPrefix(it.text, "random:"):
			for range it.count {
				l.Patterns = append(l.Patterns, spin.Random(l.N, rng))
			}
		default:
			name, l.Patterns = it.text, append(l.Patterns, picture.Draw(it.text, l.N))
		}
		l.pictures = append(l.pictures, slices.Repeat([]string{name}, len(l.Patterns)-len(l.pictures))...)
		pause()
	}
	return l, nil
}

// One returns the pattern in a parameter that CleanOne has checked, which must have the list's size.
func (l *List) One(v link.Values, param string) (spin.Pattern, error) {
	text := v.Text(param)
	if ownSize(text) == 0 {
		return picture.Draw(text, l.N), nil
	}
	p, err := Grammar{MaxN: 1 << 16}.parsePattern(text)
	if err == nil && p.N != l.N {
		err = link.Errorf(param, "%s has length %d, but the %s have length %d", param, p.N, l.param, l.N)
	}
	return p, err
}

// Chosen returns the place, from 0, of the pattern that a parameter counts from 1.
func (l *List) Chosen(v link.Values, param string) (int, error) {
	if v.Int(param) > len(l.Patterns) {
		return 0, link.Errorf(param, "%s must be from 1 to %d, the number of %s, not %d", param, len(l.Patterns), l.param, v.Int(param))
	}
	return v.Int(param) - 1, nil
}

// Tag is the short label of pattern k: its picture's name, or its number from 1.
func (l *List) Tag(k int) string {
	if l.pictures[k] != "" {
		return l.pictures[k]
	}
	return "#" + strconv.Itoa(k+1)
}

// Name is how a sentence refers to pattern k.
func (l *List) Name(k int) string {
	if l.pictures[k] != "" {
		return "“" + l.pictures[k] + "”"
	}
	return l.Tag(k)
}

// Splice returns the edit that replaces the patterns from one place up to another by some words.
// Random patterns are spelled out, so that the rest of the list stays as it is.
func (l *List) Splice(from, to int, words ...string) link.Edit {
	texts, pack := slices.Clone(l.pictures), &packer{}
	for k, name := range texts {
		if name == "" && (k < from || k >= to) {
			texts[k] = pack.text(l.Patterns[k])
		}
	}
	return link.Edit{l.param: strings.Join(slices.Replace(texts, from, to, words...), ","), "n": strconv.Itoa(l.N)}
}

// Fresh returns a random pattern to add to the list.
func (l *List) Fresh() spin.Pattern {
	last := l.Patterns[len(l.Patterns)-1]
	return spin.Random(l.N, spin.Stream(l.seed, "after "+last.String()))
}
