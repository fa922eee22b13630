package battle

import (
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// Where the map puts a ranked unit when a rule shifts it. At a real table the players move the
// models, and only what a unit stands on is kept.

// AboutTurn lets [State.Swing] turn a piece as far as it needs.
const AboutTurn = 180 * geo.Degree

// CloseRanks keeps a unit's front where it was when it had so many figures.
func (b Ranks) CloseRanks(p *Piece, before int) {
	files := p.Get(Files)
	lost := rulebook.DivideUp(before, files) - rulebook.DivideUp(p.Get(Count), files)
	if lost == 0 || b.Walkway(p) != nil || b.taped {
		return
	}
	// What is left lies within the ground that it covered, so nothing can be in the way.
	b.shift(p, b.Onward(p, geo.Length(lost)*p.pitch()/2).At(), p.Heading())
}

// SquareUp turns a piece that halts at a wall to face it. If it was sent to that wall, and is
// within reach of it, it stands hard against it.
func (b Ranks) SquareUp(p *Piece, sent Spot, reach geo.Length) {
	if part := sent.Piece; part != nil && part.Fixed() && !b.Passable(part) {
		w := b.WallOf(part)
		if _, off := w.lining(p); off <= reach {
			b.FormAtFoot(p, b.Face(w, w.Along(p.At())), p)
		}
	} else if part == nil {
		b.WallsAt(p, 0, func(w *Wall, _ Span) { b.Swing(p, b.Face(w, w.Along(p.At())), AboutTurn) })
	}
}

// FormAtFoot stands a piece hard against a place on a wall and facing it, on the same side as another.
func (b Ranks) FormAtFoot(p *Piece, face Spot, beside *Piece) {
	b.Place(p, b.foot(face, b.sideAtFoot(b.WallOf(face.Piece), beside)*p.Footprint().HalfLength))
	b.Swing(p, face, AboutTurn)
}

// CloseUp brings a unit back into contact with another when their losses have opened a gap.
func (b Ranks) CloseUp(p, q *Piece) {
	if b.taped || p.Is(Rise) || q.Is(Rise) || p.Is(On) != q.Is(On) || b.Touching(p, q) {
		return
	}
	gait := Gait{Far: p.Footprint().Gap(q.Footprint()) + p.pitch(), Steady: true}
	if route, found := b.Route(p, b.Spot(q), gait); found && route.Cost > 0 {
		b.Move(p, b.Spot(q), gait)
	}
}

// StepOnto puts a unit on a walkway, so far along it. It and any enemy there give way equally, until they stand end to end.
func (b Ranks) StepOnto(p *Piece, w *Wall, along geo.Length) {
	b.Place(p, b.topWithin(b.SectionAt(w, along), along, 1))
	b.LineWalkway(p)
	var foes []*Piece
	b.FoesTouching(p, func(foe *Piece) {
		if foe.Able() && b.Walkway(foe) == w {
			foes = append(foes, foe)
		}
	})
	for _, foe := range foes {
		b.giveWay(w, p, foe)
	}
}

func (b *State) giveWay(w *Wall, p, q *Piece) {
	if w.Along(p.At()) > w.Along(q.At()) {
		p, q = q, p
	}
	first, second := w.Along(p.At()), w.Along(q.At())
	if crush := p.Footprint().HalfWidth + q.Footprint().HalfWidth - (second - first); crush > 0 {
		b.slide(p, first-crush/2)
		b.slide(q, second+crush/2)
	}
}

// slide shifts a unit along its own stretch of walkway.
func (b *State) slide(p *Piece, along geo.Length) {
	b.Place(p, b.topWithin(b.Linked(p, On), along, p.Footprint().HalfWidth))
}

// topWithin is the place on a section's top that is nearest to so far along its wall, and a margin from its ends.
func (b *State) topWithin(section *Piece, along, margin geo.Length) Spot {
	span, top := SpanOf(section), b.top(section)
	margin = min(margin, (span.To-span.From)/2)
	top.at = b.WallOf(section).Beside(min(max(along, span.From+margin), span.To-margin), 0)
	return top
}

// Scramble takes a unit off a gap in its walkway: onto the nearest wall that stands, or else down onto the rubble.
func (b Ranks) Scramble(p *Piece, w *Wall) {
	if b.taped {
		return
	}
	var nearest *Piece
	for _, s := range b.Sections(w) {
		if s.InPlay() && (nearest == nil || s.Footprint().GapTo(p.At()) < nearest.Footprint().GapTo(p.At())) {
			nearest = s
		}
	}
	if nearest == nil || nearest.Footprint().GapTo(p.At()) > p.Footprint().HalfWidth {
		b.Dismount(p)
		return
	}
	b.Place(p, b.topWithin(nearest, w.Along(p.At()), p.Footprint().HalfWidth))
	if p.Kind.Ranked {
		b.LineWalkway(p)
	}
}

// RunHome has a routed piece run for its own edge, and reports whether it has got there. A real table is told to move it.
func (b Ranks) RunHome(rule rulebook.RuleID, p *Piece, gait Gait) bool {
	if b.taped {
		b.Note(rule, "Move %s %v in rout toward the side's own edge, and off the table there.", p.Name, gait.Far)
		return false
	}
	home := b.home(p)
	if route, found := b.Route(p, home, gait); found && route.Cost > 0 && route.End.at != p.At() {
		b.Note(rule, "The rout carries %s toward home.", p.Name)
		b.Move(p, home, gait)
	}
	return b.atHome(p)
}
