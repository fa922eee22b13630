package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// assignCrews gives hands to each thing that is wanted: first to those with a task, and within each sort first those beside it.
func (c *Commander) assignCrews() {
	c.crew = c.crew[:0]
	for _, tasked := range [...]bool{true, false} {
		for _, thing := range c.gear {
			if c.assigned(thing) == tasked && c.hands(thing) > 0 && (tasked || c.wanted(thing)) {
				c.crew = append(c.crew, thing)
			}
		}
	}
	var few [32]int
	short := few[:0]
	for _, thing := range c.crew {
		short = append(short, c.enlist(thing, c.hands(thing), 2*c.stature(), c.isFree))
	}
	for i, thing := range c.crew {
		// Only work on a barrier is worth a long walk, or a spare hand to take the place of one who falls; and once a ladder is up, a gun's is not.
		reach, spare := 3*c.sortOf(c.troops[0]).Pace, 0
		works := c.hasWork(thing)
		if !works && c.reached && !c.holding && c.sortOf(thing).Range == 0 {
			continue // nobody turns back from an open way
		}
		if works && (!c.reached || !c.precarious) && (c.sortOf(thing).Range == 0 || !slices.ContainsFunc(c.gear, isWayUp)) {
			reach, spare = battle.MaxField, flag(c.sortOf(thing).Range == 0 && !c.ranked)*(c.hands(thing)+2)/3
		}
		if short[i] = c.enlist(thing, short[i], reach, c.isFree); short[i] > 0 && works && !c.reached {
			c.enlist(thing, short[i], battle.MaxField, c.canBeBorrowed)
		}
		c.enlist(thing, spare, reach, func(p *battle.Piece) bool {
			return c.isFree(p) && p.At().Square(thing.At()) < p.At().Square(c.sites[c.taskOf(thing).subject].at)
		})
	}
	goal, _ := c.place() // with nowhere to make for, a crew has nothing better to do
	for _, thing := range c.gear {
		if !c.assigned(thing) {
			t := task{}
			if goal.Named() && !c.holding && c.sortOf(thing).Range > 0 && c.hands(thing) > 0 && !slices.Contains(c.crew, thing) {
				t.duty = abandon
			}
			c.assign(thing, t)
		}
	}
}

// hasWork reports whether this plan has set a thing to make a way in.
func (c *Commander) hasWork(thing *battle.Piece) bool {
	return c.assigned(thing) && c.taskOf(thing).isWork()
}

// bringBaggage has gear with no work yet follow the army to the next breach, if it may be needed beyond.
func (c *Commander) bringBaggage() {
	a := c.firstBreach()
	if a == nil || c.reached {
		return
	}
	for _, p := range c.means {
		sort := c.sortOf(p)
		if p.Kind.Role == battle.Figure || c.assigned(p) || sort.Range > 0 || p.Fieldwork() != 0 {
			continue
		}
		if march := sort.march(p.At().Distance(a.at)); 2*march.Whole() > c.roundsLeft() && march > a.ready {
			continue // it would be there too late to be of use
		}
		if c.servesBeyond(p, a) {
			c.assign(p, task{await, a.number, c.dueIn((a.arrives + a.ready) / 2)})
		}
	}
}

// servesBeyond reports whether a thing could break or climb some barrier that lies behind an arm's.
func (c *Commander) servesBeyond(thing *battle.Piece, a *arm) bool {
	sort := c.sortOf(thing)
	return slices.ContainsFunc(c.chart.crossings, func(x crossing) bool {
		return x.near == a.far && (c.work(sort, breach, x.site) != nil || c.work(sort, scale, x.site) != nil)
	})
}

