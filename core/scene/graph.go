package scene

import (
	"math"
	"strconv"
)

// Edge joins nodes I and J of a graph.
type Edge struct {
	I, J  int
	Width float64
	Ink   Ink
}

// Graph places nodes evenly on a circle, clockwise from the top left.
type Graph struct {
	Nodes  []Point
	Radius float64
}

// Graph draws edges, and over them one numbered node for each ink. hover is given a node as i == j.
func (p *Panel) Graph(r Rect, nodes []Ink, edges []Edge, hover func(i, j int) Hit) Graph {
	n, reach := float64(len(nodes)), min(r.W, r.H)/2
	g := Graph{Radius: min(11, max(3, 2.4*reach/(n+3)))}
	for i := range nodes {
		g.Nodes = append(g.Nodes, r.Centre().Polar(reach-g.Radius-2, 2*math.Pi*(float64(i)-0.5)/n))
	}
	for _, e := range edges {
		p.Line(e.Width, e.Ink, g.Nodes[e.I], g.Nodes[e.J])
	}
	for i, at := range g.Nodes {
		p.Disc(at, g.Radius, nodes[i])
		p.Ring(at, g.Radius, 1, Muted)
		if ink := Strong; g.Radius >= 7 {
			if nodes[i] == Spin(true) {
				ink = Paper
			}
			p.Text(at.X, at.Y, Middle, ink, strconv.Itoa(i))
		}
	}
	p.OnHover(r, func(at Point) (hit Hit) {
		for i, node := range g.Nodes {
			if at.Distance(node) <= g.Radius+2 {
				return hover(i, i)
			}
		}
		nearest := 5.0
		for _, e := range edges {
			if distance := at.DistanceToSegment(g.Nodes[e.I], g.Nodes[e.J]); distance < nearest {
				nearest, hit = distance, hover(e.I, e.J)
			}
		}
		return hit
	})
	return g
}

// Circle puts a ring round a node.
func (p *Panel) Circle(g Graph, node int, ink Ink) { p.Ring(g.Nodes[node], g.Radius+2, 2.5, ink) }
