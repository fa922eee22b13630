package rules_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/rules"
)

// The works that every ruleset shares, on one plan. A number with a ~ is in paces, and a word with a $ is the ruleset's own.

type arsenal struct {
	*battle.Ruleset
	pace  float64
	words *strings.Replacer
	// shot is an engine's attack on the piece called target, from 16 paces.
	shot string
}

func eachArsenal(t *testing.T, test func(t *testing.T, a arsenal)) {
	t.Helper()
	for _, a := range []struct {
		name                               string
		pace                               float64
		foot, bow, gun, crew, ship, attack string
	}{
		{"bricks", 1, "soldier", "archer", "cannon", "crewman", "boat", "fire"},
		{"percentile", 5, "soldier", "archer", "ballista, with: {loaded: yes}", "engineer", "cog", "snap"},
		{"massed", 1, "infantry", "archers", "cannon", "crew", "boat", "fire"},
		{"muzzle", 2, "infantry", "infantry", "heavy", "gunner", "boat", "fire"},
	} {
		t.Run(a.name, func(t *testing.T) {
			words := strings.NewReplacer("$foot", a.foot, "$bow", a.bow, "$gun", a.gun, "$crew", a.crew, "$ship", a.ship)
			test(t, arsenal{must(rules.Open(a.name, nil))(t), a.pace, words, a.attack})
		})
	}
}

var paced = regexp.MustCompile(`~[0-9.]+`)

func (a arsenal) spell(text string) string {
	return a.words.Replace(paced.ReplaceAllStringFunc(text, func(n string) string {
		paces, _ := strconv.ParseFloat(n[1:], 64)
		return fmt.Sprint(paces * a.pace)
	}))
}

// town has a wall right across the field, and a ward behind it for red to hold.
func (a arsenal) town(more, red, blue string) string {
	return a.spell(`
field: {width: ~40, depth: ~50, inside: [~20, ~45]}
limit: {rounds: 40, winner: blue}
walls: [{name: wall, side: blue, from: [0, ~30], to: [~40, ~30], height: ~3, thickness: ~2, stairs: [~30]}]
zones: [{name: ward, at: [~20, ~42], radius: ~3}]
` + more + `
sides:
- {name: red, objectives: [{hold: ward}], pieces: [` + red + `]}
- {name: blue, pieces: [` + blue + `]}`)
}

func (a arsenal) under(t *testing.T, figures ...string) arsenal {
	t.Helper()
	a.Ruleset = must(rules.Open(a.Book.Name, must(rulebook.HouseFrom(figures...))(t)))(t)
	return a
}

// at waits for the next turn in which an order is in step for its piece.
func at(g battletest.Game, order string) string {
	c := battletest.Parse(order)
	verb, _ := g.Rules.Verb(c.Verb)
	pieces, _ := g.Find(c.Pieces[0])
	for g.NextRound(); g.Turn() != pieces[0].Side() || verb.Step != "" && g.Step() != verb.Step; {
		g.Do(battle.EndVerb)
	}
	return order
}

func wonBy(t *testing.T, g battletest.Game, way battle.Way) {
	t.Helper()
	commander.PlayOut(g.Battle, commander.New(g.Battle, commander.Normal, 1))
	if g.Winner() != 1 || g.Summary().Way != way {
		t.Errorf("%s The way in was %q, and should be %q", g.Result(), g.Summary().Way, way)
	}
}

func refusedAtSetUp(t *testing.T, a arsenal, rule rulebook.RuleID, scenario string) {
	t.Helper()
	if _, err := battle.New(a.Ruleset, battletest.Setup(t, a.Ruleset, scenario), 1); err == nil || !strings.Contains(err.Error(), string(rule)) {
		t.Errorf("got %v, want a refusal by %s", err, rule)
	}
}

const (
	belfry   = "{name: belfry, kind: siege-tower, at: [~20, ~14]}, {name: men, kind: $foot, count: 6, files: 3, at: [~20, ~11.6]}"
	hermit   = "{name: hermit, kind: $crew, at: [~2, ~48]}"
	moat     = "areas: [{kind: moat, outline: [[0, ~20], [~40, ~20], [~40, ~24], [0, ~24]]}]"
	tapeOnly = "limit: {rounds: 20}\nwalls: [{name: wall, side: blue, length: ~20, height: ~3}]\n"
)