// isKeptBack reports whether an arm would use the last ladder on a wall that a ram will open, when there is another wall behind.
func (c *Commander) isKeptBack(a *arm, arms []arm) bool {
	if a.how != scale || len(a.workers) == 0 || a.workers[0].Able() || c.reached {
		return false
	}
	ladder := a.workers[0]
	if ladder.Fieldwork() == battle.SiegeTower || c.chart.regions[a.top].goal {
		return false // it could not follow the ram through the gate, or there is no more to climb
	}
	return !slices.ContainsFunc(c.means, func(p *battle.Piece) bool { return p != ladder && !c.assigned(p) && c.canStillScale(p) }) &&
		slices.ContainsFunc(arms, func(other arm) bool { return other.how == scale && (other.committed || len(other.workers) == 0) }) &&
		slices.ContainsFunc(arms, func(ram arm) bool { return ram.how == breach && ram.door != nil && c.servesBeyond(ladder, &ram) })
}

// wanted reports whether a thing with no barrier to work on is worth a crew.
func (c *Commander) wanted(thing *battle.Piece) bool {
	sort := c.sortOf(thing)
	at, _ := c.place()
	switch {
	case isWayUp(thing):
		return false
	case c.blocksAGap(thing).Wall != nil:
		return true
	case c.isEmpty(thing):
		return false
	case sort.Range == 0 && (sort.toBreak || sort.toScale):
		// It is the second string, for as long as the way is barred or the enemy could bar it again.
		return !c.holding && !c.pressed(0) && (!c.reached && c.mightServe(thing) || c.precarious)
	case c.setting(gunnery) == leaveTheGuns && c.reached && c.aboard(thing) == nil:
		return false
	case sort.Range == 0:
		return !c.reached || c.holding && c.threat > 2
	case c.holding || c.aboard(thing) != nil || c.isSpare(thing) && !c.pressed(0):
		return true
	}
	if !c.reached && !c.pressed(0) && sort.Pace > 0 || sort.toBreak && c.mayBeBarredAgain() && c.hasStormers() {
		return true
	}
	if march := c.chart.sort.march(thing.At().Distance(at.At())); at.Named() && c.pressed(march) {
		left := c.noted(thing).duty == abandon // its crew has set out, and would only lose the time again by going back
		return !left && (march.Whole() > c.roundsLeft() || c.markInRange(thing, sort) != nil || c.isWorthBringingUp(thing)) && c.hasStormers()
	}
	return c.markInRange(thing, sort) != nil || sort.Pace > 0 && c.markWithin(thing, sort, battle.MaxField) != nil
}

// isWorthBringingUp reports whether an engine could have an enemy in range for half of the time that is left, in an army that can spare its crew.
func (c *Commander) isWorthBringingUp(engine *battle.Piece) bool {
	const oneIn = 6
	sort := c.sortOf(engine)
	foe := c.markWithin(engine, sort, battle.MaxField)
	return foe != nil && c.b.AbleFigures(c.side) >= oneIn*c.hands(engine) &&
		2*sort.haul(engine.At().Distance(foe.At())-sort.Range).Whole() <= c.roundsLeft()
}

// mayBeBarredAgain reports whether the side's way on is only for the moment: it has settled for a fight, or goes by a door that the enemy can shut.
func (c *Commander) mayBeBarredAgain() bool {
	if c.aim == anyEnemy {
		return slices.ContainsFunc(c.b.Objectives(c.side), hasPlace)
	}
	return c.precarious
}

// hasStormers reports whether the side has anyone to take its aim with, besides the crews of its engines.
func (c *Commander) hasStormers() bool {
	return slices.ContainsFunc(c.troops, func(p *battle.Piece) bool { return !c.isGunner(p) })
}

// isSpare reports whether a thing's crew is too small a part of the army to be missed in the assault.
func (c *Commander) isSpare(thing *battle.Piece) bool {
	const oneIn = 12
	return c.b.AbleFigures(c.side) >= oneIn*c.hands(thing)
}

// mightServe reports whether a thing could still make a way in, in time, if the first attempt should fail.
func (c *Commander) mightServe(thing *battle.Piece) bool {
	return slices.ContainsFunc(c.arms, func(a arm) bool { return slices.Contains(a.workers, thing) && a.total().Whole() <= c.roundsLeft() })
}

