package massed

import (
	"cmp"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// breachAt is the gap that opens in the middle of a section.
func (g *game) breachAt(middle geo.Length) battle.Span {
	from := middle - g.Section.Breach/2
	return battle.Span{From: from, To: from + g.Section.Breach}
}

// undermined is the most wall that falls for standing between two breaches.
func (g *game) undermined() geo.Length {
	if g.Collapse.EdgeToEdge {
		return g.Collapse.Apart
	}
	return max(0, g.Collapse.Apart-g.Section.Breach)
}

// collapse is massed.collapse: the gaps that some breaches in one wall come to.
func (g *game) collapse(t *rulebook.Table, breaches []battle.Span) []battle.Span {
	slices.SortFunc(breaches, func(s, z battle.Span) int { return cmp.Compare(s.From, z.From) })
	gaps := breaches[:0]
	for _, next := range breaches {
		if len(gaps) == 0 || next.From-gaps[len(gaps)-1].To > g.undermined() {
			gaps = append(gaps, next)
			continue
		}
		last := &gaps[len(gaps)-1]
		if next.From > last.To {
			t.Note(ruleCollapse, "Two breaches are only %v apart, so the wall from %v to %v falls too.", next.From-last.To, last.To, next.From)
		}
		last.To = max(last.To, next.To)
	}
	return gaps
}

// breach opens the middle of a section that has no hits left.
func (g *game) breach(b *battle.State, w *battle.Wall, middle geo.Length) {
	half := g.Section.Breach / 2
	fresh := g.breachAt(max(half, min(middle, w.Length-half))) // one at the wall's end is no narrower
	g.open(b, w, battle.Span{From: max(0, fresh.From), To: min(w.Length, fresh.To)})
}

// open makes a breach, and brings down whatever that undermines.
func (g *game) open(b *battle.State, w *battle.Wall, fresh battle.Span) {
	b.Note(ruleSection, "A breach opens in %s, from %v to %v.", w.Name, fresh.From, fresh.To)
	breaches := []battle.Span{fresh}
	for _, s := range b.Sections(w) {
		if !s.InPlay() {
			breaches = append(breaches, battle.SpanOf(s))
		}
	}
	for _, gap := range g.collapse(&b.Table, breaches) {
		if gap.Holds(fresh.Middle()) {
			g.bringDown(b, w, gap)
			g.collapseCorner(b, battle.WallEnd{Wall: w})
			g.collapseCorner(b, battle.WallEnd{Wall: w, End: w.Length})
		}
	}
}

// stub is the stretch from the end of a wall to the far side of the nearest breach, and how much of that stands.
func stub(b *battle.State, end battle.WallEnd) (part battle.Span, standing geo.Length, breached bool) {
	b.Passages(end.Wall, func(way battle.Passage) {
		if way.Rubble == nil || breached && end.End == 0 {
			return
		}
		from, _ := way.Rubble.Extent()
		part, breached = battle.Span{From: min(from, end.End), To: max(from+way.Width, end.End)}, true
		standing = part.To - part.From - way.Width
	})
	return part, standing, breached
}

// collapseCorner is massed.collapse for breaches on either side of the place where two walls join.
func (g *game) collapseCorner(b *battle.State, end battle.WallEnd) {
	near, here, breached := stub(b, end)
	if !g.Collapse.Corners || !breached || here > g.undermined() {
		return
	}
	for _, w := range b.Walls() {
		for _, other := range [...]battle.WallEnd{{Wall: w}, {Wall: w, End: w.Length}} {
			far, there, breached := stub(b, other)
			if between := here + there; w != end.Wall && breached && between > 0 && between <= g.undermined() && b.Ranks().Joined(end, other) {
				b.Note(ruleCollapse, "The breaches in %s and %s are only %v apart, so the wall between them falls too.", end.Wall.Name, w.Name, between)
				g.bringDown(b, end.Wall, near)
				g.bringDown(b, w, far)
				return
			}
		}
	}
}

func (g *game) bringDown(b *battle.State, w *battle.Wall, gap battle.Span) {
	parts, held := b.Carve(w, gap.From, gap.To), 0
	var falling []battle.Span
	for _, s := range parts {
		if s.InPlay() {
			falling = append(falling, battle.SpanOf(s))
		}
		held = cmp.Or(held, s.Get(holder))
	}
	g.clearAway(b, w, gap) // first, so that climbers who are on the wall fall with it
	victims := standingOn(b, w, falling)
	if !g.Rubble.FirstIsHigher {
		held = int(w.Side)
	}
	for _, s := range parts {
		if b.Set(s, holder, held); s.InPlay() {
			b.Lower(s, 0)
		}
	}
	b.Note(ruleRubble, "Put rubble in the gap, which is %v wide. It is rough ground.", gap.To-gap.From)
	b.Each(victims, func(p *battle.Piece) { g.fallWithWall(b, p, w, falling) })
	for _, p := range b.Loose() {
		if p.Able() && b.Allied(p.Side(), w.Side) {
			g.occupyBreach(b, p)
		}
	}
}

// clearAway removes the sections and tackle that a gap leaves with no wall.
func (g *game) clearAway(b *battle.State, w *battle.Wall, gap battle.Span) {
	for _, p := range b.Loose() {
		if p.InPlay() && p.Is(against) && wallOf(b, p) == w && gap.Holds(p.Size(centre)) {
			takeDown(b, p)
		}
	}
}

// fallWithWall has the figures on a fallen stretch take their hits. An engine there is lost.
func (g *game) fallWithWall(b *battle.State, p *battle.Piece, w *battle.Wall, fallen []battle.Span) {
	if isEngine(p) {
		g.wreck(b, p)
		return
	}
	figures := figuresOn(b, p, w, fallen)
	b.Note(ruleCollapse, "The wall falls under %v of %s.", rulebook.Count(figures, "figure"), p.Name)
	b.RollFor(p)
	hits := g.falls(&b.Table, ruleCollapse, g.Collapse.Fall, figures, g.troop(p).Hits)
	b.Ranks().Scramble(p, w)
	g.suffer(b, p, g.wound(b, p, hits, anyStep))
}

// occupyBreach is massed.rubble: a unit that stands in a breach, with no enemy there before it, holds it.
// At a real table the players are asked who does when there is a fight for it.
func (g *game) occupyBreach(b *battle.State, p *battle.Piece) {
	if !g.Rubble.FirstIsHigher || p.Is(battle.On) {
		return
	}
	b.Ranks().UncontestedBreaches(p, g.Rubble.Reach, func(w *battle.Wall, gap battle.Span, rubble *battle.Piece) {
		if b.Allied(battle.Side(rubble.Get(holder)), p.Side()) {
			return
		}
		for _, s := range b.Carve(w, gap.From, gap.To) {
			b.Set(s, holder, int(p.Side()))
		}
		b.Note(ruleRubble, "The higher ground on the rubble of %s goes to %s, as the first onto it.", w.Name, p.Name)
	})
}
