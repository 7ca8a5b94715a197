package labs

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"basins/core/link"
)

// End is the step that stands for the end of any run.
const End = math.MaxInt

// Common lists the parameters that every link takes. Those marked Display are the view settings.
var Common = link.Table{
	{
		Name: "v", Kind: link.Choice, Options: []link.Option{{Value: "1"}}, Default: "1",
		Help: "The version of the link format.",
	},
	{Name: "lab", Kind: link.Choice, Options: Options(), Default: All[0].Name, Help: "The lab to open."},
	{
		Name: "check", Kind: link.Text, Clean: cleanCheck, Grammar: "8 hexadecimal digits",
		Help: "The digest of the run at the link’s step. The page says whether it reproduces it.",
	},
	{
		Name: "step", Kind: link.Text, Clean: cleanStep, Grammar: "a whole number from 0, or end",
		Help: "The page opens paused at this step, and plays when there is none. A run stays at its end, so a later step means the end.",
	},
	{
		Name: "theme", Kind: link.Choice, Options: []link.Option{{Value: "auto"}, {Value: "light"}, {Value: "dark"}}, Default: "auto", Display: true,
		Help: "The colours. `auto` follows the system.",
	},
	{
		Name: "speed", Kind: link.Text, Clean: cleanSpeed, Grammar: "a number from 0.001 to 1000, or max", Default: "1", Display: true,
		Help: "The speed of play, as a multiple of the lab’s own.",
	},
	{
		Name: "embed", Kind: link.Choice, Options: []link.Option{{Value: "0"}, {Value: "1"}}, Default: "0", Display: true,
		Help: "1 leaves out the page’s header and examples.",
	},
	{
		Name: "panels", Kind: link.Text, Clean: cleanNames, Grammar: "all, or names of panels set apart by commas", Default: "all", Display: true,
		Help: "The panels to show.",
	},
	{
		Name: "controls", Kind: link.Text, Clean: cleanNames, Grammar: "all, none, or names of parameters set apart by commas", Default: "all", Display: true,
		Help: "The controls to show.",
	},
}

// Options returns the name and title of each lab.
func Options() (options []link.Option) {
	for _, l := range All {
		options = append(options, link.Option{Value: l.Name, Label: l.Title})
	}
	return options
}

func cleanCheck(text string) (string, error) {
	if _, err := strconv.ParseUint(text, 16, 32); err != nil || len(text) != 8 {
		return "", fmt.Errorf("%s is not 8 hexadecimal digits: the link may have been cut off", link.Quote(text))
	}
	return strings.ToLower(text), nil
}

func cleanStep(text string) (string, error) {
	if strings.EqualFold(text, "end") {
		return "end", nil
	}
	if step, ok := link.ParseNumber(text, true); ok && step >= 0 && step < 1<<53 {
		return link.FormatNumber(step), nil
	}
	return "", fmt.Errorf("must be a whole number from 0, or end, not %s", link.Quote(text))
}

func cleanSpeed(text string) (string, error) {
	if strings.EqualFold(text, "max") {
		return "max", nil
	}
	if speed, ok := link.ParseNumber(strings.TrimRight(text, "x×"), false); ok && speed >= 0.001 && speed <= 1000 {
		return link.FormatNumber(speed), nil
	}
	return "", fmt.Errorf("must be a number from 0.001 to 1000, or max, not %s", link.Quote(text))
}

func cleanNames(text string) (string, error) {
	names := link.Words(strings.ToLower(text))
	if len(names) == 0 {
		return "", errors.New("the list is empty")
	}
	return strings.Join(names, ","), nil
}
