package bricks

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// blastOffWall is bricks.wall-blast for one victim on the wall, and reports whether the blast or the fall kills it.
func (g *game) blastOffWall(t *rulebook.Table, e *engine, v victim, height geo.Length) bool {
	t.Note(ruleWallBlast, "On the wall, %s takes %+d more damage and is knocked off.", v.name, g.WallBlast.OnWall)
	return damageRoll(t, v, e.Damage+g.WallBlast.OnWall) || g.fall(t, v, height)
}

func noteBlast(t *rulebook.Table, e *engine) {
	t.Note(ruleBlast, "The blast does %+d damage to everyone within %v.", e.Damage, e.Radius)
}

// blast is bricks.blast: every living thing in the radius gets its own damage roll.
func (g *game) blast(b *battle.State, e *engine, centre battle.Spot, among ...battle.Clause) {
	b.Burst(centre, e.Radius)
	victims := b.Within(centre, e.Radius, isFigure, among...)
	if len(victims) == 0 {
		b.Note(ruleBlast, "Nobody on the ground is within the blast of %v.", e.Radius)
		return
	}
	noteBlast(&b.Table, e)
	b.Apart(func() {
		if g.Blast.OneRoll && !b.Left(ruleDamage) {
			g.woundAlike(b, victims, e.Damage)
		} else {
			g.woundAll(b, victims, e.Damage)
		}
	})
}

func (g *game) isThick(column *battle.Piece) bool { return column.Get(pegs) > g.WallBlast.Thin }

// shielding is the ruling of bricks.blast: it passes through no wall, among some, that would shield against a direct hit.
func (g *game) shielding(among func(column *battle.Piece) bool) battle.Clause {
	return battle.Unshielded("thick wall", func(column *battle.Piece) bool {
		return !g.Blast.ThroughWalls && g.isThick(column) && among(column)
	})
}

// woundAlike makes one damage roll for all the victims of a blast.
func (g *game) woundAlike(b *battle.State, victims []*battle.Piece, damage int) {
	noteFriends(b, victims)
	roll := b.Roll(ruleDamage, "damage", 1, die)
	b.Note(ruleBlast, "One damage roll serves for all: %v.", sum{roll, damage})
	for _, p := range victims {
		if roll >= toDamage(damage, p.Get(resistance)) {
			g.destroy(b, p)
		}
	}
}

// wallBlast is bricks.wall-blast: those on top suffer most, and a thick wall shields those behind it.
func (g *game) wallBlast(b *battle.State, s *shot, column *battle.Piece, centre battle.Spot, top bool) {
	above := b.Within(centre, s.Radius, onFoot, battle.OnWalls())
	others := g.shielding(func(other *battle.Piece) bool { return !top && b.WallOf(other) != b.WallOf(column) })
	if top || !g.isThick(column) {
		b.Note(ruleWallBlast, "%s, so the blast reaches both sides.", either(top, "It struck the top", "The wall is thin"))
		g.blast(b, s.engine, centre, battle.OffWalls(), others)
	} else {
		b.Note(ruleWallBlast, "The wall shields those behind it.")
		g.blast(b, s.engine, centre, battle.OffWalls(), battle.SameSide(b.WallOf(column), s.from), others)
	}
	b.Each(above, func(p *battle.Piece) { g.knockOff(b, s, p, column) })
}

// knockOff is bricks.knocked-off. At a real table, everyone falls from the column struck.
func (g *game) knockOff(b *battle.State, s *shot, p, column *battle.Piece) {
	killed := g.blastOffWall(&b.Table, s.engine, victimOf(p), b.SectionUnder(p, column).Size(battle.Height))
	pushedFrom := s.from
	if !g.KnockedOff.Away {
		pushedFrom = b.Ballistics().Drift(s.from, b.Spot(p), battle.MaxHeight, 0)
	}
	b.KnockOff(p, pushedFrom)
	if killed {
		g.destroy(b, p)
		return
	}
	b.Harm(p, 0, 1)
	b.Note(ruleKnockedOff, "%s lives, at the foot of the wall on the side %s the engine.",
		p.Name, either(g.KnockedOff.Away, "away from", "facing"))
}
