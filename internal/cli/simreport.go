package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"castellan.example/castellan.git/internal/app/study"
	"castellan.example/castellan.git/odds"
	"castellan.example/castellan.git/sim"
)

const shareWidth = 30

func shareBar(share float64) string {
	filled := int(share*shareWidth + 0.5)
	return strings.Repeat("█", filled) + strings.Repeat("·", shareWidth-filled)
}

func share(p float64) string { return fmt.Sprintf("%.1f%%", 100*p) }

func interval(i sim.Interval) string {
	return fmt.Sprintf("%s (%.1f to %.1f)", share(i.Share), 100*i.Low, 100*i.High)
}

func (p *printer) simulation(r sim.Report) {
	p.line("%s: %d battles, seed %d", bold.of(r.Name), r.Battles, r.Seed)
	if r.Battles == 0 {
		return
	}
	if r.Verdict.Stalled {
		p.line("\n%s. Their winners say nothing of who is stronger.", alarm.of(r.Verdict.Text))
		p.stall(r)
		p.unfinished(r)
		p.endings(r)
		return
	}
	p.line("\n%s", bold.of("Wins, with 95% intervals"))
	var rows [][]string
	for _, s := range r.Sides {
		rows = append(rows, []string{s.Name, shareBar(s.Share), interval(s.Interval), fmt.Sprintf("%s; lose %.1f of %d figures", pointsOf(s), s.Lost, s.Figures)})
	}
	p.table(rows)
	p.line("%d drawn, %d quiet, %d stalled, %d unfinished", r.Draws, r.Quiet, r.Stalled, r.Unfinished)
	if r.Quiet > 0 && slices.ContainsFunc(r.Endings, func(e sim.Ending) bool { return e.WipedOut }) {
		p.line("A battle also counts as quiet if it runs on after the loser has been wiped out.")
	}
	p.line("%s.", r.Verdict.Text)
	for _, reason := range r.Obstacles {
		p.line("%s %s.", alarm.of("Warning:"), reason)
	}
	p.unfinished(r)
	p.endings(r)
	p.lengths(r)

	p.line("\n%s", bold.of("What each kind did for its points"))
	rows = [][]string{{"side", "kind", "number", "points", "destroyed", "repaid its cost", "survived"}}
	for _, k := range r.Kinds {
		rows = append(rows, []string{
			k.Side, k.Kind, strconv.Itoa(k.Pieces), strconv.Itoa(k.Points), fmt.Sprintf("%.1f", k.Dealt), share(k.Repaid), share(k.Survived),
		})
	}
	p.table(rows)
}

func (p *printer) stall(r sim.Report) {
	p.line("%s.", r.Stall.Words())
	if !r.Resumed {
		p.line("To replay one, run this again with --seed %d --save %d.", r.Seed, r.Stall.Example)
	}
}

func (p *printer) unfinished(r sim.Report) {
	if r.Fault != nil {
		p.line("%s battle %d of %s could not go on: %s", alarm.of("Fault:"), r.Fault.Battle, r.Name, r.Fault.Reason)
	}
}

func (p *printer) endings(r sim.Report) {
	p.line("\n%s", bold.of("How they ended"))
	var rows [][]string
	for _, e := range r.Endings {
		how := e.How
		if e.WipedOut {
			how += ", the enemy wiped out"
		}
		if e.NobodyLeft {
			how += ", with nobody left"
		}
		if e.Way != "" {
			how += ", first in by " + e.Way
		}
		rows = append(rows, []string{cmp.Or(e.Winner, "draw"), how, share(float64(e.Battles) / float64(r.Battles)), "such as battle " + strconv.Itoa(e.Example)})
	}
	p.table(rows)
}

func (p *printer) lengths(r sim.Report) {
	const mostRows = 12
	p.line("\n%s: median %d rounds, mean %.1f", bold.of("Length"), r.Rounds.Median, r.Rounds.Mean)
	first := max(0, slices.IndexFunc(r.Rounds.ByRound, func(n int) bool { return n > 0 }))
	step := max(1, (len(r.Rounds.ByRound)-first+mostRows-1)/mostRows)
	var rows [][]string
	for rounds := range slices.Chunk(r.Rounds.ByRound[first:], step) {
		label, battles := strconv.Itoa(first+1), 0
		first += len(rounds)
		if len(rounds) > 1 {
			label += "-" + strconv.Itoa(first)
		}
		for _, n := range rounds {
			battles += n
		}
		part := float64(battles) / float64(r.Battles)
		rows = append(rows, []string{label, shareBar(part), share(part)})
	}
	p.table(rows)
	for _, event := range []struct {
		what string
		sim.Timing
	}{{"A wall was breached", r.Breached}, {"A gate fell", r.GateFell}} {
		if event.Battles > 0 {
			p.line("%s in %s of battles, typically in round %d.", event.what, share(float64(event.Battles)/float64(r.Battles)), event.Median)
		}
	}
}

