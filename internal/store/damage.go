package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/crc32"

	"castellan.example/castellan.git/internal/app/save"
)

var errChecksum = fmt.Errorf("%w: a checksum is wrong", save.ErrDamaged)

// verify reads a whole save, and gives its head if every page and every record is sound.
func verify(ctx context.Context, tx *sql.Tx) (save.Head, error) {
	var verdict string
	if err := tx.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return save.Head{}, err
	}
	if verdict != "ok" {
		return save.Head{}, fmt.Errorf("%w: its pages do not agree", save.ErrDamaged)
	}
	if err := checkWritable(ctx, tx); err != nil {
		return save.Head{}, err
	}
	head, err := readHead(ctx, tx)
	if err != nil {
		return head, err
	}
	counts := save.RecordCounts{}
	err = scan(ctx, tx, `ORDER BY shelf, number`, nil, func(_ int64, r save.Record, sound bool) error {
		if !sound {
			return errChecksum
		}
		return counts.Count(r)
	})
	if err != nil {
		return head, err
	}
	return head, counts.Covers(head)
}

// checkWritable finds a header that names no known way of writing, which SQLite takes for a later version's file and only reads.
// It goes through SQLite, since closing the file by any other handle would drop the locks on it.
func checkWritable(ctx context.Context, tx *sql.Tx) error {
	const writeVersion, latest = 18, 2
	var page []byte
	if err := tx.QueryRowContext(ctx, `SELECT data FROM sqlite_dbpage WHERE pgno = 1`).Scan(&page); err != nil {
		return err
	}
	if page[writeVersion] > latest {
		return fmt.Errorf("%w: its header is garbled", save.ErrDamaged)
	}
	return nil
}

// scan visits the records that a clause selects. SQLite does not notice a changed byte within a value, so each has a checksum.
func scan(ctx context.Context, tx *sql.Tx, clause string, args []any, visit func(row int64, r save.Record, sound bool) error) error {
	rows, err := tx.QueryContext(ctx, `SELECT rowid, shelf, number, body, checksum FROM record `+clause, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var r save.Record
		var row, sum int64
		if err := rows.Scan(&row, (*string)(&r.Shelf), &r.Number, &r.Body, &sum); err != nil {
			return fmt.Errorf("%w: a record is garbled", save.ErrDamaged)
		}
		if err := visit(row, r, sum == checksum(r.Body)); err != nil {
			return err
		}
	}
	return rows.Err()
}

func checksum(body []byte) int64 { return int64(crc32.ChecksumIEEE(body)) }

// Salvage is [save.Store.Salvage].
func (f *Folder) Salvage(ctx context.Context, key string) (copies []save.Remains, err error) {
	err = f.share(ctx, key, func(file string) error {
		if !exists(file) && !exists(f.spare(key)) {
			return save.ErrNotFound
		}
		for _, file := range []string{file, f.spare(key)} {
			var remains save.Remains
			err := transact(ctx, file, salvaging, func(tx *sql.Tx) error {
				remains = salvage(ctx, tx)
				return nil
			})
			if errors.Is(err, save.ErrLocked) || ctx.Err() != nil {
				return err
			}
			copies = append(copies, remains)
		}
		return nil
	})
	return copies, err
}

// longestGap is more rows than a few pages hold. After so many that cannot be read, the rest is given up.
const longestGap = 1000

// salvage reads the rows in the order that they were written, and steps over those on a bad page.
func salvage(ctx context.Context, tx *sql.Tx) (remains save.Remains) {
	if head, err := readHead(ctx, tx); err == nil {
		remains.Head = &head
	}
	var next int64
	for missed := 0; missed < longestGap; missed, next = missed+1, next+1 {
		err := scan(ctx, tx, `WHERE rowid >= ?`, []any{next}, func(row int64, r save.Record, sound bool) error {
			if sound && row >= next {
				remains.Records = append(remains.Records, r)
			}
			if row == next {
				missed = 0
			}
			if row >= next && row < next+longestGap { // a row's own number may be what is damaged
				next = row + 1
			}
			return nil
		})
		if err == nil {
			break
		}
	}
	return remains
}
