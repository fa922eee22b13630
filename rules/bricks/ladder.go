package bricks

import (
	"cmp"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/rules/siege"
)

var ladders = siege.Ladders{Rule: ruleLadder, Against: using}

func raised(b *battle.State, p *battle.Piece) bool { return ladders.LeansOn(b, p) != nil }

func ladderLength(ladder *battle.Piece) geo.Length {
	return cmp.Or(ladder.Size(span), ladder.Size(battle.Length))
}

func (g *game) raiseVerb() *battle.Verb {
	return &battle.Verb{
		Name: "raise", Label: "Raise", Rule: ruleLadder, Takes: battle.AtWall, For: isLadder,
		Purpose: battle.ToCross | battle.ToReady,
		Ready:   g.canHaul, Check: g.checkRaise, Do: g.raise, Prepare: []string{"move"},
	}
}

func (g *game) checkRaise(b *battle.State, o *battle.Order) error {
	return ladders.CheckRaise(b, o.Piece, o.Target.Piece, ladderLength(o.Piece), g.Action.Reach)
}

// raise stands a ladder on end at the foot of a column.
func (g *game) raise(b *battle.State, o *battle.Order) {
	ladder, column := o.Piece, o.Target.Piece
	carriers := g.enlist(b, ladder, g.Ladder.Carriers)
	b.SetSize(ladder, span, ladderLength(ladder))
	ladders.Raise(b, ladder, column, g.Soldier.Base)
	g.travel(b, func() { b.Gather(ladder, g.teamOf(carriers)) }, carriers...)
	b.Note(ruleClimb, "It can be climbed from the next round.")
}

const down = "down"

func (g *game) climbVerb() *battle.Verb {
	ways := []string{"up", down}
	return &battle.Verb{
		Name: "climb", Label: "Climb", Rule: ruleLadder, When: battle.OnMap, Takes: battle.AtFriend | battle.AtFoe, For: onFoot,
		Purpose: battle.ToCross,
		Options: func(b *battle.State, p *battle.Piece) []string {
			switch {
			case p.Is(battle.Rise):
				return ways
			case wallUnder(b, p) != nil:
				return ways[1:]
			}
			return ways[:1]
		},
		Ready: canSpendRound, Check: g.checkClimb, Do: g.climb, Reach: g.armsLength, Prepare: []string{"move"},
	}
}

// checkClimb is bricks.climb.
func (g *game) checkClimb(b *battle.State, o *battle.Order) error {
	p, ladder := o.Piece, o.Target.Piece
	if err := ladders.CheckRaised(b, ladder); err != nil {
		return err
	}
	switch on := b.Linked(p, battle.On); {
	case on == ladder:
		return nil
	case p.Is(battle.Rise):
		return b.Refuse(ruleClimb, "%s is on %s; climb that", p.Name, on.Name)
	case b.Spent(ladder, battle.Acted):
		return b.Refuse(ruleClimb, "%s has only just been raised; climb it next round", ladder.Name)
	case ladder.Get(progress) >= g.Climb.Starters:
		return b.Refuse(ruleClimb, "%d have started on %s this round; wait for the next", ladder.Get(progress), ladder.Name)
	}
	if w := b.WallOf(ladders.LeansOn(b, ladder)); wallUnder(b, p) == nil && b.Outside(w, p) != b.Outside(w, ladder) {
		return b.Refuse(ruleClimb, "%s is on the other side of the wall from %s", ladder.Name, p.Name)
	}
	return g.checkReach(b, ruleLadder, p, ladder)
}

// climb is bricks.climb.
func (g *game) climb(b *battle.State, o *battle.Order) {
	p, ladder := o.Piece, o.Target.Piece
	if !p.Is(battle.Rise) {
		b.Add(ladder, progress, 1)
	}
	height := p.Size(battle.Rise) + g.Ladder.Climb
	if o.Option == down {
		height = cmp.Or(p.Size(battle.Rise), ladders.LeansOn(b, ladder).Size(battle.Height)) - g.Ladder.Climb
	}
	spend(b, p, battle.Moved)
	g.travel(b, func() { ladders.Climb(b, p, ladder, height) }, p)
}

func (g *game) toppleVerb() *battle.Verb {
	return &battle.Verb{
		Name: "topple", Label: "Throw a ladder down", Rule: ruleLadder, Takes: battle.AtFoe, For: onFoot,
		Purpose: battle.ToHinder,
		Ready:   canAct, Check: g.checkTopple, Reach: g.armsLength,
		Do: func(b *battle.State, o *battle.Order) {
			spend(b, o.Piece, wholeRound)
			if g.topples(&b.Table) {
				b.Hit()
				g.throwDown(b, o.Target.Piece)
			}
		},
	}
}

func (g *game) checkTopple(b *battle.State, o *battle.Order) error {
	return ladders.CheckTopple(b, o.Piece, o.Target.Piece, g.Action.Reach)
}

// topples is the roll of bricks.ladder.
func (g *game) topples(t *rulebook.Table) bool {
	if t.Left(ruleLadder) {
		return t.Happened(ruleLadder, "Is the ladder thrown down?")
	}
	edge := t.Edge()
	roll, thrown := test(t, ruleLadder, "throwing the ladder down", g.Ladder.ThrowDown-edge)
	t.Note(ruleLadder, "Roll %v, needing %d: the ladder %s.",
		sum{roll, edge}, g.Ladder.ThrowDown, either(thrown, "is thrown down", "stays up"))
	return thrown
}

// throwDown lays a raised ladder on the ground, and those on it fall.
func (g *game) throwDown(b *battle.State, ladder *battle.Piece) {
	climbers := b.Who(b.Spot(ladder), onFoot,
		func() string { return "Who is on " + ladder.Name + "?" },
		func(p *battle.Piece) bool { return b.Linked(p, battle.On) == ladder })
	b.Each(climbers, func(p *battle.Piece) {
		height := b.Measure(func() string { return "How far up " + ladder.Name + " is " + p.Name + "?" },
			func() geo.Length { return p.Size(battle.Rise) })
		killed := g.fall(&b.Table, victimOf(p), height)
		b.Tumble(p)
		if b.Dismount(p); killed {
			g.destroy(b, p)
		}
	})
	ladders.ThrowDown(b, ladder, ladderLength(ladder))
	b.Set(ladder, span, 0)
}
