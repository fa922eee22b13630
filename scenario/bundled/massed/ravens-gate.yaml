title: The ladders at Ravensgate
ruleset: massed
about: >-
  The Margrave has no powder and no time. His army must go over the town wall on ladders and grapples, or
  through its gate, and take the market square from a garrison that has fire, vitriol and a wizard.
options: {gunpowder: banned}
field: {width: 60, depth: 54, inside: [30, 42]}
limit: {rounds: 16, winner: Town}

walls:
  - {name: west-curtain, kind: stone, side: Town, from: [9, 32], to: [25, 32], thickness: 2, stairs: [3, 13]}
  - {name: east-curtain, kind: stone, side: Town, from: [35, 32], to: [51, 32], thickness: 2, stairs: [3, 13]}
  - name: gatehouse
    kind: thick
    side: Town
    from: [25, 32]
    to: [35, 32]
    height: 4.5          # too high for ladders
    thickness: 3
    tower: yes
    doors: [{name: raven-gate, kind: gate, width: 3, height: 2}]
  - {name: west-tower, kind: thick, side: Town, from: [5, 32], to: [9, 32], height: 5, thickness: 4, tower: yes}
  - {name: east-tower, kind: thick, side: Town, from: [51, 32], to: [55, 32], height: 5, thickness: 4, tower: yes}
  - {name: west-wall, kind: stone, side: Town, from: [7, 34], to: [7, 54], stairs: [10]}
  - {name: east-wall, kind: stone, side: Town, from: [53, 34], to: [53, 54], stairs: [10]}

areas:
  - {name: gallows hill, kind: hill, height: 1, outline: [[1, 2], [9, 1], [12, 5], [8, 9], [2, 8]]}
  - {name: the tanneries, kind: rough, outline: [[50, 17], [58, 15], [59, 24], [53, 26]]}

zones:
  - {name: the market square, at: [30, 45], radius: 3}

sides:
  - name: Margrave
    edge: south
    objectives: [{hold: the market square}, {defeat: Town}]
    pieces:
      - {name: battering-ram, kind: ram, at: [30, 14]}
      - {name: ram-guard, kind: heavy-infantry, count: 12, files: 3, at: [30, 10.5]}
      - {name: stonebow, kind: catapult, at: [7, 6]}
      - {name: stonebow-crew, kind: crew, count: 3, files: 3, at: [7, 4]}
      - {name: forlorn-hope, kind: levy, count: 18, files: 6, at: [13, 13], with: {ladders: 4}}
      - {name: red-company, kind: infantry, count: 15, files: 5, at: [21, 13], with: {ladders: 4}}
      - {name: hillmen, kind: infantry, count: 15, files: 5, at: [39, 13], with: {grapples: 5}}
      - {name: black-company, kind: infantry, count: 15, files: 5, at: [47, 13], with: {ladders: 4}}
      # The second wave carries nothing, and climbs what the first leaves standing.
      - {name: household, kind: heavy-infantry, count: 12, files: 4, at: [23, 6]}
      - {name: west-bows, kind: archers, count: 6, files: 6, at: [17, 9]}
      - {name: east-bows, kind: archers, count: 6, files: 6, at: [43, 9]}

  - name: Town
    edge: north
    objectives: [{defeat: Margrave}]
    pieces:
      - {name: tanners, kind: levy, count: 12, files: 8, at: [15, 32], on: west-curtain}
      - {name: watch, kind: infantry, count: 12, files: 8, at: [43, 32], on: east-curtain}
      - {name: gate-bows, kind: archers, count: 6, files: 6, at: [30, 32], on: gatehouse}
      - {name: corvin, kind: wizard, at: [22, 32], on: west-curtain}
      - {name: guildsmen, kind: infantry, count: 12, files: 4, at: [30, 38]}
      - {name: aldermen, kind: heavy-infantry, count: 10, files: 5, at: [30, 45]}
