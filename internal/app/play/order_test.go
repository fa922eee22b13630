package play_test

import (
	"slices"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/internal/app/apptest"
	"castellan.example/castellan.git/internal/app/fault"
	"castellan.example/castellan.git/internal/app/history"
	"castellan.example/castellan.git/internal/app/phrase"
	"castellan.example/castellan.git/internal/app/play"
)

const throw = "throw gang-1 at guards-1"

var computer = play.Player{Computer: commander.Normal}

func withRealDice() table {
	b := sit(apptest.Skirmish)
	for _, side := range []battle.Side{raiders, holders} {
		must(b.SetPlayer(b.ctx, play.PlayerInput{Move: b.move(), Side: side, Player: play.Player{RealDice: true}}))
	}
	return b
}

func TestARefusedOrderNamesItsRuleAndChangesNothing(t *testing.T) {
	b := sit(apptest.Skirmish)
	before := b.export()
	failure(b.try("throw guards-1 at gang-1")).is(t, fault.Refused, "core.round")
	failure(b.try(throw, "9")).is(t, fault.Invalid, "a d6 shows 1 to 6")
	failure(b.try(throw, "6", "2")).is(t, fault.Invalid, "left over")
	failure(b.try("throw gang-1, gang-2 at guards", "6")).is(t, fault.Invalid, "roll 1d6 next")
	alike(t, "the battle", before, b.export())
	if b.fallen("guards-1") {
		t.Error("an order that failed has felled its target")
	}
}

func TestAHalfFinishedOrderSurvivesARestartAndAnExport(t *testing.T) {
	b := withRealDice()
	b.do("throw gang-1, gang-2 at guards")
	must(b.answer("6"))
	for name, b := range map[string]table{"export": b.imported(b.export()), "restart": b.restarted()} {
		if w := b.screen().Waiting; w == nil || w.Answered != 1 || w.Question.Kind != battle.AskRoll || len(w.Steps) == 0 {
			t.Fatalf("after the %s it waits on %+v", name, w)
		}
		failure(b.try("end")).is(t, fault.Refused, "an order is waiting")
		failure(b.answer("7")).is(t, fault.Invalid, "1 to 6")
		must(b.answer("1"))
		alike(t, "who fell", []bool{true, false}, []bool{b.fallen("guards-1"), b.fallen("guards-2")})
	}
}

func TestASlipCanBeTakenBackAndAnOrderDropped(t *testing.T) {
	b := withRealDice()
	before := b.screen().View
	b.do("throw gang-1, gang-2 at guards")
	failure(b.TakeBack(b.ctx, b.move())).is(t, fault.Invalid, "no answer")
	must(b.answer("6"))
	alike(t, "the answers kept", 0, must(b.TakeBack(b.ctx, b.move())).Waiting.Answered)
	must(b.Abandon(b.ctx, b.move()))
	alike(t, "the view", before, b.screen().View)
	failure(b.answer("6")).is(t, fault.Stale, "no order is waiting")
}

func TestAnyOneRollCanBeLeftToTheSeed(t *testing.T) {
	typed, seeded := withRealDice(), sit(apptest.Skirmish)
	typed.do(throw)
	alike(t, "the working", seeded.do(throw).Events[0].Steps, must(typed.answer(battle.RollForMe)).Events[0].Steps)
}

func TestEachSideRollsItsOwnDice(t *testing.T) {
	b := withRealDice()
	first, second := b.linked(raiders), b.linked(holders)
	first.do(throw)
	if w := second.screen().Waiting; w.Side != raiders || w.Question != nil {
		t.Errorf("the other side is shown %+v", w)
	}
	failure(second.answer("1")).is(t, fault.Forbidden, "for raiders to answer")
	failure(second.Abandon(b.ctx, b.move())).is(t, fault.Forbidden, "only the referee")
	must(first.answer("6"))
	failure(first.try("throw gang-2 at guards-2", "6")).is(t, fault.Forbidden, "only the referee")
}

func TestARealTableRemembersItsMeasurementsThroughARestartButNotAnUndo(t *testing.T) {
	b := sit(apptest.Tabletop)
	asked := b.do("throw ann at cat").Waiting
	for ; asked != nil; asked = must(b.answer(map[bool]string{true: "8", false: "yes"}[asked.Question.Kind == battle.AskLength])).Waiting {
	}
	b.do("end")
	for _, b := range []table{b.imported(b.export()), b.restarted()} {
		if again := b.do("throw ann at cat again"); again.Waiting != nil {
			t.Errorf("it asks again: %s", again.Waiting.Question.Prompt)
		}
		for range 3 {
			must(b.undo())
		}
		if again := b.do("throw ann at cat again"); again.Waiting == nil || again.Waiting.Question.Remembered {
			t.Errorf("what the undone order measured is still remembered: %+v", again.Waiting)
		}
	}
}

