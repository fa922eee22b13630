package rules_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/rules"
)

// What a real table is asked and told.

type sheet struct {
	battletest.Game
	t *testing.T
	// asked holds the last order's questions, and told its chores.
	asked []battle.Question
	told  string
}

func atTable(t *testing.T, ruleset, wall, attackers, defenders string) *sheet {
	t.Helper()
	scenario := fmt.Sprintf(`
walls: [{name: wall, side: D, %s}]
zones: [{name: yard}]
sides:
  - {name: A, objectives: [{hold: yard}, {defeat: D}], pieces: [%s]}
  - {name: D, pieces: [%s]}`, wall, attackers, defenders)
	return &sheet{Game: battletest.Start(t, must(rules.Open(ruleset, nil))(t), scenario), t: t}
}

func bricksTable(t *testing.T) *sheet {
	return atTable(t, "bricks", "length: 30, height: 3, with: {pegs: 2}, doors: [{name: gate, width: 3}]",
		"{name: gun, kind: cannon}, {name: crew, kind: crewman, count: 3}, {name: ram, kind: ram}, {name: bows, kind: archer, count: 3}, {name: ladder, kind: ladder}",
		"{name: guards, kind: soldier, count: 9}, {name: pot, kind: pot, on: wall, with: {contents: oil}}")
}

// give answers each question by the first pair whose first half is in its prompt, or else as suggested.
func (s *sheet) give(c battle.Command, pairs ...string) *battle.Event {
	s.t.Helper()
	s.RealDice[1], s.RealDice[2], s.asked = true, true, nil
	before, action := s.Tabletop(), battle.Action{Command: c}
	for {
		outcome := must(s.Battle.Try(action))(s.t)
		q := outcome.Question
		if q == nil {
			s.told = words(before.ChoresTo(s.Tabletop()))
			return outcome.Event
		}
		answer := q.Suggested
		if q.Roll != nil {
			answer = battle.RollForMe
		}
		for pair := range slices.Chunk(pairs, 2) {
			if strings.Contains(q.Prompt, pair[0]) {
				answer = pair[1]
				break
			}
		}
		s.asked, action.Answers = append(s.asked, *q), append(action.Answers, answer)
	}
}

func (s *sheet) do(order string, pairs ...string) *battle.Event {
	s.t.Helper()
	return s.give(battletest.Parse(order), pairs...)
}

func (s *sheet) undo(e *battle.Event) {
	s.t.Helper()
	before := s.Tabletop()
	if err := s.Revert(e); err != nil {
		s.t.Fatal(err)
	}
	s.told = words(before.ChoresTo(s.Tabletop()))
}

func words(chores []battle.Chore) (all string) {
	for _, c := range chores {
		all += c.Words + "\n"
	}
	return all
}

func (s *sheet) tells(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		if !strings.Contains(s.told, line) {
			s.t.Errorf("want %q among:\n%s", line, s.told)
		}
	}
}

func (s *sheet) question(part string) battle.Question {
	s.t.Helper()
	i := slices.IndexFunc(s.asked, func(q battle.Question) bool { return strings.Contains(q.Prompt, part) })
	if i < 0 {
		s.t.Fatalf("%q is not among %+v", part, s.asked)
	}
	return s.asked[i]
}

func noted(e *battle.Event, text string) (times int) {
	for _, step := range e.Steps {
		times += strings.Count(step.Text, text)
	}
	return times
}

func TestFiguresNamedInDifferentPlacesAreDifferentFigures(t *testing.T) {
	s := bricksTable(t)
	e := s.do("fire gun wall#3", "How far", "20", "on the wall top", "guards=2", "not on a wall top", "guards=1", "roll", "6")
	s.tells("Take off 3 of guards, leaving 6")
	if most := s.question("not on a wall top").Options; !slices.Contains(most, battle.Choice{Name: "guards", Side: 2, Most: 7}) {
		t.Errorf("with 2 on top, those below are chosen from %+v", most)
	}
	s.undo(e)
	s.tells("Put back 3 of guards, making 9", "Put back wall")
}

