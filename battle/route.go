package battle

import (
	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/nav"
)

// Route is as much of the cheapest way to a goal as one move covers.
type Route struct {
	End Spot
	// Cost is the allowance used, and Whole the cost of the entire way, with any [nav.Walker.Dread].
	Cost, Whole geo.Length
	Arrived     bool
	// Met is the enemy or ship that stopped it, if any.
	Met *Piece
	// Rough says that it crossed any but firm going, Waded that it was in a moat, and Filed that it had to file through a gap.
	Rough, Waded, Filed bool

	facing  geo.Angle
	files   int
	way     Way
	column  column
	crossed field.Goings
	// hindrance is what kept it from getting farther, other than an enemy or its allowance.
	hindrance string
	cutShort  bool // the hindrance cost it a part of its move worth telling of
}

// Broken reports whether it crossed rough ground, rubble or wreckage. A ditch or a moat is none of those.
func (r Route) Broken() bool { return r.crossed&field.Of(field.Rough, field.Wreckage) != 0 }

// IsBlockedBy reports whether it gets nowhere, for want of the room that a piece takes up.
func (r Route) IsBlockedBy(q *Piece) bool { return r.Cost == 0 && r.hindrance == q.Name }

// router finds routes.
type router struct {
	*nav.Finder
	// last is kept from checking an order to carrying it out, while the battle has this version.
	last    trip
	version uint64
	found   bool
	scratch trip

	barriers     map[uint64]*barriers // by [nav.Finder.Key]
	lastBarriers *barriers
}

// trip is a route being worked out.
type trip struct {
	Route
	b      *State
	mover  *Piece
	to     Spot
	gait   Gait
	body   nav.Body
	deck   *Piece // the ship that it moves about on
	target *Piece // the loose piece that it makes for
	beside *Piece // the piece that it would stay at, if its own place is taken
	// passes lists the friends who will have moved by the time that it stops.
	passes []*Piece
	// crowded says that another body stood where it last tried to halt, and blocker is the last that did.
	crowded bool
	blocker *Piece
	// drawingBack says that there was no room as far on as it could go.
	drawingBack bool

	path  []field.Place
	other []field.Place // room for a path that may be cheaper
	trail []step        // where it started, and the end of each leg walked
	near  []neighbour
}

// step is a place on a trip, with what it took to get there.
type step struct {
	field.Place
	cost    geo.Length
	facing  geo.Angle
	way     Way
	crossed field.Goings
}

func (t *trip) here() *step { return &t.trail[len(t.trail)-1] }

// Route finds how far a piece would get toward a spot, and whether any way
// leads there. A section or door means its foot, on whichever side is the nearer to walk to.
func (b *State) Route(p *Piece, to Spot, gait Gait) (Route, bool) {
	w := &b.router
	if t := &w.last; w.version != b.version || t.mover != p || t.to != to || t.gait != gait {
		t.start(b, p, to, gait)
		w.found, w.version = t.travel(), b.version
		t.cutShort = t.hindrance != "" && !t.Arrived && t.Cost+b.Rules.Stature/2 < min(t.Whole, gait.Far)
	}
	return w.last.Route, w.found
}

// newTrip starts one that is not remembered. It lasts until the next.
func (b *State) newTrip(p *Piece, to Spot, gait Gait) *trip {
	b.router.scratch.start(b, p, to, gait)
	return &b.router.scratch
}

// start readies a trip, in the memory of the last.
func (t *trip) start(b *State, p *Piece, to Spot, gait Gait) {
	b.survey()
	path, other, trail, near := t.path[:0], t.other, t.trail[:0], t.near[:0]
	*t = trip{}
	t.b, t.mover, t.to, t.gait, t.deck = b, p, to, gait, b.deckUnder(p)
	t.body.Walker = b.walkerOf(p, &gait)
	if p.Kind.Ranked {
		t.body.Files, t.body.Count = p.Front(), p.Get(Count)
	}
	t.path, t.other, t.trail, t.near = path, other, trail, near
	t.trail = append(t.trail, step{Place: b.placeUnder(p), facing: p.Heading()})
	t.End.at, t.End.on, t.End.named, t.facing, t.files = p.At(), b.Linked(p, On), true, p.Heading(), p.Get(Files)
	if to.Piece != nil && !to.Piece.Fixed() {
		t.target = to.Piece
	}
	if gait.Team != nil {
		t.passes = gait.Team.Figures
	}
}

