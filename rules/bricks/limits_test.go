package bricks_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook/ruletest"
)

// alone is a battle of one piece, named it.
func alone(t *testing.T, kind string, more ...string) siege {
	t.Helper()
	return start(t, "", one("it", kind, 50, 10, more...), "")
}

func costs(t *testing.T, want int, kind string, more ...string) {
	t.Helper()
	same(t, fmt.Sprint("the cost of a ", kind, more), alone(t, kind, more...).Points(raiders), want)
}

func measures(t *testing.T, kind string, length, width float64) {
	t.Helper()
	p := alone(t, kind).Piece("it")
	same(t, "the size of a "+kind, geo.Point{X: p.Size(battle.Length), Y: p.Size(battle.Width)}, at(length, width))
}

func unfit(t *testing.T, rule, pieces string) {
	t.Helper()
	_, err := battle.New(rules(t), battletest.Setup(t, rules(t), field+layOut(wall, "", pieces)), 1)
	if err == nil || !strings.Contains(err.Error(), rule) {
		t.Errorf("%s: got %v, want a refusal by %s", pieces, err, rule)
	}
}

func has(e *battle.Event, kind battle.EffectKind) bool {
	return slices.ContainsFunc(e.Effects, func(e battle.Effect) bool { return e.Kind == kind })
}

func TestCostsAndSizes(t *testing.T) {
	t.Run("bricks.soldier", func(t *testing.T) {
		s := start(t, wall, one("it", "soldier", 40.6, 48), "")
		same(t, "its height and base", geo.Point{X: s.Rules.Stature, Y: 2 * s.Piece("it").Kind.Radius}, at(1.5, 0.7))
		same(t, "the worth of a column, at ten soldiers", s.Cost(s.Piece("wall#9")), 100)
		for height, climbs := range map[string]bool{"1": true, "1.0001": false} {
			s.do("set wall#9 height="+height, "")
			same(t, "climbing "+height, s.Passable(s.Piece("wall#9")), climbs)
		}
	})
	t.Run("bricks.weapons", func(t *testing.T) {
		for weapon, points := range map[string]int{"sword": 4, "axe": 6, "club": 1, "bow": 8, "crossbow": 10} {
			costs(t, 10+points, "soldier", "with: {weapon: "+weapon+"}")
		}
	})
	t.Run("bricks.troops", func(t *testing.T) {
		costs(t, 10+1+2*6, "artillerist")
		costs(t, 10+4+10, "rider")
	})
	t.Run("bricks.torch", func(t *testing.T) { costs(t, 10+2, "torchbearer") })
	t.Run("bricks.cover", func(t *testing.T) { costs(t, 3, "mantlet") })
	t.Run("bricks.brazier", func(t *testing.T) { costs(t, 10, "brazier") })
	t.Run("bricks.refill", func(t *testing.T) { costs(t, 40, "forge") })
	t.Run("bricks.ladder", func(t *testing.T) {
		costs(t, 4, "ladder")
		costs(t, 6, "ladder", "with: {length: 9}")
		costs(t, 8, "ladder", "with: {length: 12}")
		measures(t, "ladder", 6, 0.7)
	})
	t.Run("bricks.ram", func(t *testing.T) {
		costs(t, 5, "ram", "with: {length: 3}")
		measures(t, "ram", 9, 0.7)
		unfit(t, "bricks.ram", one("it", "ram", 50, 10, "with: {length: 2.9999}"))
	})
	t.Run("bricks.ram-machine", func(t *testing.T) { costs(t, 40, "ram-machine", "with: {length: 6}") })
	t.Run("bricks.siege-weapons", func(t *testing.T) {
		measures(t, "catapult", 3, 2)
		measures(t, "cannon", 3, 1.6)
	})
	t.Run("bricks.ballista", func(t *testing.T) { measures(t, "ballista", 2, 1.6) })
	t.Run("bricks.columns", func(t *testing.T) {
		for with, want := range map[string]string{
			"": "0.9375 by 3.75, 3 pegs", "with: {pegs: 2, bricks: 8}": "0.625 by 3, 2 pegs", "thickness: 1.25": "1.25 by 3.75, 4 pegs",
			"thickness: 4, with: {pegs: 2}": "4 by 3.75, 2 pegs",
		} {
			s := start(t, "{name: wall, from: [30, 50], to: [70, 50], "+with+"}", "", "")
			_, pegs, _ := strings.Cut(strings.TrimSuffix(s.tags("wall#1"), " thick"), ", ")
			column := s.Piece("wall#1")
			same(t, "a wall of "+with, fmt.Sprintf("%v by %v, %s", column.Size(battle.Width), column.Size(battle.Height), pegs), want)
		}
	})
}

