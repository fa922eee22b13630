package rules_test

import (
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest/castles"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rules"
)

// An army neither blocks itself, nor stands still because its way is long.

func TestBodiesOfTroopsGetOutOfAJamAtAGate(t *testing.T) {
	massed := must(rules.Open("massed", nil))(t)
	for name, castle := range map[string]uint64{"a ram's crew is stuck behind it": 770109, "units block each other with the enemy near": 770021} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(5) {
				b := must(battle.New(massed, castles.Walkover(massed, castle), seed))(t)
				if commander.PlayOut(b, commander.New(b, commander.Normal, commander.Seed(seed))); b.Winner() != attackers {
					t.Errorf("with seed %d, %d figures never get in", seed, b.AbleFigures(attackers))
				}
			}
		})
	}
}

func TestAGunDoesNotShuttleAtAGapThatNobodyNeeds(t *testing.T) {
	g := generated(t, "massed", 410004)
	lead(t, g, 12, attackers, garrison)
	if orders := lead(t, g, 20, attackers, garrison); !orders.has("fire cannon-aa") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestGunsBreakAWallThatWouldTakeLongToWalkRound(t *testing.T) {
	const fort = `
field: {width: 400, depth: 160, inside: [30, 150]}
limit: {rounds: 80, winner: blue}
options: {breaching: yes}
walls: [{name: wall, kind: palisade, side: blue, from: [0, 90], to: [END, 90]}]
zones: [{name: ward, at: [30, 130], radius: 6}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: gun, kind: heavy, at: [30, 60]}, {kind: gunner, count: 3, files: 3, at: [30, 57.5]},
    {kind: infantry, count: 8, files: 8, at: [15, 50]}]}
- {name: blue, pieces: [{kind: infantry, at: [5, 155]}]}`
	for end, breaks := range map[string]bool{"380": true, "50": false} {
		g := musterIn(t, "muzzle", strings.Replace(fort, "END", end, 1))
		if orders := lead(t, g, 30, attackers); orders.has("batter gun") != breaks || g.Winner() != attackers {
			t.Errorf("with a wall %s long, its orders by round %d are %q", end, g.Round(), orders)
		}
	}
}

func TestAnArmyThatIsTooLatePressesOn(t *testing.T) {
	town := bricksTown("{name: gate, width: 3, height: 2}", ramAndCrew, "{kind: soldier, at: [38, 48]}")
	if orders := lead(t, musterIn(t, "bricks", strings.Replace(town, "rounds: 40", "rounds: 3", 1)), 3, attackers); !orders.has("move ram") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAnArmyThatCannotTakeTheWardInTimeGoesForTheWalls(t *testing.T) {
	g := generated(t, "bricks", 410003)
	if orders := lead(t, g, 5, attackers, garrison); !orders.has("raise ladder-aa") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAUnitFilesThroughAGatePastAnEngineThatStandsBesideIt(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 50, inside: [20, 45]}
limit: {rounds: 8, winner: blue}
walls: [{name: wall, side: blue, from: [0, 26], to: [40, 26], thickness: 3, doors: [{name: gate, kind: gate, width: 1.2}]}]
sides:
- {name: red, pieces: [{name: unit, kind: heavy-infantry, count: 12, files: 4, at: [21, 16]}, {kind: cannon, at: [17.8, 22]}]}
- {name: blue, pieces: [{kind: levy, at: [5, 45]}]}`)
	lead(t, g, 0)
	g.Do("remove gate")
	for range 4 {
		g.Do(at(g, "move unit @20,40"))
		if g.Piece("unit").At().Y > geo.Units(27) {
			return
		}
		g.NextRound()
	}
	t.Errorf("it is still at %v", g.Piece("unit").At())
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
