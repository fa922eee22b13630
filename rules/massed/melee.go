package massed

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
)

// fighter is one unit's part in a clash.
type fighter struct {
	*battle.Piece
	figures int  // how many can reach the enemy
	cover   int  // what its position takes from its AR
	taken   int  // hits
	aloft   bool // it is climbing, and fights at the top
}

// clash is one turn of melee between two units. If one is climbing, it is the first.
type clash [2]fighter

// meleeStep rolls every clash before any figure falls, so that melee is simultaneous. At a real
// table it finds none, as the players have called each with the fight order.
func (g *game) meleeStep(b *battle.State) {
	var few [16]clash
	clashes := few[:0]
	for _, p := range b.Loose() {
		if p.Able() {
			g.eachOpponent(b, p, func(foe *battle.Piece) {
				if foe.ID > p.ID {
					if b.Weighing() {
						g.expectClash(b, p, foe, slices.Clone(clashes))
					}
					clashes = append(clashes, g.fight(b, p, foe, clashes))
				}
			})
		}
	}
	for _, p := range b.Loose() {
		if p.Able() && !marked(p, fought) && free(p) > 0 && !p.Is(battle.On) {
			if target := g.withinHacking(b, p); target.Named() {
				if b.Weighing() {
					b.Expect(p, target.Piece, func() { g.hack(b, p, target) })
				}
				g.hack(b, p, target)
			}
		}
	}
	for i := range clashes {
		g.countCost(b, &clashes[i])
	}
	for _, p := range b.Loose() {
		if p.InPlay() && climbing(b, p) != nil {
			g.pressOn(b, p)
		}
	}
	for _, c := range clashes {
		closeUp(b, c[0].Piece, c[1].Piece)
	}
}

func (g *game) expectClash(b *battle.State, p, foe *battle.Piece, earlier []clash) {
	b.Expect(p, foe, func() { g.countCost(b, new(g.fight(b, p, foe, earlier))) })
}

// A real table takes its clashes one by one. To keep them simultaneous, a unit goes into each as
// it stood before the first: with the figures that have since been slain, even if it has broken.

// unfought is how many of a unit's figures can still join this turn's melee.
func unfought(p *battle.Piece) int { return max(0, p.Get(battle.Count)+p.Get(slain)-p.Get(busy)) }

func frontInMelee(p *battle.Piece) int {
	return min(p.Get(battle.Files), p.Get(battle.Count)+p.Get(slain))
}

func stoodToFight(p *battle.Piece) bool { return p.Able() || marked(p, fought) }

// fight rolls both sides of a clash, on the level or by massed.escalade. Earlier ones of the step may have taken up the room for it.
func (g *game) fight(b *battle.State, p, q *battle.Piece, earlier []clash) clash {
	if climbing(b, q) != nil {
		p, q = q, p
	}
	c := clash{{Piece: p}, {Piece: q}}
	if climbing(b, p) != nil && meetsAloft(b, q, p) {
		g.atTheParapet(b, &c)
		setMark(b, p, foughtAloft)
	} else if !g.onTheLevel(b, &c, earlier) {
		return c
	}
	for i := range c {
		us, them := &c[i], &c[1-i]
		us.figures = min(us.figures, unfought(us.Piece))
		b.Note(ruleUnit, "%s against %s: %v fighting.", us.Name, them.Name, rulebook.Count(us.figures, "figure"))
		b.Add(us.Piece, busy, us.figures)
		b.Spend(us.Piece, battle.Moved)
		setMark(b, us.Piece, fought)
		b.Link(us.Piece, lastFoe, them.Piece)
		them.taken = g.strike(b, us.Piece, them.Piece, blow{dice: us.figures, die: g.troop(us.Piece).Die, armour: -them.cover})
	}
	return c
}

// onTheLevel is massed.narrow: how many fight abreast, perhaps for massed.foothold. It reports whether there is room for any.
func (g *game) onTheLevel(b *battle.State, c *clash, earlier []clash) bool {
	p, q := c[0].Piece, c[1].Piece
	where := meeting(b, p, q)
	var own, enemy [2]int
	for i := range c {
		own[i], enemy[i] = g.engagedToward(b, earlier, c[i].Piece, c[1-i].Piece)
	}
	for i := range c {
		us, them, committed, crowding := c[i].Piece, c[1-i].Piece, own[i], enemy[1-i]
		figures := min(frontInMelee(us)-committed, frontInMelee(them)+g.Ranks.Lap-crowding)
		switch room := abreast(where.width) - max(committed, crowding); where.ground {
		case onWalkway: // they meet end to end, so their fronts do not count
			figures = room
		case inBreach, inPassage:
			figures = min(figures, room)
		case inTheOpen:
		}
		if climbing(b, us) != nil {
			figures = min(figures, atTheFoot(b, us))
		}
		c[i].figures = max(0, figures)
	}
	if c[0].figures+c[1].figures == 0 {
		return false
	}
	if where.ground != inTheOpen {
		noteNarrow(b, c, where)
	}
	g.higherGround(b, c, where)
	if where.ground == onWalkway {
		g.foothold(b, c)
	}
	return true
}

func noteNarrow(b *battle.State, c *clash, where venue) {
	b.Note(ruleNarrow, "%s and %s meet %v, %v wide, and fight %d abreast.", c[0].Name, c[1].Name, where.ground, where.width, abreast(where.width))
}

// higherGround is the advantage of massed.rough, and of holding the breach in massed.rubble.
func (g *game) higherGround(b *battle.State, c *clash, where venue) {
	higher := higherOf(b, c[0].Piece, c[1].Piece, where)
	for i := range c {
		if c[i].Piece != higher {
			continue
		}
		if c[i].cover = g.Rough.Higher; where.ground == inBreach {
			b.Note(ruleRubble, "Holding the breach, higher on the rubble, gives %s -%d AR.", higher.Name, c[i].cover)
		} else {
			b.Note(ruleRough, "Higher ground gives %s -%d AR.", higher.Name, c[i].cover)
		}
	}
}

func (g *game) countCost(b *battle.State, c *clash) {
	for i, f := range c {
		foe, before := c[1-i].Piece, f.Get(battle.Count)
		b.Credit(foe)
		l := g.wound(b, f.Piece, f.taken, melee)
		l.terrible = foe.Is(terrible) && f.aloft
		if f.aloft { // the fallen were at the top
			waiting := min(l.figures, f.Get(queued))
			b.Add(f.Piece, queued, -waiting)
			b.Add(f.Piece, over, -min(l.figures-waiting, f.Get(over)))
		}
		if l.figures < before && f.InPlay() {
			b.Add(f.Piece, slain, l.figures)
		}
		g.suffer(b, f.Piece, l)
	}
}

// closeUp is massed.ranks: the steadier of two units, or the one that came on, keeps them in contact.
func closeUp(b *battle.State, p, q *battle.Piece) {
	if p.Is(shaken) || q.Get(marched) > p.Get(marched) {
		p, q = q, p
	}
	if p.Able() && q.Able() {
		b.Ranks().CloseUp(p, q)
	}
}
