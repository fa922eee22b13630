package battle

import (
	"slices"

	"castellan.example/castellan.git/field"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// Fieldwork is a sort of piece that the core gives every game, and runs by the siege rules.
// A ruleset's own orders and hooks never see one, except as a target.
type Fieldwork uint8

// The fieldworks. A boat is given only to a game with no ships of its own.
const (
	SiegeTower Fieldwork = 1 + iota
	Mine
	Causeway
	Boat
)

// Fieldwork says which sort a piece is; 0 for any other piece.
func (p *Piece) Fieldwork() Fieldwork { return p.Kind.fieldwork }

// Fieldworks lists those that there have been, wrecked ones too.
func (b *Planner) Fieldworks() []*Piece { return b.fieldworks }

// addFieldworks gives them to a game whose troops have a gait, by which they are pushed and rowed.
func (r *Ruleset) addFieldworks() {
	i := slices.IndexFunc(r.Verbs, func(v *Verb) bool { return v.Gait != nil })
	if i < 0 {
		return
	}
	r.walk = new(*r.Verbs[i])
	r.extendWalk(r.Verbs[i])
	r.Kinds = slices.Concat(r.Kinds, r.fieldworkKinds())
	for _, v := range []*Verb{enterVerb(), leaveVerb(), rampVerb(), causewayVerb(), landVerb()} {
		v.Step = r.walk.Step
		r.Verbs = append(slices.Clip(r.Verbs), v)
	}
	r.Verbs = append(r.Verbs, wreckVerb(), digVerb(), springVerb())
	own := r.EndRound
	r.EndRound = func(b *State) {
		if b.burnMines(); own != nil {
			own(b)
		}
	}
}

// The names of the fieldworks' kinds, unless house rules have taken them, and of their pictures.
var fieldworkNames = [...]string{SiegeTower: "siege-tower", Mine: "mine", Causeway: "causeway", Boat: "boat"}

func (r *Ruleset) fieldworkKinds() []*Kind {
	size := int(r.usualPassage())
	kinds := []*Kind{
		{
			fieldwork: SiegeTower, Help: "shelters troops, and drops a ramp onto a wall", Role: Item, Glyph: 'T',
			Values: map[Attr]int{Length: size, Width: size, MaxHits: r.Works.SiegeTowers.Hits}, Takes: []Attr{MaxHits, Hits},
		},
		{
			fieldwork: Mine, Help: "the shaft of a mine, dug in secret to a wall or tower", Role: Item, Glyph: 'V', Radius: r.usualPassage() / 3,
			Values: map[Attr]int{MaxHits: 1},
		},
		{fieldwork: Causeway, Role: Marker, Glyph: '=', Unlisted: true},
		{
			fieldwork: Boat, Help: "carries troops over water", Role: Vessel, Glyph: 'W',
			Values: map[Attr]int{Length: 3 * size, Width: size * 5 / 4, Height: int(r.Stride / 2), MaxHits: r.Works.Landing.Hits},
			Takes:  []Attr{Length, Width, MaxHits, Hits},
		},
	}
	if slices.ContainsFunc(r.Kinds, func(k *Kind) bool { return k.Role == Vessel }) {
		kinds = kinds[:len(kinds)-1]
	}
	for _, k := range kinds {
		k.Name, k.Look, k.Class = fieldworkNames[k.fieldwork], fieldworkNames[k.fieldwork], -1
	}
	return kinds
}

func (r *Ruleset) fieldworkKind(sort Fieldwork) *Kind {
	return r.Kinds[slices.IndexFunc(r.Kinds, func(k *Kind) bool { return k.fieldwork == sort })]
}

// extendWalk lets a game's own order to move take siege towers and boats.
func (r *Ruleset) extendWalk(v *Verb) {
	own := r.walk
	v.shared = true
	v.For = func(p *Piece) bool {
		return p.Fieldwork() == SiegeTower || p.Fieldwork() == Boat || p.Fieldwork() == 0 && own.For(p)
	}
	v.Ready = func(b *State, p *Piece) error {
		if p.Fieldwork() == 0 {
			return own.Ready(b, p)
		}
		_, err := b.conveyance(p)
		return err
	}
	v.Check = func(b *State, o *Order) error {
		if o.Piece.Fieldwork() == 0 {
			return own.Check(b, b.upRamp(o))
		}
		gait, _ := b.conveyance(o.Piece)
		return b.CheckMove(o.Piece, o.Target, gait)
	}
	v.Do = func(b *State, o *Order) {
		switch o.Piece.Fieldwork() {
		case SiegeTower:
			b.pushTower(o.Piece, o.Target)
		case Boat:
			b.row(o.Piece, o.Target)
		default:
			own.Do(b, b.upRamp(o))
		}
	}
	v.Reach = func(b *State, p *Piece) Reach {
		if p.Fieldwork() == 0 {
			return own.Reach(b, p)
		}
		gait, _ := b.conveyance(p)
		return Circle("move", gait.Far)
	}
}

// conveyance is the gait of a siege.siege-tower or the boat of siege.landing, or the reason that it cannot move.
func (b *State) conveyance(p *Piece) (Gait, error) {
	switch {
	case b.Spent(p, Moved):
		return Gait{}, b.Refuse(RuleRound, "%s has moved; wait for the next round", p.Name)
	case p.Fieldwork() == Boat:
		return b.rowing(p)
	}
	return b.pushing(p)
}

func (b *State) onFoot(p *Piece) bool { return p.Able() && !b.Rules.walk.Gait(b, p).Wheeled }

// checkLabourer refuses troops who could not now spend their whole round on foot.
func (b *State) checkLabourer(rule rulebook.RuleID, p *Piece) error {
	switch {
	case !b.onFoot(p):
		return b.Refuse(rule, "that is work for steady troops on foot, and not for %s", p.Name)
	case b.Spent(p, Acted|Moved):
		return b.Refuse(rule, "that takes a whole round, and %s has used some; wait for the next", p.Name)
	}
	return b.Rules.walk.Ready(b, p)
}

func isFigure(p *Piece) bool { return p.Kind.Role == Figure }

func (b *State) hasFieldwork(sorts ...Fieldwork) bool {
	return slices.ContainsFunc(b.fieldworks, func(p *Piece) bool { return slices.Contains(sorts, p.Fieldwork()) })
}

// checkFieldwork refuses one that house rules have banned, or that a scenario has put somewhere absurd.
func (b *State) checkFieldwork(p *Piece, placed bool) error {
	switch works := &b.Rules.Works; {
	case p.Fieldwork() == SiegeTower && !works.SiegeTowers.Allowed:
		return b.Refuse(RuleSiegeTower, "the house rules allow no siege towers")
	case p.Fieldwork() == Mine && !works.Mines.Allowed:
		return b.Refuse(RuleMine, "the house rules allow no mines")
	case p.Is(On):
		return b.Refuse(RuleField, "%s must stand on the ground", p.Name)
	case p.Fieldwork() == Boat && (!p.Is(Length) || !p.Is(Width)):
		return b.Refuse(RuleLanding, "a boat needs a length and a width")
	case p.Fieldwork() == Mine && placed && len(b.underminable(p)) == 0:
		return b.refuseFarShaft(p)
	}
	return nil
}

// fieldworkCost is so many of the game's plainest figures.
func (b *State) fieldworkCost(p *Piece) int {
	works, plain := &b.Rules.Works, b.Rules.Kinds[slices.IndexFunc(b.Rules.Kinds, func(k *Kind) bool { return k.Role == Figure })]
	worth := [...]int{SiegeTower: works.SiegeTowers.Worth, Mine: works.Mines.Worth, Boat: works.Landing.Worth}[p.Fieldwork()]
	return worth * b.Rules.Cost(b, &Piece{Kind: plain, v: plain.start})
}

// describe gives a loose piece's status tags.
func (b *State) describe(p *Piece) (tags []string) {
	switch p.Fieldwork() {
	case 0:
		if tags = b.Rules.Describe(b, p); b.Housed(p) {
			tags = append(tags, "in "+b.towerAround(p).Name)
		}
	case SiegeTower:
		if tags = append(tags, b.Sprintf("%d inside", figuresIn(b.Riders(p)))); p.Is(Height) {
			tags = append(tags, "ramp down")
		}
	case Mine:
		if part := b.sapOf(p); b.Secret(p, sap) != 0 || part != nil && b.privy(p) && b.Round() > 0 {
			tags = append(tags, "under "+b.sapName(part))
		}
		if p.Is(toil) {
			tags = append(tags, "fired", b.Sprintf("due in round %d", p.Get(toil)))
		}
	case Causeway:
		if p.Is(Open) {
			return []string{"filled"}
		}
		tags = append(tags, b.Sprintf("filling %d/%d", p.Get(toil), b.loadsFor(p)))
	default:
	}
	return tags
}

func figuresIn(pieces []*Piece) (n int) {
	for _, p := range pieces {
		n += p.Get(Count) * flagValue(p.InPlay() && isFigure(p))
	}
	return n
}

// surveyFieldworks says what ramps and causeways are to the ground. They share one structure, made when first needed.
func (b *State) surveyFieldworks() {
	var s field.Structure
	for _, p := range b.fieldworks {
		switch {
		case !p.InPlay():
		case p.Fieldwork() == Causeway && p.Is(Open):
			s.Patches = append(s.Patches, field.Patch{Shape: field.Shape{Slab: *p.Footprint()}, Going: field.Bridge})
		case p.Fieldwork() == SiegeTower && p.Is(Height):
			if ramp, lies := b.rampOf(p); lies {
				s.Portals = append(s.Portals, ramp)
			}
		}
	}
	if b.fieldworksSite == field.Ground && len(s.Patches)+len(s.Portals) > 0 {
		b.fieldworksSite = b.addSite(b.bounds, site{name: "the causeway"})
	}
	if b.fieldworksSite != field.Ground {
		b.ground.Set(b.fieldworksSite, s)
	}
}

// perish has each figure of a piece roll a die, and lost on so much or less.
func (b *State) perish(p *Piece, rule rulebook.RuleID, why, fate string, lostOn int) {
	lowest := [12]int{1, 1, 1, 1, 1, 1}
	count := p.Get(Count)
	lost := b.RollScored(rule, why, count, lowest[6-lostOn:][:6])
	switch lost {
	case 0:
		b.Note(rule, "A figure %s only on %d or less, so %s comes through.", fate, lostOn, p.Name)
	case count:
		b.Note(rule, "A figure %s on %d or less, so %s is lost.", fate, lostOn, p.Name)
		b.fell(p)
	default:
		b.Note(rule, "A figure %s on %d or less, so %s loses %d of %d.", fate, lostOn, p.Name, lost, count)
		b.Harm(p, lost, count)
		b.Add(p, Count, -lost)
	}
}

// handsReach is how near troops must be to push a siege tower, fill a ditch or step ashore.
func (b *State) handsReach() geo.Length { return max(b.Rules.Stature, b.Rules.widestFigure()) }

// HasFieldworkOrders reports whether anyone could have a use for them, which spares the commander asking in other battles.
func (b *Planner) HasFieldworkOrders() bool { return len(b.fieldworks) > 0 || b.vessels > 0 || b.dug }
