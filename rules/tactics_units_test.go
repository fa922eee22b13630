package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// Bodies of troops are clumsy, and must be found room.

// massedTown has a wall right across the field, a strong unit on the ward, and whatever else is given.
func massedTown(more, red string) string {
	return `
field: {width: 60, depth: 56, inside: [30, 50]}
limit: {rounds: 16, winner: blue}
zones: [{name: ward, at: [30, 48], radius: 4}]
` + more + `
sides:
- {name: red, objectives: [{hold: ward}], pieces: [` + red + `]}
- {name: blue, pieces: [{name: guard, kind: heavy-infantry, count: 24, files: 6, at: [30, 48]}]}`
}

const massedWall = "walls: [{name: wall, side: blue, from: [0, 34], to: [60, 34], height: 4, thickness: 2, stairs: [10, 50]}]\n"

func TestAUnitWithLaddersFindsRoomBesideATower(t *testing.T) {
	g := musterIn(t, "massed", massedTown(massedWall+"towers: [{name: tower, side: blue, at: [34, 34], radius: 3, height: 12}]",
		"{name: unit, kind: infantry, count: 18, files: 6, at: [29, 22], with: {ladders: 3}}"))
	if orders := lead(t, g, 4, attackers); !orders.has("raise unit") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAUnitThatFollowsASiegeTowerGoesUpIt(t *testing.T) {
	g := musterIn(t, "massed", massedTown(massedWall+"damage: [{name: wall, from: 34, to: 35}]", `{kind: levy, count: 24, files: 6, at: [44, 3]},
  {name: belfry, kind: siege-tower, at: [22, 31.9]}, {name: van, kind: levy, count: 4, files: 2, at: [24.2, 31.5]}, {name: unit, kind: infantry, count: 12, files: 4, at: [22, 22]}`))
	lead(t, g, 0)
	g.Do(at(g, "ramp belfry wall"))
	g.Do("remove van")
	if orders := lead(t, g, 6, attackers); battle.Way(g.Piece("unit").Get(battle.Entered)) != battle.ByEscalade {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAUnitStormsAGatehouseByItsPassage(t *testing.T) {
	const units = "{kind: infantry, count: 12, files: 3, at: [30, 24]}, {kind: infantry, count: 12, files: 3, at: [40, 20]}"
	g := musterIn(t, "massed", massedTown(massedWall+"gatehouses: [{name: gatehouse, side: blue, at: [30, 34], facing: south, gates: [{name: gate, kind: gate}, {name: grille, kind: portcullis}]}]", units))
	lead(t, g, 0)
	g.Do("remove gate")
	g.Do("remove grille")
	if orders := fmt.Sprint(lead(t, g, 3, attackers)); strings.Contains(orders, "roof") {
		t.Errorf("the orders are %s", orders)
	}
}

func TestAUnitBreaksAPalisadeThatItWouldTakeLongToMarchRound(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 70, depth: 60}
limit: {rounds: 15, winner: blue}
walls: [{name: pale, kind: palisade, side: blue, outline: [[18, 18], [52, 18], [52, 44], [18, 44]], stairs: [44]}]
zones: [{name: ward, at: [36, 31], radius: 4}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: heavy-infantry, count: 12, files: 6, at: [58, 31], facing: west, with: {ladders: 4}},
    {kind: heavy-infantry, count: 12, files: 6, at: [48, 14]}, {kind: heavy-infantry, count: 12, files: 6, at: [38, 14]},
    {name: far, kind: infantry, count: 18, files: 6, at: [8, 31], facing: east}]}
- {name: blue, pieces: [{kind: heavy-infantry, count: 24, files: 6, at: [36, 31]}]}`)
	if orders := lead(t, g, 2, attackers); !orders.has("move far pale") || g.Piece("far").At().X > geo.Units(18) {
		t.Errorf("the orders are %q", orders)
	}
}

func TestShootersWhoseMarksAreInMeleeMoveOn(t *testing.T) {
	g := musterIn(t, "massed", strings.Replace(massedTown("", `{kind: heavy-infantry, count: 24, files: 6, at: [30, 44]},
  {name: bows, kind: archers, count: 8, files: 8, at: [40, 38]}`), "rounds: 16", "rounds: 60", 1))
	if orders := lead(t, g, 4, attackers); !orders.has("move bows") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestARamAtTheEndOfABridgeIsPushedThroughTheGateThatItHasBroken(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 60, depth: 60, inside: [30, 55]}
limit: {rounds: 8, winner: blue}
areas: [{kind: water, outline: [[0, 22], [60, 22], [60, 32], [0, 32]]}]
bridges: [{name: bridge, from: [30, 21], to: [30, 33], width: 4}]
walls: [{name: wall, side: blue, from: [0, 38], to: [60, 38], thickness: 2}]
gatehouses: [{name: gatehouse, side: blue, at: [30, 38], gates: [{name: gate, kind: gate}]}]
zones: [{name: market, at: [30, 53], radius: 4}]
sides:
- {name: red, objectives: [{hold: market}], pieces: [{kind: ram, at: [30, 34.95]}, {kind: infantry, count: 12, files: 3, at: [30, 31.9]},
    {kind: heavy-infantry, count: 16, files: 4, at: [30, 27.8]}]}
- {name: blue, pieces: [{kind: levy, at: [2, 58]}]}`)
	lead(t, g, 0)
	g.Do("remove gate")
	if orders := lead(t, g, 8, attackers); g.Winner() != attackers {
		t.Errorf("the orders are %q", orders)
	}
}
