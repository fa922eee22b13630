package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"castellan.example/castellan.git/internal/app/fault"
	"castellan.example/castellan.git/internal/app/phrase"
	"castellan.example/castellan.git/internal/app/play"
	"castellan.example/castellan.git/internal/app/save"
)

const pageSize = 4096

// victim is a battle to damage, with every state that it has had.
type victim struct {
	save, spare []byte
	export      string
	last        string
	events      int
	states      map[string]bool
	records     []save.Record
}

func state(t *testing.T, host *play.Session, name string) string {
	return string(must(json.Marshal(look(t, host, name).View)))
}

func newVictim(t *testing.T) victim {
	f, ctx, move := Open(t.TempDir()), t.Context(), play.Move{At: play.At{Name: "b"}}
	host, v := play.New(f).Host(), victim{states: map[string]bool{}}
	must(begin(t, host, "b"))
	v.states[string(must(json.Marshal(must(host.Screen(ctx, play.ScreenInput{At: move.At, Event: new(0)})).View)))] = true
	for i := 0; i < 20 || len(must(f.Read(ctx, "b", save.Snapshots, 0, 2))) < 2; i++ {
		v.states[state(t, host, "b")] = true
		if must(order(t, host, "b")); i%20 == 5 {
			v.states[state(t, host, "b")] = true
			must(host.Undo(ctx, play.UndoInput{Move: move}))
			must(host.Restore(ctx, move))
			must(host.Undo(ctx, play.UndoInput{Move: move}))
		}
	}
	v.last, v.events, v.export = state(t, host, "b"), look(t, host, "b").Events, must(host.Export(ctx, move.At)).Text
	v.states[v.last], v.records = true, must(f.Salvage(ctx, "b"))[0].Records
	v.save, v.spare = must(os.ReadFile(f.file("b"))), must(os.ReadFile(f.spare("b")))
	return v
}

// suffer holds that a save either opens whole, or is listed as damaged and never written. It gives what is then recovered, if anything.
func (v victim) suffer(t *testing.T, what string, data []byte, spared bool) (events int, latest bool) {
	t.Helper()
	f, ctx, at := Open(t.TempDir()), t.Context(), play.At{Name: "b"}
	host := play.New(f).Host()
	want(t, os.WriteFile(f.file("b"), data, 0o600), nil)
	if spared {
		want(t, os.Mkdir(filepath.Dir(f.spare("b")), 0o700), nil)
		want(t, os.WriteFile(f.spare("b"), v.spare, 0o600), nil)
	}
	if must(host.Battles(ctx, play.None{}))[0].Fault == "" {
		if export, err := host.Export(ctx, at); err != nil || export.Text != v.export || state(t, host, "b") != v.last {
			t.Fatalf("%s: it is listed as sound, and does not open whole: %v", what, err)
		}
		return v.events, true
	}
	if _, err := order(t, host, "b"); err == nil || save.Passing(err) {
		t.Fatalf("%s: an order gave %v", what, err)
	}
	back, err := host.Recover(ctx, play.RecoverInput{Name: "b", NewName: "new"})
	if !bytes.Equal(must(os.ReadFile(f.file("b"))), data) {
		t.Fatalf("%s: the damaged save was written to", what)
	}
	if err != nil {
		if spared || f.Has("new") || fault.Of(err).Kind != fault.Damaged {
			t.Fatalf("%s: %v", what, err)
		}
		return 0, false
	}
	now := state(t, play.New(f).Host(), "new")
	switch latest = now == v.last; {
	case !v.states[now]:
		t.Fatalf("%s: it recovered a state that the battle never had", what)
	case spared && (!latest || back.Events != v.events):
		t.Fatalf("%s: with its spare it recovered %d events of %d", what, back.Events, v.events)
	case back.Events != v.events && len(back.Lost) == 0:
		t.Fatalf("%s: it does not say what was lost", what)
	}
	return back.Events, latest
}

func flipped(file []byte, at, bit int) []byte {
	file = slices.Clone(file)
	file[at] ^= 1 << bit
	return file
}

func TestDamageAtEveryPage(t *testing.T) {
	t.Parallel()
	v, random := newVictim(t), rand.New(rand.NewPCG(1, 1))
	for start := 0; start < len(v.save); start += pageSize {
		end := start + pageSize
		for what, data := range map[string][]byte{
			"cut off":       v.save[:start],
			"cut through":   v.save[:start+pageSize/2],
			"zeroed":        slices.Concat(v.save[:start], make([]byte, pageSize), v.save[end:]),
			"zeroed onward": slices.Concat(v.save[:start], make([]byte, len(v.save)-start)),
			"its header":    flipped(v.save, start+random.IntN(24), random.IntN(8)),
			"a bit":         flipped(v.save, start+random.IntN(pageSize), random.IntN(8)),
		} {
			what = fmt.Sprintf("page %d, %s", start/pageSize+1, what)
			v.suffer(t, what, data, true)
			v.suffer(t, what+", with no spare", data, false)
		}
	}
}

