package session

import (
	"slices"

	"basins/core/lab"
	"basins/core/lab/labs"
	"basins/core/link"
	"basins/core/scene"
)

// Command is a message from the page. Its Type says which fields it uses:
//
//	frame    ID, Look       describe the screen
//	open     Text           open the link in the address bar
//	run      ID, Text       open a link, and answer with its result
//	example  Text           open a link of the gallery, and keep the view settings
//	lab      Text           change tab
//	set      Edit           change parameters or view settings by their controls
//	file     Text           read a dropped file
//	action   Panel, Text    press the button with that label, and Option of its menu
//	stroke   Panel, Stroke  finish a drag or a click
//	share    ID             answer with the link to this step
//	seek     Step
//	play, pause, restart, back, forward
type Command struct {
	Type   string       `json:"type"`
	ID     int          `json:"id"`
	Text   string       `json:"text"`
	Edit   link.Edit    `json:"edit"`
	Panel  string       `json:"panel"`
	Option string       `json:"option"`
	Stroke scene.Stroke `json:"stroke"`
	Step   int          `json:"step"`
	Look   Look         `json:"look"`
	// Calm, on any command, opens later links at their end where they would have played.
	Calm bool `json:"calm"`
}

// Reply answers the command with the same ID.
type Reply struct {
	ID    int    `json:"id"`
	Value any    `json:"value"`
	Error string `json:"error,omitempty"`
	// Marks goes with a Frame, for the stage.
	Marks []byte `json:"-"`
}

// Do takes a command. It returns at once; any computing is left to Work.
func (s *Session) Do(c Command) {
	s.calm = c.Calm
	switch c.Type {
	case "frame":
		s.replies = append(s.replies, s.frame(c.ID, c.Look))
	case "open", "run":
		s.waiting = nil
		if request, err := labs.Read(c.Text); err != nil {
			s.fail(c.ID, err)
		} else {
			s.open(&opening{request: request, fromLink: c.Type == "open", caller: c.ID})
		}
	default:
		if s.timeline == nil && s.opening == nil {
			return
		}
		if s.timeline == nil || s.opening != nil && slices.Contains(needsTheRun, c.Type) {
			s.wait(c)
		} else {
			s.steer(c)
		}
	}
	s.arrive()
}

var needsTheRun = []string{"action", "stroke", "share", "seek", "play", "pause", "restart", "back", "forward"}

// wait keeps a command for later. A drag that has gone on replaces its own earlier part.
func (s *Session) wait(c Command) {
	if last := len(s.waiting) - 1; last >= 0 && c.Type == "stroke" {
		if earlier := s.waiting[last].Stroke.Points; len(earlier) > 1 && len(earlier) <= len(c.Stroke.Points) &&
			slices.Equal(earlier, c.Stroke.Points[:len(earlier)]) {
			s.waiting = s.waiting[:last]
		}
	}
	s.waiting = append(s.waiting, c)
}

func (s *Session) steer(c Command) {
	switch c.Type {
	case "set":
		s.edit(s.request.Changing(c.Edit))
	case "example":
		s.visit(labs.Read(c.Text))
	case "lab":
		s.changeTab(c.Text)
	case "file":
		if request, err := s.request.WithFile(c.Text); err != nil {
			s.fail(0, err)
		} else {
			s.open(&opening{request: request})
		}
	case "action":
		s.press(c)
	case "stroke":
		s.stroke(c)
	case "share":
		run := s.timeline.Run()
		s.answer(c.ID, s.request.Link(labs.StepText(run), lab.Digest(run), true), nil)
	default:
		s.transport(c)
	}
}

func (s *Session) changeTab(name string) {
	if request, known := s.left[name]; !known {
		s.visit(labs.Read("lab=" + name))
	} else if name != s.request.Lab.Name || s.opening != nil {
		s.visit(request, nil)
	}
}

// visit opens another run with the view settings that apply to any lab.
func (s *Session) visit(request labs.Request, err error) {
	if err == nil {
		settings := link.Edit{"step": request.Settings.Text("step")}
		for _, name := range []string{"theme", "speed", "embed"} {
			settings[name] = s.request.Settings.Text(name)
		}
		request, err = request.With(settings)
	}
	if err != nil {
		s.fail(0, err)
		return
	}
	s.waiting = nil
	s.open(&opening{request: request})
}

func (s *Session) transport(c Command) {
	s.interrupt()
	// Presses that come faster than the steps still add up.
	from, stride := s.step(), max(1, s.stride)
	if !s.playing && s.timeline.Goal <= s.last() {
		from = s.timeline.Goal
	}
	switch c.Type {
	case "play":
		s.play()
	case "pause":
		s.pause()
	case "restart":
		s.restart()
	case "back":
		s.seek(max(0, (from-1)/stride*stride))
	case "forward":
		s.seek(min(s.last(), (from/stride+1)*stride))
	case "seek":
		s.seek(max(0, c.Step))
	}
}

func (s *Session) last() int {
	if s.end > 0 {
		return s.end
	}
	return s.timeline.Run().Progress().Last
}

func (s *Session) panel(name string) (lab.Panel, bool) {
	panels := s.view().Panels
	if k := slices.IndexFunc(panels, func(p lab.Panel) bool { return p.Name == name }); k >= 0 {
		return panels[k], true
	}
	return lab.Panel{}, false
}

func (s *Session) press(c Command) {
	panel, _ := s.panel(c.Panel)
	for _, action := range append(panel.Actions, s.view().Remedy) {
		if action.Label == c.Text && action.Edit != nil {
			s.edit(action.Edit(c.Option))
			return
		}
	}
}

func (s *Session) stroke(c Command) {
	panel, found := s.panel(c.Panel)
	if !found || len(c.Stroke.Points) == 0 {
		return
	}
	picture := scene.NewPanel(s.look.Frames[c.Panel])
	panel.Draw(picture)
	var edit link.Edit
	if region := picture.RegionAt(c.Stroke.Points[0]); region != nil && region.Drag != nil {
		edit = region.Drag(c.Stroke)
	} else if region != nil {
		edit = region.Hover(c.Stroke.Points[0]).Click
	}
	if edit != nil {
		s.edit(edit)
	}
}
