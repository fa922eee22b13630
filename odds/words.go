package odds

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// Percent writes a chance for a player. It is "100%" or "0%" only for exactly 1
// or 0: nearer chances get more digits, and in the end ">99.9999%" or "<0.0001%".
func Percent(p float64) string {
	const finest = 1e-6
	switch {
	case p <= 0:
		return "0%"
	case p >= 1:
		return "100%"
	case p < finest:
		return "<0.0001%"
	case p > 1-finest:
		return ">99.9999%"
	}
	nearerEnd := 100 * min(p, 1-p)
	return decimal(100*p, max(1, 1-magnitude(nearerEnd))) + "%"
}

// Number writes a mean to three significant digits, and at least one decimal place.
func Number(x float64) string {
	if x == 0 {
		return "0"
	}
	if math.Abs(x) < 1e-6 {
		return strconv.FormatFloat(x, 'g', 3, 64)
	}
	return decimal(x, max(1, 2-magnitude(math.Abs(x))))
}

func magnitude(x float64) int { return int(math.Floor(math.Log10(x))) }

// decimal rounds to one or more places, and drops trailing zeros.
func decimal(x float64, places int) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', places, 64), "0"), ".")
}

// duration writes seconds in the largest unit of which there are about two or more.
func duration(seconds float64) string {
	const minute, hour, day = 60, 3600, 86400
	switch {
	case seconds >= 2*day:
		return decimal(seconds/day, 1) + " days"
	case seconds >= 2*hour:
		return decimal(seconds/hour, 1) + " hours"
	case seconds >= 1.5*minute:
		return fmt.Sprintf("%.0f minutes", seconds/minute)
	}
	return rulebook.Count(fmt.Sprintf("%.0f", seconds), "second").String()
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

// usually is the chance behind "nine times in ten".
const usually = 0.9

func (f *Field) certain() bool { return f.Outcomes[0].P == 1 }

func (f *Field) summary(unit geo.Unit) string {
	switch {
	case f.Kind == rulebook.KindSwitch && f.certain():
		return [...]string{"impossible", "certain"}[f.Outcomes[0].Value.N]
	case f.certain():
		return "always " + f.Outcomes[0].Value.Say(unit)
	case f.Kind == rulebook.KindSwitch:
		return f.yes().chance()
	case f.Kind == rulebook.KindText:
		var shares []string
		for _, outcome := range f.Outcomes {
			shares = append(shares, outcome.Value.Text+" "+outcome.chance())
		}
		return strings.Join(shares, ", ")
	}
	usual := f.Quantile(usually).Value.Say(unit) + " or less"
	// What strays both ways, as scatter does, is told from both ends.
	if low := f.Quantile((1 - usually) / 2).Value; low.N < 0 {
		usual = "from " + low.Say(unit) + " to " + f.Quantile((1+usually)/2).Value.Say(unit)
	}
	return f.average(unit) + " on average; nine times in ten, " + usual
}

// truth sums up a comparison, which is 1 if it holds.
func (f *Field) truth() string {
	if f.certain() {
		return [...]string{"never true", "always true"}[f.Outcomes[0].Value.N]
	}
	return "true " + f.yes().chance() + " of the time"
}

func (f *Field) average(unit geo.Unit) string {
	if f.Kind == rulebook.KindLength {
		return unit.Format(geo.Round(*f.Mean))
	}
	return Number(*f.Mean)
}

func (o Outcome) chance() string {
	if o.Exact == "" {
		return Percent(o.P)
	}
	return Percent(o.P) + " (" + o.Exact + ")"
}

func (f *Field) triesSummary(goal *goal, pace pace) string {
	tries := rulebook.Counted[string]{Number: Number(*f.Mean), One: pace.try, Several: pace.tries}
	text := cmp.Or(goal.Reach, goal.String()) + " in " + tries.String()
	if !f.certain() {
		text += " on average"
	}
	if f.Rounds > 0 {
		text += fmt.Sprintf(" (%v)", rulebook.Count(Number(f.Rounds), "round"))
	}
	if f.Seconds > 0 {
		text += ", about " + duration(f.Seconds)
	}
	if f.certain() {
		return text + ", every time"
	}
	return fmt.Sprintf("%s; nine times in ten, %v or fewer", text, f.Quantile(usually).Value)
}
