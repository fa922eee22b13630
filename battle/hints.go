package battle

import "castellan.example/castellan.git/chance"

// Hints is what a ruleset tells the commander, beyond its orders' purposes. Any of the functions may be nil.
// They go by the battle as its side sees it, and remember nothing.
type Hints struct {
	// Hands is how many figures it takes to get the best from an engine or other gear.
	Hands func(thing *Piece) int
	// Skill ranks a figure for a thing's crew; at 0 it cannot serve.
	Skill func(figure, thing *Piece) int
	// Spoilt reports whether a shot would be wasted, or endanger friends, for a cause that open ground does not show.
	Spoilt func(b *Battle, o *Order) bool
	// Empty reports whether an engine has nothing left to shoot, and no way to get more.
	Empty func(b *Battle, engine *Piece) bool
	// Advise writes a legal order, whose Piece is already set, for what no purpose expresses: such as lighting
	// spilt oil. With no reason there is none. The piece takes it unless an attack is worth more points.
	Advise func(b *Battle, o *Order, mind Mind) (points int, reason string)
}

// Propose completes an order for [Hints.Advise], and reports whether it is legal.
func (b *Planner) Propose(o *Order, verb string, target Spot) bool {
	for _, v := range b.Rules.Verbs {
		if v.Name == verb {
			o.Verb, o.Target = v, target
			return b.Allows(o)
		}
	}
	return false
}

// Mind is the commander's frame of mind for a turn.
type Mind struct {
	// Daring runs from -1, which holds ground and keeps back, through the
	// usual 0, to 1, which presses on and takes risks.
	Daring int
	// Mood settles close calls. It is the same all turn.
	Mood uint64
	// Busy says that the piece has an attack to make, so that advice which is worth no points would not be taken.
	Busy bool
}

// Whim picks one of n things, the same way for the same mood and matter.
func (m Mind) Whim(matter, n int) int { return int(chance.Key(m.Mood, uint64(matter)) % uint64(n)) }
