package battle

import (
	"cmp"
	"errors"
	"slices"

	"castellan.example/castellan.git/chance"
	"castellan.example/castellan.git/geo"
	"castellan.example/castellan.git/rulebook"
)

// Forecast is the exact odds of an order, found by carrying it out down every
// branch of its dice. A chance is 1 only if it is certain.
type Forecast struct {
	// Rolls says whether any die is rolled at all.
	Rolls bool `json:"rolls"`
	// Hit is the chance that the attack or attempt succeeds, and Breach that a wall or door gives way.
	Hit    float64 `json:"hit"`
	Breach float64 `json:"breach"`
	// Risks lists every piece that may be harmed, likeliest first.
	Risks []Risk `json:"risks"`
	// Drowning says that the friends among them run their risk by wading.
	Drowning bool `json:"drowning,omitempty"`
	// Landings lists where the shot may come down, with the Radius of its burst.
	Landings []Landing  `json:"landings,omitempty"`
	Radius   geo.Length `json:"radius,omitempty"`
	Arcing   bool       `json:"arcing,omitempty"`
	// Ends is where the piece would stand after an order that moves it with no roll.
	Ends *geo.Point `json:"ends,omitempty"`
	// Secrets says that an enemy's secret could change these odds, which take it to be harmless.
	Secrets bool `json:"secrets,omitempty"`
	// Omits names the special rules that these odds leave out, where what they add has too many ways to go.
	Omits []string `json:"omits,omitempty"`
	// Batters says that the order is aimed at masonry to break it, so that a Breach of 0 is worth telling.
	Batters bool `json:"batters,omitempty"`
	// Waits is why a standing order cannot be carried out yet. The odds are then those that it would have once it
	// is ready, if nobody moved meanwhile; Unforeseen says that it will not be ready soon, and there are none.
	Waits      string `json:"waits,omitempty"`
	Unforeseen bool   `json:"unforeseen,omitempty"`
	// Holds says that it would then hold its fire, for the sake of the friends at risk.
	Holds bool `json:"holds,omitempty"`
	// Balks are those of a group who would not obey.
	Balks []Balk `json:"balks,omitempty"`
	// Assumes lists the remembered answers about a real table that they go by.
	Assumes []Assumption `json:"assumes,omitempty"`
}

// Risk is the danger to one piece.
type Risk struct {
	Piece  ID      `json:"piece"`
	Name   string  `json:"name"`
	Friend bool    `json:"friend,omitempty"`
	Harm   float64 `json:"harm"`
	Kill   float64 `json:"kill"`
}

// Landing is one place where a shot may come down.
type Landing struct {
	At geo.Point `json:"at"`
	P  float64   `json:"p"`
}

// Odds forecasts a command as its own side sees the battle. For a group it is
// the order of the first piece that can take it, with the risk that each runs in a
// move. At a real table it goes by the measurements last given. Nothing changes.
func (b *Battle) Odds(seat Side, c Command) (Forecast, error) { return b.odds(seat, c, false) }

// UnmergedOdds is [Battle.Odds] by brute force, with no part set apart or merged. It checks what a ruleset says is independent.
func (b *Battle) UnmergedOdds(seat Side, c Command) (Forecast, error) { return b.odds(seat, c, true) }

func (b *Battle) odds(seat Side, c Command, unmerged bool) (f Forecast, err error) {
	b.start()
	b.Terse = false
	b.action = action{Action: Action{Seat: seat, Command: c}, modifier: c.Modifier, again: true, probing: true}
	before, viewer, acts, seed := b.mark(), b.viewer, b.acts, b.seed
	defer func() {
		b.rollBack(before)
		b.action, b.forecast, b.viewer, b.acts, b.seed = action{}, forecast{}, viewer, acts, seed
	}()
	defer chance.Catch(&err)
	b.seed = 0 // whatever is played out on the way must tell nothing of the battle's own dice
	v, pieces, err := b.ordered(seat, &c)
	if err != nil {
		return Forecast{}, err
	}
	var waiting *Order
	foreseen := false
	_, _, err = b.giveToAll(v, pieces, func(o *Order) error {
		b.action.actor = o.Piece
		refusal := b.check(o)
		switch {
		case refusal == nil && !foreseen:
			f, foreseen = b.foresee(o, seat, unmerged), true
		case refusal == nil && v.Purpose == ToMove: // each runs its own risk on the way
			own := b.foresee(o, seat, unmerged)
			f.Drowning = f.Drowning || own.Drowning
			f.Risks = append(f.Risks, slices.DeleteFunc(own.Risks, func(r Risk) bool { return r.Piece != o.Piece.ID })...)
		case refusal != nil && c.Keep:
			since := b.mark()
			defer b.rollBack(since)
			if refusal = b.keep(o); refusal == nil && waiting == nil {
				waiting = new(*o)
			}
			return refusal
		}
		// One piece's move may take the crew that the next needs. What dice would do is not known.
		if refusal == nil && len(pieces) > 1 && !f.Rolls && !b.taped {
			b.perform(o)
		}
		return refusal
	})
	if err != nil {
		return Forecast{}, err
	}
	balks := b.action.balks
	if !foreseen {
		f = b.foreseeWhenReady(waiting, seat)
	}
	f.Balks, f.Rolls = balks, f.Rolls || f.Drowning
	return f, nil
}

