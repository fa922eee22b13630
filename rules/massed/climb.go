package massed

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// A unit's raised ladders, or its grapple lines, are one piece: its gear. The unit is On that piece
// until its last figure is up, and its Rise is that of its leading figures. Once they are at the top,
// one stands at the head of each ladder, and those who went before him are counted in over.

// climbing gives the gear that a unit is on, or nil.
func climbing(b *battle.State, p *battle.Piece) *battle.Piece {
	if on := b.Linked(p, battle.On); on != nil && on.Is(against) {
		return on
	}
	return nil
}

// climbersOn gives the unit on some gear, or nil.
func climbersOn(b *battle.State, gear *battle.Piece) *battle.Piece {
	if p := b.Linked(gear, party); p != nil && p.InPlay() && climbing(b, p) == gear {
		return p
	}
	return nil
}

// stillBelow reports whether a unit is climbing and none of it has reached the top.
func stillBelow(b *battle.State, p *battle.Piece) bool {
	gear := climbing(b, p)
	return gear != nil && p.Get(battle.Rise) < gear.Get(battle.Height)
}

// onTheWall is how many figures of a climbing unit have left its ladders for the walkway.
func onTheWall(b *battle.State, p *battle.Piece) int {
	if climbing(b, p) == nil {
		return 0
	}
	return min(p.Get(over), p.Get(battle.Count))
}

// atTheTop is how many figures of a climbing unit have reached the top, on the wall or still to get onto it.
func atTheTop(b *battle.State, p *battle.Piece) int {
	if stillBelow(b, p) {
		return 0
	}
	return min(p.Get(over)+p.Get(queued)+climbing(b, p).Get(battle.Count), p.Get(battle.Count))
}

// onOneLadder is how many of a unit's figures are on the fullest of its ladders: one for each inch climbed.
func onOneLadder(b *battle.State, p *battle.Piece) int {
	gear := climbing(b, p)
	rungs := min(rulebook.DivideUp(p.Get(battle.Rise), int(inch)), abreast(gear.Size(battle.Height)))
	return min(rungs, rulebook.DivideUp(p.Get(battle.Count)-onTheWall(b, p), gear.Get(battle.Count)))
}

// atTheFoot is how many figures of a climbing unit are still on the ground.
func atTheFoot(b *battle.State, p *battle.Piece) int {
	return max(0, p.Get(battle.Count)-onTheWall(b, p)-onOneLadder(b, p)*climbing(b, p).Get(battle.Count))
}

// mount puts a unit at the bottom of some gear.
func mount(b *battle.State, p, gear *battle.Piece) {
	b.Ranks().FormAtFoot(p, b.Face(wallOf(b, gear), gear.Size(centre)), gear)
	b.Link(gear, party, p)
	b.Link(p, battle.On, gear)
	for _, a := range [...]battle.Attr{over, queued, headway} {
		b.Set(p, a, 0)
	}
	clearMark(b, p, footed)
}

// ascend is massed.climb: a unit spends the rest of its move going up.
func (g *game) ascend(b *battle.State, p, gear *battle.Piece) {
	b.Spend(p, battle.Moved|climbed)
	before, cost := atTheTop(b, p), g.climbCost(b, p, gear)
	var arrivals int
	if b.Left(ruleClimb) {
		arrivals = reportedClimb(b, p, gear)
	} else {
		arrivals = g.followUp(b, p, gear, cost)
	}
	if stillBelow(b, p) {
		return
	}
	reached := min(before+arrivals, p.Get(battle.Count))
	b.Set(p, queued, max(0, reached-p.Get(over)-gear.Get(battle.Count)))
	b.Note(ruleClimb, "That brings %v of %s to the top, of %d.", rulebook.Count(reached, "figure"), p.Name, p.Get(battle.Count))
	if !marked(p, footed) && g.barred(b, p, gear) {
		b.Note(ruleEscalade, "At the top, %s must fight for a foothold.", p.Name)
		return
	}
	goOver(b, p)
}

