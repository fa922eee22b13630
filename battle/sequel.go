package battle

import (
	"maps"
	"slices"
	"strings"
)

// Sequel is a scenario that starts as the battle stands, and lists what it has to leave out. Its pieces may
// need moving, and its objectives and special rules may name the dead, so it has yet to be made sound.
// [Battle.Wounds] then completes it.
func (b *Battle) Sequel() (next *Setup, leftOut []string) {
	next = new(*b.Setup)
	next.Tags, next.Sides = nil, slices.Clone(next.Sides)
	next.Options = b.changedValues(b.clock, &values{}, b.Rules.Options)
	next.Special, leftOut = b.specialFromNow()
	for i := range next.Sides {
		side := &next.Sides[i]
		side.Budget, side.Buy, side.Deploy, side.Pieces = 0, nil, nil, []PieceSetup{}
		side.Objectives = slices.DeleteFunc(slices.Clone(side.Objectives), func(s ObjectiveSetup) bool {
			met := b.settled(Side(i+1), s)
			if met != "" {
				leftOut = append(leftOut, "the objective of "+side.Name+" to "+met+", which is met")
			}
			return met != ""
		})
	}
	opening := b.Afresh(0)
	next.Damage = b.damageSoFar()
	// Ships go first, as those aboard name them.
	for _, ships := range []bool{true, false} {
		for _, p := range b.Loose() {
			switch {
			case ships != (p.Kind.Role == Vessel) || !p.survives():
			case !p.Kind.Unlisted && p.Side() != 0:
				next.Sides[p.Side()-1].Pieces = append(next.Sides[p.Side()-1].Pieces, b.entryOf(p, opening.State))
			case p.InPlay() && b.wallMarkedBy(p) == nil:
				leftOut = append(leftOut, p.Name+", which no scenario can list")
			}
		}
	}
	return next, leftOut
}

// settled words an objective that a new battle would start with met, and gives "" for any other.
func (b *State) settled(side Side, s ObjectiveSetup) string {
	if s.Hold != "" && s.Points > 0 {
		return "" // it is judged only at the limit
	}
	if len(s.All) > 0 {
		parts := namesOf(s.All, func(part PartSetup) string { return b.settled(side, part.objective()) })
		if slices.Contains(parts, "") {
			return ""
		}
		return strings.Join(parts, " and ")
	}
	o, err := b.readAim(s)
	if i := slices.IndexFunc(b.aims[side], func(aim Objective) bool { return aim.Words == o.Words }); i >= 0 {
		o.captors = b.aims[side][i].captors
	}
	if o.Side = side; err != nil || o.Aim == LastUntil || !b.met(&o) {
		return ""
	}
	// Standing in a zone settles nothing while there are rounds left to hold it.
	running := func(aim Objective) bool {
		return aim.rounds == s.Rounds && aim.place == o.place && !b.met(&aim)
	}
	if s.Rounds > 1 && slices.ContainsFunc(b.aims[side], running) {
		return ""
	}
	return o.Words
}

// survives reports whether anything of a piece is left for another battle, if only a wreck.
func (p *Piece) survives() bool {
	return p.InPlay() || p.ToCome() || p.Get(Out) == Fallen && p.Kind.Role == Engine
}

func (p *Piece) raisedGear() bool { return p.Kind.Role == Item && p.Is(Height) && p.Fieldwork() == 0 }

// changedValues writes those of some attributes in which a piece differs from a model, or gives nil.
func (b *State) changedValues(p *Piece, model *values, attrs []Attr) (changed map[string]string) {
	for _, a := range attrs {
		if p.v[a] != model[a] {
			if changed == nil {
				changed = map[string]string{}
			}
			changed[b.Rules.specs[a].Name] = b.Rules.specs[a].Format(p.Get(a))
		}
	}
	return changed
}

