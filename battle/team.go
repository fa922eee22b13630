package battle

import (
	"slices"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// station is where a figure stands once the piece that it goes with has moved from one frame to another.
// If the piece has turned about, so does the figure, where it stands.
func station(figure *Piece, was, now geo.Frame) geo.Point {
	ahead, right := was.Locate(figure.At())
	if was.Bearing().TurnTo(now.Bearing()).Abs() > 90*geo.Degree {
		return now.At(-ahead, -right)
	}
	return now.At(ahead, right)
}

func frameOf(p *Piece) geo.Frame { return geo.Facing(p.At(), p.Heading()) }

// teamKeepsUp reports whether each of a team could keep its place if their piece moved to a frame.
func (b *State) teamKeepsUp(p *Piece, team *Team, now geo.Frame) bool {
	return team == nil || !slices.ContainsFunc(team.Figures, func(figure *Piece) bool {
		return !figure.At().Within(team.Pace+b.Touch()/4, station(figure, frameOf(p), now))
	})
}

// bringTeam walks each of a team to its place beside a piece that has moved from a frame, or as near as there is room.
func (b *State) bringTeam(p *Piece, team *Team, was geo.Frame) {
	if team == nil {
		return
	}
	lead := b.placeUnder(p)
	for i, figure := range team.Figures {
		place := field.Place{At: station(figure, was, frameOf(p)), On: lead.On}
		goal := b.spotOf(place)
		if b.deckUnder(p) == nil && !b.canWalkBeside(figure, lead, place) {
			goal = b.Spot(p)
		}
		t := b.newTrip(figure, goal, Gait{Far: team.Pace, Steady: true})
		t.passes, t.beside = team.Figures[i+1:], p
		if t.travel() && t.Cost > 0 {
			b.shift(figure, t.End.at, p.Heading())
			b.Link(figure, On, t.End.on)
			b.enter(figure, Way(p.Get(Entered)))
			if t.Waded {
				b.wade(figure)
			}
		}
	}
}

// canWalkBeside reports whether a figure has somewhere to stand at its place by a piece, and need not wade unless the piece does.
func (b *State) canWalkBeside(figure *Piece, lead, place field.Place) bool {
	if lead.On != field.Ground {
		return b.ground.SurfaceAt(place) != nil
	}
	wet := func(at geo.Point) bool {
		going, _ := b.ground.GoingAt(at)
		return going == field.Shallows
	}
	return b.fairGround(figure, lead.At, place.At) && (!b.dug || !wet(place.At) || wet(lead.At))
}

// SwingWith is [State.Swing] for a piece that a team turns.
func (b *State) SwingWith(p *Piece, team *Team, to Spot, most geo.Angle) geo.Angle {
	was := frameOf(p)
	by := b.Swing(p, to, most)
	if by != 0 {
		b.bringTeam(p, team, was)
	}
	return by
}

// Gather has a team walk up to a piece that has been set in place, such as a ladder that they have raised.
func (b *State) Gather(p *Piece, team *Team) {
	for _, figure := range team.Figures {
		b.Move(figure, b.Spot(p), Gait{Far: team.Pace})
	}
}

// shove clears figures from the path that a trip took, to either side of it.
func (b *State) shove(t *trip) {
	var shoved []*Piece
	for i := 1; i < len(t.trail); i++ {
		start, end := t.trail[i-1].Place, t.trail[i].Place
		if i == len(t.trail)-1 {
			end.At = t.End.at
		}
		lane := geo.Strip(start.At, end.At, t.mover.Footprint().HalfWidth)
		lane.HalfLength += t.mover.Footprint().HalfLength / 2
		lane.Origin = lane.At(t.mover.Footprint().HalfLength/2, 0)
		shoved = shoved[:0]
		b.scan(lane.Box(), Everyone, func(q *Piece) {
			if q.Kind.Role == Figure && b.shares(q, end) && !slices.Contains(t.passes, q) && b.overlap(q.Footprint(), &lane) {
				shoved = append(shoved, q)
			}
		})
		for _, q := range shoved {
			b.shoveAside(q, &lane, t.gait.Team)
			b.Note(t.gait.Shoves, "%s is shoved aside.", q.Name)
		}
	}
}

// shoveAside puts a figure clear of a lane and of the carriers beside it, or as far that way as the walls allow.
func (b *State) shoveAside(p *Piece, lane *geo.Slab, team *Team) {
	ahead, right := lane.Locate(p.At())
	size := p.Footprint().Extent()
	aside := lane.HalfWidth + size
	if team != nil {
		aside += 3 * size
	}
	if right < 0 {
		aside = -aside
	}
	for _, to := range [...]geo.Point{lane.At(ahead, aside), lane.At(ahead, -aside), lane.At(lane.HalfLength+size, right)} {
		if b.fairGround(p, p.At(), to) {
			b.shift(p, to, p.Heading())
			return
		}
	}
}
