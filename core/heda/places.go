package heda

import "math"

// valuePlaces numbers distinct values from 0 in order of appearance. A small cache stands in front
// of the map, because one look-up in a map costs about as much as learning a sample.
type valuePlaces struct {
	all   map[float64]int32
	cache [1 << 10]struct {
		value float64
		place int32
		used  bool
	}
}

func newValuePlaces() *valuePlaces { return &valuePlaces{all: map[float64]int32{}} }

func cacheSlot(value float64) uint64 { return math.Float64bits(value) * 0x9e3779b97f4a7c15 >> 54 }

func (p *valuePlaces) cached(value float64) (place int32, known bool) {
	entry := &p.cache[cacheSlot(value)]
	return entry.place, entry.used && entry.value == value
}

func (p *valuePlaces) find(value float64) int32 {
	place, known := p.all[value]
	if !known {
		place = int32(len(p.all))
		p.all[value] = place
	}
	entry := &p.cache[cacheSlot(value)]
	entry.value, entry.place, entry.used = value, place, true
	return place
}
