package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// hack is the melee of massed.structures and massed.crew: a unit's own weapons against timber.
func (g *game) hack(b *battle.State, p *battle.Piece, target battle.Spot) {
	b.Credit(p)
	figures := min(free(p), p.Front(), abreast(g.breadth(target.Piece)))
	b.Note(ruleStructures, "%s against %s: %v hacking.", p.Name, nameOf(b, target.Piece), rulebook.Count(figures, "figure"))
	occupy(b, p, figures)
	setMark(b, p, fought)
	g.batter(b, target, g.strike(b, p, target.Piece, blow{dice: figures, die: g.troop(p).Die}))
}

// breadth is how much of a door, wall or engine one unit can get at.
func (g *game) breadth(target *battle.Piece) geo.Length {
	switch target.Kind.Role {
	case battle.Door:
		start, end := target.Extent()
		return end - start
	case battle.Engine:
		return target.Size(battle.Length)
	default:
		return g.Section.Length
	}
}

func (g *game) fightVerb() *battle.Verb {
	return &battle.Verb{
		Name: "fight", Label: "Melee", Rule: ruleUnit, When: battle.OnTable | battle.AtFallen, Takes: battle.AtFoe | battle.AtWall | battle.AtDoor,
		Purpose: battle.ToHarm | battle.ToBreak,
		For:     isUnit, Check: g.checkFight,
		Ready: func(b *battle.State, p *battle.Piece) error {
			if marked(p, fought) {
				return nil
			}
			return checkFree(b, p)
		},
		Do: func(b *battle.State, o *battle.Order) {
			if !isUnit(o.Target.Piece) {
				g.hack(b, o.Piece, o.Target)
				return
			}
			c := g.fight(b, o.Piece, o.Target.Piece, nil)
			g.countCost(b, &c)
		},
	}
}

func (g *game) checkFight(b *battle.State, o *battle.Order) error {
	p, target := o.Piece, o.Target.Piece
	switch {
	case !target.InPlay() && !marked(target, fought):
		return b.Refuse(ruleUnit, "%s is out of the battle; choose another target", target.Name)
	case isUnit(target) && !stoodToFight(target):
		return b.Refuse(ruleNerve, "routed troops such as %s neither fight nor are fought", target.Name)
	case isUnit(target) && (b.Linked(p, lastFoe) == target || b.Linked(target, lastFoe) == p):
		return b.Refuse(ruleTurn, "%s and %s have had their melee; wait for the next turn", p.Name, target.Name)
	case isUnit(target) && climbing(b, p) != nil && climbing(b, target) != nil:
		return b.Refuse(ruleClimb, "%s and %s are both climbing, and cannot reach each other", p.Name, target.Name)
	case isUnit(target) && (stillBelow(b, p) && meetsAloft(b, target, p) || stillBelow(b, target) && meetsAloft(b, p, target)):
		return b.Refuse(ruleClimb, "the climbers have not reached the top; climb first")
	case isUnit(target):
		return nil
	case climbing(b, p) != nil:
		return b.Refuse(ruleClimb, "while climbing, %s can fight only those at the top; descend first", p.Name)
	case marked(p, fought):
		return b.Refuse(ruleTurn, "%s cannot fight twice; wait for the next turn", p.Name)
	case !isEngine(target) && (!g.isStructure(target) || g.isStone(b, target)):
		return b.Refuse(ruleStructures, "troops' own weapons harm only doors, palisades and engines; bring up an engine")
	}
	return nil
}
