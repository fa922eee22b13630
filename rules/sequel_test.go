package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rules"
	"castellan.example/castellan.git/scenario"
)

// sequelOf goes by way of the file.
func sequelOf(t *testing.T, b *battle.Battle) (next *battle.Battle, leftOut []string) {
	t.Helper()
	setup, leftOut, err := scenario.Sequel(b)
	text := must(scenario.Write(must(setup, err)(t)))(t)
	return must(battle.New(b.Rules, must(must(scenario.Parse(text))(t).Setup(b.Rules))(t), 1))(t), leftOut
}

// standing lists what a sequel must keep. A wall is sampled, since it may be cut into other sections.
func standing(b *battle.Battle, leftOut []string) (facts []string) {
	for _, w := range b.Walls() {
		for along := w.Length / 194; along < w.Length; along += w.Length / 97 {
			s := b.SectionAt(w, along)
			facts = append(facts, fmt.Sprint(w.Name, " at ", along, ": ", s.InPlay(), " ", s.Size(battle.Height), " ", s.InPlay() && s.Get(battle.Hits) < s.Get(battle.MaxHits)))
		}
	}
	for _, t := range b.Towers() {
		facts = append(facts, fmt.Sprint(t.Name, " ", t.Stands()))
	}
	for _, p := range slices.Concat(b.Doors(), b.Loose()) {
		switch {
		case slices.ContainsFunc(leftOut, func(what string) bool { return strings.HasPrefix(what, p.Name+",") }):
		case p.InPlay() && p.Kind.Unlisted && p.Get(battle.Hits) < p.Get(battle.MaxHits):
			facts = append(facts, fmt.Sprint("a marker with ", p.Get(battle.Hits)))
		case p.InPlay() && !p.Kind.Unlisted:
			facts = append(facts, fmt.Sprint(p.Name, " of ", p.Group, ": ", p.Side(), p.Get(battle.Count), p.Get(battle.Hits), p.Is(battle.Open)))
		case p.ToCome() || p.Get(battle.Out) == battle.Fallen && (p.Fixed() || p.Kind.Role == battle.Engine):
			facts = append(facts, fmt.Sprint(p.Name, " is out: ", p.Get(battle.Out)))
		}
	}
	slices.Sort(facts)
	return facts
}

func TestASequelStartsAsItsBattleStands(t *testing.T) {
	eachCastle(t, func(t *testing.T, s siege, seed uint64) (compared int) {
		b := s.start(t, seed)
		for next, due := guide(seed)(b), 4; !b.Over() && b.Round() <= 24; {
			if must(b.Try(battle.Action{Command: next()}))(t); b.Round() < due && !b.Over() {
				continue
			}
			sequel, leftOut := sequelOf(t, b)
			got, want := standing(sequel, leftOut), standing(b, leftOut)
			for i := range max(len(got), len(want)) {
				if i >= min(len(got), len(want)) || got[i] != want[i] {
					t.Fatalf("in round %d the sequel has %q, and the battle %q", b.Round(), got[i:min(i+1, len(got))], want[i:min(i+1, len(want))])
				}
			}
			if lost := slices.IndexFunc(leftOut, func(what string) bool { return strings.Contains(what, "no place") }); lost >= 0 {
				t.Errorf("in round %d it leaves out %s", b.Round(), leftOut[lost])
			}
			for _, p := range sequel.Loose() {
				was, _ := b.Find(p.Name)
				told := slices.ContainsFunc(leftOut, func(what string) bool { return strings.HasPrefix(what, "the place of "+p.Name+",") })
				if len(was) == 1 && !told && !p.Kind.Unlisted && !was[0].At().Within(geo.One/10, p.At()) {
					t.Errorf("in round %d it moves %s from %v to %v, and does not say so", b.Round(), p.Name, was[0].At(), p.At())
				}
			}
			must(sequel.Try(battle.Action{Command: battle.Command{Verb: battle.BeginVerb}}))(t)
			due, compared = due+5, compared+1
		}
		return compared
	})
}

