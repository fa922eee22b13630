package commander

import "castellan.example/castellan.git/battle"

// cursor is how far through its pieces a commander has got in a turn: the
// wave, the piece within it, and how many orders that piece has had.
type cursor struct{ wave, piece, orders int }

// A piece that has had so many orders in one turn is going round in circles.
const mostOrders = 8

// Doors and engines go before figures, so that an engine enlists its crew before they wander off.
const (
	doorWave = iota
	engineWave
	figureWave
	waves
)

// next is the cursor once its piece has had another order.
func (at cursor) next() cursor {
	if at.orders++; at.orders == mostOrders {
		return cursor{at.wave, at.piece + 1, 0}
	}
	return at
}

// advise finds the next piece, from the cursor on, that has a legal order to take. With no reason there is none.
func (c *Commander) advise(at cursor) (cursor, string) {
	b := c.b
	if b.Unchosen(c.side) {
		c.order = b.MusterOrder(c.side)
		return at, "a mixed force, placed to face the enemy, is ready for most things"
	}
	b.LookAs(c.side)
	defer b.LookAs(battle.Referee)
	for ; at.wave < waves; at = (cursor{wave: at.wave + 1}) {
		pieces, figures := b.Loose(), at.wave == figureWave
		if at.wave == doorWave {
			pieces = b.Doors()
		}
		for ; at.piece < len(pieces); at.piece, at.orders = at.piece+1, 0 {
			p := pieces[at.piece]
			if !b.Commands(c.side, p) || !p.InPlay() || (p.Kind.Role == battle.Figure) != figures || p.Kind.IsFlag() {
				continue
			}
			if reason := c.lead(p, at); reason != "" && b.Allows(&c.order) {
				return at, reason
			}
		}
	}
	return at, ""
}

// looksUp reports whether a piece that has nothing to do takes stock in this round. Each does in one round of three, which spares a waiting army much work.
func (c *Commander) looksUp() bool { return (c.b.Round()+int(c.p.ID))%3 == 0 }

// isBusy reports whether the piece moved or acted in the last round.
func (c *Commander) isBusy() bool { return c.b.LastUsed(c.p) >= c.b.Round()-1 }

// lead writes a piece's next order, and gives the reason for it.
func (c *Commander) lead(p *battle.Piece, at cursor) string {
	const hesitatesOneIn = 3
	c.order = battle.Order{Piece: p}
	switch {
	case c.b.Round() == 0:
		return c.chooseSecret(p, at)
	case c.level == Random:
		return c.gambler.Advise(&c.order, c.mind)
	case c.b.Spent(p, battle.Acted) && len(c.b.Rules.Steps) == 1:
		return ""
	case c.level == Easy && c.mind.Whim(-int(p.ID), hesitatesOneIn) == 0:
		return ""
	case p.Fixed():
		return c.mindDoor(p)
	}
	c.p, c.self, c.task = p, c.profileOf(p), c.taskOf(p)
	if p.Kind.Role == battle.Figure {
		return c.leadFigure()
	}
	return c.workGear()
}
