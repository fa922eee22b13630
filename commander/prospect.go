package commander

import (
	"fmt"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// Obstacle says why a side cannot meet one of its objectives with the forces that it has.
type Obstacle struct {
	Side battle.Side
	// Objective is an index into the side's.
	Objective int
	Reason    string
}

// Obstacles lists the objectives that are out of reach as a battle on a map stands. A side that has only to wait has none.
func Obstacles(b *battle.Battle) (all []Obstacle) {
	if b.Taped() {
		return nil
	}
	b = b.Clone()
	b.Equip()
	for _, side := range b.Setup.Sides {
		_ = b.BringOn(side.Name) // most sides have nothing held back
	}
	c := New(b, Normal, 0)
	if c.disembark(); b.Over() {
		return nil
	}
	for side := battle.Side(1); side <= b.Sides(); side++ {
		objectives := b.Objectives(side)
		for i, o := range objectives {
			// Defeating the enemy is often a second string, which nobody expects to be able to force.
			if o.Side != side || o.Aim == battle.Losses || o.Aim == battle.LastUntil || o.Aim == battle.Defeat && (len(objectives) > 1 || c.holds(side)) {
				continue
			}
			if why := c.teamObstacle(side, i); why != "" {
				all = append(all, Obstacle{side, o.Entry, fmt.Sprintf("%s cannot %s: %s", b.SideName(side), o.Words, why)})
			}
		}
	}
	return all
}

// Cramped warns of each attacker's engine that cannot move, and stands too near to shoot at the nearest enemy. Its Objective is of no account.
func Cramped(b *battle.Battle) (all []Obstacle) {
	if b.Taped() {
		return nil
	}
	c := New(b, Normal, 0)
	for _, p := range b.Loose() {
		if p.Kind.Role != battle.Engine || !p.InPlay() || p.Side() == battle.Referee || c.holds(p.Side()) || c.aboard(p) != nil {
			continue
		}
		if w := c.sortOf(p).longest(); w != nil && c.sortOf(p).Pace == 0 && b.Nearest(p.At(), w.Least-1, p.Foes(), (*battle.Piece).Able) != nil {
			all = append(all, Obstacle{Side: p.Side(), Reason: fmt.Sprintf("%s cannot be moved, and so cannot shoot at the nearest enemy, who is inside its least range of %s", p.Name, b.Rules.Book.Unit.Format(w.Least))})
		}
	}
	return all
}

// disembark plays the first rounds for those who start in boats, while the rest stand still. What bars their way shows only once they are ashore.
func (c *Commander) disembark() {
	const longest = 8 // rounds
	b := c.b
	afloat := func(side battle.Side) bool {
		return slices.ContainsFunc(b.Loose(), func(p *battle.Piece) bool {
			return p.Able() && (side == battle.Referee || p.Side() == side) && c.aboard(p) != nil && c.aboard(p).Fieldwork() == battle.Boat
		})
	}
	if b.Round() > 0 || b.Mustering() || !afloat(battle.Referee) {
		return
	}
	for b.Commence(); !b.Over() && b.Round() < min(longest, b.Setup.Limit.Rounds) && afloat(battle.Referee); {
		if afloat(b.Turn()) {
			c.PlayTurn()
		} else {
			b.Pass()
		}
	}
}

// teamObstacle says why a side cannot meet one of its team's objectives, unless an ally can.
func (c *Commander) teamObstacle(side battle.Side, number int) string {
	for ally := battle.Side(1); ally <= c.b.Sides(); ally++ {
		if ally != side && c.b.Allied(side, ally) && c.obstacle(ally, scheme{owner: ally, number: number}) == "" {
			return ""
		}
	}
	return c.obstacle(side, scheme{owner: side, number: number})
}

// study plans for one aim, and gives no task that lasts. It reports whether the side has troops.
func (c *Commander) study(side battle.Side, s scheme) bool {
	c.resume(side, battle.Notebook{Plan: c.habit(side).note()})
	if c.callRoll(); len(c.troops) == 0 {
		return false
	}
	c.consider(s)
	for _, f := range c.fronts {
		if !c.chart.regions[f.region].goal {
			c.besiege(&f)
		}
	}
	return true
}

// obstacle says why a side cannot meet an aim: as things stand, or once the enemy has shut the doors that it has time to.
func (c *Commander) obstacle(side battle.Side, s scheme) (why string) {
	if why = c.obstacleNow(side, s); why != "" || c.isUnopposed() {
		return why
	}
	if doors := c.shuttable(); len(doors) > 0 {
		if c.b.AsIfShut(doors, func() { why = c.obstacleNow(side, s) }); why != "" {
			return fmt.Sprintf("once the enemy shuts its doors, %s", why)
		}
	}
	return ""
}

func (c *Commander) obstacleNow(side battle.Side, s scheme) string {
	if !c.study(side, s) {
		return "it has no troops of its own"
	}
	at, radius := c.place()
	shoots := slices.ContainsFunc(slices.Concat(c.troops, c.gear), func(p *battle.Piece) bool { return c.sortOf(p).Range > 0 })
	shootable := c.aim.Aim == battle.Defeat || c.aim.Aim == battle.Destroy && at.Named() && !at.Piece.Fixed()
	switch p := c.troops[0]; {
	case c.aim.Aim == battle.CarryOff && c.b.RegionOf(c.sortOf(p).gait(), p, c.b.Home(p)) == battle.Nowhere:
		return "its own edge of the field has no dry ground, and a flag cannot leave by water"
	case shoots && shootable, c.hasTroopsAboard():
		return ""
	case !c.reached && len(c.arms) == 0 && (len(c.b.Betrayed()) > 0 || c.hasMine()):
		return "" // who knows what will lie open by then
	case !c.reached && len(c.arms) == 0:
		return c.whyBarred()
	}
	soonest, rounds := drill.Never, min(c.roundsLeft(), c.b.Setup.Limit.Rounds) // round 0 is not played
	if at.Named() && c.aim.Aim != battle.Destroy {
		for _, p := range c.troops {
			soonest = min(soonest, c.sortOf(p).march(p.Footprint().GapTo(at.At())-radius-c.stature()))
		}
	}
	if soonest < drill.Never && soonest.Whole() > rounds {
		return fmt.Sprintf("the march alone takes %d rounds, and there are %d", soonest.Whole(), rounds)
	}
	if c.isHopeless() && !c.hasMine() {
		best := slices.MinFunc(c.arms, func(p, q arm) int { return int(p.ready + p.onward - q.ready - q.onward) })
		return fmt.Sprintf("the quickest way in, by %s, takes about %d rounds, and there are %d, so it would need great luck", best.name(), (best.ready + best.onward).Whole(), rounds)
	}
	return ""
}

// hasMine reports whether the side has a way of felling masonry that its plan does not count on.
func (c *Commander) hasMine() bool {
	return slices.ContainsFunc(c.gear, func(p *battle.Piece) bool { return p.Fieldwork() == battle.Mine })
}

// whyBarred names the barrier that a side has no means to pass: the nearest one that parts the aim from what its troops can get to.
func (c *Commander) whyBarred() string {
	ch := &c.chart
	within := make([]bool, len(ch.regions))
	for _, f := range c.fronts {
		within[f.region] = true
	}
	for grown := true; grown; {
		grown = false
		for _, x := range ch.crossings {
			through, over := c.toll(x.site, withGear)
			for to, time := range map[int]drill.Rounds{x.far: through, x.top: over} {
				if within[x.near] && !within[to] && time < drill.Never && to != nowhere {
					within[to], grown = true, true
				}
			}
		}
	}
	at, _ := c.place()
	from := c.fronts[0].troops[0].At()
	var bar *crossing
	least := geo.MaxLength
	for i, x := range ch.crossings {
		far := from.Distance(x.at)
		if at.Named() {
			far += 2 * at.At().Distance(x.at)
		}
		leadsOn := x.far == victory || ch.regions[x.far].goal || x.far != nowhere && !within[x.far]
		if within[x.near] && leadsOn && far < least {
			bar, least = &ch.crossings[i], far
		}
	}
	switch {
	case bar == nil:
		return "no way leads there, even through the walls"
	case bar.far == victory:
		return fmt.Sprintf("nothing that it has can break %s", bar.name())
	case within[bar.far]:
		return fmt.Sprintf("nothing that could break or climb %s can get at it", bar.name())
	case within[bar.top]:
		return fmt.Sprintf("it can climb %s, but no stairs lead down on the far side", bar.name())
	}
	return fmt.Sprintf("nothing that it has can break or climb %s, and there is no way round", bar.name())
}
