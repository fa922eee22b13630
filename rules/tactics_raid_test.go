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
		guards := countPieces(g, func(p *battle.Piece) bool {
			return strings.HasPrefix(p.Name, "picket") && p.At().Within(geo.Units(8), g.Piece("engine").At())
		})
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

func TestAGarrisonThatWinsOnTimeIsKnownToBeDead(t *testing.T) {
	for order, dead := range map[string]bool{"remove porter": true, "set porter facing=90": false} {
		a := arsenal{pace: 1, words: strings.NewReplacer()}
		g := musterIn(t, "bricks", a.town("", "{kind: soldier, at: [20, 6]}", "{name: porter, kind: soldier, at: [2, 48]}"))
		lead(t, g, 0)
		g.Do(order)
		lead(t, g, 40)
		equal(t, "nobody is left after "+order, g.Summary().NobodyLeft, dead)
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

func TestAWizardDoesNotLeadTheCharge(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 70}
limit: {rounds: 20, winner: blue}
zones: [{name: hill, at: [20, 60], radius: 3}]
sides:
- {name: red, objectives: [{hold: hill}], pieces: [{name: mage, kind: wizard, at: [24, 4]}, {name: unit, kind: heavy-infantry, count: 10, at: [18, 5]}]}
- {name: blue, pieces: [{kind: infantry, at: [20, 66]}]}`)
	lead(t, g, 3, attackers)
	if mage, unit := g.Piece("mage").At(), g.Piece("unit").At(); mage.Y > unit.Y || mage.Y < geo.Units(10) {
		t.Errorf("the mage is at %v, and the unit at %v", mage, unit)
	}
}

func TestEachZoneThatScoresKeepsItsShareOfTheGuard(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 160, depth: 130}
limit: {rounds: 12, winner: points}
zones: [{name: west, at: [40, 90], radius: 8}, {name: east, at: [120, 90], radius: 8}]
sides:
- {name: red, objectives: [{hold: west, points: 10}, {hold: east, points: 10}], pieces: [{kind: infantry, count: 30, at: [60, 40]}]}
- {name: blue, pieces: [{kind: infantry, count: 8, at: [40, 90]}, {kind: infantry, count: 8, at: [120, 90]}]}`)
	lead(t, g, 3, garrison)
	east := countPieces(g, func(p *battle.Piece) bool { return p.Side() == garrison && p.At().X > geo.Units(105) })
	if east < 7 {
		t.Errorf("only %d are left in the east", east)
	}
}

func TestARaidWrecksTheEngineAtHandBeforeGoingToAnother(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 60, depth: 40}
limit: {rounds: 12, winner: blue}
sides:
- {name: red, objectives: [{all: [{destroy: west}, {destroy: east}]}], pieces: [{kind: infantry, at: [8, 10]}, {kind: infantry, at: [8, 5]}, {name: unit, kind: infantry, at: [50, 24]}]}
- {name: blue, pieces: [{name: west, kind: catapult, at: [10, 30]}, {name: east, kind: catapult, at: [50, 30]}]}`)
	if orders := lead(t, g, 1, attackers); !orders.has("move unit east") && !orders.has("charge unit east") {
		t.Errorf("the orders were %q", orders)
	}
}

func TestAGateThatWouldTakeFarTooLongToDestroyIsWarnedOf(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 200, depth: 600, inside: [100, 590]}
limit: {rounds: 40, winner: blue}
walls: [{name: wall, side: blue, from: [0, 500], to: [200, 500], doors: [{name: gate, kind: gate, width: 12}]}]
sides:
- {name: red, objectives: [{destroy: gate}], pieces: [{kind: trebuchet, at: [100, 60]}, {kind: engineer, count: 5, at: [100, 35]}]}
- {name: blue, pieces: [{kind: soldier, at: [100, 550]}]}`)
	if got := fmt.Sprint(commander.Obstacles(g.Battle)); !strings.Contains(got, "great luck") {
		t.Errorf("the obstacles are %s", got)
	}
}