func TestATableSaysWhichFiguresWhereTheyAreNotAlike(t *testing.T) {
	s := bricksTable(t)
	s.do("set guards-1+guards-2 stunned=3")
	s.tells("Mark 2 of guards: stunned")
	s.do("fire gun wall#3", "How far", "20", "on the wall top", "guards (the rest)=2", "the attack", "6", "the wall", "1", "roll", "1")
	s.tells("Move 2 of guards (unmarked) down to the ground")
	if options := s.question("on the wall top").Options; !slices.Contains(options, battle.Choice{Name: "guards (stunned 3)", Side: 2, Most: 2}) {
		t.Errorf("the options are %+v", options)
	}
}

func TestAMeasurementIsNotSuggestedOnceItIsInDoubt(t *testing.T) {
	s := bricksTable(t)
	s.undo(s.do("fire gun wall#3", "How far", "2"))
	s.do("fire gun wall#3", "How far", "6")
	if q := s.question("How far is it"); q.Suggested != "" {
		t.Errorf("the undone %s is suggested", q.Suggested)
	}
	for _, shot := range [][2]string{{"wall#3", "20"}, {"wall#9", "25"}} {
		s.do("end")
		s.do("set gun reload=0")
		s.do("fire gun "+shot[0], "How far is it", shot[1], "roll", "6")
		if q := s.question("by the shortest way"); q.Suggested != shot[1] {
			t.Errorf("from %s, the distance to the wall is suggested as %q", shot[1], q.Suggested)
		}
	}
}

func TestARepeatSaysWhatItAssumes(t *testing.T) {
	s := bricksTable(t)
	s.do("ram ram gate", "bracing", "guards=2", "Who is", "crew=3, bows=3", "roll 1d6 for damage", "1")
	for range 3 {
		s.do("end")
	}
	f := must(s.Odds(battle.Referee, battletest.Parse("ram ram gate again")))(t)
	if !slices.ContainsFunc(f.Assumes, func(a battle.Assumption) bool { return a.Brief == "bracing: guards ×2" }) {
		t.Errorf("it assumes %+v", f.Assumes)
	}
}

func TestARepeatedShellHasTheChanceOfHittingItsTarget(t *testing.T) {
	const sides = `
sides:
  - {name: A, pieces: [{name: gun, kind: medium, at: [50, 10], facing: 0}, {name: crew, kind: gunner, count: 4, at: [50, 6.5]}]}
  - {name: D, pieces: [{name: foe, kind: infantry, at: [50, 40]}]}`
	muzzle := must(rules.Open("muzzle", nil))(t)
	mapped := battletest.Start(t, muzzle, "field: {width: 100, depth: 100}"+sides)
	mapped.TurnOf(1, "fire")
	want := must(mapped.Odds(battle.Referee, battletest.Parse("fire gun foe :shell")))(t).Hit
	s := &sheet{Game: battletest.Start(t, muzzle, sides), t: t}
	s.do("fire gun foe :shell", "How far", "30")
	s.do("end")
	if got := must(s.Odds(battle.Referee, battletest.Parse("fire gun foe :shell again")))(t).Hit; want < 0.5 || math.Abs(got-want) > 1e-9 {
		t.Errorf("the sheet gives %v, and the map %v", got, want)
	}
}

func TestAModifierReachesEveryFigureAndWaitsWithAStandingOrder(t *testing.T) {
	t.Run("core.referee", func(t *testing.T) {
		s := bricksTable(t)
		modified := func(order string) battle.Command {
			c := battletest.Parse(order)
			c.Modifier, c.Reason = 2, "a hill"
			return c
		}
		if n := noted(s.give(modified("shoot bows guards"), "How far", "6"), "adds +2"); n != 3 {
			t.Errorf("%d of 3 archers have it", n)
		}
		s.do("set gun reload=3")
		used := noted(s.give(modified("fire gun wall#3 keep"), "How far", "20"), "adds +2")
		for range 8 {
			used += noted(s.do("end", "How far", "20"), "adds +2")
		}
		if used != 1 {
			t.Errorf("the standing order used it %d times", used)
		}
	})
}

