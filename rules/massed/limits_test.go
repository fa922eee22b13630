package massed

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

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// turnOf is a battle at one of a side's steps.
func turnOf(t *testing.T, side battle.Side, at step, ground, reds, blues string) fixture {
	t.Helper()
	s := start(t, ground, reds, blues)
	s.until(side, at)
	return s
}

func (s fixture) allows(order string) bool {
	_, err := s.Odds(battle.Referee, battletest.Parse(order))
	return err == nil
}

func (s fixture) offers(name, verb string) bool {
	return slices.ContainsFunc(s.OffersTo(s.Piece(name)), func(o battle.Offer) bool { return o.Verb == verb })
}

// turns lists who is given a turn in the rest of a round.
func (s fixture) turns() string {
	var turns []string
	for round := s.Round(); s.Round() == round; s.play("end", nil) {
		if s.Step() != movement.String() {
			turns = append(turns, s.SideName(s.Turn())+" "+s.Step())
		}
	}
	slices.Sort(turns)
	return strings.Join(turns, ", ")
}

func has(e *battle.Event, kind battle.EffectKind) bool {
	return slices.ContainsFunc(e.Effects, func(e battle.Effect) bool { return e.Kind == kind })
}

func highWall(height string) string {
	return strings.Replace(castle, "thickness: 2", "thickness: 2, height: "+height, 1)
}

