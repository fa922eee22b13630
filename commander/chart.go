package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// chart is the regions as one body finds them, with how far each is from the aim.
type chart struct {
	body      *battle.Piece
	sort      *profile
	regions   []region
	crossings []crossing
	drawn     bool // whether the crossings are listed and priced
	widening  bool // whether more ways are wanted into a region of the aim
	// ring is how near to the aim such a way must be, so that it is not over some wall that encloses nothing.
	ring geo.Length
	// betterments counts the times that a region has been given a quicker way on.
	betterments int
}

// region is all that can be walked to from some place.
type region struct {
	id   battle.Region
	goal bool
	// onward is the best way on: for troops who have their gear with them, and for those who have climbed and left it behind.
	onward [2]exit
	// bettered is when that last changed, in [chart.betterments].
	bettered int
}

const withGear, onFoot = 0, 1

// exit is where a way on starts, and the time from there to the aim.
type exit struct {
	at   geo.Point
	time drill.Rounds
	// to is the region that it leads into, and burden how the troops then go on.
	to, burden int
}

// crossing is a standing site, with the regions at its foot, behind it and on its top, as indices into the chart's.
type crossing struct {
	*site
	near, far, top int
	left           int // the site's strength, once that has been asked
	// through and over are the times from it to the aim, with the gear, once it has been broken and once it has been climbed.
	through, over drill.Rounds
	weighed       int // when it was last weighed as a way on, in [chart.betterments]; 0 if it has not been
}

// The first two regions of any chart are not places: nowhere, and victory by breaking something.
const nowhere, victory = 0, 1

// survey starts a chart for a body, with the regions of the aim.
func (c *Commander) survey(ch *chart, body *battle.Piece) {
	never := [2]exit{{time: drill.Never}, {time: drill.Never}}
	*ch = chart{body: body, sort: c.sortOf(body), crossings: ch.crossings[:0], regions: append(ch.regions[:0], region{onward: never}, region{id: -1})}
	mark := func(i int, at geo.Point) {
		if i != nowhere && !ch.regions[i].goal {
			ch.regions[i].goal, ch.regions[i].onward = true, [2]exit{{at: at}, {at: at}}
		}
	}
	if i := c.contested(ch); i != nowhere {
		mark(i, c.aim.Zone)
		return
	}
	for spot := range c.goals {
		mark(c.regionAt(ch, spot), spot.At())
	}
}

func (c *Commander) regionAt(ch *chart, at battle.Spot) int {
	return ch.index(c.b.RegionOf(ch.sort.gait(), ch.body, at))
}

// regionOf gives the region that a figure can walk about in: none while it is on a ladder or a ship.
func (c *Commander) regionOf(ch *chart, p *battle.Piece) int {
	if on := c.b.Linked(p, battle.On); on != nil && !on.Fixed() && !isFloor(on) && !c.b.Housed(p) {
		return nowhere
	}
	return c.regionAt(ch, c.b.Spot(p))
}

func (ch *chart) index(id battle.Region) int {
	i := slices.IndexFunc(ch.regions, func(r region) bool { return r.id == id })
	if i < 0 {
		i, ch.regions = len(ch.regions), append(ch.regions, region{id: id, onward: ch.regions[nowhere].onward})
	}
	return i
}

// draw lists the crossings, and works back from the aim to find each region's way on.
func (c *Commander) draw(ch *chart) {
	if ch.drawn {
		return
	}
	ch.drawn = true
	barriers := c.b.Barriers(ch.sort.gait(), ch.body)
	for _, barrier := range barriers {
		if barrier.Door != nil && barrier.Inner.Region == battle.Nowhere {
			barrier.Inner = c.pastNextDoor(barrier.Door, barriers)
		}
		outer, inner, top := ch.index(barrier.Outer.Region), ch.index(barrier.Inner.Region), ch.index(barrier.Top)
		sites := c.byWall[barrier.Wall]
		for i := range sites {
			s := &sites[i]
			if s.along < barrier.From || s.along >= barrier.To || s.door != barrier.Door {
				continue
			}
			x := crossing{site: s, near: outer, far: inner, top: top}
			if s.out < 0 {
				x.near, x.far = inner, outer
			}
			if c.breaksToWin(s) {
				x.far = victory
			} else if s.door != nil && barrier.To-barrier.From < ch.girth() {
				continue
			}
			if x.near != nowhere && (!ch.regions[x.near].goal || ch.widening && s.out > 0 && s.wall.TowerOf() == nil && s.at.Within(ch.ring, ch.regions[x.near].onward[withGear].at)) {
				ch.crossings = append(ch.crossings, x)
			}
		}
	}
	c.priceMasonry(ch)
	for was := -1; was != ch.betterments; {
		was = ch.betterments
		for i := range ch.crossings {
			c.weigh(ch, &ch.crossings[i])
		}
	}
	for i := range ch.crossings {
		x := &ch.crossings[i]
		x.through, x.over = ch.beyond(x, breach, withGear), ch.beyond(x, scale, withGear)
	}
}

