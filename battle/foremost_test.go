package battle_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

func TestTheForemostHoldTheNearestEnemyInEverySector(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		var crowd []string
		for i, cell := range rapid.SliceOfNDistinct(rapid.IntRange(0, 899), 1, 150, rapid.ID).Draw(rt, "cells") {
			crowd = append(crowd, fmt.Sprintf("b%d, at: [%d, %d]", i, 5+3*(cell%30), 5+3*(cell/30)))
		}
		g := start(t, yard("", children("ann, at: [1, 1]"), children(crowd...)))
		from := geo.Pt(rapid.IntRange(0, 100).Draw(rt, "x"), rapid.IntRange(0, 100).Draw(rt, "y"))
		least, reach := geo.Units(rapid.IntRange(0, 20).Draw(rt, "least")), geo.Units(rapid.IntRange(20, 90).Draw(rt, "reach"))
		seen := func(p *battle.Piece) bool {
			return p.Name != "ann" && from.Square(p.At()) >= int64(least*least) && from.Within(reach+p.Footprint().Extent(), p.At())
		}
		foremost := g.Foremost(nil, from, least, reach, g.Piece("ann").Foes())
		for _, p := range g.Loose() {
			screens := func(q *battle.Piece) bool {
				return battle.Sector(from, q) == battle.Sector(from, p) && from.Square(q.At()) <= from.Square(p.At())
			}
			if seen(p) && !slices.ContainsFunc(foremost, screens) || !seen(p) && slices.Contains(foremost, p) {
				rt.Errorf("%s, at %v, is wrongly left out or put in", p.Name, p.At())
			}
		}
	})
}
