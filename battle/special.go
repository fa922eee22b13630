package battle

import (
	"slices"

	"castellan.example/castellan.git/rulebook"
)

// RuleSpecial says how special rules work.
const RuleSpecial rulebook.RuleID = "core.special"

// Terms are what the words of scenarios and their special rules mean in one game.
type Terms struct {
	// Shooting names the orders that shoot.
	Shooting []string
	// AttackDice are the rules that roll to attack. An order's first die for any of them is its attack die.
	AttackDice []rulebook.RuleID
	// AttackFaces is how many faces that die has, or 0 if it varies. MostAttackFaces is then how many the largest has.
	AttackFaces, MostAttackFaces int
	// Harm does an amount of the game's own sort of damage. If it is nil, any harm destroys.
	Harm func(b *State, p *Piece, damage int)
	// Wooden reports whether a piece is of wood. It may be nil.
	Wooden func(p *Piece) bool
	// Battered is for a game that needs it.
	Battered Battered
	// Skills are the attributes that a game master may check. Check makes such a check, or one of a
	// character's own skills. If it is nil, a die is added to the skill.
	Skills []Attr
	Check  func(b *State, p *Piece, skill string, level, modifier int)
}

// specials is a battle's special rules, and what they have yet to answer. A battle with none has no specials.
type specials struct {
	rules []*specialRule
	// heard is what has come about since they last had their say.
	heard []Effect
	// order is the one being carried out, and watch its attack die.
	order *Order
	watch rulebook.Watch
}

// specialRule is one that has been checked, with its words looked up.
type specialRule struct {
	*rulebook.SpecialRule
	id         rulebook.RuleID
	bit, after int // in the clock's record of the rules that have taken effect
	side       Side
	piece      selection
	target     selection
	orders     []*Verb
	dice       rulebook.Dice
	rolls      bool

	harm, destroy, open   selection
	called                []ID
	damage                rulebook.Dice
	slot                  int // of a harm that lasts, in each piece's record
	handicapped, arriving Side
	tells                 bool // it can change an order's odds
}

// occasion is one thing that may set special rules off. Only the moment is always there.
type occasion struct {
	moment        rulebook.Moment
	piece, target *Piece
	order         *Order
}

// do carries an order out, under the eye of any special rules.
func (b *State) do(o *Order) {
	s := b.special
	if s == nil {
		o.Verb.Do(b, o)
		return
	}
	s.order, s.heard, b.hands = o, s.heard[:0], b.hands[:0]
	s.watch = rulebook.Watch{By: s.watch.By, Rules: b.Rules.Terms.AttackDice, Faces: s.watch.Faces[:0]}
	for _, r := range s.rules {
		if len(r.If.Die) > 0 && b.applies(r, occasion{r.When, o.Piece, nil, o}) {
			s.watch.Faces, b.Watch = append(s.watch.Faces, r.If.Die...), &s.watch
		}
	}
	defer func() { s.order, b.Watch = nil, nil }()
	o.Verb.Do(b, o)
}

// hasHand reports whether a piece is carrying out the order in hand, or helping.
func (b *State) hasHand(id int32) bool {
	o := b.special.order
	return o != nil && (o.Piece == b.pieces[id] || slices.Contains(b.hands, b.pieces[id]))
}

// hear keeps an effect for the special rules.
func (s *specials) hear(e Effect) {
	if e.Kind != EffectShot && e.Kind != EffectBurst {
		s.heard = append(s.heard, e)
	}
}

// followOrder gives the special rules their say on an order that has been carried out.
func (b *State) followOrder(o *Order) {
	if b.special == nil {
		return
	}
	var occasions []occasion
	switch {
	case o.Verb.When&(bySide|byReferee) != 0:
		b.reseed(uint64(o.Piece.ID), keySpecial)
	case o.Verb.attacks():
		occasions = append(occasions, occasion{rulebook.Attacks, o.Piece, o.Target.Piece, o})
		for _, p := range b.struck(o) {
			occasions = append(occasions, occasion{rulebook.Hits, o.Piece, p, o})
		}
	}
	b.follow(occasions)
}

// attacks reports whether an order is an attack to core.special, and not a table's report of one.
func (v *Verb) attacks() bool { return v.Purpose&(ToHarm|ToBreak) != 0 && v.Rule != RuleOwnGame }

