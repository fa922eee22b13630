package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// A battle may hang on one figure: the bearer of a flag, or a leader whom the enemy is out to kill.

// escort takes a figure along with the friend who is bringing the flag home, and at whoever would stop him.
func (c *Commander) escort(bearer *battle.Piece) string {
	const danger = 3 // moves
	b := c.b
	if c.blocksBearer(bearer) && c.sidestep() {
		return "it is in the way of the flag"
	}
	foe := b.Nearest(bearer.At(), danger*c.longestMove(), c.foes, (*battle.Piece).Able)
	if foe != nil && c.self.Range > 0 && c.markInRange(c.p, c.self) != nil && c.p.At().Within(c.self.Pace, bearer.At()) {
		return ""
	}
	if foe != nil && c.engage(foe) {
		return "that enemy could stop the flag"
	}
	home := b.Home(bearer)
	far := home.At().Distance(c.p.At())
	ahead := home.At().Distance(bearer.At()) - far
	return because(ahead < c.self.Pace/2 && far > c.self.Pace*3/2 && c.goTo(home), "it keeps with the flag") // and leaves the edge clear for it
}

// waitsForEscort reports whether a bearer has time to let his friends deal with an enemy who stands in his way.
func (c *Commander) waitsForEscort() bool {
	b, p := c.b, c.p
	home := b.Home(p).At()
	far := p.At().Distance(home)
	if c.pressed(c.self.march(far*5/4)) || far <= c.self.Pace {
		return false
	}
	reach := 3 * c.longestMove()
	ahead := func(q *battle.Piece) bool { return q != p && q.Able() && q.At().Within(far, home) }
	foe := b.Nearest(p.At(), reach, c.foes, func(q *battle.Piece) bool { return ahead(q) && !q.Is(battle.On) })
	return foe != nil && b.Nearest(foe.At(), foe.At().Distance(p.At()), c.friends, ahead) == nil &&
		c.strength(c.friends, p.At(), reach) > 2*c.strength(c.foes, p.At(), reach)
}

// isHunted reports whether the figure's death would meet an objective of the enemy's, and it has friends to do its fighting.
func (c *Commander) isHunted() bool {
	return slices.Contains(c.hunted, c.p.ID) && c.b.AbleFigures(c.side) > 1
}

// listHunted lists the single figures that some objective is to destroy.
func (s *staff) listHunted() {
	for _, z := range s.prizes {
		if o := &s.start.Objectives(z.owner)[z.number]; o.Aim == battle.Destroy && len(o.Pieces) == 1 && o.Pieces[0].Kind.Role == battle.Figure && !o.Pieces[0].Kind.Ranked {
			s.hunted = append(s.hunted, o.Pieces[0].ID)
		}
	}
}

// lieLow takes a hunted figure out of the sight of those who could shoot it: downstairs, behind something, or out of range.
func (c *Commander) lieLow() string {
	const why = "the enemy wins if it is killed"
	b, p := c.b, c.p
	at := b.Spot(p)
	foe := c.shooterAt(at, c.self.Pace)
	if foe == nil {
		return ""
	}
	if below := b.Below(at); b.InTower(at) && b.InTower(below) {
		return because(below != at && c.shooterAt(below, 0) == nil && c.goTo(below), why)
	}
	if w := c.onWall(p); w != nil {
		return because(c.goTo(c.behind(w)), why)
	}
	return because(c.duckOutOfSight(foe) || c.backOff(foe, c.sortOf(foe).Range+c.sortOf(foe).Pace), why)
}

// duckOutOfSight starts a figure toward the nearest place that no shooter covers, even round a corner.
func (c *Commander) duckOutOfSight(foe *battle.Piece) bool {
	const ways = 8
	p, pace := c.p, c.self.Pace
	for far := pace / 2; far <= 2*pace; far += pace / 2 {
		for i := range geo.Angle(ways) {
			at := c.groundAt(geo.Facing(p.At(), (foe.At().Bearing(p.At())+i*360*geo.Degree/ways).Compass()).At(far, 0))
			if c.shooterAt(at, 0) != nil {
				continue
			}
			if way := c.wayTo(at); way > 0 && way <= 2*pace && c.goTo(at) {
				return true
			}
		}
	}
	return false
}

// shooterAt gives the nearest enemy figure that has a spot in sight, and in range or nearly; or nil.
func (c *Commander) shooterAt(at battle.Spot, nearly geo.Length) *battle.Piece {
	return c.b.Nearest(at.At(), c.foesReach()+nearly, c.foes, func(foe *battle.Piece) bool {
		reach := c.sortOf(foe).Range
		return foe.Able() && reach > 0 && foe.At().Within(reach+nearly, at.At()) && c.b.InSight(c.b.Spot(foe), at)
	})
}

// climbOut takes the bearer of a flag back down a ladder, if he has no other way home and the game allows it.
func (c *Commander) climbOut() string {
	const why = "the flag can leave only as its bearer came"
	b, p, gait := c.b, c.p, c.self.gait()
	if !c.bearsFlag() {
		return ""
	}
	home := b.RegionOf(gait, p, b.Home(p))
	ladder := c.ladderUnder(p)
	if ladder == nil && b.RegionOf(gait, p, b.Spot(p)) != home {
		ladder = b.Nearest(p.At(), battle.MaxField, c.friends.Gear(), func(q *battle.Piece) bool {
			s := c.climbedBy(q)
			return isWayUp(q) && s != nil && b.RegionOf(gait, p, c.stance(p, nil, s)) == home
		})
	}
	if ladder == nil || c.climbedBy(ladder) == nil {
		return ""
	}
	if c.descend(ladder) {
		return why
	}
	w := c.climbedBy(ladder).wall
	return because(c.goTo(b.SpotAt(w.Beside(w.Along(ladder.At()), 0))), why)
}

func (c *Commander) bearsFlag() bool {
	return slices.ContainsFunc(c.b.Objectives(c.side), func(o battle.Objective) bool { return o.Aim == battle.CarryOff && c.b.Bearer(o.Pieces[0]) == c.p })
}

// descend finds the order, if there is one, that takes the figure from a wall top onto a ladder, or lower on it.
func (c *Commander) descend(ladder *battle.Piece) (lower bool) {
	b, p := c.b, c.p
	was := p.Size(battle.Rise)
	for _, v := range c.climb {
		if v.Options == nil || !p.Is(battle.On) || !v.Suits(p) {
			continue
		}
		for _, option := range v.Options(b.State, p) {
			if c.order = (battle.Order{Verb: v, Piece: p, Target: b.Spot(ladder), Option: option}); !c.inStep(v) || !b.Allows(&c.order) {
				continue
			}
			b.Rehearse(&c.order, 0, func([]battle.Effect) { lower = c.onWall(p) == nil && (was == 0 || p.Size(battle.Rise) < was) })
			if lower {
				return true
			}
		}
	}
	return false
}
