title: The castle of two rings
ruleset: bricks
about: >-
  Every brick in the box has gone into this one: a moat, a drawbridge, a low outer wall and a tall inner ward with four
  round towers. The plan follows Beaumaris, which was never finished and never stormed like this; all the rest is play.
  The Black Knights have a siege tower, a cannon, a catapult and ladders. They must fill or wade the moat,
  and hold the inner ward.
field: {width: 64, depth: 74}
limit: {rounds: 22, winner: Lion Guard}

areas:
  - {name: the moat, kind: moat, outline: [[3, 17], [61, 17], [61, 69], [58, 69], [58, 20], [6, 20], [6, 69], [3, 69]]}
  - {name: the north moat, kind: moat, outline: [[3, 69], [61, 69], [61, 72], [3, 72]]}
  - {name: the orchard, kind: wood, outline: [[1, 1], [8, 1], [9, 8], [2, 10]]}
  - {name: the mill, kind: building, outline: [[57, 3], [62, 3], [62, 7], [57, 7]]}

bridges:
  - {name: drawbridge, kind: drawbridge, side: Lion Guard, from: [32, 16.5], to: [32, 21], width: 4, raised: yes}

walls:
  - {name: outer wall, side: Lion Guard, outline: [[10, 25], [54, 25], [54, 64], [10, 64]], with: {bricks: 7, pegs: 4}, stairs: [10, 34]}
  - name: inner wall
    side: Lion Guard
    outline: [[21, 38], [43, 38], [43, 57], [21, 57]]
    with: {bricks: 10, pegs: 3}
    stairs: [5.5, 16.5]
    doors: [{name: inner gate, kind: door, width: 3, height: 3}]
  # Whoever takes the outer wall can walk along these to the inner towers.
  - {name: west traverse, side: Lion Guard, from: [10, 38], to: [21, 38], with: {bricks: 8, pegs: 4}}
  - {name: east traverse, side: Lion Guard, from: [43, 38], to: [54, 38], with: {bricks: 8, pegs: 4}}

gatehouses:
  - {name: gatehouse, side: Lion Guard, at: [32, 25], depth: 5, height: 5, gates: [{name: outer gate, kind: gate}, {name: portcullis, kind: portcullis, open: yes}]}

towers:
  - {name: west bastion, side: Lion Guard, at: [10, 25], radius: 2.5, height: 4}
  - {name: east bastion, side: Lion Guard, at: [54, 25], radius: 2.5, height: 4}
  - {name: north-west bastion, side: Lion Guard, at: [10, 64], radius: 2.5, height: 4}
  - {name: north-east bastion, side: Lion Guard, at: [54, 64], radius: 2.5, height: 4}
  - {name: lion tower, side: Lion Guard, at: [21, 38], radius: 3.2, storeys: 2, height: 7}
  - {name: falcon tower, side: Lion Guard, at: [43, 38], radius: 3.2, storeys: 2, height: 7}
  - {name: chapel tower, side: Lion Guard, at: [43, 57], radius: 3.2, height: 7}
  - {name: well tower, side: Lion Guard, at: [21, 57], radius: 3.2, height: 7}

zones:
  - {name: the inner ward, at: [32, 48], radius: 4}

sides:
  - name: Black Knights
    objectives: [{hold: the inner ward}, {defeat: Lion Guard}]
    pieces:
      - {name: siege tower, kind: siege-tower, at: [20, 9]}
      - {name: tower party, kind: axeman, count: 6, files: 3, at: [20, 6.3]}
      - {name: sappers, kind: soldier, count: 6, files: 6, at: [20, 13]}
      - {name: cannon, kind: cannon, at: [42, 7]}
      - {name: master gunner, kind: artillerist, at: [40.7, 7]}
      - {name: loaders, kind: crewman, count: 2, at: [43.3, 7.4], to: [43.3, 6.4]}
      - {name: catapult, kind: catapult, at: [37, 4]}
      - {name: engineer, kind: artillerist, at: [35.5, 4]}
      - {name: winders, kind: crewman, count: 2, at: [38.5, 4.5], to: [38.5, 3.5]}
      - {name: ladders, kind: ladder, count: 2, at: [48, 8], to: [52, 8], with: {length: 6}}
      - {name: first ladder party, kind: soldier, count: 2, at: [47.2, 8], to: [48.8, 8]}
      - {name: second ladder party, kind: soldier, count: 2, at: [51.2, 8], to: [52.8, 8]}
      - {name: Black Baron, kind: champion, at: [32, 4]}
      - {name: men-at-arms, kind: soldier, count: 6, at: [32, 7]}
      - {name: bowmen, kind: archer, count: 4, at: [27, 11], to: [37, 11]}

  - name: Lion Guard
    objectives: [{defeat: Black Knights}]
    pieces:
      - {name: gate pot, kind: pot, at: [32, 23], on: gatehouse}
      - {name: cook, kind: crewman, at: [33, 23.2], on: gatehouse}
      - {name: sentries, kind: soldier, count: 2, at: [17, 25], to: [23, 25], on: outer wall}
      - {name: east sentry, kind: soldier, at: [44, 25], on: outer wall}
      - {name: lion archer, kind: archer, on: lion tower}
      - {name: falcon archer, kind: archer, on: falcon tower}
      - {name: King, kind: champion, at: [32, 50]}
      - {name: guards, kind: soldier, count: 8, at: [32, 45]}
      - {name: west archers, kind: archer, count: 2, at: [14.5, 25], to: [26, 25], on: outer wall}
      - {name: porters, kind: axeman, count: 4, at: [32, 32]}
