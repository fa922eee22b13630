package battle

import (
	"slices"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// Tower is a tower, a keep or a gatehouse: a circuit of walls with floors between them.
type Tower struct {
	Name string
	Side Side
	// Outline is its outer edge, and Middle a point well inside it.
	Outline geo.Polygon
	Middle  geo.Point
	Faces   []*Wall

	round, solid, gatehouse bool
	line                    geo.Polygon // the middle line of its faces
	room                    geo.Polygon // within its faces
	box                     geo.Box
	base                    geo.Length // the height of the hill under it
	floors                  []*floor   // from the ground up, ending with the roof
	portals                 []field.Portal
	id                      field.ID   // of its footing
	ids                     []field.ID // of its faces and floors
	standing                bool       // when it was last surveyed
}

// floor is a storey of a tower, or its roof.
type floor struct {
	*Piece
	tower   *Tower
	storey  int // from 1 on the ground; 0 for the roof
	id      field.ID
	surface geo.Polygon
}

func (t *Tower) roof() *floor { return t.floors[len(t.floors)-1] }

// Stands reports whether the tower has not fallen.
func (t *Tower) Stands() bool { return t.roof().InPlay() }

// Towers lists the towers and keeps, and then the gatehouses.
func (b *Planner) Towers() []*Tower { return b.towers }

// footing is what a piece that stands on the floor is on: nothing, on the ground storey.
func (f *floor) footing() *Piece {
	if f.storey == 1 {
		return nil
	}
	return f.Piece
}

// spot is the place on the floor that is nearest to a point.
func (f *floor) spot(near geo.Point) Spot {
	return Spot{at: f.surface.Inner(near), on: f.footing(), named: true}
}

// recordStorey has a real table's sheet remember that a piece is in a ground storey, where it stands on
// nothing and has no place to tell by. For any other floor, or nil, the sheet forgets.
func (b *State) recordStorey(p *Piece, f *floor) {
	if b.taped && f != nil && f.storey == 1 {
		b.Link(p, downstairs, f.Piece)
	} else {
		b.Link(p, downstairs, nil)
	}
}

// towerAt gives the standing tower that has a point within its faces, or nil.
func (b *State) towerAt(p geo.Point) *Tower {
	if len(b.towers) > 0 {
		for id := range b.ground.In(geo.Around(p, 0)) {
			if t := b.sites[id].tower; t != nil && t.Stands() && t.room.Holds(p) {
				return t
			}
		}
	}
	return nil
}

// floorOf gives the floor that a spot is on, or nil. The top of a tower's face is part of its roof.
func (b *State) floorOf(s Spot) *floor {
	if len(b.towers) == 0 {
		return nil
	}
	switch under := b.support(s); {
	case under == nil && b.taped:
		if s.Piece != nil && s.Piece.Is(downstairs) && b.Linked(s.Piece, downstairs).InPlay() {
			return b.Linked(s.Piece, downstairs).floor
		}
	case under == nil:
		if t := b.towerAt(s.at); t != nil && !t.solid {
			return t.floors[0]
		}
	case under.Fixed() && b.WallOf(under).of != nil:
		return b.WallOf(under).of.roof()
	default:
		return under.floor
	}
	return nil
}

// Indoors reports whether a piece is under the roof of a tower. A real table is asked only if some tower has storeys.
func (b *State) Indoors(p *Piece) bool {
	if p.Fixed() || p.floor != nil || !slices.ContainsFunc(b.towers, func(t *Tower) bool { return !t.solid && t.Stands() }) {
		return false
	}
	f := b.floorOf(b.Spot(p))
	roofed := f != nil && f.storey > 0
	return b.Whether(func() string { return "Is " + b.called(p) + " under the roof of a tower?" }, roofed, func() bool { return roofed })
}

// floorBetween reports whether a floor keeps a burst at one spot from another.
func (b *State) floorBetween(burst, victim Spot) bool {
	here, there := b.floorOf(burst), b.floorOf(victim)
	onFloor := func(s Spot) bool { under := b.support(s); return under != nil && under.floor != nil }
	indoors := there != nil && there.storey == 1 && b.support(burst) != nil
	return here != there && (onFloor(burst) || onFloor(victim) || indoors)
}

// surveyTower says what a tower's footing and floors are to the ground.
func (b *State) surveyTower(t *Tower) {
	t.standing = t.Stands()
	var footing field.Structure
	switch room := (field.Shape{Polygon: t.room}); {
	case !t.standing:
		footing.Patches = []field.Patch{{Shape: room, Going: field.Rough}}
	case t.solid:
		footing.Patches = []field.Patch{{Shape: room, Going: field.Built}}
		footing.Solids = []field.Solid{{Shape: room, Top: t.base + t.roof().Size(Height)}}
		fallthrough
	default:
		footing.Portals = t.portals
	}
	b.ground.Set(t.id, footing)
	for _, f := range t.floors {
		var s field.Structure
		if height := t.base + f.Size(Height); t.standing && f.storey != 1 {
			s.Surfaces = []field.Surface{{Shape: field.Shape{Polygon: f.surface}}}
			s.Solids = []field.Solid{{Shape: field.Shape{Polygon: t.room}, Bottom: height - seam, Top: height}}
		}
		b.ground.Set(f.id, s)
	}
}

// undermined reports whether so much of a tower's circuit is breached that it must fall.
func (b *State) undermined(t *Tower) bool {
	var circuit, breached geo.Length
	b.survey()
	for _, w := range t.Faces {
		circuit += w.Length
		for _, g := range w.gaps {
			if g.door == nil {
				breached += g.to - g.from
			}
		}
	}
	return 100*(breached+seam*geo.Length(len(t.Faces))) >= geo.Length(b.Rules.Works.Towers.FallsAt)*circuit
}

// checkTower is siege.tower, for a wall that has just been breached.
func (b *State) checkTower(w *Wall) {
	if t := w.of; t != nil && t.Stands() && !b.Left(RuleTower) && b.Rules.Works.Towers.FallsAt > 0 && b.undermined(t) {
		b.Note(RuleTower, "So much of %s is breached that it falls.", t.Name)
		b.bringDown(t)
	}
}

// TowerOf gives the tower that a wall is a face of, or nil.
func (w *Wall) TowerOf() *Tower { return w.of }

// Toppled reports whether a wall is a face of a tower that has fallen, and so has nobody left on it.
func (w *Wall) Toppled() bool { return w.of != nil && !w.of.Stands() }

// bringDown has a tower fall, with all who are in it or on it.
func (b *State) bringDown(t *Tower) {
	inside := b.Who(t.roof().spot(t.Middle), func(p *Piece) bool { return p.Kind.Role != Marker && p.Kind.Role != Vessel },
		func() string { return "Who is in " + t.Name + ", or on it?" },
		func(p *Piece) bool { f := b.floorOf(b.Spot(p)); return f != nil && f.tower == t })
	for _, f := range t.floors {
		b.Set(f.Piece, Out, Fallen)
	}
	for _, p := range inside {
		if b.support(b.Spot(p)) != nil || !b.borne(p) {
			b.Set(p, Rise, 0)
			b.Link(p, On, nil)
		}
		if b.Rules.Works.Towers.Kills && !p.Kind.IsFlag() && p.InPlay() {
			b.takeWithIt(RuleTower, p)
		}
	}
	for _, w := range t.Faces {
		for _, part := range slices.Concat(b.Sections(w), w.Doors) {
			if part.InPlay() {
				b.fell(part)
			}
		}
	}
}

// parapetAt gives the section from which a piece could drop things: the one that it stands on or, from a
// roof or an upper storey, the nearest of the tower's own that is within arm's length. Otherwise it is nil.
func (b *State) parapetAt(p *Piece) (section *Piece) {
	under := b.support(b.Spot(p))
	if !aloft(under) {
		return nil
	}
	if under.Fixed() {
		return under
	}
	least := p.Footprint().Extent() + b.Rules.Stature
	for _, w := range under.floor.tower.Faces {
		// In a gatehouse it is the gates that matter.
		if s := b.SectionAt(w, w.Along(p.At())); w.gapTo(p.At()) < least && !b.Passable(s) && (!w.of.gatehouse || len(w.Doors) > 0) {
			section, least = s, w.gapTo(p.At())
		}
	}
	return section
}

// Parapet gives the wall from which a piece could drop things, or nil. At a real table it is where it was last known to be.
func (b *State) Parapet(p *Piece) *Wall {
	if w := b.Walkway(p); w != nil || b.taped || len(b.towers) == 0 {
		return w
	}
	if section := b.parapetAt(p); section != nil {
		return b.WallOf(section)
	}
	return nil
}

// Upstairs reports whether a piece is on the roof of a tower, or in an upper storey.
func (b *State) Upstairs(p *Piece) bool {
	f := b.floorOf(b.Spot(p))
	return f != nil && f.storey != 1
}
