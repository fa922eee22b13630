package percentile_test

import (
	"fmt"
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/battle/battletest"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook/ruletest"
)

// values lists some of a piece's values, by the names that a scenario gives them.
func (g game) values(piece string, names ...string) string {
	var all []string
	for _, name := range names {
		for _, spec := range g.Rules.Attrs {
			if spec.Name == name {
				all = append(all, spec.Format(g.Piece(piece).Get(spec.Attr)))
			}
		}
	}
	return strings.Join(all, " ")
}

// row is a structure's Soak, integrity and points.
func (g game) row(piece string) string {
	return fmt.Sprint(g.values(piece, "soak", "max-hits"), " ", g.Cost(g.Piece(piece)))
}

func (g game) size(piece string) geo.Point {
	return geo.Point{X: g.Piece(piece).Size(battle.Length), Y: g.Piece(piece).Size(battle.Width)}
}

// everything is a real table with one of each structure, named by its kind.
func everything(t *testing.T, more string) game {
	t.Helper()
	const walls = `walls:
- {name: stone, side: blue, length: 10}
- {name: palisade, side: blue, kind: palisade, length: 10}
- {name: front, side: blue, length: 60, doors: [{name: gate, kind: gate, at: 10, width: 8}, {name: portcullis, kind: portcullis, at: 30, width: 8}, {name: door, kind: door, at: 50, width: 4}]}`
	var pieces []string
	for kind := range strings.FieldsSeq("ballista mangonel trebuchet ram galley cog ladder") {
		pieces = append(pieces, "name: "+kind+", kind: "+kind)
	}
	return start(t, table(walls+"\n"+more, "name: ann, kind: archer", strings.Join(pieces, ";")))
}

func TestTheTables(t *testing.T) {
	t.Run("percentile.creature", func(t *testing.T) {
		// Hit points, armour, Dodge, Melee, Missile, Athletics, Engineering, Command, Navigation; and points.
		for kind, want := range map[string]string{
			"soldier": "20 0 40 45 40 45 20 20 20 6", "archer": "20 0 40 45 40 45 20 20 20 16", "engineer": "20 0 40 45 40 45 60 20 20 7",
			"officer": "20 0 40 45 40 45 20 60 20 6", "helmsman": "20 0 40 45 40 45 20 20 60 6",
			"soldier, with: {armour: 3, max-hits: 40}": "40 3 40 45 40 45 20 20 20 15",
		} {
			g := start(t, table("", "name: ann, kind: "+kind, "kind: soldier"))
			got := g.values("ann", "max-hits", "armour", "dodge", "melee", "missile", "athletics", "engineering", "command", "navigation")
			expect(t, kind, fmt.Sprint(got, " ", g.Cost(g.Piece("ann"))), want)
		}
		escalade(t) // in which half of a move of 30 ft takes ann 15 ft up
	})
	t.Run("percentile.targets", func(t *testing.T) {
		g := everything(t, "")
		for kind, want := range map[string]string{
			"stone": "8 1000 200", "palisade": "5 300 60", "gate": "8 500 150", "portcullis": "10 400 150", "galley": "5 240 100", "cog": "5 160 70",
		} {
			expect(t, kind, g.row(kind), want)
			g.Refused("percentile.targets", "attack ann "+kind)
		}
		expect(t, "door", g.row("door"), "5 40 20")
		for kind, want := range map[string]geo.Point{"stone": geo.Pt(10, 20), "palisade": geo.Pt(5, 12)} {
			expect(t, "the thickness and height of "+kind, geo.Point{X: g.Piece(kind).Size(battle.Width), Y: g.Piece(kind).Size(battle.Height)}, want)
		}
	})
	engine := func(kind, row string, length, width int) func(*testing.T) {
		return func(t *testing.T) {
			g := everything(t, "")
			expect(t, "its Soak, integrity and points", g.row(kind), row)
			expect(t, "its frame", g.size(kind), geo.Pt(length, width))
		}
	}
	t.Run("percentile.ballista", engine("ballista", "5 50 35", 8, 6))
	t.Run("percentile.mangonel", engine("mangonel", "5 75 60", 12, 8))
	t.Run("percentile.trebuchet", engine("trebuchet", "5 100 50", 24, 14))
	t.Run("percentile.ram", engine("ram", "5 150 80", 16, 6))
	t.Run("percentile.critical", func(t *testing.T) {
		const ofEngines = "collapse fire panic"
		for kind, want := range map[string]string{
			"palisade": "collapse fire", "gate": "collapse fire", "door": "collapse fire", "portcullis": "",
			"ballista": ofEngines, "mangonel": ofEngines, "trebuchet": ofEngines, "ram": ofEngines,
		} {
			g, offered := everything(t, "options: {critical-damage: picked}"), ""
			g.Answering(fmt.Sprintf("damage %s =%d", kind, g.hits(kind)-1), func(q *battle.Question) string {
				if q.Kind == battle.AskRoll {
					return "25"
				}
				if len(q.Options) > 2 {
					for _, option := range q.Options[1:] {
						offered = strings.TrimSpace(offered + " " + option.Name)
					}
					return "collapse"
				}
				return ""
			})
			expect(t, "what the referee may pick for "+kind, offered, want)
			expect(t, "its standing after a collapse", g.Piece(kind).InPlay(), false)
		}
	})
	t.Run("core.special", func(t *testing.T) {
		g := everything(t, "special-rules: [{name: Rot, text: It rots., when: round-ends, then: {harm: [ann, gate, ladder], damage: 3}}]")
		for kind, wooden := range map[string]bool{"ladder": true, "gate": true, "cog": true, "stone": false, "portcullis": false, "ann": false} {
			expect(t, kind+" being wooden", g.Rules.Terms.Wooden(g.Piece(kind)), wooden)
		}
		g.NextRound()
		expect(t, "what is left, with no Soak", fmt.Sprint(g.hits("ann"), g.hits("gate"), g.Piece("ladder").InPlay()), "17 497 false")
	})
}

