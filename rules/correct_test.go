package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rules"
)

// gateway is a wall with a shut gate, and a figure of some kind on each side of it.
func gateway(t *testing.T, ruleset, kind string) battletest.Game {
	t.Helper()
	return battletest.Start(t, must(rules.Open(ruleset, nil))(t), `
field: {width: 60, depth: 60, inside: [30, 55]}
walls: [{name: wall, side: holders, from: [0, 30], to: [60, 30], thickness: 4, height: 20, doors: [{name: gate, width: 10, height: 10}]}]
sides:
- {name: raiders, pieces: [{name: raider, kind: `+kind+`, at: [30, 22]}]}
- {name: holders, pieces: [{name: guard, kind: `+kind+`, at: [5, 30], on: wall}, {name: cook, kind: `+kind+`, at: [55, 55]}]}`)
}

func TestAGateThatTheRefereeBreaksIsDown(t *testing.T) {
	t.Run("core.referee", func(t *testing.T) {
		for _, c := range []struct{ ruleset, kind, value string }{
			{"percentile", "soldier", "hits=0"}, {"massed", "infantry", "hits=0"},
			{"bricks", "soldier", "fate=fallen"}, {"muzzle", "infantry", "fate=fallen"},
		} {
			g := gateway(t, c.ruleset, c.kind)
			event, gate := g.Do("set gate "+c.value), g.Piece("gate")
			wall := g.WallOf(gate)
			behind := wall.Beside(wall.Along(gate.At()), -wall.Thickness/2-5*g.Rules.Stride)
			if !g.Passable(gate) || !g.InSight(g.Spot(g.Piece("raider")), g.SpotAt(behind)) {
				t.Errorf("%s: a gate with %s is still shut", c.ruleset, c.value)
			}
			if !slices.ContainsFunc(event.Effects, func(e battle.Effect) bool { return e.Kind == battle.EffectBreach }) {
				t.Errorf("%s: no breach is recorded: %v", c.ruleset, event.Effects)
			}
			if g.Do("set gate fate=in-play"); g.Passable(gate) || gate.Get(battle.Hits) != gate.Get(battle.MaxHits) {
				t.Errorf("%s: the gate is not put back whole", c.ruleset)
			}
		}
	})
}

func TestHitsThatTheRefereeSetsCountAsInPlay(t *testing.T) {
	t.Run("core.referee", func(t *testing.T) {
		g := gateway(t, "percentile", "soldier")
		cook := g.Piece("cook")
		if g.Do("set cook hits=0"); cook.Able() {
			t.Error("a man at 0 hits is able")
		}
		if g.Do("set cook hits=7"); !cook.Able() {
			t.Error("a man who is given hits stays out of the fight")
		}
		g.Refused(battle.RuleReferee, "set cook hits=21")
		if g.Do("set cook max-hits=5"); cook.Get(battle.Hits) != 5 {
			t.Errorf("he has %d hits of 5", cook.Get(battle.Hits))
		}
	})
}

func TestThoseOnAWallThatTheRefereeBringsDownFall(t *testing.T) {
	t.Run("core.referee", func(t *testing.T) {
		for _, value := range []string{"hits=0", "height=0", "fate=fallen"} {
			g := gateway(t, "percentile", "soldier")
			g.Do("set wall#1 "+value, "9")
			section, guard := g.Piece("wall#1"), g.Piece("guard")
			if !g.Passable(section) || section.Is(battle.Hits) || guard.Is(battle.On) || guard.Get(battle.Hits) != 20-9 {
				t.Errorf("after %s the wall has %d hits and the guard %d", value, section.Get(battle.Hits), guard.Get(battle.Hits))
			}
		}
	})
}

func TestThoseUnderAWallThatTheRefereePutsBackAreMovedClear(t *testing.T) {
	const ground = "field: {width: 150, depth: 150, inside: [75, 125]}\n" +
		"walls: [{name: wall, side: D, from: [0, 75], to: [150, 75], thickness: 5, height: 15, doors: [{name: gate, width: 6.5, open: true}]}]"
	g := begin(t, "percentile", ground, "{name: ann, kind: soldier, at: [75, 65]}", "{name: bob, kind: soldier, at: [75, 80.5]}")
	g.Do("move ann @75,95")
	e := g.Do("set gate open=no")
	if ann, bob := g.Piece("ann").At(), g.Piece("bob").At(); ann.Distance(bob) < geo.Units(3) || noted(e, "ann is moved clear") != 1 {
		t.Errorf("ann is at %v and bob at %v, after %+v", ann, bob, e.Steps)
	}

	g = begin(t, "percentile", "field: {width: 300, depth: 400}\nwalls: [{name: wall, side: D, outline: [[150, 180], [250, 260], [150, 380], [50, 260]], height: 20, thickness: 8, doors: [{name: slit, kind: door, width: 2, at: 60, open: true}]}]",
		"{name: ann, kind: soldier, at: [75, 15]}", "{name: bob, kind: archer, at: [200, 220], on: wall 1}")
	section := g.Linked(g.Piece("bob"), battle.On).Name
	for _, hits := range []string{"0", "1000"} {
		must(g.Battle.Try(battle.Action{Command: battle.Command{Verb: battle.SetVerb, Pieces: []string{section}, Set: map[string]string{"hits": hits}}}))(t)
	}
	if at := g.Piece("bob").At(); g.WallOf(g.Piece(section)).Outward(at).Abs() < geo.Units(4) {
		t.Errorf("bob is inside the wall, at %v", at)
	}
}

func TestTheRefereeLeavesNoShipAgroundAndNobodyAfloat(t *testing.T) {
	t.Run("core.referee", func(t *testing.T) {
		g := begin(t, "percentile", harbour, moored, "{name: far, kind: soldier, at: [20, 300]}")
		refusedWith(t, g, "place cog @200,200", "aground")
		refusedWith(t, g, "place far @50,50", "in the water")
		if e := g.Do("remove cog"); g.Piece("tars-1").InPlay() || noted(e, "takes tars-1 with it") != 1 {
			t.Errorf("the crew is left in the sea: %+v", e.Steps)
		}
	})
}

func TestTheRefereeLeavesNoUnitInAWall(t *testing.T) {
	const castle = plain + "walls: [{name: pen, side: D, thickness: 1, outline: [[10, 10], [18, 10], [18, 18], [10, 18]]}]\n" +
		"towers: [{name: keep, side: D, at: [50, 40], width: 8, storeys: 3}, {name: post, side: D, at: [14, 26], width: 6, storeys: 4}]"
	const garrison = "{name: yard, kind: infantry, count: 9, files: 3, at: [14, 14]}, {name: bows, kind: archers, count: 6, files: 3, in: keep, storey: 2}," +
		"{name: watch, kind: levy, count: 4, files: 2, on: post, facing: 0}"
	t.Run("core.referee", func(t *testing.T) {
		g := begin(t, "massed", castle, "{name: host, kind: infantry, count: 100, files: 10, at: [80, 20]}", garrison)
		for _, order := range []string{"set yard figures=100", "set bows figures=100", "set watch figures=100", "place host @14,14"} {
			refusedWith(t, g, order, "no room", "core.referee")
		}
		for name, figures := range map[string]int{"yard": 16, "bows": 9, "host": 200} {
			g.Do(fmt.Sprint("set ", name, " figures=", figures))
			equal(t, "the figures of "+name, g.Piece(name).Get(battle.Count), figures)
		}
	})
}
