package percentile

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// samePoint is how near a point must be to the one aimed at, to be taken for it.
const samePoint = 5 * geo.One

// markedSpot is where an engine's mark was when it was aimed.
var markedSpot = battle.Bookmark{X: markX, Y: markY}

// targetOf is what an engine's order is aimed at: if it names nothing, the engine's last mark.
func targetOf(b *battle.State, o *battle.Order) battle.Spot {
	switch p := o.Piece; {
	case o.Target.Named():
		return o.Target
	case p.Is(mark):
		return b.Spot(b.Linked(p, mark))
	}
	return markedSpot.Spot(b, o.Piece)
}

// firedAt is targetOf for the shot of an aimed engine. A stone goes to the spot that was aimed at, whoever has left it (percentile.scatter).
func (g *game) firedAt(b *battle.State, p *battle.Piece, target battle.Spot) battle.Spot {
	if target.Piece == nil || g.hasLeftMark(b, p) {
		return markedSpot.Spot(b, p)
	}
	return target
}

// hasLeftMark reports whether the piece that a stone-thrower was laid on has since moved or fallen.
func (g *game) hasLeftMark(b *battle.State, p *battle.Piece) bool {
	target := b.Linked(p, mark)
	if target == nil || target.Fixed() || g.engineOf(p).Attack != arcing || g.Scatter.FollowsTarget {
		return false
	}
	return !target.InPlay() || g.canShift(b, target) && !markedSpot.IsAt(b, p, b.Spot(target), 0, func() string {
		return "Is " + b.Called(b.Spot(target)) + " still where it stood when " + p.Name + " aimed?"
	})
}

// setMark lays an engine on a target, with no successful Aim as yet.
func setMark(b *battle.State, p *battle.Piece, target battle.Spot) {
	b.SetFlag(p, aimed, false)
	b.Link(p, mark, target.Piece)
	markedSpot.Keep(b, p, target)
}

// hasMark reports whether an engine is laid on a piece that is still in play, or is aimed at a point.
func hasMark(b *battle.State, p *battle.Piece) bool {
	target := b.Linked(p, mark)
	return target != nil && target.InPlay() || p.Is(aimed)
}

// isMark reports whether a target is the piece or point that an engine was last laid on.
func isMark(b *battle.State, p *battle.Piece, target battle.Spot) bool {
	return b.Linked(p, mark) == target.Piece && (target.Piece != nil ||
		markedSpot.IsAt(b, p, target, samePoint, func() string { return "Is it the point at which " + p.Name + " aimed?" }))
}

// isLaidOn reports whether an engine points at a target where it now is, however well it was aimed.
func (g *game) isLaidOn(b *battle.State, p *battle.Piece, target battle.Spot) bool {
	return isMark(b, p, target) && !g.hasLeftMark(b, p)
}

func (g *game) isAimedAt(b *battle.State, p *battle.Piece, target battle.Spot) bool {
	return p.Is(aimed) && g.isLaidOn(b, p, target)
}

// checkMark refuses a target that an engine cannot fire at, by its row of percentile.engines, or by percentile.direct.
func (g *game) checkMark(b *battle.State, p *battle.Piece, target battle.Spot) error {
	e, victim := g.engineOf(p), target.Piece
	switch {
	case !target.Named():
		return b.Refuse(ruleCycle, "%s has aimed at nothing yet; name a target", p.Name)
	case victim != nil && !victim.InPlay():
		return b.Refuse(ruleCycle, "%s has already fallen; name another target", victim.Name)
	case e.Attack == direct && (victim == nil || !isFigure(victim) && !isStructure(victim) && !battle.IsTimber(victim)):
		return b.Refuse(e.rule, "a %s fires directly at one target; name a figure, engine, ship, wall or door", e.name)
	}
	if err := checkFooting(&b.Table, e, deckUnder(b, p) != nil); err != nil {
		return err
	}
	switch far := b.Distance(b.Spot(p), target); {
	case far > e.Range:
		return b.Refuse(e.rule, "the target is %v off, and a %s reaches %v; choose a nearer one", far, e.name, e.Range)
	case e.TrueMinimum && far < e.LowerRange:
		return b.Refuse(e.rule, "the target is %v off, and a %s cannot fire closer than %v; choose a farther one", far, e.name, e.LowerRange)
	case e.Attack == direct:
		return b.CheckSight(p, target)
	}
	return nil
}

// checkStandingMark refuses a standing order to fire at a bad target, unless one of the two may yet move.
func (g *game) checkStandingMark(b *battle.State, o *battle.Order) error {
	target := targetOf(b, o)
	if deckUnder(b, o.Piece) != nil && target.Named() || target.Piece != nil && g.canShift(b, target.Piece) {
		return nil
	}
	return g.checkMark(b, o.Piece, target)
}

// canShift reports whether a piece can move, by itself or with its ship.
func (g *game) canShift(b *battle.State, p *battle.Piece) bool {
	return g.moves(p) || battle.IsTimber(p) || deckUnder(b, p) != nil
}

func (g *game) ranges(_ *battle.State, p *battle.Piece) battle.Reach {
	e := g.engineOf(p)
	reach := battle.Reach{Blast: e.Radius, Rings: []battle.Ring{{Name: "normal", Radius: g.longRange(e)}, {Name: "long", Radius: e.Range}}}
	if e.TrueMinimum {
		reach.Least = e.LowerRange
	}
	return reach
}

// shotAt gathers what bears on a figure's check to aim or fire an engine.
func (g *game) shotAt(b *battle.State, p, who *battle.Piece, target battle.Spot) shot {
	b.RollFor(who)
	return shot{
		engine: g.engineOf(p), who: who.Name, skill: who.Get(engineering),
		sea: g.swellUnder(b, p), distance: b.Distance(b.Spot(p), target),
		poorVisibility: b.Option(visibility) != 0, targetRan: g.hasMoved(b, target),
	}
}

// hasMoved reports whether a target has lately moved, by itself or with its ship.
func (g *game) hasMoved(b *battle.State, target battle.Spot) bool {
	p := target.Piece
	if p == nil || !g.canShift(b, p) {
		return false
	}
	deck := deckUnder(b, p)
	return b.Whether(func() string { return "Did " + b.Called(target) + " move in this round or the last?" }, false,
		func() bool { return lately(b, p, movedIn) || deck != nil && lately(b, deck, movedIn) })
}

// swellUnder is percentile.sea: how the deck under an engine is moving.
func (g *game) swellUnder(b *battle.State, p *battle.Piece) swell {
	deck, stormy := deckUnder(b, p), b.Option(seaState) != 0
	switch {
	case deck == nil:
		return still
	case stormy && (g.Sea.RoughAtRest || sailing(b, deck) != still):
		return rough
	case sailing(b, deck) == still && !g.Sea.SpareStill:
		return calm
	}
	return sailing(b, deck)
}

// sailing is the swell that a ship makes by its own way.
func sailing(b *battle.State, deck *battle.Piece) swell {
	return [...]swell{calm, rough, still}[b.Pick(
		func() string { return "How is " + deck.Name + " sailing?" },
		func() []string { return []string{"under way", "in a hard manoeuvre", "lying still"} },
		func() int {
			switch {
			case lately(b, deck, turnedIn):
				return 1
			case lately(b, deck, movedIn):
				return 0
			}
			return 2
		})]
}
