// Package session is the engine behind one page: it takes commands, works in short slices, and
// describes what to show. Time reaches only the choice of step, never a run.
package session

import (
	"errors"
	"maps"
	"slices"
	"time"

	"basins/core/lab"
	"basins/core/lab/labs"
	"basins/core/link"
	"basins/core/pace"
)

// Session is not safe for concurrent use.
type Session struct {
	// request and timeline are what is on screen. timeline is nil until a link has opened.
	request  labs.Request
	timeline *lab.Timeline
	player
	// opening is the link that will replace them if it turns out to be good.
	opening *opening
	// waiting holds commands that must see the link that is opening.
	waiting []Command
	// caller is the id of the run command that is waiting for the timeline, or 0.
	caller  int
	replies []Reply

	// left has the last request of each lab, so that changing tabs loses nothing.
	left map[string]labs.Request
	// check is the digest to expect at checkStep, until that step is reached.
	check     string
	checkStep int
	notice    Notice
	notices   int
	// revision counts changes of the form, and edits the changes that belong in the browser's history.
	revision, edits int
	screen
}

type opening struct {
	request labs.Request
	job     *pace.Job
	run     lab.Run
	err     error
	// fromLink is set when the address bar already has the request.
	fromLink bool
	caller   int
}

// New returns a session with nothing open.
func New() *Session { return &Session{left: map[string]labs.Request{}} }

// Busy reports whether Work has something to do.
func (s *Session) Busy() bool { return s.opening != nil || s.timeline != nil && !s.timeline.Arrived() }

// Work computes for about the given time.
func (s *Session) Work(slice time.Duration) {
	for deadline := time.Now().Add(slice); s.Busy(); {
		if s.opening == nil {
			s.timeline.Job().Run(time.Until(deadline))
		} else if s.opening.job.Run(time.Until(deadline)) {
			s.finishOpening()
		}
		if s.arrive(); !time.Now().Before(deadline) {
			return
		}
	}
}

// Replies returns the answers that have become ready since it was last called.
func (s *Session) Replies() []Reply {
	replies := s.replies
	s.replies = nil
	return replies
}

// open starts on a request. What is on screen stays until the new run exists.
func (s *Session) open(o *opening) {
	s.interrupt()
	if s.opening != nil {
		s.opening.job.Abandon()
		s.answer(s.opening.caller, nil, errInterrupted)
	}
	o.job = pace.NewJob(func(pause pace.Func) { o.run, o.err = o.request.Start(pause) })
	s.opening = o
}

func (s *Session) finishOpening() {
	o := s.opening
	if s.opening = nil; o.err != nil {
		s.fail(o.caller, o.err)
	} else {
		if s.timeline != nil {
			s.leave()
		}
		s.timeline, s.caller, s.player = lab.NewTimeline(o.run), o.caller, player{}
		s.adopt(o.request, !o.fromLink)
		step, given := o.request.Step()
		s.check, s.checkStep = o.request.Settings.Text("check"), step
		if given || o.caller != 0 || s.calm {
			s.seek(step)
		} else {
			s.restart()
		}
	}
	waiting := s.waiting
	s.waiting = nil
	for _, command := range waiting {
		s.Do(command)
	}
}

// leave keeps the run's link for its tab, with its step unless it is playing.
func (s *Session) leave() {
	s.timeline.Close()
	step := labs.StepText(s.timeline.Run())
	if s.playing {
		step = ""
	}
	if request, err := s.request.With(link.Edit{"step": step}); err == nil {
		s.left[request.Lab.Name] = request
	}
}

func (s *Session) notify(kind, text string) {
	s.notices++
	s.notice = Notice{Kind: kind, Text: text, Serial: s.notices}
}

func (s *Session) adopt(request labs.Request, edited bool) {
	s.request, s.left[request.Lab.Name], s.notice = request, request, Notice{}
	view := s.view()
	s.stride, s.fixedRate = view.Stride, view.Rate
	if s.revision++; edited {
		s.edits++
	}
}

// fail reports bad input and leaves the screen as it is. An empty screen gets the default link.
func (s *Session) fail(caller int, err error) {
	s.answer(caller, nil, err)
	if s.timeline == nil && s.opening == nil {
		s.Do(Command{Type: "open"})
		for s.opening != nil {
			s.Work(time.Second)
		}
	}
	s.notify("error", err.Error())
	if fault, named := errors.AsType[*link.Error](err); named {
		s.notice.Control = fault.Name
	}
}

var errInterrupted = errors.New("the run was interrupted by another command")

func (s *Session) interrupt() {
	s.answer(s.caller, nil, errInterrupted)
	s.caller = 0
}

func (s *Session) answer(id int, value any, err error) {
	if id == 0 {
		return
	}
	reply := Reply{ID: id, Value: value}
	if err != nil {
		reply.Error = err.Error()
	}
	s.replies = append(s.replies, reply)
}

// arrive does what is due at the step that the timeline has reached.
func (s *Session) arrive() {
	if s.timeline == nil {
		return
	}
	run := s.timeline.Run()
	at := run.Progress()
	if s.check != "" && (at.Step == s.checkStep || at.Done && at.Step < s.checkStep) {
		if digest := lab.Digest(run); digest == s.check {
			s.notify("reproduced", "Reproduced: this is the very run that was shared (check "+s.check+").")
		} else {
			s.notify("differs", "This run differs from the one that was shared: its check is "+digest+
				", not "+s.check+". The link may have been edited or cut off.")
		}
		s.check = ""
	}
	if !s.timeline.Arrived() {
		return
	}
	if at.Done {
		s.playing, s.end = false, at.Step
	}
	if s.caller != 0 {
		s.answer(s.caller, s.request.Result(run), nil)
		s.caller = 0
	}
}

// edit changes parameters. A change that cannot affect the result keeps the run where it is.
func (s *Session) edit(edit link.Edit) {
	if s.opening != nil && len(edit) == 1 && edit["theme"]+edit["speed"] != "" {
		s.editWhileOpening(edit)
		return
	}
	base := s.request
	if s.opening != nil {
		base = s.opening.request
	}
	request, err := base.With(edit)
	if err != nil {
		s.fail(0, err)
		return
	}
	if s.opening != nil || !slices.Equal(request.Values.Fields(false), s.request.Values.Fields(false)) {
		s.open(&opening{request: request})
		return
	}
	if _, err := request.Show(s.timeline.Run()); err != nil {
		s.fail(0, err)
		return
	}
	s.adopt(request, false)
	if step, given := request.Step(); given {
		s.interrupt()
		s.seek(step)
	} else if slices.ContainsFunc(slices.Collect(maps.Keys(edit)), s.affectsResult) {
		s.interrupt()
		s.restart()
	}
}

// editWhileOpening changes the theme or speed of both links, and lets the new one go on opening.
func (s *Session) editWhileOpening(edit link.Edit) {
	for _, request := range []*labs.Request{&s.opening.request, &s.request} {
		settings, err := request.Settings.With(edit)
		if err != nil {
			s.fail(0, err)
			return
		}
		request.Settings = settings
	}
	s.revision++
}

func (s *Session) affectsResult(name string) bool {
	p := s.request.Lab.Params.Find(name)
	return p != nil && !p.Display
}
