package percentile

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// bombardFrom is how near a ship comes to bombard another.
const bombardFrom = 200 * geo.One

// sailor advises a ship, or a figure aboard one. The wary stand off and shoot; the rest board.
type sailor struct {
	*game
	b      *battle.Battle
	order  *battle.Order
	p      *battle.Piece
	daring int
}

// try gives the reason if an order, at a piece or at nothing, is legal.
func (s sailor) try(verb string, target *battle.Piece, reason string) string {
	at := battle.Spot{}
	if target != nil {
		at = s.b.Spot(target)
	}
	if s.b.Propose(s.order, verb, at) {
		return reason
	}
	return ""
}

// aboard gives the figure of some sides on a ship that is nearest to a piece there, or nil.
func aboard(b *battle.Battle, ship, near *battle.Piece, sides battle.SideSet) *battle.Piece {
	return b.Nearest(near.At(), 2*ship.Footprint().Extent(), sides, func(p *battle.Piece) bool { return p.Get(battle.On) == int(ship.ID) && isFigure(p) })
}

func (s sailor) foes() battle.SideSet { return s.p.Foes() }

// harbour is the water that the side must reach, or nil.
func (s sailor) harbour() *battle.Objective {
	for i, o := range s.b.Objectives(s.p.Side()) {
		if o.Aim == battle.Hold && slices.ContainsFunc(s.b.Setup.Areas, func(a battle.AreaSetup) bool { return a.Kind == battle.Water && a.Outline.Holds(o.Zone) }) {
			return &s.b.Objectives(s.p.Side())[i]
		}
	}
	return nil
}

// quarry is the enemy ship to make for: one that must be destroyed, or else the nearest that is manned.
func (s sailor) quarry(reach geo.Length) *battle.Piece {
	manned := func(p *battle.Piece) bool { return isShip(p) && p.InPlay() && aboard(s.b, p, p, s.foes()) != nil }
	for _, o := range s.b.Objectives(s.p.Side()) {
		if i := slices.IndexFunc(o.Pieces, manned); i >= 0 && s.p.At().Within(reach, o.Pieces[i].At()) {
			return o.Pieces[i]
		}
	}
	return s.b.Nearest(s.p.At(), reach, s.foes().Gear(), manned)
}

// closing reports whether a ship means to board: by its temper, for want of engines or time, or because the enemy is upon it.
func (s sailor) closing(ship, foe *battle.Piece) bool {
	return s.daring >= 0 || 2*s.b.Round() > s.b.Setup.Limit.Rounds || ship.At().Within(bombardFrom/2, foe.At()) ||
		!slices.ContainsFunc(s.b.Riders(ship), isEngine)
}

// sailFor makes for a point, sheering off from any ship in the way but the one that it is after.
func (s sailor) sailFor(goal geo.Point, foe *battle.Piece, reason string) string {
	const lookout, wide, away = 3, 50 * geo.Degree, 110 * geo.Degree
	p, b := s.p, s.b
	gait := s.gait(b.State, p)
	gait.Far *= lookout
	if route, _ := b.Route(p, b.SpotAt(goal), gait); route.Met != nil && route.Met != foe {
		bearing, sheer := p.At().Bearing(route.Met.At()), wide
		if route.Cost < gait.Far/lookout {
			sheer = away
		}
		if bearing.TurnTo(p.Heading()) < 0 {
			sheer = -sheer
		}
		goal, reason = geo.Facing(p.At(), (bearing+sheer).Compass()).At(gait.Far, 0), "to keep clear of another ship"
	}
	if b.Propose(s.order, "move", b.SpotAt(b.Field().Clamp(goal))) {
		return reason
	}
	return ""
}

func (s sailor) steer() string {
	p, b := s.p, s.b
	if heldBy(b.State, p) != nil {
		return ""
	}
	if harbour := s.harbour(); harbour != nil {
		// Away from harbour, the daring bear to starboard and the wary to port, to meet the enemy one at a time.
		wide := geo.Length(s.daring) * max(0, p.At().Distance(harbour.Zone)-2*bombardFrom)
		return s.sailFor(geo.Facing(harbour.Zone, p.At().Bearing(harbour.Zone)).At(0, wide), nil, "to make harbour")
	}
	foe := s.quarry(2 * battle.MaxField)
	if foe == nil {
		return s.standOff()
	}
	far := p.At().Distance(foe.At())
	if closing := s.closing(p, foe); closing && b.Reaches(p, foe, s.Ship.Grapple) || !closing && far <= bombardFrom {
		return ""
	}
	lead := geo.Length(0)
	if lately(b.State, foe, movedIn) {
		lead = far / 2
	}
	return s.sailFor(b.Onward(foe, lead).At(), foe, "to head the enemy off")
}

// standOff takes a ship to where its engines can sink one that must be destroyed, and has nobody left aboard.
func (s sailor) standOff() string {
	p := s.p
	for _, o := range s.b.Objectives(p.Side()) {
		i := slices.IndexFunc(o.Pieces, func(hulk *battle.Piece) bool { return isShip(hulk) && o.Remains(hulk) })
		if i < 0 || !slices.ContainsFunc(s.b.Riders(p), isEngine) {
			continue
		}
		hulk := o.Pieces[i].At()
		if far := p.At().Distance(hulk); far < bombardFrom*3/4 || far > bombardFrom*5/4 {
			return s.sailFor(hulk.Toward(p.At(), bombardFrom), nil, "to give its engines their range")
		}
	}
	return ""
}

func (s sailor) workDeck(deck *battle.Piece) string {
	ours, other := !s.p.Opposes(deck), heldBy(s.b.State, deck)
	switch foe := aboard(s.b, deck, s.p, s.foes()); {
	case ours && deck.Is(flooding):
		return s.try("bail", deck, "the ship is flooding")
	case ours && deck.Is(burning):
		return s.try("douse", deck, "the ship is on fire")
	case foe != nil:
		return s.try("move", foe, "to clear the deck")
	case other != nil:
		return s.workLines(ours, other)
	case !ours || s.harbour() != nil:
		return ""
	}
	if foe := s.quarry(bombardFrom); foe != nil && s.closing(deck, foe) {
		return s.try("grapple", foe, "to hold it for boarding")
	}
	return ""
}

// workLines is for a figure on a deck that is clear of enemies, and grappled to another.
func (s sailor) workLines(ours bool, other *battle.Piece) string {
	switch {
	case ours && s.harbour() != nil:
		return s.try("cut", nil, "to get under way")
	case !ours || aboard(s.b, other, other, s.foes()) != nil:
		if reason := s.try("board", other, "the fight is there"); reason != "" {
			return reason
		}
		return s.try("move", other, "to reach the rail")
	case aboard(s.b, other, other, s.p.Friends()) == nil:
		return s.try("cut", nil, "there is nobody left to fight there")
	}
	return ""
}
