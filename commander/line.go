package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// gathering reports whether a figure that is about to come within the enemy's reach should wait for more of the army.
func (c *Commander) gathering(aim battle.Spot) bool {
	p, self := c.p, c.self
	if c.setting(cohesion) == 0 || !aim.Named() {
		return false
	}
	foe := c.b.Nearest(p.At(), 3*self.Pace+self.Range, c.foes, func(foe *battle.Piece) bool {
		return foe.Able() && (c.onWall(foe) == nil || c.onWall(p) != nil)
	})
	if foe == nil {
		return false
	}
	them := c.sortOf(foe)
	reach := them.Pace + flagLength(them.Charges)*them.Range + foe.Footprint().Extent() + p.Footprint().Extent()
	far := p.At().Distance(foe.At())
	if far > reach+2*self.Pace || far <= reach && them.Charges {
		return false
	}
	here, enemy := c.strength(c.friends, foe.At(), far+self.Pace), c.strength(c.foes, foe.At(), reach)
	if here >= 2*enemy {
		return false
	}
	up, all := c.stormers(aim.At(), p.At().Distance(aim.At())+self.Pace)
	outnumbered := 2*here <= enemy && 2*here < all
	waits := outnumbered || far <= reach+self.Pace && up < 2*enemy && 4*up < c.setting(cohesion)*all
	return waits && (self.Range > 0 || !p.Is(battle.Entered) || c.archerOver(p.At()) == nil) // to wait under fire is worse
}

// screenFor gives the unit behind which a lone figure, in a game of units, should go toward the aim; or nil.
func (c *Commander) screenFor(aim battle.Spot) *battle.Piece {
	if !c.ranked || c.self.Count > 1 || !aim.Named() || !c.straightTo(aim) {
		return nil
	}
	return c.b.Nearest(aim.At(), battle.MaxField, c.friends, func(q *battle.Piece) bool {
		return q.Able() && q.Get(battle.Count) > 1 && c.taskOf(q).duty == advance
	})
}

// keepBehind brings a figure toward the aim, but no nearer than the rear of a unit.
func (c *Commander) keepBehind(unit *battle.Piece, aim geo.Point) bool {
	rear := aim.Distance(unit.At()) + unit.Footprint().Extent() + c.stature()
	return !aim.Within(rear+c.stature(), c.p.At()) && c.stepTo(aim.Toward(c.p.At(), rear))
}

// stormers is the points of those who are to take the aim: that are past the walls and so near to it, and in all.
func (c *Commander) stormers(aim geo.Point, near geo.Length) (up, all int) {
	for _, q := range c.b.Loose() {
		if !q.Able() || q.Side() != c.side || c.sortOf(q).Range > 0 && !c.sortOf(q).Charges {
			continue
		}
		if duty := c.taskOf(q).duty; duty == advance || duty == follow {
			all += c.pointsLeft(q)
			up += c.pointsLeft(q) * flag(aim.Within(near, q.At()) && (q.Is(battle.Entered) || duty == advance))
		}
	}
	return up, all
}

// stopShort halts a figure just out of range of an engine, if its move would end in range with nothing to show for it.
func (c *Commander) stopShort(aim battle.Spot) bool {
	p, self := c.p, c.self
	if !self.Charges || c.setting(cohesion) == 0 {
		return false
	}
	gun := c.b.Nearest(p.At(), battle.MaxField, c.foes.Gear(), func(q *battle.Piece) bool {
		return q.Kind.Role == battle.Engine && c.sortOf(q).Range > 0 && c.isManned(q)
	})
	if gun == nil {
		return false
	}
	reach := c.profileOf(gun).Range + c.stature()/4
	if reach > self.Pace+self.Range {
		return false
	}
	line := geo.Looking(aim.At(), c.camp())
	short, aside := line.Locate(p.At())
	end := line.At(short-self.Pace, aside)
	if p.At().Within(reach, gun.At()) || !end.Within(reach, gun.At()) {
		return false
	}
	at := gun.At().Toward(p.At().Part(end, 0.25), reach+1)
	return !p.At().Within(c.stature(), at) && c.stepTo(at)
}

// keepLine advances abreast while the aim is far and the enemy has guns, since a column is the better target.
func (c *Commander) keepLine(aim battle.Spot) bool {
	p, pace := c.p, c.self.Pace
	if !c.facesBursts() || p.Is(battle.Entered) || int(p.ID) >= len(c.originals) {
		return false
	}
	line := geo.Looking(aim.At(), c.camp())
	short, aside := line.Locate(p.At())
	if short <= 2*pace || aside.Abs() > short {
		return false
	}
	// It must not step into a bay from which the way leads back.
	next := c.b.SpotAt(c.b.Field().Clamp(line.At(short-pace, aside)))
	if c.straightTo(aim) {
		return c.stepTo(next.At())
	}
	now, _ := c.b.WayCost(p, c.self.gait(), c.b.Spot(p), aim)
	then, found := c.b.WayCost(p, c.self.gait(), next, aim)
	return found && then < now-pace/2 && c.stepTo(next.At())
}

func (c *Commander) facesBursts() bool {
	return c.b.Nearest(c.p.At(), battle.MaxField, c.foes.Gear(), func(q *battle.Piece) bool {
		return c.burstOf(q) > 2*c.stature()
	}) != nil
}

func (c *Commander) camp() geo.Point { return c.sides[c.side].camp }

func campOf(side *battle.SideSetup) geo.Point {
	box := geo.NoBox
	for _, piece := range side.Pieces {
		if piece.At != nil {
			box = box.Union(geo.Around(*piece.At, 0))
		}
	}
	return box.Min.Part(box.Max, 0.5)
}

// spreadOut has a figure with nothing to do step away from a knot of friends, while an engine could drop a shot among them.
func (c *Commander) spreadOut() bool {
	const knot = 2
	p := c.p
	idling := c.task.duty == await || c.task.duty == guard && c.threat > 1 || c.task.duty == advance && c.softening
	if !idling || p.Kind.Ranked || p.Is(battle.On) || !c.looksUp() {
		return false
	}
	gun := c.gunOver(p.At())
	if gun == nil {
		return false
	}
	var middle geo.Point
	n, burst := 0, c.burstOf(gun)
	c.b.Scan(geo.Around(p.At(), burst), c.friends, func(q *battle.Piece) {
		if q != p && q.Able() && p.At().Within(burst, q.At()) {
			n++
			middle = middle.Part(q.At(), 1/float64(n))
		}
	})
	if n < knot {
		return false
	}
	away := middle.Bearing(p.At()) + geo.Angle(c.mind.Whim(int(p.ID), 90)-45)*geo.Degree
	return c.stepTo(geo.Facing(p.At(), away.Compass()).At(min(burst, c.self.Pace), 0))
}

// gunOver gives the nearest of the enemy's engines that could drop a burst on a place, or nil.
func (c *Commander) gunOver(at geo.Point) *battle.Piece {
	return c.b.Nearest(at, battle.MaxField, c.foes.Gear(), func(gun *battle.Piece) bool {
		return gun.At().Within(c.sortOf(gun).Range, at) && c.burstOf(gun) > 0 && c.isManned(gun)
	})
}

// burstOf is the radius in which an engine's shot would endanger the piece being led; 0 if it has no burst.
func (c *Commander) burstOf(gun *battle.Piece) (radius geo.Length) {
	sort := c.sortOf(gun)
	for i, w := range sort.Weapons {
		if w.Range > 0 {
			radius = max(radius, c.blow(sort, i, c.self, drill.Level, len(w.Bands)-1).Spread.Radius)
		}
	}
	return radius
}
