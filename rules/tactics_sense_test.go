package rules_test

import (
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/geo"
)

// What neither side does, because it can come to nothing.

func TestAMortarThrowsNoGrapeshotOverAWall(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 60, depth: 100, inside: [30, 90]}
limit: {rounds: 20, winner: blue}
walls: [{name: wall, side: blue, from: [0, 50], to: [60, 50], height: 6}]
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{name: mortar, kind: mortar, at: [30, 40], with: {shells: 0}}, {kind: gunner, count: 3, files: 3, at: [30, 37.5]}]}
- {name: blue, pieces: [{kind: infantry, count: 9, files: 3, at: [30, 64]}]}`)
	for c := commander.New(g.Battle, commander.Normal, 1); !g.Over() && g.Round() <= 3; {
		command, _ := c.Next()
		if command.Option == "grape" {
			t.Fatalf("it fires grapeshot at %s", command.Target)
		}
		must(g.Battle.Try(battle.Action{Command: command}))(t)
	}
}

func TestACrewLeavesALauncherThatHasNoRockets(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 60, depth: 100}
limit: {rounds: 40, winner: blue}
zones: [{name: hill, at: [10, 60], radius: 6}]
sides:
- {name: red, objectives: [{hold: hill}], pieces: [{kind: launcher, at: [40, 10], with: {rockets: 0}}, {name: crew, kind: gunner, count: 3, files: 3, at: [40, 7.5]}]}
- {name: blue, pieces: [{kind: gunner, at: [58, 50]}]}`)
	if lead(t, g, 10, attackers); g.Winner() != attackers {
		t.Errorf("the crew is at %v", g.Piece("crew-1").At())
	}
}

func TestNobodyShootsAtAnEngineThatHasBeenLeft(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 200, depth: 900, inside: [100, 890]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 850], to: [200, 850]}]
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{name: gun, kind: ballista, at: [100, 800]}, {kind: soldier, at: [10, 10]}]}
- {name: blue, pieces: [{kind: archer, at: [100, 850], on: wall}]}`)
	if orders := lead(t, g, 3, garrison); len(orders) > 0 {
		t.Errorf("its orders are %q", orders)
	}
}

func TestTooFewToCarryARamDoSomethingElse(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("{name: gate, width: 3, height: 2}",
		`{name: ram, kind: ram, at: [20, 12], with: {length: 9}}, {name: men, kind: soldier, count: 2, at: [19, 10], to: [19, 14]},
		{kind: soldier, count: 2, at: [21, 10], to: [21, 14]}`, "{name: stray, kind: soldier, at: [34, 14]}"))
	if orders := lead(t, g, 2, attackers); !orders.has("move men-1 stray") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestThoseWhoRaiseALadderClimbIt(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("",
		`{name: ladder, kind: ladder, at: [8, 24], with: {length: 4}}, {name: men, kind: soldier, count: 2, at: [7.2, 24], to: [8.8, 24]},
		{name: gun, kind: cannon, at: [16, 20]}, {kind: crewman, at: [17.5, 20]}`, "{kind: soldier, count: 3, at: [38, 48]}"))
	if orders := lead(t, g, 4, attackers); !orders.has("climb men-1") || !orders.has("climb men-2") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestNobodyWaitsForTheGunsOnceFriendsAreInside(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 80, depth: 160, inside: [40, 150]}
limit: {rounds: 40, winner: blue}
walls: [{name: wall, side: blue, from: [0, 100], to: [80, 100], height: 4, doors: [{name: gate, at: 35, width: 8, height: 3, open: yes}]}]
zones: [{name: ward, at: [35, 150], radius: 6}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: heavy, at: [70, 70]}, {kind: gunner, count: 3, files: 3, at: [70, 67.5]},
    {name: van, kind: infantry, at: [35, 96]}, {name: rest, kind: infantry, count: 6, files: 6, at: [20, 30]}]}
- {name: blue, pieces: [{kind: infantry, count: 12, at: [45, 100], to: [78, 100], on: wall}, {kind: infantry, count: 4, at: [10, 156]}]}`)
	lead(t, g, 0)
	g.Do("move van @35,106")
	if lead(t, g, 4, attackers); g.Piece("rest-1").At().Y < geo.Units(50) {
		t.Errorf("the rest are at %v", g.Piece("rest-1").At())
	}
}

