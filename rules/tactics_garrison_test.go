package rules_test

import (
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// A garrison gives up no good post for nothing.

// peel has a tower in a yard, and an enemy who is in that yard already.
const peel = `
field: {width: 36, depth: 36}
limit: {rounds: 14, winner: blue}
towers: [{name: peel, side: blue, at: [21, 27], width: 6, storeys: 3, doors: [{name: door, kind: door, width: 1.5, facing: west}]}]
sides:
- {name: red, edge: south, objectives: [{carry-off: chest}], pieces: [{kind: infantry, count: 10, files: 5, at: [14, 17]}]}
- {name: blue, edge: north, pieces: [{name: chest, kind: flag, at: [11, 29]}, {name: bows, kind: archers, count: 4, files: 4, at: [21, 24.6], on: peel},
    {name: laird, kind: heavy-infantry, count: 4, files: 2, in: peel, storey: 2}]}`

func TestArchersStayOnARoofWhileTheRestGoOutToThePrize(t *testing.T) {
	g := musterIn(t, "massed", peel)
	orders := lead(t, g, 4, garrison)
	if g.InTower(g.Spot(g.Piece("laird"))) {
		t.Errorf("the laird is shut in, after %q", orders)
	}
	if orders.has("move bows") || !orders.has("shoot bows") {
		t.Errorf("the archers do not keep their post: %q", orders)
	}
}

func TestThoseOnTheWallMeetARampAtItsHead(t *testing.T) {
	g := musterIn(t, "bricks", `
field: {width: 40, depth: 50, inside: [20, 45]}
limit: {rounds: 30, winner: blue}
walls: [{name: wall, side: blue, from: [0, 30], to: [40, 30], height: 4, stairs: [34]}]
zones: [{name: ward, at: [20, 36], radius: 3}]
sides:
- {name: red, objectives: [{hold: ward}], pieces: [{name: belfry, kind: siege-tower, at: [20, 27.8]}, {kind: soldier, count: 4, files: 4, at: [20, 25.5]}]}
- {name: blue, pieces: [{name: sentry, kind: soldier, at: [28, 30], on: wall}, {kind: soldier, at: [20, 36]}]}`)
	lead(t, g, 0)
	g.Do(at(g, "ramp belfry wall"))
	lead(t, g, 4, garrison)
	if p := g.Piece("sentry"); !p.Is(battle.On) || !p.At().Within(3*g.Rules.Stature, g.Piece("belfry").At()) {
		t.Errorf("the sentry is at %v", p.At())
	}
}

func TestSingleFiguresHoldAGap(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("{name: gate, width: 3, height: 2}", "{kind: soldier, count: 12, at: [20, 20]}", "{kind: soldier, count: 5, at: [20, 42]}"))
	lead(t, g, 0)
	g.Do("remove gate")
	lead(t, g, 3, garrison)
	equal(t, "defenders at the gap", countPieces(g, func(p *battle.Piece) bool { return p.Side() == garrison && p.At().Y < geo.Units(35) }), 4)
}

func TestBracersStayWhileTheEnemyIsOnlyOnTheWall(t *testing.T) {
	g := musterIn(t, "bricks", bricksTown("{name: gate, width: 3, height: 2}", ramAndCrew+", {name: climber, kind: soldier, at: [36, 30], on: wall}",
		"{name: bracers, kind: soldier, count: 3, at: [19, 31.6], to: [21, 31.6]}, {kind: champion, at: [20, 42]}"))
	lead(t, g, 0)
	if orders := lead(t, g, 1, garrison); !orders.has("brace bracers") {
		t.Errorf("the orders are %q", orders)
	}
}

func TestAPortcullisIsNotRaisedBehindAGateThatIsKeptShut(t *testing.T) {
	g := musterIn(t, "massed", `
field: {width: 48, depth: 60, inside: [24, 53]}
limit: {rounds: 18, winner: blue}
walls: [{name: wall, side: blue, from: [0, 42], to: [48, 42], thickness: 2}]
gatehouses: [{name: gatehouse, side: blue, at: [24, 42], gates: [{name: gate, kind: gate}, {name: grille, kind: portcullis}]}]
zones: [{name: market, at: [24, 53], radius: 4}]
sides:
- {name: red, objectives: [{hold: market}], pieces: [{kind: infantry, count: 18, files: 6, at: [24, 28]}]}
- {name: blue, pieces: [{kind: infantry, count: 4, files: 4, at: [24, 37]}, {kind: heavy-infantry, count: 20, files: 5, at: [24, 52]}]}`)
	if orders := lead(t, g, 2, garrison); orders.has("open grille") != orders.has("open gate") {
		t.Errorf("the orders are %q", orders)
	}
}
