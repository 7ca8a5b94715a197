package widget

import (
	"maps"
	"strconv"

	"basins/core/lab"
	"basins/core/lab/patterns"
	"basins/core/link"
	"basins/core/picture"
	"basins/core/scene"
	"basins/core/spin"
)

// Shelf shows a list of patterns beside a canvas for the chosen one.
type Shelf struct {
	List   *patterns.List
	Chosen int
	// Choose returns the edit that chooses the pattern with a number, counted from 1.
	Choose func(number string) link.Edit
	// Judge returns the caption, verdict and tip of pattern k.
	Judge func(k int) (caption string, verdict scene.Ink, tip string)
	// Tip and Objects describe a neuron of the chosen pattern.
	Tip     func(i int) string
	Objects func(i int) bool
}

// ObjectorKey is the legend of the neurons that Objects picks.
var ObjectorKey = scene.Key{Symbol: scene.Times, Ink: scene.Strong, Text: "objecting neuron"}

// Draw fills the panel's area.
func (s Shelf) Draw(p *scene.Panel) {
	share := 0.62
	if len(s.List.Patterns) > 8 {
		share = 0.42
	}
	left, right := p.Area.SplitX(min(p.Area.H, share*p.Area.W), 6)
	Canvas{
		Pattern: s.List.Patterns[s.Chosen], Tip: s.Tip, Marked: s.Objects,
		Mark: func(p *scene.Panel, cell scene.Rect) { p.Cross(cell.Centre(), max(1, min(7, cell.W/4)), scene.Strong) },
		Commit: func(drawn spin.Pattern) link.Edit {
			return s.choosing(s.Chosen, s.List.Splice(s.Chosen, s.Chosen+1, patterns.Text(drawn)))
		},
	}.Draw(p, left)
	Thumbnails(p, right, s.List.N, len(s.List.Patterns), s.Chosen, func(k int) Thumbnail {
		caption, verdict, tip := s.Judge(k)
		return Thumbnail{
			Pattern: s.List.Patterns[k], Caption: caption, Verdict: verdict, Lit: p.Focus == OnPattern(k),
			Hover: func() scene.Hit {
				return scene.Hit{Tip: tip, Focus: OnPattern(k), Click: s.Choose(strconv.Itoa(k + 1))}
			},
		}
	})
}

func (s Shelf) choosing(k int, edit link.Edit) link.Edit {
	maps.Copy(edit, s.Choose(strconv.Itoa(k+1)))
	return edit
}

// Actions returns the buttons that add and remove patterns.
func (s Shelf) Actions() []lab.Action {
	count := len(s.List.Patterns)
	options := []link.Option{{Value: "blank", Label: "Blank, to draw on"}, {Value: "random", Label: "Random"}}
	for _, name := range picture.Names() {
		if name != "blank" {
			options = append(options, link.Option{Value: name, Label: name})
		}
	}
	add := func(word string) link.Edit {
		if word == "random" {
			word = patterns.Text(s.List.Fresh())
		}
		return s.choosing(count, s.List.Splice(count, count, word))
	}
	clearAll := func(string) link.Edit { return s.choosing(0, s.List.Splice(0, count, "blank")) }
	return []lab.Action{
		{Label: "Add…", Options: options, Edit: add},
		{Label: "Remove", Edit: func(string) link.Edit {
			if count == 1 {
				return clearAll("")
			}
			return s.choosing(min(s.Chosen, count-2), s.List.Splice(s.Chosen, s.Chosen+1))
		}},
		{Label: "Clear all", Edit: clearAll},
	}
}
