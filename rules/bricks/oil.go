package bricks

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
)

// spill leaves poured oil below its pot, where it can be lit for a while.
func (g *game) spill(b *battle.State, pot *battle.Piece, below battle.HalfCircle) {
	pool := b.Pouring().Spill(g.poolKind, pot.Name, below)
	b.Set(pool, since, b.Round())
	b.Link(pool, using, pot)
	b.Note(ruleOil, "%s lies there, and a torch or flaming arrow can light it until the end of round %d.",
		pool.Name, b.Round()+g.OilFire.Within)
}

// wallAbove gives the wall that a pool was poured from, or nil if its pot is no longer on one.
func wallAbove(b *battle.State, pool *battle.Piece) *battle.Wall {
	if pot := b.Linked(pool, using); pot != nil {
		if column := b.Linked(pot, battle.On); column != nil && isColumn(column) {
			return b.WallOf(column)
		}
	}
	return nil
}

func (g *game) spreadOf(b *battle.State, pool *battle.Piece) battle.HalfCircle {
	return battle.HalfCircle{Centre: b.Spot(pool), Wall: wallAbove(b, pool), Radius: g.Oil.Radius}
}

func (g *game) inPool(b *battle.State, pool, p *battle.Piece) bool {
	return b.Pouring().Entered(g.spreadOf(b, pool), b.Spot(p), p)
}

// fireUnder gives the burning oil that a figure is known to stand in, or nil.
func (g *game) fireUnder(b *battle.State, figure *battle.Piece) *battle.Piece {
	return g.fireCrossed(b, figure, b.Spot(figure))
}

// fireCrossed gives the burning oil that is known to lie between where a figure started and where it now stands, or nil.
func (g *game) fireCrossed(b *battle.State, figure *battle.Piece, start battle.Spot) *battle.Piece {
	return b.Pouring().MarkerOnWay(start, figure, func(pool *battle.Piece) bool {
		return isPool(pool) && pool.Is(burning) && b.Pouring().Entered(g.spreadOf(b, pool), start, figure)
	})
}

func (g *game) besidePool(b *battle.State, p, pool *battle.Piece) bool {
	return b.Whether(
		func() string {
			return b.Sprintf("Is %s within %v of %s%s?", p.Name, g.Action.Reach, pool.Name, g.orFromAbove())
		}, true,
		func() bool {
			w := wallAbove(b, pool)
			if w == nil || b.Gap(p, pool) > g.Action.Reach {
				return false
			}
			if wallUnder(b, p) != nil {
				return g.Kindle.FromAbove
			}
			return b.Outside(w, p)
		})
}

func (g *game) orFromAbove() string {
	return either(g.Kindle.FromAbove, ", or on the wall above it", ", on the ground")
}

func (g *game) lightPool(b *battle.State, pool *battle.Piece) {
	b.Set(pool, burning, g.OilFire.Rounds)
	b.Burst(b.Spot(pool), g.Oil.Radius)
	b.Note(ruleOilFire, "%s catches, and will burn for %v.", pool.Name, rulebook.Count(g.OilFire.Rounds, "round"))
}

// smoulder is bricks.oil-fire at the end of a round: lit oil burns whoever stayed in it, and unlit oil soaks away.
func (g *game) smoulder(b *battle.State, pool *battle.Piece) {
	if pool.Is(burning) {
		b.Add(pool, burning, -1)
		b.Credit(b.Linked(pool, using))
		b.Note(ruleOilFire, "%s burns anyone still in it, for %+d damage.", pool.Name, g.OilFire.Damage)
		for _, p := range b.Pouring().WhoIn(g.spreadOf(b, pool), isFigure, func() string { return "Who has stayed in " + pool.Name + "?" }) {
			b.RollFor(p)
			g.wound(b, p, g.OilFire.Damage)
		}
	} else if b.Round() < pool.Get(since)+g.OilFire.Within {
		return
	}
	if !pool.Is(burning) {
		b.Set(pool, battle.Out, battle.Gone)
		b.Note(ruleOilFire, "%s is spent; take it off the table.", pool.Name)
	}
}

// leaveFire is the risk that bricks.oil-fire puts on running out of it.
func (g *game) leaveFire(b *battle.State, figure *battle.Piece) {
	b.Note(ruleOilFire, "%s leaves the burning oil.", figure.Name)
	b.Apart(func() { g.scorch(b, ruleOilFire, figure) })
}

// fleeVerb is how a real table, where moving needs no order, says that a figure has left burning oil.
func (g *game) fleeVerb() *battle.Verb {
	return &battle.Verb{
		Name: "flee", Label: "Leave burning oil", Rule: ruleOilFire, When: battle.OnTable, For: isFigure,
		Purpose: battle.ToMove,
		Ready: func(b *battle.State, p *battle.Piece) error {
			if !slices.ContainsFunc(b.Loose(), func(q *battle.Piece) bool { return isPool(q) && q.InPlay() && q.Is(burning) }) {
				return b.Refuse(ruleOilFire, "no oil is burning")
			}
			return canAct(b, p)
		},
		Do: func(b *battle.State, o *battle.Order) { g.leaveFire(b, o.Piece) },
	}
}

// lightPot is bricks.pot-explosion.
func (g *game) lightPot(b *battle.State, pot *battle.Piece) {
	if b.Secret(pot, contents) != oil {
		b.Note(ruleKindle, "The flame goes out: %s holds no oil.", pot.Name)
		return
	}
	e := &g.PotExplosion
	b.Note(rulePotExplosion, "%s holds oil, which explodes for %+d damage within %v.", pot.Name, e.Damage, e.Radius)
	b.Harm(pot, g.Pot.Oil, max(1, g.Pot.Oil+g.Pot.Cost))
	b.SetFlag(pot, empty, true)
	g.explode(b, pot, e.Radius, e.Damage)
	if !e.PotSurvives {
		g.destroy(b, pot)
	}
}
