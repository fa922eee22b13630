package battle

import (
	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// Way is how a piece got into the enemy's castle.
type Way int

// The ways in.
const (
	NoWay Way = iota
	ByBreach
	ByGate
	ByEscalade
)

func (w Way) String() string { return [...]string{"", "breach", "gate", "escalade"}[w] }

// CheckMove refuses a move that has no way to its goal or would get nowhere, and says what is in the way.
func (b *State) CheckMove(p *Piece, to Spot, gait Gait) error {
	route, found := b.Route(p, to, gait)
	switch {
	case !found:
		return b.refuseWay(p, to, gait)
	case route.Cost > 0:
		return nil
	case route.Met != nil && b.rampUnder(p) != nil:
		return b.Refuse(RuleContact, "contact with %s holds %s on the ramp; fight, or %s %s again", route.Met.Name, p.Name, EnterVerb, b.rampUnder(p).Name)
	case route.Met != nil:
		return b.Refuse(RuleContact, "contact with %s stops %s; fight, or move away", route.Met.Name, p.Name)
	case route.hindrance != "":
		return b.Refuse(RuleMovement, "%s can get no nearer, as %s is in the way; choose another place", p.Name, route.hindrance)
	}
	return b.Refuse(RuleMovement, "%s can get no nearer; choose another place", p.Name)
}

// Move takes a piece as far toward a spot as its gait allows, with all that it carries
// and the team that carries it. At a real table the players move the model, and it does nothing.
func (b *State) Move(p *Piece, to Spot, gait Gait) Route {
	if b.taped {
		if gait.Shoves != "" {
			b.Note(gait.Shoves, "Shove aside anyone in its path.")
		}
		return Route{Arrived: true}
	}
	route, found := b.Route(p, to, gait)
	if !found || route.Cost == 0 {
		return route
	}
	was := frameOf(p)
	if gait.Shoves != "" {
		b.shove(&b.router.last)
	}
	b.shift(p, route.End.at, route.facing)
	b.Link(p, On, route.End.on)
	b.enter(p, route.way)
	if b.Explaining {
		b.noteMove(p, &route)
	}
	if route.files != min(p.Get(Files), p.Get(Count)) {
		b.Set(p, Files, route.files)
	}
	b.setColumn(p, route.column)
	p.rested = true
	b.bringTeam(p, gait.Team, was)
	if route.Waded {
		b.wade(p)
	}
	b.takeFlags(p)
	return route
}

func (b *State) noteMove(p *Piece, route *Route) {
	b.Note(RuleMovement, "The move takes %s %v, to %v.", p.Name, route.Cost, rounded(route.End.at))
	if route.Waded {
		b.noteWading()
	}
	if cost := b.Rules.Works.Ditches.Cost; route.crossed.Has(field.Ditch) && cost > 1 {
		b.Note(RuleDitch, "A ditch costs %d times the distance.", cost)
	}
	switch {
	case route.column.paid > 0 && route.Met == nil:
		b.Note(RuleMovement, "%s is filing through a gap, and not all are through; move it on next turn.", p.Name)
	case route.Filed && route.Met == nil && route.Arrived:
		b.Note(RuleMovement, "%s files through a gap, and pays for it in movement.", p.Name)
	}
	if p.Kind.Ranked && route.files != min(p.Get(Files), p.Get(Count)) && route.files != p.Get(Files) {
		b.Note(RuleMovement, "There is no room for the front of %s, which forms up %d abreast.", p.Name, route.files)
	}
	switch {
	case route.Met != nil:
		b.Note(RuleContact, "Contact with %s ends the move.", route.Met.Name)
	case route.cutShort:
		b.Note(RuleMovement, "%s stops short, as %s is in the way.", p.Name, route.hindrance)
	}
}

func rounded(p geo.Point) geo.Point {
	const tenth = geo.One / 10
	return geo.Point{X: (p.X + tenth/2) / tenth * tenth, Y: (p.Y + tenth/2) / tenth * tenth}
}

func (b *State) enter(p *Piece, way Way) {
	if way != NoWay && !p.Is(Entered) {
		b.Set(p, Entered, int(way))
	}
}
