package commander

import (
	"fmt"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// workGear leads an engine, a ladder, a ship or any other thing.
func (c *Commander) workGear() string {
	p, self := c.p, c.self
	if c.b.Spent(p, battle.Acted) || c.crewIsFighting() {
		return ""
	}
	if t := c.task; t.duty == breach || t.duty == scale {
		if reason, busy := c.workSite(&c.sites[t.subject]); busy {
			return reason
		}
	}
	if t := c.task; t.duty == fill {
		return c.awaitCauseway(&c.sites[t.subject])
	}
	if t := c.task; t.duty == await && c.marching && c.bars(&c.sites[t.subject]) {
		return c.await(&c.sites[t.subject])
	}
	if c.marching && c.clearGap() {
		return "it is in the way of those who must go through the gap"
	}
	if c.marching && c.clearRoad() {
		return "it is holding up those behind it"
	}
	if c.task.duty == abandon {
		return ""
	}
	for _, w := range self.Weapons {
		if c.inStep(w.Verb) && !c.b.Ready(w.Verb, p) && w.MakeReady(c.b, &c.order, battle.Spot{}) && (!c.marching || c.step == "") {
			return "it must be made ready before it can shoot again"
		}
	}
	if reason := c.strike(c.bestAttack(false)); reason != "" || self.Range == 0 || !c.marching {
		return reason
	}
	return c.siteEngine()
}

// crewIsFighting reports whether an enemy is among a thing's crew, who had better use their own weapons.
func (c *Commander) crewIsFighting() bool {
	p := c.p
	return c.step == "" && c.self.Hands > 0 && len(c.self.Weapons) > 0 && c.b.Nearest(p.At(), p.Footprint().Extent()+c.stature(), c.foes, func(q *battle.Piece) bool {
		return q.Able() && c.b.Reaches(p, q, c.stature())
	}) != nil
}

// strike takes an attack, or the ruleset's own advice if that is worth more.
func (c *Commander) strike(best attack) string {
	if c.hints.Advise != nil {
		c.order, c.mind.Busy = battle.Order{Piece: c.p}, best.worth > 0
		if points, reason := c.hints.Advise(c.b, &c.order, c.mind); reason != "" && points*drill.Certain >= best.worth {
			return reason
		}
	}
	c.order = best.Order
	c.order.Piece = c.p
	return best.reason
}

// workSite has a piece go on with its work on a barrier. It is not busy if the work is done, or cannot be got on with.
func (c *Commander) workSite(s *site) (reason string, busy bool) {
	b, p := c.b, c.p
	w := c.work(c.sortOf(p), c.task.duty, s)
	if w == nil || !c.bars(s) || isWayUp(p) {
		return "", false
	}
	face := s.face(b)
	if w.Range > 0 {
		if c.duels() {
			return "", false
		}
		return c.bombard(w, s)
	}
	if c.marching && c.shootsFirst(s) {
		return "", true
	}
	if c.marching && c.waitsForTheGuns() && !p.At().Within(2*c.self.Pace, s.at) {
		return "", true
	}
	body := p.Footprint()
	square := s.faces(p.At()) && (s.wall.Along(p.At())-s.along).Abs() <= max(body.HalfWidth+body.Radius, (s.outward(p.At())-s.wall.Thickness/2)/2)
	if w.Verb != nil && w.Aim(b, &c.order, face) {
		return because(!c.holdsFast(&c.order, s), c.whyWork(w, s)), true
	}
	if !c.marching || w.Verb == nil && square && body.GapTo(s.off(0)) <= b.Touch() {
		return "", true
	}
	if w.Verb != nil && !c.inStep(w.Verb) && p.Able() && s.door != nil && b.Reaches(p, s.door, b.Touch()) {
		return "", true // it is in place for a later step
	}
	if foe := c.sentryAt(s); foe != nil && p.Kind.Role == battle.Figure && c.engage(foe) {
		return "that enemy stands in the way of its work", true
	}
	// It may have no room for its run-up, or a unit for its front.
	if gap := body.GapTo(s.off(0)); len(w.Prepare) > 0 && gap < 2*c.stature() || p.Kind.Ranked && gap < 2*c.stature()+body.HalfLength {
		if reason := c.unstick(); reason != "" {
			return reason, true
		}
	}
	if c.findFooting(s) {
		return c.whyWork(w, s), true
	}
	if square && c.before(s) {
		if w.MakeReady(b, &c.order, face) || len(w.Prepare) == 0 && c.goTo(face) {
			return c.whyWork(w, s), true
		}
		if (w.Verb == nil || !b.Ready(w.Verb, p)) && body.GapTo(s.off(0)) < 2*c.stature() {
			return c.unstick(), true
		}
	}
	if c.goTo(c.stance(p, w, s)) || w.MakeReady(b, &c.order, face) || c.press(face) {
		return c.whyWork(w, s), true
	}
	return c.unstick(), true
}

// shootsFirst reports whether a unit should clear the wall before it goes to work under it, where it could not shoot back.
func (c *Commander) shootsFirst(s *site) bool {
	p := c.p
	if !p.Kind.Ranked || c.self.Range == 0 || c.pressed(c.toAim()+climbing) || p.Footprint().GapTo(s.off(0)) <= c.b.Touch() {
		return false
	}
	foe := c.markInRange(p, c.self)
	return foe != nil && c.sortOf(foe).Range > 0 && foe.At().Within(c.sortOf(foe).Range, s.at)
}

// sentryAt gives an enemy who stands on the ground before a site, or nil.
func (c *Commander) sentryAt(s *site) *battle.Piece {
	return c.b.Nearest(s.off(0), 3*c.stature(), c.foes, func(foe *battle.Piece) bool { return foe.Able() && !foe.Is(battle.On) && s.faces(foe.At()) })
}

// duels reports whether an engine has the time to silence one that can hit its side, before it goes on with the wall.
func (c *Commander) duels() bool {
	p, self := c.p, c.self
	if c.setting(gunnery) == atTheMen {
		return c.markInRange(p, self) != nil
	}
	if c.setting(marks) == nearestFirst || len(self.Weapons) == 0 || c.b.Round() > c.patience()/3 {
		return false
	}
	own := self.Weapons[0]
	return c.b.Nearest(p.At(), self.Range, c.foes.Gear(), func(gun *battle.Piece) bool {
		them := c.sortOf(gun)
		if gun.Kind.Role != battle.Engine || them.Range == 0 || !gun.At().Within(them.Range, p.At()) || own.Cycle > 2*them.Weapons[0].Cycle {
			return false
		}
		spare := c.roundsLeft() > 8*own.Cycle.Whole() || c.setting(marks) == gearFirst
		return spare && c.isManned(gun) && c.inLine(p, own, gun)
	}) != nil
}

// bombard brings an engine to the best range for its site, and batters it.
func (c *Commander) bombard(w *drill.Work, s *site) (reason string, busy bool) {
	b, p, face := c.b, c.p, s.face(c.b)
	far := p.At().Distance(s.at)
	best, _ := c.self.bestRing(w, s.strength(b), far)
	ring := w.Rings[best].Radius
	switch bears := c.bears(p, w, s) && far >= w.Least; {
	case !bears && c.marching && c.goTo(c.stance(p, w, s)):
		return c.about("it must get a line on ", s), true
	case !bears:
		return "", false
	case far > ring && c.marching && c.hitchUp(far-ring, b.SpotAt(s.at.Toward(p.At(), ring))):
		return "it has far to go", true
	case far > ring && c.marching && (far > w.Range || c.self.march(far-ring).Whole() < c.roundsLeft()) && (c.goTo(b.SpotAt(s.at.Toward(p.At(), ring-c.stature()/2))) || c.goTo(c.stance(p, w, s))):
		return "a shorter range will repay the time that it takes to get there", true
	case !c.inStep(w.Verb):
		return because(w.MakeReady(b, &c.order, face), "it must be ready to start on the wall"), true
	}
	if c.friendsAbout(s.off(0), w.Burst) {
		return "", false
	}
	if w.Aim(b, &c.order, face) {
		return c.whyWork(w, s), !c.spoilt(&c.order)
	}
	if w.MakeReady(b, &c.order, face) {
		return c.whyWork(w, s), true
	}
	return "", !b.Ready(w.Verb, p)
}

// friendsAbout reports whether a burst at a place would put friends at risk.
func (c *Commander) friendsAbout(at geo.Point, burst geo.Length) bool {
	return burst > 0 && c.b.Nearest(at, c.berth(burst), c.friends, (*battle.Piece).Able) != nil
}

// berth is how far friends keep from where a burst is meant to be.
func (c *Commander) berth(burst geo.Length) geo.Length {
	return burst + c.stature()*geo.Length(2-c.mind.Daring)
}

// whyWork is the reason for any order toward breaking or climbing a site.
func (c *Commander) whyWork(w *drill.Work, s *site) string {
	if !c.explaining {
		return "it is the cheapest way on"
	}
	if c.task.duty == scale {
		return fmt.Sprintf("%s can be climbed here, and leads on to the objective", s.name())
	}
	const withHands = "by hand"
	_, takes := c.self.bestRing(w, s.strength(c.b), c.p.At().Distance(s.at))
	how, time := "with "+c.p.Name, c.againstBracers(takes, s).Whole()
	if c.p.Kind.Role == battle.Figure {
		how = withHands
	}
	why := "is its cheapest way on"
	if c.isObjective(s) {
		why = "is the objective"
	} else if c.reached || c.b.Breached(s.wall) {
		why = "would let more of the army in"
	}
	reason := fmt.Sprintf("%s %s, about %s %s", s.name(), why, rounds(time), how)
	if march := c.self.march(c.wayTo(c.stance(c.p, w, s))).Whole(); w.Range == 0 && march > 1 && c.self.Pace > 0 {
		reason += fmt.Sprintf(", after %s on the way", rounds(march))
	}
	return reason
}

// about ends a reason with a site's name, if anyone is to read it.
func (c *Commander) about(reason string, s *site) string {
	if c.explaining {
		return reason + s.name()
	}
	return reason
}

func rounds(n int) string {
	if n == 1 {
		return "a round"
	}
	return fmt.Sprintf("%d rounds", n)
}

// siteEngine readies an engine that has an enemy in range, and brings an attacker's up until it has one.
func (c *Commander) siteEngine() string {
	b, p, self := c.b, c.p, c.self
	mark := c.markInRange(p, self)
	foe := mark
	if foe == nil && !c.holding && !c.holds(c.side) && self.Pace > 0 {
		foe = b.Nearest(p.At(), battle.MaxField, c.foes, func(q *battle.Piece) bool {
			return q.Able() && !c.isRoofed(self.Weapons[0], q) && (c.reached || q.Is(battle.On) || self.Weapons[0].Arcing || len(b.Walls()) == 0)
		})
	}
	if foe == nil || mark != nil {
		target := battle.Spot{}
		if mark != nil && c.step != "" {
			target = b.Spot(mark)
		}
		for _, w := range self.Weapons {
			if w.MakeReady(b, &c.order, target) {
				return "it must be ready for the enemy"
			}
		}
		return ""
	}
	if c.neededGap(p, self.Pace+2*c.stature()).Wall != nil {
		return "" // the troops go through first
	}
	far := p.At().Distance(foe.At()) - self.Range + c.stature()
	if far <= c.stature() { // it is near enough, but cannot see
		if len(b.Crossings(b.Spot(p), b.Spot(foe))) > 0 {
			return "" // in a gap it would only be in the way
		}
		far = self.Pace
	}
	if c.hitchUp(far, b.Below(b.Spot(foe))) {
		return "it has far to go"
	}
	if p.At().Within(self.Weapons[0].Least, foe.At()) || !c.stepTo(p.At().Toward(foe.At(), far)) && !c.goTo(b.Below(b.Spot(foe))) {
		return ""
	}
	return "nothing is in its range"
}

// hitchUp harnesses an engine, if that is the quicker way to go so far toward a spot.
func (c *Commander) hitchUp(far geo.Length, to battle.Spot) bool {
	return c.self.haul(far) < c.self.march(far) && c.wayTo(to) > 0 && c.try(c.self.Harness, battle.Spot{})
}
