package battle

import (
	"hash/fnv"

	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// Verb is one sort of order. Every function but Do may be nil.
type Verb struct {
	// Name is what players type, and Label what a button says.
	Name, Label string
	Rule        rulebook.RuleID
	Purpose     Purpose
	// Step names the step of the round that it belongs to; "" is any.
	Step  string
	When  When
	Takes Targets
	// Free says that it uses up nothing, so that a piece with no other order left is done for the turn.
	Free bool
	// For picks the pieces that could ever take the order, by their kind and equipment.
	For func(p *Piece) bool
	// Given reports whether a battle has the order at all, such as one that needs a moat. It goes by the scenario.
	Given func(b *State) bool
	// Options lists the words that may go with it; the first is the default.
	Options func(b *State, p *Piece) []string
	// Hints explains those of its options whose names do not.
	Hints map[string]string
	// Amount names the number that it takes, if it takes one. Counts names it for one piece, where that differs.
	Amount string
	Counts func(p *Piece) string
	// Amounts lists the numbers that are legal, where they are few; the first is the default.
	Amounts func(p *Piece) []int
	// Ready refuses a piece that cannot take the order now, whatever its target; Check refuses
	// the order as given. Neither changes or rolls anything, nor reads an enemy's secret.
	Ready func(b *State, p *Piece) error
	Check func(b *State, o *Order) error
	Do    func(b *State, o *Order)
	// Reach says what to draw around a piece that is about to take the order.
	Reach func(b *State, p *Piece) Reach
	// Laid reports whether a piece has a last target, at which the order is aimed if it names none.
	Laid func(b *State, p *Piece) bool
	// Prepare names the orders, with no target or with the same one, that a standing
	// order falls back on in turn while this one is refused: fire needs load and aim.
	Prepare []string
	// Keepable refuses a standing order that no waiting or preparing would make legal, such as one out of range.
	Keepable func(b *State, o *Order) error

	// Gait is set on a game's plain order to move, and gives a piece's whole move. The fieldworks go by it.
	Gait func(b *State, p *Piece) Gait

	shared bool // For is asked about fieldworks too
	code   int
	step   int
}

func (v *Verb) suits(p *Piece) bool {
	return p.Kind.Role != ledger && p.Kind.Role != Floor && (v.For == nil || !p.Kind.flag && (v.shared || p.Kind.fieldwork == 0) && v.For(p))
}

// When limits the times at which an order may be given.
type When uint16

// With none of these, an order is given in its side's turn and step, on a map or at a real table.
const (
	OnMap    When = 1 << iota // moving, which needs no order at a real table
	OnTable                   // only at a real table
	Muster                    // only in round 0, to choose secrets
	Secret                    // the enemy is not told its option
	AtFallen                  // its target, or its own piece if it takes none, may have fallen: it mends

	bySide    // taken by a side, not a piece
	byReferee // at any time
	worded    // its option is any words, which it reads itself
	anyTurn   // its own Ready says whose turn it must be
)

// Targets is the set of things that an order may be aimed at.
type Targets uint8

// The things to aim at.
const (
	AtPoint Targets = 1 << iota
	AtFoe
	AtFriend // or a piece that no side holds
	AtWall
	AtDoor
	AtNothing // the target may be left out

	Anywhere = AtPoint | AtFoe | AtFriend | AtWall | AtDoor
)

// targetNames says what an offer and a refusal call each of the Targets, in order.
var targetNames = [...]struct{ offered, said string }{
	{"point", "a point"}, {"foe", "an enemy"}, {"friend", "one of your own pieces"}, {"wall", "a wall"}, {"door", "a door"}, {"nothing", ""},
}

func (t Targets) names() (names []string) {
	for i, name := range targetNames {
		if t&(1<<i) != 0 {
			names = append(names, name.offered)
		}
	}
	return names
}

func (t Targets) words() (words string) {
	for i, name := range targetNames {
		if t&^AtNothing&(1<<i) == 0 {
			continue
		}
		if words != "" {
			words += " or "
		}
		words += name.said
	}
	return words
}

// Reach is what the table draws for an order.
type Reach struct {
	// Least is a minimum range, and Rings the ranges, nearest first.
	Least geo.Length `json:"least,omitempty"`
	Rings []Ring     `json:"rings,omitempty"`
	// Arc is the angle either side of the facing; 0 is all round.
	Arc   geo.Angle  `json:"arc,omitempty"`
	Blast geo.Length `json:"blast,omitempty"`
}

// Ring is one named range.
type Ring struct {
	Name   string     `json:"name"`
	Radius geo.Length `json:"radius"`
}

// Circle is the reach of an order that has one range, all round.
func Circle(name string, radius geo.Length) Reach {
	return Reach{Rings: []Ring{{Name: name, Radius: radius}}}
}

// Order is a verb given to one piece.
type Order struct {
	Verb   *Verb
	Piece  *Piece
	Target Spot
	Option string
	Amount int
}

// code stands for a word in an attribute, and outlasts any reordering of a list of them.
func code(word string) int {
	h := fnv.New32a()
	_, _ = h.Write([]byte(word))
	return int(h.Sum32()>>2) + 1
}
