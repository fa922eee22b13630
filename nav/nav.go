// Package nav finds ways over a [field.Field] for a body of some width and gait. It knows no pieces or rules.
//
//   - A leg is a straight walk between two places on one surface, or a step through a portal.
//   - A route is the cheapest series of legs, with rough ground and narrow gaps in its cost.
//   - A region is all that a body can reach without breaking or climbing anything.
//   - A neck is a gap between two obstacles, through which a wide formation must file.
//
// Routes run over a visibility graph, whose waypoints stand a body's radius off the corners of
// obstacles. Graphs are kept by the field's keys, and no answer depends on what was asked before.
package nav

import (
	"castellan.example/castellan.git/chance"
	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// Gait is how a body gets about.
type Gait uint8

// The gaits. Only those on foot take stairs or wade.
const (
	Foot   Gait = iota
	Wheels      // and hooves
	Tower       // on wheels, and too tall for any arch
	Hull
)

var crossable = [...]field.Goings{
	Foot:   field.Of(field.Firm, field.Rough, field.Wreckage, field.Ditch, field.Shallows, field.Bridge, field.Arch),
	Wheels: field.Of(field.Firm, field.Rough, field.Wreckage, field.Ditch, field.Bridge, field.Arch),
	Tower:  field.Of(field.Firm, field.Rough, field.Wreckage, field.Ditch, field.Bridge),
	Hull:   field.Of(field.Water, field.Arch),
}

// Body is what a route is found for.
type Body struct {
	Walker
	// Files and Count are the front and the strength of a formation, whose figures are each of the walker's size.
	Files, Count int
}

// Walker is all that a graph depends on.
type Walker struct {
	// Radius is half of the narrowest gap that it can pass.
	Radius geo.Length
	Gait   Gait
	// Rough, Ditch and Wade multiply the cost of such ground, if over 1. Wreckage is the cost of entering any.
	Rough, Ditch, Wade int8
	Wreckage           geo.Length
	// Dread is added to a way for each leg that wades, so that it takes a detour to stay dry. No allowance pays it.
	Dread geo.Length
}

// slack is how far a body may overlap an obstacle, so that rounding does not close a gap of just its width.
const slack = 8

func (w *Walker) clearance() geo.Length { return max(0, w.Radius-slack) }

// Finder finds ways over one field, as it stands at each call. It is not safe for concurrent use.
type Finder struct {
	field  *field.Field
	graphs map[uint64]*graph
	held   int // waypoints and signposts, in all the graphs
	latest *graph
	// Most figures of a simulation stand, and walk, where one did in an earlier battle.
	ways   memo[way]
	places memo[Region]
	named  uint64 // how many sets of [Regions] there have been
	// blocker stopped the last leg that was stopped, and is likely to stop the next.
	blocker struct {
		geo.Slab
		in *graph
	}
}

// New makes a finder.
func New(f *field.Field) *Finder { return &Finder{field: f, graphs: map[uint64]*graph{}} }

// The bounds on the memory of a finder.
const (
	mostHeld   = 400_000
	mostWays   = 1 << 16
	mostPlaces = 1 << 15
)

// Key is a hash of a walker and of the field as it stands. What was found for one key holds whenever it recurs.
func (n *Finder) Key(w *Walker) uint64 { return w.key(n.field.Keys().Ground + n.field.Keys().Surfaces) }

func (w *Walker) key(field uint64) uint64 {
	going := uint64(w.Gait) | uint64(w.Rough)<<8 | uint64(w.Ditch)<<16 | uint64(w.Wade)<<24
	return chance.Key(field+going+uint64(w.Dread)<<32, pair(w.Radius, w.Wreckage))
}

func (n *Finder) graph(w *Walker) *graph {
	key := w.key(n.field.Keys().Ground)
	if n.latest != nil && n.latest.key == key && n.held <= mostHeld {
		return n.latest
	}
	if n.held > mostHeld+len(n.graphs[key].waypoints()) {
		clear(n.graphs)
		n.held = 0
	}
	if n.latest = n.graphs[key]; n.latest == nil {
		n.latest = n.draw(*w, key)
		n.graphs[key], n.held = n.latest, n.held+len(n.latest.nodes)+1
	}
	return n.latest
}
