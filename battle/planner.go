package battle

import "castellan.example/castellan.git/geo"

// Planner is a battle as the commander has it: to read the map, rehearse orders and keep notes.
// A rule is never given one, so no rule can come to need a map.
type Planner struct{ *State }

// Equip gives each side that is [Planner.Unchosen] its default force.
func (b *Planner) Equip() { b.equipAll() }

// Unchosen reports whether a side has a list, and has bought nothing from it nor had the choice made for it.
func (b *Planner) Unchosen(side Side) bool { return b.unchosen(side) }

// BringOn has the pieces of a name, squad or side that are still to come arrive now.
func (b *Planner) BringOn(name string) error { return b.bringOn(name) }

// Commands reports whether a side may give a piece orders: it is its own, or an ally's door.
func (b *Planner) Commands(side Side, p *Piece) bool { return b.commands(side, p) }

// Attained reports whether things stand as one of [Planner.Objectives] asks, however long they must stay so. It reads the map.
func (b *Planner) Attained(o *Objective) bool { return b.attained(o) }

// Score is the points of a side's team at the end of the last round.
func (b *Planner) Score(side Side) int { return b.score(side) }

// Home is the nearest spot on a piece's own edge of the field.
func (b *Planner) Home(p *Piece) Spot { return b.home(p) }

// Nearest gives the loose piece in play, of some sides, whose middle is nearest
// to a point and within reach of it, and that keep accepts; or nil. Of two as
// near, the first listed wins. keep is asked only about a piece that would be
// the nearest so far, so it may be costly. It reads the map, so it is for tactics.
func (b *Planner) Nearest(to geo.Point, reach geo.Length, sides SideSet, keep func(*Piece) bool) *Piece {
	return b.nearest(to, reach, sides, keep)
}

// WallsBeside visits the walls whose foot is within reach of a piece, with the stretch that it lines.
func (b *Planner) WallsBeside(p *Piece, reach geo.Length, visit func(w *Wall, start, end geo.Length)) {
	b.wallsBeside(p, reach, visit)
}

// WayCost is the cost of the cheapest way between two spots for a piece with some gait, and whether there is one.
func (b *Planner) WayCost(p *Piece, gait Gait, from, to Spot) (geo.Length, bool) {
	return b.wayCost(p, gait, from, to)
}

// SpotAt is a point of the map: on top of a wall or a tower if one stands there, else the ground.
func (b *Planner) SpotAt(at geo.Point) Spot { return b.spotAt(at) }

// AbleFigures counts a side's figures that can still fight.
func (b *Planner) AbleFigures(side Side) int { return b.ableFigures(side) }

// OnFoot reports whether a piece is troops that can wade, climb and dig.
func (b *Planner) OnFoot(p *Piece) bool { return b.onFoot(p) }

// LastUsed is the last round in which a piece moved or acted; 0 if it never has.
func (b *Planner) LastUsed(p *Piece) int { return p.Get(spent) >> useBits }

// Bearer gives the figure that carries a thing, or nil.
func (b *Planner) Bearer(thing *Piece) *Piece { return b.bearer(thing) }

// Scan visits the loose pieces in play, of some sides, that may have a part in
// a box, in the order of their IDs. It reads the map, so it is for tactics.
func (b *Planner) Scan(box geo.Box, sides SideSet, visit func(*Piece)) { b.scan(box, sides, visit) }
