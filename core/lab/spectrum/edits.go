package spectrum

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"basins/core/link"
	"basins/core/pace"
	"basins/core/spin"
	"basins/core/walsh"
)

const (
	editsGrammar = "pairs such as 101:0.25, set apart by commas"
	mostEdits    = 4096
	largestValue = 1e6
)

// edits maps the string of an input to its new value.
type edits map[string]float64

func parseEdits(text string) (edits, error) {
	e := edits{}
	for _, pair := range link.Words(strings.ReplaceAll(text, "=", ":")) {
		input, number, _ := strings.Cut(pair, ":")
		value, isNumber := link.ParseNumber(number, false)
		if _, err := cleanMask(input); err != nil || !isNumber || math.Abs(value) > largestValue {
			return nil, fmt.Errorf("%s is not an input and a value within ±%s: give %s", link.Quote(pair), link.FormatNumber(largestValue), editsGrammar)
		}
		if earlier, repeated := e[input]; repeated && earlier != value {
			return nil, fmt.Errorf("%s is given two values", input)
		}
		if e[input] = value; len(e) > mostEdits {
			return nil, fmt.Errorf("there are more than the limit of %d", mostEdits)
		}
	}
	return e, nil
}

func (e edits) String() string {
	var pairs []string
	for _, input := range slices.Sorted(maps.Keys(e)) {
		pairs = append(pairs, input+":"+link.FormatNumber(e[input]))
	}
	return strings.Join(pairs, ",")
}

func cleanEdits(text string) (string, error) {
	e, err := parseEdits(text)
	return e.String(), err
}

func cleanMask(text string) (string, error) {
	text = strings.Join(strings.Fields(text), "")
	if _, err := spin.Parse(text); err != nil || text == "" || len(text) > walsh.MaxVariables {
		return "", fmt.Errorf("%s is not a string of up to %d ones and zeros", link.Quote(text), walsh.MaxVariables)
	}
	return text, nil
}

// index returns the input or mask that a clean string stands for.
func index(param, text string, n int) (int, error) {
	if len(text) != n {
		return 0, link.Errorf(param, "%s: %s has length %d, but the function has %d variables", param, text, len(text), n)
	}
	p, err := spin.Parse(text)
	return p.Index(), err
}

func (e edits) applyTo(f *walsh.Table, pause pace.Func) (*walsh.Table, error) {
	if len(e) == 0 {
		return f, nil
	}
	edited := walsh.Reals(f.N, f.At, pause)
	for _, input := range slices.Sorted(maps.Keys(e)) {
		c, err := index("edits", input, f.N)
		if err != nil {
			return nil, err
		}
		edited.Set(c, e[input])
	}
	return edited, nil
}
