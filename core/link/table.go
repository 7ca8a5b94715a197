package link

import (
	"maps"
	"slices"
	"strconv"
)

// Table lists parameters. Defaults and conditions may look only at those before them.
type Table []Param

// Find returns the parameter with a name, or nil.
func (t Table) Find(name string) *Param {
	if k := slices.IndexFunc(t, func(p Param) bool { return p.Name == name }); k >= 0 {
		return &t[k]
	}
	return nil
}

// Names returns the names of the parameters.
func (t Table) Names() []string {
	names := make([]string, len(t))
	for k := range t {
		names[k] = t[k].Name
	}
	return names
}

// Values holds a checked value, in standard form, for every parameter of a table. It never changes.
type Values struct {
	table        Table
	given, value map[string]string
}

// Resolve checks the given values of the table's parameters, and fills in the rest. It ignores
// other names.
func (t Table) Resolve(given map[string]string) (Values, error) {
	v := Values{t, given, map[string]string{}}
	for k := range t {
		p := &t[k]
		text, isGiven := given[p.Name]
		if isGiven {
			var err error
			if text, err = p.Read(text); err != nil {
				return Values{}, err
			}
		}
		if !isGiven {
			text = v.defaultOf(p)
		}
		v.value[p.Name] = text
	}
	return v, nil
}

func (v Values) defaultOf(p *Param) string {
	if p.Derive != nil {
		return p.Derive(v)
	}
	return p.Default
}

// Applies reports whether a parameter has any effect.
func (v Values) Applies(p *Param) bool { return p.When == nil || p.When.Holds(v) }

// Given reports whether a parameter was given and not left to its default.
func (v Values) Given(name string) bool {
	_, given := v.given[name]
	return given
}

// Text returns a value. It panics if the table has no such parameter before this point.
func (v Values) Text(name string) string {
	text, known := v.value[name]
	if !known {
		panic("link: no parameter " + name)
	}
	return text
}

// Real returns the value of a number.
func (v Values) Real(name string) float64 {
	number, _ := strconv.ParseFloat(v.Text(name), 64)
	return number
}

// Int returns the value of a Whole.
func (v Values) Int(name string) int { return int(v.Real(name)) }

// On returns the value of a switch.
func (v Values) On(name string) bool { return v.Text(name) == "on" }

// Fields spells out every parameter that affects the result, and the Display ones that are not at
// their defaults if display is set. An empty Text, which stands for "none", is left out.
func (v Values) Fields(display bool) []Field {
	var fields []Field
	for k := range v.table {
		p := &v.table[k]
		text := v.value[p.Name]
		if text != "" && v.Applies(p) && (!p.Display || display && text != v.defaultOf(p)) {
			fields = append(fields, Field{p.Name, text})
		}
	}
	return fields
}

// Edit is a change of some parameters. An empty value goes back to the default.
type Edit = map[string]string

// With returns the values after an edit. A number or choice that stood at a derived default keeps
// following it, and a value that no longer applies is forgotten.
func (v Values) With(edit Edit) (Values, error) {
	given := map[string]string{}
	for _, field := range v.Fields(true) {
		if p := v.table.Find(field.Name); p.Derive == nil || p.Kind == Text || field.Value != p.Derive(v) {
			given[field.Name] = field.Value
		}
	}
	maps.Copy(given, edit)
	maps.DeleteFunc(given, func(_, text string) bool { return Trim(text) == "" })
	next, err := v.table.Resolve(given)
	if err != nil {
		return next, err
	}
	for k := range v.table {
		if p := &v.table[k]; edit[p.Name] == "" && !next.Applies(p) {
			delete(given, p.Name)
		}
	}
	return next, nil
}
