title: Hired swords
ruleset: massed
about: >-
  The Guilds and the Margrave each have a war chest and no army. Both buy their troops and place them, the town
  first. When the last round ends, the market is worth 80 points to the Margrave if he holds it, and every fallen
  figure counts for the other side.
field: {width: 48, depth: 48, inside: [24, 38]}
limit: {rounds: 20, winner: points}

walls:
  - name: the stockade
    kind: palisade
    side: Guilds
    from: [9, 28]
    to: [39, 28]
    thickness: 2
    stairs: [3, 11, 19, 27]
    doors: [{name: toll-gate, kind: gate, at: 15, width: 3, height: 1.2}]
  - {name: west-side, kind: palisade, side: Guilds, from: [9, 28], to: [9, 48]}
  - {name: east-side, kind: palisade, side: Guilds, from: [39, 28], to: [39, 48]}

areas:
  - {name: the river, kind: water, outline: [[0, 24], [6, 27], [7, 48], [0, 48]]}
  - {name: the tanneries, kind: water, outline: [[48, 24], [42, 27], [41, 48], [48, 48]]}

zones:
  - {name: the market, at: [24, 39], radius: 3}
  - {name: the town, at: [24, 38], radius: 8}

sides:
  - name: Margrave
    edge: south
    budget: 520
    deploy: {depth: 10}
    buy:
      - {name: pikemen, kind: infantry, count: 12, files: 4, with: {ladders: 2}}
      - {name: knights, kind: heavy-infantry, count: 8, files: 4, most: 2, with: {ladders: 1}}
      - {name: peasants, kind: levy, count: 15, files: 5, with: {ladders: 2}}
      - {name: longbows, kind: archers, count: 6, files: 6, most: 3}
      - {name: ram, kind: ram, most: 1}
    objectives: [{hold: the market, points: 80}, {losses: Guilds, points: 1}, {defeat: Guilds}]
    pieces: []

  - name: Guilds
    edge: north
    budget: 200
    deploy: {walls: [the stockade], zones: [the town]}
    buy:
      - {name: crossbows, kind: archers, count: 4, files: 4, most: 4}
      - {name: apprentices, kind: levy, count: 10, files: 5}
      - {name: town guard, kind: infantry, count: 8, files: 4}
    objectives: [{losses: Margrave, points: 1}, {defeat: Margrave}]
    pieces: []
