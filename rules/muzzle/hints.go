package muzzle

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rules/siege"
)

func (g *game) hints() battle.Hints {
	return siege.Hints(battle.Hints{Hands: g.handsFor, Skill: g.skillAt, Spoilt: g.spoilt, Empty: isEmpty, Advise: g.advise})
}

func (g *game) spoilt(b *battle.Battle, o *battle.Order) bool { return g.isBlindGrape(b.State, o) }

func isEmpty(b *battle.Battle, p *battle.Piece) bool {
	return isLauncher(p) && !p.Is(rockets) && b.Nearest(p.At(), battle.MaxField, battle.Only(p.Side()).Gear(), isWagon) == nil
}

func (g *game) handsFor(thing *battle.Piece) int {
	if isArtillery(thing) {
		return g.Troops.Crew.Full
	}
	if isLadder(thing) {
		return g.Escalade.Carriers
	}
	return 0
}

func (g *game) skillAt(figure, gun *battle.Piece) int {
	const trained = 8
	switch {
	case isLadder(gun) && g.onFoot(figure) && !g.isGunner(figure):
		return 1
	case isLadder(gun):
		return 0
	case g.isGunner(figure):
		return trained
	case g.onFoot(figure) && g.infantryMayServe(gun):
		return 1
	}
	return 0
}

// advise takes guns that the enemy has left, and keeps wagons by their launchers.
func (g *game) advise(b *battle.Battle, o *battle.Order, mind battle.Mind) (points int, reason string) {
	switch p := o.Piece; {
	case mind.Busy || b.Step() != moveStep || b.Spent(p, battle.Moved):
	case isWagon(p):
		launcher := b.Nearest(p.At(), battle.MaxField, battle.Only(p.Side()).Gear(), isLauncher)
		if launcher != nil && b.Gap(p, launcher) > g.Supply.WagonWithin &&
			b.Propose(o, "move", b.SpotAt(launcher.At().Toward(p.At(), 2*gunBase+g.Supply.WagonWithin/2))) {
			return 0, "the launcher will need more rockets"
		}
	case isTroop(p):
		gun := b.Nearest(p.At(), g.troop(p).Move+gunBase, p.Foes().Gear(), func(gun *battle.Piece) bool {
			return isArtillery(gun) && gun.Is(battle.On) == p.Is(battle.On) && !g.manned(b.State, gun) &&
				b.Nearest(gun.At(), battle.MaxField, battle.Only(p.Side()), isTroop) == p && b.Beeline(p, b.Spot(gun))
		})
		if gun != nil && b.Propose(o, "move", b.Spot(gun)) {
			return 0, "the enemy has left a gun"
		}
	}
	return 0, ""
}
