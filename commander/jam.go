package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// Friends may walk through one another, but none may stop where another stands. What follows keeps an army from blocking itself.

// press goes toward a spot. Now and then, if friends leave no room for any step that way, it tries another to break the jam.
func (c *Commander) press(to battle.Spot) bool {
	const oneIn = 3
	if c.goTo(to) {
		return true
	}
	b, p, pace := c.b, c.p, c.self.Pace
	if c.mind.Whim(int(p.ID), oneIn) != 0 || p.At().Within(pace/2, to.At()) || !b.Ready(c.walk, p) ||
		!c.inLull() && b.Nearest(p.At(), 2*pace, c.foes, (*battle.Piece).Able) != nil {
		return false
	}
	if _, found := b.WayCost(p, c.self.gait(), b.Spot(p), to); !found {
		return false
	}
	_, wary := c.keepDry(to)
	return !wary && c.sidestep()
}

// isInQueue reports whether the ground between a figure and where it must wait is thick with friends who are standing still.
func (c *Commander) isInQueue(to geo.Point) bool {
	const thick = 8
	p, reach, waiting := c.p, min(c.self.Pace/2, 3*c.stature()), 0
	if c.sides[c.side].figures < host || p.Kind.Ranked || !p.Able() {
		return false
	}
	ahead := p.At().Toward(to, reach)
	c.b.Scan(geo.Around(ahead, reach), c.friends, func(q *battle.Piece) {
		waiting += flag(ahead.Within(reach, q.At()) && c.b.LastUsed(q) < c.b.Round()-1 && c.taskOf(q).duty == c.task.duty)
	})
	return waiting >= thick
}

const mustComeThrough = "others have still to come through that gap"

// clearPassage takes a figure that would wait in a gap, or just behind it, on out of the way of those who follow.
func (c *Commander) clearPassage() (moved bool) {
	b, p, pace := c.b, c.p, c.self.Pace
	if c.task.duty != await && c.task.duty != follow || !p.Is(battle.Entered) || p.Is(battle.On) || !c.isBusy() && !c.looksUp() {
		return false
	}
	for _, w := range b.Opened() {
		b.Passages(w, func(way battle.Passage) {
			if moved || p.Footprint().GapTo(way.Middle) > pace+w.Thickness/2 {
				return
			}
			behind := b.Nearest(way.Middle, 3*pace, c.friends, func(q *battle.Piece) bool { return q.Able() && !q.Is(battle.Entered) })
			on := w.Beside(w.Along(p.At())+pace*geo.Length(c.mind.Whim(int(p.ID), 5)-2)/2, min(0, w.Outward(p.At()))-2*pace)
			moved = behind != nil && c.goTo(c.groundAt(on))
		})
	}
	return moved
}

// comeAlongside takes a unit that is close behind a thing, with no room to get nearer, round to one of its sides.
func (c *Commander) comeAlongside(thing *battle.Piece) bool {
	p, body := c.p, thing.Footprint()
	if !p.Kind.Ranked || p.Is(battle.On) || p.Footprint().Gap(body) > c.self.Pace/2 {
		return false
	}
	aside := body.HalfWidth + body.Radius + p.Footprint().HalfWidth + c.stature()/4
	for _, at := range [...]geo.Point{body.At(0, aside), body.At(0, -aside), body.At(body.HalfLength+aside, 0)} {
		if to := c.b.SpotAt(c.b.Field().Clamp(at)); !to.OnTop() && c.b.InSight(c.b.Spot(thing), to) && c.goTo(to) {
			return true
		}
	}
	return false
}

// unstick moves a worker that can do nothing where it is, now and then, in a lull.
func (c *Commander) unstick() string {
	const oneIn = 8
	stuck := c.inLull() && c.mind.Whim(int(c.p.ID), oneIn) == 0
	return because(stuck && c.sidestep(), "it is getting nowhere, and must come at the work afresh")
}

// inLull reports whether nothing has come to harm for a long while.
func (c *Commander) inLull() bool {
	const rounds = 8
	return c.b.Round()-c.b.LastHarm() > rounds
}