func TestTheLimitsOfChecks(t *testing.T) {
	book := open(t).Book
	t.Run("percentile.check", func(t *testing.T) {
		ruletest.Expect(t, book, "check --skill=150 --dice=99", "success=true")
		call, _, _ := ruletest.Call(book, "shot --engine=ballista --skill=60")
		expect(t, "the seconds in a round", call.RoundSeconds, 6)
		for roll, verdict := range map[string]string{"5": "a critical success", "6": "a success", "46": "a failure"} {
			g := start(t, field("", "name: ann, kind: soldier, at: [0, 100]", "name: bo, kind: soldier, at: [5, 100]"))
			says(t, g.Answering("attack ann bo", func(*battle.Question) string { return roll }), ": "+verdict+",")
		}
	})
	t.Run("percentile.evasion", func(t *testing.T) {
		ruletest.Expect(t, book, "evade --engine=trebuchet --dodge=60 --dice=40,200", "damage=100")
		ruletest.Expect(t, book, "evade --engine=trebuchet --dodge=60 --dice=4,200", "damage=50")
	})
	t.Run("percentile.knockdown", func(t *testing.T) {
		for dodge, want := range map[string]string{"20": "", "21": "prone"} {
			g := start(t, field("", manned("mangonel", 4, "[100, 100]"), "name: bo, kind: soldier, at: [100, 300]"), "percentile.knockdown.even-if-dodged=no")
			g.Do("snap gun bo", "1", "10", dodge)
			expect(t, "where a Dodge keeps one's feet, after a "+dodge, g.tags("bo"), want)
		}

		// Where the table keeps hit points, damage that armour stops still knocks nobody down.
		for armour, want := range map[string]string{"10": "", "9": "prone"} {
			g := start(t, table("own-game: [percentile.creature]", manned("mangonel", 4, "[0, 0]"), "name: bo, kind: soldier, with: {armour: "+armour+"}"))
			g.Do("snap gun bo", "4", "200", "no", "1", "bo", "10", "99", "no")
			expect(t, "after 10 damage against armour "+armour, g.tags("bo"), want)
		}
	})
	t.Run("percentile.thresholds", func(t *testing.T) {
		ruletest.Expect(t, book, "strike --engine=ballista --soak=0 --integrity=20 --dice=20", "state=destroyed")
	})
	t.Run("percentile.critical", func(t *testing.T) {
		g := start(t, field(castle, manned("trebuchet", 5, "[125, 100]"), bystander))
		g.Do("set wall#3 hits=249")
		odds, err := g.Odds(battle.Referee, battletest.Parse("snap gun wall#3"))
		// Nearly every hit leaves it standing, and only one of 108 or more is significant: a little over half are.
		if err != nil || odds.Breach < odds.Hit*0.25*0.56 || odds.Breach > odds.Hit*0.25*0.66 {
			t.Errorf("a hit has the chance %v, and a collapse %v (%v)", odds.Hit, odds.Breach, err)
		}

		g = fleet(t, "options: {critical-damage: picked}", "400")
		g.Do("set cog hits=55")
		g.Do("snap gun cog", "1", "21", "25", "roll for it", "1")
		g.Do("set spare burning=yes")
		var drained []string
		for round := g.Round(); g.Round() == round; {
			g.Answering(battle.EndVerb, func(q *battle.Question) string {
				if q.Rule == "percentile.critical" {
					drained = append(drained, q.Roll.For)
					return "3"
				}
				return ""
			})
		}
		expect(t, "what drains them, and what is left", fmt.Sprint(drained, g.hits("cog"), g.hits("spare")), "[flooding burning] 36 47")
	})
}

