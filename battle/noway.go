package battle

import (
	"cmp"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/nav"
)

// refuseWay says why no way leads a piece to a spot. It finds that by asking what would have to be different.
func (b *State) refuseWay(p *Piece, to Spot, gait Gait) error {
	const noWay = "there is no way there for %s: "
	if b.Terse {
		return b.Refuse(RuleMovement, "there is no way there")
	}
	t := b.newTrip(p, to, gait)
	body, start, goals := &t.body, t.here().Place, t.goals(nil)
	switch {
	case len(goals) == 0:
		return b.Refuse(RuleMovement, noWay+"there is no room to stand", p.Name)
	case b.borne(p) && !b.Housed(p):
		return b.Refuse(RuleMovement, noWay+"it is on %s", p.Name, b.Linked(p, On).Name)
	}
	goal := goals[0]
	if _, ground := b.ground.GoingAt(goal.At); goal.On == field.Ground && !b.router.Bears(body.Gait, goal.At) {
		return b.Refuse(RuleMovement, noWay+"it cannot enter %s", p.Name, b.sites[ground].name)
	}
	thin := nav.Body{Walker: nav.Walker{Radius: geo.One / 100, Gait: body.Gait}}
	if path, _, found := b.router.Way(nil, &thin, start, goal, gait.Straight); found {
		return b.Refuse(RuleMovement, noWay+"it is %v wide, and %s is too narrow", p.Name, 2*body.Radius, b.narrows(&body.Walker, start, path))
	}
	thin.Gait = nav.Foot
	if _, _, found := b.router.Way(nil, &thin, start, goal, gait.Straight); found {
		return b.Refuse(RuleMovement, noWay+"only those on foot can take stairs or wade", p.Name)
	}
	if goal.On != field.Ground && (body.Gait != nav.Foot || p.Kind.Role != Figure) {
		return b.Refuse(RuleMovement, noWay+"that point is on top of a wall or tower; name the wall or its door, to go to its foot", p.Name)
	}
	if door := cmp.Or(b.shutDoorOf(b.floorOf(to)), b.shutDoorOf(b.floorOf(b.Spot(p)))); door != nil {
		return b.Refuse(RuleMovement, noWay+"%s is shut; that takes an open door, a breach or a ladder", p.Name, door.Name)
	}
	if start.On != field.Ground || goal.On != field.Ground {
		return b.Refuse(RuleMovement, noWay+"no stair or unbroken walkway leads there; that takes a ladder", p.Name)
	}
	o, _ := b.router.Obstruction(&thin.Walker, start.At, goal.At)
	for at := goal.At; o.Slab != nil; { // the first on the line, of however many
		enter, _, _ := o.Clip(start.At, at)
		at = start.At.Part(at, enter).Toward(start.At, 2*thin.Radius)
		nearer, blocked := b.router.Obstruction(&thin.Walker, start.At, at)
		if !blocked || nearer == o {
			break
		}
		o = nearer
	}
	if b.sites[o.Of].wall == nil {
		return b.Refuse(RuleMovement, noWay+"%s is in the way", p.Name, b.sites[o.Of].name)
	}
	return b.Refuse(RuleMovement, noWay+"%s is in the way; that takes an open door or a breach", p.Name, b.sites[o.Of].name)
}

// shutDoorOf gives a door of a floor's tower, if all of them are shut; or nil. The floor may be nil.
func (b *State) shutDoorOf(f *floor) (shut *Piece) {
	if f == nil || f.tower.gatehouse {
		return nil
	}
	for _, w := range f.tower.Faces {
		for _, door := range w.Doors {
			if b.Passable(door) {
				return nil
			}
			shut = door
		}
	}
	return shut
}

// narrows names the gap on a path that is too narrow for a walker.
func (b *State) narrows(w *nav.Walker, at field.Place, path []field.Place) string {
	for _, to := range path {
		for wall := range b.wallsIn(geo.Span(at.At, to.At)) {
			c, meets := wall.chord(at.At, to.At)
			if g, open := wall.gapFor(c); meets && open && g.to-g.from < 2*w.Radius && at.On == field.Ground {
				if g.door != nil {
					return b.Sprintf("%s, at %v,", g.door.Name, g.to-g.from)
				}
				return b.Sprintf("the breach in %s, at %v,", wall.Name, g.to-g.from)
			}
		}
		at = to
	}
	return "the only way"
}
