package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// worth is what an attack on an enemy should come to, with the harm to everyone around, and the radius of its burst.
func (c *Commander) worth(weapon int, q *battle.Piece, far geo.Length) (worth int, burst geo.Length) {
	p, w, sort := c.p, c.self.Weapons[weapon], c.sortOf(q)
	if sort == c.blank {
		return 0, 0
	}
	band, posture := 0, drill.Level
	for band < len(w.Bands)-1 && far > w.Bands[band] {
		band++
	}
	if w.Range > 0 && q.Is(battle.On) && c.onWall(q) != nil && !p.Is(battle.On) {
		posture = drill.Sheltered
	}
	blow := c.blow(c.self, weapon, sort, posture, band)
	if w.Range == 0 && q.Kind.Role == battle.Engine && sort.Range > 0 && !c.isQuarry(q) && blow.Share < drill.Certain/4 {
		return 0, 0 // its crew is sooner dealt with
	}
	value := c.value(q)
	worth = blow.Share * value
	if hits := q.Get(battle.Hits); hits > 0 && hits < q.Get(battle.MaxHits) {
		worth = worth * (q.Get(battle.MaxHits) + hits) / (2 * hits) // a blow that finishes an enemy stops its own
	}
	if blow.Mates > 0 {
		worth += blow.Mates * c.matesOf(q, blow.Sweep)
	}
	if blow.Spread.Radius > 0 {
		worth += c.bystanders(&blow.Spread, q)
	}
	if w.Scarce {
		worth = worth * 3 / 4
	}
	if w.Range > 0 && worth > 0 {
		// Of two targets alike, the nearer is the sooner a danger.
		scale := w.Range * geo.Length(4-3*flag(c.setting(marks) == nearestFirst))
		worth = max(1, int(geo.Length(worth)*scale/(scale+far)))
	}
	return worth, blow.Spread.Radius
}

// value is the points that an enemy's loss is worth now.
func (c *Commander) value(q *battle.Piece) int {
	const quarry = 8
	sort := c.sortOf(q)
	value := sort.points
	if q.Kind.Role == battle.Figure && c.sides[c.side].heads.Has(q.Side()) {
		value = (value + c.head*max(1, sort.Count)) / 2
	}
	switch figure := q.Kind.Role == battle.Figure; {
	case c.isQuarry(q):
		return value * quarry
	case q.Kind.Role == battle.Vessel:
		riders := c.b.Riders(q)
		if !slices.ContainsFunc(riders, c.isFoe) {
			return 0 // it has done its work
		}
		for _, rider := range riders {
			value += c.sortOf(rider).points * (2*flag(c.isFoe(rider)) - 1)
		}
	case !figure && (sort.toBreak || sort.toScale) && sort.Range == 0:
		value *= flag(!c.reached && c.holding && (isWayUp(q) || c.isManned(q) && c.isInHand(q))) * (2 + 2*flag(c.setting(marks) == gearFirst))
	case !figure && (sort.Range == 0 || !c.isManned(q) || c.holding && !c.isInHand(q)):
		return 0
	case !figure:
		value *= 1 + flag(c.setting(marks) == gearFirst)
	case figure && c.aim.Aim == battle.Hold && c.aim.Zone.Within(c.aim.Radius+q.Footprint().Extent(), q.At()):
		value *= 2
	case figure && c.setting(marks) == shootersFirst && sort.Range > 0:
		value *= 3
	case !q.Kind.Ranked:
		value += c.shareOfGear(q) * (1 + 2*flag(c.setting(marks) == gearFirst))
	}
	return value
}

// shareOfGear is what an enemy figure is worth as one of an engine's crew.
func (c *Commander) shareOfGear(q *battle.Piece) int {
	for _, gun := range c.guns {
		if sort := c.sortOf(gun); gun.At().Within(gun.Footprint().Extent()+3*c.stature()/2, q.At()) && (sort.Range > 0 || !c.reached) && c.skill(q, gun) > 0 {
			return sort.points / (2 * max(1, sort.Hands))
		}
	}
	return 0
}

func (c *Commander) isEmpty(engine *battle.Piece) bool {
	return c.hints.Empty != nil && c.hints.Empty(c.b, engine)
}

// isManned reports whether a thing has someone to work it, and the wherewithal.
func (c *Commander) isManned(thing *battle.Piece) bool {
	return !c.isEmpty(thing) && c.b.Nearest(thing.At(), thing.Footprint().Extent()+3*c.stature(), thing.Friends(), func(p *battle.Piece) bool {
		return p.Able() && c.skill(p, thing) > 0
	}) != nil
}

// isInHand reports whether a thing has been used of late, or is at a wall: those beside it are not just passing.
func (c *Commander) isInHand(thing *battle.Piece) bool {
	const pause = 2 // rounds
	if c.b.Round()-c.b.LastUsed(thing) <= pause {
		return true
	}
	atTheWall := false
	c.b.WallsBeside(thing, c.stature(), func(*battle.Wall, geo.Length, geo.Length) { atTheWall = true })
	return atTheWall
}

// bystander is a figure that a shot at another might catch, with what its loss would gain.
type bystander struct {
	*battle.Piece
	at   geo.Point
	gain int
}

// gainBy is the points that a figure's loss would gain. It takes several enemies to make up for one friend.
func (c *Commander) gainBy(q *battle.Piece) int {
	if c.isFoe(q) {
		return c.sortOf(q).points
	}
	return -c.sortOf(q).points * [settingsOf]int{6, 4, 2, 1}[c.setting(daring)]
}

// matesOf is the points of the first few figures within reach of a target, with friends counting against.
func (c *Commander) matesOf(target *battle.Piece, reach geo.Length) (points int) {
	at, left := target.At(), 5
	for _, q := range c.around {
		if q.Piece != target && at.Within(reach, q.at) && (q.gain < 0 || left > 0) {
			points, left = points+q.gain, left-flag(q.gain > 0)
		}
	}
	return points
}

// bystanders is what a shot at a piece does to everyone else.
func (c *Commander) bystanders(spread *drill.Spread, target *battle.Piece) (worth int) {
	line := geo.Looking(c.p.At(), target.At())
	line.Origin = target.At()
	for _, q := range c.around {
		if q.Piece != target {
			worth += spread.At(line.Locate(q.at)) * q.gain
		}
	}
	return worth
}
