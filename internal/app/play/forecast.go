package play

import (
	"context"
	"fmt"
	"strings"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/internal/app/fault"
	"castellan.example/castellan.git/odds"
)

// ForecastInput asks for the odds of an order that has not been given.
type ForecastInput struct {
	At
	Command battle.Command `json:"command"`
}

// Outlook is an order's exact odds, or else why it cannot be given.
type Outlook struct {
	Forecast *battle.Forecast `json:"forecast,omitempty"`
	// Words says the odds, a line for each; Warning names the friends at risk.
	Words   []string     `json:"words,omitempty"`
	Warning string       `json:"warning,omitempty"`
	Refusal *fault.Fault `json:"refusal,omitempty"`
}

// namedRisks is how many pieces the words name.
const namedRisks = 4

// Forecast gives the odds of an order from its seat's view. A refusal is an everyday result, and no error.
func (s *Session) Forecast(ctx context.Context, in ForecastInput) (Outlook, error) {
	return peek(ctx, s, in.At, viewSight, func(at seat) (Outlook, error) {
		f, err := at.b.Odds(at.side, in.Command)
		if err != nil {
			return Outlook{Refusal: fault.Of(err)}, nil //nolint:nilerr // it is the result
		}
		outlook := Outlook{Forecast: &f, Words: forecastWords(&f)}
		if friends := riskWords(f.Risks, true); len(friends) > 0 {
			danger := "Friends at risk"
			if f.Drowning {
				danger += " of drowning"
			}
			outlook.Warning = danger + ": " + strings.Join(friends, "; ")
		}
		return outlook, nil
	})
}

func forecastWords(f *battle.Forecast) (lines []string) {
	if f.Unforeseen {
		return []string{"It will wait: " + f.Waits}
	}
	if f.Hit > 0 {
		lines = append(lines, odds.Percent(f.Hit)+" to hit")
	}
	if f.Breach > 0 {
		lines = append(lines, odds.Percent(f.Breach)+" to breach")
	}
	lines = append(lines, riskWords(f.Risks, false)...)
	switch {
	case len(lines) > 0:
	case f.Batters:
		lines = append(lines, "0% to breach")
	case f.Drowning:
		lines = append(lines, "Dice are rolled for wading")
	case f.Rolls:
		lines = append(lines, "It cannot harm the enemy")
	default:
		lines = append(lines, "No dice are rolled")
	}
	if f.Waits != "" {
		lines = append(lines, "That is once it is ready: "+f.Waits)
	}
	if f.Holds {
		lines = append(lines, "It will hold its fire while friends are in danger")
	}
	for _, balk := range f.Balks {
		lines = append(lines, balk.Words)
	}
	if len(f.Omits) > 0 {
		lines = append(lines, "Leaves out what these special rules may add: "+strings.Join(f.Omits, ", "))
	}
	if f.Secrets {
		lines = append(lines, "An enemy's secret could change this")
	}
	return lines
}

func riskWords(risks []battle.Risk, friends bool) (lines []string) {
	for _, r := range risks {
		if r.Friend != friends {
			continue
		}
		switch r.Kill {
		case 0:
			lines = append(lines, fmt.Sprintf("%s to harm %s", odds.Percent(r.Harm), r.Name))
		case r.Harm:
			lines = append(lines, fmt.Sprintf("%s to fell %s", odds.Percent(r.Kill), r.Name))
		default:
			lines = append(lines, fmt.Sprintf("%s to harm %s, %s to fell", odds.Percent(r.Harm), r.Name, odds.Percent(r.Kill)))
		}
	}
	if more := len(lines) - namedRisks; more > 1 {
		return append(lines[:namedRisks], fmt.Sprintf("and %d more", more))
	}
	return lines
}
