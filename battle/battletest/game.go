// Package battletest helps to test rulesets: battles set up from a few lines of
// YAML and played with chosen dice, and the suite that every ruleset must pass.
package battletest

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/typed"
)

// Game is a battle under test.
type Game struct {
	*battle.Battle
	t testing.TB
}

// Setup reads a scenario. A test need not give it a title, a ruleset or a round limit.
func Setup(t testing.TB, rules *battle.Ruleset, scenario string) *battle.Setup {
	t.Helper()
	setup := &battle.Setup{Ruleset: rules.Book.Name, Limit: battle.LimitSetup{Rounds: 100}}
	if err := typed.Unmarshal([]byte(scenario), rules.Book.Unit, setup); err != nil {
		t.Fatal(err)
	}
	return setup
}

// Muster sets a scenario up, in round 0.
func Muster(t testing.TB, rules *battle.Ruleset, scenario string) Game {
	t.Helper()
	return MusterSetup(t, rules, Setup(t, rules, scenario))
}

// MusterSetup is [Muster] for a scenario that has been read or generated.
func MusterSetup(t testing.TB, rules *battle.Ruleset, setup *battle.Setup) Game {
	t.Helper()
	b, err := battle.New(rules, setup, 1)
	if err != nil {
		t.Fatal(err)
	}
	return Game{b, t}
}

// Start sets a scenario up and begins round 1.
func Start(t testing.TB, rules *battle.Ruleset, scenario string) Game {
	t.Helper()
	g := Muster(t, rules, scenario)
	g.Do(battle.BeginVerb)
	return g
}

// Parse reads an order written as words: the verb, the pieces joined by +, and
// then a target's name, a point as @x,y, an option as :word, an amount as =3,
// a value to set as name=value, and "keep" or "again". "fire cannon @12,30 :shell".
func Parse(order string) battle.Command {
	words := strings.Fields(order)
	c := battle.Command{Verb: words[0]}
	for _, word := range words[1:] {
		switch name, value, sets := strings.Cut(word, "="); {
		case word[0] == '@':
			c.At = new(geo.Point)
			_ = c.At.UnmarshalJSON([]byte("[" + word[1:] + "]"))
		case word[0] == ':':
			c.Option = word[1:]
		case word[0] == '=':
			amount, _ := typed.ParseNumber(value)
			c.Amount = int(amount)
		case sets:
			c.Set = map[string]string{name: value}
		case word == "keep" || word == "again":
			c.Keep, c.Again = c.Keep || word == "keep", c.Again || word == "again"
		case c.Pieces == nil:
			c.Pieces = strings.Split(word, "+")
		default:
			c.Target = word
		}
	}
	return c
}

// Try gives an order from the referee's seat. With answers, every roll is taken
// from them, along with every measurement and choice, in the order asked.
// Without, the seed rolls.
func (g Game) Try(order string, answers ...string) (battle.Outcome, error) {
	for side := range g.RealDice {
		g.RealDice[side] = len(answers) > 0
	}
	return g.Battle.Try(battle.Action{Command: Parse(order), Answers: answers})
}

// Do gives an order that must be accepted, and use up exactly its answers.
func (g Game) Do(order string, answers ...string) *battle.Event {
	g.t.Helper()
	outcome, err := g.Try(order, answers...)
	if err != nil {
		g.t.Fatalf("%s: %v", order, err)
	}
	if outcome.Question != nil {
		g.t.Fatalf("%s: after the answers %q it asks %q", order, answers, outcome.Question.Prompt)
	}
	return outcome.Event
}

// Answering gives an order and lets answer reply to each question, rolls included.
// For "" it takes the suggestion, or leaves a roll to the seed.
func (g Game) Answering(order string, answer func(*battle.Question) string) *battle.Event {
	g.t.Helper()
	for side := range g.RealDice {
		g.RealDice[side] = true
	}
	action := battle.Action{Command: Parse(order)}
	for {
		outcome, err := g.Battle.Try(action)
		if err != nil {
			g.t.Fatalf("%s, with the answers %q: %v", order, action.Answers, err)
		}
		if outcome.Event != nil {
			return outcome.Event
		}
		text := answer(outcome.Question)
		if text == "" {
			if text = outcome.Question.Suggested; outcome.Question.Kind == battle.AskRoll {
				text = battle.RollForMe
			}
		}
		action.Answers = append(action.Answers, text)
	}
}

// Refused checks that a rule forbids an order.
func (g Game) Refused(rule rulebook.RuleID, order string, answers ...string) {
	g.t.Helper()
	_, err := g.Try(order, answers...)
	if refusal, ok := errors.AsType[*rulebook.Refusal](err); !ok || refusal.Rule != rule {
		g.t.Fatalf("%s: want a refusal by %s, got %v", order, rule, err)
	}
}

// TurnOf ends turns, with seeded dice, until it is a side's turn; at a step, if one is named.
func (g Game) TurnOf(side battle.Side, step ...string) {
	g.t.Helper()
	for g.Turn() != side || len(step) > 0 && g.Step() != step[0] {
		g.Do(battle.EndVerb)
	}
}

// NextRound ends turns, with seeded dice, until the round is over, and gives their events.
func (g Game) NextRound() (events []*battle.Event) {
	g.t.Helper()
	for round := g.Round(); g.Round() == round && !g.Over(); {
		events = append(events, g.Do(battle.EndVerb))
	}
	return events
}

// Piece gives the piece with a name, or the first of a group.
func (g Game) Piece(name string) *battle.Piece {
	g.t.Helper()
	pieces, err := g.Find(name)
	if err != nil {
		g.t.Fatal(err)
	}
	return pieces[0]
}

// Applied reports whether a rule is named in the working of some events.
func Applied(rule rulebook.RuleID, events ...*battle.Event) bool {
	return slices.ContainsFunc(events, func(e *battle.Event) bool {
		return slices.ContainsFunc(e.Steps, func(s rulebook.Step) bool { return s.Rule == rule })
	})
}