// sidestep moves the piece in any direction that is free.
func (c *Commander) sidestep() bool {
	const tries = 4
	p, pace := c.p, c.self.Pace
	if p.Kind.Ranked {
		pace = min(pace, 2*p.Footprint().Extent())
	}
	for try := range tries {
		turn := geo.Angle(c.mind.Whim(int(p.ID)*tries+try+1, 360)) * geo.Degree
		if c.stepTo(geo.Facing(p.At(), turn).At(pace, 0)) {
			return true
		}
	}
	return false
}

const inTheWay = "it is in the way of its side's engine"

// makeWay steps aside from in front of one of the side's things that has work to go to:
// it could not move, or the unit stands where it must.
func (c *Commander) makeWay() bool {
	b, p := c.b, c.p
	thing := b.Nearest(p.At(), p.Footprint().Extent()+10*c.stature(), battle.Only(c.side).Gear(), func(thing *battle.Piece) bool {
		t, sort, body := c.taskOf(thing), c.sortOf(thing), thing.Footprint()
		if t.duty != breach || sort.Range > 0 {
			return false
		}
		face := c.sites[t.subject].off(0)
		stuck := !b.Spent(thing, battle.Acted|battle.Moved) && b.Ready(c.walk, thing) && body.GapTo(face) >= 2*c.stature()
		inItsPlace := p.Kind.Ranked && body.GapTo(face) > b.Touch() && p.Footprint().GapTo(face) < 2*c.stature()
		ahead, _ := c.courseOf(thing).Locate(p.At())
		return (stuck || inItsPlace) && ahead > body.HalfLength && p.Footprint().Gap(body) < sort.Pace
	})
	if thing == nil || c.waitsForTheGuns() {
		return false
	}
	line := c.courseOf(thing)
	_, right := line.Locate(p.At())
	aside := thing.Footprint().HalfWidth + 3*p.Footprint().Extent()
	return c.stepTo(line.At(-thing.Footprint().HalfLength, aside*geo.Length(2*flag(right > 0)-1)))
}

// courseOf looks along a thing, from whichever end is toward the site of its work.
func (c *Commander) courseOf(thing *battle.Piece) geo.Frame {
	line := geo.Facing(thing.At(), thing.Heading())
	if ahead, _ := line.Locate(c.sites[c.taskOf(thing).subject].at); ahead < 0 {
		return geo.Facing(thing.At(), (thing.Heading() + 180*geo.Degree).Compass())
	}
	return line
}

// blocksBearer reports whether a figure stands close before the one that is taking a flag home. Single figures matter only at the edge.
func (c *Commander) blocksBearer(bearer *battle.Piece) bool {
	p, home := c.p, c.b.Home(bearer).At()
	return (p.Kind.Ranked || p.At().Within(2*c.stature(), home)) && p.Footprint().Gap(bearer.Footprint()) < c.self.Pace/2 && home.Square(p.At()) < home.Square(bearer.At())
}

// blocksAGap gives the gap in whose mouth a thing stands, if it would keep out bodies of the side's troops, other than gunners.
func (c *Commander) blocksAGap(thing *battle.Piece) battle.Passage { return c.neededGap(thing, 0) }

// neededGap is blocksAGap for a thing that might go so much nearer.
func (c *Commander) neededGap(thing *battle.Piece, nearer geo.Length) (gap battle.Passage) {
	if c.holding || thing.Kind.Role != battle.Engine || !c.ranked {
		return gap
	}
	for _, w := range c.b.Opened() {
		c.b.Passages(w, func(way battle.Passage) {
			if thing.Footprint().GapTo(way.Middle) < w.Thickness+thing.Footprint().Extent()+nearer {
				gap = way
			}
		})
	}
	isBehind := func(p *battle.Piece) bool {
		t := c.taskOf(p)
		return p.Able() && gap.Wall.Outward(p.At()) > -gap.Wall.Thickness && (t.duty != serve || c.sortOf(c.piece(t.subject)).Range == 0)
	}
	if gap.Wall != nil && c.b.Nearest(thing.At(), battle.MaxField, c.friends, isBehind) == nil {
		return battle.Passage{}
	}
	return gap
}

