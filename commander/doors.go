package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// An open door is a way only for as long as its side likes. A garrison plans as if its own were shut, and keeps
// them so but for friends who are going through. Attackers make for an open one, but go on with their siege.

// isOpen reports whether a door stands open, and is whole.
func isOpen(door *battle.Piece) bool { return door.InPlay() && door.Is(battle.Open) }

// openDoors lists those of the side's own that it could shut, once its figures are out of the doorway.
func (c *Commander) openDoors() (doors []*battle.Piece) {
	for _, door := range c.b.Doors() {
		if c.b.Commands(c.side, door) && isOpen(door) && (c.b.Ready(c.shut, door) || len(c.inDoorway(door)) > 0 && !c.anyWithin(1, door, c.foes)) {
			doors = append(doors, door)
		}
	}
	return doors
}

// inDoorway lists the side's figures that stand in a door.
func (c *Commander) inDoorway(door *battle.Piece) (figures []*battle.Piece) {
	w := c.b.WallOf(door)
	from, to := door.Extent()
	doorway := geo.Strip(w.Beside(from, 0), w.Beside(to, 0), w.Thickness/2)
	c.b.Scan(doorway.Box(), battle.Only(c.side), func(p *battle.Piece) {
		if p.Able() && !p.Is(battle.On) && p.Footprint().Overlaps(&doorway) {
			figures = append(figures, p)
		}
	})
	return figures
}

// planBehindDoors plans a defence as if the side's doors were shut, and calls in whoever keeps one from it.
func (c *Commander) planBehindDoors() {
	doors := c.openDoors()
	for _, door := range doors {
		for _, p := range c.inDoorway(door) {
			c.assign(p, task{duty: pass, subject: c.siteNear(c.b.WallOf(door), door.At(), 1).number})
		}
	}
	c.b.AsIfShut(doors, c.planDefence)
}

// judgeDoors has a side that had no way in believe in a newly opened door only once the enemy has had a turn to shut it.
func (c *Commander) judgeDoors() {
	open := 0
	for _, door := range c.b.Doors() {
		open += flag(c.isFoe(door) && isOpen(door) && open < mostOpen)
	}
	c.doors = sighting{open, open > c.doors.open && !c.reached}
}

// guardedDoors lists the enemy's that have only just opened, or are open for its own men to come in by, and will be shut before the side's could get there.
func (c *Commander) guardedDoors() (doors []*battle.Piece) {
	for _, door := range c.b.Doors() {
		if c.isGuarded(door) {
			doors = append(doors, door)
		}
	}
	return doors
}

func (c *Commander) isGuarded(door *battle.Piece) bool {
	if !c.isFoe(door) || !isOpen(door) || c.anyWithin(2, door, c.friends) {
		return false
	}
	w := c.b.WallOf(door)
	return c.doors.doubted || c.b.Nearest(door.At(), c.longestMove(), c.foes, func(p *battle.Piece) bool {
		return c.isWithin(1, door, p) && !p.Is(battle.On) && w.Outward(p.At()) > -w.Thickness/2
	}) != nil
}

// bars reports whether a site is in the way, or will be again by the time that the side gets there.
func (c *Commander) bars(s *site) bool {
	return s.standing(c.b) || s.door != nil && c.isGuarded(s.door)
}

// anyWithin reports whether a figure of some sides is within so many moves of a door.
func (c *Commander) anyWithin(moves geo.Length, door *battle.Piece, sides battle.SideSet) bool {
	return c.b.Nearest(door.At(), moves*c.longestMove(), sides, func(p *battle.Piece) bool { return c.isWithin(moves, door, p) }) != nil
}

func (c *Commander) isWithin(moves geo.Length, door, p *battle.Piece) bool {
	return p.Able() && door.At().Within(moves*c.sortOf(p).Pace+p.Footprint().Extent(), p.At())
}

// shuttable lists the enemy's open doors that it could shut before any of the side's troops got there.
func (c *Commander) shuttable() []*battle.Piece {
	return slices.DeleteFunc(slices.Clone(c.b.Doors()), func(door *battle.Piece) bool {
		return !c.isFoe(door) || !isOpen(door) || c.anyWithin(1, door, c.friends)
	})
}