func TestSiegeTowers(t *testing.T) {
	t.Run("siege.siege-tower", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			g := battletest.Start(t, a.Ruleset, a.town("", belfry, "{name: bow, kind: $bow, at: [~22, ~30], on: wall}"))
			tower := g.Piece("belfry")
			g.Refused(battle.RuleSiegeTower, at(g, "ramp belfry wall"))
			for range 12 {
				if _, err := g.Try(at(g, "move belfry wall")); err != nil {
					break
				}
			}
			man := g.Riders(tower)[0]
			g.Refused(battle.RuleSiegeTower, at(g, "shoot bow "+man.Name))
			top := a.spell("move " + man.Name + " @~16,~30")
			g.Refused(battle.RuleMovement, at(g, top))
			g.Do(at(g, "ramp belfry wall"))
			g.Refused(battle.RuleSiegeTower, at(g, "move belfry @1,1"))
			for range 3 {
				if g.Walkway(man) == nil {
					g.Do(at(g, top))
				}
			}
			if g.Walkway(man) == nil || battle.Way(man.Get(battle.Entered)) != battle.ByEscalade {
				t.Errorf("%s is at %v, and not on the wall", man.Name, man.At())
			}
		})
	})
	t.Run("siege.siege-tower: from its ramp, a wall that is named means its top", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			g := battletest.Start(t, a.Ruleset, a.town("", belfry, hermit))
			for range 12 {
				_, _ = g.Try(at(g, "move belfry wall")) // refused once it is there
			}
			g.Do(at(g, "ramp belfry wall"))
			man := g.Riders(g.Piece("belfry"))[0]
			for i := 0; i < 3 && g.Walkway(man) == nil; i++ {
				g.Do(at(g, "move "+man.Name+" "+g.SectionAt(g.Walls()[0], geo.Round(20*a.pace)).Name))
			}
			if g.Walkway(man) == nil {
				t.Errorf("%s is at %v, and not on the wall", man.Name, man.At())
			}
		})
	})
	t.Run("siege.siege-tower: it passes under no arch", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			for height, passes := range map[string]bool{"~2": false, "~3": true} {
				g := battletest.Start(t, a.Ruleset, gated(a.town("", belfry, hermit), a.spell("{name: gate, width: ~8, open: yes, height: "+height+"}")))
				if _, err := g.Try(at(g, a.spell("move belfry @~20,~40"))); (err == nil) != passes {
					t.Errorf("with a gate %s high in a wall of ~3, the answer is %v", height, err)
				}
			}
		})
	})

	t.Run("siege.siege-tower: those in it go up together, however high its ramp", func(t *testing.T) {
		g := battletest.Start(t, must(rules.Open("bricks", nil))(t), `
field: {width: 40, depth: 50, inside: [20, 45]}
walls: [{name: wall, side: blue, from: [0, 30], to: [40, 30], height: 9}]
sides:
- {name: red, pieces: [{name: belfry, kind: siege-tower, at: [20, 26]}, {name: men, kind: soldier, count: 4, files: 4, at: [20, 23.5]}]}
- {name: blue, pieces: [{kind: soldier, at: [2, 48]}]}`)
		g.Do(at(g, "move belfry wall"))
		g.Do(at(g, "ramp belfry wall"))
		g.Do(at(g, "move men @30,30"))
		equal(t, "men on the wall", countPieces(g, func(p *battle.Piece) bool { return g.Walkway(p) != nil }), 4)
	})

	t.Run("siege.siege-tower: its ramp is an escalade, though a tower crowds its foot", func(t *testing.T) {
		g := battletest.Start(t, must(rules.Open("percentile", nil))(t), `
field: {width: 200, depth: 200, inside: [10, 100]}
walls: [{name: wall, side: blue, from: [132, 56], to: [136, 170], height: 35, thickness: 10}]
towers: [{name: tower, side: blue, at: [132, 56], radius: 14, height: 48}]
sides:
- {name: red, pieces: [{name: belfry, kind: siege-tower, at: [146, 67], facing: 315}, {name: man, kind: soldier, at: [155, 67]}]}
- {name: blue, pieces: [{kind: soldier, at: [10, 190]}]}`)
		g.Do(at(g, "ramp belfry wall#1"))
		man := g.Piece("man")
		for i := 0; i < 3 && g.Walkway(man) == nil; i++ {
			g.Do(at(g, "move man @133,90"))
		}
		equal(t, "his way in", battle.Way(man.Get(battle.Entered)), battle.ByEscalade)
	})
	t.Run("siege.siege-tower: a wall that is held is fought for from the ramp", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			guards := "{name: guards, kind: $foot, count: 20, files: 10, facing: 180, at: [~20, ~30], on: wall}"
			if foot := must(a.Kind(a.spell("$foot")))(t); !foot.Ranked {
				half := foot.Radius * 11
				guards = ""
				for _, y := range []geo.Length{-foot.Radius, foot.Radius} {
					at := geo.Point{X: geo.Round(20 * a.pace), Y: geo.Round(30*a.pace) + y}
					guards += fmt.Sprintf("{kind: $foot, count: 12, at: [%v], to: [%v], on: wall},", at.Sub(geo.Point{X: half}), at.Add(geo.Point{X: half}))
				}
			}
			g := battletest.Start(t, a.Ruleset, a.town("", belfry, guards))
			for range 12 {
				_, _ = g.Try(at(g, "move belfry wall")) // refused once it is there
			}
			g.Do(at(g, "ramp belfry wall"))
			man := g.Riders(g.Piece("belfry"))[0]
			for i := 0; i < 3 && g.Walkway(man) == nil; i++ {
				g.Do(at(g, a.spell("move "+man.Name+" @~20,~30")))
			}
			foes := g.InContact(man, man.Foes(), (*battle.Piece).Able)
			if g.Walkway(man) == nil || len(foes) == 0 || man.At().Y >= geo.Round(30*a.pace) {
				t.Fatalf("%s is at %v, and touches %d of the enemy", man.Name, man.At(), len(foes))
			}
			if _, err := g.Try(at(g, "wreck "+foes[0].Name+" belfry")); err == nil {
				t.Error("a defender who is fighting can wreck the tower too")
			}
			for _, foe := range slices.Clone(g.Loose()) {
				if foe.Opposes(man) {
					g.Do("remove " + foe.Name)
				}
			}
			if g.Do(at(g, a.spell("move "+man.Name+" @~21,~30"))); !man.At().Within(a.Stature, geo.Point{X: geo.Round(21 * a.pace), Y: geo.Round(30 * a.pace)}) {
				t.Errorf("with the enemy gone, %s gets to %v", man.Name, man.At())
			}
		})
	})
	t.Run("siege.siege-tower: wrecked by hand, it loses a third of those in it", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			g := battletest.Start(t, a.Ruleset, a.town("", "{name: belfry, kind: siege-tower, at: [~20, ~14], with: {hits: 1}}, {name: man, kind: $foot, at: [~20, ~12]}",
				"{name: axe, kind: $foot, at: [~20, ~16.2]}"))
			g.Do(at(g, "enter man belfry"))
			odds := must(g.Odds(battle.Referee, battletest.Parse(at(g, "wreck axe belfry"))))(t)
			i := slices.IndexFunc(odds.Risks, func(r battle.Risk) bool { return r.Piece == g.Piece("man").ID })
			if i < 0 || fmt.Sprintf("%.4f %.4f", odds.Hit, odds.Risks[i].Kill) != "0.3333 0.1111" {
				t.Errorf("the odds are %+v", odds)
			}
			g.Do("wreck axe belfry", "5", "3")
			if g.Piece("belfry").InPlay() || !g.Piece("man").InPlay() || g.Piece("man").Is(battle.On) {
				t.Error("the tower should be a wreck, with the man beside it")
			}
		})
	})
	t.Run("siege.siege-tower: an engine can strike it", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			g := battletest.Start(t, a.Ruleset, a.town("", "{name: belfry, kind: siege-tower, at: [~20, ~8], with: {hits: 1}}",
				"{name: gun, kind: $gun, at: [~20, ~22], facing: 180}, {kind: $crew, count: 3, files: 3, at: [~20, ~23.8]}"))
			odds := must(g.Odds(battle.Referee, battletest.Parse(at(g, a.shot+" gun belfry"))))(t)
			if !slices.ContainsFunc(odds.Risks, func(r battle.Risk) bool { return r.Piece == g.Piece("belfry").ID && r.Kill > 0.2 }) {
				t.Errorf("the odds are %+v", odds)
			}
		})
	})
	t.Run("the commander storms a wall with it, over a moat that it has filled", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			wonBy(t, battletest.Muster(t, a.Ruleset, a.town("", belfry, hermit)), battle.ByEscalade)
			wonBy(t, battletest.Muster(t, a.Ruleset, a.town(moat, belfry+", {kind: $foot, count: 6, at: [~12, ~12]}", hermit)), battle.ByEscalade)
		})
	})
	t.Run("siege.siege-tower: at a real table", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			g := battletest.Start(t, a.Ruleset, a.spell(tapeOnly+`own-game: [siege.siege-tower]
sides: [{name: red, pieces: [{name: belfry, kind: siege-tower}, {name: man, kind: $foot}]}, {name: blue, pieces: [{name: axe, kind: $foot}]}]`))
			for _, order := range []string{"enter man belfry", "ramp belfry wall", "leave man"} {
				g.Answering(order, func(*battle.Question) string { return "" })
			}
			g.Answering("wreck axe belfry", func(*battle.Question) string { return "yes" })
			if tower := g.Piece("belfry"); !tower.Is(battle.Height) || tower.Get(battle.Hits) != 3 {
				t.Errorf("it has %d hits, and a ramp at %v", tower.Get(battle.Hits), tower.Size(battle.Height))
			}
		})
	})
	eachArsenal(t, func(t *testing.T, a arsenal) {
		refusedAtSetUp(t, a.under(t, "siege.siege-tower.allowed=no"), battle.RuleSiegeTower, a.town("", belfry, ""))
	})
}

