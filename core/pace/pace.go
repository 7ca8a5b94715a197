// Package pace lets long computations be suspended or abandoned on a single thread.
package pace

import (
	"iter"
	"time"
)

// Func is called by a long computation between pieces of work of about a millisecond or less.
// It may return much later, or never. It must not be able to affect the result.
type Func func()

// None is the Func of a caller that is willing to wait.
func None() {}

// Job is a computation that advances only during calls to Run.
type Job struct {
	resume   func() (struct{}, bool)
	stop     func()
	deadline time.Time
}

type abandoned struct{}

// NewJob prepares work without starting it.
func NewJob(work func(Func)) *Job {
	job := &Job{}
	job.resume, job.stop = iter.Pull(func(suspend func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (abandoned{}) {
				panic(cause)
			}
		}()
		work(func() {
			if !time.Now().Before(job.deadline) && !suspend(struct{}{}) {
				panic(abandoned{})
			}
		})
	})
	return job
}

// Run continues the job for about the given time, and reports whether it has finished.
func (j *Job) Run(slice time.Duration) (finished bool) {
	j.deadline = time.Now().Add(slice)
	_, suspended := j.resume()
	return !suspended
}

// Abandon unwinds the job from the point where it last paused.
func (j *Job) Abandon() { j.stop() }
