package patterns

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"basins/core/link"
	"basins/core/spin"
)

// MaxFileSize is the longest file that is read, in bytes.
const MaxFileSize = 16 << 20

// Reader returns the Read function of a lab that puts a file's patterns in a parameter.
//
// A file has one pattern a line: a string of 1 and 0, or cells of 1 and 0 or of 1 and -1 set apart
// by commas, semicolons, bars, tabs or spaces. Empty rows, lines that start with "# ", and lines of
// words above the first pattern are passed over.
func (g Grammar) Reader(param string) func(string) (link.Edit, error) {
	return func(text string) (link.Edit, error) {
		words, err := g.readFile(text)
		if err != nil {
			return nil, link.Errorf("", "the file cannot be read: %v", err)
		}
		return link.Edit{param: strings.Join(words, ",")}, nil
	}
}

var plainText = strings.NewReplacer("\r\n", "\n", "\r", "\n", "−", "-", "\ufeff", "")

func (g Grammar) readFile(text string) ([]string, error) {
	if len(text) > MaxFileSize {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", MaxFileSize>>20)
	}
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("it is not UTF-8 text")
	}
	var words []string
	// blocks has the number of patterns in each stretch of lines that has no empty row.
	blocks, size, number, pack, spelling := []int{0}, 0, 0, &packer{}, offSpelling{}
	for line := range strings.Lines(plainText.Replace(text)) {
		number++
		cells := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"'`, r) })
		if len(cells) == 0 && blocks[len(blocks)-1] > 0 {
			blocks = append(blocks, 0)
		}
		if len(cells) == 0 || cells[0] == "#" || len(words) == 0 && isHeading(cells) {
			continue
		}
		p, err := g.readRow(cells, &spelling)
		if err == nil && hasGap(line) {
			err = errors.New("a cell is empty")
		}
		if err == nil && size > 0 && p.N != size {
			err = fmt.Errorf("the pattern has length %d, but those before it have length %d", p.N, size)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if words, size = append(words, pack.text(p)), p.N; len(words) > Most {
			return nil, fmt.Errorf("it has more patterns than the limit of %d", Most)
		}
		blocks[len(blocks)-1]++
	}
	if len(words) == 0 {
		return nil, errors.New("it has no line that is a pattern of 1 and 0, or of 1 and -1")
	}
	if len(blocks) > 1 && blocks[0] > 2 && slices.Min(blocks) == slices.Max(blocks) {
		return nil, fmt.Errorf("its blocks of %d lines could be pictures or separate patterns: put each pattern on one line, with no empty rows", blocks[0])
	}
	return words, nil
}

// isHeading reports whether a line is mostly words. A row of data with a label or a typing error
// is not, so it gets a message and is never lost in silence.
func isHeading(cells []string) bool {
	words := 0
	for _, cell := range cells {
		if bits := strings.Count(cell, "0") + strings.Count(cell, "1"); strings.ContainsFunc(cell, unicode.IsLetter) && 3*bits <= 2*len(cell) {
			words++
		} else if bits > 3 && bits == len(cell) {
			return false
		}
	}
	return 2*words >= len(cells)
}

// hasGap reports whether an empty cell comes before the last full one.
func hasGap(line string) bool {
	line = strings.TrimRight(strings.ReplaceAll(line, " ", ""), ",;\t\n")
	return strings.Contains(line, ",,") || strings.Contains(line, ";;") || strings.Contains(strings.TrimLeft(line, "\t"), "\t\t")
}

// offSpelling remembers how the file writes a neuron that is off: as 0 or as -1.
type offSpelling struct{ zero, minusOne bool }

func (g Grammar) readRow(cells []string, spelling *offSpelling) (spin.Pattern, error) {
	if len(cells) == 1 {
		return g.parsePattern(cells[0])
	}
	if err := g.checkSize(len(cells)); err != nil {
		return spin.Pattern{}, err
	}
	p := spin.New(len(cells))
	for i, cell := range cells {
		value, err := strconv.ParseFloat(cell, 64)
		if err != nil || value != 0 && value != 1 && value != -1 || strings.HasPrefix(cell, "00") || strings.HasPrefix(cell, "01") {
			return p, fmt.Errorf("cell %d is %s, but must be 1, 0 or -1", i+1, link.Quote(cell))
		}
		p.Set(i, value == 1)
		spelling.zero, spelling.minusOne = spelling.zero || value == 0, spelling.minusOne || value == -1
	}
	if spelling.zero && spelling.minusOne {
		return p, errors.New("the file has both 0 and -1, but a neuron has only two states")
	}
	return p, nil
}
