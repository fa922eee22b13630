package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// Whether a side attacks or waits. It starts with a leaning to one or the other, which the state of the battle can overturn.

// waits reports whether the side does best, as things stand, to let the enemy come to it.
func (c *Commander) waits() bool {
	if !c.holds(c.side) {
		return c.margin() > 0 && c.onTheBrink() || c.hasTheClock(c.side) && c.isRaided() // it has more to lose than to gain
	}
	if c.isUnopposed() && len(c.agenda()) > 0 {
		return false
	}
	const lastPart = 3
	losing := c.margin() < 0 && c.sides[c.side].heads&c.foes != 0 && lastPart*c.roundsLeft() <= c.b.Setup.Limit.Rounds
	return c.setting(approach) != bySally && !losing && !c.sallyPays()
}

// isUnopposed reports whether the enemy has nobody left, on the field or still to come.
func (c *Commander) isUnopposed() bool {
	for side := battle.Side(1); side <= c.b.Sides(); side++ {
		if c.foes.Has(side) && c.b.Strength(side) > 0 {
			return false
		}
	}
	return true
}

// isRaided reports whether an enemy that is strong enough to matter is out for something of the side's.
func (c *Commander) isRaided() bool {
	at := c.troops[0].At()
	return slices.ContainsFunc(c.prizes, c.isUnderThreat) && !c.hasTroopsAboard() &&
		3*c.strength(c.foes, at, 2*battle.MaxField) > c.strength(c.friends, at, 2*battle.MaxField)
}

// isUnderThreat reports whether the enemy means to come for a prize to which the side can walk, and which is not its own aim too.
func (c *Commander) isUnderThreat(z prize) bool {
	b, p := c.b, c.troops[0]
	at, still := c.atStake(z)
	if !still || c.holds(z.owner) || slices.ContainsFunc(b.Objectives(c.side), func(o battle.Objective) bool { return o.Words == c.objectiveOf(z).Words }) {
		return false
	}
	gait := c.sortOf(p).gait()
	return c.camp().Square(at.At()) < c.sides[z.owner].camp.Square(at.At()) && b.RegionOf(gait, p, at) == b.RegionOf(gait, p, b.Spot(p)) && !c.isGarrisoned(at)
}

// isGarrisoned reports whether an ally that waits for the enemy starts nearer to a place than the side does.
func (c *Commander) isGarrisoned(at battle.Spot) bool {
	for ally := battle.Side(1); ally <= c.b.Sides(); ally++ {
		if c.isFriend(ally) && c.holds(ally) && c.sides[ally].camp.Square(at.At()) < c.camp().Square(at.At()) {
			return true
		}
	}
	return false
}

// sallyPays reports whether an engine will break in, is near to a way out, and has a guard far too weak to stand.
func (c *Commander) sallyPays() bool {
	const odds, farthest = 3, 6 // moves
	at, pace := c.troops[0].At(), c.sortOf(c.troops[0]).Pace
	free := 0 // the points of those who would go
	for _, p := range c.troops {
		if sort := c.sortOf(p); (sort.Range == 0 || sort.Charges) && c.noted(p).duty != serve {
			free += c.pointsLeft(p)
		}
	}
	if c.roundsLeft() <= farthest || c.onTheBrink() || free < odds*c.strength(c.foes, at, 2*battle.MaxField) {
		return false
	}
	return c.b.Nearest(at, battle.MaxField, c.foes.Gear(), func(gun *battle.Piece) bool {
		if sort := c.sortOf(gun); sort.Range == 0 || !sort.toBreak || !c.isManned(gun) {
			return false
		}
		return len(c.b.Doors()) == 0 || slices.ContainsFunc(c.b.Doors(), func(door *battle.Piece) bool {
			w, p := c.b.WallOf(door), c.troops[0]
			if w.Outward(gun.At()) <= 0 || !door.At().Within(farthest*pace, gun.At()) {
				return false
			}
			way, found := c.b.WayCost(p, c.sortOf(p).gait(), c.outside(door), c.b.Spot(gun))
			return found && way <= farthest*pace
		})
	}) != nil
}

// onTheBrink reports whether a side has lost most of what it can, before it gives up.
func (c *Commander) onTheBrink() bool {
	share, was := c.b.Setup.Sides[c.side-1].GivesUp, c.start.Strength(c.side)
	return share > 0 && 150*(was-c.b.Strength(c.side)) >= share*was
}

// margin is how far the side is ahead of its strongest enemy on points; 0 in a battle that has none.
func (c *Commander) margin() int {
	most := 0
	for side := battle.Side(1); side <= c.b.Sides(); side++ {
		most = max(most, c.b.Score(side)*flag(c.foes.Has(side)))
	}
	return c.b.Score(c.side) - most
}

func (s *staff) holds(side battle.Side) bool { return s.sides[side].holds }

// shouldHold reports whether a side does best to wait for the enemy. It goes by the scenario alone.
func (s *staff) shouldHold(side battle.Side) bool {
	b, friends := s.start, s.start.Friends(side)
	own := b.Objectives(side)
	owner, number := prizeOf(b, side)
	timeIsOurs := s.hasTheClock(side)
	switch i := slices.IndexFunc(own, func(o battle.Objective) bool { return hasPlace(o) && !secured(b, &o) }); {
	case b.AbleFigures(side) == 0: // a relief force has no post to wait at
		return false
	case i >= 0:
		// With something to take and something else to lose, the weaker side lets time work for it.
		return timeIsOurs && owner != 0 && own[i].Words != b.Objectives(owner)[number].Words && b.Points(side) < b.Points(owner)
	case timeIsOurs || owner != 0:
		return true
	case b.LimitWinner() != battle.Referee:
		return false
	}
	var lead geo.Length
	for _, w := range b.Walls() {
		if friends.Has(w.Side) {
			lead += w.Length
		} else {
			lead -= w.Length
		}
	}
	return lead > 0
}

// hasTheClock reports whether a side wins if nothing is decided in time.
func (s *staff) hasTheClock(side battle.Side) bool {
	b := s.start
	return b.Friends(side).Has(b.LimitWinner()) || slices.ContainsFunc(b.Objectives(side), func(o battle.Objective) bool { return o.Aim == battle.LastUntil })
}
