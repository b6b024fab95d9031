# What lives in the ruins. The chart gives page numbers for most of them; these are the rulebook's profiles.
monsters:
  flagellant:
    name: Flagellant
    summary: It passes its Leadership tests without a roll.
    profile: 4 3 3 4 4 1 3 1 10
    gear: []
    traits: [passes-leadership]
    roams: {distance: D3+1, steered_on: 6}
  skeleton:
    name: Skeleton
    summary: >-
      The chart prints no profile for it, so the usual Mordheim skeleton is a stand-in. It may carry an axe for
      its sword.
    profile: 4 2 2 3 3 1 2 1 5
    gear: [shield]
    traits: [fear, no-pain, immune-to-psychology, immune-to-poison, cannot-run]
    roams: {distance: D3+1, steered_on: 6}
  beastman:
    name: Beastman
    plural: Beastmen
    profile: 4 4 3 3 4 2 3 1 7
    gear: [shield]
    roams: {distance: D3+2, steered_on: 6}

  giant-rat:
    name: Giant rat
    profile: 6 2 0 3 3 1 4 1 4
    traits: [animal, four-legged]
  goblin:
    name: Goblin
    profile: 4 2 3 3 3 1 3 1 5
  warhound:
    name: Warhound
    aliases: [wild dog]
    profile: 6 4 0 4 3 1 4 1 5
    traits: [animal, four-legged]
  dire-wolf:
    name: Dire wolf
    plural: Dire wolves
    summary: It has 2 Attacks when it charges.
    profile: 9 3 0 4 3 1 2 1 4
    traits: [animal, four-legged, unliving, cannot-run]
  possessed:
    name: Possessed
    plural: Possessed
    summary: Its great claw makes one more attack, at +1 Strength.
    profile: 5 4 0 4 4 2 4 2 7
    traits: [fear]
