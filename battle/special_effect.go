package battle

import (
	"cmp"
	"slices"
)

// A piece's record holds, for each harm that lasts, the rounds of it still to come. Saved battles hold them all in one attribute.
const (
	lastingBits = 5
	// MaxLasting is how many of a battle's special rules may do harm that lasts.
	MaxLasting = 6
)

func (r *specialRule) roundsLeft(p *Piece) int {
	return p.Get(special) >> (r.slot * lastingBits) & (1<<lastingBits - 1)
}

func (b *State) setRoundsLeft(r *specialRule, p *Piece, rounds int) {
	b.Add(p, special, (rounds-r.roundsLeft(p))<<(r.slot*lastingBits))
}

// takeEffect is a rule's "then".
func (b *State) takeEffect(r *specialRule, o occasion) {
	then := &r.Then
	if victims := b.victims(r, o); then.Rounds == 0 {
		b.afflict(victims, func(p *Piece) { b.damage(r, p) })
	} else {
		for _, p := range victims {
			b.setRoundsLeft(r, p, then.Rounds)
			b.Note(r.id, "%s will take %s at the end of each round. Rounds of it: %d.", p.Name, r.damage.String(), then.Rounds)
		}
	}
	b.afflict(b.chosen(r.destroy, o), func(p *Piece) {
		b.Note(r.id, "That is the end of %s.", p.Name)
		b.fell(p)
	})
	for _, door := range b.chosen(r.open, o) {
		if door.Kind.Role == Door && !door.Is(Open) {
			b.SetFlag(door, Open, true)
			b.Note(r.id, "%s stands open.", door.Name)
		}
	}
	for _, name := range then.Arrive {
		_ = b.bringOn(name) // the name was checked with the scenario
	}
	if side := cmp.Or(r.handicapped, o.side(), r.side); then.Handicap != 0 && side != 0 {
		now := min(max(b.pieces[side].Get(handicap)+then.Handicap, -MaxModifier), MaxModifier)
		b.Set(b.pieces[side], handicap, now)
		b.Note(r.id, "From now on, every test of %s is at %+d.", b.SideName(side), now)
	}
}

func (o occasion) side() Side {
	if o.piece == nil {
		return 0
	}
	return o.piece.Side()
}

// victims lists those whom a rule harms. Figures near a piece that has just fallen are among them.
func (b *State) victims(r *specialRule, o occasion) []*Piece {
	victims := b.chosen(r.harm, o)
	if r.Then.Within == 0 {
		return victims
	}
	b.heedAll()
	for _, centre := range distinct(slices.Concat(victims, r.harm.meant(o))) {
		victims = append(victims, b.Within(b.Spot(centre), r.Then.Within, isFigure)...)
	}
	return distinct(victims)
}

// afflict does something to each of some pieces that is still in play when its turn comes.
func (b *State) afflict(victims []*Piece, do func(*Piece)) {
	for _, p := range victims {
		before := len(b.forecast.branch)
		b.Each([]*Piece{p}, func(p *Piece) {
			if p.InPlay() {
				do(p)
			}
		})
		b.heedRepeats(before)
	}
}

func (b *State) damage(r *specialRule, p *Piece) {
	damage := max(0, b.Total(r.id, "the damage of "+r.Name, r.damage))
	b.Note(r.id, "%s does %d to %s.", r.Name, damage, p.Name)
	switch harm := b.Rules.Terms.Harm; {
	case damage == 0:
	case p.Fieldwork() != 0 && p.Is(Hits):
		b.Batter(p)
	case p.Fieldwork() != 0 || harm == nil:
		b.fell(p)
	default:
		harm(b, p, damage)
	}
}

// linger does the harm that lasts, at the end of a round.
func (b *State) linger() {
	for _, r := range b.special.rules {
		if r.Then.Rounds == 0 || b.clock.Get(special)&r.bit == 0 {
			continue
		}
		for _, p := range b.Pieces() {
			if left := r.roundsLeft(p); left > 0 && p.InPlay() {
				b.setRoundsLeft(r, p, left-1)
				b.RollFor(b.rollerFor(r, occasion{piece: p}))
				b.damage(r, p)
			} else if left > 0 {
				b.setRoundsLeft(r, p, 0)
			}
		}
	}
}

// stillToCome reports whether any whom a rule calls have yet to arrive.
func (b *State) stillToCome(r *specialRule) bool {
	return slices.ContainsFunc(r.called, func(id ID) bool { return b.pieces[id].ToCome() })
}

// Betrayed lists the doors that some special rule may open or destroy, with no blow struck at them.
func (b *Planner) Betrayed() (doors []*Piece) {
	if b.special == nil {
		return nil
	}
	for _, r := range b.special.rules {
		doors = slices.Concat(doors, b.inPlay(r.open), b.inPlay(r.destroy))
	}
	return slices.DeleteFunc(distinct(doors), func(p *Piece) bool { return p.Kind.Role != Door })
}
