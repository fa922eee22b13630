package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// kind is a sort of news, from the least to the greatest.
type kind int

const (
	nothing kind = iota
	missed
	hurt
	damaged
	raised
	lowered
	spoilt
	killed
	entered
	routed
	wrecked
	captured
	sunk
	breached
	toppled
)

// news gives each kind its words, with a doer and without, and its weight for each piece or figure.
var news = [...]struct {
	did, befell string
	weight      int
}{
	missed:   {"did no harm", "", 0},
	hurt:     {"hurt", "hurt", 2},
	damaged:  {"damaged", "damaged", 3},
	raised:   {"raised", "raised", 6},
	lowered:  {"brought down", "brought down", 7},
	spoilt:   {"destroyed", "destroyed", 8},
	killed:   {"killed", "killed", 10},
	entered:  {"got into the castle", "", 12},
	routed:   {"routed", "routed", 25},
	wrecked:  {"wrecked", "wrecked", 30},
	captured: {"took", "taken", 35},
	sunk:     {"sank", "sunk", 50},
	breached: {"broke through", "broken through", 60},
	toppled:  {"brought down", "brought down", 80},
}

// balkWeight puts a piece that did not obey just below a death.
const balkWeight = 9

func harmOf(p *battle.Piece) kind {
	if p.Kind.Role == battle.Figure {
		return hurt
	}
	return damaged
}

func fallOf(p *battle.Piece) kind {
	switch p.Kind.Role {
	case battle.Figure:
		return killed
	case battle.Engine:
		return wrecked
	case battle.Vessel:
		return sunk
	case battle.Door, battle.Section:
		return breached
	default:
		return spoilt
	}
}

// squadOf names a piece as a story does: a figure by its squad, and a section by its wall.
func squadOf(p *battle.Piece) string {
	if p.Kind.Role == battle.Section || p.Kind.Role == battle.Figure && !p.Kind.Ranked {
		return cmp.Or(p.Group, p.Name)
	}
	return p.Name
}

// deed is something done to one piece in one event.
type deed struct {
	kind  kind
	to    *battle.Piece
	event int
	at    geo.Point
	// figures is how many a ranked unit lost.
	figures int
	// tower is the one that fell, if the piece was a part of it.
	tower string
}

func (d *deed) squad() string { return cmp.Or(d.tower, squadOf(d.to)) }

// exploit is all that one squad or engine did; with no doer, all that just happened.
type exploit struct {
	doer  *battle.Piece
	many  bool
	deeds []deed
}

func (x *exploit) add(doer *battle.Piece, d deed) {
	x.many = x.many || doer != x.doer
	x.deeds = append(x.deeds, d)
}

// clause is the deeds of one kind that were done to one squad.
type clause struct {
	deed
	pieces map[*battle.Piece]bool
}

// clauses tells of each piece only the worst that befell it, and gives the greatest first.
func (x *exploit) clauses() (clauses []*clause) {
	slices.SortStableFunc(x.deeds, func(p, q deed) int { return int(q.kind - p.kind) })
	worst := map[*battle.Piece]kind{}
	for _, d := range x.deeds {
		worst[d.to] = max(worst[d.to], d.kind)
		if d.kind < worst[d.to] && d.kind <= damaged || d.kind == missed && len(clauses) > 0 {
			continue
		}
		i := slices.IndexFunc(clauses, func(c *clause) bool { return c.kind == d.kind && c.squad() == d.squad() })
		if i < 0 {
			clauses = append(clauses, &clause{d, map[*battle.Piece]bool{d.to: true}})
			continue
		}
		clauses[i].pieces[d.to] = true
		clauses[i].figures += d.figures
	}
	return clauses
}

// count is how many figures or pieces it is about. A unit that was wiped out keeps its last count.
func (c *clause) count() int {
	if c.to.Kind.Ranked && c.kind == killed {
		if c.to.InPlay() {
			return max(1, c.figures)
		}
		return c.figures + c.to.Get(battle.Count)
	}
	if c.to.Kind.Role == battle.Section || c.kind == toppled {
		return 1
	}
	return len(c.pieces)
}

func (c *clause) whom() string {
	switch squad := c.squad(); {
	case c.to.Kind.Role == battle.Section || c.kind == toppled:
		return squad
	case c.to.Kind.Ranked && c.kind == killed && !c.to.InPlay() && c.count() == 1:
		return squad // a lone figure, such as a wizard
	case squad != c.to.Name, c.to.Kind.Ranked && c.kind == killed:
		return fmt.Sprintf("%d of the %s", c.count(), strings.TrimPrefix(strings.TrimPrefix(squad, "the "), "The "))
	}
	return c.to.Name
}

func (c *clause) words(doer *battle.Piece) string {
	n := news[c.kind]
	switch {
	case doer == nil:
		return n.befell + ": " + c.whom()
	case n.befell == "":
		return n.did
	case c.to == doer && c.kind == raised:
		return "went up against the wall"
	case c.to == doer && c.kind == lowered:
		return "came down"
	case c.to == doer:
		return "ended up " + n.befell
	case doer.Friends().Has(c.to.Side()) && c.kind != captured && c.kind != raised:
		return n.did + " " + c.whom() + " on its own side"
	}
	return n.did + " " + c.whom()
}

// mostClauses keeps a line short.
const mostClauses = 3

func (x *exploit) line() (line Line) {
	clauses := x.clauses()
	line.Event, line.At = clauses[0].event, clauses[0].at
	for _, c := range clauses {
		line.weight += news[c.kind].weight * c.count()
	}
	// Each phrase has one verb, and all to whom that was done.
	var phrases [][]string
	for i, c := range clauses[:min(len(clauses), mostClauses)] {
		said := c.words(x.doer)
		if whom, ok := strings.CutPrefix(said, news[c.kind].did+" "); ok && i > 0 && clauses[i-1].kind == c.kind {
			phrases[len(phrases)-1] = append(phrases[len(phrases)-1], whom)
		} else {
			phrases = append(phrases, []string{said})
		}
	}
	var words []string
	and := " and "
	for _, phrase := range phrases {
		if words = append(words, series(phrase, " and ")); len(phrase) > 1 {
			and = ", and "
		}
	}
	if len(clauses) > mostClauses {
		words = append(words, "more")
	}
	if x.doer == nil {
		line.Text = strings.Join(words, "; ") + "."
		return line
	}
	who := x.doer.Name
	if x.many {
		who = squadOf(x.doer)
	}
	line.Text, line.Side = who+" "+series(words, and)+".", x.doer.Side()
	return line
}

// series joins words with commas, but for the last two.
func series(words []string, and string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + and + words[last]
}
