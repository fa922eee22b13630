package battle

import (
	"fmt"
	"slices"

	"castellan.example/castellan.git/geo"
)

// Aim is a sort of objective.
type Aim string

// The objectives of core.victory.
const (
	Hold      Aim = "hold"
	CarryOff  Aim = "carry-off"
	Destroy   Aim = "destroy"
	Defeat    Aim = "defeat"
	LastUntil Aim = "last-until"
	All       Aim = "all"
	Losses    Aim = "losses"
)

const flagKind = "flag"

// Objective is one way for a side to win, or to score.
type Objective struct {
	Aim   Aim
	Words string
	// Side is the one that the scenario gives it to, and Entry its place in that side's list. Its allies share it.
	Side  Side
	Entry int
	// Partial says that it does not win at once: it is one of several, must be kept up, or earns points.
	Partial bool
	// Zone and Radius are for Hold.
	Zone   geo.Point
	Radius geo.Length
	// Pieces holds the flag or what is to be destroyed, and Wall the wall to be breached.
	Pieces []*Piece
	Wall   *Wall
	// Enemies are the sides to be defeated, or whose losses count; Enemy is the first of them.
	Enemies SideSet
	Enemy   Side
	Round   int

	captors SideSet  // in whose hands a piece is as good as destroyed
	floors  []*floor // of a zone in a tower
	place   string   // the zone's name
	rounds  int      // for which it must be held, if more than one
	slot    int      // of its count of those, in its leader's held
	parts   []Objective
	points  int
}

// A team's counts of rounds held share one attribute, as saved battles hold them.
const (
	heldBits      = 7
	maxTimedHolds = 4
	maxHeldRounds = 100
)

// Objectives lists all that a side's team is after, singly: its ways to win, their parts, and what earns points.
func (b *Planner) Objectives(side Side) []Objective { return b.aims[side] }

func (b *State) objectiveWords(side Side) []string {
	return namesOf(b.objectives[side], func(o Objective) string { return o.Words })
}

func (b *State) attained(o *Objective) bool {
	switch o.Aim {
	case Hold:
		return b.inZone(o, b.Friends(o.Side)) && !b.inZone(o, b.Foes(o.Side))
	case CarryOff:
		bearer := b.bearer(o.Pieces[0])
		return bearer != nil && b.Allied(bearer.Side(), o.Side) && bearer.Able() && b.atHome(bearer)
	case Destroy:
		if o.Wall != nil {
			return slices.ContainsFunc(o.Pieces, func(p *Piece) bool { return b.breached(b.WallOf(p)) })
		}
		return !slices.ContainsFunc(o.Pieces, func(p *Piece) bool { return o.Remains(p) || p.ToCome() })
	case Defeat:
		return !slices.ContainsFunc(b.Loose(), func(p *Piece) bool { return o.Enemies.Has(p.Side()) && p.willFight() })
	case LastUntil:
		return b.Round() >= o.Round && !b.wipedOut(b.Friends(o.Side))
	default:
		return false
	}
}

// Remains reports whether one of the objective's pieces is in play, and has not been captured by those who are to destroy it.
func (o *Objective) Remains(p *Piece) bool { return p.InPlay() && !o.captors.Has(p.Side()) }

// positional reports whether only the models on a real table can show it to be met.
func (o *Objective) positional() bool { return o.Aim == Hold && o.rounds == 0 || o.Aim == CarryOff }

// met judges one objective. At a real table, the players claim those that depend on position.
func (b *State) met(o *Objective) bool {
	return b.metIf(o, func(o *Objective) bool { return !b.taped && b.attained(o) })
}

// metIf leaves it to placed to judge whatever depends on position.
func (b *State) metIf(o *Objective, placed func(*Objective) bool) bool {
	switch {
	case o.Aim == All:
		for i := range o.parts {
			if !b.metIf(&o.parts[i], placed) {
				return false
			}
		}
		return true
	case o.rounds > 0:
		return b.roundsHeld(o) >= o.rounds
	case o.positional():
		return placed(o)
	}
	return b.attained(o)
}

// ascertain asks a real table about an objective that depends on position.
func (b *State) ascertain(o *Objective) bool {
	return b.Whether(func() string {
		if o.Aim == CarryOff {
			return fmt.Sprintf("Has %s been carried off for %s?", o.Pieces[0].Name, b.TeamName(o.Side))
		}
		return fmt.Sprintf("Is %s held for %s, with no able enemy in it?", o.place, b.TeamName(o.Side))
	}, o.rounds > 0 && b.roundsHeld(o) > 0, func() bool { return b.attained(o) })
}

func (b *State) roundsHeld(o *Objective) int {
	return b.pieces[b.Leader(o.Side)].Get(held) >> (o.slot * heldBits) % (1 << heldBits)
}

// countHolds adds a round to each zone that must be held for several and still is, and starts the others again.
func (b *State) countHolds(leader Side) {
	for i := range b.aims[leader] {
		o := &b.aims[leader][i]
		if o.rounds == 0 {
			continue
		}
		was, now := b.roundsHeld(o), 0
		if b.anyAble(b.Friends(leader)) && b.ascertain(o) {
			now = min(was+1, o.rounds)
		}
		b.Add(b.pieces[leader], held, (now-was)<<(o.slot*heldBits))
		if now > was {
			b.Note(RuleVictory, "%s has been held for %s for %d of %d rounds running.", o.place, b.TeamName(leader), now, o.rounds)
		} else if now < was {
			b.Note(RuleVictory, "The hold of %s on %s is broken.", b.TeamName(leader), o.place)
		}
	}
}

func (b *State) anyAble(sides SideSet) bool {
	return slices.ContainsFunc(b.Loose(), func(p *Piece) bool { return sides.Has(p.Side()) && p.Able() })
}

func (b *State) inZone(o *Objective, sides SideSet) (held bool) {
	b.scan(geo.Around(o.Zone, o.Radius), sides, func(p *Piece) {
		held = held || p.Able() && b.within(o, p)
	})
	return held
}

// within reports whether any part of a piece is in a zone, on a floor that counts. Once its tower has fallen, the rubble does.
// A zone in the open that only clips a tower takes in none of its floors, but for a gatehouse's passage.
func (b *State) within(o *Objective, p *Piece) bool {
	if p.Footprint().GapTo(o.Zone) > o.Radius {
		return false
	}
	f := b.floorOf(b.Spot(p))
	if o.InTower() {
		return slices.Contains(o.floors, f)
	}
	return f == nil || f.tower.room.Holds(o.Zone) || f.tower.gatehouse && f.storey == 1
}

// takeFlags has a figure pick up, by touch, any flag that its side is after.
func (b *State) takeFlags(p *Piece) {
	for i := range b.aims[p.Side()] {
		o := &b.aims[p.Side()][i]
		if o.Aim == CarryOff && !b.taped && p.Able() && o.Pieces[0].InPlay() && b.bearer(o.Pieces[0]) == nil && b.reaches(p, o.Pieces[0], b.Rules.Stature/2) {
			b.Mount(o.Pieces[0], p, 0)
			b.Note(RuleVictory, "%s takes %s.", p.Name, o.Pieces[0].Name)
		}
	}
}
