package battle

import (
	"slices"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/nav"
)

// Region is all that a body can walk to without breaking or climbing anything. Regions can be
// compared for one body, for as long as no wall or door changes.
type Region = nav.Region

// Nowhere is the region of a place at which a body cannot stand.
const Nowhere = nav.Nowhere

// Barrier is a standing stretch of wall, or a shut door, with what lies on each side of it.
type Barrier struct {
	Wall *Wall
	Door *Piece
	// From and To are measured along the wall.
	From, To geo.Length
	// Outer and Inner are its feet, at one place along it. Top is the region of the walkway there.
	Outer, Inner Foot
	Top          Region
}

// Foot is the ground beside a barrier.
type Foot struct {
	Spot   Spot
	Region Region
}

type barriers struct {
	walker  nav.Walker
	ground  field.Keys
	list    []Barrier // once it is asked for; most ask only for regions
	regions *nav.Regions
	// shutOut lists the zones that have been found to have no part in a region.
	shutOut []zoneFrom
}

type zoneFrom struct {
	zone   *Objective
	region Region
}

// Barriers lists what stands between the regions of a piece with some gait. The list must not be changed.
func (b *Planner) Barriers(gait Gait, p *Piece) []Barrier {
	all := b.barriersFor(&gait, p)
	if all.list != nil {
		return all.list
	}
	for _, w := range b.walls {
		first := len(all.list)
		for _, s := range b.stretchesOf(w) {
			next := b.barrier(all.regions, &all.walker, w, s)
			if last := len(all.list) - 1; last >= first && all.list[last].goesOnAs(&next) {
				// Its feet stay where they were, as the new middle may have another wall against it.
				all.list[last].To = next.To
				continue
			}
			all.list = append(all.list, next)
		}
	}
	return all.list
}

// RegionOf gives the region of a spot, for a piece with some gait.
func (b *Planner) RegionOf(gait Gait, p *Piece, at Spot) Region {
	return b.barriersFor(&gait, p).regions.Near(b.placeOf(at))
}

func (b *State) barriersFor(gait *Gait, p *Piece) *barriers {
	const kept = 512
	b.survey()
	walker := b.walkerOf(p, gait)
	if last := b.router.lastBarriers; last != nil && last.walker == walker && last.ground == b.ground.Keys() {
		return last
	}
	key := b.router.Key(&walker)
	if b.router.lastBarriers = b.router.barriers[key]; b.router.lastBarriers != nil {
		return b.router.lastBarriers
	}
	if len(b.router.barriers)*len(b.walls) > 16*kept || len(b.router.barriers) >= kept || b.router.barriers == nil {
		b.router.barriers = map[uint64]*barriers{}
	}
	all := &barriers{walker: walker, ground: b.ground.Keys(), regions: b.router.Regions(walker)}
	b.router.barriers[key] = all
	return all
}

func (r *Barrier) goesOnAs(next *Barrier) bool {
	return r.Door == nil && next.Door == nil && r.To == next.From &&
		r.Outer.Region == next.Outer.Region && r.Inner.Region == next.Inner.Region && r.Top == next.Top
}

func (b *State) barrier(regions *nav.Regions, walker *nav.Walker, w *Wall, s stretch) Barrier {
	middle := (s.from + s.to) / 2
	foot := func(side geo.Length) Foot {
		face, at := w.Beside(middle, side*(w.Thickness/2+2*seam)), w.Beside(middle, side*(w.Thickness/2+walker.Radius+2*seam))
		f := Foot{Spot: Spot{at: at, named: true}}
		if !b.ground.Walled(face, at) {
			f.Region = regions.Near(field.Place{At: at})
		}
		return f
	}
	return Barrier{w, s.door, s.from, s.to, foot(1), foot(-1), regions.Of(b.placeOf(Spot{at: w.Beside(middle, 0), on: b.SectionAt(w, middle)}))}
}

