package bricks

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// The values of contents. Unknown is what the enemy reads.
const (
	unknown = iota
	water
	oil
	lead
)

var liquidNames = [...]string{unknown: "unknown", water: "water", oil: "oil", lead: "lead"}

func liquidNamed(name string) int { return slices.Index(liquidNames[:], name) }

func everyLiquid(*battle.State, *battle.Piece) []string { return liquidNames[water:] }

// heldFirst lists the liquids from the one that a pot holds, so that it is the default.
func heldFirst(b *battle.State, pot *battle.Piece) []string {
	held := holds(b, pot)
	return slices.Concat(liquidNames[held:], liquidNames[water:held])
}

// liquid gathers the figures that several rules give for one.
type liquid struct {
	name          string
	rule          rulebook.RuleID
	radius        geo.Length
	cost, brewing int
}

func (f *figures) listLiquids() [lead + 1]liquid {
	return [...]liquid{
		water: {liquidNames[water], ruleWater, f.Water.Radius, f.Pot.Water, f.Refill.Water},
		oil:   {liquidNames[oil], ruleOil, f.Oil.Radius, f.Pot.Oil, f.Refill.Oil},
		lead:  {liquidNames[lead], ruleLead, f.Lead.Radius, f.Pot.Lead, f.Refill.Lead},
	}
}

// holds is what a piece's own side knows to be in it. Where nobody has said, that is water.
func holds(b *battle.State, p *battle.Piece) int { return max(b.Secret(p, contents), water) }

// scald is what a liquid does to one victim. Combat is that of the figure that tips it.
func (g *game) scald(t *rulebook.Table, liquid, combat int, v victim) (killed bool, stun int) {
	switch liquid {
	case water:
		return false, g.scaldWithWater(t, combat, v)
	case oil:
		return g.scaldWithOil(t, v)
	default:
		return g.scaldWithLead(t, v), 0
	}
}

// scaldWithWater is bricks.water.
func (g *game) scaldWithWater(t *rulebook.Table, combat int, v victim) (stun int) {
	t.Note(ruleWater, "Water stuns %s if an attack roll hits.", v.name)
	if !g.attack(t, short, combat) {
		return 0
	}
	stun = t.Roll(ruleWater, "the rounds of stun", g.Water.Dice, die)
	t.Note(ruleWater, "%dD gives %v.", g.Water.Dice, rulebook.Count(stun, "round"))
	return stun
}

// scaldWithOil is bricks.oil.
func (g *game) scaldWithOil(t *rulebook.Table, v victim) (killed bool, stun int) {
	t.Note(ruleOil, "Oil does %+d damage to %s, and stuns whatever the dice say.", g.Oil.Damage, v.name)
	if damageRoll(t, v, g.Oil.Damage) {
		return true, 0
	}
	return false, g.Oil.Stun
}

// scaldWithLead is bricks.lead.
func (g *game) scaldWithLead(t *rulebook.Table, v victim) (killed bool) {
	t.Note(ruleLead, "Lead does %+d damage to %s.", g.Lead.Damage, v.name)
	return damageRoll(t, v, g.Lead.Damage)
}

func (g *game) fillVerb() *battle.Verb {
	return &battle.Verb{
		Name: "fill", Label: "Choose its contents", Rule: rulePot, When: battle.Muster | battle.Secret,
		Purpose: battle.ToReady,
		For:     func(p *battle.Piece) bool { return isPot(p) && !p.Is(empty) }, Options: heldFirst,
		Check: func(b *battle.State, o *battle.Order) error {
			side := o.Piece.Side()
			budget := b.Setup.Sides[side-1].Budget
			points := b.Points(side) + g.liquids[liquidNamed(o.Option)].cost - g.liquids[holds(b, o.Piece)].cost
			if budget > 0 && points > budget && !b.Left(battle.RulePoints) {
				return b.Refuse(battle.RulePoints, "%s would bring the force to %d points, over its budget of %d; choose something cheaper",
					o.Option, points, budget)
			}
			return nil
		},
		Do: func(b *battle.State, o *battle.Order) {
			b.Set(o.Piece, contents, liquidNamed(o.Option))
			b.Confide(o.Piece.Side(), rulePot, "%s holds %s%s.", o.Piece.Name, o.Option,
				either(g.Pot.Secret, ". The enemy will not know until it is used", ""))
		},
	}
}

func (g *game) tipVerb() *battle.Verb {
	return &battle.Verb{
		Name: "tip", Label: "Tip", Rule: rulePot, For: isPot, Ready: g.canTip, Do: g.tip,
		Purpose: battle.ToHarm,
		Reach: func(b *battle.State, pot *battle.Piece) battle.Reach {
			return battle.Circle("pour", g.liquids[holds(b, pot)].radius)
		},
	}
}

func (g *game) canTip(b *battle.State, pot *battle.Piece) error {
	switch {
	case pot.Is(empty):
		return b.Refuse(ruleRefill, "%s is empty; make a load at the forge and carry it here", pot.Name)
	case !b.MayBeOnWall(pot):
		return b.Refuse(rulePot, "%s has no wall left under it to pour from", pot.Name)
	}
	return g.checkCrew(b, rulePot, pot, 1, "tip")
}

// tip is bricks.pot.
func (g *game) tip(b *battle.State, o *battle.Order) {
	pot, held := o.Piece, holds(b, o.Piece)
	tipper, poured := g.enlist(b, pot, 1)[0], &g.liquids[held]
	b.SetFlag(pot, empty, true)
	b.Note(rulePot, "%s tips %s. It holds %s, which covers a half-circle of %v below.",
		tipper.Name, pot.Name, poured.name, poured.radius)
	below := b.Pouring().HalfCircleBelow(pot, poured.radius)
	b.Burst(below.Centre, poured.radius)
	victims := b.Pouring().WhoIn(below, isFigure,
		func() string { return b.Sprintf("Who is in the half-circle of %v below %s?", poured.radius, pot.Name) })
	noteFriends(b, victims)
	g.drench(b, victims, held, tipper.Get(combat))
	if held == oil {
		g.spill(b, pot, below)
	}
}

func (g *game) drench(b *battle.State, victims []*battle.Piece, liquid, combat int) {
	if liquid == water && g.Water.OneRoll && len(victims) > 0 {
		rounds := g.scaldWithWater(&b.Table, combat, victim{name: "everyone below"})
		for _, p := range victims {
			stun(b, p, rounds)
		}
		return
	}
	b.Each(victims, func(p *battle.Piece) {
		if killed, rounds := g.scald(&b.Table, liquid, combat, victimOf(p)); killed {
			g.destroy(b, p)
		} else {
			stun(b, p, rounds)
		}
	})
}
