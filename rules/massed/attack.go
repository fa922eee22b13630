package massed

import (
	"cmp"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
)

// blow is an attack about to be rolled.
type blow struct {
	dice, die int
	// armour is added to the victim's AR, so cover is negative.
	armour     int
	unarmoured bool
}

// attack is massed.attack: the hits that a blow scores.
func (g *game) attack(t *rulebook.Table, bl blow) int {
	if bl.dice == 0 {
		return 0
	}
	if t.Left(ruleAttack) {
		const mostPerDie = 10
		return t.HowMany(ruleAttack, t.Sprintf("How many hits does the attack (%d × AD %d) score?", bl.dice, bl.die), mostPerDie*bl.dice)
	}
	hits := t.RollScored(ruleAttack, "the attack", bl.dice, g.faces(bl.die, t.Edge()))
	t.Note(ruleAttack, "%d × AD %d scores %v.", bl.dice, bl.die, rulebook.Count(hits, "hit"))
	return hits
}

// faces is what each face of an attack die scores, with the referee's modifier on it.
func (g *game) faces(die, edge int) []int {
	if edge == 0 {
		return g.Attack.Hits[:die]
	}
	scores := make([]int, die)
	for i := range scores {
		scores[i] = g.Attack.Hits[min(max(i+edge, 0), largestDie-1)]
	}
	return scores
}

// armour is massed.armour: the hits that are left after a check against each.
func (g *game) armour(t *rulebook.Table, bl blow, hits, rating int) int {
	if hits == 0 || bl.unarmoured {
		return hits
	}
	rating += bl.armour
	if t.Left(ruleArmour) {
		prompt := t.Sprintf("How many of the %v does AR %d cancel?", rulebook.Count(hits, "hit"), rating)
		if hits == 1 { // which is answered yes or no
			prompt = t.Sprintf("Does AR %d cancel the hit?", rating)
		}
		return hits - t.HowMany(ruleArmour, prompt, hits)
	}
	need := max(2, rating-t.Edge()) // a 1 never cancels
	cancelled := t.RollScored(ruleArmour, "armour", hits, g.atLeast(need, g.Armour.Die))
	t.Note(ruleArmour, "AR %d cancels %d of %v, which leaves %d.", rating, cancelled, rulebook.Count(hits, "hit"), hits-cancelled)
	return hits - cancelled
}

const mostSides = 20

// atLeast gives the scores that count the dice which show a number or more.
func (g *game) atLeast(need, sides int) []int {
	return g.passes[mostSides-min(max(need-1, 0), sides):][:sides]
}

// falls gives the hits that tell on some falling figures. Each rolls on its own, with no armour check, and
// spare hits are lost. So are those that kill nobody, unless a figure falls alone and is wounded by them.
func (g *game) falls(t *rulebook.Table, rule rulebook.RuleID, f fall, figures, hitsEach int) int {
	switch {
	case figures == 0:
		return 0
	case figures == 1 && hitsEach > 1:
		hits := max(0, t.Roll(rule, "the fall", 1, f.Die)-f.Less)
		t.Note(rule, "The falling figure takes 1d%d-%d hits: %d.", f.Die, f.Less, hits)
		return min(hits, hitsEach)
	case f.Pooled:
		scores := make([]int, f.Die)
		for i := range scores {
			scores[i] = max(0, i+1-f.Less)
		}
		hits := t.RollScored(rule, "the fall", figures, scores)
		t.Note(rule, "The falling figures take 1d%d-%d hits each, and share them: %d.", f.Die, f.Less, hits)
		return min(hits, figures*hitsEach)
	}
	killed := t.RollScored(rule, "the fall", figures, g.atLeast(hitsEach+f.Less, f.Die))
	t.Note(rule, "Each falling figure takes 1d%d-%d hits, which kills %d of %d.", f.Die, f.Less, killed, figures)
	return killed * hitsEach
}

// strike rolls one piece's blow at another, and gives the hits that get through. Only troops have armour.
func (g *game) strike(b *battle.State, p, victim *battle.Piece, bl blow) int {
	b.RollFor(p)
	hits := g.attack(&b.Table, bl)
	if isUnit(victim) {
		b.RollFor(victim)
		hits = g.armour(&b.Table, bl, hits, g.troop(victim).Armour)
	}
	if hits > 0 {
		b.Hit()
	}
	return hits
}

// loss is what one attack costs a unit.
type loss struct {
	hits, figures int
	step          step
	terrible      bool
}

// wound turns hits into lost figures, and carries the remainder over.
func (g *game) wound(b *battle.State, p *battle.Piece, hits int, in step) loss {
	each, total := g.troop(p).Hits, p.Get(wounds)+hits
	b.Set(p, wounds, total%each)
	return loss{hits: hits, figures: min(total/each, p.Get(battle.Count)), step: in}
}

// suffer takes a loss from a unit, which then makes the checks that it calls for.
func (g *game) suffer(b *battle.State, p *battle.Piece, l loss) {
	if l.hits == 0 || !p.InPlay() {
		return
	}
	before, each := p.Get(battle.Count), g.troop(p).Hits
	b.Harm(p, l.hits, before*each)
	if l.figures >= before {
		b.Note(ruleArmour, "That wipes out %s.", p.Name)
		b.Kill(p)
		return
	}
	if l.figures > 0 {
		b.Set(p, battle.Count, before-l.figures)
		b.Ranks().CloseRanks(p, before)
		b.Note(ruleArmour, "Take %v from %s, which leaves %d.", rulebook.Count(l.figures, "figure"), p.Name, before-l.figures)
	} else {
		b.Note(ruleArmour, "No figure of %s falls; carry over %v.", p.Name, rulebook.Count(cmp.Or(p.Get(wounds), l.hits), "hit"))
	}
	// A morale check harms nobody, so the odds need not follow it down every branch.
	b.Apart(func() { g.testNerve(b, p, l) })
}
