package committee

import (
	"strings"

	"basins/core/cavity"
	"basins/core/lab"
	"basins/core/link"
	"basins/core/scene"
)

// experiment is a series of retrainings that follows the main learner. Its results are the solutions
// of those that have ended, and the methods that take them are given at least one.
type experiment interface {
	retrainings() int
	begin(main *cavity.Learner, turn int) *cavity.Learner
	report(main *cavity.Solution, results []*cavity.Solution, into lab.Report)
	tell(main *cavity.Solution, results []*cavity.Solution) (status, hint string)
	// panels are the lower row. Their Draw is called only when there are results.
	panels(main *cavity.Solution, results []*cavity.Solution) []lab.Panel
}

// nothing is the experiment with no retraining, whose other methods are therefore never called.
type nothing struct{ experiment }

func (nothing) retrainings() int { return 0 }

func newExperiment(s *setup, v link.Values) (experiment, error) {
	number, repeats := v.Int("example"), v.Int("repeats")
	switch v.Text("experiment") {
	case "add":
		return addition{s, number}, nil
	case "leave":
		if last := number + repeats - 1; last > s.p {
			return nil, link.Errorf("repeats", "example and repeats leave out examples %d to %d, but there are only %d", number, last, s.p)
		}
		return omission{s, number - 1, repeats}, nil
	case "valleys":
		return valleys{s, repeats}, nil
	default:
		return nothing{}, nil
	}
}

func numbers(values []float64) string {
	texts := make([]string, len(values))
	for k, v := range values {
		texts[k] = scene.Fixed(v, 2)
	}
	return lab.Choose(len(values) > 1, "("+strings.Join(texts, ", ")+")", texts[0])
}
