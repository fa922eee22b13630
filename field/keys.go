package field

import (
	"castellan.example/castellan.git/chance"
	"castellan.example/castellan.git/geo"
)

// Keys are hashes of how a field stands. What was worked out for a key holds
// whenever the field has that key again, as after an undo or in another battle.
type Keys struct {
	// Ground covers the obstacles, patches and portals; Surfaces covers the rest of what a route depends on.
	Ground, Surfaces uint64
	shores           uint64
}

// Keys gives the keys of the field as it stands.
func (f *Field) Keys() Keys { return f.keys }

func (k Keys) toggled(by Keys) Keys {
	return Keys{k.Ground ^ by.Ground, k.Surfaces ^ by.Surfaces, k.shores ^ by.shores}
}

func (f *Field) keysOf(id ID, s *Structure) (k Keys) {
	for i := range s.Solids {
		if solid := &s.Solids[i]; f.stands(solid, 0) {
			k.Ground = solid.hash(k.Ground + uint64(id) + uint64(min(1, solid.Bottom))<<32)
		}
	}
	for i := range s.Patches {
		patch := &s.Patches[i]
		k.Ground = patch.hash(chance.Key(k.Ground, uint64(id), uint64(patch.Going)))
		if patch.Going.makesShores() {
			k.shores = k.Ground
		}
	}
	for _, p := range s.Portals {
		k.Ground = hashPoint(hashPoint(chance.Key(k.Ground, uint64(p.From.On), uint64(p.To.On), uint64(p.Cost)), p.From.At), p.To.At)
	}
	for i := range s.Surfaces {
		k.Surfaces = s.Surfaces[i].hash(k.Surfaces + uint64(id))
	}
	return k
}

func (s *Shape) hash(h uint64) uint64 {
	for _, p := range s.Polygon {
		h = hashPoint(h, p)
	}
	return hashPoint(hashPoint(h, s.Slab.Origin), s.Slab.At(s.Slab.HalfLength, s.Slab.HalfWidth))
}

func hashPoint(h uint64, p geo.Point) uint64 { return chance.Key(h, uint64(p.X), uint64(p.Y)) }