func TestMenWhoCanOnlyBeShotAtLeaveTheWall(t *testing.T) {
	eachArsenal(t, func(t *testing.T, a arsenal) {
		if a.Book.Name == "muzzle" {
			t.Skip("all of its troops can shoot")
		}
		const bows, sentry = "{kind: $bow, at: [~24, ~22]}", "{name: sentry, kind: $foot, at: [~26, ~30], on: wall}"
		ladder := ", {kind: ladder, at: [~4, ~4]}"
		if a.Book.Name == "massed" {
			ladder = ", {kind: infantry, count: 2, at: [~4, ~4], with: {ladders: 1}}"
		}
		for red, stays := range map[string]bool{bows: false, bows + ladder: true} {
			g := musterIn(t, a.Book.Name, a.town("", red, sentry))
			if orders := lead(t, g, 3, garrison); g.Piece("sentry").Is(battle.On) != stays {
				t.Errorf("against %s its orders are %q", red, orders)
			}
		}
	})
}

func TestATrebuchetKeepsItsShotForTheInnerGate(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 200, depth: 500, inside: [100, 480]}
limit: {rounds: 60, winner: blue}
walls:
- {name: outer, side: blue, from: [0, 60], to: [200, 60], doors: [{name: outer gate, kind: door, width: 7, height: 12}]}
- {name: inner, side: blue, from: [0, 330], to: [200, 330], doors: [{name: inner gate, kind: door, width: 7, height: 12}]}
zones: [{name: ward, at: [100, 400], radius: 15}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: engine, kind: trebuchet, at: [60, 20], with: {loaded: yes}},
    {kind: engineer, count: 5, files: 5, at: [60, 7]}, {kind: soldier, count: 6, at: [100, 40]}]}
- {name: blue, pieces: [{name: guard, kind: soldier, at: [30, 360]}]}`)
	if orders := lead(t, g, 3, attackers); !orders.has("fire engine inner gate") {
		t.Errorf("its orders are %q", orders)
	}
}

// ring is a square castle with a gate to the south, and an open postern to the north.
func ring(rounds string) string {
	return `
field: {width: 60, depth: 70}
limit: {rounds: ` + rounds + `, winner: blue}
walls:
- {name: south, side: blue, from: [10, 30], to: [50, 30], doors: [{name: gate, width: 3, height: 2}]}
- {name: east, side: blue, from: [50, 30], to: [50, 55]}
- {name: north, side: blue, from: [50, 55], to: [10, 55], doors: [{name: postern, width: 2, height: 2, open: yes}]}
- {name: west, side: blue, from: [10, 55], to: [10, 30]}
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{kind: catapult, at: [30, 14]}, {kind: crewman, count: 2, at: [28.5, 14], to: [31.5, 14]}]}
- {name: blue, pieces: [{name: men, kind: champion, count: 6, at: [30, 40]}]}`
}

func TestASallyGoesByTheNearGate(t *testing.T) {
	g := musterIn(t, "bricks", ring("30"))
	if orders := lead(t, g, 4, garrison); g.Piece("men-1").At().Y > geo.Units(30) || g.Piece("postern").Is(battle.Open) {
		t.Errorf("its orders are %q", orders)
	}
}

func TestNobodySalliesWhenTimeIsAlmostUp(t *testing.T) {
	g := musterIn(t, "bricks", strings.Replace(ring("4"), ", open: yes", "", 1))
	if orders := lead(t, g, 3, garrison); orders.has("open") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestARamIsNotCarriedToAGateThatItCannotReachInTime(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 60, depth: 50, inside: [10, 45]}
limit: {rounds: 18, winner: blue}
walls: [{name: wall, side: blue, from: [0, 30], to: [60, 30], height: 3, stairs: [20], doors: [{name: gate, at: 50, width: 3, height: 2}]}]
zones: [{name: ward, at: [45, 44], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [`+strings.NewReplacer("[19,", "[5,", "[20,", "[6,", "[21,", "[7,").Replace(ramAndCrew)+`,
    {kind: ladder, at: [14, 8], with: {length: 4}}, {kind: soldier, count: 2, at: [13.2, 8], to: [14.8, 8]}]}
- {name: blue, pieces: [{kind: soldier, at: [2, 48]}]}`)
	if orders := lead(t, g, 2, attackers); orders.has("move ram") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestAReasonCountsTheMarch(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("{name: gate, width: 3, height: 2}", ramAndCrew, "{kind: soldier, at: [2, 48]}"))
	lead(t, g, 0)
	if _, reason := commander.New(g.Battle, commander.Normal, 1).Next(); !strings.Contains(reason, "with ram, after 4 rounds on the way") {
		t.Errorf("its reason is %q", reason)
	}
}

func TestAnArmyThatCannotWinInTimeGoesForTheWall(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 40, depth: 70, inside: [20, 65]}
limit: {rounds: 10, winner: blue}
walls:
- {name: outer, side: blue, from: [0, 20], to: [40, 20], with: {bricks: 8, pegs: 6}}
- {name: inner, side: blue, from: [0, 40], to: [40, 40], with: {bricks: 20, pegs: 6}}
zones: [{name: yard, at: [20, 62], radius: 3}]
sides:
- {name: red, objectives: [{hold: yard}], pieces: [{kind: cannon, at: [34, 4]}, {kind: crewman, count: 3, files: 3, at: [34, 1.5]},
    {name: ladder, kind: ladder, at: [10, 8], with: {length: 4}}, {kind: soldier, count: 2, at: [9.2, 8], to: [10.8, 8]}]}