func TestTheLimitsOfCrews(t *testing.T) {
	t.Run("percentile.hands", func(t *testing.T) {
		// Of five hands, the aimer and the best two serve; the rest are free.
		const hands = "name: gun, kind: ballista, at: [150, 300], with: {loaded: yes}; name: poor, kind: soldier, count: 2, at: [150, 300]; " +
			"name: ann, kind: soldier, at: [150, 300]; name: good, kind: engineer, count: 2, at: [150, 300]"
		g := start(t, field(castle, hands, bystander))
		g.Do("aimer gun ann")
		g.Do("aim gun gate", "99")
		g.Refused("percentile.creature", "move ann @150,280")
		g.Refused("percentile.creature", "move good-2 @150,280")
		g.Do("move poor @150,280")

		g = start(t, table("", "name: ram, kind: ram; name: men, kind: soldier, count: 7", "name: bow, kind: archer"))
		g.Do("man ram", "7")
		g.Refused("percentile.hands", "quit men-7")
		g.Do("quit men-1")

		g = start(t, field(castle, manned("ballista", 3, "[150, 300]")+"; name: ann, kind: engineer, at: [170, 300]", bystander))
		g.Do("set gun hits=10")
		g.Refused("percentile.hands", "mend ann gun")
		g.Do("mend crew-1 gun", "99")
	})
	t.Run("percentile.crew", func(t *testing.T) {
		// Half is enough, and the least under half is not.
		for crew, works := range map[int]bool{49: false, 50: true} {
			g := start(t, table("", fmt.Sprintf("name: ram, kind: ram; name: men, kind: soldier, count: %d", crew), "kind: soldier"), "percentile.engines.ram.crew=100")
			_, err := g.Try("man ram", fmt.Sprint(crew))
			expect(t, fmt.Sprint("working with ", crew, " of 100"), err == nil, works)
		}

		// A short crew is told that it is, and a full one is not.
		says(t, start(t, field(castle, manned("ballista", 3, "[150, 300]"), bystander)).Do("aim gun gate", "99"), "has its crew of 3")
	})
	t.Run("percentile.cycle", func(t *testing.T) {
		battery := field(castle, manned("ballista", 3, "[150, 300]"), bystander)
		g := start(t, battery)
		g.Refused("percentile.cycle", "aimer gun gun")
		says(t, g.Do("aimer gun"), "The leader will aim")

		g = start(t, battery, "percentile.cycle.aim-anew=no")
		g.aimed("gate")
		g.Do("fire gun gate", "99")
		g.next(red)
		g.Do("load gun")
		g.next(red)
		g.Do("fire gun gate", "99")
	})
	t.Run("percentile.engines", func(t *testing.T) {
		g := start(t, field("", manned("mangonel", 4, "[100, 100]"), bystander))
		g.Refused("percentile.mangonel", "aim gun @100,199.99")
		g.Do("aim gun @100,200", "99")
		g.next(red)
		g.Do("aim gun @100,500", "99")
	})
	t.Run("percentile.ballista", func(t *testing.T) {
		near := func(north string) game {
			return start(t, field("", manned("ballista", 3, "[100, 100]"), "name: bo, kind: soldier, at: [100, "+north+"]"), "percentile.engines.ballista.true-minimum=yes")
		}
		near("249.99").Refused("percentile.ballista", "aim gun bo")
		near("250").Do("aim gun bo", "99")
	})
	t.Run("percentile.direct", func(t *testing.T) {
		g := start(t, field("", manned("ballista", 3, "[100, 100]"), "name: ladder, kind: ladder, at: [100, 300]; name: belfry, kind: siege-tower, at: [200, 300];"+bystander))
		g.Refused("percentile.ballista", "aim gun ladder")
		g.Do("aim gun belfry", "99")
	})
	t.Run("percentile.ram", func(t *testing.T) {
		g := start(t, field(castle, "name: ram, kind: ram, at: [185, 487]; kind: soldier, count: 5, at: [185, 487]", bystander))
		g.Do("ram ram gate")
		expect(t, "the gate after one round of a crew of five", g.hits("gate"), 500)
	})
	t.Run("percentile.repair", func(t *testing.T) {
		g := start(t, field(castle, manned("ballista", 3, "[150, 300]"), bystander))
		g.Do("aim gun gate", "99")
		g.next(red)
		if _, err := g.Try("mend crew-1"); err == nil || !strings.Contains(err.Error(), "gun is whole") {
			t.Errorf("mending the engine that he serves, which is whole: %v", err)
		}
	})
	t.Run("percentile.scaling", func(t *testing.T) {
		for bearers, north := range map[int]int{2: 130, 1: 115} {
			g := start(t, field("", fmt.Sprintf("name: ladder, kind: ladder, at: [125, 100]; kind: soldier, count: %d, at: [125, 100], with: {speed: 40}", bearers), bystander))
			expect(t, "its points", g.Cost(g.Piece("ladder")), 5)
			g.Do("move ladder @125,400")
			expect(t, fmt.Sprint("where it is carried by ", bearers), g.Piece("ladder").At(), geo.Pt(125, north))
		}
	})
	t.Run("percentile.fall", func(t *testing.T) {
		g := start(t, field(castle, manned("ballista", 3, "[125, 300]"), "name: bo, kind: soldier, at: [125, 500], on: wall"))
		g.Do("set wall#3 height=19.99")
		expect(t, "the dice for 19.99 ft", g.rolled("set wall#3 hits=0"), "1d10")
	})
}

