package battle

import (
	"slices"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
)

// The orders that concern a siege tower. Enter also takes troops aboard a ship, and Wreck also stops a mine or sinks a boat.
const (
	EnterVerb = "enter"
	LeaveVerb = "leave"
	RampVerb  = "ramp"
	WreckVerb = "wreck"
)

// towerAround gives the siege tower that a piece is in, or nil.
func (b *State) towerAround(p *Piece) *Piece {
	if len(b.fieldworks) > 0 {
		if on := b.Linked(p, On); on != nil && on.Fieldwork() == SiegeTower {
			return on
		}
	}
	return nil
}

// Housed reports whether a piece is inside a siege tower.
func (b *State) Housed(p *Piece) bool { return b.towerAround(p) != nil }

// checkHoused refuses an attack into a siege tower, or out of one.
func (b *State) checkHoused(o *Order) error {
	if len(b.fieldworks) == 0 {
		return nil
	}
	for _, p := range [...]*Piece{o.Piece, o.Target.Piece} {
		if p != nil && b.Housed(p) && o.Verb.Purpose&(ToHarm|ToBreak|ToHinder) != 0 && o.Verb.Rule != RuleOwnGame {
			return b.Refuse(RuleSiegeTower, "%s is inside %s, where nobody attacks or is attacked", p.Name, b.towerAround(p).Name)
		}
	}
	return nil
}

// hasRoomFor reports whether a siege tower can take in some more troops.
func (b *State) hasRoomFor(tower, p *Piece) bool {
	return figuresIn(b.Riders(tower))+p.Get(Count) <= b.Rules.Works.SiegeTowers.Holds
}

// pushers lists those who would push a siege tower: all in it who are free, and those beside it for as long as it has room or is short of hands.
func (b *State) pushers(tower *Piece) (crew []*Piece) {
	for _, p := range slices.Concat(b.Riders(tower), b.Beside(tower, 2*b.handsReach(), tower.Friends(), "pushing", (*Piece).Able)) {
		figures := &b.Rules.Works.SiegeTowers
		wanted := figuresIn(crew) < figures.Crew || figuresIn(crew)+p.Get(Count) <= figures.Holds && b.reaches(p, tower, b.handsReach())
		if wanted && !p.Opposes(tower) && b.checkLabourer(RuleSiegeTower, p) == nil {
			crew = append(crew, p)
		}
	}
	return crew
}

func (b *State) pushing(tower *Piece) (Gait, error) {
	figures, gait := &b.Rules.Works.SiegeTowers, Gait{Far: MaxField, Wheeled: true}
	if tower.Is(Height) {
		return Gait{}, b.Refuse(RuleSiegeTower, "%s has dropped its ramp, and stays where it is", tower.Name)
	}
	crew := b.pushers(tower)
	if figuresIn(crew) < figures.Crew {
		return Gait{}, b.Refuse(RuleSiegeTower, "it takes %d figures on foot to push %s, in it or within %v, and yet to move or act", figures.Crew, tower.Name, 2*b.handsReach())
	}
	gait.Team = &Team{Pace: MaxField}
	for _, p := range crew {
		own := b.Rules.walk.Gait(b, p)
		gait.Team.Pace, gait.Rough = min(gait.Team.Pace, own.Far), own.Rough
		if !b.Housed(p) {
			gait.Team.Figures = append(gait.Team.Figures, p)
		}
	}
	gait.Far = gait.Team.Pace * geo.Length(figures.Pace) / 100
	return gait, nil
}

// pushTower is siege.siege-tower: those who push it get inside, if there is room.
func (b *State) pushTower(tower *Piece, to Spot) {
	crew := b.pushers(tower)
	for _, p := range crew {
		if !b.Housed(p) && b.hasRoomFor(tower, p) {
			b.house(p, tower)
		}
	}
	gait, _ := b.pushing(tower)
	b.Note(RuleSiegeTower, "%d figures can push %s up to %v.", figuresIn(crew), tower.Name, gait.Far)
	b.Move(tower, to, gait)
	b.Spend(tower, Moved)
	for _, p := range crew {
		b.Spend(p, Acted|Moved)
	}
}

func (b *State) house(p, tower *Piece) {
	b.Mount(p, tower, 0)
	b.Note(RuleSiegeTower, "%s gets into %s.", p.Name, tower.Name)
}

