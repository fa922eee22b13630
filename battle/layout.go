package battle

import (
	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/nav"
	"castellan.example/castellan.git/rulebook"
)

// layout is what a scenario fixes for the whole battle.
type layout struct {
	bounds         geo.Box
	walls          []*Wall
	ground         *field.Field
	sites          []site // by the ID of each structure of the ground
	unsurveyed     bool
	opened         []*Wall // those with gaps
	dug            bool    // it has a ditch or a moat
	screened       bool    // it has a wood or a building
	towers         []*Tower
	bridges        []*bridge
	doors          []*Piece
	fieldworks     []*Piece
	fieldworksSite field.ID
	vessels        int
	originals      int // how many pieces there were at the start

	teams      alliances
	waves      []wave
	edges      [MaxSides + 1]edge
	objectives [MaxSides + 1][]Objective // that win
	scored     [MaxSides + 1][]Objective // that earn points
	aims       [MaxSides + 1][]Objective // both, singly
	onPoints   bool                      // the limit is decided on points
	counting   bool                      // rounds held, points or losses are counted
	musterRoll
	characters  map[ID]*PieceSetup // those with notes or skills
	limitWinner Side
	left        map[rulebook.RuleID]bool
}

// site is what a structure of the ground stands for.
type site struct {
	name string // as a refusal calls it
	// At most one of these is set. A tower's is its footing.
	wall  *Wall
	tower *Tower
	floor *floor
	area  *AreaSetup
}

func (b *State) addSite(box geo.Box, s site) field.ID {
	b.sites = append(b.sites, s)
	return b.ground.Add(box)
}

// edge is one side of the field.
type edge int

const (
	north edge = iota
	east
	south
	west
)

var edgeNames = [...]string{"north", "east", "south", "west"}

func (e edge) String() string { return edgeNames[e] }

// inward is the direction from the edge into the field.
func (e edge) inward() geo.Angle { return (geo.Angle(e+2) * 90 * geo.Degree).Compass() }

// nearest is the point of the edge that is nearest to another.
func (e edge) nearest(field geo.Box, to geo.Point) geo.Point {
	return field.Clamp(geo.Facing(to, e.inward()).At(-2*MaxField, 0))
}

// home is the nearest point of a piece's own edge to which it could walk, if any is dry.
func (b *State) home(p *Piece) Spot {
	edge := b.edges[p.Side()]
	nearest := edge.nearest(b.bounds, p.At())
	if b.taped || p.Kind.Role == Vessel || len(b.Setup.Areas) == 0 {
		return Spot{at: nearest, named: true}
	}
	b.survey()
	stride := max(b.Rules.Stature, max(b.bounds.Max.X, b.bounds.Max.Y)/256)
	for far := geo.Length(0); far <= max(b.bounds.Max.X, b.bounds.Max.Y); far += stride {
		for _, aside := range [...]geo.Length{far, -far} { // a step on the diagonal is as far along any edge
			if at := edge.nearest(b.bounds, b.bounds.Clamp(nearest.Add(geo.Point{X: aside, Y: aside}))); b.router.Bears(nav.Foot, at) {
				return Spot{at: at, named: true}
			}
		}
	}
	return Spot{at: nearest, named: true}
}

// atHome reports whether a piece touches its own edge of the field.
func (b *State) atHome(p *Piece) bool {
	return b.Whether(func() string { return "Has " + b.called(p) + " reached its own edge of the table?" }, false,
		func() bool { return p.Footprint().GapTo(b.edges[p.Side()].nearest(b.bounds, p.At())) == 0 })
}
