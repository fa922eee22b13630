package percentile

import "castellan.example/castellan.git/battle"

// batter settles one hit on a structure, with all that follows from it.
func (g *game) batter(b *battle.State, p *battle.Piece, damage, soak int) {
	g.crack(b, p, damage, soak)
	g.fallFrom(b, p)
}

// crack is batter, but leaves those whom a collapse throws down still to land.
func (g *game) crack(b *battle.State, p *battle.Piece, damage, soak int) {
	switch {
	case isEngine(p):
		b.Note(ruleEngines, "%s is attacked like any structure.", p.Name)
	case g.fabricOf(p).Proof:
		b.Note(ruleTargets, "%s is a target for siege engines, with %d integrity when whole.", p.Name, p.Get(battle.MaxHits))
	}
	if loss := afterSoak(&b.Table, damage, soak); loss > 0 && g.erode(b, p, loss) != destroyed && g.isGrave(p, p.Get(battle.Hits), loss) {
		g.riskCritical(b, p)
	}
}

// erode takes integrity off a structure, and is percentile.thresholds.
func (g *game) erode(b *battle.State, p *battle.Piece, loss int) state {
	lose(b.Victim(p), loss)
	_, now := g.wear(&b.Table, p.Name, p.Get(battle.Hits), p.Get(battle.MaxHits))
	if now == destroyed {
		g.destroy(b, p)
	}
	return now
}

// lose takes hit points or integrity off a piece, down to 0.
func lose(v battle.Victim, loss int) {
	loss = min(loss, v.Get(battle.Hits))
	v.Harm(loss, v.Get(battle.MaxHits))
	v.Set(battle.Hits, v.Get(battle.Hits)-loss)
}

// finish takes a loose piece or a door out of play, whatever it had left.
func finish(v battle.Victim) {
	if v.Is(battle.Hits) {
		lose(v, v.Get(battle.Hits))
	}
	v.Kill()
}

func (g *game) destroy(b *battle.State, p *battle.Piece) {
	switch p.Kind.Role {
	case battle.Section:
		g.collapse(b, p)
	case battle.Vessel:
		sink(b, p)
	default:
		finish(b.Victim(p))
		if p.Fixed() && b.WallOf(p).IsDrawbridge() {
			b.Note(ruleThresholds, "%s is wrecked: lay it down, to be crossed.", p.Name)
		} else {
			b.Note(ruleThresholds, "%s is destroyed: take it off the table.", p.Name)
		}
	}
}

// collapse brings a section down, with whatever is on it or leans against it, for percentile.fall.
func (g *game) collapse(b *battle.State, section *battle.Piece) {
	for _, p := range b.Loose() {
		if isLadder(p) && p.InPlay() && b.Linked(p, post) == section {
			g.throwDown(b, p)
		}
	}
	height := section.Size(battle.Height)
	lose(b.Victim(section), section.Get(battle.Hits))
	b.Lower(section, 0)
	b.Note(ruleThresholds, "%s collapses: take it out, leaving a breach.", section.Name)
	for _, p := range onTopOf(b, section) {
		drop(b, p, height)
	}
}

// fell destroys a piece at the referee's word.
func (g *game) fell(b *battle.State, p *battle.Piece) {
	if isRaised(p) {
		g.throwDown(b, p)
	}
	g.destroy(b, p)
	g.landFallers(b)
}
