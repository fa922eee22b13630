package rules_test

import (
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/rules"
	"castellan.example/castellan.git/scenario"
)

// example is the block of the docs that first has a rule of some name.
func example(t *testing.T, name string) string {
	t.Helper()
	page := must(os.ReadFile("../docs/special-rules.md"))(t)
	for _, block := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(page, -1) {
		if strings.Contains(string(block[1]), "name: "+name+"\n") {
			return "\n" + string(block[1])
		}
	}
	t.Fatalf("the docs have no example called %s", name)
	return ""
}

const brickSiege = `
field: {width: 60, depth: 60}
walls: [{name: wall, side: Garrison, from: [10, 40], to: [50, 40], doors: [{name: main gate, kind: gate, width: 3}]}]
sides:
- name: Besiegers
  pieces:
  - {name: gun, kind: cannon, at: [30, 20]}
  - {name: hands, kind: crewman, count: 2, at: [29.5, 18], to: [30.5, 18]}
  - {name: bow, kind: archer, at: [10, 10]}
  - {name: sword, kind: soldier, at: [11, 15]}
- name: Garrison
  pieces:
  - {name: scout, kind: soldier, at: [10, 15]}
  - {name: picket, kind: soldier, at: [30, 32]}
  - {name: riders, kind: rider, count: 2, at: [5, 55], reserve: true}`

func startWith(t *testing.T, ruleset, text string) battletest.Game {
	t.Helper()
	return battletest.Start(t, must(rules.Open(ruleset, nil))(t), text)
}

// toRound plays on to a round, giving one answer to every roll for a rule, and counts those rolls.
func toRound(g battletest.Game, round int, rule rulebook.RuleID, answer string) (rolls int) {
	for g.Round() < round {
		g.Answering("end", func(q *battle.Question) string {
			if q.Rule != rule {
				return ""
			}
			rolls++
			return answer
		})
	}
	return rolls
}

func riskOf(f battle.Forecast, name string) battle.Risk {
	if i := slices.IndexFunc(f.Risks, func(r battle.Risk) bool { return r.Name == name }); i >= 0 {
		return f.Risks[i]
	}
	return battle.Risk{}
}

func near(got, want float64) bool { return math.Abs(got-want) < 1e-12 }

