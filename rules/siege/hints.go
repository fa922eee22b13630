package siege

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// Hints adds to a game's own what the commander must know of siege towers, mines and landings.
func Hints(own battle.Hints) battle.Hints {
	all := own
	all.Hands = func(thing *battle.Piece) int {
		switch thing.Fieldwork() {
		case 0:
			return own.Hands(thing)
		case battle.SiegeTower:
			return pushers
		default:
			return 0
		}
	}
	all.Skill = func(figure, thing *battle.Piece) int {
		if thing.Fieldwork() != 0 || own.Skill == nil {
			return 1
		}
		return own.Skill(figure, thing)
	}
	all.Advise = func(b *battle.Battle, o *battle.Order, mind battle.Mind) (points int, reason string) {
		p := o.Piece
		if b.HasFieldworkOrders() {
			if reason = advise(b, o); reason != "" {
				return b.Cost(p), reason
			}
		}
		if *o = (battle.Order{Piece: p}); p.Fieldwork() != 0 || own.Advise == nil {
			return 0, ""
		}
		return own.Advise(b, o, mind)
	}
	return all
}

// pushers is how many figures are sent with a siege tower: more than it needs, as they are also its storming party.
const pushers = 6

func advise(b *battle.Battle, o *battle.Order) string {
	p := o.Piece
	switch under := b.Linked(p, battle.On); {
	case p.Fieldwork() == battle.Mine:
		return because(b.Propose(o, battle.SpringVerb, battle.Spot{}), "the sooner it is fired, the sooner there is a breach")
	case p.Kind.Role == battle.Vessel:
		goal, wanted := beachhead(b, p)
		return because(wanted && hasTroops(b, p) && !atShore(b, p, goal) && b.Propose(o, "move", b.SpotAt(goal)), "its troops are wanted ashore")
	case under != nil && under.Kind.Role == battle.Vessel && (p.Able() || p.Kind.Role == battle.Item):
		goal, wanted := beachhead(b, under)
		return because(wanted && landsToward(b, o, goal), "the objective is ashore")
	case !p.Able():
		return ""
	}
	for _, work := range b.Fieldworks() {
		if work.InPlay() && p.Opposes(work) && b.Propose(o, battle.WreckVerb, b.Spot(work)) {
			return "it would open a way in"
		}
	}
	return ""
}

// beachhead is the ground that a ship's side must hold, if that is ashore and no enemy ship has first to be fought.
func beachhead(b *battle.Battle, ship *battle.Piece) (geo.Point, bool) {
	rival := b.Nearest(ship.At(), battle.MaxField, ship.Foes().Gear(), func(q *battle.Piece) bool {
		return q.Kind.Role == battle.Vessel && q.Fieldwork() == 0 && hasTroops(b, q)
	})
	for _, o := range b.Objectives(ship.Side()) {
		if o.Aim == battle.Hold {
			return o.Zone, rival == nil
		}
	}
	foe := b.Nearest(ship.At(), battle.MaxField, ship.Foes(), func(q *battle.Piece) bool { return q.Able() && !q.Is(battle.On) })
	if foe == nil {
		return geo.Point{}, false
	}
	return foe.At(), rival == nil
}

func hasTroops(b *battle.Battle, ship *battle.Piece) bool {
	return slices.ContainsFunc(b.Riders(ship), (*battle.Piece).Able)
}

func atShore(b *battle.Battle, ship *battle.Piece, goal geo.Point) bool {
	return slices.ContainsFunc(b.Riders(ship), func(p *battle.Piece) bool { return landsToward(b, &battle.Order{Piece: p}, goal) })
}

// landsToward proposes a landing, unless it would be on a shore that leads away from a goal, such as the one that the ship is leaving.
func landsToward(b *battle.Battle, o *battle.Order, goal geo.Point) bool {
	p := o.Piece
	if !b.Propose(o, battle.LandVerb, b.SpotAt(goal)) {
		return false
	}
	ship := b.Linked(p, battle.On)
	var nearer, dryBeyond bool
	b.Rehearse(o, 0, func([]battle.Effect) {
		nearer = goal.Square(p.At()) < goal.Square(ship.At())
		dryBeyond = nearer && b.RegionOf(battle.Gait{}, p, b.SpotAt(p.At().Toward(goal, 2*b.Rules.Stature))) != battle.Nowhere
	})
	return dryBeyond || nearer && !b.Propose(&battle.Order{Piece: ship}, "move", b.SpotAt(goal))
}

func because(legal bool, reason string) string {
	if legal {
		return reason
	}
	return ""
}
