package bricks

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rules/siege"
)

func (g *game) hints() battle.Hints {
	return siege.Hints(battle.Hints{Hands: g.handsFor, Skill: skillAt, Spoilt: g.spoilt, Advise: g.advise})
}

func (g *game) handsFor(thing *battle.Piece) int {
	switch {
	case isArtillery(thing):
		_, most := g.loaders(thing)
		return most
	case isPot(thing):
		return 1
	case isForge(thing):
		return g.Refill.Workers
	case isRam(thing), isLadder(thing):
		return g.burdenOf(thing).carriers
	}
	return 0
}

// skillAt prefers a good shot for artillery, whose best figure aims it.
func skillAt(figure, thing *battle.Piece) int {
	switch {
	case !onFoot(figure):
		return 0
	case isArtillery(thing):
		return max(1, 1+figure.Get(combat))
	}
	return 1
}

// spoilt foresees bricks.muzzle and bricks.over-walls.
func (g *game) spoilt(b *battle.Battle, o *battle.Order) bool {
	if !isEngine(o.Piece) {
		return false
	}
	s := shot{engine: g.engineOf(o.Piece), firer: o.Piece, from: b.Spot(o.Piece), aim: o.Target, lands: o.Target}
	if c, stopped := g.wallStruck(b.State, &s); stopped && (!c.Ends || !c.Piece.Opposes(o.Piece) && c.Piece.Side() != 0) {
		return true
	}
	return len(g.friendsAhead(b, o.Piece, o.Target)) > 0
}

func (g *game) friendsAhead(b *battle.Battle, gun *battle.Piece, aim battle.Spot) []*battle.Piece {
	if !g.engineOf(gun).Muzzle {
		return nil
	}
	return b.Ahead(gun, aim, g.Muzzle.Ahead, g.Muzzle.Aside, func(p *battle.Piece) bool { return isFigure(p) && !p.Opposes(gun) })
}

// advise sees to fire and oil, the forge, and keeping clear of a cannon's mouth.
func (g *game) advise(b *battle.Battle, o *battle.Order, mind battle.Mind) (points int, reason string) {
	switch p := o.Piece; {
	case isForge(p):
		return 0, g.adviseForge(b, o, mind)
	case isLoad(p):
		pot := emptyPot(b, p)
		if pot != nil && (b.Propose(o, "refill", b.Spot(pot)) || b.Propose(o, "move", b.Spot(pot))) {
			return 0, "an empty pot is waiting for it"
		}
	case !isFigure(p):
	case g.hasBow(p):
		return g.adviseArcher(b, o)
	case g.hasTorch(p):
		if pool, foes := g.poolWorthLighting(b, p, g.Oil.Radius+g.Action.Reach); pool != nil && b.Propose(o, "ignite", b.Spot(pool)) {
			return foes * g.Soldier.Cost / 2, "the enemy is standing in the oil"
		}
		fallthrough
	default:
		if !mind.Busy {
			return 0, g.standClear(b, o)
		}
	}
	return 0, ""
}

// standClear moves a figure from in front of a cannon that is waiting to fire, or out of burning oil.
func (g *game) standClear(b *battle.Battle, o *battle.Order) string {
	p := o.Piece
	if b.Spent(p, battle.Moved) {
		return ""
	}
	danger := b.Nearest(p.At(), g.Muzzle.Ahead+2*g.Soldier.Move/3, (p.Friends() | battle.Only(0)).Gear(), func(q *battle.Piece) bool {
		if isPool(q) {
			return q.Is(burning) && g.inPool(b.State, q, p)
		}
		if !isEngine(q) || q.Is(toLoad) || b.Spent(q, battle.Acted) {
			return false
		}
		ahead, right := geo.Facing(q.At(), q.Heading()).Locate(p.At())
		return ahead > 0 && right.Abs() <= g.Muzzle.Aside+p.Footprint().Extent() && slices.Contains(g.friendsAhead(b, q, b.Onward(q, g.Muzzle.Ahead)), p)
	})
	if danger == nil {
		return ""
	}
	to, reason := danger.At().Toward(p.At(), 2*g.Oil.Radius), "it is standing in burning oil"
	if !isPool(danger) {
		line := geo.Facing(danger.At(), danger.Heading())
		ahead, right := line.Locate(p.At())
		aside := g.Muzzle.Aside + 2*g.Soldier.Base
		if right < 0 {
			aside = -aside
		}
		to, reason = line.At(ahead, aside), "it is in front of its own cannon"
	}
	if b.Propose(o, "move", b.SpotAt(b.Field().Clamp(to))) {
		return reason
	}
	return ""
}

