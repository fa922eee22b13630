package battle

import (
	"cmp"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/nav"
)

// follow walks some legs as far as it can, and reports whether it got to the end.
// If they lead to the goal, it stops on reaching the piece that it makes for.
func (t *trip) follow(path []field.Place, toGoal bool) bool {
	for i, to := range path {
		switch through, there := t.leg(to, toGoal && i == len(path)-1); {
		case there || t.Met != nil && t.Met == t.target:
			return toGoal
		case !through:
			return false
		}
	}
	return true
}

// leg walks one leg as far as it can. It reports whether it got through, and whether it is now at its target.
func (t *trip) leg(to field.Place, last bool) (through, there bool) {
	at := *t.here()
	length := at.At.Distance(to.At)
	switch {
	case at.On != to.On:
		return t.changeLevel(to, length+t.b.ground.Toll(at.Place, to)), false
	case length == 0:
		return true, false
	}
	body, facing := t.carriage(to.At)
	wanted := length
	if last && t.target != nil {
		stop := t.gait.Stop
		if t.target.Kind.IsFlag() { // it is taken by touch, however long the mover's weapon
			stop = 0
		}
		wanted = t.b.approach(&body, to.At, length, t.target.Footprint(), stop)
	}
	done := t.advance(to, wanted)
	if free := t.obstruction(&body, to.At, done.Gone); free < done.Gone {
		done = t.advance(to, free)
	}
	if done.Gone > 0 {
		next := step{to, at.cost + done.Cost, facing, at.way, at.crossed | done.Crossed}
		if done.Gone < length {
			next.At = at.At.Toward(to.At, done.Gone)
		}
		next.way = cmp.Or(next.way, t.wayIn(at.Place, next.At))
		t.trail = append(t.trail, next)
	}
	return done.Gone >= length, done.Gone >= wanted && wanted < length
}

// advance is how much of so far along a leg the allowance pays for.
func (t *trip) advance(to field.Place, far geo.Length) nav.Progress {
	at := t.here()
	left := max(0, t.gait.Far-at.cost)
	if far = min(far, left); t.deck != nil || far <= 0 {
		return nav.Progress{Gone: far, Cost: far}
	}
	to.At = at.At.Toward(to.At, far)
	done := t.b.router.Advance(&t.body.Walker, at.Place, to, left)
	if done.Gone >= far-1 { // a point part of the way is rounded
		done.Gone, done.Cost = far, min(left, max(far, done.Cost))
	}
	return done
}

// carriage is the footprint and the facing with which the piece walks toward a point.
// It faces the way that it goes, unless it is steady or could not turn without swinging into an enemy.
func (t *trip) carriage(to geo.Point) (geo.Slab, geo.Angle) {
	at := t.here()
	if !t.gait.Steady {
		facing := at.At.Bearing(to)
		if body := t.mover.footprintAt(at.At, facing, t.body.Files); body.Round() || !t.amongFoes(&body) {
			return body, facing
		}
	}
	return t.mover.footprintAt(at.At, at.facing, t.body.Files), at.facing
}

// changeLevel takes a stair, or steps from one wall top to another. An enemy at the other end stops the move there.
func (t *trip) changeLevel(to field.Place, length geo.Length) bool {
	at := *t.here()
	ramp := at.On == field.Ground && t.b.isRamp(at.Place)
	atItsFoot := at.cost == 0 || ramp && len(t.trail) == 2 && t.b.atRamp(t.mover) // or else just one could start up it in a round
	if at.cost >= t.gait.Far || !atItsFoot && at.cost+length > t.gait.Far {
		return false
	}
	if ramp {
		at.way = cmp.Or(at.way, ByEscalade)
	}
	at.Place, at.cost = to, min(at.cost+length, t.gait.Far)
	t.trail = append(t.trail, at)
	body := geo.Disc(to.At, t.body.Radius)
	t.foesAbout(body.Box(), func(foe *Piece) {
		if t.b.overlap(&body, foe.Footprint()) {
			t.Met = foe
		}
	})
	return t.Met == nil
}

// wayIn says whether a leg on the ground passes a gap in an enemy's wall, and of which sort.
func (t *trip) wayIn(start field.Place, end geo.Point) Way {
	if len(t.b.opened) == 0 || start.On != field.Ground || t.mover.Is(Entered) {
		return NoWay
	}
	for w := range t.b.wallsIn(geo.Span(start.At, end)) {
		if c, meets := w.chord(start.At, end); meets && !t.mover.Friends().Has(w.Side) {
			if g, open := w.gapFor(c); open && g.door != nil {
				return ByGate
			}
			return ByBreach
		}
	}
	return NoWay
}
