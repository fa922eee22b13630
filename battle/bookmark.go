package battle

import "castellan.example/castellan.git/geo"

// Bookmark is a pair of attributes, each declared with [CoordinateAttr], in which a piece keeps a spot for a later round.
type Bookmark struct{ X, Y Attr }

// Keep has a piece keep a spot. It stays where it is when whatever stood there moves.
func (m Bookmark) Keep(b *State, p *Piece, s Spot) {
	b.SetSize(p, m.X, s.at.X)
	b.SetSize(p, m.Y, s.at.Y)
}

// Spot is the one that a piece has kept, or the zero Spot. The players at a real table always have one in mind.
func (m Bookmark) Spot(b *State, p *Piece) Spot {
	switch at := m.point(p); {
	case b.taped:
		return Spot{named: true}
	case at == geo.Point{}:
		return Spot{}
	default:
		return Spot{at: at, named: true}
	}
}

// IsAt reports whether the kept spot is within some distance of another. A real table is asked the prompt.
func (m Bookmark) IsAt(b *State, p *Piece, s Spot, within geo.Length, prompt func() string) bool {
	return b.Whether(prompt, true, func() bool { return m.point(p).Within(within, s.at) })
}

func (m Bookmark) point(p *Piece) geo.Point { return geo.Point{X: p.Size(m.X), Y: p.Size(m.Y)} }
