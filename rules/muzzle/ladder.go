package muzzle

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rules/siege"
)

var ladders = siege.Ladders{Rule: ruleEscalade, Against: leansOn}

// carriers is those who are free to carry or raise a ladder, up to as many as it takes.
func (g *game) carriers(b *battle.State, ladder *battle.Piece) *battle.Team {
	hands := b.Crew(ladder, g.Crew.Reach, g.Escalade.Carriers, g.onFoot, func(p *battle.Piece) bool { return g.onFoot(p) && !b.Spent(p, battle.Moved) })
	if len(hands) == 0 {
		return &battle.Team{}
	}
	return battle.TeamOf(hands[:min(len(hands), g.Escalade.Carriers)], func(p *battle.Piece) geo.Length { return g.troop(p).Move })
}

func (g *game) checkCarriers(b *battle.State, ladder *battle.Piece) error {
	if err := ladders.CheckFree(b, ladder); err != nil {
		return err
	}
	if !b.Left(ruleEscalade) && len(g.carriers(b, ladder).Figures) < g.Escalade.Carriers {
		return b.Refuse(ruleEscalade, "%s needs %d figures on foot within %v who have yet to move", ladder.Name, g.Escalade.Carriers, g.Crew.Reach)
	}
	return nil
}

// spendMoves uses up the move of a piece, and of its team if it has one.
func spendMoves(b *battle.State, p *battle.Piece, team *battle.Team) {
	if b.Spend(p, battle.Moved); team != nil {
		for _, hand := range team.Figures {
			b.Spend(hand, battle.Moved)
		}
	}
}

// raiseVerb, with climbVerb and toppleVerb, is muzzle.escalade.
func (g *game) raiseVerb() *battle.Verb {
	return &battle.Verb{
		Name: "raise", Label: "Raise against a wall", Rule: ruleEscalade, Step: moveStep, Takes: battle.AtWall, For: isLadder,
		Purpose: battle.ToCross | battle.ToReady, Prepare: []string{"move"}, Ready: g.readyToMove,
		Check: func(b *battle.State, o *battle.Order) error {
			return ladders.CheckRaise(b, o.Piece, o.Target.Piece, g.Escalade.Length, g.Crew.Reach)
		},
		Do: func(b *battle.State, o *battle.Order) {
			team := &battle.Team{}
			if !b.Left(ruleEscalade) {
				team = g.carriers(b, o.Piece)
			}
			ladders.Raise(b, o.Piece, o.Target.Piece, 2*footBase)
			b.Gather(o.Piece, team)
			spendMoves(b, o.Piece, team)
		},
	}
}

func (g *game) climbVerb() *battle.Verb {
	return &battle.Verb{
		Name: "climb", Label: "Climb", Rule: ruleEscalade, Step: moveStep, When: battle.OnMap, Takes: battle.AtFriend | battle.AtFoe,
		Purpose: battle.ToCross, Prepare: []string{"move"}, For: g.onFoot, Given: isBreaching, Ready: g.readyToMove,
		Check: func(b *battle.State, o *battle.Order) error {
			p, ladder := o.Piece, o.Target.Piece
			switch err := ladders.CheckRaised(b, ladder); {
			case err != nil:
				return err
			case b.Spent(ladder, battle.Moved|climbed):
				return b.Refuse(ruleEscalade, "%s has just been raised or climbed; wait for the next turn", ladder.Name)
			case !b.MayBeOnGround(p) || !b.Reaches(p, ladder, g.Crew.Reach) || b.Outside(b.WallOf(ladders.LeansOn(b, ladder)), p) != b.Outside(b.WallOf(ladders.LeansOn(b, ladder)), ladder):
				return b.Refuse(ruleEscalade, "%s must be within %v of the foot of %s; move up to it", p.Name, g.Crew.Reach, ladder.Name)
			}
			return nil
		},
		Do: func(b *battle.State, o *battle.Order) {
			b.Spend(o.Piece, battle.Moved)
			b.Spend(o.Target.Piece, climbed)
			ladders.Climb(b, o.Piece, o.Target.Piece, battle.MaxHeight)
		},
	}
}

func (g *game) toppleVerb() *battle.Verb {
	return &battle.Verb{
		Name: "topple", Label: "Throw a ladder down", Rule: ruleEscalade, Step: fightStep, Takes: battle.AtFoe,
		Purpose: battle.ToHinder, For: g.onFoot, Given: isBreaching, Ready: readyToFight,
		Check: func(b *battle.State, o *battle.Order) error {
			return ladders.CheckTopple(b, o.Piece, o.Target.Piece, atTop)
		},
		Do: func(b *battle.State, o *battle.Order) {
			if b.Spend(o.Piece, fought); heave(&b.Table, ruleEscalade, "throwing the ladder down", "Is the ladder thrown down?", g.Escalade.ThrownOn) {
				b.Hit()
				ladders.ThrowDown(b, o.Target.Piece, g.Escalade.Length)
			}
		},
	}
}

// atTop is the gap across which a figure on a wall reaches a ladder.
const atTop = stature

// canTopple reports whether any of a side's figures is at the top of an enemy's ladder.
func canTopple(b *battle.State, side battle.Side) bool {
	return isBreaching(b) && slices.ContainsFunc(b.Loose(), func(ladder *battle.Piece) bool {
		return ladder.Is(leansOn) && !b.Allied(ladder.Side(), side) && len(b.Beside(ladder, atTop, battle.Only(side), "", isTroop)) > 0
	})
}
