package commander

import (
	"cmp"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

func hasPlace(o battle.Objective) bool {
	return o.Aim == battle.Hold || o.Aim == battle.CarryOff || o.Aim == battle.Destroy
}

// secured reports whether an objective that does not win at once stands as it should.
func secured(b *battle.Battle, o *battle.Objective) bool { return o.Partial && b.Attained(o) }

// agenda lists a side's objectives that have a place, by their numbers: those still to be secured
// before the rest, what wins before what scores, the most points first, its own before its allies', the one in hand, and then the nearest.
func (c *Commander) agenda() (numbers []int) {
	objectives := c.b.Objectives(c.side)
	for i := range objectives {
		if o := &objectives[i]; hasPlace(*o) && (o.Aim != battle.Destroy || !secured(c.b, o)) {
			numbers = append(numbers, i)
		}
	}
	far := func(o *battle.Objective) geo.Length {
		at, _ := c.placeOf(o)
		return c.camp().Distance(at.At())
	}
	slices.SortStableFunc(numbers, func(i, j int) int {
		p, q := &objectives[i], &objectives[j]
		return cmp.Or(flag(secured(c.b, p))-flag(secured(c.b, q)), c.stake(q)-c.stake(p), flag(p.Side != c.side)-flag(q.Side != c.side),
			flag(q == c.aim)-flag(p == c.aim), cmp.Compare(far(p), far(q)))
	})
	return numbers
}

// keepsZone reports whether a figure is the one left to hold a zone while the rest go on to another aim.
func (c *Commander) keepsZone(p *battle.Piece) bool {
	for i := range c.b.Objectives(c.side) {
		o := &c.b.Objectives(c.side)[i]
		if !o.Partial || o.Aim != battle.Hold || o.Zone == c.aim.Zone || !c.b.InZone(p, o) {
			continue
		}
		if p == c.b.Nearest(o.Zone, battle.MaxField, c.friends, func(q *battle.Piece) bool { return q.Able() && c.b.InZone(q, o) }) {
			return true
		}
	}
	return false
}

// prizeOf gives the first objective with a place that any enemy of a side has, as its owner and number; or 0.
func prizeOf(b *battle.Battle, side battle.Side) (owner battle.Side, number int) {
	for owner := battle.Side(1); owner <= b.Sides(); owner++ {
		open := func(o battle.Objective) bool { return hasPlace(o) && (o.Aim != battle.Destroy || !secured(b, &o)) }
		if i := slices.IndexFunc(b.Objectives(owner), open); i >= 0 && !b.Allied(side, owner) {
			return owner, i
		}
	}
	return 0, 0
}

// place is where the aim now is, and how near to it counts; none for the defeat of the enemy.
func (c *Commander) place() (at battle.Spot, radius geo.Length) { return c.placeOf(c.aim) }

func (c *Commander) placeOf(aim *battle.Objective) (at battle.Spot, radius geo.Length) {
	b := c.b
	switch {
	case aim.Aim == battle.Hold:
		return c.middleOfZone(aim), aim.Radius
	case aim.Aim == battle.CarryOff && b.Bearer(aim.Pieces[0]) != nil:
		return b.Spot(b.Bearer(aim.Pieces[0])), 0
	case aim.Aim == battle.CarryOff || aim.Aim == battle.Destroy:
		if i := slices.IndexFunc(aim.Pieces, aim.Remains); i >= 0 {
			return b.Spot(aim.Pieces[i]), 0
		}
	}
	return battle.Spot{}, 0
}

// middleOfZone is on the lowest storey that counts, if the zone is in a tower.
func (c *Commander) middleOfZone(aim *battle.Objective) battle.Spot {
	if len(c.b.Towers()) > 0 {
		if at := c.b.ZoneSpots(aim)[0]; c.b.InTower(at) {
			return at
		}
	}
	return c.b.SpotAt(aim.Zone)
}

func (s *staff) quarriesOf(side battle.Side) (all []battle.ID) {
	for _, o := range s.start.Objectives(side) {
		for _, p := range o.Pieces {
			if o.Aim == battle.Destroy && !p.Fixed() {
				all = append(all, p.ID)
			}
		}
	}
	return all
}

// quarries yields the pieces whose loss wins the battle, or keeps it from being lost.
func (c *Commander) quarries(yield func(*battle.Piece) bool) {
	for _, id := range c.sides[c.side].quarries {
		if !yield(c.piece(int(id))) {
			return
		}
	}
	if c.aim.Aim == battle.CarryOff && c.b.Bearer(c.aim.Pieces[0]) != nil {
		yield(c.b.Bearer(c.aim.Pieces[0]))
	}
}

// isQuarry reports whether an enemy piece is one of the quarries.
func (c *Commander) isQuarry(p *battle.Piece) bool {
	return slices.Contains(c.sides[c.side].quarries, p.ID) || c.aim.Aim == battle.CarryOff && c.b.Bearer(c.aim.Pieces[0]) == p
}

// breaksToWin reports whether breaking a site is itself the aim.
func (c *Commander) breaksToWin(s *site) bool {
	return !c.holding && c.isMetBy(c.aim, s)
}

// isObjective reports whether breaking a site would go toward any of the side's objectives.
func (c *Commander) isObjective(s *site) bool {
	return slices.ContainsFunc(c.b.Objectives(c.side), func(o battle.Objective) bool { return c.isMetBy(&o, s) && !secured(c.b, &o) })
}

func (c *Commander) isMetBy(o *battle.Objective, s *site) bool {
	if o.Aim != battle.Destroy {
		return false
	}
	return s.door == nil && (o.Wall == s.wall || isToBeFelled(c.b, o, s.wall)) || s.door != nil && slices.Contains(o.Pieces, s.door)
}

// contested gives the region from which an enemy denies the side its zone, or nowhere. No other part of the zone is then of use.
func (c *Commander) contested(ch *chart) int {
	if c.holding || c.aim.Aim != battle.Hold {
		return nowhere
	}
	foe := c.b.Nearest(c.aim.Zone, c.aim.Radius, c.foes, func(foe *battle.Piece) bool { return foe.Able() && !foe.Is(battle.Rise) && c.inZone(foe) })
	if foe == nil {
		return nowhere
	}
	return c.regionAt(ch, c.b.Spot(foe))
}

// goals yields places from any of which the aim can be met.
func (c *Commander) goals(yield func(battle.Spot) bool) {
	b, aim := c.b, c.aim
	at, radius := c.place()
	switch {
	case aim.Aim == battle.Hold && aim.InTower():
		for _, storey := range b.ZoneSpots(aim) {
			yield(storey)
		}
	case aim.Aim == battle.Hold:
		const spokes = 8
		yield(at)
		for i := range geo.Angle(2 * spokes) {
			far := radius * geo.Length(2+i%2*2) * 6 / 25
			yield(b.SpotAt(b.Field().Clamp(geo.Facing(aim.Zone, i*360*geo.Degree/(2*spokes)).At(far, 0))))
		}
	case aim.Aim == battle.CarryOff && at.Piece.Side() == c.side && at.Piece.Able():
		yield(b.Home(at.Piece))
	case at.Named() && !at.Piece.Fixed():
		yield(at)
	case !at.Named():
		for _, p := range b.Loose() {
			if p.Able() && c.isFoe(p) && !p.Is(battle.Rise) {
				yield(b.Spot(p))
			}
		}
	}
}