- {name: blue, pieces: [{kind: archer, at: [8, 20], on: outer}]}`)
	if orders := lead(t, g, 6, attackers); !orders.has("raise ladder") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestAUnitWithLaddersIsNotAlsoSentToHackAtAGate(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 60, inside: [20, 55]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, kind: stone, side: blue, from: [0, 40], to: [40, 40], height: 3, stairs: [8], doors: [{name: gate, at: 16, width: 3, height: 2, with: {hits: 20}}]}]
zones: [{name: yard, at: [10, 52], radius: 3}]
sides:
- {name: red, objectives: [{hold: yard}], pieces: [{name: men, kind: heavy-infantry, count: 12, files: 4, at: [8, 30], with: {ladders: 2}},
    {kind: archers, count: 12, files: 6, at: [30, 4]}]}
- {name: blue, pieces: [{kind: infantry, count: 4, at: [36, 58]}]}`)
	if orders := lead(t, g, 5, attackers); !orders.has("raise men") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestMenAtAGateStayThereUntilItGives(t *testing.T) {
	a := arsenal{pace: 2, words: strings.NewReplacer()}
	town := gated(a.town("", "{name: men, kind: infantry, count: 3, files: 3, at: [~20, ~27]}", "{kind: infantry, at: [~2, ~48]}"), "{name: gate, width: 6, height: 3}")
	g := musterIn(t, "muzzle", town)
	lead(t, g, 0)
	for c := commander.New(g.Battle, commander.Normal, 1); g.Round() < 30; {
		command, reason := c.Next()
		if command.Verb != "move" || g.Turn() != attackers {
			command = battle.Command{Verb: battle.EndVerb, Notebook: command.Notebook} // so that the gate never gives
		} else if g.Round() > 3 {
			t.Fatalf("%s moves in round %d, as %s", command.Pieces, g.Round(), reason)
		}
		must(g.Battle.Try(battle.Action{Command: command}))(t)
	}
}

func TestThoseWhoWaitForABreachGetOutOfBowshot(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("", `{kind: cannon, at: [34, 8]}, {kind: crewman, count: 3, files: 3, at: [34, 5.5]},
		{name: men, kind: soldier, count: 8, files: 8, at: [8, 20]}`, "{kind: archer, count: 3, at: [6, 30], to: [10, 30], on: wall}"))
	lead(t, g, 4, attackers, garrison)
	for _, p := range g.Loose() {
		if p.Group == "men" && p.Able() && p.At().Y > geo.Units(19) {
			t.Errorf("%s still stands at %v", p.Name, p.At())
		}
	}
}

func TestNobodyWadesBackToGetOutOfBowshot(t *testing.T) {
	a := arsenal{pace: 1, words: strings.NewReplacer()}
	g := musterIn(t, "bricks", a.town("areas: [{name: moat, kind: moat, outline: [[0, 14], [30, 14], [30, 19], [0, 19]]}]",
		`{kind: cannon, at: [34, 8]}, {kind: crewman, count: 3, files: 3, at: [34, 5.5]}, {name: men, kind: soldier, count: 8, files: 8, at: [8, 20]}`,
		"{kind: archer, count: 3, at: [6, 30], to: [10, 30], on: wall}"))
	lead(t, g, 4, attackers, garrison)
	for _, p := range g.Loose() {
		if p.Group == "men" && p.At().Y < geo.Units(19) {
			t.Errorf("%s is at %v", p.Name, p.At())
		}
	}
}

func TestArchersWhoWouldStayBehindDoNotOpenTheGateForASally(t *testing.T) {
	g := musterIn(t, "bricks", strings.NewReplacer(", open: yes", "", "{name: men, kind: champion, count: 6, at: [30, 40]}",
		"{kind: crewman, count: 2, at: [30, 34]}, {kind: crossbowman, count: 20, at: [12, 55], to: [48, 55], on: north}").Replace(ring("30")))
	if orders := lead(t, g, 3, garrison); orders.has("open") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestALoneUnitGoesThroughTheOpenDoor(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 60, inside: [20, 55]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, kind: stone, side: blue, from: [0, 40], to: [40, 40], height: 3, doors: [{name: postern, at: 10, width: 1, height: 2, open: yes},
    {name: gate, at: 24, width: 3, height: 2}]}]
