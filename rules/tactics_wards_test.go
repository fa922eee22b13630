package rules_test

import (
	"slices"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// How an army keeps together, and a garrison spends its reserve, where there is more than one barrier.

func TestACausewayIsMadeForHorsesThatCannotWade(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 80, depth: 140, inside: [40, 130]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 90], to: [80, 90], height: 4, doors: [{name: gate, width: 8, height: 3}]}]
areas: [{kind: moat, outline: [[0, 60], [80, 60], [80, 66], [0, 66]]}]
zones: [{name: ward, at: [40, 120], radius: 6}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: infantry, count: 8, files: 8, at: [40, 40]}, {name: horse, kind: cavalry, count: 8, files: 8, at: [40, 25]}]}
- {name: blue, pieces: [{kind: infantry, at: [40, 120]}]}`)
	if orders := lead(t, g, 20, attackers); !orders.has("causeway") || g.Piece("horse-1").At().Y < geo.Units(66) {
		t.Errorf("the horse is at %v, after %q", g.Piece("horse-1").At(), orders)
	}
}

func TestAnArmyFollowsThoseWhoGoToForceAnInnerGate(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 120, depth: 150, inside: [60, 140]}
limit: {rounds: 40, winner: blue}
walls:
- {name: outer, side: blue, from: [0, 70], to: [120, 70], doors: [{name: outer-gate, at: 8, width: 6}]}
- {name: inner, side: blue, from: [0, 110], to: [120, 110], doors: [{name: inner-gate, at: 110, width: 6}]}
zones: [{name: ward, at: [60, 132], radius: 8}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: line, kind: infantry, count: 12, files: 6, at: [100, 50]}]}
- {name: blue, pieces: [{kind: infantry, count: 8, at: [60, 132]}]}`)
	lead(t, g, 0)
	g.Do("remove outer-gate")
	lead(t, g, 8, attackers)
	for _, p := range g.Loose() {
		if p.Side() == attackers && p.At().Y < geo.Units(70) && p.At().X > geo.Units(40) {
			t.Errorf("%s is still at %v", p.Name, p.At())
		}
	}
}

func TestAUnitWithNoLaddersLeftDoesNotGoToClimb(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 60, inside: [20, 55]}
limit: {rounds: 25, winner: blue}
walls:
- {name: outer, kind: stone, side: blue, from: [0, 20], to: [40, 20], stairs: [20]}
- {name: inner, kind: stone, side: blue, from: [0, 40], to: [40, 40], stairs: [30]}
zones: [{name: ward, at: [30, 50], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: foot, kind: infantry, count: 12, files: 3, at: [26, 12], with: {ladders: 3}}]}
- {name: blue, pieces: [{kind: levy, count: 2, at: [2, 58]}]}`)
	if orders := lead(t, g, 12, attackers); !orders.has("climb foot") || orders.has("move foot inner") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestTheOnlyReserveMeetsLaddersOnAWallThatHasOnlyShooters(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 72, depth: 72}
limit: {rounds: 25, winner: blue}
walls: [{name: curtain, side: blue, outline: [[16, 34], [56, 34], [56, 66], [16, 66]], stairs: [8, 32]}]
zones: [{name: yard, at: [36, 52], radius: 5}]
sides:
- {name: red, objectives: [{hold: yard}], pieces: [{name: foot, kind: infantry, count: 12, at: [44, 2], with: {ladders: 3}}, {kind: levy, count: 20, at: [60, 4]}]}
- {name: blue, pieces: [{kind: archers, count: 6, at: [30, 34], on: curtain}, {name: spears, kind: infantry, count: 10, at: [36, 46]}]}`)
	if orders := lead(t, g, 4, attackers, garrison); !g.Piece("spears").Is(battle.On) {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAReserveOfMusketsStaysOffAWallThatIsUnderShells(t *testing.T) {
	climbs := func(guns string) bool {
		g := musterIn(t, "muzzle", `
field: {width: 80, depth: 120, inside: [40, 110]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 70], to: [80, 70], height: 4, stairs: [44], doors: [{name: gate, at: 30, width: 6, height: 3}]}]
zones: [{name: ward, at: [40, 100], radius: 6}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: infantry, count: 12, files: 6, at: [40, 58]}`+guns+`]}
- {name: blue, pieces: [{name: reserve, kind: infantry, count: 6, files: 6, at: [44, 80]}]}`)
		lead(t, g, 3, garrison)
		return slices.ContainsFunc(g.Loose(), func(p *battle.Piece) bool { return p.Is(battle.On) })
	}
	if bare, shelled := climbs(""), climbs(", {kind: mortar, at: [40, 45]}, {kind: gunner, count: 3, files: 3, at: [40, 42]}"); !bare || shelled {
		t.Errorf("it goes up with no mortar about: %v; and under one: %v", bare, shelled)
	}
}

func TestASallyComesFromTheInnerWardToo(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 70, inside: [20, 65]}
limit: {rounds: 25, winner: blue}
walls:
- {name: outer, kind: stone, side: blue, from: [0, 20], to: [40, 20], doors: [{name: outer-gate, width: 3}]}
- {name: inner, kind: stone, side: blue, from: [0, 40], to: [40, 40], doors: [{name: inner-gate, width: 3, open: yes}]}
zones: [{name: ward, at: [20, 64], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: cannon, at: [30, 6]}, {kind: crew, count: 3, files: 3, at: [30, 4]}]}
- {name: blue, pieces: [{name: knights, kind: heavy-infantry, count: 12, files: 3, at: [8, 50]}, {kind: infantry, count: 4, at: [20, 64]}]}`)
	if orders := lead(t, g, 4, garrison); g.Piece("knights").At().Y > geo.Units(40) {
		t.Errorf("its orders are %q", orders)
	}
}

func TestUnitsFileThroughABreachToAnEnemyJustInside(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 50, inside: [20, 45]}
limit: {rounds: 25, winner: blue}
walls: [{name: wall, kind: stone, side: blue, from: [0, 20], to: [40, 20], doors: [{name: gate, at: 26, width: 2}]}]
zones: [{name: ward, at: [20, 25], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: rear, kind: infantry, count: 8, files: 4, at: [20, 14]}, {name: van, kind: infantry, count: 8, files: 4, at: [20, 17.5]}]}
- {name: blue, pieces: [{kind: levy, count: 4, files: 4, at: [20, 24]}]}`)
	lead(t, g, 0)
	g.Do("remove gate")
	if orders := lead(t, g, 3, attackers); !orders.has("move rear levy") {
		t.Errorf("the rear is at %v, after %q", g.Piece("rear").At(), orders)
	}
}