// enlist sets up to so many of the best figures within reach to serve a thing, and gives how many more it needs.
func (c *Commander) enlist(thing *battle.Piece, needs int, reach geo.Length, free func(*battle.Piece) bool) int {
	if needs <= 0 {
		return 0
	}
	for all := c.recruits(thing, reach, free); needs > 0 && len(all) > 0; {
		i := 0
		for j := range all {
			if all[j].cost < all[i].cost {
				i = j
			}
		}
		if p := all[i].Piece; reach <= 2*c.stature() || !c.wouldTurnBack(p, thing) && c.sameFront(p, thing) {
			c.assign(p, task{duty: serve, subject: int(thing.ID)})
			needs -= p.Get(battle.Count)
		}
		all = slices.Delete(all, i, i+1)
	}
	return max(0, needs)
}

// canBeBorrowed reports whether a figure serves a thing that has no barrier to work on.
func (c *Commander) canBeBorrowed(p *battle.Piece) bool {
	t := c.taskOf(p)
	return c.assigned(p) && t.duty == serve && !c.hasWork(c.piece(t.subject))
}

// recruit is a figure that could serve a thing, with what that would cost in rounds: the walk, and what else it is good for.
type recruit struct {
	*battle.Piece
	cost drill.Rounds
}

// recruits lists those within reach of a thing. The list lasts until the next.
func (c *Commander) recruits(thing *battle.Piece, reach geo.Length, free func(*battle.Piece) bool) []recruit {
	all, aloft, ship, hands := c.roll[:0], c.onWall(thing) != nil, c.aboard(thing), c.hands(thing)
	wide, typical := reach+thing.Footprint().Extent(), c.sortOf(c.troops[0]).points
	c.b.Scan(geo.Around(thing.At(), wide), battle.Only(c.side), func(p *battle.Piece) {
		if !p.Able() || !free(p) || !thing.At().Within(wide+p.Footprint().Extent(), p.At()) || p.Is(battle.Rise) ||
			c.reached && p.Is(battle.Entered) && reach > 2*c.stature() { // nobody is called back out
			return
		}
		sort, skill := c.sortOf(p), c.skill(p, thing)
		if skill <= 0 || (c.onWall(p) != nil) != aloft || c.aboard(p) != ship || p.Kind.Ranked && p.Get(battle.Count) < hands {
			return
		}
		cost := sort.march(p.Footprint().Gap(thing.Footprint())) - drill.Rounds(skill)*drill.Round/2 +
			drill.Round*drill.Rounds(sort.points)/drill.Rounds(2*typical) + drill.Rounds(2*flag(sort.Range > 0))*drill.Round
		if old := c.taskOf(p); old.duty == serve && old.subject == int(thing.ID) {
			cost -= drill.Round
		}
		if cost < drill.Never {
			all = append(all, recruit{p, cost})
		}
	})
	c.roll = all
	return all
}

// wouldTurnBack reports whether a figure would have to give up something better to go to a thing:
// a way up that is nearer or, if the thing is making no way in, an errand on which it has set out.
func (c *Commander) wouldTurnBack(p, thing *battle.Piece) bool {
	switch t := c.noted(p); {
	case c.hasWork(thing):
	case t.duty == serve && t.subject != int(thing.ID) && slices.Contains(c.crew, c.piece(t.subject)),
		t.duty == advance && c.reached, t.duty == follow, t.duty == storm:
		return true
	}
	return slices.ContainsFunc(c.arms, func(a arm) bool {
		return a.committed && a.how == scale && len(a.workers) == 0 && p.At().Square(a.at) < p.At().Square(thing.At())
	})
}

// sameFront reports whether a figure could walk to a thing.
func (c *Commander) sameFront(p, thing *battle.Piece) bool {
	if c.aboard(p) != nil {
		return true
	}
	gait := c.sortOf(p).gait()
	return c.b.RegionOf(gait, p, c.b.Spot(p)) == c.b.RegionOf(gait, p, c.b.Spot(thing))
}
