package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// bid is what some workers might do at one crossing. It is firm once their way there has been found.
type bid struct {
	arm
	rank drill.Rounds
	firm bool
}

// mostSoundings bounds the ways that are looked for in one tender.
const mostSoundings = 64

// tender finds the best crossing from a region for some workers, and adds their arm. It gives nil if there is none.
// A first guess goes by the straight line, which is never too long; only the best guesses are then made firm.
func (c *Commander) tender(ch *chart, from int, how duty, kind int, workers ...*battle.Piece) *arm {
	c.bids = c.bids[:0]
	for i := range ch.crossings {
		x := &ch.crossings[i]
		onward := x.through
		if how == scale {
			onward = x.over
		}
		if x.near != from || onward >= drill.Never || c.isFriend(x.wall.Side) || !slices.ContainsFunc(workers, func(p *battle.Piece) bool { return c.work(c.sortOf(p), how, x.site) != nil }) {
			continue
		}
		c.bids = append(c.bids, bid{arm: arm{crossing: x, how: how, kind: kind, onward: onward}})
		if last := len(c.bids) - 1; !c.estimate(&c.bids[last], workers) {
			c.bids = c.bids[:last]
		}
	}
	for soundings := 0; len(c.bids) > 0 && soundings < mostSoundings; soundings++ {
		best := 0
		for i := range c.bids {
			if c.bids[i].rank < c.bids[best].rank {
				best = i
			}
		}
		bid := &c.bids[best]
		if bid.firm {
			return c.addArm(bid.arm)
		}
		if bid.firm = true; !c.estimate(bid, workers) {
			c.bids = slices.Delete(c.bids, best, best+1)
		}
	}
	if i := slices.IndexFunc(c.bids, func(b bid) bool { return b.firm }); i >= 0 {
		return c.addArm(c.bids[i].arm)
	}
	return nil
}

// addArm lists an arm. One causeway is made at a time, since it may serve the rest as well.
func (c *Commander) addArm(a arm) *arm {
	if i := slices.IndexFunc(c.arms, func(other arm) bool { return other.fills && other.faces(a.workers[0].At()) }); a.fills && i >= 0 {
		a.crossing = c.arms[i].crossing
	}
	c.arms = append(c.arms, a)
	return &c.arms[len(c.arms)-1]
}

// estimate fills in a bid, and reports whether any of the workers could do the job.
func (c *Commander) estimate(bid *bid, workers []*battle.Piece) bool {
	bid.ready, bid.workers = drill.Never, nil
	toil, arrival, count, failed, kept := drill.Never, drill.Rounds(0), 0, false, false
	var burst geo.Length
	for _, p := range workers {
		w := c.work(c.sortOf(p), bid.how, bid.site)
		if w == nil {
			continue
		}
		arrives, takes := c.labour(p, w, bid.crossing, bid.firm)
		if bid.firm && w.Range == 0 {
			arrives, bid.fills = c.byCauseway(p, bid, arrives)
		}
		if arrives+takes >= drill.Never || w.Range > 0 && len(workers) > 1 && arrives.Whole() > c.roundsLeft() {
			continue // one far-off engine must not make a whole battery late
		}
		toil, arrival, count, burst = together(toil, takes), arrival+arrives, count+1, max(burst, w.Burst)
		if bid.firm {
			bid.workers = append(bid.workers, p)
		}
		if old := c.taskOf(p); old.duty == bid.how {
			was := &c.sites[old.subject]
			stuck := c.until(old) < 0 && was.standing(c.b) && (bid.how == scale || was.strength(c.b) >= w.Whole)
			failed = failed || stuck && was.wall == bid.wall && was.door == bid.door && was.at.Within(4*siteSpacing*c.stature(), bid.at)
			kept = kept || was == bid.site
		} else if old.duty == fill {
			kept = kept || old.subject == bid.number
		}
	}
	if count == 0 {
		return false
	}
	if bid.firm && bid.how == breach {
		toil = c.againstBracers(toil, bid.site)
	}
	bid.arrives = arrival / drill.Rounds(count)
	bid.ready = bid.arrives + toil
	bid.risk = c.peril(bid)
	if !kept || bid.kind == byEngines || bid.arrives >= drill.Round { // those who are at the work already give way to nobody
		bid.risk += c.crush(bid, burst)
	}
	switch bid.rank = bid.total() + c.leaning(bid); {
	case failed:
		bid.rank = 3*bid.rank + 10*drill.Round
	case kept:
		bid.rank -= min(bid.rank/4, 2*drill.Round)
	}
	return true
}

// leaning is what the doctrine marks a bid down by, for where it is.
func (c *Commander) leaning(bid *bid) drill.Rounds {
	const strongly = 4 * drill.Round
	switch setting := c.setting(ground); setting {
	case anywhere:
		return 0
	case outOfTheWay:
		return drill.Rounds(flag(c.b.Nearest(bid.at, siteSpacing*c.stature()*3/2, c.foes, (*battle.Piece).Able) != nil)) * 2 * strongly
	default:
		aim, _ := c.place()
		_, right := geo.Looking(c.camp(), aim.At()).Locate(bid.at)
		return drill.Rounds(flag(right > 0 == (setting == onTheLeft))) * strongly
	}
}

// crowded is the risk of an arm that has no room beside another.
const crowded = 20 * drill.Round

