package patterns_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"basins/core/lab/patterns"
	"basins/core/link"
	"basins/core/pace"
	"basins/core/spin"
)

var grammar = patterns.Grammar{MaxN: 4096}

func load(t rapid.TB, given map[string]string) *patterns.List {
	values, err := link.Table{
		{Name: "patterns", Kind: link.Text, Clean: grammar.CleanList},
		{Name: "n", Kind: link.Whole, Max: 4096, Default: "100"},
		{Name: "seed", Kind: link.Whole, Default: "0"},
	}.Resolve(given)
	if err != nil {
		t.Fatal(err)
	}
	list, err := grammar.Load(values, "patterns", false, pace.None)
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func TestAPatternSurvivesPackingAndAnyCutIsNoticed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(65, 4096).Draw(t, "n")
		p := spin.New(n).Noisy(rapid.IntRange(0, n).Draw(t, "ones"), spin.Stream(1, "test"))
		text := patterns.Text(p)
		if got := load(t, map[string]string{"patterns": text}).Patterns[0]; !got.Equal(p) || len(text) > 24+n/6 {
			t.Fatalf("%s came back as %v", text, got)
		}
		cut := text[:rapid.IntRange(2, len(text)-1).Draw(t, "cut")]
		if _, err := grammar.CleanList(cut); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Fatalf("%s gives %v", cut, err)
		}
	})
}

func TestEditingOnePatternKeepsTheRandomOnes(t *testing.T) {
	before := load(t, map[string]string{"patterns": "random:3,heart", "n": "81"})
	after := load(t, before.Splice(0, 1, "blank"))
	for k, p := range after.Patterns {
		if p.Equal(before.Patterns[k]) == (k == 0) || after.Tag(3) != "heart" {
			t.Errorf("pattern %d is %v, and was %v", k, p, before.Patterns[k])
		}
	}
}

func TestFilesAsPeopleSaveThemReadLikeACleanOne(t *testing.T) {
	for _, text := range []string{
		"1010\n0110\n",
		"\ufeff1,0,1,0\r\n0,1,1,0",
		"My patterns, 4 January 2027\r\rx0;x1;x2;x3\r1; -1; 1; -1\r;;;\r-1;1;1;-1;\r",
		"# two of them\n\"1\"\t\"0\"\t\"1\"\t\"0\"\n\n0.0 1.0 +1 0\n\n",
		"pattern\n 1010 \n 0110 ",
	} {
		if edit, err := grammar.Reader("patterns")(text); err != nil || edit["patterns"] != "1010,0110" {
			t.Errorf("%q gives %v, %v", text, edit, err)
		}
	}
}

func TestABrokenOrAmbiguousFileNamesItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "no line that is a pattern",
		"1010\n\n011":                    "line 3: the pattern has length 3",
		"\n\n1010\n011":                  "line 4",
		"1O10\n0110":                     "line 1",
		"T,1,0,1,0\nL,0,1,1,0":           `line 1: cell 1 is "T"`,
		"1,0\n1,255":                     `line 2: cell 2 is "255"`,
		"1,0,1\n#N/A,1,0":                `line 2: cell 1 is "#N/A"`,
		"1,,0\n1,0,":                     "line 1: a cell is empty",
		"1,0\n1,-1":                      "both 0 and -1",
		"01,10\n10,01":                   `cell 1 is "01"`,
		"111\n010\n010\n\n100\n100\n111": "could be pictures",
		"1\x000\x00":                     "not UTF-8",
		strings.Repeat("10\n", 1025):     "limit of 1024",
		strings.Repeat("1,", 4097):       "limit is 4096",
		strings.Repeat("\n", 16<<20+1):   "limit of 16 MB",
	} {
		if _, err := grammar.Reader("patterns")(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", link.Quote(text), err, want)
		}
	}
}

func ExampleGrammar_CleanList() {
	fmt.Println(grammar.CleanList("Heart; a  RANDOM: 3,"))
	// Output: heart,A,random:3 <nil>
}
