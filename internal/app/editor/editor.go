// Package editor checks, reads and writes the files that users make: scenarios, parties, house rules
// and imported maps. It keeps them in the club, and holds no state of its own.
package editor

import (
	"errors"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/internal/app/load"
	"castellan.example/castellan.git/scenario"
)

// ScenariosIn asks for the bundled scenarios; All adds tutorials and templates.
type ScenariosIn struct {
	All bool `json:"all,omitempty"`
}

// Scenarios lists the bundled scenarios.
func Scenarios(in ScenariosIn) ([]scenario.Listing, error) {
	return scenario.List(in.All)
}

// DraftIn is a draft, and the house rules that it is for.
type DraftIn struct {
	Setup      battle.Setup `json:"setup"`
	HouseRules string       `json:"houseRules,omitempty"`
}

// CheckDraft finds a draft's problems, and counts its points.
func CheckDraft(in DraftIn) (scenario.Survey, error) {
	ruleset, err := load.RulesUnder(in.Setup.Ruleset, in.HouseRules)
	if err != nil {
		return scenario.Survey{}, err
	}
	return examine(ruleset, &in.Setup, mostToCheckLive), nil
}

// JoinPartyIn is a draft, the text of a party file, and the side that it joins: by default the first.
type JoinPartyIn struct {
	DraftIn
	Party string `json:"party"`
	Side  string `json:"side,omitempty"`
}

// JoinParty adds a party to one side of a draft.
func JoinParty(in JoinPartyIn) (Draft, error) {
	ruleset, err := load.RulesUnder(in.Setup.Ruleset, in.HouseRules)
	if err != nil {
		return Draft{}, err
	}
	if _, err := scenario.Start(ruleset, &in.Setup); err != nil {
		return Draft{}, errors.Join(errors.New("mend the scenario before a party joins it"), err)
	}
	party, err := scenario.ParseParty([]byte(in.Party))
	if err != nil {
		return Draft{}, err
	}
	setup, err := party.Join(ruleset, &in.Setup, in.Side)
	if err != nil {
		return Draft{}, err
	}
	return Draft{Setup: setup, Survey: scenario.Examine(ruleset, setup)}, nil
}

// KitIn names a ruleset.
type KitIn struct {
	Ruleset    string `json:"ruleset"`
	HouseRules string `json:"houseRules,omitempty"`
}

// Kit is everything that an editor offers for one ruleset.
type Kit struct {
	Unit geo.Unit `json:"unit"`
	// Pace is the room that a figure takes up, and a good step to snap to.
	Pace    geo.Length        `json:"pace"`
	Kinds   []KitKind         `json:"kinds"`
	Options []KitValue        `json:"options"`
	Castles []scenario.Castle `json:"castles"`
	Special battle.Vocabulary `json:"special"`
}

// KitKind is a kind of piece, wall or door, with its usual size and the values that go under its `with`.
type KitKind struct {
	battle.Kind
	Length geo.Length `json:"length,omitempty"`
	Width  geo.Length `json:"width,omitempty"`
	Height geo.Length `json:"height,omitempty"`
	Count  int        `json:"count,omitempty"`
	Points int        `json:"points,omitempty"`
	With   []KitValue `json:"with"`
}

// KitValue is a value that a scenario may set, and what it is otherwise.
type KitValue struct {
	battle.AttrSpec
	Default string `json:"default"`
}

// KitOf lists what a ruleset's scenarios are made of.
func KitOf(in KitIn) (Kit, error) {
	ruleset, err := load.RulesUnder(in.Ruleset, in.HouseRules)
	if err != nil {
		return Kit{}, err
	}
	values := func(attrs []battle.Attr, usual map[battle.Attr]int) []KitValue {
		list := make([]KitValue, len(attrs))
		for i, attr := range attrs {
			list[i] = KitValue{*ruleset.Spec(attr), ruleset.Spec(attr).Format(usual[attr])}
		}
		return list
	}
	kit := Kit{Unit: ruleset.Book.Unit, Pace: scenario.Pace(ruleset), Options: values(ruleset.Options, nil), Castles: scenario.Castles(ruleset)}
	kit.Special = ruleset.Vocabulary()
	for _, kind := range ruleset.Kinds {
		if usual := kind.Values; !kind.Unlisted {
			offered := KitKind{
				Kind: *kind, Count: usual[battle.Count], With: values(kind.Takes, usual),
				Length: geo.Length(usual[battle.Length]), Width: geo.Length(usual[battle.Width]), Height: geo.Length(usual[battle.Height]),
			}
			offered.sample(ruleset)
			kit.Kinds = append(kit.Kinds, offered)
		}
	}
	return kit, nil
}

// sample musters one piece of the kind for its points and its picture, unless more must be said of it first.
func (k *KitKind) sample(ruleset *battle.Ruleset) {
	sides := []battle.SideSetup{{Name: "one", Pieces: []battle.PieceSetup{{Kind: k.Name}}}, {Name: "other"}}
	walls := []battle.WallSetup{{Name: "their wall", Side: "other", Length: ruleset.Stature}} // a mine must lie under something
	if b, err := battle.New(ruleset, &battle.Setup{Limit: battle.LimitSetup{Rounds: 1}, Walls: walls, Sides: sides}, 0); err == nil {
		k.Points, k.Look = b.Points(1), b.View(battle.Referee).Pieces[0].Look
	}
}
