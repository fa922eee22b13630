package rules_test

import (
	"fmt"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander"
)

// Moments from generated castles, at which the commander is tempted to do something foolish.

// after plays a generated castle as `play --auto --seed 1` does, and gives the orders from one round up to another.
func after(t *testing.T, ruleset string, castle uint64, first, last int) (orders given) {
	t.Helper()
	b := generated(t, ruleset, castle).Battle
	c := commander.New(b, commander.Normal, commander.Seed(1))
	for commander.PlayUntil(b, first, c); !b.Over() && b.Round() <= last; {
		command, reason := c.Next()
		must(b.Try(battle.Action{Command: command}))(t)
		if len(command.Pieces) > 0 {
			orders = append(orders, fmt.Sprint(command.Verb, " ", command.Pieces[0], ": ", reason))
		}
	}
	return orders
}

func TestOrdersThatWouldBeLaughedAtAreNotGiven(t *testing.T) {
	for name, c := range map[string]struct {
		ruleset     string
		castle      uint64
		first, last int
		order       string
	}{
		"a unit in a gateway leaves it to make another way in": {"massed", 440003, 6, 6, "move heavy-infantry-af: bridge"},
		"a garrison takes its catapult on a sally":             {"massed", 440001, 12, 16, "move catapult-db"},
		"a garrison sallies by a gate on the far side":         {"massed", 440001, 12, 13, "move levy-dd: its way lies through"},
		"the last defender leaves the ward to brace a door":    {"bricks", 470004, 9, 10, "move soldier-da: the door needs"},
		"riders seek cover by closing with the crossbows":      {"bricks", 440004, 1, 1, "move rider-ak-1: it has no reason"},
	} {
		t.Run(name, func(t *testing.T) {
			if orders := after(t, c.ruleset, c.castle, c.first, c.last); len(orders) == 0 || orders.has(c.order) {
				t.Errorf("the orders are %q", orders)
			}
		})
	}
}

func TestAManWhoIsInsideAndUnderFireDoesNotWaitForTheRest(t *testing.T) {
	if orders := after(t, "percentile", 470005, 31, 32); !orders.has("move engineer-ak-3") {
		t.Errorf("the orders are %q", orders)
	}
}
