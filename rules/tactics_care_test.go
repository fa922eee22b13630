package rules_test

import (
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// An army does not throw away its men, its shots or its work.

func TestMenWithTheirBacksToTheTablesEdgeLeaveAnArchersRangeSideways(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 600, depth: 140, inside: [100, 135]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 120], to: [600, 120]}]
zones: [{name: ward, at: [100, 133], radius: 5}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: men, kind: soldier, count: 10, files: 10, at: [160, 6]}]}
- {name: blue, pieces: [{kind: archer, count: 3, at: [98, 120], to: [106, 120], on: wall}]}`)
	if orders := lead(t, g, 6, attackers, garrison); !orders.has("move men") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestNobodyShootsAtARamThatMenOnlyStandBeside(t *testing.T) {
	g := generated(t, "bricks", 300022)
	lead(t, g, 3, attackers, garrison)
	if orders := lead(t, g, 8, attackers, garrison); !orders.has("shoot") || slices.ContainsFunc(orders, func(o string) bool { return strings.HasSuffix(o, " ram-ae") }) {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAUnitAtTheGateGivesItsPlaceToTheRam(t *testing.T) {
	if far := moved(t, "massed", 210004, 10, "ram-aa"); far < geo.Units(55) {
		t.Errorf("the ram has come %v", far)
	}
}

func TestEnginesBatterAGateUntilTheRamIsNear(t *testing.T) {
	orders := lead(t, generated(t, "percentile", 300057), 12, attackers)
	if !orders.has("snap mangonel-ag middle-gate") && !orders.has("fire mangonel-ag middle-gate") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestLaddersGoOnWhileAnInnerDoorStandsOpen(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 80, depth: 90, inside: [40, 85]}
limit: {rounds: 40, winner: blue}
walls:
- {name: outer, side: blue, from: [0, 20], to: [80, 20], doors: [{name: outer-gate, at: 8, width: 4}]}
- {name: inner, side: blue, from: [0, 70], to: [80, 70], height: 3, stairs: [12], doors: [{name: inner-gate, at: 75, width: 4}]}
zones: [{name: ward, at: [20, 82], radius: 4}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: ladder, kind: ladder, at: [8, 14], with: {length: 4}},
    {kind: soldier, count: 2, at: [7.2, 14], to: [8.8, 14]}, {kind: soldier, count: 4, at: [12, 16]}]}
- {name: blue, pieces: [{kind: soldier, count: 4, at: [20, 82]}]}`)
	lead(t, g, 0)
	g.Do("remove outer-gate")
	lead(t, g, 3, attackers)
	g.Do("set inner-gate open=yes")
	lead(t, g, 5, attackers)
	if orders := lead(t, g, 6, attackers); !orders.has("move ladder") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestAUnitFinishesTheDoorThatItIsHackingThoughAnotherIsOpened(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 80, depth: 60, inside: [40, 55]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 30], to: [80, 30], doors: [{name: postern, kind: door, at: 10, width: 2}, {name: gate, kind: gate, at: 30, width: 4}]}]
zones: [{name: ward, at: [20, 50], radius: 4}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: unit, kind: infantry, count: 8, at: [10, 24]}]}
- {name: blue, pieces: [{kind: infantry, count: 8, at: [20, 50]}]}`)
	for round := 1; g.Piece("postern").Get(battle.Hits) == g.Piece("postern").Get(battle.MaxHits) && round < 10; round++ {
		lead(t, g, round, attackers)
	}
	g.Do("set gate open=yes")
	if orders := lead(t, g, g.Round()+6, attackers); g.Piece("postern").InPlay() {
		t.Errorf("its orders are %q", orders)
	}
}

func TestAGunFiresNoShellThatAWallWouldBurstAmongItsCrew(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 60, depth: 100, inside: [30, 90]}
limit: {rounds: 20, winner: blue}
walls: [{name: wall, side: blue, from: [0, 50], to: [60, 50], height: 6}]
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{name: gun, kind: light, at: [30, 42]}, {kind: gunner, count: 3, files: 3, at: [30, 39.5]}]}
- {name: blue, pieces: [{kind: infantry, at: [30, 47.8]}, {kind: infantry, at: [5, 95]}]}`)
	if orders := lead(t, g, 1, attackers); g.AbleFigures(attackers) < 3 {
		t.Errorf("its orders are %q", orders)
	}
}

