package nav

import (
	"math"

	"castellan.example/castellan.git/chance"
	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// search is an A* search from a goal back toward the first body that made for it, taken only as far as
// anyone has needed. Many figures make for one place, so searches are kept.
type search struct {
	*graph
	body    Body
	goal    field.Place
	toward  geo.Point
	signs   []signpost // by waypoint
	settled []int32    // the waypoints whose signposts are final
	// reached holds waypoints that a link leads to, and untested those that may see the goal itself.
	reached, untested queue
	lastFirst         int32 // the waypoint that began the last way found
}

// signpost says what it costs to get to the goal from one waypoint, and which waypoint comes next.
type signpost struct {
	link
	known   bool
	settled bool // no cheaper way will be found
}

const (
	atGoal      = -1 // the goal itself comes next
	unreachable = geo.Length(math.MaxInt64 / 8)
)

func (g *graph) searchFor(body *Body, goal field.Place, toward geo.Point) *search {
	key := chance.Key(g.field.Keys().Surfaces+uint64(goal.On), pack(goal.At), pair(body.Files, body.Count))
	s, known := g.searches.find(key, min(512, 1+mostHeld/4/len(g.nodes)))
	if known {
		return s
	}
	// The memory of an old search serves the new.
	if clear(s.signs); s.signs == nil {
		s.signs = make([]signpost, len(g.nodes))
		g.held += len(g.nodes) / 2
	}
	*s = search{graph: g, body: *body, goal: goal, toward: toward, signs: s.signs, settled: s.settled[:0], reached: s.reached[:0], untested: s.untested[:0]}
	for i := range g.around(goal) {
		if at := &g.nodes[i]; g.bends(at, goal.At) {
			s.untested.push(link{i, at.At.Distance(goal.At) + at.At.Distance(toward)})
		}
	}
	return s
}

// settle finds the cost from one more waypoint and gives it; -1 if every way through one costs more than a limit.
func (s *search) settle(limit geo.Length) int32 {
	for min(s.reached.cheapest(), s.untested.cheapest()) <= min(limit, unreachable-1) {
		if s.untested.cheapest() <= s.reached.cheapest() {
			i := s.untested.pop().to
			if at := s.nodes[i].Place; !s.signs[i].settled && s.open(at, s.goal) {
				s.reach(i, link{atGoal, s.legCost(&s.body, at, s.goal)})
			}
			continue
		}
		i := s.reached.pop().to
		sign := &s.signs[i]
		if sign.settled {
			continue
		}
		sign.settled, s.settled = true, append(s.settled, i)
		for l := range s.neighbours(i) {
			if !s.signs[l.to].settled {
				s.reach(l.to, link{i, sign.cost + l.cost + s.delay(&s.body, s.nodes[l.to].Place, s.nodes[i].Place)})
			}
		}
		return i
	}
	return -1
}

// reach puts up a signpost at a waypoint, unless a better one is there. Ties go to the lower index.
func (s *search) reach(i int32, onward link) {
	if sign := &s.signs[i]; !sign.known || onward.before(sign.link) {
		sign.link, sign.known = onward, true
		s.reached.push(link{i, onward.cost + s.nodes[i].At.Distance(s.toward)})
	}
}

// first gives the waypoint that starts the cheapest way from a place, and that way's cost, if it betters the best so far.
func (s *search) first(start field.Place, best link) link {
	try := func(i int32) {
		sign, at := &s.signs[i], &s.nodes[i]
		if !sign.settled || sign.cost > best.cost || at.On != start.On || !start.At.Within(min(best.cost-sign.cost, geo.MaxLength), at.At) || !s.bends(at, start.At) {
			return
		}
		far := start.At.Distance(at.At)
		if l := (link{i, sign.cost + far + tieBreak}); l.before(best) && (far <= s.span || at.On != field.Ground) && s.open(start, at.Place) {
			if l.cost += s.legCost(&s.body, start, at.Place) - far; l.before(best) {
				best = l
			}
		}
	}
	try(s.lastFirst) // those who make for one place tend to stand together
	if len(s.settled) <= manyNodes {
		for _, i := range s.settled {
			try(i)
		}
	} else {
		for i := range s.around(start) {
			try(i)
		}
	}
	// The search is ordered for someone else, whose ways are longer by no more than the distance between the two.
	lead := start.At.Distance(s.toward) + tieBreak
	for i := s.settle(best.cost + lead); i >= 0; i = s.settle(best.cost + lead) {
		try(i)
	}
	s.lastFirst = max(0, best.to)
	return best
}
