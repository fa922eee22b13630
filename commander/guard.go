package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// neededAtThePrize reports whether a defender must set out now to be at the prize when the enemy is.
func (c *Commander) neededAtThePrize() bool {
	if !c.holding || c.threat == noThreat {
		return false
	}
	lead := 2 - c.setting(haste)
	if c.task.duty == serve && c.sortOf(c.piece(c.task.subject)).Range > 0 {
		return c.threat == 0 && c.markInRange(c.piece(c.task.subject), c.sortOf(c.piece(c.task.subject))) == nil
	}
	return c.threat <= c.toAim().Whole()+lead
}

// hasLeft reports whether a defender has set out for the prize from a thing that is of no use once the enemy is in, or is upon it.
func (c *Commander) hasLeft(thing *battle.Piece) bool {
	return c.holding && c.reached && (c.sortOf(thing).Range == 0 || c.threat <= 2) && !thing.At().Within(c.self.Pace/2+thing.Footprint().Extent(), c.p.At())
}

// guard moves a defender that has no post: against whoever threatens the prize, or back to it in time.
func (c *Commander) guard() string {
	b, p, self := c.b, c.p, c.self
	prize, radius := c.place()
	if prize.Piece != nil && c.isFoe(prize.Piece) && prize.Piece.Able() && c.engage(prize.Piece) {
		return "that enemy has the flag"
	}
	leash := radius + self.Pace*geo.Length(c.setting(cohesion)*c.setting(cohesion))/2
	if c.setting(ground) == outOfTheWay && c.aim.Aim == battle.Hold && c.onWall(p) == nil && self.Range == 0 && c.isKeeper(p, prize) && c.inZone(p) {
		return c.giveGround()
	}
	within := func(foe *battle.Piece) bool {
		return !prize.Named() || c.onWall(p) != nil || prize.At().Within(leash+foe.Footprint().Extent(), foe.At())
	}
	switch {
	case !c.reached && c.onWall(p) == nil:
	case self.Range == 0:
		// One that cannot strike as it closes lets the enemy come, unless a friend is already in the fight.
		worth := func(foe *battle.Piece) bool {
			return within(foe) && (self.Charges || c.sortOf(foe).Range > 0 || c.b.Nearest(foe.At(), 2*c.stature(), c.friends, (*battle.Piece).Able) != nil)
		}
		if foe := c.quarryInReach(worth); foe != nil && c.engage(foe) {
			return "that enemy has come too near to what it guards"
		}
		if foe := c.tormentor(prize); foe != nil && c.engage(foe) {
			return "it has no reason to stand and be shot at"
		}
	default:
		foe, inRange := c.markAtHand()
		if inRange && (!self.Charges || !c.neededAtThePrize() || c.inZone(p) || c.onWall(p) != nil || c.isCovered()) {
			return ""
		}
		if foe != nil && c.onWall(p) == nil && c.setting(cohesion) > 0 &&
			(!prize.Named() || prize.At().Within(leash+self.Range+self.Pace, foe.At())) && c.comeInRange(foe, self.Range-c.stature()) {
			return "it can come in range and shoot first"
		}
	}
	if c.takeShelter() {
		return "up there it can only be shot at, since the enemy has nothing to climb with"
	}
	if !prize.Named() {
		if self.Range > 0 {
			return ""
		}
		foe := b.Nearest(p.At(), 3*self.Pace, c.foes, func(foe *battle.Piece) bool { return foe.Able() && foe.Is(battle.Entered) })
		return because(foe != nil && c.engage(foe), "the enemy is inside")
	}
	if !c.neededAtThePrize() {
		return c.lineWall()
	}
	if holder := c.holderOfZone(c.foes); holder != nil && (self.Range == 0 || !c.inZone(p)) && c.engage(holder) {
		return "the enemy is on the ground that it came for"
	}
	if c.threat > 1 && c.isCovered() && c.gunOver(prize.At()) != nil {
		return "" // a crowd there would only give the guns a target
	}
	if p.At().Within(max(radius*2/3, 2*c.stature()), prize.At()) && (radius == 0 || c.inZone(p)) {
		return ""
	}
	return because(c.enter(prize, radius), "the way is open, and this is what the enemy wants")
}

