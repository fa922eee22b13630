package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/geo"
)

// wideMoat is an open field with a moat across it, two moves wide for those who wade.
func wideMoat(rounds int, more, red string) string {
	return fmt.Sprintf(`
field: {width: 400, depth: 400, inside: [40, 390]}
limit: {rounds: %d, winner: blue}
walls: [{name: wall, side: blue, from: [0, 300], to: [300, 300]}]
areas: [{kind: moat, outline: [[0, 200], [400, 200], [400, 220], [0, 220]]}]
zones: [{name: ward, at: [340, 360], radius: 20}]
%s
sides:
- {name: red, objectives: [{hold: ward}], pieces: [%s]}
- {name: blue, pieces: [{kind: soldier, at: [10, 390]}]}`, rounds, more, red)
}

// wades counts the moves in which a figure might have drowned, in a battle that red is to win.
func wades(t *testing.T, scenario string) (n int) {
	t.Helper()
	g := musterIn(t, "percentile", scenario)
	for c := commander.New(g.Battle, commander.Normal, 1); !g.Over(); {
		command, _ := c.Next()
		if g.Round() > 0 && g.Turn() != attackers {
			command = battle.Command{Verb: battle.EndVerb}
		}
		n += strings.Count(fmt.Sprint(must(g.Battle.Try(battle.Action{Command: command}))(t).Event), "A figure drowns")
	}
	if g.Winner() != attackers && g.AbleFigures(attackers) > 0 {
		t.Errorf("it has not won by round %d", g.Round())
	}
	return n
}

func TestTroopsWithTimeInHandKeepOutOfAMoat(t *testing.T) {
	const bridge = "bridges: [{name: bridge, from: [200, 195], to: [200, 225], width: 20}]"
	const one, company = "{kind: soldier, at: [340, 185]}", "{kind: soldier, count: 12, files: 6, at: [340, 160]}"
	t.Run("they go far round to a bridge", func(t *testing.T) {
		if n := wades(t, wideMoat(50, bridge, one)); n > 0 {
			t.Errorf("%d moves were in the water", n)
		}
	})
	t.Run("but not if that would lose the battle", func(t *testing.T) {
		if wades(t, wideMoat(10, bridge, one)) == 0 {
			t.Error("nobody waded")
		}
	})
	t.Run("they wait for a causeway", func(t *testing.T) {
		if n := wades(t, wideMoat(50, "", company)); n > 0 {
			t.Errorf("%d moves were in the water", n)
		}
	})
}

func TestAWaderStartsFromTheBank(t *testing.T) {
	g := musterIn(t, "percentile", strings.NewReplacer("walls:", "#", "220", "218").Replace(wideMoat(50, "", "{name: man, kind: soldier, at: [340, 175]}")))
	if lead(t, g, 1, attackers); g.Piece("man").At().Y > geo.Units(200) || g.Piece("man").At().Y < geo.Units(195) {
		t.Errorf("he is at %v", g.Piece("man").At())
	}
}

func TestAMoveNamesEachSortOfGroundThatSlowedIt(t *testing.T) {
	const wading, ditch, rough = "Wading costs 3 times", "A ditch costs 2 times", "Rough ground"
	for _, c := range []struct {
		first, second string
		want          []string
	}{
		{"moat", "moat", []string{wading}},
		{"ditch", "ditch", []string{ditch}},
		{"rough", "rough", []string{rough}},
		{"rough", "moat", []string{wading, rough}},
	} {
		g := musterIn(t, "massed", fmt.Sprintf(`
field: {width: 40, depth: 40}
areas:
- {kind: %s, outline: [[0, 11], [40, 11], [40, 11.5], [0, 11.5]]}
- {kind: %s, outline: [[0, 11.5], [40, 11.5], [40, 14], [0, 14]]}
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{name: unit, kind: infantry, count: 8, at: [20, 9]}]}
- {name: blue, pieces: [{kind: levy, at: [20, 38]}]}`, c.first, c.second))
		for lead(t, g, 0); g.Turn() != attackers; {
			g.Do(battle.EndVerb)
		}
		said := fmt.Sprint(g.Do("move unit @20,18"))
		for _, words := range []string{wading, ditch, rough} {
			if strings.Contains(said, words) != slices.Contains(c.want, words) {
				t.Errorf("through %s and %s, the working is %s", c.first, c.second, said)
			}
		}
	}
}

func TestAnArmyWithNoGoodWayInMakesACausewayForItsRam(t *testing.T) {
	if orders := lead(t, generated(t, "percentile", 460005), 10, attackers); !orders.has("causeway") || !orders.has("move ram-aa") {
		t.Errorf("the orders were %q", orders)
	}
}
