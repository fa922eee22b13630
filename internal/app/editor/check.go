package editor

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"castellan.example/castellan.git/internal/app/load"
	"castellan.example/castellan.git/internal/uvtt"
	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/rules"
	"castellan.example/castellan.git/scenario"
	"castellan.example/castellan.git/typed"
)

// Verdict says whether a file is sound, and how it was read.
type Verdict struct {
	OK       bool           `json:"ok"`
	Problems typed.Problems `json:"problems,omitempty"`
	Warnings typed.Problems `json:"warnings,omitempty" doc:"names that may be misread, and objectives that cannot be reached with the forces given"`
	Kind     string         `json:"kind,omitempty" enum:"scenario,party,force,house-rules,map"`
	Title    string         `json:"title,omitempty"`
	Ruleset  string         `json:"ruleset,omitempty"`
	Summary  string         `json:"summary,omitempty"`
	Details  []string       `json:"details,omitempty"`
	// One of these is what a sound file holds.
	Scenario *Draft            `json:"scenario,omitempty"`
	Party    *scenario.Party   `json:"party,omitempty"`
	Changes  []rulebook.Figure `json:"changes,omitempty"`
}

// CheckFileIn is the text of a file of any kind.
type CheckFileIn struct {
	Text       string `json:"text"`
	HouseRules string `json:"houseRules,omitempty"`
	load.ClubAccess
}

// CheckFile is [Check] for a page.
func CheckFile(in CheckFileIn) (Verdict, error) {
	house, err := load.House(in.HouseRules)
	if err != nil {
		return Verdict{}, err
	}
	return Check(in.ClubAccess, []byte(in.Text), house)
}

// Check checks a scenario, a party, a force, house rules or a map, which it tells apart by their keys.
func Check(c load.ClubAccess, data []byte, house *rulebook.House) (Verdict, error) {
	if bytes.Contains(data, []byte(`"map_size"`)) || bytes.Contains(data, []byte(`"line_of_sight"`)) {
		return checkMap(data, house)
	}
	root, err := typed.Parse(data)
	if err != nil {
		return Verdict{}, err
	}
	verdict, err := checkTyped(c, data, root, house)
	verdict.Warnings = append(root.Doubts(), verdict.Warnings...)
	return verdict, err
}

func checkTyped(c load.ClubAccess, data []byte, root *typed.Node, house *rulebook.House) (Verdict, error) {
	has := func(key string) bool { return root.Get(key) != nil }
	switch {
	case root.Kind == typed.Empty:
		return Verdict{}, errors.New("the file is empty")
	case has("sides") || has("limit") || has("field"):
		return checkScenario(c, root, house)
	case has("members") || has("party"):
		return checkParty(data, house)
	case has("force") || has("buy"):
		return checkForce(root, house)
	case has("rules") || has("ruleset"):
		return checkHouse(data)
	}
	return Verdict{}, errors.New("this is not a scenario (which has `sides`), a party (`members`), a force (`buy`), house rules (`rules`) or a Universal VTT map")
}

func checkScenario(c load.ClubAccess, root *typed.Node, house *rulebook.House) (Verdict, error) {
	file, err := scenario.FileOf(root)
	if err != nil {
		return Verdict{}, err
	}
	ruleset, err := c.RulesOf(file, house)
	if err != nil {
		return Verdict{}, err
	}
	setup, err := file.Setup(ruleset)
	if err != nil {
		return Verdict{}, err
	}
	draft := Draft{Setup: setup, Survey: examine(ruleset, setup, mostToCheck)}
	verdict := Verdict{OK: true, Kind: "scenario", Title: setup.Title, Ruleset: setup.Ruleset, Scenario: &draft, Warnings: draft.Warnings}
	verdict.Summary = fmt.Sprintf("%s, a %s scenario", cmp.Or(setup.Title, "Untitled"), setup.Ruleset)
	for _, side := range draft.View.Sides {
		points := fmt.Sprint(side.Points)
		if side.Budget > 0 {
			points += fmt.Sprintf(" of %d", side.Budget)
		}
		aims := "it has no way to win"
		if len(side.Objectives) > 0 {
			aims = "to win, " + strings.Join(side.Objectives, ", or ")
		}
		figures := rulebook.Count(side.Able, "figure").String()
		if len(side.ToCome) > 0 {
			figures += " with more to come"
		}
		verdict.Details = append(verdict.Details, fmt.Sprintf("%s: %s, %s points; %s", side.Name, figures, points, aims))
		for _, term := range side.Particulars() {
			verdict.Details = append(verdict.Details, "  "+term)
		}
	}
	if summary := load.Summarize(ruleset.Book.WithSpecial(setup.Special)); summary != nil {
		verdict.Details = slices.Concat(verdict.Details, []string{"House rules: " + summary.Title}, summary.Changes)
	}
	if draft.View, draft.Entries = nil, nil; setup.Field != nil {
		setup.Field.Picture = ""
	}
	return verdict, nil
}

func checkParty(data []byte, house *rulebook.House) (Verdict, error) {
	party, err := scenario.ParseParty(data)
	if err != nil {
		return Verdict{}, err
	}
	ruleset, err := load.Rules(party.Ruleset, house)
	if err != nil {
		return Verdict{}, err
	}
	verdict := Verdict{OK: true, Kind: "party", Title: party.Name, Ruleset: party.Ruleset, Party: party}
	verdict.Summary = fmt.Sprintf("%s, a %s party of %d", cmp.Or(party.Name, "Unnamed"), party.Ruleset, len(party.Members))
	return verdict, party.Check(ruleset)
}

func checkForce(root *typed.Node, house *rulebook.House) (Verdict, error) {
	force, err := scenario.ForceOf(root)
	if err != nil {
		return Verdict{}, err
	}
	ruleset, err := load.Rules(force.Ruleset, house)
	if err != nil {
		return Verdict{}, err
	}
	verdict := Verdict{OK: true, Kind: "force", Title: force.Name, Ruleset: force.Ruleset}
	verdict.Summary = fmt.Sprintf("%s, a %s force", cmp.Or(force.Name, "Unnamed"), force.Ruleset)
	return verdict, force.Check(ruleset)
}

func checkHouse(data []byte) (Verdict, error) {
	house, err := rulebook.ParseHouse(data)
	if err != nil {
		return Verdict{}, err
	}
	ruleset, err := rules.Open(house.Ruleset, house)
	if err == nil {
		err = ruleset.VetSpecial()
	}
	if err != nil {
		return Verdict{}, err
	}
	verdict := Verdict{OK: true, Kind: "house-rules", Title: house.Title, Ruleset: house.Ruleset, Summary: "house rules for " + house.Ruleset}
	if summary := load.Summarize(ruleset.Book); summary != nil {
		verdict.Details = summary.Changes
	}
	for _, rule := range ruleset.Book.Rules {
		for _, figure := range rule.Figures {
			if figure.Changed {
				verdict.Changes = append(verdict.Changes, figure)
			}
		}
	}
	if verdict.Details == nil {
		verdict.Summary += ", which change nothing"
	}
	return verdict, nil
}

func checkMap(data []byte, house *rulebook.House) (Verdict, error) {
	m, err := uvtt.Read(data)
	if err != nil {
		return Verdict{}, err
	}
	imported, err := ScenarioOfMap(m, MapChoices{}, house)
	return Verdict{OK: true, Kind: "map", Summary: m.String(), Details: imported.Notes}, err
}
