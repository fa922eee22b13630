package rules_test

import (
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/geo"
)

// Where a piece ends when it is put somewhere that has no room for it.

const (
	// rampart has its faces at y = 29 and 31, and a gate 2" wide at x = 50.
	rampart = plain + "walls: [{name: wall, side: D, from: [0, 30], to: [100, 30], thickness: 2, doors: [{name: gate, width: 2, open: true}]}]"
	// alley is 3" wide, from x = 6.5 to 9.5.
	alley  = plain + "walls: [{name: west, side: D, from: [6, 10], to: [6, 40], thickness: 1}, {name: east, side: D, from: [10, 10], to: [10, 40], thickness: 1}]"
	square = "{name: foot, kind: infantry, count: 16, files: 4, at: [20, 10], facing: 0}"
)

func overlap(g battletest.Game, one, other string) bool {
	return new(g.Piece(one).Footprint().Shrunk(g.Touch())).Overlaps(g.Piece(other).Footprint())
}

func TestAPieceIsPutClearOfWalls(t *testing.T) {
	t.Run("core.movement: a unit slides out of a wall, and keeps its front", func(t *testing.T) {
		g := begin(t, "massed", rampart, square, farGuard, "movement")
		g.Do("place foot @20,28.5")
		formedUp(t, g, "foot", 20, 27, 4)
	})
	t.Run("core.movement: a unit narrows to fit a lane", func(t *testing.T) {
		g := begin(t, "massed", alley, square, farGuard, "movement")
		g.Do("set foot figures=36")
		g.Do("set foot files=6")
		g.Do("place foot @8,25")
		formedUp(t, g, "foot", 8, 25, 3)
	})
	t.Run("core.movement: one who is on a wall stays on it", func(t *testing.T) {
		g := begin(t, "massed", rampart, square, "{name: guard, kind: infantry, count: 4, files: 4, at: [20, 30], on: wall}", "movement")
		g.Do("place guard @70,30")
		formedUp(t, g, "guard", 70, 30, 4)
		equal(t, "the wall that it is on", g.Walkway(g.Piece("guard")), g.Walls()[0])
	})
	t.Run("core.movement: gear on the ground has a body too", func(t *testing.T) {
		g := inBricks(t, bricksWall("6"), "{name: ladder, kind: ladder, at: [50, 20], facing: 0}")
		g.Do("place ladder @50,58")
		// It is 6" long, and the wall's face is at y = 59.5.
		equal(t, "its lying short of the wall", g.Piece("ladder").At().Y <= geo.Round(56.5)+g.Touch(), true)
	})
	t.Run("core.movement: a wall that rises over a man puts him out by the nearer face", func(t *testing.T) {
		const thick = "field: {width: 300, depth: 300, inside: [150, 250]}\nwalls: [{name: wall, side: D, from: [0, 150], to: [300, 150], height: 20, thickness: 40}]"
		for y, face := range map[string]int{"147": 130, "153": 170} {
			g := begin(t, "percentile", thick, "{name: ann, kind: soldier, at: [20, 20]}", "{kind: soldier, at: [280, 280]}")
			section := g.SectionAt(g.Walls()[0], geo.Units(155)).Name
			g.Do("set " + section + " hits=0")
			g.Do("place ann @155," + y)
			equal(t, "the notes of it", noted(g.Do("set "+section+" hits=1000"), "ann is moved clear"), 1)
			ann := g.Piece("ann")
			if off := (ann.At().Y - geo.Units(150)).Abs(); off < geo.Units(20) || (ann.At().Y-geo.Units(face)).Abs() > 2*ann.Kind.Radius {
				t.Errorf("from y = %s she ends at %v, want her at the face at %d", y, ann.At(), face)
			}
		}
	})
}

func TestAPieceIsPutClearOfOthers(t *testing.T) {
	const other = ", {name: other, kind: infantry, count: 16, files: 4, at: [40, 27], facing: 0}"
	t.Run("core.movement: a figure stands aside", func(t *testing.T) {
		g := inBricks(t, "", "{name: ann, kind: soldier, at: [10, 10]}, {name: bob, kind: soldier, at: [20, 20]}")
		g.Do("place ann @20,20")
		equal(t, "where bob is", g.Piece("bob").At(), geo.Pt(20, 20))
		equal(t, "ann being beside him", !overlap(g, "ann", "bob") && g.Gap(g.Piece("ann"), g.Piece("bob")) < geo.One, true)
	})
	t.Run("core.movement: a unit takes the nearest free place", func(t *testing.T) {
		for goal, x := range map[string]float64{"@41,27": 44, "@39,27": 36} {
			g := begin(t, "massed", rampart, square+other, farGuard, "movement")
			g.Do("place foot " + goal)
			formedUp(t, g, "foot", x, 27, 4)
			formedUp(t, g, "other", 40, 27, 4)
		}
	})
	t.Run("core.movement: and not one in a wall", func(t *testing.T) {
		g := begin(t, "massed", alley, "{name: foot, kind: infantry, count: 12, files: 3, at: [20, 10], facing: 0}, {name: other, kind: infantry, count: 12, files: 3, at: [8, 25], facing: 0}", farGuard, "movement")
		g.Do("place foot @8,24.5")
		formedUp(t, g, "foot", 8, 21, 3)
	})
}

func TestAColumnInAGateway(t *testing.T) {
	filing := func(t *testing.T) battletest.Game {
		t.Helper()
		g := begin(t, "massed", rampart, "{name: wide, kind: infantry, count: 40, files: 20, at: [50, 27], facing: 0}", farGuard, "movement")
		g.Do("move wide @50,70")
		g.TurnOf(2, "movement")
		return g
	}
	t.Run("core.movement: it keeps the gate from shutting", func(t *testing.T) {
		refusedWith(t, filing(t), "shut gate", "wide stands in gate")
	})
	t.Run("core.movement: a loss leaves its head there", func(t *testing.T) {
		g := filing(t)
		g.Do("set wide figures=39")
		refusedWith(t, g, "shut gate", "wide stands in gate")
	})
	t.Run("core.movement: put elsewhere, it takes its head with it", func(t *testing.T) {
		g := filing(t)
		g.Do("place wide @50,5")
		g.Do("shut gate")
		equal(t, "the gate being open", g.Piece("gate").Is(battle.Open), false)
	})
}