// damageSoFar lists how the walls, doors and towers differ from how they were built.
func (b *Battle) damageSoFar() (damage []DamageSetup) {
	whole := b.asBuilt()
	for _, t := range b.towers {
		if !t.Stands() {
			damage = append(damage, DamageSetup{Name: t.Name})
		}
	}
	for i, w := range b.walls {
		if w.Toppled() {
			continue
		}
		for _, part := range slices.Concat(b.Sections(w), w.Doors) {
			d, model := DamageSetup{Name: part.Name}, whole.walls[i].built[0]
			if part.Kind.Role == Section {
				d = DamageSetup{Name: w.Name, From: part.Size(from), To: part.Size(to)}
			} else {
				model = whole.walls[i].Doors[slices.Index(w.Doors, part)]
			}
			if part.InPlay() {
				if d.State = b.changedValues(part, &model.v, b.Rules.stateAttrs(part)); d.State == nil {
					continue
				}
			}
			if n := len(damage) - 1; n >= 0 && d.To > 0 && damage[n].Name == d.Name && damage[n].To == d.From && maps.Equal(damage[n].State, d.State) {
				damage[n].To = d.To
			} else {
				damage = append(damage, d)
			}
		}
	}
	for _, p := range b.Loose() {
		if w := b.wallMarkedBy(p); w != nil && p.InPlay() && p.Get(Hits) < p.Get(MaxHits) {
			_, along := b.Rules.Terms.Battered.Where(b.State, p)
			damage = append(damage, DamageSetup{Name: w.Name, At: max(1, along), State: b.changedValues(p, &values{}, []Attr{Hits})})
		}
	}
	return damage
}

// asBuilt is the castle before any damage, with no forces.
func (b *State) asBuilt() *State {
	m := newMuster(b.Rules, b.Setup, 0)
	m.sides()
	m.field()
	m.walls()
	return m.b
}

func (b *State) wallMarkedBy(p *Piece) (w *Wall) {
	if where := b.Rules.Terms.Battered.Where; where != nil {
		w, _ = where(b, p)
	}
	return w
}

// entryOf lists a piece where it stands. Gear that has been raised lies down, as it first was.
func (b *State) entryOf(p *Piece, opening *State) PieceSetup {
	entry := b.placed(p)
	if p.raisedGear() && int(p.ID) < opening.originals {
		entry.With = opening.placed(opening.pieces[p.ID]).With
	}
	if under := b.Linked(p, On); p.ToCome() && (under == nil || !under.ToCome()) {
		when := b.waveOf(p).schedule
		if entry.Reserve = when.round == 0; !entry.Reserve {
			entry.Arrives, entry.ArrivesOn = max(1, when.round-b.Round()), when.roll
		}
	}
	return entry
}

func (b *State) placed(p *Piece) PieceSetup {
	given := slices.DeleteFunc(slices.Clone(p.Kind.Takes), func(a Attr) bool { return a == Hits })
	entry := PieceSetup{Name: p.Name, Kind: p.Kind.Name, Squad: p.Group, With: b.changedValues(p, &p.Kind.start, given)}
	if character := b.characters[p.ID]; character != nil {
		entry.Notes, entry.Skills = character.Notes, character.Skills
	}
	if p.Kind.Ranked {
		entry.Count, entry.Files = p.Get(Count), min(p.Get(Files), p.Get(Count))
	}
	if !b.taped {
		entry.At, entry.Facing = new(p.At()), new(p.Heading())
	}
	under := b.support(b.Spot(p))
	if ship := b.Linked(p, On); ship != nil && ship.ToCome() {
		under = ship
	}
	if f := b.floorOf(b.Spot(p)); b.taped && under == nil && f != nil {
		under = f.Piece
	}
	switch {
	case under == nil || under.Kind.Role == Item:
	case under.floor != nil && under.floor.storey > 0:
		entry.In, entry.Storey = under.floor.tower.Name, under.floor.storey
	case under.floor != nil:
		entry.On = under.floor.tower.Name
	case under.Fixed():
		entry.On = b.WallOf(under).Name
	default:
		entry.On = under.Name
	}
	return entry
}

// Wounds gives each piece of a sound sequel the state that it lacks, of that which it has in this battle.
func (b *Battle) Wounds(sequel *Battle) {
	for _, side := range sequel.Setup.Sides {
		for i := range side.Pieces {
			entry := &side.Pieces[i]
			now, _ := b.Find(entry.Name)
			listed, _ := sequel.Find(entry.Name)
			switch p := now[0]; {
			case p.Get(Out) == Fallen:
				entry.State = destroyed()
			case !p.raisedGear():
				entry.State = b.changedValues(p, &listed[0].v, b.Rules.stateAttrs(p)[1:])
			}
		}
	}
}
