package bricks

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/rules/siege"
)

// The orders by which a real table reports what its own game has done (core.own-game).

func (g *game) damageVerb() *battle.Verb {
	verb := siege.Damage{
		Amount: "blocks off a column, or else the damage roll's total",
		For:    func(p *battle.Piece) bool { return !isPool(p) }, Apply: g.takeDamage,
	}.Verb()
	verb.Counts = func(p *battle.Piece) string {
		return either(isColumn(p), "blocks knocked off", "the damage roll's total")
	}
	return verb
}

func (g *game) takeDamage(b *battle.State, p *battle.Piece, amount int) {
	if isColumn(p) {
		g.chip(b, p, amount)
		return
	}
	resists := p.Get(resistance)
	if isDoor(p) {
		resists = g.doorResistance(doorOf(p), 0)
	}
	b.Note(battle.RuleOwnGame, "Damage of %d %s the resistance of %s, which is %d.",
		amount, either(amount > resists, "beats", "does not beat"), p.Name, resists)
	if amount > resists {
		g.destroy(b, p)
	}
}

func (g *game) repairVerb() *battle.Verb {
	return siege.Repair{Amount: "bricks", For: isColumn, Course: g.Columns.Course, After: g.recount}.Verb()
}

func (g *game) heightVerb() *battle.Verb {
	return &battle.Verb{
		Name: "height", Label: "Correct its height", Rule: ruleColumns, When: battle.OnTable | battle.AtFallen, Amount: "bricks",
		Purpose: battle.ToRepair,
		For:     isColumn, Check: func(b *battle.State, o *battle.Order) error { return siege.CheckAmount(b, o, 0) },
		Do: func(b *battle.State, o *battle.Order) { g.rebuild(b, o.Piece, o.Amount) },
	}
}

func (g *game) rebuild(b *battle.State, column *battle.Piece, bricks int) {
	if height := min(geo.Length(bricks)*g.Columns.Course, battle.MaxHeight); height < column.Size(battle.Height) {
		b.Credit(nil)
		b.Lower(column, height)
	} else {
		b.SetSize(column, battle.Height, height)
		b.SetFlag(column, battle.Out, height == 0)
	}
	g.recount(b, column)
}

// recount follows the rebuilding of a column, whose top piece is then whole.
func (g *game) recount(b *battle.State, column *battle.Piece) {
	b.Set(column, chipped, 0)
	bricks := g.coursesOf(column)
	b.Note(ruleColumns, "%s stands %v high.", column.Name, rulebook.Count(bricks, "brick"))
}
