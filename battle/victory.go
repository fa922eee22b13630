package battle

import (
	"fmt"
)

// How a battle ended, in the clock's ending; from endedByObjective up it counts the winner's objectives.
const (
	endedByLimit = 1 + iota
	endedByTie
	endedByObjective
)

// These lie beyond the number of any objective.
const (
	endedByPoints = 1<<20 + iota
	endedBySurrender
)

// Over reports whether the battle has ended.
func (b *State) Over() bool { return b.clock.Is(ending) }

// Winner is the [State.Leader] of the team that won; 0 for a draw or while the battle goes on.
func (b *State) Winner() Side { return Side(b.clock.Get(winner)) }

// LimitWinner is the leader of the team that wins on reaching the round limit; 0 for a draw.
func (b *Planner) LimitWinner() Side { return b.limitWinner }

func (b *State) result() string {
	switch how := b.clock.Get(ending); {
	case how == endedByTie:
		return fmt.Sprintf("A draw: opposed objectives were met in round %d.", b.Round())
	case how == endedByPoints && b.Winner() == 0:
		return fmt.Sprintf("A draw on points: %s.", b.scoreWords())
	case how == endedByPoints:
		return fmt.Sprintf("Victory on points for %s: %s.", b.TeamName(b.Winner()), b.scoreWords())
	case how == endedBySurrender && b.Winner() == 0:
		return fmt.Sprintf("A draw: every side had given up by round %d.", b.Round())
	case how == endedBySurrender:
		return fmt.Sprintf("Victory for %s in round %d: the enemy gave up.", b.TeamName(b.Winner()), b.Round())
	case how == endedByLimit && b.Winner() == 0:
		return fmt.Sprintf("A draw: round %d was the last.", b.Round())
	case how == endedByLimit && b.wipedOut(b.Friends(b.Winner())):
		return fmt.Sprintf("Victory for %s, at the cost of all its troops: round %d was the last, and the enemy has met no objective.", b.TeamName(b.Winner()), b.Round())
	case how == endedByLimit:
		return fmt.Sprintf("Victory for %s, who held out to the end of round %d.", b.TeamName(b.Winner()), b.Round())
	}
	return fmt.Sprintf("Victory for %s in round %d. Their aim: %s.", b.TeamName(b.Winner()), b.Round(), b.decisive().Words)
}

func (b *State) decisive() *Objective {
	return &b.objectives[b.Winner()][b.clock.Get(ending)-endedByObjective]
}

// Summary is what a simulation keeps of a finished battle.
type Summary struct {
	// How is the winner's Aim, or "limit", "points", "surrender" or "tie".
	How string
	// Way is how most of the winner's figures that got into the enemy's castle did so.
	Way Way
	// Breached and GateFell are the rounds in which a wall and a door first gave way; 0 if none did.
	Breached, GateFell int
	// Quiet says that it reached the limit with no harm done in its last quarter.
	Quiet bool
	// WipedOut says that it ran on to the limit with none of the winner's enemies left to fight.
	WipedOut bool
	// NobodyLeft says that the limit gave it to a team that had nobody left to fight.
	NobodyLeft bool
	// Rounds is its length or, if the enemy was wiped out, the last round in which any harm was done.
	Rounds int
}

// Summary sums up a battle that is over.
func (b *Battle) Summary() Summary {
	s := Summary{How: "tie", Breached: b.clock.Get(firstBreach), GateFell: b.clock.Get(firstGate)}
	switch how := b.clock.Get(ending); {
	case how == endedByLimit:
		s.How = "limit"
	case how == endedByPoints:
		s.How = "points"
	case how == endedBySurrender:
		s.How = "surrender"
	case how >= endedByObjective:
		s.How = string(b.decisive().Aim)
	}
	s.Quiet = b.Round() == b.Setup.Limit.Rounds && 4*b.clock.Get(lastHarm) <= 3*b.Round()
	if s.Rounds = b.Round(); s.How == "limit" && b.Winner() != 0 {
		s.WipedOut, s.NobodyLeft = b.wipedOut(b.Foes(b.Winner())), b.wipedOut(b.Friends(b.Winner()))
	}
	if s.WipedOut {
		s.Rounds = max(1, b.clock.Get(lastHarm))
	}
	var entered [ByEscalade + 1]int
	for _, p := range b.Loose() {
		if way := Way(p.Get(Entered)); way != NoWay && b.Allied(p.Side(), b.Winner()) && p.Kind.Role == Figure {
			entered[way] += max(1, p.Get(Count))
			if entered[way] > entered[s.Way] {
				s.Way = way
			}
		}
	}
	return s
}

// willFight reports whether a piece is a figure that is able, or still to come.
func (p *Piece) willFight() bool { return p.Able() || p.ToCome() && p.Kind.Role == Figure }

// wipedOut reports whether some sides had figures, and have none left to fight. At a real table a side may list none.
func (b *State) wipedOut(sides SideSet) (so bool) {
	for _, p := range b.Loose() {
		if p.Kind.Role == Figure && sides.Has(p.Side()) {
			if p.willFight() {
				return false
			}
			so = true
		}
	}
	return so
}

func (b *State) ableFigures(side Side) int {
	n := 0
	for _, p := range b.Loose() {
		if p.Side() == side && p.Able() {
			n += p.Get(Count)
		}
	}
	return n
}

// judge is core.victory, at the end of a round.
func (b *State) judge() {
	if b.counting && !b.Left(RuleVictory) {
		b.takeStock()
	}
	how, victor := b.verdict()
	b.Set(b.clock, ending, how)
	b.Set(b.clock, winner, int(victor))
	if how != 0 && b.Explaining {
		b.Note(RuleVictory, "%s", b.result())
	}
}

// verdict says how the battle ends in this round, and for whom; 0 if it goes on.
func (b *State) verdict() (how int, victor Side) {
	for side := Side(1); side <= b.Sides(); side++ {
		switch i := b.objectiveMet(side); {
		case i < 0 || b.Allied(side, victor) || b.Friends(side)&b.fighting() == 0:
		case how == 0:
			how, victor = endedByObjective+i, b.Leader(side)
		default:
			how, victor = endedByTie, 0
		}
	}
	switch left := b.fighting(); {
	case how != 0:
		return how, victor
	case left == 0:
		return endedBySurrender, 0
	case left&b.Foes(left.first()) == 0:
		return endedBySurrender, b.Leader(left.first())
	case b.Round() < b.Setup.Limit.Rounds:
		return 0, 0
	case b.onPoints:
		return endedByPoints, b.aheadOnPoints()
	case left&b.Friends(b.limitWinner) == 0:
		return endedByLimit, 0
	}
	return endedByLimit, b.limitWinner
}

func (b *State) objectiveMet(side Side) int {
	if i := b.upheldClaim(side); i >= 0 || b.Left(RuleVictory) {
		return i
	}
	for i := range b.objectives[side] {
		if b.met(&b.objectives[side][i]) {
			return i
		}
	}
	return -1
}
