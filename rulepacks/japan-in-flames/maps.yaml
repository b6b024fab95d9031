# Our own layout for a 48″ square table. `size` is width and depth; `at` is the corner nearest the origin.
maps:
  kyoto-temple-quarter:
    name: Kyoto Temple Quarter
    aliases: [Kyoto, temple quarter]
    summary: A temple's wooden halls, between a street of town houses and the monks' lodgings.
    buildings:
      - {name: Tea House, size: [8, 6], at: [3, 2], tags: [zone]}
      - {name: Sake Brewery, size: [9, 6], at: [15, 2], tags: [zone]}
      - {name: Town Houses, size: [14, 5], at: [31, 2], tags: [zone]}
      - {name: Pilgrims' Stalls, size: [12, 4], at: [3, 11.5], tags: [road]}
      - {name: Great Gate, size: [10, 5], at: [19, 12]}
      - {name: Bath House, size: [7, 6], at: [37, 11]}
      - {name: Pagoda, size: [7, 7], at: [6, 20]}
      - {name: Main Hall, size: [12, 9], at: [18, 22], tags: [objective]}
      - {name: Bell Tower, size: [6, 6], at: [34, 21]}
      - {name: Sutra Store, size: [7, 6], at: [3, 31]}
      - {name: Fox Shrine, size: [6, 6], at: [39, 30]}
      - {name: Dormitory, size: [10, 6], at: [5, 40], tags: [zone]}
      - {name: Lecture Hall, size: [10, 6], at: [20, 40], tags: [zone]}
      - {name: Abbot's House, size: [9, 6], at: [36, 40], tags: [zone]}
