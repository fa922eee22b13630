package commander

import (
	"cmp"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// The chart is drawn for troops on foot, who can wade. Horses and guns that cannot are looked after here, and so are men who had better not.

// fetchStranded has a causeway made if a moat keeps a good part of the army from a way in that wheels could use.
// With no good way in, even one engine is worth it.
func (c *Commander) fetchStranded() {
	lead := c.firstBreach()
	goal, _ := c.place()
	if lead != nil {
		goal = c.b.SpotAt(lead.at)
	}
	if !goal.Named() || slices.ContainsFunc(c.arms, func(a arm) bool { return a.committed && a.fills }) {
		return
	}
	march := c.chart.sort.march(c.troops[0].At().Distance(goal.At()))
	if lead != nil {
		march = lead.ready + lead.onward
	}
	leisure := !c.pressed(march + 2*climbing)
	var first *battle.Piece
	if lead != nil || c.reached {
		first = c.firstOfManyStranded(goal, leisure)
	}
	if first == nil && !c.reached && (len(c.arms) == 0 || lead != nil && 2*lead.ready.Whole() > c.roundsLeft()) {
		first = c.engineCutOff(goal)
	}
	if first == nil {
		return
	}
	s := c.fordFor(first, goal)
	if s == nil {
		return
	}
	d, _ := c.ditchBefore(s)
	if time := c.timeToFill(first, d, s); (time + c.sortOf(first).march(s.at.Distance(goal.At()))).Whole() < c.roundsLeft() {
		short := c.raiseGang(s, gang, time, func(p *battle.Piece) bool { return c.isFree(p) && !c.isGunner(p) })
		c.raiseGang(s, short, time, func(p *battle.Piece) bool {
			return c.isFree(p) && !slices.ContainsFunc(c.gear, func(gun *battle.Piece) bool { return c.standsBy(p, gun) && !c.isStranded(gun, goal, leisure) })
		})
	}
}

// firstOfManyStranded gives a piece that is stranded, if a good part of the army is; or nil.
func (c *Commander) firstOfManyStranded(goal battle.Spot, leisure bool) (first *battle.Piece) {
	const part = 4
	stranded, all := 0, 0
	for _, pieces := range [...][]*battle.Piece{c.troops, c.gear} {
		for _, p := range pieces {
			if all += c.pointsLeft(p); c.isStranded(p, goal, leisure) {
				first, stranded = cmp.Or(first, p), stranded+c.pointsLeft(p)
			}
		}
	}
	if part*stranded < all {
		return nil
	}
	return first
}

// isStranded reports whether a piece that cannot wade has a moat before it with no way round, and nothing in range to do on this side.
// With leisure, one that could drown counts as one that cannot wade.
func (c *Commander) isStranded(p *battle.Piece, goal battle.Spot, leisure bool) bool {
	sort := c.sortOf(p)
	if p.Kind.Role != battle.Figure && (sort.Range == 0 || p.At().Within(sort.Range, goal.At())) {
		return false
	}
	return (sort.Wheeled || leisure && c.couldDrown(p)) && c.hasMoatBefore(p, goal)
}

// engineCutOff gives an idle engine that could break a way in, but that a moat keeps from a spot; or nil.
func (c *Commander) engineCutOff(goal battle.Spot) *battle.Piece {
	for _, p := range c.means {
		if sort := c.sortOf(p); p.Kind.Role != battle.Figure && sort.toBreak && sort.Wheeled && !c.assigned(p) && c.hasMoatBefore(p, goal) {
			return p
		}
	}
	return nil
}

// hasMoatBefore reports whether a piece that can move has no dry way past a moat that lies between it and a spot.
func (c *Commander) hasMoatBefore(p *battle.Piece, goal battle.Spot) bool {
	sort := c.sortOf(p)
	if sort.Pace == 0 || p.Is(battle.On) {
		return false
	}
	d, found := c.b.FirstDug(p.At(), goal.At())
	if !found || !d.Wet || d.From == 0 {
		return false
	}
	beyond := c.b.Below(c.b.SpotAt(p.At().Toward(goal.At(), d.To+p.Footprint().Extent())))
	return c.b.RegionOf(sort.dryGait(), p, beyond) != c.b.RegionOf(sort.dryGait(), p, c.b.Spot(p))
}

// fordFor gives the site before which a causeway would be least out of a piece's way, or nil. One that has been begun is kept to.
func (c *Commander) fordFor(p *battle.Piece, goal battle.Spot) (best *site) {
	if i := slices.IndexFunc(c.troops, c.isDigging); i >= 0 {
		return &c.sites[c.noted(c.troops[i]).subject]
	}
	least := geo.MaxLength
	for i := range c.sites {
		s := &c.sites[i]
		if far := p.At().Distance(s.at) + s.at.Distance(goal.At()); far < least && s.faces(p.At()) && !s.wall.IsDrawbridge() { // its leaf would shut the causeway
			if d, found := c.ditchBefore(s); found && d.Wet && s.outward(p.At()) > d.To {
				best, least = s, far
			}
		}
	}
	return best
}
