package bricks

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
)

// marks is what shows on a model at a real table.
func marks(b *battle.State, p *battle.Piece) (m battle.Marks) {
	m.Token(p.Is(stunned), "stunned")
	m.Token(p.Is(burning), "burning")
	m.Token(p.Is(empty), "empty")
	m.Token(isPool(p), "oil")
	if isLadder(p) {
		m = append(m, ladders.Marks(b, p)...)
	}
	return m
}

func (g *game) tall(column *battle.Piece) string {
	return rulebook.Count(g.coursesOf(column), "brick").String() + " high"
}

// states lists what play can change of a piece, and so what the referee may correct.
func states(p *battle.Piece) []battle.Attr {
	switch {
	case isFigure(p):
		return []battle.Attr{stunned, burning, flaming}
	case isColumn(p):
		return []battle.Attr{chipped}
	case isPool(p):
		return []battle.Attr{burning}
	case isLoad(p):
		return []battle.Attr{contents, resistance}
	case isArtillery(p):
		return []battle.Attr{toLoad, resistance}
	case isPot(p):
		return []battle.Attr{empty, contents, resistance}
	case isThing(p):
		return []battle.Attr{resistance}
	}
	return nil
}
