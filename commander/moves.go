package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// try writes an order, and reports whether it is legal.
func (c *Commander) try(v *battle.Verb, target battle.Spot) bool {
	if target.Named() && target.Piece == nil && !c.b.InTower(target) {
		target = c.b.SpotAt(target.At()) // a point is what it would be to a player: the wall top, if there is one
	}
	c.order = battle.Order{Verb: v, Piece: c.p, Target: target}
	return c.inStep(v) && c.b.Allows(&c.order)
}

func (c *Commander) tryAny(verbs []*battle.Verb, target battle.Spot) bool {
	for _, v := range verbs {
		if v.Suits(c.p) && c.try(v, target) {
			return true
		}
	}
	return false
}

func (c *Commander) goTo(at battle.Spot) bool {
	if halt, wary := c.keepDry(at); wary && (halt.At() == c.p.At() || c.try(c.walk, halt)) {
		return halt.At() != c.p.At()
	}
	legal := c.try(c.walk, at)
	c.soundings += flag(!legal && c.ranked && c.b.Ready(c.walk, c.p) && c.marching) // a unit is refused only once every way to stand has been tried
	return legal
}

// stepTo goes to a point if the way is straight and dry. A way round is worth finding only to a goal that many share.
func (c *Commander) stepTo(at geo.Point) bool {
	to := c.b.SpotAt(c.b.Field().Clamp(at))
	if d, found := c.b.FirstDug(c.p.At(), to.At()); found && d.Wet {
		return false
	}
	return to.OnTop() == (c.onWall(c.p) != nil) && c.straightTo(to) && c.goTo(to)
}

// groundAt is the ground at a point, under whatever stands there, or the nearest to it on the field.
func (c *Commander) groundAt(at geo.Point) battle.Spot {
	return c.b.Below(c.b.SpotAt(c.b.Field().Clamp(at)))
}

// wayTo is the cost of the piece's way to a spot, or 0 if there is none.
func (c *Commander) wayTo(to battle.Spot) geo.Length {
	way, _ := c.b.WayCost(c.p, c.self.gait(), c.b.Spot(c.p), to)
	return way
}

func (c *Commander) straightTo(to battle.Spot) bool { return c.b.Beeline(c.p, to) }

// before reports whether the piece could walk straight up to a site.
func (c *Commander) before(s *site) bool {
	return s.faces(c.p.At()) && c.straightTo(c.b.SpotAt(s.off(c.b.Touch())))
}

// engage charges an enemy that is beyond a plain move, or else walks at it.
func (c *Commander) engage(foe *battle.Piece) bool {
	at := c.b.Spot(foe)
	if len(c.charge) > 0 && c.p.Footprint().Gap(foe.Footprint()) > c.self.Pace && c.tryAny(c.charge, at) {
		return true
	}
	if !c.straightTo(at) {
		return c.goTo(c.b.Spot(c.landmark(foe)))
	}
	return !c.holding && c.p.Kind.Ranked && c.outflank(foe) || c.goTo(at)
}

// outflank takes a unit round whatever lies between it and an enemy, toward that enemy's flank.
func (c *Commander) outflank(foe *battle.Piece) bool {
	p := c.p
	wide := foe.Footprint().Extent() + p.Footprint().Extent()
	if p.Is(battle.On) || foe.Is(battle.On) || !p.At().Within(wide+c.self.Pace, foe.At()) {
		return false
	}
	between := c.b.Nearest(p.At(), p.At().Distance(foe.At()), battle.Everyone, func(q *battle.Piece) bool {
		return q != p && q != foe && !q.Is(battle.On) && !q.Footprint().Passes(p.At(), foe.At(), p.Footprint().HalfWidth)
	})
	if between == nil {
		return false
	}
	line := geo.Looking(between.At(), foe.At())
	line.Origin = foe.At()
	ahead, right := line.Locate(p.At())
	for _, aside := range [...]geo.Length{wide, -wide} {
		if right < 0 {
			aside = -aside
		}
		flank, level := line.At(0, aside), line.At(ahead, aside)
		if !p.At().Within(c.stature(), flank) && c.b.Nearest(flank, p.Footprint().Extent(), c.friends, func(q *battle.Piece) bool { return q != p && q.Able() }) == nil &&
			(c.stepTo(flank) || len(c.b.Crossings(c.groundAt(level), c.groundAt(flank))) == 0 && c.stepTo(level)) {
			return true
		}
	}
	return false
}

// landmark is an enemy who stands for those around him, if all are some moves away. A way round to one that many make for is found only once.
func (c *Commander) landmark(foe *battle.Piece) *battle.Piece {
	b, grid := c.b, 2*max(c.self.Pace, c.stature())
	if foe.Is(battle.On) || c.p.At().Within(grid, foe.At()) || c.isQuarry(foe) {
		return foe
	}
	snap := func(n geo.Length) geo.Length { return n/grid*grid + grid/2 }
	other := b.Nearest(geo.Point{X: snap(foe.At().X), Y: snap(foe.At().Y)}, grid, c.foes, func(q *battle.Piece) bool { return q.Able() && !q.Is(battle.On) })
	if other == nil || other == foe || !b.Beeline(foe, b.Spot(other)) {
		return foe
	}
	return other
}

// quarryInReach gives the nearest enemy figure on the piece's level that it could close with in this move, or nil.
func (c *Commander) quarryInReach(keep func(*battle.Piece) bool) *battle.Piece {
	b, p := c.b, c.p
	reach := c.self.Pace + c.self.lunge + p.Footprint().Extent() + c.stature()*2/3
	return b.Nearest(p.At(), reach, c.foes, func(foe *battle.Piece) bool {
		return foe.Able() && !foe.Is(battle.Rise) && (c.onWall(foe) != nil) == (c.onWall(p) != nil) && keep(foe) && c.straightTo(b.Spot(foe))
	})
}

// comeInRange steps just far enough to shoot at an enemy.
func (c *Commander) comeInRange(foe *battle.Piece, reach geo.Length) bool {
	far := c.p.At().Distance(foe.At()) - reach
	return far > 0 && c.stepTo(c.p.At().Toward(foe.At(), min(c.self.Pace, far+c.stature())))
}

// enter goes to the nearest part of the aim that can be reached, and well into it if the middle can.
func (c *Commander) enter(at battle.Spot, radius geo.Length) bool {
	if (!at.OnTop() || radius == 0) && c.press(at) {
		return true
	}
	if radius == 0 || c.inZone(c.p) || !c.reached && !c.holding {
		return false
	}
	edge, found := c.b.ApproachZone(c.p, c.self.gait(), c.aim)
	return found && c.press(edge)
}

func (c *Commander) inZone(p *battle.Piece) bool {
	return c.aim.Aim == battle.Hold && c.b.InZone(p, c.aim)
}

// holderOfZone gives the figure of some sides in the zone that is nearest to the piece, or nil.
func (c *Commander) holderOfZone(sides battle.SideSet) (nearest *battle.Piece) {
	if c.aim.Aim != battle.Hold {
		return nil
	}
	at := c.p.At()
	c.b.Scan(geo.Around(c.aim.Zone, c.aim.Radius), sides, func(q *battle.Piece) {
		if q.Able() && q != c.p && (nearest == nil || at.Square(q.At()) < at.Square(nearest.At())) && c.inZone(q) {
			nearest = q
		}
	})
	return nearest
}

func because(legal bool, reason string) string {
	if legal {
		return reason
	}
	return ""
}
