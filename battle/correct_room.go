package battle

import (
	"cmp"
	"slices"
)

// wallsMet names what a loose piece's body lies in or hangs over. A unit aloft may spread onto walls that are about level with its own.
func (b *State) wallsMet(p *Piece) (names []string) {
	if b.taped || p.Fixed() || !p.InPlay() || p.Kind.Role != Figure && p.Kind.Role != Engine || b.borne(p) {
		return nil
	}
	b.survey()
	body := p.Footprint().Shrunk(b.Touch())
	if b.supportOf(p) == nil {
		if blocker, overlaps := b.router.Overlap(footing(p), &body); overlaps {
			return []string{cmp.Or(b.sites[blocker.Of].name, "a tower")}
		}
		return nil
	}
	if !p.Kind.Ranked { // a single base on a wall top is held by its middle
		return nil
	}
	level := b.elevation(b.Spot(p))
	for w := range b.wallsIn(body.Box()) {
		if slices.ContainsFunc(b.Sections(w), func(s *Piece) bool {
			return s != b.supportOf(p) && !b.Passable(s) && body.Overlaps(s.Footprint()) && (b.elevation(Spot{at: s.At(), on: s})-level).Abs() > b.Rules.Stature
		}) {
			names = append(names, w.Name)
		}
	}
	return names
}

// checkRoom settles what the referee has just changed, and refuses it if that leaves a piece in a wall that it was clear of.
func (b *State) checkRoom(p *Piece, since int, before []string) error {
	b.settle(since)
	for _, name := range b.wallsMet(p) {
		if !slices.Contains(before, name) {
			return b.Refuse(RuleReferee, "there is no room for %s: it would be partly in %s; give it another place or front first", p.Name, name)
		}
	}
	return nil
}
