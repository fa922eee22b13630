package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/chance"
	"castellan.example/castellan.git/geo"
)

// turn is what holds while one side gives its orders. It all follows from the notebook.
type turn struct {
	side          battle.Side
	foes, friends battle.SideSet
	doctrine      doctrine
	mind          battle.Mind
	scheme
	// aim is the objective that the side is after or, if it is holding, that it must deny.
	aim *battle.Objective
	// marching says that pieces may move in this step.
	marching   bool
	step       string
	explaining bool

	// The piece being led.
	p     *battle.Piece
	self  *profile
	task  task
	order battle.Order
}

// scheme is the conclusion of a side's planning.
type scheme struct {
	// holding says that the side waits for the enemy, and reached that there is an open way to the aim.
	holding, reached bool
	// softening says that the troops wait while their engines wear the enemy down.
	softening bool
	// owner and number pick the aim from a side's objectives; with no owner it is the enemy's defeat.
	owner  battle.Side
	number int
	// threat is how many rounds a holding side has before an enemy could be at the prize.
	threat int
	doors  sighting
}

// sighting is what a side has seen of the enemy's doors.
type sighting struct {
	open int // up to mostOpen
	// doubted says that some were shut a round ago, and may well be so again in another.
	doubted bool
}

const mostOpen = 7

// noThreat is the threat of an enemy who has no way to the prize.
const noThreat = 255

func flag(on bool) int {
	if on {
		return 1
	}
	return 0
}

// scratch is space that is used again and again.
type scratch struct {
	turns              int // counts the turns opened, to date the tasks given
	soundings          int // counts the ways looked for in planning, for a Hard commander's budget
	given              []assignment
	changedTasks       []battle.Task
	near, guns, inView []*battle.Piece
	around             []bystander
	marks              []mark
	probe              battle.Order
	planning
}

// resume takes up a turn from its notebook.
func (c *Commander) resume(side battle.Side, notes battle.Notebook) {
	c.turns++
	d := readDoctrine(notes.Plan)
	c.turn = turn{side: side, foes: c.b.Foes(side), friends: c.b.Friends(side), doctrine: d, step: c.b.Step()}
	c.mind = battle.Mind{Daring: min(1, d.settings[daring]-1), Mood: c.luck(0)}
	c.marching = c.walk != nil && c.inStep(c.walk)
	c.scheme = readScheme(notes.Scheme)
	c.adopt(c.scheme)
}

// anyEnemy is the aim of a side that has no other.
var anyEnemy = &battle.Objective{Aim: battle.Defeat, Words: "defeat the enemy"}

func (c *Commander) adopt(s scheme) {
	s.doors = c.doors
	c.scheme, c.aim = s, anyEnemy
	if s.owner > 0 && s.owner <= c.b.Sides() && s.number < len(c.b.Objectives(s.owner)) {
		c.aim = &c.b.Objectives(s.owner)[s.number]
	}
}

// open begins a turn: it plans afresh if the battle has changed enough, and gives what to write in the notebook.
func (c *Commander) open(side battle.Side, d doctrine) battle.Notebook {
	notes := c.b.Notebook(side)
	notes.Plan = d.note()
	c.resume(side, notes)
	if c.b.Round() == 0 || c.level == Random || !c.marching && notes.Stamp != 0 {
		return notes
	}
	c.b.LookAs(side)
	defer c.b.LookAs(battle.Referee)
	if c.stamp() != notes.Stamp || c.doors.doubted {
		c.judgeDoors()
		c.plan()
		notes.Stamp, notes.Tasks = c.stamp(), c.newTasks()
	}
	if c.holding {
		c.threat = c.gaugeThreat()
	}
	notes.Scheme = c.note()
	return notes
}

// replanEvery is the most rounds for which a plan is left as it is.
const replanEvery = 4

