package rules_test

import (
	"fmt"
	"strings"
	"testing"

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

func TestBoatsDoNotLandOnTheShoreThatTheyAreLeaving(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 40, depth: 50}
limit: {rounds: 20, winner: blue}
areas: [{kind: water, outline: [[0, 8], [40, 8], [40, 30], [0, 30]]}]
zones: [{name: isle, at: [20, 42], radius: 3}]
sides:
- {name: red, objectives: [{hold: isle}], pieces: [{name: boat, kind: boat, at: [20, 12]}, {kind: soldier, count: 4, on: boat}]}
- {name: blue, pieces: [{kind: soldier, at: [2, 48]}]}`)
	if orders := lead(t, g, 20, attackers); g.Winner() != attackers {
		t.Errorf("the orders were %q", orders)
	}
}

func TestAnArmyKeepsBehindItsRamOnABridge(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 160, depth: 320}
limit: {rounds: 60, winner: blue}
areas: [{kind: water, outline: [[0, 110], [160, 110], [160, 220], [0, 220]]}]
bridges: [{name: span, from: [80, 105], to: [80, 225], width: 16}]
gatehouses: [{name: lodge, side: blue, at: [80, 222], facing: south, width: 40, depth: 24, gates: [{name: gate, kind: gate}]}]
zones: [{name: quay, at: [80, 280], radius: 20}]
sides:
- {name: red, objectives: [{hold: quay}], pieces: [{name: ram, kind: ram, at: [80, 40]}, {kind: soldier, count: 6, at: [80, 22]}, {kind: soldier, count: 24, files: 3, at: [80, 150]}]}
- {name: blue, pieces: [{kind: soldier, at: [10, 310]}]}`)
	if orders := lead(t, g, 24, attackers); !orders.has("ram ram gate") {
		t.Errorf("the ram has got to %v", g.Piece("ram").At())
	}
}

func TestGunsAcrossARiverComeIntoRange(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 80, depth: 100}
limit: {rounds: 10}
areas: [{kind: water, outline: [[0, 46], [80, 46], [80, 54], [0, 54]]}]
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{name: gun, kind: heavy, at: [40, 20]}, {kind: gunner, count: 3, files: 3, at: [40, 17]}]}
- {name: blue, pieces: [{kind: infantry, count: 4, at: [40, 75]}]}`)
	if orders := lead(t, g, 10, attackers); !orders.has("fire gun") {
		t.Errorf("the orders were %q", orders)
	}
}
