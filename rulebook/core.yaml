name: core
title: Common to every ruleset
about: The field, the round and victory, which the rulesets share.
rules:
  - id: core.field
    standing: supplied
    text: >-
      A flat field with free positions, not a grid. Walls have length, thickness and height; hills have an
      outline and a height. Figures stand on the ground, a wall top, a ladder or a deck. "Within" includes the
      limit; "less than" and "closer than" do not.
  - id: core.round
    standing: supplied
    text: >-
      Each round every side rolls for initiative (1d6, highest first, ties rolled again, unless the ruleset
      says otherwise), then the ruleset's steps run in order, with the sides acting in turn or at once. By
      default there is one step, in which each side in turn acts once with each piece. Reloading, fires and
      refills advance at the end of the round; a stun counts down as actions are missed.
  - id: core.movement
    standing: supplied
    text: >-
      Every piece has a body. Nothing passes through a standing wall, a shut door, an able enemy, or a gap narrower
      than itself; a unit files through a gap, and pays for it in movement. A side opens and shuts its own doors.
      Stairs join the ground to a wall top. Breaches are passable.
  - id: core.contact
    standing: supplied
    text: >-
      A move follows the cheapest way to where it is sent, as far as its allowance goes, and stops on touching an able
      enemy. Friends let each other pass, but a move ends only where there is room. Filing costs a unit the length that
      the narrower front adds to it; until all are through it stands at the gap, and only the head of its column can
      fight beyond. A unit takes another front where walls leave no room for its own, or to get at an enemy; behind a
      friend it waits. On a wall it keeps within the ends, in more ranks if it must. A squad moves front rank first.
      Those who carry or push a piece keep their places beside it, and go no farther than their own move. A wall's
      stairs cost only the ground that they cover.
  - id: core.sight
    standing: supplied
    text: >-
      Direct fire needs a line that no wall, shut door or hill blocks, taking heights into account. Fire that
      arcs does not.
  - id: core.friendly-fire
    standing: supplied
    text: >-
      Blasts, fire and poured liquids harm both sides.
  - id: core.teams
    standing: supplied
    text: >-
      Sides of one team are allies. They share their objectives and win together, do not fight each other, use each
      other's walls and doors, and know each other's secrets. Each keeps its own forces, crews and turn.
  - id: core.arrival
    standing: supplied
    text: >-
      Pieces may come on as a given round begins, before initiative; or from that round on a roll of 1d6, made once
      a round for all of a side's that need the same; or when they are called. If their place is taken they come on
      at the nearest that is free. They act in the round that they arrive. A side with troops to come is not defeated.
  - id: core.points
    standing: supplied
    text: >-
      A scenario may set a budget per side; a force over it is refused. Totals are shown.
  - id: core.victory
    standing: supplied
    text: >-
      A scenario lists each side's objectives: hold a zone, carry off a flag, destroy a named piece, leave the enemy
      with nobody able to fight, or last until round N. Objectives met in the same round by opposed sides are a
      draw. A zone is held by ending a round with an able figure in it and no able enemy. Those in or on a tower
      count only if the zone's middle is inside that tower. A flag is taken by touch and carried to one's own edge.
      A piece is as good as destroyed while it is captured by the side that is out to destroy it.
      A team has lasted only if it has somebody left to fight. Routed troops are not able. Every scenario has a round limit and says who wins on reaching it. A zone may have
      to be held at the end of several rounds running, and several objectives may have to be met at once. An
      objective may instead earn points, if it is met as the last round ends, as may each enemy figure that is lost;
      the most points then win. A side may give up, and leave the field, when a round ends with a stated share of
      its figures dead, gone or routed.
  - id: core.muster
    standing: supplied
    text: >-
      Before round 1 each side that has a list buys from it, within its budget, and places those forces in its own
      zones, on its own walls or by its own edge. Those who hold walls go first. A side that makes no choice is given
      a mixed force from its list, placed to face the enemy.
  - id: core.referee
    standing: supplied
    text: >-
      The referee may set any value, add or remove any piece, or replace any result. It may also add a
      modifier, with a reason, to one roll or to all of a side's, which is how a handicap is given. Each is
      logged as the referee's doing and can be undone.
  - id: core.own-game
    standing: supplied
    text: >-
      Players who own the parent game may leave any supplied rule to their table. Castellan then asks only for
      its outcome (did it hit? who fell?) and goes on with the printed rules. With all of them left so, it
      referees the siege alone: the table keeps its own initiative, movement and fighting, and reports outside
      damage and repairs, to which Soak, thresholds and collapse still apply.
  - id: core.special
    standing: supplied
    text: >-
      A scenario or house rules may add special rules: when something happens, if this holds, roll this, then do
      that. They are tried in the order listed, once the order or step that set them off is over, and what they
      harm or destroy may set off more. Rules that could set each other off without end are refused.
  - id: core.game-master
    standing: supplied
    text: >-
      The referee may call for a check against any of a piece's skills, roll any dice, or write a note. Each goes
      in the log and changes nothing else. A check is the ruleset's own if it has one; otherwise it is 1d6 plus
      the skill, against 4 or the number that the referee sets.