func TestTheLimitsOfWeapons(t *testing.T) {
	t.Run("bricks.weapons", func(t *testing.T) {
		for kind, base := range map[string]float64{"archer": 12, "crossbowman": 24} {
			s := start(t, "", one("it", kind, 50, 10), one("near", "soldier", 50, 10+base)+one("far", "soldier", 50, 10.01+base))
			sixths(t, "a hit at base range", s.odds("shoot it near").Hit, 3)
			sixths(t, "a hit just beyond", s.odds("shoot it far").Hit, 2)
		}
		foes := one("foe", "soldier", 50, 11) + one("far", "soldier", 50, 20) + one("thing", "mantlet", 55, 20)
		sixths(t, "an axe's kill", start(t, "", one("it", "axeman", 50, 10), foes).odds("strike it foe").Risks[0].Kill, 3*4/6.0)
		sixths(t, "a club's kill", start(t, "", one("it", "crewman", 50, 10), foes).odds("strike it foe").Risks[0].Kill, 0)

		s := start(t, "", one("it", "archer", 50, 10)+one("friend", "soldier", 45, 10), foes)
		s.refused("bricks.attack", "shoot it friend")
		s.do("shoot it thing", "4 6")
		same(t, "a mantlet surviving a 6", s.alive("thing"), false)
		s.refused("bricks.action", "shoot it far")
		s.endRound("")
		same(t, "a bow, a round later", s.tags("it"), "")
		s.do("shoot it far", "1")
		same(t, "a bow that has just shot", s.tags("it"), "")

		s = start(t, "", one("it", "crossbowman", 50, 10), foes)
		s.do("shoot it far", "1")
		s.refused("bricks.action", "shoot it far")
	})
	t.Run("bricks.action", func(t *testing.T) {
		// Only a 6 beats resistance 6, until the blow does +1 or more; a catapult's +3 needs a 4.
		s := start(t, "", gun("catapult", 50, 10, 1, 9), one("thing", "forge", 50, 25))
		sixths(t, "a catapult's wrecking of a forge", s.odds("fire gun thing").Risks[0].Kill, 5*3/6.0)

		s = start(t, "", one("forge", "forge", 36, 54)+one("smith", "soldier", 37.5, 54)+one("gun", "cannon", 50, 10), "")
		for s.do("remove gun", ""); !s.alive("gun"); s.endRound("") {
			s.do("mend forge gun", "")
		}
		same(t, "a mended cannon", s.tags("gun"), "reloading 0/6")

		// A table that keeps this rule judges its own figures, but an engine still acts once.
		s = atTable(t, "bricks.action")
		s.do("strike foot-1 guards-1", "yes 1")
		s.do("strike foot-1 guards-1", "yes 1")

		s = start(t, "", one("it", "soldier", 10, 10), one("thing", "mantlet", 10, 11)+one("banner", "flag", 11, 10))
		s.refused("bricks.action", "strike it banner")
		s.do("strike it thing", "6")
		same(t, "a mantlet surviving a 6", s.alive("thing"), false)
	})
	t.Run("bricks.attack", func(t *testing.T) {
		expect(t, "attack --cover --dice=4", "hit=false")
		expect(t, "attack --cover --band=melee --dice=4", "hit=true")
	})
	t.Run("bricks.stun", func(t *testing.T) {
		s := start(t, gated, one("club", "crewman", 49, 52), one("porter", "soldier", 50, 51))
		s.do("brace porter gate", "")
		s.do("strike club porter", "6 6 1")
		same(t, "a bracer who is stunned", s.tags("porter"), "stunned 1")

		// It is counted down as its own side's turn ends, and not the enemy's.
		s = start(t, "", one("it", "soldier", 10, 10), one("foe", "soldier", 90, 90))
		s.TurnOf(raiders)
		s.do("set it+foe stunned=1", "")
		same(t, "the note of its coming to", battletest.Applied("bricks.stun", s.Do(battle.EndVerb)), true)
		same(t, "the two after the raiders' turn", s.tags("it")+"/"+s.tags("foe"), "/stunned 1")
	})
	t.Run("bricks.wrong-target", func(t *testing.T) {
		s := start(t, "", gun("cannon", 50, 10, 1, 0), one("near", "soldier", 50, 13))
		s.do("fire gun @50,34", "2 6")
		same(t, "surviving a 2", s.alive("near"), false)
	})
	t.Run("bricks.ballista", func(t *testing.T) {
		s := start(t, "", one("gun", "ballista", 50, 10, "with: {turret: yes}")+"{name: crew, kind: soldier, count: 3, at: [50, 8.7]}", one("foe", "soldier", 70, 10))
		s.do("shoot gun foe", "1")
		same(t, "a turret's facing", s.Piece("gun").Heading(), 90*geo.Degree)
		same(t, "the work that three do, of whom two operate it", s.tags("gun"), "reloading 2/4")
	})
	t.Run("bricks.crew", func(t *testing.T) {
		s := start(t, "", gun("catapult", 50, 10, 1, 0), "")
		s.do("fire gun @50,28", "6")
		same(t, "a gun that one has fired", s.tags("gun"), "reloading 0/6")
	})
	t.Run("bricks.reload", func(t *testing.T) {
		s := startUnder(t, "bricks.reload.firing-counts=no", "", gun("catapult", 50, 10, 3, 9), "")
		same(t, "firing when that round does not count", firingRounds(s, "fire gun @50,28", 9), "[1 5 9]")
		for rules, want := range map[*battle.Ruleset]int{rules(t): 4, s.Rules: 5} {
			call, _, _ := ruletest.Call(rules.Book, "wall-hit --engine=cannon --pegs=3")
			round, _ := call.Rounds(2)
			same(t, "the round of the second shot", round, want)
		}
	})
	t.Run("bricks.push", func(t *testing.T) {
		s := start(t, "", one("gun", "catapult", 50, 10)+"{name: men, kind: soldier, count: 7, at: [48.5, 8.5], to: [48.5, 11.5]}", "")
		same(t, "the rule that moves it", battletest.Applied("bricks.push", s.do("move gun @90,10", "")), true)
		free := slices.DeleteFunc(slices.Clone(s.Loose()), func(p *battle.Piece) bool { return s.Spent(p, battle.Moved) })
		same(t, "those of seven who are left free", len(free), 1)
	})
}

