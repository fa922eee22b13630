title: The stockade in the fens
ruleset: massed
about: >-
  An outlaw archmage holds an island of dry ground behind a palisade. Timber yields to axes, a ram or a short
  ladder alike; the Sheriff's trouble is the mire, the arrows, and what comes down from the watchtower.
options: {gunpowder: banned}
field: {width: 48, depth: 48, inside: [24, 36]}
limit: {rounds: 18, winner: Outlaws}

walls:
  - name: south-stockade
    kind: palisade
    side: Outlaws
    from: [10, 27]
    to: [34, 27]
    thickness: 2
    stairs: [3, 21]
    doors: [{name: causeway-gate, kind: gate, at: 16, width: 3, height: 1.2}]
  - {name: watchtower, kind: palisade, side: Outlaws, from: [34, 27], to: [38, 27], height: 3, thickness: 4, tower: yes, with: {max-hits: 20}}
  - {name: west-stockade, kind: palisade, side: Outlaws, from: [10, 27], to: [10, 45], stairs: [9]}
  - {name: east-stockade, kind: palisade, side: Outlaws, from: [37.5, 29], to: [37.5, 45], stairs: [8]}
  - name: north-stockade
    kind: palisade
    side: Outlaws
    from: [10, 45]
    to: [37.5, 45]
    doors: [{name: water-door, kind: door, width: 1, height: 1}]

areas:
  - {name: west mere, kind: water, outline: [[0, 22], [6, 24], [8, 34], [7, 48], [0, 48]]}
  - {name: east mere, kind: water, outline: [[48, 20], [42, 24], [40, 34], [41, 48], [48, 48]]}
  - {name: the mire, kind: rough, outline: [[3, 16], [12, 15], [14, 20], [8, 22]]}
  - {name: the reeds, kind: rough, outline: [[36, 15], [45, 13], [44, 19], [38, 21]]}

zones:
  - {name: the moot hall, at: [24, 39], radius: 3}

sides:
  - name: Sheriff
    edge: south
    objectives: [{hold: the moot hall}, {defeat: Outlaws}]
    pieces:
      - {name: oak-ram, kind: ram, at: [26, 9]}
      - {name: woodsmen, kind: levy, count: 15, files: 3, at: [26, 5]}
      - {name: sling, kind: catapult, at: [16, 3]}
      - {name: sling-crew, kind: crew, count: 3, files: 3, at: [16, 1]}
      - {name: posse, kind: levy, count: 18, files: 6, at: [14, 8], with: {ladders: 3}}
      - {name: sergeants, kind: heavy-infantry, count: 12, files: 4, at: [21, 8], with: {ladders: 2}}
      - {name: bailiffs, kind: infantry, count: 15, files: 5, at: [32, 8], with: {grapples: 4}}
      - {name: foresters, kind: archers, count: 6, files: 6, at: [33, 3]}

  - name: Outlaws
    edge: north
    objectives: [{defeat: Sheriff}]
    pieces:
      # Their arrows are tipped with marsh fire.
      - {name: poachers, kind: archers, count: 4, files: 4, at: [16, 27], on: south-stockade, with: {terrible: yes}}
      - {name: fenmen, kind: levy, count: 6, files: 6, at: [27, 27], on: south-stockade}
      - {name: the-heron, kind: archmage, at: [36, 27], on: watchtower}
      - {name: cutthroats, kind: levy, count: 10, files: 5, at: [24, 33]}
      - {name: old-hands, kind: infantry, count: 10, files: 4, at: [24, 39]}