func TestTheLimitsOfTheTurn(t *testing.T) {
	t.Run("massed.turn", func(t *testing.T) {
		s := fixture{battletest.Muster(t, open(t, ""), armies(openField, redFoot, blueFar)), t}
		if _, err := s.Try("begin", "11", "3"); err == nil {
			t.Error("initiative can be 11")
		}
		// A side is passed over in a step in which it can do nothing.
		const levy = "{name: guard, kind: levy, count: 8, files: 8, at: [20, 30], on: wall}"
		same(t, "the turns in the open", start(t, openField, redFoot, blueFar).turns(), "")
		same(t, "the turns with a gun", start(t, openField, battery, blueFar).turns(), "Red missiles")
		same(t, "the turns at a wall", start(t, castle, stormers, levy).turns(), "Blue missiles")
		same(t, "the turns against climbers", raised(t, stormers, levy).turns(), "Blue magic, Blue missiles")
		same(t, "the turns when nobody is over them", raised(t, stormers, blueFar).turns(), "")
	})
	t.Run("massed.turn: who may be fought at a real table", func(t *testing.T) {
		s := start(t, tabletop, stormers+", "+strings.Replace(stormers, "foot", "hooks", 1)+", {name: idle, kind: levy, count: 4}",
			guard+", {name: sally, kind: levy, count: 4, with: {grapples: 1}}, {name: gun, kind: catapult}")
		s.Do("raise hooks wall :grapples", "yes", "0", "20")
		s.Refused(ruleClimb, "fight hooks guard", "yes")
		s.Refused(ruleClimb, "fight guard hooks", "yes")
		s.Do("raise sally wall", "yes", "0", "4")
		s.Refused(ruleClimb, "fight hooks sally")

		s.Refused(ruleStructures, "fight foot wall")
		s.play("fight foot gun", script{"the attack": 4})
		s.has("gun", battle.Hits, 4)
		s.Refused(ruleTurn, "fight foot gate")
		s.play("fight idle gate", script{"the attack": 4})
		s.has("gate", battle.Hits, 13)
	})
	t.Run("massed.unit", func(t *testing.T) {
		for y, raises := range map[string]bool{"21": true, "20.95": false} {
			s := turnOf(t, red, movement, castle, strings.Replace(stormers, "27]", y+"]", 1), blueFar)
			s.Do("move foot wall @20,30")
			same(t, "raising after a move from "+y, s.allows("raise foot wall"), raises)
		}

		// An engine can be charged, and so can climbers while any are at the foot.
		s := turnOf(t, red, movement, openField, redFoot, "{name: gun, kind: catapult, at: [20, 20]}, "+blueFar)
		s.Do("charge foot gun")
		const sally = "{name: sally, kind: levy, count: 4, files: 4, at: [20, 14]}"
		s = raised(t, "{name: foot, kind: infantry, count: 2, files: 2, at: [20, 28], with: {grapples: 2}}", sally)
		s.finishRound(nil)
		s.until(blue, movement)
		s.Refused(ruleUnit, "charge sally foot")
		s.Do("place sally @20,27.5")
		s.says(s.finishRound(nil), "!fighting")

		s = raised(t, horde, sally+", "+guard)
		s.Do("place sally @20,23.5")
		s.says(s.finishRound(nil), "sally against foot: 4 figures")

		// A unit that is sent along its walkway keeps its face to the field.
		s = turnOf(t, blue, movement, castle, "{name: foe, kind: levy, count: 2, at: [40, 30], on: wall}", guard)
		facing := s.Piece("guard").Heading()
		s.Do("move guard foe")
		same(t, "the facing on the walkway", s.Piece("guard").Heading(), facing)

		// One that is sent to a wall squares up to it, and an engine with no move is given none.
		s = turnOf(t, red, movement, castle, strings.Replace(redFoot, "[20, 10]", "[14, 22]", 1), blueFar)
		s.Do("move foot wall @20,30")
		same(t, "the facing at the wall", s.Piece("foot").Heading(), 0)
		same(t, "a gun's move", turnOf(t, red, movement, openField, battery, blueFar).allows("move gun @30,8"), true)
		s = fixture{battletest.Start(t, open(t, "massed.engines: {cannon: {move: 0}}"), armies(openField, battery, blueFar)), t}
		s.until(red, movement)
		same(t, "a fixed gun being offered a move", s.offers("gun", "move"), false)

		// At a real table a unit that has fought with all its figures may be set upon by a second, but not fight the first again.
		s = start(t, tabletop, "{name: foot, kind: infantry, count: 4, files: 4}", blueNear+", "+blueFar)
		s.says(working(s.play("fight foot near", nil)), "near against foot")
		s.Refused(ruleTurn, "fight foot near")
		s.says(working(s.Do("fight foot far", "in the open", "0", "0", "neither", "1+1+1+1")), "far against foot")

		// One that halts in the open is not turned; one that halts at a wall is.
		s = turnOf(t, red, movement, castle, strings.Replace(redFoot, "[20, 10]", "[14, 22]", 1), blueFar)
		s.Do("move foot @20,28")
		same(t, "the facing where it halts at the wall", s.Piece("foot").Heading(), 0)
	})
	t.Run("massed.ranks", func(t *testing.T) {
		s := turnOf(t, red, movement, openField, redFoot+", {name: lone, kind: wizard, at: [5, 5]}", blueFar)
		s.Refused(ruleRanks, "form foot =0")
		s.Do("form foot =1")
		s.Do("form foot =8") // with exactly half a move left
		s.Refused(ruleRanks, "form foot =4")
		same(t, "a lone figure being offered it", s.offers("lone", "form"), false)
	})
	t.Run("massed.rough", func(t *testing.T) {
		s := start(t, openField+"areas: [{kind: hill, height: 1, outline: [[0, 11], [60, 11], [60, 17], [0, 17]]}]\n", redFoot, blueNear)
		s.says(s.finishRound(script{"the attack": 4, "armour": 6}), "AR 7 cancels 0")

		// A real table is asked who is higher on a walkway only if there are two walls, and in a breach even if it keeps this rule.
		const two = "walls: [{name: wall, side: Blue, length: 30}, {name: inner, side: Blue, length: 30}]\n"
		start(t, tabletop, redFoot, blueNear).Do("fight foot near", "on a walkway", "1", "1", "1")
		start(t, two, redFoot, blueNear).Do("fight foot near", "on a walkway", "1", "neither", "1", "1")
		start(t, tabletop+"own-game: [massed.rough]\n", redFoot, blueNear).Do("fight foot near", "in a breach", "1", "foot", "1", "1")
	})
	t.Run("massed.attack", func(t *testing.T) {
		for face, hits := range []int{0, 0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 4} {
			ruletest.Expect(t, open(t, "").Book, fmt.Sprint("bombard --engine=catapult --dice=", face+1), fmt.Sprint("hits=", hits))
		}
		s := turnOf(t, red, missiles, openField, redBows, blueAt("16"))
		order := battletest.Parse("shoot bows mark")
		order.Modifier, order.Reason, s.RealDice[red], s.RealDice[blue] = 1, "a fair wind", true, true
		outcome, err := s.Battle.Try(battle.Action{Command: order, Answers: []string{"3+2+2+2+2+2", "10"}})
		if err != nil || outcome.Event == nil {
			t.Fatal(outcome.Question, err)
		}
		s.says(working(outcome.Event), "scores 1 hit")
	})
	t.Run("massed.armour", func(t *testing.T) {
		s := turnOf(t, red, missiles, openField, redBows, "{name: mage, kind: wizard, at: [20, 16]}")
		s.says(working(s.Do("shoot bows mage", "4+1+1+1+1+1", "1")), "No figure of mage falls")
		s = turnOf(t, red, missiles, openField, redBows, blueAt("16"))
		s.Do("shoot bows mark", "4+1+1+1+1+1", "1", "2")
		s.has("mark", battle.Count, 11)
	})
	t.Run("massed.morale", func(t *testing.T) {
		// Neither a step's fifth hit nor a loss below half strength is a new cause.
		s := fixture{battletest.Start(t, open(t, "massed.nerve: {every-cause: yes}"), armies(tabletop, redFoot, "{name: mark, kind: levy, count: 8}")), t}
		s.Do("damage mark =4", "2", "2", "2")
		s.says(working(s.Do("damage mark =1", "yes")), "!must check")

		// Climbers who are routed come down, and a failed rally changes nothing.
		s = assault(t, "grapples", guard)
		s.Do("set foot shaken=yes")
		s.play("drop guard foot", script{"the attack": 4, "morale": 10})
		s.isUp("foot", 0)
		s = turnOf(t, red, movement, openField, redFoot, blueFar)
		s.Refused(ruleMorale, "rally foot")
		s.Do("set foot shaken=yes")
		s.Do("rally foot", "12")
		s.has("foot", shaken, 1)

		// Only a side's own routed run as its movement ends, and they leave the field only at its edge.
		s = turnOf(t, red, movement, openField, strings.Replace(redFoot, "20, 10", "20, 30", 1), blueFar)
		s.Do("set foot routed=yes")
		s.play("end", nil)
		s.stands("foot", 20, 18)
		s.has("foot", battle.Out, battle.InPlay)
	})
	t.Run("massed.shooting", func(t *testing.T) {
		turnOf(t, red, missiles, openField, redBows, blueAt("33")).play("shoot bows mark", nil)
		s := turnOf(t, red, missiles, openField, redBows+", "+strings.Replace(redFoot, "20, 10", "30, 10", 1), blueAt("16"))
		same(t, "infantry being offered a shot", s.offers("foot", "shoot"), false)
	})
	t.Run("massed.spells", func(t *testing.T) {
		for _, c := range []struct {
			caster, spell string
			reach         float64
			dice          string
		}{
			{"wizard", "fireball", 12, "4 × AD 8"}, {"wizard", "cone-of-cold", 6, "4 × AD 8"}, {"wizard", "magic-missile", 15, "3 × AD 6"},
			{"archmage", "lightning-bolt", 12, "3 × AD 10"}, {"archmage", "meteor-swarm", 18, "4 × AD 12"}, {"archmage", "creeping-doom", 8, "6 × AD 6"},
		} {
			// The caster's front is at y = 11, and the mark's an inch short of its middle.
			s := turnOf(t, red, magic, openField, "{name: mage, kind: "+c.caster+", at: [20, 10.5]}, "+strings.Replace(redFoot, "20, 10", "40, 10", 1), blueAt(fmt.Sprint(12.001+c.reach)))
			s.Refused(ruleSpells, "cast mage mark :"+c.spell)
			s.Do(fmt.Sprint("place mark @20,", 12+c.reach))
			s.says(working(s.play("cast mage mark :"+c.spell, nil)), c.dice+" ")
			same(t, "infantry being offered a spell", s.offers("foot", "cast"), false)
		}
	})
}