func TestAClaimIsJudgedByWhatTheSheetKnows(t *testing.T) {
	t.Run("core.victory", func(t *testing.T) {
		s := bricksTable(t)
		claim := func(option string) battle.Command {
			return battle.Command{Verb: battle.ClaimVerb, Side: "A", Option: option}
		}
		if _, err := s.Battle.Try(battle.Action{Command: claim("leave D with nobody able to fight")}); err == nil || !strings.Contains(err.Error(), "9 of D") {
			t.Errorf("a false claim gives %v", err)
		}
		s.do("open gate")
		s.give(claim("hold yard"))
		if shown := s.View(2).Sides[0].Claim; shown != "hold yard" {
			t.Errorf("the other side is shown %q", shown)
		}
		s.give(battle.Command{Verb: battle.UnclaimVerb, Side: "A"})
		s.do("end")
		s.give(claim("hold yard"))
		s.do("remove crew+bows")
		if e := s.do("end"); s.Over() || noted(e, "lapses") != 1 {
			t.Errorf("with the claim withdrawn, and then nobody left, the battle is over: %v", s.Over())
		}
	})
}

func TestOnlyWhatAppliesToAPieceCanBeCorrected(t *testing.T) {
	t.Run("core.referee", func(t *testing.T) {
		s := bricksTable(t)
		var names []string
		for _, setting := range s.Settings(s.Piece("guards")) {
			names = append(names, setting.Name)
		}
		if got := strings.Join(names, " "); got != "stunned burning flaming combat resistance weapon mounted routed fate" {
			t.Errorf("a soldier has %s", got)
		}
		if _, err := s.Try("set guards pegs=3"); err == nil {
			t.Error("a soldier takes pegs")
		}
	})
}

func TestAPotOpensOnWhatItHolds(t *testing.T) {
	s := bricksTable(t)
	fill := must(s.Rules.Verb("fill"))(t)
	if options := fill.Options(s.State, s.Piece("pot")); options[0] != "oil" || len(options) != 3 {
		t.Errorf("its options are %q", options)
	}
}

func TestALadderIsStoodUpAndLaidFlat(t *testing.T) {
	s := bricksTable(t)
	s.do("raise ladder wall#3", "Who is", "crew=3")
	s.tells("Stand ladder against wall#3")
	s.do("topple guards-1 ladder", "Who is on", "bows=1", "How far up", "1", "throwing", "6", "roll", "1")
	s.tells("Lay ladder flat", "Move 1 of bows down")
}

func percentileTable(t *testing.T, attackers, defenders string) *sheet {
	return atTable(t, "percentile", "length: 60, doors: [{name: gate, width: 10}]", attackers, defenders)
}

func TestTheWeatherChangesForTheWholeBattle(t *testing.T) {
	t.Run("core.referee", func(t *testing.T) {
		s := percentileTable(t, "{name: ship, kind: galley}", "{name: man, kind: soldier}")
		for _, c := range []battle.Command{battletest.Parse("set ship sea=rough"), {Verb: battle.SetVerb, Set: map[string]string{"sea": "calm"}}} {
			if s.give(c); s.Settings(nil)[0].Value != c.Set["sea"] {
				t.Errorf("after %+v the weather is %+v", c, s.Settings(nil))
			}
		}
		s.do("place man ship")
		s.tells("Put man aboard ship")
	})
}

func TestMenWhoHaveLeftARamAreNotUnderItsCover(t *testing.T) {
	s := percentileTable(t, "{name: ram, kind: ram}, {name: men, kind: soldier, count: 8}", "{name: bow, kind: archer}")
	s.do("man ram")
	s.do("end")
	s.do("end")
	s.do("shoot bow men-1", "How far", "30", "Missile", "1")
	if q := s.question("still within"); q.Suggested != "no" || s.Piece("ram").Get(battle.Hits) < s.Piece("ram").Get(battle.MaxHits) {
		t.Errorf("%q is suggested for %q, and the ram has %d hits", q.Suggested, q.Prompt, s.Piece("ram").Get(battle.Hits))
	}
}

func TestQuietRoundsPassAtAStrokeAndAPlaceCanBeAimedAt(t *testing.T) {
	t.Run("core.round", func(t *testing.T) {
		s := percentileTable(t, "{name: treb, kind: trebuchet, with: {loaded: no}}, {name: men, kind: engineer, count: 20}", "{name: man, kind: soldier}")
		s.do("fire treb wall#1 keep", "How far", "400")
		s.do("wait", "for Aim", "1")
		initiatives := 0
		for _, q := range s.asked {
			initiatives += strings.Count(q.Prompt, "initiative")
		}
		if s.Round() < 30 || initiatives > 4 || !slices.Contains(s.Rules.Describe(s.State, s.Piece("treb")), "aimed at wall#1") {
			t.Fatalf("in round %d, after %d initiative rolls, it is %q", s.Round(), initiatives, s.Rules.Describe(s.State, s.Piece("treb")))
		}
		s.do("aim treb @0,0", "How far", "400", "for Aim", "1")
		s.question("from treb to the spot")
	})
}

