package bricks

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
)

func (g *game) canForge(b *battle.State, forge *battle.Piece) error {
	return g.checkCrew(b, ruleRefill, forge, g.Refill.Workers, "work")
}

// labour puts a round into a forge's job, a liquid or a wreck, and reports whether it is done. Changing jobs starts afresh.
func (g *game) labour(b *battle.State, forge *battle.Piece, liquid int, wreck *battle.Piece, rounds int) bool {
	g.enlist(b, forge, g.Refill.Workers)
	if b.Secret(forge, contents) != liquid || b.Linked(forge, using) != wreck {
		b.Set(forge, contents, liquid)
		b.Link(forge, using, wreck)
		b.Set(forge, progress, 0)
	}
	if b.Add(forge, progress, 1); forge.Get(progress) < rounds {
		return false
	}
	b.Set(forge, progress, 0)
	return true
}

func (g *game) brewVerb() *battle.Verb {
	return &battle.Verb{
		Name: "brew", Label: "Make a load", Rule: ruleRefill, When: battle.Secret, For: isForge, Options: everyLiquid, Do: g.brew,
		Purpose: battle.ToReady,
		Ready:   g.canForge, Check: checkBrew,
	}
}

// checkBrew stops a forge from piling up loads: there is at most one of a liquid for each pot that takes it, or one if none does.
func checkBrew(b *battle.State, o *battle.Order) error {
	holding := func(is func(*battle.Piece) bool) int {
		return howMany(b, o.Piece.Side(), func(p *battle.Piece) bool {
			return is(p) && holds(b, p) == liquidNamed(o.Option)
		})
	}
	if holding(isLoad) >= max(1, holding(isPot)) {
		return b.Refuse(ruleRefill, "enough loads of %s are waiting already; use one first", o.Option)
	}
	return nil
}

// howMany counts a side's pieces of some sort that are in play.
func howMany(b *battle.State, side battle.Side, is func(*battle.Piece) bool) (n int) {
	for _, p := range b.Loose() {
		if p.Side() == side && p.InPlay() && is(p) {
			n++
		}
	}
	return n
}

// brew is bricks.refill. Only its own side is told what the forge makes.
func (g *game) brew(b *battle.State, o *battle.Order) {
	forge, liquid := o.Piece, liquidNamed(o.Option)
	rounds := g.liquids[liquid].brewing
	b.Confide(forge.Side(), ruleRefill, "Making %s takes %v.", o.Option, rulebook.Count(rounds, "round"))
	if !g.labour(b, forge, liquid, nil, rounds) {
		b.Note(ruleRefill, "%s works at a load.", forge.Name)
		return
	}
	load := b.Spawn(g.loadKind, forge.Name, forge.Side(), b.Spot(forge))
	b.Set(load, contents, liquid)
	b.Spend(load, wholeRound)
	b.Note(ruleRefill, "%s has made %s, which must now be carried to an empty pot.", forge.Name, load.Name)
}

func (g *game) refillVerb() *battle.Verb {
	return &battle.Verb{
		Name: "refill", Label: "Refill a pot", Rule: ruleRefill, Takes: battle.AtFriend, For: isLoad,
		Purpose: battle.ToReady,
		Ready:   g.canHaul, Reach: g.armsLength, Prepare: []string{"move"},
		Check: func(b *battle.State, o *battle.Order) error {
			switch load, pot := o.Piece, o.Target.Piece; {
			case !isPot(pot) || !pot.Is(empty):
				return b.Refuse(ruleRefill, "a load goes into an empty pot; choose one")
			case holds(b, load) != holds(b, pot) && !g.Refill.AnyLiquid:
				return b.Refuse(ruleRefill, "%s takes only %s, which was chosen for it; make a load of that", pot.Name, liquidNames[holds(b, pot)])
			}
			return g.checkReach(b, ruleRefill, o.Piece, o.Target.Piece)
		},
		Do: func(b *battle.State, o *battle.Order) {
			load, pot := o.Piece, o.Target.Piece
			g.enlist(b, load, 1)
			b.Set(pot, contents, holds(b, load))
			b.SetFlag(pot, empty, false)
			b.Set(load, battle.Out, battle.Gone)
			b.Note(ruleRefill, "%s is full again.", pot.Name)
		},
	}
}

func (g *game) mendVerb() *battle.Verb {
	return &battle.Verb{
		Name: "mend", Label: "Mend", Rule: ruleAction, When: battle.AtFallen, Takes: battle.AtFriend, For: isForge,
		Purpose: battle.ToRepair,
		Ready:   g.canForge, Do: g.mend,
		Check: func(b *battle.State, o *battle.Order) error {
			if !mendable(o.Target.Piece) {
				return b.Refuse(ruleAction, "a forge mends only wrecks; choose a wrecked engine or other gear")
			}
			return nil
		},
	}
}

func mendable(p *battle.Piece) bool {
	return isThing(p) && !isLoad(p) && p.Get(battle.Out) == battle.Fallen
}

// mend is the forge's part in bricks.action and bricks.brazier. What it mends is unloaded, or empty.
func (g *game) mend(b *battle.State, o *battle.Order) {
	forge, wreck := o.Piece, o.Target.Piece
	rule, rounds := ruleAction, g.Action.Mend
	if isBrazier(wreck) {
		rule, rounds = ruleBrazier, g.Brazier.Mend
	}
	if !g.labour(b, forge, unknown, wreck, rounds) {
		b.Note(rule, "%s has worked on %s for %d of %d rounds.", forge.Name, wreck.Name, forge.Get(progress), rounds)
		return
	}
	b.Set(wreck, battle.Out, battle.InPlay)
	b.SetFlag(wreck, empty, isPot(wreck))
	if isArtillery(wreck) {
		b.Set(wreck, toLoad, g.workOfShot(wreck))
	}
	if !isBrazier(wreck) {
		b.Note(rule, "%s is mended.", wreck.Name)
		return
	}
	b.Place(wreck, b.Spot(forge))
	b.Spend(wreck, wholeRound)
	b.Note(rule, "%s is repaired at %s, and must be carried from there to where it is wanted.", wreck.Name, forge.Name)
}
