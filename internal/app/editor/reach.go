package editor

import (
	"fmt"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/scenario"
	"castellan.example/castellan.git/typed"
)

// The most walls and pieces among which ways to the objectives are looked for: in a file, and after each edit of a draft.
const mostToCheck, mostToCheckLive = 20_000, 2000

// examine surveys a draft and, if it is sound, warns of each objective that its side has no means to reach.
func examine(ruleset *battle.Ruleset, setup *battle.Setup, most int) scenario.Survey {
	const wallsWorth = 10 // pieces
	survey := scenario.Examine(ruleset, setup)
	if len(survey.Problems) > 0 || wallsWorth*len(setup.Walls)+len(survey.View.Pieces) > most {
		return survey
	}
	// A castle that has no forces yet is not at fault.
	if len(survey.View.Pieces) == 0 {
		return survey
	}
	b, err := battle.New(ruleset, setup, 0)
	if err != nil {
		return survey
	}
	for _, o := range commander.Obstacles(b) {
		path := fmt.Sprintf("sides[%d].objectives[%d]", o.Side-1, o.Objective)
		survey.Warnings = append(survey.Warnings, typed.Problem{Path: path, Message: o.Reason})
	}
	for _, o := range commander.Cramped(b) {
		survey.Warnings = append(survey.Warnings, typed.Problem{Path: fmt.Sprintf("sides[%d].pieces", o.Side-1), Message: o.Reason})
	}
	return survey
}
