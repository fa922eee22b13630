package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// One gap in a ring makes a single region of its two faces, so the chart shows no barrier there. From the far side, it may be quicker to break another.

// worthSaving is the least time for which a wall is broken that could be walked round.
const worthSaving = 5 * drill.Round

// raiseShortcuts lists the arms that would get a front to a spot much sooner than it could walk there. Beyond that spot, the aim is so far off.
func (c *Commander) raiseShortcuts(f *front, to battle.Spot, beyond drill.Rounds) {
	if c.holds(c.side) || !to.Named() {
		return
	}
	van := c.middleOf(f)
	if van == nil {
		return
	}
	sort := c.sortOf(van)
	way, found := c.b.WayCost(van, sort.gait(), c.b.Spot(van), to)
	if !found || sort.march(way-van.At().Distance(to.At())) <= worthSaving {
		return
	}
	limit, first := sort.march(way)+beyond-worthSaving, len(c.arms)
	c.raiseArms(&chart{body: van, sort: sort, crossings: c.cutsAcross(f, van, to, beyond)}, f)
	kept := slices.DeleteFunc(c.arms[first:], func(a arm) bool { return max(a.ready, sort.march(van.At().Distance(a.at)))+a.onward+a.risk > limit })
	c.arms = c.arms[:first+len(kept)]
}

// cutsAcross lists the sites, on the walls between a figure and a spot, from behind which it could walk there.
func (c *Commander) cutsAcross(f *front, p *battle.Piece, to battle.Spot, beyond drill.Rounds) (all []crossing) {
	b, sort := c.b, c.sortOf(p)
	for _, crossed := range b.Crossings(b.Spot(p), to) {
		sites := c.byWall[b.WallOf(crossed.Piece)]
		for i := range sites {
			s := &sites[i]
			if !s.faces(p.At()) || !s.standing(b) || s.wall.TowerOf() != nil {
				continue
			}
			if way, found := b.WayCost(p, sort.gait(), c.inside(s), to); found {
				all = append(all, crossing{site: s, near: f.region, far: f.region, through: sort.march(way) + beyond, over: drill.Never})
			}
		}
	}
	return all
}

// middleOf gives the figure on the ground that is nearest to the middle of a front, or nil.
func (c *Commander) middleOf(f *front) (middle *battle.Piece) {
	var at geo.Point
	for i, p := range f.troops {
		at = at.Part(p.At(), 1/float64(i+1))
	}
	for _, p := range f.troops {
		if !p.Is(battle.On) && (middle == nil || at.Square(p.At()) < at.Square(middle.At())) {
			middle = p
		}
	}
	return middle
}

// isSoonerOnFoot reports whether a figure that has a way to the aim would be there before a shortcut could take it.
func (c *Commander) isSoonerOnFoot(p *battle.Piece, a *arm, byShortcut drill.Rounds) bool {
	if a.near != a.far || !c.chart.regions[a.near].goal || a.how != breach && (a.how != scale || c.ranked) {
		return false
	}
	aim, _ := c.place()
	if a.how == scale {
		aim = c.inside(a.site)
	}
	way, found := c.b.WayCost(p, c.sortOf(p).gait(), c.b.Spot(p), aim)
	return found && c.sortOf(p).march(way) <= byShortcut
}
