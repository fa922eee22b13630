package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// A breach makes one region of the ground on both sides of a ring. Those on its far side still do better by a ladder, or by their own gate.

// keepClimbing goes on with each escalade that is much quicker than the walk round to an open way.
func (c *Commander) keepClimbing(f *front) {
	if c.ranked {
		return
	}
	body, sort := c.chart.body, c.chart.sort
	byRamp := slices.ContainsFunc(c.gear, isRamp) // which is no better a way than a ladder
	for _, p := range c.gear {
		s := c.climbedBy(p)
		if s == nil || c.assigned(p) || !s.standing(c.b) {
			continue
		}
		const few = 3 // defenders within as many moves are too much for men who come up one by one
		if !byRamp && (!isWayUp(p) || c.isOverlooked(s)) && c.strength(c.foes, s.at, few*sort.Pace) > few*sort.points {
			continue
		}
		round, found := c.b.WayCost(body, sort.gait(), c.stance(body, nil, s), c.inside(s))
		down, leadsDown := c.b.WayCost(body, sort.gait(), c.b.SpotAt(s.at), c.inside(s))
		a := arm{
			crossing: &crossing{site: s, near: f.region, far: f.region}, how: scale, kind: byLadders, committed: true,
			ready: drill.Round, onward: sort.march(down),
		}
		if !isWayUp(p) {
			a.workers, a.arrives = []*battle.Piece{p}, c.sortOf(p).march(p.Footprint().GapTo(s.off(0)))
			a.ready = a.arrives + climbing
		}
		if found && leadsDown && (sort.march(round) > a.total()+climbing || byRamp && a.arrives < climbing) {
			c.arms = append(c.arms, a)
			c.commit(&a)
		}
	}
}

// climbedBy gives the site at which a thing stands as a way up, or is going to; or nil.
func (c *Commander) climbedBy(thing *battle.Piece) (at *site) {
	if isWayUp(thing) {
		c.b.WallsBeside(thing, c.stature(), func(w *battle.Wall, _, _ geo.Length) {
			at = c.siteNear(w, thing.At(), 2*flagLength(w.Outward(thing.At()) > 0)-1)
		})
	} else if t := c.noted(thing); t.duty == scale {
		at = &c.sites[t.subject]
	}
	return at
}

// inside is the ground just behind a site.
func (c *Commander) inside(s *site) battle.Spot {
	return c.groundAt(s.off(-s.wall.Thickness - c.stature()))
}

// letFriendsIn sends each figure that is outside one of the side's shut doors through it, if that saves a long walk to the prize.
func (c *Commander) letFriendsIn(prize battle.Spot) {
	if !c.reached {
		return
	}
	for _, door := range c.b.Doors() {
		if !c.isFriend(door.Side()) || c.b.Passable(door) {
			continue
		}
		s := c.siteNear(c.b.WallOf(door), door.At(), 1)
		isOutside := func(p *battle.Piece) bool {
			return !c.assigned(p) && !p.Is(battle.On) && s.faces(p.At()) && c.isWithin(2, door, p)
		}
		if !slices.ContainsFunc(c.troops, isOutside) || c.anyWithin(1, door, c.foes) {
			continue
		}
		for _, p := range c.troops {
			if !isOutside(p) {
				continue
			}
			sort := c.sortOf(p)
			round, found := c.b.WayCost(p, sort.gait(), c.b.Spot(p), prize)
			on, leadsOn := c.b.WayCost(p, sort.gait(), c.inside(s), prize)
			if found && leadsOn && sort.march(round-on-p.At().Distance(s.at)) > climbing {
				c.assign(p, task{duty: pass, subject: s.number})
			}
		}
	}
}
