package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"castellan.example/castellan.git/geo"
)

// Handling is a sort of thing to do to the models.
type Handling string

// The sorts of chore.
const (
	ToTakeOff   Handling = "take-off"
	ToPutOn     Handling = "put-on" // the table: for the first time, or back
	ToPutOnWall Handling = "put-on-wall"
	ToShift     Handling = "move"
	ToMark      Handling = "mark"
	ToLiftOut   Handling = "lift-out" // of a wall: all of a stretch, or its top
	ToBuild     Handling = "build"
)

// Chore is one thing to do to the models, so that a real table matches the sheet.
type Chore struct {
	Do    Handling `json:"do"`
	Words string   `json:"words"`
	// Count of the models of Unit that bear the marks Which are to end with Marks.
	Unit  string   `json:"unit,omitempty"`
	Side  Side     `json:"side,omitempty"`
	Count int      `json:"count,omitempty"`
	Which []string `json:"which,omitempty"`
	Marks []string `json:"marks,omitempty"`
	// Wall is to stand Height high, between From and To along it.
	Wall   string     `json:"wall,omitempty"`
	From   geo.Length `json:"from,omitempty"`
	To     geo.Length `json:"to,omitempty"`
	Height geo.Length `json:"height,omitempty"`
	// Tower is to be lifted out, or put back whole.
	Tower string `json:"tower,omitempty"`
}

// ChoresTo lists all that must be done to make one tabletop into another of the same battle, later or earlier.
func (t Tabletop) ChoresTo(after Tabletop) []Chore {
	var chores []Chore
	for i, w := range t.walls {
		now := after.walls[i]
		if w.toppled != now.toppled {
			if c := now.towerChore(); !slices.ContainsFunc(chores, c.isLike) {
				chores = append(chores, c)
			}
			w.sections = []sectionModel{w.built}
		}
		if !now.toppled {
			chores = append(chores, w.choresTo(now, t.unit)...)
		}
	}
	var handled []Chore
	for id := range max(len(t.models), len(after.models)) {
		for _, c := range t.model(id).choresTo(after.model(id)) {
			if i := slices.IndexFunc(handled, c.isLike); i >= 0 {
				handled[i].Count += c.Count
			} else {
				handled = append(handled, c)
			}
		}
	}
	// Gear is set out first, since the other chores may put figures on it.
	slices.SortStableFunc(handled, func(c, d Chore) int { return flagValue(after.bringsGear(d)) - flagValue(after.bringsGear(c)) })
	for _, c := range handled {
		chores = append(chores, c.worded(t, after))
	}
	return chores
}

func (t Tabletop) bringsGear(c Chore) bool {
	return c.Do == ToPutOn && slices.ContainsFunc(t.models, func(m model) bool { return m.unit == c.Unit && m.role == Item })
}

func (t Tabletop) model(id int) model {
	if id < len(t.models) {
		return t.models[id]
	}
	return model{}
}

func (c Chore) isLike(d Chore) bool {
	return c.Unit == d.Unit && c.Words == d.Words && slices.Equal(c.Which, d.Which) && slices.Equal(c.Marks, d.Marks)
}

// choresTo leaves # in their words for the models, which are yet to be counted.
func (was model) choresTo(now model) (chores []Chore) {
	add := func(do Handling, words string, count int, which, marks Marks) {
		chores = append(chores, Chore{
			Do: do, Words: words, Unit: cmp.Or(now.unit, was.unit), Side: cmp.Or(now.side, was.side), Count: count, Which: which.names(), Marks: marks.names(),
		})
	}
	kept := min(was.count, now.count)
	switch lost := was.count - kept; {
	case lost == 0 || was.role == Section || was.role == Floor: // the walls' own chores take those away
	case was.role == Door:
		add(ToTakeOff, "Lift out #", lost, was.marks, nil)
	default:
		add(ToTakeOff, "Take off #", lost, was.marks, nil)
	}
	switch {
	case kept == 0:
	case now.tumbles > was.tumbles:
		add(ToShift, "Move # down to the ground, at the foot of the wall", kept, was.marks, was.marks)
	case now.tumbles < was.tumbles:
		add(ToPutOnWall, "Put # back up, where they fell from", kept, was.marks, was.marks)
	case now.wall != "" && now.wall != was.wall:
		add(ToPutOnWall, "Put # on "+now.wall, kept, was.marks, was.marks)
	case now.wall == "" && was.wall != "":
		add(ToShift, "Move # down from "+was.wall, kept, was.marks, was.marks)
	}
	if words, do := was.marks.changeTo(now.marks); kept > 0 && words != "" {
		add(do, words, kept, was.marks, now.marks)
	}
	if gained := now.count - kept; gained > 0 && now.role != Section && now.role != Floor {
		words := "Put back #"
		if was.unit == "" || was.awaited || now.role == Marker {
			words = "Bring on #"
		}
		if len(now.marks) > 0 {
			words += " (" + strings.Join(now.marks.names(), ", ") + ")"
		}
		add(ToPutOn, words, gained, nil, now.marks)
	}
	return chores
}

