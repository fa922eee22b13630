package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// Gear and troops need the same few gates, bridges and causeways. Each makes way for the other.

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

// blocksAGap gives the gap in whose mouth a thing stands, if it would keep out bodies of the side's troops, other than gunners.
func (c *Commander) blocksAGap(thing *battle.Piece) battle.Passage { return c.neededGap(thing, 0) }

// neededGap is blocksAGap for a thing that might go so much nearer.
func (c *Commander) neededGap(thing *battle.Piece, nearer geo.Length) (gap battle.Passage) {
	if c.holding || thing.Kind.Role != battle.Engine || !c.ranked {
		return gap
	}
	c.eachGap(func(way battle.Passage) {
		if thing.Footprint().GapTo(way.Middle) < way.Wall.Thickness+thing.Footprint().Extent()+nearer {
			gap = way
		}
	})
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
	// With no room before the gap, as at the end of a bridge, it goes through.
	return out > 0 && c.goTo(c.groundAt(gap.Wall.Beside(gap.Wall.Along(gap.Middle)+room, -room-gap.Wall.Thickness)))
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