// adviseArcher keeps an arrow lit while there is nothing better to do, and puts it where fire will tell.
func (g *game) adviseArcher(b *battle.Battle, o *battle.Order) (points int, reason string) {
	p := o.Piece
	reach := g.weaponOf(p).Range * geo.Length(g.Bands.Medium)
	fuel, foes := g.poolWorthLighting(b, p, reach)
	if fuel == nil {
		fuel = b.Nearest(p.At(), reach, p.Foes().Gear(), func(q *battle.Piece) bool {
			if !isBrazier(q) && (!isPot(q) || q.Is(empty)) {
				return false
			}
			caught := g.outnumbering(b, p, q.At(), g.Brazier.Radius, isFigure)
			if caught <= 0 || caught == 1 && !p.Is(flaming) || !b.InSight(b.Spot(p), b.Spot(q)) {
				return false
			}
			foes = caught
			return true
		})
	}
	if p.Is(flaming) {
		if fuel != nil && b.Propose(o, "shoot", b.Spot(fuel)) {
			return foes * g.Soldier.Cost / 3, "fire there would catch the enemy"
		}
		return 0, ""
	}
	brazier := b.Nearest(p.At(), g.FireArrow.Reach+g.Soldier.Base, battle.Only(p.Side()).Gear(), isBrazier)
	if brazier == nil || !b.Propose(o, "light", b.Spot(brazier)) {
		return 0, ""
	}
	if fuel != nil {
		return foes * g.Soldier.Cost / 6, "a flaming arrow would catch several of the enemy"
	}
	return 0, "a flaming arrow can light oil, and there is time"
}

// poolWorthLighting gives the nearest unlit oil with more enemies in it than friends, and how many more.
func (g *game) poolWorthLighting(b *battle.Battle, p *battle.Piece, reach geo.Length) (pool *battle.Piece, foes int) {
	pool = b.Nearest(p.At(), reach, battle.Only(0).Gear(), func(pool *battle.Piece) bool {
		if !isPool(pool) || pool.Is(burning) {
			return false
		}
		caught := g.outnumbering(b, p, pool.At(), g.Oil.Radius, func(q *battle.Piece) bool { return g.inPool(b.State, pool, q) })
		if caught > 0 {
			foes = caught
		}
		return caught > 0
	})
	return pool, max(1, foes)
}

// outnumbering counts a piece's enemies within a radius of a point, less twice its friends there.
func (g *game) outnumbering(b *battle.Battle, p *battle.Piece, at geo.Point, radius geo.Length, count func(*battle.Piece) bool) (n int) {
	b.Scan(geo.Around(at, radius), battle.Everyone, func(q *battle.Piece) {
		switch {
		case !q.Able() || !at.Within(radius+q.Kind.Radius, q.At()) || !count(q):
		case p.Opposes(q):
			n++
		default:
			n -= 2
		}
	})
	return n
}

func (g *game) adviseForge(b *battle.Battle, o *battle.Order, mind battle.Mind) string {
	forge := o.Piece
	if wreck := b.Linked(forge, using); wreck != nil && mendable(wreck) && b.Propose(o, "mend", b.Spot(wreck)) {
		return "the repair is under way"
	}
	if emptyPot(b, forge) != nil && howMany(b.State, forge.Side(), isLoad) == 0 {
		if o.Option = liquidNames[holds(b.State, forge)]; !forge.Is(progress) {
			o.Option = liquidNames[water+mind.Whim(int(forge.ID), lead)]
		}
		if b.Propose(o, "brew", battle.Spot{}) {
			return "a pot stands empty"
		}
	}
	o.Option = ""
	for _, wreck := range b.Loose() {
		if mendable(wreck) && wreck.Side() == forge.Side() && b.Propose(o, "mend", b.Spot(wreck)) {
			return "it can be put back in the fight"
		}
	}
	return ""
}

func emptyPot(b *battle.Battle, near *battle.Piece) *battle.Piece {
	return b.Nearest(near.At(), battle.MaxField, battle.Only(near.Side()).Gear(), func(p *battle.Piece) bool { return isPot(p) && p.Is(empty) })
}
