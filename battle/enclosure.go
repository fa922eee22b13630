package battle

import (
	"cmp"
	"math"
	"slices"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/nav"
)

// faceWalls finds each wall's outer face: the one that the scenario names, or else the one
// with fewer walls between it and the open country.
func (m *muster) faceWalls() {
	b := m.b
	if len(b.walls) == 0 {
		return
	}
	castle := boxOf(b.walls)
	for _, work := range b.joinedWalls() {
		box := boxOf(work)
		middles := [2]geo.Point{box.Min.Part(box.Max, 0.5), castle.Min.Part(castle.Max, 0.5)}
		inward, traces := b.enclosure(work), map[string]geo.Angle{}
		for i, w := range work {
			if inward[i] == 0 { // the runs of one trace face the same way, however it winds
				inside := b.guessInside(w, middles)
				traces[w.entry()] += inside.Bearing(w.From).TurnTo(inside.Bearing(w.To))
			}
		}
		for i, w := range work {
			if right := cmp.Or(inward[i], geo.Length(traces[w.entry()])); w.said == "left" || w.said != "right" && right > 0 {
				w.outside = -1
			}
		}
	}
}

func boxOf(walls []*Wall) geo.Box {
	box := geo.NoBox
	for _, w := range walls {
		box = box.Union(w.box)
	}
	return box
}

// slimmest is a figure that would pass any gap that some figure could.
func (b *State) slimmest() nav.Walker { return nav.Walker{Radius: max(b.Rules.Stature/5, geo.One/100)} }

// joinedWalls sorts the walls into sets that have no gap between them that a figure could pass.
func (b *State) joinedWalls() (works [][]*Wall) {
	seen, gap := make([]bool, len(b.sites)), 2*b.slimmest().Radius
	for _, first := range b.walls {
		if seen[first.id] {
			continue
		}
		work := []*Wall{first}
		seen[first.id] = true
		for n := 0; n < len(work); n++ {
			whole := work[n].slab(0, work[n].Length)
			for next := range b.wallsIn(work[n].box.Grow(gap)) {
				if !seen[next.id] && whole.Gap(new(next.slab(0, next.Length))) < gap {
					seen[next.id], work = true, append(work, next)
				}
			}
		}
		works = append(works, work)
	}
	return works
}

// enclosure says of each of some joined walls whether its inner face is on its right (over 0) or its left,
// or 0 if both lie as deep. It goes by the walls as built, with their doors shut.
func (b *State) enclosure(walls []*Wall) []geo.Length {
	inward := make([]geo.Length, len(walls))
	if len(walls) < 3 {
		return inward
	}
	if ring := ringOf(walls); ring != nil { // as most houses and towers are, which need no search
		return slices.Repeat([]geo.Length{geo.Length(2*flagValue(ring.Clockwise()) - 1)}, len(walls))
	}
	bounds := boxOf(walls).Grow(4 * b.slimmest().Radius)
	regions := b.regionsAsBuilt(walls, bounds)
	hands, across := make([][][2]nav.Region, len(walls)), map[nav.Region][]nav.Region{}
	for i, w := range walls {
		hands[i] = b.regionsBeside(w, regions)
		for _, pair := range hands[i] {
			left, right := pair[0], pair[1]
			across[left], across[right] = append(across[left], right), append(across[right], left)
		}
	}
	depths := depthsFrom(regions.Of(field.Place{At: bounds.Min}), across)
	for i := range hands {
		for _, pair := range hands[i] {
			inward[i] += geo.Length(cmp.Compare(cmp.Or(depths[pair[1]], math.MaxInt), cmp.Or(depths[pair[0]], math.MaxInt)))
		}
	}
	return inward
}

// ringOf gives the outline of some walls that run end to end round one enclosure, or else nil.
func ringOf(walls []*Wall) (ring geo.Polygon) {
	const most = 64 // a longer one takes more to check than to search
	if len(walls) > most {
		return nil
	}
	for w := walls[0]; len(ring) < len(walls); {
		next := slices.IndexFunc(walls, func(next *Wall) bool { return next.From == w.To })
		if next < 0 {
			return nil
		}
		w, ring = walls[next], append(ring, w.From)
		if closed := w == walls[0]; closed != (len(ring) == len(walls)) {
			return nil
		}
	}
	if !ring.Simple() {
		return nil
	}
	return ring
}

// regionsAsBuilt divides some ground by some walls, whole and with their doors shut.
func (b *State) regionsAsBuilt(walls []*Wall, bounds geo.Box) *nav.Regions {
	built := field.New(bounds, 0)
	for _, w := range walls {
		built.Set(built.Add(w.box), field.Structure{Solids: []field.Solid{{Shape: field.Shape{Slab: w.slab(0, w.Length)}, Top: w.Height}}})
	}
	return nav.New(built).Regions(b.slimmest())
}

// regionsBeside lists the pairs of regions, to its left and right, that a wall parts.
// Towers and other walls may stand against part of it, so it is tried at several places.
func (b *State) regionsBeside(w *Wall, regions *nav.Regions) (hands [][2]nav.Region) {
	out := w.Thickness/2 + b.slimmest().Radius
	for _, along := range [...]geo.Length{w.Length / 2, w.Length / 5, w.Length * 4 / 5} {
		left, right := regions.Of(field.Place{At: w.frame.At(along, -out)}), regions.Of(field.Place{At: w.frame.At(along, out)})
		if left != nav.Nowhere && right != nav.Nowhere && left != right {
			hands = append(hands, [2]nav.Region{left, right})
		}
	}
	return hands
}

// depthsFrom counts, from 1, the walls that must be crossed to get from one region to each other.
func depthsFrom(country nav.Region, across map[nav.Region][]nav.Region) map[nav.Region]int {
	depths := map[nav.Region]int{country: 1}
	for queue := []nav.Region{country}; len(queue) > 0; queue = queue[1:] {
		for _, next := range across[queue[0]] {
			if depths[next] == 0 {
				depths[next], queue = depths[queue[0]]+1, append(queue, next)
			}
		}
	}
	return depths
}

// entry names the scenario's wall that this is a run of.
func (w *Wall) entry() string { return w.built[0].Group }

// guessInside is for a wall that encloses nothing. It gives the scenario's inside point, or else
// the first of some middles that is well to one side of the wall, or else a point toward its side's edge.
func (b *State) guessInside(w *Wall, middles [2]geo.Point) geo.Point {
	if inside := b.Setup.Field.Inside; inside != nil {
		return *inside
	}
	for _, middle := range middles {
		if _, right := w.frame.Locate(middle); right.Abs() > 2*w.Thickness {
			return middle
		}
	}
	return geo.Facing(middles[1], b.edges[cmp.Or(w.Side, 2)].inward()).At(-w.Length, 0)
}
