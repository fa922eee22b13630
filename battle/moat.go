package battle

import (
	"cmp"
	"slices"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// wade is siege.moat, for a piece that has just waded. Each of its figures may drown.
func (b *State) wade(p *Piece) {
	drownsOn := b.Rules.Works.Moats.DrownsOn
	if p.Kind.Role != Figure || drownsOn == 0 || b.Left(RuleMoat) {
		return
	}
	b.forecast.drowning = true
	b.Each([]*Piece{p}, func(p *Piece) { b.perish(p, RuleMoat, "wading", "drowns", drownsOn) })
}

func (b *State) noteWading() {
	b.Note(RuleMoat, "Wading costs %d times the distance.", b.Rules.Works.Moats.Cost)
}

// WadeVerb is how a real table, where moving needs no order, rolls for those who wade.
const WadeVerb = "wade"

func wadeVerb() *Verb {
	return &Verb{
		Name: WadeVerb, Label: "Wade the moat", Rule: RuleMoat, When: OnTable, Purpose: ToMove,
		For:   func(p *Piece) bool { return p.Kind.Role == Figure },
		Given: func(b *State) bool { return b.hasArea(Moat) && !b.Left(RuleMoat) },
		Do: func(b *State, o *Order) {
			b.noteWading()
			b.wade(o.Piece)
		},
	}
}

func (b *State) hasArea(kinds ...Ground) bool {
	return slices.ContainsFunc(b.Setup.Areas, func(a AreaSetup) bool { return slices.Contains(kinds, a.Kind) })
}

// DepthUnder is siege.ditch: how far below the ground a piece stands, in a ditch or a moat.
func (b *State) DepthUnder(p *Piece) geo.Length {
	if !b.dug || b.Left(RuleDitch) {
		return 0
	}
	return b.measureIf(
		func() string { return "Is " + b.called(p) + " in a ditch or moat?" },
		func() string { return "How deep is it where " + b.called(p) + " stands?" },
		func() geo.Length { return b.depthAt(p.At()) })
}

func (b *State) depthAt(at geo.Point) geo.Length {
	b.survey()
	if going, of := b.ground.GoingAt(at); going == field.Ditch || going == field.Shallows {
		return cmp.Or(b.sites[of].area.Depth, b.Rules.Stature)
	}
	return 0
}

// Sheltered is siege.cover: whether a wood, a building or a tower gives a piece cover from a shooter.
func (b *State) Sheltered(p, shooter *Piece) bool {
	if len(b.towers) == 0 && !b.screened || !b.Rules.Works.Shelter.Applies || b.Left(RuleCover) {
		return false
	}
	return b.Whether(func() string { return "Is " + b.called(p) + " in a wood or a tower, or close behind a building?" }, false, func() bool {
		if f := b.floorOf(b.Spot(p)); f != nil {
			return f != b.floorOf(b.Spot(shooter))
		}
		// The middle of the figure can be seen, so a building can hide only one edge of it.
		size, line := p.Footprint().Extent(), geo.Looking(p.At(), shooter.At())
		near := [...]geo.Point{line.At(size+b.Rules.Stature/2, size), line.At(size+b.Rules.Stature/2, -size)}
		for id := range b.ground.In(geo.Around(p.At(), 2*size+b.Rules.Stature)) {
			switch a := b.sites[id].area; {
			case a == nil || p.Is(On):
			case a.Kind == Wood && a.Outline.Holds(p.At()), a.Kind == Building && slices.ContainsFunc(near[:], a.Outline.Holds):
				return true
			}
		}
		return false
	})
}

// behindBuilding is siege.cover for a blast: whether a building stands between two spots.
func (b *State) behindBuilding(burst, victim Spot) bool {
	for id := range b.ground.In(geo.Span(burst.at, victim.at)) {
		if a := b.sites[id].area; a != nil && a.Kind == Building && b.Rules.Works.Shelter.Applies {
			if _, _, meets := a.Outline.Cuts(burst.at, victim.at); meets {
				return true
			}
		}
	}
	return false
}

// ClimbTo is the height of a section above a piece at its foot, with the depth of any ditch that the piece stands in.
func (b *State) ClimbTo(section, p *Piece) geo.Length { return section.Size(Height) + b.DepthUnder(p) }
