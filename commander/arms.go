package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// arm is one attempt on a barrier: the battery, a ram, a party with axes, a ladder, or opening one's own door.
type arm struct {
	*crossing
	how     duty
	kind    int // the setting of approach that favours it
	workers []*battle.Piece
	// arrives is when the work will start, ready when the way will be open, and onward the time from there to the aim.
	arrives, ready, onward drill.Rounds
	// risk is what the defenders add, and other arms that are in the way.
	risk drill.Rounds
	// queue is the wait behind those who have been sent this way.
	queue drill.Rounds
	width geo.Length // of a gap
	// fills says that a causeway must be made first.
	fills, committed bool
}

func (a *arm) total() drill.Rounds { return a.ready + a.onward + a.risk }

func (a *arm) sharesHandsWith(other *arm) bool {
	return slices.ContainsFunc(a.workers, func(p *battle.Piece) bool { return slices.Contains(other.workers, p) })
}

// raiseArms lists an arm for each way that a front has of getting on.
func (c *Commander) raiseArms(ch *chart, f *front) {
	c.openWays(ch, f)
	if c.holding {
		return
	}
	var battery []*battle.Piece
	for _, p := range c.means {
		switch sort := c.sortOf(p); {
		case p.Kind.Role == battle.Figure || c.assigned(p):
		case sort.toBreak && sort.Range > 0:
			battery = append(battery, p)
		case sort.toBreak:
			c.tender(ch, f.region, breach, byContact, p)
		default:
			c.tender(ch, f.region, scale, byLadders, p)
		}
	}
	for _, p := range f.troops {
		if c.canStillScale(p) {
			c.tender(ch, f.region, scale, byLadders, p)
		}
	}
	c.tenderByHand(ch, f)
	for len(battery) > 0 {
		a := c.tender(ch, f.region, breach, byEngines, battery...)
		if a == nil {
			break
		}
		battery = slices.DeleteFunc(battery, func(p *battle.Piece) bool { return slices.Contains(a.workers, p) })
	}
}

// canScale reports whether a piece is a way over a wall, or has any of its own ladders or lines left.
func canScale(rules *battle.Ruleset, p *battle.Piece) bool {
	return slices.ContainsFunc(rules.Verbs, func(v *battle.Verb) bool {
		return v.Purpose == battle.ToCross|battle.ToReady && v.Takes&battle.AtWall != 0 && v.Suits(p)
	})
}

// canStillScale is [canScale], but quicker for the many that never could.
func (c *Commander) canStillScale(p *battle.Piece) bool {
	return c.sortOf(p).toScale && canScale(c.b.Rules, p)
}

// openWays lists the side's own doors and the ladders that are already up.
func (c *Commander) openWays(ch *chart, f *front) {
	for i := range ch.crossings {
		x := &ch.crossings[i]
		if x.near == f.region && x.door != nil && c.isFriend(x.door.Side()) && x.through < drill.Never {
			ready := ch.sort.march(f.troops[0].At().Distance(x.at))
			c.arms = append(c.arms, arm{crossing: x, how: pass, ready: ready, onward: x.through})
		}
	}
	for _, ladder := range c.gear {
		if !isWayUp(ladder) {
			continue
		}
		nearest := ch.nearest(ladder.At(), func(x *crossing) bool { return x.door == nil && x.faces(ladder.At()) })
		if nearest != nil && nearest.near == f.region && nearest.over < drill.Never && c.regionAt(ch, c.b.SpotAt(nearest.at)) == nearest.top {
			c.arms = append(c.arms, arm{crossing: nearest, how: scale, kind: byLadders, ready: drill.Round, onward: nearest.over})
		}
	}
}

// tenderByHand finds a site for as many of a front's troops as can get at it, of those who are best at the work.
func (c *Commander) tenderByHand(ch *chart, f *front) {
	const abreast = 3
	var tried []int // sorts of masonry
	for i := range ch.crossings {
		x := &ch.crossings[i]
		if x.near != f.region || slices.Contains(tried, x.masonry) || c.isFriend(x.wall.Side) || x.through >= drill.Never {
			continue
		}
		time := func(p *battle.Piece) drill.Rounds {
			w, was := c.work(c.sortOf(p), breach, x.site), c.taskOf(p)
			if w == nil || c.assigned(p) || c.isDigging(p) || c.servesBetter(p, w, x.site) || c.sortOf(p).Range > 0 && !c.sortOf(p).Charges && (c.reached || len(c.arms) > 0) {
				return drill.Never
			}
			penalty := c.missedAtItsPost(p) + flag(c.sortOf(p).Range > 0)*2 - flag(was.duty == breach)*2
			if was.duty == breach && c.until(was) < 0 {
				penalty += 12 // let another try
			}
			return w.Times[0]*drill.Rounds(c.sortOf(p).Count)/drill.Rounds(p.Get(battle.Count)) +
				c.sortOf(p).march(p.At().Distance(x.at)) + drill.Rounds(penalty)*drill.Round
		}
		if party := quickest(f.troops, abreast, time); len(party) > 0 {
			late := 2 * time(party[0]) // the work would be done before such a one came
			party = slices.DeleteFunc(party, func(p *battle.Piece) bool { return time(p) > late })
			c.tender(ch, f.region, breach, byContact, party[:min(len(party), abreast-flag(party[0].Kind.Ranked)*(abreast-1))]...)
			return
		}
		tried = append(tried, x.masonry)
	}
}

