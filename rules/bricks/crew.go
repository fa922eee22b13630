package bricks

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
)

// idleBeside lists the figures that could work a thing this round, nearest first.
func (g *game) idleBeside(b *battle.State, thing *battle.Piece, who func(*battle.Piece) bool) []*battle.Piece {
	return b.Beside(thing, g.Crew.Reach, battle.Only(thing.Side()), "working", func(p *battle.Piece) bool {
		return who(p) && !p.Is(stunned) && !p.Is(battle.Rise) && (!b.Spent(p, wholeRound) || b.Left(ruleAction))
	})
}

// crew is bricks.crew: up to so many idle figures on foot. For artillery, the artillerist comes first.
func (g *game) crew(b *battle.State, thing *battle.Piece, most int) []*battle.Piece {
	hands := g.idleBeside(b, thing, onFoot)
	if isArtillery(thing) {
		slices.SortStableFunc(hands, func(p, q *battle.Piece) int { return q.Get(combat) - p.Get(combat) })
	}
	return hands[:min(most, len(hands))]
}

// checkCrew refuses a thing that has been used this round, or has fewer hands than a rule asks for.
func (g *game) checkCrew(b *battle.State, rule rulebook.RuleID, thing *battle.Piece, least int, task string) error {
	if err := canAct(b, thing); err != nil {
		return err
	}
	if hands := len(g.idleBeside(b, thing, onFoot)); hands < least {
		return b.Refuse(rule, "%s needs %v to %s it, and has %d; they must be within %v of it, and not have moved or acted",
			thing.Name, rulebook.Count(least, "figure"), task, hands, g.Crew.Reach)
	}
	return nil
}

// employ spends the round of a thing and of its crew.
func employ(b *battle.State, thing *battle.Piece, crew []*battle.Piece) {
	b.Spend(thing, wholeRound)
	for _, p := range crew {
		spend(b, p, wholeRound)
	}
}

// enlist employs up to so many of the figures beside a thing, and gives them.
func (g *game) enlist(b *battle.State, thing *battle.Piece, most int) []*battle.Piece {
	crew := g.crew(b, thing, most)
	employ(b, thing, crew)
	return crew
}
