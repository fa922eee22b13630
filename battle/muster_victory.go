package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/typed"
)

func (m *muster) victory() {
	b, limit := m.b, m.b.Setup.Limit
	if limit.Rounds < 1 || limit.Rounds > MaxRounds {
		m.fault("limit.rounds", "%s: a scenario needs a round limit, from 1 to %d", RuleVictory, MaxRounds)
	}
	switch sides, err := b.findSides(limit.Winner); {
	case limit.Winner == "" || typed.Fold(limit.Winner) == "draw":
	case err != nil && typed.Fold(limit.Winner) == "points":
		b.onPoints, b.counting = true, true
	case !m.failed("limit.winner", err):
		b.limitWinner = b.Leader(sides.first())
	}
	m.zones()
	for i, side := range b.Setup.Sides {
		path := index("sides", i)
		if side.GivesUp < 0 || side.GivesUp > 100 {
			m.fault(path+".gives-up", "%s: a side gives up at a loss of 1 to 100 percent of its figures, not %d", RuleVictory, side.GivesUp)
		}
		b.counting = b.counting || side.GivesUp > 0
		for j, setup := range side.Objectives {
			m.assign(Side(i+1), j, setup, index(path+".objectives", j))
		}
	}
	if b.onPoints && len(m.problems) == 0 && !slices.ContainsFunc(b.scored[:], func(each []Objective) bool { return len(each) > 0 }) {
		m.fault("limit.winner", "%s: nothing earns points; give some objective \"points\"", RuleVictory)
	}
}

// assign gives an objective to a side and its allies.
func (m *muster) assign(side Side, entry int, s ObjectiveSetup, path string) {
	b := m.b
	switch {
	case s.Points < 0 || s.Points > maxObjectivePoints:
		m.fault(path+".points", "an objective is worth from 1 to %d points", maxObjectivePoints)
	case s.Points > 0 && !b.onPoints:
		m.fault(path+".points", "%s: points are counted only if the limit has \"winner: points\"", RuleVictory)
	case s.Losses != "" && s.Points == 0:
		m.fault(path, "say how many \"points\" each lost figure earns")
	}
	o, list := m.objective(side, entry, s, s.Points > 0, path), &b.objectives
	if o.points = s.Points; o.points > 0 {
		list = &b.scored
	}
	for ally := Side(1); ally <= b.Sides(); ally++ {
		if b.Allied(ally, side) {
			list[ally] = append(list[ally], o)
		}
	}
}

const maxObjectivePoints = 1000

// objective reads one, and adds it or its parts to its team's aims.
func (m *muster) objective(side Side, entry int, s ObjectiveSetup, partial bool, path string) Objective {
	b := m.b
	o, err := b.readAim(s)
	switch {
	case m.failed(path, err):
	case o.Enemies&b.Friends(side) != 0:
		m.fault(path, "%s: %s cannot be out to defeat its own team", RuleTeams, b.SideName(side))
	case s.Rounds != 0:
		m.timeHold(side, &o, s.Rounds, path+".rounds")
	}
	o.Side, o.Entry, o.Partial = side, entry, partial || o.rounds > 0
	if o.Aim == Destroy && err == nil && !b.Allied(side, o.Pieces[0].Side()) {
		o.captors = b.Friends(side)
	}
	for i, part := range s.All {
		single := part.objective()
		o.parts = append(o.parts, m.objective(side, entry, single, true, index(path+".all", i)))
	}
	if o.Aim == All {
		o.Words = strings.Join(namesOf(o.parts, func(part Objective) string { return part.Words }), " and ")
		return o
	}
	for ally := Side(1); ally <= b.Sides(); ally++ {
		if b.Allied(ally, side) {
			b.aims[ally] = append(b.aims[ally], o)
		}
	}
	return o
}

func (m *muster) timeHold(side Side, o *Objective, rounds int, path string) {
	b := m.b
	for _, other := range b.aims[side] {
		o.slot += flagValue(other.rounds > 0)
	}
	switch most := min(maxHeldRounds, b.Setup.Limit.Rounds); {
	case o.Aim != Hold:
		m.fault(path, "rounds goes only with hold")
	case rounds < 1 || rounds > most:
		m.fault(path, "a zone can be held for 1 to %d rounds running, not %d", most, rounds)
	case rounds > 1 && o.slot == maxTimedHolds:
		m.fault(path, "a team can have at most %d zones to hold for several rounds", maxTimedHolds)
	case rounds > 1:
		o.rounds, b.counting = rounds, true
		o.Words += fmt.Sprintf(" for %d rounds running", rounds)
	}
}

