package battle

import (
	"math"

	"castellan.example/castellan.git/geo"
)

// firstRing is how many statures away a search for the nearest piece looks first. In a large battle it starts closer.
const firstRing, largeBattle, firstRingIfLarge = 16, 256, 4

func (b *State) nearest(to geo.Point, reach geo.Length, sides SideSet, keep func(*Piece) bool) *Piece {
	ix := &b.loose
	ix.refresh()
	ring := firstRing * b.Rules.Stature
	switch {
	case sides&onlyGear != 0: // there is little of it
		ring = reach
	case len(ix.pieces) >= largeBattle:
		ring = firstRingIfLarge * b.Rules.Stature
	}
	best, among := candidate{slot: noSlot, square: int64(reach * reach)}, ix.inPlay[sides]
	var searched geo.Cells
	// Going outward, ring by ring, spares most of a large army.
	for ring, inner := min(reach, ring+geo.One), false; ; inner = true {
		cells := ix.boxes.Cells(geo.Around(to, ring))
		for n, set := range ix.boxes.Blocks(cells, among) {
			if inner && set != 0 {
				set &^= ix.boxes.Match(n, searched)
			}
			if set != 0 {
				best = ix.nearestOf(n, set, to, best, keep)
			}
		}
		if searched = cells; best.square <= int64(ring*ring) || ring == reach {
			break
		}
		if ring *= 2; ring > b.bounds.Max.X+b.bounds.Max.Y {
			ring = reach
		}
		ring = min(ring, reach, geo.Length(math.Sqrt(float64(best.square)))+1)
	}
	if best.slot == noSlot {
		return nil
	}
	return ix.pieces[best.slot]
}

// candidate is a piece, if there is one yet, with the square of its distance.
type candidate struct {
	slot   int
	square int64
}

// noSlot comes after every piece's, so that any wins a tie with it.
const noSlot = math.MaxInt

// nearestOf improves on the best so far, if it can, with a piece from one block of a set.
func (ix *pieceIndex) nearestOf(block int, set uint64, to geo.Point, best candidate, keep func(*Piece) bool) candidate {
	for ; set != 0; set &= set - 1 {
		i := firstIn(block, set)
		if square := to.Square(ix.entries[i].middle); (square < best.square || square == best.square && i < best.slot) && keep(ix.pieces[i]) {
			best = candidate{i, square}
		}
	}
	return best
}
