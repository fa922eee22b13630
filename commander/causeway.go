package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// gang is how many figures are set to make a causeway.
const gang = 6

// ditchBefore gives the nearest ditch or moat straight out from a site, with a bank on the field and no other wall between. It is measured from the face.
func (c *Commander) ditchBefore(s *site) (battle.Dug, bool) {
	const farthest = 40 // statures
	d, found := c.b.FirstDug(s.off(0), s.off(farthest*c.stature()))
	return d, found && c.b.Field().Holds(s.off(d.To+c.stature())) && (d.From < c.stature() || len(c.b.Crossings(c.b.SpotAt(s.off(c.stature()/2)), c.b.SpotAt(s.off(d.From)))) == 0)
}

// bankOf is where a piece stands to be so far short of the ditch before a site.
func (c *Commander) bankOf(d battle.Dug, s *site, short geo.Length) battle.Spot {
	return c.b.SpotAt(c.b.Field().Clamp(s.off(d.To + short)))
}

// filling is how long a piece would take to get to a site by a causeway. It is Never if it has no need of one: that is
// for gear that would have to go through a moat, and for whatever would not reach the top of the wall from a ditch.
func (c *Commander) filling(p *battle.Piece, how duty, s *site) (time drill.Rounds, tooLow bool) {
	d, found := c.ditchBefore(s)
	if !found {
		return drill.Never, false
	}
	sort := c.sortOf(p)
	if how == scale && d.From < c.stature() {
		deeper := c.masonry[s.masonry]
		deeper.Height += d.Depth
		tooLow = c.school.Scaling(sort.Party, deeper) == nil
	}
	if !tooLow && (!d.Wet || p.Kind.Role == battle.Figure || s.outward(p.At()) < d.To) {
		return drill.Never, false
	}
	return c.timeToFill(p, d, s), tooLow
}

// timeToFill is how long a piece needs to get to the ditch before a site, wait for a gang to fill it, and cross.
func (c *Commander) timeToFill(p *battle.Piece, d battle.Dug, s *site) drill.Rounds {
	sort := c.sortOf(p)
	way, found := c.b.WayCost(p, sort.gait(), c.b.Spot(p), c.bankOf(d, s, p.Footprint().Extent()))
	if !found {
		return drill.Never
	}
	loads := geo.Length(c.b.Rules.Works.Causeways.Loads) * (d.To - d.From) / c.stature()
	return sort.march(way+d.To) + drill.Round*drill.Rounds(loads)/gang + drill.Round
}

// byCauseway gives how soon a piece could be at a bid's site, given how soon it could walk there, and whether that takes a causeway.
func (c *Commander) byCauseway(p *battle.Piece, bid *bid, walking drill.Rounds) (arrives drill.Rounds, fills bool) {
	filling, tooLow := c.filling(p, bid.how, bid.site)
	switch {
	case tooLow:
		return filling, true
	case filling >= drill.Never:
		return walking, false
	}
	// Those who wade may drown, so even what can be carried goes round by a bridge, or waits.
	sort := c.sortOf(p)
	if way, dry := c.b.WayCost(p, sort.dryGait(), c.b.Spot(p), c.stance(p, nil, bid.site)); dry && sort.march(way) <= filling+climbing {
		return walking, false
	}
	return filling, true
}

// assignGangs sets figures to each causeway that is wanted: those who work the gear that needs it, and then the nearest on that bank.
func (c *Commander) assignGangs() {
	var done []*site
	for i := range c.arms {
		a := &c.arms[i]
		if !a.committed || !a.fills || slices.Contains(done, a.site) {
			continue
		}
		done = append(done, a.site)
		short, worker := gang, a.workers[0]
		if worker.Kind.Role == battle.Figure {
			continue // it is its own gang
		}
		for _, p := range c.troops {
			if t := c.taskOf(p); c.assigned(p) && t.duty == serve && t.subject == int(worker.ID) {
				short -= p.Front()
			}
		}
		c.raiseGang(a.site, short, a.ready, c.isFree)
	}
}

// raiseGang sets so many of the nearest on the outer bank to make a causeway before a site, and gives how many more it needs.
func (c *Commander) raiseGang(s *site, short int, ready drill.Rounds, free func(*battle.Piece) bool) int {
	ditch, _ := c.ditchBefore(s)
	for _, shooters := range [...]bool{false, true} { // they come last, as they would stop to shoot
		for short > 0 {
			p := c.b.Nearest(s.at, battle.MaxField, battle.Only(c.side), func(p *battle.Piece) bool {
				return p.Able() && !p.Is(battle.On) && (shooters || c.sortOf(p).Range == 0) && c.b.OnFoot(p) && s.outward(p.At()) > ditch.To && free(p)
			})
			if p == nil {
				break
			}
			c.assign(p, task{fill, s.number, c.dueIn(ready)})
			short -= max(1, p.Front())
		}
	}
	return short
}

// isDigging reports whether a figure has been set to a causeway that is still to be made.
func (c *Commander) isDigging(p *battle.Piece) bool {
	t := c.noted(p)
	if t.duty != fill {
		return false
	}
	_, found := c.ditchBefore(&c.sites[t.subject])
	return found
}

// fillDitch has a figure work on the causeway before a site, or go to where that is to be.
func (c *Commander) fillDitch(s *site) (reason string, busy bool) {
	const why = "its side needs a causeway there"
	p := c.p
	d, found := c.ditchBefore(s)
	if !found {
		return "", false
	}
	bank := c.bankOf(d, s, 0).At()
	begun := slices.ContainsFunc(c.b.Fieldworks(), func(way *battle.Piece) bool {
		return way.Fieldwork() == battle.Causeway && !way.Is(battle.Open) && way.Footprint().GapTo(bank) < 2*c.stature()
	})
	// The first load settles where it will lie.
	inPlace := (s.wall.Along(p.At())-s.along).Abs() <= c.stature()/2 || begun
	digs := func() bool { return p.Footprint().GapTo(bank) <= 2*c.stature() && c.try(c.causeway, battle.Spot{}) }
	return because(inPlace && digs() || c.press(c.bankOf(d, s, p.Footprint().HalfLength+p.Footprint().Radius)) || digs(), why), true
}

// awaitCauseway brings a thing up behind those who are making its way.
func (c *Commander) awaitCauseway(s *site) string {
	d, found := c.ditchBefore(s)
	return because(found && c.marching && !c.isAtBank(c.p, d, s) && c.goTo(c.bankOf(d, s, c.p.Footprint().Extent()+c.elbowRoom(c.p))), "it will cross when the causeway is made")
}

func (c *Commander) isAtBank(thing *battle.Piece, d battle.Dug, s *site) bool {
	return thing.Footprint().GapTo(c.bankOf(d, s, 0).At()) <= c.elbowRoom(thing)*3/2+thing.Footprint().Extent()
}

// elbowRoom is what a thing leaves before it for a few ranks of figures to work in.
func (c *Commander) elbowRoom(thing *battle.Piece) geo.Length {
	if crew := c.sortOf(thing).Crew.Kind; crew != nil {
		return 8 * crew.Radius
	}
	return 2 * c.stature()
}

// joinGang has one of a thing's crew help with its causeway, once they have brought it up.
func (c *Commander) joinGang(thing *battle.Piece) (reason string, busy bool) {
	if t := c.taskOf(thing); t.duty == fill {
		s := &c.sites[t.subject]
		if d, found := c.ditchBefore(s); found && c.isAtBank(thing, d, s) {
			return c.fillDitch(s)
		}
	}
	return "", false
}
