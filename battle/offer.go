package battle

import (
	"errors"

	"castellan.example/castellan.git/chance"
	"castellan.example/castellan.git/rulebook"
)

// Offer is an order that a piece has, and whether it may take it now. The
// terminal, the browser and random play all choose from these.
type Offer struct {
	// Piece is "" for an order that the side itself gives.
	Piece string          `json:"piece,omitempty"`
	Side  Side            `json:"side"`
	Verb  string          `json:"verb"`
	Label string          `json:"label"`
	Rule  rulebook.RuleID `json:"rule"`
	// Purposes says what it is for: move, harm, break, cross, ready, hinder, repair.
	Purposes []string `json:"purposes,omitempty"`
	Options  []string `json:"options,omitempty"`
	// Hints explains some of the options.
	Hints  map[string]string `json:"hints,omitempty"`
	Amount string            `json:"amount,omitempty"`
	// Amounts lists the legal amounts, if they are few and the offer is for one piece; the first is the default.
	Amounts []int `json:"amounts,omitempty"`
	// Takes lists the sorts of target: point, foe, friend, wall, door; and nothing, if it may be left out.
	Takes []string `json:"takes,omitempty"`
	// Laid says that the piece has a last target, which is the one meant if none is named.
	Laid bool `json:"laid,omitempty"`
	// Targets lists the legal pieces, doors and sections, if the offer is for one piece and does not take just any place.
	Targets []string `json:"targets,omitempty"`
	Reach   *Reach   `json:"reach,omitempty"`
	// Standing says that it may be kept as a standing order, even while it is refused.
	Standing bool `json:"standing,omitempty"`
	// Free says that it uses up nothing: a piece that has no other order is done for the turn.
	Free bool `json:"free,omitempty"`
	// Refusal is set if the piece cannot take the order now.
	Refusal *rulebook.Refusal `json:"refusal,omitempty"`
}

// Offers lists the orders of a seat's pieces, and then its own. The referee
// is offered those of the side to move, or of all at a real table. It does not
// list targets, and in a vast battle does not look for them; [Battle.OffersTo] does.
func (b *Battle) Offers(seat Side) []Offer {
	offers := []Offer{}
	if seat == Referee {
		seat = b.Turn()
	}
	if b.Over() || seat < Referee || b.Turn() != 0 && b.Turn() != seat {
		return offers
	}
	const mostPairs = 100_000
	how := findOne
	if len(b.Loose())*len(b.pieces) > mostPairs {
		how = findNone
	}
	for _, pieces := range [][]*Piece{b.Loose(), b.doors, b.pieces[1 : 1+b.Sides()]} {
		for _, p := range pieces {
			if p.InPlay() && p.Side() != 0 && (seat == Referee || b.commands(seat, p)) {
				offers = b.offer(offers, p, how)
			}
		}
	}
	return offers
}

// OffersTo lists one piece's orders, each with its legal targets. An order with none is refused.
func (b *Battle) OffersTo(p *Piece) []Offer { return b.offer([]Offer{}, p, findAll) }

// finding is how hard an offer looks for legal targets.
type finding int

const (
	findNone finding = iota
	findOne
	findAll
)

func (b *State) offer(offers []Offer, p *Piece, how finding) []Offer {
	b.Terse = false
	for _, v := range b.Rules.verbs {
		if !b.concerns(v, p) {
			continue
		}
		o := Offer{
			Side: p.Side(), Verb: v.Name, Label: v.Label, Rule: v.Rule, Amount: v.Amount, Takes: v.Takes.names(),
			Purposes: v.Purpose.names(), Standing: v.mayStand(p), Hints: v.Hints, Free: v.Free, Laid: v.Laid != nil && v.Laid(b, p),
		}
		if v.When&bySide == 0 {
			o.Piece = p.Name
		}
		if v.Name == EndVerb && b.Step() != "" {
			o.Label = "End " + b.Step()
		}
		if v.Amounts != nil && how == findAll {
			o.Amounts = v.Amounts(p)
		}
		if v.Counts != nil {
			o.Amount = v.Counts(p)
		}
		if v.Reach != nil {
			o.Reach = new(v.Reach(b, p))
		}
		err := b.probe(p, func() error { return b.ready(v, p) })
		if err == nil {
			err = b.fill(&o, v, p, how)
		}
		o.Refusal, _ = errors.AsType[*rulebook.Refusal](err)
		offers = append(offers, o)
	}
	return offers
}

