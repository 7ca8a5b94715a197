package session_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"basins/core/lab/labs"
	"basins/core/link"
	"basins/core/scene"
	"basins/core/session"
)

// page drives a session as the browser does, with a clock of its own.
type page struct {
	*session.Session
	look session.Look
}

func open(text string) *page {
	size := scene.Rect{W: 400, H: 300}
	p := &page{session.New(), session.Look{Time: 1, Staged: true, Frames: map[string]scene.Rect{"memories": size, "neurons": size, "function": size, "targets": size, "coefficients": size}}}
	p.do(session.Command{Type: "open", Text: text})
	return p
}

func (p *page) do(commands ...session.Command) []session.Reply {
	for _, command := range commands {
		p.Do(command)
	}
	for p.Busy() {
		p.Work(time.Second)
	}
	return p.Replies()
}

// frame lets some milliseconds pass, and returns the frame once the engine has caught up.
func (p *page) frame(elapsed float64) *session.Frame {
	p.look.Time += elapsed
	p.do(session.Command{Type: "frame", ID: 1, Look: p.look})
	p.look.Surface = fmt.Sprint(!strings.HasPrefix(p.look.Surface, "t"))
	return p.do(session.Command{Type: "frame", ID: 1, Look: p.look})[0].Value.(*session.Frame)
}

func (p *page) share() string { return p.do(session.Command{Type: "share", ID: 1})[0].Value.(string) }

func set(name, value string) session.Command {
	return session.Command{Type: "set", Edit: link.Edit{name: value}}
}

func TestAnySpeedAndFrameRateEndsInTheSameRun(t *testing.T) {
	for _, text := range []string{"temperature=0.4&sweeps=3&n=64", "lab=search&n=20&budget=5000", "lab=walsh&n=7"} {
		want := open(text + "&step=end").share()
		for speed, elapsed := range map[string]float64{"1": 200, "7.5": 16, "max": 33} {
			p, frames := open(text+"&speed="+speed), 0
			for p.frame(elapsed).Playing {
				frames++
			}
			if got := strings.Replace(p.share(), "&speed="+speed, "", 1); got != want || speed != "max" && frames < 5 {
				t.Errorf("speed %s took %d frames and gives\n%s, want\n%s", speed, frames, got, want)
			}
		}
	}
}

func TestTransport(t *testing.T) {
	p := open("step=10")
	for _, c := range []struct {
		commands string
		step     int
		playing  bool
	}{{"", 10, false}, {"forward forward back", 11, false}, {"play pause", 11, false}, {"restart", 0, true}, {"back", 0, false}} {
		for name := range strings.FieldsSeq(c.commands) {
			p.Do(session.Command{Type: name})
		}
		if f := p.frame(16); f.Step != c.step || f.Playing != c.playing || f.Active != c.playing {
			t.Errorf("after %q: step %d, playing %v", c.commands, f.Step, f.Playing)
		}
	}
}

func TestTheCavityLabStepsBySweepOrByExample(t *testing.T) {
	p := open("lab=cavity&n=30&step=30")
	for _, c := range []struct {
		command session.Command
		step    int
	}{{session.Command{Type: "forward"}, 48}, {session.Command{Type: "back"}, 24}, {set("by", "example"), 24}, {session.Command{Type: "back"}, 23}} {
		if p.do(c.command); p.frame(0).Step != c.step {
			t.Errorf("%+v goes to step %d, want %d", c.command, p.frame(0).Step, c.step)
		}
	}
}

func TestASharedLinkSaysWhetherItIsReproduced(t *testing.T) {
	shared := open("lab=search&n=16&step=12").share()
	if got := open(shared).frame(0).Notice.Kind; got != "reproduced" {
		t.Errorf("%s: %q", shared, got)
	}
	if got := open(strings.Replace(shared, "seed=1", "seed=2", 1)).frame(0).Notice.Kind; got != "differs" {
		t.Errorf("with another seed: %q", got)
	}
}

func TestBadInputLeavesTheWorkOnScreen(t *testing.T) {
	p := open("patterns=110010,001110&step=4")
	before := p.share()
	for _, command := range []session.Command{
		{Type: "open", Text: "rule=oja"}, {Type: "run", ID: 5, Text: "patterns=10&cue=101"},
		set("patterns", "110,01"), set("cue", "10"), set("panels", "none"), {Type: "file", Text: "12"},
	} {
		replies := p.do(command)
		notice := p.frame(0).Notice
		if notice.Kind != "error" || p.share() != before || command.ID != 0 && replies[0].Error != notice.Text {
			t.Errorf("%+v gives %+v and %s", command, notice, p.share())
		}
	}
	if f := open("lab=kitchen").frame(0); f.Notice.Kind != "error" || f.Form.Lab != labs.All[0].Name {
		t.Errorf("a bad first link gives %+v", f.Notice)
	}
}

func TestACommandInterruptsALongRun(t *testing.T) {
	p := open("")
	p.Do(session.Command{Type: "run", ID: 7, Text: "lab=search&n=64&budget=1e9"})
	for range 50 {
		p.Work(0)
	}
	if replies := p.do(session.Command{Type: "pause"}); len(replies) != 1 || !strings.Contains(replies[0].Error, "interrupted") || p.frame(0).Active {
		t.Errorf("replies %+v", replies)
	}
}

