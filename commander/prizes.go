package commander

import (
	"cmp"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// prize is an objective with a place, as those who must deny it see it.
type prize struct {
	owner  battle.Side
	number int
}

func (s *staff) listPrizes() {
	for _, leader := range s.start.Leaders() {
		for i, o := range s.start.Objectives(leader) {
			if hasPlace(o) && (o.Aim != battle.Destroy || !o.Pieces[0].Fixed()) { // no guard can stop a wall from being shot at
				s.prizes = append(s.prizes, prize{leader, i})
			}
		}
	}
}

func (c *Commander) objectiveOf(z prize) *battle.Objective { return &c.b.Objectives(z.owner)[z.number] }

// entry is the line of the scenario that an objective is, or is part of.
func (s *staff) entry(o *battle.Objective) *battle.ObjectiveSetup {
	return &s.start.Setup.Sides[o.Side-1].Objectives[o.Entry]
}

// decisive is the stake of an objective that wins the battle, which is more than any can score.
const decisive = 1 << 12

// stake is the points that an objective earns.
func (s *staff) stake(o *battle.Objective) int { return cmp.Or(s.entry(o).Points, decisive) }

// isJoint reports whether an objective counts only along with others, so that it is enough to deny any one of them.
func (s *staff) isJoint(o *battle.Objective) bool { return len(s.entry(o).All) > 0 }

// atStake gives where a prize is, if it is the enemy's to take and is not lost for good.
func (c *Commander) atStake(z prize) (at battle.Spot, still bool) {
	if !c.foes.Has(z.owner) {
		return at, false
	}
	at, _ = c.placeOf(c.objectiveOf(z))
	return at, at.Named()
}

// chiefPrize is where the bulk of a garrison is needed: at the most valuable prize, and of those at the one that
// the enemy is nearest to. Of several that the enemy must have together, it is the one that is easiest to keep.
func (c *Commander) chiefPrize() (chief prize) {
	var stake int
	var least geo.Length
	for _, z := range c.prizes {
		at, still := c.atStake(z)
		if !still {
			continue
		}
		o, far := c.objectiveOf(z), battle.MaxField
		if foe := c.b.Nearest(at.At(), far, c.foes, (*battle.Piece).Able); foe != nil {
			far = foe.At().Distance(at.At())
		}
		if c.isJoint(o) {
			far = c.camp().Distance(at.At())
		} else if o == c.aim {
			far = far * 2 / 3 // so as not to run to and fro
		}
		if c.stake(o) > stake || c.stake(o) == stake && far < least {
			chief, stake, least = z, c.stake(o), far
		}
	}
	return chief
}

// postKeepers gives a share of the garrison to each prize but the one that the rest will guard.
func (c *Commander) postKeepers(guarded *battle.Objective) {
	for i, z := range c.prizes {
		at, still := c.atStake(z)
		o := c.objectiveOf(z)
		if !still || !c.holds(c.side) && guarded == nil && !c.isUnderThreat(z) || guarded != nil && (o == guarded || c.entry(o) == c.entry(guarded)) {
			continue
		}
		for share := min(len(c.troops)-1, max(1, len(c.troops)/(2*len(c.prizes)+2))); share > 0; share-- {
			if p := c.b.Nearest(at.At(), battle.MaxField, battle.Only(c.side), func(p *battle.Piece) bool { return p.Able() && !c.assigned(p) && (c.holds(c.side) || !c.isGunner(p)) }); p != nil {
				c.assign(p, task{duty: keep, subject: i})
			}
		}
	}
}

// claimZones sends a detachment to each zone that counts along with the aim, and is there for the taking.
func (c *Commander) claimZones() {
	const leastArmy = 3
	for i, z := range c.prizes {
		o := c.objectiveOf(z)
		if !c.isFriend(z.owner) || o.Aim != battle.Hold || o.Zone == c.aim.Zone || c.stake(o) == decisive && !c.isJoint(o) || len(c.troops) < leastArmy {
			continue
		}
		at, _ := c.placeOf(o)
		p := c.b.Nearest(at.At(), battle.MaxField, battle.Only(c.side), func(p *battle.Piece) bool { return p.Able() && !c.assigned(p) && !c.isGunner(p) })
		if p == nil || c.strength(c.foes, o.Zone, o.Radius+p.At().Distance(o.Zone)) >= c.pointsLeft(p) {
			continue
		}
		if way, found := c.b.WayCost(p, c.sortOf(p).gait(), c.b.Spot(p), at); found && c.sortOf(p).march(way-o.Radius).Whole() <= c.roundsLeft() {
			c.assign(p, task{duty: keep, subject: i})
		}
	}
}

// keepPrize stands a figure on a prize, and has it fight whoever comes for that.
func (c *Commander) keepPrize(z prize) string {
	was := c.turn
	defer func() { c.aim, c.scheme = was.aim, was.scheme }()
	c.adopt(scheme{holding: true, reached: true, owner: z.owner, number: z.number})
	return c.guard()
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

// countsHeads gives the sides against whom one lost figure is as good as another: for it scores, or they will give up.
func (s *staff) countsHeads(side battle.Side) (sides battle.SideSet) {
	for _, o := range s.start.Objectives(side) {
		if o.Aim == battle.Losses {
			sides |= o.Enemies
		}
	}
	for i, other := range s.start.Setup.Sides {
		if other.GivesUp > 0 {
			sides |= battle.Only(battle.Side(i + 1))
		}
	}
	return sides
}

// waits reports whether the side does best, as things stand, to let the enemy come to it.
func (c *Commander) waits() bool {
	if !c.holds(c.side) {
		return c.margin() > 0 && c.onTheBrink() || c.isRaided() && c.hasTheClock(c.side) // it has more to lose than to gain
	}
	if len(c.agenda()) > 0 && c.isUnopposed() {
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

func (s *staff) averageCost() int {
	points, figures := 0, 0
	for _, p := range s.start.Loose() {
		if p.Kind.Role == battle.Figure {
			points, figures = points+s.start.Cost(p), figures+p.Get(battle.Count)
		}
	}
	return points / max(1, figures)
}
