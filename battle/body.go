package battle

import (
	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/nav"
	"castellan.example/castellan.git/rulebook"
)

// Gait says how a piece moves in one order.
type Gait struct {
	// Far is its allowance, and Stop the gap that it leaves to a piece that it makes for.
	Far, Stop geo.Length
	// Rough multiplies the cost of rough ground and rubble, if over 1. Wreckage is the cost of crossing a broken door.
	Rough    int
	Wreckage geo.Length
	// Wheeled pieces take no stairs. Afloat ones go straight, on water, until they meet the shore or a ship.
	Wheeled, Afloat bool
	// Straight moves take no detour, and Steady ones keep their facing.
	Straight, Steady bool
	// Shoves names the rule by which it shoves figures aside, in place of stopping at an enemy.
	Shoves rulebook.RuleID
	// Team is those who carry or push it, if any.
	Team *Team
}

// Team is the figures who go with a piece. They keep their places beside it, and none goes farther than Pace.
type Team struct {
	Figures []*Piece
	Pace    geo.Length
}

// TeamOf gives a team that goes at the pace of its slowest figure. With no figures, nothing holds it back.
func TeamOf(figures []*Piece, move func(*Piece) geo.Length) *Team {
	team := &Team{Figures: figures, Pace: MaxField}
	for _, p := range figures {
		team.Pace = min(team.Pace, move(p))
	}
	return team
}

// dryDetour is how much farther troops will walk to keep out of a moat, in statures.
const dryDetour = 16

// walkerOf is what a piece is to a route. It needs a gap as wide as itself or, if it is ranked, as one of its figures.
func (b *State) walkerOf(p *Piece, gait *Gait) nav.Walker {
	w := nav.Walker{Radius: p.Kind.Radius, Rough: int8(min(gait.Rough, 100)), Wreckage: gait.Wreckage}
	if !p.Kind.Ranked {
		w.Radius = p.Footprint().Radius + p.Footprint().HalfWidth
	}
	w.Radius = max(w.Radius, geo.One/100)
	if b.dug {
		w.Ditch, w.Wade = int8(b.Rules.Works.Ditches.Cost), int8(b.Rules.Works.Moats.Cost)
	}
	switch {
	case gait.Afloat:
		w.Gait = nav.Hull
	case p.Fieldwork() == SiegeTower:
		w.Gait = nav.Tower
	case gait.Wheeled:
		w.Gait = nav.Wheels
	case b.dug && b.Rules.Works.Moats.DrownsOn > 0:
		w.Dread = dryDetour * b.Rules.Stature
	}
	return w
}

// footing is the gait that says where a piece may stand, however it got there.
func footing(p *Piece) nav.Gait {
	if p.Kind.Role == Vessel {
		return nav.Hull
	}
	return nav.Foot
}

// placeOf is where a spot is to the ground. A deck counts as the ground under it.
func (b *State) placeOf(s Spot) field.Place {
	if s.on == nil {
		return field.Place{At: s.at}
	}
	if f := b.floorOf(s); f != nil && f.storey != 1 {
		return field.Place{At: s.at, On: f.id}
	}
	if w := b.wallUnder(s); w != nil {
		return field.Place{At: s.at, On: w.id}
	}
	return field.Place{At: s.at}
}

// placeUnder is where a piece is to the ground.
func (b *State) placeUnder(p *Piece) field.Place {
	if p.grounded() {
		return field.Place{At: p.At()}
	}
	return b.placeOf(b.Spot(p))
}

// grounded reports whether a piece has nothing under it but the ground, as most have.
func (p *Piece) grounded() bool { return !p.Is(On) && p.floor == nil }

// wallUnder gives the wall on whose top a spot is, or nil.
func (b *State) wallUnder(s Spot) *Wall {
	if s.on != nil {
		if under := b.support(s); under != nil && under.Fixed() {
			return b.WallOf(under)
		}
	}
	return nil
}

// spotOf is the spot at a place. Where wall tops overlap it is on the taller.
func (b *State) spotOf(p field.Place) Spot {
	s := Spot{at: p.At, named: true}
	if p.On == field.Ground {
		return s
	}
	site, top := &b.sites[p.On], b.topAt(p.At)
	switch f := site.floor; {
	case f == nil && (top == nil || b.WallOf(top).of != nil):
		s.on = b.SectionAt(site.wall, site.wall.along(p.At))
	case f == nil || f.storey == 0 && top != nil && !b.Passable(top) && b.WallOf(top).of == f.tower:
		s.on = top
	default:
		s.on = f.Piece
	}
	return s
}

// deckUnder gives the ship that a piece stands on, or nil.
func (b *State) deckUnder(p *Piece) *Piece {
	if on := b.Linked(p, On); on != nil && on.Kind.Role == Vessel {
		return on
	}
	return nil
}

// borne reports whether a piece is on a ladder or is being carried, and so takes up no room.
func (b *State) borne(p *Piece) bool {
	on := b.Linked(p, On)
	return on != nil && !on.bears()
}

// bears reports whether a piece is something to walk about on.
func (p *Piece) bears() bool { return p.Fixed() || p.Kind.Role == Vessel || p.Kind.Role == Floor }

// bulky reports whether a piece needs ground to itself. Small gear does not.
func bulky(p *Piece) bool {
	return p.Kind.Role == Figure || p.Kind.Role == Engine || p.Kind.fieldwork == SiegeTower && !p.Is(Height)
}

// shares reports whether a piece stands at the same level as a place.
func (b *State) shares(q *Piece, p field.Place) bool {
	if !q.Is(On) || b.deckUnder(q) != nil {
		return p.On == field.Ground
	}
	on := b.placeUnder(q).On
	return !b.borne(q) && (on == p.On || b.inTheOpenAir(on) && b.inTheOpenAir(p.On))
}

// inTheOpenAir reports whether a surface is a wall top or a roof.
func (b *State) inTheOpenAir(id field.ID) bool {
	return b.sites[id].wall != nil || b.sites[id].floor != nil && b.sites[id].floor.storey == 0
}

// overlap tells a heap from a touch.
func (b *State) overlap(s, t *geo.Slab) bool {
	if s.Round() && t.Round() {
		return s.Origin.Within(b.roundOverlap(s.Radius, t.Radius), t.Origin)
	}
	inner := s.Shrunk(b.Touch() / 4)
	return inner.Overlaps(t)
}

// roundOverlap is the distance between their middles at which two round bases overlap.
func (b *State) roundOverlap(one, other geo.Length) geo.Length { return one + other - b.Touch()/4 }

// fairGround reports whether a piece could stand at a point, with nothing between there and another.
func (b *State) fairGround(p *Piece, near, at geo.Point) bool {
	b.survey()
	point := nav.Walker{Gait: footing(p)}
	return b.bounds.Holds(at) && b.router.Straight(&point, field.Place{At: near}, field.Place{At: at})
}
