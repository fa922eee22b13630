package nav

import (
	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// Overlap gives an obstacle that a footprint on the ground lies in, if there is one. Touching does not count.
func (n *Finder) Overlap(gait Gait, footprint *geo.Slab) (field.Obstacle, bool) {
	inner := footprint.Shrunk(2 * slack)
	for o := range n.field.Obstacles(geo.Around(inner.Origin, inner.Extent()), crossable[gait]) {
		if o.Overlaps(&inner) {
			return o, true
		}
	}
	return field.Obstacle{}, false
}

// Ease slides a footprint out of the obstacles that it overlaps, without taking its middle through
// any, and reports whether that left it clear.
func (n *Finder) Ease(gait Gait, footprint *geo.Slab) bool {
	const pushes = 6
	start := footprint.Origin
	for range pushes {
		o, overlaps := n.Overlap(gait, footprint)
		if !overlaps {
			return footprint.Origin == start || n.reachable(gait, start, footprint.Origin)
		}
		footprint.Origin = footprint.Origin.Add(footprint.Escape(o.Slab))
	}
	return false
}

// reachable reports whether a point has one step to another, as a body with no width. One that starts in an obstacle may leave it.
func (n *Finder) reachable(gait Gait, p, q geo.Point) bool {
	for o := range n.field.Obstacles(geo.Span(p, q), crossable[gait]) {
		if !o.Passes(p, q, 0) && o.GapTo(p) > 0 {
			return false
		}
	}
	return n.field.Bounds.Holds(q) && n.Bears(gait, q)
}

// Room gives the nearest place to a point on the ground at which a walker can stand, on the same
// side of every obstacle and no farther off than its own width.
func (n *Finder) Room(w *Walker, p geo.Point) (geo.Point, bool) {
	disc := geo.Disc(p, w.Radius+slack)
	if n.Stands(w, field.Place{At: p}) {
		return p, true
	}
	if n.Ease(w.Gait, &disc) && n.Stands(w, field.Place{At: disc.Origin}) {
		return disc.Origin, true
	}
	for far := w.Radius / 2; far > 0 && far <= 2*w.Radius; far += w.Radius / 2 {
		for bearing := geo.Angle(0); bearing < 360*geo.Degree; bearing += 30 * geo.Degree {
			if q := geo.Facing(p, bearing).At(far, 0); n.Stands(w, field.Place{At: q}) && n.reachable(w.Gait, p, q) {
				return q, true
			}
		}
	}
	return p, false
}

// roomAt is the nearest place to another at which a walker can stand.
func (n *Finder) roomAt(w *Walker, p field.Place) (field.Place, bool) {
	switch {
	case n.Stands(w, p):
		return p, true
	case p.On != field.Ground:
		return n.ontoWalkway(p), true
	case !n.Bears(w.Gait, p.At):
		return p, false
	}
	at, ok := n.Room(w, p.At)
	return field.Place{At: at}, ok
}

// ontoWalkway takes a place that is out to one side of its walkway, as on a ramp, straight in to the middle of it.
func (n *Finder) ontoWalkway(p field.Place) field.Place {
	for _, s := range n.field.Structure(p.On).Surfaces {
		if along, _ := s.Slab.Locate(p.At); s.Polygon == nil && along.Abs() <= s.Slab.HalfLength {
			p.At = s.Slab.At(along, 0)
		}
	}
	return p
}

// Slide is how far a footprint can go straight toward a point without turning, and the obstacle that stops it.
// One that starts in an obstacle is stopped only where its middle would be.
func (n *Finder) Slide(gait Gait, footprint *geo.Slab, to geo.Point) (geo.Length, field.Obstacle) {
	line := geo.Looking(footprint.Origin, to)
	var ahead, aside geo.Length
	if _, stuck := n.Overlap(gait, footprint); !stuck {
		for _, corner := range footprint.Corners() {
			a, r := line.Locate(corner)
			ahead, aside = max(ahead, a+footprint.Radius), max(aside, r+footprint.Radius)
		}
	}
	var stop field.Obstacle
	low, high := geo.Length(0), footprint.Origin.Distance(to)
	for far := high; low < high; far = (low + high + 1) / 2 {
		swept := geo.Strip(line.Origin, line.At(far+ahead+slack, 0), aside)
		if o, overlaps := n.Overlap(gait, &swept); overlaps {
			high, stop = far-1, o
		} else {
			low = far
		}
	}
	// The strip overstates a hull that goes aslant, and that must come right up to the shore for a landing.
	if step := footprint.HalfWidth / 16; gait == Hull && ahead > 0 && step > 0 {
		for moved, end := *footprint, min(low+ahead, footprint.Origin.Distance(to)); low+step <= end; low += step {
			moved.Origin = line.At(low+step, 0)
			if _, overlaps := n.Overlap(gait, &moved); overlaps {
				break
			}
		}
	}
	return low, stop
}
