package percentile

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rules/siege"
)

const atVictim = battle.AtFoe | battle.AtDoor | battle.AtWall

func (g *game) weaponOf(p *battle.Piece) *weapon { return &g.Creature.Weapons[p.Get(inHand)].Value }
func (g *game) bowOf(p *battle.Piece) *weapon    { return &g.Creature.Ranged[p.Get(ranged)-1].Value }

func (g *game) attackVerb() *battle.Verb {
	return &battle.Verb{
		Name: "attack", Label: "Attack", Rule: ruleCreature, Takes: atVictim, For: isFigure,
		Purpose: battle.ToHarm | battle.ToBreak,
		Prepare: []string{"move"}, Ready: checkFigure, Keepable: g.checkVictim,
		Reach: func(_ *battle.State, p *battle.Piece) battle.Reach {
			return battle.Circle("melee", baseRadius+g.weaponOf(p).Reach)
		},
		Check: func(b *battle.State, o *battle.Order) error {
			p, target := o.Piece, o.Target.Piece
			if err := g.checkVictim(b, o); err != nil {
				return err
			}
			if reach := g.weaponOf(p).Reach; !b.Left(ruleCreature) && !b.Reaches(p, target, reach) {
				return b.Refuse(ruleCreature, "%s is out of the %v reach of %s; move nearer", target.Name, reach, p.Name)
			}
			return nil
		},
		Do: func(b *battle.State, o *battle.Order) {
			if g.attempt(b, o.Piece, ruleCreature, melee, "Melee", 0) {
				g.strike(b, g.weaponOf(o.Piece), o.Target.Piece)
			}
		},
	}
}

func (g *game) shootVerb() *battle.Verb {
	return &battle.Verb{
		Name: "shoot", Label: "Shoot", Rule: ruleCreature, Takes: atVictim, Ready: checkFigure, Keepable: g.checkVictim,
		Purpose: battle.ToHarm | battle.ToBreak,
		For:     func(p *battle.Piece) bool { return isFigure(p) && p.Is(ranged) },
		Reach:   func(_ *battle.State, p *battle.Piece) battle.Reach { return battle.Circle("range", g.bowOf(p).Reach) },
		Check: func(b *battle.State, o *battle.Order) error {
			p := o.Piece
			if err := g.checkVictim(b, o); err != nil || b.Left(ruleCreature) {
				return err
			}
			if far, reach := b.Distance(b.Spot(p), o.Target), g.bowOf(p).Reach; far > reach {
				return b.Refuse(ruleCreature, "the target is %v off, and %s shoots %v; move nearer", far, p.Name, reach)
			}
			return b.CheckSight(p, o.Target)
		},
		Do: func(b *battle.State, o *battle.Order) {
			b.Shot(o.Piece, o.Target, false)
			if g.attempt(b, o.Piece, ruleCreature, missile, "Missile", g.parapet(b, o)) {
				g.strike(b, g.bowOf(o.Piece), o.Target.Piece)
			}
		},
	}
}

// checkVictim is percentile.targets: what personal weapons can harm.
func (g *game) checkVictim(b *battle.State, o *battle.Order) error {
	target := o.Target.Piece
	if isFigure(target) || isStructure(target) && !g.fabricOf(target).Proof {
		return nil
	}
	return b.Refuse(ruleTargets, "personal weapons do not harm %s; attack a figure, an engine or an ordinary door", target.Name)
}

// parapet is percentile.parapet.
func (g *game) parapet(b *battle.State, o *battle.Order) int {
	target := o.Target.Piece
	if !isFigure(target) || b.Left(ruleParapet) || b.Left(ruleCreature) {
		return 0
	}
	sheltered := func() bool { return onWall(b, target) && !onWall(b, o.Piece) }
	if !b.Sheltered(target, o.Piece) && (len(b.Walls()) == 0 ||
		!b.Whether(func() string { return "Is the shot from below, at " + b.Called(o.Target) + " on a wall top?" }, sheltered(), sheltered)) {
		return 0
	}
	b.Note(ruleParapet, "%s is behind a parapet or a loophole.", target.Name)
	return g.Ladder.at(&b.Table, g.Parapet.Difficulty)
}

func onWall(b *battle.State, p *battle.Piece) bool {
	under := b.Linked(p, battle.On)
	return under != nil && under.Fixed() || b.Upstairs(p)
}

// strike is a personal weapon's hit.
func (g *game) strike(b *battle.State, w *weapon, target *battle.Piece) {
	if target = g.shield(b, target); b.Left(ruleCreature) {
		g.askStrike(b, target)
		return
	}
	damage := max(0, b.Total(ruleCreature, "damage", w.Damage))
	b.Note(ruleCreature, "The hit does %d damage.", damage)
	if isFigure(target) {
		wound(b.Victim(target), damage)
	} else {
		g.batter(b, target, damage, target.Get(soak))
	}
}

// askStrike is core.own-game: the table does its own fighting, but Soak still applies.
func (g *game) askStrike(b *battle.State, target *battle.Piece) {
	if !isFigure(target) {
		g.batter(b, target, b.HowMany(ruleCreature, "How much damage does it do, before Soak?", siege.MaxReport), target.Get(soak))
	} else if b.Happened(ruleCreature, "Is "+target.Name+" out of the fight?") {
		finish(b.Victim(target))
	}
}
