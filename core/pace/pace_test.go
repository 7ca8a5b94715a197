package pace_test

import (
	"fmt"
	"testing"

	"basins/core/pace"
)

func TestAnAbandonedJobUnwindsAndGoesNoFurther(t *testing.T) {
	pieces, unwound := 0, false
	job := pace.NewJob(func(pause pace.Func) {
		defer func() { unwound = true }()
		for {
			pieces++
			pause()
		}
	})
	job.Run(0)
	job.Run(0)
	job.Abandon()
	if pieces != 2 || !unwound {
		t.Errorf("%d pieces, unwound %v", pieces, unwound)
	}
}

func TestOtherPanicsReachTheCaller(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "fault" {
			t.Errorf("recovered %v", cause)
		}
	}()
	pace.NewJob(func(pace.Func) { panic("fault") }).Run(0)
}

func ExampleJob() {
	job := pace.NewJob(func(pause pace.Func) {
		fmt.Println("first half")
		pause()
		fmt.Println("second half")
	})
	for !job.Run(0) {
		fmt.Println("something else")
	}
	// Output:
	// first half
	// something else
	// second half
}
