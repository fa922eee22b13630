package battle_test

import (
	"fmt"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// ring lists walls round some corners.
func ring(name string, corners ...[2]int) string {
	var text strings.Builder
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		fmt.Fprintf(&text, "- {name: %s%d, side: blue, from: [%d, %d], to: [%d, %d], height: 8, thickness: 1}\n", name, i, from[0], from[1], to[0], to[1])
	}
	return text.String()
}

func TestAWallFacesAwayFromWhatItEncloses(t *testing.T) {
	// A horseshoe with a keep in one arm, and a second fort drawn the other way round.
	outlines := map[string][][2]int{
		"bay":  {{10, 10}, {60, 10}, {60, 60}, {40, 60}, {40, 25}, {34, 25}, {34, 60}, {10, 60}},
		"keep": {{16, 35}, {28, 35}, {28, 50}, {16, 50}},
		"fort": {{70, 70}, {70, 90}, {90, 90}, {90, 70}},
	}
	walls := "walls:\n" + ring("bay", outlines["bay"]...) + ring("keep", outlines["keep"]...) + ring("fort", outlines["fort"]...)
	t.Run("drawn end to end", func(t *testing.T) { allFaceOut(t, walls, outlines) })
	t.Run("with one wall drawn backward", func(t *testing.T) {
		allFaceOut(t, strings.Replace(walls, "from: [10, 10], to: [60, 10]", "from: [60, 10], to: [10, 10]", 1), outlines)
	})
}

func TestTheRunsOfAnOpenTraceFaceTheSameWay(t *testing.T) {
	const walls = "walls: [{name: bastion, side: blue, height: 3, thickness: 1, trace: [[60, 60], [65, 45], [90, 45], [95, 60]]}]\n"
	scenario := yard(walls, children("ann, at: [5, 5]"), children("cy, at: [95, 95]"))
	g := start(t, strings.Replace(scenario, "depth: 100", "depth: 100, inside: [20, 90]", 1))
	for _, w := range g.Walls() {
		if w.Outward(geo.Pt(77, 55)) > 0 {
			t.Errorf("%s faces into the bastion", w.Name)
		}
	}
}

func allFaceOut(t *testing.T, walls string, outlines map[string][][2]int) {
	t.Helper()
	scenario := yard(walls, children("ann, at: [5, 5]"), children("cy, at: [95, 5]"))
	g := start(t, strings.Replace(scenario, "depth: 100", "depth: 100, inside: [95, 20]", 1))
	for _, w := range g.Walls() {
		var outline geo.Polygon
		for _, corner := range outlines[strings.TrimRight(w.Name, "01234567")] {
			outline = append(outline, geo.Pt(corner[0], corner[1]))
		}
		if outline.Holds(w.Beside(w.Length/2, geo.One)) {
			t.Errorf("%s faces in", w.Name)
		}
	}
}

func TestTheInsidePointSettlesAWallThatEnclosesNothing(t *testing.T) {
	for y, want := range map[int]bool{90: true, 10: false} {
		scenario := yard("walls: [{name: w, from: [0, 50], to: [100, 50], height: 8, thickness: 1}]", children("ann, at: [5, 5]"), children("cy, at: [95, 5]"))
		g := start(t, strings.Replace(scenario, "depth: 100", fmt.Sprintf("depth: 100, inside: [50, %d]", y), 1))
		expect(t, "the south being outside", g.Outside(g.Walls()[0], g.Piece("ann")), want)
	}
}

func TestBarriersLieBetweenRegions(t *testing.T) {
	g := start(t, yard(fort, children("ann, at: [5, 5]"), children("cy, at: [50, 50]")))
	ann, foot := g.Piece("ann"), battle.Gait{}
	country, ward := g.RegionOf(foot, ann, g.Spot(ann)), g.RegionOf(foot, ann, g.Spot(g.Piece("cy")))
	doors := 0
	for _, r := range g.Barriers(foot, ann) {
		if r.Outer.Region != country || r.Inner.Region != ward || r.Top != ward || country == ward {
			t.Errorf("%s from %v to %v is not between the country and the ward: %+v", r.Wall.Name, r.From, r.To, r)
		}
		if r.Door != nil {
			doors++
		}
	}
	expect(t, "the doors", doors, 1)
	if _, found := g.Approach(ann, foot, geo.Pt(50, 50), geo.Units(5)); found {
		t.Error("a way leads into a shut fort")
	}
	g.Do("remove gate")
	expect(t, "ann's region, with the gate down", g.RegionOf(foot, ann, g.Spot(ann)), g.RegionOf(foot, ann, g.Spot(g.Piece("cy"))))
}

func TestAZoneRoundAPondIsApproachedAtItsBank(t *testing.T) {
	g := start(t, yard("areas: [{kind: water, outline: [[47, 47], [53, 47], [53, 53], [47, 53]]}]", children("ann, at: [50, 5]"), children("cy, at: [95, 5]")))
	at, found := g.Approach(g.Piece("ann"), battle.Gait{}, geo.Pt(50, 50), geo.Units(8))
	if !found || at.At() != geo.Pt(50, 46) {
		t.Errorf("got %v (found is %v), want 50,46", at.At(), found)
	}
}

func TestSightThroughAnOpenDoorKeepsUnderItsLintel(t *testing.T) {
	t.Run("core.sight", func(t *testing.T) {
		for height, want := range map[string]bool{"4": true, "3.9": false} { // a child's eyes are 4 high
			g := start(t, yard("walls: [{name: w, from: [0, 50], to: [100, 50], height: 8, thickness: 2, doors: [{name: d, width: 4, open: yes, height: "+height+"}]}]",
				children("ann, at: [50, 40]"), children("cy, at: [50, 60]")))
			expect(t, "sight under a lintel at "+height, g.InSight(g.Spot(g.Piece("ann")), g.Spot(g.Piece("cy"))), want)
		}
	})
}