// followUp takes a unit's figures up in single file, an inch apart, and gives how many more reach the top.
func (g *game) followUp(b *battle.State, p, gear *battle.Piece, cost geo.Length) (arrivals int) {
	lines, rest := gear.Get(battle.Count), max(0, gear.Size(battle.Height)-p.Size(battle.Rise))
	followers := rulebook.DivideUp(p.Get(battle.Count)-atTheTop(b, p), lines)
	if rest > 0 {
		arrivals, followers = lines, followers-1
	}
	gain := min(max(0, g.gait(p).Far)*inch/cost, max(0, rest+geo.Length(followers)*inch-p.Size(headway)))
	b.Add(p, battle.Rise, int(min(gain, rest)))
	b.Add(p, marched, int(gain*cost/inch))
	if gain < rest {
		b.Note(ruleClimb, "At %v of movement for each 10 ft, %s can climb %v, which leaves %v to go.", cost, p.Name, gain, rest-gain)
		return 0
	}
	b.Note(ruleClimb, "At %v of movement for each 10 ft, %s can climb %v, one figure an inch behind another.", cost, p.Name, gain)
	past := p.Size(headway) + gain - rest
	b.SetSize(p, headway, past%inch)
	return arrivals + lines*int(past/inch)
}

// reportedClimb is the climb of a table that uses its own rule for it.
func reportedClimb(b *battle.State, p, gear *battle.Piece) (arrivals int) {
	left, prompt := p.Get(battle.Count)-atTheTop(b, p), "How many of the climbers reach the top in this move?"
	if left == 1 { // which is answered yes or no
		prompt = "Does the last climber reach the top?"
	}
	if left > 0 {
		arrivals = b.HowMany(ruleClimb, prompt, left)
	}
	rest := max(0, gear.Get(battle.Height)-p.Get(battle.Rise))
	if arrivals == 0 {
		rest /= 2
	}
	b.Add(p, battle.Rise, rest)
	return arrivals
}

// climbCost is the movement that an inch of height takes. It uses up the hindrance of massed.grapples.
func (g *game) climbCost(b *battle.State, p, gear *battle.Piece) geo.Length {
	if marked(p, linesCut) {
		if !g.Grapples.Lasting {
			clearMark(b, p, linesCut)
		}
		b.Note(ruleGrapples, "The lines have been cut, which slows this move.")
		return g.Grapples.Cost
	}
	_, _, tackle := g.tackleNamed(gear.Kind.Name)
	return tackle.Cost
}

// goOver lets those who have reached the top onto the wall. With its last figure the unit leaves its gear.
func goOver(b *battle.State, p *battle.Piece) {
	reached := atTheTop(b, p)
	b.Add(p, over, p.Get(queued))
	b.Set(p, queued, 0)
	if reached < p.Get(battle.Count) {
		b.Note(ruleEscalade, "Put %v of %s at the top of the wall; the other %d are still to climb.", rulebook.Count(reached, "figure"), p.Name, p.Get(battle.Count)-reached)
		return
	}
	b.Note(ruleEscalade, "Put all of %s on the wall.", p.Name)
	stepOnto(b, p, climbing(b, p))
}

func stepOnto(b *battle.State, p, gear *battle.Piece) {
	b.Ranks().StepOnto(p, wallOf(b, gear), gear.Size(centre))
	clearMark(b, p, linesCut)
}

// comeDown takes a unit off its gear. Those who are on the wall stay there.
func comeDown(b *battle.State, p *battle.Piece) {
	switch left := onTheWall(b, p); {
	case left == p.Get(battle.Count):
		goOver(b, p)
		return
	case left > 0:
		detach(b, p, left)
	}
	b.Dismount(p)
	clearMark(b, p, linesCut)
	b.Note(ruleClimb, "Put %s back at the foot of the wall.", p.Name)
}

// detach is massed.escalade for figures who are cut off on the wall: they become a unit, as worn and as steady as the rest.
func detach(b *battle.State, p *battle.Piece, figures int) {
	before, part := p.Get(battle.Count), b.Spawn(p.Kind, p.Name, p.Side(), b.Spot(p))
	for _, a := range [...]battle.Attr{shaken, battle.Routed, terrible, reloading, spellsCast, marks, marched, parapetFoe} {
		b.Set(part, a, p.Get(a))
	}
	b.Set(part, battle.Count, figures)
	b.Set(part, battle.Files, 1)
	b.Set(part, loads, 0)
	b.Set(part, strength, p.Get(strength)*figures/before)
	b.Spend(part, battle.Moved)
	stepOnto(b, part, climbing(b, p))
	b.Add(p, strength, -part.Get(strength))
	b.Set(p, battle.Count, before-figures)
	b.Ranks().CloseRanks(p, before)
	b.Note(ruleEscalade, "That cuts off %v of %s on the wall, who are now a unit of their own: %s.", rulebook.Count(figures, "figure"), p.Name, part.Name)
}

// takeDown removes gear or a section's marker, and grounds anyone who was climbing there.
func takeDown(b *battle.State, p *battle.Piece) {
	if climbers := climbersOn(b, p); climbers != nil {
		comeDown(b, climbers)
	}
	b.Set(p, battle.Out, battle.Gone)
}