func TestTheDocsSpecialRules(t *testing.T) {
	t.Run("relief", func(t *testing.T) {
		g := startWith(t, "bricks", brickSiege+example(t, "Relief"))
		if rolls := toRound(g, 7, "house.relief", "4"); rolls != 2 || g.Piece("riders").InPlay() {
			t.Fatalf("by round 7 there were %d rolls of 4; the riders are in play: %v", rolls, g.Piece("riders").InPlay())
		}
		if rolls := toRound(g, 10, "house.relief", "5"); rolls != 1 || !g.Piece("riders").InPlay() {
			t.Fatalf("there were %d rolls of 5; the riders are in play: %v", rolls, g.Piece("riders").InPlay())
		}
	})
	t.Run("dismay", func(t *testing.T) {
		g := startWith(t, "bricks", brickSiege+example(t, "Dismay"))
		handicap := func() int { return g.View(battle.Referee).Sides[1].Handicap }
		if g.Do("remove scout"); handicap() != 0 {
			t.Fatal("a soldier's fall gave a handicap")
		}
		fall := g.Do("remove main-gate")
		if handicap() != -1 {
			t.Fatalf("the handicap is %d", handicap())
		}
		if err := g.Revert(fall); err != nil || handicap() != 0 {
			t.Fatalf("undone, the handicap is %d: %v", handicap(), err)
		}
		if g.Do("remove main-gate"); handicap() != -1 {
			t.Fatal("undo did not give the rule its one time back")
		}
	})
	t.Run("burst", func(t *testing.T) {
		for _, c := range []struct {
			attack, further string
			bursts          bool
		}{{"1", "2", true}, {"1", "3", false}, {"2", "1", false}} {
			g := startWith(t, "bricks", brickSiege+example(t, "Burst barrel"))
			g.TurnOf(1)
			odds := must(g.Odds(1, battletest.Parse("fire gun picket")))(t)
			if got := riskOf(odds, "gun").Kill; !near(got, 1./6*2./6) {
				t.Fatalf("the gun bursts with a chance of %v", got)
			}
			g.Answering("fire gun picket", func(q *battle.Question) string {
				return map[rulebook.RuleID]string{"bricks.attack": c.attack, "house.burst-barrel": c.further, "bricks.damage": "6", "bricks.scatter": ""}[q.Rule]
			})
			if g.Piece("gun").InPlay() == c.bursts || g.Piece("hands").InPlay() == c.bursts {
				t.Errorf("%+v: the gun is in play: %v, and its crew: %v", c, g.Piece("gun").InPlay(), g.Piece("hands").InPlay())
			}
		}
	})
	t.Run("wildfire", func(t *testing.T) {
		ruleset := must(rules.Open("percentile", must(rulebook.ParseHouse([]byte(example(t, "Wildfire"))))(t)))(t)
		for kind, burns := range map[string]int{"palisade": 3, "stone": 0} {
			g := battletest.Start(t, ruleset, `
field: {width: 400, depth: 400}
walls: [{name: wall, kind: `+kind+`, side: blue, from: [190, 200], to: [210, 200]}]
sides:
- {name: red, pieces: [{name: pot, kind: firepot, at: [200, 50], with: {loaded: yes}}, {kind: engineer, count: 4, at: [200, 50]}]}
- {name: blue, pieces: [{kind: soldier, at: [20, 380]}]}`)
			g.TurnOf(1)
			wall := g.Piece("wall")
			g.Do("snap pot wall", "1", "16")
			struck := wall.Get(battle.Hits)
			if want := map[string]int{"palisade": 300 - 15, "stone": 1000 - 12}[kind]; struck != want {
				t.Fatalf("16 on 2d10+4 leaves the %s %d, not %d", kind, struck, want)
			}
			if rolls := toRound(g, 8, "house.wildfire", "7"); rolls != burns || wall.Get(battle.Hits) != struck-7*burns {
				t.Errorf("the %s burned for %d rounds, from %d to %d", kind, rolls, struck, wall.Get(battle.Hits))
			}
		}
	})
	t.Run("rain", func(t *testing.T) {
		g := startWith(t, "bricks", brickSiege+example(t, "Rain"))
		chances := func(round int) (shot, blow float64) {
			toRound(g, round, "", "")
			g.TurnOf(1)
			return must(g.Odds(1, battletest.Parse("shoot bow scout")))(t).Hit, must(g.Odds(1, battletest.Parse("strike sword scout")))(t).Hit
		}
		dryShot, dryBlow := chances(7)
		if shot, blow := chances(8); !near(shot, dryShot-1./6) || blow != dryBlow {
			t.Errorf("rain takes a shot from %v to %v, and a blow from %v to %v", dryShot, shot, dryBlow, blow)
		}
	})
	t.Run("parley", func(t *testing.T) {
		g := startWith(t, "bricks", brickSiege+example(t, "Parley"))
		first, second := g.Do("remove wall#1"), g.Do("remove wall#2")
		i := slices.IndexFunc(first.Steps, func(s rulebook.Step) bool { return s.Rule == "house.parley" })
		if i < 0 || !strings.Contains(first.Steps[i].Text, "may ask for terms") || first.Steps[i].Standing != rulebook.Special || battletest.Applied("house.parley", second) {
			t.Errorf("the first breach says %+v, and the second %+v", first.Steps, second.Steps)
		}
	})
}

func TestSpecialRules(t *testing.T) {
	t.Run("core.special", func(t *testing.T) {
		g := startWith(t, "bricks", brickSiege+`
special-rules:
- {name: Keg, text: It blows up., when: falls, if: {piece: gun}, then: {harm: piece, damage: 1, within: 3}}
- {name: Traitor, text: The gate is opened., when: falls, if: {piece: crewman, side: Besiegers}, then: {open: doors}}
- {name: Later, text: The scout flees., when: round-ends, if: {after: Traitor, piece: scout, until-round: 2}, then: {destroy: piece}}`)
		if g.NextRound(); !g.Piece("scout").InPlay() {
			t.Fatal("a rule did not wait for the one that it comes after")
		}
		g.Do("remove gun", "6", "1")
		if g.Piece("hands-1").InPlay() || !g.Piece("hands-2").InPlay() || !g.Piece("main gate").Is(battle.Open) {
			t.Fatal("the keg did not kill the first hand alone, or that did not open the gate")
		}
		if g.NextRound(); g.Piece("scout").InPlay() {
			t.Fatal("the scout is still there")
		}
	})
}

