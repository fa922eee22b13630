package battle

import (
	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// A ranked unit on a wall top lines it, facing out. It keeps within the ends of the masonry, and
// where that is too short for it, it stands in more ranks than the wall is thick.

// LineWalkway has a unit on a wall top form up along it.
func (b Ranks) LineWalkway(p *Piece) {
	w := b.Walkway(p)
	if w == nil {
		return
	}
	files := w.filesFor(p)
	if !b.taped {
		var at geo.Point
		if at, files = w.lineUp(p, p.At(), b.roomOn(w, p, p.At())); at != p.At() {
			b.put(p, b.topOver(w, at))
		}
	}
	if files != p.Front() {
		b.Set(p, Files, files)
	}
	b.Set(p, Facing, int(w.facingOut()))
}

func (w *Wall) facingOut() geo.Angle { return w.Beside(0, 0).Bearing(w.Beside(0, w.Length)) }

// filesFor is the front with which a unit has no more ranks than fit on the wall.
func (w *Wall) filesFor(p *Piece) int {
	if w.of != nil { // a tower's face has its roof behind it
		return p.Front()
	}
	return max(p.Front(), rulebook.DivideUp(p.Get(Count), p.Abreast(w.Thickness)))
}

// lineUp is where, near a point, a unit has its middle to stand within some room on the wall, and with what front.
func (w *Wall) lineUp(p *Piece, near geo.Point, room Span) (at geo.Point, files int) {
	files = min(w.filesFor(p), p.Abreast(room.To-room.From+seam))
	half := min(geo.Length(files)*p.pitch(), room.To-room.From) / 2
	along, right := w.frame.Locate(near)
	if within := min(max(along, room.From+half), room.To-half); (within - along).Abs() > seam {
		near = w.frame.At(within, right)
	}
	return near, files
}

// roomOn is the unbroken top in line with a wall, as far to either side of a point as a unit could need.
// It runs on over a tower or another wall.
func (b *State) roomOn(w *Wall, p *Piece, at geo.Point) Span {
	b.survey()
	along, needs, stride := w.Along(at), geo.Length(w.filesFor(p))*p.pitch(), p.pitch()/4
	end := func(step geo.Length) geo.Length {
		far := along
		for (far - along).Abs() < needs {
			top := b.topAt(w.Beside(far+step, 0))
			if top == nil || b.Passable(top) {
				break
			}
			far += step
			if span := SpanOf(top); b.WallOf(top) == w && step > 0 {
				far = max(far, span.To)
			} else if b.WallOf(top) == w {
				far = min(far, span.From)
			}
		}
		return far
	}
	return Span{end(-stride), end(stride)}
}

// topOver is the spot on a wall's top at a point or, past its end, on whatever stands there.
func (b *State) topOver(w *Wall, at geo.Point) Spot {
	if top := b.topAt(at); top != nil && !w.covers(at, 0) {
		w = b.WallOf(top)
	}
	return b.spotOf(field.Place{At: at, On: w.id})
}

// haltOnWalkway ends a unit's trip at a step on a wall top, if it has room to line the wall there.
func (t *trip) haltOnWalkway(s step, w *Wall) bool {
	// It closes up in more ranks for an enemy, even one that has routed, but waits behind a friend.
	return t.lineWalkway(s, w, t.Met) || t.Met == nil && !t.b.Allied(t.blocker.Side(), t.mover.Side()) && t.lineWalkway(s, w, t.blocker)
}

// lineWalkway is haltOnWalkway in the room that an enemy leaves, if there is one.
func (t *trip) lineWalkway(s step, w *Wall, foe *Piece) bool {
	p, room := t.mover, t.b.roomOn(w, t.mover, s.At)
	if foe != nil {
		if theirs, _ := w.lining(foe); theirs.Middle() > w.along(s.At) {
			room.To = min(room.To, max(theirs.From, w.along(s.At)))
		} else {
			room.From = max(room.From, min(theirs.To, w.along(s.At)))
		}
	}
	at, files := w.lineUp(p, s.At, room)
	// One that is still on its way along the wall is turning a corner, or going down a stair. Drawn back, it might never get there.
	if !t.Arrived && t.Met == nil && !t.crowded && t.trail[0].On == s.On && t.trail[0].At.Within(t.gait.Far/2, at) {
		at = s.At
	}
	if body := p.footprintAt(at, w.facingOut(), files); !t.vacant(&body, s.Place) {
		return false
	}
	s.Place = t.b.placeOf(t.b.topOver(w, at))
	return t.stop(s, w.facingOut(), files)
}
