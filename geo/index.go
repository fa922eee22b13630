package geo

import (
	"iter"
	"math/bits"
)

// Set holds some of an index's boxes. Box i is bit i%BlockSize of block i/BlockSize.
type Set []uint64

// BlockSize is how many boxes one word of a set holds.
const BlockSize = 64

// Index finds which of many numbered boxes may meet another. For each line of its grid it keeps the sets
// of the boxes that reach that line from each side. A search is the overlap of four sets, 64 boxes at a stroke.
type Index struct {
	Grid
	blocks []block
	// groups do for 64 blocks what a block does for 64 boxes. A lone block has no need of one.
	groups []block
	cells  []Cells
}

// block holds, for each edge and each line, the boxes that reach the line with that edge: a west edge does from the line or before it.
type block [edges][lines]uint64

const (
	west = iota
	south
	east
	north
	edges
)

func (b *block) match(m Cells) uint64 {
	return b[west][m.east%lines] & b[south][m.north%lines] & b[east][m.west%lines] & b[north][m.south%lines]
}

// unplaced is a box that reaches no line.
var unplaced = Cells{lines, lines, ^uint8(0), ^uint8(0)}

// Put adds the ith box, or moves it.
func (s *Index) Put(i int, box Box) {
	for i >= len(s.cells) {
		s.grow()
	}
	was, now := s.cells[i], s.Cells(box)
	if was == now {
		return
	}
	s.cells[i] = now
	n, bit := i/BlockSize, uint64(1)<<(i%BlockSize)
	flip := func(edge int, from, to uint8) { // in the lines that an edge has crossed
		from, to = min(from, to), max(from, to)
		sets := s.blocks[n][edge][from:to]
		for line := range sets {
			sets[line] ^= bit
		}
		if len(s.blocks) > 1 {
			s.regroup(n, edge, from, to)
		}
	}
	flip(west, was.west, now.west)
	flip(south, was.south, now.south)
	flip(east, was.east+1, now.east+1)
	flip(north, was.north+1, now.north+1)
}

// regroup notes whether a block has any box that reaches some lines with one edge.
func (s *Index) regroup(n, edge int, from, to uint8) {
	sets, group, bit := &s.blocks[n][edge], &s.groups[n/BlockSize][edge], uint64(1)<<(n%BlockSize)
	for line := from; line < to; line++ {
		if group[line] &^= bit; sets[line] != 0 {
			group[line] |= bit
		}
	}
}

func (s *Index) grow() {
	for range BlockSize {
		s.cells = append(s.cells, unplaced)
	}
	s.blocks = append(s.blocks, block{})
	if len(s.blocks) > max(1, len(s.groups)*BlockSize) {
		s.groups = append(s.groups, block{})
		for edge := range edges {
			s.regroup(0, edge, 0, lines)
		}
	}
}

// Blocks yields, in order, each block in which some boxes of a set may meet some cells, and those boxes. A nil set holds them all.
func (s *Index) Blocks(m Cells, among Set) iter.Seq2[int, uint64] {
	return func(yield func(int, uint64) bool) {
		near := uint64(len(s.blocks))
		for g := range max(1, len(s.groups)) {
			if len(s.groups) > 0 {
				near = s.groups[g].match(m)
			}
			for ; near != 0; near &= near - 1 {
				n, sought := g*BlockSize+bits.TrailingZeros64(near), ^uint64(0)
				if among != nil {
					sought = among[n]
				}
				if sought != 0 && !yield(n, sought&s.blocks[n].match(m)) {
					return
				}
			}
		}
	}
}

// Match gives those of one block's boxes that may meet some cells.
func (s *Index) Match(block int, m Cells) uint64 { return s.blocks[block].match(m) }

// In yields, in order, the boxes that may meet one.
func (s *Index) In(box Box) iter.Seq[int] {
	return func(yield func(int) bool) {
		for n, found := range s.Blocks(s.Cells(box), nil) {
			for ; found != 0; found &= found - 1 {
				if !yield(n*BlockSize + bits.TrailingZeros64(found)) {
					return
				}
			}
		}
	}
}
