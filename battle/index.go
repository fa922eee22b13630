package battle

import (
	"math/bits"
	"slices"

	"castellan.example/castellan.git/geo"
)

// pieceIndex finds the loose pieces by place and by side.
type pieceIndex struct {
	pieces  []*Piece
	entries []indexEntry // by slot, as are the pieces
	boxes   geo.Index
	inPlay  [2 * onlyGear]geo.Set // by what is sought
	stale   []*Piece              // those whose entries are out of date
	slots   []int                 // space for a search
}

// indexEntry is what a search of a crowd needs to know of a piece. It fits one line of a processor's cache, and a piece takes ten.
type indexEntry struct {
	box    geo.Box
	middle geo.Point
	extent geo.Length
	// footed says that it is a round body, and takes up room on the ground.
	aloft, routed, footed bool
	// class is its side, with onlyGear if it is not a figure; 0 if it is out of play.
	class SideSet
}

// onlyGear is no side, but narrows a search.
const onlyGear = Everyone + 1

// Gear narrows a search for the pieces of these sides to those that are not figures.
func (s SideSet) Gear() SideSet { return s | onlyGear }

func (ix *pieceIndex) add(p *Piece) {
	p.slot = int32(len(ix.pieces))
	ix.pieces, ix.entries = append(ix.pieces, p), append(ix.entries, indexEntry{})
	if len(ix.pieces) > len(ix.inPlay[0])*geo.BlockSize {
		blocks := len(ix.inPlay[0]) + 1
		sets := make(geo.Set, blocks*len(ix.inPlay))
		for i, old := range ix.inPlay {
			ix.inPlay[i] = sets[i*blocks:][:blocks]
			copy(ix.inPlay[i], old)
		}
	}
	ix.invalidate(p)
}

func (ix *pieceIndex) dropLast() {
	ix.refresh()
	left := len(ix.pieces) - 1
	ix.classify(left, 0)
	ix.pieces, ix.entries = ix.pieces[:left], ix.entries[:left]
}

func (ix *pieceIndex) invalidate(p *Piece) {
	if !p.stale {
		p.stale, ix.stale = true, append(ix.stale, p)
	}
}

// refresh is kept apart from refreshStale so that it is inlined.
func (ix *pieceIndex) refresh() {
	if len(ix.stale) > 0 {
		ix.refreshStale()
	}
}

func (ix *pieceIndex) refreshStale() {
	for _, p := range ix.stale {
		p.stale = false
		var class SideSet
		entry := &ix.entries[p.slot]
		if p.InPlay() {
			entry.middle, entry.box, entry.extent = p.At(), p.box(), p.Footprint().Extent()
			entry.aloft, entry.routed, entry.footed = p.Is(On), p.Is(Routed), !p.Is(On) && p.Footprint().Round() && bulky(p)
			ix.boxes.Put(int(p.slot), entry.box)
			if class = Only(p.Side()) & Everyone; p.Kind.Role != Figure {
				class = class.Gear()
			}
		}
		if class != entry.class {
			ix.classify(int(p.slot), class)
		}
	}
	ix.stale = ix.stale[:0]
}

// classify puts a piece in the sets of the searches that would find it, and takes it out of the rest.
func (ix *pieceIndex) classify(slot int, class SideSet) {
	ix.entries[slot].class = class
	block, bit := slot/geo.BlockSize, uint64(1)<<(slot%geo.BlockSize)
	for i := range ix.inPlay {
		sought, set := SideSet(i), &ix.inPlay[i][block]
		if *set &^= bit; sought&class&Everyone != 0 && sought&onlyGear <= class&onlyGear {
			*set |= bit
		}
	}
}

// firstIn is the slot of the first piece in one block of a set.
func firstIn(block int, set uint64) int { return block*geo.BlockSize + bits.TrailingZeros64(set) }

func (p *Piece) box() geo.Box {
	box := geo.Around(p.At(), p.Footprint().Extent())
	if p.filing() {
		return box.Union(new(p.head()).Box())
	}
	return box
}

func (b *State) scan(box geo.Box, sides SideSet, visit func(*Piece)) {
	ix := &b.loose
	ix.refresh()
	for n, set := range ix.boxes.Blocks(ix.boxes.Cells(box), ix.inPlay[sides]) {
		for ; set != 0; set &= set - 1 {
			if i := firstIn(n, set); ix.entries[i].box.Meets(box) {
				visit(ix.pieces[i])
			}
		}
	}
}

// Riders lists the pieces in play that are [On] another.
func (b *State) Riders(p *Piece) []*Piece {
	start := len(b.found)
	for _, q := range p.riders {
		if q.InPlay() {
			b.found = append(b.found, q)
		}
	}
	return b.foundSince(start)
}

// remount moves a piece from the riders of what it was on to those of what it is on now.
func (b *State) remount(p *Piece, was ID) {
	byID := func(q *Piece, id ID) int { return int(q.ID - id) }
	if old := b.pieces[was]; was != 0 {
		i, _ := slices.BinarySearchFunc(old.riders, p.ID, byID)
		old.riders = slices.Delete(old.riders, i, i+1)
	}
	if on := b.Linked(p, On); on != nil {
		i, _ := slices.BinarySearchFunc(on.riders, p.ID, byID)
		on.riders = slices.Insert(on.riders, i, p)
	}
}

func (b *State) foundSince(start int) []*Piece { return b.found[start:len(b.found):len(b.found)] }
