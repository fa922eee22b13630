package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/rules/siege"
)

// pace is a piece's whole move.
func (g *game) pace(p *battle.Piece) geo.Length {
	if isEngine(p) {
		return g.engine(p).Move
	}
	return g.troop(p).Move
}

// gait is how a piece spends the rest of its move: massed.rough, and the tolls of massed.rubble and massed.wreckage.
func (g *game) gait(p *battle.Piece) battle.Gait {
	return battle.Gait{Far: g.pace(p) - p.Size(marched), Rough: g.Rough.Cost, Wreckage: g.Wreckage.Cost, Wheeled: isEngine(p)}
}

// gaitTo has a unit that stays on one walkway keep its face to the field.
func (g *game) gaitTo(b *battle.State, p *battle.Piece, to battle.Spot) battle.Gait {
	gait := g.gait(p)
	if w := b.Walkway(p); w != nil && to.Piece != nil {
		gait.Steady = to.OnTop() && b.WallOf(to.Piece) == w || b.Walkway(to.Piece) == w
	}
	return gait
}

func (g *game) moveVerb() *battle.Verb {
	return siege.Move{
		Rule: ruleUnit, Step: movement.String(), For: func(p *battle.Piece) bool { return isUnit(p) || isEngine(p) && g.pace(p) > 0 },
		Ready: g.canMove, Gait: g.gaitTo, Check: g.checkMove, Make: g.makeMove,
	}.Verb()
}

// checkMove is massed.nerve: the shaken may not end a move nearer to the enemy.
func (g *game) checkMove(b *battle.State, p *battle.Piece, to battle.Spot, gait battle.Gait) error {
	if err := b.CheckMove(p, to, gait); err != nil {
		return err
	}
	troops := p
	if isEngine(p) {
		troops = g.haulersOf(b, p)
	}
	if route, _ := b.Route(p, to, gait); troops.Is(shaken) && b.Ranks().Advances(p, route.End) {
		return checkSteady(b, troops)
	}
	return nil
}

func (g *game) makeMove(b *battle.State, p *battle.Piece, to battle.Spot, gait battle.Gait) {
	if isEngine(p) {
		g.haul(b, p, to)
	} else {
		g.march(b, p, to, gait)
	}
}

func (g *game) canMove(b *battle.State, p *battle.Piece) error {
	switch {
	case p.Is(battle.Routed):
		return checkFree(b, p)
	case b.Spent(p, battle.Moved):
		return b.Refuse(ruleTurn, "%s cannot move again; wait for the next turn", p.Name)
	case p.Is(busy):
		return b.Refuse(ruleRanks, "some of %s are busy where they stand; move before anything else, next turn", p.Name)
	case climbing(b, p) != nil:
		return b.Refuse(ruleClimb, "%s cannot march while part of the way up a wall; climb, or descend", p.Name)
	case isEngine(p) && g.haulersOf(b, p) == nil:
		return b.Refuse(ruleCrew, "moving %s takes the move of its crew: %v within %v, yet to move or act", p.Name, rulebook.Count(g.engine(p).Crew, "figure"), g.Crew.Reach)
	}
	return nil
}

// checkSteady refuses to have a shaken unit advance.
func checkSteady(b *battle.State, p *battle.Piece) error {
	if p.Is(shaken) && !b.Left(ruleMorale) {
		return b.Refuse(ruleMorale, "%s will not advance while shaken; rally, or fall back", p.Name)
	}
	return nil
}

func (g *game) march(b *battle.State, p *battle.Piece, to battle.Spot, gait battle.Gait) {
	route := b.Move(p, to, gait)
	b.Add(p, marched, int(route.Cost))
	b.Spend(p, battle.Moved)
	if route.Broken() {
		b.Note(ruleRough, "Rough ground and rubble cost %d times their width, and wreckage %v.", g.Rough.Cost, g.Wreckage.Cost)
	}
	if route.Arrived && route.Met == nil && !p.Is(battle.On) {
		b.Ranks().SquareUp(p, to, g.Escalade.Foot)
	}
	if isUnit(p) {
		g.occupyBreach(b, p)
	}
}

func (g *game) chargeGait(b *battle.State, o *battle.Order) battle.Gait {
	gait := g.gaitTo(b, o.Piece, o.Target)
	gait.Far, gait.Straight = share(g.pace(o.Piece), g.Unit.Charge), true
	return gait
}

