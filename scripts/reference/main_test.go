package main

import (
	"os"
	"testing"
)

func TestTheReferencePageIsUpToDate(t *testing.T) {
	want, err := reference()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../../docs/parameters.md"); err != nil || string(got) != want {
		t.Errorf("docs/parameters.md is out of date (%v): run make docs", err)
	}
}
