package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// cover is what shelters troops from a missile.
type cover string

const (
	noCover    cover = "none"
	battlement cover = "battlement"
	wreckage   cover = "wreckage"
)

// shelter is what the battlements of massed.wall-top and massed.wreckage add to an AR.
func (g *game) shelter(t *rulebook.Table, c cover) int {
	switch c {
	case battlement:
		t.Note(ruleWallTop, "The battlements give -%d AR against missiles from below.", g.WallTop.Cover)
		return -g.WallTop.Cover
	case wreckage:
		t.Note(ruleWreckage, "The missiles pass through wreckage, which gives -%d AR.", g.Wreckage.Cover)
		return -g.Wreckage.Cover
	default:
		return 0
	}
}

// band is a range at which missiles roll fewer dice.
type band string

const (
	short  band = "short"
	medium band = "medium"
	long   band = "long"
)

func (t *troop) bandAt(distance geo.Length) band {
	switch {
	case distance <= t.Short:
		return short
	case distance <= t.Medium:
		return medium
	}
	return long
}

// volley is how many dice some figures roll at a range.
func (g *game) volley(t *rulebook.Table, figures int, at band) int {
	if at == short {
		return figures
	}
	toADie := g.Attack.Medium
	if at == long {
		toADie = g.Attack.Long
	}
	dice := rulebook.DivideUp(figures, toADie)
	t.Note(ruleAttack, "At %s range, roll one die for every %d figures, rounded up: %d.", at, toADie, dice)
	return dice
}

func (g *game) shoots(p *battle.Piece) bool { return isUnit(p) && g.troop(p).Long > 0 }

func (g *game) shootVerb() *battle.Verb {
	return &battle.Verb{
		Name: "shoot", Label: "Shoot", Rule: ruleShooting, Step: missiles.String(), Takes: battle.AtFoe,
		Purpose: battle.ToHarm,
		For:     g.shoots, Ready: g.canShoot, Do: g.loose,
		Check: func(b *battle.State, o *battle.Order) error {
			if err := g.checkLineOfFire(b, o, ruleTroops, g.troop(o.Piece).Long); err != nil {
				return err
			}
			if most := share(g.pace(o.Piece), g.Shooting.Move); !b.Left(ruleShooting) && marchedOver(b, o.Piece, most) {
				return b.Refuse(ruleShooting, "%s may shoot only after a move of %v or less; wait for the next turn", o.Piece.Name, most)
			}
			return nil
		},
		Reach: func(_ *battle.State, p *battle.Piece) battle.Reach {
			t := g.troop(p)
			return battle.Reach{Rings: []battle.Ring{
				{Name: string(short), Radius: t.Short}, {Name: string(medium), Radius: t.Medium}, {Name: string(long), Radius: t.Long},
			}}
		},
	}
}

func (g *game) canShoot(b *battle.State, p *battle.Piece) error {
	if p.Is(reloading) && !b.Left(ruleTroops) {
		return b.Refuse(ruleTroops, "%s must reload, and can shoot only once in %d turns", p.Name, g.troop(p).Every)
	}
	return g.checkHandsFree(b, p)
}

// checkHandsFree refuses a unit that can neither shoot nor cast.
func (g *game) checkHandsFree(b *battle.State, p *battle.Piece) error {
	if climbing(b, p) != nil || marked(p, fought) {
		return b.Refuse(ruleShooting, "%s cannot shoot or cast while climbing or in melee", p.Name)
	}
	return checkFree(b, p)
}

// checkLineOfFire refuses a shot or spell at anything but a unit in range, in sight and out of melee.
func (g *game) checkLineOfFire(b *battle.State, o *battle.Order, rule rulebook.RuleID, reach geo.Length) error {
	p, foe := o.Piece, o.Target.Piece
	if !isUnit(foe) {
		return b.Refuse(ruleStructures, "%s can harm only troops that way; aim at a unit", p.Name)
	}
	if err := checkRange(b, p, o.Target, rule, reach); err != nil {
		return err
	}
	if err := b.CheckSight(p, o.Target); err != nil {
		return err
	}
	return g.checkClearOfMelee(b, p, foe)
}

func checkRange(b *battle.State, p *battle.Piece, target battle.Spot, rule rulebook.RuleID, reach geo.Length) error {
	if b.Left(rule) {
		return nil
	}
	if distance := b.Ranks().EdgeRange(p, target); distance > reach {
		return b.Refuse(rule, "it is %v to %s, and %s can reach %v; choose a nearer target", distance, nameOf(b, target.Piece), p.Name, reach)
	}
	return nil
}

func (g *game) checkClearOfMelee(b *battle.State, p, foe *battle.Piece) error {
	if !b.Left(ruleShooting) && g.eitherInMelee(b, p, foe) {
		return b.Refuse(ruleShooting, "nobody shoots or casts out of a melee or into one; both %s and %s must be clear", p.Name, foe.Name)
	}
	return nil
}

// loose is massed.shooting: the front ranks shoot, and the whole unit has had its turn.
func (g *game) loose(b *battle.State, o *battle.Order) {
	p, foe, t := o.Piece, o.Target.Piece, g.troop(o.Piece)
	figures := min(free(p), p.Front()*g.Shooting.Ranks)
	occupy(b, p, free(p))
	if t.Every > 1 {
		b.Set(p, reloading, t.Every)
	}
	b.Shot(p, o.Target, false)
	b.Note(ruleShooting, "%s against %s: %v shooting.", p.Name, foe.Name, rulebook.Count(figures, "figure"))
	if !b.Left(ruleAttack) {
		figures = g.volley(&b.Table, figures, t.bandAt(b.Ranks().EdgeRange(p, o.Target)))
	}
	g.rain(b, p, foe, blow{dice: figures, die: t.Die})
}

// rain lands missiles on a unit, which has whatever cover it stands behind. Those from above bring in massed.drop and massed.terror.
func (g *game) rain(b *battle.State, p, foe *battle.Piece, bl blow) {
	bl.armour = g.shelter(&b.Table, coverOf(b, foe, p))
	if climbing(b, foe) != nil && g.overhead(b, p, foe) {
		bl.armour += g.exposed(&b.Table)
	}
	l := g.wound(b, foe, g.strike(b, p, foe, bl), missiles)
	l.terrible = p.Is(terrible) && l.figures > 0 && g.overhead(b, p, foe)
	g.suffer(b, foe, l)
}
