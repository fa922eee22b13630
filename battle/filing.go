package battle

import (
	"iter"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/nav"
)

// A ranked unit files through a gap narrower than its front. That costs the length that it adds to the unit.
// Until all are through, the unit stands at the mouth of the gap, with the head of its column reaching in.

// column is how far a unit has got with filing through a gap.
type column struct {
	paid  geo.Length // movement spent on it, in this move and those before
	tip   geo.Point
	width geo.Length
}

// filing reports whether a unit is part of the way through a gap.
func (p *Piece) filing() bool { return p.Is(headWidth) }

// head is the ground that the leading files of such a unit cover.
func (p *Piece) head() geo.Slab {
	tip := geo.Point{X: p.Size(headX), Y: p.Size(headY)}
	return geo.Strip(p.Footprint().Clamp(tip), tip, p.Size(headWidth)/2)
}

// gapFrom is the gap to a piece, or to the head of its column, from a footprint.
func gapFrom(body *geo.Slab, q *Piece) geo.Length {
	if q.filing() {
		return min(body.Gap(q.Footprint()), body.Gap(new(q.head())))
	}
	return body.Gap(q.Footprint())
}

// meetsInGap reports whether the head of a filing unit's column is within reach of another piece on the ground.
func (b *State) meetsInGap(p, q *Piece, reach geo.Length) bool {
	return b.shares(q, field.Place{}) && gapFrom(new(p.head()), q) <= reach
}

func (b *State) setColumn(p *Piece, c column) {
	if c.paid > 0 || p.Is(filed) {
		b.Set(p, headWidth, 0) // so that the index notes the new head
		b.SetSize(p, filed, c.paid)
		b.SetSize(p, headX, c.tip.X)
		b.SetSize(p, headY, c.tip.Y)
		b.SetSize(p, headWidth, c.width)
	}
}

// foothold is the head that keeps a unit in touch with an enemy whom it meets in a gap, once the rest of it is out of the wall.
func (b *State) foothold(p *Piece) (c column) {
	if p.Kind.Ranked {
		b.Ranks().FoesTouching(p, func(foe *Piece) {
			if way := b.Ranks().PassageBetween(p, foe); way.Wall != nil {
				c = column{tip: p.Footprint().Clamp(way.Middle), width: way.Width}
			}
		})
	}
	return c
}

// formations yields the fronts that a unit tries where it has no room for its own: narrower ones, and then wider, up to a single rank.
func formations(p *Piece) iter.Seq[int] {
	return func(yield func(int) bool) {
		own := min(p.Get(Files), p.Get(Count))
		for files := own; files >= 1; files = files * 3 / 4 {
			if !yield(files) {
				return
			}
		}
		for files := own; files < p.Get(Count); {
			if files = min(p.Get(Count), files*3/2+1); !yield(files) {
				return
			}
		}
	}
}

// narrowsBetween reports whether a gap narrower than a unit's footprint lies between it and a point.
func (t *trip) narrowsBetween(at geo.Point, footprint *geo.Slab) bool {
	if !t.mover.Kind.Ranked {
		return false
	}
	body := t.body
	body.Files = t.mover.Abreast(2 * footprint.HalfWidth)
	var few [4]nav.Neck
	return len(t.b.router.Necks(few[:0], &body, field.Place{At: at}, field.Place{At: footprint.Origin})) > 0
}

// gateway is a gap on a unit's way.
type gateway struct {
	// Frame looks through it from the middle of its mouth.
	geo.Frame
	depth geo.Length
	files int
}

