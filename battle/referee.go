package battle

import (
	"errors"

	"castellan.example/castellan.git/chance"
)

// The referee's orders. At a real table any player may give them.
const (
	SetVerb      = "set"
	AddVerb      = "add"
	RemoveVerb   = "remove"
	PlaceVerb    = "place"
	HandicapVerb = "handicap"
	RerollVerb   = "reroll"
)

func refereeVerbs() []*Verb {
	return []*Verb{
		{Name: SetVerb, Label: "Set a value", Rule: RuleReferee, When: byReferee, Do: orStop((*State).override)},
		{Name: AddVerb, Label: "Add a piece", Rule: RuleReferee, When: byReferee | bySide, Do: orStop((*State).reinforce)},
		{Name: RemoveVerb, Label: "Remove", Rule: RuleReferee, When: byReferee, Do: orStop((*State).remove)},
		{Name: PlaceVerb, Label: "Put elsewhere", Rule: RuleReferee, When: byReferee, Takes: AtPoint | AtFriend | AtFoe | AtWall, Do: orStop((*State).replace)},
		{Name: HandicapVerb, Label: "Handicap", Rule: RuleReferee, When: byReferee | bySide, Amount: "modifier", Do: orStop((*State).handicap)},
		{Name: RerollVerb, Label: "New dice", Rule: RuleReferee, When: byReferee | bySide, Do: func(b *State, _ *Order) {
			b.Add(b.clock, rerolls, 1)
			b.action.title = "The referee changes the dice"
			b.Note(RuleReferee, "From here on the dice are new.")
		}},
	}
}

// orStop adapts an override, which finds its faults as it goes.
func orStop(do func(*State, *Order) error) func(*State, *Order) {
	return func(b *State, o *Order) {
		b.Credit(nil)
		if err := do(b, o); err != nil {
			chance.Stop(err)
		}
	}
}

func (b *State) reinforce(o *Order) error {
	setup := b.action.Command.Add
	if setup == nil || o.Piece.Side() == Referee {
		return errors.New("say which side is to have what kind of piece")
	}
	if setup.late() {
		return b.Refuse(RuleArrival, "what the referee adds comes on at once; add it in the round that it is to arrive")
	}
	m, before := muster{b: b, vetting: true}, b.strength(o.Piece.Side())
	m.deploy(o.Piece.Side(), setup, AddVerb)
	if len(m.problems) > 0 {
		return m.problems
	}
	if b.counting && b.Round() > 0 {
		b.Add(o.Piece, strength, b.strength(o.Piece.Side())-before)
	}
	b.action.title = "The referee adds a piece"
	b.Note(RuleReferee, "The referee adds %d × %s to %s.", max(1, setup.Count), setup.Kind, o.Piece.Name)
	return nil
}

func (b *State) remove(o *Order) error {
	p := o.Piece
	if p.Kind.Role == Section {
		b.Lower(p, 0)
	} else {
		b.Kill(p)
	}
	b.Note(RuleReferee, "The referee removes %s.", p.Name)
	for _, rider := range b.Riders(p) {
		b.Set(rider, Rise, 0)
		b.Link(rider, On, nil)
		if p.Kind.Role == Vessel && !b.taped {
			b.takeWithIt(RuleReferee, rider)
		}
	}
	return nil
}

func (b *State) replace(o *Order) error {
	switch {
	case o.Piece.Fixed():
		return b.Refuse(RuleReferee, "only a loose piece can be put elsewhere")
	case b.taped && o.Target.Piece == nil && b.action.Command.Target != "":
		floors, _ := b.Find(b.action.Command.Target) // the spot of a ground storey is just the ground
		return b.refoot(o.Piece, floors[0])
	case b.taped:
		return b.refoot(o.Piece, o.Target.Piece)
	case o.Target.Piece != nil && !o.Target.OnTop():
		return b.Refuse(RuleReferee, "give the point at which to put %s", o.Piece.Name)
	}
	at, since := o.Target, len(b.journal)
	if ship := b.StructureAt(at); ship != nil && ship.Kind.Role == Vessel && o.Piece.Kind.Role != Vessel {
		at.on = ship
	}
	if b.Place(o.Piece, at); at.on == nil {
		going, _ := b.ground.GoingAt(o.Piece.At())
		if err := checkWater(o.Piece, going); err != nil {
			return err
		}
	}
	b.Note(RuleReferee, "The referee puts %s at %v.", o.Piece.Name, rounded(at.at))
	if at.on != nil {
		return nil
	}
	return b.checkRoom(o.Piece, since, nil)
}

// refoot corrects what a piece at a real table stands on: a wall, a floor, a ship, or for nil the ground.
func (b *State) refoot(p, under *Piece) error {
	where, storey := "the ground", (*floor)(nil)
	if under != nil && under.floor != nil {
		where, storey, under = under.Name, under.floor, under.floor.footing()
	}
	if under != nil {
		if where = under.Name; under.Kind.Role != Section && under.Kind.Role != Vessel && under.floor == nil || !mayStandOn(p, under) {
			return b.Refuse(RuleReferee, "%s cannot stand on %s; name a wall or a ship, or nothing for the ground", p.Name, where)
		}
	}
	b.Set(p, Rise, 0)
	b.Link(p, On, under)
	b.recordStorey(p, storey)
	b.Note(RuleReferee, "The referee puts %s on %s.", p.Name, where)
	return nil
}

func (b *State) handicap(o *Order) error {
	c := &b.action.Command
	if c.Side == "" || c.Reason == "" || o.Amount < -MaxModifier || o.Amount > MaxModifier {
		return b.Refuse(RuleReferee, "a handicap needs a side, a reason and a modifier of at most %d", MaxModifier)
	}
	b.Set(o.Piece, handicap, o.Amount)
	b.Note(RuleReferee, "The referee gives %s %+d on every test: %s.", o.Piece.Name, o.Amount, c.Reason)
	return nil
}