func (m *muster) zones() {
	taken := map[string]bool{}
	for i, zone := range m.b.Setup.Zones {
		path, name := index("zones", i), typed.Fold(zone.Name)
		if !m.failed(path+".name", checkName(zone.Name)) && taken[name] {
			m.fault(path+".name", "the name %q is taken; give each zone its own", zone.Name)
		}
		taken[name] = true
		var err error
		switch {
		case zone.In != "" && zone.On != "":
			m.fault(path+".on", "a zone is either in a tower or on its roof; give one of the two")
		case zone.In != "":
			_, err = m.b.floorNamed(zone.In, zone.Storey)
			m.failed(path+".in", err)
		case zone.Storey != 0:
			m.failed(path+".storey", errNoTower)
		case zone.On != "":
			_, err = m.b.findTower(zone.On)
			m.failed(path+".on", err)
		}
		zone = m.b.zoneInFull(zone)
		switch tower := m.b.towerNamed(zone.Tower()); {
		case err != nil:
		case m.b.taped || !m.onField(path+".at", zone.At):
		case zone.Radius <= 0 || zone.Radius > MaxField:
			m.fault(path+".radius", "a zone needs a radius, over 0 and at most %v", MaxField)
		case tower != nil && tower.room.Inner(*zone.At).Distance(*zone.At) > zone.Radius:
			m.fault(path+".at", "the zone takes in none of %s; leave out \"at\" and \"radius\" for the whole floor", tower.Name)
		}
	}
}

// zoneInFull has a zone in a tower take in the whole of its floor, unless it says otherwise.
func (b *State) zoneInFull(zone ZoneSetup) ZoneSetup {
	if t := b.towerNamed(zone.Tower()); t != nil {
		zone.At, zone.Radius = cmp.Or(zone.At, &t.Middle), cmp.Or(zone.Radius, t.box.Min.Distance(t.box.Max)/2)
	}
	return zone
}

// floorsOf lists the floors that count for a zone in a tower or on it.
func (b *State) floorsOf(zone ZoneSetup) []*floor {
	if t := b.towerNamed(zone.On); t != nil {
		return []*floor{t.roof()}
	}
	f, err := b.floorNamed(zone.In, zone.Storey)
	switch {
	case err != nil:
		return nil
	case zone.Storey == 0:
		return f.tower.floors[:len(f.tower.floors)-1]
	}
	return []*floor{f}
}

func (b *State) zoneNamed(name string) (Objective, error) {
	zone, err := lookUp("zone", name, b.Setup.Zones, func(z ZoneSetup) string { return z.Name })
	zone = b.zoneInFull(zone)
	return Objective{
		Aim: Hold, Words: "hold " + zone.Name, place: zone.Name, Zone: *cmp.Or(zone.At, &geo.Point{}), Radius: zone.Radius, floors: b.floorsOf(zone),
	}, err
}

func (b *State) readAim(s ObjectiveSetup) (Objective, error) {
	aims := 0
	for _, given := range []bool{s.Hold != "", s.CarryOff != "", s.Destroy != "", s.Defeat != "", s.LastUntil != 0, len(s.All) > 0, s.Losses != ""} {
		aims += flagValue(given)
	}
	switch {
	case aims != 1:
	case len(s.All) > 0:
		return Objective{Aim: All}, nil
	case s.Losses != "":
		enemies, err := b.findSides(s.Losses)
		return Objective{Aim: Losses, Words: "each figure lost by " + s.Losses, Enemies: enemies}, err
	case s.Hold != "":
		return b.zoneNamed(s.Hold)
	case s.CarryOff != "":
		flags, err := b.Find(s.CarryOff)
		if err == nil && (len(flags) > 1 || !flags[0].Kind.IsFlag()) {
			err = fmt.Errorf("%s is not one flag", s.CarryOff)
		}
		return Objective{Aim: CarryOff, Words: "carry off " + s.CarryOff, Pieces: flags}, err
	case s.Destroy != "":
		pieces, err := b.Find(s.Destroy)
		if err == nil && pieces[0].Kind.Role == Section {
			w := b.WallOf(pieces[0])
			if strings.Contains(s.Destroy, "#") {
				err = fmt.Errorf("%s is one section; name the whole wall, %s, to be breached", s.Destroy, w.Name)
			}
			if b.towerNamed(s.Destroy) != nil {
				return Objective{Aim: Destroy, Words: "bring down " + s.Destroy, Pieces: pieces}, nil
			}
			return Objective{Aim: Destroy, Words: "breach " + s.Destroy, Pieces: pieces, Wall: w}, err
		}
		return Objective{Aim: Destroy, Words: "destroy " + s.Destroy, Pieces: pieces}, err
	case s.Defeat != "":
		enemies, err := b.findSides(s.Defeat)
		return Objective{Aim: Defeat, Words: "leave " + s.Defeat + " with nobody able to fight", Enemies: enemies, Enemy: enemies.first()}, err
	default:
		if s.LastUntil < 1 || s.LastUntil > b.Setup.Limit.Rounds {
			return Objective{}, fmt.Errorf("last-until must be from round 1 to the limit, %d", b.Setup.Limit.Rounds)
		}
		return Objective{Aim: LastUntil, Words: "last until round " + strconv.Itoa(s.LastUntil), Round: s.LastUntil}, nil
	}
	return Objective{}, fmt.Errorf("an objective is exactly one of %s, %s, %s, %s, %s, %s and %s", Hold, CarryOff, Destroy, Defeat, LastUntil, All, Losses)
}

func (part PartSetup) objective() ObjectiveSetup {
	return ObjectiveSetup{Hold: part.Hold, CarryOff: part.CarryOff, Destroy: part.Destroy, Defeat: part.Defeat, LastUntil: part.LastUntil, Rounds: part.Rounds}
}
