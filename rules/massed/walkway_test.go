package massed

import (
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// climbInto has the foot climb onto a walkway that has others on it, and checks that nobody is left in a heap.
func climbInto(t *testing.T, friends, blues string) *battle.Piece {
	t.Helper()
	s := start(t, castle, "{name: foot, kind: infantry, count: 8, files: 4, at: [20, 28], with: {ladders: 2}}, "+friends, blues)
	s.until(red, movement)
	s.Do("raise foot wall :ladders")
	s.climbOn()
	foot := s.Piece("foot")
	if s.Walkway(foot) == nil {
		t.Fatal("the foot are not on the wall")
	}
	body := foot.Footprint().Shrunk(s.Touch())
	for _, other := range s.Loose() {
		if other != foot && other.Kind.Ranked && body.Overlaps(other.Footprint()) {
			t.Errorf("the foot, at %v, stand on %s", foot.At(), other.Name)
		}
	}
	return foot
}

func TestClimbersFindRoomOnACrowdedWalkway(t *testing.T) {
	const line = "{name: line, kind: levy, count: 60, files: 30, at: [19, 30], on: wall}"
	t.Run("core.movement: beyond their friends", func(t *testing.T) {
		if foot := climbInto(t, line, blueFar); foot.Front() != 4 {
			t.Errorf("they stand %d abreast, and there is room for 4", foot.Front())
		}
	})
	t.Run("core.movement: in more ranks, sooner than pass an enemy", func(t *testing.T) {
		foot := climbInto(t, "{name: line, kind: levy, count: 60, files: 30, at: [18, 30], on: wall}",
			"{name: guard, kind: levy, count: 2, files: 2, at: [35, 30], on: wall}")
		if foot.Front() != 3 || foot.At().X > geo.Units(3) {
			t.Errorf("they stand %d abreast at %v, want 3 at the west end", foot.Front(), foot.At())
		}
	})
}