// quickest picks up to so many of those who take least time, the quickest first.
func quickest(pieces []*battle.Piece, most int, time func(*battle.Piece) drill.Rounds) (picked []*battle.Piece) {
	times := make([]drill.Rounds, 0, most+1)
	for _, p := range pieces {
		t := time(p)
		if i, _ := slices.BinarySearch(times, t+1); t < drill.Never && i < most {
			kept := min(most, len(times)+1)
			picked, times = slices.Insert(picked, i, p)[:kept], slices.Insert(times, i, t)[:kept]
		}
	}
	return picked
}

// missedAtItsPost is how many rounds it is worth to leave a figure with the thing that it works.
func (c *Commander) missedAtItsPost(p *battle.Piece) int {
	i := slices.IndexFunc(c.gear, func(engine *battle.Piece) bool { return c.sortOf(engine).Range > 0 && c.standsBy(p, engine) })
	switch {
	case i >= 0 && !c.sortOf(c.gear[i]).toBreak && c.markInRange(c.gear[i], c.sortOf(c.gear[i])) == nil:
		return 4
	case i >= 0 && c.markInRange(c.gear[i], c.sortOf(c.gear[i])) != nil && !c.isEmpty(c.gear[i]) && !c.pressed(0):
		return drill.Never.Whole()
	case i >= 0 || c.taskOf(p).duty == serve:
		return 8
	}
	return 0
}

// isGunner reports whether a figure stands by an engine that shoots, and could serve it.
func (c *Commander) isGunner(p *battle.Piece) bool {
	return slices.ContainsFunc(c.gear, func(engine *battle.Piece) bool { return c.sortOf(engine).Range > 0 && c.standsBy(p, engine) })
}

func (c *Commander) standsBy(p, engine *battle.Piece) bool {
	return engine.Kind.Role == battle.Engine && c.skill(p, engine) > 0 && p.Footprint().Gap(engine.Footprint()) <= 2*c.stature()
}

// servesBetter reports whether a figure stands by an engine that would break a site about as soon as its own hands.
func (c *Commander) servesBetter(p *battle.Piece, byHand *drill.Work, s *site) bool {
	return slices.ContainsFunc(c.means, func(engine *battle.Piece) bool {
		if !c.standsBy(p, engine) {
			return false
		}
		w := c.work(c.sortOf(engine), breach, s)
		return w != nil && w.Range > 0 && w.Times[0] <= 2*byHand.Times[0]
	})
}

// makeWayForGear has each thing that cannot follow the troops, or get at what stops them, break a way of its own.
func (c *Commander) makeWayForGear(f *front) {
	for _, p := range c.means {
		if sort := c.sortOf(p); p.Kind.Role != battle.Figure && sort.toBreak && sort.Pace > 0 && !c.assigned(p) {
			c.survey(&c.spare, p)
			c.draw(&c.spare)
			if a := c.tender(&c.spare, c.regionAt(&c.spare, c.b.Spot(p)), breach, byContact, p); a != nil {
				x := *a.crossing
				if x.far != victory { // its other regions are those of the spare chart
					x.far = nowhere
				}
				x.near, x.top, a.crossing = f.region, nowhere, &x
				return
			}
		}
	}
}

// trustToTreachery has a front with no means of its own wait at a door that a special rule may open.
func (c *Commander) trustToTreachery(f *front) {
	x := c.chart.nearest(f.troops[0].At(), func(x *crossing) bool { return x.betrayed && x.near == f.region && x.through < drill.Never })
	if x != nil {
		c.arms = append(c.arms, arm{crossing: x, how: breach, ready: drill.Round, onward: x.through})
	}
}

// makeOwnWays sets each unit that could be through the wall before it had marched round to any other way in to make its own.
func (c *Commander) makeOwnWays(f *front) {
	if !c.ranked || c.holds(c.side) || f.region == nowhere {
		return
	}
	for _, p := range f.troops {
		sort, march := c.sortOf(p), drill.Never
		if c.assigned(p) || sort.Range > 0 || c.missedAtItsPost(p) > 0 {
			continue
		}
		for i := range c.arms {
			if a := &c.arms[i]; a.committed && a.near == f.region {
				march = min(march, sort.march(p.At().Distance(a.at)*(3-flagLength(a.faces(p.At())))/2))
			}
		}
		if march <= climbing || march >= drill.Never {
			continue
		}
		if a := c.tender(&c.chart, f.region, breach, byContact, p); a != nil && (c.isAtWork(a) || a.ready+a.risk < march+climbing/2) {
			a.committed = true
			c.commit(a)
		}
	}
}
