package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rules"
)

// What a wargamer expects of either side, each on a field that shows one thing.

// given is the orders of a battle, each as its verb, its piece and its target.
type given []string

func (orders given) has(start string) bool {
	return slices.ContainsFunc(orders, func(order string) bool { return strings.HasPrefix(order, start) })
}

// lead has the commander play so many rounds for some sides, while the rest do nothing.
func lead(t *testing.T, g battletest.Game, rounds int, sides ...battle.Side) (orders given) {
	t.Helper()
	for c := commander.New(g.Battle, commander.Normal, 1); !g.Over() && g.Round() <= rounds; {
		command, _ := c.Next()
		if g.Round() > 0 && !slices.Contains(sides, g.Turn()) {
			command = battle.Command{Verb: battle.EndVerb}
		}
		must(g.Battle.Try(battle.Action{Command: command}))(t)
		if len(command.Pieces) > 0 {
			orders = append(orders, fmt.Sprint(command.Verb, " ", command.Pieces[0], " ", command.Target))
		}
	}
	return orders
}

func musterIn(t *testing.T, ruleset, scenario string) battletest.Game {
	t.Helper()
	return battletest.Muster(t, must(rules.Open(ruleset, nil))(t), scenario)
}

// gated is a town whose wall has some doors.
func gated(town, doors string) string {
	return strings.Replace(town, "stairs:", "doors: ["+doors+"], stairs:", 1)
}

const attackers, garrison battle.Side = 1, 2

func TestAGarrisonMindsItsDoors(t *testing.T) {
	eachArsenal(t, func(t *testing.T, a arsenal) {
		const foe = "{kind: $foot, at: [~2, ~1]}"
		t.Run("it shuts one that stands open, and keeps to its walls", func(t *testing.T) {
			town := a.town("", foe, "{name: sentry, kind: $foot, at: [~5, ~30], on: wall}")
			g := battletest.Muster(t, a.Ruleset, gated(town, a.spell("{name: gate, width: ~3, open: yes}")))
			if orders := lead(t, g, 2, garrison); g.Piece("gate").Is(battle.Open) || orders.has("move") {
				t.Errorf("its orders are %q", orders)
			}
		})
		t.Run("it lets a straggler in", func(t *testing.T) {
			town := a.town("", foe, "{name: late, kind: $foot, at: [~38, ~26]}")
			g := battletest.Muster(t, a.Ruleset, gated(town, a.spell("{name: gate, at: ~34, width: ~3}")))
			if orders := lead(t, g, 6, garrison); g.Piece("gate").Is(battle.Open) || g.Piece("late").At().Y < g.Piece("gate").At().Y {
				t.Errorf("its orders are %q", orders)
			}
		})
	})
}

const ramAndCrew = `{name: ram, kind: ram, at: [20, 12], with: {length: 9}},
  {kind: soldier, count: 3, at: [19, 10], to: [19, 14]}, {kind: soldier, count: 3, at: [21, 10], to: [21, 14]}`

func bricksTown(doors, red, blue string) string {
	a := arsenal{pace: 1, words: strings.NewReplacer()}
	return gated(a.town("", red, blue), doors)
}

func TestARamLeavesABracedGateForAPostern(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("{name: gate, width: 3, height: 2}, {name: postern, at: 10, width: 3, height: 2}",
		ramAndCrew, "{kind: soldier, count: 3, at: [19, 31.6], to: [21, 31.6]}"))
	if orders := lead(t, g, 12, attackers); orders.has("ram ram gate") || !orders.has("ram ram postern") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestTroopsGoInByAnOpenPosternWhileTheGateIsBraced(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("{name: gate, width: 3, height: 2}, {name: postern, at: 15, width: 1.5, height: 2, open: yes}",
		ramAndCrew+", {name: stormers, kind: soldier, count: 4, at: [30, 8]}", "{kind: soldier, count: 3, at: [19, 31.6], to: [21, 31.6]}"))
	if orders := lead(t, g, 6, attackers); !g.Piece("stormers").Is(battle.Entered) {
		t.Errorf("its orders are %q", orders)
	}
}