// clearGap takes a thing that has done its work out of the mouth of a gap.
func (c *Commander) clearGap() bool {
	p := c.p
	gap := c.blocksAGap(p)
	if gap.Wall == nil {
		return false
	}
	room := gap.Width + 4*p.Footprint().Extent()
	out := room * geo.Length(2*flag(gap.Wall.Outward(p.At()) > 0)-1)
	for _, aside := range [...]geo.Length{room, -room, 0} {
		if c.stepTo(gap.Wall.Beside(gap.Wall.Along(gap.Middle)+aside, out)) {
			return true
		}
	}
	return false
}

// clearRoad has a unit that an idle engine has brought to a stand, as on a bridge or a causeway, push it aside.
func (c *Commander) clearRoad() bool {
	b, p := c.b, c.p
	if !c.ranked || c.holding || c.task.isWork() || p.Kind.Role != battle.Engine || c.self.Pace == 0 {
		return false
	}
	unit := b.Nearest(p.At(), c.longestMove(), battle.Only(c.side), func(q *battle.Piece) bool {
		t := c.taskOf(q)
		if !q.Able() || t.duty == serve || b.LastUsed(q) >= b.Round()-1 || q.Footprint().Gap(p.Footprint()) > c.stature() {
			return false
		}
		to, _ := c.place()
		if t.hasSite() {
			to = c.stance(q, nil, &c.sites[t.subject])
		}
		route, found := b.Route(q, to, c.sortOf(q).gait())
		return to.Named() && found && route.IsBlockedBy(p)
	})
	if unit == nil {
		return false
	}
	line, room := geo.Looking(unit.At(), p.At()), 2*(unit.Footprint().Extent()+p.Footprint().Extent())
	ahead := unit.At().Distance(p.At()) + p.Footprint().Extent()
	for _, at := range [...]geo.Point{line.At(ahead, room), line.At(ahead, -room), line.At(-room, room), line.At(-room, -room)} {
		if c.goTo(c.groundAt(at)) {
			return true
		}
	}
	return false
}

// ramInDefile gives a thing of the side's that has yet to come up to a site, if troops who waited there could not let it by; or nil.
func (c *Commander) ramInDefile(s *site) *battle.Piece {
	if s.door == nil || !c.p.Able() || !s.faces(c.p.At()) {
		return nil
	}
	ram := c.b.Nearest(s.at, battle.MaxField, battle.Only(c.side).Gear(), func(thing *battle.Piece) bool {
		t := c.taskOf(thing)
		return t.duty == breach && t.subject == s.number && c.sortOf(thing).Range == 0 && thing.Footprint().GapTo(s.off(0)) > 2*c.stature()
	})
	if ram == nil {
		return nil
	}
	stand, aside := s.out*c.standOff(s), ram.Footprint().HalfWidth+3*c.stature()
	for _, along := range [...]geo.Length{s.along - aside, s.along + aside} {
		if c.b.RegionOf(c.self.gait(), c.p, c.b.SpotAt(s.wall.Beside(along, stand))) == c.b.RegionOf(c.self.gait(), c.p, c.b.Spot(ram)) {
			return nil
		}
	}
	return ram
}

// trail keeps a figure behind a thing and its crew, on their way to a site.
func (c *Commander) trail(thing *battle.Piece, s *site) string {
	p, pace := c.p, c.self.Pace
	gap := s.at.Distance(thing.At()) + thing.Footprint().Extent() + p.Footprint().Extent() + 2*c.stature()
	switch far := p.At().Distance(s.at); {
	case far < gap:
		for back := gap + c.stature(); back < gap+2*pace; back += pace / 2 {
			if c.goTo(c.groundAt(s.at.Toward(thing.At(), back))) {
				return inTheWay
			}
		}
	case far > gap+pace && c.goTo(c.groundAt(s.at.Toward(thing.At(), gap+pace/2))):
		return "it follows its side's engine, which needs the road"
	}
	return ""
}
