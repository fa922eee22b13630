package battle

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"castellan.example/castellan.git/rulebook"
	"castellan.example/castellan.git/typed"
)

// The limits of special rules.
const (
	MaxSpecialRules = 30 // a bit for each, in one attribute
	MaxSpecialText  = 1000
)

const anyShooting = "shooting"

// CheckSpecial refuses the special rules of house rules if they could not be played. They serve every
// scenario, so they may name kinds and sorts, but no piece or side.
func (r *Ruleset) CheckSpecial() error { return r.checkSpecial(false) }

// VetSpecial is to [Ruleset.CheckSpecial] what [Vet] is to [New]: it also refuses rules that could never apply.
func (r *Ruleset) VetSpecial() error { return r.checkSpecial(true) }

func (r *Ruleset) checkSpecial(vetting bool) error {
	if len(r.Book.Special) == 0 {
		return nil
	}
	m := &muster{b: &State{Rules: r, Setup: &Setup{}}, vetting: vetting}
	if m.specialRules(r.Book.Special, 0); len(m.problems) > 0 {
		return r.Book.PlaceSpecial(m.problems)
	}
	return nil
}

// special reads the scenario's special rules, and then those of the house rules that it does not replace by name.
func (m *muster) special() {
	b, own := m.b, m.b.Setup.Special
	if b.Setup.Bare || len(own)+len(b.Rules.Book.Special) == 0 {
		return
	}
	all := slices.Clone(own)
	for _, r := range b.Rules.Book.Special {
		if !slices.ContainsFunc(own, func(mine rulebook.SpecialRule) bool { return mine.ID() == r.ID() }) {
			all = append(all, r)
		}
	}
	b.special, b.Book = &specials{rules: m.specialRules(all, len(own)), watch: rulebook.Watch{By: b.hasHand}}, b.Book.WithSpecial(own)
}

// specialRules reads some rules, of which the first so many are the scenario's.
func (m *muster) specialRules(written []rulebook.SpecialRule, own int) (rules []*specialRule) {
	if len(written) > MaxSpecialRules {
		m.fault(rulebook.SpecialKey, "%d special rules are past the limit of %d, which counts those of house rules too", len(written), MaxSpecialRules)
		return nil
	}
	names, lasting := namesOf(written, func(r rulebook.SpecialRule) string { return r.Name }), 0
	for i := range written {
		r := &specialRule{SpecialRule: &written[i], id: written[i].ID(), bit: 1 << i, slot: lasting}
		read := specialReader{m, r, index(rulebook.SpecialKey, i), i < own}
		if first, _ := rulebook.IndexOf("", r.Name, names); !m.failed(read.path+".name", checkName(r.Name)) && first != i {
			read.refuse("name", "the name %q is taken; give each its own", r.Name)
		}
		if r.Then.Rounds > 0 {
			if lasting++; lasting > MaxLasting {
				read.refuse("then.rounds", "it is past the limit of %d rules whose harm lasts", MaxLasting)
			}
		}
		read.rule(names)
		rules = append(rules, r)
	}
	harmful := slices.ContainsFunc(rules, (*specialRule).harmsAtOnce)
	for i, r := range rules {
		r.tells = r.When == rulebook.Tests || r.harmsAtOnce() || harmful && (len(r.Then.Arrive) > 0 || len(r.Then.Open) > 0)
		if chain := m.chain(rules, []*specialRule{r}, map[*specialRule]bool{}); chain != nil && len(m.problems) == 0 {
			m.fault(index(rulebook.SpecialKey, i), "%s: %s, without end; make one of them \"once: yes\", or narrow its piece",
				RuleSpecial, strings.Join(namesOf(chain, func(r *specialRule) string { return r.Name }), " sets off "))
		}
	}
	return rules
}

func (r *specialRule) harmsAtOnce() bool {
	return len(r.Then.Harm) > 0 && r.Then.Rounds == 0 || len(r.Then.Destroy) > 0
}

// specialReader reads one rule.
type specialReader struct {
	*muster
	r    *specialRule
	path string
	own  bool // it is the scenario's, so it may use the scenario's names
}

func (s specialReader) refuse(key, format string, args ...any) {
	s.fault(typed.Join(s.path, key), format, args...)
}