func TestARamGoesOnWhileADoorCouldBeShutInItsFace(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("{name: gate, width: 3, height: 2}, {name: postern, at: 2, width: 3, height: 2}",
		ramAndCrew, "{kind: soldier, at: [38, 48]}"))
	lead(t, g, 1, attackers)
	g.TurnOf(garrison)
	g.Do("open postern")
	if orders := lead(t, g, 3, attackers); !orders.has("move ram") && !orders.has("ram ram") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestNothingIsLobbedAtMenIndoors(t *testing.T) {
	for place, fires := range map[string]bool{"in: keep, storey: 1": false, "at: [36, 45]": true} {
		g := musterIn(t, "muzzle", `
field: {width: 100, depth: 100}
limit: {rounds: 10, winner: blue}
towers: [{name: keep, side: blue, at: [50, 45], radius: 9, storeys: 2}]
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{name: mortar, kind: mortar, at: [43, 18]}, {kind: gunner, count: 3, files: 3, at: [43, 15]}, {kind: infantry, count: 9, at: [10, 5]}]}
- {name: blue, pieces: [{kind: infantry, count: 4, `+place+`}]}`)
		if orders := lead(t, g, 2, attackers); orders.has("fire mortar") != fires {
			t.Errorf("against men with %q its orders are %q", place, orders)
		}
	}
}

