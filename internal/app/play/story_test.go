package play_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/internal/app"
	"castellan.example/castellan.git/internal/app/load"
	"castellan.example/castellan.git/internal/app/phrase"
	"castellan.example/castellan.git/internal/app/play"
	"castellan.example/castellan.git/story"
)

const openField = `
ruleset: bricks
field: {width: 40, depth: 40}
limit: {rounds: 9}
walls: [{name: wall, side: holders, from: [5, 30], to: [35, 30], height: 6, doors: [{name: gate, kind: gate, at: 4, width: 6, height: 5}]}]
sides:
  - name: raiders
    pieces:
      - {name: archer, kind: archer, at: [30, 12]}
      - {name: gun, kind: cannon, at: [20, 4]}
      - {name: gunners, kind: crewman, count: 2, at: [18.7, 4], to: [21.3, 4]}
      - {name: ram, kind: ram, at: [9, 24.5], with: {length: 3}}
      - {name: bearers, kind: soldier, count: 4, at: [8, 23.4], to: [8, 25.6]}
  - name: holders
    pieces:
      - {name: scout, kind: soldier, at: [30, 18]}
      - {name: pikes, kind: crewman, count: 3, at: [19.2, 16], to: [20.8, 16]}
`

func TestAStoryTellsTheWorstFirstAndLeadsToItsDice(t *testing.T) {
	b := sit(openField)
	known := b.screen().Events
	must(b.try("fire gun at 20,16", "6", "6", "6", "6"))
	must(b.try("shoot archer at scout", "1"))
	lines := must(b.linked(holders).Story(b.ctx, play.StoryInput{At: b.at, After: known, UpTo: known + 2}))
	var told []string
	for _, line := range lines {
		told = append(told, line.Text+" "+strconv.Itoa(line.Event-known)+" "+line.At.String())
	}
	if diff := cmp.Diff([]string{"gun killed 3 of the pikes. 1 20,16", "archer did no harm. 2 30,18"}, told); diff != "" {
		t.Error(diff)
	}
}

func TestARamThatCannotBreakAGateHasNoChance(t *testing.T) {
	b := sit(openField)
	outlook := must(b.Forecast(b.ctx, play.ForecastInput{At: b.at, Command: must(phrase.Parse("ram ram at gate"))}))
	if !slices.Equal(outlook.Words, []string{"0% to breach"}) {
		t.Errorf("%q %v", outlook.Words, outlook.Refusal)
	}
}

func TestAValueOfTheWrongSortIsRefusedInPlainWords(t *testing.T) {
	b := sit(openField)
	for input, want := range map[string]string{
		`{"command": {"amount": 2.5}}`: "amount must be a whole number within its limits, not 2.5",
		`{"command": {"pieces": "a"}}`: "pieces must be a list, not text",
		`{"command": []}`:              "command must be an object, not a list",
		`{"name": 7}`:                  "name must be text, not a number",
	} {
		if _, err := app.Dispatch(b.ctx, b.Session, "order", []byte(input), nil); err == nil || err.Error() != "the request cannot be read: "+want {
			t.Errorf("%s: %v", input, err)
		}
	}
}

func playedOut(scenario string, seed int) table {
	b := start(load.Source{Scenario: scenario}, strconv.Itoa(seed))
	must(b.Auto(b.ctx, play.AutoInput{Move: b.move(), Span: play.WholeBattle}))
	return b
}

