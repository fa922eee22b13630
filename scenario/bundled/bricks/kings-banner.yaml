title: The king's banner
ruleset: bricks
about: >-
  The rebels keep the captured royal banner in Thornwall, with a loaded cannon trained on the inside of the gate.
  The loyalists have a ramming engine, a horse-drawn catapult, a ladder and riders. They must carry the banner to their own edge.
field: {width: 48, depth: 42}
limit: {rounds: 18, winner: Rebels}

walls:
  - {name: west curtain, side: Rebels, from: [8, 24], to: [18, 24], with: {bricks: 6, pegs: 2}, stairs: [4]}
  # The gatehouse is built of 4x2 blocks, each of which takes two blocks' worth of damage.
  - {name: gatehouse, side: Rebels, from: [18, 24], to: [30, 24], with: {bricks: 12, pegs: 4, block-size: 2}, stairs: [2.5], doors: [{name: great gate, kind: gate, width: 4, height: 4}]}
  - {name: east curtain, side: Rebels, from: [30, 24], to: [40, 24], with: {bricks: 10, pegs: 3}, stairs: [6]}
  - {name: west wall, side: Rebels, from: [8, 24], to: [8, 40], with: {bricks: 10, pegs: 3}}
  - {name: east wall, side: Rebels, from: [40, 24], to: [40, 40], with: {bricks: 10, pegs: 3}, doors: [{name: water gate, kind: portcullis, width: 3, height: 3}]}
  - {name: north wall, side: Rebels, from: [8, 40], to: [40, 40], with: {bricks: 10, pegs: 3}}
  - {name: thorn tower, side: Rebels, tower: true, from: [6.5, 24], to: [9.5, 24], thickness: 3, with: {bricks: 13, pegs: 4}}
  - {name: west drum, side: Rebels, tower: true, from: [16.5, 24], to: [19.5, 24], thickness: 3, with: {bricks: 15, pegs: 5}}
  - {name: east drum, side: Rebels, tower: true, from: [28.5, 24], to: [31.5, 24], thickness: 3, with: {bricks: 15, pegs: 5}}
  - {name: river tower, side: Rebels, tower: true, from: [38.5, 24], to: [41.5, 24], thickness: 3, with: {bricks: 13, pegs: 4}}
  - {name: crow tower, side: Rebels, tower: true, from: [6.5, 40], to: [9.5, 40], thickness: 3, with: {bricks: 13, pegs: 4}}
  - {name: mill tower, side: Rebels, tower: true, from: [38.5, 40], to: [41.5, 40], thickness: 3, with: {bricks: 13, pegs: 4}}

areas:
  - {name: the river, kind: water, outline: [[48, 12], [48, 42], [44, 42], [45, 30], [44.5, 20]]}

sides:
  - name: Loyalists
    budget: 600
    objectives: [{carry-off: banner}, {defeat: Rebels}]
    pieces:
      - {name: tortoise, kind: ram-machine, at: [24, 8], with: {length: 12}}
      - {name: driver, kind: soldier, at: [25.6, 4]}
      - {name: catapult, kind: catapult, at: [13, 2.5]}
      - {name: engineer, kind: artillerist, at: [11.5, 3]}
      - {name: winders, kind: crewman, count: 2, at: [14.5, 3], to: [14.5, 2]}
      - {name: teamster, kind: rider, at: [11.5, 2]}
      - {name: ballista, kind: ballista, at: [33, 5], facing: -15}
      - {name: ballista crew, kind: crewman, count: 2, at: [31.7, 4.6], to: [34.3, 5.2]}
      - {name: mantlet, kind: mantlet, at: [37, 5.8]}
      - {name: crossbowmen, kind: crossbowman, count: 2, at: [36.5, 5], to: [37.5, 5]}
      - {name: knights, kind: rider, count: 4, at: [19, 2.5], with: {combat: 1}}
      - {name: Marshal, kind: champion, at: [28.5, 4]}
      - {name: men-at-arms, kind: soldier, count: 6, at: [29, 1.8]}
      - {name: ladder, kind: ladder, at: [6, 3], with: {length: 3}}
      - {name: squires, kind: soldier, count: 2, at: [5.2, 3], to: [6.8, 3]}

  - name: Rebels
    budget: 420
    objectives: [{defeat: Loyalists}]
    pieces:
      - {name: banner, kind: flag, at: [31, 33]}
      - {name: cannon, kind: cannon, at: [24, 33.5], facing: 180}
      - {name: gunners, kind: crewman, count: 3, at: [23, 35.5], to: [25, 35.5]}
      - {name: gate pot, kind: pot, at: [24, 24], on: gatehouse}
      - {name: cook, kind: crewman, at: [23, 24], on: gatehouse}
      - {name: west archer, kind: archer, at: [18, 23.4], on: west drum}
      - {name: east archer, kind: archer, at: [30, 23.4], on: east drum}
      - {name: porters, kind: soldier, count: 2, at: [23.4, 25.3], to: [24.6, 25.3]}
      - {name: Earl, kind: champion, at: [31, 34.5]}
      - {name: retainers, kind: axeman, count: 11, at: [30, 37]}