func TestTheLimitsOfShots(t *testing.T) {
	t.Run("bricks.over-walls", func(t *testing.T) {
		// The printed example again, with no map.
		const shot = "shot --engine=cannon --wall-height=12 --pegs=3 "
		expect(t, shot+"--wall-at=6 --distance=40 --dice=5", "hits_wall=true blocks=3")
		expect(t, shot+"--wall-at=14 --distance=25.9 --dice=6,5", "hits_wall=true blocks=3")
		expect(t, shot+"--wall-at=14 --distance=26 --dice=6", "hits_wall=false blocks=0")
		expect(t, shot+"--wall-at=14 --distance=14 --dice=6,5", "hits_wall=true")
		expect(t, shot+"--wall-at=6 --distance=5.9 --dice=6", "hits_wall=false")
		for _, half := range []string{"--wall-height=12", "--pegs=3"} {
			call, dice, _ := ruletest.Call(rules(t).Book, "shot --engine=cannon --distance=9 --dice=6 "+half)
			if _, err := call.Resolve(0, dice); err == nil {
				t.Errorf("%s is taken with no wall-at", half)
			}
		}
		expect(t, "shot --engine=cannon --distance=9 --dice=6", "hits_wall=false")

		// A shot through one wall's open gate goes on to the wall that it is aimed at.
		open := strings.Replace(gated, "height: 4", "height: 4, open: true", 1)
		s := start(t, open+", {name: inner, side: holders, from: [45, 60], to: [55, 60], height: 1.5}", gun("cannon", 50, 46, 1, 0), "")
		s.do("fire gun inner#4", "6 5")
		same(t, "the inner wall", s.bricks("inner#4"), 1)
	})
	t.Run("bricks.wall-damage", func(t *testing.T) { expect(t, "wall-hit --engine=catapult --pegs=3 --dice=5", "blocks=2") })
	t.Run("bricks.wall-blast", func(t *testing.T) {
		const blast = "blast --engine=catapult --resistance=7 "
		expect(t, blast+"--on-wall=1 --dice=4", "killed=true")
		expect(t, blast+"--on-wall=1 --dice=3", "killed=false")
		expect(t, blast+"--dice=4", "killed=false")

		// Another thick wall shields from a hit on the face, but not from one on the top.
		const spur = wall + ", {name: spur, side: holders, from: [50.5, 49.5], to: [50.5, 40], thickness: 1, height: 6}"
		beyond := gun("cannon", 49.4, 30, 1, 0) + ", " + one("round", "soldier", 51.4, 49.1)
		start(t, spur, beyond, "").do("fire gun wall#16", "6 1")
		start(t, spur, beyond, "").do("fire gun wall#16 :top", "6 1 1")
	})
	t.Run("bricks.blast", func(t *testing.T) {
		for roll, left := range map[string]int{"2": 1, "3": 0} {
			s := startUnder(t, "bricks.blast.one-roll=yes", "", gun("cannon", 50, 10, 1, 0), one("foe", "soldier", 50, 30, "with: {resistance: 6}"))
			s.do("fire gun foe", "6 "+roll)
			same(t, "those left after one roll of "+roll, s.AbleFigures(holders), left)
		}
	})
	t.Run("bricks.range", func(t *testing.T) {
		s := start(t, wall, gun("catapult", 40.6, 35, 1, 0), "")
		same(t, "a shot that strikes the wall it was aimed at being a hit", has(s.do("fire gun wall#9", "6 1"), battle.EffectHit), true)
		for kind, arcs := range map[string]bool{"catapult": true, "cannon": false} {
			for _, shot := range [][2]string{{"fire gun @40.6,45", "6"}, {"fire gun wall#9", "6 1"}} {
				effects := start(t, wall, gun(kind, 40.6, 35, 1, 0), "").do(shot[0], shot[1]).Effects
				same(t, "the arcing of a "+kind, slices.ContainsFunc(effects, func(e battle.Effect) bool { return e.Arcing }), arcs)
			}
		}
	})
	t.Run("bricks.door-shot", func(t *testing.T) {
		s := start(t, gated, gun("cannon", 50, 30, 1, 0), "")
		s.do("fire gun gate", "6 6")
		same(t, "the gate standing after a hit on it", s.alive("gate"), false)
		s = startUnder(t, "bricks.door-shot.unaimed=no", gated, gun("cannon", 50, 30, 1, 0), "")
		s.do("fire gun gate", "6 6")
		same(t, "the same, where only aimed shots strike it", s.alive("gate"), false)
	})
	t.Run("bricks.columns", func(t *testing.T) {
		// At a wall's end there is one neighbour, and a pick is never offered a column that is gone.
		const stub = "{name: wall, side: holders, from: [40, 50], to: [42.5, 50], with: {bricks: 3, pegs: 1}}"
		for _, column := range []string{"wall#1", "wall#2"} {
			s := start(t, stub, gun("cannon", 41, 30, 1, 0), "")
			s.do("fire gun "+column+" :wide", "6 4")
			same(t, "the bricks left", s.bricks("wall#1")+s.bricks("wall#2"), 2)
		}
		s := start(t, stub, gun("cannon", 41, 30, 1, 0), "")
		s.do("set wall#1 height=0.375", "")
		s.do("fire gun wall#1 :pick", "6 2")
		same(t, "the neighbour, which is all that is left to pick", s.bricks("wall#2"), 2)

		s = atTable(t, "")
		same(t, "a correction downward being a breach", has(s.do("height wall#3 =1", ""), battle.EffectBreach), true)
		s.do("height wall#3 =0", "")
		s.do("height wall#3 =2", "")
		same(t, "a column that is corrected upward being in play", s.alive("wall#3"), true)
	})
}

