package bricks

import (
	"cmp"
	"fmt"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/rulebook"
)

// tags are the few words that say how a piece stands.
type tags []string

func (t *tags) add(when bool, format string, args ...any) {
	if when {
		*t = append(*t, fmt.Sprintf(format, args...))
	}
}

func (g *game) describe(b *battle.State, p *battle.Piece) []string {
	var t tags
	switch {
	case !p.InPlay():
	case isFigure(p):
		t.add(p.Is(stunned), "stunned %d", p.Get(stunned))
		t.add(p.Is(burning), "burning")
		t.add(p.Is(flaming), "arrow lit")
		t.add(p.Get(readyIn) > b.Round(), "reloading")
		t.add(braced(b, p) != nil, "bracing")
		t.add(p.Is(battle.Rise), "climbing")
	case isArtillery(p):
		t.add(!p.Is(toLoad), "loaded")
		t.add(p.Is(toLoad), "reloading %d/%d", max(0, g.workOfShot(p)-p.Get(toLoad)), g.workOfShot(p))
	case isRam(p):
		t.add(true, "%+d against doors", g.ramDamage(p.Size(battle.Length), p.Kind.Class == aRamMachine))
		t.add(p.Get(readyIn) > b.Round(), "next blow in round %d", p.Get(readyIn))
	case isColumn(p):
		t.add(true, "%s high", rulebook.Count(g.coursesOf(p), "brick"))
		t.add(true, "%s thick", rulebook.Count(p.Get(pegs), "peg"))
		t.add(p.Is(chipped), "top piece chipped %d/%d", p.Get(chipped), p.Get(blockSize))
	case isDoor(p):
		t.add(true, "resistance %d", g.doorResistance(doorOf(p), 0))
	default:
		g.describeGear(b, p, &t)
	}
	return t
}

func (g *game) describeGear(b *battle.State, p *battle.Piece, t *tags) {
	switch p.Kind.Class {
	case aLadder:
		if column := ladders.LeansOn(b, p); column != nil {
			t.add(true, "raised against %s", column.Name)
		}
	case aPot, aLoad:
		t.add(p.Is(empty), "empty")
		t.add(!p.Is(empty), "%s", cmp.Or(g.liquids[b.Secret(p, contents)].name, "full"))
	case aForge:
		t.add(p.Is(progress), "at work for %s", rulebook.Count(p.Get(progress), "round"))
	case aPool:
		t.add(p.Is(burning), "burning %d", p.Get(burning))
		t.add(!p.Is(burning), "can be lit until round %d", p.Get(since)+g.OilFire.Within)
	}
}

// look draws a figure by what it rides or bears.
func (g *game) look(p *battle.Piece) string {
	switch {
	case isPool(p) && p.Is(burning):
		return "fire"
	case !isFigure(p):
		return p.Kind.Look
	case p.Is(mounted):
		return "rider"
	}
	switch g.Weapons.Origin(g.Weapons[p.Get(armedWith)].Name) {
	case "axe":
		return "axeman"
	case "bow":
		return "archer"
	case "crossbow":
		return "crossbowman"
	case "torch":
		return "torchbearer"
	}
	return p.Kind.Look
}

func either[Word ~string](is bool, yes, no Word) Word {
	if is {
		return yes
	}
	return no
}