// couldBeShutOut reports whether the way on for most of the side's troops is by a door that the enemy has time to shut.
func (c *Commander) couldBeShutOut() (shutOut bool) {
	doors := c.shuttable()
	if len(doors) > 0 && c.isUnopposed() {
		return false // nobody is left to shut them
	}
	if len(doors) == 0 || !c.reached {
		return len(doors) > 0 && !c.hasBrokenIn()
	}
	c.b.AsIfShut(doors, func() {
		ch := &c.spare
		c.survey(ch, c.chart.body)
		lead := 0 // of those who would be outside, in figures
		for _, p := range c.troops {
			lead += p.Get(battle.Count) * (1 - 2*flag(ch.regions[c.regionOf(ch, p)].goal))
		}
		shutOut = lead > 0
	})
	return shutOut
}

func (c *Commander) hasBrokenIn() bool {
	return slices.ContainsFunc(c.troops, func(p *battle.Piece) bool { return p.Is(battle.Entered) })
}

// keepUpSiege leaves gear that has no new task to its old one, for as long as that is still to do, and troops who have nearly done theirs.
func (c *Commander) keepUpSiege() {
	for _, p := range slices.Concat(c.means, c.troops) {
		t := c.noted(p)
		if c.assigned(p) || !t.isWork() {
			continue
		}
		s := &c.sites[t.subject]
		if s.standing(c.b) && (p.Kind.Role != battle.Figure || t.duty == breach && p.Footprint().GapTo(s.off(0)) < c.stature() && c.isNearlyThrough(p, s)) {
			c.assign(p, t)
		}
	}
}

// mindDoor opens a door for those who must go through, and otherwise has a garrison keep it shut.
func (c *Commander) mindDoor(door *battle.Piece) string {
	open := door.Is(battle.Open)
	if !c.marching || open && !c.holding && (!c.holds(c.side) || c.isInUse(door)) {
		return ""
	}
	switch wanted := c.isWantedOpen(door); {
	case open && !wanted && c.b.Nearest(door.At(), 2*battle.MaxField, c.friends, (*battle.Piece).Able) != nil:
		c.order.Verb = c.shut
		return "the enemy could get in by it"
	case !open && wanted:
		c.order.Verb = c.unbar
		return "troops must go through"
	}
	return ""
}

// isWantedOpen reports whether a friend is about to go through a door, and it is worth the risk.
func (c *Commander) isWantedOpen(door *battle.Piece) bool {
	i := slices.IndexFunc(c.b.Loose(), func(p *battle.Piece) bool {
		return c.isFriend(p.Side()) && c.isPassing(p, door) && c.isWithin(1, door, p)
	})
	if i < 0 || !c.holding || c.isLeftBy(door) {
		return i >= 0
	}
	// Otherwise an inner gate would stand open behind an outer that is kept shut.
	first := c.sites[c.taskOf(c.b.Loose()[i]).subject].door
	return !c.couldBeRushed(door) && (first == door || !c.couldBeRushed(first))
}

// isLeftBy reports whether figures are coming out by a door to a prize that the enemy can get at already, so that it guards nothing.
func (c *Commander) isLeftBy(door *battle.Piece) bool {
	if c.aim.Aim == battle.CarryOff && c.b.Bearer(c.aim.Pieces[0]) != nil && c.isWithin(2, door, c.b.Bearer(c.aim.Pieces[0])) {
		return false // it would be his way out
	}
	return c.reached && slices.ContainsFunc(c.b.Loose(), func(p *battle.Piece) bool {
		return p.Able() && p.Side() == c.side && c.isPassing(p, door) && c.sites[c.taskOf(p).subject].out < 0
	})
}

