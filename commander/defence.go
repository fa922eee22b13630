package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// planDefence reads the chart from the other side: whether the enemy has a way to the prize, and where it is making one.
func (c *Commander) planDefence() {
	chief := c.chiefPrize()
	c.adopt(scheme{holding: true, owner: chief.owner, number: chief.number})
	prize, _ := c.place()
	if !prize.Named() {
		prize = c.b.Spot(c.troops[0])
	}
	c.muster()
	c.reached = c.enemyHasAWay(prize)
	c.threat = c.gaugeThreat()
	c.employEngines()
	c.assignCrews()
	c.postKeepers(c.aim)
	c.braceDoors(prize)
	c.letFriendsIn(prize)
	for _, f := range c.fronts {
		if c.aim != anyEnemy && !c.chart.regions[f.region].goal && c.overrun(&f) {
			c.besiege(&f)
			c.holdOutworks(&f)
			c.assignTroops(&f)
		}
	}
	gap, ladders := c.gapToHold(prize), c.escalades()
	if !c.reached {
		ladders = slices.DeleteFunc(ladders, c.isTurned)
		c.manEmptyWalls(ladders)
	}
	bottled := gap != nil && len(ladders) == 0 && c.isBottleneck()
	for _, p := range c.troops {
		switch sort, t := c.sortOf(p), c.taskOf(p); {
		case c.assigned(p) && t.duty != advance:
		case len(ladders) > 0 && sort.Range == 0 && !sort.Wheeled && (c.onWall(p) != nil || c.setting(approach) == atTheWall):
			at := slices.MinFunc(ladders, func(s, z *site) int { return int(p.At().Distance(s.at) - p.At().Distance(z.at)) })
			c.assign(p, task{duty: man, subject: at.number})
		case gap != nil && (c.setting(approach) != atThePrize || bottled && sort.Range == 0) && c.onWall(p) == nil && !c.isKeeper(p, prize):
			c.assign(p, task{duty: plug, subject: gap.number})
		default:
			c.assign(p, task{duty: guard})
		}
	}
}

// enemyHasAWay reports whether any enemy could walk to the prize, or with none to any of the side's troops.
func (c *Commander) enemyHasAWay(prize battle.Spot) bool {
	shares := func(foe *battle.Piece) bool {
		region := c.regionAt(&c.chart, c.b.Spot(foe))
		if c.aim == anyEnemy {
			return slices.ContainsFunc(c.fronts, func(f front) bool { return f.region == region })
		}
		return c.chart.regions[region].goal
	}
	for _, entered := range [...]bool{true, false} {
		foe := c.b.Nearest(prize.At(), battle.MaxField, c.foes, func(p *battle.Piece) bool {
			return p.Able() && !p.Is(battle.Rise) && p.Is(battle.Entered) == entered
		})
		if foe != nil && shares(foe) {
			return true
		}
	}
	return false
}

// overrun reports whether a front's ward is lost, or outflanked, so that it should fall back through the inner doors.
func (c *Commander) overrun(f *front) bool {
	foe := c.b.Nearest(f.troops[0].At(), battle.MaxField, c.foes, func(p *battle.Piece) bool { return p.Able() && !p.Is(battle.Rise) })
	return c.reached || foe != nil && c.regionAt(&c.chart, c.b.Spot(foe)) == f.region
}

// holdOutworks leaves shooters on a work that was open at the back from the start, for as long as the main wall is whole,
// and on a tower for as long as they have a mark.
func (c *Commander) holdOutworks(f *front) {
	whole := !c.reached && !c.isBreached()
	for _, p := range f.troops {
		sort := c.sortOf(p)
		if c.assigned(p) || sort.Range == 0 || !p.Is(battle.On) {
			continue
		}
		if whole && c.onWall(p) != nil || c.b.InTower(c.b.Spot(p)) && c.markInRange(p, sort) != nil {
			c.assign(p, task{duty: guard})
		}
	}
}

// isBreached reports whether the enemy has broken any wall or door, or climbed in.
func (c *Commander) isBreached() bool {
	return slices.ContainsFunc(c.b.Opened(), c.b.Breached) || slices.ContainsFunc(c.b.Doors(), func(door *battle.Piece) bool { return !door.InPlay() }) ||
		c.b.Nearest(c.camp(), 2*battle.MaxField, c.foes, func(p *battle.Piece) bool { return p.Is(battle.Entered) }) != nil
}

