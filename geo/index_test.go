package geo_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"castellan.example/castellan.git/geo"
)

func TestAnIndexFindsEveryBoxThatMeetsAndNoneFarOff(t *testing.T) {
	area := geo.Box{Max: geo.Pt(100, 70)}
	boxes := rapid.Custom(func(t *rapid.T) geo.Box {
		at := geo.Pt(rapid.IntRange(-40, 120).Draw(t, "x"), rapid.IntRange(-10, 90).Draw(t, "y"))
		return geo.Around(at, geo.Length(rapid.IntRange(0, 200_000).Draw(t, "size")))
	})
	rapid.Check(t, func(t *rapid.T) {
		index := geo.Index{Grid: geo.GridOver(area.Max)}
		held, apart := map[int]geo.Box{}, rapid.SampledFrom([]int{1, 7, 90}).Draw(t, "apart") // in one block, one group, or several
		for range rapid.IntRange(0, 200).Draw(t, "moves") {
			i := rapid.IntRange(0, 140).Draw(t, "which") * apart
			held[i] = boxes.Draw(t, "box")
			index.Put(i, held[i])
		}
		wanted := boxes.Draw(t, "wanted")
		matched := slices.Collect(index.In(wanted))
		for i, box := range held {
			if box.Meets(wanted) && !slices.Contains(matched, i) {
				t.Errorf("%v slips through", box)
			}
		}
		inside := func(b geo.Box) geo.Box { return geo.Box{Min: area.Clamp(b.Min), Max: area.Clamp(b.Max)} }
		for _, i := range matched {
			if box, put := held[i]; !put || !inside(box).Grow(geo.Units(4)).Meets(inside(wanted)) {
				t.Errorf("box %d, %v, is matched from afar", i, box)
			}
		}
	})
}
