package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
)

// softens reports whether time is on the side's engines' side: they are making a way in, or have the better of the exchange.
func (c *Commander) softens() bool {
	if c.setting(haste) > 1 || c.outmatches() || c.reached && (c.outnumbers() || c.isWorsted() || c.hasBrokenIn()) {
		return false
	}
	for _, a := range c.arms {
		if a.committed && a.kind == byEngines && !c.pressed(a.ready+a.onward) && (c.reached || c.setting(haste) == 0 && a.ready > drill.Round) {
			return true
		}
	}
	if c.ranked && c.setting(haste) > 0 {
		return false // units need most of the battle to wear each other down
	}
	lead := 0
	for _, p := range c.b.Loose() {
		if p.Kind.Role != battle.Engine || !p.InPlay() || p.Side() != c.side && !c.isFoe(p) || c.sortOf(p).Range == 0 {
			continue
		}
		sort := c.profileOf(p)
		switch {
		case !c.isManned(p):
		case p.Side() == c.side:
			lead += sort.points * flag(c.markInRange(p, sort) != nil)
		case c.b.Nearest(p.At(), sort.Range, c.friends, (*battle.Piece).Able) != nil:
			lead -= sort.points * (1 + c.setting(haste))
		}
	}
	return lead > 0 && !c.gunsDisappoint() && (c.reached || !slices.ContainsFunc(c.arms, func(a arm) bool { return a.committed && a.kind != byEngines }))
}

// outnumbers reports whether the side has so many more figures that it can afford to lose some on the way in.
func (c *Commander) outnumbers() bool {
	const odds = 3
	enemies := 0
	for side := battle.Side(1); side <= c.b.Sides(); side++ {
		enemies += c.b.AbleFigures(side) * flag(c.foes.Has(side))
	}
	return !c.ranked && c.b.AbleFigures(c.side) > odds*enemies
}

// isWorsted reports whether the side has lost a good part of its figures, and more than twice as many as the enemy.
func (c *Commander) isWorsted() bool {
	const part = 6
	own := c.losses(battle.Only(c.side))
	return part*own >= c.sides[c.side].figures && own > 2*c.losses(c.foes)
}

// gunsDisappoint reports whether the enemy has been losing figures too slowly for the troops to go on waiting.
func (c *Commander) gunsDisappoint() bool {
	patience := 8 // rounds for each figure
	if c.reached {
		patience = 4
	}
	return c.b.Round() > patience*(1+max(0, c.losses(c.foes)-c.losses(battle.Only(c.side))))
}

// losses counts the figures that some sides have lost.
func (c *Commander) losses(sides battle.SideSet) (lost int) {
	for side := battle.Side(1); side <= c.b.Sides(); side++ {
		if sides.Has(side) {
			lost += c.sides[side].figures - c.b.AbleFigures(side)
		}
	}
	return lost
}

// waitsForTheGuns reports whether a figure that is still out of the fight should stay out while the engines work.
func (c *Commander) waitsForTheGuns() bool {
	p := c.p
	if !c.softening || p.Is(battle.Entered) || c.pressed(c.toAim()+c.toAim()/2) {
		return false
	}
	return c.b.Nearest(p.At(), c.foesReach(), c.foes, func(foe *battle.Piece) bool {
		them := c.sortOf(foe)
		return foe.Able() && p.At().Within(them.Range*3/4+flagLength(them.Charges && !foe.Is(battle.On))*them.Pace, foe.At())
	}) == nil
}
