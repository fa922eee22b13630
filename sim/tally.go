package sim

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// tally adds up the battles of one variant. It is the same size however many there are.
type tally struct {
	variant *Variant

	battles, quiet, orders     int
	stalled                    int
	stalls                     map[stallCause]Stall
	unfinished                 int
	firstFault                 Fault
	wins, lost                 [battle.MaxSides + 1]int
	gained, forfeited          int // battles that the first team won here and not in the first variant, and the reverse
	rounds, breached, gateFell histogram
	endings                    map[ending]*endingTally
	kinds                      []kindTally
	kindOf                     []int // by piece ID; -1 for what costs nothing
	dealt                      []int // scratch, by kind
	cell                       geo.Length
	fell                       map[geo.Point]int
}

type ending struct {
	winner               battle.Side
	how                  string
	way                  battle.Way
	wipedOut, nobodyLeft bool
}

type endingTally struct{ battles, first int }

type kindTally struct {
	side            battle.Side
	name            string
	pieces, points  int
	dealt, survived int
	repaid          int
}

// histogram counts battles by a round.
type histogram []int

func (h *histogram) add(round int) {
	if round >= len(*h) {
		*h = append(*h, make([]int, round+1-len(*h))...)
	}
	(*h)[round]++
}

func newTally(v *Variant) *tally {
	const cellsAcross = 48
	b := v.start
	t := &tally{
		variant: v, endings: map[ending]*endingTally{}, fell: map[geo.Point]int{}, stalls: map[stallCause]Stall{},
		cell: max(1, max(b.Field().Max.X, b.Field().Max.Y)/cellsAcross),
	}
	for _, p := range b.Loose() {
		i, cost := -1, b.Cost(p)
		if cost > 0 && (p.InPlay() || p.ToCome()) && p.Side() != battle.Referee {
			name := b.Sort(p)
			i = slices.IndexFunc(t.kinds, func(k kindTally) bool { return k.side == p.Side() && k.name == name })
			if i < 0 {
				i, t.kinds = len(t.kinds), append(t.kinds, kindTally{side: p.Side(), name: name})
			}
			t.kinds[i].pieces += p.Get(battle.Count)
			t.kinds[i].points += cost
		}
		t.kindOf = append(t.kindOf, i)
	}
	t.dealt = make([]int, len(t.kinds))
	return t
}

// add counts the nth battle. Base is how the same seed went in the first variant.
func (t *tally) add(b *battle.Battle, o, base outcome, nth int) {
	t.battles++
	t.gained += count(o.winner == 1 && base.winner != 1)
	t.forfeited += count(o.winner != 1 && base.winner == 1)
	if o.fault != "" {
		t.unfinished++
		if t.firstFault.Battle == 0 || nth < t.firstFault.Battle {
			t.firstFault = Fault{nth, o.fault}
		}
		return
	}
	t.wins[o.winner]++
	t.addStall(o.stall, nth)
	t.orders += b.Acts()

	summary := b.Summary()
	t.quiet += count(summary.Quiet)
	t.rounds.add(summary.Rounds)
	t.breached.add(summary.Breached)
	t.gateFell.add(summary.GateFell)
	key := ending{o.winner, summary.How, summary.Way, summary.WipedOut, summary.NobodyLeft}
	if t.endings[key] == nil {
		t.endings[key] = &endingTally{first: nth}
	}
	t.endings[key].battles++
	t.endings[key].first = min(t.endings[key].first, nth)
	t.addPieces(b)
}

func (t *tally) addPieces(b *battle.Battle) {
	clear(t.dealt)
	for i, was := range t.variant.start.Loose() {
		p := b.Loose()[i]
		left := p.Get(battle.Count) * count(p.Get(battle.Out) != battle.Fallen)
		if kind := t.kindOf[i]; kind >= 0 {
			t.dealt[kind] += p.Get(battle.Dealt) - was.Get(battle.Dealt)
			t.kinds[kind].survived += left
		}
		if lost := was.Get(battle.Count) - left; lost > 0 && (was.InPlay() || was.ToCome()) && p.Kind.Role == battle.Figure {
			t.lost[b.Leader(was.Side())] += lost
			t.fell[geo.Point{X: p.At().X / t.cell, Y: p.At().Y / t.cell}] += lost
		}
	}
	for i, dealt := range t.dealt {
		t.kinds[i].dealt += dealt
		t.kinds[i].repaid += count(dealt >= battle.DealtPerPoint*t.kinds[i].points)
	}
}

func count(so bool) int {
	if so {
		return 1
	}
	return 0
}
