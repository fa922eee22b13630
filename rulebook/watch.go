package rulebook

import "slices"

// Watch keeps the first die that some pieces roll for some rules, so that a special rule can ask what it showed.
// The odds then tell that die's faces apart, even where the rule that rolls it would not.
type Watch struct {
	// By reports whether a piece's rolls count.
	By    func(piece int32) bool
	Rules []RuleID
	// Faces are those to tell apart.
	Faces []int
	// Shows is the die's face if it is one of them, -1 if it is another, and 0 until it is rolled.
	Shows int
}

func (t *Table) watching(rule RuleID) bool { return t.Watch != nil && t.Watch.awaits(t.piece, rule) }

func (w *Watch) awaits(piece int32, rule RuleID) bool {
	return w.Shows == 0 && slices.Contains(w.Rules, rule) && w.By(piece)
}

func (w *Watch) read(face int) int {
	if slices.Contains(w.Faces, face) {
		return face
	}
	return -1
}

// packed is a result together with what the die shows, as the one number by which a walk groups its branches.
// Leaving the pair unmerged instead doubles the time of BenchmarkStoneOdds/watched. No face that is watched is over 100.
func packed(result, shows int) int { return result<<8 | (shows + 1) }

// rollWatched rolls the watched die, apart from any that go with it.
func (t *Table) rollWatched(rule RuleID, why string, sides int, group func(face int) int) int {
	face := t.dice.Grouped(t.request(rule, why, 1, sides), func(face int) int { return packed(group(face), t.Watch.read(face)) })
	t.show()
	t.Watch.Shows = t.Watch.read(face)
	return face
}

// mergedWatched is [Table.Merged] for a part that may roll the watched die.
func (t *Table) mergedWatched(part func() int) int {
	before := t.Watch.Shows
	both := t.dice.Merged(func() int {
		t.Watch.Shows = before
		result := part()
		return packed(result, t.Watch.Shows)
	})
	t.Watch.Shows = both&0xff - 1
	return both >> 8
}
