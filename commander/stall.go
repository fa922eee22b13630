package commander

import (
	"fmt"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// Stall says where a side stopped getting anywhere, and why.
type Stall struct {
	Side battle.Side
	// At is where the foremost of its troops stood.
	At     geo.Point
	Reason string
}

// Watch tells whether the sides of a battle made any progress in its last quarter.
type Watch struct {
	b                 *battle.Battle
	outset, then, now *Commander // made when they are first needed
	earlier           *battle.Battle
}

// NewWatch makes a watch on a battle.
func NewWatch(b *battle.Battle) *Watch { return &Watch{b: b, earlier: b.Clone()} }

// lastRound is the one in which time runs out: the limit, or one that a side has only to last until.
func lastRound(b *battle.Battle) int {
	last := b.Setup.Limit.Rounds
	for side := battle.Side(1); side <= b.Sides(); side++ {
		for _, o := range b.Objectives(side) {
			if o.Aim == battle.LastUntil {
				last = min(last, o.Round)
			}
		}
	}
	return last
}

// PlayOut plays the battle to its end, and gives the first side that lost or drew it by making no progress, or nil.
func (w *Watch) PlayOut(commanders ...*Commander) *Stall {
	b, last := w.b, lastRound(w.b)
	quarter := last*3/4 + 1
	seen := b.Round() < quarter || b.Round() == quarter && b.TurnNumber() == 0
	if PlayUntil(b, quarter, commanders...); b.Over() {
		return nil
	}
	w.earlier.CopyFrom(b)
	PlayOut(b, commanders...)
	if how := b.Summary().How; !seen || how != "limit" && how != string(battle.LastUntil) || w.harmed() {
		return nil
	}
	if w.now == nil {
		w.then, w.now = New(w.earlier, Normal, 0), New(b, Normal, 0)
	}
	attacks := func(side battle.Side) bool { return !w.now.holds(side) }
	var losers []battle.Side
	for side := battle.Side(1); side <= b.Sides(); side++ {
		if !b.Allied(side, b.Winner()) && b.AbleFigures(side) > 0 {
			losers = append(losers, side)
		}
	}
	for _, side := range losers {
		// One that waits behind its walls is not to blame for a draw, if there is another to come to it.
		if attacks(side) || !slices.ContainsFunc(losers, attacks) {
			if stall := w.judge(side); stall != nil {
				return stall
			}
		}
	}
	return nil
}

// harmed reports whether any loose piece has come to harm since the last quarter began.
func (w *Watch) harmed() bool {
	for i, was := range w.earlier.Loose() {
		p := w.b.Loose()[i]
		worse := was.InPlay() && p.Get(battle.Out) == battle.Fallen || p.Get(battle.Hits) < was.Get(battle.Hits) || p.Get(battle.Count) < was.Get(battle.Count)
		if worse && p.Kind.Role != battle.Marker && !p.Kind.Unlisted {
			return true
		}
	}
	// Harm that took nothing, such as a stun, leaves only its date.
	return w.b.LastHarm() > w.earlier.LastHarm() && masonryLeft(w.b) == masonryLeft(w.earlier)
}

// masonryLeft changes whenever a wall or a door is weakened.
func masonryLeft(b *battle.Battle) (sum int) {
	for _, p := range b.Pieces() {
		if p.Fixed() || p.Kind.Role == battle.Marker {
			sum += p.Get(battle.Hits) + p.Get(battle.Height) + p.Get(battle.Out)
		}
	}
	return sum
}

func (w *Watch) judge(side battle.Side) *Stall {
	then, now := w.then, w.now
	aim := readScheme(w.b.Notebook(side).Scheme)
	if aim.holding {
		aim = scheme{}
	}
	if !then.study(side, aim) || !now.study(side, aim) || w.weakened() || !now.isShutOut() && w.nearer() {
		return nil
	}
	if !slices.ContainsFunc(now.troops, func(p *battle.Piece) bool { return now.aboard(p) == nil }) && w.b.LastHarm() > 0 {
		return nil // those who could fight ashore have been beaten
	}
	at, _ := now.place()
	foremost := slices.MinFunc(now.troops, func(p, q *battle.Piece) int {
		return flag(at.Named()) * int(p.At().Distance(at.At())-q.At().Distance(at.At()))
	})
	stall := &Stall{Side: side, At: foremost.At(), Reason: "the way was open, and it found nothing to do with it"}
	switch i := slices.IndexFunc(now.arms, func(a arm) bool { return a.committed }); {
	case now.holds(side):
		stall.Reason = "no side has a reason to attack"
	case now.reached:
	case w.disarmed(side, aim):
		return nil
	case i < 0:
		stall.Reason = now.whyBarred()
	default:
		stall.Reason = fmt.Sprintf("its attempts on %s came to nothing", now.arms[i].name())
	}
	return stall
}

// disarmed reports whether a side set out with a way in, and the enemy has since destroyed or unmanned half of its means.
func (w *Watch) disarmed(side battle.Side, aim scheme) bool {
	if w.outset == nil {
		w.outset = New(w.now.start.Clone(), Normal, 0)
	}
	gear := func(c *Commander) (n int) {
		for _, p := range c.means {
			n += flag(p.Kind.Role != battle.Figure)
		}
		return n
	}
	if !w.outset.study(side, aim) || len(w.outset.arms) == 0 || w.b.LastHarm() == 0 {
		return false
	}
	lost := gear(w.outset) - gear(w.now)
	return lost > 0 && 2*lost >= gear(w.outset) && w.b.Points(side) < w.outset.b.Points(side)
}

// weakened reports whether any barrier that lay on the way to the aim has lost strength.
func (w *Watch) weakened() bool {
	ch := &w.then.chart
	for i := range ch.crossings {
		x := &ch.crossings[i]
		if !w.then.reached && x.through < drill.Never && w.now.sites[x.number].strength(w.b) < x.strength(w.earlier) {
			return true
		}
	}
	return false
}

// nearer reports whether the side's pieces have, on the whole, got nearer to the aim or to the barriers on their way to it.
func (w *Watch) nearer() bool {
	c, b := w.now, w.b
	aim, _ := c.place()
	var gained geo.Length
	for i, was := range w.earlier.Loose() {
		p := b.Loose()[i]
		if p.Side() != c.side || !p.InPlay() || p.At() == was.At() {
			continue
		}
		to := aim
		if foe := b.Nearest(p.At(), battle.MaxField, c.foes, (*battle.Piece).Able); !to.Named() && foe != nil {
			to = b.Spot(foe)
		}
		if t := c.noted(p); t.duty >= breach && t.duty <= pass || t.duty == fill {
			to = b.SpotAt(b.Field().Clamp(c.sites[t.subject].off(2 * c.stature())))
		}
		before, found := b.WayCost(p, c.sortOf(p).gait(), b.SpotAt(was.At()), to)
		after, still := b.WayCost(p, c.sortOf(p).gait(), b.Spot(p), to)
		if !found || !still {
			before, after = was.At().Distance(to.At()), p.At().Distance(to.At())
		}
		gained += before - after
	}
	return gained > c.stature()
}

// isShutOut reports whether the side must get to a place, and has no way there and no means of making one. Marching about is then no progress.
func (c *Commander) isShutOut() bool {
	return c.aim.Aim != battle.Defeat && !c.reached && len(c.arms) == 0 && !c.hasTroopsAboard()
}
