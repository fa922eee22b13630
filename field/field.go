// Package field is the ground of a battle: what can be stood on, walked into and seen through.
// It knows no pieces, sides or rules.
//
//   - A [Solid] is an outline with a bottom and a top. Sight, shots and blasts ask the solids.
//   - A [Surface] is somewhere to stand above the ground. A [Place] is a point on one, or on the ground.
//   - A [Portal] joins two places on different surfaces, as a stair does.
//   - A [Patch] is ground that is hard, or impossible, to cross.
//   - A [Structure] is a set of these that changes as a whole, such as a wall with its doors.
//   - An [Obstacle] is what a body on the ground must keep clear of: the foot of a solid, or a shore.
package field

import (
	"iter"
	"slices"

	"castellan.example/castellan.git/geo"
)

// ID numbers the structures of a field from 1.
type ID int32

// Ground is what a place is on when it is on no structure.
const Ground ID = 0

// Place is a point on the ground, or on a surface of a structure.
type Place struct {
	At geo.Point
	On ID
}

// Structure is a wall, a floor, a hill or a pond as it now stands. Its surfaces do not overlap.
type Structure struct {
	Solids   []Solid
	Surfaces []Surface
	Portals  []Portal
	Patches  []Patch
}

// Emptied is a structure with nothing in it, which reuses the memory of this one.
func (s *Structure) Emptied() Structure {
	return Structure{s.Solids[:0], s.Surfaces[:0], s.Portals[:0], s.Patches[:0]}
}

// Surface is a stretch of walkway, a storey, a roof or a deck. Only a body's middle need be on it.
type Surface struct {
	Shape
}

// Portal joins two places. It is of use while both are still there.
type Portal struct {
	From, To Place
	// Cost is paid on top of the ground that it covers.
	Cost geo.Length
}

// Field holds the structures, and an index of where they lie.
type Field struct {
	Bounds geo.Box
	// Stride is the greatest height that a body steps over.
	Stride geo.Length

	sites   []site // by ID
	index   geo.Index
	keys    Keys
	patched int // how many structures have patches
	hilly   bool
	shores  []*shores
	screen  ID // blocked the last line that was blocked, and is likely to block the next
}

type site struct {
	Structure
	box     geo.Box
	keys    Keys
	patched bool
}

// New makes an empty field. Its index is quickest for bounds that start at the origin.
func New(bounds geo.Box, stride geo.Length) *Field {
	return &Field{Bounds: bounds, Stride: stride, sites: make([]site, 1), index: geo.Index{Grid: geo.GridOver(bounds.Max)}}
}

// Add makes room for a structure, which will never reach beyond a box.
func (f *Field) Add(box geo.Box) ID {
	f.index.Put(len(f.sites), box)
	f.sites = append(f.sites, site{box: box})
	return ID(len(f.sites) - 1)
}

// Set says how a structure now stands.
func (f *Field) Set(id ID, s Structure) {
	at := &f.sites[id]
	was := at.keys
	at.Structure, at.keys = s, f.keysOf(id, &s)
	f.keys = f.keys.toggled(was).toggled(at.keys)
	if patched := len(s.Patches) > 0; patched && !at.patched {
		f.patched++
	} else if at.patched && !patched {
		f.patched--
	}
	at.patched = len(s.Patches) > 0
	f.hilly = f.hilly || slices.ContainsFunc(s.Solids, func(s Solid) bool { return s.Stuff == Earth })
}

// Len is how many structures there are.
func (f *Field) Len() int { return len(f.sites) - 1 }

// Structure gives a structure as it stands.
func (f *Field) Structure(id ID) *Structure { return &f.sites[id].Structure }

// All yields every structure.
func (f *Field) All() iter.Seq2[ID, *Structure] {
	return func(yield func(ID, *Structure) bool) {
		for i := 1; i < len(f.sites) && yield(ID(i), &f.sites[i].Structure); i++ {
		}
	}
}

// In yields, in order, the structures that may have a part in a box.
func (f *Field) In(box geo.Box) iter.Seq2[ID, *Structure] {
	return func(yield func(ID, *Structure) bool) {
		for i := range f.index.In(box) {
			if at := &f.sites[i]; at.box.Meets(box) && !yield(ID(i), &at.Structure) {
				return
			}
		}
	}
}

// Toll is the cost of a portal between two surfaces, beyond the ground that it covers.
func (f *Field) Toll(p, q Place) geo.Length {
	for _, s := range f.In(geo.Around(p.At, 0)) {
		for _, portal := range s.Portals {
			if portal.From.On == p.On && portal.To.On == q.On || portal.From.On == q.On && portal.To.On == p.On {
				return portal.Cost
			}
		}
	}
	return 0
}

// SurfaceAt gives the surface that bears a place, or nil if it is on the ground or that surface has fallen.
func (f *Field) SurfaceAt(p Place) *Surface {
	surfaces := f.sites[p.On].Surfaces
	for i := range surfaces {
		if surfaces[i].Holds(p.At) {
			return &surfaces[i]
		}
	}
	return nil
}