func (t *trip) travel() (found bool) {
	switch {
	case t.b.borne(t.mover) && !t.b.Housed(t.mover):
		return false
	case t.gait.Afloat:
		t.sail()
		return true
	case t.deck != nil:
		t.path = append(t.path, field.Place{At: t.b.onDeck(t.deck, t.mover, t.to.at)})
		t.Whole = t.mover.At().Distance(t.path[0].At)
	case !t.plan():
		return false
	}
	t.Arrived = t.march()
	t.rest()
	if t.deck != nil && t.target != nil && t.Met != t.target && t.b.deckUnder(t.target) != t.deck {
		t.Arrived = false // it has only come to the ship's side
	}
	return true
}

// plan finds the cheapest way to the goal.
func (t *trip) plan() (found bool) {
	start := t.here().Place
	var few [2]field.Place
	for _, goal := range t.goals(few[:0]) {
		if found && t.Whole <= start.At.Distance(goal.At) {
			break
		}
		if path, cost, ok := t.b.router.Way(t.other[:0], &t.body, start, goal, t.gait.Straight); ok && (!found || cost < t.Whole) {
			t.path, t.other, t.Whole, found = path, t.path, cost, true
		}
	}
	return found
}

// goals appends the places that the trip's spot may mean, the nearer first: itself or, for a standing wall or shut door, its two feet.
func (t *trip) goals(goals []field.Place) []field.Place {
	b, p, to, start := t.b, t.mover, &t.to, t.here()
	if to.Piece == nil || !to.Piece.Fixed() || to.OnTop() || b.Passable(to.Piece) {
		goal := b.placeOf(*to)
		goal.At = b.bounds.Clamp(goal.At)
		return append(goals, goal)
	}
	sides := [...]geo.Length{1, -1}
	if start.On != field.Ground || b.WallOf(to.Piece).Outward(start.At) < 0 {
		sides = [...]geo.Length{-1, 1}
	}
	for _, side := range sides {
		face, foot := b.foot(*to, side).at, b.foot(*to, side*max(p.Footprint().HalfLength, t.body.Radius)).at
		needs := foot
		if p.Kind.Role != Figure { // a ladder or a ram must lie end on to the wall
			needs = face.Toward(foot, 2*face.Distance(foot))
		}
		if !b.fairGround(p, face, needs) { // there is no room for its whole length
			foot = b.foot(*to, side*t.body.Radius).at
		}
		if b.fairGround(p, face, foot) {
			goals = append(goals, field.Place{At: foot})
		}
	}
	return goals
}

// onDeck is the place on a ship's deck that is nearest to a point and has room for a piece.
func (b *State) onDeck(ship, p *Piece, near geo.Point) geo.Point {
	deck := ship.Footprint().Shrunk(p.Footprint().Radius)
	return deck.Clamp(near)
}

// sail takes a hull straight toward its goal, until it would touch the shore, a wall or another ship.
func (t *trip) sail() {
	start, goal := t.here().At, t.b.bounds.Clamp(t.to.at)
	t.Whole = start.Distance(goal)
	wanted := min(t.Whole, t.gait.Far)
	far, shore := t.b.router.Slide(nav.Hull, t.mover.Footprint(), start.Toward(goal, wanted))
	if shore.Slab != nil {
		site := &t.b.sites[shore.Of]
		if t.hindrance = site.name; site.area != nil && site.area.Outline.Holds(start) {
			t.hindrance = "the shore"
		}
	}
	if far = t.obstruction(t.mover.Footprint(), goal, far); far > t.b.Touch()/4 || far >= wanted-1 {
		t.End.at, t.Cost = start.Toward(goal, far), far
	}
	t.Arrived = t.Cost >= t.Whole-1
}