func TestAnOrderSentTwiceHappensOnce(t *testing.T) {
	b := sit(apptest.Skirmish)
	in := play.OrderInput{Move: play.Move{At: b.at, Revision: b.screen().Revision, ID: "x"}, Command: battle.Command{Verb: "end"}}
	must(b.Order(b.ctx, in))
	before := b.export()
	if again := must(b.restarted().Order(b.ctx, in)); !again.Repeated || len(again.Events) > 0 {
		t.Errorf("the second time gave %+v", again)
	}
	in.ID = "y"
	failure(b.Order(b.ctx, in)).is(t, fault.Stale, "moved on")
	alike(t, "the battle", before, b.export())
}

func TestTheComputerRepliesUntilAPersonIsToMove(t *testing.T) {
	b := sit(apptest.Skirmish, play.Player{}, computer)
	before, log := b.screen().View, b.log()
	events := b.do("end").Events
	if !slices.ContainsFunc(events, func(e history.Logged) bool { return e.Side == holders }) && b.screen().View.Round == before.Round {
		t.Fatal("the computer did not move")
	}
	alike(t, "the side to move", raiders, b.screen().View.Turn)
	must(b.undo())
	alike(t, "the view after undo", before, b.screen().View)
	alike(t, "the log after undo", log, b.log())
	failure(b.undo()).is(t, fault.Refused, "nothing to undo")
}

func TestASuggestionCanBeGivenInItsOwnWords(t *testing.T) {
	b, twin := sit(apptest.Skirmish), sit(apptest.Skirmish)
	suggestion := must(b.Suggest(b.ctx, play.SuggestInput{At: b.at}))
	alike(t, "the working", twin.auto(play.OneOrder).Events[0].Steps, b.do(suggestion.Words).Events[0].Steps)
	failure(b.linked(holders).Suggest(b.ctx, play.SuggestInput{})).is(t, fault.Refused, "the turn of raiders")
}

func TestTheComputerNeedsAMap(t *testing.T) {
	b := sit(apptest.Tabletop)
	failure(b.SetPlayer(b.ctx, play.PlayerInput{Move: b.move(), Side: holders, Player: computer})).is(t, fault.Invalid, "needs a map")
	failure(b.Auto(b.ctx, play.AutoInput{Move: b.move(), Span: play.OneOrder})).is(t, fault.Invalid, "needs a map")
}

func TestAForecastGivesWordsOrItsRefusal(t *testing.T) {
	b := sit(apptest.Skirmish)
	forecast := func(order string) play.Outlook {
		return must(b.Forecast(b.ctx, play.ForecastInput{At: b.at, Command: must(phrase.Parse(order))}))
	}
	alike(t, "the words", []string{"33.3% to hit", "33.3% to fell guards-1"}, forecast(throw).Words)
	alike(t, "the rule", "snowfort.throw", forecast("throw gang-1 at lookout").Refusal.Rule)
	if outlook := forecast("lob gang-1 at 24,24"); outlook.Warning == "" {
		t.Errorf("a lob among friends has no warning: %+v", outlook)
	}
}

func TestGoingOnStopsWhenTroopsArrive(t *testing.T) {
	b := sit(apptest.Skirmish + "      - {name: help, kind: child, at: [5, 57], arrives: 2}\n")
	must(b.GoOn(b.ctx, b.move()))
	alike(t, "the round", 2, b.screen().View.Round)
}

func TestGoingOnStopsWhenSomethingHappensOrNothingCan(t *testing.T) {
	b := sit(apptest.Skirmish)
	must(b.GoOn(b.ctx, b.move()))
	if round := b.screen().View.Round; round < 2 || round > 4 {
		t.Errorf("with nothing under way it went on to round %d", round)
	}
	must(b.undo())
	b.do("keep lob gang-1 at 20,40")
	events := must(b.GoOn(b.ctx, b.move())).Events
	shot := slices.IndexFunc(events, func(e history.Logged) bool { return len(e.Effects) > 0 })
	alike(t, "the event with the shot", len(events)-1, shot)
}

func TestTheWarningForThoseWhoWadeNamesDrowning(t *testing.T) {
	b := sit(`
ruleset: bricks
field: {width: 60, depth: 60}
limit: {rounds: 9}
areas: [{kind: moat, outline: [[0, 20], [60, 20], [60, 24], [0, 24]]}]
sides:
  - {name: raiders, pieces: [{name: men, kind: soldier, count: 2, files: 2, at: [30, 19]}, {name: laggard, kind: soldier, at: [30, 2]}]}
  - {name: holders, pieces: [{kind: soldier, at: [50, 50]}]}
`)
	const both = "Friends at risk of drowning: 16.7% to fell men-1; 16.7% to fell men-2"
	for order, want := range map[string]string{"move men to 30,22": both, "move laggard, men to 30,22": both, "move men to 30,10": ""} {
		outlook := must(b.Forecast(b.ctx, play.ForecastInput{At: b.at, Command: must(phrase.Parse(order))}))
		alike(t, "the warning for "+order, want, outlook.Warning)
	}
}
