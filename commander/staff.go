package commander

import (
	"cmp"
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// staff is what is worked out once for a scenario. It goes by the pieces as they were set up, so it is the same however the battle was reached.
type staff struct {
	start     *battle.Battle
	school    *drill.School
	hints     battle.Hints
	originals []*profile // by piece ID, as they are needed
	parties   map[drill.Party]*profile
	blank     *profile // of what comes about in play, and does nothing by itself
	// ranked says that the game moves bodies of troops, and not single figures.
	ranked bool
	// head is what a figure costs, on average.
	head int
	// stride is the longest move of any figure, from its middle; 0 until it is asked.
	stride geo.Length
	prizes []prize
	hunted []battle.ID
	sides  [battle.MaxSides + 1]outlook
	works
	verbs
}

// outlook is how a side stands at the outset.
type outlook struct {
	// holds says that it does best to wait for the enemy.
	holds   bool
	figures int
	// camp is the middle of where it starts.
	camp geo.Point
	// heads is the sides whose losses count by the figure.
	heads battle.SideSet
	// quarries are the pieces that it is to destroy.
	quarries []battle.ID
	// foesReach is the farthest from which any enemy figure could move and strike; 0 until it is asked.
	foesReach geo.Length
}

// verbs sorts a game's orders by the use that the commander has for them.
type verbs struct {
	walk, unbar, shut, causeway                *battle.Verb
	charge, climb, recover, mend, repel, brace []*battle.Verb
}

// profile is what pieces of one sort can do.
type profile struct {
	drill.Party
	*drill.Talent
	number, points int
	// lunge is how much farther it goes in a charge than in a plain move.
	lunge geo.Length
	// blows holds each weapon's, by the target's number; breaking and scaling are by masonry.
	blows             [][]*drill.Blow
	breaking, scaling []known
	// toBreak and toScale say whether it has any order for that, or might do it by contact.
	toBreak, toScale bool
}

// known is the answer to a drill, once that has been run.
type known struct {
	*drill.Work
	asked bool
}

func newStaff(b *battle.Battle) *staff {
	s := &staff{start: b.Afresh(0), school: drill.For(b), hints: b.Rules.Hints, parties: map[drill.Party]*profile{}}
	s.start.Equip()
	s.start.LookAs(battle.Spectator)
	s.originals = make([]*profile, int(s.start.Sides())+1+len(s.start.Pieces()))
	s.blank = &profile{Talent: &drill.Talent{}}
	s.ranked = slices.ContainsFunc(b.Rules.Kinds, func(k *battle.Kind) bool { return k.Ranked })
	s.sortVerbs(b.Rules)
	s.markSites(b)
	s.listPrizes()
	s.listHunted()
	s.head = s.averageCost()
	for side := battle.Side(1); side <= b.Sides(); side++ {
		s.sides[side] = outlook{
			holds: s.shouldHold(side), figures: s.start.AbleFigures(side), camp: campOf(&b.Setup.Sides[side-1]),
			heads: s.countsHeads(side), quarries: s.quarriesOf(side),
		}
	}
	return s
}

func (v *verbs) sortVerbs(rules *battle.Ruleset) {
	v.walk, v.charge = drill.Walk(rules), drill.Verbs(rules, battle.ToMove|battle.ToHarm)
	v.unbar, _ = rules.Verb(battle.OpenVerb)
	v.shut, _ = rules.Verb(battle.ShutVerb)
	v.causeway, _ = rules.Verb(battle.CausewayVerb)
	for _, verb := range drill.Verbs(rules, 0) {
		switch {
		case verb.Purpose == battle.ToCross:
			v.climb = append(v.climb, verb)
		case verb.Purpose == battle.ToRepair && verb.Takes == 0:
			v.recover = append(v.recover, verb)
		case verb.Purpose == battle.ToRepair && verb.Takes&battle.AtNothing != 0:
			v.mend = append(v.mend, verb)
		case verb.Purpose&battle.ToHinder != 0 && verb.Takes&battle.AtFoe != 0:
			v.repel = append(v.repel, verb)
		case verb.Purpose&battle.ToHinder != 0 && verb.Takes&battle.AtDoor != 0:
			v.brace = append(v.brace, verb)
		}
	}
}

func (c *Commander) foesReach() geo.Length {
	known := &c.sides[c.side].foesReach
	if *known == 0 {
		for _, p := range c.start.Loose() {
			if c.isFoe(p) && p.Kind.Role == battle.Figure {
				*known = max(*known, c.sortOf(p).Range+c.sortOf(p).Pace)
			}
		}
	}
	return *known
}

func (c *Commander) longestMove() geo.Length {
	if c.stride == 0 {
		for _, p := range c.start.Loose() {
			if p.Kind.Role == battle.Figure {
				c.stride = max(c.stride, c.sortOf(p).Pace+p.Footprint().Extent())
			}
		}
	}
	return c.stride
}

// asBuilt gives a piece as the scenario set it up.
func (s *staff) asBuilt(p *battle.Piece) *battle.Piece {
	all := s.start.Pieces()
	return all[p.ID-all[0].ID]
}

// sortOf gives a loose piece's profile, wherever it stands.
func (c *Commander) sortOf(p *battle.Piece) *profile {
	if int(p.ID) < len(c.originals) && c.originals[p.ID] != nil {
		return c.originals[p.ID]
	}
	return c.enrol(p)
}

func (c *Commander) enrol(p *battle.Piece) *profile {
	switch {
	case p.Kind.Unlisted || p.Kind.IsFlag():
		return c.blank
	case int(p.ID) >= len(c.originals):
		return c.profile(c.partyOf(c.b, p), c.b, p)
	}
	c.originals[p.ID] = c.profile(c.partyOf(c.start, c.asBuilt(p)), c.start, c.asBuilt(p))
	return c.originals[p.ID]
}

// profileOf is sortOf, with whatever a hill adds to an engine.
func (c *Commander) profileOf(p *battle.Piece) *profile {
	sort := c.sortOf(p)
	if p.Kind.Role != battle.Engine || sort.Range == 0 {
		return sort
	}
	party := sort.Party
	if party.Hill = c.b.HillUnder(p); party.Hill == 0 {
		return sort
	}
	return c.profile(party, c.b, p)
}

func (s *staff) profile(party drill.Party, b *battle.Battle, p *battle.Piece) *profile {
	if kept := s.parties[party]; kept != nil {
		return kept
	}
	f := &profile{Party: party, Talent: s.school.Talent(party), number: len(s.parties) + 1, points: max(1, b.Cost(p))}
	f.blows = make([][]*drill.Blow, len(f.Weapons))
	f.breaking, f.scaling = make([]known, len(s.masonry)), make([]known, len(s.masonry))
	f.toBreak, f.toScale = p.Kind.Role == battle.Figure, canScale(b.Rules, p)
	for _, v := range b.Rules.Verbs {
		f.toBreak = f.toBreak || v.Purpose&battle.ToBreak != 0 && v.When&battle.OnTable == 0 && v.Suits(p)
	}
	for _, v := range s.charge {
		if v.Suits(p) && v.Reach != nil {
			f.lunge = max(f.lunge, v.Reach(b.State, p).Rings[0].Radius-f.Pace)
		}
	}
	s.parties[party] = f
	return f
}

// partyOf gives a thing the crew that its side would choose for it.
func (s *staff) partyOf(b *battle.Battle, p *battle.Piece) drill.Party {
	party := drill.Party{Sort: drill.SortOf(b, p)}
	hands := s.hands(p)
	var best *battle.Piece
	for _, q := range s.start.Loose() {
		if hands > 0 && q.Side() == p.Side() && s.skill(q, p) > 0 && (best == nil || s.fitter(q, best, p) < 0) {
			best = q
		}
	}
	if best != nil {
		party.Crew, party.Hands = drill.SortOf(s.start, best), hands
	}
	return party
}

// fitter ranks two figures for a thing's crew: those beside it first, then by skill, then by nearness.
func (s *staff) fitter(p, q, thing *battle.Piece) int {
	far := func(p *battle.Piece) geo.Length { return p.Footprint().Gap(thing.Footprint()) }
	steps := func(p *battle.Piece) geo.Length { return min(1, far(p)/(2*s.start.Rules.Stature)) }
	return cmp.Or(cmp.Compare(steps(p), steps(q)), s.skill(q, thing)-s.skill(p, thing), cmp.Compare(far(p), far(q)))
}

// hands is how many figures a piece needs.
func (s *staff) hands(thing *battle.Piece) int {
	switch {
	case thing.Kind.Role == battle.Figure || thing.Kind.IsFlag():
		return 0
	case s.hints.Hands != nil:
		return s.hints.Hands(thing)
	case thing.Kind.Role == battle.Engine:
		return 1
	}
	return 0
}

func (s *staff) skill(figure, thing *battle.Piece) int {
	switch {
	case figure.Kind.Role != battle.Figure:
		return 0
	case s.hints.Skill != nil:
		return s.hints.Skill(figure, thing)
	}
	return 1
}

// blow is what one of a profile's weapons does to another sort of piece.
func (s *staff) blow(f *profile, weapon int, target *profile, posture drill.Posture, band int) *drill.Blow {
	const postures = 2
	w := f.Weapons[weapon]
	i := (target.number*postures+int(posture))*len(w.Bands) + band
	if i >= len(f.blows[weapon]) {
		f.blows[weapon] = append(f.blows[weapon], make([]*drill.Blow, i+1-len(f.blows[weapon]))...)
	}
	if f.blows[weapon][i] == nil {
		f.blows[weapon][i] = s.school.Blow(w, target.Sort, posture, band)
	}
	return f.blows[weapon][i]
}

// work is how a profile breaks or scales the masonry at a site, or nil if it cannot.
func (s *staff) work(f *profile, how duty, at *site) *drill.Work {
	if how == breach && !f.toBreak || how == scale && (!f.toScale || at.door != nil) {
		return nil
	}
	answer, ask := &f.breaking[at.masonry], s.school.Breaking
	if how == scale {
		answer, ask = &f.scaling[at.masonry], s.school.Scaling
	}
	if !answer.asked {
		*answer = known{ask(f.Party, s.masonry[at.masonry]), true}
	}
	return answer.Work
}

// longest gives the weapon with the profile's range, or nil if it does not shoot.
func (f *profile) longest() *drill.Weapon {
	if i := slices.IndexFunc(f.Weapons, func(w *drill.Weapon) bool { return w.Range == f.Range }); i >= 0 && f.Range > 0 {
		return f.Weapons[i]
	}
	return nil
}

// isSlow reports whether a profile shoots so seldom that each shot must count.
func (f *profile) isSlow() bool { return len(f.Weapons) > 0 && f.Weapons[0].Cycle >= 6*drill.Round }

// gait is how a profile gets about, for asking the way.
func (f *profile) gait() battle.Gait { return battle.Gait{Far: f.Pace, Wheeled: f.Wheeled} }

// dryGait is for asking the way that does not wade.
func (f *profile) dryGait() battle.Gait { return battle.Gait{Far: f.Pace, Wheeled: true} }

// march is how long a profile takes to go so far.
func (f *profile) march(far geo.Length) drill.Rounds {
	switch {
	case far <= 0:
		return 0
	case f.Pace == 0:
		return drill.Never
	}
	return drill.Rounds(min(geo.Length(drill.Never), far*geo.Length(drill.Round)/f.Pace))
}

// haul is march for a thing that may be quicker in harness.
func (f *profile) haul(far geo.Length) drill.Rounds {
	const hitching = 2 * drill.Round // lost in harnessing and unharnessing
	if f.Harness == nil || far <= 0 {
		return f.march(far)
	}
	return min(f.march(far), hitching+drill.Rounds(far*geo.Length(drill.Round)/f.Harnessed))
}
