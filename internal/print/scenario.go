package print

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// troop is one line of a list of forces: a piece, or a group of like ones.
type troop struct {
	number        int
	name          string
	first         battle.PieceView
	count, points int
	// usual is its kind's values, and own those in which it differs.
	usual, own map[string]string
}

// troopsOf lists the forces as a seat sees them.
func troopsOf(b *battle.Battle, seat battle.Side, view battle.View) (troops []troop) {
	b.LookAs(seat)
	defer b.LookAs(battle.Referee)
	points := map[battle.ID]int{}
	for _, piece := range b.Loose() {
		points[piece.ID] = b.Cost(piece)
	}
	for _, piece := range view.Pieces {
		if piece.Fallen || piece.Role == battle.Marker {
			continue
		}
		if n := len(troops); n == 0 || piece.Group == "" || piece.Group != troops[n-1].first.Group {
			usual, own := valuesOf(b.Rules, piece)
			troops = append(troops, troop{number: n + 1, name: cmp.Or(piece.Group, piece.Name), first: piece, usual: usual, own: own})
		}
		t := &troops[len(troops)-1]
		t.count, t.points = t.count+piece.Count, t.points+points[piece.ID]
	}
	return troops
}

func valuesOf(rules *battle.Ruleset, piece battle.PieceView) (usual, own map[string]string) {
	usual, own = map[string]string{}, maps.Clone(piece.Values)
	if kind, err := rules.Kind(piece.Kind); err == nil {
		for _, attr := range kind.Takes {
			if spec := rules.Spec(attr); !spec.Secret {
				usual[spec.Name] = spec.Format(kind.Values[attr])
			}
		}
	}
	maps.DeleteFunc(own, func(name, value string) bool {
		return usual[name] == value || name == rules.Spec(battle.Hits).Name && piece.Hits == piece.MaxHits
	})
	return usual, own
}

// Scenario is the sheet from which a battle is set out: its map, objectives and
// forces. It shows only the secrets that the seat may know.
func Scenario(paper Paper, b *battle.Battle, seat battle.Side) (Document, error) {
	view := b.Layout(seat)
	troops := troopsOf(b, seat, view)
	s := begin(paper, b.Book, b.Setup.Title, summary(b, view))
	s.paragraph(body, b.Setup.About)
	s.y += 3
	s.plan(b.Setup, view, troops, 125)
	for _, side := range view.Sides {
		s.forces(view, side, troops)
	}
	s.profiles(troops)
	s.defences(view)
	s.houseRules(b)
	return s.finish()
}

func summary(b *battle.Battle, view battle.View) string {
	parts := []string{b.Book.Title, rulebook.Count(view.Rounds, "round").String()}
	if field := b.Setup.Field; field != nil {
		parts = append(parts, fmt.Sprintf("a field %s by %s, north at the top", view.Unit.Format(field.Width), view.Unit.Format(field.Depth)))
	}
	if len(b.Setup.Options) > 0 {
		parts = append(parts, settings(b.Setup.Options))
	}
	return strings.Join(parts, " · ")
}

// settings lists the values that are worth a mention.
func settings(values map[string]string) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		switch value := values[name]; value {
		case "", "0", "no", "false", "none":
		case "yes", "true":
			parts = append(parts, name)
		default:
			parts = append(parts, name+" "+value)
		}
	}
	return strings.Join(parts, ", ")
}

func (s *sheet) forces(view battle.View, side battle.SideView, troops []troop) {
	t := table{columns: []column{{"", 0.6, centred}, {"Name", 3, flushLeft}, {"Kind", 2.2, flushLeft}, {"Number", 1.3, centred}, {"At", 2.2, flushLeft}, {"With", 4.8, flushLeft}, {"Points", 1, flushRight}}}
	for _, troop := range troops {
		if piece := troop.first; piece.Side == side.Side {
			at := fmt.Sprintf("%.0f, %.0f", piece.At.X.Float(), piece.At.Y.Float())
			if view.Taped {
				at = ""
			}
			at = cmp.Or(view.FloorName(&piece), at, view.ShipName(&piece))
			t.rows = append(t.rows, []string{
				strconv.Itoa(troop.number), troop.name, piece.Kind, strconv.Itoa(troop.count), at, settings(troop.own), strconv.Itoa(troop.points),
			})
		}
	}
	points := rulebook.Count(side.Points, "point").String()
	if side.Budget > 0 {
		points = fmt.Sprintf("%d of %d points", side.Points, side.Budget)
	}
	s.heading(section.in(sideColours[side.Side]), side.Name, min(t.height(), 30)+6)
	s.put(small, s.x, s.y-small.leading()-1.5, s.width, flushRight, points)
	if len(side.Objectives) > 0 {
		s.paragraph(body, "To win: "+strings.Join(side.Objectives, "; or ")+".")
	}
	if terms := side.Particulars(); len(terms) > 0 {
		s.paragraph(body, strings.Join(terms, ". ")+".")
	}
	s.y += 1.5
	if len(t.rows) > 0 {
		s.table(t)
	}
	s.list(side.Muster)
}

