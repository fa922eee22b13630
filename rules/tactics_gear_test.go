package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/geo"
)

// Gear is put to use, sees its work through, and does not stand in the army's way.

// twoWalls has an outer wall with a narrow gap, and a gate in the inner one.
const twoWalls = `
field: {width: 60, depth: 60, inside: [30, 55]}
limit: {rounds: 30, winner: blue}
walls:
- {name: outer, side: blue, from: [0, 30], to: [60, 30], height: 4, thickness: 2}
- {name: inner, side: blue, from: [0, 40], to: [60, 40], height: 4, thickness: 2, doors: [{name: gate, kind: gate, width: 3, height: 2}]}
damage: [{name: outer, from: 24, to: 25}]
zones: [{name: ward, at: [30, 52], radius: 4}]
sides:
- {name: blue, pieces: [{kind: levy, at: [58, 58]}]}
- {name: red, objectives: [{hold: ward}], pieces: [{name: axes, kind: heavy-infantry, count: 4, files: 2, at: [30, 37]}, MORE]}`

func TestUnitsComeThroughTheOuterWallToWaitAtTheInner(t *testing.T) {
	g := musterIn(t, "massed", strings.Replace(twoWalls, "MORE", "{name: rest, kind: levy, count: 8, files: 4, at: [35, 27.5]}", 1))
	if orders := lead(t, g, 4, 2); !g.Piece("rest").Is(battle.Entered) || !g.Piece("gate").InPlay() {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAnIdleGunWidensABreachThatUnitsMustFileThrough(t *testing.T) {
	g := musterIn(t, "massed", strings.Replace(twoWalls, "MORE", `{name: gun, kind: cannon, at: [14, 10]}, {kind: crew, count: 3, files: 3, at: [14, 8]},
  {kind: heavy-infantry, count: 4, files: 2, at: [34, 37]}, {kind: levy, count: 8, files: 4, at: [58, 2]}`, 1))
	if orders := lead(t, g, 2, 2); !orders.has("fire gun outer") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAGunWithNobodyToShootAtFinishesItsBreach(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 200, depth: 160, inside: [30, 150]}
limit: {rounds: 40, winner: blue}
options: {breaching: yes}
walls: [{name: wall, side: blue, from: [0, 90], to: [200, 90], with: {max-hits: 30, hits: 10}, doors: [{name: far gate, at: 60, width: 6, with: {max-hits: 200}}]}]
zones: [{name: ward, at: [30, 130], radius: 6}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: gun, kind: heavy, at: [30, 70]}, {kind: gunner, count: 3, files: 3, at: [30, 67.5]},
    {kind: infantry, count: 30, at: [60, 20]}]}
- {name: blue, pieces: [{kind: infantry, at: [5, 155]}]}`)
	orders := lead(t, g, 1, attackers)
	if !orders.has("batter gun wall") {
		t.Fatalf("it does not start on the wall: %q", orders)
	}
	g.Do("remove far-gate")
	g.Do("set " + strings.Fields(orders[len(orders)-1])[2] + " hits=2")
	if orders := lead(t, g, 3, attackers); !orders.has("batter gun") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestGunsThatExpectASortieGoOnWithTheWallThatWouldWin(t *testing.T) {
	g := musterIn(t, "muzzle", `
options: {breaching: yes}
field: {width: 120, depth: 100, inside: [60, 92]}
limit: {rounds: 12, winner: red}
walls: [{name: rampart, side: blue, from: [0, 78], to: [120, 78], doors: [{name: gate, at: 10, width: 6}]}]
sides:
- {name: red, objectives: [{destroy: rampart}], pieces: [{name: gun, kind: heavy, at: [90, 45]}, {kind: gunner, count: 3, files: 3, at: [90, 42]}]}
- {name: blue, objectives: [{destroy: gun}], pieces: [{kind: infantry, count: 30, at: [25, 90]}]}`)
	if orders := lead(t, g, 4, attackers); !orders.has("batter gun") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestARamAtWorkIsNotLeftForALadderBesideIt(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 50, inside: [20, 45]}
limit: {rounds: 16, winner: blue}
walls: [{name: wall, side: blue, from: [0, 30], to: [40, 30], thickness: 2, stairs: [10], doors: [{name: gate, kind: gate, width: 3, with: {max-hits: 24}}]}]
areas: [{kind: water, outline: [[0, 24], [14, 24], [14, 29], [0, 29]]}, {kind: water, outline: [[26, 24], [40, 24], [40, 29], [26, 29]]}]
zones: [{name: ward, at: [20, 44], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: ram, kind: ram, at: [20, 27.9]}, {kind: heavy-infantry, count: 12, files: 3, at: [20, 24.5]},
    {kind: infantry, count: 9, files: 3, at: [16, 27], with: {ladders: 3}}]}
- {name: blue, pieces: [{kind: heavy-infantry, count: 12, files: 4, at: [20, 44]}]}`)
	if orders := lead(t, g, 8, attackers); g.Piece("gate").InPlay() {
		t.Errorf("the orders are %q", orders)
	}
}