func TestTheLimitsOfLaddersAndRams(t *testing.T) {
	t.Run("bricks.ladder", func(t *testing.T) {
		pair := func(n int) siege {
			return start(t, wall, one("ladder", "ladder", 40.6, 40)+fmt.Sprintf("{name: pair, kind: archer, count: %d, at: [40.6, 40]}", n), one("foe", "soldier", 60, 40))
		}
		pair(1).refused("bricks.ladder", "move ladder wall#9")
		s := pair(2)
		s.do("move ladder wall#9", "")
		s.endRound("")
		s.do("raise ladder wall#9", "")
		s.endRound("")
		s.do("climb pair-1 ladder", "")
		s.endRound("")
		s.refused("bricks.ladder", "shoot pair-1 foe")
		s.refused("bricks.ladder", "move pair-1 @40,40")
		s.do("climb pair-1 ladder :up", "")
		s.endRound("")
		s.do("climb pair-1 ladder", "") // from the top, the only way is down
		same(t, "the height on the way down", s.Piece("pair-1").Size(battle.Rise), geo.Units(3))
	})
	t.Run("bricks.climb", func(t *testing.T) {
		unfit(t, "bricks.climb", one("it", "rider", 40, 50, onWall))
		s := raisedLadder(t)
		s.endRound("")
		s.refused("bricks.climb", "climb below ladder")
		s.do("climb guard ladder", "")
		s.do("climb pair-1 ladder", "")
		s.endRound("")
		s.do("climb pair-1 ladder", "") // one who is on it already is no starter
		s.do("climb climbers-1+climbers-2 ladder", "")
		same(t, "the second starter's height", s.Piece("climbers-2").Size(battle.Rise), geo.Units(3))
	})
	t.Run("bricks.ram", func(t *testing.T) {
		same(t, "a blow that breaks being a hit", has(start(t, gated, ramAt(3, 8), "").do("ram ram gate", "3"), battle.EffectHit), true)
	})
	t.Run("bricks.ram-move", func(t *testing.T) {
		s := start(t, gated, ramAt(4, 8), "")
		same(t, "the rule that moves it", battletest.Applied("bricks.ram-move", s.do("move ram gate", "")), true)
		same(t, "a ram that is sent to a door keeping its run-up", s.Gap(s.Piece("ram"), s.Piece("gate")) >= geo.Units(2), true)
	})
	t.Run("bricks.brace", func(t *testing.T) {
		const ram = "ram --length=18 --door-width=3 --door-height=4 "
		expect(t, ram+"--bracers=2 --dice=5,6+6", "stunned=2")
		expect(t, ram+"--bracers=2 --dice=4", "broken=false stunned=0")
		expect(t, ram+"--dice=5", "broken=true stunned=0")
		s := start(t, gated, ramAt(3, 8), one("a", "soldier", 49.5, 51))
		s.do("brace a gate", "")
		s.do("ram ram gate", "5 3")
		same(t, "a bracer who rolls 3", s.tags("a"), "")
	})
}

