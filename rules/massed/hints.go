package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rules/siege"
)

func (g *game) hints() battle.Hints {
	return siege.Hints(battle.Hints{Hands: g.handsFor, Spoilt: g.spoilt, Advise: g.advise})
}

func (g *game) handsFor(thing *battle.Piece) int {
	if isEngine(thing) {
		return g.engine(thing).Crew
	}
	return 0
}

// spoilt reports whether missiles would be wasted, or dropped into a melee that friends are in.
func (g *game) spoilt(b *battle.Battle, o *battle.Order) bool {
	return o.Verb == g.drop && (g.outdone(o.Option) || len(g.mingledWith(b.State, o.Target.Piece, o.Piece)) > 0)
}

// outdone reports whether a load would be spent on a missile that does no more than another, which is terrible too.
func (g *game) outdone(missile string) bool {
	m := g.missile(missile)
	for _, other := range g.Drop.Missiles {
		if n := other.Value; n.Terrible && !m.Terrible && !m.Unlimited && n.Die >= m.Die && (m.Armour || !n.Armour) {
			return true
		}
	}
	return false
}

// advise has a unit that a wall top has drawn out into a line form its ranks again, once it is down and clear of the enemy.
func (g *game) advise(b *battle.Battle, o *battle.Order, _ battle.Mind) (points int, reason string) {
	const widest = 8 // files that are handy in a castle's lanes
	p := o.Piece
	if !isUnit(p) || p.Is(battle.On) || !p.Is(battle.Entered) || min(p.Get(battle.Files), p.Get(battle.Count)) <= widest || p.Is(marched) {
		return 0, ""
	}
	if o.Amount = widest / 2; b.Propose(o, "form", battle.Spot{}) {
		return 0, "so wide a line cannot get through the streets"
	}
	return 0, ""
}
