package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
)

// How a side brings home a flag that it has taken, or that it set out with.

// escort takes a figure along with the friend who is bringing the flag home, and at whoever would stop him.
func (c *Commander) escort(bearer *battle.Piece) string {
	const danger = 3 // moves
	b := c.b
	if c.blocksBearer(bearer) && c.sidestep() {
		return "it is in the way of the flag"
	}
	foe := b.Nearest(bearer.At(), danger*c.longestMove(), c.foes, (*battle.Piece).Able)
	if foe != nil && c.self.Range > 0 && c.markInRange(c.p, c.self) != nil && c.p.At().Within(c.self.Pace, bearer.At()) {
		return ""
	}
	if foe != nil && c.engage(foe) {
		return "that enemy could stop the flag"
	}
	home := b.Home(bearer)
	far := home.At().Distance(c.p.At())
	ahead := home.At().Distance(bearer.At()) - far
	return because(ahead < c.self.Pace/2 && far > c.self.Pace*3/2 && c.goTo(home), "it keeps with the flag") // and leaves the edge clear for it
}

// waitsForEscort reports whether a bearer has time to let his friends deal with an enemy who stands in his way.
func (c *Commander) waitsForEscort() bool {
	b, p := c.b, c.p
	home := b.Home(p).At()
	far := p.At().Distance(home)
	if c.pressed(c.self.march(far*5/4)) || far <= c.self.Pace {
		return false
	}
	reach := 3 * c.longestMove()
	ahead := func(q *battle.Piece) bool { return q != p && q.Able() && q.At().Within(far, home) }
	foe := b.Nearest(p.At(), reach, c.foes, func(q *battle.Piece) bool { return ahead(q) && !q.Is(battle.On) })
	return foe != nil && b.Nearest(foe.At(), foe.At().Distance(p.At()), c.friends, ahead) == nil &&
		c.strength(c.friends, p.At(), reach) > 2*c.strength(c.foes, p.At(), reach)
}

// climbOut takes the bearer of a flag back down a ladder, if he has no other way home and the game allows it.
func (c *Commander) climbOut() string {
	const why = "the flag can leave only as its bearer came"
	b, p, gait := c.b, c.p, c.self.gait()
	if !c.bearsFlag() {
		return ""
	}
	home := b.RegionOf(gait, p, b.Home(p))
	ladder := c.ladderUnder(p)
	if ladder == nil && b.RegionOf(gait, p, b.Spot(p)) != home {
		ladder = b.Nearest(p.At(), battle.MaxField, c.friends.Gear(), func(q *battle.Piece) bool {
			s := c.climbedBy(q)
			return isWayUp(q) && s != nil && b.RegionOf(gait, p, c.stance(p, nil, s)) == home
		})
	}
	if ladder == nil {
		return ""
	}
	s := c.climbedBy(ladder)
	return because(s != nil && (c.descend(ladder) || c.goTo(c.headOf(ladder, s))), why)
}

func (c *Commander) bearsFlag() bool {
	return slices.ContainsFunc(c.b.Objectives(c.side), func(o battle.Objective) bool { return o.Aim == battle.CarryOff && c.b.Bearer(o.Pieces[0]) == c.p })
}

// descend finds the order, if there is one, that takes the figure from a wall top onto a ladder, or lower on it.
func (c *Commander) descend(ladder *battle.Piece) (lower bool) {
	b, p := c.b, c.p
	was := p.Size(battle.Rise)
	for _, v := range c.climb {
		if v.Options == nil || !p.Is(battle.On) || !v.Suits(p) {
			continue
		}
		for _, option := range v.Options(b.State, p) {
			if c.order = (battle.Order{Verb: v, Piece: p, Target: b.Spot(ladder), Option: option}); !c.inStep(v) || !b.Allows(&c.order) {
				continue
			}
			b.Rehearse(&c.order, 0, func([]battle.Effect) { lower = c.onWall(p) == nil && (was == 0 || p.Size(battle.Rise) < was) })
			if lower {
				return true
			}
		}
	}
	return false
}
