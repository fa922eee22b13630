package commander

import (
	"cmp"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// bracers counts the enemy's figures that stand behind a door, in a game in which they could brace it.
func (c *Commander) bracers(s *site) (n int) {
	if s.door == nil || len(c.brace) == 0 {
		return 0
	}
	reach := s.wall.Thickness + 2*c.stature()
	c.b.Scan(geo.Around(s.at, reach), c.foes, func(p *battle.Piece) {
		n += flag(p.Able() && !p.Is(battle.On) && !s.faces(p.At()) && s.at.Within(reach, p.At()))
	})
	return n
}

// isBraced reports whether a door is well braced, or braced at all once the side has had time enough to break one.
func (c *Commander) isBraced(s *site) bool {
	const well = 3
	n := c.bracers(s)
	return !c.holding && (n >= well || n > 0 && c.b.Round() > c.patience()/4)
}

// againstBracers is how long the work on a site takes, for those who hold it shut.
func (c *Commander) againstBracers(toil drill.Rounds, s *site) drill.Rounds {
	factors := [...]drill.Rounds{1, 2, 5, 12, 40}
	return min(drill.Never-1, toil*factors[min(c.bracers(s), len(factors)-1)])
}

// holdsFast reports whether a door is so well braced that no roll would let an order harm it.
func (c *Commander) holdsFast(o *battle.Order, s *site) bool {
	const tries = 16 // nearly always enough to find one chance in six
	if c.bracers(s) == 0 {
		return false
	}
	if !c.isBusy() && !c.looksUp() {
		return true // as it did before
	}
	was, harmed := s.strength(c.b), false
	for try := uint64(0); try < tries && !harmed; try++ {
		c.b.Rehearse(o, try, func([]battle.Effect) { harmed = s.strength(c.b) < was })
	}
	return !harmed
}

// braceDoors sets the nearest figures to each door that the enemy is coming to break, the most threatened first.
func (c *Commander) braceDoors(prize battle.Spot) {
	if len(c.brace) == 0 || c.reached && !c.isHeldAtTheWall() {
		return
	}
	type peril struct {
		*site
		far    geo.Length
		behind int // the region that its bracers stand in
	}
	var perils []peril
	for _, door := range c.b.Doors() {
		if !c.isFriend(door.Side()) || c.b.Passable(door) {
			continue
		}
		s := c.siteNear(c.b.WallOf(door), door.At(), -1)
		ram := c.b.Nearest(door.At(), battle.MaxField, c.foes.Gear(), func(p *battle.Piece) bool {
			w := c.work(c.sortOf(p), breach, s)
			return w != nil && w.Range == 0 && c.sortOf(p).march(p.Footprint().GapTo(door.At())).Whole() <= 2*replanEvery && c.hasItsCrew(p) && c.isInHand(p)
		})
		if ram == nil {
			continue
		}
		if behind := c.regionAt(&c.chart, c.groundAt(s.off(c.stature()))); behind != c.regionAt(&c.chart, c.inside(s)) { // there is no way round it
			perils = append(perils, peril{s, ram.At().Distance(door.At()) * geo.Length(1+flag(s.faces(ram.At()))), behind})
		}
	}
	slices.SortStableFunc(perils, func(p, q peril) int { return cmp.Compare(p.far, q.far) })
	for _, s := range perils {
		for range 2 * c.setting(effort) {
			p := c.b.Nearest(s.off(0), battle.MaxField, battle.Only(c.side), func(p *battle.Piece) bool {
				return p.Able() && !c.assigned(p) && !p.Is(battle.On) && c.brace[0].Suits(p) && c.regionAt(&c.chart, c.b.Spot(p)) == s.behind &&
					(!c.reached || !c.isKeeper(p, prize))
			})
			if p != nil {
				c.assign(p, task{duty: brace, subject: s.number})
			}
		}
	}
}

// hasItsCrew reports whether half of the hands that a thing needs are beside it.
func (c *Commander) hasItsCrew(thing *battle.Piece) bool {
	return 2*figuresIn(c.b.Beside(thing, 3*c.stature(), thing.Friends(), "", (*battle.Piece).Able)) >= c.hands(thing)
}

// holdDoor braces a door, or goes to it.
func (c *Commander) holdDoor(s *site) string {
	if s.door == nil {
		return ""
	}
	if c.tryAny(c.brace, c.b.Spot(s.door)) {
		return "it makes the door harder to break"
	}
	return because(c.goTo(c.b.Spot(s.door)), "the door needs bracing")
}

// pinsBracers reports whether an arm is a ram that is on its way to a braced door. If it turned away, the bracers would be free to man the walls.
func (c *Commander) pinsBracers(a *arm) bool {
	return a.kind == byContact && !a.workers[0].Able() && c.bracers(a.site) > 0 && c.isAtWork(a) && !c.pressed(a.arrives+a.onward)
}

// isEscalading reports whether ladders have set out for the walls from before a door. They go on, though its bracers leave it to meet them.
func (c *Commander) isEscalading(door *crossing) bool {
	return !c.holding && slices.ContainsFunc(c.gear, func(p *battle.Piece) bool {
		t := c.noted(p)
		return t.duty == scale && (c.sites[t.subject].wall == door.wall || door.faces(p.At())) || isWayUp(p) && door.faces(p.At())
	})
}
