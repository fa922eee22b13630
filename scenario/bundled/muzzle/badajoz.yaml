title: The breaches at Badajoz, 1812
ruleset: muzzle
about: >-
  On the night of 6 April 1812 Wellington stormed Badajoz. The Light and 4th Divisions were slaughtered in the ditch
  before the breaches in the Santa María and Trinidad bastions, while Picton's men got into the castle by ladders. The
  front, the flooded Rivillas and the two attacks are history. That the guns have still to finish the breaches, and the
  numbers, are play. The Allies must hold the town square.
options: {breaching: yes}
field: {width: 170, depth: 140, inside: [85, 122]}
limit: {rounds: 18, winner: French}

areas:
  - {name: the ditch, kind: ditch, depth: 2, outline: [[0, 88], [12, 86], [9, 76], [35, 60], [61, 76], [58, 86], [82, 86], [79, 76], [105, 60], [131, 76], [128, 86], [123, 90], [125, 79], [105, 67], [85, 79], [88, 92], [52, 92], [55, 79], [35, 67], [15, 79], [18, 92], [0, 94]]}
  - {name: the Rivillas flood, kind: moat, outline: [[112, 48], [134, 54], [142, 70], [134, 72], [126, 62], [110, 56]]}
  - {name: Picurina hill, kind: hill, height: 4, outline: [[58, 30], [84, 28], [92, 38], [86, 50], [60, 50], [53, 40]]}
  - {name: the convent, kind: building, outline: [[40, 116], [56, 116], [56, 128], [40, 128]]}
  - {name: the cathedral, kind: building, height: 12, outline: [[102, 122], [120, 122], [120, 134], [102, 134]]}

walls:
  - {name: west curtain, look: bastion, side: French, from: [0, 98], to: [23, 96], height: 6, with: {max-hits: 30}}
  - {name: Santa María, look: bastion, side: French, trace: [[23, 96], [20, 81], [35, 72]], height: 6, with: {max-hits: 30}, stairs: [8]}
  - {name: Santa María breach, look: bastion, side: French, trace: [[35, 72], [50, 81], [47, 96]], height: 6, with: {max-hits: 30, hits: 27}}
  - {name: the curtain, look: bastion, side: French, from: [47, 96], to: [93, 96], height: 6, with: {max-hits: 30}, stairs: [8, 38]}
  - {name: Trinidad breach, look: bastion, side: French, trace: [[93, 96], [90, 81], [105, 72]], height: 6, with: {max-hits: 30, hits: 27}}
  - {name: Trinidad, look: bastion, side: French, trace: [[105, 72], [120, 81], [117, 96]], height: 6, with: {max-hits: 30}, stairs: [25]}
  - {name: east curtain, look: bastion, side: French, from: [117, 96], to: [140, 100], height: 6, with: {max-hits: 30}, stairs: [6]}
  - {name: castle wall, side: French, from: [140, 100], to: [170, 100], height: 9, stairs: [16]}

towers:
  - {name: castle tower, side: French, at: [140, 100], width: 9, height: 13}

zones:
  - {name: the town square, at: [82, 124], radius: 7}

sides:
  - name: Allies
    edge: south
    objectives: [{hold: the town square}, {defeat: French}]
    pieces:
      - {name: west-breacher, kind: heavy, at: [62, 35], facing: -30}
      - {name: west-gunners, kind: gunner, count: 3, at: [62, 32], files: 3}
      - {name: east-breacher, kind: heavy, at: [78, 34], facing: 30}
      - {name: east-gunners, kind: gunner, count: 3, at: [78, 31], files: 3}
      - {name: light-division, kind: infantry, count: 10, at: [28, 26], files: 5}
      - {name: fourth-division, kind: infantry, count: 9, at: [100, 22], files: 5}
      - {name: ladders, kind: ladder, count: 5, at: [146, 62], to: [166, 62]}
      - {name: third-division, kind: infantry, count: 20, at: [156, 53], files: 10}

  - name: French
    edge: north
    objectives: [{defeat: Allies}]
    pieces:
      - {name: curtain-gun, kind: light, at: [70, 96], on: the curtain}
      - {name: curtain-crew, kind: gunner, count: 2, at: [67, 96], to: [73, 96], on: the curtain}
      - {name: west-sentries, kind: infantry, count: 3, at: [52, 96], to: [62, 96], on: the curtain}
      - {name: east-sentries, kind: infantry, count: 3, at: [78, 96], to: [88, 96], on: the curtain}
      - {name: hessians, kind: infantry, count: 4, at: [150, 100], to: [164, 100], on: castle wall}
      - {name: grenadiers, kind: infantry, count: 8, at: [28, 104], to: [48, 106]}
      - {name: voltigeurs, kind: infantry, count: 8, at: [92, 106], to: [112, 104]}
      - {name: reserve, kind: infantry, count: 10, at: [82, 122]}
