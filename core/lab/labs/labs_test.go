package labs_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"basins/core/lab"
	"basins/core/lab/labs"
	"basins/core/link"
	"basins/core/pace"
	"basins/core/scene"
)

func start(t rapid.TB, text string) (labs.Request, lab.Run) {
	request, err := labs.Read(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	run, err := request.Replay()
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return request, run
}

// inspect draws every panel at a size, points at it all over, and fails on any number that is not one.
func inspect(t rapid.TB, request labs.Request, run lab.Run, size scene.Rect) {
	view, err := request.Show(run)
	if err != nil {
		t.Fatal(err)
	}
	result, err := json.Marshal(request.Result(run))
	if err != nil {
		t.Fatal(err)
	}
	texts := append([]string{view.Status, view.Hint}, view.Equations...)
	var focus scene.Focus
	for _, panel := range view.Panels {
		p := scene.NewPanel(size)
		p.Focus = focus
		panel.Draw(p)
		file := p.SVGFile(scene.Dark, panel.Title)
		if err := xml.Unmarshal([]byte(file), new(any)); err != nil || len(p.Shapes)+len(p.Images) == 0 {
			t.Fatalf("panel %s is empty or broken: %v", panel.Name, err)
		}
		texts = append(texts, p.SVGLabels(scene.Dark), fmt.Sprint(p.Shapes))
		for _, region := range p.Regions {
			for _, at := range []scene.Point{{X: region.X, Y: region.Y}, region.Centre(), {X: region.Right() - 0.01, Y: region.Bottom() - 0.01}} {
				hit := region.Hover(at)
				if texts = append(texts, hit.Tip); hit.Focus.Kind != "" {
					focus = hit.Focus
				}
			}
		}
	}
	for _, text := range texts {
		if strings.Contains(text, "NaN") || strings.Contains(text, "Inf") || strings.Contains(text, "%!") {
			t.Fatalf("%.300s\nshows %.300s", result, text)
		}
	}
}

func TestEveryExampleOpensAndShowsWhatItsTitleSays(t *testing.T) {
	claims := map[string]string{
		"A noisy picture": "“heart” is recalled exactly", "Half a picture": "“face” is recalled exactly",
		"Letters confuse Hebb": "“B” is not stable", "Storkey stores them": "“B” is recalled exactly",
		"A spurious mixture": "the majority vote of", "Annealing escapes it": "Settled on a memory",
		"Four neurons (Fig. 2)": "recalled exactly", "4,096 neurons": "“fish” is recalled exactly",
		"One target (Table 1)": "4 of its 8", "Two targets, one link": "highest order is 2", "One edit touches all": "16 of its 16",
		"Opposites: even orders": "32 of its 64", "Three targets, order 5": "highest order is 5",
		"Pairs lose optima": "keep 3 of", "Four million inputs": "Orders up to 2",
		"Pictures out of noise": "4 of 4 targets found", "Filled to capacity": "11 of 11 targets found", "The rule as printed": "this run does not",
		"Weights are Walsh": "Every input has been learned", "Too many optima (Fig. 8)": "orders above two",
		"A tree learns (Fig. 2)": "All 480 examples are stored", "A perceptron, step by step": "All 24 examples are stored",
		"Smooth: the valley shifts": "only shifted", "Rough: it hops valleys": "A hop to another valley", "Leave one out": "each of 16 examples",
		"Many valleys": "17 starts", "A Hebb start fails": "could not all be stored",
		"Storkey stores more": "of 17 targets found, 17 stored", "Anneal, stop when stable": "no longer change: 5 of 5",
	}
	for _, l := range labs.All {
		if len(l.Gallery) < 4 {
			t.Errorf("%s has %d examples", l.Name, len(l.Gallery))
		}
		for _, example := range l.Gallery {
			request, run := start(t, l.Link(example))
			inspect(t, request, run, scene.Rect{W: 330, H: 240})
			view, _ := request.Show(run)
			if claim, made := claims[example.Title]; !made || !strings.Contains(view.Status+view.Hint, claim) {
				t.Errorf("%s: %s %s", example.Title, view.Status, view.Hint)
			}
		}
	}
}

// smallLink draws a quick run, with each number at its limits or between them.
func smallLink(t *rapid.T) string {
	l := rapid.SampledFrom(labs.All).Draw(t, "lab")
	list := rapid.SampledFrom([]string{"random:1", "random:3", "random:40", "blank", "blank,blank,A", "capacity"}).Draw(t, "list")
	if l.Name == "memory" && list == "capacity" {
		list = "heart,ring"
	}
	text := fmt.Sprintf("lab=%s&%s=%s&n=%d", l.Name, l.Params[0].Name, list, rapid.IntRange(2, 12).Draw(t, "n"))
	if l.Name == "cavity" {
		text = fmt.Sprintf("lab=cavity&n=%d&alpha=%v&example=1&repeats=2", 3*rapid.IntRange(1, 5).Draw(t, "m"), rapid.SampledFrom([]float64{0.7, 2, 5}).Draw(t, "alpha"))
	}
	for _, p := range l.Params {
		switch {
		case p.Kind == link.Choice:
			text += "&" + p.Name + "=" + rapid.SampledFrom(p.Options).Draw(t, p.Name).Value
		case p.Kind != link.Text && !slices.Contains([]string{"n", "recall", "show", "alpha", "example", "repeats"}, p.Name):
			most := min(p.Max, map[string]float64{"budget": 3000}[p.Name]+20)
			text += fmt.Sprintf("&%s=%v", p.Name, rapid.SampledFrom([]float64{p.Min, most, math.Ceil(most / 3)}).Draw(t, p.Name))
		}
	}
	return text
}

func TestAnyLinkDrawsAtAnySizeAndBackThenForwardIsTheIdentity(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := smallLink(t)
		request, first := start(t, text+"&step=0")
		timeline := lab.NewTimeline(first)
		for range 3 {
			timeline.Goal = rapid.IntRange(0, first.Progress().Last+1).Draw(t, "step")
			timeline.Finish(pace.None)
			got := request.Result(timeline.Run())
			if want, err := replay(got.Link); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%s\nseeking gives %v\nthe link gives %v, %v", text, got, want, err)
			}
			inspect(t, request, timeline.Run(), rapid.SampledFrom([]scene.Rect{{W: 1, H: 1}, {W: 90, H: 60}, {W: 700, H: 300}}).Draw(t, "size"))
		}
	})
}