func TestStrokesThatOutrunTheEngineAreAllKept(t *testing.T) {
	p := open("patterns=0000")
	canvas := p.frame(0).Pictures["memories"].Drags[0]
	stroke := func(erase bool, corners ...scene.Point) session.Command {
		c := session.Command{Type: "stroke", Panel: "memories", Stroke: scene.Stroke{Erase: erase}}
		for _, at := range corners {
			c.Stroke.Points = append(c.Stroke.Points, scene.Point{X: canvas.X + at.X*canvas.W, Y: canvas.Y + at.Y*canvas.H})
		}
		return c
	}
	topLeft, topRight, bottomLeft := scene.Point{X: 0.25, Y: 0.25}, scene.Point{X: 0.75, Y: 0.25}, scene.Point{X: 0.25, Y: 0.75}
	p.do(stroke(false, topLeft, topRight), stroke(false, bottomLeft), stroke(true, topLeft),
		session.Command{Type: "action", Panel: "memories", Text: "Add…", Option: "blank"}, stroke(false, topLeft))
	if got := p.share(); !strings.Contains(got, "patterns=0110,1000&") || !strings.Contains(got, "recall=2") {
		t.Error(got)
	}
}

func TestChangingTabsAndViewSettingsLosesNothing(t *testing.T) {
	p := open("patterns=1100,1010&step=3")
	p.do(set("theme", "dark"))
	if f := p.frame(0); f.Step != 3 || !f.Dark {
		t.Errorf("step %d, dark %v", f.Step, f.Dark)
	}
	p.do(session.Command{Type: "lab", Text: "walsh"}, set("targets", "0011"))
	walsh := p.share()
	p.do(session.Command{Type: "lab", Text: "memory"})
	if got := p.share(); !strings.Contains(got, "patterns=1100,1010") || !strings.HasSuffix(got, "step=3") || !strings.Contains(walsh, "targets=0011") || !strings.Contains(walsh, "theme=dark") {
		t.Error(got, walsh)
	}
}

func TestChangingTheThemeDoesNotRestartALinkThatIsOpening(t *testing.T) {
	p := open("")
	p.Do(session.Command{Type: "run", ID: 7, Text: "lab=walsh&n=18"})
	p.Work(0)
	if replies := p.do(set("theme", "dark")); len(replies) != 1 || replies[0].Error != "" || !p.frame(0).Dark {
		t.Errorf("replies %+v", replies)
	}
}

func TestAnyCommandsAtAnyMomentLeaveAStateThatItsLinkReproduces(t *testing.T) {
	links := []string{"n=30", "patterns=10&temperature=1&sweeps=2", "lab=walsh&n=7", "lab=walsh", "lab=search&n=9&budget=400", "lab=cavity&n=9&start=hebb&experiment=add", "rule=oja"}
	rapid.Check(t, func(t *rapid.T) {
		p := open(rapid.SampledFrom(links).Draw(t, "link"))
		point := rapid.Custom(func(t *rapid.T) scene.Point {
			return scene.Point{X: float64(rapid.Uint32().Draw(t, "x") * 7919 % 440), Y: float64(rapid.Uint32().Draw(t, "y") * 7919 % 330)}
		})
		for range 25 {
			panel := rapid.SampledFrom([]string{"memories", "neurons", "function", "targets", "coefficients"}).Draw(t, "panel")
			p.look.Over, p.look.Pointer, p.look.Time = panel, point.Draw(t, "pointer"), p.look.Time+200
			p.Do(rapid.SampledFrom([]session.Command{
				{Type: "open", Text: rapid.SampledFrom(links).Draw(t, "link")}, {Type: "frame", ID: 1, Look: p.look},
				{Type: "stroke", Panel: panel, Stroke: scene.Stroke{Points: rapid.SliceOfN(point, 1, 3).Draw(t, "points")}},
				{Type: "action", Panel: panel, Text: "Remove"}, {Type: "action", Panel: panel, Text: "Add…", Option: "random"},
				{Type: "play"}, {Type: "pause"}, {Type: "back"}, {Type: "forward"}, {Type: "restart"}, {Type: "seek", Step: 17},
				{Type: "lab", Text: "walsh"}, set("n", "5"), set("seed", "3"), set("speed", "max"), set("theme", "dark"),
			}).Draw(t, "command"))
			for range rapid.IntRange(0, 9).Draw(t, "slices") {
				p.Work(0)
			}
		}
		p.do()
		if shared := p.share(); open(shared).frame(0).Notice.Kind != "reproduced" {
			t.Fatal(shared)
		}
	})
}

func Example() {
	s := session.New()
	s.Do(session.Command{Type: "run", ID: 1, Text: "lab=walsh&targets=101"})
	for s.Busy() {
		s.Work(10 * time.Millisecond)
	}
	fmt.Println(s.Replies()[0].Value.(labs.Result).Values["solution"])
	// Output: 101
}