// only refuses a key that is given, unless the rule is set off at one of some moments.
func (s specialReader) only(key string, given bool, moments ...rulebook.Moment) {
	if given && !slices.Contains(moments, s.r.When) {
		words := namesOf(moments, func(m rulebook.Moment) string { return string(m) })
		s.refuse(key, "this goes only with when: %s", strings.Join(words, " or "))
	}
}

func (s specialReader) rule(names []string) {
	r := s.r
	if text := strings.TrimSpace(r.Text); text == "" || utf8.RuneCountInString(text) > MaxSpecialText || !printable(strings.ReplaceAll(text, "\n", " ")) {
		s.refuse("text", "a special rule needs a text for the players, of at most %d letters", MaxSpecialText)
	}
	if moments := r.When.Choices(); !slices.Contains(moments, string(r.When)) {
		s.refuse("when", "say when it is set off%s", typed.Suggest(string(r.When), moments))
		return
	}
	s.condition(names)
	s.roll()
	s.outcome()
}

func (s specialReader) condition(names []string) {
	r, when := s.r, &s.r.If
	if when.UntilRound > 0 && when.UntilRound < when.FromRound {
		s.refuse("if.until-round", "round %d is before its first, round %d", when.UntilRound, when.FromRound)
	}
	if last := s.b.Setup.Limit.Rounds; s.vetting && s.own && last > 0 && when.FromRound > last {
		s.refuse("if.from-round", "round %d is past the limit, round %d", when.FromRound, last)
	}
	s.only("if.order", len(when.Order) > 0, rulebook.Attacks, rulebook.Hits, rulebook.Tests)
	s.only("if.target", len(when.Target) > 0, rulebook.Attacks, rulebook.Hits)
	s.only("if.die", len(when.Die) > 0, rulebook.Attacks, rulebook.Hits)
	most := s.b.Rules.Terms.AttackFaces
	if s.vetting {
		most = cmp.Or(most, s.b.Rules.Terms.MostAttackFaces)
	}
	for _, face := range when.Die {
		if most > 0 && face > most {
			s.refuse("if.die", "the attack die shows 1 to %d, and never %d", most, face)
		}
	}
	r.side = s.side("if.side", when.Side)
	r.piece, r.target = s.selection("if.piece", when.Piece), s.selection("if.target", when.Target)
	for _, word := range when.Order {
		s.order(word)
	}
	if when.After != "" {
		i, err := rulebook.IndexOf("special rule", when.After, names)
		if r.after = 1 << i; !s.failed(s.path+".if.after", err) && r.after == r.bit {
			s.refuse("if.after", "a rule cannot wait for itself")
		}
	}
}

// orderWords lists the orders that a special rule may name.
func (r *Ruleset) orderWords() []string {
	return append([]string{anyShooting}, namesOf(r.Verbs, func(v *Verb) string { return v.Name })...)
}

func (s specialReader) order(word string) {
	rules := s.b.Rules
	i, err := rulebook.IndexOf("order", word, rules.orderWords())
	switch {
	case s.failed(s.path+".if.order", err):
	case i == 0:
		s.r.orders = append(s.r.orders, slices.DeleteFunc(slices.Clone(rules.Verbs), func(v *Verb) bool { return !slices.Contains(rules.Terms.Shooting, v.Name) })...)
	case s.r.When != rulebook.Tests && !rules.Verbs[i-1].attacks():
		s.refuse("if.order", "%s is no attack", word)
	default:
		s.r.orders = append(s.r.orders, rules.Verbs[i-1])
	}
}

func (s specialReader) roll() {
	r, need := s.r, s.r.Roll
	if r.rolls = need != (rulebook.SpecialRoll{}); !r.rolls {
		return
	}
	r.dice = s.dice("roll.dice", cmp.Or(need.Dice, "1d6"))
	least, most := r.dice.Bounds()
	switch from, to := *cmp.Or(need.AtLeast, &least), *cmp.Or(need.AtMost, &most); {
	case need.AtLeast == nil && need.AtMost == nil:
		s.refuse("roll", "say what it needs, with at-least or at-most")
	case r.dice.String() != "" && max(from, least) > min(to, most):
		s.refuse("roll", "it can never be made: %v totals from %d to %d", r.dice, least, most)
	}
}

func (s specialReader) dice(key, text string) rulebook.Dice {
	dice, err := rulebook.ParseDice(text)
	s.failed(typed.Join(s.path, key), err)
	return dice
}

