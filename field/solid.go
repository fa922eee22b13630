package field

import (
	"slices"

	"castellan.example/castellan.git/geo"
)

// Solid is a stretch of wall, a floor, a house or a hill.
type Solid struct {
	Shape
	Bottom, Top geo.Length
	Stuff       Stuff
	// Lintel says that it spans an open doorway.
	Lintel bool
}

// Stuff is what a solid is made of.
type Stuff uint8

// Only what is hard stops a body. The rest hides what is beyond it, but not what is on it or in it.
const (
	Hard  Stuff = iota
	Earth       // is walked over, as a hill is
	Foliage
)

// HeightAt is that of the ground at a point: the top of the highest earth there.
func (f *Field) HeightAt(p geo.Point) (height geo.Length) {
	if f.hilly {
		for _, s := range f.In(geo.Around(p, 0)) {
			for i := range s.Solids {
				if hill := &s.Solids[i]; hill.Stuff == Earth && hill.Top > height && hill.Holds(p) {
					height = hill.Top
				}
			}
		}
	}
	return height
}

// Position is a point so high above the table.
type Position struct {
	At     geo.Point
	Height geo.Length
}

// Blocked reports whether a solid lies on the straight line between two positions. It leaves some structures out.
func (f *Field) Blocked(p, q Position, except ...ID) bool {
	blocks := func(id ID) bool {
		solids := f.sites[id].Solids
		if len(solids) == 0 || slices.Contains(except, id) {
			return false
		}
		for i := range solids {
			if solids[i].blocks(p, q) {
				return true
			}
		}
		return false
	}
	box := geo.Span(p.At, q.At)
	if f.sites[f.screen].box.Meets(box) && blocks(f.screen) {
		return true
	}
	for id := range f.In(box) {
		if id != f.screen && blocks(id) {
			f.screen = id
			return true
		}
	}
	return false
}

func (s *Solid) blocks(p, q Position) bool {
	first, last, meets := s.over(p.At, q.At)
	if !meets || s.Stuff != Hard && (s.Holds(p.At) || s.Holds(q.At)) {
		return false
	}
	// Heights are rounded to the nearest, so that a line is blocked alike from both ends.
	rise := geo.Point{X: q.Height - p.Height}
	in, out := p.Height+geo.Point{}.Part(rise, first).X, p.Height+geo.Point{}.Part(rise, last).X
	return min(in, out) <= s.Top && (s.Bottom == 0 || max(in, out) > s.Bottom)
}

// stands reports whether a solid is an obstacle to a body that can cross some sorts of going. One with a polygon needs a [Built] patch as well.
func (f *Field) stands(s *Solid, crosses Goings) bool {
	return (s.Bottom == 0 || s.Lintel && !crosses.Has(Arch)) && s.Top > f.Stride && s.Stuff == Hard && s.Polygon == nil
}
