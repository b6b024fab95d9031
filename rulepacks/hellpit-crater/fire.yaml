pack:
  name: Hellpit Crater
  follows: The Hellpit Crater chart of treacherous conditions (a fan supplement for Mordheim)

crater_fire:
  opening_fires: D3
  reach: 8
  explodes_on: [2, 12]
  blast_radius: 6
  blast_strength: 3
  table:
    name: Crater fire
    dice: 2D6
    rows:
      - {roll: 2-4, course: goes-out, text: goes out}
      - {roll: 5-9, course: burns-on, text: burns on}
      - {roll: 10-12, course: spreads, text: spreads}
