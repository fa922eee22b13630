package rules_test

import (
	"fmt"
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

func TestWadingIsExplainedAsWading(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 40, depth: 40}
areas: [{kind: moat, outline: [[0, 12], [40, 12], [40, 14], [0, 14]]}]
sides:
- {name: red, objectives: [{defeat: blue}], pieces: [{name: unit, kind: infantry, count: 8, at: [20, 9]}]}
- {name: blue, pieces: [{kind: levy, at: [20, 38]}]}`)
	for lead(t, g, 0); g.Turn() != attackers; {
		g.Do(battle.EndVerb)
	}
	if said := fmt.Sprint(g.Do("move unit @20,18")); !strings.Contains(said, "Wading costs 3 times") || strings.Contains(said, "Rough ground") {
		t.Errorf("the working is %s", said)
	}
}
