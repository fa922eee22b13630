package field

import (
	"slices"

	"castellan.example/castellan.git/geo"
)

// Going is what the ground is like.
type Going uint8

// The sorts of going. Where patches overlap, the later in this list prevails.
const (
	Firm     Going = iota
	Rough          // and rubble
	Wreckage       // of a broken door
	Ditch
	Shallows // can be waded, but not wheeled through
	Water
	Bridge
	Built // is filled by a solid
	Arch  // is under a lintel; no patch has it
)

// Goings is a set of sorts of going.
type Goings uint16

// Of is the set of some sorts of going.
func Of(goings ...Going) (set Goings) {
	for _, g := range goings {
		set |= 1 << g
	}
	return set
}

// Has reports whether a sort of going is in the set.
func (s Goings) Has(g Going) bool { return s>>g&1 != 0 }

// Patch is ground with a going of its own.
type Patch struct {
	Shape
	Going Going
}

// GoingAt gives the going at a point, and the structure that makes it so.
func (f *Field) GoingAt(p geo.Point) (going Going, of ID) {
	if f.patched == 0 {
		return Firm, Ground
	}
	for id, s := range f.In(geo.Around(p, 0)) {
		for i := range s.Patches {
			if patch := &s.Patches[i]; patch.Going > going && patch.Holds(p) {
				going, of = patch.Going, id
			}
		}
	}
	return going, of
}

// Stretch is a part of a line that has one going. From and To are measured along the line.
type Stretch struct {
	From, To geo.Length
	Going    Going
}

// Stretches appends the parts of the line from p to q that are not firm, in order.
func (f *Field) Stretches(stretches []Stretch, p, q geo.Point) []Stretch {
	if f.patched == 0 {
		return stretches
	}
	var few [16]float64
	shares, crossed := f.cuts(few[:0], p, q)
	if !crossed {
		return stretches
	}
	start, whole := len(stretches), geo.Point{X: p.Distance(q)}
	for i := 1; i < len(shares); i++ {
		s := Stretch{From: geo.Point{}.Part(whole, shares[i-1]).X, To: geo.Point{}.Part(whole, shares[i]).X}
		s.Going, _ = f.GoingAt(p.Part(q, (shares[i-1]+shares[i])/2))
		switch last := len(stretches) - 1; {
		case s.Going == Firm || s.From == s.To:
		case last >= start && stretches[last].Going == s.Going && stretches[last].To == s.From:
			stretches[last].To = s.To
		default:
			stretches = append(stretches, s)
		}
	}
	return stretches
}

// cuts gives, in order, the shares of the way from p to q at which the going may change, with 0 and 1.
// It also reports whether any patch is near enough to matter.
func (f *Field) cuts(shares []float64, p, q geo.Point) ([]float64, bool) {
	crossed := false
	for _, s := range f.In(geo.Span(p, q)) {
		for i := range s.Patches {
			shares = s.Patches[i].cuts(shares, p, q)
			crossed = crossed || len(shares) > 0 || s.Patches[i].Holds(p)
		}
	}
	if len(shares) == 0 {
		return append(shares, 0, 1), crossed
	}
	shares = append(shares, 0, 1)
	slices.Sort(shares)
	return slices.Compact(shares), crossed
}