// concerns reports whether an order is worth showing for a piece, even as refused.
func (b *State) concerns(v *Verb, p *Piece) bool {
	if v.When&byReferee != 0 || !b.has(v) || !b.suitsTable(v) || v.When&anyTurn == 0 && (v.When&Muster != 0) != (b.Round() == 0) {
		return false
	}
	if v.When&bySide != 0 {
		return p.Kind.Role == ledger
	}
	return v.suits(p) && (v.Name != haltVerb || p.Is(keptVerb))
}

// fill lists an offer's legal options and targets, and refuses it if it has none.
func (b *State) fill(offer *Offer, v *Verb, p *Piece, how finding) error {
	var options []string
	if v.Options != nil {
		_ = b.probe(p, func() error { options = v.Options(b, p); return nil })
	}
	offer.Options = options
	switch {
	case v.Takes == 0 && v.Amount == "":
		return b.fillOptions(offer, Order{Verb: v, Piece: p}, options)
	case how == findNone || v.Takes == 0 || v.Takes == Anywhere && v.When&OnMap != 0:
		return nil
	}
	bare := v.Takes&AtNothing != 0
	if bare && v.Amount == "" && b.fillOptions(&Offer{}, Order{Verb: v, Piece: p}, options) != nil {
		bare, offer.Takes = false, (v.Takes &^ AtNothing).names()
	}
	if bare || v.Takes&AtPoint != 0 {
		if how == findAll {
			_ = b.fillTargets(offer, Order{Verb: v, Piece: p}, how) // it needs no piece to aim at
		}
		return nil
	}
	// Targets are listed for the first option that has any, which is then offered first.
	refusal := b.fillTargets(offer, Order{Verb: v, Piece: p}, how)
	for i := 1; i < len(options) && refusal != nil; i++ {
		if b.fillTargets(offer, Order{Verb: v, Piece: p, Option: options[i]}, how) == nil {
			offer.Options, refusal = options[i:], nil
		}
	}
	return refusal
}

// fillTargets refuses an order with no legal target, for the reason that rules out the likeliest.
func (b *State) fillTargets(offer *Offer, o Order, how finding) error {
	v, p := o.Verb, o.Piece
	var nearest *Piece
	check := func() error { return b.check(&o) }
	b.Terse = true
	defer func() { b.Terse = false }()
	for _, target := range b.Pieces() {
		o.Target = b.Spot(target)
		switch {
		case v.Takes&targetsOf(p, o.Target) == 0 || target == p || !target.InPlay() && v.When&AtFallen == 0:
		case b.probe(p, check) != nil:
			if nearest == nil || v.likelier(p, target, nearest) {
				nearest = target
			}
		case how == findOne:
			return nil
		default:
			offer.Targets = append(offer.Targets, target.Name)
		}
	}
	b.Terse = false
	switch {
	case len(offer.Targets) > 0:
		return nil
	case nearest == nil:
		return b.Refuse(v.Rule, "there is nothing for %s to aim at; the order needs %s", p.Name, v.Takes.words())
	}
	o.Target = b.Spot(nearest)
	return b.probe(p, check)
}

// likelier reports whether a player would sooner mean one target than another: an enemy before masonry, and then the nearer.
func (v *Verb) likelier(p, target, than *Piece) bool {
	fights := func(q *Piece) bool { return p.Opposes(q) && !q.Fixed() && q.Kind.Role != Marker }
	if v.Purpose&ToHarm != 0 && fights(target) != fights(than) {
		return fights(target)
	}
	return p.At().Square(target.At()) < p.At().Square(than.At())
}

func (b *State) fillOptions(offer *Offer, o Order, options []string) (refusal error) {
	if len(options) == 0 {
		return b.probe(o.Piece, func() error { return b.check(&o) })
	}
	offer.Options = nil
	for _, o.Option = range options {
		refusal = b.probe(o.Piece, func() error { return b.check(&o) })
		if refusal == nil {
			offer.Options = append(offer.Options, o.Option)
		}
	}
	if len(offer.Options) > 0 {
		return nil
	}
	return refusal
}

// probe runs a check without asking anybody anything. What only the table could say is taken to allow the order.
func (b *State) probe(p *Piece, check func() error) (err error) {
	b.start()
	if !b.taped {
		return check()
	}
	b.action = action{probing: true, actor: p}
	defer func() {
		b.action = action{}
		if errors.Is(err, errWouldAsk) {
			err = nil
		}
	}()
	defer chance.Catch(&err)
	return check()
}