func (g *game) chargeVerb() *battle.Verb {
	return &battle.Verb{
		Name: "charge", Label: "Charge", Rule: ruleUnit, Step: movement.String(), When: battle.OnMap, Takes: battle.AtFoe, For: isUnit,
		Purpose: battle.ToMove | battle.ToHarm,
		Ready: func(b *battle.State, p *battle.Piece) error {
			if err := g.canMove(b, p); err != nil {
				return err
			}
			if p.Is(marched) {
				return b.Refuse(ruleUnit, "a charge takes the whole move, and %s used some", p.Name)
			}
			return checkSteady(b, p)
		},
		Check: g.checkCharge,
		Do: func(b *battle.State, o *battle.Order) {
			b.Note(ruleUnit, "A charge by %s, at %s.", o.Piece.Name, o.Target.Piece.Name)
			g.march(b, o.Piece, o.Target, g.chargeGait(b, o))
		},
		Reach: func(_ *battle.State, p *battle.Piece) battle.Reach {
			return battle.Circle("charge", share(g.pace(p), g.Unit.Charge))
		},
	}
}

func (g *game) checkCharge(b *battle.State, o *battle.Order) error {
	p, foe, gait := o.Piece, o.Target.Piece, g.chargeGait(b, o)
	if !foe.Able() && !isEngine(foe) || climbing(b, foe) != nil && atTheFoot(b, foe) == 0 {
		return b.Refuse(ruleUnit, "%s cannot be brought to melee; charge a unit that stands its ground, or an engine", foe.Name)
	}
	switch route, straight := b.Route(p, o.Target, gait); {
	case !straight:
		return b.Refuse(ruleUnit, "a charge is straight, and there is no straight way from %s to %s; move instead", p.Name, foe.Name)
	case route.Rough:
		return b.Refuse(ruleRough, "rough ground, rubble, wreckage and ditches allow no charge; move instead")
	case !route.Arrived:
		return b.Refuse(ruleUnit, "%s must be within a clear %v of %s; move nearer first", foe.Name, gait.Far, p.Name)
	}
	return b.CheckMove(p, o.Target, gait)
}

// otherFronts lists the fronts to which a unit can change, starting with the next wider.
func otherFronts(p *battle.Piece) (fronts []int) {
	figures := p.Get(battle.Count)
	for i := range figures - 1 {
		fronts = append(fronts, (p.Front()+i)%figures+1)
	}
	return fronts
}

func (g *game) formVerb() *battle.Verb {
	return &battle.Verb{
		Name: "form", Label: "Change front", Rule: ruleRanks, Step: movement.String(), Amount: "figures abreast",
		Purpose: battle.ToReady, Amounts: otherFronts,
		For: func(p *battle.Piece) bool { return isUnit(p) && p.Get(battle.Count) > 1 },
		Ready: func(b *battle.State, p *battle.Piece) error {
			if climbing(b, p) != nil || g.inMelee(b, p) {
				return b.Refuse(ruleRanks, "%s cannot change front while climbing or fighting", p.Name)
			}
			if err := checkFree(b, p); err != nil {
				return err
			}
			if cost := share(g.pace(p), g.Ranks.Reform); g.gait(p).Far < cost || p.Is(busy) {
				return b.Refuse(ruleRanks, "changing front takes %v of movement, and every figure; wait for the next turn", cost)
			}
			return nil
		},
		Check: func(b *battle.State, o *battle.Order) error {
			if p := o.Piece; o.Amount < 1 || o.Amount > p.Get(battle.Count) || o.Amount == p.Get(battle.Files) {
				return b.Refuse(ruleRanks, "the front of %s is %d; give another, from 1 to %d", p.Name, p.Front(), p.Get(battle.Count))
			}
			return nil
		},
		Do: func(b *battle.State, o *battle.Order) {
			p := o.Piece
			b.Add(p, marched, int(share(g.pace(p), g.Ranks.Reform)))
			b.Set(p, battle.Files, o.Amount)
			b.Ranks().LineWalkway(p)
			b.Note(ruleRanks, "Form %s up %d abreast.", p.Name, p.Front())
		},
	}
}
