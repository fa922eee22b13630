package battle

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// keyReferee keys the rolls that follow from a correction, such as the falls from a wall that it brings down.
const keyReferee = 1 << 17

// override is the referee's set. It ends where play would, had play brought the same values about.
func (b *State) override(o *Order) error {
	p, given := o.Piece, maps.Clone(b.action.Command.Set)
	if len(given) == 0 {
		return errors.New("say what to set, such as height=3")
	}
	if err := b.changeWeather(p, given); err != nil || len(given) == 0 {
		return err
	}
	wanted, since, met := p.v, len(b.journal), b.wallsMet(p)
	var set []Attr
	for _, name := range slices.Sorted(maps.Keys(given)) {
		spec, value, err := b.readCorrection(p, name, given[name])
		if err != nil {
			return err
		}
		wanted[spec.Attr], set = int32(value), append(set, spec.Attr)
	}
	if whole := wanted[MaxHits]; slices.Contains(set, Hits) && wanted[Hits] > whole {
		return b.Refuse(RuleReferee, "%s has %d hits when whole; set no more, or raise its max-hits too", p.Name, whole)
	}
	b.reconcile(p, &wanted, set)
	b.reseed(uint64(p.ID), keyReferee)
	b.RollFor(p)
	if fate := Fate(wanted[Out]); p.InPlay() && fate == Fallen {
		b.fell(p) // from the height and with the hits that it had
	}
	if p.Kind.Role == Section {
		if height := geo.Length(wanted[Height]); height < p.Size(Height) {
			b.Lower(p, height)
		}
		b.Set(p, Height, int(wanted[Height]))
	}
	for _, a := range slices.Concat(set, []Attr{Hits, Out}) {
		b.Set(p, a, int(wanted[a]))
	}
	if !p.InPlay() && p.Kind.Role == Figure {
		b.dropLoads(p)
	}
	if b.Rules.Corrected != nil && p.Fieldwork() == 0 {
		b.Rules.Corrected(b, p, set)
	}
	if !slices.ContainsFunc(set, func(a Attr) bool { return a == Count || a == Files || a == Length || a == Width || a == Facing }) {
		return nil
	}
	return b.checkRoom(p, since, met)
}

// changeWeather sets, and takes out of those given, the values that are the whole battle's, whichever piece they were given for.
func (b *State) changeWeather(p *Piece, given map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		spec, err := b.attrNamed(name, b.Rules.Weather)
		if err != nil && p != b.clock {
			continue
		} else if err != nil {
			return fmt.Errorf("say which piece is to be set: for the whole battle, %w", err)
		}
		value, err := spec.Parse(given[name], b.Book.Unit)
		if err != nil {
			return err
		}
		b.Set(b.clock, spec.Attr, value)
		b.Note(RuleReferee, "The referee sets the %s to %s.", spec.Name, spec.Format(value))
		if delete(given, name); len(given) == 0 {
			b.action.title = "The weather changes"
		}
	}
	return nil
}

func (b *State) readCorrection(p *Piece, name, text string) (*AttrSpec, int, error) {
	spec, err := b.attrNamed(name, b.settable(p))
	if err != nil {
		return nil, 0, err
	}
	value, err := spec.Parse(text, b.Book.Unit)
	switch seat := b.action.Seat; {
	case err != nil:
		return nil, 0, err
	case !spec.Secret:
		b.Note(RuleReferee, "The referee sets the %s of %s to %s.", spec.Name, p.Name, spec.Format(value))
	case seat != Referee && !b.Allied(seat, p.Side()):
		return nil, 0, b.Refuse(RuleReferee, "the %s of %s is its own side's secret", spec.Name, p.Name)
	default:
		b.Confide(p.Side(), RuleReferee, "The referee sets the %s of %s to %s.", spec.Name, p.Name, spec.Format(value))
	}
	return spec, value, nil
}

// reconcile makes a piece's fate, hits and height agree. A piece with none left of either has fallen,
// and a fallen one that is given some stands again.
func (b *State) reconcile(p *Piece, v *values, set []Attr) {
	whole := values{Hits: v[MaxHits]}
	if p.Kind.Role == Section {
		whole[Height] = int32(b.WallOf(p).Height)
	}
	v[Hits] = min(v[Hits], v[MaxHits])
	vitals := slices.DeleteFunc([]Attr{Hits, Height}, func(a Attr) bool { return whole[a] == 0 })
	given := func(a Attr) bool { return slices.Contains(set, a) }
	switch {
	case slices.ContainsFunc(vitals, func(a Attr) bool { return given(a) && v[a] == 0 }):
		v[Out] = cmp.Or(v[Out], int32(Fallen))
	case given(Out):
	case slices.ContainsFunc(vitals, given):
		v[Out] = int32(InPlay)
	default:
		return
	}
	for _, a := range vitals {
		if v[Out] == int32(InPlay) {
			v[a] = cmp.Or(v[a], whole[a])
		} else {
			v[a] = 0
		}
	}
}

// fell destroys a piece as its ruleset does in play.
func (b *State) fell(p *Piece) {
	switch {
	case p.Fieldwork() != 0:
		b.wreck(p)
	case b.Rules.Fell != nil:
		b.Rules.Fell(b, p)
	case p.Kind.Role == Section:
		b.Lower(p, 0)
	default:
		b.Kill(p)
	}
}

// takeWithIt destroys a piece that was in or on something that is lost.
func (b *State) takeWithIt(rule rulebook.RuleID, p *Piece) {
	b.Note(rule, "It takes %s with it.", p.Name)
	if p.Is(MaxHits) || p.Kind.Ranked {
		b.Harm(p, 1, 1) // Kill expects that to have been done
	}
	b.fell(p)
}
