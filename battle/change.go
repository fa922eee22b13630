package battle

import (
	"castellan.example/castellan.git/geo"
)

// change is one entry of the journal: enough to take a Set back.
type change struct {
	piece ID
	attr  Attr
	old   int32
}

// Set changes an attribute. It is the only way that state changes.
func (b *State) Set(p *Piece, a Attr, value int) {
	if old := p.v[a]; old != int32(value) {
		b.journal = append(b.journal, change{p.ID, a, old})
		b.write(p, a, int32(value))
	}
}

// Add changes an attribute by an amount.
func (b *State) Add(p *Piece, a Attr, amount int) { b.Set(p, a, p.Get(a)+amount) }

// SetFlag sets an attribute to 1 or 0.
func (b *State) SetFlag(p *Piece, a Attr, on bool) { b.Set(p, a, flagValue(on)) }

func flagValue(on bool) int {
	if on {
		return 1
	}
	return 0
}

// SetSize sets an attribute to a length.
func (b *State) SetSize(p *Piece, a Attr, size geo.Length) { b.Set(p, a, int(size)) }

// write stores a value and dates whatever was derived from the old one.
func (b *State) write(p *Piece, a Attr, value int32) {
	old := p.v[a]
	p.v[a] = value
	b.version++
	// The attributes on which a footprint, the index or the survey of a wall depends.
	const shaping = 1<<Owner | 1<<x | 1<<y | 1<<Facing | 1<<Out | 1<<Count | 1<<Files |
		1<<Length | 1<<Width | 1<<Height | 1<<Open | 1<<from | 1<<to | 1<<inWall
	switch {
	case a == On:
		b.remount(p, ID(old))
		p.rested = false
		fallthrough
	case a == headWidth || a == Routed:
		if p.slot >= 0 {
			b.loose.invalidate(p)
		}
	case uint64(1)<<a&shaping == 0:
	case p.slot >= 0:
		b.outdate(p)
		if sort := p.Kind.fieldwork; sort == Causeway || sort == SiegeTower && (a == Height || p.Is(Height)) {
			b.unsurveyed = true
		}
	case p.floor != nil:
		b.unsurveyed = true
	case p.Fixed():
		b.outdate(p)
	case a == inWall: // a section that was split off is being taken back
		b.walls[old-1].surveyed = false
		b.unsurveyed = true
	}
}

// outdate drops all that was derived from a piece's place and shape.
func (b *State) outdate(p *Piece) {
	p.shaped, p.rested = false, false
	switch {
	case p.slot >= 0:
		b.loose.invalidate(p)
	case p.Fixed():
		b.WallOf(p).surveyed, b.unsurveyed = false, true
	}
}

// Spawn brings a new piece into play at a spot, and names it after its origin: east-pot-oil.
func (b *State) Spawn(kind *Kind, origin string, side Side, at Spot) *Piece {
	p := b.enlist(kind, side, b.nameAfter(origin, kind), "")
	b.put(p, at)
	return p
}

// enlist adds a piece with its kind's starting values.
func (b *State) enlist(kind *Kind, side Side, name, group string) *Piece {
	p := b.create(kind, name, group)
	b.setAll(p, &kind.start)
	b.Set(p, Owner, int(side))
	return p
}

func (b *State) setAll(p *Piece, v *values) {
	for a, value := range v {
		b.Set(p, Attr(a), int(value))
	}
}

// create adds a piece whose attributes are all 0.
func (b *State) create(kind *Kind, name, group string) *Piece {
	p := &Piece{ID: ID(len(b.pieces)), Kind: kind, Name: name, Group: group, slot: -1, teams: &b.teams}
	b.pieces = append(b.pieces, p)
	if !kind.Role.fixed() && kind.Role != ledger && kind.Role != Floor {
		b.loose.add(p)
	}
	if kind.fieldwork != 0 {
		b.fieldworks = append(b.fieldworks, p)
	}
	b.vessels += flagValue(kind.Role == Vessel)
	if b.names != nil {
		b.enrol(p)
	}
	return p
}

// mark is a moment in one action to which the battle can return.
type mark struct{ changes, pieces int }

func (b *State) mark() mark { return mark{len(b.journal), len(b.pieces)} }

func (b *State) rollBack(m mark) {
	for i := len(b.journal) - 1; i >= m.changes; i-- {
		c := b.journal[i]
		b.write(b.pieces[c.piece], c.attr, c.old)
	}
	b.journal = b.journal[:m.changes]
	b.truncate(m.pieces)
}

// truncate forgets the pieces made since there were so many.
func (b *State) truncate(pieces int) {
	for len(b.pieces) > pieces {
		last := b.pieces[len(b.pieces)-1]
		b.pieces = b.pieces[:len(b.pieces)-1]
		if last.slot >= 0 {
			b.loose.dropLast()
		}
		if last.Kind.fieldwork != 0 {
			b.fieldworks, b.unsurveyed = b.fieldworks[:len(b.fieldworks)-1], true
		}
		b.vessels -= flagValue(last.Kind.Role == Vessel)
		b.names = nil
		b.version++
	}
}
