package sim

import (
	"cmp"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// Report is what came of one variant.
type Report struct {
	Name string `json:"name"`
	Seed uint64 `json:"seed"`
	// Resumed says that the battles were played on from a saved one.
	Resumed bool           `json:"resumed,omitempty"`
	Battles int            `json:"battles"`
	Wins    map[string]int `json:"wins"`
	Draws   int            `json:"draws"`
	// Unfinished battles could not go on; Fault says why, for the first of them.
	Unfinished int    `json:"unfinished"`
	Fault      *Fault `json:"fault,omitempty"`
	// Quiet battles reached the round limit with no harm done in their last quarter.
	Quiet int `json:"quiet"`
	// Stalled battles were lost or drawn at the limit by a side that made no progress in their last quarter. They count among the wins and draws too.
	Stalled int    `json:"stalled"`
	Stall   *Stall `json:"stall,omitempty"`
	// Orders counts each figure or engine that acts, once a step.
	Orders int          `json:"orders"`
	Sides  []SideReport `json:"sides"`
	// Verdict says whether the fight is fair.
	Verdict Verdict `json:"verdict"`
	// Obstacles says why a side that never won could not have met an objective.
	Obstacles []string `json:"obstacles,omitempty"`
	// Change is in the first side's share of wins, from the first variant's on the same seeds.
	Change *Interval `json:"change,omitempty"`

	Rounds   Timing       `json:"rounds"`
	Breached Timing       `json:"breached"`
	GateFell Timing       `json:"gateFell"`
	Endings  []Ending     `json:"endings"`
	Kinds    []KindReport `json:"kinds"`
	Fell     FallMap      `json:"fell"`
}

// Fault is a battle that could not go on.
type Fault struct {
	Battle int    `json:"battle"`
	Reason string `json:"reason"`
}

// SideReport is how one team fared, or a side that has no allies.
type SideReport struct {
	Name string `json:"name"`
	// Members names its sides, and Side is the number of the first.
	Members []string    `json:"members"`
	Side    battle.Side `json:"side"`
	Wins    int         `json:"wins"`
	Interval
	Points int `json:"points"`
	// Budget is the scenario's, which a study may take the side over.
	Budget  int `json:"budget,omitempty"`
	Figures int `json:"figures"`
	// Lost is the mean number of its figures that fell.
	Lost float64 `json:"lost"`
}

// OverBudget reports whether the side fields more than its scenario allows.
func (s SideReport) OverBudget() bool { return s.Budget > 0 && s.Points > s.Budget }

// Timing is the rounds in which something happened, over the battles in which it did.
type Timing struct {
	Battles int     `json:"battles"`
	Mean    float64 `json:"mean"`
	Median  int     `json:"median"`
	// ByRound counts the battles for each round from 1.
	ByRound []int `json:"byRound"`
}

// Ending is one way in which battles ended.
type Ending struct {
	// Winner is "" for a draw. How is the objective met, or "limit" or "tie".
	Winner string `json:"winner"`
	How    string `json:"how"`
	// Way is how the winner got in: "breach", "gate", "escalade", or "" if it had no need to.
	Way string `json:"way"`
	// WipedOut says that the limit was reached with none of the winner's enemies left to fight.
	WipedOut bool `json:"wipedOut,omitempty"`
	// NobodyLeft says that the limit gave the battle to a winner who had nobody left to fight.
	NobodyLeft bool `json:"nobodyLeft,omitempty"`
	Battles    int  `json:"battles"`
	// Example is the number of the first such battle, and Seed the seed that plays it again.
	Example int    `json:"example"`
	Seed    uint64 `json:"seed"`
}

// KindReport is what one side's pieces of one sort did for their points.
type KindReport struct {
	Side   string `json:"side"`
	Kind   string `json:"kind"`
	Pieces int    `json:"pieces"`
	Points int    `json:"points"`
	// Dealt is the mean worth, in points, of what they destroyed.
	Dealt float64 `json:"dealt"`
	// Repaid is the share of battles in which that came to their cost, and Survived the share of them left at the end.
	Repaid   float64 `json:"repaid"`
	Survived float64 `json:"survived"`
}

// FallMap is where figures fell. A unit's losses count where it ended the battle.
type FallMap struct {
	Cell  geo.Length `json:"cell"`
	Cells []FallCell `json:"cells"`
}

// FallCell is a square of the field, by its south-west corner, with the mean number that fell in it.
type FallCell struct {
	At      geo.Point `json:"at"`
	Figures float64   `json:"figures"`
}

func (t *tally) report(seed uint64, compared bool) Report {
	b := t.variant.start
	r := Report{
		Name: t.variant.Name, Seed: seed, Resumed: t.variant.resumed, Battles: t.battles, Wins: map[string]int{}, Draws: t.wins[battle.Referee],
		Unfinished: t.unfinished, Quiet: t.quiet, Stalled: t.stalled, Stall: t.commonestStall(seed), Orders: t.orders,
		Rounds: t.rounds.timing(), Breached: t.breached.timing(), GateFell: t.gateFell.timing(),
		Endings: t.endingReports(seed), Kinds: []KindReport{}, Fell: t.fallMap(),
	}
	if t.unfinished > 0 {
		r.Fault = new(t.firstFault)
	}
	if compared {
		r.Change = new(paired(t.gained, t.forfeited, t.battles))
	}
	for _, leader := range b.Leaders() {
		r.Wins[b.TeamName(leader)] = t.wins[leader]
		r.Sides = append(r.Sides, t.teamReport(leader))
	}
	r.Verdict, r.Obstacles = judge(r), t.obstacles(r)
	for _, k := range t.kinds {
		r.Kinds = append(r.Kinds, KindReport{
			Side: b.SideName(k.side), Kind: k.name, Pieces: k.pieces, Points: k.points,
			Dealt: t.mean(k.dealt) / battle.DealtPerPoint, Repaid: t.mean(k.repaid), Survived: t.mean(k.survived) / float64(k.pieces),
		})
	}
	return r
}

func (t *tally) obstacles(r Report) (reasons []string) {
	if t.variant.obstacles == nil || r.Battles == 0 || r.Unfinished > 0 || !slices.ContainsFunc(r.Sides, func(s SideReport) bool { return s.Wins == 0 }) {
		return nil
	}
	for _, o := range t.variant.obstacles() {
		if r.Wins[t.variant.start.TeamName(o.Side)] == 0 {
			reasons = append(reasons, o.Reason)
		}
	}
	return reasons
}

func (t *tally) teamReport(leader battle.Side) SideReport {
	b, wins := t.variant.start, t.wins[leader]
	r := SideReport{Name: b.TeamName(leader), Side: leader, Wins: wins, Interval: wilson(wins, t.battles), Lost: t.mean(t.lost[leader])}
	budgeted := true
	for i, side := range t.variant.setup.Sides {
		if member := battle.Side(i + 1); b.Allied(leader, member) {
			r.Members, budgeted = append(r.Members, side.Name), budgeted && side.Budget > 0
			r.Points, r.Budget, r.Figures = r.Points+b.Points(member), r.Budget+side.Budget, r.Figures+b.Strength(member)
		}
	}
	r.Budget *= count(budgeted)
	return r
}

func (t *tally) mean(total int) float64 {
	return float64(total) / float64(max(1, t.battles-t.unfinished))
}

func (t *tally) endingReports(seed uint64) []Ending {
	endings := []Ending{}
	for e, n := range t.endings {
		winner := ""
		if e.winner != battle.Referee {
			winner = t.variant.start.TeamName(e.winner)
		}
		endings = append(endings, Ending{
			Winner: winner, How: e.how, Way: e.way.String(), WipedOut: e.wipedOut, NobodyLeft: e.nobodyLeft,
			Battles: n.battles, Example: n.first, Seed: BattleSeed(seed, n.first),
		})
	}
	slices.SortFunc(endings, func(p, q Ending) int { return cmp.Or(q.Battles-p.Battles, p.Example-q.Example) })
	return endings
}

func (t *tally) fallMap() FallMap {
	m := FallMap{Cell: t.cell, Cells: []FallCell{}}
	for at, figures := range t.fell {
		m.Cells = append(m.Cells, FallCell{geo.Point{X: at.X * t.cell, Y: at.Y * t.cell}, t.mean(figures)})
	}
	slices.SortFunc(m.Cells, func(p, q FallCell) int { return cmp.Or(cmp.Compare(p.At.Y, q.At.Y), cmp.Compare(p.At.X, q.At.X)) })
	return m
}

// timing leaves out round 0, which stands for never.
func (h histogram) timing() Timing {
	t := Timing{ByRound: append([]int{}, h[min(1, len(h)):]...)}
	sum := 0
	for i, n := range t.ByRound {
		t.Battles, sum = t.Battles+n, sum+(i+1)*n
	}
	for seen := 0; 2*seen < t.Battles; t.Median++ {
		seen += t.ByRound[t.Median]
	}
	t.Mean = float64(sum) / float64(max(1, t.Battles))
	return t
}
