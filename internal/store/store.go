// Package store keeps saved battles in a folder, each in a SQLite file of its
// own, so that damage to one cannot reach another.
//
// A file is open only for the length of one call. It keeps SQLite's rollback
// journal rather than a write-ahead log, so at rest it is whole by itself, and
// reading it writes nothing.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	"castellan.example/castellan.git/internal/app/save"
)

// Folder is an [save.Store]. Many processes may use one folder at once.
type Folder struct {
	path      string
	headCache headCache
}

// Open gives the store in a folder, which is made when the first battle is saved.
func Open(path string) *Folder { return &Folder{path: path} }

// read runs look in one transaction on a battle's file.
func (f *Folder) read(ctx context.Context, key string, look func(*sql.Tx) error) error {
	return f.share(ctx, key, func(file string) error { return f.heed(transact(ctx, file, reading, look)) })
}

// heed makes the next list look for damage that has come to light.
func (f *Folder) heed(err error) error {
	if errors.Is(err, save.ErrDamaged) {
		f.forgetIndex()
	}
	return err
}

// Head is [save.Store.Head].
func (f *Folder) Head(ctx context.Context, key string) (save.Head, error) {
	return f.headCache.head(f.find(key), func() (head save.Head, err error) {
		err = f.read(ctx, key, func(tx *sql.Tx) error {
			head, err = readHead(ctx, tx)
			return err
		})
		return head, err
	})
}

func readHead(ctx context.Context, tx *sql.Tx) (head save.Head, err error) {
	var sum int64
	err = tx.QueryRowContext(ctx, `SELECT id, revision, body, checksum FROM head`).Scan(&head.ID, &head.Revision, &head.Body, &sum)
	if err == nil && (sum != checksum(head.Body) || head.Revision < 1) {
		err = errChecksum
	}
	return head, err
}

// Read is [save.Store.Read].
func (f *Folder) Read(ctx context.Context, key string, shelf save.Shelf, first, end int) (bodies [][]byte, err error) {
	err = f.read(ctx, key, func(tx *sql.Tx) error {
		const clause = `WHERE shelf = ? AND number >= ? AND number < ? ORDER BY number`
		return scan(ctx, tx, clause, []any{shelf, first, end}, func(_ int64, r save.Record, sound bool) error {
			switch {
			case !sound:
				return errChecksum
			case r.Number != first+len(bodies):
				return fmt.Errorf("%w: its records are out of order", save.ErrDamaged)
			}
			bodies = append(bodies, r.Body)
			return nil
		})
	})
	return bodies, err
}

// Commit is [save.Store.Commit].
func (f *Folder) Commit(ctx context.Context, key string, head save.Head, records []save.Record) error {
	return f.own(ctx, key, func(file string) error {
		spare := f.spare(key)
		if head.Revision == 1 {
			return create(ctx, file, spare, head, records)
		}
		check, inStep := verify, sealed(ctx, file, spare)
		if inStep {
			check = readHead
		}
		err := transact(ctx, file, writing, func(tx *sql.Tx) error {
			switch stored, err := check(ctx, tx); {
			case err != nil:
				return err
			case stored.ID != head.ID || stored.Revision != head.Revision-1:
				return save.ErrConflict
			}
			return put(ctx, tx, head, records)
		})
		if errors.Is(err, save.ErrStorage) && !inStep { // a damaged header refuses the write before any check is made
			damage := transact(ctx, file, reading, func(tx *sql.Tx) error { return checkWritable(ctx, tx) })
			if errors.Is(damage, save.ErrDamaged) {
				err = damage
			}
		}
		if err == nil && (!inStep || follow(ctx, file, spare, head, records) != nil) {
			_ = renew(ctx, file, spare) // the order is saved, and the next one tries again
		}
		return f.heed(err)
	})
}

// create writes a new save whole or not at all.
func create(ctx context.Context, file, spare string, head save.Head, records []save.Record) error {
	if exists(file) {
		return save.ErrConflict
	}
	_ = remove(spare) // of a namesake that was removed by hand
	err := replace(file, draftOf(spare), func(draft string) error {
		return transact(ctx, draft, creating, func(tx *sql.Tx) error { return put(ctx, tx, head, records) })
	})
	if err != nil {
		return err
	}
	_ = renew(ctx, file, spare)
	return confirm(file)
}

func put(ctx context.Context, tx *sql.Tx, head save.Head, records []save.Record) error {
	_, err := tx.ExecContext(ctx, `REPLACE INTO head VALUES (1, ?, ?, ?, ?)`, head.ID, head.Revision, head.Body, checksum(head.Body))
	if err != nil {
		return err
	}
	statement, err := tx.PrepareContext(ctx, `INSERT INTO record VALUES (?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	defer statement.Close()
	for _, r := range records {
		if _, err := statement.ExecContext(ctx, r.Shelf, r.Number, r.Body, checksum(r.Body)); err != nil {
			return err
		}
	}
	return nil
}

// Rename is [save.Store.Rename].
func (f *Folder) Rename(ctx context.Context, from, to string) error {
	return f.take(ctx, from, func(old string) error {
		return f.own(ctx, to, func(file string) error {
			if exists(file) {
				return save.ErrConflict
			}
			_ = remove(f.spare(to))
			if err := move(old, file); err != nil {
				return err
			}
			_ = move(f.spare(from), f.spare(to)) // a save that was copied here has none
			return confirm(file)
		})
	})
}

// Delete is [save.Store.Delete].
func (f *Folder) Delete(ctx context.Context, key string) error {
	return f.take(ctx, key, func(file string) error {
		_ = remove(f.spare(key))
		return classify(remove(file))
	})
}

// take lets a battle's file be taken away, once any write to it has ended and one that a crash left is rolled back.
func (f *Folder) take(ctx context.Context, key string, away func(file string) error) error {
	if _, err := os.Stat(f.find(key)); err != nil {
		return classify(err)
	}
	return f.own(ctx, key, func(file string) error {
		switch err := transact(ctx, file, writing, func(*sql.Tx) error { return errLooked }); {
		case errors.Is(err, save.ErrLocked), errors.Is(err, save.ErrNotFound), ctx.Err() != nil:
			return err
		}
		f.forgetIndex() // it may hold the battle's title
		return away(file)
	})
}

// errLooked ends a transaction with no commit.
var errLooked = errors.New("nothing was to be written")