// tormentor gives a shooter in the open that has the figure under fire, if it could be charged before anyone else gets to the prize; or nil.
func (c *Commander) tormentor(prize battle.Spot) *battle.Piece {
	const farthest = 4 // moves
	b, p := c.b, c.p
	if p.Is(battle.On) || b.LastHarm() < max(1, b.Round()-1) {
		return nil
	}
	foe := b.Nearest(p.At(), farthest*c.self.Pace, c.foes, (*battle.Piece).Able)
	if foe == nil || foe.Is(battle.On) || !foe.At().Within(c.sortOf(foe).Range+p.Footprint().Extent(), p.At()) || !c.straightTo(b.Spot(foe)) {
		return nil
	}
	if c.sortOf(foe).Charges || c.isKeeper(p, prize) && b.AbleFigures(c.side) > p.Get(battle.Count) || b.Nearest(foe.At(), farthest*c.self.Pace, c.foes, func(q *battle.Piece) bool {
		return q.Able() && c.sortOf(q).Range == 0 && 3*c.pointsLeft(q) > c.pointsLeft(p)
	}) != nil {
		return nil
	}
	return foe
}

// isCovered reports whether a friend holds the zone, and the figure could be back in it in a move. A unit could not, past the fighting.
func (c *Commander) isCovered() bool {
	return !c.ranked && c.holderOfZone(c.friends) != nil && c.aim.Zone.Within(c.aim.Radius+c.self.Pace, c.p.At())
}

// takeShelter brings a figure that cannot shoot down behind its wall, if it is under fire and has neither ladders nor a door to guard.
func (c *Commander) takeShelter() bool {
	b, p, w := c.b, c.p, c.onWall(c.p)
	if w == nil || c.reached || c.self.Range > 0 ||
		slices.ContainsFunc(b.Doors(), func(door *battle.Piece) bool { return c.isWithin(1, door, p) }) ||
		b.Nearest(p.At(), battle.MaxField, c.foes, func(q *battle.Piece) bool { return c.sortOf(q).toScale || isWayUp(q) }) != nil {
		return false
	}
	return b.Nearest(p.At(), battle.MaxField, c.foes, func(q *battle.Piece) bool {
		return q.At().Within(c.sortOf(q).Range, p.At()) && (q.Able() || c.isManned(q)) && b.InSight(b.Spot(q), b.Spot(p))
	}) != nil && c.goTo(c.behind(w))
}

// behind is the ground at the inner foot of a wall, nearest to the piece.
func (c *Commander) behind(w *battle.Wall) battle.Spot {
	return c.groundAt(w.Beside(w.Along(c.p.At()), -w.Thickness/2-c.p.Footprint().Extent()-c.stature()/2))
}

// giveGround keeps a figure in the zone, but as far from the enemy as it can be, so that it is the last to be fought.
func (c *Commander) giveGround() string {
	p := c.p
	foe := c.b.Nearest(p.At(), 3*c.self.Pace, c.foes, (*battle.Piece).Able)
	if foe == nil {
		return ""
	}
	far := geo.Facing(c.aim.Zone, foe.At().Bearing(c.aim.Zone)).At(c.aim.Radius*7/8, 0)
	return because(!p.At().Within(c.stature(), far) && c.stepTo(far), "the enemy cannot hold the ground while it stands there")
}

// lineWall moves a figure with nothing to do along the wall top, or a shooter up to it, to stand over the nearest enemy who is coming close.
func (c *Commander) lineWall() string {
	p, self := c.p, c.self
	if c.onWall(p) == nil && (self.Range == 0 || self.Wheeled || c.reached || p.Is(battle.On)) {
		return ""
	}
	foe := c.b.Nearest(p.At(), 4*self.Pace+self.Range, c.foes, func(foe *battle.Piece) bool {
		return foe.Able() && !foe.Is(battle.On) && (c.sortOf(foe).Range == 0 || c.sortOf(foe).Charges)
	})
	if foe == nil || self.Range == 0 && !p.Kind.Ranked {
		return ""
	}
	var nearest *site
	c.b.WallsBeside(foe, c.sortOf(foe).Pace, func(w *battle.Wall, _, _ geo.Length) {
		if s := c.siteNear(w, foe.At(), 1); s != nil && c.isFriend(w.Side) && (nearest == nil || foe.At().Square(s.at) < foe.At().Square(nearest.at)) {
			nearest = s
		}
	})
	if nearest == nil || c.onWall(p) == nil && self.Charges && c.gunOver(nearest.at) != nil {
		return "" // a reserve that can move and shoot is better kept from the shells
	}
	if c.onWall(p) == nil && c.isMatched(nearest, foe) {
		return ""
	}
	// While a door is open, the way to the wall may lead out by it.
	return because((c.onWall(p) == nearest.wall || len(c.openDoors()) == 0) && c.mount(nearest), "the enemy is making for that stretch of wall")
}