// The blast's victims are set apart, yet one's death sets a rule off, which adds to the other's danger.
func TestOddsFollowARuleThatOneVictimSetsOff(t *testing.T) {
	t.Run("core.special", func(t *testing.T) {
		const pair = "\n  - {name: mate, kind: soldier, at: [31, 32]}"
		plain := startWith(t, "bricks", brickSiege+pair)
		g := startWith(t, "bricks", brickSiege+pair+`
special-rules:
- {name: Grief, text: Grief., when: falls, if: {piece: picket}, roll: {at-least: 4}, then: {destroy: [mate, scout]}}`)
		plain.TurnOf(1)
		g.TurnOf(1)
		shot := battletest.Parse("fire gun picket")
		picket := riskOf(must(plain.Odds(1, shot))(t), "picket").Kill
		if got := riskOf(must(g.Odds(1, shot))(t), "scout").Kill; picket == 0 || !near(got, picket/2) {
			t.Errorf("the scout dies with a chance of %v, and the picket %v", got, picket)
		}
		if !sameOdds(t, g.Battle, shot) {
			t.Error("the walk is too long")
		}
	})
}

func TestEveryRulesetHasAnAttackDie(t *testing.T) {
	for _, c := range []struct {
		ruleset, gun, crew, foe, step, order string
		far                                  string
	}{
		{"percentile", "mangonel, with: {loaded: yes}", "engineer, count: 4, at: [20, 20]", "soldier", "", "snap", "170"},
		{"massed", "catapult", "crew, count: 3, at: [20, 18]", "infantry, count: 4", "missiles", "fire", "35"},
		{"muzzle", "medium", "gunner, count: 3, at: [20, 18]", "infantry", "fire", "fire", "45"},
	} {
		t.Run(c.ruleset, func(t *testing.T) {
			g := startWith(t, c.ruleset, `
field: {width: 300, depth: 300}
sides:
- {name: red, pieces: [{name: gun, at: [20, 20], kind: `+c.gun+`}, {name: hands, kind: `+c.crew+`}]}
- {name: blue, pieces: [{name: foe, at: [20, `+c.far+`], kind: `+c.foe+`}]}
special-rules:
- {name: Burst, text: It bursts., when: attacks, if: {piece: engines, die: [1, 2]}, then: {harm: crew, damage: 100, destroy: piece}}`)
			g.TurnOf(1, c.step)
			order := c.order + " gun foe"
			odds, sides := must(g.Odds(1, battletest.Parse(order)))(t), 0
			g.Answering(order, func(q *battle.Question) string {
				if sides == 0 {
					sides = q.Roll.Sides
					return "2"
				}
				return ""
			})
			if got := riskOf(odds, "gun").Kill; !near(got, 2/float64(sides)) || g.Piece("gun").InPlay() || g.Piece("hands").InPlay() {
				t.Errorf("on a d%d it bursts with a chance of %v; the gun is in play: %v, and its crew: %v", sides, got, g.Piece("gun").InPlay(), g.Piece("hands").InPlay())
			}
		})
	}
}

