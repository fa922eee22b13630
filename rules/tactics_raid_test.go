package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"castellan.example/castellan.git/geo"
)

// The actions around a siege, in which both sides have something to lose.

func TestBesiegersGuardTheEngineThatASallyIsAfter(t *testing.T) {
	for _, winner := range []string{"red", "blue"} {
		g := musterIn(t, "bricks", `
field: {width: 60, depth: 60, inside: [30, 55]}
limit: {rounds: 30, winner: `+winner+`}
walls: [{name: wall, side: blue, from: [0, 48], to: [60, 48], doors: [{name: gate, width: 3}]}]
zones: [{name: yard, at: [30, 55], radius: 3}]
sides:
- name: red
  objectives: [{hold: yard}]
  pieces: [{name: engine, kind: catapult, at: [10, 10]}, {kind: crewman, count: 2, at: [10, 8]}, {name: picket, kind: soldier, count: 24, at: [26, 10]}]
- {name: blue, objectives: [{destroy: engine}], pieces: [{kind: champion, count: 20, at: [30, 55]}]}`)
		lead(t, g, 6, attackers, garrison)
		guards := 0
		for _, p := range g.Loose() {
			if strings.HasPrefix(p.Name, "picket") && p.At().Within(geo.Units(8), g.Piece("engine").At()) {
				guards++
			}
		}
		if guards < 4 {
			t.Errorf("when time favours %s, the engine has %d guards", winner, guards)
		}
	}
}

func TestCapturingAPieceMeetsAnObjectiveToDestroyIt(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 80, depth: 80}
limit: {rounds: 12, winner: blue}
sides:
- {name: red, objectives: [{destroy: wagon}], pieces: [{kind: cavalry, count: 2, at: [40, 20]}]}
- {name: blue, pieces: [{name: wagon, kind: wagon, at: [40, 40]}, {kind: infantry, at: [2, 78]}]}`)
	if lead(t, g, 12, attackers); g.Winner() != attackers || g.Piece("wagon").Side() != attackers {
		t.Fatalf("the wagon is held by side %d. %s", g.Piece("wagon").Side(), g.Result())
	}
	if _, leftOut := sequelOf(t, g.Battle); !strings.Contains(fmt.Sprint(leftOut), "destroy wagon, which is met") {
		t.Errorf("the sequel leaves out %q", leftOut)
	}
}

func TestAGuardChargesArchersWhoHaveNoEscort(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 200, depth: 300}
limit: {rounds: 60, winner: blue}
zones: [{name: camp, at: [100, 250], radius: 15}]
sides:
- {name: red, objectives: [{hold: camp}], pieces: [{name: bows, kind: archer, count: 4, files: 4, at: [100, 150]}]}
- {name: blue, pieces: [{name: guard, kind: soldier, count: 8, at: [100, 250]}]}`)
	if orders := lead(t, g, 10, attackers, garrison); !strings.Contains(fmt.Sprint(orders), "move guard-1 bows") {
		t.Errorf("the orders were %q", orders)
	}
}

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