func TestTheLimitsOfFire(t *testing.T) {
	t.Run("bricks.fire-arrow", func(t *testing.T) {
		s := start(t, wall, archers, one("foe", "soldier", 45, 45))
		for _, bow := range []string{"bow-1", "bow-2", "bow-3"} {
			s.do("light "+bow+" brazier", "")
		}
		s.endRound("")
		same(t, "the rule that sets it alight", battletest.Applied("bricks.torch", s.do("shoot bow-1 foe", "4 3 4")), false)
		s.do("remove brazier", "")
		s.do("shoot bow-2 foe", "1")
		same(t, "an archer whose brazier has gone", s.tags("bow-2"), "")
	})
	t.Run("bricks.torch", func(t *testing.T) {
		s := start(t, "", one("torch", "torchbearer", 44, 45), one("foe", "soldier", 45, 45))
		same(t, "the rule that sets it alight", battletest.Applied("bricks.fire-arrow", s.do("strike torch foe", "5 3 4")), false)
	})
	t.Run("bricks.kindle", func(t *testing.T) {
		s := start(t, wall, "", potOf("oil"))
		same(t, "putting a torch to a full pot", s.allows("ignite cook pot"), true)
		s.do("set pot empty=yes", "")
		s.refused("bricks.kindle", "ignite cook pot")

		// The pool is 3" in radius about 40,49.5, and a base 0.35".
		for y, reaches := range map[float64]bool{45.15: true, 45.14: false} {
			s = start(t, wall, one("raider", "torchbearer", 40, y), potOf("oil"))
			s.do("tip pot", "")
			same(t, fmt.Sprint("lighting the pool from ", y), s.allows("ignite raider pot-oil"), reaches)
		}

		// A lit arrow may be shot at one's own brazier, and a plain one may not.
		s = lit(t, "")
		same(t, "shooting at it with each", [2]bool{s.allows("shoot bow-1 brazier"), s.allows("shoot bow-2 brazier")}, [2]bool{true, false})
	})
	t.Run("bricks.pot", func(t *testing.T) {
		for liquid, pieces := range map[string]int{"oil": 4, "lead": 3} {
			s := start(t, wall, "", potOf(liquid))
			s.do("tip pot", "")
			same(t, "the pieces, with any pool, after "+liquid, len(s.Loose()), pieces)
		}
		s := siege{battletest.Muster(t, rules(t), field+layOut(wall, "", one("pot", "pot", 40, 50, onWall))), t}
		same(t, "a pot of which nothing is said", s.tags("pot"), "water")
		s.Do("fill pot :lead") // with no budget
	})
	t.Run("bricks.water", func(t *testing.T) {
		startUnder(t, "bricks.water.one-roll=yes", wall, "", potOf("water")).do("tip pot", "")
	})
	t.Run("bricks.oil-fire", func(t *testing.T) {
		s := start(t, wall, one("bow", "archer", 40, 40), potOf("oil"))
		s.do("tip pot", "")
		s.refused("bricks.oil-fire", "shoot bow pot-oil")
	})
}

