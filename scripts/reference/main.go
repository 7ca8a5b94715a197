// Command reference prints docs/parameters.md from the parameter tables.
package main

import (
	"fmt"
	"log"
	"maps"
	"slices"
	"strings"

	"basins/core/lab"
	"basins/core/lab/labs"
	"basins/core/link"
	"basins/core/pace"
)

func main() {
	text, err := reference()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}

func reference() (string, error) {
	var text strings.Builder
	text.WriteString("# Parameters\n\n`make docs` writes this page from the parameter tables. [Links and results](links.md) explains the syntax and the results.\n" +
		"\n## Every link\n\n" + table(labs.Common))
	for _, l := range labs.All {
		panels, err := panelNames(l)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "\n## `lab=%s`\n\n%s\n\n%s\nPanels: `%s`.\n", l.Name, l.Summary, table(l.Params), strings.Join(panels, "`, `"))
	}
	return text.String(), nil
}

func table(params link.Table) string {
	var text strings.Builder
	text.WriteString("| Name | Values | Default | Meaning |\n| --- | --- | --- | --- |\n")
	for _, p := range params {
		meaning, byDefault := p.Help, p.Default
		if p.When != nil {
			meaning += " Applies when " + p.When.Text + "."
		}
		if p.Display {
			meaning += " Never changes the result."
		}
		if byDefault == "" {
			byDefault = "none"
		}
		fmt.Fprintf(&text, "| `%s` | %s | %s | %s |\n", p.Name, p.Allowed(), byDefault, meaning)
	}
	return text.String()
}

// panelNames returns the panels that any of a lab's examples shows.
func panelNames(l *lab.Lab) ([]string, error) {
	names := map[string]bool{}
	for _, example := range l.Gallery {
		request, err := labs.Read(l.Link(example))
		if err != nil {
			return nil, err
		}
		run, err := request.Start(pace.None)
		if err != nil {
			return nil, err
		}
		view, _ := request.Show(run)
		for _, panel := range view.Panels {
			names[panel.Name] = true
		}
	}
	return slices.Sorted(maps.Keys(names)), nil
}
