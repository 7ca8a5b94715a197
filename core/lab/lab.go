// Package lab is what a lab must provide. The page, the links and replay know labs only through it.
package lab

import (
	"basins/core/link"
	"basins/core/pace"
	"basins/core/scene"
)

// Lab describes one laboratory.
type Lab struct {
	Name, Title, Summary string
	// Source credits the paper whose equations and figures the lab cites.
	Source  string
	Params  link.Table
	Gallery []Example
	// Start returns the run at step 0. The run is a pure function of the parameters that are not
	// marked Display. An error is a fault in the user's input.
	Start func(link.Values, pace.Func) (Run, error)
	// Read turns the text of a dropped file into a change of parameters.
	Read func(text string) (link.Edit, error)
}

// Example is a named link, without its lab.
type Example struct{ Title, Link string }

// Link returns the fragment that opens an example.
func (l *Lab) Link(example Example) string { return "lab=" + l.Name + "&" + example.Link }

// Run is a computation that goes forward in steps. Going back is done by keeping clones.
//
// Whenever Advance calls pause, the other methods but Clone may be called, and must describe some
// step that the run has completed.
type Run interface {
	// Progress says where the run is.
	Progress() Progress
	// Advance goes forward by at least one step and no further than limit, which is ahead. It is not
	// called once the run is done. It should return soon if it can, since the limit may change.
	Advance(limit int, pause pace.Func)
	// Clone returns a run that will go the same way, and Size the bytes that it takes.
	Clone() Run
	Size() int

	// Report returns the values and tables of this step.
	Report() Report
	// Fingerprint returns what the digest covers: enough to tell runs apart, and quick to compute.
	// Saved links carry digests, so what a lab puts here must never change.
	Fingerprint() []any

	// Show describes this step for the page. The values may differ from those of Start in their
	// Display parameters, and an error is a fault in one of them.
	Show(link.Values) (View, error)
}

// Progress is a run's position in time.
type Progress struct {
	Step int
	// Last is the last step, or a bound on it while that is unknown.
	Last int
	Done bool
	// Rate is the steps a second that suit a viewer.
	Rate float64
}

// View is all that the page shows of one step.
type View struct {
	// Status says what is happening, and Hint what to try, or what is wrong if Warning is set.
	Status, Hint string
	Warning      bool
	// Remedy, if it has a label, is a button beside the hint.
	Remedy Action
	// Position names the step, beside the transport bar.
	Position string
	// Stride, if not 0, is how far the Step and Back buttons go. Rate, if not 0, replaces that of Progress.
	// Both must be the same at every step.
	Stride int
	Rate   float64
	// Equations are in the notation of scene.Math.
	Equations []string
	Panels    []Panel
}

// Panel is one titled picture. All but Draw must be the same at every step.
type Panel struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Help  string `json:"help"`
	// Row is 0 or 1. Panels share a row in proportion to their Width.
	Row   int     `json:"row"`
	Width float64 `json:"width"`
	// Lead puts the panel first when panels are stacked.
	Lead bool `json:"lead"`
	// Pen asks for the drawing tools.
	Pen     bool               `json:"pen"`
	Actions []Action           `json:"actions"`
	Draw    func(*scene.Panel) `json:"-"`
}

// Action is a button, or a menu if it has options. Edit is given the chosen option's value.
type Action struct {
	Label   string                        `json:"label"`
	Options []link.Option                 `json:"options"`
	Edit    func(option string) link.Edit `json:"-"`
}

// Button returns the action that makes a fixed edit.
func Button(label string, edit link.Edit) Action {
	return Action{Label: label, Edit: func(string) link.Edit { return edit }}
}

// SwinglerAndSmith is the Source of the labs on Hopfield networks.
const SwinglerAndSmith = "The paper: Swingler and Smith, “An Analysis of the Local Optima Storage Capacity of Hopfield Network Based Fitness Function Models”."

// Choose returns one of two texts.
func Choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Seed is the parameter that every lab takes, last in its table.
var Seed = link.Param{
	Name: "seed", Label: "Seed", Kind: link.Whole, Max: 1<<53 - 1, Default: "1",
	Help: "Chooses every random number of the run.",
}
