package battle

import (
	"slices"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// haltOnRamp ends a trip on a siege tower's ramp, against an enemy who holds its head.
// The piece counts as on the wall, so every ruleset's own fighting on a walkway applies.
func (t *trip) haltOnRamp(head step, foot field.Place) bool {
	b, p := t.b, t.mover
	if foot.On != field.Ground || !b.isRamp(foot) {
		return false
	}
	w := b.WallOf(b.topAt(head.At))
	facing, files, abreast := w.facingOut(), w.filesFor(p), []geo.Length{0}
	if !p.Kind.Ranked {
		facing, files, abreast = foot.At.Bearing(head.At), 0, []geo.Length{0, 2, -2}
	}
	var foes []*Piece
	t.foesAbout(geo.Around(head.At, b.Rules.usualPassage()+p.Footprint().Extent()), func(foe *Piece) { foes = append(foes, foe) })
	ramp := geo.Looking(head.At, w.Beside(w.along(head.At), w.Outward(foot.At)))
	for _, aside := range abreast {
		for out := geo.Length(0); out <= w.Thickness+b.Rules.usualPassage(); out += b.Touch() / 2 {
			s := head
			s.At = ramp.At(out, aside*t.body.Radius)
			body := p.footprintAt(s.At, facing, files)
			if !t.vacant(&body, s.Place) {
				continue
			}
			if i := slices.IndexFunc(foes, func(foe *Piece) bool { return gapFrom(&body, foe) <= b.Touch() }); i >= 0 {
				t.Met, t.Arrived, t.hindrance = foes[i], foes[i] == t.target, ""
				return t.stop(s, facing, files)
			}
			break
		}
	}
	return false
}

// drawBack brings a unit that has got where it was going in from the edge of a roof, as far as it must not to overhang.
// One that is too large for the roof stays where it is.
func (t *trip) drawBack(body *geo.Slab, at field.Place) {
	const tries = 16
	f := t.b.sites[at.On].floor
	if f == nil || f.storey != 0 || !t.mover.Kind.Ranked || !t.Arrived || t.Met != nil {
		return
	}
	ahead, _ := body.Locate(f.tower.Middle)
	for _, toward := range [...]geo.Point{body.At(ahead, 0), f.tower.Middle} {
		for i := range tries + 1 {
			back := *body
			back.Origin = body.Origin.Part(toward, float64(i)/tries)
			corners := new(back.Shrunk(seam)).Corners()
			if !slices.ContainsFunc(corners[:], func(p geo.Point) bool { return !f.surface.Holds(p) }) && t.vacant(&back, at) {
				*body = back
				return
			}
		}
	}
}

// rampUnder gives the siege tower on whose ramp a piece has halted, or nil.
func (b *State) rampUnder(p *Piece) *Piece {
	if w := b.Walkway(p); w == nil || w.Outward(p.At()) <= w.Thickness/2 {
		return nil
	}
	for _, q := range b.fieldworks {
		if q.Fieldwork() == SiegeTower && q.InPlay() && q.Footprint().Gap(p.Footprint()) <= b.Rules.usualPassage() {
			return q
		}
	}
	return nil
}
