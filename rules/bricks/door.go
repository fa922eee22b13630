package bricks

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// door is what the rules need to know of one.
type door struct {
	width, height geo.Length
	metal         bool
}

func doorOf(p *battle.Piece) door {
	start, end := p.Extent()
	return door{end - start, p.Size(battle.Height), p.Is(metal)}
}

// doorResistance is bricks.door and bricks.brace. It rounds down only after doubling.
func (g *game) doorResistance(d door, bracers int) int {
	area := d.width * d.height
	if d.metal {
		area *= geo.Length(g.Door.Metal)
	}
	perPoint := geo.One * geo.One * geo.Length(g.Door.Area)
	if g.Door.RoundsUp {
		area += perPoint - 1
	}
	return int(area/perPoint) + bracers*g.Brace.Adds
}

// toBreak is the least face that breaks a door; over 6 if none does.
func (g *game) toBreak(resistance, damage int) int {
	if g.Door.SixBreaks {
		return toDamage(damage, resistance)
	}
	return max(resistance-damage+1, 2)
}

// breakDoor makes the damage roll of bricks.door. The door stands unharmed or is broken down.
func (g *game) breakDoor(t *rulebook.Table, d door, bracers, damage int) bool {
	resists := g.doorResistance(d, bracers)
	t.Note(ruleDoor, "A %s door of %v by %v has resistance %d.",
		either(d.metal, "metal", "wooden"), d.width, d.height, g.doorResistance(d, 0))
	if bracers > 0 {
		t.Note(ruleBrace, "With %d bracing it, that is %d.", bracers, resists)
	}
	roll, broken := test(t, ruleDoor, "damage to the door", g.toBreak(resists, damage))
	t.Note(ruleDoor, "Damage roll %v against %d: the door %s.",
		sum{roll, damage}, resists, either(broken, "is broken down", "stands unharmed"))
	return broken
}

// shaken is the rest of bricks.brace: how many like figures fail their resistance rolls as the door breaks.
func shaken(t *rulebook.Table, bracers, resistance int) int {
	if t.Left(ruleDamage) {
		return t.HowMany(ruleDamage, "Does the figure that braced it fail its resistance roll?", bracers)
	}
	var fails [die]int
	least := toDamage(0, resistance)
	for face := least; face <= die; face++ {
		fails[face-1] = 1
	}
	failed := t.RollScored(ruleBrace, "the resistance of those bracing", bracers, fails[:])
	t.Note(ruleBrace, "A bracer fails its resistance roll on %d or more: %d of %d.", least, failed, bracers)
	return failed
}

// batter strikes a door with a blow that says whether it breaks, and deals with those who braced it.
func (g *game) batter(b *battle.State, attacker, p *battle.Piece, blow func(d door, bracers int) bool) bool {
	bracers := g.bracers(b, attacker.Side(), p)
	if !blow(doorOf(p), len(bracers)) {
		return false
	}
	b.Kill(p)
	b.Each(bracers, func(bracer *battle.Piece) {
		b.Link(bracer, using, nil)
		if shaken(&b.Table, 1, bracer.Get(resistance)) > 0 {
			stun(b, bracer, g.Brace.Stun)
		}
	})
	return true
}

// bracers lists those who hold a door against a side. At a real table they need no order: the players are asked.
func (g *game) bracers(b *battle.State, against battle.Side, door *battle.Piece) []*battle.Piece {
	return b.Beside(door, g.Action.Reach, b.Foes(against), "bracing", func(p *battle.Piece) bool {
		return onFoot(p) && !p.Is(stunned) && b.Trusting(func() bool { return braced(b, p) == door })
	})
}

// braced gives the door that a figure is bracing, or nil.
func braced(b *battle.State, figure *battle.Piece) *battle.Piece {
	if p := b.Linked(figure, using); p != nil && isDoor(p) {
		return p
	}
	return nil
}

// keepsBracing reports whether a figure still holds a door when its turn is over.
func (g *game) keepsBracing(b *battle.State, figure *battle.Piece) bool {
	return braced(b, figure) != nil && (g.KeepBracing.Lasts || b.Spent(figure, battle.Acted))
}

func (g *game) braceVerb() *battle.Verb {
	return &battle.Verb{
		Name: "brace", Label: "Brace a door", Rule: ruleBrace, When: battle.OnMap, Takes: battle.AtDoor,
		Purpose: battle.ToHinder,
		For:     onFoot, Ready: canAct, Check: g.checkBrace, Reach: g.armsLength, Prepare: []string{"move"},
		Do: func(b *battle.State, o *battle.Order) {
			spend(b, o.Piece, wholeRound)
			b.SetFlag(o.Piece, flaming, false)
			b.Link(o.Piece, using, o.Target.Piece)
			b.Note(ruleBrace, "%s braces %s, adding %d to its resistance.", o.Piece.Name, o.Target.Piece.Name, g.Brace.Adds)
		},
	}
}

// checkBrace is bricks.keep-bracing.
func (g *game) checkBrace(b *battle.State, o *battle.Order) error {
	p, door := o.Piece, o.Target.Piece
	switch {
	case b.Passable(door):
		return b.Refuse(ruleBrace, "%s stands open; shut it first", door.Name)
	case wallUnder(b, p) != nil || b.Outside(b.WallOf(door), p):
		return b.Refuse(ruleKeepBracing, "a door is braced from the ground on its inner side; move %s there", p.Name)
	}
	return g.checkReach(b, ruleKeepBracing, p, door)
}
