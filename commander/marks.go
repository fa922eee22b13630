package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// mark is an enemy that a weapon might be used on.
type mark struct {
	*battle.Piece
	far, burst geo.Length
	worth      int
}

// closeReach is as far from its middle as a piece could strike at anything, or drop it.
func (c *Commander) closeReach(p *battle.Piece) geo.Length {
	reach := p.Footprint().Extent() + c.stature()
	if w := c.onWall(p); w != nil {
		reach += w.Thickness + 2*c.stature()
	}
	return reach
}

// gather lists the enemies that the piece might reach.
func (c *Commander) gather(closeOnly bool) {
	p, reach := c.p, c.closeReach(c.p)
	if !closeOnly {
		reach = max(reach, c.self.Range+flagLength(p.Kind.Ranked)*p.Footprint().Extent())
	}
	c.near, c.around, c.guns = c.near[:0], c.around[:0], c.guns[:0]
	if p.Kind.Role == battle.Figure {
		c.gatherFrontRank(reach)
	} else {
		c.gatherAll(reach)
	}
	if len(c.near) == 0 {
		return
	}
	c.b.Scan(geo.Around(p.At(), reach+2*c.stature()), c.foes.Gear(), func(q *battle.Piece) {
		if q.Kind.Role == battle.Engine {
			c.guns = append(c.guns, q)
		}
	})
}

func (c *Commander) isTarget(q *battle.Piece, reach geo.Length) bool {
	return !q.Is(battle.Routed) && q.Kind.Role != battle.Marker && c.p.At().Within(reach+q.Footprint().Extent(), q.At())
}

// gatherAll is for an engine, which must also know of everyone whom its shot might catch.
func (c *Commander) gatherAll(reach geo.Length) {
	at := c.p.At()
	c.b.Scan(geo.Around(at, reach), c.foes, func(q *battle.Piece) {
		if c.isTarget(q, reach) {
			c.near = append(c.near, q)
		}
	})
	if len(c.near) == 0 {
		return
	}
	c.b.Scan(geo.Around(at, reach*3/2), battle.Everyone, func(q *battle.Piece) {
		if q.Able() {
			c.around = append(c.around, bystander{q, q.At(), c.gainBy(q)})
		}
	})
}

// gatherFrontRank is for a figure, which sees only the front of a crowd, and anyone in it whose loss decides the battle.
func (c *Commander) gatherFrontRank(reach geo.Length) {
	if c.near = c.b.Foremost(c.near, c.p.At(), 0, reach, c.foes); len(c.near) == 0 {
		return
	}
	c.near = slices.DeleteFunc(c.near, func(q *battle.Piece) bool { return q.Kind.Role == battle.Marker })
	for q := range c.quarries {
		if q.InPlay() && c.isFoe(q) && c.isTarget(q, reach) && !slices.Contains(c.near, q) {
			c.near = append(c.near, q)
		}
	}
}

func flagLength(on bool) geo.Length { return geo.Length(flag(on)) }

// mostMarks bounds the figures that an engine weighs a shot at, since each takes a look at everyone around.
const mostMarks = 12

// listMarks lists the enemies in a weapon's range on whom it would be worth more than so much.
func (c *Commander) listMarks(weapon, least int) {
	p, w := c.p, c.self.Weapons[weapon]
	close, stride := c.closeReach(p), 1
	if n := len(w.Rings); n > 0 && w.Range == 0 && !w.Overhead && !p.Is(battle.On) && len(w.Prepare) == 0 {
		close = min(close, p.Footprint().Extent()+w.Rings[n-1].Radius)
	}
	if p.Kind.Role == battle.Engine {
		stride += len(c.near) / mostMarks
	}
	c.marks = c.marks[:0]
	for n, q := range c.near {
		if stride > 1 && n%stride != 0 && q.Kind.Role == battle.Figure && !c.isQuarry(q) {
			continue
		}
		far := p.At().Distance(q.At())
		if q.Kind.Ranked {
			far = max(0, far-p.Footprint().HalfLength-q.Footprint().HalfLength)
		}
		if w.Range == 0 && far > close+q.Footprint().Extent() || w.Range > 0 && (far > w.Range+q.Footprint().HalfWidth || far < w.Least) {
			continue
		}
		if worth, burst := c.worth(weapon, q, far); worth > least && !c.isRoofed(w, q) {
			c.marks = append(c.marks, mark{q, far, burst, worth})
		}
	}
}

// blindSpots counts the enemies in each sector that a piece could not get at. It gives
// up on a sector after a few, so that an army behind a wall is not tried man by man.
type blindSpots struct {
	from   geo.Point
	misses [battle.Sectors]uint8
}

func (s *blindSpots) add(missed *battle.Piece) { s.misses[battle.Sector(s.from, missed)]++ }

func (s *blindSpots) hide(q *battle.Piece) bool {
	const enough = 3
	return s.misses[battle.Sector(s.from, q)] >= enough && q.Kind.Role == battle.Figure
}