// ordered finds the verb and the pieces of a command that can have odds.
func (b *State) ordered(seat Side, c *Command) (*Verb, []*Piece, error) {
	v, err := b.verbOf(seat, c)
	if err != nil {
		return nil, nil, err
	}
	if v.When&(bySide|byReferee) != 0 {
		return nil, nil, b.Refuse(v.Rule, "odds are given for the order of a piece")
	}
	pieces, err := b.piecesOf(seat, v, c)
	return v, pieces, err
}

// foresee gives the odds of a legal order, as a seat sees the battle.
func (b *State) foresee(o *Order, seat Side, unmerged bool) Forecast {
	viewer, end := b.viewer, o.Piece.At()
	b.viewer, b.peeked = seat, false
	odds, omits := b.walkWithinLimit(unmerged, func(followed bool) {
		b.forecast.target = o.Target.Piece
		b.RollFor(o.Piece)
		if followed && b.special != nil {
			b.doFollowed(o)
		} else {
			b.do(o)
		}
		end = o.Piece.At()
	})
	b.viewer = viewer
	f := b.report(o.Piece, odds)
	f.Omits = omits
	f.Batters = o.Verb.Purpose&ToBreak != 0 && o.Target.Piece != nil && o.Target.Piece.Fixed()
	if !f.Rolls && end != o.Piece.At() {
		f.Ends = &end
	}
	return f
}

// walkAside walks the branches of do without a word or a question, and leaves no trace on the action in hand.
func (b *State) walkAside(unmerged bool, do func()) []likelihood {
	action, explaining, acts := b.action, b.Explaining, b.acts
	defer func() { b.action, b.Explaining, b.acts = action, explaining, acts }()
	assumes := b.forecast.assumes // by the order's checks
	b.forecast = newForecast()
	b.forecast.unmerged, b.forecast.assumes, b.Explaining = unmerged, assumes, false
	b.action.personal, b.action.again, b.action.probing, b.action.rehearsing = false, true, true, true
	return b.walkHeeding(do)
}

// longestWait is how many rounds ahead the odds of a standing order are looked for.
const longestWait = 12

// foreseeWhenReady passes turns, in which only one piece prepares for its order, until it could carry that out.
func (b *State) foreseeWhenReady(o *Order, seat Side) Forecast {
	f, waits := Forecast{Risks: []Risk{}, Unforeseen: true}, ""
	if refusal, ok := errors.AsType[*rulebook.Refusal](b.check(o)); ok {
		waits = refusal.Reason
	}
	for _, p := range b.Loose() {
		b.halt(p)
	}
	b.viewer, b.action.rehearsing = seat, true
	for last := b.Round() + longestWait; !b.taped && !b.Over() && b.Round() <= last; b.endTurn() {
		if b.action.actor = o.Piece; b.Turn() != o.Piece.Side() || b.Spent(o.Piece, Acted) {
			continue
		}
		err := b.pursue(o, func(o *Order) {
			danger, _ := b.danger(o)
			f = b.foresee(o, seat, false)
			f.Holds = danger > slightDanger
		})
		if !f.Unforeseen {
			break
		}
		// What stops a piece that is ready, such as the range, says more than that it is not ready yet.
		if refusal, ok := errors.AsType[*rulebook.Refusal](err); ok && b.ready(o.Verb, o.Piece) == nil {
			waits = refusal.Reason
		}
	}
	f.Waits = waits
	return f
}

func (b *State) report(actor *Piece, odds []likelihood) Forecast {
	f := Forecast{Rolls: b.forecast.rolls, Radius: b.forecast.radius, Arcing: b.forecast.arcing, Secrets: b.peeked, Assumes: b.forecast.assumes, Risks: []Risk{}}
	f.Drowning = b.forecast.drowning
	killed := map[ID]float64{}
	for _, l := range odds {
		switch l.kind {
		case factHit:
			f.Hit = l.p
		case factBreach:
			f.Breach = l.p
		case factLanding:
			f.Landings = append(f.Landings, Landing{b.forecast.landings[l.of], l.p})
		case factLoss:
		case factKill:
			killed[ID(l.of)] = l.p
		default:
			// A piece that the order itself makes has gone again with the rest of the branch.
			if int(l.of) < len(b.pieces) {
				p := b.pieces[l.of]
				f.Risks = append(f.Risks, Risk{Piece: p.ID, Name: p.Name, Friend: b.Allied(p.Side(), actor.Side()), Harm: l.p})
			}
		}
	}
	for i := range f.Risks {
		f.Risks[i].Kill = killed[f.Risks[i].Piece]
	}
	slices.SortStableFunc(f.Risks, func(p, q Risk) int { return cmp.Compare(q.Harm, p.Harm) })
	return f
}