func TestACourseRunsFromTheStartToTheResult(t *testing.T) {
	var course story.Course
	if _, err := app.Dispatch(t.Context(), sit(openField).Session, "course", []byte(`{"name": "b"}`), nil); !errors.Is(err, story.ErrUnfinished) {
		t.Errorf("a battle under way: %v", err)
	}
	b, steps := playedOut("first-shot", 1), 0
	reply := must(app.Dispatch(b.ctx, b.Session, "course", []byte(`{"name": "b"}`), func([]byte) { steps++ }))
	must(0, json.Unmarshal(reply, &course))
	view := b.screen().View
	if len(course.Points) != view.Round+1 || steps < 8 { // the line is drawn rough, and sharpens
		t.Fatalf("%d points in %d steps, for %d rounds", len(course.Points), steps, view.Round)
	}
	for round, point := range course.Points[:view.Round] {
		then := must(b.Screen(b.ctx, play.ScreenInput{At: b.at, Event: &point.Events})).View
		if point.Round != round || then.Round != round+1 || math.Abs(point.Chances[0]+point.Chances[1]-1) > 1e-9 {
			t.Errorf("point %d, in round %d: %+v", round, then.Round, point)
		}
	}
	if result := course.Points[view.Round].Chances; result[slices.IndexFunc(course.Teams, func(t story.Team) bool { return t.Name == *view.Winner })] != 1 {
		t.Errorf("it ends on %v", result)
	}
	if luck := course.Luck[0]; luck.Expected <= 0 || !strings.HasPrefix(luck.Words, "Raiders did") {
		t.Errorf("%+v", luck)
	}
}

func TestABranchGoesOnFromAMomentAndLeavesTheOriginal(t *testing.T) {
	b := playedOut("first-shot", 1)
	before, moment := b.export(), 9
	twin := b
	twin.at.Name = must(b.Branch(b.ctx, play.BranchInput{At: b.at, Events: moment})).Name
	then := must(b.Screen(b.ctx, play.ScreenInput{At: b.at, Event: &moment})).View
	if diff := cmp.Diff(then, twin.screen().View); diff != "" {
		t.Error(diff)
	}
	twin.do("end")
	if b.export() != before {
		t.Error("the original has changed")
	}
	if _, err := b.Branch(b.ctx, play.BranchInput{At: b.at, Events: 1 << 20}); err == nil {
		t.Error("a branch from past the end")
	}
}

// A newcomer does as the guide says, sending the soldiers to any of several places, and then takes every suggestion.
func TestTheGuideAndSuggestWinTheFirstBattle(t *testing.T) {
	seeds := 300
	if testing.Short() {
		seeds = 20
	}
	var lost []int
	for seed := range seeds {
		b := start(load.Source{Scenario: "first-shot"}, strconv.Itoa(seed), play.Player{}, play.Player{Computer: "easy"})
		b.at.As = raiders
		b.do("fire cannon at low wall")
		b.do("move soldiers to " + []string{"15,12", "19,11", "21,12", "12,10"}[seed%4])
		b.do("end")
		b.do("keep fire cannon at low wall")
		view := func() battle.View { return must(b.Screen(b.ctx, play.ScreenInput{At: b.at, Bare: true})).View }
		for !view().Over {
			advice := must(b.Suggest(b.ctx, play.SuggestInput{At: b.at}))
			must(b.Order(b.ctx, play.OrderInput{Move: b.move(), Command: advice.Command}))
		}
		if winner := view().Winner; winner == nil || *winner != "Raiders" {
			lost = append(lost, seed)
		}
	}
	if len(lost) > 1 {
		t.Errorf("lost %d of %d: seeds %v", len(lost), seeds, lost)
	}
}

func TestAStorySaysThatAMineBroughtATowerDown(t *testing.T) {
	const mined = `
ruleset: massed
field: {width: 60, depth: 60}
limit: {rounds: 9}
house-rules: {rules: {siege.mine: {rounds: 0, fails-on: 0}}}
walls: [{name: wall, side: holders, from: [5, 30], to: [20, 30]}]
towers: [{name: keep, side: holders, at: [30, 30], width: 8, storeys: 2, doors: [{name: door}]}]
sides:
  - {name: raiders, pieces: [{name: sap, kind: mine, at: [24, 20], under: %s}]}
  - {name: holders, pieces: [{kind: levy, at: [50, 50]}]}
`
	for under, want := range map[string]string{"keep": "sap brought down keep.", "wall": "sap broke through wall."} {
		b := sit(fmt.Sprintf(mined, under))
		b.do("spring sap")
		for b.screen().View.Round == 1 {
			b.do("end")
		}
		if lines := must(b.Story(b.ctx, play.StoryInput{At: b.at, UpTo: b.screen().Events})); len(lines) != 1 || lines[0].Text != want {
			t.Errorf("got %+v, want %q", lines, want)
		}
	}
}