// list is what a side may buy, with room to write what it does.
func (s *sheet) list(muster *battle.MusterView) {
	if muster == nil || len(muster.List) == 0 {
		return
	}
	t := table{columns: []column{{"To buy", 3, flushLeft}, {"Kind", 2.2, flushLeft}, {"Number", 1.3, centred}, {"With", 4.8, flushLeft}, {"Points", 1, flushRight}, {"At most", 1.3, centred}, {"Bought", 1.3, centred}}}
	for _, lot := range muster.List {
		t.rows = append(t.rows, []string{lot.Name, lot.Kind, strconv.Itoa(lot.Count), settings(lot.Values), strconv.Itoa(lot.Cost), strconv.Itoa(lot.Most), ""})
	}
	s.table(t)
}

// profiles gives each kind's usual values once, so that the forces need only say what differs.
func (s *sheet) profiles(troops []troop) {
	t := table{columns: []column{{"Kind", 1, flushLeft}, {"Usual values", 5, flushLeft}}}
	for _, troop := range troops {
		row := []string{troop.first.Kind, settings(troop.usual)}
		if row[1] != "" && !slices.ContainsFunc(t.rows, func(listed []string) bool { return listed[0] == row[0] }) {
			t.rows = append(t.rows, row)
		}
	}
	if len(t.rows) > 0 {
		s.heading(section, "The kinds", min(t.height(), 30))
		s.table(t)
	}
}

func (s *sheet) defences(view battle.View) {
	t := table{columns: []column{{"Work", 3, flushLeft}, {"Where", 3, flushLeft}, {"Length", 1.2, flushRight}, {"Height", 1.2, flushRight}, {"Thick", 1.2, flushRight}, {"With", 5, flushLeft}}}
	size := view.Unit.Format
	where := func(points ...geo.Point) string {
		var words []string
		for i := 0; i < len(points) && !view.Taped; i++ {
			words = append(words, fmt.Sprintf("%.4g, %.4g", points[i].X.Float(), points[i].Y.Float()))
		}
		return strings.Join(words, " to ")
	}
	doors := func(walls ...battle.WallView) (words []string) {
		for _, wall := range walls {
			for _, door := range wall.Doors {
				words = append(words, fmt.Sprintf("%s, %s wide", door.Name, size(door.To-door.From)))
			}
		}
		return words
	}
	for _, wall := range view.WallsOf("") {
		t.rows = append(t.rows, []string{
			wall.Name, where(wall.From, wall.To), size(spanOf(wall)), size(wall.Height), size(wall.Thickness), strings.Join(doors(wall), "; "),
		})
	}
	for i, tower := range view.Towers {
		faces, box := view.WallsOf(tower.Name), tower.Outline.Box()
		name := tower.Name
		if !view.Taped {
			name += " (" + towerMark(i) + ")"
		}
		t.rows = append(t.rows, []string{
			name, where(tower.Middle), size(box.Max.X - box.Min.X), size(tower.Height), size(faces[0].Thickness),
			strings.Join(slices.Insert(doors(faces...), 0, tower.Sort()), "; "),
		})
	}
	for _, bridge := range view.Bridges {
		sort := "bridge, "
		if bridge.Drawbridge {
			sort = "drawbridge, "
		}
		t.rows = append(t.rows, []string{bridge.Name, where(bridge.From, bridge.To), size(bridge.From.Distance(bridge.To)), "", "", sort + size(bridge.Width) + " wide"})
	}
	if len(t.rows) > 0 {
		s.heading(section, "The defences", min(t.height(), 30))
		s.table(t)
	}
}

func (s *sheet) houseRules(b *battle.Battle) {
	first := true
	for _, rule := range b.Book.Rules {
		if !rule.Changed {
			continue
		}
		if first {
			s.heading(section, "House rules", 10)
		}
		first = false
		s.paragraph(small, string(rule.ID)+": "+rule.HouseNote())
	}
}