zones: [{name: yard, at: [14, 50], radius: 3}]
sides:
- {name: red, objectives: [{hold: yard}], pieces: [{name: men, kind: infantry, count: 8, files: 4, at: [12, 32]}]}
- {name: blue, pieces: [{kind: infantry, count: 8, files: 4, at: [34, 56]}]}`)
	if orders := lead(t, g, 4, attackers); !g.Piece("men").Is(battle.Entered) || !g.Piece("gate").InPlay() {
		t.Errorf("its orders are %q", orders)
	}
}

func TestArchersInTheYardGoUpToTheThreatenedWall(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("{name: gate, width: 3, height: 2}", "{kind: soldier, at: [24, 26]}",
		"{name: bow, kind: archer, at: [28, 34]}, {kind: soldier, at: [20, 42]}"))
	if orders := lead(t, g, 4, garrison); !orders.has("shoot bow") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestALadderThatHasComeThroughTheOuterGateIsMet(t *testing.T) {
	g := musterIn(t, "bricks", strings.Replace(twoWards("", `{name: ladder, kind: ladder, at: [20, 18], with: {length: 4}},
		{name: men, kind: soldier, count: 2, at: [19.2, 18], to: [20.8, 18]}`, "{name: guard, kind: soldier, count: 3, at: [14, 46]}"), "height: 2}", "height: 2, open: yes}", 1))
	if orders := lead(t, g, 4, attackers); !g.Piece("ladder").Is(battle.Entered) {
		t.Fatalf("its orders are %q", orders)
	}
	if orders := lead(t, g, 10, garrison); !slices.ContainsFunc(g.Loose(), func(p *battle.Piece) bool { return p.Group == "guard" && p.Is(battle.On) }) {
		t.Errorf("its orders are %q", orders)
	}
}

func TestGrapeshotIsHeldWhileAFriendIsBelowTheTarget(t *testing.T) {
	g := musterIn(t, "muzzle", `
field: {width: 60, depth: 100, inside: [30, 90]}
limit: {rounds: 20, winner: blue}
walls: [{name: wall, side: blue, from: [0, 52], to: [60, 52], height: 4}]
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{kind: howitzer, at: [30, 20], with: {shells: 0}}, {kind: gunner, count: 3, files: 3, at: [30, 17.5]},
    {kind: gunner, at: [36, 48]}]}
- {name: blue, pieces: [{kind: infantry, at: [30, 52], on: wall}]}`)
	lead(t, g, 0)
	g.TurnOf(attackers, "fire")
	if command, _ := commander.New(g.Battle, commander.Normal, 1).Next(); command.Option == "grape" {
		t.Errorf("it fires grapeshot at %s", command.Target)
	}
}

func TestNobodyWaitsLongForAnEngineThatDoesNothing(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 300, depth: 400}
limit: {rounds: 80, winner: blue}
zones: [{name: hill, at: [150, 330], radius: 20}]
sides:
- {name: red, objectives: [{hold: hill}], pieces: [{kind: mangonel, at: [150, 120]}, {kind: engineer, count: 4, files: 4, at: [150, 110]},
    {name: men, kind: soldier, count: 8, files: 8, at: [60, 100]}]}
- {name: blue, pieces: [{kind: soldier, count: 6, at: [40, 380], to: [260, 380], with: {max-hits: 500}}]}`)
	if lead(t, g, 20, attackers); g.Piece("men-1").At().Y < geo.Units(200) {
		t.Errorf("the men are at %v", g.Piece("men-1").At())
	}
}

func TestMenWhoWaitSpreadOutUnderAnEngineWhateverLiesNearer(t *testing.T) {
	spreading := func(gear string) (steps int) {
		g := musterIn(t, "percentile", `
field: {width: 200, depth: 500, inside: [100, 490]}
limit: {rounds: 90, winner: blue}
walls: [{name: wall, side: blue, from: [0, 300], to: [200, 300]}]
zones: [{name: ward, at: [100, 400], radius: 20}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: soldier, count: 24, files: 12, at: [100, 20]},
    {kind: mangonel, at: [100, 60]}, {kind: engineer, count: 4, files: 4, at: [100, 50]}`+gear+`]}
- {name: blue, pieces: [{kind: soldier, count: 16, files: 4, at: [100, 400]}]}`)
		for c := commander.New(g.Battle, commander.Normal, 1); g.Round() <= 3; {
			command, reason := c.Next()
			if g.Round() > 0 && g.Turn() != garrison {
				command = battle.Command{Verb: battle.EndVerb}
			} else if strings.Contains(reason, "one shot could catch too many") {
				steps++
			}
			must(g.Battle.Try(battle.Action{Command: command}))(t)
		}
		return steps
	}
	if alone, screened := spreading(""), spreading(", {kind: ladder, at: [115, 75]}"); alone == 0 || screened != alone {
		t.Errorf("%d step apart under the mangonel alone, and %d if a ladder lies nearer", alone, screened)
	}
}
