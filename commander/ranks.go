package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// A body of troops that finds its place taken waits behind it, so the commander must look to either side.

// comeAlongside takes a unit that is close behind a thing, with no room to get nearer, round to one of its sides.
func (c *Commander) comeAlongside(thing *battle.Piece) bool {
	p, body := c.p, thing.Footprint()
	if !p.Kind.Ranked || p.Is(battle.On) || p.Footprint().Gap(body) > c.self.Pace/2 {
		return false
	}
	aside := body.HalfWidth + body.Radius + p.Footprint().HalfWidth + c.stature()/4
	for _, at := range [...]geo.Point{body.At(0, aside), body.At(0, -aside), body.At(body.HalfLength+aside, 0)} {
		if to := c.b.SpotAt(c.b.Field().Clamp(at)); !to.OnTop() && c.b.InSight(c.b.Spot(thing), to) && c.goTo(to) {
			return true
		}
	}
	return false
}

// edgeRound takes a unit that can get no nearer to a spot in plain sight round whoever is in the way.
func (c *Commander) edgeRound(to battle.Spot) bool {
	p := c.p
	if !p.Kind.Ranked || !p.Able() || p.Is(battle.On) || !c.b.Ready(c.walk, p) || !c.straightTo(to) {
		return false
	}
	line, far, wide := geo.Looking(p.At(), to.At()), p.At().Distance(to.At()), p.Footprint().HalfWidth
	for _, aside := range [...]geo.Length{wide, -wide, 2 * wide, -2 * wide} {
		past := c.groundAt(line.At(min(far, c.self.Pace*3/4), aside))
		if route, _ := c.b.Route(p, past, c.self.gait()); route.End.At().Distance(to.At()) < far-c.stature() && c.stepTo(past.At()) {
			return true
		}
	}
	return false
}

// findFooting takes a unit whose place under a wall is taken, or too cramped, to the nearest stretch beside it where it can stand.
func (c *Commander) findFooting(s *site) bool {
	b, p := c.b, c.p
	if !p.Kind.Ranked || s.door != nil || c.task.duty != scale || p.Footprint().GapTo(s.off(0)) > c.self.Pace || !b.Ready(c.walk, p) {
		return false
	}
	step := max(c.stature(), p.Footprint().HalfWidth/2)
	for i := range geo.Length(9) {
		along := s.along + (i+1)/2*(1-i%2*2)*step
		if along < 0 || along > s.wall.Length || s.wall.DoorAt(along) != nil {
			continue
		}
		face := b.Face(s.wall, along)
		if route, _ := b.Route(p, face, c.self.gait()); route.Arrived && s.outward(route.End.At()) <= s.wall.Thickness/2+p.Footprint().HalfLength+b.Touch() {
			return i > 0 && c.goTo(face)
		}
	}
	return false
}
