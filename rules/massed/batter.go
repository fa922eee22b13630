package massed

import (
	"cmp"
	"fmt"
	"strconv"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

type batterIn struct {
	Engine    string      `help:"the engines that attack" required:"true"`
	Engines   int         `help:"how many" default:"1" min:"1" max:"12"`
	Structure string      `help:"the wall or door" required:"true"`
	Hits      *int        `help:"by default the structure's own" min:"1" max:"10000"`
	Distance  *geo.Length `help:"by default their full range"`
}

func (g *game) declareBatter(r *battle.Ruleset) {
	battle.NewBatter(r, g.planBatter, rulebook.Choices("engine", g.Engines.Names()...), rulebook.Choices("structure", g.Structures.Names()...))
}

func (g *game) planBatter(in batterIn) (plan battle.Battering, notes []string, err error) {
	e, _ := g.Engines.Get(in.Engine)
	s, _ := g.Structures.Get(in.Structure)
	plan = battle.Battering{
		Engine: battle.PieceSetup{Kind: in.Engine}, Engines: in.Engines, Verb: g.fire.Name, Distance: *cmp.Or(in.Distance, &e.Range),
		Crew: []battle.PieceSetup{{Kind: g.Troops[0].Name, Count: max(1, e.Crew)}}, Wear: &battle.Wear{},
	}
	if e.Range == 0 {
		plan.Verb = g.ram.Name
	}
	hits := *cmp.Or(in.Hits, &s.Hits)
	with := map[string]string{"max-hits": strconv.Itoa(hits)}
	if s.Door {
		plan.Wall.Doors = []battle.DoorSetup{{Name: "the " + in.Structure, Kind: in.Structure, Width: inch, With: with}}
	} else {
		plan.Wall = battle.WallSetup{Kind: in.Structure, Length: 2 * g.Section.Length, With: with}
		plan.Wear.Bearer = func(b *battle.State, aim battle.Spot) *battle.Piece {
			return g.sectionAt(b, b.WallOf(aim.Piece), g.aimAlong(b, aim))
		}
	}
	return plan, []string{fmt.Sprintf("The engines start ready, and all aim at one place, which takes %v.", rulebook.Count(hits, "hit"))}, nil
}
