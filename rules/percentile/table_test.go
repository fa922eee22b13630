package percentile_test

import (
	"strings"
	"testing"

	"castellan.example/castellan.git/battle"
)

const tapedWall = "walls: [{name: wall, side: blue, length: 30, doors: [{name: gate, kind: gate, at: 5, width: 8}]}]"

// asked gives an order with some answers, and lists the questions other than rolls.
func (g game) asked(order string, answers ...string) string {
	g.t.Helper()
	var questions []string
	g.Answering(order, func(q *battle.Question) (answer string) {
		if len(answers) == 0 {
			g.t.Fatalf("%s: it goes on to ask %q", order, q.Prompt)
		}
		if answer, answers = answers[0], answers[1:]; q.Kind != battle.AskRoll {
			questions = append(questions, q.Prompt)
		}
		return answer
	})
	return strings.Join(questions, " ")
}

func TestAShotAtARealTableIsMeasuredOnce(t *testing.T) {
	g := start(t, table(tapedWall, "name: gun, kind: mangonel, with: {loaded: yes}; name: crew, kind: engineer, count: 4", "name: guards, kind: soldier, count: 5"))
	expect(t, "the first order's questions", g.asked("aim gun wall#3", "4", "200", "1"), "Who is crewing gun? How far is it from gun to wall#3?")
	g.next(red)
	expect(t, "the shot's", g.asked("fire gun again", "1", "guards=2", "58", "99", "1"), "Who is within 10 ft of the top of wall#3, counting height, with no standing wall between?")
	expect(t, "the section", g.hits("wall#3"), 950)
	expect(t, "the guards left", g.AbleFigures(blue), 4)
	g.next(red)
	expect(t, "loading's", g.asked("load gun again"), "")
}

func TestShipsAtARealTable(t *testing.T) {
	t.Run("percentile.ship", func(t *testing.T) {
		g := start(t, table("", "name: galley, kind: galley; name: gun, kind: ballista, on: galley, with: {loaded: yes}; name: crew, kind: engineer, count: 3, on: galley;"+
			"name: helm, kind: helmsman, on: galley", "name: cog, kind: cog; name: hands, kind: soldier, count: 2, on: cog"))
		says(t, g.Do("steer galley", "60"), "galley turns")
		says(t, g.Do("aim gun cog", "3", "300", "yes", "in a hard manoeuvre", "yes", "30"), "against 30")
		g.Do("grapple hands-1 galley", "yes", "45")
		g.Do("board hands-2 galley", "yes", "yes")
		g.Do("damage cog =165")
		expect(t, "blue's figures: the boarder alone", g.AbleFigures(blue), 1)
	})
}

func TestATableThatPlaysItsOwnGame(t *testing.T) {
	own := func(t *testing.T) game {
		return start(t, table("own-game: [all]\n"+tapedWall, "name: gun, kind: mangonel, with: {loaded: yes}; name: crew, kind: engineer, count: 4; name: ann, kind: archer",
			"name: bo, kind: soldier"))
	}
	t.Run("core.own-game: it is asked only for outcomes", func(t *testing.T) {
		g := own(t)
		expect(t, "a bow shot", g.asked("shoot ann bo", "yes", "no"), "Does ann pass the Missile check, at +0? Is bo out of the fight?")
		questions := g.asked("snap gun bo", "crew=4", "200", "no", "no", "11", "3+4+5", "6", "bo", "no", "40", "yes", "no", "yes")
		for _, want := range []string{"Fire check, at -20? By what margin?", "Dodge check, at -20? Is it a critical success? Does 20 damage put bo out"} {
			expect(t, questions, strings.Contains(questions, want), true)
		}
		expect(t, "blue's figures", g.AbleFigures(blue), 0)
	})
	t.Run("core.own-game: Soak, thresholds and collapse apply to what it reports", func(t *testing.T) {
		g := own(t)
		g.Do("damage wall#3 =608")
		expect(t, "the section", g.tags("wall#3"), "damaged")
		g.Do("repair wall#3 =5000")
		expect(t, "its integrity", g.hits("wall#3"), 1000)
		g.Refused(battle.RuleOwnGame, "damage wall#3 =-5")
		g.Do("damage wall#3 =1008", "bo", "9", "yes")
		expect(t, "breached", g.Breached(g.Walls()[0]), true)
		expect(t, "blue's figures", g.AbleFigures(blue), 0)
	})
}

func TestALastTargetIsOfferedOnlyWhileThereIsOne(t *testing.T) {
	g := start(t, table("", "name: gun, kind: ballista, with: {loaded: yes}; kind: engineer, count: 3", "name: foe, kind: soldier; kind: soldier"))
	laid := func() (verbs string) {
		for _, offer := range g.OffersTo(g.Piece("gun")) {
			if offer.Laid {
				verbs += offer.Verb + " "
			}
		}
		return verbs
	}
	expect(t, "before any aim", laid(), "")
	g.Answering("aim gun foe", func(q *battle.Question) string {
		return map[battle.QuestionKind]string{battle.AskLength: "200", battle.AskRoll: "99"}[q.Kind]
	})
	expect(t, "after one, though it failed", laid(), "fire aim snap ")
	g.Do("remove foe")
	expect(t, "once the target has fallen", laid(), "")
}
