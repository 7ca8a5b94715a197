package lab

import "basins/core/pace"

const (
	checkpointBytes = 128 << 20
	mostCheckpoints = 128
)

// Timeline moves a run to any step. It goes back by restoring a checkpoint and replaying, and thins
// its checkpoints so that they take bounded memory.
type Timeline struct {
	// Goal is the step to reach. A goal past the end stands for the end.
	Goal int

	// work is the run that advances. shown is the same, except while a replay catches up.
	work, shown Run
	checkpoints []Run
	interval    int
	job         *pace.Job
}

// NewTimeline takes over a run at step 0.
func NewTimeline(run Run) *Timeline {
	return &Timeline{work: run, shown: run, checkpoints: []Run{run.Clone()}, interval: max(1, run.Progress().Last/mostCheckpoints)}
}

// Run returns the run to show. It may be used until the next call of Work or Finish.
func (t *Timeline) Run() Run { return t.shown }

// Arrived reports whether the run to show is at the goal.
func (t *Timeline) Arrived() bool { return t.atGoal(t.shown) }

func (t *Timeline) atGoal(run Run) bool {
	at := run.Progress()
	return at.Step == t.Goal || at.Done && at.Step < t.Goal
}

// Job returns the job that moves towards the goal, or nil if there is nothing to do. A job that was
// left unfinished goes on where it stopped, so pausing in the middle of a long step loses nothing.
func (t *Timeline) Job() *pace.Job {
	if t.Arrived() {
		return nil
	}
	if t.job != nil && t.Goal <= t.work.Progress().Step {
		t.Close()
		t.restore()
	}
	if t.job == nil {
		t.job = pace.NewJob(func(pause pace.Func) {
			t.Finish(pause)
			t.job = nil
		})
	}
	return t.job
}

// Close abandons any unfinished job.
func (t *Timeline) Close() {
	if t.job != nil {
		t.job.Abandon()
		t.job = nil
	}
}

// Finish moves to the goal. It is for callers that do not use Job.
func (t *Timeline) Finish(pause pace.Func) {
	for !t.atGoal(t.work) {
		if step := t.work.Progress().Step; step > t.Goal || t.nearest().Progress().Step > step+t.interval {
			t.restore()
		} else {
			t.work.Advance(t.Goal, pause)
			t.keepCheckpoint()
		}
		if step := t.work.Progress().Step; step >= t.shown.Progress().Step && step <= t.Goal {
			t.shown = t.work
		}
		if !t.atGoal(t.work) {
			pause()
		}
	}
	t.shown = t.work
}

// nearest returns the last checkpoint that is not past the goal.
func (t *Timeline) nearest() Run {
	k := len(t.checkpoints) - 1
	for t.checkpoints[k].Progress().Step > t.Goal {
		k--
	}
	return t.checkpoints[k]
}

func (t *Timeline) restore() { t.work = t.nearest().Clone() }

func (t *Timeline) keepCheckpoint() {
	if t.work.Progress().Step < t.checkpoints[len(t.checkpoints)-1].Progress().Step+t.interval {
		return
	}
	t.checkpoints = append(t.checkpoints, t.work.Clone())
	if len(t.checkpoints) > max(2, min(mostCheckpoints, checkpointBytes/max(1, t.work.Size()))) {
		var thinned []Run
		for k := 0; k < len(t.checkpoints); k += 2 {
			thinned = append(thinned, t.checkpoints[k])
		}
		t.checkpoints, t.interval = thinned, 2*t.interval
	}
}