// crush is what a bid is marked down for other arms that are in its way.
func (c *Commander) crush(bid *bid, burst geo.Length) (risk drill.Rounds) {
	for i := range c.arms {
		other, ranged := &c.arms[i], bid.kind == byEngines
		switch room := 3*c.stature() + 2*burst; {
		case other.how == storm:
			// Beside a gap, a breach widens it; but nobody can work or climb in the crush.
			if beside := c.isBeside(other.at, bid.at); beside && ranged && other.door == nil {
				risk -= 4 * drill.Round
			} else if beside {
				risk += crowded
			}
		case bid.ready+climbing < other.ready: // it will be done before the other gets there
		case other.how == pass || !other.at.Within(room, bid.at) && (other.how != scale || !c.ranked || !other.at.Within(3*room, bid.at)):
		case !c.canShare(&bid.arm, other, burst):
			risk += crowded
		}
	}
	return risk
}

// peril is what a firm bid is marked down for, if its workers must come close: defenders over them, and a moat to wade.
func (c *Commander) peril(bid *bid) (risk drill.Rounds) {
	if bid.kind == byEngines || !bid.firm {
		return 0
	}
	if d, found := c.ditchBefore(bid.site); found && d.Wet && d.From < c.stature() && !bid.fills {
		risk = gauntlet
	}
	typical := c.sortOf(c.troops[0]).points
	return risk + min(4*drill.Round, drill.Round*drill.Rounds(c.strength(c.foes, bid.at, 4*c.stature()+bid.wall.Thickness))/drill.Rounds(2*typical))
}

// canShare reports whether an arm can work in the same place as another.
func (c *Commander) canShare(a, other *arm, burst geo.Length) bool {
	switch ranged := a.kind == byEngines; {
	case a.door == nil:
		return ranged && burst == 0 && other.how == breach
	case ranged:
		// A door that is nearly down is worth finishing, and any is worth weakening while the ram is far off.
		return burst == 0 || other.how == scale && a.ready < climbing || other.how == breach && other.arrives > 2*climbing
	}
	if !c.ranked {
		return other.how == scale
	}
	// A body of troops can hack at a door until the ram that is to take over is near.
	return other.site == a.site && (other.kind == byEngines || other.arrives > climbing)
}

// labour is how long a piece needs to get to work on a site, and then to finish alone.
func (c *Commander) labour(p *battle.Piece, w *drill.Work, x *crossing, firm bool) (arrives, takes drill.Rounds) {
	s, sort, far := x.site, c.sortOf(p), p.At().Distance(x.at)
	ring, takes := 0, climbing
	if len(w.Times) > 0 {
		if x.left == 0 {
			x.left = s.strength(c.b)
		}
		ring, takes = sort.bestRing(w, x.left, far)
	}
	if w.Range > 0 {
		if far < w.Least || firm && !c.bears(p, w, s) {
			far = 0
		} else {
			turning := drill.Rounds(flag(w.Arc > 0 && !c.b.InArc(p, s.face(c.b), w.Arc))) * drill.Round
			return sort.haul(far-w.Rings[ring].Radius) + turning, takes
		}
	} else {
		far -= p.Footprint().Extent() + s.wall.Thickness
	}
	if firm && sort.Pace > 0 && (far > 0 || w.Range > 0) {
		c.soundings++
		way, found := c.b.WayCost(p, sort.gait(), c.b.Spot(p), c.stance(p, w, s))
		if !found {
			return drill.Never, takes
		}
		far = max(far, way)
	}
	if w.Range > 0 && sort.Pace == 0 {
		return drill.Never, takes
	}
	return sort.march(far), takes
}

// bestRing is the range from which some work on a site of some strength is done soonest, the going there included, and how long the work then takes.
func (f *profile) bestRing(w *drill.Work, strength int, far geo.Length) (best int, takes drill.Rounds) {
	takes = w.Time(0, strength)
	if w.Range == 0 {
		return 0, takes
	}
	soonest := takes + f.march(far-w.Rings[0].Radius)
	// A ring beyond the one that it stands in saves no march.
	for ring := 1; ring < len(w.Times) && far > w.Rings[ring-1].Radius; ring++ {
		if time := w.Time(ring, strength); time+f.march(far-w.Rings[ring].Radius) < soonest {
			best, takes, soonest = ring, time, time+f.march(far-w.Rings[ring].Radius)
		}
	}
	return best, takes
}

// bears reports whether an engine has a line to a site from where it stands, whatever the range.
func (c *Commander) bears(p *battle.Piece, w *drill.Work, s *site) bool {
	c.probe = battle.Order{Verb: w.Verb, Piece: p, Target: s.face(c.b), Option: w.Option}
	return s.faces(p.At()) && (w.Arcing || c.b.InSight(c.b.Spot(p), c.probe.Target)) && !c.walledFrom(&c.probe)
}

// stance is where a piece goes to start work on a site: square in front of it, with room to turn or to shoot.
func (c *Commander) stance(p *battle.Piece, w *drill.Work, s *site) battle.Spot {
	b, body := c.b, p.Footprint()
	least := max(body.HalfLength, body.HalfWidth) + body.Radius + c.stature()/2
	if p.Kind.Ranked {
		least = body.HalfLength + c.stature()/2
	}
	if (w == nil || w.Range == 0) && b.InTower(b.SpotAt(s.off(b.Touch()))) {
		return s.face(b) // under a roof, a point would mean the roof
	}
	far := least
	if w != nil && w.Range > 0 {
		far = max(w.Least+least, w.Rings[0].Radius/3)
	}
	for ; far > least; far = far * 2 / 3 {
		if at := s.off(far); b.Field().Holds(at) && b.InSight(b.SpotAt(at), s.face(b)) && b.RegionOf(c.sortOf(p).gait(), p, b.SpotAt(at)) != 0 {
			return b.SpotAt(at)
		}
	}
	for far = least; far > c.stature()/2; far = far * 2 / 3 {
		if at := b.SpotAt(b.Field().Clamp(s.off(far))); !at.OnTop() && b.InSight(at, s.face(b)) {
			return at
		}
	}
	return b.SpotAt(b.Field().Clamp(s.off(c.stature() / 2)))
}
