package session

import (
	"cmp"
	"strconv"

	"basins/core/lab/labs"
)

// player turns the passing of time into a goal for the timeline.
type player struct {
	// held is set when the run stands where it was told to, and has not just played to its end.
	playing, held bool
	// position is the step that the clock has reached, and clock the page's time then, or 0.
	position, clock float64
	// stride and fixedRate are those of the view.
	stride    int
	fixedRate float64
	// end is the run's last step once it has been seen, else 0.
	end int
}

// seek pauses at a step.
func (s *Session) seek(step int) { s.playing, s.held, s.timeline.Goal = false, true, step }

func (s *Session) step() int { return s.timeline.Run().Progress().Step }

func (s *Session) pause() {
	if s.playing || s.timeline.Goal > s.step() {
		s.seek(s.step())
	}
}

func (s *Session) play() {
	if s.timeline.Run().Progress().Done {
		s.restart()
		return
	}
	s.timeline.Goal = min(s.timeline.Goal, s.step())
	s.playing, s.held, s.position, s.clock = true, false, float64(s.timeline.Goal)+0.9, 0
}

// restart plays from step 0, after a moment in which to see it.
func (s *Session) restart() {
	const hold = 0.6
	s.timeline.Goal = 0
	s.playing, s.held, s.position, s.clock = true, false, 1-hold*s.rate(), 0
	if speed, limited := s.speed(); limited {
		s.position = min(0, s.position*speed)
	}
}

func (s *Session) rate() float64 { return cmp.Or(s.fixedRate, s.timeline.Run().Progress().Rate) }

// speed returns the multiple of the lab's own rate, or false for as fast as possible.
func (s *Session) speed() (float64, bool) {
	speed, err := strconv.ParseFloat(s.request.Settings.Text("speed"), 64)
	return speed, err == nil
}

// tick moves the goal to a time in milliseconds. A stall is not made up for with a leap.
func (s *Session) tick(now float64) {
	const longestStall = 0.25
	if !s.playing || s.opening != nil {
		return
	}
	speed, limited := s.speed()
	rate, elapsed := speed*s.rate(), min(longestStall, (now-s.clock)/1000)
	if s.clock == 0 {
		elapsed = 0
	}
	s.clock = now
	switch {
	case s.step() > s.timeline.Goal:
		// The timeline is still on its way back.
	case !limited:
		s.timeline.Goal, s.position = labs.End, float64(s.step())
	default:
		s.position = min(s.position+rate*elapsed, float64(s.step()+2)+rate*longestStall)
		if s.timeline.Goal == labs.End {
			s.position = float64(s.step())
		}
		s.timeline.Goal = max(s.step(), int(s.position))
	}
}
