package battle

import (
	"cmp"
	"slices"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// rest ends a trip where the piece has room: at the end of its trail, near there, or back along it.
func (t *trip) rest() {
	var searched geo.Length // how much farther back it has looked to either side
	for len(t.trail) > 1 {
		end, before := t.here(), &t.trail[len(t.trail)-2]
		came := before
		if before.On != end.On {
			came = nil
		}
		// It may be taken by someone whom the piece has just seen.
		taken := searched > 0 && (t.onBlocker(end.Place) || !t.clearOfNeighbours(new(geo.Disc(end.At, t.body.Radius))))
		if !taken && t.halt(*end) || came == nil && t.haltOnRamp(*end, before.Place) {
			return
		}
		if searched <= 0 {
			if searched = asideRadii * t.body.Radius; t.standAside(*end, came) {
				return
			}
		}
		t.Arrived, t.Met, t.column, t.drawingBack = false, nil, column{}, true
		length, back := before.At.Distance(end.At), max(t.body.Radius, t.gait.Far/16)
		if length <= back || came == nil {
			t.trail, searched = t.trail[:len(t.trail)-1], 0
			continue
		}
		end.At, end.cost, searched = end.At.Toward(before.At, back), end.cost-back, searched-back
	}
	if t.column.paid > 0 {
		t.Cost = t.gait.Far
	}
}

// halt ends the trip at a step, if the piece has room there in some formation.
func (t *trip) halt(s step) bool {
	if t.mover.Footprint().Round() {
		body := geo.Disc(s.At, t.mover.Footprint().Radius)
		return t.vacant(&body, s.Place) && t.stop(s, t.facingAt(s), 0)
	}
	if w := t.b.sites[s.On].wall; w != nil && t.mover.Kind.Ranked {
		return t.haltOnWalkway(s, w)
	}
	if !t.mover.Kind.Ranked || s.On != field.Ground {
		return t.haltAs(s, t.mover.Get(Files))
	}
	for files := range formations(t.mover) {
		t.crowded = false
		if t.haltAs(s, files) {
			return true
		}
		// It changes its front for a wall, to get at an enemy or to file past an engine, but waits behind a friend.
		if t.crowded && t.Met == nil && (t.column.paid == 0 || t.blocker.Kind.Role == Figure) {
			return false
		}
	}
	return false
}

// haltAs tries each way that the piece could face. One that has met an enemy prefers to stay in touch with it.
func (t *trip) haltAs(s step, files int) bool {
	var few [6]geo.Angle
	var second step
	hasRoom := false
	for _, facing := range t.facings(few[:0], s, files) {
		body, eased := t.mover.footprintAt(s.At, facing, files), s
		if !t.easeAt(&body, s.Place) {
			continue
		}
		if eased.At, eased.facing = body.Origin, facing; !t.allows(&body, eased.Place) {
			continue
		}
		if t.Met == nil || gapFrom(&body, t.Met) <= t.b.Touch() {
			return t.stop(eased, facing, files)
		}
		if !hasRoom {
			second, hasRoom = eased, true
		}
	}
	return hasRoom && t.stop(second, second.facing, files)
}

// easeAt slides a footprint clear of walls and shores, and then back up to the enemy that it had met.
func (t *trip) easeAt(body *geo.Slab, at field.Place) bool {
	if at.On != field.Ground || t.deck != nil {
		t.drawBack(body, at)
		return true
	}
	if !t.b.router.Ease(t.body.Gait, body) {
		o, _ := t.b.router.Overlap(t.body.Gait, new(t.mover.footprintAt(at.At, body.Bearing(), t.body.Files)))
		t.hindrance = cmp.Or(t.hindrance, t.b.sites[o.Of].name)
		return false
	}
	if body.Origin != at.At && t.narrowsBetween(at.At, body) { // it would be squeezed out of a lane
		return false
	}
	if t.Met != nil && body.Origin != at.At {
		to := t.Met.Footprint().Clamp(body.Origin)
		far, _ := t.b.router.Slide(t.body.Gait, body, to)
		body.Origin = body.Origin.Toward(to, t.b.approach(body, to, far, t.Met.Footprint(), 0))
	}
	return true
}

// allows reports whether a footprint that was eased or turned is still within the move, and has room.
func (t *trip) allows(body *geo.Slab, at field.Place) bool {
	reach := max(t.gait.Far, t.trail[0].At.Distance(t.here().At)) + t.b.Touch()/4
	return t.trail[0].At.Within(reach, at.At) && t.vacant(body, at) && t.b.teamKeepsUp(t.mover, t.gait.Team, body.Frame)
}

// facingAt is the way that the piece would choose to face at a step.
func (t *trip) facingAt(s step) geo.Angle {
	switch part := t.to.Piece; {
	case t.gait.Steady:
		return t.mover.Heading()
	case t.Arrived && s.On == field.Ground && part != nil && part.Fixed() && !t.b.Passable(part):
		w := t.b.WallOf(part)
		return s.At.Bearing(w.Beside(w.along(s.At), 0))
	}
	return s.facing
}

// facings appends the ways that the piece could face at a step, the best first.
func (t *trip) facings(facings []geo.Angle, s step, files int) []geo.Angle {
	best, was := t.facingAt(s), t.mover.Heading()
	// A unit that is filing faces its gap. Turned sideways, it might seem to fit the passage.
	if t.gait.Steady || t.column.paid > 0 || s.On != field.Ground && t.mover.Kind.Ranked {
		return append(facings, best)
	}
	facings = append(facings, best)
	if o, overlaps := t.b.router.Overlap(t.body.Gait, new(t.mover.footprintAt(s.At, best, files))); overlaps && s.On == field.Ground {
		facings = append(facings, squaredTo(best, o.Bearing()))
		if t.mover.Kind.Ranked { // it lines the wall, rather than stand off it by a corner
			slices.Reverse(facings)
		}
	}
	if turn := was.TurnTo(best); t.gait.Team != nil {
		if turn.Abs() > 90*geo.Degree { // the carriers turn about where they stand
			was = (was + 180*geo.Degree).Compass()
			turn = was.TurnTo(best)
		}
		facings = append(facings, (was + turn/2).Compass(), (was + turn/4).Compass())
	}
	return slices.Compact(append(facings, was))
}

// squaredTo is the facing nearest to one that runs along a bearing or across it.
func squaredTo(facing, bearing geo.Angle) geo.Angle {
	const right = 90 * geo.Degree
	return (bearing + ((facing-bearing).Compass()+right/2)/right*right).Compass()
}

// stop fills in the route. It always reports true.
func (t *trip) stop(s step, facing geo.Angle, files int) bool {
	t.End, t.facing, t.way, t.Rough = t.b.spotOf(s.Place), facing, s.way, s.crossed&^field.Of(field.Bridge) != 0
	t.Waded, t.crossed = s.crossed.Has(field.Shallows), s.crossed
	t.files, t.Cost = cmp.Or(files, t.files), min(max(1, s.cost), t.gait.Far)
	if t.deck != nil {
		t.End.on = t.deck
	}
	if t.column.paid > 0 {
		t.Cost = t.gait.Far
	}
	// A shuffle is no move, unless it brings the piece to something.
	shuffle := t.b.Touch() / 4
	if t.hindrance != "" {
		shuffle = max(shuffle, min(t.body.Radius, t.gait.Far/4))
	}
	start := t.trail[0]
	easedBack := s.cost > 2*shuffle && facing == t.mover.Heading() // by what it ran into, to where it began
	if s.On == start.On && s.At.Within(shuffle, start.At) && t.column.paid == 0 && t.Met == nil && (!t.Arrived || s.At == start.At || easedBack) {
		t.Cost = 0
	}
	return true
}

// vacant reports whether no other body stands where a footprint is.
func (t *trip) vacant(body *geo.Slab, at field.Place) bool {
	if !bulky(t.mover) {
		return true
	}
	var there *Piece
	look := func(q *Piece) {
		if there == nil && t.crowds(q, at) && t.b.overlap(body, q.Footprint()) {
			there = q
		}
	}
	if t.blocker != nil {
		look(t.blocker)
	}
	if there == nil {
		t.b.scan(geo.Around(body.Origin, body.Extent()), Everyone, look)
	}
	if there != nil {
		t.hindrance, t.crowded, t.blocker = there.Name, true, there
	}
	return there == nil
}

// onBlocker reports whether a place on the ground is under the last body that was in the way, so that no turn or change of front would make room.
func (t *trip) onBlocker(at field.Place) bool {
	return t.blocker != nil && at.On == field.Ground && t.blocker.Footprint().GapTo(at.At) == 0 && t.crowds(t.blocker, at)
}

// crowds reports whether a piece takes up room that the mover could want at a place.
func (t *trip) crowds(q *Piece, at field.Place) bool {
	shoved := t.gait.Shoves != "" && q.Kind.Role == Figure
	return bulky(q) && q != t.mover && !shoved && t.b.shares(q, at) && !slices.Contains(t.passes, q)
}

func (t *trip) walkable(from step, to field.Place) bool {
	if t.deck != nil {
		return t.b.onDeck(t.deck, t.mover, to.At).Within(seam, to.At)
	}
	return t.b.bounds.Holds(to.At) && t.b.router.Straight(&t.body.Walker, from.Place, to)
}
