package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/battle/battletest/castles"
	"castellan.example/castellan.git/commander"
	"castellan.example/castellan.git/rules"
	"castellan.example/castellan.git/sim"
)

func (s siege) simulate(t *testing.T, battles int, levels ...commander.Level) sim.Report {
	t.Helper()
	variant := must(sim.NewVariant(s.rules, s.setup))(t)
	return must(sim.Run(t.Context(), sim.Options{Battles: battles, Seed: 1, Levels: levels}, variant))(t)[0]
}

func TestEveryBundledSiegeIsAFairFight(t *testing.T) {
	for _, s := range bundled(t, false) {
		t.Run(s.name, func(t *testing.T) {
			r := s.simulate(t, 400)
			for _, side := range r.Sides {
				if side.Share < 0.3 || side.Share > 0.7 {
					t.Errorf("%s win %d of %d", side.Name, side.Wins, r.Battles)
				}
			}
			if r.Unfinished > 0 || 20*(r.Quiet+r.Stalled) >= r.Battles {
				t.Errorf("%d are unfinished (%+v), %d quiet and %d stalled (%+v)", r.Unfinished, r.Fault, r.Quiet, r.Stalled, r.Stall)
			}
		})
	}
}

func TestMoreTroopsOrRoundsNeverDoASideHarm(t *testing.T) {
	const battles, noise = 60, 0.03
	for _, s := range bundled(t, false) {
		t.Run(s.name, func(t *testing.T) {
			gifts, variants := castles.Gifts(s.setup), []*sim.Variant{must(sim.NewVariant(s.rules, s.setup))(t)}
			for _, gift := range gifts {
				variants = append(variants, must(variants[0].With(gift.Setting))(t))
			}
			for i, r := range must(sim.Run(t.Context(), sim.Options{Battles: battles, Seed: 1}, variants...))(t)[1:] {
				if first := gifts[i].ForFirst; first && r.Change.High < -noise || !first && r.Change.Low > noise {
					t.Errorf("with %s the first side's chance changes by %+v", gifts[i].Setting, *r.Change)
				}
			}
		})
	}
}

func TestNormalBeatsTheLevelsBelowIt(t *testing.T) {
	const battles = 10
	for level, least := range map[commander.Level]float64{commander.Random: 0.95, commander.Easy: 0.55} {
		won, played := 0, 0
		for _, s := range bundled(t, false) {
			for i, team := range s.simulate(t, 1).Sides {
				var levels []commander.Level
				for _, side := range s.setup.Sides {
					if levels = append(levels, level); slices.Contains(team.Members, side.Name) {
						levels[len(levels)-1] = commander.Normal
					}
				}
				won, played = won+s.simulate(t, battles, levels...).Sides[i].Wins, played+battles
			}
		}
		if float64(won) < least*float64(played) {
			t.Errorf("against %s it wins %d of %d", level, won, played)
		}
	}
}

func TestBesiegersWithNoGearFightWhoeverIsOutside(t *testing.T) {
	for _, name := range rules.Names() {
		ruleset := must(rules.Open(name, nil))(t)
		foot := ruleset.Kinds[slices.IndexFunc(ruleset.Kinds, func(k *battle.Kind) bool { return k.Role == battle.Figure })]
		g := battletest.Muster(t, ruleset, fmt.Sprintf(`
field: {width: 60, depth: 80}
limit: {rounds: 20, winner: town}
walls: [{name: wall, side: town, from: [0, 60], to: [60, 60], height: 10, thickness: 2}]
sides:
  - {name: host, objectives: [{defeat: town}], pieces: [{kind: %[1]s, count: 4, at: [30, 15]}]}
  - {name: town, pieces: [{kind: %[1]s, count: 4, at: [30, 45]}]}`, foot.Name))
		commander.PlayOut(g.Battle, commander.New(g.Battle, commander.Normal, 1))
		if !slices.ContainsFunc(g.Loose(), func(p *battle.Piece) bool { return p.Is(battle.Dealt) }) {
			t.Errorf("in %s nobody strikes a blow", name)
		}
	}
}
