name: siege
title: Towers, moats and other works
about: What any castle may have, in every ruleset.
unit: in
rules:
  - id: siege.tower
    standing: supplied
    text: >-
      A tower or keep is solid, or has storeys, doors, a stair and a roof. Its stair costs the height that it climbs.
      It joins each walkway that it meets, at the nearest floor. Those in an upper storey see out, and are seen, through
      loopholes; a floor stops sight and blasts. Its faces are walls like any other, and a breach lets men in. Once half of
      its circuit is breached it falls, with all who are in it or on it.
    figures: {falls-at: 50, kills: true}
  - id: siege.gatehouse
    standing: supplied
    text: >-
      A gatehouse is a roofed passage with gates in series. Those in the chamber above a gate stand on its wall, so
      they drop and pour on whoever is before that gate. It falls as a tower does.
  - id: siege.ditch
    standing: supplied
    text: >-
      A dry ditch costs double to cross, and its depth adds to a climb that starts in it.
    figures: {cost: 2}
  - id: siege.moat
    standing: supplied
    text: >-
      A wet moat stops wheels and horses, and costs three times its width to wade. Each figure that wades rolls a
      die in each such move, and drowns on a 1.
    figures: {cost: 3, drowns-on: 1}
  - id: siege.bridge
    standing: supplied
    text: >-
      A bridge carries anyone over water or a ditch, as wide as itself. A drawbridge is a door: its side opens it to
      lower it, and shuts it to raise it while nobody is on it. Broken, it falls and stays down. An enemy who touches it,
      with no able defender within reach of it, may spend an action to seize it, which lowers it.
    figures: {seizable: true}
  - id: siege.cover
    standing: supplied
    text: >-
      A building stops bodies and sight. A wood hides what is beyond it, and costs as rough ground does. A figure in a wood,
      in a tower or on its roof, or close behind a building has the same cover as one behind battlements.
    figures: {applies: true}
  - id: siege.causeway
    standing: supplied
    text: >-
      Troops on foot at the edge of a ditch or moat may spend a round filling it there. Each figure, or each in a unit's
      front rank, brings one load, and a causeway takes 4 for each figure's height of its length. Finished, it is firm
      ground for both sides, and for wheels.
    figures: {allowed: true, loads: 4}
  - id: siege.siege-tower
    standing: supplied
    text: >-
      Four figures on foot push a siege tower at half their move. It passes under no arch.
      Those beside it who are free get inside as it starts; it holds 16. Nobody in it
      attacks or is attacked, and they leave it by moving. Against a wall of up to 7 figures' height it drops its ramp, and
      then stays there as a stair that costs half that height. For those in it or beside it, one move is always
      enough. Troops who find its head held stop on the ramp, and fight
      from there as on the wall. It has 4 hits. It loses one to each engine's shot that is
      aimed at it and strikes it, and to each figure or unit that spends a round wrecking it, from beside it or at its ramp,
      with no enemy upon it, and rolls 5 or more. When it is wrecked, each figure in it is lost on a 1 or 2. It costs as much as 8 plain figures.
    figures: {allowed: true, crew: 4, pace: 50, holds: 16, high: 7, hits: 4, wrecked-on: 5, lost-on: 2, worth: 8}
  - id: siege.mine
    standing: supplied
    text: >-
      Before the battle its side chooses in secret what a mine lies under: any wall or tower of the enemy's within 30
      figures' heights of its shaft. At the end of the third round after it is fired, it fails on a 1 or 2. Otherwise the
      tower falls, or 4 figures' heights of the wall, opposite the shaft. An enemy who gets to the shaft first can wreck it,
      as a siege tower of one hit. It costs as much as 10 plain figures.
    figures: {allowed: true, reach: 30, rounds: 3, fails-on: 2, breach: 4, worth: 10}
  - id: siege.landing
    standing: supplied
    text: >-
      Troops on foot spend a round to land from a ship that lies at the shore, or at a quay: a wall no more than a figure's
      height above its deck. Going aboard takes as long, and so does handing a ladder or other small gear ashore,
      which needs a friend aboard or beside the ship. A game with no ships has boats, which go straight, as fast as
      the troops in them march, and cost as much as 2 plain figures. A boat has 2 hits, and loses them as a siege tower
      does. When it sinks, all aboard are lost.
    figures: {allowed: true, hits: 2, worth: 2}