// march walks the trip's path, filing through each narrow gap on it, and reports whether it got to the end.
func (t *trip) march() bool {
	goal := t.path[len(t.path)-1]
	for t.deck == nil {
		gate, narrow := t.firstGateway()
		if !narrow {
			break
		}
		t.Filed = true
		if t.gait.Straight {
			going, _ := t.b.ground.GoingAt(gate.At(gate.depth/2, 0))
			t.Rough = going != field.Firm
			return false
		}
		standoff := t.mover.footprintAt(geo.Point{}, 0, t.body.Files).HalfLength
		if !t.replan(field.Place{At: gate.At(-standoff, 0)}) || !t.follow(t.path, false) || !t.file(gate, standoff) {
			return t.Met != nil && t.Met == t.target
		}
		if ahead, _ := gate.Locate(goal.At); t.here().At.Within(standoff+gate.depth, goal.At) && ahead <= gate.depth+standoff {
			return true
		}
		if !t.replan(goal) {
			return false
		}
	}
	return t.follow(t.path, true)
}

func (t *trip) replan(goal field.Place) (found bool) {
	t.path, _, found = t.b.router.Way(t.path[:0], &t.body, t.here().Place, goal, false)
	return found
}

// firstGateway finds the first gap on the path that is narrower than the unit's front.
func (t *trip) firstGateway() (gate gateway, found bool) {
	if t.body.Files <= 1 {
		return gate, false
	}
	var few [8]nav.Neck
	necks, at := few[:0], t.here().Place
	for _, to := range t.path {
		necks, at = t.b.router.Necks(necks, &t.body, at, to), to
	}
	if len(necks) == 0 {
		return gate, false
	}
	mouth := necks[0]
	gate.Frame = geo.Facing(mouth.Middle(), mouth.Left.Bearing(mouth.Right)-90*geo.Degree)
	gate.files = t.body.Abreast(mouth.Width())
	// A gap in a thick wall has a neck at each face. A long lane is entered, and then marched along in column.
	const deepest = 16
	for _, neck := range necks[1:] {
		if ahead, aside := gate.Locate(neck.Middle()); aside.Abs() <= t.body.Radius && ahead <= deepest*t.body.Radius {
			gate.depth, gate.files = max(gate.depth, ahead), min(gate.files, t.body.Abreast(neck.Width()))
		}
	}
	return gate, true
}

// file takes as much of a unit through a gap as its move pays for, and reports whether all are through.
func (t *trip) file(gate gateway, standoff geo.Length) bool {
	at := t.here()
	at.facing = gate.Bearing()
	allowance := t.gait.Far - at.cost
	if t.mover.filing() && new(t.mover.head()).GapTo(gate.Origin) <= t.body.Radius {
		allowance += t.mover.Size(filed)
	}
	mouth, beyond := field.Place{At: gate.At(-4*seam, 0)}, field.Place{At: gate.At(gate.depth+2*standoff, 0)}
	far, _ := t.b.router.Slide(t.body.Gait, new(geo.Disc(gate.At(-t.body.Radius, 0), t.body.Radius)), gate.At(gate.depth+2*standoff-t.body.Radius, 0))
	front := geo.Slab{Frame: gate.Frame, HalfLength: 1, HalfWidth: geo.Length(gate.files) * t.body.Radius}
	free := t.obstruction(&front, beyond.At, far)
	reach := t.b.router.Advance(&t.body.Walker, mouth, field.Place{At: gate.At(free-4*seam, 0)}, allowance)
	if reach.Gone < free-seam {
		t.Met = nil
	}
	whole := reach.Cost + t.body.Delay(gate.files)
	if t.Met == nil && reach.Gone > gate.depth && whole <= allowance {
		out := gate.At(max(reach.Gone-standoff, (reach.Gone+gate.depth)/2), 0)
		t.trail = append(t.trail, step{field.Place{At: out}, t.gait.Far - allowance + whole, at.facing, max(at.way, t.wayIn(at.Place, out)), at.crossed | reach.Crossed})
		t.body.Files = gate.files
		return true
	}
	if t.Met != nil {
		allowance = reach.Cost // the rest wait behind those who fight
	}
	if reach.Gone > 0 || t.Met != nil {
		t.column = column{max(1, allowance), gate.At(reach.Gone, 0), 2 * front.HalfWidth}
	}
	return false
}
