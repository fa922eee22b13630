package commander

import (
	"cmp"
	"iter"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
)

// An engine that has no part in making the way in, and nobody worth shooting at, can still find a wall to work on from where it stands.

// employEngines gives each such engine its task.
func (c *Commander) employEngines() {
	for _, p := range c.means {
		sort := c.sortOf(p)
		if p.Kind.Role == battle.Figure || sort.Range == 0 || c.assigned(p) || !c.isManned(p) {
			continue
		}
		if s := c.useFor(p); s != nil {
			c.commit(&arm{crossing: &crossing{site: s}, how: breach, workers: []*battle.Piece{p}, ready: c.timeToBatter(p, s)})
		}
	}
}

// useFor gives the site that an engine should batter, or nil.
func (c *Commander) useFor(p *battle.Piece) *site {
	sort := c.sortOf(p)
	switch idle := c.markInRange(p, sort) == nil; {
	case c.holding && (idle || c.threat > 1):
		return c.objectiveInRange(p)
	case c.holding:
		return nil
	case idle:
		return cmp.Or(c.barrierAhead(p), c.breachToFinish(p), c.breachToWiden(p))
	case sort.isSlow(): // its few shots would be wasted on men
		return c.barrierAhead(p)
	}
	return nil
}

// timeToBatter is how long an engine needs to break a site from about where it stands; Never if it is more than a move out of range.
func (c *Commander) timeToBatter(p *battle.Piece, s *site) drill.Rounds {
	w, far := c.work(c.sortOf(p), breach, s), p.At().Distance(s.at)
	if w == nil || far < w.Least || far > w.Range+c.sortOf(p).Pace || !s.standing(c.b) {
		return drill.Never
	}
	arrives, takes := c.labour(p, w, &crossing{site: s}, false)
	return arrives + takes
}

// soonestBroken gives the site that an engine would break first, of those that it has a line on and could break in time; or nil.
func (c *Commander) soonestBroken(p *battle.Piece, sites iter.Seq[*site]) (best *site) {
	least := drill.Round * drill.Rounds(c.roundsLeft())
	for s := range sites {
		if time := c.timeToBatter(p, s); time < least && c.bears(p, c.work(c.sortOf(p), breach, s), s) {
			best, least = s, time
		}
	}
	return best
}

// objectiveInRange is for a side that is on the defensive, and would win by bringing masonry down.
func (c *Commander) objectiveInRange(p *battle.Piece) *site {
	objectives := c.b.Objectives(c.side)
	if !slices.ContainsFunc(objectives, func(o battle.Objective) bool { return o.Aim == battle.Destroy }) {
		return nil
	}
	return c.soonestBroken(p, func(yield func(*site) bool) {
		for i := range c.sites {
			if c.isObjective(&c.sites[i]) && !yield(&c.sites[i]) {
				return
			}
		}
	})
}

// barrierAhead looks farther along the way than the work at hand.
func (c *Commander) barrierAhead(p *battle.Piece) *site {
	ch := &c.chart
	i := slices.IndexFunc(c.arms, func(a arm) bool { return a.committed && a.how != storm })
	if i < 0 || c.reached {
		return nil
	}
	next, burden := c.arms[i].far, withGear
	if c.arms[i].how == scale {
		next, burden = c.arms[i].top, onFoot
	}
	return c.soonestBroken(p, func(yield func(*site) bool) {
		for _, x := range ch.crossings {
			onward := &ch.regions[x.near].onward
			if x.near > victory && ch.leadsBack(next, burden, x.near) && (onward[withGear].to == x.far || onward[onFoot].to == x.far) && !yield(x.site) {
				return
			}
		}
	})
}

// breachToFinish gives the wall that an engine has nearly broken, though the troops have found another way in.
func (c *Commander) breachToFinish(p *battle.Piece) *site {
	t := c.noted(p)
	if t.duty != breach || !c.reached || !c.hasStormers() || c.pressed(climbing) {
		return nil
	}
	s := &c.sites[t.subject]
	if !s.standing(c.b) || c.b.Breached(s.wall) || !c.isNearlyThrough(p, s) {
		return nil
	}
	return s
}

// breachToWiden gives the wall beside a narrow breach in an outer ring, which bodies of troops have still to file through.
func (c *Commander) breachToWiden(p *battle.Piece) *site {
	if !c.ranked || c.reached || !slices.ContainsFunc(c.troops, func(q *battle.Piece) bool { return !q.Is(battle.Entered) && !c.isGunner(q) }) {
		return nil
	}
	var edges []*site
	c.eachGap(func(way battle.Passage) {
		for i, s := range c.byWall[way.Wall] {
			if way.Door == nil && way.Width < siteSpacing*c.stature() && c.isBeside(s.at, way.Middle) {
				edges = append(edges, &c.byWall[way.Wall][i])
			}
		}
	})
	return c.soonestBroken(p, slices.Values(edges))
}

// isNearlyThrough reports whether a piece would break a site in a few more rounds.
func (c *Commander) isNearlyThrough(p *battle.Piece, s *site) bool {
	w := c.work(c.sortOf(p), breach, s)
	return w != nil && w.Time(0, s.strength(c.b)) <= climbing
}
