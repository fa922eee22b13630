package rulebook

import (
	"fmt"
	"reflect"
	"strings"

	"castellan.example/castellan.git/geo"
)

// Step is one line of the working.
type Step struct {
	Rule     RuleID   `json:"rule"`
	Standing Standing `json:"standing,omitempty"`
	Text     string   `json:"text"`
	Dice     []int    `json:"dice,omitempty"`    // rolled since the step before
	Sides    int      `json:"sides,omitempty"`   // of the last die; 0 if only a total was typed
	Typed    bool     `json:"typed,omitempty"`   // some of the dice were typed in by a player
	Changed  bool     `json:"changed,omitempty"` // by a house rule
	Secret   int8     `json:"secret,omitempty"`  // the only side that may read it; 0 for all
}

// Note adds a step, which holds the dice rolled since the last one.
//
// The arguments are those of fmt.Sprintf, limited to numbers, strings, bools,
// named kinds of them, and structs of them with exported fields, such as [Counted].
// Their String methods are used. Under %v a geo.Length prints with the book's unit. None of them
// escapes to the heap, so a note that nobody reads allocates nothing.
func (t *Table) Note(rule RuleID, format string, args ...any) {
	if t.Explaining {
		t.note(0, rule, format, args)
	}
}

// Confide is a Note that only one side and the referee may read.
func (t *Table) Confide(side int8, rule RuleID, format string, args ...any) {
	if t.Explaining {
		t.note(side, rule, format, args)
	}
}

func (t *Table) note(secret int8, id RuleID, format string, args []any) {
	rule, _ := t.Book.Rule(id)
	t.Steps = append(t.Steps, Step{
		Rule: id, Standing: rule.Standing, Changed: t.Book.Changed(id), Secret: secret,
		Text: t.Sprintf(format, args...), Dice: t.shown, Sides: t.shownSides, Typed: t.shownTyped,
	})
	t.shown, t.shownSides, t.shownTyped = nil, 0, false
}

// Refusal is the error of something that a rule forbids.
type Refusal struct {
	Rule   RuleID `json:"rule"`
	Reason string `json:"reason"`
}

func (r *Refusal) Error() string {
	if r.Rule == "" {
		return r.Reason
	}
	return r.Reason + " (" + string(r.Rule) + ")"
}

var terseRefusal = Refusal{Reason: "the rules forbid it"}

// Refuse returns a [*Refusal] whose reason is written as a Note is. A Terse
// table returns the same one every time, with no rule, and allocates nothing.
func (t *Table) Refuse(rule RuleID, format string, args ...any) error {
	if t.Terse {
		return &terseRefusal
	}
	return &Refusal{Rule: rule, Reason: t.Sprintf(format, args...)}
}

// Sprintf writes text as Note does.
func (t *Table) Sprintf(format string, args ...any) string {
	length := t.Book.Unit.Format
	if roundAlike(t.Book.Unit, args) {
		length = t.Book.Unit.Exact
	}
	copies := make([]any, len(args))
	for i, arg := range args {
		if l, isLength := arg.(geo.Length); isLength {
			copies[i] = length(l)
		} else {
			copies[i] = detach(reflect.ValueOf(arg)).Interface()
		}
	}
	return fmt.Sprintf(format, copies...)
}

// roundAlike reports whether two different lengths would print the same, as
// when a limit is missed by a hair.
func roundAlike(unit geo.Unit, args []any) bool {
	for i, arg := range args {
		a, isLength := arg.(geo.Length)
		if !isLength {
			continue
		}
		for _, other := range args[:i] {
			if b, isLength := other.(geo.Length); isLength && a != b && unit.Format(a) == unit.Format(b) {
				return true
			}
		}
	}
	return false
}

// detach copies a value, with its type, so that fmt never sees the original.
// If it did, every caller's arguments would be allocated, read or not.
func detach(v reflect.Value) reflect.Value {
	if !v.IsValid() {
		return reflect.ValueOf("%!(nil)")
	}
	clone := reflect.New(v.Type()).Elem()
	if !copyPlain(clone, v) {
		return reflect.ValueOf("%!(" + v.Type().String() + ")")
	}
	return clone
}

// copyPlain reports whether a value is of a sort that a note takes, and copies it if so.
func copyPlain(clone, v reflect.Value) bool {
	switch {
	case !clone.CanSet():
		return false
	case v.CanInt():
		clone.SetInt(v.Int())
	case v.CanUint():
		clone.SetUint(v.Uint())
	case v.CanFloat():
		clone.SetFloat(v.Float())
	case v.Kind() == reflect.Bool:
		clone.SetBool(v.Bool())
	case v.Kind() == reflect.String:
		clone.SetString(strings.Clone(v.String()))
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if !copyPlain(clone.Field(i), v.Field(i)) {
				return false
			}
		}
	default:
		return false
	}
	return true
}
