package rules_test

import (
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/geo"
)

// Where a ranked unit ends a move, and in what formation.

const (
	plain    = "field: {width: 100, depth: 80, inside: [50, 79]}\n"
	farGuard = "{name: far, kind: infantry, count: 8, at: [90, 70]}"
)

func formedUp(t *testing.T, g battletest.Game, name string, x, y float64, files int) {
	t.Helper()
	if p := g.Piece(name); !p.At().Within(geo.One/2, geo.Point{X: geo.Round(x), Y: geo.Round(y)}) || p.Front() != files {
		t.Errorf("%s is at %v, %d abreast; want %v,%v and %d", name, p.At(), p.Front(), x, y, files)
	}
}

func TestAUnitHaltsBehindAFriendAndKeepsItsFront(t *testing.T) {
	g := begin(t, "massed", plain, "{name: van, kind: infantry, count: 36, files: 12, at: [50, 30], facing: 0},"+
		"{name: column, kind: infantry, count: 12, files: 2, at: [50, 17], facing: 0}", farGuard, "movement")
	g.Do("move column @50,60")
	formedUp(t, g, "column", 50, 25.3, 2)
}

func TestAUnitThatFilesIntoALaneStaysInIt(t *testing.T) {
	g := begin(t, "massed", plain+"walls: [{name: west, side: D, from: [6, 10], to: [6, 40], thickness: 1}, {name: east, side: D, from: [10, 10], to: [10, 40], thickness: 1}]",
		"{name: foot, kind: infantry, count: 24, files: 8, at: [8, 5], facing: 0}", farGuard, "movement")
	for range 3 {
		g.Do("move foot @8,30")
		if at := g.Piece("foot").At(); (at.X - geo.Units(8)).Abs() > geo.One/2 {
			t.Fatalf("the unit has left its way, for %v", at)
		}
		g.NextRound()
		g.TurnOf(1, "movement")
	}
	formedUp(t, g, "foot", 8, 30, 3)
}

func TestAUnitOnAWallKeepsWithinItsEnds(t *testing.T) {
	const big = "{name: big, kind: infantry, count: 40, files: 8, at: [22, 35], facing: 180}"
	wall := func(name, from, to, more string) string {
		return "{name: " + name + ", side: A, from: [" + from + "], to: [" + to + "], height: 3, thickness: 2" + more + "}"
	}
	for name, c := range map[string]struct {
		walls string
		x     float64
		files int
	}{
		"it spreads away from the end":  {wall("w", "20, 30", "80, 30", ", stairs: [2]"), 30, 20},
		"a short wall takes more ranks": {wall("w", "20, 30", "28, 30", ", stairs: [2]"), 24, 8},
		"two walls in line are as one":  {wall("w", "20, 30", "28, 30", ", stairs: [2]") + "," + wall("v", "0, 30", "20, 30", ""), 18, 20},
	} {
		t.Run(name, func(t *testing.T) {
			g := begin(t, "massed", plain+"walls: ["+c.walls+"]", big, farGuard, "movement")
			g.Do("move big @22,30")
			formedUp(t, g, "big", c.x, 30, c.files)
		})
	}
	t.Run("nor is it set up past them", func(t *testing.T) {
		g := begin(t, "massed", plain+"walls: ["+wall("w", "20, 30", "80, 30", "")+"]", "{name: big, kind: infantry, count: 40, at: [22, 30], on: w}", farGuard, "movement")
		formedUp(t, g, "big", 30, 30, 20)
	})
	t.Run("a long one still gets round a corner", func(t *testing.T) {
		g := begin(t, "massed", plain+"walls: ["+wall("w", "20, 30", "80, 30", "")+","+wall("v", "20, 79", "20, 30", "")+"]",
			"{name: big, kind: infantry, count: 60, at: [36, 30], on: w}", farGuard, "movement")
		for range 4 {
			_, _ = g.Try("move big @20,55")
			g.NextRound()
			g.TurnOf(1, "movement")
		}
		if p := g.Piece("big"); !p.At().Within(geo.One/2, geo.Pt(20, 55)) || !p.Is(battle.On) {
			t.Errorf("the unit has stuck at %v", p.At())
		}
	})
}

func TestAUnitThatChangesFrontOrClimbsEndsInNoHeap(t *testing.T) {
	apart := func(g battletest.Game) {
		t.Helper()
		p, q := g.Piece("one"), g.Piece("other")
		if inner := p.Footprint().Shrunk(geo.One / 10); inner.Overlaps(q.Footprint()) || g.Walkway(p) != g.Walkway(q) {
			t.Errorf("one is at %v, %d abreast, and other at %v", p.At(), p.Front(), q.At())
		}
	}
	g := begin(t, "massed", plain, "{name: one, kind: infantry, count: 12, files: 2, at: [50, 30], facing: 0},"+
		"{name: other, kind: infantry, count: 12, files: 2, at: [53, 30], facing: 0}", farGuard, "movement")
	if _, err := g.Battle.Try(battle.Action{Seat: 1, Command: battle.Command{Verb: "form", Pieces: []string{"one"}, Amount: 12}}); err != nil {
		t.Fatal(err)
	}
	apart(g)

	g = begin(t, "massed", plain+"walls: [{name: wall, side: D, from: [0, 30], to: [100, 30], height: 2, thickness: 2}]",
		"{name: one, kind: infantry, count: 4, files: 4, at: [50, 28.4], facing: 0, with: {ladders: 4}},"+
			"{name: other, kind: infantry, count: 12, at: [51, 30], on: wall}", farGuard, "movement")
	g.Do("raise one wall")
	apart(g)
}

func TestAUnitComesOffAStairToFightThoseAtItsHead(t *testing.T) {
	g := begin(t, "massed", plain+"towers: [{name: keep, side: D, at: [50, 40], radius: 4, storeys: 3}]",
		"{name: storm, kind: infantry, count: 6, in: keep}", "{name: guard, kind: infantry, count: 3, in: keep, storey: 2}", "movement")
	g.Do("move storm guard")
	if storm, guard := g.Piece("storm"), g.Piece("guard"); !g.Ranks().Touching(storm, guard) || storm.Get(battle.On) != guard.Get(battle.On) {
		t.Errorf("the unit is at %v, and has not come up to the guard at %v", storm.At(), guard.At())
	}
}