func TestSpecialRules(t *testing.T) {
	t.Run("core.special", func(t *testing.T) {
		for kind, wooden := range map[string]bool{"catapult": true, "cannon": false, "ballista": true, "ram": true, "ladder": true, "mantlet": true, "forge": false, "soldier": false} {
			same(t, "a "+kind+" being wooden", rules(t).Terms.Wooden(alone(t, kind).Piece("it")), wooden)
		}
		metal := start(t, strings.Replace(gated, "name: gate,", "name: gate, kind: portcullis,", 1), "", "")
		same(t, "a portcullis being wooden", rules(t).Terms.Wooden(metal.Piece("gate")), false)

		const rule = "special-rules: [{name: Rot, text: It rots., when: round-ends, then: {harm: [gate, wall#1, man, screen], damage: 3}}]\n"
		s := siege{battletest.Start(t, rules(t), field+rule+layOut(gated, one("man", "soldier", 9, 9)+one("screen", "mantlet", 20, 9), "")), t}
		same(t, "a door being wooden", rules(t).Terms.Wooden(s.Piece("gate")), true)
		s.endRound("4 4 4")
		same(t, "what is left", fmt.Sprint(s.alive("gate"), s.bricks("wall#1"), s.alive("man"), s.alive("screen")), "false 13 false false")
	})
}

func TestWhatAPlayerIsOffered(t *testing.T) {
	offer := func(s siege, name, verb string) battle.Offer {
		s.TurnOf(s.Piece(name).Side())
		offers := s.OffersTo(s.Piece(name))
		return offers[slices.IndexFunc(offers, func(o battle.Offer) bool { return o.Verb == verb })]
	}
	t.Run("bricks.ladder", func(t *testing.T) {
		s := start(t, wall, one("below", "soldier", 40, 48), one("above", "soldier", 40, 50, onWall))
		same(t, "the ways to climb from the ground", fmt.Sprint(offer(s, "below", "climb").Options), "[up]")
		same(t, "the ways to climb from the wall", fmt.Sprint(offer(s, "above", "climb").Options), "[down]")
	})
	t.Run("bricks.ballista", func(t *testing.T) {
		s := start(t, "", one("it", "ballista", 10, 10)+one("bow", "archer", 30, 10), "")
		for name, base := range map[string]int{"it": 24, "bow": 12} {
			same(t, "the short range of "+name, offer(s, name, "shoot").Reach.Rings[0].Radius, geo.Units(base))
		}
	})
}
