package scenario

import (
	"fmt"
	"slices"
	"strconv"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/typed"
)

// Sequel gives a scenario that starts as a battle stands: with its breaches, wrecks, survivors and wounds.
// It also lists what had to be left out.
func Sequel(b *battle.Battle) (next *battle.Setup, leftOut []string, err error) {
	next, leftOut = b.Sequel()
	next.Title = "After " + b.Setup.Title
	next.About = fmt.Sprintf("It starts as %s stood in round %d.", b.Setup.Title, b.Round())
	if b.Over() {
		next.About += " " + b.Result()
	}
	var misfits []misfit
	for {
		_, err := battle.Vet(b.Rules, next)
		if err == nil {
			for _, m := range misfits {
				if placed, err := m.deploy(b.Rules, next); err == nil {
					next = placed
				} else {
					leftOut = append(leftOut, m.piece.Name+", for which there is no place")
				}
			}
			started, err := battle.New(b.Rules, next, 0)
			if err != nil {
				return nil, nil, err
			}
			b.Wounds(started)
			return next, append(leftOut, displacements(b, started)...), nil
		}
		steps := append(typed.Steps(typed.ProblemsOf(err)[0].Path), "", "", "", "")
		i, _ := strconv.Atoi(steps[1])
		j, _ := strconv.Atoi(steps[3])
		switch {
		case steps[0] == rulebook.SpecialKey && i < len(next.Special):
			leftOut = append(leftOut, "the special rule "+next.Special[i].Name+", which speaks of what is gone")
			next.Special = slices.Delete(next.Special, i, i+1)
		case steps[0] == "sides" && steps[2] == "objectives" && j < len(next.Sides[i].Objectives):
			leftOut = append(leftOut, "an objective of "+next.Sides[i].Name+", which speaks of what is gone")
			next.Sides[i].Objectives = slices.Delete(next.Sides[i].Objectives, j, j+1)
		case steps[0] == "sides" && steps[2] == "pieces" && j < len(next.Sides[i].Pieces):
			misfits = append(misfits, misfit{i, next.Sides[i].Pieces[j]})
			next.Sides[i].Pieces = slices.Delete(next.Sides[i].Pieces, j, j+1)
		case steps[0] == "limit" && steps[1] == "winner" && next.Limit.Winner != "":
			leftOut = append(leftOut, "the win on points, as nothing is left to earn them")
			next.Limit.Winner = ""
		default:
			return nil, nil, err
		}
	}
}

// misfit is a piece that cannot start just where it stands, such as one half way up a ladder.
type misfit struct {
	side  int
	piece battle.PieceSetup
}

// deploy adds the piece as near as it can be to where it stood or, if its wall or ship is full, on the ground.
func (m misfit) deploy(rules *battle.Ruleset, setup *battle.Setup) (*battle.Setup, error) {
	placed, err := Deploy(rules, setup, m.side, m.piece)
	if grounded := m.piece; err != nil && grounded.On != "" {
		grounded.On = ""
		return Deploy(rules, setup, m.side, grounded)
	}
	return placed, err
}

// displacements says which pieces start a sequel away from where they stood, and how far.
func displacements(b, sequel *battle.Battle) (moved []string) {
	const tenth = geo.One / 10
	for _, p := range sequel.Loose() {
		if was, _ := b.Find(p.Name); len(was) == 1 && !p.Kind.Unlisted && !p.ToCome() && !was[0].At().Within(tenth, p.At()) {
			moved = append(moved, fmt.Sprintf("the place of %s, which cannot start there and stands %v away", p.Name, was[0].At().Distance(p.At())/tenth*tenth))
		}
	}
	return moved
}
