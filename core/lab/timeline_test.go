package lab

import (
	"testing"

	"pgregory.net/rapid"

	"basins/core/link"
	"basins/core/pace"
)

// counter is a run whose steps pause halfway, when its sum is not that of any step.
type counter struct {
	step, sum, shownSum, last, size int
	work                            *int
}

func (c *counter) Progress() Progress {
	return Progress{Step: c.step, Last: c.last, Done: c.step == c.last}
}

func (c *counter) Advance(_ int, pause pace.Func) {
	c.sum += c.step + 1
	*c.work++
	pause()
	c.step, c.shownSum = c.step+1, c.sum
}

func (c *counter) Clone() Run {
	clone := *c
	return &clone
}

func (c *counter) Size() int                    { return c.size }
func (*counter) Report() Report                 { return Report{} }
func (*counter) Fingerprint() []any             { return nil }
func (*counter) Show(link.Values) (View, error) { return View{}, nil }

func TestAnyInterruptedSeekingShowsOnlyTrueStatesInBoundedMemory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{1, checkpointBytes / 5, checkpointBytes}).Draw(t, "size")
		timeline := NewTimeline(&counter{last: 300, size: size, work: new(int)})
		defer timeline.Close()
		for range 20 {
			timeline.Goal = rapid.IntRange(0, 320).Draw(t, "goal")
			slices := rapid.SampledFrom([]int{0, 1, 2, 7, 1000}).Draw(t, "slices")
			for k := 0; k < slices && !timeline.Arrived(); k++ {
				timeline.Job().Run(0)
			}
			shown := timeline.Run().(*counter)
			if shown.shownSum != shown.step*(shown.step+1)/2 || slices == 1000 && shown.step != min(timeline.Goal, 300) {
				t.Fatalf("goal %d shows %+v", timeline.Goal, shown)
			}
			if kept := len(timeline.checkpoints); kept > mostCheckpoints || kept > 2 && kept*size > checkpointBytes {
				t.Fatalf("%d checkpoints", kept)
			}
		}
	})
}

func TestPausingInsideAStepRepeatsNoWork(t *testing.T) {
	work := 0
	timeline := NewTimeline(&counter{last: 50, size: checkpointBytes, work: &work})
	for timeline.Goal = 50; !timeline.Arrived(); timeline.Goal = 50 {
		timeline.Job().Run(0)
		if timeline.Goal = timeline.Run().Progress().Step; timeline.Job() != nil {
			t.Fatal("a paused timeline has work")
		}
	}
	if work != 50 {
		t.Errorf("50 steps were computed %d times", work)
	}
}
