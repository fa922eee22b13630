package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// retreats are the ways that a figure tries to leave a shooter's range by: straight back, and then more and more aslant.
var retreats = [...]geo.Angle{0, 40 * geo.Degree, -40 * geo.Degree, 80 * geo.Degree, -80 * geo.Degree}

const longestRetreat = 4 // moves

// host is a great many figures. They do not give ground for a few arrows, and they get in each other's way.
const host = 40

// keepOutOfRange takes a figure that cannot shoot back away from the nearest enemy on the walls:
// out of range if a few moves will do that, and else out of short range, or else out of sight.
func (c *Commander) keepOutOfRange() string {
	p := c.p
	if c.self.Range > 0 || c.self.Pace == 0 || !p.Able() || c.sides[c.side].figures >= host || p.Is(battle.On) || c.b.LastHarm() < max(1, c.b.Round()-1) {
		return ""
	}
	foe := c.archerOver(p.At())
	if foe == nil {
		return ""
	}
	weapon := c.sortOf(foe).longest()
	return because(c.backOff(foe, weapon.Range) || c.backOff(foe, weapon.Bands[0]) || (c.isBusy() || c.looksUp()) && c.hide(foe), "it has no reason to stand and be shot at")
}

// archerOver gives the nearest enemy on the walls who has a place in range and in sight, or nil.
func (c *Commander) archerOver(at geo.Point) *battle.Piece {
	spot := c.b.SpotAt(at)
	return c.b.Nearest(at, c.foesReach(), c.foes, func(foe *battle.Piece) bool { return foe.Is(battle.On) && c.couldShoot(foe, spot, 0) })
}

// couldShoot reports whether an enemy figure has a spot in sight, and in range or nearly.
func (c *Commander) couldShoot(foe *battle.Piece, at battle.Spot, nearly geo.Length) bool {
	if !foe.Able() {
		return false
	}
	reach := c.sortOf(foe).Range
	return reach > 0 && foe.At().Within(reach+nearly, at.At()) && c.b.InSight(c.b.Spot(foe), at)
}

// backOff starts a figure on a way that takes it beyond an enemy's reach, if it is within that.
func (c *Commander) backOff(foe *battle.Piece, reach geo.Length) bool {
	p, pace := c.p, c.self.Pace
	if !foe.At().Within(reach, p.At()) {
		return false
	}
	reach += p.Footprint().Extent() + c.stature()
	for _, turn := range retreats {
		way := geo.Facing(p.At(), (foe.At().Bearing(p.At()) + turn).Compass())
		for far := pace / 2; far <= longestRetreat*pace && c.b.Field().Holds(way.At(far, 0)); far += pace / 2 {
			if !foe.At().Within(reach, way.At(far, 0)) {
				if c.stepTo(way.At(min(far, pace), 0)) {
					return true
				}
				break
			}
		}
	}
	return false
}

// hide starts a figure toward where no enemy on the walls can shoot at it.
func (c *Commander) hide(foe *battle.Piece) bool {
	const ways = 8
	p, pace := c.p, c.self.Pace
	for far := pace; far <= longestRetreat*pace; far += pace {
		for i := range geo.Angle(ways) {
			at := geo.Facing(p.At(), (foe.At().Bearing(p.At())+i*360*geo.Degree/ways).Compass()).At(far, 0)
			if far > pace && foe.At().Square(p.At().Toward(at, pace)) < foe.At().Square(p.At()) {
				continue // it would be shot at on the way, from nearer
			}
			if c.b.Field().Holds(at) && c.straightTo(c.b.SpotAt(at)) && c.archerOver(at) == nil && c.stepTo(at) {
				return true
			}
		}
	}
	return false
}
