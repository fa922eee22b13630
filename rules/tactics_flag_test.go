package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/geo"
)

// Bringing a flag home.

func TestAnEscortKeepsWithItsFlag(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 200, depth: 150}
limit: {rounds: 14, winner: blue}
sides:
- {name: red, edge: south, objectives: [{carry-off: colours}], pieces: [{name: colours, kind: flag, at: [170, 130]}, {name: escort, kind: infantry, count: 6, at: [170, 126]}]}
- {name: blue, pieces: [{kind: infantry, at: [5, 140]}]}`)
	lead(t, g, 5, attackers)
	for _, p := range g.Loose() {
		if p.Side() == attackers && !p.At().Within(geo.Units(25), g.Piece("colours").At()) {
			t.Errorf("%s is at %v, and the colours at %v", p.Name, p.At(), g.Piece("colours").At())
		}
	}
}

func TestAnEscortLeavesItsBearerRoomAtTheEdge(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 80, depth: 80}
limit: {rounds: 9, winner: blue}
sides:
- name: red
  edge: south
  objectives: [{carry-off: chest}]
  pieces: [{name: chest, kind: flag, at: [40, 50]}, {kind: infantry, at: [40, 52]}, {kind: cavalry, count: 12, files: 3, at: [40, 25]}]
- {name: blue, pieces: []}`)
	if lead(t, g, 9, attackers); g.Winner() != attackers {
		t.Errorf("the chest is at %v", g.Piece("chest").At())
	}
}

func TestAFlagLeavesByTheLadderThatItsBearerClimbed(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 40, depth: 44, inside: [20, 40]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 20], to: [40, 20], height: 4, stairs: [24]}]
sides:
- {name: red, edge: south, objectives: [{carry-off: plate}], pieces: [{kind: ladder, at: [20, 12]}, {kind: soldier, count: 3, at: [20, 7]}]}
- {name: blue, pieces: [{name: plate, kind: flag, at: [20, 30]}]}`)
	if lead(t, g, 30, attackers); g.Winner() != attackers {
		t.Errorf("the plate is at %v", g.Piece("plate").At())
	}
}

func TestAMoveToAFlagTakesItHoweverLongTheWeapon(t *testing.T) {
	eachArsenal(t, func(t *testing.T, a arsenal) {
		g := battletest.Muster(t, a.Ruleset, a.spell(`
field: {width: ~40, depth: ~40}
sides:
- {name: red, objectives: [{carry-off: relic}], pieces: [{name: man, kind: $foot, at: [~20, ~20]}]}
- {name: blue, pieces: [{name: relic, kind: flag, at: [~20, ~25]}]}`))
		lead(t, g, 0)
		if g.Do(at(g, "move man relic")); g.Bearer(g.Piece("relic")) != g.Piece("man") {
			t.Errorf("he has stopped at %v", g.Piece("man").At())
		}
	})
}

func TestAFlagIsTakenToADryPartOfTheHomeEdge(t *testing.T) {
	start := func(shore string) battletest.Game {
		return musterIn(t, "bricks", `
field: {width: 40, depth: 40}
limit: {rounds: 15, winner: blue}
areas: [{kind: water, outline: [[0, 0], [`+shore+`, 0], [`+shore+`, 12], [0, 12]]}]
sides:
- {name: red, edge: south, objectives: [{carry-off: relic}], pieces: [{kind: soldier, at: [10, 20]}]}
- {name: blue, pieces: [{name: relic, kind: flag, at: [10, 24]}]}`)
	}
	g := start("34")
	if lead(t, g, 15, attackers); g.Winner() != attackers {
		t.Errorf("the relic is at %v", g.Piece("relic").At())
	}
	if got := fmt.Sprint(commander.Obstacles(start("40").Battle)); !strings.Contains(got, "no dry ground") {
		t.Errorf("with sea all along the edge, the obstacles are %s", got)
	}
}