func TestAUnitChargesAnEnemyThatItCouldNotWalkTo(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 60, depth: 80}
limit: {rounds: 20, winner: blue}
zones: [{name: hill, at: [10, 70], radius: 3}]
sides:
- {name: red, objectives: [{hold: hill}], pieces: [{name: pikes, kind: infantry, count: 12, files: 4, at: [30, 10]}]}
- {name: blue, pieces: [{name: bows, kind: archers, count: 4, files: 4, at: [30, 27]}]}`)
	if orders := lead(t, g, 1, attackers); !orders.has("charge pikes bows") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestADryDitchIsFilledOnlyForALadderThatWouldBeTooShort(t *testing.T) {
	for ruleset, c := range map[string]struct {
		pace    float64
		ladders string
	}{
		"bricks":     {1, "{kind: ladder, at: [~20, ~12], with: {length: 4}}, {kind: soldier, count: 6, at: [~21.2, ~10], to: [~21.2, ~15]}"},
		"percentile": {5, "{kind: ladder, at: [~20, ~12]}, {kind: soldier, count: 6, at: [~21.2, ~10], to: [~21.2, ~15]}"},
		"massed":     {1, "{kind: infantry, count: 12, files: 4, at: [~20, ~12], with: {ladders: 2}}"},
	} {
		for depth, fills := range map[string]bool{"0.2": false, "6": true} {
			t.Run(ruleset+" "+depth, func(t *testing.T) {
				a := arsenal{pace: c.pace, words: strings.NewReplacer()}
				ditch := "areas: [{kind: ditch, depth: ~" + depth + ", outline: [[0, ~26], [~40, ~26], [~40, ~29], [0, ~29]]}]"
				g := musterIn(t, ruleset, a.town(ditch, c.ladders, ""))
				if orders := lead(t, g, 40, attackers); g.Winner() != attackers || orders.has("causeway") != fills {
					t.Errorf("%s Its orders are %q", g.Result(), orders)
				}
			})
		}
	}
}

func TestAMoatIsNotFilledBesideABridge(t *testing.T) {
	eachArsenal(t, func(t *testing.T, a arsenal) {
		bridge := "\nbridges: [{name: span, from: [~30, ~19], to: [~30, ~25], width: ~6}]"
		g := battletest.Muster(t, a.Ruleset, a.town(moat+bridge, belfry+", {kind: $foot, count: 6, at: [~12, ~12]}", hermit))
		if orders := lead(t, g, 40, attackers); g.Winner() != attackers || orders.has("causeway") {
			t.Errorf("%s Its orders are %q", g.Result(), orders)
		}
	})
}

func TestGunnersKeepToTheirGun(t *testing.T) {
	t.Run("while others force a gate", func(t *testing.T) {
		a := arsenal{pace: 2, words: strings.NewReplacer()}
		red := "{kind: mortar, at: [~20, ~12]}, {name: gunners, kind: gunner, count: 3, files: 3, at: [~20, ~10.5]}, {kind: infantry, count: 6, at: [~10, ~10]}"
		g := musterIn(t, "muzzle", gated(a.town("", red, "{kind: wagon, at: [~2, ~48]}"), "{name: gate, width: 5}"))
		if orders := lead(t, g, 12, attackers); orders.has("force gunners") || !orders.has("force infantry") {
			t.Errorf("its orders are %q", orders)
		}
	})
	t.Run("while an army goes in", func(t *testing.T) {
		a := arsenal{pace: 1, words: strings.NewReplacer()}
		red := "{name: gun, kind: cannon, at: [30, 8]}, {name: crew, kind: crew, count: 2, files: 2, at: [30, 6]}, {kind: infantry, count: 30, files: 6, at: [8, 8]}"
		g := musterIn(t, "massed", gated(a.town("", red, "{kind: levy, at: [38, 33]}"), "{name: gate, kind: gate, width: 5}"))
		if orders := lead(t, g, 40, attackers); g.Winner() != attackers || !g.Piece("crew").At().Within(4*geo.One, g.Piece("gun").At()) {
			t.Errorf("%s Its orders are %q", g.Result(), orders)
		}
	})
}

func TestAnEngineThatCannotBreakTheWallComesUpToClearIt(t *testing.T) {
	a := arsenal{pace: 2, words: strings.NewReplacer()}
	red := "{name: gun, kind: light, at: [~35, ~3]}, {kind: gunner, count: 3, files: 3, at: [~35, ~1.5]}"
	g := musterIn(t, "muzzle", a.town("", red, "{kind: infantry, at: [~20, ~30], on: wall}"))
	if orders := lead(t, g, 10, attackers); !orders.has("fire gun") {
		t.Errorf("its orders are %q", orders)
	}
}

func TestAGarrisonSpreadsOutUnderAnEnginesFire(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("", "{kind: catapult, at: [20, 12]}, {kind: crewman, count: 8, at: [20, 8]}",
		"{name: guards, kind: soldier, count: 6, files: 3, at: [20, 42]}"))
	lead(t, g, 9, garrison)
	box := geo.NoBox
	for _, p := range must(g.Find("guards"))(t) {
		box = box.Union(geo.Around(p.At(), 0))
	}
	if size := box.Min.Distance(box.Max); size < 3*geo.One {
		t.Errorf("they stand within %v", size)
	}
}

func TestAUnitHoldsTheOnlyGapAtItsMouth(t *testing.T) {
	a := arsenal{pace: 1, words: strings.NewReplacer()}
	blue := "{kind: levy, count: 4, at: [20, 42]}, {name: reserve, kind: infantry, count: 8, files: 4, at: [10, 38]}"
	g := musterIn(t, "massed", gated(a.town("", "{kind: infantry, count: 16, files: 4, at: [20, 12]}", blue), "{name: gate, kind: gate, width: 3}"))
	g.Do("begin")
	g.Do("remove gate")
	if orders := lead(t, g, 2, garrison); g.Piece("reserve").Footprint().GapTo(g.Piece("gate").At()) > 2*geo.One {
		t.Errorf("it stands at %v, after %q", g.Piece("reserve").At(), orders)
	}
}

func TestAGarrisonSalliesOnlyAgainstAnEngineNearItsGate(t *testing.T) {
	for gate, sallies := range map[string]bool{"south": true, "north": false} {
		doors := map[string]string{gate: ", doors: [{name: gate, kind: gate, width: 4}]"}
		g := musterIn(t, "massed", `
field: {width: 100, depth: 100, inside: [50, 55]}
limit: {rounds: 20, winner: blue}
walls:
- {name: south, side: blue, from: [20, 40], to: [80, 40]`+doors["south"]+`}
- {name: east, side: blue, from: [80, 40], to: [80, 70]}
- {name: north, side: blue, from: [80, 70], to: [20, 70]`+doors["north"]+`}
- {name: west, side: blue, from: [20, 70], to: [20, 40]}
zones: [{name: ward, at: [50, 55], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: catapult, at: [50, 15]}, {kind: crew, count: 2, files: 2, at: [50, 13]}]}
- {name: blue, pieces: [{name: keeper, kind: levy, count: 4, at: [50, 55]}, {kind: heavy-infantry, count: 16, files: 4, at: [40, 55]}]}`)
		if orders := lead(t, g, 4, garrison); orders.has("open gate") != sallies || orders.has("move keeper") {
			t.Errorf("with a gate to the %s its orders are %q", gate, orders)
		}
	}
}

// twoPrizes has open ground with a mill and a ford on it.
func twoPrizes(a arsenal, winner, red, blue string) string {
	return a.spell(`