// gaugeThreat is how soon an enemy could be at the prize.
func (c *Commander) gaugeThreat() int {
	prize, radius := c.place()
	if !c.reached || !prize.Named() {
		return noThreat
	}
	soonest := drill.Never
	var first *battle.Piece
	for _, p := range c.b.Loose() {
		if !c.isFoe(p) || !p.Able() {
			continue
		}
		if time := c.sortOf(p).march(p.At().Distance(prize.At()) - radius - p.Footprint().Extent()); time < soonest {
			soonest, first = time, p
		}
	}
	if first != nil && soonest > 0 { // another may have a shorter detour, so his counts for only so much
		way, _ := c.b.WayCost(first, c.sortOf(first).gait(), c.b.Spot(first), prize)
		soonest += min(2*drill.Round, c.sortOf(first).march(way-first.At().Distance(prize.At())))
	}
	return min(noThreat, soonest.Whole())
}

// isKeeper reports whether a figure is the one that stays on the prize, whatever the rest do.
func (c *Commander) isKeeper(p *battle.Piece, prize battle.Spot) bool {
	return c.aim != anyEnemy && p == c.b.Nearest(prize.At(), battle.MaxField, c.friends, (*battle.Piece).Able)
}

// gapToHold gives the inner face of the gap through which the enemy would come soonest, or nil.
func (c *Commander) gapToHold(prize battle.Spot) (gap *site) {
	least := geo.MaxLength
	c.eachGap(func(way battle.Passage) {
		w := way.Wall
		foe := c.b.Nearest(way.Middle, battle.MaxField, c.foes, (*battle.Piece).Able)
		if foe == nil || !c.isFriend(w.Side) || w.IsDrawbridge() || !c.reached || foe.Is(battle.Entered) && w.Outward(foe.At()) < -w.Thickness {
			return
		}
		if far := foe.At().Distance(way.Middle) + way.Middle.Distance(prize.At())/2; far < least {
			gap, least = c.siteNear(w, way.Middle, -1), far
		}
	})
	return gap
}

// isTurned reports whether there is a way round from the foot of a site to its top, so that a ladder there would gain nothing.
func (c *Commander) isTurned(s *site) bool {
	return c.regionAt(&c.chart, c.groundAt(s.off(c.stature()))) == c.regionAt(&c.chart, c.b.SpotAt(s.at))
}

// manEmptyWalls sends a few of the reserve up to each place that the enemy means to climb, and that only shooters are near.
// The keeper may go too, since the enemy has no way to the prize yet.
func (c *Commander) manEmptyWalls(sites []*site) {
	const party = 2
	for _, s := range sites {
		if c.b.Nearest(s.at, 2*c.chart.sort.Pace, c.friends, func(p *battle.Piece) bool {
			return p.Able() && c.sortOf(p).Range == 0 && c.onWall(p) != nil && c.noted(p).duty != man
		}) != nil {
			continue
		}
		for short := party; short > 0; {
			p := c.b.Nearest(s.at, 4*c.chart.sort.Pace, battle.Only(c.side), func(p *battle.Piece) bool {
				return p.Able() && !c.assigned(p) && c.sortOf(p).Range == 0 && !c.sortOf(p).Wheeled
			})
			if p == nil {
				break
			}
			c.assign(p, task{duty: man, subject: s.number})
			short -= p.Get(battle.Count)
		}
	}
}

// isBottleneck reports whether the enemy has only a gap or two, in which few can fight, and has not yet come through in any number.
func (c *Commander) isBottleneck() bool {
	const few = 3 // defenders to each enemy inside
	gaps, inside := 0, 0
	c.eachGap(func(battle.Passage) { gaps++ })
	for _, p := range c.b.Loose() {
		inside += flag(c.isFoe(p) && p.Able() && p.Is(battle.Entered))
	}
	return gaps <= 2 && (inside == 0 || !c.ranked && few*inside <= len(c.troops))
}

// escalades lists the sites at which the enemy has a ladder up, or is about to.
func (c *Commander) escalades() (sites []*site) {
	const warning = 2 // moves
	for _, p := range c.b.Loose() {
		if !c.isFoe(p) || !p.InPlay() || !isWayUp(p) && (!c.canStillScale(p) || p.Is(battle.On)) {
			continue
		}
		var nearest *site
		c.b.WallsBeside(p, max(c.stature(), warning*c.sortOf(p).Pace), func(w *battle.Wall, _, _ geo.Length) {
			s := c.siteNear(w, p.At(), 1)
			if c.isFriend(w.Side) && s != nil && s.faces(p.At()) && s.standing(c.b) && (nearest == nil || p.At().Square(s.at) < p.At().Square(nearest.at)) {
				nearest = s
			}
		})
		// One that has been left behind is no threat.
		if nearest != nil && (p.Kind.Role == battle.Figure || c.b.Nearest(p.At(), battle.MaxField, c.foes, func(q *battle.Piece) bool {
			return q.Able() && c.onWall(q) == nil && nearest.faces(q.At()) && p.At().Within(2*warning*c.sortOf(q).Pace, q.At())
		}) != nil) {
			sites = append(sites, nearest)
		}
	}
	return sites
}
