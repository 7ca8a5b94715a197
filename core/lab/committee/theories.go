package committee

import (
	"slices"
	"sync"

	"gonum.org/v1/gonum/interp"

	"basins/core/cavity"
	"basins/core/pace"
)

// theories is what is predicted for a run. In a perceptron, rough is the same as smooth.
type theories struct {
	smooth, rough        cavity.Theory
	smoothFields, fields cavity.Densities
	roughAlphaChi        float64
	instability          float64
	// smoothCurve and roughCurve give κ at any load.
	smoothCurve, roughCurve func(alpha float64) float64
}

func predict(k int, alpha float64, pause pace.Func) theories {
	t := theories{smooth: cavity.Smooth(k, alpha)}
	t.rough, t.smoothCurve, t.instability = t.smooth, smoothCurve(k), t.smooth.Instability()
	if t.roughCurve = t.smoothCurve; k > 1 {
		gap := roughGap(pause)
		t.rough, t.roughCurve = roughAt(alpha, pause), func(alpha float64) float64 { return t.smoothCurve(alpha) - gap.Predict(alpha) }
	}
	t.smoothFields, t.fields = t.smooth.Fields(), t.rough.Fields()
	pause()
	t.roughAlphaChi = t.rough.AlphaChi()
	return t
}

func (t *theories) regime() string {
	if t.instability < 1 {
		return "smooth"
	}
	return "rough"
}

func fitted(xs, ys []float64) interp.Predictor {
	var curve interp.FritschButland
	if err := curve.Fit(xs, ys); err != nil {
		panic(err)
	}
	return &curve
}

func smoothCurve(k int) func(float64) float64 {
	var alphas, kappas []float64
	for kappa := 3.2; kappa > -1; kappa -= 0.1 {
		alphas, kappas = append(alphas, cavity.SmoothAlpha(k, kappa)), append(kappas, kappa)
	}
	return fitted(alphas, kappas).Predict
}

// The rough theory's distance under the smooth one varies so gently that a few loads draw the whole
// curve. They are the same for every run, so their theories are kept.
var (
	anchors  = []float64{0.8, 2, mostAlpha}
	anchored sync.Map
)

func roughAt(alpha float64, pause pace.Func) cavity.Theory {
	if known, kept := anchored.Load(alpha); kept {
		return known.(cavity.Theory)
	}
	theory := cavity.Rough(alpha, pause)
	if slices.Contains(anchors, alpha) {
		anchored.Store(alpha, theory)
	}
	return theory
}

func roughGap(pause pace.Func) interp.Predictor {
	// The two theories meet as the load vanishes.
	alphas, gaps := []float64{0}, []float64{0}
	for _, alpha := range anchors {
		alphas, gaps = append(alphas, alpha), append(gaps, cavity.Smooth(3, alpha).Kappa-roughAt(alpha, pause).Kappa)
	}
	return fitted(alphas, gaps)
}
