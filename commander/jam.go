package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// Friends may walk through one another, but none may stop where another stands. What follows keeps an army from blocking itself.

// press goes toward a spot. Now and then, if friends leave no room for any step that way, it tries another to break the jam.
func (c *Commander) press(to battle.Spot) bool {
	const oneIn = 3
	if c.goTo(to) || c.edgeRound(to) {
		return true
	}
	b, p, pace := c.b, c.p, c.self.Pace
	if c.mind.Whim(int(p.ID), oneIn) != 0 || p.At().Within(pace/2, to.At()) || !b.Ready(c.walk, p) ||
		!c.inLull() && b.Nearest(p.At(), 2*pace, c.foes, (*battle.Piece).Able) != nil {
		return false
	}
	if _, found := b.WayCost(p, c.self.gait(), b.Spot(p), to); !found {
		return false
	}
	_, wary := c.keepDry(to)
	return !wary && c.sidestep()
}

// isInQueue reports whether the ground between a figure and where it must wait is thick with friends who are standing still.
func (c *Commander) isInQueue(to geo.Point) bool {
	const thick = 8
	p, reach, waiting := c.p, min(c.self.Pace/2, 3*c.stature()), 0
	if c.sides[c.side].figures < host || p.Kind.Ranked || !p.Able() {
		return false
	}
	ahead := p.At().Toward(to, reach)
	c.b.Scan(geo.Around(ahead, reach), c.friends, func(q *battle.Piece) {
		waiting += flag(ahead.Within(reach, q.At()) && c.b.LastUsed(q) < c.b.Round()-1 && c.taskOf(q).duty == c.task.duty)
	})
	return waiting >= thick
}

const mustComeThrough = "others have still to come through that gap"

// clearPassage takes a figure that would wait in a gap, or just behind it, on out of the way of those who follow.
func (c *Commander) clearPassage() (moved bool) {
	b, p, pace := c.b, c.p, c.self.Pace
	if c.task.duty != await && c.task.duty != follow || !p.Is(battle.Entered) || p.Is(battle.On) || !c.isBusy() && !c.looksUp() {
		return false
	}
	c.eachGap(func(way battle.Passage) {
		w := way.Wall
		if moved || w.Outward(p.At()) > w.Thickness/2 || p.Footprint().GapTo(way.Middle) > pace+w.Thickness/2 {
			return
		}
		behind := b.Nearest(way.Middle, 3*pace, c.friends, func(q *battle.Piece) bool { return q.Able() && !q.Is(battle.Entered) })
		on := w.Beside(w.Along(p.At())+pace*geo.Length(c.mind.Whim(int(p.ID), 5)-2)/2, min(0, w.Outward(p.At()))-2*pace)
		moved = behind != nil && c.goTo(c.groundAt(on))
	})
	return moved
}

// unstick moves a worker that can do nothing where it is, now and then, in a lull.
func (c *Commander) unstick() string {
	const oneIn = 8
	stuck := c.inLull() && c.mind.Whim(int(c.p.ID), oneIn) == 0
	return because(stuck && c.sidestep(), "it is getting nowhere, and must come at the work afresh")
}

// inLull reports whether nothing has come to harm for a long while.
func (c *Commander) inLull() bool {
	const rounds = 8
	return c.b.Round()-c.b.LastHarm() > rounds
}

// sidestep moves the piece in any direction that is free.
func (c *Commander) sidestep() bool {
	const tries = 4
	p, pace := c.p, c.self.Pace
	if p.Kind.Ranked {
		pace = min(pace, 2*p.Footprint().Extent())
	}
	for try := range tries {
		turn := geo.Angle(c.mind.Whim(int(p.ID)*tries+try+1, 360)) * geo.Degree
		if c.stepTo(geo.Facing(p.At(), turn).At(pace, 0)) {
			return true
		}
	}
	return false
}

// blocksBearer reports whether a figure stands close before the one that is taking a flag home. Single figures matter only at the edge.
func (c *Commander) blocksBearer(bearer *battle.Piece) bool {
	p, home := c.p, c.b.Home(bearer).At()
	return (p.Kind.Ranked || p.At().Within(2*c.stature(), home)) && p.Footprint().Gap(bearer.Footprint()) < c.self.Pace/2 && home.Square(p.At()) < home.Square(bearer.At())
}
