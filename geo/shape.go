package geo

import (
	"iter"
	"math"
)

// Box is an upright rectangle, edges included.
type Box struct{ Min, Max Point }

// NoBox holds no point, and grows to hold the first that it is given.
var NoBox = Box{Point{4 * MaxLength, 4 * MaxLength}, Point{-4 * MaxLength, -4 * MaxLength}}

// Span is the smallest box that holds a and b.
func Span(a, b Point) Box {
	return Box{Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X), max(a.Y, b.Y)}}
}

// Around is the box that holds a circle.
func Around(p Point, radius Length) Box { return Box{p, p}.Grow(radius) }

// Grow pushes each edge out.
func (b Box) Grow(by Length) Box { return Box{b.Min.Sub(Point{by, by}), b.Max.Add(Point{by, by})} }

// Union is the smallest box that holds both.
func (b Box) Union(c Box) Box {
	return Box{Point{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y)}, Point{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y)}}
}

// Meets reports whether the boxes share a point.
func (b Box) Meets(c Box) bool {
	return (c.Max.X-b.Min.X)|(b.Max.X-c.Min.X)|(c.Max.Y-b.Min.Y)|(b.Max.Y-c.Min.Y) >= 0
}

// Holds reports whether p is in the box.
func (b Box) Holds(p Point) bool { return b.Meets(Box{p, p}) }

// Clamp is the point of the box nearest to p.
func (b Box) Clamp(p Point) Point {
	return Point{min(max(p.X, b.Min.X), b.Max.X), min(max(p.Y, b.Min.Y), b.Max.Y)}
}

// Clip gives the shares of the way from p to q at which that segment enters and leaves the box.
func (b Box) Clip(p, q Point) (enter, leave float64, meets bool) {
	if !b.Meets(Span(p, q)) {
		return 0, 0, false
	}
	enter, leave = clipAxis(0, 1, p.X, q.X, b.Min.X, b.Max.X)
	enter, leave = clipAxis(enter, leave, p.Y, q.Y, b.Min.Y, b.Max.Y)
	return enter, leave, enter <= leave
}

func clipAxis(enter, leave float64, from, to, low, high Length) (float64, float64) {
	if from == to {
		return enter, leave
	}
	if from > to {
		low, high = high, low
	}
	if share := float64(low-from) / float64(to-from); share > enter {
		enter = share
	}
	if share := float64(high-from) / float64(to-from); share < leave {
		leave = share
	}
	return enter, leave
}

// Polygon is an outline; the last point joins the first.
type Polygon []Point

// Box is the smallest box that holds the outline.
func (g Polygon) Box() Box {
	box := NoBox
	for _, p := range g {
		box = box.Union(Box{p, p})
	}
	return box
}

// Holds reports whether p is inside the outline or on it.
func (g Polygon) Holds(p Point) bool {
	inside := false
	for a, b := range g.Edges() {
		if (a.Y-p.Y)*(b.Y-p.Y) > 0 {
			continue
		}
		turn := cross(a, b, p)
		if turn == 0 && Span(a, b).Holds(p) {
			return true
		}
		if (a.Y > p.Y) != (b.Y > p.Y) && (turn > 0) == (b.Y > a.Y) {
			inside = !inside
		}
	}
	return inside
}

// Edges yields each side of the outline, as its two ends.
func (g Polygon) Edges() iter.Seq2[Point, Point] {
	return func(yield func(a, b Point) bool) {
		before := len(g) - 1
		for i := 0; i < len(g) && yield(g[before], g[i]); i++ {
			before = i
		}
	}
}

// Cuts gives the first and last shares of the way from p to q at which that segment meets the outline.
func (g Polygon) Cuts(p, q Point) (first, last float64, meets bool) {
	first, last = math.Inf(1), math.Inf(-1)
	for share := range g.Meetings(p, q) {
		first, last = min(first, share), max(last, share)
	}
	return first, last, first <= last
}

// Meetings yields each share of the way from p to q at which that segment meets a side of the outline.
func (g Polygon) Meetings(p, q Point) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		if len(g) == 0 {
			return
		}
		// Most sides lie wholly on one hand of the line, which one product for each corner shows.
		a := g[len(g)-1]
		hand := cross(p, q, a)
		for _, b := range g {
			next := cross(p, q, b)
			if !sameSide(hand, next) {
				if share, meets := Meet(p, q, a, b); meets && !yield(share) {
					return
				}
			}
			a, hand = b, next
		}
	}
}

// Meet gives the share of the way from p to q at which that segment meets the
// one from a to b. Ends count; parallel segments never meet.
func Meet(p, q, a, b Point) (share float64, meets bool) {
	before, after := cross(a, b, p), cross(a, b, q)
	if before == after || sameSide(before, after) || sameSide(cross(p, q, a), cross(p, q, b)) {
		return 0, false
	}
	return float64(before) / float64(before-after), true
}

func sameSide(a, b int64) bool { return a > 0 && b > 0 || a < 0 && b < 0 }

// cross is positive when p lies to the left of the line from a to b.
func cross(a, b, p Point) int64 { return int64((b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X)) }
