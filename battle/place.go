package battle

import (
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/nav"
)

// Place puts a piece at a spot with no regard to the way there, for a rule
// that has made its own checks: climbing, boarding, falling or being shoved.
func (b *State) Place(p *Piece, at Spot) {
	b.Set(p, Rise, 0)
	b.put(p, at)
	if at.on != nil && at.on.Fixed() && !b.Allied(b.WallOf(at.on).Side, p.Side()) {
		b.enter(p, ByEscalade)
	}
	b.takeFlags(p)
}

func (b *State) put(p *Piece, at Spot) {
	if !b.taped {
		b.shift(p, b.bounds.Clamp(at.at), p.Heading())
	} else if p.Kind.Role == Marker && at.Piece != nil && at.Piece.Fixed() {
		b.shift(p, at.at, p.Heading()) // a place on a wall is known even with no map
	}
	b.Link(p, On, at.on)
	b.recordStorey(p, nil)
}

// Mount puts a piece on another, so high up it: a climber on a ladder, or a
// load on its bearer. It then goes wherever that one does.
func (b *State) Mount(p, bearer *Piece, rise geo.Length) {
	b.put(p, Spot{at: bearer.At(), on: bearer})
	b.SetSize(p, Rise, rise)
}

func (b *State) bearer(thing *Piece) *Piece {
	if on := b.Linked(thing, On); on != nil && on.Kind.Role == Figure {
		return on
	}
	return nil
}

// Dismount sets a piece down where its bearer stands.
func (b *State) Dismount(p *Piece) {
	b.Set(p, Rise, 0)
	b.Link(p, On, b.support(b.Spot(p)))
}

func (b *State) dropLoads(bearer *Piece) {
	for _, load := range b.Riders(bearer) {
		if b.Dismount(load); load.Kind.IsFlag() {
			b.Note(RuleVictory, "%s drops %s.", bearer.Name, load.Name)
		}
	}
}

// KnockOff puts a piece that is on a wall top on clear ground at the wall's
// foot: on the side away from a spot, if there is room there.
func (b *State) KnockOff(p *Piece, awayFrom Spot) {
	w := b.wallUnder(b.Spot(p))
	if b.taped || w == nil {
		b.Tumble(p)
		return
	}
	along, out := w.along(p.At()), w.Thickness/2+b.Rules.Stature/2
	if w.Outward(awayFrom.at) > 0 {
		out = -out
	}
	for _, at := range [...]geo.Point{w.Beside(along, out), w.Beside(w.Length/2, out), w.Beside(along, -out), w.Beside(w.Length/2, -out)} {
		if b.bounds.Holds(at) && b.topAt(at) == nil && b.router.Bears(nav.Foot, at) {
			b.Place(p, Spot{at: at})
			return
		}
	}
}

// Alongside draws a ship up to another, with all aboard, so that their sides
// touch. Where there is no berth on the near side it comes straight in instead.
// At a real table the players move the model.
func (b *State) Alongside(ship, other *Piece) {
	if b.taped {
		return
	}
	hull, quay := *ship.Footprint(), other.Footprint()
	heading := other.Heading()
	if ship.Heading().TurnTo(heading).Abs() > 90*geo.Degree {
		heading = (heading + 180*geo.Degree).Compass()
	}
	ahead, right := quay.Locate(ship.At())
	overhang, abeam := max(hull.HalfLength, quay.HalfLength), hull.HalfWidth+quay.HalfWidth+seam
	if right < 0 {
		abeam = -abeam
	}
	hull.Frame = geo.Facing(quay.At(min(max(ahead, -overhang), overhang), abeam), heading)
	if b.berths(ship, other, &hull) {
		b.shift(ship, hull.Origin, heading)
		return
	}
	if route, found := b.Route(ship, b.Spot(other), Gait{Far: 2 * MaxField, Afloat: true, Steady: true}); found {
		b.shift(ship, route.End.at, ship.Heading())
	}
}

// berths reports whether a ship's hull would be afloat there, and clear of any third ship.
func (b *State) berths(ship, other *Piece, hull *geo.Slab) bool {
	_, aground := b.router.Overlap(nav.Hull, hull)
	free := !aground && b.fairGround(ship, ship.At(), hull.Origin)
	b.scan(geo.Around(hull.Origin, hull.Extent()), Everyone, func(p *Piece) {
		free = free && (p.Kind.Role != Vessel || p == ship || p == other || hull.Gap(p.Footprint()) > 0)
	})
	return free
}

// shift moves and turns a piece, and its riders with it.
func (b *State) shift(p *Piece, at geo.Point, facing geo.Angle) {
	if len(p.riders) > 0 {
		was, now := geo.Facing(p.At(), p.Heading()), geo.Facing(at, facing)
		for _, rider := range b.Riders(p) {
			b.shift(rider, now.At(was.Locate(rider.At())), (rider.Heading() + facing - p.Heading()).Compass())
			rider.rested = true
		}
	}
	b.SetSize(p, x, at.X)
	b.SetSize(p, y, at.Y)
	b.Set(p, Facing, int(facing))
}