func enterVerb() *Verb {
	return &Verb{
		Name: EnterVerb, Label: "Get in", Rule: RuleSiegeTower, Takes: AtFriend, Purpose: ToReady, For: isFigure, Prepare: []string{"move"},
		Given: func(b *State) bool { return b.hasFieldwork(SiegeTower) || b.canLand() },
		Ready: func(b *State, p *Piece) error { return b.checkLabourer(RuleSiegeTower, p) },
		Check: func(b *State, o *Order) error {
			p, into := o.Piece, o.Target.Piece
			switch ship := into.Kind.Role == Vessel; {
			case into.Fieldwork() != SiegeTower && (!ship || !b.canLand()) || b.Linked(p, On) == into:
				return b.Refuse(RuleSiegeTower, "name a siege tower or a ship that %s is not yet in", p.Name)
			case ship && b.deckUnder(p) != nil:
				return b.Refuse(RuleLanding, "%s is aboard a ship already; land first", p.Name)
			case !ship && !b.hasRoomFor(into, p):
				return b.Refuse(RuleSiegeTower, "%s holds %d figures, and has no room for %s", into.Name, b.Rules.Works.SiegeTowers.Holds, p.Name)
			case !b.Reaches(p, into, b.handsReach()):
				return b.Refuse(RuleSiegeTower, "%s must be within %v of %s; move up to it", p.Name, b.handsReach(), into.Name)
			}
			return nil
		},
		Do: func(b *State, o *Order) {
			p, into := o.Piece, o.Target.Piece
			if b.Spend(p, Acted|Moved); into.Fieldwork() == SiegeTower {
				b.house(p, into)
				return
			}
			b.Place(p, b.Aboard(into, p))
			b.Note(RuleLanding, "%s goes aboard %s.", p.Name, into.Name)
		},
	}
}

// leaveVerb is for a real table. On a map, troops leave a siege tower by moving.
func leaveVerb() *Verb {
	return &Verb{
		Name: LeaveVerb, Label: "Come out", Rule: RuleSiegeTower, When: OnTable, Purpose: ToMove, For: isFigure,
		Given: func(b *State) bool { return b.hasFieldwork(SiegeTower) },
		Ready: func(b *State, p *Piece) error {
			if !b.Housed(p) {
				return b.Refuse(RuleSiegeTower, "%s is not in a siege tower", p.Name)
			}
			return nil
		},
		Do: func(b *State, o *Order) {
			b.Note(RuleSiegeTower, "%s comes out of %s: move the model from there.", o.Piece.Name, b.towerAround(o.Piece).Name)
			b.Dismount(o.Piece)
		},
	}
}

func rampVerb() *Verb {
	return &Verb{
		Name: RampVerb, Label: "Drop the ramp", Rule: RuleSiegeTower, Takes: AtWall, Purpose: ToCross | ToReady, Prepare: []string{"move"},
		shared: true, For: func(p *Piece) bool { return p.Fieldwork() == SiegeTower },
		Ready: func(b *State, tower *Piece) error {
			manned := func() bool {
				return figuresIn(b.Riders(tower)) > 0 || len(b.Beside(tower, b.handsReach(), tower.Friends(), "", (*Piece).Able)) > 0
			}
			switch {
			case tower.Is(Height):
				return b.Refuse(RuleSiegeTower, "the ramp of %s is down already", tower.Name)
			case !b.Trusting(manned):
				return b.Refuse(RuleSiegeTower, "nobody is in %s, or beside it, to drop its ramp", tower.Name)
			}
			return nil
		},
		Check: checkRamp,
		Do: func(b *State, o *Order) {
			tower, section := o.Piece, o.Target.Piece
			b.Spend(tower, Acted|Moved)
			b.StandAgainst(tower, section)
			b.SetSize(tower, Height, section.Size(Height))
			b.Note(RuleSiegeTower, "%s drops its ramp onto %s. Troops on foot go up through it as by a stair.", tower.Name, b.WallOf(section).Name)
		},
	}
}

func checkRamp(b *State, o *Order) error {
	tower, section := o.Piece, o.Target.Piece
	reach := b.Rules.Stature * geo.Length(b.Rules.Works.SiegeTowers.High)
	switch {
	case b.Passable(section) || b.WallOf(section).bridge != nil:
		return b.Refuse(RuleSiegeTower, "%s has no walkway to drop a ramp on", section.Name)
	case b.Left(RuleSiegeTower):
		return nil
	case !b.Reaches(tower, section, b.Rules.Stature/2):
		return b.Refuse(RuleSiegeTower, "%s must be within %v of %s; push it there", tower.Name, b.Rules.Stature/2, section.Name)
	}
	if climb := b.ClimbTo(section, tower); climb > reach {
		return b.Refuse(RuleSiegeTower, "%s reaches %v, and the wall rises %v above its foot; find a lower place, or fill the ditch", tower.Name, reach, climb)
	}
	return nil
}

// rampOf is the way up through a siege tower whose ramp is down, if the wall before it still stands.
func (b *State) rampOf(tower *Piece) (field.Portal, bool) {
	front := tower.Size(Length) / 2
	section := b.topAt(b.Onward(tower, front+b.Touch()/2).at)
	if section == nil || b.Passable(section) {
		return field.Portal{}, false
	}
	foot := b.Onward(tower, max(0, front-b.Rules.widestFigure()))
	return field.Portal{From: b.placeOf(foot), To: b.placeOf(b.TopNear(section, tower)), Cost: tower.Size(Height) / 2}, true
}

