title: Château Gaillard, 1204
ruleset: percentile
about: >-
  Richard the Lionheart built it on a spur above the Seine, with three wards in a row and a ditch before each. In the
  winter of 1204 Philip of France took them one by one: the outer by a mine under its great tower, the middle through
  the chapel, and the inner at its gate. The plan and the mine are history. The small numbers, the battered gates, the
  belfry and three wards stormed in minutes are play. The French must hold the inner ward.
field: {width: 320, depth: 560}
limit: {rounds: 34, winner: Garrison}

areas:
  - {name: the Seine, kind: water, outline: [[0, 250], [22, 300], [34, 420], [28, 560], [0, 560]]}
  - {name: the outer ditch, kind: ditch, outline: [[78, 232], [160, 112], [242, 232], [226, 240], [160, 143], [94, 240]]}
  - {name: the middle ditch, kind: ditch, outline: [[95, 272], [225, 272], [225, 290], [95, 290]]}
  - {name: the inner ditch, kind: ditch, outline: [[105, 386], [215, 386], [215, 401], [105, 401]]}
  - {name: the chapel, kind: building, height: 22, outline: [[97, 322], [119, 322], [119, 360], [97, 360]]}
  - {name: the plateau, kind: hill, height: 8, outline: [[20, 8], [95, 5], [105, 60], [70, 95], [22, 80]]}
  - {name: the beeches, kind: wood, outline: [[268, 110], [312, 100], [316, 190], [280, 196]]}

walls:
  - {name: outer-west, side: Garrison, from: [160, 178], to: [108, 255], stairs: [55]}
  - {name: outer-east, side: Garrison, from: [160, 178], to: [212, 255], stairs: [55]}
  - {name: outer-gorge, side: Garrison, from: [108, 255], to: [212, 255], doors: [{name: outer-gate, kind: gate, width: 14, height: 12, open: yes}]}
  - name: middle-front
    side: Garrison
    from: [88, 306]
    to: [232, 306]
    stairs: [46, 105]
    doors: [{name: middle-gate, kind: gate, width: 14, height: 12, with: {hits: 120}}]
  - {name: middle-west, side: Garrison, trace: [[88, 306], [84, 420], [112, 450]], height: 45}
  - {name: middle-east, side: Garrison, trace: [[232, 306], [236, 420], [208, 450]], height: 45}
  - name: inner-wall
    side: Garrison
    outline: [[135, 414], [185, 414], [208, 450], [204, 500], [178, 532], [142, 532], [116, 500], [112, 450]]
    height: 25
    stairs: [72]
    doors: [{name: inner-gate, kind: gate, width: 14, height: 12, with: {hits: 120}}]

towers:
  - {name: great-tower, side: Garrison, at: [160, 178], radius: 19, storeys: 3}
  - {name: west-tower, side: Garrison, at: [108, 255], radius: 13, height: 32}
  - {name: east-tower, side: Garrison, at: [212, 255], radius: 13, height: 32}
  - {name: chapel-tower, side: Garrison, at: [88, 306], radius: 14, height: 48}
  - {name: well-tower, side: Garrison, at: [232, 306], radius: 14, height: 48}
  - {name: donjon, side: Garrison, at: [160, 512], radius: 22, storeys: 4, doors: [{name: donjon-door, kind: door, facing: south}]}

bridges:
  - {name: the middle bridge, from: [160, 268], to: [160, 294], width: 18}
  - {name: the rock bridge, from: [160, 382], to: [160, 405], width: 18}

zones:
  - {name: the inner ward, at: [160, 458], radius: 20}

sides:
  - name: French
    edge: south
    objectives: [{hold: the inner ward}]
    pieces:
      - {name: mine, kind: mine, at: [160, 92]}
      - {name: belfry, kind: siege-tower, at: [255, 215], facing: -30}
      - {name: belfry-party, kind: soldier, count: 6, files: 3, at: [263, 201], facing: -30, with: {armour: 2}}
      - {name: ram, kind: ram, at: [205, 85], with: {soak: 8}}
      - {name: ram-crew, kind: soldier, count: 3, at: [199, 80], to: [199, 90]}
      - {name: ram-mates, kind: soldier, count: 3, at: [211, 80], to: [211, 90]}
      - {name: Cabulus, kind: mangonel, at: [70, 70], facing: 15, with: {loaded: yes}}
      - {name: engineer, kind: engineer, at: [70, 59]}
      - {name: winders, kind: soldier, count: 3, at: [62, 65], to: [62, 75]}
      - {name: ladders, kind: ladder, count: 2, at: [120, 70], to: [135, 70]}
      - {name: Bogis, kind: soldier, count: 4, at: [116, 70], to: [139, 70]}
      - {name: sergeants, kind: soldier, count: 12, files: 6, at: [165, 45], with: {armour: 2}}
      - {name: Cadoc, kind: officer, at: [165, 28], with: {max-hits: 30, armour: 3, melee: 60}}
      - {name: crossbowmen, kind: archer, count: 6, at: [215, 50], to: [265, 50]}

  - name: Garrison
    edge: north
    objectives: [{defeat: French}]
    pieces:
      - {name: tower-bows, kind: archer, count: 2, at: [156, 176], to: [164, 176], on: great-tower}
      - {name: outer-guard, kind: soldier, count: 3, at: [160, 228]}
      - {name: middle-bows, kind: archer, count: 5, at: [120, 306], to: [200, 306], on: middle-front}
      - {name: middle-guard, kind: soldier, count: 6, at: [160, 340], with: {armour: 2}}
      - {name: inner-bows, kind: archer, count: 2, at: [145, 414], to: [175, 414], on: inner-wall}
      - {name: knights, kind: soldier, count: 9, at: [160, 445], with: {armour: 3}}
      - {name: de Lacy, kind: officer, at: [160, 465], with: {max-hits: 30, armour: 3, melee: 60}}
