package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
)

// push is what comes of an attempt on one ladder.
type push struct {
	Toppled bool `help:"the ladder is thrown down"`
	Killed  int  `help:"climbers killed"`
	Ruined  bool `help:"the ladder is ruined"`
}

// pushLadder is massed.ladder. It also gives the hits that the climbers take.
func (g *game) pushLadder(t *rulebook.Table, figures, climbers, hitsEach int) (result push, hits int) {
	const ruinDie = 6
	if !g.topples(t, figures) {
		return push{}, 0
	}
	hits = g.falls(t, ruleLadder, g.Ladder.Fall, climbers, hitsEach)
	ruined := t.RollScored(ruleLadder, "the ladder's ruin", 1, g.atLeast(g.Ladder.Ruin, ruinDie)) == 1
	if ruined {
		t.Note(ruleLadder, "The ladder is ruined.")
	} else {
		t.Note(ruleLadder, "The ladder is whole, and can be raised again.")
	}
	return push{Toppled: true, Killed: hits / hitsEach, Ruined: ruined}, hits
}

// topples makes one roll for all who push, or by a house rule one for each until the ladder goes.
func (g *game) topples(t *rulebook.Table, figures int) bool {
	if !g.Ladder.EachRolls {
		return g.heave(t, figures)
	}
	for range figures {
		if g.heave(t, 1) {
			return true
		}
	}
	return false
}

func (g *game) heave(t *rulebook.Table, figures int) bool {
	const percent = 100
	chance := min(percent, figures*g.Ladder.Chance+t.Edge())
	roll := t.RollGrouped(ruleLadder, "throwing the ladder down", percent, func(face int) int {
		if face <= chance {
			return 1
		}
		return 0
	})
	if roll > chance {
		t.Note(ruleLadder, "With %v the chance is %d%%, and on %d the ladder stands.", rulebook.Count(figures, "figure"), chance, roll)
		return false
	}
	t.Note(ruleLadder, "With %v the chance is %d%%, and on %d the ladder is thrown down.", rulebook.Count(figures, "figure"), chance, roll)
	return true
}

func (g *game) pushVerb() *battle.Verb {
	return &battle.Verb{
		Name: "push", Label: "Throw a ladder down", Rule: ruleLadder, Takes: battle.AtFoe, For: isUnit, Check: g.checkPush, Do: g.pushOne,
		Purpose: battle.ToHinder,
		Ready:   g.canRepel,
	}
}

func (g *game) checkPush(b *battle.State, o *battle.Order) error {
	switch gear := g.gearOf(b, o.Target.Piece, g.ladders); {
	case gear == nil:
		return b.Refuse(ruleLadder, "aim at the enemy's raised ladders, or at a unit on them")
	case free(gear) == 0:
		return b.Refuse(ruleRepel, "each of those ladders has been tried this turn; wait for the next")
	case g.nextToTops(b, o.Piece, gear, 1, free(o.Piece)) == 0:
		return b.Refuse(ruleLadder, "no free figure of %s is next to the ladder's top", o.Piece.Name)
	case hasMoved(b, o.Piece):
		return b.Refuse(ruleLadder, "figures that push a ladder do nothing else that turn, and %s moved", o.Piece.Name)
	}
	return g.checkNotFighting(b, o.Piece)
}

// pushOne tries the next of a set of ladders.
func (g *game) pushOne(b *battle.State, o *battle.Order) {
	p, gear := o.Piece, g.gearOf(b, o.Target.Piece, g.ladders)
	figures, unit, climbers, hitsEach := g.nextToTops(b, p, gear, 1, free(p)), climbersOn(b, gear), 0, 1
	if unit != nil {
		climbers, hitsEach = onOneLadder(b, unit), g.troop(unit).Hits
	}
	occupy(b, p, figures)
	result, hits := g.pushLadder(&b.Table, figures, climbers, hitsEach)
	if !result.Toppled {
		if g.Repel.OneTry {
			b.Add(gear, busy, 1)
		}
		return
	}
	b.Hit()
	if owner := b.Linked(gear, party); !result.Ruined && owner.Get(ladders) < mostCarried {
		b.Add(owner, ladders, 1)
	}
	if unit != nil {
		b.Add(unit, queued, -rulebook.DivideUp(unit.Get(queued), gear.Get(battle.Count)))
	}
	if gear.Get(battle.Count) > 1 {
		b.Add(gear, battle.Count, -1)
	} else {
		takeDown(b, gear)
	}
	if unit != nil {
		l := g.wound(b, unit, hits, anyStep)
		l.terrible = p.Is(terrible)
		g.suffer(b, unit, l)
	}
}