func TestEverySiegeTowerIsUsed(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 60, depth: 50, inside: [30, 45]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 30], to: [60, 30], height: 4, stairs: [10, 50]}]
gatehouses: [{name: gatehouse, side: blue, at: [30, 30], facing: south, gates: [{name: gate, kind: gate}, {name: grille, kind: portcullis}]}]
zones: [{name: ward, at: [30, 44], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: west, kind: siege-tower, at: [14, 18]}, {kind: soldier, count: 8, at: [14, 14]},
    {name: east, kind: siege-tower, at: [46, 18]}, {kind: soldier, count: 8, at: [46, 14]},
    {name: ram, kind: ram, at: [30, 12], with: {length: 9}}, {kind: soldier, count: 3, at: [29, 10], to: [29, 14]}, {kind: soldier, count: 3, at: [31, 10], to: [31, 14]}]}
- {name: blue, pieces: [{kind: soldier, count: 8, at: [30, 44]}]}`)
	if orders := lead(t, g, 2, attackers); !orders.has("move west") || !orders.has("move east") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestALadderIsStillRaisedOnceARampIsDown(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 40, depth: 50, inside: [20, 45]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 30], to: [40, 30], height: 4, stairs: [12, 30]}]
zones: [{name: ward, at: [20, 42], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: belfry, kind: siege-tower, at: [28, 26]}, {kind: soldier, count: 6, at: [28, 22.5]},
    {name: ladder, kind: ladder, at: [12, 16], with: {length: 6}}, {kind: soldier, count: 4, at: [11, 14], to: [11, 18]}]}
- {name: blue, pieces: [{kind: soldier, count: 8, at: [16, 38]}]}`)
	if orders := lead(t, g, 7, attackers); !orders.has("ramp belfry") || !orders.has("raise ladder") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestARamGetsPastARaisedDrawbridge(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 360, depth: 420}
limit: {rounds: 50, winner: blue}
walls: [{name: curtain, side: blue, height: 20, outline: [[100, 240], [260, 240], [260, 390], [100, 390]]}]
gatehouses: [{name: gatehouse, side: blue, at: [180, 240], gates: [{name: gate, kind: gate}]}]
areas: [{kind: moat, outline: [[0, 190], [360, 190], [360, 210], [0, 210]]}]
bridges: [{name: drawbridge, kind: drawbridge, side: blue, from: [180, 186], to: [180, 214], width: 14, raised: true}]
zones: [{name: ward, at: [180, 320], radius: 25}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: ram, kind: ram, at: [180, 140]}, {kind: soldier, count: 12, at: [210, 130]},
    {name: bow, kind: archer, at: [180, 170]},
    {kind: mangonel, at: [130, 40]}, {kind: engineer, at: [130, 31]}, {kind: soldier, count: 3, at: [123, 35], to: [123, 45]}]}
- {name: blue, pieces: [{kind: soldier, at: [110, 380]}]}`)
	if orders := lead(t, g, 40, attackers); !orders.has("ram ram gate") || orders.has("causeway bow") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAUnitPushesAsideAnEngineThatHoldsItUp(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 60, inside: [20, 55]}
limit: {rounds: 10, winner: blue}
areas: [{kind: water, outline: [[0, 18], [40, 18], [40, 24], [0, 24]]}]
bridges: [{name: bridge, from: [20, 17], to: [20, 25], width: 3}]
walls: [{name: wall, side: blue, from: [0, 30], to: [40, 30], thickness: 2, stairs: [12]}]
zones: [{name: ward, at: [20, 42], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: belfry, kind: siege-tower, at: [20, 27.9]}, {name: ram, kind: ram, at: [20, 25.2]},
    {name: unit, kind: heavy-infantry, count: 12, files: 3, at: [20, 22]}, {name: van, kind: levy, count: 4, files: 2, at: [22.2, 27.5]}]}
- {name: blue, pieces: [{kind: levy, at: [2, 58]}]}`)
	lead(t, g, 0)
	g.Do(at(g, "ramp belfry wall"))
	g.Do("remove van")
	if orders := lead(t, g, 10, attackers); g.Winner() != attackers {
		t.Errorf("the orders are %q", orders)
	}
}

