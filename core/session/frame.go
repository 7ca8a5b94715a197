package session

import (
	"fmt"
	"time"

	"basins/core/lab"
	"basins/core/lab/labs"
	"basins/core/scene"
)

// Look is the state of the page that a frame is drawn for.
type Look struct {
	// Time is in milliseconds.
	Time float64 `json:"time"`
	// Dark is the system's preference, and Staged says that Ebitengine paints the marks.
	Dark   bool `json:"dark"`
	Staged bool `json:"staged"`
	// Surface changes whenever the stage needs the same marks again: it has started, or been resized.
	Surface string `json:"surface"`
	// Frames has the place of each panel on the stage.
	Frames map[string]scene.Rect `json:"frames"`
	// Pointer is over the panel named Over, and Stroke is in progress there if it has points.
	Over    string       `json:"over"`
	Pointer scene.Point  `json:"pointer"`
	Stroke  scene.Stroke `json:"stroke"`
	// Revision is that of the form that the page has.
	Revision int `json:"revision"`
}

// screen is what the session remembers of the page.
type screen struct {
	look Look
	calm bool
	// painted describes what the last pictures were drawn from, and hit is what the pointer was on.
	painted string
	hit     scene.Hit
}

// Notice is a message that stays until the next change. Kind is error, reproduced or differs.
type Notice struct {
	Kind    string `json:"kind"`
	Text    string `json:"text"`
	Control string `json:"control"`
	// Serial tells a repeated message from one that is still there.
	Serial int `json:"serial"`
}

// Frame is all that the page shows. It is null until a link has opened.
type Frame struct {
	// Form is present when the page's is out of date.
	Form *Form `json:"form"`
	// Active asks for another frame soon. Opening says that the run on screen is about to be replaced.
	Active  bool `json:"active"`
	Opening bool `json:"opening"`
	// Hurried says that the engine is computing flat out, and that frames only slow it down.
	Hurried bool `json:"hurried"`
	Dark    bool `json:"dark"`

	Status    string   `json:"status"`
	Hint      string   `json:"hint"`
	Warning   bool     `json:"warning"`
	Remedy    string   `json:"remedy"`
	Equations []string `json:"equations"`
	Notice    Notice   `json:"notice"`

	Step     int    `json:"step"`
	Goal     int    `json:"goal"`
	Last     int    `json:"last"`
	Playing  bool   `json:"playing"`
	Position string `json:"position"`
	// PausedAt is the step as the address bar should have it: empty unless the viewer has paused.
	PausedAt string `json:"pausedAt"`

	// Pictures is null when they, and the marks, are the same as in the last frame.
	Pictures  map[string]Picture `json:"pictures"`
	Tip       string             `json:"tip"`
	Clickable bool               `json:"clickable"`
}

// Picture is the part of a panel that the page shows itself.
type Picture struct {
	// SVG has the labels, and the marks too when there is no stage.
	SVG   string `json:"svg"`
	Drags []Drag `json:"drags"`
}

// Drag is a region in which a pressed pointer draws, and does not scroll.
type Drag struct {
	scene.Rect
	Live bool `json:"live"`
}

// view cannot fail, since a request is shown once before it is adopted.
func (s *Session) view() lab.View {
	view, _ := s.request.Show(s.timeline.Run())
	return view
}

func (s *Session) frame(id int, look Look) Reply {
	const slice = 4 * time.Millisecond
	if s.look = look; s.timeline != nil {
		s.tick(look.Time)
	}
	if s.Work(slice); s.timeline == nil {
		return Reply{ID: id}
	}
	view, theme := s.view(), s.request.Settings.Text("theme")
	f := &Frame{
		Active: s.playing || s.Busy(), Opening: s.opening != nil, Hurried: s.Busy(), Dark: theme == "dark" || theme == "auto" && look.Dark,
		Status: view.Status, Hint: view.Hint, Warning: view.Warning, Remedy: view.Remedy.Label, Notice: s.notice,
		Step: s.step(), Goal: s.step(), Last: s.last(), Playing: s.playing, Position: view.Position,
	}
	if goal := s.timeline.Goal; !s.playing && !s.timeline.Arrived() {
		// The Pause button ends a long seek.
		if f.Playing = goal > f.Step+1; goal != labs.End {
			f.Goal = min(f.Last, goal)
			f.Position = "computing step " + scene.Count(f.Goal) + "…"
		}
	}
	if f.Opening {
		f.Position = "preparing the next run…"
	}
	if settings := s.request.Settings; !view.Warning && (settings.Text("panels") != "all" || settings.Text("controls") != "all") {
		// Suggestions name panels and controls that may have been left out.
		f.Hint, f.Remedy = "", ""
	}
	if !f.Active && s.held {
		f.PausedAt = labs.StepText(s.timeline.Run())
	}
	if look.Revision != s.revision {
		f.Form = s.form(view)
	}
	for _, equation := range view.Equations {
		f.Equations = append(f.Equations, scene.Math(equation))
	}
	marks := s.paint(f, view.Panels)
	f.Tip, f.Clickable = s.hit.Tip, s.hit.Click != nil
	return Reply{ID: id, Value: f, Marks: marks}
}

// paint fills in the pictures, and returns the marks for the stage.
func (s *Session) paint(f *Frame, panels []lab.Panel) []byte {
	look := s.look
	look.Time = 0
	painted := fmt.Sprint(look, s.revision, f.Step)
	// While a run is being replaced the last pictures stay: they may hold a stroke that the old run lacks.
	if f.Opening || painted == s.painted {
		return nil
	}
	focus := s.hit.Focus
	drawn := s.draw(panels)
	if s.hit.Focus != focus {
		drawn = s.draw(panels)
	}
	s.painted, f.Pictures = painted, map[string]Picture{}
	palette := scene.Light
	if f.Dark {
		palette = scene.Dark
	}
	for k, p := range drawn {
		picture := Picture{SVG: p.SVGLabels(palette), Drags: []Drag{}}
		if !s.look.Staged {
			picture.SVG = p.SVGMarks(palette) + picture.SVG
		}
		for _, region := range p.Regions {
			if region.Drag != nil {
				picture.Drags = append(picture.Drags, Drag{region.Rect, region.Live})
			}
		}
		f.Pictures[panels[k].Name] = picture
	}
	return scene.Pack(palette, drawn)
}

// draw returns the panels, and notes what the pointer is on. A panel that has no place yet stays empty.
func (s *Session) draw(panels []lab.Panel) (drawn []*scene.Panel) {
	var hit scene.Hit
	for _, panel := range panels {
		p := scene.NewPanel(s.look.Frames[panel.Name])
		if drawn = append(drawn, p); p.Frame.W <= 0 || p.Frame.H <= 0 {
			continue
		}
		over := panel.Name == s.look.Over
		if p.Focus = s.hit.Focus; over {
			p.Stroke = s.look.Stroke
		}
		panel.Draw(p)
		if region := p.RegionAt(s.look.Pointer); over && region != nil && len(p.Stroke.Points) == 0 {
			hit = region.Hover(s.look.Pointer)
		}
	}
	s.hit = hit
	return drawn
}
