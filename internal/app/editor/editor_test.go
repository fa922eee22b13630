package editor

import (
	"slices"
	"strings"
	"testing"

	"castellan.example/castellan.git/internal/app/load"
	"castellan.example/castellan.git/rules"
)

func TestTheKitPricesAMineAsTenFiguresToASiegeTowersEight(t *testing.T) {
	for _, name := range rules.Names() {
		kit, err := KitOf(KitIn{Ruleset: name})
		if err != nil {
			t.Fatal(err)
		}
		price := func(kind string) int {
			return kit.Kinds[slices.IndexFunc(kit.Kinds, func(k KitKind) bool { return k.Name == kind })].Points
		}
		if mine, tower := price("mine"), price("siege-tower"); mine == 0 || 8*mine != 10*tower {
			t.Errorf("%s: a mine costs %d and a siege tower %d", name, mine, tower)
		}
	}
}

func TestHouseRulesAreCheckedForADieFaceThatNoAttackHas(t *testing.T) {
	// They serve every scenario, so no round is too late for them.
	for condition, want := range map[string]string{"die: 12, from-round: 500": "", "die: 13": "line 2"} {
		text := "ruleset: massed\nspecial-rules: [{name: A, text: A rule., when: attacks, if: {" + condition + "}}]"
		if _, err := Check(load.ClubAccess{}, []byte(text), nil); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", condition, err, want)
		}
		if _, err := load.RulesUnder("massed", text); err != nil {
			t.Errorf("%s: a battle saved with them would not open: %v", condition, err)
		}
	}
}