// wreckVerb is how troops attack a siege.siege-tower, the shaft of a siege.mine, or a boat.
func wreckVerb() *Verb {
	return &Verb{
		Name: WreckVerb, Label: "Set about wrecking", Rule: RuleSiegeTower, Takes: AtFoe, Purpose: ToHinder, For: isFigure, Prepare: []string{"move"},
		Given: func(b *State) bool { return b.hasFieldwork(SiegeTower, Mine, Boat) },
		Ready: func(b *State, p *Piece) error { return b.checkLabourer(RuleSiegeTower, p) },
		Check: func(b *State, o *Order) error {
			switch target, reach := o.Target.Piece, b.Rules.Stature/2+b.Rules.widestFigure(); {
			case !IsTimber(target) && !isMine(target):
				return b.Refuse(RuleSiegeTower, "name a siege tower or a boat of the enemy's, or the shaft of a mine")
			case !b.Reaches(o.Piece, target, reach):
				return b.Refuse(RuleSiegeTower, "%s must be within %v of %s: on the ground, or at its ramp", o.Piece.Name, reach, target.Name)
			case len(b.InContact(o.Piece, o.Piece.Foes(), (*Piece).Able)) > 0:
				return b.Refuse(RuleSiegeTower, "%s has the enemy upon it; fight them first", o.Piece.Name)
			}
			return nil
		},
		Do: func(b *State, o *Order) {
			if b.Spend(o.Piece, Acted|Moved); b.wrecks() {
				b.Hit()
				b.Batter(o.Target.Piece)
			}
		},
	}
}

func (b *State) wrecks() bool {
	if b.Left(RuleSiegeTower) {
		return b.Happened(RuleSiegeTower, "Does it take a hit?")
	}
	roll, needed := b.Roll(RuleSiegeTower, "wrecking", 1, 6)+b.Edge(), b.Rules.Works.SiegeTowers.WreckedOn
	b.Note(RuleSiegeTower, "Axes and fire score a hit on %d or more, and the roll is %d.", needed, roll)
	return roll >= needed
}

// Batter is siege.siege-tower, for one that an engine has struck by its own game's rules: it loses a hit.
func (b *State) Batter(p *Piece) {
	b.Harm(p, 1, p.Get(MaxHits))
	b.Add(p, Hits, -min(1, p.Get(Hits)))
	b.Note(RuleSiegeTower, "%s takes a hit, and has %d of %d left.", p.Name, p.Get(Hits), p.Get(MaxHits))
	if !p.Is(Hits) {
		b.wreck(p)
	}
}

// wreck is the end of a fieldwork. Those in a siege tower may get out alive; those in a boat do not.
func (b *State) wreck(p *Piece) {
	b.Kill(p)
	b.Note(RuleSiegeTower, "%s is wrecked.", p.Name)
	inside := slices.Clone(b.Riders(p))
	for _, q := range inside {
		if p.Fieldwork() == Boat {
			b.takeWithIt(RuleLanding, q)
		} else {
			b.Dismount(q)
		}
	}
	b.Each(slices.DeleteFunc(inside, func(q *Piece) bool { return !q.InPlay() }), func(q *Piece) {
		b.perish(q, RuleSiegeTower, "the wreck", "dies in the wreck", b.Rules.Works.SiegeTowers.LostOn)
	})
}

// upRamp has a move from a lowered ramp to a wall go to its top, where from anywhere else it goes to its foot.
func (b *State) upRamp(o *Order) *Order {
	if section := o.Target.Piece; section != nil && section.Kind.Role == Section && b.atRamp(o.Piece) && !b.Passable(section) && b.onFoot(o.Piece) {
		o.Target.on = section
	}
	return o
}

// atRamp reports whether troops are in or beside a siege tower of their own side's whose ramp is down.
func (b *State) atRamp(p *Piece) bool {
	return isFigure(p) && slices.ContainsFunc(b.fieldworks, func(tower *Piece) bool {
		return tower.Fieldwork() == SiegeTower && tower.Is(Height) && tower.InPlay() && !p.Opposes(tower) &&
			p.Footprint().Gap(tower.Footprint()) <= b.handsReach()
	})
}

// isRamp reports whether a place is the foot of the way up through a siege tower. A route may shift that by a figure's width, to find room.
func (b *State) isRamp(foot field.Place) bool {
	return slices.ContainsFunc(b.ground.Structure(b.fieldworksSite).Portals, func(ramp field.Portal) bool {
		return ramp.From.On == foot.On && ramp.From.At.Within(b.Rules.widestFigure(), foot.At)
	})
}

// IsTimber reports whether a target, which may be nil, is a siege tower or a boat of siege.landing, which an engine's shot can [State.Batter].
func IsTimber(p *Piece) bool {
	return p != nil && (p.Fieldwork() == SiegeTower || p.Fieldwork() == Boat)
}
