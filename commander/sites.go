package commander

import (
	"slices"

	"castellan.example/castellan.git/battle"
	"castellan.example/castellan.git/commander/drill"
	"castellan.example/castellan.git/geo"
)

// works is the castle as it was built.
type works struct {
	sites   []site
	byWall  map[*battle.Wall][]site
	masonry []drill.Masonry
}

// site is one face of a place at which a wall might be broken or climbed: a door, or a point along it.
type site struct {
	number  int
	wall    *battle.Wall
	door    *battle.Piece
	along   geo.Length
	masonry int
	// out is 1 on the wall's outer face, and -1 on its inner.
	out geo.Length
	// betrayed says that a special rule may open its door.
	betrayed bool
	// at is on the wall's middle line.
	at geo.Point
	// room is how far it is straight out to the next wall, as the castle was built; 0 until it is asked.
	room geo.Length
}

// siteSpacing parts the sites of a wall that is not cut into sections, in statures.
const siteSpacing = 5

// isBeside reports whether two places on a wall are as near as one site is to the next.
func (c *Commander) isBeside(one, other geo.Point) bool {
	return one.Within(siteSpacing*c.stature()*3/2, other)
}

func (s *staff) markSites(b *battle.Battle) {
	firsts, betrayed := []int{0}, s.start.Betrayed()
	for i, built := range s.start.Walls() {
		w := b.Walls()[i]
		mark := func(part, door *battle.Piece, along geo.Length) {
			m := drill.MasonryOf(s.start, part)
			if !slices.Contains(s.masonry, m) {
				s.masonry = append(s.masonry, m)
			}
			for _, out := range [...]geo.Length{1, -1} {
				s.sites = append(s.sites, site{len(s.sites), w, door, along, slices.Index(s.masonry, m), out, slices.Contains(betrayed, part), w.Beside(along, 0), 0})
			}
		}
		for j, door := range built.Doors {
			from, to := door.Extent()
			mark(door, w.Doors[j], (from+to)/2)
		}
		for _, section := range s.start.Sections(built) {
			from, to := section.Extent()
			parts := geo.Length(1)
			switch {
			case built.Kind.Cut > 0:
			case s.isDoomed(built): // it takes many breaches, and nothing can be hit in a corner
				from, to = from+built.Thickness/2, to-built.Thickness/2
				parts = max(1, (to-from)/b.Rules.Stature)
			default:
				parts = max(1, (to-from)/(siteSpacing*b.Rules.Stature))
			}
			for part := range parts {
				if along := from + (to-from)*(2*part+1)/(2*parts); built.DoorAt(along) == nil {
					mark(section, nil, along)
				}
			}
		}
		firsts = append(firsts, len(s.sites))
	}
	s.byWall = map[*battle.Wall][]site{}
	for i, w := range b.Walls() {
		s.byWall[w] = s.sites[firsts[i]:firsts[i+1]]
	}
}

// isDoomed reports whether a wall is a face of a tower that any side is to bring down.
func (s *staff) isDoomed(w *battle.Wall) bool {
	b := s.start
	for side := battle.Side(1); side <= b.Sides(); side++ {
		if slices.ContainsFunc(b.Objectives(side), func(o battle.Objective) bool { return isToBeFelled(b, &o, w) }) {
			return true
		}
	}
	return false
}

// isToBeFelled reports whether a wall is a face of the tower that an objective is to bring down.
func isToBeFelled(b *battle.Battle, o *battle.Objective, w *battle.Wall) bool {
	return o.Aim == battle.Destroy && o.Wall == nil && o.Pieces[0].Kind.Role == battle.Section && b.WallOf(o.Pieces[0]).TowerOf() == w.TowerOf()
}

// face is what an order at a site is aimed at.
func (s *site) face(b *battle.Battle) battle.Spot {
	switch {
	case s.door != nil:
		return b.Spot(s.door)
	case s.wall.Kind.Cut > 0:
		return b.Spot(b.SectionAt(s.wall, s.along))
	}
	return b.Face(s.wall, s.along)
}

// standing reports whether a site still bars the way.
func (s *site) standing(b *battle.Battle) bool { return !b.Passable(s.face(b).Piece) }

// strength is what is left to break of a site.
func (s *site) strength(b *battle.Battle) int { return drill.Strength(b, s.face(b)) }

// off is the point so far from a site's face.
func (s *site) off(far geo.Length) geo.Point {
	return s.wall.Beside(s.along, s.out*(s.wall.Thickness/2+far))
}

// outward is how far a point is from the middle line of the site's wall, on the site's side; negative on the other.
func (s *site) outward(at geo.Point) geo.Length { return s.wall.Outward(at) * s.out }

// faces reports whether a point is on the site's side of its wall.
func (s *site) faces(at geo.Point) bool { return s.outward(at) > 0 }

func (s *site) name() string {
	if s.door != nil {
		return s.door.Name
	}
	return s.wall.Name
}

// siteNear gives the site on one face of a wall that is nearest to a point.
func (w *works) siteNear(wall *battle.Wall, at geo.Point, out geo.Length) (nearest *site) {
	sites := w.byWall[wall]
	for i := range sites {
		if s := &sites[i]; s.out == out && (nearest == nil || at.Square(s.at) < at.Square(nearest.at)) {
			nearest = s
		}
	}
	return nearest
}