// SQLite reads a file whose header forbids writing, and its own check finds no fault there.
func TestDamageToTheHeader(t *testing.T) {
	t.Parallel()
	const headerSize = 100
	v := newVictim(t)
	for at := range headerSize {
		for _, bit := range []int{1, 6} {
			what, data := fmt.Sprintf("byte %d, bit %d", at, bit), flipped(v.save, at, bit)
			f := Open(t.TempDir())
			host := play.New(f).Host()
			want(t, os.WriteFile(f.file("b"), data, 0o600), nil)
			listed := must(host.Battles(t.Context(), play.None{}))[0].Fault
			if _, err := order(t, host, "b"); (err == nil) != (listed == "") || err != nil && save.Passing(err) {
				t.Errorf("%s: it is listed with the fault %q, and an order gives %v", what, listed, err)
			}
		}
	}
	const writeVersion = 18
	for _, spared := range []bool{true, false} {
		if _, latest := v.suffer(t, "its write version", flipped(v.save, writeVersion, 6), spared); !latest {
			t.Error("the last state is lost")
		}
	}
}

func TestDamageAtEveryRecord(t *testing.T) {
	t.Parallel()
	v := newVictim(t)
	for i, r := range v.records {
		for j, harm := range []string{
			`UPDATE record SET body = cast(replace(body, '"', '#') AS BLOB)`,
			`UPDATE record SET number = number + 4096`,
			`DELETE FROM record`,
		} {
			file := filepath.Join(t.TempDir(), "harmed")
			want(t, os.WriteFile(file, v.save, 0o600), nil)
			want(t, transact(t.Context(), file, sparing, func(tx *sql.Tx) error {
				_, err := tx.ExecContext(t.Context(), harm+` WHERE shelf = ? AND number = ?`, r.Shelf, r.Number)
				return err
			}), nil)
			what, spared := fmt.Sprint(harm, " at ", r.Shelf, " ", r.Number), (i+j)%2 == 0
			// With no spare, a later snapshot still gives the last state.
			if _, latest := v.suffer(t, what, must(os.ReadFile(file)), spared); !latest && r.Shelf != save.Origins && r.Number < 10 {
				t.Errorf("%s: the last state is lost", what)
			}
		}
	}
}

func TestASaveWithNoSpareGivesBackWhatLiesBeforeItsLostEnd(t *testing.T) {
	v := newVictim(t)
	last := slices.IndexFunc(v.records, func(r save.Record) bool { return r.Shelf == save.Entries && r.Number >= v.events })
	cut := bytes.LastIndex(v.save, v.records[last].Body[:min(60, len(v.records[last].Body))]) / pageSize * pageSize
	if events, _ := v.suffer(t, "cut short", v.save[:cut], false); events < v.events/2 {
		t.Errorf("it gave back %d events of %d", events, v.events)
	}
}

func TestTheSpareOfAnotherHistoryIsNotUsed(t *testing.T) {
	f := saved(t)
	host := play.New(f).Host()
	must(begin(t, host, "a"))
	copyFile(t, f.file("a"), f.file("b"))
	for range 3 {
		must(order(t, host, "a"))
		must(host.Order(t.Context(), play.OrderInput{Move: play.Move{At: play.At{Name: "b"}}, Command: must(phrase.Parse("end"))}))
	}
	before := string(must(json.Marshal(must(host.Screen(t.Context(), play.ScreenInput{At: play.At{Name: "b"}, Event: new(3)})).View)))
	data := must(os.ReadFile(f.file("b")))
	lastEntry := must(f.Read(t.Context(), "b", save.Entries, 3, 4))[0]
	want(t, os.WriteFile(f.file("a"), flipped(data, bytes.Index(data, lastEntry)+9, 0), 0o600), nil)
	if back := must(host.Recover(t.Context(), play.RecoverInput{Name: "a"})); state(t, host, back.Name) != before {
		t.Errorf("it recovered %+v", back)
	}
}

func TestASpareIsNotPassedOffAsTheSaveThatReplacedIt(t *testing.T) {
	for _, copied := range []bool{true, false} {
		f, ctx := Open(t.TempDir()), t.Context()
		host := play.New(f).Host()
		must(begin(t, host, "a"))
		if copied {
			copyFile(t, f.file("a"), f.file("b"))
		} else {
			must(begin(t, host, "b"))
		}
		must(host.Auto(ctx, play.AutoInput{Move: play.Move{At: play.At{Name: "a"}}, Span: play.RestOfTurn}))
		for range 3 {
			must(host.Order(ctx, play.OrderInput{Move: play.Move{At: play.At{Name: "b"}}, Command: must(phrase.Parse("end"))}))
		}
		old := state(t, host, "a")
		copyFile(t, f.file("b"), f.file("a"))
		want(t, transact(ctx, f.file("a"), sparing, func(tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, `DELETE FROM record`)
			return err
		}), nil)
		switch back, err := host.Recover(ctx, play.RecoverInput{Name: "a"}); {
		case !copied && err == nil:
			t.Errorf("another battle's spare gave %+v", back)
		case copied && (err != nil || len(back.Lost) == 0 || state(t, host, back.Name) != old):
			t.Errorf("the spare of other play gave %+v, %v", back, err)
		}
	}
}

func TestASaveThatWasRemovedByHandIsRecoveredFromItsSpare(t *testing.T) {
	f, ctx := Open(t.TempDir()), t.Context()
	host := play.New(f).Host()
	must(begin(t, host, "b"))
	must(order(t, host, "b"))
	last := state(t, host, "b")
	want(t, os.Remove(f.file("b")), nil)
	must(host.Recover(ctx, play.RecoverInput{Name: "b", NewName: "new"}))
	if state(t, host, "new") != last {
		t.Error("it is not as it stood")
	}

	must(host.Delete(ctx, play.DeleteInput{At: play.At{Name: "new"}, ForGood: true}))
	if _, err := host.Recover(ctx, play.RecoverInput{Name: "new"}); err == nil {
		t.Error("a battle that was deleted for good came back")
	}
}
