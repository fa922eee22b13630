package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/internal/app/history"
	"castellan.example/castellan.git/internal/app/phrase"
	"castellan.example/castellan.git/internal/app/play"
)

// screen prints a battle: its map, whose move it is and the legal orders; and unless it is to be brief, its forces and walls.
func (p *printer) screen(s *play.Screen, kinds []play.KindInForce, brief bool) {
	p.line("")
	if !brief {
		p.line("%s (%s)", bold.of(s.Title), s.View.Ruleset)
	}
	marks := glyphsOf(kinds)
	if s.Ground.Field != nil {
		p.chart(drawChart(s, marks))
	}
	if !brief {
		p.forces(s, marks)
	}
	p.whoseMove(s)
	p.offers(s)
}

func (p *printer) forces(s *play.Screen, marks glyphs) {
	for _, side := range s.View.Sides {
		var aims string
		if len(side.Objectives) > 0 {
			aims = " To win: " + strings.Join(side.Objectives, ", or ") + "."
		}
		p.line("\n%s: %d able, %d points.%s", sideStyle(side.Side).of(side.Name), side.Able, side.Points, aims)
		for _, term := range side.Particulars() {
			p.line("  %s.", term)
		}
		p.table(roster(&s.View, side.Side, marks))
		p.list(side.Muster)
	}
	if rows := slices.Concat(roster(&s.View, battle.Referee, marks), masonry(&s.View)); len(rows) > 0 {
		p.line("\nOn the field:")
		p.table(rows)
	}
	p.line("")
}

// list shows what a side may buy.
func (p *printer) list(muster *battle.MusterView) {
	if muster == nil || len(muster.List) == 0 {
		return
	}
	rows := [][]string{{"  to buy", "each is", "points", "bought"}}
	for _, lot := range muster.List {
		rows = append(rows, []string{"  " + lot.Name, fmt.Sprintf("%d %s", lot.Count, lot.Kind), fmt.Sprint(lot.Cost), fmt.Sprintf("%d of %d", lot.Bought, lot.Most)})
	}
	p.table(rows)
}

func sideStyle(side battle.Side) style { return [...]style{plain, red, cyan, green, yellow}[side] }

func sideName(v *battle.View, side battle.Side) string {
	if side <= battle.Referee {
		return "the table"
	}
	return v.Sides[side-1].Name
}

func (p *printer) whoseMove(s *play.Screen) {
	v := &s.View
	round := fmt.Sprintf("Round %d of %d", v.Round, v.Rounds)
	if v.Step != "" {
		round += ", " + v.Step
	}
	switch {
	case s.Waiting != nil:
		p.waiting(s)
		p.question(s.Waiting.Question, "Likely")
	case v.Over:
		p.line("%s", bold.of("The battle is over. "+v.Result))
	case v.Round == 0 && v.Turn != battle.Referee && v.Sides[v.Turn-1].Muster != nil:
		p.line(`Before the battle: %s to "buy" and "deploy", or say "muster" to have it done; and then say "end".`, bold.of(sideName(v, v.Turn)))
	case v.Round == 0 && v.Turn != battle.Referee:
		p.line(`Before the battle: %s to choose secrets, and then say "end".`, bold.of(sideName(v, v.Turn)))
	case v.Round == 0:
		p.line(`The battle is yet to begin; say "end" to start it.`)
	case v.Turn == battle.Referee:
		p.line("%s. The table keeps its own turns.", round)
	default:
		p.line("%s: %s to move.", round, bold.of(sideName(v, v.Turn)))
	}
}

func (p *printer) waiting(s *play.Screen) {
	w := s.Waiting
	p.line("Waiting for %s, on: %s", sideName(&s.View, w.Side), phrase.Spell(w.Command))
	p.working("    ", w.Steps, true)
}

// question asks, and gives the likely answer under a heading.
func (p *printer) question(q *battle.Question, heading string) {
	if q == nil {
		return
	}
	p.line("%s", bold.of(q.Prompt))
	var options []string
	for _, option := range q.Options {
		if option.Most > 1 {
			option.Name += fmt.Sprintf("=1..%d", option.Most)
		}
		options = append(options, option.Name)
	}
	if len(options) > 0 {
		p.line("  Choose from: %s", strings.Join(options, ", "))
	}
	if q.Suggested != "" {
		p.line("  %s: %s", heading, q.Suggested)
	}
}

func (p *printer) events(events []history.Logged) {
	for _, e := range events {
		p.line("%s %s", faint.of(fmt.Sprintf("%d.", e.Number)), sideStyle(e.Side).of(e.Title))
		p.working("    ", e.Steps, true)
	}
}

// roster lists a side's pieces in play. The members of a group share a row unless they differ in more than place.
func roster(v *battle.View, side battle.Side, marks glyphs) (rows [][]string) {
	type alike struct{ group, notes string }
	var order []alike
	members := map[alike][]*battle.PieceView{}
	for i := range v.Pieces {
		if piece := &v.Pieces[i]; piece.Side == side && !piece.Fallen {
			key := alike{cmp.Or(piece.Group, piece.Name), pieceNotes(v, piece)}
			if members[key] == nil {
				order = append(order, key)
			}
			members[key] = append(members[key], piece)
		}
	}
	for _, key := range order {
		first, count, place := members[key][0], 0, ""
		for _, piece := range members[key] {
			count += piece.Count
		}
		name := first.Name
		if len(members[key]) > 1 {
			name = key.group
		}
		if !v.Taped {
			place = "at " + roughly(first.At)
		}
		rows = append(rows, []string{"  " + string(marks.of(first)), name, fmt.Sprint(count, " ", first.Kind), place, key.notes})
	}
	return rows
}

func roughly(at geo.Point) string {
	const tenth = geo.One / 10
	return geo.Point{X: (at.X + tenth/2) / tenth * tenth, Y: (at.Y + tenth/2) / tenth * tenth}.String()
}

func pieceNotes(v *battle.View, piece *battle.PieceView) string {
	var notes []string
	switch floor, ship := v.FloorName(piece), v.ShipName(piece); {
	case floor != "":
		notes = append(notes, "on "+floor)
	case ship != "":
		notes = append(notes, "aboard "+ship)
	case piece.Elevation > 0:
		up := v.Unit.Format(piece.Elevation) + " up"
		if !slices.ContainsFunc(piece.Tags, func(tag string) bool { return strings.HasPrefix(tag, up) }) { // as one on a ladder's may
			notes = append(notes, up)
		}
	}
	if piece.Hits < piece.MaxHits {
		notes = append(notes, fmt.Sprintf("%d of %d left", piece.Hits, piece.MaxHits))
	}
	notes = append(notes, piece.Tags...)
	if piece.Standing != "" {
		notes = append(notes, "keeps on: "+piece.Standing)
	}
	return strings.Join(notes, ", ")
}
