package battle

import (
	"cmp"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// asides are the places that a figure tries round one that is taken, in its own radii ahead and to the right.
var asides = [...]geo.Point{
	{X: -1, Y: 2}, {X: -1, Y: -2}, {X: 1, Y: 2}, {X: 1, Y: -2}, {X: 2}, {X: -2}, {Y: 4}, {Y: -4}, {X: 3, Y: 2}, {X: 3, Y: -2},
	{X: -3, Y: 2}, {X: -3, Y: -2}, {X: 4}, {X: -4}, {X: -2, Y: 4}, {X: -2, Y: -4}, {X: 6}, {X: -6},
}

// asidesBehind are those worth trying as it draws back through a crowd: it has tried the rest from farther on.
var asidesBehind = [...]geo.Point{{X: -1, Y: 2}, {X: -1, Y: -2}, {Y: 4}, {Y: -4}, {X: -3, Y: 2}, {X: -3, Y: -2}, {X: -2, Y: 4}, {X: -2, Y: -4}}

// asideRadii is how far back the asides cover the ground, so that they need not be tried again until then.
const asideRadii = 4

// standAside finds room near a step that is taken: first at the piece that it came for, and then anywhere that is progress.
// came is the step before; it is nil for a piece that arrives by a stair or was put there, which may step to any side.
func (t *trip) standAside(s step, came *step) bool {
	size := t.mover.Footprint().Radius
	if size == 0 {
		return t.mover.Kind.Ranked && t.Met != nil && t.b.sites[s.On].floor != nil && t.squareUpTo(t.Met, s)
	}
	line := geo.Facing(s.At, s.facing)
	if w := t.b.sites[s.On].wall; w != nil {
		line = geo.Facing(s.At, squaredTo(s.facing, w.frame.Bearing()))
	}
	places := asides[:]
	if t.drawingBack && came != nil {
		places = asidesBehind[:]
		t.lookRound(field.Place{At: line.At(-3*size/2, 0), On: s.On}, 11*size/2) // just the ground that those cover
	} else {
		t.lookRound(s.Place, 8*size)
	}
	if beside := cmp.Or(t.Met, t.target, t.beside); beside != nil && (t.Met != nil || t.Arrived) {
		for _, aside := range asides {
			at, gap := line.At(aside.X*size, aside.Y*size), t.gait.Stop*geo.Length(flagValue(t.Met == nil))
			if t.sidestep(came, s, beside.Footprint().Clamp(at).Toward(at, beside.Footprint().Radius+size+gap)) {
				return true
			}
		}
	}
	if part := t.to.Piece; t.Arrived && s.On == field.Ground && part != nil && part.Fixed() && !t.b.Passable(part) && t.lineWall(t.b.WallOf(part), s, came) {
		return true
	}
	for _, aside := range places {
		at := line.At(aside.X*size, aside.Y*size)
		if nearer := len(t.trail) > 2 || came == nil || at.Within(came.At.Distance(s.At)-size/2, s.At); nearer && t.sidestep(came, s, at) {
			t.Arrived, t.Met = t.Arrived && t.target == nil && t.to.Piece == nil, nil
			return true
		}
	}
	return false
}

// lineWall ends a trip to a wall or a door beside those who are there already, so that all can get at it.
func (t *trip) lineWall(w *Wall, s step, came *step) bool {
	size := t.mover.Footprint().Radius
	for _, by := range [...]geo.Length{2, -2, 4, -4} {
		if t.sidestep(came, s, w.Beside(w.along(s.At)+by*size, w.Outward(s.At))) {
			return true
		}
	}
	return false
}

// squareUpTo ends a unit's trip on a floor against any side of the enemy that holds the way onto it.
func (t *trip) squareUpTo(foe *Piece, s step) bool {
	other := foe.Footprint()
	for files := range formations(t.mover) {
		for quarter := range geo.Angle(4) {
			facing := (foe.Heading() + (2+quarter)*90*geo.Degree).Compass()
			line := geo.Facing(foe.At(), facing)
			body := t.mover.footprintAt(foe.At(), facing, files)
			body.Origin = line.At(-body.HalfLength-[...]geo.Length{other.HalfLength, other.HalfWidth}[quarter%2], 0)
			if at := (field.Place{At: body.Origin, On: s.On}); t.walkable(s, at) && t.vacant(&body, at) {
				s.Place = at
				return t.stop(s, facing, files)
			}
		}
	}
	return false
}

// sidestep ends the trip at a point in place of a step, if it is vacant and can be walked to from the step before.
func (t *trip) sidestep(came *step, s step, at geo.Point) bool {
	body, to := geo.Disc(at, t.mover.Footprint().Radius), field.Place{At: at, On: s.On}
	if t.b.dug && s.On == field.Ground && !s.crossed.Has(field.Shallows) {
		if going, _ := t.b.ground.GoingAt(at); going == field.Shallows { // nobody is jostled into a moat
			return false
		}
	}
	if came == nil { // it steps off the stair before it passes anyone
		s.Place = to
		return t.clearOfNeighbours(&body) && t.walkable(*t.here(), to) && t.stop(s, t.facingAt(s), 0)
	}
	far := came.At.Distance(at)
	s.Place, s.cost = to, s.cost+far-came.At.Distance(s.At)
	if s.cost > t.gait.Far || !t.clearOfNeighbours(&body) || !t.walkable(*came, to) {
		return false
	}
	met := t.Met
	body.Origin = came.At
	passes := t.obstruction(&body, at, far) < far-t.b.Touch()/4
	t.Met = met
	return !passes && t.stop(s, t.facingAt(s), 0)
}

// neighbour is a body near a step that is taken. A figure is tested against each many times.
type neighbour struct {
	at geo.Point
	// clear is a distance beyond which the figure's middle is clear of it.
	clear geo.Length
	body  *geo.Slab // nil if that is all there is to know
}

func (t *trip) lookRound(at field.Place, reach geo.Length) {
	ix, size, box := &t.b.loose, t.mover.Footprint().Radius, geo.Around(at.At, reach)
	ix.refresh()
	alone := at.On == field.Ground && t.gait.Shoves == "" && len(t.passes) == 0 // so that every other body on the ground crowds it
	t.near = t.near[:0]
	for n, set := range ix.boxes.Blocks(ix.boxes.Cells(box), ix.inPlay[Everyone]) {
		for ; set != 0; set &= set - 1 {
			switch i := firstIn(n, set); {
			case !ix.entries[i].box.Meets(box) || i == int(t.mover.slot):
			case alone && ix.entries[i].footed:
				t.near = append(t.near, neighbour{ix.entries[i].middle, t.b.roundOverlap(size, ix.entries[i].extent), nil})
			case t.crowds(ix.pieces[i], at):
				t.near = append(t.near, neighbour{ix.entries[i].middle, size + ix.entries[i].extent, ix.pieces[i].Footprint()})
			}
		}
	}
}

// clearOfNeighbours reports whether a round base overlaps none of them.
func (t *trip) clearOfNeighbours(body *geo.Slab) bool {
	for i := range t.near {
		if n := &t.near[i]; body.Origin.Within(n.clear, n.at) && (n.body == nil || t.b.overlap(body, n.body)) {
			return false
		}
	}
	return true
}
