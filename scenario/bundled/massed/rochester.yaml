title: Rochester, 1215
ruleset: massed
about: >-
  In the autumn of 1215 King John shut a rebel garrison up in Rochester Castle, above the Medway. His five engines
  battered it for weeks, his men broke into the bailey, and his miners brought down a corner of the great keep, firing
  the props with the fat of forty pigs. So much is history, with the lie of the river, the ditch and the keep in the
  southern corner. The numbers, the ladders, the belfry and a siege done in one assault are play. The king must hold the bailey.
options: {gunpowder: banned}
field: {width: 72, depth: 64}
limit: {rounds: 15, winner: Rebels}

areas:
  - {name: the Medway, kind: water, outline: [[0, 0], [5, 0], [7, 20], [9, 40], [14, 58], [18, 64], [0, 64]]}
  - {name: the south ditch, kind: ditch, depth: 0.5, outline: [[12, 25], [30, 19.5], [54, 19.5], [57.5, 25], [55, 26.5], [52.5, 22.5], [30.5, 22.5], [12.5, 28]]}
  - {name: the town ditch, kind: ditch, depth: 0.5, outline: [[57.5, 25], [59, 50], [56, 50], [55, 26.5]]}
  - {name: Boley Hill, kind: hill, height: 1, outline: [[10, 3], [22, 2], [26, 8], [20, 13], [11, 12]]}
  - {name: the cathedral, kind: building, height: 4, outline: [[63, 30], [71, 30], [71, 35], [63, 35]]}
  - {name: the king's hall, kind: building, height: 1.5, outline: [[17.5, 44], [20.5, 43.5], [21.5, 50], [18.5, 50.5]]}

walls:
  - {name: south-curtain, side: Rebels, from: [14, 32], to: [31, 26], thickness: 2, stairs: [9]}
  - {name: keep-curtain, side: Rebels, from: [31, 26], to: [51, 26], thickness: 2, stairs: [4]}
  - {name: town-curtain, side: Rebels, trace: [[51, 26], [52.5, 44], [50, 56]], thickness: 2, stairs: [14]}
  - {name: north-curtain, side: Rebels, from: [50, 56], to: [19, 57], stairs: [20]}
  - {name: river-wall, side: Rebels, trace: [[19, 57], [14.5, 44], [14, 32]], stairs: [18]}

towers:
  - {name: keep, kind: thick, side: Rebels, at: [43, 35], width: 9, thickness: 1, storeys: 4, height: 9, doors: [{name: keep-door, kind: door, width: 2, height: 1.5, facing: north, open: yes}]}
  - {name: corner-tower, side: Rebels, at: [51, 26], width: 5, height: 5}
  - {name: river-tower, side: Rebels, at: [14, 32], width: 4, height: 4.5}
  - {name: south-tower, side: Rebels, at: [31, 26], width: 4, height: 4.5}

gatehouses:
  - {name: gatehouse, side: Rebels, at: [51.25, 50], facing: 78, height: 4.5, gates: [{name: town-gate, kind: gate}]}

zones:
  - {name: the bailey, at: [31, 43], radius: 4}

sides:
  - name: King John
    edge: south
    objectives: [{hold: the bailey}, {defeat: Rebels}]
    pieces:
      - {name: mine, kind: mine, at: [44, 13]}
      - {name: belfry, kind: siege-tower, at: [23, 15.5], facing: 0}
      - {name: flemings, kind: heavy-infantry, count: 12, files: 4, at: [23, 12.5]}
      - {name: malvoisin, kind: catapult, at: [15, 7]}
      - {name: malvoisin-crew, kind: crew, count: 3, files: 3, at: [15, 5]}
      - {name: berefrey, kind: catapult, at: [20, 7]}
      - {name: berefrey-crew, kind: crew, count: 3, files: 3, at: [20, 5]}
      - {name: brabanters, kind: infantry, count: 15, files: 5, at: [36, 9], with: {ladders: 4}}
      - {name: poitevins, kind: infantry, count: 15, files: 5, at: [52, 8]}
      - {name: household, kind: heavy-infantry, count: 10, files: 5, at: [44, 5]}
      - {name: crossbowmen, kind: archers, count: 8, files: 8, at: [33, 4]}

  - name: Rebels
    edge: north
    objectives: [{defeat: King John}]
    pieces:
      - {name: south-watch, kind: infantry, count: 10, files: 5, at: [22.5, 29], on: south-curtain}
      - {name: keep-watch, kind: levy, count: 12, files: 6, at: [40, 26], on: keep-curtain}
      - {name: keep-bows, kind: archers, count: 6, files: 6, at: [43, 32.5], on: keep}
      - {name: sergeants, kind: infantry, count: 12, files: 4, at: [31, 35]}
      - {name: d'Aubigny, kind: heavy-infantry, count: 12, files: 4, at: [31, 43]}
