package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/geo"
)

// Which door or wall is worth going to, once some are braced, lost or betrayed.

// keepBehindAGate has a gate that is braced too well for the ram, and then a keep.
func keepBehindAGate(rounds int) string {
	return fmt.Sprintf(`
field: {width: 50, depth: 70}
limit: {rounds: %d, winner: blue}
walls: [{name: fence, side: blue, height: 3, outline: [[8, 26], [42, 26], [42, 66], [8, 66]], stairs: [5, 28], doors: [{name: gate, at: 17, width: 3, height: 2.5}]}]
towers: [{name: keep, side: blue, at: [25, 56], width: 7, storeys: 2, doors: [{name: keep door, width: 2, facing: south}]}]
zones: [{name: hall, in: keep, storey: 2}]
sides:
- name: red
  objectives: [{hold: hall}]
  pieces:
  - {name: ram, kind: ram, at: [25, 10]}
  - {kind: soldier, count: 4, files: 4, at: [25, 6]}
  - {name: ladder, kind: ladder, count: 2, at: [12, 10], to: [17, 10]}
  - {kind: soldier, count: 14, at: [14, 5]}
- {name: blue, pieces: [{kind: soldier, count: 4, files: 2, at: [25, 28]}, {kind: soldier, in: keep, storey: 2}]}`, rounds)
}

func TestABracedGateIsClimbedRoundAtOnceHoweverLongTheLimit(t *testing.T) {
	for _, rounds := range []int{40, 400} {
		g := musterIn(t, "bricks", keepBehindAGate(rounds))
		orders := lead(t, g, 9, attackers, garrison)
		if first, second := orders.has("raise ladder-1 fence"), orders.has("raise ladder-2 fence"); first == second {
			t.Errorf("with %d rounds, one ladder should go up and one be kept for the keep, but the orders were %q", rounds, orders)
		}
	}
}

func TestNobodyLeavesAnInnerWardToManAWallThatIsLost(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 50, depth: 60, inside: [25, 58]}
limit: {rounds: 30, winner: blue}
walls:
- {name: outer, side: blue, height: 3, from: [0, 26], to: [50, 26], stairs: [30], doors: [{name: outer-gate, at: 5, width: 3}]}
- {name: inner, side: blue, height: 3, from: [0, 38], to: [50, 38], doors: [{name: inner-gate, at: 30, width: 3}]}
zones: [{name: ward, at: [30, 46], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: ladder, at: [34, 21]}, {kind: soldier, count: 2, at: [34, 17]}]}
- {name: blue, pieces: [{kind: soldier, count: 2, at: [22, 33]}, {name: guard, kind: soldier, count: 4, files: 4, at: [30, 40]}, {kind: soldier, at: [30, 46]}]}`)
	lead(t, g, 0)
	g.Do("remove outer-gate")
	lead(t, g, 4, garrison)
	for _, p := range g.Loose() {
		if p.Side() == garrison && p.At().Y < geo.Units(38) {
			t.Errorf("%s is outside, at %v", p.Name, p.At())
		}
	}
}

func TestAnOutworkIsNotGivenUpBeforeAShotIsFired(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 120, depth: 160, inside: [60, 150]}
limit: {rounds: 30, winner: blue}
walls:
- {name: front, side: blue, from: [0, 120], to: [120, 120], doors: [{name: gate, width: 6}]}
- {name: ravelin, side: blue, thickness: 4, trace: [[45, 100], [60, 84], [75, 100]], stairs: [10]}
zones: [{name: square, at: [60, 145], radius: 8}]
sides:
- {name: red, objectives: [{hold: square}], pieces: [{kind: infantry, count: 10, at: [60, 15]}]}
- {name: blue, pieces: [{name: post, kind: infantry, at: [67.5, 92], on: ravelin}, {kind: infantry, count: 5, at: [60, 140]}]}`)
	if orders := lead(t, g, 3, garrison); !g.Piece("post").Is(battle.On) || orders.has("open gate") {
		t.Errorf("the orders were %q", orders)
	}
}

