package rules_test

import (
	"strings"
	"testing"

	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/battle/battletest/castles"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rules"
)

// Effort that would be thrown away, and how a siege that is all such effort is told.

func TestAGarrisonThatHasFallenShutsNoDoor(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("{name: gate, width: 3, height: 2, open: yes}", "{kind: soldier, at: [2, 2]}", "{name: last, kind: soldier, at: [38, 48]}"))
	lead(t, g, 0)
	g.Do("remove last")
	if orders := lead(t, g, 2, garrison); len(orders) > 0 {
		t.Errorf("its orders are %q", orders)
	}
}

func TestMarchingAboutBeforeAWallThatNothingCanPassIsAStall(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 60, depth: 200}
limit: {rounds: 20, winner: blue}
walls: [{name: curtain, side: blue, outline: [[16, 166], [44, 166], [44, 190], [16, 190]], height: 3}]
zones: [{name: ward, at: [30, 178], radius: 4}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: archer, count: 4, at: [14, 8]}]}
- {name: blue, pieces: [{kind: soldier, at: [30, 178]}, {kind: soldier, at: [30, 190], on: curtain}]}`)
	if stall := commander.NewWatch(g.Battle).PlayOut(commander.New(g.Battle, commander.Normal, 1)); stall == nil || !strings.Contains(stall.Reason, "curtain") {
		t.Errorf("the stall is %+v", stall)
	}
}

func TestAnEngineSetsOutForNoGateThatItCouldNeverReach(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 120, depth: 160}
limit: {rounds: 20, winner: blue}
walls: [{name: wall, side: blue, outline: [[30, 20], [90, 20], [90, 120], [30, 120]], with: {bricks: 9, pegs: 2}, doors: [{name: gate, at: 30, width: 3, height: 2}]}]
zones: [{name: ward, at: [60, 100], radius: 4}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: cannon, at: [50, 140]}, {kind: crewman, count: 3, at: [50, 143]},
    {name: ballista, kind: ballista, at: [70, 150]}, {kind: crewman, count: 2, at: [70, 153]}]}
- {name: blue, pieces: [{kind: soldier, at: [60, 100]}]}`)
	if orders := lead(t, g, 4, attackers); orders.has("move ballista") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestSwordsmenGoForACrewAndNotItsEngine(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 200, depth: 200}
limit: {rounds: 20, winner: blue}
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{name: sword, kind: soldier, at: [100, 93]}]}
- {name: blue, pieces: [{name: gun, kind: mangonel, at: [100, 100], facing: 0}, {name: crew, kind: engineer, count: 4, files: 4, at: [100, 110]}]}`)
	if orders := lead(t, g, 3, attackers); orders.has("attack sword gun") || !orders.has("move sword crew") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestNothingIsDroppedIntoAMeleeThatFriendsAreIn(t *testing.T) {
	drops := func(friends string) bool {
		g := musterIn(t, "massed", `
field: {width: 40, depth: 40, inside: [20, 35]}
limit: {rounds: 9, winner: blue}
walls: [{name: wall, kind: stone, side: blue, from: [0, 20], to: [40, 20], thickness: 1}]
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{kind: heavy-infantry, count: 12, files: 12, at: [20, 19], facing: 0}]}
- {name: blue, pieces: [{name: above, kind: infantry, count: 4, files: 4, at: [20, 20], on: wall}`+friends+`]}`)
		return lead(t, g, 1, garrison).has("drop above")
	}
	if alone, mingled := drops(""), drops(", {kind: heavy-infantry, count: 12, files: 12, at: [20, 18], facing: 0}"); !alone || mingled {
		t.Errorf("it drops on the enemy alone: %v; and among friends: %v", alone, mingled)
	}
}

func TestAWayInThatWouldTakeFarTooLongIsAnObstacle(t *testing.T) {
	for rounds, want := range map[string]int{"20": 1, "900": 0} {
		g := musterIn(t, "percentile", `
field: {width: 200, depth: 400, inside: [100, 390]}
limit: {rounds: `+rounds+`, winner: blue}
walls: [{name: wall, kind: stone, side: blue, from: [0, 300], to: [200, 300]}]
zones: [{name: ward, at: [100, 340], radius: 10}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: mangonel, at: [100, 150]}, {kind: engineer, count: 4, files: 4, at: [100, 140]}]}
- {name: blue, pieces: [{kind: soldier, at: [100, 340]}]}`)
		if got := commander.Obstacles(g.Battle); len(got) != want || want > 0 &&
			(!strings.Contains(got[0].Reason, "the quickest way in, by wall") || !strings.HasSuffix(got[0].Reason, "rounds, and there are 20, so it would need great luck")) {
			t.Errorf("with %s rounds the obstacles are %+v", rounds, got)
		}
	}
}

func TestEnginesThatAreTooFarOffDoNotHoldUpTheRest(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 400, depth: 60, inside: [20, 55]}
limit: {rounds: 20, winner: blue}
walls: [{name: wall, side: blue, from: [0, 30], to: [400, 30], with: {bricks: 6, pegs: 1}}]
zones: [{name: ward, at: [20, 40], radius: 4}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: near, kind: catapult, at: [20, 8]}, {kind: crewman, count: 3, files: 3, at: [20, 5]},
    {kind: catapult, at: [390, 8]}, {kind: crewman, count: 3, files: 3, at: [390, 5]}]}
- {name: blue, pieces: [{kind: soldier, at: [5, 58]}]}`)
	if orders := lead(t, g, 5, attackers); !orders.has("fire near wall") {
		t.Errorf("its orders are %q", orders)
	}
}

// places plays a generated castle, and gives where a piece is as one round begins and then another, and the battle at that.
func places(t *testing.T, ruleset string, castle uint64, first, last int, piece string) (was, now geo.Point, g battletest.Game) {
	t.Helper()
	g = generated(t, ruleset, castle)
	c := commander.New(g.Battle, commander.Normal, commander.Seed(1))
	if first > 0 {
		commander.PlayUntil(g.Battle, first, c)
	}
	was = g.Piece(piece).At()
	commander.PlayUntil(g.Battle, last, c)
	return was, g.Piece(piece).At(), g
}

// moved gives how far a piece is from where it started, as a round begins.
func moved(t *testing.T, ruleset string, castle uint64, round int, piece string) geo.Length {
	t.Helper()
	start, now, _ := places(t, ruleset, castle, 0, round, piece)
	return now.Distance(start)
}

func TestTheCrewsOfStrandedGunsHelpWithTheCauseway(t *testing.T) {
	if far := moved(t, "muzzle", 310001, 13, "cavalry-aj-1"); far < geo.Units(40) {
		t.Errorf("the horse has come %v", far)
	}
}

func TestACrewGoesBackToItsGunWhenADoorIsShutInItsFace(t *testing.T) {
	if far := moved(t, "bricks", 310001, 12, "crewman-af-1"); far > geo.Units(5) {
		t.Errorf("it is still %v from its post", far)
	}
}

func TestFourToOneDoNotWaitForTheGunsBeforeAnOpenSide(t *testing.T) {
	if far := moved(t, "percentile", 210003, 4, "soldier-ab-1"); far == 0 {
		t.Error("it has not moved")
	}
}

func generated(t *testing.T, ruleset string, castle uint64) battletest.Game {
	t.Helper()
	set := must(rules.Open(ruleset, nil))(t)
	return battletest.MusterSetup(t, set, castles.Siege(set, castle))
}