// stretchesOf cuts what stands of a wall at its doors, and wherever what lies beside it may change.
func (b *State) stretchesOf(w *Wall) (stretches []stretch) {
	cuts := append([]geo.Length{0, w.Length}, w.joins...)
	for _, g := range w.gaps {
		cuts = append(cuts, g.from, g.to)
	}
	for _, d := range w.Doors {
		cuts = append(cuts, d.Size(from), d.Size(to))
	}
	for _, side := range [...]geo.Length{1, -1} {
		out := side * (w.Thickness/2 + b.Rules.Stature/2)
		for _, s := range b.ground.Stretches(nil, w.Beside(0, out), w.Beside(w.Length, out)) {
			if s.Going > field.Wreckage {
				cuts = append(cuts, s.From, min(s.To, w.Length))
			}
		}
	}
	slices.Sort(cuts)
	for i := 1; i < len(cuts); i++ {
		middle := (cuts[i-1] + cuts[i]) / 2
		open := slices.ContainsFunc(w.gaps, func(g stretch) bool { return g.from <= middle && middle <= g.to })
		switch door := w.DoorAt(middle); {
		case open || cuts[i]-cuts[i-1] <= 4*seam:
		case door == nil:
			stretches = append(stretches, stretch{from: cuts[i-1], to: cuts[i]})
		case len(stretches) == 0 || stretches[len(stretches)-1].door != door:
			stretches = append(stretches, stretch{door.Size(from), door.Size(to), door})
		}
	}
	return stretches
}

func (b *State) wayCost(p *Piece, gait Gait, from, to Spot) (geo.Length, bool) {
	t := b.newTrip(p, to, gait)
	t.here().Place = b.placeOf(from)
	found := t.plan()
	return t.Whole, found
}

// Beeline reports whether a piece could walk straight to a spot. It costs far less than finding a way round.
func (b *Planner) Beeline(p *Piece, to Spot) bool {
	b.survey()
	return b.router.Straight(&nav.Walker{}, b.placeUnder(p), b.placeOf(to))
}

// Approach gives the place in a circle, as near its middle as may be, that a piece can walk to.
func (b *Planner) Approach(p *Piece, gait Gait, centre geo.Point, radius geo.Length) (Spot, bool) {
	for _, spot := range [...]func(geo.Point) Spot{b.spotAt, func(at geo.Point) Spot { return Spot{at: at, named: true} }} {
		if at, found := b.approachOn(spot, p, gait, centre, radius); found || len(b.towers) == 0 {
			return at, found
		}
	}
	return Spot{}, false
}

// InTower reports whether a zone is on some floors of a tower that still stands.
func (o *Objective) InTower() bool { return o.floors != nil && o.floors[0].InPlay() }

// ZoneSpots lists the middle of an objective's zone, on each floor that counts for it.
func (b *Planner) ZoneSpots(o *Objective) []Spot {
	if !o.InTower() {
		return []Spot{{at: o.Zone, named: true}}
	}
	spots := make([]Spot, len(o.floors))
	for i, f := range o.floors {
		spots[i] = f.spot(o.Zone)
	}
	return spots
}

// ApproachZone is [Planner.Approach] for the zone of an objective, which may be on some floors of a tower.
func (b *Planner) ApproachZone(p *Piece, gait Gait, o *Objective) (at Spot, found bool) {
	known, asked := b.barriersFor(&gait, p), zoneFrom{o, b.RegionOf(gait, p, b.Spot(p))}
	if slices.Contains(known.shutOut, asked) {
		return Spot{}, false
	}
	if !o.InTower() {
		at, found = b.Approach(p, gait, o.Zone, o.Radius)
	}
	for i := 0; o.InTower() && i < len(o.floors) && !found; i++ {
		at, found = b.approachOn(o.floors[i].spot, p, gait, o.Zone, o.Radius)
	}
	if !found {
		known.shutOut = append(known.shutOut, asked)
	}
	return at, found
}

// InTower reports whether a spot is on a floor or the roof of a tower.
func (b *Planner) InTower(at Spot) bool { return b.floorOf(at) != nil }

// InZone reports whether a piece counts as in an objective's zone.
func (b *Planner) InZone(p *Piece, o *Objective) bool { return b.within(o, p) }

func (b *Planner) approachOn(spot func(geo.Point) Spot, p *Piece, gait Gait, centre geo.Point, radius geo.Length) (Spot, bool) {
	const rings, spokes = 4, 12
	const apart = 360 * geo.Degree / spokes
	// The places are the same for every piece, so that what is known of them serves all.
	own, toward := b.RegionOf(gait, p, b.Spot(p)), (centre.Bearing(p.At())+apart/2)/apart*apart
	for ring := range geo.Length(rings + 1) {
		for spoke := range min(spokes, 1+spokes*geo.Angle(ring)) {
			// The spokes nearest to the piece come first.
			turn := (spoke + 1) / 2 * (1 - spoke%2*2) * apart
			at := spot(geo.Facing(centre, toward+turn).At(radius*ring/rings, 0))
			if own != Nowhere && b.bounds.Holds(at.at) && b.RegionOf(gait, p, at) == own {
				return at, true
			}
		}
	}
	return Spot{}, false
}
