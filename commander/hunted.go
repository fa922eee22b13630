package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// A leader whose death would lose the battle leaves the fighting to others.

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

// shooterAt gives the nearest enemy that could shoot at a spot, or nil.
func (c *Commander) shooterAt(at battle.Spot, nearly geo.Length) *battle.Piece {
	return c.b.Nearest(at.At(), c.foesReach()+nearly, c.foes, func(foe *battle.Piece) bool { return c.couldShoot(foe, at, nearly) })
}
