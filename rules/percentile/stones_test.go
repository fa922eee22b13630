package percentile_test

import (
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
)

func TestAStoneGoesWhereItsTargetStood(t *testing.T) {
	t.Run("percentile.scatter", func(t *testing.T) {
		fled := func(house ...string) game {
			g := start(t, field("", manned("mangonel", 4, "[100, 250]"), "name: runner, kind: soldier, at: [100, 400]; name: slow, kind: soldier, at: [94, 400]"), house...)
			g.Do("aim gun runner", "10")
			g.TurnOf(blue)
			g.Do("move runner @130,400")
			g.TurnOf(red)
			if g.Spent(g.Piece("gun"), battle.Acted) {
				g.next(red)
			}
			return g
		}
		for _, order := range []string{"fire gun", "fire gun runner"} {
			g := fled()
			g.Do(order, "10", "50", "90")
			expect(t, "the one who ran", g.hits("runner"), 20)
			expect(t, "the one who stayed", g.hits("slow"), 0)
		}
		g := fled()
		g.Do("remove runner")
		g.Do("fire gun", "10", "50", "90")
		expect(t, "the one beside a fallen mark", g.hits("slow"), 0)

		g = fled()
		g.aimed("runner")
		g.Do("fire gun", "10", "50", "90")
		expect(t, "the one who was aimed at anew", g.hits("runner"), 0)

		g = fled("percentile.scatter.follows-target=yes")
		g.Do("fire gun", "10", "50", "90")
		expect(t, "the one who ran, under the house rule", g.hits("runner"), 0)
	})
}

func TestAStoneBurstsInASphereThatWallsShield(t *testing.T) {
	t.Run("percentile.area", func(t *testing.T) {
		const wall = "walls: [{name: wall, side: blue, from: [100, 500], to: [200, 500], height: 60, thickness: 10, doors: [{name: gate, kind: gate, at: 85, width: 10}]}]"
		const men = `name: front, kind: soldier, at: [128, 490]; name: top, kind: soldier, at: [125, 500], on: wall; name: back, kind: soldier, at: [125, 508];
		name: caller, kind: soldier, at: [185, 492]; name: porter, kind: soldier, at: [185, 508]`
		caught := func(target string, house ...string) string {
			g := start(t, field(wall, manned("trebuchet", 5, "[125, 100]"), men), house...)
			event := g.Answering("snap gun "+target, func(q *battle.Question) string {
				if q.Roll.For == "Fire" {
					return "1"
				}
				return ""
			})
			var names []string
			for _, p := range g.Loose() {
				if slices.ContainsFunc(event.Effects, func(e battle.Effect) bool { return e.Kind == battle.EffectHarm && e.Piece == p.ID }) {
					names = append(names, p.Name)
				}
			}
			return strings.Join(names, " ")
		}
		expect(t, "at the wall's foot", caught("@125,494"), "front")
		expect(t, "on the wall", caught("wall#3"), "top")
		expect(t, "at the gate", caught("gate"), "caller")
		expect(t, "on the ground plan", caught("@125,494", "percentile.area.sphere=no"), "front top")
		expect(t, "with no shielding", caught("@125,494", "percentile.area.walls-shield=no"), "front back")
	})
}

func TestAShipThatLiesStillHampersItsEngines(t *testing.T) {
	t.Run("percentile.sea", func(t *testing.T) {
		const aboard = `name: ship, kind: galley, at: [700, 520]; name: gun, kind: ballista, at: [700, 520], on: ship, with: {loaded: yes};
		name: crew, kind: engineer, count: 3, at: [700, 514], on: ship`
		scenario := field(sea, aboard, "name: cog, kind: cog, at: [900, 400]")
		says(t, start(t, scenario).Do("aim gun cog", "55"), "against 50 (60-10)")
		says(t, start(t, scenario, "percentile.sea.spare-still=yes").Do("aim gun cog", "55"), "against 60:")
	})
}

// BenchmarkStoneOdds is the costliest forecast: a wild throw at a crowded wall that it may bring down.
func BenchmarkStoneOdds(b *testing.B) {
	const crowd = `name: top, kind: soldier, count: 20, at: [104, 500], to: [180, 500], on: wall;
		name: front, kind: soldier, count: 40, at: [50, 485], to: [250, 485]; name: back, kind: archer, count: 40, at: [50, 515], to: [250, 515]`
	const burst = "\nspecial-rules: [{name: Snapped arm, text: It breaks on a 100., when: attacks, if: {piece: trebuchet, die: 100}, then: {destroy: piece}}]"
	for name, special := range map[string]string{"plain": "", "watched": burst} {
		b.Run(name, func(b *testing.B) {
			g := battletest.Start(b, open(b), field(castle+special, manned("trebuchet", 5, "[125, 100]"), crowd))
			g.TurnOf(red)
			g.Do("set wall#3 hits=120")
			for b.Loop() {
				if _, err := g.Odds(battle.Referee, battletest.Parse("snap gun wall#3")); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestARealTableIsAskedWhetherACrewIsStillUnderItsRam(t *testing.T) {
	t.Run("percentile.ram", func(t *testing.T) {
		for near, want := range map[string][2]int{"yes": {150 - 7, 20}, "no": {150, 20 - 12}} {
			g := start(t, table("", "name: ram, kind: ram; name: men, kind: soldier, count: 6", "name: bow, kind: archer"))
			g.Do("man ram", "6")
			g.Do("shoot bow men-1", "50", "yes", "1", near, "12")
			expect(t, "the ram and the man", [2]int{g.hits("ram"), g.hits("men-1")}, want)
		}
	})
}
