package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/rules/siege"
)

// The orders by which a real table reports what happened outside these rules.

func (g *game) damageVerb() *battle.Verb {
	return siege.Damage{
		Amount: "hits", For: func(p *battle.Piece) bool { return isUnit(p) || isEngine(p) || g.isStructure(p) },
		Check: g.checkReport, Apply: g.takeDamage,
	}.Verb()
}

// checkReport places the damage that a table reports, under core.own-game, on one section.
func (g *game) checkReport(b *battle.State, o *battle.Order) error {
	if o.Piece.Kind.Role != battle.Section {
		return nil
	}
	// A breached wall is several pieces. Asked with no actor, the question is put once for them all.
	b.Credit(nil)
	w := b.WallOf(o.Piece)
	if err := g.checkAim(b, b.Spot(o.Piece)); err != nil {
		return err
	}
	if part := b.SectionAt(w, b.AlongWall(b.Spot(o.Piece))); part != o.Piece {
		return b.Refuse(ruleSection, "that point is in %s; report the damage to it, or to %s", part.Name, w.Name)
	}
	return nil
}

func (g *game) takeDamage(b *battle.State, p *battle.Piece, hits int) {
	b.Note(battle.RuleOwnGame, "The table reports %v on %s.", rulebook.Count(hits, "hit"), nameOf(b, p))
	if isUnit(p) {
		g.suffer(b, p, g.wound(b, p, hits, anyStep))
	} else {
		g.batter(b, b.Spot(p), hits)
	}
}

func (g *game) repairVerb() *battle.Verb {
	return siege.Repair{Amount: "hits", For: func(p *battle.Piece) bool {
		return isEngine(p) || p.Kind.Role == battle.Door || p.Kind == g.section
	}}.Verb()
}
