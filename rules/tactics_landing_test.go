package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/geo"
)

// Boats, ships and bridges.

func TestABoatThatComesInAslantCanLandItsTroops(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 120, depth: 120}
limit: {rounds: 12, winner: blue}
areas: [{kind: water, outline: [[0, 30], [120, 30], [120, 52], [0, 52]]}]
zones: [{name: hill, at: [60, 96], radius: 7}]
sides:
- {name: red, objectives: [{hold: hill}], pieces: [{name: boat, kind: boat, at: [20, 37.5]}, {kind: infantry, count: 4, on: boat}]}
- {name: blue, pieces: []}`)
	if orders := lead(t, g, 12, attackers); g.Winner() != attackers {
		t.Errorf("the orders were %q", orders)
	}
}

func TestThoseWhoPushARamOverABridgeKeepOutOfTheMoat(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 200, depth: 260, inside: [100, 250]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 180], to: [200, 180], doors: [{name: gate, kind: gate, width: 12}]}]
areas: [{kind: moat, outline: [[0, 110], [200, 110], [200, 140], [0, 140]]}]
bridges: [{name: span, from: [100, 105], to: [100, 145], width: 10}]
zones: [{name: ward, at: [100, 230], radius: 15}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: ram, kind: ram, at: [100, 70]}, {kind: soldier, count: 3, at: [94, 66], to: [94, 74]}, {kind: soldier, count: 3, at: [106, 66], to: [106, 74]}]}
- {name: blue, pieces: []}`)
	lead(t, g, 0)
	for g.Piece("ram").At().Y < geo.Units(150) {
		if said := fmt.Sprint(g.Do(at(g, "move ram @100,165"))); strings.Contains(said, "siege.moat") {
			t.Fatalf("the working is %s", said)
		}
		g.NextRound()
	}
}

func TestAShipStandsOffToSinkAHulk(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 800, depth: 800}
limit: {rounds: 20, winner: blue}
areas: [{kind: water, outline: [[0, 0], [800, 0], [800, 700], [0, 700]]}]
sides:
- name: red
  objectives: [{destroy: hulk}]
  pieces: [{name: raider, kind: galley, at: [400, 330], facing: 90}, {name: engine, kind: mangonel, on: raider}, {kind: helmsman, on: raider}, {kind: engineer, count: 4, on: raider}]
- {name: blue, pieces: [{name: hulk, kind: cog, at: [400, 400], facing: 90}, {kind: soldier, at: [20, 780]}]}`)
	if orders := lead(t, g, 20, attackers); !orders.has("fire engine hulk") && !orders.has("snap engine hulk") {
		t.Errorf("the orders were %q", orders)
	}
}

func TestWhatBarsTheWayIsNamed(t *testing.T) {
	const wall = "walls: [{name: wall, side: blue, height: 3, from: [0, 30], to: [40, 30]}]\n"
	for want, c := range map[string]struct{ ground, red string }{
		"no stairs lead down": {wall, "{kind: ladder, at: [20, 20]}, {kind: soldier, count: 2, at: [20, 16]}"},
		"break or climb wall": {
			wall + "areas: [{kind: water, outline: [[0, 0], [40, 0], [40, 16], [0, 16]]}]\n",
			"{name: boat, kind: boat, at: [20, 6]}, {kind: soldier, count: 2, on: boat}",
		},
	} {
		g := musterIn(t, "bricks", c.ground+`field: {width: 40, depth: 50, inside: [20, 45]}
limit: {rounds: 30, winner: blue}
zones: [{name: ward, at: [20, 42], radius: 3}]
sides: [{name: red, objectives: [{hold: ward}], pieces: [`+c.red+`]}, {name: blue, pieces: [{kind: soldier, at: [2, 48]}]}]`)
		if got := fmt.Sprint(commander.Obstacles(g.Battle)); !strings.Contains(got, want) {
			t.Errorf("the obstacles are %s, and not that %s", got, want)
		}
	}
}

func TestGunsBringDownTheTowerThatIsTheirObjective(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 48, depth: 48}
limit: {rounds: 150, winner: blue}
towers: [{name: beacon, side: blue, at: [24, 36], width: 5}]
sides:
- {name: red, objectives: [{destroy: beacon}], pieces: [{kind: cannon, at: [18, 14]}, {kind: crew, count: 3, at: [18, 12]}, {kind: cannon, at: [30, 14]}, {kind: crew, count: 3, at: [30, 12]}]}
- {name: blue, pieces: []}`)
	if obstacles := commander.Obstacles(g.Battle); len(obstacles) > 0 {
		t.Errorf("check says %v", obstacles)
	}
	if lead(t, g, 150, attackers); g.Winner() != attackers {
		t.Error(g.Result())
	}
}
