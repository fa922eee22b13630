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
	ahead := home.At().Distance(bearer.At()) - home.At().Distance(c.p.At())
	return because(ahead < c.self.Pace/2 && c.goTo(home), "it keeps with the flag")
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
			at := c.groundAt(geo.Facing(p.At(), (foe.At().Bearing(p.At()) + i*360*geo.Degree/ways).Compass()).At(far, 0))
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