// isMatched reports whether enough of the figure's friends are nearer to a site to deal with the party that is making for it, which may be a feint.
func (c *Commander) isMatched(s *site, foe *battle.Piece) bool {
	return c.strength(c.friends, s.at, c.p.At().Distance(s.at)-1) >= 2*c.strength(c.foes, foe.At(), 2*c.sortOf(foe).Pace)
}

// mount takes a figure to the wall top at a site, unless it is there, or a unit of its side has the place.
func (c *Commander) mount(s *site) bool {
	b, p := c.b, c.p
	room := max(p.Footprint().HalfWidth, c.stature()/2)
	if c.onWall(p) != nil && p.At().Within(room, s.at) || !s.standing(b) && s.door == nil {
		return false
	}
	if p.Kind.Ranked && s.wall.TowerOf() != nil && c.b.Nearest(s.at, 2*c.stature(), c.foes.Gear(), isWayUp) == nil {
		return false // it would not fit, and the enemy is likelier to climb the wall beside
	}
	if p.Kind.Ranked && b.Nearest(s.at, room, c.friends, func(q *battle.Piece) bool { return q != p && q.Able() && q.Is(battle.On) }) != nil {
		return false
	}
	return c.goTo(b.SpotAt(s.at))
}

// manWall puts a figure over a ladder, and at whoever has come up it.
func (c *Commander) manWall(s *site) (reason string, busy bool) {
	if foe := c.quarryInReach(func(foe *battle.Piece) bool { return foe.Is(battle.Entered) }); foe != nil && c.engage(foe) {
		return "that enemy is over the wall", true
	}
	if c.neededAtThePrize() && (c.threat <= 1 || !c.p.At().Within(c.self.Pace, s.at)) && (c.onWall(c.p) == nil || !c.isHeldAtTheWall()) {
		return "", false
	}
	return because(c.mount(s), "the enemy means to climb there"), true
}

// isHeldAtTheWall reports whether the enemy has made no gap, and has nobody down in the ward.
func (c *Commander) isHeldAtTheWall() bool {
	return len(c.b.Opened()) == 0 && c.b.Nearest(c.camp(), 2*battle.MaxField, c.foes, func(foe *battle.Piece) bool {
		return foe.Able() && foe.Is(battle.Entered) && !foe.Is(battle.On)
	}) == nil
}

// holdGap stands a figure at the inner mouth of a gap, where few can come at it.
func (c *Commander) holdGap(s *site) (reason string, busy bool) {
	b, p := c.b, c.p
	if c.threat == 0 {
		return "", false
	}
	if foe := c.quarryInReach(func(foe *battle.Piece) bool { return s.wall.Outward(foe.At()) <= s.wall.Thickness/2 }); foe != nil && c.self.Range == 0 && c.engage(foe) {
		return "that enemy is coming through the gap", true
	}
	foe := b.Nearest(s.at, battle.MaxField, c.foes, func(foe *battle.Piece) bool { return foe.Able() && (c.sortOf(foe).Range == 0 || c.sortOf(foe).Charges) })
	mouth := s.off(p.Footprint().HalfLength + p.Footprint().Radius + c.self.Range/2)
	if foe == nil || c.sortOf(foe).march(foe.At().Distance(s.at)).Whole() > c.self.march(p.At().Distance(mouth)).Whole()+1 {
		return "", true // it would only give the engines a target
	}
	return because(!p.At().Within(c.stature()/2, mouth) && c.goTo(b.SpotAt(b.Field().Clamp(mouth))), "a gap is best held at its mouth"), true
}
