package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// A wall is one piece until a breach is carved out of it. The 3" sections that
// take its hits are markers, since they lie wherever they are aimed and may overlap.

func (g *game) isStructure(p *battle.Piece) bool { return p.Fixed() || p.Kind == g.section }

func (g *game) isStone(b *battle.State, p *battle.Piece) bool {
	if p.Kind == g.section {
		p = b.Linked(p, against)
	}
	return p.Fixed() && g.structure(p).Stone
}

// nameOf calls a part of a wall by its wall, as the players do.
func nameOf(b *battle.State, p *battle.Piece) string {
	switch {
	case p.Kind.Role == battle.Section:
		return p.Group
	case p.Kind.Role == battle.Marker && p.Is(against):
		return wallOf(b, p).Name
	}
	return p.Name
}

// aimPoint is the wall's face for a battered section, and any other target itself.
func (g *game) aimPoint(b *battle.State, target battle.Spot) battle.Spot {
	if target.Piece.Kind == g.section {
		return b.Face(wallOf(b, target.Piece), target.Piece.Size(centre))
	}
	return target
}

// aimAlong is how far along its wall an attack tells.
func (g *game) aimAlong(b *battle.State, target battle.Spot) geo.Length {
	along := b.AlongWall(target)
	if !g.Section.FixedGrid {
		return along
	}
	end, size := b.WallOf(target.Piece).Length, g.Section.Length
	start := min(along, end-1) / size * size
	return (start + min(start+size, end)) / 2
}

// checkAim refuses an attack on a part of a wall that has already fallen.
func (g *game) checkAim(b *battle.State, target battle.Spot) error {
	if target.Piece.Kind.Role != battle.Section {
		return nil
	}
	w := b.WallOf(target.Piece)
	if along := g.aimAlong(b, target); !b.SectionAt(w, along).InPlay() {
		return b.Refuse(ruleSection, "%s is already breached %v along; aim at wall that stands", w.Name, along)
	}
	return nil
}

// batter takes hits from a wall, door or engine, none of which makes armour checks.
func (g *game) batter(b *battle.State, target battle.Spot, hits int) {
	p := target.Piece
	if p.Kind.Role == battle.Section {
		p = g.sectionAt(b, b.WallOf(p), g.aimAlong(b, target))
	}
	if hits == 0 {
		return
	}
	lost := min(hits, p.Get(battle.Hits))
	b.Add(p, battle.Hits, -lost)
	left, whole := p.Get(battle.Hits), p.Get(battle.MaxHits)
	if p.Kind == g.section {
		w := wallOf(b, p)
		b.Harm(b.SectionAt(w, p.Size(centre)), lost, whole)
		b.Note(ruleSection, "The section %v along %s takes %v, and has %d of %d left.", p.Size(centre), w.Name, rulebook.Count(hits, "hit"), left, whole)
		if left == 0 {
			g.breach(b, w, p.Size(centre))
		}
		return
	}
	b.Harm(p, lost, whole)
	b.Note(ruleStructures, "%s takes %v, and has %d of %d left.", p.Name, rulebook.Count(hits, "hit"), left, whole)
	if left == 0 {
		g.wreck(b, p)
	}
}

// wreck is massed.wreckage, and the end of an engine.
func (g *game) wreck(b *battle.State, p *battle.Piece) {
	if b.Kill(p); isEngine(p) {
		b.Note(ruleEngines, "%s is wrecked.", p.Name)
		return
	}
	b.Note(ruleWreckage, "%s is broken. Its wreckage costs %v to cross, and gives -%d AR against missiles.", p.Name, g.Wreckage.Cost, g.Wreckage.Cover)
}

// sectionAt is massed.section: the section that an attack adds to, which may be a new one centred on it.
func (g *game) sectionAt(b *battle.State, w *battle.Wall, along geo.Length) *battle.Piece {
	var nearest *battle.Piece
	least := g.Section.Aim + 1
	for _, p := range b.Loose() {
		if p.Kind == g.section && p.InPlay() && wallOf(b, p) == w && (p.Size(centre)-along).Abs() < least {
			nearest, least = p, (p.Size(centre) - along).Abs()
		}
	}
	if nearest != nil {
		return nearest
	}
	wall := b.SectionAt(w, along)
	s := b.Spawn(g.section, w.Name, w.Side, b.Face(w, along))
	b.Link(s, against, wall)
	b.SetSize(s, centre, along)
	b.Set(s, battle.Facing, wall.Get(battle.Facing))
	b.SetSize(s, battle.Length, g.Section.Length)
	b.SetSize(s, battle.Width, w.Thickness)
	b.Set(s, battle.MaxHits, wall.Get(battle.MaxHits))
	b.Set(s, battle.Hits, wall.Get(battle.MaxHits))
	b.Note(ruleSection, "Mark a %v section of %s, centred %v along it.", g.Section.Length, w.Name, along)
	return s
}