func TestChangingTheRuleKeepsThePatternsAndViewSettingsKeepTheDigest(t *testing.T) {
	const base = "patterns=random:4&n=50&seed=9&step=0"
	hebb, _ := replay(base)
	storkey, _ := replay(base + "&rule=storkey")
	if hebb.Values["state"] != storkey.Values["state"] || hebb.Tables["patterns"].Rows[3][0] != storkey.Tables["patterns"].Rows[3][0] || hebb.Digest == storkey.Digest {
		t.Errorf("%v\n%v", hebb, storkey)
	}
	if viewed, err := replay(base + "&theme=dark&speed=max&embed=1&panels=energy&controls=none"); err != nil || viewed.Link != hebb.Link {
		t.Errorf("%s, %v", viewed.Link, err)
	}
}

func TestTablesHoldTheReferenceVectors(t *testing.T) {
	for _, c := range []struct{ link, table, want string }{
		{"patterns=101010,111000,110011", "patterns", "[[101010 true -11] [111000 true -11] [110011 true -9]]"},
		{"patterns=101010,111000,110011", "weights", "[[0 1 1 -3 1 -1] "},
		{"patterns=101010,111000,110011&rule=storkey", "patterns", "[[101010 true -2.5] [111000 true -2.5] [110011 true -2.907407]]"},
		{"patterns=101010,111000,110011&rule=storkey", "weights", "[[0 0.3148148 0.1666667 -0.7222222 0.3148148 -0.1666667] "},
		{"lab=walsh", "coefficients", "[[000 0 0.5] [001 1 -0.16666666666666666] [010 1 0.16666666666666666] [100 1 -0.16666666666666666]]"},
		{"lab=walsh&targets=1010,0110", "coefficients", "[[0000 0 0.625] [0001 1 0.125] [0010 1 -0.125] [1100 2 -0.125]]"},
		{"lab=walsh&targets=11&edits=11:0.5,00:0.5", "coefficients", "[[00 0 0.5]]"},
		{"lab=search&targets=1010,0110&sampler=exhaustive", "weights", "[[0 -0.125 0 0] [-0.125 0 0 0] [0 0 0 0] [0 0 0 0]]"},
		{"lab=search&targets=1010,0110&sampler=exhaustive", "bias", "[[0 0] [1 0] [2 0.125] [3 -0.125]]"},
	} {
		if result, err := replay(c.link); err != nil || !strings.HasPrefix(fmt.Sprint(result.Tables[c.table].Rows), c.want) {
			t.Errorf("%s\n%s = %v, %v", c.link, c.table, result.Tables[c.table].Rows, err)
		}
	}
}

func TestCavityKappaIsThatOfTheReportedWeightsAndExamples(t *testing.T) {
	for _, text := range []string{"k=3&n=60&alpha=1", "k=3&n=30&alpha=4.5&start=hebb", "k=1&n=41&alpha=1.2&step=77", "k=3&n=198&alpha=0.5&step=297000"} {
		result, err := replay("lab=cavity&" + text)
		if err != nil {
			t.Fatal(err)
		}
		weights, kappa := result.Tables["weights"].Rows, math.Inf(1)
		for _, xi := range result.Tables["examples"].Rows {
			fields := make([]float64, len(weights))
			for a, row := range weights {
				for j, weight := range row {
					fields[a] += weight.(float64) * float64(xi[a*len(row)+j].(int)) / math.Sqrt(float64(len(row)))
				}
			}
			slices.Sort(fields)
			kappa = min(kappa, fields[len(fields)/2])
		}
		if got := result.Values["kappa"].(float64); !(math.Abs(got-kappa) < 1e-5) {
			t.Errorf("%s: κ = %v, want %v", text, got, kappa)
		}
	}
}

func TestTheDefaultHEDAStoresAllCapacityTargets(t *testing.T) {
	for seed := range 5 {
		if result, err := replay(fmt.Sprintf("lab=search&targets=capacity&n=100&seed=%d", seed)); err != nil || result.Values["stored"] != result.Values["targets"] {
			t.Errorf("seed %d: %v, %v", seed, result.Values, err)
		}
	}
}