func (s specialReader) outcome() {
	r, then := s.r, &s.r.Then
	s.only("then.modifier", then.Modifier != 0, rulebook.Tests)
	if r.When == rulebook.Tests && (then.Modifier == 0 || r.rolls || r.Once || !reflect.DeepEqual(*then, rulebook.SpecialOutcome{Modifier: then.Modifier})) {
		s.refuse("when", "a rule for tests gives a modifier, and has no roll, no once and no other outcome; put those in a rule that it comes after")
	}
	switch {
	case len(then.Harm) > 0 && then.Damage == "":
		s.refuse("then.harm", "say how much, as in damage: 1d6")
	case len(then.Harm) > 0:
		r.damage = s.dice("then.damage", then.Damage)
	case then.Damage != "" || then.Within != 0 || then.Rounds != 0:
		s.refuse("then", "damage, within and rounds need a harm, as in harm: target")
	}
	r.harm, r.destroy, r.open = s.victims("then.harm", then.Harm), s.victims("then.destroy", then.Destroy), s.victims("then.open", then.Open)
	if len(then.Open) > 0 && !slices.ContainsFunc(s.kindsOf(r, r.open), func(k *Kind) bool { return k.Role == Door }) {
		s.refuse("then.open", "only a door can be opened")
	}
	s.arrivals()
	switch r.handicapped = s.side("then.side", then.Side); {
	case then.Handicap == 0 && then.Side != "":
		s.refuse("then.side", "a side goes with a handicap, as in handicap: -1")
	case then.Handicap != 0 && then.Side+r.If.Side == "" && !r.hasPiece():
		s.refuse("then.handicap", "say which side takes it")
	}
}

func (s specialReader) arrivals() {
	for _, name := range s.r.Then.Arrive {
		if !s.own {
			s.refuse("then.arrive", "house rules serve every scenario, so they name no force; put this rule in the scenario")
			return
		}
		pieces, err := s.b.awaiting(name)
		s.failed(s.path+".then.arrive", err)
		for _, p := range pieces {
			s.r.called, s.r.arriving = append(s.r.called, p.ID), p.Side()
		}
	}
}

// hasPiece reports whether each occasion of the rule concerns a piece.
func (r *specialRule) hasPiece() bool {
	return r.When != rulebook.RoundStarts && r.When != rulebook.RoundEnds || len(r.If.Piece) > 0
}

func (s specialReader) side(key, name string) Side {
	if name == "" {
		return 0
	}
	if !s.own {
		s.refuse(key, "house rules serve every scenario, so they name no side; put this rule in the scenario")
		return 0
	}
	side, err := s.b.FindSide(name)
	s.failed(typed.Join(s.path, key), err)
	return side
}

// victims reads a selection that may also mean the pieces of the occasion.
func (s specialReader) victims(key string, words []string) selection {
	chosen := s.selection(key, words, thePiece, theTarget, theCrew)
	if chosen.target && s.r.When != rulebook.Attacks && s.r.When != rulebook.Hits {
		s.refuse(key, "there is a target only with when: attacks or hits")
	}
	if (chosen.piece || chosen.crew) && !s.r.hasPiece() {
		s.refuse(key, "say which piece under if")
	}
	return chosen
}

// selection reads words. A name goes before a kind, unless all who have the name are of that kind.
func (s specialReader) selection(key string, words []string, pronouns ...string) (chosen selection) {
	for _, typedWord := range words {
		word := typed.Fold(typedWord)
		named := s.own && s.b.hasName(word) && slices.ContainsFunc(s.b.names[word], func(p *Piece) bool { return typed.Fold(p.Kind.Name) != word })
		switch {
		case slices.Contains(pronouns, word):
			chosen.piece, chosen.target, chosen.crew = chosen.piece || word == thePiece, chosen.target || word == theTarget, chosen.crew || word == theCrew
		case named:
			chosen.names = append(chosen.names, word)
		case !chosen.add(s.b.Rules, word):
			s.refuse(key, "%v", rulebook.Unknown("piece, kind or sort", typedWord, slices.Concat(pronouns, s.b.Rules.selectionWords(), s.names())))
		}
	}
	return chosen
}

func (s specialReader) names() (names []string) {
	if s.own {
		for _, p := range s.b.Pieces() {
			names = append(names, cmp.Or(p.Group, p.Name))
		}
	}
	return slices.Compact(names)
}
