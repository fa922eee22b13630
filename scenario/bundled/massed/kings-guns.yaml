title: The King's great guns
ruleset: massed
about: >-
  Highcastle has laughed at catapults for three hundred years. Now the King has brought cannon. Two breaches an
  inch apart will bring down the wall between them, and then it is a fight for the rubble.
field: {width: 60, depth: 60, inside: [30, 48]}
limit: {rounds: 21, winner: Rebels}

walls:
  - {name: old-curtain, kind: stone, side: Rebels, from: [10, 38], to: [32, 38], stairs: [3, 20]}
  - name: barbican
    kind: thick
    side: Rebels
    from: [32, 38]
    to: [40, 38]
    height: 4.5
    thickness: 3
    tower: yes
    doors: [{name: portcullis, kind: portcullis, width: 3, height: 2}]
  - {name: new-curtain, kind: thick, side: Rebels, from: [40, 38], to: [50, 38], stairs: [5]}
  - {name: west-tower, kind: thick, side: Rebels, from: [6, 38], to: [10, 38], height: 5, thickness: 4, tower: yes}
  - {name: gun-tower, kind: thick, side: Rebels, from: [50, 38], to: [54, 38], height: 5, thickness: 4, tower: yes}
  - {name: west-wall, kind: stone, side: Rebels, from: [8, 40], to: [8, 60], stairs: [10]}
  - {name: east-wall, kind: stone, side: Rebels, from: [52, 40], to: [52, 60], stairs: [10]}

areas:
  - {name: battery ridge, kind: hill, height: 1, outline: [[11, 6], [29, 5], [31, 10], [28, 14], [12, 14], [9, 10]]}
  - {name: mill pond, kind: water, outline: [[1, 20], [5, 18], [7, 23], [4, 28], [1, 26]]}

zones:
  - {name: the inner ward, at: [28, 51], radius: 3}

sides:
  - name: King
    edge: south
    objectives: [{hold: the inner ward}, {defeat: Rebels}]
    pieces:
      - {name: long-meg, kind: cannon, at: [15, 11]}
      - {name: megs-crew, kind: crew, count: 4, files: 2, at: [15, 8.5]}
      - {name: thunderer, kind: cannon, at: [25, 11]}
      - {name: thunderers-crew, kind: crew, count: 4, files: 2, at: [25, 8.5]}
      - {name: kings-daughter, kind: cannon, at: [20, 11]}
      - {name: daughters-crew, kind: crew, count: 4, files: 2, at: [20, 8.5]}
      - {name: vanguard, kind: infantry, count: 16, files: 4, at: [34, 12]}
      - {name: royal-guard, kind: heavy-infantry, count: 12, files: 4, at: [40, 12]}
      - {name: rearguard, kind: infantry, count: 16, files: 4, at: [46, 12]}
      - {name: handgunners, kind: arquebusiers, count: 6, files: 6, at: [40, 7]}

  - name: Rebels
    edge: north
    objectives: [{defeat: King}]
    pieces:
      - {name: castle-bows, kind: archers, count: 6, files: 6, at: [27, 38], on: old-curtain}
      - {name: gate-guns, kind: arquebusiers, count: 6, files: 6, at: [36, 38], on: barbican}
      - {name: old-faithful, kind: catapult, at: [45, 43]}
      - {name: castle-smiths, kind: crew, count: 3, files: 3, at: [45, 45]}
      - {name: men-at-arms, kind: heavy-infantry, count: 12, files: 4, at: [22, 45]}
      - {name: tenants, kind: levy, count: 18, files: 4, at: [35, 45]}
      - {name: earls-guard, kind: infantry, count: 12, files: 4, at: [28, 51]}

special-rules:
  - name: Flawed casting
    text: The guns were cast in haste. A cannon whose first attack die shows 1 bursts on a further 1, and its crew take 1d3 hits.
    when: attacks
    if: {piece: cannon, die: 1}
    roll: {dice: 1d6, at-most: 1}
    then: {harm: crew, damage: 1d3, destroy: piece}
