package battle

import (
	"maps"

	"castellan.example/castellan.git/geo"
)

// forecast is the state of a walk through an order's branches.
type forecast struct {
	branch   []likelihood // what has happened on the way down this branch
	causes   map[causeKey]*aftermath
	blows    map[blowKey][]likelihood
	heeded   map[ID]bool               // the pieces on whose fates a special rule depends
	sequels  map[causeKey][]likelihood // of an area, together with the special rules that it sets off
	followed *Order                    // the order on which they have yet to have their say, in this branch
	tangled  int                       // the branches walked since anything was heeded
	unmerged bool                      // every branch is walked to its end
	deserted bool                      // nobody is in the way of a shot
	landings []geo.Point
	landed   map[geo.Point]int32 // the index of each
	spare    []tally             // from walks that have ended
	radius   geo.Length
	arcing   bool
	rolls    bool
	drowning bool
	target   *Piece // of the order, at a real table
	assumes  []Assumption
}

func newForecast() forecast {
	return forecast{
		causes: map[causeKey]*aftermath{}, blows: map[blowKey][]likelihood{}, sequels: map[causeKey][]likelihood{}, landed: map[geo.Point]int32{},
	}
}

func (f *forecast) add(e Effect) {
	happen := func(kind factKind, of int32) { f.branch = append(f.branch, likelihood{fact{kind, of}, 1}) }
	switch e.Kind {
	case EffectBurst:
		f.radius = max(f.radius, e.Radius)
	case EffectShot:
		f.arcing = e.Arcing
		happen(factLanding, f.landing(e.At))
	case EffectHit:
		happen(factHit, 0)
	case EffectBreach:
		happen(factBreach, 0)
	case EffectHarm:
		happen(factHarm, int32(e.Piece))
	case EffectKill:
		happen(factKill, int32(e.Piece))
	}
}

func (f *forecast) landing(at geo.Point) int32 {
	i, seen := f.landed[at]
	if !seen {
		i = int32(len(f.landings))
		f.landed[at], f.landings = i, append(f.landings, at)
	}
	return i
}

// Each does something to several pieces whose fates are independent, such as
// those in a blast. The odds then add their branches instead of multiplying
// them. So do must not depend on what it did to another, and nothing later in
// the order may depend on what it did.
func (b *State) Each(pieces []*Piece, do func(*Piece)) {
	side, piece := b.Roller()
	for _, p := range pieces {
		b.apartFor(p, func() {
			b.By(side, int32(p.ID))
			do(p)
		})
	}
	b.By(side, piece)
}

// Apart runs a part of an order on which nothing later depends, so that the odds do not multiply the rest by its branches.
func (b *State) Apart(do func()) {
	if !b.merging() {
		do()
		return
	}
	if odds := b.walkBranches(do); b.forecast.heeds(odds) {
		do()
	} else {
		b.forecast.branch = append(b.forecast.branch, odds...)
	}
}

// apartFor is Apart for a part that concerns one piece. If that is heeded, there is no use in trying.
func (b *State) apartFor(p *Piece, do func()) {
	if b.dice.Walking() && b.forecast.heeded[p.ID] {
		do()
	} else {
		b.Apart(do)
	}
}

// Merged runs a part of an order that only rolls, and gives its result, which must not be
// negative. The odds then branch once on each result, however many rolls lead to it.
func (b *State) Merged(part func() int) int {
	if !b.merging() {
		return part()
	}
	before, facts, modifier := b.mark(), len(b.forecast.branch), b.action.modifier
	result := b.Table.Merged(func() int {
		b.action.modifier = modifier
		result := part()
		if b.mark() != before || len(b.forecast.branch) != facts {
			panic("battle: a merged part has changed the battle")
		}
		return 2*result + flagValue(b.action.modifier != 0) // a walk merges by one number
	})
	b.action.modifier = modifier * (result % 2)
	return result / 2
}

func (b *State) merging() bool { return b.dice.Walking() && !b.forecast.unmerged }

// walkBranches gives the chance of each fact that do can bring about, and leaves the battle as it was.
func (b *State) walkBranches(do func()) []likelihood {
	f := &b.forecast
	var sums tally
	if last := len(f.spare) - 1; last >= 0 {
		sums, f.spare = f.spare[last], f.spare[:last]
	}
	outer, before := b.dice.Chance(), b.mark()
	start, found, crossed := len(f.branch), len(b.found), len(b.crossed)
	modifier, actor, named := b.action.modifier, b.action.actor, maps.Clone(b.action.named)
	side, piece := b.Roller()
	heard, followed := b.specialMark(), f.followed
	f.followed = nil // a part cannot answer for the whole order
	b.dice.Walk(func() {
		f.countBranch()
		do()
		weight := b.dice.Chance() / outer
		f.rolls = f.rolls || weight < 1
		sums.add(f.branch[start:], weight)
		b.rollBack(before)
		f.branch, b.found, b.crossed = f.branch[:start], b.found[:found], b.crossed[:crossed]
		b.action.modifier, b.action.actor, b.action.named = modifier, actor, maps.Clone(named)
		b.By(side, piece)
		b.rollBackSpecial(heard)
	})
	odds := sums.settle()
	f.spare, f.followed = append(f.spare, sums), followed
	return odds
}
