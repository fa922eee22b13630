package bricks

import (
	"cmp"
	"fmt"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// wallDamage is bricks.wall-damage: the blocks that a hit destroys.
func (g *game) wallDamage(t *rulebook.Table, e *engine, pegs int) int {
	roll := t.Roll(ruleWallDamage, "damage to the wall", 1, die)
	blocks := max(0, roll+e.WallDamage-pegs)
	switch least := g.WallDamage.SixRemoves; {
	case roll == 1:
		t.Note(ruleWallDamage, "A 1 never removes any block.")
		return 0
	case roll == die && blocks < least:
		t.Note(ruleWallDamage, "A 6 always removes %v, even from a wall %v thick.", rulebook.Count(least, "block"), rulebook.Count(pegs, "peg"))
		return least
	}
	t.Note(ruleWallDamage, "Roll %d %s %d - %v: %v destroyed.",
		roll, either(e.WallDamage < 0, "-", "+"), max(e.WallDamage, -e.WallDamage), rulebook.Count(pegs, "peg"), rulebook.Count(blocks, "block"))
	return blocks
}

// The ways that an attacker may spread the blocks that it destroys.
const (
	deep   = "deep" // down the column struck, and only then its neighbours
	wide   = "wide" // from each of the three in turn
	picked = "pick" // as the player says, block by block
)

// knockOut is bricks.columns: the first block comes off the column struck, and the rest off it or its neighbours.
func (g *game) knockOut(b *battle.State, attacker battle.Side, struck *battle.Piece, blocks int, spread string) {
	columns := neighbourhood(b, struck)
	var taken, left [len(columns)]int
	for i, column := range columns {
		if column != nil {
			left[i] = max(0, g.coursesOf(column)*column.Get(blockSize)-column.Get(chipped))
		}
	}
	for nth := range min(blocks, left[0]+left[1]+left[2]) {
		i := 0
		if spread == wide {
			i = nth % len(columns)
		} else if spread == picked && nth > 0 {
			i = pickColumn(b, attacker, columns, left, nth)
		}
		for left[i] == 0 {
			i = (i + 1) % len(columns)
		}
		taken[i]++
		left[i]--
	}
	for i, column := range columns {
		if taken[i] > 0 {
			g.chip(b, column, taken[i])
		}
	}
}

// neighbourhood is a column, the one before it and the one after. At a wall's end one is nil.
func neighbourhood(b *battle.State, struck *battle.Piece) [3]*battle.Piece {
	all, columns := b.Sections(b.WallOf(struck)), [3]*battle.Piece{struck}
	i := slices.Index(all, struck)
	if i > 0 {
		columns[1] = all[i-1]
	}
	if i+1 < len(all) {
		columns[2] = all[i+1]
	}
	return columns
}

func pickColumn(b *battle.State, attacker battle.Side, columns [3]*battle.Piece, left [3]int, nth int) int {
	var names []string
	var places []int
	for i, column := range columns {
		if left[i] > 0 {
			names, places = append(names, column.Name), append(places, i)
		}
	}
	return places[b.Choose(attacker, ruleColumns, fmt.Sprintf("Which column does block %d come off?", nth+1), names...)]
}

// chip destroys blocks at the top of a column. A bigger piece goes once all of its area has been destroyed.
func (g *game) chip(b *battle.State, column *battle.Piece, blocks int) {
	size := max(1, column.Get(blockSize))
	blocks += column.Get(chipped)
	gone := min(blocks/size, g.coursesOf(column))
	if g.Columns.ChipsKept {
		b.Set(column, chipped, blocks%size)
	}
	b.Lower(column, column.Size(battle.Height)-geo.Length(gone)*g.Columns.Course)
	if gone > 0 {
		b.Note(ruleColumns, "Take %v off the top of %s, which leaves %d.",
			rulebook.Count(gone, "brick"), column.Name, g.coursesOf(column))
	}
	switch {
	case gone > 0 && b.Passable(column):
		b.Note(ruleColumns, "%s is low enough to climb: the wall is breached.", column.Name)
	case column.Is(chipped):
		b.Note(ruleColumns, "The top piece of %s has lost %d of its %d blocks' worth.", column.Name, column.Get(chipped), size)
	}
}

// coursesOf is how many bricks high a column stands. A part course counts.
func (g *game) coursesOf(column *battle.Piece) int {
	return int((column.Size(battle.Height) + g.Columns.Course - 1) / g.Columns.Course)
}

// measureWall turns pegs and bricks into inches, or inches into them. A tower
// that is given both is hollow: as wide as its thickness, with walls of so many pegs.
func (g *game) measureWall(b *battle.State, column *battle.Piece) {
	c := &g.Columns
	if !column.Is(battle.Width) {
		b.SetSize(column, battle.Width, geo.Length(cmp.Or(column.Get(pegs), c.UsualPegs))*c.Peg)
	}
	if !column.Is(pegs) {
		b.Set(column, pegs, max(1, int((column.Size(battle.Width)+c.Peg/2)/c.Peg)))
	}
	if !column.Is(battle.Height) {
		b.SetSize(column, battle.Height, geo.Length(cmp.Or(column.Get(courses), c.UsualCourses))*c.Course)
	}
	b.Set(column, courses, g.coursesOf(column))
}