// couldBeRushed reports whether an enemy could walk in at a door before it is shut again. Initiative may give the enemy
// two moves first, and that is risked only for a good part of the garrison.
func (c *Commander) couldBeRushed(door *battle.Piece) bool {
	const part = 4
	b, outside := c.b, 0
	for _, p := range b.Loose() {
		if p.Able() && p.Side() == c.side && c.isPassing(p, door) {
			outside += p.Get(battle.Count)
		}
	}
	moves := 2 - flagLength(part*outside >= b.AbleFigures(c.side))
	front := c.outside(door)
	return b.Nearest(door.At(), moves*c.longestMove(), c.foes, func(p *battle.Piece) bool {
		if !c.isWithin(moves, door, p) {
			return false
		}
		way, found := b.WayCost(p, c.sortOf(p).gait(), b.Spot(p), front)
		return found && way <= moves*c.sortOf(p).Pace+p.Footprint().Extent()
	}) != nil
}

// outside is the ground just before a door.
func (c *Commander) outside(door *battle.Piece) battle.Spot {
	w := c.b.WallOf(door)
	return c.groundAt(w.Beside(w.Along(door.At()), w.Thickness/2+c.stature()))
}

// isInUse reports whether a sally is going out by a door, or has gone.
func (c *Commander) isInUse(door *battle.Piece) bool {
	w := c.b.WallOf(door)
	return slices.ContainsFunc(c.b.Loose(), func(p *battle.Piece) bool {
		return p.Able() && c.isFriend(p.Side()) && (c.isPassing(p, door) || !p.Is(battle.On) && w.Outward(p.At()) > -w.Thickness/2)
	})
}

// isPassing reports whether a figure has still to go through a door: that of its task, or the next in the same passage.
func (c *Commander) isPassing(p, door *battle.Piece) bool {
	t := c.taskOf(p)
	if t.duty != pass {
		return false
	}
	s, w := &c.sites[t.subject], c.b.WallOf(door)
	return s.door != nil && c.inOnePassage(s.door, door, w) && w.Outward(p.At())*s.out > -w.Thickness/2-p.Footprint().Extent()
}

// inOnePassage reports whether a door in some wall is, or is close behind, another.
func (c *Commander) inOnePassage(first, next *battle.Piece, w *battle.Wall) bool {
	return first.At().Within(siteSpacing*c.stature()+w.Thickness, next.At())
}

// passDoor takes a figure up to its side's door, and through it. It is not busy once the way is clear.
func (c *Commander) passDoor(s *site) (reason string, busy bool) {
	const why = "its way lies through that door"
	b, p := c.b, c.p
	through := func() bool {
		return c.goTo(c.groundAt(s.off(-s.wall.Thickness - p.Footprint().Extent() - c.stature())))
	}
	switch {
	case s.door == nil:
		return "", false
	case s.standing(b):
		front, gait := c.stance(p, nil, s), c.self.gait()
		outside := s.faces(p.At()) || b.RegionOf(gait, p, b.Spot(p)) == b.RegionOf(gait, p, front)
		return because(outside && c.goTo(front), why), outside
	case !c.holding && !c.reached && c.isPassing(p, s.door): // a sally may have another door to open beyond
		return why, through()
	case !c.holding || !c.isPassing(p, s.door) && s.outward(p.At()) < -siteSpacing*c.stature():
		return "", false
	default:
		return because(c.enter(c.place()) || c.isPassing(p, s.door) && through(), why), true
	}
}

// clearDoorway takes a figure on from behind an open door, where it would hold up those who are still to come through.
func (c *Commander) clearDoorway() bool {
	const queue = 3
	p, pace := c.p, c.self.Pace
	for _, door := range c.b.Doors() {
		if !isOpen(door) || !c.isFriend(door.Side()) || p.Is(battle.On) || !c.isWithin(1, door, p) {
			continue
		}
		coming := 0
		c.b.Scan(geo.Around(door.At(), 2*pace), c.friends, func(q *battle.Piece) { coming += flag(q.Able() && c.isPassing(q, door)) })
		if coming >= queue {
			return c.stepTo(door.At().Toward(p.At(), door.At().Distance(p.At())+pace))
		}
	}
	return false
}