func TestTheLimitsOfEngines(t *testing.T) {
	t.Run("massed.engines", func(t *testing.T) {
		const ram = "{name: ram, kind: ram, at: [20, 28]}, {name: hands, kind: levy, count: 2, files: 2, at: [20, 26.5]}"
		s := turnOf(t, red, missiles, castle, battery+", "+ram, "{name: theirs, kind: catapult, at: [40, 20]}, "+blueFar)
		same(t, "a ram's firing", s.allows("fire ram wall @20,30"), false)
		s.Refused(ruleEngines, "fire gun wall @0,30 keep")
		blow := s.Do("ram ram wall @20,30", "1+1")
		same(t, "a blow that scores nothing being a shot or a hit", has(blow, battle.EffectShot) || has(blow, battle.EffectHit), false)
		s.has("ram", reloading, 0)
		shot := s.Do("fire gun theirs", "4+1+1+1")
		same(t, "a shot that scores being both", has(shot, battle.EffectShot) && has(shot, battle.EffectHit), true)
		s.has("theirs", battle.Hits, 5)
		s.has("crew", busy, 2)

		// It fires at troops who are clear of a melee, and at a siege tower.
		s = turnOf(t, red, missiles, openField, battery+", "+redFoot, blueNear+", {name: belfry, kind: siege-tower, at: [40, 20]}")
		s.Refused(ruleShooting, "fire gun near")
		before := s.Clone()
		for dice, left := range map[string]int{"1+1+1+1": 4, "4+4+1+1": 3} {
			s.CopyFrom(before)
			s.Do("fire gun belfry", dice)
			s.has("belfry", battle.Hits, left)
		}

		s = start(t, openField+"options: {gunpowder: banned}\n", "{kind: catapult, at: [5, 5]}, "+redBows, blueFar)
		s.has("far", strength, 8)

		// A standing order may wait for troops to come into range.
		turnOf(t, red, movement, openField, battery, blueFar).Do("fire gun far keep")
	})
	t.Run("massed.crew", func(t *testing.T) {
		// The cheaper of two units serves, whichever is listed first.
		const levy, dear = "{name: cheap, kind: levy, count: 2, files: 2, at: [30, 3.5]}", "{name: dear, kind: infantry, count: 2, files: 2, at: [31.5, 5]}"
		for _, units := range []string{levy + ", " + dear, dear + ", " + levy} {
			s := turnOf(t, red, missiles, castle, "{name: gun, kind: cannon, at: [30, 5]}, "+units, blueFar)
			s.play("fire gun wall", nil)
			s.has("cheap", busy, 2)
		}
	})
	t.Run("massed.section", func(t *testing.T) {
		s := start(t, castle, battery, blueFar)
		s.volley("wall @20,30")
		w, along := s.Rules.Terms.Battered.Where(s.State, s.spawned("section")[0])
		same(t, "the place of the section", w == s.Walls()[0] && along == 20*inch, true)
	})
	t.Run("massed.collapse", func(t *testing.T) {
		// Each faller has its own 1d6-1, so a 6 kills one and spares the next.
		s := start(t, tabletop, battery, guard)
		if _, err := s.Try("damage wall =30", "8", "guard", "2", "7+1"); err == nil {
			t.Error("a fall can roll 7")
		}
		s.Do("damage wall =30", "8", "guard", "2", "6+1", "2")
		s.has("guard", battle.Count, 7)
	})
	t.Run("massed.rubble", func(t *testing.T) {
		// The wall's own side holds a new breach at once if it stands within half an inch of it.
		for y, held := range map[string]battle.Side{"32.5": blue, "32.51": 0} {
			s := start(t, castle, battery, blueAt(y))
			s.breach("20")
			s.has(s.SectionAt(s.Walls()[0], 20*inch).Name, holder, int(held))
		}

		// An attacker holds it by being the first to march into it.
		s := start(t, castle, battery+", {name: foot, kind: infantry, count: 1, at: [20, 24]}", blueFar)
		s.breach("20")
		s.until(red, movement)
		s.Do("move foot @20,30")
		s.has(s.SectionAt(s.Walls()[0], 20*inch).Name, holder, int(red))
	})
	t.Run("core.special", func(t *testing.T) {
		const rot = "special-rules: [{name: Rot, text: It rots., when: round-ends, then: {harm: [foot, gun, gate], damage: 2}}]\n"
		s := raised(t, stormers+", "+battery+", {name: onager, kind: catapult, at: [50, 5]}", blueFar)
		for name, wooden := range map[string]bool{"wall": false, "gate": true, "gun": false, "onager": true, "foot": false, "foot-ladders": true} {
			same(t, name+" being wooden", s.Rules.Terms.Wooden(s.Piece(name)), wooden)
		}
		s = start(t, castle+rot, redFoot+", "+battery, blueFar)
		s.finishRound(nil)
		s.has("foot", battle.Count, 6)
		s.has("gun", battle.Hits, 4)
		s.has("gate", battle.Hits, 13)
	})
}