// struck lists what an order has harmed, and what it aimed at and hit unless that is a figure.
func (b *State) struck(o *Order) (pieces []*Piece) {
	for _, e := range b.special.heard {
		p := b.pieces[e.Piece]
		if e.Kind == EffectHit {
			p = o.Target.Piece
		}
		if p != nil && (e.Kind == EffectHarm || e.Kind == EffectHit && p.Kind.Role != Figure) && !slices.Contains(pieces, p) {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// followRound gives the special rules their say as a round starts or ends.
func (b *State) followRound(moment rulebook.Moment) {
	if b.special == nil {
		return
	}
	if moment == rulebook.RoundStarts {
		b.reseed(0, keySpecialStart)
	} else {
		b.reseed(0, keySpecialEnd)
		b.Credit(nil)
		since := len(b.journal)
		b.linger()
		b.settle(since)
	}
	b.follow([]occasion{{moment: moment}})
}

// Keys for the rolls of special rules that follow no piece's order.
const (
	keySpecial = 1<<18 + iota
	keySpecialStart
	keySpecialEnd
)

// follow answers some occasions and whatever has been harmed or has fallen, and then what those answers bring
// about. That ends, because a piece falls only once and harm that could go round in a circle is refused.
func (b *State) follow(occasions []occasion) {
	s := b.special
	if s == nil {
		return
	}
	actor, since, earlier := b.action.actor, len(b.journal), b.clock.Get(special)
	b.Credit(nil)
	b.heedListeners(occasions)
	for occasions = b.mishaps(occasions); len(occasions) > 0; occasions = b.mishaps(occasions[:0]) {
		for _, r := range s.rules {
			if r.after&^earlier == 0 && (r.tells || !b.dice.Walking()) {
				b.answer(r, occasions)
			}
		}
		b.heedListeners(nil)
	}
	b.Credit(actor)
	b.settle(since)
}

// mishaps adds an occasion for each piece that has been harmed or has fallen, and forgets what was heard.
func (b *State) mishaps(occasions []occasion) []occasion {
	s := b.special
	for _, e := range s.heard {
		o := occasion{moment: rulebook.Falls, piece: b.pieces[e.Piece]}
		if e.Kind == EffectHarm {
			o.moment = rulebook.Harmed
		}
		if e.Kind != EffectHit && !slices.Contains(occasions, o) {
			occasions = append(occasions, o)
		}
	}
	s.heard = s.heard[:0]
	return occasions
}

func (b *State) answer(r *specialRule, occasions []occasion) {
	for _, o := range occasions {
		switch {
		case o.moment != r.When:
		case o.piece == nil && r.piece.given():
			for _, o.piece = range b.inPlay(r.piece) {
				b.tryRule(r, o)
			}
		default:
			b.tryRule(r, o)
		}
	}
}

// applies reports whether a rule's round, side, piece and order are met, and it has not had its one time.
func (b *State) applies(r *specialRule, o occasion) bool {
	round, when := b.Round(), &r.If
	return round >= when.FromRound && (when.UntilRound == 0 || round <= when.UntilRound) &&
		(!r.Once || b.clock.Get(special)&r.bit == 0) && (r.tells || !b.dice.Walking()) &&
		(o.piece == nil || (r.side == 0 || o.piece.Side() == r.side) && (!r.piece.given() || b.selects(r.piece, o.piece))) &&
		(r.orders == nil || o.order != nil && slices.Contains(r.orders, o.order.Verb))
}

// tryRule makes a rule's roll if its conditions are met, and then has it take effect.
func (b *State) tryRule(r *specialRule, o occasion) {
	if !b.applies(r, o) || r.target.given() && (o.target == nil || !b.selects(r.target, o.target)) ||
		len(r.Then.Arrive) > 0 && !b.stillToCome(r) || len(r.If.Die) > 0 && !slices.Contains(r.If.Die, b.special.watch.Shows) {
		return
	}
	b.RollFor(b.rollerFor(r, o))
	if r.rolls && !b.passes(r) {
		return
	}
	b.Set(b.clock, special, b.clock.Get(special)|r.bit)
	if b.Explaining {
		b.Note(r.id, "%s%s: %s", r.Name, o.concerning(), r.Text)
	}
	b.takeEffect(r, o)
}

// rollerFor is who rolls for a rule: its piece or, failing that, a side that it concerns or the first in the round.
func (b *State) rollerFor(r *specialRule, o occasion) *Piece {
	if o.piece != nil && o.piece.Side() != 0 {
		return o.piece
	}
	for _, side := range []Side{r.side, r.arriving, r.handicapped} {
		if side != 0 {
			return b.pieces[side]
		}
	}
	return b.pieces[max(1, b.inOrder(0))]
}

func (b *State) passes(r *specialRule) bool {
	need := &r.Roll
	return b.Merged(func() int {
		total := b.Total(r.id, r.Name, r.dice)
		passed := (need.AtLeast == nil || total >= *need.AtLeast) && (need.AtMost == nil || total <= *need.AtMost)
		verdict := "nothing comes of it"
		if passed {
			verdict = "it takes effect"
		}
		b.Note(r.id, "%s: %s gives %d, so %s.", r.Name, r.dice.String(), total, verdict)
		return flagValue(passed)
	}) == 1
}

func (o occasion) concerning() string {
	switch {
	case o.piece == nil:
		return ""
	case o.moment == rulebook.Hits:
		return " (" + o.piece.Name + " → " + o.target.Name + ")"
	}
	return " (" + o.piece.Name + ")"
}

// specialEdge is what special rules add to the test that a piece is about to make.
func (b *State) specialEdge(p *Piece) (edge int) {
	if b.special == nil {
		return 0
	}
	o := occasion{moment: rulebook.Tests, piece: p}
	if b.hasHand(int32(p.ID)) {
		o.order, o.piece = b.special.order, b.special.order.Piece
	}
	for _, r := range b.special.rules {
		if r.When == rulebook.Tests && r.after&^b.clock.Get(special) == 0 && b.applies(r, o) {
			b.Note(r.id, "%s: %+d.", r.Name, r.Then.Modifier)
			edge += r.Then.Modifier
		}
	}
	return edge
}
