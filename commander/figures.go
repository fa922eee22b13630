package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// leadFigure leads one figure or ranked unit: first what cannot wait, then an attack, then its task.
func (c *Commander) leadFigure() string {
	b, p := c.b, c.p
	if c.tryAny(c.recover, battle.Spot{}) {
		return "it is of little use until it has recovered"
	}
	if !p.Able() {
		return ""
	}
	free := c.marching && c.aboard(p) == nil && !c.keepsZone(p)
	if free && len(c.climb) > 0 && len(c.prizes) > 0 && !b.Spent(p, battle.Moved) {
		if reason := c.climbOut(); reason != "" {
			return reason
		}
	}
	if ladder := c.ladderUnder(p); ladder != nil && c.tryAny(c.climb, b.Spot(ladder)) {
		return "the worst place to be is half way up"
	}
	moved := b.Spent(p, battle.Moved)
	if free && c.isHunted() {
		if reason := c.lieLow(); reason != "" && !c.inMelee() {
			return reason
		}
		free = c.task.duty == pass
	}
	if free && !moved {
		if reason := c.race(); reason != "" {
			return reason
		}
	}
	best := c.bestAttack(free && !moved && c.mustKeepMoving())
	c.weighRepelling(&best)
	if reason := c.strike(best); reason != "" {
		return reason
	}
	if t := c.task; t.duty == breach || t.duty == scale {
		if free && !moved && p.Kind.Ranked && !c.inMelee() && c.makeWay() {
			return inTheWay
		}
		if reason, busy := c.workSite(&c.sites[t.subject]); busy && (reason == "" || !c.inMelee() || c.order.Verb != c.walk) {
			return reason
		}
	}
	switch {
	case c.marching && !free && c.task.duty == serve:
		return c.attend(c.piece(c.task.subject))
	case free && moved:
		return c.afterMoving()
	case !free || c.inMelee():
	default:
		if reason := c.carryOn(); reason != "" {
			return reason
		}
		if c.clearPassage() {
			return mustComeThrough
		}
		if c.spreadOut() {
			return "one shot could catch too many where it stands"
		}
	}
	if c.task.duty != serve && c.mendAtHand() {
		return "it has nothing more pressing to do"
	}
	return ""
}

// mendAtHand sees to the ship that the figure is on, or else to the nearest thing beside it, if that needs it.
func (c *Commander) mendAtHand() bool {
	if len(c.mend) == 0 {
		return false
	}
	thing := c.aboard(c.p)
	if thing == nil {
		thing = c.b.Nearest(c.p.At(), 3*c.stature(), c.friends.Gear(), func(q *battle.Piece) bool { return q.Kind.Role == battle.Engine })
	}
	return thing != nil && c.tryAny(c.mend, c.b.Spot(thing))
}

// carryOn moves a figure as its task asks.
func (c *Commander) carryOn() string {
	t := c.task
	if !c.holding && (t.duty == serve || t.duty == await) && c.makeWay() {
		return inTheWay
	}
	if t.duty == serve {
		if thing := c.piece(t.subject); thing.InPlay() && thing.Side() == c.side && !isWayUp(thing) && !c.neededAtThePrize() && !c.hasLeft(thing) {
			if reason, busy := c.joinGang(thing); busy {
				return reason
			}
			return c.attend(thing)
		}
	}
	if t.hasSite() {
		if reason, busy := c.atSite(&c.sites[t.subject]); busy {
			return reason
		}
	}
	if t.duty == keep {
		return c.keepPrize(c.prizes[t.subject])
	}
	switch {
	case !c.holding:
		return c.advance()
	case c.clearDoorway():
		return mustComeThrough
	}
	return c.guard()
}

// atSite goes on with a task that has a site, and is not busy once that has lost its point.
func (c *Commander) atSite(s *site) (reason string, busy bool) {
	standing := c.bars(s)
	switch c.task.duty {
	case plug:
		return c.holdGap(s)
	case man:
		return c.manWall(s)
	case brace:
		return c.holdDoor(s), standing
	case pass:
		return c.passDoor(s)
	case fill:
		return c.fillDitch(s)
	case storm:
		return c.stormGap(s)
	case follow, scale:
		if standing && c.onWall(c.p) != s.wall {
			return c.followUp(s)
		}
	case await:
		if standing {
			return c.await(s), true
		}
	default:
	}
	return "", false
}

// afterMoving does what a figure still can at the end of its move.
func (c *Commander) afterMoving() string {
	switch t := c.task; {
	case t.duty == brace && !c.inMelee():
		return c.holdDoor(&c.sites[t.subject])
	case t.duty == follow && !c.p.Is(battle.On):
		if ladder := c.ladderAt(&c.sites[t.subject]); ladder != nil {
			return because(c.tryAny(c.climb, c.b.Spot(ladder)) && !c.inMelee(), "the way up is free")
		}
	}
	return ""
}

// attend keeps a figure by the thing that it works.
func (c *Commander) attend(thing *battle.Piece) string {
	b, p := c.b, c.p
	if reach := max(c.stature()*2/3, p.Kind.Radius*7/4); !b.Reaches(p, thing, reach) {
		spare := b.Spent(thing, battle.Acted) && p.Footprint().Gap(thing.Footprint()) < 3*c.stature() &&
			len(b.Beside(thing, reach, c.friends, "", (*battle.Piece).Able)) >= c.hands(thing)
		return because(!spare && (c.press(b.Spot(thing)) || c.comeAlongside(thing)), "it is needed in the crew there")
	}
	return because(c.tryAny(c.mend, c.b.Spot(thing)), "the thing that it works needs seeing to")
}

// weighRepelling improves on an attack, if throwing a ladder down or the like is worth more.
func (c *Commander) weighRepelling(best *attack) {
	p := c.p
	if len(c.repel) == 0 || !p.Is(battle.On) || c.marching && c.step != "" {
		return
	}
	c.b.Scan(geo.Around(p.At(), c.closeReach(p)), c.foes.Gear(), func(ladder *battle.Piece) {
		if !isWayUp(ladder) || c.reached && c.holding && !c.isManned(ladder) {
			return
		}
		worth := c.self.points * drill.Certain / c.self.Count
		if worth > best.worth && c.tryAny(c.repel, c.b.Spot(ladder)) {
			*best = attack{c.order, worth, "nobody can climb what is thrown down"}
		}
	})
}

// inMelee reports whether the figure touches an enemy.
func (c *Commander) inMelee() bool {
	p, touch := c.p, c.b.Touch()
	fighting := false
	c.b.Scan(geo.Around(p.At(), p.Footprint().Extent()+touch), c.foes, func(q *battle.Piece) {
		fighting = fighting || q.Able() && !q.Is(battle.Rise) && c.b.Reaches(p, q, touch)
	})
	return fighting
}
