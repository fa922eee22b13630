package battle

import (
	"math"

	"castellan.example/castellan.git/geo"
)

// Sectors is how many parts the view from a point is cut into: sixteen directions, on the ground and above it.
const Sectors = 32

// Sector is the part of the view from a point in which a piece stands.
func Sector(from geo.Point, p *Piece) int { return sector(p.At().Sub(from), p.Is(On)) }

func sector(to geo.Point, aloft bool) int {
	across, up := to.X.Abs(), to.Y.Abs()
	direction := 4*(2*flagValue(to.X < 0)+flagValue(to.Y < 0)) + flagValue(2*across > up) + flagValue(across > up) + flagValue(across > 2*up)
	return 2*direction + flagValue(aloft)
}

// crowd is how many pieces [Planner.Foremost] lists in full.
const crowd = 24

// Foremost appends the pieces of some sides, other than the routed, that are at least so far from a point and have a
// part within reach of it. Of a crowd it gives the gear, and only the nearest figure in each [Sector].
func (b *Planner) Foremost(pieces []*Piece, from geo.Point, least, reach geo.Length, sides SideSet) []*Piece {
	ix := &b.loose
	ix.refresh()
	slots, inner := ix.slots[:0], int64(least*least)
	for n, set := range ix.boxes.Blocks(ix.boxes.Cells(geo.Around(from, reach)), ix.inPlay[sides]) {
		for ; set != 0; set &= set - 1 {
			i := firstIn(n, set)
			if e := &ix.entries[i]; from.Within(reach+e.extent, e.middle) && from.Square(e.middle) >= inner && !e.routed {
				slots = append(slots, i)
			}
		}
	}
	if ix.slots = slots; len(slots) > crowd {
		slots = ix.frontRank(slots, from)
	}
	for _, i := range slots {
		pieces = append(pieces, ix.pieces[i])
	}
	return pieces
}

// frontRank thins out some slots to the gear, and the nearest figure in each sector.
func (ix *pieceIndex) frontRank(slots []int, from geo.Point) []int {
	var front [Sectors]candidate
	for i := range front {
		front[i] = candidate{noSlot, math.MaxInt64}
	}
	kept := slots[:0]
	for _, i := range slots {
		e := &ix.entries[i]
		if e.class&onlyGear != 0 {
			kept = append(kept, i)
		} else if first, square := &front[sector(e.middle.Sub(from), e.aloft)], from.Square(e.middle); square < first.square {
			*first = candidate{i, square}
		}
	}
	for _, first := range front {
		if first.slot != noSlot {
			kept = append(kept, first.slot)
		}
	}
	return kept
}