func TestASequelKeepsAFallenTowerAndDropsWhatIsSettled(t *testing.T) {
	g := battletest.Start(t, must(rules.Open("percentile", nil))(t), `
title: The outer ward
field: {width: 400, depth: 400}
walls: [{name: curtain, side: blue, from: [100, 200], to: [300, 200], doors: [{name: way in, kind: gate, width: 10}]}]
towers: [{name: turret, side: blue, at: [50, 300], width: 30, storeys: 2}, {name: keep, side: blue, at: [200, 300], width: 40, storeys: 2}]
sides:
- name: red
  objectives: [{destroy: way in}, {destroy: lord}, {destroy: keep}]
  pieces:
  - {name: band, kind: soldier, count: 3, at: [200, 100]}
  - {name: gun, kind: ballista, at: [100, 50]}
  - {name: late, kind: soldier, at: [20, 20], arrives: 9}
- name: blue
  pieces: [{name: lord, kind: officer, at: [250, 250]}, {name: heir, kind: soldier, in: keep, storey: 2, notes: Aged nine., skills: {Latin: 30}}]
special-rules: [{name: Mourning, text: All weep., when: falls, if: {piece: lord}}]`)
	for _, order := range []string{"remove turret", "remove way-in", "remove lord", "remove band-2", "remove gun", "set band-3 hits=2", "set curtain#2 hits=77"} {
		g.Do(order)
	}
	sequel, leftOut := sequelOf(t, g.Battle)
	if got, want := standing(sequel, nil), standing(g.Battle, nil); !slices.Equal(got, want) {
		t.Errorf("the sequel has %q, not %q", got, want)
	}
	if len(leftOut) != 3 || len(sequel.Setup.Sides[0].Objectives) != 1 || len(sequel.Setup.Special) != 0 {
		t.Errorf("it leaves out %q", leftOut)
	}
	heir, late := sequel.Setup.Sides[1].Pieces[0], sequel.Setup.Sides[0].Pieces[3]
	if heir.In != "keep" || heir.Storey != 2 || heir.Skills["Latin"] != 30 || late.Arrives != 8 {
		t.Errorf("the heir is %+v, and the latecomer %+v", heir, late)
	}
	if hits := must(sequel.Find("curtain#2"))(t)[0].Get(battle.Hits); hits != 77 {
		t.Errorf("the battered section has %d hits", hits)
	}
}

func TestASequelKeepsAHoldThatHasNotYetWon(t *testing.T) {
	g := battletest.Start(t, must(rules.Open("bricks", nil))(t), `
title: The well
field: {width: 40, depth: 40}
limit: {rounds: 9, winner: points}
zones: [{name: well, at: [8, 8], radius: 3}, {name: yard, at: [30, 30], radius: 3}]
sides:
- {name: red, objectives: [{hold: well, rounds: 2}], pieces: [{kind: soldier, at: [8, 8]}]}
- {name: blue, objectives: [{hold: yard, points: 3}], pieces: [{kind: soldier, at: [30, 30]}]}`)
	for !g.Over() {
		if _, leftOut := sequelOf(t, g.Battle); len(leftOut) > 0 {
			t.Fatalf("in round %d it leaves out %q", g.Round(), leftOut)
		}
		g.Do("end")
	}
	if _, leftOut := sequelOf(t, g.Battle); len(leftOut) != 1 || !strings.Contains(leftOut[0], "hold well") {
		t.Errorf("once the well is won it leaves out %q", leftOut)
	}
}

func TestASequelWithNoPointsLeftToEarnEndsInADraw(t *testing.T) {
	g := battletest.Start(t, must(rules.Open("bricks", nil))(t), `
title: The gun
field: {width: 40, depth: 40}
limit: {rounds: 9, winner: points}
sides:
- {name: red, objectives: [{destroy: gun, points: 5}], pieces: [{kind: soldier, at: [8, 8]}]}
- {name: blue, pieces: [{kind: soldier, at: [30, 30]}, {name: gun, kind: cannon, at: [20, 30]}]}`)
	g.Do("remove gun")
	if sequel, leftOut := sequelOf(t, g.Battle); sequel.Setup.Limit.Winner != "" || len(leftOut) != 2 {
		t.Errorf("the limit is won by %q, and it leaves out %q", sequel.Setup.Limit.Winner, leftOut)
	}
}

func TestASequelCountsTheRoundsOfSpecialRulesFromItsOwnStart(t *testing.T) {
	g := battletest.Start(t, must(rules.Open("bricks", nil))(t), `
title: A long day
field: {width: 40, depth: 40}
sides:
- {name: red, pieces: [{kind: soldier, at: [8, 8]}]}
- {name: blue, pieces: [{kind: soldier, at: [30, 30]}]}
special-rules:
- {name: Mist, text: Mist., when: round-starts, if: {until-round: 3}}
- {name: Horn, text: A horn., when: round-starts, once: yes}
- {name: Echo, text: An echo., when: round-starts, if: {after: Horn, from-round: 2, until-round: 4}}
- {name: Rain, text: Rain., when: round-starts, if: {from-round: 6, until-round: 8}}
- {name: Mud, text: Mud., when: round-starts, if: {after: Rain}}`)
	for g.Round() < 3 {
		g.Do("end")
	}
	sequel, leftOut := sequelOf(t, g.Battle)
	var got []string
	for _, r := range sequel.Setup.Special {
		got = append(got, fmt.Sprintf("%s %d-%d %s", r.Name, r.If.FromRound, r.If.UntilRound, r.If.After))
	}
	if want := []string{"Echo 0-1 ", "Rain 3-5 ", "Mud 0-0 Rain"}; !slices.Equal(got, want) || len(leftOut) != 2 {
		t.Errorf("it has %q, not %q, and leaves out %q", got, want, leftOut)
	}
}
