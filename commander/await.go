package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// await keeps a figure out of harm's way until a site is about to give, and out of its own engines' fire then.
func (c *Commander) await(s *site) string {
	p, self := c.p, c.self
	if self.Range == 0 && p.Able() {
		if foe := c.quarryInReach(func(foe *battle.Piece) bool { return !c.isBeset(foe) }); foe != nil && c.engage(foe) {
			return "it can close with the enemy"
		}
	}
	far, off := p.At().Distance(s.at), c.standOff(s)
	if ram := c.ramInDefile(s); ram != nil {
		return c.trail(ram, s)
	}
	if far < off*3/4 && s.faces(p.At()) {
		return because(c.stepTo(s.at.Toward(p.At(), off)) || c.stepTo(s.off(off)), "it is in the way of the work on the wall")
	}
	if c.waitsForTheGuns() {
		return c.keepOutOfRange()
	}
	early := [settingsOf]int{-2, -1, 2, dueRounds}[c.setting(haste)]
	way := far - off
	if !s.faces(p.At()) {
		way += far * 2 / 3 // round the castle
	}
	if due := c.until(c.task); due > self.march(way).Whole()+early && (!c.pressed(c.toAim()) || due > c.roundsLeft()*3/2+2 && self.Range == 0) {
		if min(due, c.roundsLeft()) <= self.march(way).Whole()+early+3 { // it would only have to turn round again
			return ""
		}
		return c.keepOutOfRange()
	}
	if self.Range > 0 && !self.Charges {
		return c.cover(s)
	}
	if c.isBefore(s, off) {
		return ""
	}
	if c.comeTo(s, off) {
		return "it will be needed when the way opens"
	}
	if c.wayTo(c.stance(p, nil, s)) == 0 {
		return c.keepOutOfRange()
	}
	return ""
}

// isBeset reports whether an enemy already has enough of the side's figures at it.
func (c *Commander) isBeset(foe *battle.Piece) bool {
	const enough = 4
	at := 0
	c.b.Scan(geo.Around(foe.At(), foe.Footprint().Extent()+c.stature()), c.friends, func(p *battle.Piece) {
		at += flag(p != c.p && p.Able() && p.Footprint().Within(c.stature(), foe.Footprint()))
	})
	return at >= enough
}

// standOff is how far from a site those who wait for it stand.
func (c *Commander) standOff(s *site) geo.Length {
	off := max(5*c.stature(), c.self.Pace) + c.p.Footprint().Extent() + s.wall.Thickness/2
	if c.self.Range > 0 && c.self.Charges && c.setting(haste) > 1 {
		return 2*c.stature() + s.wall.Thickness
	}
	return c.withinWard(s, off)
}

// withinWard shortens a distance before a site, if an outer wall stands there.
func (c *Commander) withinWard(s *site, off geo.Length) geo.Length {
	if s.room == 0 {
		const farthest = 40 // statures
		ground := func(far geo.Length) battle.Spot { return c.start.Below(c.start.SpotAt(s.off(far))) }
		s.room = battle.MaxField
		for _, x := range c.start.Crossings(ground(c.stature()/2), ground(farthest*c.stature())) {
			if w := c.start.WallOf(x.Piece); w.Side == s.wall.Side && !w.IsDrawbridge() {
				s.room = min(s.room, s.at.Distance(x.At()))
			}
		}
	}
	return min(off, max(3*c.stature()+s.wall.Thickness/2, s.room-c.p.Footprint().HalfLength-c.stature()))
}

// isBefore reports whether a figure is no more than about so far in front of a site.
func (c *Commander) isBefore(s *site, off geo.Length) bool {
	return s.faces(c.p.At()) && c.p.At().Within(off+c.stature(), s.at)
}

// comeTo brings a figure to so far from a site: straight on if it is in front of it, and else round to there.
func (c *Commander) comeTo(s *site, off geo.Length) bool {
	p := c.p
	if c.isInQueue(s.at) {
		return false
	}
	if c.before(s) && c.stepTo(s.at.Toward(p.At(), off)) {
		return true
	}
	front := c.b.SpotAt(c.b.Field().Clamp(s.off(off - s.wall.Thickness/2)))
	if !front.OnTop() && c.b.InSight(front, s.face(c.b)) && c.goTo(front) {
		return true
	}
	return !p.At().Within(off+c.self.Pace, s.at) && c.goTo(c.stance(p, nil, s))
}

// cover brings a shooter to where it can keep down the heads of those who defend a site.
func (c *Commander) cover(s *site) string {
	p, self := c.p, c.self
	foe := c.b.Nearest(s.at, self.Range, c.foes, func(foe *battle.Piece) bool { return foe.Able() && c.onWall(foe) != nil })
	switch {
	case c.markInRange(p, self) != nil:
		return ""
	case foe != nil && s.faces(p.At()) && !p.At().Within(c.standOff(s)+self.Pace*3/4, s.at) && c.comeInRange(foe, self.Range*2/3):
		return "from nearer it can cover the assault"
	}
	off := c.withinWard(s, max(c.standOff(s), self.Range/3))
	return because(!c.isBefore(s, off) && c.comeTo(s, off), "it will be needed when the way opens")
}

// ladderAt gives the side's nearest way up at a site, or nil.
func (c *Commander) ladderAt(s *site) *battle.Piece {
	return c.b.Nearest(s.at, 2*siteSpacing*c.stature()+s.wall.Thickness, c.friends.Gear(), func(p *battle.Piece) bool {
		return isWayUp(p) && s.faces(p.At()) && s.outward(p.At()) <= s.wall.Thickness+siteSpacing*c.stature()
	})
}

// followUp takes a figure up the ladder at a site, or toward where one is going to be.
// It is not busy once the figure is at a ramp or over it, since a plain move then takes it on.
func (c *Commander) followUp(s *site) (reason string, busy bool) {
	b, p := c.b, c.p
	ladder := c.ladderAt(s)
	switch {
	case ladder == nil:
		return c.await(s), true
	case isRamp(ladder) && (p.Is(battle.Entered) || b.Reaches(p, ladder, c.stature())):
		return "", false
	case isRamp(ladder):
		return because(c.goTo(c.headOf(ladder, s)), "a ramp is down there"), true
	case !p.Is(battle.On) && c.tryAny(c.climb, b.Spot(ladder)):
		return "the way up is free", true
	}
	return because(!b.Reaches(p, ladder, c.stature()/2) && !c.queuesFor(ladder) && c.goTo(b.Spot(ladder)), "a ladder is up there"), true
}

// headOf is the wall top above a way up that stands at a site.
func (c *Commander) headOf(way *battle.Piece, s *site) battle.Spot {
	return c.b.SpotAt(s.wall.Beside(s.wall.Along(way.At()), 0))
}

// queuesFor reports whether a figure is behind more friends than can climb a ladder for a while.
func (c *Commander) queuesFor(ladder *battle.Piece) bool {
	const enough = 6
	far, ahead := c.p.At().Distance(ladder.At()), 0
	if far > 2*c.self.Pace {
		return c.isInQueue(ladder.At())
	}
	far = min(far, c.self.Pace/2)
	c.b.Scan(geo.Around(ladder.At(), far), c.friends, func(q *battle.Piece) {
		ahead += flag(q.Able() && !q.Is(battle.On) && c.taskOf(q).duty == follow && ladder.At().Within(far-1, q.At()))
	})
	return ahead >= enough
}