// stamp sums up what a plan depends on: the gaps, the gear and its crews, and who is at the walls or over them.
func (c *Commander) stamp() int {
	b := c.b
	sum := uint64(doctrine{settings: c.doctrine.settings}.note())
	mix := func(n int) { sum = sum*31 + uint64(n) }
	c.eachGap(func(way battle.Passage) { mix(int(way.Middle.X + way.Middle.Y + way.Width)) })
	for i := range b.Objectives(c.side) {
		if secured(b, &b.Objectives(c.side)[i]) {
			mix(i + 1)
		}
	}
	intruders, climbed := false, false
	for _, p := range b.Loose() {
		switch own := p.Side() == c.side; {
		case !p.InPlay():
		case p.Kind.Role != battle.Figure:
			if own || p.Is(battle.Height) || p.Kind.IsFlag() {
				mix(int(p.ID)<<3 | flag(p.Is(battle.Open))<<2 | flag(p.Is(battle.Height))<<1 | flag(p.Is(battle.On)))
			}
		case own:
			switch t := c.taskOf(p).duty; {
			case t == advance || t == guard:
			case t == idle || t == serve || t == breach || t == scale || t == brace || p.Kind.Ranked:
				mix(int(p.ID)<<3 | flag(t == idle)<<2 | flag(p.Able())<<1 | flag(p.Is(battle.Entered) && c.onWall(p) != nil))
			case p.Is(battle.Entered) && c.onWall(p) != nil:
				climbed = true
			}
		case c.isFoe(p):
			intruders = intruders || p.Is(battle.Entered)
		}
	}
	if c.holds(c.side) && !c.reached {
		mix(flag(len(c.escalades()) > 0))
	}
	every := min(max(replanEvery, b.Setup.Limit.Rounds/16), 2*replanEvery)
	return int(chance.Key(sum, uint64(flag(intruders)+2*flag(climbed)), uint64(b.Round()/every))>>34) + 1
}

func (c *Commander) inStep(v *battle.Verb) bool { return v.Step == "" || v.Step == c.step }

func (c *Commander) setting(of choice) int { return c.doctrine.settings[of] }

func (c *Commander) isFoe(p *battle.Piece) bool { return c.foes.Has(p.Side()) }

func (c *Commander) isFriend(side battle.Side) bool { return c.friends.Has(side) }

// onWall gives the wall that a piece stands on, or nil.
func (c *Commander) onWall(p *battle.Piece) *battle.Wall {
	if on := c.b.Linked(p, battle.On); on != nil && on.Fixed() && !c.b.Passable(on) {
		return c.b.WallOf(on)
	}
	return nil
}

func isFloor(p *battle.Piece) bool { return p != nil && p.Kind.Role == battle.Floor }

// aboard gives the ship that a piece is on, or nil.
func (c *Commander) aboard(p *battle.Piece) *battle.Piece {
	if on := c.b.Linked(p, battle.On); on != nil && on.Kind.Role == battle.Vessel {
		return on
	}
	return nil
}

// ladderUnder gives what a figure is part of the way up, or nil.
func (c *Commander) ladderUnder(p *battle.Piece) *battle.Piece {
	if on := c.b.Linked(p, battle.On); on != nil && isWayUp(on) {
		return on
	}
	return nil
}

// isWayUp reports whether a piece is a ladder or line that stands against a wall.
func isWayUp(p *battle.Piece) bool { return p.Kind.Role == battle.Item && p.Is(battle.Height) }

func isRamp(p *battle.Piece) bool { return p.Fieldwork() == battle.SiegeTower && isWayUp(p) }

func (c *Commander) stature() geo.Length { return c.b.Rules.Stature }

// patience is the rounds of which a side gives some part to a hope. A generous limit must not make it wait the longer.
func (c *Commander) patience() int {
	const most = 48
	return min(most, c.b.Setup.Limit.Rounds)
}

func (c *Commander) roundsLeft() int { return c.b.Setup.Limit.Rounds - c.b.Round() + 1 }