func TestTheLimitsOfStonesAndShips(t *testing.T) {
	t.Run("percentile.area", func(t *testing.T) {
		// A stone that is aimed at the ground harms the engine that it lands on, and not one beside it.
		const park = "name: under, kind: ballista, at: [100, 300]; name: beside, kind: ballista, at: [108, 300]"
		g := start(t, field("", manned("mangonel", 4, "[100, 100]"), park))
		g.Do("snap gun @100,300", "1", "15")
		expect(t, "what is left of each", [2]int{g.hits("under"), g.hits("beside")}, [2]int{40, 50})
	})
	t.Run("percentile.scatter", func(t *testing.T) {
		g := start(t, field(castle, manned("mangonel", 4, "[125, 300]"), bystander), "percentile.scatter.damages-structures=no")
		fresh := g.Clone()
		g.Do("snap gun wall#3", "1", "58")
		expect(t, "the section after a hit", g.hits("wall#3"), 950)
		g.CopyFrom(fresh)
		g.Do("snap gun wall#3", "41", "1", "3")
		expect(t, "the section after a miss that spares structures", g.hits("wall#3"), 1000)
	})
	t.Run("percentile.ship", func(t *testing.T) {
		g := fleet(t, "", "400")
		expect(t, "the height of the deck", g.Elevation(g.Piece("ann")), geo.Units(5))
		g.Refused("percentile.ship", "cut ann")

		for answer, left := range map[string]int{"yes": 0, "no": 1} {
			g = start(t, table("own-game: [percentile.ship]", "kind: soldier", "name: cog, kind: cog; kind: soldier, on: cog"))
			g.Do("damage cog =165", answer)
			expect(t, "those left when the table says "+answer, g.AbleFigures(blue), left)
		}

		g = start(t, field(sea, "name: cog, kind: cog, at: [700, 1400]; kind: helmsman, at: [700, 1400], on: cog", "kind: cog, at: [100, 100]"))
		g.Do("set cog rudder-jammed=yes")
		g.Refused("percentile.critical", "move cog @100,1400")
	})
	t.Run("percentile.sea", func(t *testing.T) {
		// From 100,100, these lie 29.9° and 30.1° off the bow.
		for to, target := range map[string]string{"@157.5,200": "50", "@158,200": "40"} {
			g := fleet(t, "", "400")
			g.Do("move galley "+to, "1")
			says(t, g.Do("aim gun cog", "99"), "against "+target)
		}
		g := start(t, field(sea, "name: ship, kind: galley, at: [700, 520]; name: gun, kind: ballista, at: [700, 520], on: ship, with: {loaded: yes};"+
			"name: crew, kind: engineer, count: 4, at: [700, 514], on: ship", "name: cog, kind: cog, at: [900, 400]"), "percentile.sea.spare-still=yes")
		g.Do("move ship @700,900")
		says(t, g.Do("aim gun cog", "99"), "against 50")
	})
}

func TestATurnOfExactlyThirtyDegrees(t *testing.T) {
	t.Run("percentile.sea", func(t *testing.T) {
		for goal, hard := range map[string]bool{"@1000,1366.0254": false, "@1010,1366": true} {
			g := start(t, field(sea, "name: ship, kind: galley, at: [500, 500], facing: 0; kind: helmsman, on: ship", "kind: cog, at: [1400, 100]"))
			expect(t, "a hard manoeuvre toward "+goal, battletest.Applied("percentile.sea", g.Do("move ship "+goal, "5")), hard)
		}
	})
}
