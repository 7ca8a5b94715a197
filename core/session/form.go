package session

import (
	"basins/core/lab"
	"basins/core/lab/labs"
	"basins/core/link"
)

// Form is the part of the page that changes only with the link.
type Form struct {
	Revision int `json:"revision"`
	// Address is the link without a step. Edits counts the changes that get an entry in the history.
	Address string `json:"address"`
	Edits   int    `json:"edits"`

	Lab      string        `json:"lab"`
	Labs     []link.Option `json:"labs"`
	Gallery  []link.Option `json:"gallery"`
	Source   string        `json:"source"`
	Controls []Control     `json:"controls"`
	Panels   []lab.Panel   `json:"panels"`
	Speed    string        `json:"speed"`
	Embed    bool          `json:"embed"`
}

// Control is a parameter that applies now, with its value.
type Control struct {
	Name        string        `json:"name"`
	Label       string        `json:"label"`
	Help        string        `json:"help"`
	Kind        link.Kind     `json:"kind"`
	Value       string        `json:"value"`
	Placeholder string        `json:"placeholder"`
	Options     []link.Option `json:"options"`
	Slider      *link.Slider  `json:"slider"`
	Main        bool          `json:"main"`
}

func (s *Session) form(view lab.View) *Form {
	r := s.request
	form := &Form{
		Revision: s.revision, Address: r.Link("", "", true), Edits: s.edits, Lab: r.Lab.Name, Labs: labs.Options(), Source: r.Lab.Source,
		Controls: []Control{}, Panels: view.Panels, Speed: r.Settings.Text("speed"), Embed: r.Settings.Text("embed") == "1",
	}
	for _, example := range r.Lab.Gallery {
		form.Gallery = append(form.Gallery, link.Option{Value: r.Lab.Link(example), Label: example.Title})
	}
	params, _ := r.Controls()
	for _, p := range params {
		if r.Values.Applies(&p) && (p.Kind != link.Choice || len(p.Options) > 1) {
			main := p.Main || len(params) < len(r.Lab.Params)
			placeholder := "default"
			if p.Default == "" {
				placeholder = "none"
			}
			form.Controls = append(form.Controls, Control{p.Name, p.Label, p.Help, p.Kind, r.Values.Text(p.Name), placeholder, p.Options, p.Slider, main})
		}
	}
	return form
}
