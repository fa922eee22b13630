package sim_test

import (
	"context"
	"math"
	"reflect"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/battle/battletest/snowfort"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/rules"
	"castellan.example/castellan.git/sim"
)

func TestMain(m *testing.M) {
	rules.Register("snowfort", snowfort.Data, snowfort.Open)
	m.Run()
}

func fort(t *testing.T) *sim.Variant {
	t.Helper()
	ruleset, err := snowfort.Open(nil)
	if err != nil {
		t.Fatal(err)
	}
	v, err := sim.NewVariant(ruleset, battletest.Setup(t, ruleset, snowfort.Scenario))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func run(t *testing.T, o sim.Options, variants ...*sim.Variant) []sim.Report {
	t.Helper()
	reports, err := sim.Run(t.Context(), o, variants...)
	if err != nil {
		t.Fatal(err)
	}
	return reports
}

func TestResultsDependOnTheSeedAndNotOnTheWorkers(t *testing.T) {
	one := run(t, sim.Options{Battles: 300, Seed: 5, Workers: 1}, fort(t))
	if many := run(t, sim.Options{Battles: 300, Seed: 5, Workers: 7}, fort(t)); !reflect.DeepEqual(one, many) {
		t.Errorf("one worker gave\n%+v\nand seven\n%+v", one, many)
	}
	if other := run(t, sim.Options{Battles: 300, Seed: 6}, fort(t)); other[0].Orders == one[0].Orders {
		t.Error("another seed gave the same battles")
	}
}

func TestAReportAddsUpItsBattles(t *testing.T) {
	const battles = 200
	v := fort(t)
	r := run(t, sim.Options{Battles: battles, Seed: 5}, v)[0]
	ruleset, setup := v.Scenario()
	wins, rounds, lost := map[string]int{}, 0.0, 0.0
	for nth := 1; nth <= battles; nth++ {
		seed := sim.BattleSeed(5, nth)
		b, _ := battle.New(ruleset, setup, seed)
		commander.PlayOut(b, commander.New(b, commander.Normal, commander.Seed(seed)))
		wins[b.SideName(b.Winner())]++
		rounds, lost = rounds+float64(b.Round()), lost+float64(5-b.AbleFigures(1))
	}
	if r.Wins["raiders"] != wins["raiders"] || r.Wins["holders"] != wins["holders"] || r.Draws != battles-wins["raiders"]-wins["holders"] {
		t.Errorf("the report has %v, and the battles %v", r.Wins, wins)
	}
	if math.Abs(r.Rounds.Mean-rounds/battles) > 1e-9 || math.Abs(r.Sides[0].Lost-lost/battles) > 1e-9 {
		t.Errorf("the report has %v rounds and %v lost; the battles %v and %v", r.Rounds.Mean, r.Sides[0].Lost, rounds/battles, lost/battles)
	}
	if s := r.Sides[0]; s.Low >= s.Share || s.High <= s.Share || s.High-s.Low > 0.14 {
		t.Errorf("the interval is %+v", s.Interval)
	}
}

func TestASweepVariesAValueOrAFigureOnTheSameSeeds(t *testing.T) {
	variants, err := fort(t).Sweep("sides.raiders.pieces.gang.count=2..14:6")
	if err != nil {
		t.Fatal(err)
	}
	r := run(t, sim.Options{Battles: 200, Seed: 1}, variants...)
	if len(r) != 3 || r[2].Name != "14" || r[2].Change.Low <= 0 || math.Abs(r[2].Change.Share-(r[2].Sides[0].Share-r[0].Sides[0].Share)) > 1e-9 {
		t.Errorf("more raiders changed their wins by %+v", r[2].Change)
	}
	if variants, err = fort(t).Sweep("snowfort.throw.need=2,6"); err != nil {
		t.Fatal(err)
	}
	if r = run(t, sim.Options{Battles: 100, Seed: 1}, variants...); r[0].Rounds.Mean >= r[1].Rounds.Mean {
		t.Errorf("easy throws took %v rounds, and hard ones %v", r[0].Rounds.Mean, r[1].Rounds.Mean)
	}
}

func TestStoppingGivesWhatThereIs(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	reports, err := sim.Run(ctx, sim.Options{Battles: sim.MaxBattles, Workers: 1, Progress: func(done int, _ func() []sim.Report) {
		if done == 25 {
			stop()
		}
	}}, fort(t))
	if err != nil || reports[0].Battles != 25 {
		t.Errorf("got %d battles, %v", reports[0].Battles, err)
	}
}

func TestABattleThatCannotGoOnIsCountedAndNamed(t *testing.T) {
	ruleset, setup := fort(t).Scenario()
	ruleset.EndRound = func(*battle.State) { panic("a thaw") }
	v, _ := sim.NewVariant(ruleset, setup)
	if r := run(t, sim.Options{Battles: 3}, v)[0]; r.Unfinished != 3 || *r.Fault != (sim.Fault{Battle: 1, Reason: "a thaw"}) {
		t.Errorf("got %d unfinished, %+v", r.Unfinished, r.Fault)
	}
}

func TestAnUnfinishedBattleIsNoWinInAComparison(t *testing.T) {
	ruleset, setup := fort(t).Scenario()
	ruleset.EndRound = func(*battle.State) { panic("a thaw") }
	thawed, _ := sim.NewVariant(ruleset, setup)
	r := run(t, sim.Options{Battles: 50}, fort(t), thawed)
	if lost := r[0].Sides[0].Share; lost == 0 || r[1].Change.Share != -lost {
		t.Errorf("wins fell from %v to none, and the change is %v", lost, r[1].Change.Share)
	}
}

func TestBadInputIsRefusedBeforeAnyWork(t *testing.T) {
	for sweep, cause := range map[string]string{
		"limit.rounds": "PATH=", "limit.ronds=1,2": "rounds", "limit.rounds=9..1": "upward", "limit.rounds=1..9999": "limit",
		"limit.rounds=NaN..3": "NaN", "limit.rounds=0,1": "round limit", "snowfort.throw.need=9": "6",
	} {
		if _, err := fort(t).Sweep(sweep); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v; want an error about %q", sweep, err, cause)
		}
	}
	for _, o := range []sim.Options{{}, {Battles: sim.MaxBattles + 1}, {Battles: 1, Workers: -1}, {Battles: 1, Levels: make([]commander.Level, 3)}} {
		if _, err := sim.Run(t.Context(), o, fort(t)); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
}

func TestAReportSaysWhyASideThatNeverWonCouldNot(t *testing.T) {
	ruleset, err := rules.Open("bricks", nil)
	if err != nil {
		t.Fatal(err)
	}
	v, err := sim.NewVariant(ruleset, battletest.Setup(t, ruleset, `
field: {width: 60, depth: 64}
limit: {rounds: 40, winner: blue}
walls: [{name: curtain, side: blue, outline: [[16, 26], [44, 26], [44, 50], [16, 50]], height: 3}]
zones: [{name: ward, at: [30, 38], radius: 4}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{kind: soldier, at: [30, 22]}]}
- {name: blue, objectives: [{defeat: red}], pieces: [{kind: archer, count: 4, at: [24, 26], to: [36, 26], on: curtain}]}`))
	if err != nil {
		t.Fatal(err)
	}
	if r := run(t, sim.Options{Battles: 5}, v)[0]; len(r.Obstacles) != 1 || !strings.Contains(r.Obstacles[0], "red cannot hold") {
		t.Errorf("the obstacles are %q, with the verdict %q", r.Obstacles, r.Verdict.Text)
	}
	if r := run(t, sim.Options{Battles: 1}, fort(t))[0]; r.Obstacles != nil {
		t.Errorf("an open fight has the obstacles %q", r.Obstacles)
	}
}
