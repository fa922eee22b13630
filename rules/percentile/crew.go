package percentile

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// job is a task at which a crew may spend more than one round.
type job int

const (
	loading job = 1 + iota
	aiming
	firing
	ramming
	raising
)

func (j job) String() string {
	return [...]string{loading: "Loading", aiming: "Aiming", firing: "Firing", ramming: "The swing", raising: "Raising"}[j]
}

// crewNeeded is the minimum crew of an engine or a ladder.
func (g *game) crewNeeded(p *battle.Piece) int {
	if isEngine(p) {
		return g.engineOf(p).Crew
	}
	return g.Scaling.Crew
}

// hands is percentile.hands: the figures that could work a piece now.
func (g *game) hands(b *battle.State, p *battle.Piece) []*battle.Piece {
	return b.Beside(p, g.Hands.Reach, battle.Only(p.Side()), "crewing", func(q *battle.Piece) bool {
		return isFigure(q) && isFree(b, q)
	})
}

// isFree reports whether a figure is on its feet with its action still to take.
func isFree(b *battle.State, p *battle.Piece) bool {
	return !b.Spent(p, battle.Acted) && !p.Is(prone) && !p.Is(battle.Rise) && panicOf(b, p) == nil
}

// checkCrew is percentile.crew, as it forbids work.
func (g *game) checkCrew(b *battle.State, p *battle.Piece) error {
	if err := checkAction(b, p); err != nil {
		return err
	}
	need := g.crewNeeded(p)
	if have, least := len(g.hands(b, p)), rulebook.DivideUp(need*g.Crew.LeastPercent, 100); have < least {
		return b.Refuse(ruleCrew, "%s has %d of its crew of %d; it needs at least %d within %v, on their feet and yet to act",
			p.Name, have, need, least, g.Hands.Reach)
	}
	return nil
}

// picked is percentile.hands: it gives the hands at a piece, with the best claim first, and how many of them make its crew.
func (g *game) picked(b *battle.State, p *battle.Piece) (hands []*battle.Piece, size int) {
	hands = g.hands(b, p)
	claim := func(q *battle.Piece) int {
		switch other := b.Linked(q, post); {
		case q == b.Linked(p, aimer):
			return 3 * maxSkill
		case other == nil || other == p || !other.InPlay():
			return maxSkill + 1 + q.Get(engineering)
		}
		return q.Get(engineering)
	}
	size = min(len(hands), g.crewNeeded(p))
	if size < len(hands) {
		slices.SortStableFunc(hands, func(q, r *battle.Piece) int { return claim(r) - claim(q) })
	}
	return hands, size
}

// muster posts a piece's crew to it, and lets any others go.
func (g *game) muster(b *battle.State, p *battle.Piece) []*battle.Piece {
	hands, size := g.picked(b, p)
	for i, q := range hands {
		if i < size {
			b.Link(q, post, p)
		} else if b.Linked(q, post) == p {
			b.Link(q, post, nil)
		}
	}
	return hands[:size]
}

// enlist spends the action of a piece and its crew, and reports whether they are short-handed.
func (g *game) enlist(b *battle.State, p *battle.Piece) (crew []*battle.Piece, short bool) {
	crew = g.muster(b, p)
	b.Spend(p, battle.Acted)
	for _, q := range crew {
		b.Spend(q, battle.Acted)
	}
	need := g.crewNeeded(p)
	if short = len(crew) < need; short {
		b.Note(ruleCrew, "%s has %d of its crew of %d, so the work takes %d times as long.", p.Name, len(crew), need, g.Crew.Slowdown)
	} else {
		b.Spend(p, fullyManned)
		b.Note(ruleCrew, "%s has its crew of %d.", p.Name, need)
	}
	return crew, short
}

// labour is percentile.crew: one round's work on a task of so many actions.
func (g *game) labour(b *battle.State, p *battle.Piece, what job, actions int) (crew []*battle.Piece, finished bool) {
	crew, short := g.enlist(b, p)
	pace, done := g.Crew.Slowdown, 0
	if short {
		pace = 1
	}
	if job(p.Get(task)) == what {
		done = p.Get(work)
	}
	left := actions*g.Crew.Slowdown - done - pace
	if left <= 0 {
		b.Set(p, task, 0)
		b.Set(p, work, 0)
		return crew, true
	}
	b.Set(p, task, int(what))
	b.Set(p, work, done+pace)
	b.Note(ruleCycle, "%v goes on. Rounds still needed at this pace: %d.", what, rulebook.DivideUp(left, pace))
	return crew, false
}

// haul is how far a crew moves its piece in a round.
func (g *game) haul(b *battle.State, p *battle.Piece) battle.Gait {
	far := g.Scaling.Speed
	if isEngine(p) {
		far = g.engineOf(p).Speed
	}
	hands, size := g.picked(b, p)
	team := teamOf(hands[:size])
	if len(team.Figures) < g.crewNeeded(p) {
		far /= geo.Length(g.Crew.Slowdown)
	}
	return battle.Gait{Far: min(far, team.Pace), Wheeled: true, Team: team}
}

func teamOf(crew []*battle.Piece) *battle.Team {
	return battle.TeamOf(crew, func(q *battle.Piece) geo.Length { return q.Size(speed) })
}

// push moves a ram or a ladder, and its crew with it.
func (g *game) push(b *battle.State, p *battle.Piece, to battle.Spot, gait battle.Gait) {
	crew, _ := g.enlist(b, p)
	b.Move(p, to, gait)
	b.Set(p, movedIn, b.Round())
	b.Set(p, task, 0)
	for _, q := range crew {
		b.Set(q, movedIn, b.Round())
	}
}

// best gives the first of some figures with the highest of a skill.
func best(figures []*battle.Piece, skill battle.Attr) *battle.Piece {
	return slices.MaxFunc(figures, func(p, q *battle.Piece) int { return p.Get(skill) - q.Get(skill) })
}
