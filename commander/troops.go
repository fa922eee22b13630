package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// assignTroops sends each figure of a front that has no task yet by the way that will get it soonest to the aim.
func (c *Commander) assignTroops(f *front) {
	melee, shooters := c.countStormers(f)
	var round detour
	for _, p := range f.troops {
		if c.assigned(p) {
			continue
		}
		sort, t := c.sortOf(p), task{duty: advance}
		var best *arm
		soonest := drill.Never
		for i := range c.arms {
			a := &c.arms[i]
			if a.near != f.region || !a.committed || c.chart.regions[f.region].goal && p.Is(battle.Entered) || a.how == scale && sort.Wheeled {
				continue
			}
			time := max(a.ready, sort.march(p.At().Distance(a.at))) + a.queue + a.onward
			if c.noted(p).subject == a.number {
				time -= drill.Round
			}
			if time < soonest {
				best, soonest = a, time
			}
		}
		if best != nil && !c.isSoonerOnFoot(p, best, soonest) {
			t = task{duty: await, subject: best.number, due: c.dueIn(max(0, c.neededAt(best, sort)-c.detourOf(p, best.site, &round)))}
			switch {
			case best.how == pass:
				t.duty = pass
			case sort.Range > 0 && melee > 0 && !c.pressed(0) && (!sort.Charges || 2*melee >= shooters) && c.needsCover(best, sort):
				if c.chart.regions[f.region].goal {
					t = task{duty: advance}
				}
			case best.how == storm:
				t.duty, best.queue = storm, best.queue+best.holdsUp(p)
			case best.how == scale:
				t.duty, best.queue = follow, best.queue+best.holdsUp(p)
			default:
				best.queue += best.holdsUp(p)
			}
		}
		c.assign(p, t)
	}
}

// needsCover reports whether a shooter does better to keep back from an arm: it is not ready, or there is someone on the wall to shoot at.
func (c *Commander) needsCover(a *arm, shooter *profile) bool {
	return a.how != scale || len(a.workers) > 0 || c.b.Nearest(a.at, shooter.Range, c.foes, func(foe *battle.Piece) bool { return foe.Able() && foe.Is(battle.On) }) != nil
}

// neededAt is how soon troops of some sort should be at an arm's site.
func (c *Commander) neededAt(a *arm, troops *profile) drill.Rounds {
	switch {
	case a.kind == byContact && a.workers[0].Able() && !c.ranked: // a few men must not go alone
		return 0
	case a.kind == byContact && (troops.Range > 0 || a.workers[0].Able()): // to cover the work, or to back it up
		return a.arrives
	case a.kind == byContact:
		return (a.arrives + a.ready) / 2
	case a.kind == byLadders && len(a.workers) > 0: // a ladder that stands empty is soon thrown down
		return a.arrives + drill.Round
	case a.kind == byEngines && c.sortOf(a.workers[0]).isSlow(): // one miss would leave them long under the walls
		return a.ready + c.sortOf(a.workers[0]).Weapons[0].Cycle
	}
	return a.ready
}

// detour is how much longer the way from a place to a site is than the straight line.
type detour struct {
	from geo.Point
	to   *site
	sort *profile
	time drill.Rounds
}

// detourOf is a figure's detour to a site in an inner wall. It is the same as the last, if that was from close by.
func (c *Commander) detourOf(p *battle.Piece, s *site, last *detour) drill.Rounds {
	if len(c.b.Opened()) == 0 || !s.faces(p.At()) {
		return 0
	}
	if sort := c.sortOf(p); last.to != s || last.sort != sort || !last.from.Within(sort.Pace, p.At()) {
		way, _ := c.b.WayCost(p, sort.gait(), c.b.Spot(p), c.stance(p, nil, s))
		*last = detour{p.At(), s, sort, sort.march(way - p.At().Distance(s.at))}
	}
	return last.time
}

// countStormers counts the figures of a front that serve no gear, by how they fight.
func (c *Commander) countStormers(f *front) (melee, shooters int) {
	for _, p := range f.troops {
		switch {
		case c.taskOf(p).duty == serve:
		case c.sortOf(p).Range == 0:
			melee += p.Get(battle.Count)
		default:
			shooters += p.Get(battle.Count)
		}
	}
	return melee, shooters
}