// variants prints one row for each value or variant.
func (p *printer) variants(found study.Findings) {
	if len(found.Reports) == 0 {
		p.line("No battle was finished.")
		return
	}
	base := found.Reports[0]
	p.line("%d battles each, on the same seeds, from seed %d. Intervals are 95%%.\n", base.Battles, base.Seed)
	sides := sideNames(base)
	alike := !slices.ContainsFunc(found.Reports, func(r sim.Report) bool { return !slices.Equal(sideNames(r), sides) })
	rows := [][]string{{"", sides[0] + " win", "", strings.Join(sides[1:], ", ") + " win", "drawn", "points", "median rounds"}}
	if !alike {
		rows[0][1], rows[0][3] = "the first side wins", "the rest win"
	}
	if found.Best == nil && !base.Verdict.Stalled {
		rows[0] = append(rows[0], "change from the first")
	}
	for _, r := range found.Reports {
		if !alike {
			r.Name += " (" + strings.Join(sideNames(r), ", ") + ")"
		}
		if base.Verdict.Stalled {
			r.Change = nil // from wins that say nothing
		}
		rows = append(rows, variantRow(r))
	}
	if i := slices.IndexFunc(found.Reports, func(r sim.Report) bool { return r.Verdict.Stalled }); i >= 0 {
		r := found.Reports[i]
		p.line("%s At %s, %s, such as in battle %d.\n", alarm.of("Battles stalled."), r.Name, r.Stall.Words(), r.Stall.Example)
	}
	p.table(rows)
	for _, r := range found.Reports {
		p.unfinished(r)
	}
	if found.Answer != nil {
		p.line("\n%s. %s", bold.of(found.Answer.Headline), found.Answer.Detail)
	}
}

func pointsOf(s sim.SideReport) string {
	if s.OverBudget() {
		return fmt.Sprintf("%d points, over the budget of %d", s.Points, s.Budget)
	}
	return fmt.Sprintf("%d points", s.Points)
}

func sideNames(r sim.Report) (names []string) {
	for _, side := range r.Sides {
		names = append(names, side.Name)
	}
	return names
}

func variantRow(r sim.Report) []string {
	var rest []string
	for _, side := range r.Sides[1:] {
		rest = append(rest, share(side.Share))
	}
	var points []string
	for _, side := range r.Sides {
		points = append(points, strconv.Itoa(side.Points))
	}
	row := []string{
		r.Name, shareBar(r.Sides[0].Share), interval(r.Sides[0].Interval), strings.Join(rest, ", "),
		share(float64(r.Draws) / float64(max(1, r.Battles))), strings.Join(points, " v "), strconv.Itoa(r.Rounds.Median),
	}
	if r.Verdict.Stalled {
		row[1], row[2], row[3], row[4] = "", "no verdict: "+share(float64(r.Stalled)/float64(r.Battles))+" stalled", "", ""
	} else if c := r.Change; c != nil {
		row = append(row, fmt.Sprintf("%+.1f (%+.1f to %+.1f)", 100*c.Share, 100*c.Low, 100*c.High))
	}
	return row
}

// simulationCSV writes one row for each side of each variant.
func simulationCSV(reports []sim.Report) string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', 4, 64) }
	rows := [][]string{{"variant", "side", "battles", "wins", "share", "low", "high", "draws", "quiet", "unfinished", "median rounds", "figures lost", "points", "stalled"}}
	for _, r := range reports {
		for _, s := range r.Sides {
			rows = append(rows, []string{
				r.Name, s.Name, strconv.Itoa(r.Battles), strconv.Itoa(s.Wins), number(s.Share), number(s.Low), number(s.High),
				strconv.Itoa(r.Draws), strconv.Itoa(r.Quiet), strconv.Itoa(r.Unfinished), strconv.Itoa(r.Rounds.Median), number(s.Lost), strconv.Itoa(s.Points),
				strconv.Itoa(r.Stalled),
			})
		}
	}
	return odds.CSV(rows)
}