field: {width: ~60, depth: ~60}
limit: {rounds: 14, winner: ` + winner + `}
zones: [{name: mill, at: [~10, ~50], radius: ~3}, {name: ford, at: [~50, ~50], radius: ~3}]
sides: [{name: red, ` + red + `}, {name: blue, ` + blue + `}]`)
}

func holders(g battletest.Game, side battle.Side, objective int) int {
	return countPieces(g, func(p *battle.Piece) bool {
		return p.Side() == side && p.Able() && g.InZone(p, &g.Objectives(attackers)[objective])
	})
}

func countPieces(g battletest.Game, counts func(*battle.Piece) bool) (n int) {
	for _, p := range g.Loose() {
		if counts(p) {
			n++
		}
	}
	return n
}

func TestObjectivesAreWeighed(t *testing.T) {
	eachArsenal(t, func(t *testing.T, a arsenal) {
		const guards = "pieces: [{kind: $foot, at: [~24, ~50]}, {kind: $foot, at: [~28, ~50]}, {kind: $foot, at: [~32, ~50]}, {kind: $foot, at: [~36, ~50]}]"
		t.Run("each that would lose the battle is guarded", func(t *testing.T) {
			g := battletest.Muster(t, a.Ruleset, twoPrizes(a, "blue", "objectives: [{hold: mill}, {hold: ford}], pieces: [{kind: $crew, at: [~50, ~41]}]", guards))
			lead(t, g, 2, garrison)
			var east, west int
			for _, p := range g.Loose()[1:] {
				if x := float64(p.At().X) / float64(geo.One) / a.pace; x > 30 {
					east++
				} else if x < 22 {
					west++
				}
			}
			if east != 3 || west != 1 {
				t.Errorf("%d make for the ford, where the enemy is, and %d for the mill", east, west)
			}
		})
		t.Run("of two that would win it, the nearer is taken", func(t *testing.T) {
			red := "objectives: [{hold: mill}, {hold: ford}], pieces: [{kind: $foot, at: [~50, ~30]}]"
			g := battletest.Muster(t, a.Ruleset, twoPrizes(a, "blue", red, "pieces: [{kind: $crew, at: [~2, ~2]}]"))
			if lead(t, g, 14, attackers); holders(g, attackers, 1) == 0 {
				t.Error(g.Result())
			}
		})
		t.Run("the most points are taken first", func(t *testing.T) {
			red := "objectives: [{hold: mill, points: 1}, {hold: ford, points: 9}], pieces: [{kind: $foot, at: [~30, ~30]}]"
			g := battletest.Muster(t, a.Ruleset, twoPrizes(a, "points", red, "pieces: [{kind: $crew, at: [~2, ~2]}]"))
			if lead(t, g, 14, attackers); holders(g, attackers, 1) == 0 {
				t.Error(g.Result())
			}
		})
		t.Run("a side that is ahead, and near to giving up, risks no more", func(t *testing.T) {
			red := "gives-up: 50, objectives: [{hold: mill, points: 1}, {losses: blue, points: 5}], pieces: [" +
				"{name: lost, kind: $foot, count: 2, at: [~40, ~5]}, {name: left, kind: $foot, count: 3, at: [~20, ~5]}]"
			g := battletest.Start(t, a.Ruleset, twoPrizes(a, "points", red, "pieces: [{name: slain, kind: $crew, at: [~58, ~58]}, {kind: $foot, count: 6, at: [~10, ~50]}]"))
			g.Do("remove lost")
			g.Do("remove slain")
			g.NextRound()
			if orders := lead(t, g, 4, attackers); orders.has("move") {
				t.Errorf("its orders are %q", orders)
			}
		})
	})
}

func TestAUnitGoesRoundAFriendToGetAtTheEnemy(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 60, depth: 60}
limit: {rounds: 20, winner: blue}
zones: [{name: hill, at: [30, 40], radius: 3}]
sides:
- {name: red, objectives: [{hold: hill}], pieces: [
    {name: first, kind: heavy-infantry, count: 24, files: 6, at: [30, 36]}, {name: second, kind: infantry, count: 12, files: 4, at: [30, 32.5]}]}
- {name: blue, pieces: [{name: guard, kind: heavy-infantry, count: 24, files: 6, at: [30, 40], facing: 180}]}`)
	if orders := lead(t, g, 3, attackers); g.Piece("second").Footprint().Gap(g.Piece("guard").Footprint()) > geo.One {
		t.Errorf("it is not at the enemy, after %q", orders)
	}
}

