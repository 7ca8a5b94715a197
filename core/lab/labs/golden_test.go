package labs_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"basins/core/lab/labs"
)

func replay(text string) (labs.Result, error) {
	request, err := labs.Read(text)
	if err != nil {
		return labs.Result{}, err
	}
	run, err := request.Replay()
	if err != nil {
		return labs.Result{}, err
	}
	return request.Result(run), nil
}

// transcript returns the pairs of a file in which each link is followed by one indented line.
func transcript(t *testing.T, name string) (pairs [][2]string) {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	previous := ""
	for line := range strings.Lines(string(text)) {
		if want, indented := strings.CutPrefix(line, "\t"); indented {
			pairs = append(pairs, [2]string{strings.TrimSpace(previous), strings.TrimSpace(want)})
		}
		previous = line
	}
	if len(pairs) == 0 {
		t.Fatalf("%s has no cases", name)
	}
	return pairs
}

func TestGoldenLinksGiveTheirResultsAndSoDoTheLinksThatTheyHandOut(t *testing.T) {
	for _, pair := range transcript(t, "golden.txt") {
		result, err := replay(pair[0])
		if err != nil {
			t.Fatalf("%s: %v", pair[0], err)
		}
		result.Values["digest"] = result.Digest
		for field := range strings.FieldsSeq(pair[1]) {
			if name, want, _ := strings.Cut(field, "="); fmt.Sprint(result.Values[name]) != want {
				t.Errorf("%s\n%s = %v, want %s", pair[0], name, result.Values[name], want)
			}
		}
		if again, err := replay(result.Link); err != nil || again.Link != result.Link || !strings.Contains(again.Link, "check="+result.Digest) {
			t.Errorf("%s\nhands out %s\nwhich gives %s, %v", pair[0], result.Link, again.Link, err)
		}
	}
}

func TestBadLinksNameTheirCauseInOneLine(t *testing.T) {
	for _, pair := range transcript(t, "bad.txt") {
		if _, err := replay(pair[0]); err == nil || !strings.Contains(err.Error(), pair[1]) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s\ngives %v\nwant  %s", pair[0], err, pair[1])
		}
	}
}

func TestNoCutOfAHandedOutLinkPassesAsTheRun(t *testing.T) {
	whole, _ := replay("patterns=" + strings.Repeat("110", 30) + "," + strings.Repeat("10", 45) + "&seed=4321&step=123")
	// Before its check is whole, a cut link cannot be told from a short one.
	for end := strings.Index(whole.Link, "check=") + 1; end < len(whole.Link); end++ {
		if cut, err := replay(whole.Link[:end]); err == nil && cut.Digest == whole.Digest || err != nil && !strings.Contains(err.Error(), "cut off") {
			t.Errorf("%s gives %v", whole.Link[:end], err)
		}
	}
}

func Example() {
	request, _ := labs.Read("lab=memory&patterns=101010,111000,110011&cue=001010")
	run, _ := request.Replay()
	fmt.Println(request.Result(run).Values["energy"])
	// Output: -11
}