func TestNobodyWaitsInAGateway(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 60, depth: 80, inside: [30, 75]}
limit: {rounds: 60, winner: blue}
walls:
- {name: outer, side: blue, from: [0, 30], to: [60, 30], doors: [{name: gate, width: 3}]}
- {name: inner, side: blue, from: [0, 60], to: [60, 60], height: 3, stairs: [30]}
zones: [{name: ward, at: [30, 70], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: ladder, at: [5, 5], with: {length: 6}}, {kind: soldier, count: 3, at: [4, 3], to: [4, 7]},
    {name: first, kind: soldier, at: [30, 28]}, {kind: soldier, count: 4, at: [30, 24]}]}
- {name: blue, pieces: [{kind: soldier, at: [2, 78]}]}`)
	lead(t, g, 0)
	g.Do("remove gate")
	g.Do(at(g, "move first @30,30.7"))
	if orders := lead(t, g, 4, attackers); g.Piece("first").At().Y < geo.Units(33) {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAnEmptyShipIsNotShotAt(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 300, depth: 300}
limit: {rounds: 10, winner: blue}
areas: [{kind: water, outline: [[0, 0], [300, 0], [300, 100], [0, 100]]}]
sides:
- {name: red, pieces: [{name: ship, kind: cog, at: [150, 60]}, {kind: soldier, at: [150, 130]}]}
- {name: blue, pieces: [{name: bow, kind: ballista, at: [150, 250], facing: 180, with: {loaded: yes}}, {kind: engineer, count: 3, at: [150, 260]}]}`)
	if orders := fmt.Sprint(lead(t, g, 6, garrison)); strings.Contains(orders, "bow ship") || !strings.Contains(orders, "bow soldier") {
		t.Errorf("the orders are %s", orders)
	}
}

func TestNobodyLandsOnTheBankThatHeIsLeaving(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 48, depth: 48}
limit: {rounds: 20, winner: blue}
areas: [{kind: water, outline: [[0, 18], [48, 18], [48, 26], [0, 26]]}]
zones: [{name: market, at: [24, 42], radius: 4}]
sides:
- {name: red, objectives: [{hold: market}], pieces: [{name: boat, kind: boat, at: [6, 19.5]}, {kind: soldier, count: 4, on: boat}]}
- {name: blue, pieces: [{kind: soldier, at: [46, 46]}]}`)
	if orders := lead(t, g, 1, attackers); !orders.has("land") || countPieces(g, func(p *battle.Piece) bool { return p.At().Y < geo.Units(18) }) > 0 {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAWallThatAMineCouldFellIsNoObstacle(t *testing.T) {
	a := arsenal{pace: 1, words: strings.NewReplacer()}
	g := musterIn(t, "bricks", a.town("", "{kind: mine, at: [20, 10]}, {kind: soldier, count: 4, at: [20, 6]}", "{kind: soldier, at: [2, 48]}"))
	if obstacles := commander.Obstacles(g.Battle); len(obstacles) > 0 {
		t.Errorf("check says %v", obstacles)
	}
}

func TestADoorIsForcedThoughALadderIsComing(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 150, depth: 150}
options: {breaching: yes}
limit: {rounds: 20, winner: blue}
towers: [{name: chapel, side: blue, at: [80, 66], width: 12, storeys: 2, doors: [{name: door, facing: west}]}]
zones: [{name: nave, in: chapel, storey: 1}]
sides:
- {name: red, objectives: [{hold: nave}], pieces: [{kind: ladder, at: [55, 70]}, {kind: infantry, count: 3, files: 3, at: [52, 70]}, {kind: infantry, count: 9, at: [62, 60]}]}
- {name: blue, pieces: [{kind: infantry, at: [148, 148]}]}`)
	if orders := lead(t, g, 2, attackers); !orders.has("force") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestMenWithAxesAreNotSentToAGateAlone(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 140, depth: 140, inside: [70, 130]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 90], to: [140, 90], doors: [{name: gate, width: 4}]}]
zones: [{name: yard, at: [70, 110], radius: 5}]
sides:
- {name: red, objectives: [{hold: yard}], pieces: [{kind: infantry, count: 3, at: [70, 20]}, {name: rest, kind: infantry, count: 12, at: [70, 35]}]}
- {name: blue, pieces: [{kind: infantry, count: 6, at: [50, 90], to: [90, 90], on: wall}]}`)
	if orders := lead(t, g, 1, attackers); len(orders) != 15 {
		t.Errorf("the orders are %q", orders)
	}
}
