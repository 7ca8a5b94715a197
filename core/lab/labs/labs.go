// Package labs lists the labs, and opens their links.
package labs

import (
	"basins/core/lab"
	"basins/core/lab/committee"
	"basins/core/lab/memory"
	"basins/core/lab/search"
	"basins/core/lab/spectrum"
)

// All lists the labs in the order of their tabs. The first is the default.
var All = []*lab.Lab{&memory.Lab, &spectrum.Lab, &search.Lab, &committee.Lab}
