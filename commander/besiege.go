package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
)

// besiege finds what each of a front's means could do about the barriers around it, and commits the best.
func (c *Commander) besiege(f *front) {
	if f.region == nowhere {
		return
	}
	c.draw(&c.chart)
	first := len(c.arms)
	c.raiseArms(&c.chart, f)
	if len(c.arms) == first && !c.holding {
		c.makeWayForGear(f)
	}
	if len(c.arms) == first && !c.holding {
		c.trustToTreachery(f)
	}
	if len(c.arms) > first && !c.chart.widening {
		lead := c.bestOf(c.arms[first:])
		c.raiseShortcuts(f, c.stance(c.chart.body, nil, lead.site), lead.ready-lead.arrives+lead.onward)
	}
	c.commitBest(f, c.arms[first:])
}

func (c *Commander) bestOf(arms []arm) arm {
	return slices.MinFunc(arms, func(p, q arm) int { return int(c.appeal(&p) - c.appeal(&q)) })
}

// commitBest commits the best of a front's arms, and those that support it.
func (c *Commander) commitBest(f *front, arms []arm) {
	if len(arms) == 0 {
		return
	}
	lead, spare := c.bestOf(arms), figuresIn(f.troops)
	for i := range arms {
		a := &arms[i]
		leads := a.kind == lead.kind && a.crossing == lead.crossing && a.arrives == lead.arrives
		if a.arrives.Whole() > c.roundsLeft() && (!leads || c.reached) || c.chart.widening && !c.isWorthWidening(a) {
			continue // it would never get there, or is not needed
		}
		if slices.ContainsFunc(arms, func(other arm) bool { return other.sharesHandsWith(a) && c.appeal(&other) < c.appeal(a) }) ||
			len(a.workers) > 0 && c.assigned(a.workers[0]) || c.isKeptBack(a, arms) {
			continue // its hands have better to do
		}
		if a.committed = leads || c.canSpare(spare, a, &lead) && c.supports(a, &lead); a.committed {
			spare = max(0, spare-c.handsFor(a))
			c.commit(a)
		}
	}
}

// firstBreach gives the first arm that has been committed to breaking a way in, or nil.
func (c *Commander) firstBreach() *arm {
	if i := slices.IndexFunc(c.arms, func(a arm) bool { return a.committed && a.how == breach }); i >= 0 {
		return &c.arms[i]
	}
	return nil
}

// canSpare reports whether so many figures are enough to take on an arm. With a way in ready, most should use that.
func (c *Commander) canSpare(figures int, a, lead *arm) bool {
	if len(lead.workers) == 0 && a.kind == byContact && !c.isAtWork(a) {
		return 2*c.handsFor(a) <= figures
	}
	return c.handsFor(a) <= 2*figures
}

// supports reports whether an arm would be of use beside the best. If even that will be too late, the engines and work that has begun go on.
func (c *Commander) supports(a, lead *arm) bool {
	// Work may go better than expected, but a march will not.
	late := func(a *arm) bool {
		return a.total().Whole() > c.roundsLeft()*5/4 || (a.arrives+a.onward).Whole() >= c.roundsLeft()
	}
	if c.pinsBracers(a) {
		return true
	}
	if late(a) && (!late(lead) || !c.isAtWork(a) && a.kind != byEngines) {
		return false
	}
	if a.site == lead.site && a.kind == byEngines && a.arrives > lead.ready || a.arrives > 2*lead.total() && !c.inLull() {
		return false // it would still be on the road when the way is made, unless the best way has stuck
	}
	if c.isDeserted(a) || a.kind == byContact && a.risk >= crowded && a.workers[0].Able() {
		return false
	}
	slack := [settingsOf]drill.Rounds{0, lead.total() / 4, lead.total(), drill.Never}[c.setting(effort)]
	atTheDoor := a.kind == byContact && a.door != nil && a.arrives < drill.Round && a.risk <= gauntlet && (!a.workers[0].Able() || c.isAtWork(a))
	return atTheDoor || a.kind == lead.kind || c.appeal(a) <= c.appeal(lead)+slack || c.isWorthAdding(a)
}

func figuresIn(troops []*battle.Piece) (n int) {
	for _, p := range troops {
		n += p.Get(battle.Count)
	}
	return n
}

// handsFor is how many figures an arm takes up.
func (c *Commander) handsFor(a *arm) (n int) {
	for _, p := range a.workers {
		n += max(c.hands(p), flag(p.Able())*p.Get(battle.Count))
	}
	return n
}

// isAtWork reports whether an arm's workers were already making a way in.
func (c *Commander) isAtWork(a *arm) bool {
	return len(a.workers) > 0 && c.noted(a.workers[0]).isWork()
}

// isDeserted reports whether an arm is of gear whose crews have gone on without it. They are called back only for the best way in.
func (c *Commander) isDeserted(a *arm) bool {
	return c.b.Round() > 1 && len(a.workers) > 0 && !c.isAtWork(a) &&
		!slices.ContainsFunc(a.workers, func(p *battle.Piece) bool { return c.hands(p) == 0 || c.hasItsCrew(p) })
}

// isWorthAdding reports whether an arm that is far slower than the best should be committed too. When time is short, any
// should; but against single figures a battery does more good by shooting at them, for as long as it can.
func (c *Commander) isWorthAdding(a *arm) bool {
	if a.kind != byEngines || c.ranked {
		return c.pressed(a.total())
	}
	return !slices.ContainsFunc(a.workers, func(p *battle.Piece) bool { return c.markInRange(p, c.sortOf(p)) != nil })
}

// appeal is an arm's time as the commander sees it: shaded by doctrine, and by a taste that differs from battle to battle.
func (c *Commander) appeal(a *arm) drill.Rounds {
	const taste = 40 // per cent
	shaded := a.total() * drill.Rounds(100-taste/2+c.fancy(a.kind, taste)) / 100
	if a.kind == c.setting(approach) {
		return shaded / 3
	}
	return shaded
}

func (c *Commander) commit(a *arm) {
	const grace = 3 * drill.Round
	for _, p := range a.workers {
		t := task{a.how, a.number, c.dueIn(2*a.ready + grace)}
		if a.fills {
			t.duty = fill
		}
		if old := c.taskOf(p); old.duty == t.duty && old.subject == t.subject && c.until(old) >= 0 {
			t = old
		}
		c.assign(p, t)
	}
}
