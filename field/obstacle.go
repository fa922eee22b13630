package field

import (
	"iter"

	"castellan.example/castellan.git/geo"
)

// Obstacle is a rectangle that a body on the ground must keep clear of. A shore has no width.
type Obstacle struct {
	*geo.Slab
	Of ID
}

// Obstacles yields those that may have a part in a box, for a body that can cross some sorts of going.
func (f *Field) Obstacles(box geo.Box, crosses Goings) iter.Seq[Obstacle] {
	return func(yield func(Obstacle) bool) {
		for id, s := range f.In(box) {
			for i := range s.Solids {
				if solid := &s.Solids[i]; f.stands(solid, crosses) && !yield(Obstacle{&solid.Slab, id}) {
					return
				}
			}
		}
		if f.keys.shores == 0 {
			return
		}
		all := f.shoresFor(crosses)
		for i := range all.index.In(box) {
			if s := &all.list[i]; s.box.Meets(box) && !yield(Obstacle{&s.slab, s.of}) {
				return
			}
		}
	}
}

// Walled reports whether something built stands on the ground between two points.
func (f *Field) Walled(p, q geo.Point) bool {
	for o := range f.Obstacles(geo.Span(p, q), ^Of(Built)) {
		if _, _, meets := o.Clip(p, q); meets {
			return true
		}
	}
	return false
}

// shores are the lines between ground that a body can cross and ground that it cannot.
type shores struct {
	crosses Goings
	key     uint64
	list    []shore
	index   geo.Index
}

type shore struct {
	slab geo.Slab
	box  geo.Box
	of   ID
}

// makesShores reports whether some body may be stopped at the edge of such ground.
func (g Going) makesShores() bool { return g >= Shallows }

// shoresFor keeps the last few sets, as a drawbridge goes up and down between two of them.
func (f *Field) shoresFor(crosses Goings) *shores {
	const kept = 16
	for _, all := range f.shores {
		if all.crosses == crosses && all.key == f.keys.shores {
			return all
		}
	}
	all := &shores{crosses: crosses, key: f.keys.shores, index: geo.Index{Grid: f.index.Grid}}
	for _, s := range f.All() {
		for i := range s.Patches {
			if s.Patches[i].Going.makesShores() {
				for p, q := range s.Patches[i].Corners().Edges() {
					f.addShores(all, p, q)
				}
			}
		}
	}
	f.shores = append(f.shores[max(0, len(f.shores)-kept+1):], all)
	return all
}

// addShores adds the parts of a patch's edge that have crossable ground on one hand only.
func (f *Field) addShores(all *shores, p, q geo.Point) {
	const sounding = 8 // far enough from the edge to be clear of rounding
	shares, _ := f.cuts(nil, p, q)
	for i := 1; i < len(shares); i++ {
		slab := geo.Strip(p.Part(q, shares[i-1]), p.Part(q, shares[i]), 0)
		left, leftOf := f.GoingAt(slab.At(0, -sounding))
		right, rightOf := f.GoingAt(slab.At(0, sounding))
		if slab.HalfLength == 0 || all.crosses.Has(left) == all.crosses.Has(right) {
			continue
		}
		if all.crosses.Has(left) && rightOf != Ground || leftOf == Ground {
			leftOf = rightOf
		}
		all.index.Put(len(all.list), slab.Box())
		all.list = append(all.list, shore{slab, slab.Box(), leftOf})
	}
}
