// Package patterns is the lists of patterns that labs take: their place in a link, their files, and
// the edits that a person makes to them.
package patterns

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"basins/core/link"
	"basins/core/picture"
	"basins/core/spin"
)

const (
	// Most is the most patterns in a list.
	Most = 1024
	// Least is the fewest neurons in a pattern.
	Least = 2
)

// Grammar says what a parameter accepts.
type Grammar struct {
	// MaxN is the most neurons.
	MaxN int
	// Capacity allows the lists that fill a network.
	Capacity bool
}

// String describes the grammar.
func (g Grammar) String() string {
	text := "patterns of 1 and 0, pictures such as heart or A, and random:P, set apart by commas"
	if g.Capacity {
		text += "; or capacity"
	}
	return text
}

// item is one entry of a list, in standard form. Only a pattern that is spelled out has a size.
type item struct {
	text    string
	count   int
	pattern spin.Pattern
}

func fillsToCapacity(word string) bool {
	return word == "capacity" || word == "capacity:hebb" || word == "capacity:storkey"
}

func (g Grammar) parse(text string, pack *packer) ([]item, error) {
	var items []item
	var size, total int
	words := link.Words(text)
	for k, word := range words {
		it, err := g.parseItem(word, pack)
		switch n := it.pattern.N; {
		case err != nil:
			return nil, err
		case fillsToCapacity(it.text) && len(words) > 1:
			return nil, errors.New("capacity is a whole list, and cannot be mixed with other patterns")
		case n > 0 && size > 0 && n != size:
			return nil, fmt.Errorf("pattern %d has length %d, but those before it have length %d%s", total+1, n, size, cutOff(k == len(words)-1 && n < size))
		default:
			size = max(size, n)
		}
		if total += it.count; total > Most {
			return nil, fmt.Errorf("there are more patterns than the limit of %d", Most)
		}
		items = append(items, it)
	}
	if len(items) == 0 {
		return nil, fmt.Errorf("there is no pattern: give %s", g)
	}
	return items, nil
}

func cutOff(likely bool) string {
	if likely {
		return " (if this is a link, it may have been cut off)"
	}
	return ""
}

func (g Grammar) parseItem(word string, pack *packer) (item, error) {
	lower := strings.ToLower(word)
	if name, known := picture.Lookup(word); known {
		return item{text: name, count: 1}, nil
	}
	if g.Capacity && fillsToCapacity(lower) {
		return item{text: lower}, nil
	}
	if number, random := strings.CutPrefix(lower, "random:"); random {
		count, err := strconv.Atoi(number)
		if err != nil || count < 1 || count > Most {
			return item{}, fmt.Errorf("random:P needs a count from 1 to %d, not %s", Most, link.Quote(number))
		}
		return item{text: "random:" + strconv.Itoa(count), count: count}, nil
	}
	if !isPacked(word) && !unicode.IsDigit(rune(word[0])) {
		return item{}, fmt.Errorf("%s is not a pattern: give %s. The pictures are %s and A to Z",
			link.Quote(word), g, strings.Join(picture.Names()[:len(picture.Names())-26], ", "))
	}
	p, err := g.parsePattern(word)
	if err != nil {
		return item{}, err
	}
	if !isPacked(word) {
		word = pack.text(p)
	}
	return item{word, 1, p}, nil
}

// parsePattern reads one pattern that is spelled out or packed.
func (g Grammar) parsePattern(word string) (p spin.Pattern, err error) {
	if isPacked(word) {
		return unpack(word, g.checkSize)
	}
	if err := g.checkSize(len(word)); err != nil {
		return p, err
	}
	if p, err = spin.Parse(word); err != nil {
		return p, fmt.Errorf("in %s, %w", link.Quote(word), err)
	}
	return p, nil
}

func (g Grammar) checkSize(n int) error {
	if n < Least {
		return fmt.Errorf("a pattern needs at least %d neurons, written with nothing between them, as in 1010", Least)
	}
	if n > g.MaxN {
		return fmt.Errorf("a pattern has %d neurons, and the limit is %d", n, g.MaxN)
	}
	return nil
}

// CleanList checks a list and returns it in standard form.
func (g Grammar) CleanList(text string) (string, error) {
	items, err := g.parse(text, &packer{})
	texts := make([]string, len(items))
	for k, it := range items {
		texts[k] = it.text
	}
	return strings.Join(texts, ","), err
}

// CleanOne checks a single pattern or picture, which may have spaces in it, and returns it in
// standard form.
func (g Grammar) CleanOne(text string) (string, error) {
	it, err := g.parseItem(strings.Join(strings.Fields(text), ""), &packer{})
	if err == nil && strings.Contains(it.text, ":") {
		err = fmt.Errorf("give one pattern of 1 and 0 or one picture, not %s", link.Quote(text))
	}
	return it.text, err
}

// ownSize returns the size of the patterns that a clean list spells out, or 0 if there are none.
func ownSize(list string) int {
	for word := range strings.SplitSeq(list, ",") {
		if isPacked(word) {
			n, _ := strconv.Atoi(word[1:strings.Index(word, ".")])
			return n
		}
		if unicode.IsDigit(rune(word[0])) {
			return len(word)
		}
	}
	return 0
}

// Size returns the size of the patterns in a parameter: their own, or else n.
func Size(v link.Values, param string) int { return cmp.Or(ownSize(v.Text(param)), v.Int("n")) }

// Unsized is the condition under which n applies to a list.
func Unsized(param string) *link.Condition {
	return &link.Condition{
		Text:  fmt.Sprintf("`%s` spells out no pattern (else it must agree with them)", param),
		Holds: func(v link.Values) bool { return ownSize(v.Text(param)) == 0 },
	}
}
