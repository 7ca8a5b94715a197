package labs

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"basins/core/lab"
	"basins/core/link"
	"basins/core/pace"
)

// Request is a link that has been read and checked.
type Request struct {
	Lab *lab.Lab
	// Values are the lab's parameters, and Settings those of Common.
	Values, Settings link.Values
}

// Read checks a URL or its fragment.
func Read(text string) (Request, error) {
	fields, err := link.Parse(text)
	if err != nil {
		return Request{}, err
	}
	given := map[string]string{}
	for _, field := range fields {
		given[field.Name] = field.Value
	}
	var r Request
	if r.Settings, err = Common.Resolve(given); err != nil {
		return r, err
	}
	r.Lab = All[slices.IndexFunc(All, func(l *lab.Lab) bool { return l.Name == r.Settings.Text("lab") })]
	for _, field := range fields {
		if Common.Find(field.Name) == nil && r.Lab.Params.Find(field.Name) == nil {
			return r, link.Errorf("", "%s is not a parameter of the %s lab, which takes %s", link.Quote(field.Name), r.Lab.Name,
				link.List(append(r.Lab.Params.Names(), Common.Names()...), "and"))
		}
	}
	// A link that was handed out has its check third, and ends with its seed and step.
	if len(fields) > 3 && fields[2].Name == "check" && given[lab.Seed.Name] == "" && given["step"] == "" {
		return r, link.Errorf("", "the link has been cut off: it ends at %s, before its seed and step", fields[len(fields)-1].Name)
	}
	r.Values, err = r.Lab.Params.Resolve(given)
	return r, err
}

// With returns the request after an edit of the lab's parameters, the step and the view settings.
func (r Request) With(edit link.Edit) (Request, error) {
	var err error
	if r.Values, err = r.Values.With(edit); err != nil {
		return r, err
	}
	settings := link.Edit{"check": "", "step": ""}
	maps.Copy(settings, edit)
	r.Settings, err = r.Settings.With(settings)
	return r, err
}

// Changing returns the edit that a control makes: its own value, and defaults for what depends on it.
func (r Request) Changing(edit link.Edit) link.Edit {
	whole := link.Edit{}
	for name := range edit {
		if p := r.Lab.Params.Find(name); p != nil {
			for _, dependent := range p.Resets {
				whole[dependent] = ""
			}
		}
	}
	maps.Copy(whole, edit)
	return whole
}

// WithFile returns the request after a text file is dropped on it.
func (r Request) WithFile(text string) (Request, error) {
	edit, err := r.Lab.Read(text)
	if err != nil {
		return r, err
	}
	edit["step"] = r.Settings.Text("step")
	return r.With(r.Changing(edit))
}

// Step returns the step that the link asks for, or End and false if it gives none.
func (r Request) Step() (step int, given bool) {
	text := r.Settings.Text("step")
	if step, err := strconv.Atoi(text); err == nil {
		return step, true
	}
	return End, text != ""
}

// Start returns the run at step 0, having checked all that depends on it.
func (r Request) Start(pause pace.Func) (lab.Run, error) {
	run, err := r.Lab.Start(r.Values, pause)
	if err != nil {
		return nil, err
	}
	_, err = r.Show(run)
	return run, err
}

// Show returns the view of a run with the panels that the link asks for.
func (r Request) Show(run lab.Run) (lab.View, error) {
	view, err := run.Show(r.Values)
	if err != nil {
		return view, err
	}
	if _, err := r.Controls(); err != nil {
		return view, err
	}
	view.Panels, err = pick("panels", r.Settings.Text("panels"), view.Panels, func(p lab.Panel) string { return p.Name })
	if len(view.Panels) <= 3 {
		// So few are larger side by side.
		for k := range view.Panels {
			view.Panels[k].Row = 0
		}
	}
	return view, err
}

// Controls returns the parameters that the link asks to have controls.
func (r Request) Controls() ([]link.Param, error) {
	if r.Settings.Text("controls") == "none" {
		return nil, nil
	}
	return pick("controls", r.Settings.Text("controls"), r.Lab.Params, func(p link.Param) string { return p.Name })
}

func pick[T any](param, list string, all []T, name func(T) string) ([]T, error) {
	if list == "all" {
		return all, nil
	}
	names := make([]string, len(all))
	for k, item := range all {
		names[k] = name(item)
	}
	wanted := strings.Split(list, ",")
	for _, word := range wanted {
		if !slices.Contains(names, word) {
			return nil, link.Errorf(param, "%s: there is no %s here, only %s", param, link.Quote(word), link.List(names, "and"))
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !slices.Contains(wanted, name(item)) }), nil
}

// Link spells out the request. An empty step or check is left out, and the view settings unless
// withView is set.
func (r Request) Link(step, check string, withView bool) string {
	fields := []link.Field{{Name: "v", Value: "1"}, {Name: "lab", Value: r.Lab.Name}, {Name: "check", Value: check}}
	fields = append(fields, r.Values.Fields(true)...)
	for _, field := range r.Settings.Fields(true) {
		if withView && Common.Find(field.Name).Display {
			fields = append(fields, field)
		}
	}
	fields = append(fields, link.Field{Name: "step", Value: step})
	return link.Format(slices.DeleteFunc(fields, func(f link.Field) bool { return f.Value == "" }))
}

// StepText is a run's step as a link has it.
func StepText(run lab.Run) string {
	if run.Progress().Done {
		return "end"
	}
	return strconv.Itoa(run.Progress().Step)
}

// Result is what replay prints and basins.run resolves to.
type Result struct {
	Link   string `json:"link"`
	Digest string `json:"digest"`
	lab.Report
}

// Result returns the result of the request's run at the step that it has reached.
func (r Request) Result(run lab.Run) Result {
	digest := lab.Digest(run)
	return Result{r.Link(StepText(run), digest, false), digest, run.Report()}
}

// Replay returns the run at the link's step, or at its end if there is none.
func (r Request) Replay() (lab.Run, error) {
	run, err := r.Start(pace.None)
	if err != nil {
		return nil, err
	}
	for goal, _ := r.Step(); !run.Progress().Done && run.Progress().Step < goal; {
		run.Advance(goal, pace.None)
	}
	return run, nil
}
