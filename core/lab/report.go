package lab

import (
	"fmt"
	"hash/fnv"
	"strconv"

	"basins/core/hopfield"
)

// Report is a run's result at one step.
type Report struct {
	Values map[string]any   `json:"values"`
	Tables map[string]Table `json:"tables"`
}

// Table is rows of numbers, text and booleans.
type Table struct {
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows"`
}

// NewTable returns a table with no rows.
func NewTable(columns ...string) Table { return Table{columns, [][]any{}} }

// NumberedTable returns a table with no rows, whose columns are named from 0.
func NumberedTable(columns int) Table {
	table := NewTable()
	for j := range columns {
		table.Columns = append(table.Columns, strconv.Itoa(j))
	}
	return table
}

// Add appends a row.
func (t *Table) Add(row ...any) { t.Rows = append(t.Rows, row) }

// AddWeights adds the table of a network's weights, unless it has more than 128 neurons.
func (r Report) AddWeights(net *hopfield.Network) {
	if net.N() > 128 {
		return
	}
	table := NumberedTable(net.N())
	for i := range net.N() {
		row := make([]any, net.N())
		for j := range row {
			row[j] = Rounded(net.Weight(i, j))
		}
		table.Add(row...)
	}
	r.Tables["weights"] = table
}

// Rounded cuts a quantity of a network to the seven digits that its weights have. Whole numbers,
// which Hebb's rule gives exactly, stay as they are.
func Rounded(v float64) float64 {
	if v == float64(int64(v)) {
		return v
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', 6, 64), 64)
	return rounded
}

// Digest returns eight hexadecimal digits that stand for the state of a run. It takes real numbers
// at six significant digits.
func Digest(run Run) string {
	hash := fnv.New32a()
	for _, item := range append(run.Fingerprint(), run.Progress().Step) {
		if v, isReal := item.(float64); isReal {
			// Adding zero turns -0 into 0.
			item = strconv.FormatFloat(v+0, 'e', 5, 64)
		}
		_, _ = fmt.Fprintln(hash, item)
	}
	return fmt.Sprintf("%08x", hash.Sum32())
}
