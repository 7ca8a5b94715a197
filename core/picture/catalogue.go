package picture

var icons = []entry{
	{"heart", union(disc(8, 10, 8), polygon(1, 14, 8, 9, 17, 9, 17, 33)).mirrored()},
	{"moon", disc(16, 16, 16).without(disc(24, 12, 12))},
	{"face", disc(16, 16, 16).without(box(8, 8, 13, 14), stroke(4, 7, 20, 11, 24, 16, 25)).mirrored()},
	{"tree", union(polygon(17, -2, 5, 13, 17, 13), polygon(17, 7, 0, 26, 17, 26), box(13, 24, 17, 32)).mirrored()},
	{"house", union(polygon(17, -1, -1, 16, 17, 16), box(4, 16, 17, 32)).without(box(12, 20, 17, 32)).mirrored()},
	{"fish", union(stroke(18, 10, 16, 14, 16), polygon(19, 16, 32, 5, 32, 27)).without(box(6, 12, 10, 16))},
	{"star", polygon(17, -3, 12, 11, -1, 11, 9, 20, 5, 33, 17, 24).mirrored()},
	{"arrow", union(box(0, 12, 18, 20), polygon(16, 0, 33, 16, 16, 32))},
	{"bolt", polygon(13, 0, 28, 0, 19, 12, 29, 12, 7, 34, 13, 19, 3, 19)},
	{"ring", disc(16, 16, 16).without(disc(16, 16, 10))},
	{"plus", union(box(0, 11, 32, 21), box(11, 0, 21, 32))},
	{"cross", stroke(8, 2, 2, 16, 16, 2, 30).mirrored()},
	{"note", union(disc(7, 26, 6), disc(24, 24, 6), stroke(4, 11, 26, 11, 5), stroke(4, 28, 24, 28, 3), stroke(7, 12, 6, 27, 4))},
	{"waves", union(wave(3), wave(14), wave(25))},
	{"checks", func(x, y int) bool { return (x/(8*fine)+y/(8*fine))%2 == 0 }},
	{"blank", union()},
}

func wave(y int) shape { return stroke(5, 0, y+4, 8, y, 16, y+4, 24, y, 32, y+4) }

func letter(name string, paths ...[]int) entry {
	strokes := make([]shape, len(paths))
	for k, path := range paths {
		strokes[k] = stroke(6, path...)
	}
	return entry{name, union(strokes...)}
}

var (
	stem = []int{7, 4, 7, 28}
	bowl = []int{7, 4, 21, 4, 26, 8, 26, 13, 21, 17, 7, 17}
	oval = []int{12, 4, 20, 4, 27, 10, 27, 22, 20, 28, 12, 28, 5, 22, 5, 10, 12, 4}

	letters = []entry{
		letter("A", []int{4, 28, 16, 4, 28, 28}, []int{9, 22, 23, 22}),
		letter("B", stem, []int{7, 4, 20, 4, 24, 8, 24, 12, 20, 16, 7, 16}, []int{20, 16, 26, 20, 26, 24, 21, 28, 7, 28}),
		letter("C", []int{26, 7, 21, 4, 12, 4, 5, 10, 5, 22, 12, 28, 21, 28, 26, 25}),
		letter("D", stem, []int{7, 4, 19, 4, 27, 11, 27, 21, 19, 28, 7, 28}),
		letter("E", []int{26, 4, 7, 4, 7, 28, 26, 28}, []int{7, 16, 22, 16}),
		letter("F", []int{26, 4, 7, 4, 7, 28}, []int{7, 16, 22, 16}),
		letter("G", []int{25, 6, 21, 4, 12, 4, 5, 10, 5, 22, 12, 28, 21, 28, 27, 24, 27, 18, 19, 18}),
		letter("H", []int{6, 4, 6, 28}, []int{26, 4, 26, 28}, []int{6, 16, 26, 16}),
		letter("I", []int{9, 4, 23, 4}, []int{16, 4, 16, 28}, []int{9, 28, 23, 28}),
		letter("J", []int{14, 4, 24, 4, 24, 23, 19, 28, 11, 28, 6, 23}),
		letter("K", stem, []int{26, 4, 11, 16, 26, 28}),
		letter("L", []int{7, 4, 7, 28, 26, 28}),
		letter("M", []int{4, 28, 4, 4, 16, 19, 28, 4, 28, 28}),
		letter("N", []int{6, 28, 6, 4, 26, 28, 26, 4}),
		letter("O", oval),
		letter("P", stem, bowl),
		letter("Q", oval, []int{18, 20, 29, 29}),
		letter("R", stem, bowl, []int{17, 17, 26, 28}),
		letter("S", []int{25, 6, 21, 4, 11, 4, 6, 9, 10, 15, 22, 17, 26, 23, 21, 28, 11, 28, 6, 26}),
		letter("T", []int{4, 4, 28, 4}, []int{16, 4, 16, 28}),
		letter("U", []int{6, 4, 6, 23, 12, 28, 20, 28, 26, 23, 26, 4}),
		letter("V", []int{4, 4, 16, 28, 28, 4}),
		letter("W", []int{3, 4, 8, 28, 16, 13, 24, 28, 29, 4}),
		letter("X", []int{5, 4, 27, 28}, []int{27, 4, 5, 28}),
		letter("Y", []int{5, 4, 16, 17, 27, 4}, []int{16, 17, 16, 28}),
		letter("Z", []int{6, 4, 26, 4, 6, 28, 26, 28}),
	}
)
