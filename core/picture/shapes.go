package picture

import "slices"

// Shapes are described on a square of this side, from the top left, and tested at a finer scale.
const side, fine = 32, 60

type shape func(x, y int) bool

func disc(cx, cy, radius int) shape { return stroke(2*radius, cx, cy, cx, cy) }

// stroke is a line of some width, with round ends, through pairs of coordinates.
func stroke(width int, xy ...int) shape {
	reach := width * fine / 2
	return func(x, y int) bool {
		for k := 0; k+3 < len(xy); k += 2 {
			px, py := x-xy[k]*fine, y-xy[k+1]*fine
			dx, dy := (xy[k+2]-xy[k])*fine, (xy[k+3]-xy[k+1])*fine
			length := max(1, dx*dx+dy*dy)
			along := min(length, max(0, px*dx+py*dy))
			px, py = px-dx*along/length, py-dy*along/length
			if px*px+py*py < reach*reach {
				return true
			}
		}
		return false
	}
}

// polygon is the inside of the closed path through pairs of coordinates.
func polygon(xy ...int) shape {
	return func(x, y int) (inside bool) {
		for k := 0; k < len(xy); k += 2 {
			ax, ay, bx, by := xy[k]*fine, xy[k+1]*fine, xy[(k+2)%len(xy)]*fine, xy[(k+3)%len(xy)]*fine
			if ay > by {
				ax, ay, bx, by = bx, by, ax, ay
			}
			if ay <= y && y < by && (x-ax)*(by-ay) < (y-ay)*(bx-ax) {
				inside = !inside
			}
		}
		return inside
	}
}

func box(left, top, right, bottom int) shape {
	return polygon(left, top, right, top, right, bottom, left, bottom)
}

func union(parts ...shape) shape {
	return func(x, y int) bool { return slices.ContainsFunc(parts, func(s shape) bool { return s(x, y) }) }
}

func (s shape) without(holes ...shape) shape {
	hole := union(holes...)
	return func(x, y int) bool { return s(x, y) && !hole(x, y) }
}

// mirrored is the left half of a shape on both sides.
func (s shape) mirrored() shape {
	return func(x, y int) bool { return s(min(x, side*fine-x), y) }
}