func TestMistakenSpecialRulesAreRefused(t *testing.T) {
	for rule, want := range map[string]string{
		"when: fals":                                          `did you mean "falls"?`,
		"when: falls, if: {pice: gun}":                        `did you mean "piece"?`,
		"when: falls, if: {piece: main gat}":                  `did you mean "main gate"?`,
		"when: falls, if: {side: Garison}":                    `did you mean "Garrison"?`,
		"when: attacks, if: {order: shoting}":                 `did you mean "shooting"?`,
		"when: attacks, if: {order: move}":                    "move is no attack",
		"when: falls, if: {die: 1}":                           "only with when: attacks or hits",
		"when: attacks, if: {die: 9}":                         "shows 1 to 6, and never 9",
		"when: falls, if: {after: A}":                         "cannot wait for itself",
		"when: falls, roll: {at-least: 7}":                    "can never be made",
		"when: falls, roll: {dice: 2d6}":                      "say what it needs",
		"when: falls, then: {harm: piece}":                    "say how much",
		"when: falls, then: {harm: piece, damage: 1d6!}":      "no die may explode",
		"when: falls, then: {harm: target, damage: 1}":        "there is a target only",
		"when: falls, then: {open: gun}":                      "only a door",
		"when: falls, then: {arrive: ridres}":                 `did you mean "riders"?`,
		"when: falls, then: {modifier: 1}":                    "only with when: tests",
		"when: round-ends, then: {handicap: 1}":               "which side",
		"when: round-ends, then: {destroy: piece}":            "which piece",
		"when: tests, once: yes, then: {modifier: 1}":         "gives a modifier",
		"when: harmed, then: {harm: piece, damage: 1}":        "A sets off A, without end",
		"when: falls}, {name: a, text: Another., when: falls": "is taken",
		"when: harmed, if: {piece: gun}, then: {harm: scout, damage: 1}}, {name: B, text: B., when: harmed, if: {piece: figures}, then: {harm: engines, damage: 1}": "A sets off B sets off A",
	} {
		text := "ruleset: bricks\nlimit: {rounds: 9}" + brickSiege + "\nspecial-rules: [{name: A, text: A rule., " + rule + "}]"
		_, err := must(scenario.Parse([]byte(text)))(t).Setup(must(rules.Open("bricks", nil))(t))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "line 17,") {
			t.Errorf("%s: want line 17 and %q, got %v", rule, want, err)
		}
	}
}

func TestASpecialRuleThatCouldNeverApplyIsRefusedButASavedBattleStillOpens(t *testing.T) {
	set := must(rules.Open("massed", nil))(t)
	for condition, want := range map[string]string{
		"die: 12": "", "die: [1, 13]": "shows 1 to 12, and never 13",
		"from-round: 9": "", "from-round: 10": "round 10 is past the limit, round 9",
	} {
		setup := battletest.Setup(t, set, "limit: {rounds: 9}\nsides: [{name: a, pieces: []}, {name: b, pieces: []}]\n"+
			"special-rules: [{name: A, text: A rule., when: attacks, if: {"+condition+"}}]")
		if _, err := battle.Vet(set, setup); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", condition, err, want)
		}
		if _, err := battle.New(set, setup, 1); err != nil {
			t.Errorf("%s: a battle saved with it would not open: %v", condition, err)
		}
	}
}

func TestSpecialRulesAreLaidOverOthersByName(t *testing.T) {
	house := func(rules string) *rulebook.House {
		return must(rulebook.ParseHouse([]byte("ruleset: bricks\nspecial-rules: [" + rules + "]")))(t)
	}
	under := house("{name: A, text: Club., when: falls}, {name: B, text: Club., when: falls}, {name: C, text: Club., when: falls}")
	saved := must(rules.Open("bricks", must(house("{name: b, text: Tonight., when: falls}").Over(under))(t)))(t).Book.InForce()
	g := battletest.Start(t, must(rules.Open("bricks", saved))(t), brickSiege+"\nspecial-rules: [{name: C, text: Here., when: falls}]")
	var said []string
	for _, step := range g.Do("remove scout").Steps {
		if step.Standing == rulebook.Special {
			said = append(said, step.Text)
		}
	}
	if want := []string{"C (scout): Here.", "b (scout): Tonight.", "A (scout): Club."}; !slices.Equal(said, want) {
		t.Errorf("the log says %q, not %q", said, want)
	}
}

// A stone's victims share one roll, and the odds merge them. Here a rule hears of one, and wounds another again.
func TestAStonesOddsFollowSpecialRules(t *testing.T) {
	house := must(rulebook.HouseFrom("percentile.engines.mangonel.damage=1d4+2", "percentile.scatter.die=2", "percentile.scatter.every=100"))(t)
	g := battletest.Start(t, must(rules.Open("percentile", house))(t), `
field: {width: 400, depth: 400}
sides:
- {name: red, pieces: [{name: gun, kind: mangonel, at: [150, 50], with: {loaded: yes}}, {kind: engineer, count: 4, at: [150, 50]}]}
- name: blue
  pieces:
  - {name: frail, kind: soldier, at: [150, 200], with: {max-hits: 3, armour: 0}}
  - {name: stout, kind: soldier, at: [155, 200], with: {max-hits: 8, armour: 0}}
special-rules:
- {name: Splinters, text: They fly., when: falls, if: {piece: frail}, then: {harm: stout, damage: 1d3}}
- {name: Dazzle, text: He cannot see., when: tests, if: {piece: stout}, then: {modifier: -20}}
- {name: Snap, text: A rope goes., when: attacks, if: {die: [13, 99]}, then: {harm: piece, damage: 5}}`)
	g.TurnOf(1)
	shot := battletest.Parse("snap gun frail")
	odds := must(g.Odds(1, shot))(t)
	if !sameOdds(t, g.Battle, shot) || riskOf(odds, "stout").Kill == 0 || !near(riskOf(odds, "gun").Harm, 0.02) {
		t.Errorf("neither blow alone kills the stout one, but both may; the risks are %+v", odds.Risks)
	}
}

