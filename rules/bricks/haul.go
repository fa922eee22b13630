package bricks

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// portable reports whether a thing can be pushed or carried.
func portable(p *battle.Piece) bool {
	return isArtillery(p) || isRam(p) || isLadder(p) || isHandy(p) || p.Kind.Class == aMantlet
}

// isHandy reports whether one figure carries a thing at its full speed, and up stairs: the load of bricks.refill, or a bricks.brazier.
func isHandy(p *battle.Piece) bool { return isLoad(p) || isBrazier(p) }

// burden is what it takes to carry a thing.
type burden struct {
	rule     rulebook.RuleID
	carriers int
	pace     percent
}

func (g *game) burdenOf(p *battle.Piece) burden {
	switch p.Kind.Class {
	case aRam:
		return burden{ruleRam, g.Ram.Carriers * g.lengths(p.Size(battle.Length)), g.RamMove.Pace}
	case aRamMachine:
		return burden{ruleRamMachine, g.RamMachine.Operators, g.RamMove.Pace}
	case aLadder:
		return burden{ruleLadder, g.Ladder.Carriers, 100}
	case aMantlet:
		return burden{ruleCover, 1, g.Cover.MantletPace}
	case aBrazier:
		return burden{ruleBrazier, 1, 100}
	}
	return burden{ruleRefill, 1, 100}
}

// team gives those who would move a thing, and how far they could take it.
func (g *game) team(b *battle.State, p *battle.Piece) ([]*battle.Piece, geo.Length) {
	if isArtillery(p) {
		return g.push(g.idleBeside(b, p, isFigure))
	}
	load := g.burdenOf(p)
	return g.crew(b, p, load.carriers), load.pace.of(g.Soldier.Move)
}

// push is bricks.push. Mounts are harnessed first, and whoever would add nothing is left free.
func (g *game) push(willing []*battle.Piece) (team []*battle.Piece, far geo.Length) {
	slices.SortStableFunc(willing, func(p, q *battle.Piece) int { return q.Get(mounted) - p.Get(mounted) })
	effort, slowest := geo.Length(0), geo.MaxLength
	for i, p := range willing {
		if p.Is(mounted) {
			effort += g.Push.Mount
		} else {
			effort += g.Push.Figure
		}
		if slowest = min(slowest, g.baseMove(p)); min(effort, slowest) > far {
			team, far = willing[:i+1], min(effort, slowest)
		}
	}
	return team, far
}

func (g *game) canHaul(b *battle.State, p *battle.Piece) error {
	switch {
	case raised(b, p):
		return ladders.CheckFree(b, p)
	case !isArtillery(p):
		load := g.burdenOf(p)
		return g.checkCrew(b, load.rule, p, load.carriers, "move")
	}
	if err := canAct(b, p); err != nil {
		return err
	}
	if team, _ := g.team(b, p); len(team) == 0 {
		return b.Refuse(rulePush, "nobody is free to push %s; bring figures or mounts within %v of it", p.Name, g.Crew.Reach)
	}
	return nil
}

// hauled is the gait of a thing that is pushed or carried. It is bricks.ram-move that a ram shoves in any move.
func (g *game) hauled(b *battle.State, p *battle.Piece) battle.Gait {
	team, far := g.team(b, p)
	gait := battle.Gait{Far: far, Wheeled: !isHandy(p), Steady: isArtillery(p), Team: g.teamOf(team)}
	if isRam(p) {
		gait.Shoves = ruleRamMove
	}
	return gait
}

func (g *game) teamOf(figures []*battle.Piece) *battle.Team {
	return battle.TeamOf(figures, g.baseMove)
}

// haul moves a thing, and its team with it.
func (g *game) haul(b *battle.State, p *battle.Piece, to battle.Spot, gait battle.Gait) {
	team, far := g.team(b, p)
	rule := g.burdenOf(p).rule
	if isArtillery(p) {
		rule = rulePush
	} else if isRam(p) {
		rule = ruleRamMove
	}
	b.Note(rule, "A team of %d can move %s up to %v.", len(team), p.Name, far)
	g.carry(b, p, to, gait)
}

func (g *game) carry(b *battle.State, p *battle.Piece, to battle.Spot, gait battle.Gait) {
	employ(b, p, gait.Team.Figures)
	g.travel(b, func() { b.Move(p, to, gait) }, gait.Team.Figures...)
}