func TestABreachIsToldByItsPlaceAndWidth(t *testing.T) {
	s := atTable(t, "massed", "length: 24", "{name: men, kind: infantry, count: 10}", "{name: guard, kind: infantry, count: 10}")
	e := s.do("damage wall =100", "How far along", "12")
	s.tells(`Lift out wall from 11.5" to 12.5" along: a gap 1" wide`)
	if strings.Contains(s.told, "Take off") {
		t.Errorf("it also says:\n%s", s.told)
	}
	s.undo(e)
	s.tells(`Put back wall from 11.5" to 12.5" along`)
	s.do("set men routed=yes")
	s.tells("Turn men about, routed")
}

func TestARealTableIsAskedNothingAboutAnOrderWhoseTargetIsGone(t *testing.T) {
	s := atTable(t, "muzzle", "length: 30", "{name: guns, kind: medium, count: 2}, {name: crew, kind: gunner, count: 6}",
		"{name: pickets, kind: infantry, count: 2}, {name: reserve, kind: infantry}")
	s.give(battle.Command{Verb: "remove", Pieces: []string{"pickets"}})
	outcome, err := s.Battle.Try(battle.Action{Command: battle.Command{Verb: "fire", Pieces: []string{"guns"}, Target: "pickets"}})
	if err == nil || !strings.Contains(err.Error(), "nothing is left of") {
		t.Errorf("got %v and %+v, want a refusal", err, outcome)
	}
}

func TestATowerIsLiftedOutAndPutBackWhole(t *testing.T) {
	s := &sheet{t: t, Game: battletest.Start(t, must(rules.Open("bricks", nil))(t), `
towers: [{name: keep, side: D, radius: 4}]
sides:
  - {name: A, pieces: [{name: mine, kind: mine, under: keep}, {kind: soldier}]}
  - {name: D, pieces: [{kind: soldier}]}`)}
	s.give(battle.Command{Verb: battle.RemoveVerb, Pieces: []string{"keep north"}})
	if want := "Lift out keep north from 0\" to 2.93\" along: a gap 2.93\" wide\n"; s.told != want {
		t.Errorf("a gap of two sections is told as:\n%s", s.told)
	}
	s.do("spring mine")
	for range 3 {
		s.do("end")
	}
	e := s.do("end", "the mine", "6")
	if want := "Lift out keep: it has fallen\nTake off mine\n"; s.told != want {
		t.Errorf("its fall is told as:\n%s", s.told)
	}
	if s.undo(e); !strings.HasPrefix(s.told, "Put back keep, as it was built\nLift out keep north from 0\" to 2.93\"") || strings.Count(s.told, "\n") != 3 {
		t.Errorf("undoing that is told as:\n%s", s.told)
	}
}

func TestLaddersAreSetOutBeforeAnyoneIsMovedUpThem(t *testing.T) {
	g := battletest.Start(t, must(rules.Open("massed", nil))(t), `
walls: [{name: wall, side: D, length: 30, height: 3}]
sides: [{name: A, pieces: [{name: foot, kind: infantry, count: 16, with: {ladders: 2}}]}, {name: D, pieces: [{kind: levy}]}]`)
	told := func(from, to battle.Tabletop) (sorts []battle.Handling) {
		for _, c := range from.ChoresTo(to) {
			sorts = append(sorts, c.Do)
		}
		return sorts
	}
	before := g.Tabletop()
	g.Answering("raise foot wall", func(q *battle.Question) string { return map[battle.QuestionKind]string{battle.AskLength: "5"}[q.Kind] })
	if got := told(before, g.Tabletop()); !slices.Equal(got, []battle.Handling{battle.ToPutOn, battle.ToShift}) {
		t.Errorf("the chores are %v", got)
	}
	if got := told(g.Tabletop(), before); !slices.Equal(got, []battle.Handling{battle.ToShift, battle.ToTakeOff}) {
		t.Errorf("those of an undo are %v", got)
	}
}