func TestARamDoesNotChargeAGateThatNoRollWouldBreak(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("{name: gate, width: 3, height: 2}", ramAndCrew, "{kind: soldier, count: 4, at: [18.8, 31.6], to: [21.2, 31.6]}"))
	if orders := lead(t, g, 12, attackers, garrison); !orders.has("brace") || orders.has("ram ram gate") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestALadderForTheInnerWallIsBroughtAlongWhileTheOuterIsBattered(t *testing.T) {
	if orders := lead(t, generated(t, "bricks", 420005), 2, attackers); !orders.has("move ladder-ad") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestAUnitOnItsWayToABreachIsNotCalledBackToItsRam(t *testing.T) {
	if was, now, _ := places(t, "massed", 420004, 8, 10, "infantry-ab"); now.X <= was.X {
		t.Errorf("it has gone from %v to %v", was, now)
	}
}

func TestACrewThatHasGoneOnIsNotCalledBackForASlowerWayIn(t *testing.T) {
	_, ram, _ := places(t, "percentile", 300117, 0, 16, "ram-aa")
	if was, now, _ := places(t, "percentile", 300117, 16, 18, "soldier-ab-1"); ram.Distance(now) < ram.Distance(was) {
		t.Errorf("he has gone back from %v to %v", was, now)
	}
}

func TestAUnitOfShootersClearsTheWallBeforeItHacksAtTheDoorBeneath(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 60, depth: 70, inside: [30, 65]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 50], to: [60, 50], doors: [{name: postern, kind: door, at: 30, width: 2}]}]
zones: [{name: ward, at: [30, 62], radius: 4}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: unit, kind: arquebusiers, count: 16, at: [30, 36]}]}
- {name: blue, pieces: [{kind: archers, count: 8, files: 8, at: [36, 50], on: wall}]}`)
	if orders := lead(t, g, 1, attackers); !orders.has("shoot unit") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestNobodyIsSentFromAfarToHelpForceADoor(t *testing.T) {
	if far := moved(t, "muzzle", 430001, 10, "gunner-ah"); far > geo.Units(60) {
		t.Errorf("he has walked %v", far)
	}
}

func TestClimbersSetOutInTimeToMeetTheirLadder(t *testing.T) {
	if was, now, _ := places(t, "bricks", 430003, 6, 12, "soldier-ac-1"); now == was {
		t.Errorf("he still stands at %v", was)
	}
}

func TestAnArmyThatHasSettledForAFightKeepsToIt(t *testing.T) {
	if was, now, g := places(t, "bricks", 430002, 17, 20, "soldier-ag"); g.Piece("soldier-ag").Able() && now == was {
		t.Errorf("he stands at %v", was)
	}
}

func TestAGarrisonDoesNotCrowdItsWardUnderShellFireUntilItMust(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 120, depth: 200}
limit: {rounds: 20, winner: blue}
zones: [{name: ward, at: [60, 150], radius: 5}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: howitzer, at: [60, 122]}, {kind: gunner, count: 3, files: 3, at: [60, 119.5]},
    {kind: gunner, count: 4, files: 4, at: [30, 150]}]}
- {name: blue, pieces: [{kind: gunner, at: [60, 150]}, {name: reserve, kind: gunner, at: [72, 150]}]}`)
	if orders := lead(t, g, 1, garrison); orders.has("move reserve") {
		t.Errorf("its orders are %q", orders)
	}
}
