package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
)

// race makes the moves that win or save the battle, which come before any attack.
func (c *Commander) race() string {
	b, p := c.b, c.p
	if !c.reached {
		return ""
	}
	switch c.aim.Aim {
	case battle.CarryOff:
		flag := c.aim.Pieces[0]
		switch bearer := b.Bearer(flag); {
		case c.holding:
		case bearer == p:
			return because(!c.waitsForEscort() && c.goTo(b.Home(p)), "carrying the flag home wins the battle")
		case bearer == nil && p.At().Within(c.self.Pace, flag.At()) && c.straightTo(b.Spot(flag)):
			return because(!c.inMelee() && c.goTo(b.Spot(flag)), "it can reach the flag")
		}
	case battle.Hold:
		if !c.aim.Zone.Within(c.aim.Radius+c.self.Pace, p.At()) || c.holding && c.threat > 1 || c.inZone(p) || c.holderOfZone(c.friends) != nil {
			return ""
		}
		if c.holding {
			return because(c.enter(c.place()), "the enemy wins if nobody stands on that ground")
		}
		return because(c.holderOfZone(c.foes) == nil && c.enter(c.place()), "nobody guards the ground that it has to hold")
	default:
	}
	return ""
}

// toAim is how long the figure needs to get to the aim, going by the straight line with a little over.
func (c *Commander) toAim() drill.Rounds {
	at, radius := c.aim.Zone, c.aim.Radius
	if c.aim.Aim != battle.Hold {
		spot, _ := c.place()
		if at, radius = spot.At(), 0; !spot.Named() {
			return 0
		}
	}
	time := c.self.march(c.p.At().Distance(at)*9/8 - radius)
	if c.aim.Aim == battle.CarryOff {
		time += c.self.march(at.Distance(c.b.Home(c.p).At()))
	}
	return time
}

// mustKeepMoving reports whether a figure that cannot both move and shoot has no time to stop.
func (c *Commander) mustKeepMoving() bool {
	if c.self.Range == 0 || c.self.Charges || c.aim == anyEnemy {
		return false
	}
	if c.holding {
		return c.setting(haste) == 0 && c.neededAtThePrize() && !c.inZone(c.p)
	}
	time := c.toAim()
	return (c.task.duty == advance && c.reached || c.task.duty == follow) && time > drill.Round && c.pressed(time)
}

// advance takes a figure toward the aim, and through whoever stands in the way.
func (c *Commander) advance() string {
	const chasing = "it goes after the nearest enemy that it can get at"
	b, p, self := c.b, c.p, c.self
	at, radius := c.place()
	hurried := c.pressed(c.toAim())
	if at.Piece != nil && at.Piece.Able() && !c.isFoe(at.Piece) && at.Piece != p { // a friend has the flag
		if c.reached {
			return c.escort(at.Piece)
		}
		at = battle.Spot{}
	}
	if at.Piece == p && c.reached && c.waitsForEscort() {
		return "" // it has the flag, and is waiting for its escort
	}
	if self.Range > 0 {
		if reason, busy := c.skirmish(hurried); busy {
			return reason
		}
	} else if foe := c.quarryInReach(func(foe *battle.Piece) bool {
		return !hurried || at.At().Square(foe.At()) < at.At().Square(p.At()) || c.inZone(foe)
	}); foe != nil {
		if !self.Charges && !hurried && c.gathering(at) {
			return ""
		}
		switch thing := c.quarryPast(foe); {
		case thing == nil:
		case b.Reaches(p, thing, b.Touch()):
			return ""
		case c.goTo(b.Spot(thing)):
			return "its friends have the guards in hand"
		}
		if c.engage(foe) {
			return "it can close with the enemy"
		}
	}
	if thing := c.quarryAtHand(at); thing != nil {
		return because(!b.Reaches(p, thing, b.Touch()) && c.engage(thing), "that too must be destroyed, and is at hand")
	}
	if c.aim.Aim == battle.Hold && c.aim.Zone.Within(radius+self.Pace*3/2, p.At()) {
		if holder := c.holderOfZone(c.foes); holder != nil && c.engage(holder) {
			return "the ground is not held while an enemy stands on it"
		}
	}
	if unit := c.screenFor(at); unit != nil && !hurried && !c.waitsForTheGuns() {
		return because(c.keepBehind(unit, at.At()), "alone in front it would be ridden down")
	}
	switch {
	case c.inZone(p) || at.Named() && !hurried && c.gathering(at):
		return ""
	case at.Named() && c.waitsForTheGuns():
		if c.pressed(2*c.toAim() + 3*drill.Round) { // it would only have to turn round again
			return ""
		}
		return c.keepOutOfRange()
	case at.Named() && !hurried && c.stopShort(at):
		return "from there it can rush the guns, and they cannot reach it"
	case at.Named() && c.keepLine(at):
		return "the line advances"
	case !c.reached && c.task.duty == advance && !c.holding && c.aim != anyEnemy: // the plan found it no way
		if self.Range > 0 {
			break
		}
		if !c.hunt() {
			return c.keepOutOfRange()
		}
		return chasing
	case at.Named() && (at.Piece == nil || at.OnTop() || !at.Piece.Fixed()) && c.enter(at, radius):
		return "the way to the objective is open"
	}
	foe := b.Nearest(p.At(), battle.MaxField, c.foes, (*battle.Piece).Able)
	if foe == nil {
		return ""
	}
	if (c.reached || c.task.duty == pass || c.straightTo(b.Spot(foe))) && c.engage(foe) || c.hunt() || self.Range > 0 && c.seekShot(foe) {
		return chasing
	}
	return ""
}

