package commander

import (
	"cmp"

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
	isSpare := func(p *battle.Piece) bool { return p.Able() && c.isFree(p) && (c.holds(c.side) || !c.isGunner(p)) }
	for i, z := range c.prizes {
		at, still := c.atStake(z)
		o := c.objectiveOf(z)
		if !still || !c.holds(c.side) && guarded == nil && !c.isUnderThreat(z) || guarded != nil && (o == guarded || c.entry(o) == c.entry(guarded)) {
			continue
		}
		share := len(c.troops) / (2*len(c.prizes) + 2)
		if guarded != nil && c.stake(o) < decisive && o.Aim == battle.Hold { // each scores by itself
			share = len(c.troops) * c.stake(o) / c.stakesAgainst()
		}
		for share = min(len(c.troops)-1, max(1, share)); share > 0; share-- {
			if p := c.b.Nearest(at.At(), battle.MaxField, battle.Only(c.side), isSpare); p != nil {
				c.assign(p, task{duty: keep, subject: i})
			}
		}
	}
}

// stakesAgainst is the sum of what the enemy could still gain.
func (c *Commander) stakesAgainst() (sum int) {
	for _, z := range c.prizes {
		if _, still := c.atStake(z); still {
			sum += c.stake(c.objectiveOf(z))
		}
	}
	return sum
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

func (s *staff) averageCost() int {
	points, figures := 0, 0
	for _, p := range s.start.Loose() {
		if p.Kind.Role == battle.Figure {
			points, figures = points+s.start.Cost(p), figures+p.Get(battle.Count)
		}
	}
	return points / max(1, figures)
}
