package bricks

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// victim is whatever a damage roll is made against.
type victim struct {
	name       string
	resistance int
}

func victimOf(p *battle.Piece) victim { return victim{p.Name, p.Get(resistance)} }

// toDamage is the least face with which a damage roll succeeds.
func toDamage(damage, resistance int) int { return natural(resistance - damage + 1) }

// damageRoll is bricks.damage.
func damageRoll(t *rulebook.Table, v victim, damage int) bool {
	if t.Left(ruleDamage) {
		return t.Happened(ruleDamage, t.Sprintf("Does a damage roll at %+d succeed against %s?", damage, v.name))
	}
	roll, success := test(t, ruleDamage, "damage", toDamage(damage, v.resistance))
	if success != (roll+damage > v.resistance) {
		t.Note(ruleDamage, "Damage to %s: a natural %d always %s.", v.name, roll, either(success, "succeeds", "fails"))
	} else {
		t.Note(ruleDamage, "Damage to %s: %v %s resistance %d.",
			v.name, sum{roll, damage}, either(success, "beats", "does not beat"), v.resistance)
	}
	return success
}

// fall is bricks.fall, and reports whether the faller dies.
func (g *game) fall(t *rulebook.Table, v victim, height geo.Length) bool {
	if t.Left(ruleFall) {
		return t.Happened(ruleFall, t.Sprintf("Does a fall of %v kill %s?", height, v.name))
	}
	if height < g.Fall.Step {
		t.Note(ruleFall, "A fall of %v is too short to harm %s.", height, v.name)
		return false
	}
	damage := int(height/g.Fall.Step) * g.Fall.Damage
	t.Note(ruleFall, "A fall of %v does %+d damage.", height, damage)
	return damageRoll(t, v, damage)
}

// clubbed is bricks.stun: how many rounds a club stuns for.
func (g *game) clubbed(t *rulebook.Table) int {
	if t.Left(ruleStun) {
		return t.HowMany(ruleStun, "For how many rounds is it stunned?", die)
	}
	roll := t.Roll(ruleStun, "the rounds of stun", 1, die)
	rounds := rulebook.DivideUp(roll, g.Stun.Divisor)
	t.Note(ruleStun, "The blow stuns instead of killing: %d / %d, rounded up, is %d.", roll, g.Stun.Divisor, rounds)
	return rounds
}

// wound makes a damage roll against a figure or a thing, and destroys it on a success.
func (g *game) wound(b *battle.State, p *battle.Piece, damage int) {
	if damageRoll(&b.Table, victimOf(p), damage) {
		g.destroy(b, p)
	}
}

func (g *game) woundAll(b *battle.State, victims []*battle.Piece, damage int) {
	noteFriends(b, victims)
	b.Each(victims, func(p *battle.Piece) { g.wound(b, p, damage) })
}

// noteFriends is core.friendly-fire.
func noteFriends(b *battle.State, victims []*battle.Piece) {
	side, _ := b.Roller()
	if b.Explaining && slices.ContainsFunc(victims, func(p *battle.Piece) bool { return b.Allied(p.Side(), side) }) {
		b.Note(battle.RuleFriendlyFire, "It spares neither side.")
	}
}

func (g *game) destroy(b *battle.State, p *battle.Piece) {
	switch {
	case isFigure(p):
		b.Note(ruleDamage, "%s is killed.", p.Name)
	case isBrazier(p):
		b.Note(ruleBrazier, "%s is destroyed, until a forge repairs it.", p.Name)
	default:
		b.Note(ruleAction, "%s is wrecked.", p.Name)
	}
	if raised(b, p) {
		g.throwDown(b, p)
	}
	b.Kill(p)
}

// stun makes a figure miss so many rounds. A second stun runs with the first, not after it.
func stun(b *battle.State, p *battle.Piece, rounds int) {
	if rounds == 0 {
		return
	}
	b.Harm(p, 0, 1)
	b.Set(p, stunned, max(rounds, p.Get(stunned)))
	if braced(b, p) != nil {
		b.Link(p, using, nil)
	}
	// A stun that comes after the figure's turn must not be counted down as that turn is closed.
	if b.TurnLingers(p.Side()) {
		b.Spend(p, wholeRound)
	}
	b.Note(ruleStun, "%s is stunned for %v.", p.Name, rulebook.Count(rounds, "round"))
}
