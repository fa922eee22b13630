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

func TestAMineIsCreditedWithThoseWhoFallWithItsTower(t *testing.T) {
	eachArsenal(t, func(t *testing.T, a arsenal) {
		g := battletest.Muster(t, a.under(t, "siege.mine.fails-on=0").Ruleset, a.spell(`
field: {width: ~40, depth: ~40}
towers: [{name: tower, side: blue, at: [~20, ~25], width: ~10, storeys: 1}]
sides:
- {name: red, pieces: [{name: mine, kind: mine, at: [~20, ~12]}, {kind: $crew, at: [~2, ~2]}]}
- {name: blue, pieces: [{name: watch, kind: $foot, on: tower}, {kind: $foot, at: [~38, ~38]}]}`))
		cost := g.Cost(g.Piece("watch"))
		lead(t, g, 8, attackers)
		if dealt := g.Piece("mine").Get(battle.Dealt) / battle.DealtPerPoint; g.Piece("watch").InPlay() || dealt < cost {
			t.Errorf("the mine is credited with %d points, and the watch cost %d", dealt, cost)
		}
	})
}

func TestAHuntedLeaderGetsOutOfSight(t *testing.T) {
	for where, more := range map[string]string{
		"at: [24, 34]":        "areas: [{kind: building, outline: [[20, 35], [28, 35], [28, 37], [20, 37]]}]",
		"in: keep, storey: 2": "towers: [{name: keep, side: blue, at: [24, 36], width: 8, storeys: 2}]",
	} {
		g := musterIn(t, "bricks", `
field: {width: 48, depth: 48}
limit: {rounds: 12, winner: blue}
`+more+`
sides:
- {name: red, objectives: [{destroy: lord}], pieces: [{name: bow, kind: crossbowman, at: [24, 12]}]}
- {name: blue, pieces: [{name: lord, kind: champion, `+where+`}, {kind: soldier, at: [4, 44]}]}`)
		if lead(t, g, 3, garrison); g.InSight(g.Spot(g.Piece("bow")), g.Spot(g.Piece("lord"))) && g.Piece("lord").At().Y < geo.Units(44) {
			t.Errorf("from %s he has got to %v, in sight", where, g.Piece("lord").At())
		}
	}
}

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

func TestPointsThatLieUnguardedAreTaken(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 60, depth: 60}
limit: {rounds: 6, winner: points}
zones: [{name: hill, at: [40, 50], radius: 4}, {name: farm, at: [8, 14], radius: 3}]
sides:
- {name: red, objectives: [{hold: hill, points: 20}, {hold: farm, points: 5}], pieces: [{kind: infantry, at: [20, 6]}, {kind: infantry, at: [30, 6]}, {kind: infantry, at: [40, 6]}]}
- {name: blue, pieces: [{kind: heavy-infantry, count: 40, files: 10, at: [40, 50]}]}`)
	if lead(t, g, 3, attackers); !g.Attained(&g.Objectives(attackers)[1]) {
		t.Error("the farm is not held")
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

func TestAUnitOnAWallClosesUpToPassARoutedEnemy(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 60, depth: 60}
walls: [{name: wall, side: blue, outline: [[20, 30], [44, 30], [44, 50], [20, 50]], stairs: [5]}]
sides:
- {name: red, pieces: [{name: unit, kind: heavy-infantry, count: 12, files: 12, at: [20, 36], on: wall}]}
- {name: blue, pieces: [{name: fugitive, kind: archers, count: 1, at: [26, 30], on: wall}, {kind: levy, at: [55, 55]}]}`)
	lead(t, g, 0)
	g.Do("set fugitive routed=yes")
	for g.Turn() != attackers {
		g.Do(battle.EndVerb)
	}
	if g.Do("move unit @32,41"); g.Piece("unit").At().Y > geo.Units(33) {
		t.Errorf("it has got to %v", g.Piece("unit").At())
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

func TestAGarrisonWithNobodyLeftToFightSeesToItsOwnObjective(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 40}
limit: {rounds: 12, winner: blue}
zones: [{name: town, at: [20, 34], radius: 3}, {name: camp, at: [20, 8], radius: 3}]
sides:
- {name: red, objectives: [{hold: town}], pieces: [{name: host, kind: heavy-infantry, count: 30, at: [8, 8]}]}
- {name: blue, objectives: [{hold: camp}], pieces: [{kind: infantry, at: [20, 34]}]}`)
	lead(t, g, 0)
	g.Do("remove host")
	if lead(t, g, 12, garrison); g.Summary().How != "hold" {
		t.Error(g.Result())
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

func TestATeamThatIsWipedOutHasNotLasted(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 40}
limit: {rounds: 1}
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{kind: infantry, at: [8, 8]}]}
- {name: blue, objectives: [{last-until: 1}], pieces: [{name: guard, kind: infantry, at: [20, 34]}]}`)
	lead(t, g, 0)
	g.Do("remove guard")
	if lead(t, g, 1); g.Winner() != attackers {
		t.Error(g.Result())
	}
}

func TestABattleThatRunsOnAfterAMassacreIsSummedUpAsOne(t *testing.T) {
	g := squareFort(t, "{name: raider, kind: soldier, at: [40, 15]}", "{kind: crossbowman, count: 8, at: [30, 20], to: [50, 20], on: wall}")
	if lead(t, g, 30, garrison); !g.Summary().WipedOut || g.Summary().Rounds > 3 || g.Round() != 30 {
		t.Errorf("the summary is %+v, in round %d", g.Summary(), g.Round())
	}
}
