package link

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Kind is the type of a parameter, and chooses its control.
type Kind string

// The kinds of parameter.
const (
	Whole  Kind = "whole"
	Real   Kind = "real"
	Choice Kind = "choice"
	Text   Kind = "text"
)

// Option is a value with the words that a control shows for it.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
	// Also sets other parameters when a control chooses this option.
	Also Edit `json:"also,omitempty"`
}

// Options returns the options for pairs of a value and its label.
func Options(pairs ...string) (list []Option) {
	for k := 0; k < len(pairs); k += 2 {
		list = append(list, Option{Value: pairs[k], Label: pairs[k+1]})
	}
	return list
}

// OnOff are the options of a switch.
var OnOff = Options("off", "Off", "on", "On")

// Slider is the useful part of a number's range. Values outside it can still be typed.
type Slider struct {
	Min  float64 `json:"min"`
	Max  float64 `json:"max"`
	Step float64 `json:"step"`
}

// Condition is a test of the earlier parameters in a table, with its wording for the reference page.
type Condition struct {
	Text  string
	Holds func(Values) bool
}

// Is returns the condition that a parameter applies and has one of some values.
func Is(name string, values ...string) *Condition {
	return &Condition{
		Text:  fmt.Sprintf("`%s` is `%s`", name, strings.Join(values, "` or `")),
		Holds: func(v Values) bool { return v.Applies(v.table.Find(name)) && slices.Contains(values, v.Text(name)) },
	}
}

// Param describes one parameter: how it is read, checked, written, shown and documented.
type Param struct {
	Name, Label, Help string
	Kind              Kind
	// Min and Max bound a Whole or a Real.
	Min, Max float64
	Slider   *Slider
	// Options are the values of a Choice, and suggestions for other kinds.
	Options []Option
	// Clean checks a Text and returns it in standard form. Grammar says what it accepts.
	Clean   func(string) (string, error)
	Grammar string
	// Default is the value when none is given. With Derive, it only describes that value.
	Default string
	Derive  func(Values) string
	// When says if the parameter has any effect. One that has none is checked, then left out.
	When *Condition
	// Resets names the parameters that go back to their defaults when a control changes this one.
	Resets []string
	// Main puts the control in sight. The others are folded away.
	Main bool
	// Display marks a parameter that changes only what is shown, and never the result.
	Display bool
}

// Allowed describes the values that the parameter takes.
func (p *Param) Allowed() string {
	switch p.Kind {
	case Whole:
		return fmt.Sprintf("a whole number from %s to %s", FormatNumber(p.Min), FormatNumber(p.Max))
	case Real:
		return fmt.Sprintf("a number from %s to %s", FormatNumber(p.Min), FormatNumber(p.Max))
	case Choice:
		values := make([]string, len(p.Options))
		for k, option := range p.Options {
			values[k] = option.Value
		}
		return List(values, "or")
	default:
		return p.Grammar
	}
}

// List joins words as in "a, b or c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}

// Read checks a value and returns it in standard form.
func (p *Param) Read(text string) (string, error) {
	switch text = Trim(text); p.Kind {
	case Text:
		clean, err := p.Clean(text)
		if err != nil {
			return "", Errorf(p.Name, "%s: %v", p.Name, err)
		}
		return clean, nil
	case Choice:
		for _, option := range p.Options {
			if strings.EqualFold(text, option.Value) {
				return option.Value, nil
			}
		}
	default:
		number, ok := ParseNumber(text, p.Kind == Whole)
		if ok && number >= p.Min && number <= p.Max {
			return FormatNumber(number), nil
		}
	}
	return "", Errorf(p.Name, "%s must be %s, not %s", p.Name, p.Allowed(), Quote(text))
}

// ParseNumber reads a finite number as people type it. A whole number may have its thousands set
// apart by commas or spaces. Any other may have a decimal comma, unless it looks like thousands.
func ParseNumber(text string, whole bool) (float64, bool) {
	text = strings.ReplaceAll(Trim(text), "−", "-")
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(", \u00a0\u202f", r) })
	thousands := len(groups) > 1 && len(groups[0]) <= 3 && strings.TrimLeft(groups[0], "+-0") != "" &&
		!slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
	switch {
	case whole && thousands:
		text = strings.Join(groups, "")
	case whole && strings.HasSuffix(text, ".000"):
		// This is a thousand times more in some countries than in others.
		return 0, false
	case !thousands:
		text = strings.Replace(text, ",", ".", 1)
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && math.Abs(number) <= math.MaxFloat64 && (!whole || number == math.Trunc(number))
}

// FormatNumber writes the shortest decimal that reads back as the number.
func FormatNumber(number float64) string {
	if number == 0 {
		return "0"
	}
	if math.Abs(number) < 1e-6 {
		return strconv.FormatFloat(number, 'g', -1, 64)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}