// quarryAtHand gives a piece that is to be destroyed, if it is within a move and nearer than the aim; or nil.
func (c *Commander) quarryAtHand(aim battle.Spot) *battle.Piece {
	p := c.p
	for q := range c.quarries {
		if q != aim.Piece && p.At().Square(q.At()) < p.At().Square(aim.At()) && c.isAtHand(q) {
			return q
		}
	}
	return nil
}

// quarryPast gives a thing that is to be destroyed and is within a move, if a friend is already fighting the enemy who guards it; or nil.
func (c *Commander) quarryPast(guard *battle.Piece) *battle.Piece {
	for q := range c.quarries {
		if !q.Able() && c.isAtHand(q) && len(c.b.Beside(guard, c.b.Touch(), c.friends, "", (*battle.Piece).Able)) > 0 {
			return q
		}
	}
	return nil
}

// isAtHand reports whether a piece is the enemy's, and one straight move away.
func (c *Commander) isAtHand(q *battle.Piece) bool {
	return q.InPlay() && c.isFoe(q) && c.p.Footprint().Gap(q.Footprint()) <= c.self.Pace && c.straightTo(c.b.Spot(q))
}

// hunt goes after the nearest enemy in the figure's own region.
func (c *Commander) hunt() bool {
	b, p, gait := c.b, c.p, c.self.gait()
	own := b.RegionOf(gait, p, b.Spot(p))
	reach := battle.MaxField
	if !c.reached { // the plan has looked farther, and found nobody
		reach = 2 * c.self.Pace
	}
	foe := b.Nearest(p.At(), reach, c.foes, func(foe *battle.Piece) bool { return foe.Able() && b.RegionOf(gait, p, b.Spot(foe)) == own })
	return foe != nil && c.engage(foe)
}

// seekShot brings a shooter nearer to an enemy that it cannot walk to.
func (c *Commander) seekShot(foe *battle.Piece) bool {
	if c.markInRange(c.p, c.self) != nil {
		return false
	}
	edge, found := c.b.Approach(c.p, c.self.gait(), foe.At(), c.self.Range*2/3)
	return found && c.goTo(edge)
}

// skirmish has a shooter stand where it has a mark, or step up to one, while there is time.
func (c *Commander) skirmish(hurried bool) (reason string, busy bool) {
	if hurried || c.setting(haste) == settingsOf-1 {
		return "", false
	}
	foe, inRange := c.markAtHand()
	if inRange && !c.isMasked() || c.waitsForTheGuns() {
		return "", true
	}
	if at, _ := c.place(); c.gathering(at) {
		return "", true
	}
	if foe != nil && c.comeInRange(foe, c.self.Range-c.stature()) {
		return "it can come in range and shoot first", true
	}
	return "", false
}

// isMasked reports whether a shooter has had time for a shot and taken none, as when its marks are all in melee with friends.
func (c *Commander) isMasked() bool {
	return c.b.Round()-c.b.LastUsed(c.p) > c.self.longest().Cycle.Whole()+1
}
