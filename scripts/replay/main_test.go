package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func call(args ...string) (status int, out, messages string) {
	var stdout, stderr strings.Builder
	return run(args, &stdout, &stderr), stdout.String(), stderr.String()
}

func TestAFileActsAsIfItsPatternsWereInTheLink(t *testing.T) {
	path := filepath.Join(t.TempDir(), "patterns.csv")
	if err := os.WriteFile(path, []byte("1,-1,1,-1\n1,1,-1,-1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, want, _ := call("https://example.org/#patterns=1010,1100&rule=storkey&step=2")
	if status, got, messages := call("-file", path, "rule=storkey&n=100&step=2"); status != 0 || got != want || !strings.Contains(got, `"steps":2`) {
		t.Errorf("got %s%s, want %s", got, messages, want)
	}
}

func TestSVGPrintsOnePanel(t *testing.T) {
	var file struct {
		Title string `xml:"title"`
	}
	status, out, _ := call("-svg", "linkage", "lab=walsh")
	if err := xml.Unmarshal([]byte(out), &file); status != 0 || err != nil || file.Title != "Linkage" {
		t.Errorf("status %d, %+v, %v", status, file, err)
	}
}

func TestBadInputGivesOneLineAndStatusTwo(t *testing.T) {
	for want, args := range map[string][]string{
		"give one link": {}, "-colour": {"-colour", "seed=1"}, "rule must be": {"rule=oja"},
		"only memories, neurons": {"-svg", "nothing", "seed=1"}, "missing.csv": {"-file", "missing.csv", "seed=1"},
	} {
		if status, out, messages := call(args...); status != 2 || out != "" || !strings.Contains(messages, want) || strings.Count(messages, "\n") != 1 {
			t.Errorf("%v: status %d, %q", args, status, messages)
		}
	}
}

func TestAWrongCheckIsReportedBesideTheResult(t *testing.T) {
	if status, out, messages := call("lab=walsh&check=00000000"); status != 0 || out == "" || !strings.Contains(messages, "differs") {
		t.Errorf("status %d, %q", status, messages)
	}
}
