// Package story tells a battle: what mattered in some events, and how the chances and the luck went from first to last.
// It reads only what every seat may see, and knows no game.
package story

import (
	"cmp"
	"slices"
	"strconv"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// Line is one thing that happened.
type Line struct {
	Text string `json:"text"`
	// Side is whose doing it was; 0 if nobody's.
	Side battle.Side `json:"side"`
	// Event is the number of the event that holds its dice, and At its place on the field.
	Event int       `json:"event"`
	At    geo.Point `json:"at"`

	weight int
}

// Tell says what mattered in some events, most important first. They are numbered from first,
// and b stands as it did after the last. A seat is also told which of its own pieces did not obey.
func Tell(b *battle.Battle, seat battle.Side, first int, events []*battle.Event) []Line {
	t := teller{b: b, exploits: map[string]*exploit{}}
	lines := []Line{}
	for i, e := range events {
		t.read(first+i, e)
		lines = append(lines, t.balks(first+i, b.Seen(*e, seat))...)
	}
	for _, x := range t.inOrder {
		lines = append(lines, x.line())
	}
	slices.SortStableFunc(lines, func(p, q Line) int { return q.weight - p.weight })
	return lines
}

// teller gathers events into the exploits of each squad or engine.
type teller struct {
	b        *battle.Battle
	exploits map[string]*exploit
	inOrder  []*exploit
}

// piece gives nil for none, and for the battle's own ledgers.
func (t *teller) piece(id battle.ID) *battle.Piece {
	all := t.b.Pieces()
	if len(all) == 0 || id < all[0].ID || int(id-all[0].ID) >= len(all) {
		return nil
	}
	return all[id-all[0].ID]
}

func (t *teller) exploitOf(doer *battle.Piece) *exploit {
	name := ""
	if doer != nil {
		name = squadOf(doer)
	}
	if t.exploits[name] == nil {
		t.exploits[name] = &exploit{doer: doer}
		t.inOrder = append(t.inOrder, t.exploits[name])
	}
	return t.exploits[name]
}

func (t *teller) read(number int, e *battle.Event) {
	harmedBy := map[battle.ID]*battle.Piece{}
	towerFell := t.fellsAFloor(e)
	add := func(doer *battle.Piece, d deed) {
		if towerFell && d.kind == breached && t.b.WallOf(d.to).Toppled() {
			d.kind, d.tower = toppled, t.b.WallOf(d.to).TowerOf().Name
		}
		if d.event = number; d.to.Kind.Role != battle.Marker {
			t.exploitOf(doer).add(doer, d)
		}
	}
	if p := t.ordered(e); p != nil && t.attacks(e) {
		add(p, deed{kind: missed, to: p, at: p.At()})
	}
	for _, effect := range e.Effects {
		p := t.piece(effect.Piece)
		if p == nil {
			continue
		}
		switch effect.Kind {
		case battle.EffectShot:
			add(p, deed{kind: missed, to: p, at: effect.At})
		case battle.EffectHarm:
			harmedBy[p.ID] = cmp.Or(t.piece(effect.By), t.ordered(e))
			add(harmedBy[p.ID], deed{kind: harmOf(p), to: p, at: effect.At})
		case battle.EffectKill:
			add(harmedBy[p.ID], deed{kind: fallOf(p), to: p, at: effect.At})
		case battle.EffectBreach:
			add(cmp.Or(harmedBy[p.ID], t.ordered(e)), deed{kind: breached, to: p, at: effect.At})
		default:
		}
	}
	for _, c := range e.Changes {
		p := t.piece(c.Piece)
		if p == nil {
			continue
		}
		switch kind, doer := t.changeOf(p, c), cmp.Or(harmedBy[p.ID], t.ordered(e)); kind {
		case nothing:
		case killed:
			add(doer, deed{kind: kind, to: p, at: p.At(), figures: int(c.Old - c.New)})
		case entered:
			add(p, deed{kind: kind, to: p, at: p.At()})
		default:
			add(doer, deed{kind: kind, to: p, at: p.At()})
		}
	}
}

// fellsAFloor tells the event in which a tower fell from the earlier ones that only breached it.
func (t *teller) fellsAFloor(e *battle.Event) bool {
	return slices.ContainsFunc(e.Changes, func(c battle.Change) bool {
		p := t.piece(c.Piece)
		return p != nil && p.Kind.Role == battle.Floor && c.Attr == t.b.Rules.Spec(battle.Out).Name && battle.Fate(c.New) == battle.Fallen
	})
}

// ordered is the first piece to which an event's order was given, if any.
func (t *teller) ordered(e *battle.Event) *battle.Piece {
	if len(e.Command.Pieces) == 0 || e.Side == battle.Referee {
		return nil
	}
	if named, err := t.b.Find(e.Command.Pieces[0]); err == nil {
		return named[0]
	}
	return nil
}

// attacks reports whether an event is a blow that has left no effect to go by.
func (t *teller) attacks(e *battle.Event) bool {
	v, err := t.b.Rules.Verb(e.Command.Verb)
	return err == nil && v.Purpose&(battle.ToHarm|battle.ToBreak) != 0 && len(e.Effects) == 0 && rolled(e)
}

func rolled(e *battle.Event) bool {
	return slices.ContainsFunc(e.Steps, func(s rulebook.Step) bool { return len(s.Dice) > 0 })
}

// changeOf finds the news that no effect tells.
func (t *teller) changeOf(p *battle.Piece, c battle.Change) kind {
	is := func(a battle.Attr) bool { return c.Attr == t.b.Rules.Spec(a).Name }
	switch {
	case is(battle.Count) && c.New < c.Old && p.Kind.Ranked:
		return killed
	case is(battle.Routed) && c.New != 0 && p.InPlay():
		return routed
	case is(battle.Owner) && c.Old != 0 && c.New != 0:
		return captured
	case is(battle.Entered) && c.Old == 0 && p.Kind.Role == battle.Figure:
		return entered
	case is(battle.Height) && p.Kind.Role == battle.Item && c.Old == 0:
		return raised
	case is(battle.Height) && p.Kind.Role == battle.Item && c.New == 0:
		return lowered
	}
	return nothing
}

// mostBalks is how many of one event's balks have lines of their own. The log has them all.
const mostBalks = 3

func (t *teller) balks(number int, e battle.Event) (lines []Line) {
	for i, balk := range e.Balks[:min(len(e.Balks), mostBalks)] {
		p := t.piece(balk.Piece)
		if p == nil {
			continue
		}
		line := Line{Text: balk.Words, Side: p.Side(), Event: number, At: p.At(), weight: balkWeight}
		if i == mostBalks-1 && len(e.Balks) > mostBalks {
			line.Text += " The log names " + strconv.Itoa(len(e.Balks)-mostBalks) + " more."
		}
		lines = append(lines, line)
	}
	return lines
}
