package percentile

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rules/siege"
)

func (g *game) hints() battle.Hints {
	return siege.Hints(battle.Hints{Hands: g.handsFor, Skill: g.skillAt, Spoilt: g.spoilt, Advise: g.advise})
}

func (g *game) handsFor(thing *battle.Piece) int {
	if isEngine(thing) || isLadder(thing) {
		return g.crewNeeded(thing)
	}
	return 0
}

// skillAt prefers engineers for whatever must be aimed.
func (g *game) skillAt(figure, thing *battle.Piece) int {
	const aStep = 15 // of skill
	if g.shoots(thing) {
		return 1 + figure.Get(engineering)/aStep
	}
	return 1
}

// spoilt reports whether an attack would strike the engine that covers its target, or a ship with friends aboard.
func (g *game) spoilt(b *battle.Battle, o *battle.Order) bool {
	target := o.Target.Piece
	if target != nil && isShip(target) {
		return aboard(b, target, target, o.Piece.Friends()) != nil
	}
	return target != nil && target.Is(post) && isFigure(target) && g.shield(b.State, target) != target
}

// advise sails ships and fights them, and has the best leader at hand rally a panicked crew.
func (g *game) advise(b *battle.Battle, o *battle.Order, mind battle.Mind) (points int, reason string) {
	p := o.Piece
	if mind.Busy || !isShip(p) && !isFigure(p) || !p.Is(battle.On) && !isShip(p) && !p.Is(post) {
		return 0, ""
	}
	s := sailor{g, b, o, p, mind.Daring}
	switch deck, source := deckUnder(b.State, p), panicOf(b.State, p); {
	case isShip(p):
		return 0, s.steer()
	case source != nil:
		better := func(q *battle.Piece) bool {
			return q.Get(command) > p.Get(command) && panicOf(b.State, q) == source && !q.Is(prone)
		}
		if b.Nearest(p.At(), battle.MaxField, battle.Only(p.Side()), better) == nil {
			return 0, s.try("rally", source, "the crew is panicked")
		}
	case deck != nil:
		return 0, s.workDeck(deck)
	}
	return 0, ""
}
