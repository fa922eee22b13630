package sim

import (
	"cmp"
	"fmt"
	"slices"
)

// Verdict says whether a fight is fair, as far as its battles show.
type Verdict struct {
	Fair bool `json:"fair"`
	// Stalled says that so many battles stalled that the wins are no measure of the fight.
	Stalled bool   `json:"stalled"`
	Text    string `json:"text"`
}

const (
	// fairShare is the most that the strongest side of a fair fight takes of the wins that it shares with the weakest.
	fairShare = 0.65
	// doubt is how far past that line the interval may reach, for a verdict on either side of it.
	doubt         = 0.05
	enoughBattles = 30
)

func judge(r Report) Verdict {
	if stalls(r) {
		return Verdict{Stalled: true, Text: fmt.Sprintf("No verdict: %d of %d battles stalled", r.Stalled, r.Battles)}
	}
	best, worst := slices.MaxFunc(r.Sides, byWins), slices.MinFunc(r.Sides, byWins)
	edge := wilson(best.Wins, best.Wins+worst.Wins)
	ahead := edge.Low > 0.5
	switch {
	case r.Battles < enoughBattles && edge.Low <= fairShare:
		return Verdict{Text: "Too few battles to tell"}
	case best.Wins == 0:
		return Verdict{Text: "Nobody wins"}
	case r.Rounds.Mean == 1 && !r.Resumed && worst.Wins == 0:
		return Verdict{Text: "Over in round 1 every time, so check the objectives of " + best.Name}
	case undecided(r) && ahead:
		return Verdict{Text: "Mostly undecided, and otherwise in favour of " + best.Name}
	case undecided(r):
		return Verdict{Text: "Mostly undecided"}
	case edge.Share > fairShare && edge.Low > fairShare-doubt:
		return Verdict{Text: "One-sided, in favour of " + best.Name}
	case ahead && (edge.Share > fairShare || edge.High > fairShare+doubt):
		return Verdict{Text: "In favour of " + best.Name + ", but too few battles to tell how much"}
	case ahead:
		return Verdict{Fair: true, Text: "Fair, with an edge to " + best.Name}
	case edge.High > fairShare:
		return Verdict{Text: "Too close to call yet"}
	}
	return Verdict{Fair: true, Text: "An even fight"}
}

func undecided(r Report) bool { return 2*(r.Draws+r.Unfinished) > r.Battles }

func byWins(p, q SideReport) int { return cmp.Compare(p.Wins, q.Wins) }