// weigh makes a crossing the way on from its region, if it is quicker than the one that there is.
func (c *Commander) weigh(ch *chart, x *crossing) {
	far := &ch.regions[x.far]
	if max(far.bettered, ch.regions[x.top].bettered) < x.weighed {
		return
	}
	x.weighed = ch.betterments + 1
	for burden := range 2 {
		through, over := c.toll(x.site, burden)
		if through < drill.Never {
			ch.better(x.near, burden, exit{x.at, through + ch.beyond(x, breach, burden), x.far, burden})
		}
		if over < drill.Never {
			ch.better(x.near, burden, exit{x.at, over + ch.beyond(x, scale, burden), x.top, onFoot})
		}
	}
	// Those who climb in behind a door that is held against the ram can clear it, and the gear will follow.
	if after := far.onward[withGear]; x.door != nil && after.time+climbing < far.onward[onFoot].time && (c.isBraced(x.site) || c.isEscalading(x)) {
		after.time += climbing
		ch.better(x.far, onFoot, after)
	}
}

func (ch *chart) better(region, burden int, way exit) {
	if r := &ch.regions[region]; way.time < r.onward[burden].time {
		ch.betterments++
		r.onward[burden], r.bettered = way, ch.betterments
	}
}

// pastNextDoor gives the ground behind a door that stands too close behind another for anyone to get between, as a gate does to its drawbridge.
func (c *Commander) pastNextDoor(first *battle.Piece, barriers []battle.Barrier) battle.Foot {
	for _, next := range barriers {
		if next.Door != nil && next.Door != first && next.Outer.Region == battle.Nowhere && c.inOnePassage(first, next.Door, next.Wall) {
			return next.Inner
		}
	}
	return battle.Foot{}
}

// nearest gives the crossing that is nearest to a point, of those that keep accepts; or nil.
func (ch *chart) nearest(to geo.Point, keep func(*crossing) bool) (nearest *crossing) {
	for i := range ch.crossings {
		if x := &ch.crossings[i]; keep(x) && (nearest == nil || to.Square(x.at) < to.Square(nearest.at)) {
			nearest = x
		}
	}
	return nearest
}

// girth is the narrowest gap that the chart's body can pass.
func (ch *chart) girth() geo.Length {
	if body := ch.body.Footprint(); !ch.body.Kind.Ranked {
		return 2 * (body.Radius + body.HalfWidth)
	}
	return 2 * ch.body.Kind.Radius
}

// beyond is the time from the far side of a crossing, or from its top, to the aim.
func (ch *chart) beyond(x *crossing, how duty, burden int) drill.Rounds {
	to := x.far
	if how == scale {
		to, burden = x.top, onFoot
	}
	switch onward := ch.regions[to].onward[burden]; {
	case to == victory:
		return 0
	case onward.time >= drill.Never || !ch.widening && ch.leadsBack(to, burden, x.near):
		return drill.Never
	default:
		return onward.time + 1 + ch.sort.march(x.at.Distance(onward.at))
	}
}

// leadsBack reports whether the best way on from a region goes through another, as that from a lone tower goes back outside.
func (ch *chart) leadsBack(from, burden, to int) bool {
	for range ch.regions {
		if from == to || from <= victory {
			break
		}
		way := &ch.regions[from].onward[burden]
		from, burden = way.to, way.burden
	}
	return from == to
}

// toll is the time to get through a site, and to get over it, by all the means that the side has.
func (c *Commander) toll(s *site, burden int) (through, over drill.Rounds) {
	switch {
	case s.door != nil && c.isFriend(s.door.Side()):
		return drill.Round, drill.Never
	case c.holding || c.isFriend(s.wall.Side):
		return drill.Never, drill.Never
	}
	price := &c.prices[s.masonry][burden]
	if s.betrayed && price.through >= drill.Never {
		return treachery, price.over
	}
	return price.through, price.over
}

// price is the time to get past some masonry.
type price struct{ through, over drill.Rounds }

// climbing is about how long it takes to raise a ladder and get the first troops up it.
const climbing = 3 * drill.Round

// treachery is how long a side expects to wait for a door that only a special rule can open.
const treachery = 4 * drill.Round

// priceMasonry prices each sort by the means that are left.
func (c *Commander) priceMasonry(ch *chart) {
	c.prices = slices.Grow(c.prices[:0], len(c.masonry))[:len(c.masonry)]
	clear(c.prices)
	for i := range ch.crossings {
		s := ch.crossings[i].site
		prices := &c.prices[s.masonry]
		if prices[withGear].through != 0 || c.holding || c.isFriend(s.wall.Side) {
			continue
		}
		*prices = [2]price{{drill.Never, drill.Never}, {drill.Never, drill.Never}}
		for _, p := range c.means {
			for burden := range 1 + flag(p.Kind.Role == battle.Figure) {
				if w := c.work(c.sortOf(p), breach, s); w != nil {
					prices[burden].through = together(prices[burden].through, w.Times[0])
				}
				if c.canStillScale(p) && c.work(c.sortOf(p), scale, s) != nil {
					prices[burden].over = climbing
				}
			}
		}
	}
}

// together is how long two workers take over what each would do alone in some time.
func together(one, other drill.Rounds) drill.Rounds {
	if max(one, other) >= drill.Never {
		return min(one, other)
	}
	return max(1, drill.Rounds(int64(one)*int64(other)/int64(max(1, one+other))))
}
