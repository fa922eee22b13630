package commander

import (
	"math"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// attack is an order with what it is worth, in points times [drill.Certain].
type attack struct {
	battle.Order
	worth  int
	reason string
}

// bestAttack finds the order that does the enemy most harm, or that leads up to it. With closeOnly, nothing is shot at.
func (c *Commander) bestAttack(closeOnly bool) (best attack) {
	p, self := c.p, c.self
	gathered := false
	for i, w := range self.Weapons {
		if !c.inStep(w.Verb) || closeOnly && w.Range > 0 || w.Overhead && (c.onWall(p) == nil || c.marching && len(c.b.Rules.Steps) > 1) {
			continue
		}
		if !c.b.Ready(w.Verb, p) && !c.canPrepare(w) || !w.Offered(c.b, p) {
			continue
		}
		if !gathered {
			c.gather(closeOnly)
			gathered = true
		}
		switch {
		case len(c.near) == 0:
			return best
		case w.Verb.Takes == 0:
			c.weighUnaimed(&best, w)
		default:
			c.listMarks(i, best.worth)
			c.chooseMark(&best, w)
		}
	}
	return best
}

// canPrepare reports whether an engine could now load, turn or otherwise make a weapon ready.
func (c *Commander) canPrepare(w *drill.Weapon) bool {
	return c.p.Kind.Role == battle.Engine && slices.ContainsFunc(w.Prepare, func(v *battle.Verb) bool { return c.b.Ready(v, c.p) })
}

// chooseMark improves on the best attack so far, if it can. It asks the referee about the best marks first, as that is what takes time.
func (c *Commander) chooseMark(best *attack, w *drill.Weapon) {
	o, blind := &c.order, blindSpots{from: c.p.At()}
	least := best.worth
	for len(c.marks) > 0 {
		i := 0
		for j := range c.marks {
			if c.marks[j].worth > c.marks[i].worth {
				i = j
			}
		}
		m := c.marks[i]
		if c.marks = slices.Delete(c.marks, i, i+1); m.worth <= least {
			return
		}
		if blind.hide(m.Piece) {
			continue
		}
		*o = battle.Order{Piece: c.p}
		target := c.b.Spot(m.Piece)
		if w.Aim(c.b, o, target) {
			if !c.spoilt(o) && !c.backfires(o, m) {
				*best = attack{*o, max(m.worth, best.worth), c.whyAttack(m.Piece)}
				return
			}
			continue
		}
		// What must first be turned or aimed loses time.
		worth := m.worth * int(w.Cycle) / int(w.Cycle+drill.Round*3/2)
		if worth > best.worth && m.far <= w.Range && c.canPrepare(w) && c.inLine(c.p, w, m.Piece) && w.MakeReady(c.b, o, target) {
			// A fair shot in hand is better than a fine one that is always still to come.
			*best, least = attack{*o, worth, "it must be made ready for its best target"}, max(least, worth/2)
		} else {
			blind.add(m.Piece)
		}
	}
}

// weighUnaimed rehearses an attack that takes no target, such as tipping a pot, on the battle as it stands.
func (c *Commander) weighUnaimed(best *attack, w *drill.Weapon) {
	o := &c.order
	if *o = (battle.Order{Piece: c.p}); !w.Aim(c.b, o, battle.Spot{}) {
		return
	}
	// What can be done only once is kept until it should tell.
	if worth := c.rehearse(o); worth > best.worth && (!w.Scarce || 3*worth >= c.sortOf(c.near[0]).points*drill.Certain*(2-c.mind.Daring)/2) {
		*best = attack{*o, worth, "the enemy is right below it"}
	}
}

// rehearse is what an attack comes to on the battle as it stands, with harm to friends counting against.
func (c *Commander) rehearse(o *battle.Order) (worth int) {
	const tries = 4
	for try := range uint64(tries) {
		c.b.Rehearse(o, c.mind.Mood+try, func(effects []battle.Effect) {
			for _, e := range effects {
				if q := c.piece(int(e.Piece)); q != nil && q.Kind.Role == battle.Figure && (e.Kind == battle.EffectHarm || e.Kind == battle.EffectKill) {
					worth += c.gainBy(q) * drill.Certain / 2
				}
			}
		})
	}
	return worth / tries
}

// backfires reports whether a shot at an enemy among friends would cost more than it gains. On the practice ground there is no wall to stop it short.
func (c *Commander) backfires(o *battle.Order, m mark) bool {
	return c.friendsAbout(m.At(), m.burst) && c.rehearse(o) < 0
}

func (c *Commander) spoilt(o *battle.Order) bool {
	return c.hints.Spoilt != nil && c.hints.Spoilt(c.b, o)
}

// walledFrom reports whether a shot is spoilt by the lie of the walls, and not just by who stands about.
func (c *Commander) walledFrom(o *battle.Order) bool {
	return c.spoilt(o) && len(c.b.Crossings(c.b.Spot(o.Piece), o.Target)) > 1
}

// isRoofed reports whether a shot would come down on a roof over its target.
func (c *Commander) isRoofed(w *drill.Weapon, q *battle.Piece) bool {
	return w.Arcing && c.b.Indoors(q)
}

// inLine reports whether a weapon could get at an enemy in its range, once it faced that way.
func (c *Commander) inLine(p *battle.Piece, w *drill.Weapon, q *battle.Piece) bool {
	c.probe = battle.Order{Verb: w.Verb, Piece: p, Target: c.b.Spot(q), Option: w.Option}
	return (w.Arcing && !c.isRoofed(w, q) || !w.Arcing && c.b.InSight(c.b.Spot(p), c.probe.Target)) && !c.spoilt(&c.probe)
}

// markInRange gives the nearest enemy figure that a piece could shoot at from where it stands, or nil.
func (c *Commander) markInRange(p *battle.Piece, sort *profile) *battle.Piece {
	return c.markWithin(p, sort, sort.Range)
}

func (c *Commander) markWithin(p *battle.Piece, sort *profile, reach geo.Length) *battle.Piece {
	w, at := sort.longest(), p.At()
	if w == nil {
		return nil
	}
	blind := blindSpots{from: at}
	for c.inView = c.b.Foremost(c.inView[:0], at, w.Least, reach, c.foes); len(c.inView) > 0; {
		i := nearestTo(at, c.inView)
		switch q := c.inView[i]; {
		case !at.Within(reach, q.At()):
			return nil
		case !q.Able() || blind.hide(q):
		case c.inLine(p, w, q):
			return q
		default:
			blind.add(q)
		}
		c.inView = slices.Delete(c.inView, i, i+1)
	}
	return nil
}

// nearestTo gives the index of the piece that is nearest to a point.
func nearestTo(at geo.Point, pieces []*battle.Piece) (nearest int) {
	least := int64(math.MaxInt64)
	for i, p := range pieces {
		if square := at.Square(p.At()); square < least {
			nearest, least = i, square
		}
	}
	return nearest
}

// markAtHand gives the nearest enemy that a shooter could get at in this turn, if need be by stepping up, and whether it is in range already.
func (c *Commander) markAtHand() (mark *battle.Piece, inRange bool) {
	mark = c.markWithin(c.p, c.self, c.self.Range+flagLength(c.self.Charges)*c.self.Pace)
	return mark, mark != nil && c.p.At().Within(c.self.Range, mark.At())
}

func (c *Commander) whyAttack(q *battle.Piece) string {
	switch {
	case c.isQuarry(q):
		return "its loss decides the battle"
	case q.Kind.Role != battle.Figure:
		return "wrecking it would cost the enemy most"
	case c.p.Kind.Role == battle.Engine:
		return "this shot should do the enemy most harm, and its own side least"
	}
	return "of those within its reach, this is the enemy that it should harm most"
}