func TestCrewsLeaveTheirEngineWhenNobodyElseCanWin(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 200, depth: 400}
limit: {rounds: 25, winner: blue}
zones: [{name: ward, at: [100, 300], radius: 15}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: trebuchet, at: [100, 50]}, {kind: engineer, count: 5, at: [90, 40], to: [90, 60]}]}
- {name: blue, pieces: [{kind: soldier, at: [190, 390]}]}`)
	if orders := lead(t, g, 25, attackers); g.Winner() != attackers {
		t.Errorf("%s Its orders are %q", g.Result(), orders)
	}
}

func TestTheReserveMansAWallThatIsAboutToBeClimbed(t *testing.T) {
	red := "{kind: ladder, at: [28, 26], with: {length: 4}}, {kind: soldier, count: 2, at: [27.2, 26], to: [28.8, 26]}"
	g := musterIn(t, "bricks", bricksTown("", red, "{kind: soldier, at: [20, 42]}, {name: reserve, kind: soldier, at: [28, 38]}"))
	if orders := lead(t, g, 4, garrison); !g.Piece("reserve").Is(battle.On) {
		t.Errorf("its orders are %q", orders)
	}
}

func TestAMineIsDugWhereItOpensAWay(t *testing.T) {
	eachArsenal(t, func(t *testing.T, a arsenal) {
		town := a.town("", "{name: sap, kind: mine, at: [~20, ~22]}, {kind: $foot, count: 6, at: [~20, ~12]}", hermit)
		town = strings.Replace(town, "walls: [", a.spell("walls: [{name: folly, side: blue, from: [~24, ~18], to: [~28, ~18]}, "), 1)
		for seed := range uint64(6) {
			g := battletest.Muster(t, a.Ruleset, town)
			if command, _ := commander.New(g.Battle, commander.Normal, seed).Next(); command.Verb != battle.DigVerb || command.Option != "wall" {
				t.Fatalf("the order is %+v", command)
			}
		}
	})
}

func TestTroopsWithNoWayInStandOutOfBowshot(t *testing.T) {
	g := musterIn(t, "percentile", `
field: {width: 200, depth: 400, inside: [100, 350]}
limit: {rounds: 40, winner: blue}
walls: [{name: wall, side: blue, from: [0, 300], to: [200, 300]}]
zones: [{name: ward, at: [100, 350], radius: 15}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: stormer, kind: soldier, at: [100, 200], with: {max-hits: 200}}]}
- {name: blue, pieces: [{kind: archer, count: 3, at: [100, 300], on: wall}]}`)
	if orders := lead(t, g, 6, attackers, garrison); g.Piece("stormer").At().Y > geo.Units(150) {
		t.Errorf("the orders are %q", orders)
	}
}

func TestALandingPartyTakesItsLadderAshore(t *testing.T) {
	a := arsenal{pace: 5, words: strings.NewReplacer()}
	sea := "areas: [{kind: water, outline: [[0, 0], [~40, 0], [~40, ~20], [0, ~20]]}]"
	red := "{name: ship, kind: cog, at: [~20, ~8]}, {kind: soldier, count: 4, files: 2, on: ship, at: [~20, ~8]}, {kind: ladder, on: ship, at: [~20, ~9]}"
	g := musterIn(t, "percentile", a.town(sea, red, ""))
	if orders := lead(t, g, 40, attackers); g.Winner() != attackers || !orders.has("land ladder") {
		t.Errorf("%s Its orders are %q", g.Result(), orders)
	}
}
