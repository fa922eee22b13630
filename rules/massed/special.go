package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

func (g *game) terms() battle.Terms {
	return battle.Terms{
		Shooting: []string{"fire", "shoot"}, AttackDice: []rulebook.RuleID{ruleAttack}, MostAttackFaces: largestDie,
		Harm: g.harm, Wooden: g.isWooden,
		Battered: battle.Battered{At: g.sectionAt, Where: g.whereBattered},
	}
}

// whereBattered gives the place of a massed.section.
func (g *game) whereBattered(b *battle.State, p *battle.Piece) (*battle.Wall, geo.Length) {
	if p.Kind != g.section {
		return nil, 0
	}
	return wallOf(b, p), p.Size(centre)
}

// harm is that of core.special: so many hits, with no armour check.
func (g *game) harm(b *battle.State, p *battle.Piece, hits int) {
	switch {
	case isUnit(p):
		b.RollFor(p)
		g.suffer(b, p, g.wound(b, p, hits, anyStep))
	case isEngine(p) || g.isStructure(p):
		g.batter(b, b.Spot(p), hits)
	default:
		g.fell(b, p)
	}
}

// isWooden is what core.special means by the word.
func (g *game) isWooden(p *battle.Piece) bool {
	return p.Fixed() && !g.structure(p).Stone && p.Kind.Look != "portcullis" || isEngine(p) && !g.engine(p).Gunpowder || p.Kind == g.ladders
}