func TestACrewStaysAtItsEngineWhileOthersMakeForADoorThatCanBeShut(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 200, depth: 500, inside: [100, 490]}
limit: {rounds: 14, winner: blue}
walls:
- {name: outer, side: blue, from: [0, 200], to: [200, 200], doors: [{name: outer-gate, at: 30, width: 10}]}
- {name: inner, side: blue, from: [0, 330], to: [200, 330], doors: [{name: inner-gate, width: 10, open: yes}]}
zones: [{name: ward, at: [100, 400], radius: 10}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: ballista, at: [100, 60]}, {name: crew, kind: engineer, count: 3, files: 3, at: [100, 53]},
    {kind: soldier, count: 6, at: [30, 150]}]}
- {name: blue, pieces: [{kind: soldier, at: [100, 400]}]}`)
	lead(t, g, 0)
	g.Do("remove outer-gate")
	if orders := lead(t, g, 3, attackers); !orders.has("move soldier-1") || g.Piece("crew-1").At().Y > geo.Units(70) {
		t.Errorf("its orders are %q", orders)
	}
}

func TestAGarrisonLetsItsOwnInWhileAWallKeepsTheEnemyOff(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 60, depth: 60}
limit: {rounds: 25, winner: blue}
walls:
- {name: keep, kind: stone, side: blue, outline: [[22, 20], [38, 20], [38, 34], [22, 34]], doors: [{name: gate, at: 8, width: 3}]}
zones: [{name: ward, at: [30, 27], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: heavy-infantry, count: 24, files: 12, at: [30, 37]}]}
- {name: blue, pieces: [{name: late, kind: levy, count: 4, files: 2, at: [30, 16]}, {kind: levy, count: 16, files: 8, at: [30, 29]}]}`)
	if orders := lead(t, g, 2, garrison); !orders.has("open gate") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestALoneUnitOfShootersLeavesTheWardForTheWall(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 50, inside: [20, 45]}
limit: {rounds: 25, winner: blue}
walls: [{name: wall, kind: stone, side: blue, from: [0, 20], to: [40, 20], stairs: [20]}]
zones: [{name: ward, at: [20, 30], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: infantry, count: 12, at: [20, 13], with: {ladders: 2}}]}
- {name: blue, pieces: [{name: bows, kind: archers, count: 6, at: [20, 30]}]}`)
	if orders := lead(t, g, 3, garrison); !g.Piece("bows").Is(battle.On) {
		t.Errorf("its orders are %q", orders)
	}
}
