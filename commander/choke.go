package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// An open way is not always enough. Bodies of troops fight only so many abreast in a gap, so an army that faces
// a real garrison goes on making ways in, and shares itself out among them.

// outmatches reports whether the side is so much the stronger that it need take no care.
func (c *Commander) outmatches() bool {
	const odds = 4
	at := c.troops[0].At()
	return c.strength(c.friends, at, 2*battle.MaxField) >= odds*c.strength(c.foes, at, 2*battle.MaxField)
}

// eachGap visits every breach and open door.
func (c *Commander) eachGap(visit func(battle.Passage)) {
	for _, w := range c.b.Opened() {
		c.b.Passages(w, visit)
	}
}

// gaps lists the ways through the enemy's outer walls, as arms that are ready now.
func (c *Commander) gaps(f *front) (width geo.Length) {
	aim, _ := c.place()
	c.eachGap(func(way battle.Passage) {
		if s := c.siteNear(way.Wall, way.Middle, 1); s != nil && !c.isFriend(way.Wall.Side) && !c.isInnerGap(way) {
			width += way.Width
			c.arms = append(c.arms, arm{
				crossing: &crossing{site: s, near: f.region}, how: storm, committed: true, width: way.Width,
				onward: c.chart.sort.march(way.Middle.Distance(aim.At())) + drill.Rounds(flag(c.isOverlooked(s)))*gauntlet,
			})
		}
	})
	return width
}

// isInnerGap reports whether a gap lies behind another wall that has one. An army is held up at the first.
func (c *Commander) isInnerGap(gap battle.Passage) (inner bool) {
	c.eachGap(func(first battle.Passage) {
		inner = inner || first.Wall.Outward(gap.Middle) < -first.Wall.Thickness && gap.Wall.Outward(first.Middle) > gap.Wall.Thickness
	})
	return inner
}

// gauntlet is what it is worth in time not to pass under the enemy's feet.
const gauntlet = 4 * drill.Round

// isOverlooked reports whether an enemy stands on the wall above a site.
func (c *Commander) isOverlooked(s *site) bool {
	return c.b.Nearest(s.at, 2*c.stature(), c.foes, func(p *battle.Piece) bool { return p.Able() && p.Is(battle.On) }) != nil
}

// widen has a front whose way is open make more, if that way is too narrow for the fight ahead.
func (c *Commander) widen(f *front) {
	aim, _ := c.place()
	outside := slices.DeleteFunc(slices.Clone(f.troops), func(p *battle.Piece) bool { return p.Is(battle.Entered) })
	van := slices.IndexFunc(outside, func(p *battle.Piece) bool { return !c.isGunner(p) })
	if van < 0 || !outside[0].Kind.Ranked || !aim.Named() || c.setting(effort) == 0 || c.outmatches() {
		return
	}
	first := len(c.arms)
	width := c.gaps(f)
	straight := outside[0].At().Distance(aim.At())
	if way, found := c.b.WayCost(outside[0], c.chart.sort.gait(), c.b.Spot(outside[0]), aim); width == 0 || !found || !c.passesAGap(outside[0], aim, way-straight) {
		c.arms = c.arms[:first]
		return
	}
	if width >= geo.Length(2*c.setting(effort))*2*outside[0].Kind.Radius {
		return
	}
	for _, gap := range c.arms[first:] {
		c.chart.ring = max(c.chart.ring, gap.at.Distance(aim.At())*7/4+siteSpacing*c.stature())
	}
	if !slices.ContainsFunc(outside[van+1:], func(p *battle.Piece) bool { return !c.isGunner(p) }) {
		c.arms = c.arms[:first] // one unit needs but one way
		return
	}
	c.chart.widening, c.chart.drawn, c.chart.crossings = true, false, c.chart.crossings[:0]
	c.besiege(&front{f.region, outside})
	c.chart.widening = false
}

// isWorthWidening reports whether an arm should make one more way in. Work that has begun goes on; but no crew is called back
// for it, no unit hacks at a wall that has gaps enough, and nothing is begun that could not be used in time.
func (c *Commander) isWorthWidening(a *arm) bool {
	const enough = 2
	switch {
	case len(a.workers) == 0 || c.isAtWork(a) && c.sites[c.noted(a.workers[0]).subject].standing(c.b):
		return true
	case a.ready.Whole() >= c.roundsLeft():
		return false
	case a.workers[0].Kind.Role != battle.Figure:
		return !c.isDeserted(a)
	case a.how == scale:
		return true
	}
	gaps := 0
	for i := range c.arms {
		if gap, unit := &c.arms[i], a.workers[0]; gap.how == storm {
			if gaps++; unit.Footprint().GapTo(gap.at) < c.sortOf(unit).Pace/2 {
				return false // it is next through
			}
		}
	}
	return gaps < enough
}

// passesAGap reports whether the way to a spot is through a gap, as far as the detour shows, and not round the walls.
func (c *Commander) passesAGap(p *battle.Piece, to battle.Spot, detour geo.Length) bool {
	return slices.ContainsFunc(c.arms, func(a arm) bool {
		return a.how == storm && p.At().Distance(a.at)+a.at.Distance(to.At())-p.At().Distance(to.At()) <= detour+a.width+siteSpacing*c.stature()
	})
}

// holdsUp is about how long a piece delays those behind it on an arm's way.
func (a *arm) holdsUp(p *battle.Piece) drill.Rounds {
	const inAGap = 9 * drill.Round // for a unit that fights its way through one figure's width
	switch {
	case !p.Kind.Ranked:
		return drill.Rounds(flag(a.how == scale)) * drill.Round * 2 / 3
	case a.how == scale:
		return 3 * drill.Round
	}
	return inAGap / drill.Rounds(max(2, a.width/(2*p.Kind.Radius)))
}

// stormGap takes a figure through the gap at a site, and is not busy once it is through.
func (c *Commander) stormGap(s *site) (reason string, busy bool) {
	p, middle := c.p, s.at
	c.b.Passages(s.wall, func(way battle.Passage) {
		if way.Middle.Within(way.Width+siteSpacing*c.stature(), s.at) {
			middle = way.Middle
		}
	})
	if !s.faces(p.At()) || p.Is(battle.Entered) {
		return "", false
	}
	if c.waitsForTheGuns() {
		return "", true
	}
	// The cheapest way to the inside may be by another gap, which is someone else's.
	beside := func(out geo.Length) battle.Spot { return c.inLineWith(s.wall, middle, out) }
	depth := min(p.Footprint().HalfLength, siteSpacing*c.stature()/2) // a long column would be sent out by the far side
	out := s.wall.Thickness/2 + depth + c.stature()
	if p.At().Within(c.self.Pace+out/2, middle) {
		out = -out - depth
		if s.door == nil && c.wayTo(beside(out)) < c.wayTo(beside(0))-out {
			out = 0
		}
	}
	return "that gap is its quickest way in", c.goTo(beside(out))
}

// inLineWith is the spot so far outward of a gap in a wall. Under a roof a point would mean the roof, so it is then farther the same way.
func (c *Commander) inLineWith(w *battle.Wall, gap geo.Point, out geo.Length) battle.Spot {
	b, along, step := c.b, w.Along(gap), c.stature()*(2*flagLength(out > 0)-1)
	at := b.SpotAt(b.Field().Clamp(w.Beside(along, out)))
	for out += step; b.InTower(at) && b.Field().Holds(w.Beside(along, out)); out += step {
		at = b.SpotAt(w.Beside(along, out))
	}
	return at
}
