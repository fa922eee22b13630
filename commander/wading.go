package commander

import (
	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/geo"
)

// Each move in a moat may drown a figure. The referee's route goes a little out of its way to keep dry; a side with time in hand goes farther.

// keepDry gives where a figure should make for in this move, in place of a spot that lies beyond a moat.
func (c *Commander) keepDry(to battle.Spot) (battle.Spot, bool) {
	b, p := c.b, c.p
	moat, found := b.FirstDug(p.At(), to.At())
	if !found || !moat.Wet || moat.From == 0 || !c.couldDrown(p) {
		return to, false
	}
	direct, found := b.WayCost(p, c.self.gait(), b.Spot(p), to)
	if !found {
		return to, false
	}
	if dry, found := b.WayCost(p, c.self.dryGait(), b.Spot(p), b.Below(to)); found {
		if dry <= direct+c.stature() {
			return to, false // it would not wade in any case
		}
		if c.hasTimeFor(dry - direct) {
			round, _ := b.Route(p, b.Below(to), c.self.dryGait())
			return round.End, true
		}
	}
	if !c.hasTimeFor(c.self.Pace) {
		return to, false
	}
	if bank, begun := c.behindGang(); begun {
		return bank, true
	}
	straight, _ := b.Route(p, to, c.self.gait())
	return c.haltAtBank(straight.End.At())
}

func (c *Commander) couldDrown(p *battle.Piece) bool {
	return p.Able() && !c.sortOf(p).Wheeled && !p.Is(battle.On) && c.b.Rules.Works.Moats.DrownsOn > 0 && !c.b.Left(battle.RuleMoat)
}

// behindGang gives where to wait for a causeway that the side is making from this bank: where the figure is, once that is near.
func (c *Commander) behindGang() (battle.Spot, bool) {
	p := c.p
	digger := c.b.Nearest(p.At(), battle.MaxField, battle.Only(c.side), func(q *battle.Piece) bool { return q.Able() && c.isDigging(q) })
	if digger == nil {
		return battle.Spot{}, false
	}
	s := &c.sites[c.noted(digger).subject]
	d, _ := c.ditchBefore(s)
	bank := c.bankOf(d, s, c.self.Pace+p.Footprint().Extent())
	if p.At().Within(c.self.Pace, bank.At()) {
		bank = c.b.SpotAt(p.At())
	}
	return bank, s.outward(p.At()) > d.To
}

// haltAtBank gives the water's edge, if a move would end just past it and so add one to those spent in the moat.
func (c *Commander) haltAtBank(end geo.Point) (battle.Spot, bool) {
	const widest = 40 // statures
	b, at, pace := c.b, c.p.At(), c.self.Pace
	moat, found := b.FirstDug(at, at.Toward(end, pace+widest*c.stature()))
	if !found || !moat.Wet || moat.From < c.stature() || moat.From > at.Distance(end) {
		return battle.Spot{}, false
	}
	moves := func(far geo.Length) geo.Length { return (far + pace - 1) / pace }
	across := (moat.To - moat.From) * geo.Length(max(1, b.Rules.Works.Moats.Cost))
	short := c.stature() / 8
	return b.SpotAt(at.Toward(end, moat.From-short)), moves(moat.From+across) > moves(short+across)
}

// hasTimeFor reports whether a figure could go so much farther, and still be in good time.
func (c *Commander) hasTimeFor(detour geo.Length) bool {
	const share = 4 // of the rounds left
	delay := c.self.march(detour)
	return share*delay.Whole() <= c.roundsLeft() && !c.pressed(2*c.toAim()+delay)
}