func TestCauseways(t *testing.T) {
	t.Run("siege.causeway", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			plan := a.town(moat, belfry+", {name: digger, kind: $foot, at: [~20, ~19.3]}", hermit)
			g := battletest.Start(t, a.under(t, "siege.causeway.loads=1").Ruleset, plan)
			g.Refused(battle.RuleCauseway, at(g, "causeway men"))
			over := a.spell("move belfry @~20,~26")
			for range (geo.Round(4*a.pace) + a.Stature - 1) / a.Stature {
				g.Refused(battle.RuleMovement, at(g, over))
				g.Do("causeway digger")
			}
			g.Do(at(g, over))

			g = battletest.Start(t, a.under(t, "siege.causeway.allowed=no").Ruleset, plan)
			g.Refused(battle.RuleCauseway, at(g, "causeway digger"))
		})
	})
	t.Run("siege.causeway: at a real table", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			g := battletest.Start(t, a.Ruleset, a.spell(tapeOnly+moat+"\nsides: [{name: red, pieces: [{name: man, kind: $foot}]}, {name: blue, pieces: []}]"))
			g.Do("causeway man", (2 * a.Stature).String())
			g.NextRound()
			g.Do("causeway man", "causeway")
			if tags := g.View(battle.Referee).Pieces[1].Tags; !slices.Equal(tags, []string{"filling 2/8"}) {
				t.Errorf("the causeway is %q", tags)
			}
		})
	})
}

