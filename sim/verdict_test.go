package sim

import "testing"

func TestOnlyACloseAndDecidedFightIsCalledFair(t *testing.T) {
	for _, c := range []struct {
		red, blue, draws int
		want             Verdict
	}{
		{36, 0, 164, Verdict{Text: "Mostly undecided, and otherwise in favour of Red"}},
		{20, 20, 160, Verdict{Text: "Mostly undecided"}},
		{0, 0, 200, Verdict{Text: "Nobody wins"}},
		{68, 32, 0, Verdict{Text: "In favour of Red, but too few battles to tell how much"}},
		{320, 680, 0, Verdict{Text: "One-sided, in favour of Blue"}},
		{450, 150, 400, Verdict{Text: "One-sided, in favour of Red"}},
		{650, 350, 0, Verdict{Fair: true, Text: "Fair, with an edge to Red"}},
		{39, 21, 0, Verdict{Text: "In favour of Red, but too few battles to tell how much"}},
		{102, 98, 0, Verdict{Fair: true, Text: "An even fight"}},
		{20, 10, 0, Verdict{Text: "Too close to call yet"}},
		{5, 5, 0, Verdict{Text: "Too few battles to tell"}},
	} {
		r := Report{Battles: c.red + c.blue + c.draws, Draws: c.draws, Sides: []SideReport{{Name: "Red", Wins: c.red}, {Name: "Blue", Wins: c.blue}}}
		if got := judge(r); got != c.want {
			t.Errorf("%d against %d with %d drawn is %+v; want %+v", c.red, c.blue, c.draws, got, c.want)
		}
	}
}

func TestABattleThatIsWonBeforeItIsFoughtIsCalledSo(t *testing.T) {
	r := Report{Battles: 60, Rounds: histogram{0, 60}.timing(), Sides: []SideReport{{Name: "Red", Wins: 60}, {Name: "Blue"}}}
	if got := judge(r).Text; got != "Over in round 1 every time, so check the objectives of Red" {
		t.Errorf("the verdict is %q", got)
	}
}
