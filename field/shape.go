package field

import "castellan.example/castellan.git/geo"

// Shape is an outline on the ground plan: a polygon or, if it has none, a rectangle.
type Shape struct {
	Slab    geo.Slab
	Polygon geo.Polygon
}

// Box is an upright box that holds the shape.
func (s *Shape) Box() geo.Box {
	if s.Polygon != nil {
		return s.Polygon.Box()
	}
	return s.Slab.Box()
}

// Holds reports whether a point is in the shape or on its edge.
func (s *Shape) Holds(p geo.Point) bool {
	if s.Polygon != nil {
		return s.Polygon.Holds(p)
	}
	ahead, right := s.Slab.Locate(p)
	return ahead.Abs() <= s.Slab.HalfLength && right.Abs() <= s.Slab.HalfWidth
}

// Corners lists the corners of the shape in order.
func (s *Shape) Corners() geo.Polygon {
	if s.Polygon != nil {
		return s.Polygon
	}
	corners := s.Slab.Corners()
	return corners[:]
}

// Spans reports whether a straight line between two points of the shape stays within it.
func (s *Shape) Spans(p, q geo.Point) bool {
	if s.Polygon == nil {
		return true
	}
	_, _, leaves := s.Polygon.Cuts(p, q)
	return !leaves
}

// over gives the first and the last share of the way from p to q that lie over the shape.
func (s *Shape) over(p, q geo.Point) (first, last float64, meets bool) {
	if s.Polygon == nil {
		return s.Slab.Clip(p, q)
	}
	first, last, meets = s.Polygon.Cuts(p, q)
	if s.Polygon.Holds(p) {
		first, last, meets = 0, max(0, last), true
	}
	if s.Polygon.Holds(q) {
		first, last, meets = min(1, first), 1, true
	}
	return first, last, meets
}

// cuts appends each share of the way from p to q at which that segment crosses the shape's edge.
func (s *Shape) cuts(shares []float64, p, q geo.Point) []float64 {
	if s.Polygon == nil {
		if enter, leave, meets := s.Slab.Clip(p, q); meets {
			return append(shares, enter, leave)
		}
	}
	for share := range s.Polygon.Meetings(p, q) {
		shares = append(shares, share)
	}
	return shares
}