// A stone can catch the same two from hundreds of places, which must not take the odds past their limit.
func TestAWildStonesOddsFollowARuleThatAnswersEachVictim(t *testing.T) {
	g := startWith(t, "percentile", `
field: {width: 400, depth: 400}
sides:
- {name: red, pieces: [{name: gun, kind: mangonel, at: [150, 50], with: {loaded: yes}}, {kind: engineer, count: 4, at: [150, 50]}]}
- {name: blue, pieces: [{name: mob, kind: soldier, count: 2, at: [150, 200]}]}
special-rules: [{name: Revenge, text: They hit back., when: hits, if: {target: mob-1}, roll: {at-least: 6}, then: {harm: piece, damage: 1d2}}]`)
	g.TurnOf(1)
	odds := must(g.Odds(1, battletest.Parse("snap gun @150,200")))(t)
	if harm := riskOf(odds, "mob-1").Harm; odds.Omits != nil || harm == 0 || !near(riskOf(odds, "gun").Harm, harm/6) {
		t.Errorf("one time in six that mob-1 is harmed, so is the gun; the odds leave out %q, with the risks %+v", odds.Omits, odds.Risks)
	}
}

func TestASpecialRuleBurnsASiegeTowerInEveryRuleset(t *testing.T) {
	t.Run("core.special", func(t *testing.T) {
		for ruleset, troops := range map[string]string{"bricks": "soldier", "percentile": "soldier", "massed": "infantry", "muzzle": "infantry"} {
			g := startWith(t, ruleset, `
sides:
- {name: red, pieces: [{name: belfry, kind: siege-tower}, {kind: `+troops+`}]}
- {name: blue, pieces: [{kind: `+troops+`}]}
special-rules: [{name: Sparks, text: They fly., when: round-starts, once: yes, then: {harm: wooden, damage: 9, rounds: 2}}]`)
			belfry := g.Piece("belfry")
			if toRound(g, 5, "", ""); belfry.Get(battle.Hits) != belfry.Get(battle.MaxHits)-2 {
				t.Errorf("%s: at a real table it has %d of %d hits", ruleset, belfry.Get(battle.Hits), belfry.Get(battle.MaxHits))
			}
		}
	})
}

func TestOddsTooTangledByASpecialRuleAreThoseOfTheOrderAlone(t *testing.T) {
	const crowd = `
field: {width: 400, depth: 400}
sides:
- {name: red, pieces: [{name: gun, kind: mangonel, at: [150, 50], with: {loaded: yes}}, {kind: engineer, count: 4, at: [150, 50]}]}
- {name: blue, pieces: [{name: mob, kind: soldier, count: 12, files: 4, at: [150, 200]}]}
`
	oddsOf := func(text string) battle.Forecast {
		g := startWith(t, "percentile", text)
		g.TurnOf(1)
		return must(g.Odds(1, battletest.Parse("snap gun mob-6")))(t)
	}
	want := oddsOf(crowd)
	got := oddsOf(crowd + "special-rules: [{name: Revenge, text: They hit back., when: hits, if: {target: figures}, roll: {at-least: 6}, then: {harm: piece, damage: 1d2}}]")
	if !slices.Equal(got.Omits, []string{"Revenge"}) || want.Omits != nil || got.Hit != want.Hit || len(got.Risks) == 0 || !slices.Equal(got.Risks, want.Risks) {
		t.Errorf("the odds leave out %q, with the risks %+v, not %+v", got.Omits, got.Risks, want.Risks)
	}
}
