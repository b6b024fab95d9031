# Our own layouts for a 48″ square table. `size` is width and depth; `at` is the corner nearest the origin.
maps:
  merchants-quarter:
    name: Merchants' Quarter
    summary: Fourteen ruins packed around a counting house. Fire runs fast through its lanes.
    buildings:
      - {name: Tavern, size: [8, 6], at: [3, 2], tags: [zone]}
      - {name: Gatehouse, size: [9, 5], at: [19, 2], tags: [zone]}
      - {name: Stable, size: [8, 6], at: [37, 2], tags: [zone]}
      - {name: Bakery, size: [6, 7], at: [5, 12]}
      - {name: Chandler, size: [7, 6], at: [16, 11]}
      - {name: Granary, size: [7, 7], at: [29, 11]}
      - {name: Tannery, size: [7, 7], at: [2, 25]}
      - {name: Counting House, size: [9, 8], at: [19, 21], tags: [objective]}
      - {name: Smithy, size: [7, 6], at: [39, 19]}
      - {name: Chapel, size: [6, 7], at: [11, 30]}
      - {name: Guildhall, size: [9, 7], at: [31, 29]}
      - {name: Mill, size: [7, 6], at: [3, 40], tags: [zone]}
      - {name: Library, size: [9, 6], at: [20, 40], tags: [zone]}
      - {name: Tower, size: [6, 6], at: [39, 40], tags: [zone]}
  gallows-square:
    name: Gallows Square
    summary: Two blocks of ruins face each other over an open square. Cluttered roads carry the fire across.
    buildings:
      - {name: Gaol, size: [9, 6], at: [3, 2], tags: [zone]}
      - {name: Barracks, size: [9, 6], at: [36, 2], tags: [zone]}
      - {name: Brewery, size: [8, 7], at: [2, 12]}
      - {name: Barricade, size: [14, 4], at: [17, 10], tags: [road]}
      - {name: Foundry, size: [7, 8], at: [38, 11]}
      - {name: Hospice, size: [7, 7], at: [2, 22]}
      - {name: Gallows, size: [6, 6], at: [21, 21], tags: [objective]}
      - {name: Theatre, size: [8, 7], at: [38, 22]}
      - {name: Shrine, size: [6, 6], at: [4, 31.5]}
      - {name: Market Stalls, size: [14, 4], at: [17, 34], tags: [road]}
      - {name: Manor, size: [9, 6], at: [5, 40.5], tags: [zone]}
      - {name: Courthouse, size: [10, 7], at: [35, 39], tags: [zone]}
