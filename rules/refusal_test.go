package rules_test

import (
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
)

func TestARefusedMoveGivesItsTrueCause(t *testing.T) {
	const castle = `
field: {width: 60, depth: 60, inside: [30, 55]}
walls: [{name: wall, side: blue, from: [18, 26], to: [60, 26]}]
towers: [{name: keep, side: blue, at: [12, 10], width: 8, storeys: 2, doors: [{name: keep door, kind: door, width: 2, facing: east}]}]
sides:
- {name: red, pieces: [{name: belfry, kind: siege-tower, at: [39, 20]}, {name: unit, kind: infantry, count: 12, files: 4, at: [43.5, 19]}]}
- {name: blue, pieces: [{name: watch, kind: levy, count: 4, on: wall, at: [39, 26]}]}`
	refusal := func(g battletest.Game, order string) string {
		if _, err := g.Battle.Try(battle.Action{Command: battletest.Parse(at(g, order))}); err != nil {
			return err.Error()
		}
		return "nothing"
	}
	g := musterIn(t, "massed", castle)
	lead(t, g, 0)
	for order, want := range map[string]string{"move belfry @39,26": "name the wall", "move unit @12,10": "keep door is shut"} {
		if got := refusal(g, order); !strings.Contains(got, want) {
			t.Errorf("%s is refused with %s", order, got)
		}
	}

	g.Do(at(g, "move belfry wall"))
	g.NextRound()
	g.Do(at(g, "ramp belfry wall"))
	g.Do(at(g, "move unit @39,26"))
	g.NextRound()
	if got := refusal(g, "move unit @39,12"); !strings.Contains(got, "enter belfry again") {
		t.Errorf("leaving the ramp is refused with %s", got)
	}
	if sequel, leftOut := sequelOf(t, g.Battle); sequel.AbleFigures(attackers) != g.AbleFigures(attackers) {
		t.Errorf("the sequel leaves out %q", leftOut)
	}
}

func TestALadderGetsToAWallWithWaterCloseBeforeIt(t *testing.T) {
	g := musterIn(t, "muzzle", `
options: {breaching: yes}
field: {width: 80, depth: 120, inside: [70, 60]}
walls: [{name: wall, side: blue, from: [25, 60], to: [25, 120]}]
areas: [{kind: water, outline: [[0, 50], [18, 50], [18, 120], [0, 120]]}]
sides:
- {name: red, pieces: [{name: ladder, kind: ladder, at: [20.5, 82]}, {kind: infantry, count: 2, files: 1, at: [22.6, 82]}]}
- {name: blue, pieces: []}`)
	lead(t, g, 0)
	g.Do(at(g, "move ladder wall"))
	g.NextRound()
	if g.Do(at(g, "raise ladder wall")); !g.Piece("ladder").Is(battle.Height) {
		t.Errorf("it lies at %v", g.Piece("ladder").At())
	}
}
