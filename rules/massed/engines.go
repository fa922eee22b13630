package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
)

// bombard is massed.engines: the hits that an engine scores on a structure or another engine.
func (g *game) bombard(t *rulebook.Table, e *engine, stone bool) int {
	if t.Left(ruleEngines) {
		const most = 1000
		return t.HowMany(ruleEngines, "How many hits does the engine do?", most)
	}
	hits := g.attack(t, e.blow())
	if e.Halved && stone && hits > 0 {
		t.Note(ruleEngines, "Against stone that is halved, rounding down, to %d.", hits/2)
		return hits / 2
	}
	return hits
}

func (e *engine) blow() blow { return blow{dice: e.Dice, die: e.Die} }

// crewOf is massed.crew: the cheapest unit that can work an engine now, or nil.
func (g *game) crewOf(b *battle.State, e *battle.Piece) *battle.Piece {
	return g.cheapestBeside(b, e, func(*battle.Piece) bool { return true })
}

// haulersOf is the crew that can move an engine, which takes their own move.
func (g *game) haulersOf(b *battle.State, e *battle.Piece) *battle.Piece {
	return g.cheapestBeside(b, e, func(p *battle.Piece) bool { return !b.Spent(p, battle.Moved) && !p.Is(busy) })
}

func (g *game) cheapestBeside(b *battle.State, e *battle.Piece, fit func(*battle.Piece) bool) (crew *battle.Piece) {
	need := g.engine(e).Crew
	for _, unit := range b.Beside(e, g.Crew.Reach, battle.Only(e.Side()), "crewing", func(p *battle.Piece) bool {
		return p.Able() && free(p) >= need && climbing(b, p) == nil && fit(p)
	}) {
		if (crew == nil || g.troop(unit).Points < g.troop(crew).Points) && !g.engaged(b, unit) {
			crew = unit
		}
	}
	return crew
}

func (g *game) checkCrew(b *battle.State, e *battle.Piece) error {
	if !b.Left(ruleCrew) && g.crewOf(b, e) == nil {
		return b.Refuse(ruleEngines, "%s needs a crew: %v within %v, not busy, routed or in melee", e.Name, rulebook.Count(g.engine(e).Crew, "figure"), g.Crew.Reach)
	}
	return nil
}

// haul moves an engine, and its crew keeps up with it.
func (g *game) haul(b *battle.State, e *battle.Piece, to battle.Spot) {
	crew := g.haulersOf(b, e)
	g.march(b, e, to, g.gait(e))
	g.march(b, crew, b.Spot(e), g.gait(crew))
}

func (g *game) canWork(b *battle.State, e *battle.Piece) error {
	switch spec := g.engine(e); {
	case b.Spent(e, battle.Acted):
		return b.Refuse(ruleTurn, "%s has been worked this turn; wait for the next", e.Name)
	case e.Is(reloading) && !b.Left(ruleEngines):
		return b.Refuse(ruleEngines, "%s is reloading; it works once in %d turns", e.Name, spec.Every)
	}
	return g.checkCrew(b, e)
}

func (g *game) fireVerb() *battle.Verb {
	return &battle.Verb{
		Name: "fire", Label: "Fire", Rule: ruleEngines, Step: missiles.String(), Takes: battle.AtFoe | battle.AtWall | battle.AtDoor,
		Purpose: battle.ToHarm | battle.ToBreak,
		For:     func(p *battle.Piece) bool { return isEngine(p) && g.engine(p).Range > 0 },
		Ready:   g.canWork, Do: g.work,
		Check: func(b *battle.State, o *battle.Order) error {
			if !b.Left(ruleCrew) && hasMoved(b, o.Piece) {
				return b.Refuse(ruleCrew, "%s has moved this turn; it can fire in the next", o.Piece.Name)
			}
			return g.checkFire(b, o)
		},
		Keepable: func(b *battle.State, o *battle.Order) error {
			if g.isStructure(o.Target.Piece) {
				return g.checkFire(b, o) // a wall will come no nearer
			}
			return nil
		},
		Reach: func(_ *battle.State, p *battle.Piece) battle.Reach { return battle.Circle("range", g.engine(p).Range) },
	}
}

func (g *game) checkFire(b *battle.State, o *battle.Order) error {
	e, spec, target := o.Piece, g.engine(o.Piece), g.aimPoint(b, o.Target)
	if !isUnit(target.Piece) && !isEngine(target.Piece) && !target.Piece.Fixed() && !battle.IsTimber(target.Piece) {
		return b.Refuse(ruleEngines, "an engine cannot harm %s; aim at a wall, a door, a unit or an engine", target.Piece.Name)
	}
	if err := checkRange(b, e, target, ruleEngines, spec.Range); err != nil {
		return err
	}
	if !spec.Arcs {
		if err := b.CheckSight(e, target); err != nil {
			return err
		}
	}
	if isUnit(target.Piece) {
		return g.checkClearOfMelee(b, e, target.Piece)
	}
	return g.checkAim(b, o.Target)
}

func (g *game) ramVerb() *battle.Verb {
	return &battle.Verb{
		Name: "ram", Label: "Ram", Rule: ruleEngines, Step: missiles.String(), Takes: battle.AtFoe | battle.AtWall | battle.AtDoor,
		Purpose: battle.ToBreak,
		For:     func(p *battle.Piece) bool { return isEngine(p) && g.engine(p).Range == 0 },
		Ready:   g.canWork, Do: g.work, Prepare: []string{"move"},
		Check: func(b *battle.State, o *battle.Order) error {
			if !g.isStructure(o.Target.Piece) {
				return b.Refuse(ruleEngines, "a ram is for walls and doors; aim at one")
			}
			if !b.Left(ruleEngines) && !b.Ranks().UpAgainst(o.Piece, g.aimPoint(b, o.Target)) {
				return b.Refuse(ruleEngines, "%s works in contact; move it up to the place first", o.Piece.Name)
			}
			return g.checkAim(b, o.Target)
		},
	}
}

// work is an engine's attack, which takes up its crew.
func (g *game) work(b *battle.State, o *battle.Order) {
	e, spec, target := o.Piece, g.engine(o.Piece), o.Target.Piece
	if !b.Left(ruleCrew) {
		crew := g.crewOf(b, e)
		occupy(b, crew, spec.Crew)
		b.Involve(crew)
	}
	b.Spend(e, battle.Acted|battle.Moved)
	if spec.Every > 1 {
		b.Set(e, reloading, spec.Every)
	}
	if spec.Range > 0 {
		b.Swing(e, o.Target, battle.AboutTurn)
		b.Shot(e, o.Target, spec.Arcs)
	}
	b.Note(ruleEngines, "%s attacks %s.", e.Name, nameOf(b, target))
	if isUnit(target) {
		g.rain(b, e, target, spec.blow())
		return
	}
	hits := g.bombard(&b.Table, spec, g.isStone(b, target))
	if hits > 0 {
		b.Hit()
	}
	if !battle.IsTimber(target) {
		g.batter(b, o.Target, hits)
	} else if hits > 0 {
		b.Batter(target)
	}
}
