package percentile

import (
	"slices"

	"castellan.example/castellan.git/battle"
)

const atMark = battle.AtFoe | battle.AtWall | battle.AtDoor | battle.AtPoint | battle.AtNothing

func (g *game) shoots(p *battle.Piece) bool { return isEngine(p) && g.engineOf(p).Attack != touch }

func (g *game) isLoaded(p *battle.Piece) bool { return p.Is(loaded) || g.engineOf(p).Load == 0 }

func (g *game) loadVerb() *battle.Verb {
	return &battle.Verb{
		Name: "load", Label: "Load", Rule: ruleCycle, For: g.shoots,
		Purpose: battle.ToReady,
		Ready: func(b *battle.State, p *battle.Piece) error {
			if g.isLoaded(p) {
				return b.Refuse(ruleCycle, "%s is loaded already; aim it", p.Name)
			}
			return g.checkCrew(b, p)
		},
		Do: func(b *battle.State, o *battle.Order) {
			if _, finished := g.labour(b, o.Piece, loading, g.engineOf(o.Piece).Load); finished {
				b.SetFlag(o.Piece, loaded, true)
				b.Note(ruleCycle, "%s is loaded.", o.Piece.Name)
			}
		},
	}
}

func (g *game) checkLoaded(b *battle.State, p *battle.Piece) error {
	if !g.isLoaded(p) {
		return b.Refuse(ruleCycle, "%s is not loaded; load it first", p.Name)
	}
	return g.checkCrew(b, p)
}

func (g *game) aimVerb() *battle.Verb {
	return &battle.Verb{
		Name: "aim", Label: "Aim", Rule: ruleCycle, Takes: atMark, Laid: hasMark, For: g.shoots, Ready: g.checkLoaded, Reach: g.ranges,
		Purpose: battle.ToReady,
		Prepare: []string{"load"}, Keepable: g.checkStandingMark,
		Check: func(b *battle.State, o *battle.Order) error {
			if g.isAimedAt(b, o.Piece, targetOf(b, o)) {
				return b.Refuse(ruleCycle, "%s is aimed there already; fire it", o.Piece.Name)
			}
			return g.checkMark(b, o.Piece, targetOf(b, o))
		},
		Do: g.takeAim,
	}
}

func (g *game) takeAim(b *battle.State, o *battle.Order) {
	p, target := o.Piece, targetOf(b, o)
	if g.Hands.AimRestarts && job(p.Get(task)) == aiming && !g.isLaidOn(b, p, target) {
		b.Set(p, work, 0)
	}
	crew, finished := g.labour(b, p, aiming, g.Cycle.Aim)
	setMark(b, p, target)
	if !finished {
		return
	}
	who := b.Linked(p, aimer)
	if !slices.Contains(crew, who) {
		who = best(crew, engineering)
	}
	s := g.shotAt(b, p, who, target)
	if g.aim(&b.Table, &s) {
		b.SetFlag(p, aimed, true)
		b.Hit()
	}
}

func (g *game) aimerVerb() *battle.Verb {
	return &battle.Verb{
		Name: "aimer", Label: "Name the aimer", Rule: ruleCycle, Takes: battle.AtFriend | battle.AtNothing, For: g.shoots,
		Purpose: battle.ToReady, Free: true,
		Check: func(b *battle.State, o *battle.Order) error {
			if who := o.Target.Piece; who != nil && !isFigure(who) {
				return b.Refuse(ruleCycle, "the aimer is a figure; name one, or nobody for the leader")
			}
			return nil
		},
		Do: func(b *battle.State, o *battle.Order) {
			if b.Link(o.Piece, aimer, o.Target.Piece); o.Target.Piece == nil {
				b.Note(ruleCycle, "The leader will aim %s.", o.Piece.Name)
				return
			}
			b.Note(ruleCycle, "%s will aim %s while among its crew.", o.Target.Piece.Name, o.Piece.Name)
		},
	}
}

func (g *game) fireVerb() *battle.Verb {
	return &battle.Verb{
		Name: "fire", Label: "Fire", Rule: ruleCycle, Takes: atMark, Laid: hasMark, For: g.shoots, Reach: g.ranges,
		Purpose: battle.ToHarm | battle.ToBreak,
		Prepare: []string{"load", "aim"}, Keepable: g.checkStandingMark,
		Ready: func(b *battle.State, p *battle.Piece) error {
			if g.isLoaded(p) && !p.Is(aimed) {
				return b.Refuse(ruleCycle, "%s has no successful Aim; aim it%s", p.Name, g.orSnap())
			}
			return g.checkLoaded(b, p)
		},
		Check: func(b *battle.State, o *battle.Order) error {
			if !isMark(b, o.Piece, targetOf(b, o)) {
				return b.Refuse(ruleCycle, "%s is aimed elsewhere; aim it again%s", o.Piece.Name, g.orSnap())
			}
			return g.checkMark(b, o.Piece, g.firedAt(b, o.Piece, targetOf(b, o)))
		},
		Do: func(b *battle.State, o *battle.Order) { g.loose(b, o.Piece, targetOf(b, o), true) },
	}
}

func (g *game) orSnap() string {
	if g.Cycle.UnaimedFire {
		return ", or order snap to fire at a penalty"
	}
	return ""
}

func (g *game) snapVerb() *battle.Verb {
	return &battle.Verb{
		Name: "snap", Label: "Fire without aiming", Rule: ruleInaccuracy, Takes: atMark, Laid: hasMark, Reach: g.ranges,
		Purpose: battle.ToHarm | battle.ToBreak,
		For:     func(p *battle.Piece) bool { return g.shoots(p) && g.Cycle.UnaimedFire },
		Prepare: []string{"load"}, Keepable: g.checkStandingMark, Ready: g.checkLoaded,
		Check: func(b *battle.State, o *battle.Order) error { return g.checkMark(b, o.Piece, targetOf(b, o)) },
		Do: func(b *battle.State, o *battle.Order) {
			g.loose(b, o.Piece, targetOf(b, o), g.isAimedAt(b, o.Piece, targetOf(b, o)))
		},
	}
}

// loose is the Fire action of percentile.cycle.
func (g *game) loose(b *battle.State, p *battle.Piece, target battle.Spot, wellAimed bool) {
	crew, finished := g.labour(b, p, firing, g.Cycle.Fire)
	if !finished {
		return
	}
	if !wellAimed {
		setMark(b, p, target)
	} else if spot := g.firedAt(b, p, target); spot != target {
		if target.Piece != nil {
			b.Note(ruleScatter, "The stone goes to where %s stood when %s was aimed.", target.Piece.Name, p.Name)
		}
		target = spot
	}
	s := g.shotAt(b, p, best(crew, engineering), target)
	s.aimed = wellAimed
	b.SetFlag(p, aimed, s.aimed && !g.Cycle.AimAnew)
	b.SetFlag(p, loaded, false)
	if s.engine.Attack == arcing {
		g.throwStone(b, p, &s, target)
	} else {
		g.shootBolt(b, p, &s, target.Piece)
	}
}