func TestTheLimitsOfEscalade(t *testing.T) {
	t.Run("massed.climb", func(t *testing.T) {
		for gear, reach := range map[string]string{"ladders": "4", "grapples": "6"} {
			turnOf(t, red, movement, highWall(reach), stormers, blueFar).Do("raise foot wall :" + gear)
			turnOf(t, red, movement, highWall(reach+".001"), stormers, blueFar).Refused(ruleClimb, "raise foot wall :"+gear)
		}
		s := start(t, castle, stormers+", "+battery, blueFar)
		same(t, "the points of 16 infantry, 2 ladders and 3 grapples", s.Cost(s.Piece("foot")), 16*4+2*2+3*1)
		same(t, "those of a cannon and a gate", [2]int{s.Cost(s.Piece("gun")), s.Cost(s.Piece("gate"))}, [2]int{125, 30})

		// Half a move takes the first figures exactly to the top, and no farther.
		s = raised(t, stormers, blueFar)
		s.hasAtTop(2)
		s.finishRound(nil)
		s.until(red, movement)
		s.Do("climb foot foot-ladders")
	})
	t.Run("massed.escalade", func(t *testing.T) {
		const hooks = "{name: foot, kind: infantry, count: 2, files: 2, at: [20, 28], with: {grapples: 2}}"
		s := raised(t, hooks+", {name: next, kind: levy, count: 2, files: 2, at: [20, 15.5]}", blueFar)
		s.Do("set foot routed=yes")
		s.Do("move next @20,28") // all of its move
		s.Refused(ruleClimb, "climb next foot-grapples")
		s.Do("place foot @40,20")
		s.finishRound(nil)
		s.until(red, movement)
		s.Refused(ruleMorale, "climb foot foot-grapples")
		s.Do("climb next foot-grapples")

		s = turnOf(t, red, movement, castle, stormers, "{name: sally, kind: levy, count: 4, files: 4, at: [20, 24.5]}")
		s.Refused(ruleUnit, "raise foot wall")

		s = raised(t, horde, guard)
		s.says(s.finishRound(nil), "foot against guard: 1 figure", "guard against foot: 3 figures")
	})
	t.Run("massed.ladder", func(t *testing.T) {
		same(t, "the chance of two figures", ruletest.Odds(t, open(t, "").Book, "push-ladder --figures=2 --climbers=0", "toppled")["true"], "7/50")

		same(t, "the chance of a ruin", ruletest.Odds(t, open(t, "").Book, "push-ladder --figures=1 --climbers=0", "ruined")["true"], "7/200")

		// Ladders that nobody is on can be thrown down too.
		s := assault(t, "ladders", guard)
		s.Do("place foot @20,20")
		s.Do("push guard foot-ladders", "1", "1")
		s.has("foot-ladders", battle.Count, 1)
	})
	t.Run("massed.drop", func(t *testing.T) {
		s := turnOf(t, blue, missiles, castle, "{name: ram, kind: ram, at: [20, 28]}, "+redFoot, strings.Replace(guard, "}", ", with: {loads: 0}}", 1))
		s.play("drop guard ram", script{"the attack": 4})
		s.has("ram", battle.Hits, 5)

		// Arrows from above find climbers exposed, but not those at the foot.
		s = assault(t, "grapples", guard)
		s.until(blue, missiles)
		s.says(working(s.play("shoot guard foot", script{"the attack": 4})), "AR 9 cancels")
		s = turnOf(t, blue, missiles, castle, stormers, guard)
		s.says(working(s.play("shoot guard foot", script{"the attack": 4})), "AR 8 cancels", "!massed.terror")

		// With no loads it can still drop small missiles, unless house rules count those too.
		s = fixture{battletest.Start(t, open(t, "massed.drop: {missiles: {small: {unlimited: no}}}"), armies(castle, stormers, guard)), t}
		s.until(blue, missiles)
		same(t, "dropping with loads left", s.allows("drop guard foot"), true)
		s.Do("set guard loads=0")
		s.Refused(ruleDrop, "drop guard foot")
	})
	t.Run("massed.terror", func(t *testing.T) {
		s := assault(t, "grapples", guard)
		s.says(working(s.play("drop guard foot :hot", script{"the attack": 4})), "Take 4", "!massed.terror")

		// The attack must come from above: not from the ground, and not at those on the wall.
		const mage = "{name: mage, kind: wizard, at: [26, 22]}"
		s = turnOf(t, blue, magic, castle, stormers, mage)
		s.says(working(s.play("cast mage foot :fireball", script{"the attack": 4})), "Take 4", "!massed.terror")
		s = turnOf(t, blue, magic, castle, "{name: foot, kind: levy, count: 8, files: 8, at: [20, 30], on: wall}", "{name: mage, kind: wizard, at: [30, 30], on: wall}")
		s.says(working(s.play("cast mage foot :fireball", script{"the attack": 4})), "Take 4", "!massed.terror")
	})
}