func TestMines(t *testing.T) {
	const (
		mine  = "{name: sap, kind: mine, at: [~20, ~18]}, {name: men, kind: $foot, count: 4, at: [~12, ~10]}"
		tower = "towers: [{name: keep, side: blue, at: [~8, ~30], width: ~6, storeys: 2}]"
	)
	spring := func(g battletest.Game, roll string) (log string) {
		g.Do(battle.BeginVerb)
		g.Do(at(g, "spring sap"))
		for due := g.Round() + 3; g.Round() <= due; {
			if g.Breached(g.Walls()[len(g.Walls())-1]) || !g.Piece("sap").InPlay() {
				t.Fatalf("it fell in round %d, before the end of round %d", g.Round(), due)
			}
			log += fmt.Sprint(*g.Answering(battle.EndVerb, func(q *battle.Question) string {
				if q.Rule == battle.RuleMine {
					return roll
				}
				return ""
			}))
		}
		return log
	}
	t.Run("siege.mine", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			for roll, falls := range map[string]bool{"2": false, "3": true} {
				g := battletest.Muster(t, a.Ruleset, a.town(tower, mine, "{name: guard, kind: $foot, in: keep, storey: 2}"))
				event := g.Do("dig sap :keep")
				if seen := fmt.Sprint(g.Seen(*event, 2), g.View(2).Pieces[0]); strings.Contains(seen, "keep") {
					t.Errorf("the defenders are told %s", seen)
				}
				if log := spring(g, roll); strings.Contains(log, "keep, which falls") != falls || g.Towers()[0].Stands() == falls || g.Piece("guard").InPlay() == falls {
					t.Errorf("on a %s the keep stands: %v", roll, g.Towers()[0].Stands())
				}
			}
			g := battletest.Muster(t, a.Ruleset, a.town("", mine, hermit))
			if log := spring(g, "6"); !strings.Contains(log, "breaches it") || !g.Passable(g.SectionAt(g.Walls()[0], geo.Round(20*a.pace))) || g.Passable(g.SectionAt(g.Walls()[0], geo.Round(12*a.pace))) {
				t.Error("the wall should fall opposite the shaft, and only there")
			}
			refusedAtSetUp(t, a.under(t, "siege.mine.reach=1"), battle.RuleMine, a.town("", mine, ""))
			refusedAtSetUp(t, a.under(t, "siege.mine.allowed=no"), battle.RuleMine, a.town("", mine, ""))
		})
	})
	t.Run("its owner is told what it lies under, though nothing was chosen", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			g := battletest.Start(t, a.Ruleset, a.town(tower, mine, hermit))
			for side, told := range map[battle.Side]bool{attackers: true, garrison: false} {
				equal(t, fmt.Sprint("side ", side, " being told"), strings.Contains(fmt.Sprint(g.View(side).Pieces[0]), "under wall"), told)
			}
		})
	})
	t.Run("siege.mine: a scenario may say what it lies under", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			under := func(name string) string {
				return a.town(tower, strings.Replace(mine, "kind: mine", "kind: mine, under: "+name, 1), hermit)
			}
			for seed := range uint64(4) {
				g := battletest.Muster(t, a.Ruleset, under("Keep"))
				commander.PlayUntil(g.Battle, 1, commander.New(g.Battle, commander.Normal, seed))
				if own, theirs := fmt.Sprint(g.View(1).Pieces), fmt.Sprint(g.View(2).Pieces); !strings.Contains(own, "under keep") || strings.Contains(theirs, "under keep") {
					t.Fatalf("its side sees %s, and the enemy %s", own, theirs)
				}
			}
			if _, err := battle.New(a.Ruleset, battletest.Setup(t, a.Ruleset, under("kepe")), 1); err == nil || !strings.Contains(err.Error(), `did you mean "keep"`) {
				t.Errorf("a slip of the pen: %v", err)
			}
		})
	})
	t.Run("the commander goes in by its breach", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			wonBy(t, battletest.Muster(t, a.under(t, "siege.mine.fails-on=0").Ruleset, a.town("", mine, hermit)), battle.ByBreach)
		})
	})
	t.Run("siege.mine: at a real table", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			g := battletest.Muster(t, a.under(t, "siege.mine.rounds=0").Ruleset, a.spell(tapeOnly+`own-game: [siege.mine]
sides: [{name: red, pieces: [{name: sap, kind: mine}]}, {name: blue, pieces: []}]`))
			g.Do("dig sap :wall")
			g.Do(battle.BeginVerb)
			g.Do("spring sap")
			g.Answering(battle.EndVerb, func(q *battle.Question) string {
				return map[battle.QuestionKind]string{battle.AskYesNo: "yes", battle.AskLength: a.spell("~10")}[q.Kind]
			})
			if !g.Breached(g.Walls()[0]) {
				t.Error("the wall stands")
			}
		})
	})
}