// changeTo words the showing and clearing of marks. One that gives way to another of its sort, such as a worse wound, is not cleared first.
func (m Marks) changeTo(now Marks) (words string, do Handling) {
	var deeds []string
	did := func(deed string, sort Handling) {
		if deeds = append(deeds, deed); do == "" || do == ToMark {
			do = sort
		}
	}
	for _, mark := range m {
		if !slices.ContainsFunc(now, func(other Mark) bool { return other.sort() == mark.sort() }) {
			did(mark.clearing())
		}
	}
	for _, mark := range now {
		if !slices.Contains(m, mark) {
			did(mark.showing())
		}
	}
	return strings.Join(deeds, ". "), do
}

// sort is the first word of a mark's name.
func (m Mark) sort() string {
	word, _, _ := strings.Cut(m.Name, " ")
	return word
}

// worded says which models a chore is for, with no more than tells them from the rest of their unit.
func (c Chore) worded(before, after Tabletop) Chore {
	had, mixed := before.muster(c.Unit, c.Which)
	has, _ := after.muster(c.Unit, nil)
	who, counted := c.Unit, max(had, has) > 1
	if losing := c.Do == ToTakeOff || c.Do == ToPutOn; counted && (losing || c.Count < has) {
		who = fmt.Sprintf("%d of %s", c.Count, c.Unit)
	}
	if mixed && c.Do != ToPutOn {
		who += " (" + cmp.Or(strings.Join(c.Which, ", "), "unmarked") + ")"
	}
	// A section's name holds a # too, but is never the first in a deed.
	deeds := strings.Split(c.Words, ". ")
	for i, deed := range deeds {
		deeds[i] = strings.Replace(deed, "#", who, 1)
	}
	switch c.Words = strings.Join(deeds, ". "); {
	case counted && c.Do == ToTakeOff:
		c.Words += fmt.Sprintf(", leaving %d", has)
	case counted && c.Do == ToPutOn && had > 0:
		c.Words += fmt.Sprintf(", making %d", has)
	}
	return c
}

// muster counts the models of a unit, and says whether any bears other marks than these.
func (t Tabletop) muster(unit string, marks []string) (count int, mixed bool) {
	for _, m := range t.models {
		if m.unit == unit && m.count > 0 {
			count, mixed = count+m.count, mixed || !slices.Equal(m.marks.names(), marks)
		}
	}
	return count, mixed
}

func (w wallModel) towerChore() Chore {
	if w.toppled {
		return Chore{Do: ToLiftOut, Tower: w.tower, Words: "Lift out " + w.tower + ": it has fallen"}
	}
	return Chore{Do: ToBuild, Tower: w.tower, Words: "Put back " + w.tower + ", as it was built"}
}

// choresTo goes by stretches, as a breach may have cut the wall into other sections.
func (w wallModel) choresTo(after wallModel, unit geo.Unit) (chores []Chore) {
	for _, now := range after.sections {
		for _, was := range w.sections {
			c := Chore{Do: ToLiftOut, Wall: w.name, From: max(was.From, now.From), To: min(was.To, now.To), Height: now.height}
			if c.From >= c.To || was.height == now.height {
				continue
			}
			if last := len(chores) - 1; last >= 0 && c.Height == 0 && chores[last].Height == 0 && chores[last].To == c.From {
				c.From, chores = chores[last].From, chores[:last] // it is all one gap
			}
			where := fmt.Sprintf("%s from %s to %s along", w.name, unit.Format(c.From), unit.Format(c.To))
			if was.Span == now.Span && now.height > 0 && len(after.sections) > 1 {
				where = now.name
			}
			switch {
			case now.height == 0:
				c.Words = fmt.Sprintf("Lift out %s: a gap %s wide", where, unit.Format(c.To-c.From))
			case now.height < was.height:
				c.Words = fmt.Sprintf("Lower %s to %s", where, now.tall)
			default:
				c.Do, c.Words = ToBuild, fmt.Sprintf("Put back %s, to %s", where, now.tall)
			}
			chores = append(chores, c)
		}
	}
	return chores
}
