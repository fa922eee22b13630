package battle

import (
	"slices"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// structureOf says what a wall is to the ground, as it now stands.
func (b *State) structureOf(w *Wall) field.Structure {
	s := b.ground.Structure(w.id).Emptied()
	if s.Portals = w.portals; w.lowered(b) {
		return s
	}
	for rest := w.sections; len(rest) > 0; {
		run := leading(rest, func(p, q *Piece) bool { return b.Passable(p) == b.Passable(q) })
		rest = rest[len(run):]
		if b.Passable(run[0]) {
			rubble := field.Shape{Slab: w.slab(run[0].Size(from), run[len(run)-1].Size(to))}
			s.Patches = append(s.Patches, field.Patch{Shape: rubble, Going: field.Rough})
			if w.of == nil || w.of.base == 0 {
				b.addCourses(&s, w, run, 0)
			}
			continue
		}
		// One solid for the whole foot of the run gives routes only its four corners to go round.
		lowest := slices.MinFunc(run, func(p, q *Piece) int { return p.Get(Height) - q.Get(Height) }).Size(Height)
		b.addMasonry(&s, w, run[0].Size(from), run[len(run)-1].Size(to), 0, lowest)
		b.addCourses(&s, w, run, lowest)
		if w.of == nil && w.bridge == nil { // a tower's faces are part of its roof
			b.addWalkways(&s, w, run)
		}
	}
	for _, d := range w.Doors {
		if !d.InPlay() {
			s.Patches = append(s.Patches, field.Patch{Shape: field.Shape{Slab: w.slab(d.Extent())}, Going: field.Wreckage})
		}
	}
	return s
}

// leading gives the first sections of a list, for as long as each goes with the one before.
func leading(sections []*Piece, together func(p, q *Piece) bool) []*Piece {
	n := 1
	for n < len(sections) && together(sections[n-1], sections[n]) {
		n++
	}
	return sections[:n]
}

// addCourses adds what stands of some sections above a height.
func (b *State) addCourses(s *field.Structure, w *Wall, sections []*Piece, above geo.Length) {
	for len(sections) > 0 {
		level := leading(sections, func(p, q *Piece) bool { return p.Get(Height) == q.Get(Height) })
		sections = sections[len(level):]
		b.addMasonry(s, w, level[0].Size(from), level[len(level)-1].Size(to), above, level[0].Size(Height))
	}
}

// addMasonry adds a block of wall, less the doorways that are open in it.
func (b *State) addMasonry(s *field.Structure, w *Wall, start, end, bottom, top geo.Length) {
	if start >= end || bottom >= top {
		return
	}
	for _, g := range w.gaps {
		if g.door != nil && g.from < end && start < g.to && bottom < g.door.Size(Height) {
			b.addMasonry(s, w, start, g.from, bottom, top)
			lintel := len(s.Solids)
			if b.addMasonry(s, w, max(start, g.from), min(end, g.to), g.door.Size(Height), top); lintel < len(s.Solids) {
				s.Solids[lintel].Lintel = true
			}
			b.addMasonry(s, w, g.to, end, bottom, top)
			return
		}
	}
	if w.of != nil {
		top, bottom = top+w.of.base, bottom+w.of.base*min(1, bottom)
	}
	s.Solids = append(s.Solids, field.Solid{Shape: field.Shape{Slab: w.slab(start, end)}, Bottom: bottom, Top: top})
}

// addWalkways breaks the top of standing sections wherever the step between two is too high.
func (b *State) addWalkways(s *field.Structure, w *Wall, sections []*Piece) {
	for len(sections) > 0 {
		walk := leading(sections, func(p, q *Piece) bool { return (p.Size(Height) - q.Size(Height)).Abs() <= b.Rules.Stride })
		sections = sections[len(walk):]
		top := w.slab(walk[0].Size(from), walk[len(walk)-1].Size(to))
		top.HalfLength, top.HalfWidth = top.HalfLength+1, top.HalfWidth+seam
		s.Surfaces = append(s.Surfaces, field.Surface{Shape: field.Shape{Slab: top}})
	}
}

// addPortals gives a wall its stairs, and joins each end of its top to the tops of the walls that it meets there.
func (b *State) addPortals(w *Wall) {
	for _, along := range w.stairs {
		foot := w.Beside(along, -w.Thickness/2-b.Rules.Stature/2)
		w.portals = append(w.portals, field.Portal{From: field.Place{At: foot}, To: field.Place{At: w.Beside(along, 0), On: w.id}})
	}
	reach := w.Thickness/2 + 2*seam
	for _, end := range [...]geo.Point{w.Beside(seam, 0), w.Beside(w.Length-seam, 0)} {
		for other := range b.wallsIn(geo.Around(end, reach)) {
			if other == w || other.bridge != nil || w.bridge != nil || w.of != nil && other.of == w.of || !other.covers(end, reach) {
				continue
			}
			there := end
			if !other.covers(end, 0) {
				there = other.Beside(min(max(other.along(end), seam), other.Length-seam), 0)
			}
			w.portals = append(w.portals, field.Portal{From: w.walkwayAt(end, other), To: other.walkwayAt(there, w)})
			other.joins = append(other.joins, other.Along(end))
		}
	}
}

// walkwayAt is the place on a wall at which another joins it. On a tower's face it is the floor nearest to the other's top.
func (w *Wall) walkwayAt(at geo.Point, other *Wall) field.Place {
	switch {
	case w.of != nil && other.of != nil:
		return w.of.doorwayInto(at, min(w.Height, other.Height))
	case w.of != nil:
		return w.of.doorwayInto(at, other.Height-w.of.base)
	case other.of != nil: // it stops short of the face that it runs into
		at = at.Toward(w.Beside(w.Length/2, 0), min(w.Length/2, other.Thickness/2+w.Thickness/2))
	}
	return field.Place{At: at, On: w.id}
}
