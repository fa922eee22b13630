package sim

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/rules"
	"castellan.example/castellan.git/scenario"
	"castellan.example/castellan.git/typed"
)

// Variant is a scenario with the rules that it is to be played by.
type Variant struct {
	Name  string
	start *battle.Battle // never played, so that workers may all copy it
	setup *battle.Setup  // as written, with any budget that start leaves out
	// resumed says that start is a battle under way, of whose secrets only those of the seat are known.
	resumed bool
	seat    battle.Side
	// obstacles is nil for a battle under way, where they could give away a secret.
	obstacles func() []commander.Obstacle
}

// NewVariant readies a scenario. A side that is over its budget plays without one.
// The others keep theirs, which may limit what they choose in play.
func NewVariant(ruleset *battle.Ruleset, setup *battle.Setup) (*Variant, error) {
	priced, err := battle.New(ruleset, scenario.Unbudgeted(setup), 0)
	if err != nil {
		return nil, err
	}
	played := scenario.Unbudgeted(setup)
	for i, side := range setup.Sides {
		if priced.Points(battle.Side(i+1)) <= side.Budget {
			played.Sides[i].Budget = side.Budget
		}
	}
	start, err := battle.New(ruleset, played, 0)
	if err != nil {
		return nil, err
	}
	start.Equip()
	obstacles := sync.OnceValue(func() []commander.Obstacle { return commander.Obstacles(start) })
	return &Variant{Name: setup.Title, start: start, setup: setup, obstacles: obstacles}, nil
}

// Scenario gives what a battle of the variant is played from.
func (v *Variant) Scenario() (*battle.Ruleset, *battle.Setup) { return v.start.Rules, v.start.Setup }

// Levels checks that there is one level for all the variant's sides or one for each. None is normal for all.
func (v *Variant) Levels(levels []commander.Level) ([]commander.Level, error) {
	switch sides := int(v.start.Sides()); len(levels) {
	case 0:
		return []commander.Level{commander.Normal}, nil
	case 1, sides:
		return levels, nil
	default:
		return nil, fmt.Errorf("give one level, or one for each of the %d sides, not %d", sides, len(levels))
	}
}

// With changes values of the scenario, such as "limit.rounds=30", or figures of the rules,
// which start with a rule's id, such as "bricks.scatter.short=1". No budget stands in its way.
func (v *Variant) With(settings ...string) (changed *Variant, err error) {
	if v.resumed {
		return nil, ErrResumed
	}
	ruleset, setup := v.start.Rules, v.setup
	for _, setting := range settings {
		if isFigure(ruleset, setting) {
			ruleset, err = amend(ruleset, setting)
		} else {
			setup, err = revise(ruleset, setup, setting)
		}
		if err != nil {
			return nil, fmt.Errorf("%.80q: %w", setting, err)
		}
	}
	name := strings.Join(settings, ", ")
	if changed, err = NewVariant(ruleset, setup); err != nil {
		return nil, fmt.Errorf("with %.200s: %w", name, err)
	}
	changed.Name = name
	return changed, nil
}

// value is what a setting's path leads to now, or "" if the scenario leaves it to a default.
func (v *Variant) value(path string) string {
	ruleset, setup := v.Scenario()
	if troops := scenario.TroopsAt(ruleset, setup, path); troops != nil {
		return strconv.Itoa(troops.Count())
	}
	for _, rule := range ruleset.Book.Rules {
		for _, figure := range rule.Figures {
			if typed.Fold(typed.Join(string(figure.Under), figure.Path)) == typed.Fold(path) {
				return string(figure.Value)
			}
		}
	}
	if found := typed.Encode(setup).At(path); found != nil {
		return found.Text
	}
	return ""
}

func isFigure(ruleset *battle.Ruleset, setting string) bool {
	return strings.HasPrefix(typed.Fold(setting), ruleset.Book.Name+".")
}

func amend(ruleset *battle.Ruleset, setting string) (*battle.Ruleset, error) {
	house, err := ruleset.Book.InForce().With(setting)
	if err != nil {
		return nil, err
	}
	return rules.Open(ruleset.Book.Name, house)
}

func revise(ruleset *battle.Ruleset, setup *battle.Setup, setting string) (*battle.Setup, error) {
	changed, err := scenario.Set(setup, ruleset.Book.Unit, setting)
	path, _, _ := strings.Cut(setting, "=")
	troops := scenario.TroopsAt(ruleset, scenario.Unbudgeted(setup), path)
	if err != nil || troops == nil || !troops.Scattered() {
		return changed, err
	}
	// Set has read the number, and given it to the first of them.
	count, _ := strconv.Atoi(typed.Encode(changed).At(path).Text)
	if changed, err = troops.Recount(count); err != nil {
		return nil, err
	}
	for i, side := range setup.Sides {
		changed.Sides[i].Budget = side.Budget
	}
	return changed, nil
}
