package rulebook_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"castellan.example/castellan.git/chance"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/rulebook/ruletest"
)

type mood int

func (m mood) String() string { return [...]string{"calm", "cross"}[m] }

func smallBook() *rulebook.Book {
	return &rulebook.Book{Name: "small", Unit: geo.Inches, Rules: []rulebook.Rule{
		{ID: "small.shot", Standing: rulebook.Printed},
		{ID: "small.pot", Standing: rulebook.Ruling, Changed: true},
	}}
}

func TestANoteHoldsTheDiceRolledSinceTheLast(t *testing.T) {
	table := ruletest.Table(t, smallBook(), "3+4,6,9")
	total := table.Roll("small.shot", "range", 2, 6) + table.Roll("small.shot", "luck", 1, 8) + table.Roll("small.shot", "nothing", 0, 4)
	table.Note("small.shot", "%d at %v and %v, %v, %t, %.1f", total, geo.Round(2.504), geo.Degrees(45), mood(1), true, 0.25+0.5)
	table.Confide(2, "small.pot", "%s for %d", rulebook.RuleID("oil"), table.Roll("small.pot", "burns", 2, 6))

	want := []rulebook.Step{
		{Rule: "small.shot", Standing: "printed", Text: `13 at 2.5" and 45°, cross, true, 0.8`, Dice: []int{3, 4, 6}, Sides: 8, Typed: true},
		{Rule: "small.pot", Standing: "ruling", Text: "oil for 9", Dice: []int{9}, Typed: true, Changed: true, Secret: 2},
	}
	if diff := cmp.Diff(want, table.Steps); diff != "" {
		t.Error(diff)
	}
	if table.Rolled() != 3 {
		t.Errorf("counted %d rolls, want 3", table.Rolled())
	}
}

func TestARefusalNamesItsRuleAndShowsAMissByAHair(t *testing.T) {
	table := &rulebook.Table{Book: smallBook()}
	err := table.Refuse("small.shot", "%v is beyond %v", geo.Units(54)+1, geo.Units(54))
	if _, ok := errors.AsType[*rulebook.Refusal](err); !ok || err.Error() != `54.0001" is beyond 54" (small.shot)` {
		t.Errorf("got %v", err)
	}
}

func TestASilentTableAllocatesNothing(t *testing.T) {
	var dice chance.Roller
	table := rulebook.NewTable(smallBook(), &dice)
	table.Terse = true
	name := strings.Repeat("n", 3)
	allocs := testing.AllocsPerRun(100, func() {
		dice.Reseed(7)
		table.Begin()
		n := 1000 + table.Roll("small.shot", "range", 2, 6)
		n += table.RollGrouped("small.shot", "aim", 100, func(face int) int { return face / n })
		n += table.RollScored("small.shot", "hits", 9, []int{0, 0, 0, 1, n, 2})
		table.Note("small.shot", "%d %v %s %v %f", n, geo.Units(n), name, geo.Angle(n), float64(n))
		table.Confide(1, "small.pot", "%v %v", rulebook.Count(n, name), geo.Point{X: geo.Units(n)})
		if table.Refuse("small.shot", "%d %s", n, name) == nil {
			t.Error("no refusal")
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestANoteCountsItsNouns(t *testing.T) {
	table := rulebook.NewTable(smallBook(), nil)
	tries := rulebook.Counted[string]{Number: "1.5", One: "try", Several: "tries"}
	got := table.Sprintf("%v, %v, %v, %v at %v", rulebook.Count(0, "hit"), rulebook.Count(1, "hit"), rulebook.Count("1", "round"), tries, geo.Pt(1, 2))
	if want := "0 hits, 1 hit, 1 round, 1.5 tries at 1,2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

type parentGame struct{ answer int }

func (parentGame) Left(rule rulebook.RuleID) bool             { return rule == "small.shot" }
func (p parentGame) Outcome(rulebook.RuleID, string, int) int { return p.answer }
func (parentGame) Edge() int                                  { return 2 }

func TestPlayersAnswerForRulesLeftToThem(t *testing.T) {
	table := ruletest.Table(t, smallBook(), "")
	if table.Left("small.shot") || table.Edge() != 0 {
		t.Error("a table with no players leaves nothing to them, and has no edge")
	}
	table.Players = parentGame{1}
	if !table.Left("small.shot") || table.Edge() != 2 || !table.Happened("small.shot", "Did it hit?") || table.HowMany("small.shot", "How many fell?", 5) != 1 {
		t.Error("the players' answers were not passed on")
	}
	if a, b := table.Steps[0].Text, table.Steps[1].Text; a != "Did it hit? The table says yes." || b != "How many fell? The table says 1." {
		t.Errorf("noted %q and %q", a, b)
	}
}
