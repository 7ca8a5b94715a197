package link_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"basins/core/link"
)

func TestLinksAsPeopleTypeThemReadLikeACleanOne(t *testing.T) {
	want := []link.Field{{Name: "lab", Value: "memory"}, {Name: "patterns", Value: "10,01"}}
	for _, text := range []string{
		"lab=memory&patterns=10,01",
		"#lab=memory&patterns=10%2C01&",
		"\ufeff https://example.org/a/index.html?from=mail#LAB = memory && Patterns=10,01\n",
		"lab=memory&amp;patterns=1\r\n0,01",
		"lab=memory&patterns=10,01&lab=memory",
	} {
		if got, err := link.Parse(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}

func TestAnyTextSurvivesALink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fields := []link.Field{{Name: "a", Value: "<" + rapid.String().Draw(t, "value") + ">"}, {Name: "b", Value: "1+2 #3"}}
		if got, err := link.Parse(link.Format(fields)); err != nil || !slices.Equal(got, fields) {
			t.Fatalf("%q came back as %q, %v", fields, got, err)
		}
	})
}

func TestNumbersAreReadAsTypedOrRefusedWhenAmbiguous(t *testing.T) {
	for _, c := range []struct {
		text  string
		whole bool
		want  string
	}{
		{"1,000,000", true, "1000000"}, {"20 000", true, "20000"}, {"2e6", true, "2000000"}, {"+7", true, "7"}, {"7.0", true, "7"},
		{"0,25", false, "0.25"}, {"0,250", false, "0.25"}, {".5", false, "0.5"}, {"−1.5", false, "-1.5"}, {"-0", false, "0"},
		{"1,250", false, ""}, {"1.000", true, ""}, {"100.000", true, ""}, {"1,5", true, ""}, {"1.5", true, ""}, {"1 2", true, ""},
		{"NaN", false, ""}, {"inf", false, ""}, {"1e999", false, ""}, {"", false, ""},
	} {
		got := ""
		if number, ok := link.ParseNumber(c.text, c.whole); ok {
			got = link.FormatNumber(number)
		}
		if got != c.want {
			t.Errorf("%q (whole: %v) gives %q, want %q", c.text, c.whole, got, c.want)
		}
	}
}

var table = link.Table{
	{Name: "anneal", Kind: link.Choice, Options: link.OnOff, Default: "off"},
	{Name: "heat", Kind: link.Real, Max: 9, Derive: func(v link.Values) string { return map[bool]string{true: "2", false: "0"}[v.On("anneal")] }},
	{Name: "sweeps", Kind: link.Whole, Max: 99, Default: "20", When: link.Is("anneal", "on")},
}

func TestADerivedDefaultFollowsAnEditButAChosenValueStays(t *testing.T) {
	for heat, want := range map[string]string{"0": "anneal=on&heat=2&sweeps=20", "5": "anneal=on&heat=5&sweeps=20"} {
		values, _ := table.Resolve(map[string]string{"heat": heat})
		if edited, err := values.With(link.Edit{"anneal": "ON"}); err != nil || link.Format(edited.Fields(false)) != want {
			t.Errorf("from heat=%s: %v, %v", heat, edited.Fields(false), err)
		}
	}
}

func TestAParameterWithNoEffectIsCheckedThenLeftOut(t *testing.T) {
	if _, err := table.Resolve(map[string]string{"sweeps": "100"}); err == nil || !strings.Contains(err.Error(), "0 to 99") {
		t.Errorf("error = %v", err)
	}
	if values, _ := table.Resolve(map[string]string{"sweeps": "3"}); link.Format(values.Fields(true)) != "anneal=off&heat=0" {
		t.Errorf("fields = %v", values.Fields(true))
	}
}

func ExampleTable_Resolve() {
	rules := link.Table{{Name: "rule", Kind: link.Choice, Options: []link.Option{{Value: "hebb"}, {Value: "storkey"}}}}
	_, err := rules.Resolve(map[string]string{"rule": "oja"})
	fmt.Println(err)
	// Output: rule must be hebb or storkey, not "oja"
}