func TestAnArmyWaitsAtTheGateThatATraitorIsToOpen(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 40, depth: 60, inside: [20, 55]}
limit: {rounds: 9, winner: blue}
walls: [{name: wall, side: blue, from: [0, 40], to: [40, 40], doors: [{name: postern, width: 3, at: 32}]}]
zones: [{name: ward, at: [30, 48], radius: 3}]
special-rules: [{name: Traitor, text: The porter breaks the lock., when: round-starts, if: {from-round: 7}, then: {destroy: postern}, once: yes}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: soldier, count: 4, at: [10, 6]}]}
- {name: blue, pieces: [{kind: soldier, at: [2, 58]}]}`)
	if obstacles := commander.Obstacles(g.Battle); len(obstacles) > 0 {
		t.Errorf("check says %v", obstacles)
	}
	if orders := lead(t, g, 9, attackers); g.Winner() != attackers {
		t.Errorf("the orders were %q", orders)
	}
}

// squareFort has a gate to the south that has fallen, and one to the north.
func squareFort(t *testing.T, red, blue string) battletest.Game {
	t.Helper()
	g := musterIn(t, "bricks", `
field: {width: 80, depth: 80}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, height: 3, outline: [[10, 20], [70, 20], [70, 60], [10, 60]], stairs: [124], doors: [{name: south, width: 3, at: 30}, {name: north, width: 3, at: 130}]}]
zones: [{name: ward, at: [40, 44], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [`+red+`]}
- {name: blue, pieces: [`+blue+`]}`)
	lead(t, g, 0)
	return g
}

func TestAReliefIsLetInByTheNearestGate(t *testing.T) {
	g := squareFort(t, "{kind: soldier, at: [40, 14]}", "{name: relief, kind: soldier, at: [40, 68]}")
	g.Do("remove south")
	if orders := lead(t, g, 5, garrison); !orders.has("open north") || g.Piece("relief").At().Y > geo.Units(58) {
		t.Errorf("the orders were %q", orders)
	}
}

func TestALadderIsNotDroppedForABreachOnTheFarSide(t *testing.T) {
	g := squareFort(t, "{name: ladder, kind: ladder, at: [50, 72]}, {kind: soldier, count: 4, at: [50, 77]}", "{kind: soldier, at: [14, 24]}")
	lead(t, g, 1, attackers)
	g.Do("remove south")
	if orders := lead(t, g, 10, attackers); !orders.has("climb") || g.Winner() != attackers {
		t.Errorf("the orders were %q", orders)
	}
}

func TestWhatBarsTheWayIsNamed(t *testing.T) {
	const wall = "walls: [{name: wall, side: blue, height: 3, from: [0, 30], to: [40, 30]}]\n"
	for want, c := range map[string]struct{ ground, red string }{
		"no stairs lead down": {wall, "{kind: ladder, at: [20, 20]}, {kind: soldier, count: 2, at: [20, 16]}"},
		"once the enemy shuts": {
			strings.Replace(wall, "]}]", "], doors: [{name: gate, width: 3, open: true}]}]", 1), "{kind: soldier, at: [20, 8]}",
		},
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

func TestAnEngineThatIsSetUpTooNearIsWarnedOf(t *testing.T) {
	for y, want := range map[int]string{200: "least range of 300 ft", 50: "[]"} {
		g := musterIn(t, "percentile", fmt.Sprintf(`
field: {width: 200, depth: 450}
limit: {rounds: 50, winner: blue}
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{kind: trebuchet, at: [100, %d]}, {kind: engineer, count: 5, at: [100, 20]}]}
- {name: blue, pieces: [{kind: soldier, at: [100, 400]}]}`, y))
		if got := fmt.Sprint(commander.Cramped(g.Battle)); !strings.Contains(got, want) {
			t.Errorf("at %d the warnings are %s", y, got)
		}
	}
}

func TestAFeintDoesNotDrawTheWholeReserve(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 160, depth: 160}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, thickness: 4, outline: [[50, 60], [130, 60], [130, 140], [50, 140]], stairs: [280]}]
zones: [{name: square, at: [90, 100], radius: 8}]
sides:
- {name: red, objectives: [{hold: square}], pieces: [{kind: infantry, count: 2, at: [40, 100]}, {kind: infantry, count: 20, at: [110, 8]}]}
- {name: blue, pieces: [{kind: infantry, count: 12, at: [90, 100]}]}`)
	lead(t, g, 2, garrison)
	drawn := countPieces(g, func(p *battle.Piece) bool { return p.Side() == garrison && p.At().X < geo.Units(78) })
	if drawn == 0 || drawn > 6 {
		t.Errorf("%d of 12 have gone to meet two men", drawn)
	}
}

func TestNobodyClimbsIntoANotchWithNoWayOut(t *testing.T) {
	g := generated(t, "bricks", 460005)
	if lead(t, g, 25, attackers, garrison); g.Winner() != attackers {
		t.Error(g.Result())
	}
}
