package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
)

// canRepel is massed.wall-top and massed.repel: their options are for troops up there who are not busy.
func (g *game) canRepel(b *battle.State, p *battle.Piece) error {
	switch {
	case !b.MayBeOnWall(p) || climbing(b, p) != nil:
		return b.Refuse(ruleWallTop, "%s must be on a wall top; take the stairs first", p.Name)
	case !g.Repel.AnyStep && stepNow(b, missiles) != missiles:
		return b.Refuse(ruleRepel, "the wall top acts only in the missile step; wait for it")
	case p.Is(battle.Routed):
		return checkFree(b, p)
	case g.inMelee(b, p):
		return tooBusyFighting(b, p)
	case free(p) == 0:
		return b.Refuse(ruleWallTop, "every figure of %s is busy with something else this turn", p.Name)
	}
	return nil
}

func tooBusyFighting(b *battle.State, p *battle.Piece) error {
	return b.Refuse(ruleWallTop, "%s is in melee, and so too busy to drop missiles, push ladders or cut lines", p.Name)
}

// checkNotFighting is the part of canRepel that a real table is asked about.
func (g *game) checkNotFighting(b *battle.State, p *battle.Piece) error {
	if g.isFighting(b, p) {
		return tooBusyFighting(b, p)
	}
	return nil
}

// dropped is the blow of massed.drop.
func (g *game) dropped(t *rulebook.Table, name string, figures int, onClimbers bool) blow {
	m := g.missile(name)
	bl := blow{dice: figures, die: m.Die, unarmoured: !m.Armour}
	if !m.Armour {
		t.Note(ruleDrop, "Nobody makes armour checks against %s missiles.", name)
	} else if onClimbers {
		bl.armour = g.exposed(t)
	}
	return bl
}

// exposed is what climbers add to their AR against small missiles and ordinary weapons from above.
func (g *game) exposed(t *rulebook.Table) int {
	t.Note(ruleDrop, "Climbers make their armour checks at %+d AR.", g.Drop.Penalty)
	return g.Drop.Penalty
}

func (g *game) missile(name string) *missile {
	m, _ := g.Drop.Missiles.Get(name)
	return m
}

func (g *game) dropVerb() *battle.Verb {
	var unlimited []string
	for _, m := range g.Drop.Missiles {
		if m.Value.Unlimited {
			unlimited = append(unlimited, m.Name)
		}
	}
	return &battle.Verb{
		Name: "drop", Label: "Drop missiles", Rule: ruleDrop, Takes: battle.AtFoe, For: isUnit, Check: g.checkDrop, Do: g.dropOn,
		Purpose: battle.ToHarm,
		Options: func(_ *battle.State, p *battle.Piece) []string {
			if p.Is(loads) {
				return g.missiles
			}
			return unlimited
		},
		Ready: func(b *battle.State, p *battle.Piece) error {
			if b.Spent(p, dropped) || !p.Is(loads) && len(unlimited) == 0 {
				return b.Refuse(ruleDrop, "%s can drop nothing more this turn", p.Name)
			}
			return g.canRepel(b, p)
		},
	}
}

func (g *game) checkDrop(b *battle.State, o *battle.Order) error {
	p, foe := o.Piece, o.Target.Piece
	if !isUnit(foe) && !isEngine(foe) {
		return b.Refuse(ruleDrop, "missiles are dropped on troops and engines; aim at one")
	}
	if g.above(b, p, foe) == 0 {
		return b.Refuse(ruleDrop, "no free figure of %s is above %s, who must be climbing or within %v of the wall", p.Name, foe.Name, g.Escalade.Foot)
	}
	return g.checkNotFighting(b, p)
}

func (g *game) dropOn(b *battle.State, o *battle.Order) {
	p, foe := o.Piece, o.Target.Piece
	figures := g.above(b, p, foe)
	b.Spend(p, dropped)
	occupy(b, p, figures)
	if !g.missile(o.Option).Unlimited {
		b.Add(p, loads, -1)
	}
	b.Shot(p, o.Target, false)
	b.Note(ruleDrop, "%s against %s: %v dropping %s missiles.", p.Name, foe.Name, rulebook.Count(figures, "figure"), o.Option)
	friends := g.mingledWith(b, foe, p)
	each := figures / (1 + len(friends))
	b.Apart(func() { g.land(b, o, foe, figures-each*len(friends)) })
	b.Each(friends, func(friend *battle.Piece) {
		b.Note(battle.RuleFriendlyFire, "A share falls on %s, in the melee below.", friend.Name)
		g.land(b, o, friend, each)
	})
}

// land has what some figures drop come down on one victim, which may bring on massed.terror.
func (g *game) land(b *battle.State, o *battle.Order, victim *battle.Piece, figures int) {
	hits := g.strike(b, o.Piece, victim, g.dropped(&b.Table, o.Option, figures, climbing(b, victim) != nil))
	if isEngine(victim) {
		g.batter(b, b.Spot(victim), hits)
		return
	}
	l := g.wound(b, victim, hits, anyStep)
	l.terrible = g.missile(o.Option).Terrible || o.Piece.Is(terrible)
	g.suffer(b, victim, l)
}

// cutting is the blow of massed.grapples.
func (g *game) cutting(t *rulebook.Table, figures int) blow {
	t.Note(ruleGrapples, "Cutting the lines is an attack with no armour checks, and the next climb costs %v for each 10 ft.", g.Grapples.Cost)
	if g.Grapples.OneDie {
		figures = min(figures, 1)
	}
	return blow{dice: figures, die: g.Grapples.Die, unarmoured: true}
}

// gearOf lets an order name either the gear or the unit that is on it.
func (g *game) gearOf(b *battle.State, target *battle.Piece, kind *battle.Kind) *battle.Piece {
	if isUnit(target) {
		target = climbing(b, target)
	}
	if target == nil || target.Kind != kind {
		return nil
	}
	return target
}

func notIdle(b *battle.State, p *battle.Piece) error {
	return b.Refuse(ruleGrapples, "a unit gives up all else to cut lines, and %s moved or acted this turn", p.Name)
}

func (g *game) cutVerb() *battle.Verb {
	return &battle.Verb{
		Name: "cut", Label: "Cut grapples", Rule: ruleGrapples, Takes: battle.AtFoe, For: isUnit,
		Purpose: battle.ToHarm | battle.ToHinder,
		Ready: func(b *battle.State, p *battle.Piece) error {
			if err := g.canRepel(b, p); err != nil {
				return err
			}
			if p.Is(busy) || p.Is(marched) || b.Spent(p, battle.Moved) {
				return notIdle(b, p)
			}
			return nil
		},
		Check: func(b *battle.State, o *battle.Order) error {
			gear := g.gearOf(b, o.Target.Piece, g.grapples)
			if gear == nil || climbersOn(b, gear) == nil || !g.atTopOf(b, o.Piece, gear) {
				return b.Refuse(ruleGrapples, "%s must stand over grapple lines that the enemy is climbing", o.Piece.Name)
			}
			if hasMoved(b, o.Piece) {
				return notIdle(b, o.Piece)
			}
			return g.checkNotFighting(b, o.Piece)
		},
		Do: func(b *battle.State, o *battle.Order) {
			p, climbers := o.Piece, climbersOn(b, g.gearOf(b, o.Target.Piece, g.grapples))
			bl := g.cutting(&b.Table, free(p))
			occupy(b, p, free(p))
			setMark(b, climbers, linesCut)
			l := g.wound(b, climbers, g.strike(b, p, climbers, bl), anyStep)
			l.terrible = p.Is(terrible)
			g.suffer(b, climbers, l)
		},
	}
}