func TestLandings(t *testing.T) {
	harbour := func(a arsenal, quay string) string {
		return a.spell(`
field: {width: ~40, depth: ~60}
limit: {rounds: 30, winner: blue}
areas: [{kind: water, outline: [[0, 0], [~40, 0], [~40, ~40], [0, ~40]]}]
zones: [{name: ward, at: [~20, ~52], radius: ~3}]
` + quay + `
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: ship, kind: $ship, at: [~20, ~12]}, {name: man, kind: $foot, at: [~20, ~13], on: ship}, {name: mate, kind: $foot, at: [~20, ~11], on: ship}]}
- {name: blue, pieces: [{kind: $crew, at: [~2, ~58]}]}`)
	}
	sail := func(g battletest.Game, a arsenal) {
		for range 8 {
			_, _ = g.Try(at(g, a.spell("move ship @~20,~50"))) // refused once it is there
		}
	}
	t.Run("siege.landing", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			g := battletest.Start(t, a.Ruleset, harbour(a, ""))
			if view := g.View(battle.Referee); view.ShipName(&view.Pieces[1]) != "ship" || view.ShipName(&view.Pieces[3]) != "" {
				t.Error("the man should be shown aboard, and the enemy not")
			}
			g.Refused(battle.RuleLanding, at(g, "land man"))
			sail(g, a)
			g.Do(at(g, "land man"))
			if man := g.Piece("man"); man.Is(battle.On) || man.At().Y < geo.Round(40*a.pace) {
				t.Errorf("he is at %v", man.At())
			}
			g.Do(at(g, "enter man ship"))

			for height, lands := range map[geo.Length]bool{a.Stature: true, 3 * a.Stature: false} {
				g = battletest.Start(t, a.Ruleset, harbour(a, fmt.Sprintf("walls: [{name: quay, side: blue, from: [0, ~40], to: [~40, ~40], height: %v, thickness: ~2}]", height)))
				sail(g, a)
				if _, err := g.Try(at(g, "land man")); (err == nil) != lands || (g.Walkway(g.Piece("man")) != nil) != lands {
					t.Errorf("at a quay %v high: %v", height, err)
				}
			}
		})
	})
	t.Run("the log gives a ship's heading as a point, though a tower stands there", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			g := battletest.Start(t, a.Ruleset, harbour(a, "towers: [{name: keep, at: [~20, ~50], radius: ~4, storeys: 2}]"))
			log := g.Do(at(g, a.spell("move ship @~20,~50"))).Title
			sail(g, a)
			if log += g.Do(at(g, a.spell("land man @~20,~50"))).Title; strings.Contains(log, "roof") {
				t.Error(log)
			}
		})
	})
	t.Run("siege.landing: gear is handed ashore by those aboard or on the beach", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			options := map[string]string{"muzzle": "options: {breaching: yes}"}[a.Book.Name]
			if _, err := a.Kind("ladder"); err != nil {
				return // its ladders are a part of the unit that carries them
			}
			laden := strings.Replace(harbour(a, options), "{name: man,", "{name: ladder, kind: ladder, on: ship}, {name: spare, kind: ladder, on: ship}, {name: man,", 1)
			g := battletest.Start(t, a.Ruleset, laden)
			g.Refused(battle.RuleLanding, at(g, "land ladder"))
			sail(g, a)
			g.Do(at(g, "land man+mate"))
			g.Do("land ladder")
			if ladder := g.Piece("ladder"); ladder.Is(battle.On) || ladder.At().Y < geo.Round(40*a.pace) {
				t.Errorf("it is at %v", ladder.At())
			}
			g.Do("remove man+mate")
			g.Refused(battle.RuleLanding, "land spare")
		})
	})
	t.Run("siege.landing: a boat is sunk by shot or by axes, with all aboard", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) {
			if a.spell("$ship") != "boat" {
				return
			}
			g := battletest.Start(t, a.under(t, "siege.landing.hits=1").Ruleset, a.town("areas: [{kind: water, outline: [[0, 0], [~40, 0], [~40, ~10], [0, ~10]]}]",
				"{name: boat, kind: boat, at: [~20, ~8], facing: 90, with: {length: ~9, width: ~3.8}}, {name: man, kind: $foot, at: [~20, ~8], on: boat}",
				"{name: axe, kind: $foot, at: [~23, ~10.6]}, {name: gun, kind: $gun, at: [~12, ~22], facing: 150}, {kind: $crew, count: 3, files: 3, at: [~11.2, ~23.8]}"))
			if risk := riskTo(t, g, at(g, a.shot+" gun boat"), "boat"); risk.Kill < 0.2 {
				t.Errorf("a shot sinks it with a chance of %v", risk.Kill)
			}
			if g.Do(at(g, "wreck axe boat"), "5"); g.Piece("boat").InPlay() || g.Piece("man").InPlay() {
				t.Error("the boat should be sunk, and the man lost")
			}
		})
	})
	t.Run("the commander makes one", func(t *testing.T) {
		eachArsenal(t, func(t *testing.T, a arsenal) { wonBy(t, battletest.Muster(t, a.Ruleset, harbour(a, "")), battle.NoWay) })
	})
}

func TestTheOddsOfAGroupThatWadesNameEveryoneAtRisk(t *testing.T) {
	g := inBricks(t, "areas: [{kind: moat, outline: [[0, 20], [60, 20], [60, 24], [0, 24]]}]", "{name: men, kind: soldier, count: 3, files: 3, at: [30, 19]}")
	f := must(g.Odds(attackers, battletest.Parse("move men @30,22")))(t)
	equal(t, "those at risk", len(f.Risks), 3)
}
