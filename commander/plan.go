package commander

import (
	"cmp"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// planning is what a plan is worked out in.
type planning struct {
	chart, spare chart
	prices       [][2]price
	// troops are the side's able figures, and gear its things. means is the gear that
	// can be worked, and a figure of each sort: whatever might deal with a barrier.
	troops, gear, means []*battle.Piece
	fronts              []front
	arms                []arm
	bids                []bid
	crew                []*battle.Piece
	roll                []recruit
	// precarious says that the way on is by a door that the enemy could shut.
	precarious bool
}

// front is the troops in one region.
type front struct {
	region int
	troops []*battle.Piece
}

// plan chooses the side's aim, and gives every piece a task.
func (c *Commander) plan() {
	c.callRoll()
	if len(c.troops) == 0 {
		return
	}
	if c.waits() {
		c.planBehindDoors()
		return
	}
	doors := c.guardedDoors()
	if c.holds(c.side) { // a sally goes by the best door, and not by one that happens to be open
		doors = append(doors, c.openDoors()...)
	}
	if len(doors) > 0 {
		if c.b.AsIfShut(doors, c.planAttack); len(c.arms) > 0 || c.reached && c.aim != anyEnemy {
			return
		}
		c.turns++ // there is no other way in, so those tasks are void
	}
	c.planAttack()
}

func (c *Commander) planAttack() {
	fighting := c.aim == anyEnemy && c.reached
	c.chooseAim()
	c.makeWays()
	if c.isHopeless() {
		c.settleForAFight(fighting)
	}
	if c.precarious = c.couldBeShutOut(); c.precarious {
		c.keepUpSiege()
	}
	c.employEngines()
	if c.holds(c.side) || c.isRaided() {
		c.postKeepers(nil)
	}
	c.claimZones()
	c.softening = c.softens()
	c.bringBaggage()
	c.fetchStranded()
	c.assignCrews()
	c.assignGangs()
	for _, f := range c.fronts {
		c.assignTroops(&f)
	}
}

func (c *Commander) makeWays() {
	for _, f := range c.fronts {
		if !c.chart.regions[f.region].goal {
			c.besiege(&f)
			c.makeOwnWays(&f)
			continue
		}
		aim, _ := c.place()
		first := len(c.arms)
		c.raiseShortcuts(&f, aim, 0)
		if c.commitBest(&f, c.arms[first:]); len(c.arms) == 0 {
			c.widen(&f)
		}
		c.keepClimbing(&f)
	}
}

// isHopeless reports whether every way to the aim would take far longer than there is, with time left to try something else.
func (c *Commander) isHopeless() bool {
	const leastLeft, luck = 5, 3
	return c.aim != anyEnemy && !c.reached && len(c.arms) > 0 && c.roundsLeft() >= leastLeft &&
		!slices.ContainsFunc(c.arms, func(a arm) bool { return (a.ready + a.onward).Whole() <= c.roundsLeft()*5/4+luck })
}

// settleForAFight goes for the enemy in place of the aim, if any of them can be got at in time. One that is fighting already goes on.
func (c *Commander) settleForAFight(fighting bool) {
	was := c.scheme
	c.replanFor(scheme{})
	inTime := func(a arm) bool { return a.committed && a.total().Whole() < c.roundsLeft() }
	if fighting && c.reached || c.couldCloseInTime() || slices.ContainsFunc(c.arms, inTime) {
		return
	}
	c.replanFor(was)
}

// replanFor makes the ways to another aim. The tasks so far are void.
func (c *Commander) replanFor(s scheme) {
	c.turns, c.arms = c.turns+1, c.arms[:0]
	c.consider(s)
	c.makeWays()
}

// couldCloseInTime reports whether any front could walk to the nearest enemy in its region, with time left to fight.
func (c *Commander) couldCloseInTime() bool {
	return slices.ContainsFunc(c.fronts, func(f front) bool {
		if !c.chart.regions[f.region].goal {
			return false
		}
		p := c.middleOf(&f)
		if p == nil {
			return true // they are all on the walls
		}
		foe := c.b.Nearest(p.At(), battle.MaxField, c.foes, func(q *battle.Piece) bool { return q.Able() && c.regionOf(&c.chart, q) == f.region })
		if foe == nil {
			return false
		}
		way, found := c.b.WayCost(p, c.sortOf(p).gait(), c.b.Spot(p), c.b.Spot(foe))
		return found && 2*c.sortOf(p).march(way).Whole() <= c.roundsLeft()
	})
}

// callRoll lists the side's troops, its gear and its means.
func (c *Commander) callRoll() {
	c.troops, c.gear, c.means, c.arms = c.troops[:0], c.gear[:0], c.means[:0], c.arms[:0]
	for _, p := range c.b.Loose() {
		switch {
		case p.Side() != c.side || !p.InPlay() || p.Kind.IsFlag():
		case p.Able():
			c.troops = append(c.troops, p)
		case p.Kind.Role != battle.Figure:
			c.gear = append(c.gear, p)
		}
	}
	for _, p := range c.gear {
		if f := c.sortOf(p); (f.toBreak || f.toScale) && !isWayUp(p) && c.canBeWorked(p) {
			c.means = append(c.means, p)
		}
	}
	for _, p := range c.troops {
		switch i := slices.IndexFunc(c.means, func(q *battle.Piece) bool { return c.sortOf(q) == c.sortOf(p) }); {
		case i < 0:
			c.means = append(c.means, p)
		case c.canStillScale(p) && !c.canStillScale(c.means[i]):
			c.means[i] = p
		}
	}
}

// canBeWorked reports whether enough troops are left for half of a thing's crew, and to bring it to the wall if it must go there.
func (c *Commander) canBeWorked(thing *battle.Piece) bool {
	sort, left := c.sortOf(thing), c.sortOf(thing).Party
	left.Hands = 0
	for _, p := range c.troops {
		if left.Hands += p.Get(battle.Count) * flag(c.skill(p, thing) > 0); left.Hands >= c.hands(thing) {
			return true
		}
	}
	return 2*left.Hands >= c.hands(thing) && (sort.Range > 0 || sort.Pace == 0 || c.school.Talent(left).Pace > 0)
}

// chooseAim takes the first objective with a place to which there is a way, or else the enemy's defeat.
func (c *Commander) chooseAim() {
	wanted := c.agenda()
	for _, i := range wanted {
		if c.consider(scheme{owner: c.side, number: i}) {
			return
		}
	}
	if !c.consider(scheme{}) && len(wanted) > 0 {
		c.consider(scheme{owner: c.side, number: wanted[0]})
	}
}

// consider charts the way to an aim, and reports whether any troops have one.
func (c *Commander) consider(s scheme) bool {
	c.adopt(s)
	c.muster()
	ch := &c.chart
	c.reached = slices.ContainsFunc(c.fronts, func(f front) bool { return ch.regions[f.region].goal })
	if c.reached || c.aboard(c.troops[0]) != nil {
		return true
	}
	c.draw(ch)
	return slices.ContainsFunc(c.fronts, func(f front) bool { return ch.regions[f.region].onward[withGear].time < drill.Never })
}

func (c *Commander) hasTroopsAboard() bool {
	return slices.ContainsFunc(c.troops, func(p *battle.Piece) bool { return c.aboard(p) != nil })
}

// muster charts the regions for the troops on foot, and groups all the troops by them, the most first.
func (c *Commander) muster() {
	c.survey(&c.chart, c.troops[max(0, slices.IndexFunc(c.troops, func(p *battle.Piece) bool { return !c.sortOf(p).Wheeled }))])
	c.fronts = c.fronts[:0]
	for _, p := range c.troops {
		region := c.regionOf(&c.chart, p)
		i := slices.IndexFunc(c.fronts, func(f front) bool { return f.region == region })
		if i < 0 {
			i = len(c.fronts)
			c.fronts = slices.Grow(c.fronts, 1)[:i+1]
			c.fronts[i] = front{region, c.fronts[i].troops[:0]}
		}
		c.fronts[i].troops = append(c.fronts[i].troops, p)
	}
	slices.SortStableFunc(c.fronts, func(f, g front) int { return cmp.Compare(len(g.troops), len(f.troops)) })
}

// pressed reports whether an attacker has no more than the time to march for so long, and fight for its aim.
func (c *Commander) pressed(march drill.Rounds) bool {
	const leastToFight = 3
	fight := max(leastToFight, c.b.Setup.Limit.Rounds/6) * (2 + 2*c.setting(haste)) / 4
	return !c.holding && c.roundsLeft() <= march.Whole()+fight
}

// strength is the points of some sides' able figures within reach of a place.
func (c *Commander) strength(sides battle.SideSet, at geo.Point, reach geo.Length) (points int) {
	c.b.Scan(geo.Around(at, reach), sides, func(p *battle.Piece) {
		if p.Able() && at.Within(reach, p.At()) {
			points += c.pointsLeft(p)
		}
	})
	return points
}

// pointsLeft is what a figure or a unit is worth after its losses.
func (c *Commander) pointsLeft(p *battle.Piece) int {
	sort := c.sortOf(p)
	if sort.Count > 1 {
		return sort.points * p.Get(battle.Count) / sort.Count
	}
	return sort.points
}
