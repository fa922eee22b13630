package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/rules"
)

func TestWhereAShaftMayBeSunk(t *testing.T) {
	t.Run("siege.mine", func(t *testing.T) {
		ring := func(side, corners string) string {
			return "walls: [{name: ring, side: " + side + ", height: 6, outline: [" + corners + "]}, {name: far, side: blue, height: 6, from: [70, 10], to: [70, 60]}]"
		}
		const (
			sunwise     = "[20, 20], [20, 50], [50, 50], [50, 20]"
			widdershins = "[20, 20], [50, 20], [50, 50], [20, 50]"
			keep        = "towers: [{name: keep, side: blue, at: [35, 35], width: 10, storeys: 2}]"
			bridged     = "\nareas: [{kind: moat, outline: [[0, 40], [100, 40], [100, 44], [0, 44]]}]\nbridges: [{name: span, from: [35, 39], to: [35, 45]}]"
		)
		set := must(rules.Open("bricks", nil))(t)
		for _, c := range []struct{ works, shaft, refusal string }{
			{ring("blue", sunwise), "35, 35", "behind the enemy's ring"},
			{ring("blue", widdershins), "35, 35", "behind the enemy's ring"},
			{ring("blue", sunwise), "10, 35", ""},
			{ring("blue", widdershins), "10, 35", ""},
			{ring("red", sunwise), "35, 35", ""},
			{keep, "35, 35", "inside keep"},
			{keep, "35, 20", ""},
			{bricksWall("6") + bridged, "35, 42", "is on span"},
			{bricksWall("6") + bridged, "35, 50", ""},
		} {
			_, err := battle.Vet(set, battletest.Setup(t, set, bricksField(c.works, "{kind: mine, at: ["+c.shaft+"]}", "")))
			if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("a shaft at %s, with %s: got %v, want %q", c.shaft, c.works, err, c.refusal)
			}
		}
	})
}

func TestDeployingTheWorks(t *testing.T) {
	muster := func(t *testing.T, kind string) battletest.Game {
		t.Helper()
		return battletest.Muster(t, must(rules.Open("bricks", nil))(t), `
field: {width: 200, depth: 100}
walls: [{name: west, side: blue, height: 6, from: [10, 60], to: [30, 60]}, {name: east, side: blue, height: 6, from: [50, 60], to: [190, 60]}]
towers: [{name: post, side: red, at: [100, 20], width: 12, storeys: 2}]
sides: [{name: red, edge: south, deploy: {depth: 50}, pieces: [{name: it, kind: `+kind+`}]}, {name: blue, pieces: []}]`)
	}
	t.Run("core.muster: a mine keeps its goal only while that is in reach", func(t *testing.T) {
		for at, under := range map[string]string{"@55,45": "[under west]", "@150,45": "[under east]"} {
			g := muster(t, "mine")
			g.Do("deploy it @20,45")
			g.Do("dig it :west")
			g.Do("deploy it " + at)
			g.Do(battle.BeginVerb)
			equal(t, "where it lies from "+at, fmt.Sprint(g.View(1).Pieces[0].Tags), under)
		}
	})
	t.Run("core.muster: a siege tower needs open ground", func(t *testing.T) {
		g := muster(t, "siege-tower")
		g.Refused(battle.RuleField, "deploy it @100,20")
		g.Do("deploy it @60,20")
	})
}
