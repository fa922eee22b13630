package battle

import (
	"sync"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/nav"
)

// shaftRule gives the test of where the shaft of a mine may be, whoever places it. It can be put to many spots.
func (b *State) shaftRule(mine *Piece) func(Spot) error {
	wardAt := sync.OnceValue(func() func(geo.Point) *Wall { return b.enemyWards(mine.Side()) })
	return func(s Spot) error {
		going, of := b.ground.GoingAt(s.at)
		switch at, tower := rounded(s.at), b.towerAt(s.at); {
		case tower != nil:
			return b.Refuse(RuleField, "%s at %v is inside %s; move it into the open", mine.Name, at, tower.Name)
		case s.on != nil:
			return b.Refuse(RuleField, "%s must stand on the ground", mine.Name)
		case going == field.Bridge:
			return b.Refuse(RuleMine, "the shaft of %s at %v is on %s; move it to firm ground", mine.Name, at, b.sites[of].name)
		case len(b.underminableFrom(mine.Side(), s.at)) == 0:
			return b.refuseFarShaft(mine)
		case wardAt()(s.at) != nil:
			return b.Refuse(RuleMine, "the shaft of %s at %v is behind the enemy's %s; start it outside their walls", mine.Name, at, wardAt()(s.at).entry())
		}
		return nil
	}
}

func (b *State) refuseFarShaft(mine *Piece) error {
	return b.Refuse(RuleMine, "no wall or tower of the enemy's is within %v of %s; start it nearer", b.mineReach(), mine.Name)
}

// enemyWards tells of any point which wall of the enemy's has it behind, and shuts it off from what lies before; or nil.
func (b *State) enemyWards(side Side) func(geo.Point) *Wall {
	regions, wards := b.regionsAsBuilt(b.walls, b.bounds), map[nav.Region]*Wall{}
	for _, w := range b.walls {
		if w.Side == 0 || b.Allied(w.Side, side) || w.of != nil { // a gatehouse's gates part only its passage from the rest
			continue
		}
		for _, hands := range b.regionsBeside(w, regions) {
			if inner := hands[flagValue(w.outside < 0)]; wards[inner] == nil {
				wards[inner] = w
			}
		}
	}
	return func(at geo.Point) *Wall { return wards[regions.Of(field.Place{At: at})] }
}
