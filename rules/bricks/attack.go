package bricks

import (
	"fmt"
	"strconv"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// die is the game's only one. Its 1 always fails, and its 6 nearly always succeeds.
const die = 6

// test rolls 1D against the least face that succeeds. The odds try one face of each outcome.
func test(t *rulebook.Table, rule rulebook.RuleID, why string, least int) (roll int, success bool) {
	roll = t.RollGrouped(rule, why, die, func(face int) int { return min(max(face-least+1, 0), 1) })
	return roll, roll >= least
}

// natural is the least face that succeeds, given that a 1 never does and a 6 always.
func natural(least int) int { return min(max(least, 2), die) }

// band is how far off a target is.
type band string

const (
	melee  band = "melee"
	short  band = "short"
	medium band = "medium"
	long   band = "long"
)

// bandAt is bricks.bands.
func (g *game) bandAt(t *rulebook.Table, distance, base geo.Length) (band, error) {
	switch {
	case distance <= base:
		return short, nil
	case distance <= base*geo.Length(g.Bands.Medium):
		return medium, nil
	case distance <= g.longRange(base):
		return long, nil
	}
	return "", t.Refuse(ruleBands, "the target is %v away, and long range ends at %v; choose a nearer one",
		distance, g.longRange(base))
}

func (g *game) longRange(base geo.Length) geo.Length { return base * geo.Length(g.Bands.Long) }

// rangeTo measures a shot, unless the table keeps its own ranges.
func (g *game) rangeTo(b *battle.State, p *battle.Piece, target battle.Spot, base geo.Length) (band, error) {
	if !b.Left(ruleBands) {
		return g.bandAt(&b.Table, b.Distance(b.Spot(p), target), base)
	}
	names := []string{string(short), string(medium), string(long)}
	return band(names[b.Pick(
		func() string { return "At what range is " + b.Called(target) + "?" },
		func() []string { return names }, nil)]), nil
}

func (g *game) rangeRings(base geo.Length) []battle.Ring {
	return []battle.Ring{
		{Name: string(short), Radius: base},
		{Name: string(medium), Radius: base * geo.Length(g.Bands.Medium)},
		{Name: string(long), Radius: g.longRange(base)},
	}
}

func (g *game) toHit(at band) int {
	switch at {
	case melee:
		return g.Attack.Melee
	case short:
		return g.Attack.Short
	case medium:
		return g.Attack.Medium
	default:
		return g.Attack.Long
	}
}

// attack is bricks.attack. The modifier is the attacker's Combat, less the defender's or its cover.
func (g *game) attack(t *rulebook.Table, at band, modifier int) bool {
	if t.Left(ruleAttack) {
		return t.Happened(ruleAttack, "Does the attack hit?")
	}
	modifier += t.Edge()
	needs := g.toHit(at)
	roll, hit := test(t, ruleAttack, "the attack", natural(needs-modifier))
	if hit != (roll+modifier >= needs) {
		t.Note(ruleAttack, "A natural %d always %s.", roll, either(hit, "hits", "misses"))
	} else {
		t.Note(ruleAttack, "Attack roll %v, needing %d: %s.", sum{roll, modifier}, needs, either(hit, "a hit", "a miss"))
	}
	return hit
}

// sum is a roll and its modifier, for a note.
type sum struct{ Roll, Modifier int }

// String gives "4", "4 + 1 = 5" or "4 - 1 = 3".
func (s sum) String() string {
	if s.Modifier == 0 {
		return strconv.Itoa(s.Roll)
	}
	return fmt.Sprintf("%d %s %d = %d", s.Roll, either(s.Modifier > 0, "+", "-"), max(s.Modifier, -s.Modifier), s.Roll+s.Modifier)
}