func TestExactlyEnough(t *testing.T) {
	t.Run("massed.unit: half a move raises a ladder", func(t *testing.T) {
		for y, raises := range map[string]bool{"21": true, "20.99": false} {
			s := turnOf(t, red, movement, castle, strings.Replace(stormers, "[20, 27]", "[20, "+y+"]", 1), blueFar)
			s.Do("move foot @20,27")
			same(t, "raising after a march from "+y, s.allows("raise foot wall"), raises)
		}
	})
	t.Run("massed.collapse: an inch of wall at a corner falls", func(t *testing.T) {
		const corner = openField + "walls: [{name: wall, side: Blue, from: [10, 30], to: [30, 30]}, {name: flank, side: Blue, from: [30, 30], to: [40, 40]}]\n"
		for along, gap := range map[string]geo.Length{"28.5": 2 * inch, "28.49": inch} {
			s := start(t, corner, battery, blueFar)
			s.volley("flank @30.2,30.2") // which opens its very end
			s.volley("flank @30.2,30.2")
			s.breach(along)
			s.hasGaps(gap)
		}
	})
	t.Run("massed.collapse: at a corner it is the nearest breach that counts", func(t *testing.T) {
		const corner = openField + "walls: [{name: wall, side: Blue, from: [10, 30], to: [30, 30]}, {name: flank, side: Blue, from: [30, 30], to: [40, 40]}]\n"
		s := start(t, corner, battery, blueFar)
		s.breach("20")
		s.volley("flank @30.7071,30.7071")
		s.volley("flank @30.7071,30.7071")
		s.breach("29")
		s.hasGaps(inch, inch*3/2)
	})
}
