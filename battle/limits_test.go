package battle_test

import (
	"fmt"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/battle/battletest/snowfort"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// working gives the title of an event, and its notes.
func working(e *battle.Event) string {
	texts := []string{e.Title}
	for _, step := range e.Steps {
		texts = append(texts, step.Text)
	}
	return strings.Join(texts, " ")
}

func says(t *testing.T, e *battle.Event, words string, wanted bool) {
	t.Helper()
	if strings.Contains(working(e), words) != wanted {
		t.Errorf("%q being said is not %v: %s", words, wanted, working(e))
	}
}

// given tries a command from a seat, with seeded dice.
func given(g battletest.Game, seat battle.Side, c battle.Command) (*battle.Event, error) {
	g.RealDice = [battle.MaxSides + 1]bool{}
	outcome, err := g.Battle.Try(battle.Action{Seat: seat, Command: c})
	return outcome.Event, err
}

func must(t *testing.T, g battletest.Game, c battle.Command) *battle.Event {
	t.Helper()
	event, err := given(g, battle.Referee, c)
	if event == nil {
		t.Fatalf("%s: %v", c.Verb, err)
	}
	return event
}

func modified(order string, by int) battle.Command {
	c := battletest.Parse(order)
	c.Modifier, c.Reason = by, "a gust"
	return c
}

const tapedPair = "sides: [{name: red, pieces: [{kind: child, name: ann}]}, {name: blue, pieces: [{kind: child, name: cy}]}]"

func TestTheLimitsOfTheRound(t *testing.T) {
	t.Run("core.round", func(t *testing.T) {
		g := start(t, skirmish)
		if _, err := given(g, blue, battle.Command{Verb: battle.EndVerb}); err == nil {
			t.Error("blue can end red's turn")
		}

		// Before round 1, each side that has a secret to choose has a turn.
		g = battletest.Muster(t, snow(t), threeWays("", children("ann, at: [10, 10]"), "pieces: []", children("cat, at: [50, 50]")))
		for _, side := range []battle.Side{1, 3} {
			expect(t, "the side to choose", g.Turn(), side)
			g.Do("end")
		}
		expect(t, "the round", g.Round(), 1)

		// A side's turn has its secrets to choose only if it has a piece that takes one.
		g = battletest.Muster(t, snow(t), yard("", "pieces: [{kind: flag, at: [5, 5]}]", children("cy, at: [90, 90]")))
		expect(t, "the first to choose", g.Turn(), blue)
	})
	t.Run("core.round: a standing order", func(t *testing.T) {
		g := start(t, yard(fort, children("ann, at: [10, 10]"), children("cy, at: [50, 50]")))
		g.Refused(battle.RuleRound, "move cy @50,55 keep")
		g.Refused(battle.RuleMovement, "move ann @50,50 keep")
		g.Do("move ann @10,20")
		g.Do("move ann @10,90 keep") // it has had its go, and so only waits
		g.TurnOf(blue)
		g.Do("move cy @60,55 keep")
		for range 6 {
			g.NextRound()
		}
		expectAt(t, g.Piece("ann"), 10, 90)
		expect(t, "the height of one sent to a wall top", g.Elevation(g.Piece("cy")), geo.Units(8))

		// Any other order replaces it, but the referee's does not.
		g = start(t, skirmish)
		g.Do("move ann @90,10 keep")
		g.Do("set ann pocket=ice")
		g.NextRound()
		g.TurnOf(red)
		expect(t, "having one", g.View(red).Pieces[0].Standing != "", true)
		g.Do("move ann @25,5")
		expect(t, "having one after another order", g.View(red).Pieces[0].Standing, "")

		battletest.Muster(t, snow(t), skirmish).Refused(battle.RuleRound, "move ann @10,20 keep")
	})
	t.Run("core.round: waiting at a real table", func(t *testing.T) {
		g := start(t, tapedPair)
		g.Refused(battle.RuleRound, battle.WaitVerb)
		g.Do("throw ann cy keep", "10", "yes", "1")
		if _, err := given(g, blue, battle.Command{Verb: battle.WaitVerb}); err == nil {
			t.Error("blue can wait for red's order")
		}
		event, _ := given(g, red, battle.Command{Verb: battle.WaitVerb})
		says(t, event, "2 rounds pass", true)
	})
	t.Run("core.field", func(t *testing.T) {
		g := start(t, yard(fort, children("ann, at: [50, 20]"), children("cy, at: [40, 20]")))
		g.Do("remove cy")
		g.Refused("snowfort.lob", "lob ann cy")
		g.Refused("snowfort.throw", "throw ann")
		g.Do("remove gate")
		g.Do("lob ann gate", "1") // where it stood is still a place
	})
	t.Run("core.movement", func(t *testing.T) {
		g := start(t, yard(fort, children("ann, at: [50, 30]"), children("cy, at: [50, 50]", "top, at: [50, 40], on: south")))
		g.TurnOf(blue)
		says(t, g.Do("open gate"), "gate opens", true)
		g.NextRound()
		g.TurnOf(blue)
		g.Do("place ann @50,38.5")
		g.Refused(battle.RuleMovement, "shut gate")
		g.Do("remove ann")
		says(t, g.Do("shut gate"), "gate shuts", true) // under one who stands above it

		g = start(t, "walls: [{name: wall, side: blue, length: 20, height: 8, thickness: 2, doors: [{name: gate, width: 4, open: yes}]}]\n"+tapedPair)
		g.Do("shut gate")
		g.Refused(battle.RuleMovement, "move ann cy")
	})
	t.Run("core.sight", func(t *testing.T) {
		g := start(t, yard(fort, children("ann, at: [50, 20]"), children("cy, at: [50, 50]")))
		expect(t, "a wall being seen", g.InSight(g.Spot(g.Piece("ann")), g.Spot(g.Piece("south#1"))), true)
	})
	t.Run("core.teams", func(t *testing.T) {
		g := battletest.Start(t, snow(t), "sides: [{name: a, pieces: []}, {name: b, pieces: []}, {name: c, team: b, pieces: []}, {name: d, pieces: []}]")
		for side, friends := range map[battle.Side]battle.SideSet{0: battle.Only(0), 3: battle.Only(2) | battle.Only(3), 4: battle.Only(4)} {
			expect(t, fmt.Sprint("the friends of side ", side), g.Friends(side), friends)
		}
	})
	t.Run("core.points", func(t *testing.T) {
		g := start(t, yard("", children("ann, at: [10, 10]", "late, at: [20, 10], arrives: 9", "lost, at: [30, 10]"), children("cy, at: [90, 90]")))
		expect(t, "the points, with one to come", g.Points(red), 3)
		g.Do("remove lost")
		expect(t, "the points, with one fallen", g.Points(red), 2)
	})
}

func TestTheLimitsOfTheReferee(t *testing.T) {
	t.Run("core.referee", func(t *testing.T) {
		g := start(t, skirmish)
		says(t, must(t, g, modified("move ann @10,5", 2)), "not used", true)
		says(t, must(t, g, modified("throw bo di", 2)), "not used", false)
		says(t, must(t, g, modified("throw ann cy keep", 2)), "will add +2", true)
		says(t, g.Do("throw bo cy keep"), "will add", false)
		for by, taken := range map[int]bool{battle.MaxModifier: true, -battle.MaxModifier: true, battle.MaxModifier + 1: false, -battle.MaxModifier - 1: false} {
			_, err := given(g, battle.Referee, battle.Command{Verb: "handicap", Side: "red", Amount: by, Reason: "a first game"})
			expect(t, fmt.Sprint("a handicap of ", by), err == nil, taken)
		}
		expect(t, "the enemy being told a secret that is set", strings.Contains(working(new(g.Seen(*g.Do("set cy pocket=ice"), red))), "sets the pocket"), false)
	})
	t.Run("core.referee: what follows a correction", func(t *testing.T) {
		g := start(t, yard(fort, "objectives: [{carry-off: banner}], "+children("ann, at: [20, 10]"), "pieces: [{kind: child, name: cy, at: [90, 90]}, {kind: flag, name: banner, at: [20, 20]}]"))
		g.Do("move ann @20,18")
		g.Do("set ann pocket=ice")
		expect(t, "who bears the flag", g.Bearer(g.Piece("banner")), g.Piece("ann"))
		g.Do("set ann fate=gone")
		expect(t, "the flag being borne by one who has gone", g.Piece("banner").Is(battle.On), false)

		g.Do("set south#1 height=1")
		expect(t, "the round of the first breach", g.Summary().Breached, 1)
		g.Refused(battle.RuleReferee, "place cy ann")
		g.Do("place cy @60,50")
		expect(t, "the height of one put on a wall", g.Elevation(g.Piece("cy")), geo.Units(8))
	})
	t.Run("core.referee: footing at a real table", func(t *testing.T) {
		g := start(t, "walls: [{name: wall, side: blue, length: 5, height: 8, thickness: 2}]\ntowers: [{name: keep, side: blue, radius: 12, storeys: 2}]\n"+tapedPair)
		g.Refused(battle.RuleReferee, "place cy ann")
		for _, place := range []string{"wall", "keep-storey-2", "keep-storey-1"} {
			says(t, g.Do("place cy "+place), "on "+strings.ReplaceAll(place, "-", " "), true)
		}
		says(t, g.Do("place cy"), "on the ground", true)
		if _, err := given(g, red, battletest.Parse("set cy pocket=ice")); err == nil {
			t.Error("red can set blue's secret")
		}
	})
	t.Run("core.referee: an added piece counts toward its side's strength", func(t *testing.T) {
		g := start(t, yard("", children("ann, at: [10, 10]"), "gives-up: 100, "+children("cy, at: [90, 90]")))
		must(t, g, battle.Command{Verb: "add", Side: "blue", Add: &battle.PieceSetup{Kind: "child", Name: "eve", At: new(geo.Pt(50, 50))}})
		expect(t, "its losses", strings.Join(g.View(blue).Sides[1].Progress, ""), "Has lost 0 of 2 figures")
		two := &battle.PieceSetup{Kind: "child", Name: "twins", Count: 2, At: new(geo.Pt(30, 50))}
		says(t, must(t, g, battle.Command{Verb: "add", Side: "blue", Add: two}), "adds 2 × child", true)
		expect(t, "its losses", strings.Join(g.View(blue).Sides[1].Progress, ""), "Has lost 0 of 4 figures")
	})
	t.Run("core.game-master", func(t *testing.T) {
		g := start(t, skirmish)
		says(t, must(t, g, battle.Command{Verb: battle.NoteVerb, Reason: "The bell is rung"}), "Note: The bell is rung", true)
		if _, err := given(g, battle.Referee, battle.Command{Verb: battle.NoteVerb, Reason: " "}); err == nil {
			t.Error("a note can be empty")
		}
		g.RealDice[blue] = true
		outcome, _ := g.Battle.Try(battle.Action{Command: battle.Command{Verb: battle.RollVerb, Side: "blue", Option: "2d6"}})
		expect(t, "a side being asked for a roll of its own", outcome.Question != nil && outcome.Question.Side == blue, true)
	})
}

func TestTheLimitsOfArrivalAndMuster(t *testing.T) {
	t.Run("core.arrival", func(t *testing.T) {
		g := start(t, yard(fort, children("ann, at: [5, 5]"), children("cy, at: [90, 90]", "last, at: [80, 90], arrives: 100", "six, at: [70, 90], arrives: 50, arrives-on: 6",
			"sure, at: [45, 40], on: south, arrives: 2, arrives-on: 1", "mate, at: [60, 90], arrives: 2, arrives-on: 1")))
		expect(t, "when those come who need a 1", g.View(blue).Sides[1].ToCome[2].When, "in round 2")
		g.Refused(battle.RuleArrival, "arrive cy")
		says(t, g.Do("arrive last"), "blue: last.", true)
		g.Do("remove south")
		g.Do("end")
		says(t, g.Do("end", "6", "1"), "blue: sure, mate.", true)
		expect(t, "one whose wall has fallen being on it", g.Piece("sure").Is(battle.On), false)
	})
	t.Run("core.muster", func(t *testing.T) {
		const list = "buy: [{name: gang, kind: child, count: 3, most: 2}, {name: scout, kind: child, most: 2}]"
		g := battletest.Muster(t, snow(t), yard("", "budget: 4, "+list+", pieces: []", "edge: east, deploy: {depth: 7}, pieces: [{kind: child, name: cy}]"))
		expect(t, "where blue may deploy", g.View(blue).Sides[1].Muster.Where, "within 7 ft of the east edge")
		g.TurnOf(red)
		says(t, g.Do("buy child=1"), "red: 1 × gang.", true)
		g.Do("buy scout=1") // which is all of the budget
		says(t, g.Do("buy gang=0"), "red: 1 × scout.", true)
		for facing, degrees := range map[string]geo.Angle{"north": 0, "west": 270} {
			g.Do("deploy scout @10,10 :" + facing)
			expect(t, "the facing", g.Piece("scout").Heading(), degrees*geo.Degree)
		}
		g.Do("end")
		g.Refused(battle.RuleMuster, "buy scout=1")

		g = battletest.Muster(t, snow(t), yard("", list+", pieces: []", children("cy, at: [90, 90]")))
		g.Do("buy gang=2") // with no budget
		g.Do("end")
		g.Refused(battle.RuleMuster, battle.MusterVerb)
		g = battletest.Muster(t, snow(t), skirmish)
		for _, order := range []string{"buy child=1", battle.MusterVerb} {
			if _, err := g.Try(order); err == nil || !strings.Contains(err.Error(), "has no use") {
				t.Errorf("%s, where the scenario fixes every force: %v", order, err)
			}
		}
	})
	t.Run("core.muster: in a castle", func(t *testing.T) {
		const places = "zones: [{name: hall, in: keep, storey: 2}, {name: green, at: [20, 80], radius: 5}]\n" +
			"walls: [{name: wall, side: blue, from: [10, 20], to: [30, 20], height: 8, thickness: 2, outside: right}]\n"
		muster := func(deploy string) battletest.Game {
			return battletest.Muster(t, snow(t), yard(keep+places, "pieces: []", "deploy: {"+deploy+"}, pieces: [{kind: child, name: cy}]"))
		}
		g := muster("zones: [hall, green]")
		expect(t, "where it may deploy", g.View(blue).Sides[1].Muster.Where, "in hall, green")
		g.Do("deploy cy @50,50")
		expect(t, "the floor", floorOf(g, "cy"), "keep storey 2")
		g.Refused(battle.RuleMuster, "deploy cy @20,85.01")
		g.Do("deploy cy @20,85")

		g = muster("walls: [keep-south, wall]")
		expect(t, "where it may deploy", g.View(blue).Sides[1].Muster.Where, "on keep-south, wall")
		g.Do("deploy cy @50,50")
		expect(t, "the floor", floorOf(g, "cy"), "keep roof")
		g.Do("deploy cy @20,20 :north")
		expect(t, "the facing on a wall, which is outward", g.Piece("cy").Heading(), 180*geo.Degree)

		g = muster("depth: 60")
		g.Do("deploy cy @50,50")
		expect(t, "the floor of its own keep", floorOf(g, "cy"), "keep storey 1")
	})
}

func TestTheLimitsOfVictory(t *testing.T) {
	t.Run("core.victory", func(t *testing.T) {
		for winner, want := range map[string]string{"blue": "Victory for blue, who held out to the end of round 1.", "draw": "A draw: round 1 was the last."} {
			g := start(t, yard("limit: {rounds: 1, winner: "+winner+"}", "gives-up: 50, pieces: []", "pieces: []"))
			g.NextRound()
			expect(t, "the result", g.Result(), want)
		}
		// A flag is taken by touch: within half a figure's height.
		for y, taken := range map[string]bool{"17": true, "14": false} {
			g := start(t, yard("", "objectives: [{carry-off: banner}], "+children("ann, at: [20, 10]"), "pieces: [{kind: flag, name: banner, at: [20, 20]}]"))
			g.Do("move ann @20," + y)
			expect(t, "the flag being taken from "+y, g.Bearer(g.Piece("banner")) != nil, taken)
		}
		for floor, held := range map[string]bool{"in: keep, storey: 2": true, "on: keep": false} {
			g := start(t, yard(keep+"zones: [{name: hall, in: keep, storey: 2}]", "pieces: []", "objectives: [{hold: hall}], "+children("cy, "+floor)))
			g.NextRound()
			expect(t, "the hall being held from "+floor, g.Over(), held)
		}
	})
	t.Run("core.victory: at a real table", func(t *testing.T) {
		const sides = "zones: [{name: hill}]\nsides: [{name: red, objectives: [%s], pieces: [{kind: child}]}, {name: blue, pieces: [{kind: flag, name: banner}]}]\n"
		suggested := func(g battletest.Game) (answers []string) {
			g.Answering("end", func(q *battle.Question) string {
				if q.Kind == battle.AskYesNo {
					answers = append(answers, q.Suggested)
					return "yes"
				}
				return ""
			})
			return answers
		}
		// A hold is suggested once it has begun. Points are asked about only at the limit.
		g := start(t, fmt.Sprintf(sides, "{hold: hill, rounds: 3}"))
		expect(t, "what is suggested", fmt.Sprint(suggested(g), suggested(g)), "[no] [yes]")
		g = start(t, fmt.Sprintf(sides, "{hold: hill, points: 3}")+"limit: {rounds: 2, winner: points}")
		expect(t, "what is suggested", fmt.Sprint(suggested(g), suggested(g)), "[] [no]")

		claim := battle.Command{Verb: battle.ClaimVerb, Side: "red"}
		g = start(t, fmt.Sprintf(sides, "{carry-off: banner}"))
		must(t, g, claim)
		g.Do("remove banner")
		says(t, g.Do("end"), "no longer holds", true)

		// A table that judges victory for itself is taken at its word.
		g = start(t, fmt.Sprintf(sides, "{hold: hill}")+"own-game: [core.victory]")
		must(t, g, claim)
		g.NextRound()
		expect(t, "the winner", g.Winner(), red)

		g = start(t, fmt.Sprintf(sides, "{hold: hill, rounds: 2}")+"own-game: [core.victory]")
		must(t, g, claim)
		g.NextRound()
		expect(t, "the winner of a hold whose rounds the table counts", g.Winner(), red)
	})
}

func TestTheLimitsOfWorks(t *testing.T) {
	t.Run("siege.tower", func(t *testing.T) {
		g := start(t, yard(keep, children("ann, at: [50, 30]"), children("low, in: keep", "high, in: keep, storey: 2", "mate, in: keep, storey: 2")))
		sight{"high", "mate", true}.check(t, g)
		for _, face := range []string{"north", "east", "south", "west"} {
			g.Do("remove keep-" + face)
		}
		expect(t, "anything of it standing", g.Piece("keep-north-east").InPlay() || g.Piece("door").InPlay(), false)
		expect(t, "one who was upstairs being on anything", g.Piece("high").Is(battle.On), false)

		house, _ := rulebook.HouseFrom("siege.tower.kills=no")
		spared, _ := snowfort.Open(house)
		g = battletest.Start(t, spared, yard(keep, children("ann, at: [50, 30]"), children("high, in: keep, storey: 2")))
		for _, face := range []string{"north", "east", "south", "west"} {
			g.Do("remove keep-" + face)
		}
		expect(t, "one whom house rules spare being alive, on the ground", g.Piece("high").InPlay() && !g.Piece("high").Is(battle.On), true)
	})
	t.Run("siege.moat", func(t *testing.T) {
		g := start(t, across("moat")+tapedPair)
		g.Do("wade ann", "2")
		g.Do("wade cy", "1")
		expect(t, "who lives", [2]bool{g.Piece("ann").InPlay(), g.Piece("cy").InPlay()}, [2]bool{true, false})
		start(t, tapedPair).Refused(battle.RuleMoat, "wade ann")
	})
	t.Run("siege.cover", func(t *testing.T) {
		const house = "areas: [{kind: building, outline: [[40, 20], [49.5, 20], [49.5, 28], [40, 28]]}]"
		g := start(t, yard(house, children("ann, at: [50, 5]"), children("close, at: [50, 29.5]", "far, at: [50, 40]", "hidden, at: [45, 29.5]", "aside, at: [52, 24]")))
		for name, covered := range map[string]bool{"close": true, "far": false, "aside": false} {
			expect(t, "the cover of "+name, g.Sheltered(g.Piece(name), g.Piece("ann")), covered)
		}
		caught := g.Within(g.SpotAt(geo.Pt(47, 19)), geo.Units(11), (*battle.Piece).Able, battle.Unshielded("wall", func(*battle.Piece) bool { return true }))
		expect(t, "those whom a blast before it reaches", len(caught), 0)
		caught = g.Within(g.SpotAt(geo.Pt(51, 19)), geo.Units(6), (*battle.Piece).Able, battle.Unshielded("wall", func(*battle.Piece) bool { return true }))
		expect(t, "those whom a blast beside it reaches", len(caught), 1)
	})
	t.Run("siege.bridge", func(t *testing.T) {
		// It is hinged at the end that is nearer to its own side's wall, whichever is given first.
		const walls = "walls: [{name: ours, side: blue, from: [0, 27], to: [100, 27], height: 8, thickness: 2}, {name: theirs, side: red, from: [0, 18], to: [100, 18], height: 8, thickness: 1}]\n"
		for _, ends := range []string{"from: [50, 19], to: [50, 26]", "from: [50, 26], to: [50, 19]"} {
			g := start(t, yard(walls+across("water")+"bridges: [{name: span, kind: drawbridge, side: blue, "+ends+"}]", "pieces: []", "pieces: []"))
			expectAt(t, g.Piece("span"), 50, 24.4)
			g.TurnOf(blue)
			says(t, g.Do("shut span"), "span is raised", true)
			g.NextRound()
			g.TurnOf(blue)
			says(t, g.Do("open span"), "span is lowered", true)
		}
		start(t, yard("bridges: [{name: span, from: [50, 19], to: [50, 26]}]", "pieces: []", "pieces: []"))
		start(t, "bridges: [{name: span, kind: drawbridge, side: blue}]\n"+tapedPair)
		expectFault(t, yard("bridges: [{name: span, raised: yes, from: [50, 19], to: [50, 26]}]", "pieces: []", "pieces: []"), "only a drawbridge")
		expectFault(t, yard("bridges: [{name: span, from: [50, 19], to: [50, 260]}]", "pieces: []", "pieces: []"), "off the field")
	})
}

func TestTheLimitsOfAScenario(t *testing.T) {
	t.Run("siege.tower: its storeys", func(t *testing.T) {
		expectFault(t, yard(keep, "pieces: []", children("cy, in: keep, storey: 3")), "the storeys of keep are 1 to 2")
	})
	t.Run("siege.bridge: how many, and how wide", func(t *testing.T) {
		bridges := func(n int, width geo.Length) string {
			lines := []string{"bridges:"}
			for i := range n {
				lines = append(lines, fmt.Sprintf("- {name: span%d, width: %v}", i, width))
			}
			return strings.Join(append(lines, tapedPair), "\n")
		}
		expect(t, "the bridges", len(start(t, bridges(battle.MaxBridges, battle.MaxHeight)).Setup.Bridges), battle.MaxBridges)
		expectFault(t, bridges(battle.MaxBridges+1, geo.One), "past the limit")
		expectFault(t, bridges(1, battle.MaxHeight+geo.One), "a width of at most")
	})
}
