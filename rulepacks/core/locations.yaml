locations:
  well:
    name: Well
    alike: 2
    face: 1
    summary: One hero tests Toughness. A pass brings up a shard; a failure makes him miss the next battle.
    finds:
      - hero: Who tries the well? He tests Toughness.
        finds:
          - test: T
            passed: [{shards: 1}]
            failed: [{fate: is sick and misses the next battle, misses: 1}]
  shop:
    name: Shop
    alike: 2
    face: 2
    summary: D6 gc, and a lucky charm too if the die shows 1.
    finds: [{gold: D6, on_a_one: [{gear: lucky-charm}]}]
  corpse:
    name: Corpse
    alike: 2
    face: 3
    summary: "D6: 1–2 D6 gc, 3 a dagger, 4 an axe, 5 a sword, 6 light armour."
    finds:
      - table:
          name: Corpse
          rows:
            - {roll: 1-2, text: a purse, finds: [{gold: D6}]}
            - {roll: 3, text: a dagger, finds: [{gear: dagger}]}
            - {roll: 4, text: an axe, finds: [{gear: axe}]}
            - {roll: 5, text: a sword, finds: [{gear: sword}]}
            - {roll: 6, text: armour, finds: [{gear: light-armour}]}
  straggler:
    name: Straggler
    alike: 2
    face: 4
    summary: >-
      The next exploration has one more die, and one is then dropped. Skaven get 2D6 gc instead, the Possessed 1
      experience for their leader, and the Undead a Zombie.
    finds: [{boon: guide, text: "Next exploration: one more die, then one is dropped"}]
    instead:
      - {tags: [skaven], finds: [{gold: 2D6}]}
      - {tags: [possessed], finds: [{experience: 1, for_leader: true}]}
      - {tags: [undead], finds: [{recruits: zombie}]}
  overturned-cart:
    name: Overturned Cart
    alike: 2
    face: 5
    summary: "D6: 1–2 a Mordheim map, 3–4 2D6 gc, 5–6 a jewelled sword and dagger that sell for double."
    finds:
      - table:
          name: Overturned Cart
          rows:
            - {roll: 1-2, text: a map, finds: [{gear: mordheim-map}]}
            - {roll: 3-4, text: a purse, finds: [{gold: 2D6}]}
            - roll: 5-6
              text: jewelled blades
              finds:
                - gear: sword
                - gear: dagger
                - note: One sword and one dagger are jewelled, and sell for double
  ruined-hovels:
    name: Ruined Hovels
    alike: 2
    face: 6
    summary: D6 gc.
    finds: [{gold: D6}]

  tavern:
    name: Tavern
    alike: 3
    face: 1
    summary: >-
      The leader tests Leadership: 4D6 gc on a pass, D6 gc on a failure. The Undead, Witch Hunters and Sisters of
      Sigmar need no test.
    finds: [{test: Ld, passed: [{gold: 4D6}], failed: [{gold: D6}]}]
    instead: [{tags: [undead, holy], finds: [{gold: 4D6}]}]
  smithy:
    name: Smithy
    alike: 3
    face: 2
    summary: "D6: 1 a sword, 2 a double-handed weapon, 3 a flail, 4 D3 halberds, 5 a lance, 6 2D6 gc."
    finds:
      - table:
          name: Smithy
          rows:
            - {roll: 1, text: a sword, finds: [{gear: sword}]}
            - {roll: 2, text: a double-handed weapon, finds: [{gear: double-handed-weapon}]}
            - {roll: 3, text: a flail, finds: [{gear: flail}]}
            - {roll: 4, text: halberds, finds: [{gear: halberd, count: D3}]}
            - {roll: 5, text: a lance, finds: [{gear: lance}]}
            - {roll: 6, text: scrap to sell, finds: [{gold: 2D6}]}
  prisoners:
    name: Prisoners
    alike: 3
    face: 3
    summary: >-
      2D6 gc, and a human henchman who joins for the price of his gear. The Possessed get D3 experience instead,
      the Undead D3 Zombies, and Skaven 3D6 gc.
    finds:
      - gold: 2D6
      - {boon: free-henchman, text: One human henchman will join for the price of his gear}
    instead:
      - {tags: [possessed], finds: [{experience: D3}]}
      - {tags: [undead], finds: [{recruits: zombie, count: D3}]}
      - {tags: [skaven], finds: [{gold: 3D6}]}
  fletcher:
    name: Fletcher
    alike: 3
    face: 4
    summary: "D6: 1–2 D3 short bows, 3 D3 bows, 4 D3 long bows, 5 hunting arrows, 6 D3 crossbows."
    finds:
      - table:
          name: Fletcher
          rows:
            - {roll: 1-2, text: short bows, finds: [{gear: short-bow, count: D3}]}
            - {roll: 3, text: bows, finds: [{gear: bow, count: D3}]}
            - {roll: 4, text: long bows, finds: [{gear: long-bow, count: D3}]}
            - {roll: 5, text: a quiver, finds: [{gear: hunting-arrows}]}
            - {roll: 6, text: crossbows, finds: [{gear: crossbow, count: D3}]}
  market-hall:
    name: Market Hall
    alike: 3
    face: 5
    summary: 2D6 gc.
    finds: [{gold: 2D6}]
  returning-a-favour:
    name: Returning a Favour
    aliases: [Returning a Favor]
    alike: 3
    face: 6
    summary: A hired sword serves for one battle without a fee.
    finds: [{boon: free-hired-sword, text: One hired sword will serve in the next battle without a fee}]

  gunsmith:
    name: Gunsmith
    alike: 4
    face: 1
    summary: >-
      D6: 1 a blunderbuss, 2 a brace of pistols, 3 a brace of duelling pistols, 4 D3 handguns, 5 D3 flasks of
      superior blackpowder, 6 a long rifle.
    finds:
      - table:
          name: Gunsmith
          rows:
            - {roll: 1, text: a blunderbuss, finds: [{gear: blunderbuss}]}
            - {roll: 2, text: a brace of pistols, finds: [{gear: pistol, count: 2}]}
            - {roll: 3, text: a duelling brace, finds: [{gear: duelling-pistol, count: 2}]}
            - {roll: 4, text: handguns, finds: [{gear: handgun, count: D3}]}
            - {roll: 5, text: fine powder, finds: [{gear: superior-blackpowder, count: D3}]}
            - {roll: 6, text: a long rifle, finds: [{gear: hunting-rifle}]}
  shrine:
    name: Shrine
    alike: 4
    face: 2
    summary: >-
      3D6 gc. Witch Hunters and Sisters of Sigmar also have one weapon blessed, so that it wounds the Undead and the
      Possessed on 2+.
    finds: [{gold: 3D6}]
    instead:
      - tags: [holy]
        finds:
          - gold: 3D6
          - note: One weapon of your choice is blessed, and wounds the Undead and the Possessed on 2+
  townhouse:
    name: Townhouse
    alike: 4
    face: 3
    summary: 3D6 gc.
    finds: [{gold: 3D6}]
  armourer:
    name: Armourer
    alike: 4
    face: 4
    summary: >-
      D6: 1–2 D3 shields or bucklers, 3 D3 helmets, 4 D3 suits of light armour, 5 D3 of heavy, 6 ithilmar armour.
    finds:
      - table:
          name: Armourer
          rows:
            - roll: 1-2
              text: shields or bucklers
              finds:
                - ask: Which do you take?
                  choices: {shields: [{gear: shield, count: D3}], bucklers: [{gear: buckler, count: D3}]}
            - {roll: 3, text: helmets, finds: [{gear: helmet, count: D3}]}
            - {roll: 4, text: light armour, finds: [{gear: light-armour, count: D3}]}
            - {roll: 5, text: heavy armour, finds: [{gear: heavy-armour, count: D3}]}
            - {roll: 6, text: ithilmar, finds: [{gear: ithilmar-armour}]}
  graveyard:
    name: Graveyard
    alike: 4
    face: 5
    summary: >-
      Loot it for D6×10 gc, and the next Witch Hunters or Sisters of Sigmar that you meet hate you. Those two seal
      the graves instead, and their heroes share D6 experience.
    finds:
      - ask: Loot the graves for D6×10 gc? The next Witch Hunters or Sisters that you meet will hate you.
        choices:
          loot:
            - gold: D6x10
            - note: The next Witch Hunters or Sisters of Sigmar that this warband meets hate all of it
          leave: []
    instead: [{tags: [holy], finds: [{experience: D6}]}]
  catacombs:
    name: Catacombs
    alike: 4
    face: 6
    summary: >-
      In the next battle up to three warriors may come up after your first turn, anywhere at ground level that is
      not within 8″ of an enemy.
    finds:
      - next_battle: Up to 3 warriors may enter after your first turn, at ground level, not within 8″ of an enemy

  moneylenders-house:
    name: Moneylender's House
    alike: 5
    face: 1
    summary: D6×10 gc.
    finds: [{gold: D6x10}]
  alchemists-laboratory:
    name: Alchemist's Laboratory
    alike: 5
    face: 2
    summary: 3D6 gc, and a notebook that opens the Academic skills to one hero.
    finds:
      - gold: 3D6
      - hero: Who studies the notebook? He may then learn Academic skills.
        finds: [{fate: may now learn Academic skills, skill_list: academic}]
  jewelsmith:
    name: Jewelsmith
    alike: 5
    face: 3
    summary: >-
      Stones worth, on a D6: 1–2 D6×5 gc, 3–4 20 gc, 5 50 gc, 6 D6×15 gc. A hero who keeps them instead has +1 to
      find rare items.
    finds:
      - table:
          name: Jewelsmith
          rows:
            - roll: 1-2
              text: cheap stones
              finds:
                - gold: D6x5
                  or_else: {+1 to find rare items: [{hero: "Who wears them?", finds: [{fate: wears them, trait: jewels}]}]}
            - roll: 3-4
              text: a fair stone
              finds:
                - gold: 20
                  or_else: {+1 to find rare items: [{hero: "Who wears it?", finds: [{fate: wears it, trait: jewels}]}]}
            - roll: 5
              text: a necklace
              finds:
                - gold: 50
                  or_else: {+1 to find rare items: [{hero: "Who wears it?", finds: [{fate: wears it, trait: jewels}]}]}
            - roll: 6
              text: a fine stone
              finds:
                - gold: D6x15
                  or_else: {+1 to find rare items: [{hero: "Who wears it?", finds: [{fate: wears it, trait: jewels}]}]}
  merchants-house:
    name: Merchant's House
    alike: 5
    face: 4
    summary: 2D6×5 gc. On a double there is no gold, and one hero gains Haggle.
    finds:
      - gold: 2D6x5
        on_a_double: [{hero: "Who learns to Haggle?", finds: [{fate: gains Haggle, trait: haggle}]}]
  shattered-building:
    name: Shattered Building
    alike: 5
    face: 5
    summary: D3 shards, and a wardog if the leader passes a Leadership test.
    finds: [{shards: D3}, {test: Ld, passed: [{gear: wardog}]}]
  entrance-to-the-catacombs:
    name: Entrance to the Catacombs
    alike: 5
    face: 6
    summary: From now on one die of each exploration may be re-rolled. A second entrance adds nothing.
    finds: [{boon: tunnels, text: "Every exploration: one die may be re-rolled"}]

  the-pit:
    name: The Pit
    alike: 6
    face: 1
    summary: One hero may go down. On a 1 he never returns; on 2+ he brings up D6+1 shards.
    finds:
      - hero: Who goes down the Pit? On a 1 he is lost; on 2+ he brings D6+1 shards.
        is_optional: true
        finds:
          - table:
              name: The Pit
              rows:
                - {roll: 1, text: no return, finds: [{fate: "is lost, with all his gear", is_lost: true}]}
                - {roll: 2-6, text: he returns, finds: [{shards: D6+1}]}
  hidden-treasure:
    name: Hidden Treasure
    alike: 6
    face: 2
    summary: >-
      5D6×5 gc. On 4+ each: D3 shards, D3 gems worth 10 gc. On 5+ each: a holy relic, heavy armour, an elven cloak,
      a holy tome, a magical artefact.
    finds:
      - gold: 5D6x5
      - {on: 4, what: wyrdstone, finds: [{shards: D3}]}
      - {on: 4, what: gems, finds: [{gold: D3x10}]}
      - {on: 5, what: relic, finds: [{gear: holy-relic}]}
      - {on: 5, what: heavy armour, finds: [{gear: heavy-armour}]}
      - {on: 5, what: cloak, finds: [{gear: elven-cloak}]}
      - {on: 5, what: tome, finds: [{gear: holy-tome}]}
      - {on: 5, what: artefact, finds: [{note: "A magical artefact, to be rolled on the rulebook's own table"}]}
  dwarf-smithy:
    name: Dwarf Smithy
    alike: 6
    face: 3
    summary: >-
      D6: 1 D3 double-handed axes, 2 D3 suits of heavy armour, 3 a gromril axe, 4 a gromril hammer, 5 a
      double-handed gromril axe, 6 gromril armour.
    finds:
      - table:
          name: Dwarf Smithy
          rows:
            - {roll: 1, text: great axes, finds: [{gear: double-handed-weapon, count: D3}]}
            - {roll: 2, text: heavy armour, finds: [{gear: heavy-armour, count: D3}]}
            - {roll: 3, text: a gromril axe, finds: [{gear: gromril-axe}]}
            - {roll: 4, text: a gromril hammer, finds: [{gear: gromril-hammer}]}
            - {roll: 5, text: a great gromril axe, finds: [{gear: gromril-double-handed-weapon}]}
            - {roll: 6, text: gromril armour, finds: [{gear: gromril-armour}]}
  slaughtered-warband:
    name: Slaughtered Warband
    alike: 6
    face: 4
    summary: >-
      3D6×5 gc and D6 daggers. On 2+ each: D3 shields, D3 helmets. On 3+: D3 swords. On 4+ each: D3 suits of light
      armour, a Mordheim map, D3 bows. On 5+ each: heavy armour, D3 halberds.
    finds:
      - gold: 3D6x5
      - {gear: dagger, count: D6}
      - {on: 2, what: shields, finds: [{gear: shield, count: D3}]}
      - {on: 2, what: helmets, finds: [{gear: helmet, count: D3}]}
      - {on: 3, what: swords, finds: [{gear: sword, count: D3}]}
      - {on: 4, what: light armour, finds: [{gear: light-armour, count: D3}]}
      - {on: 4, what: map, finds: [{gear: mordheim-map}]}
      - {on: 4, what: bows, finds: [{gear: bow, count: D3}]}
      - {on: 5, what: heavy armour, finds: [{gear: heavy-armour}]}
      - {on: 5, what: halberds, finds: [{gear: halberd, count: D3}]}
  fighting-arena:
    name: Fighting Arena
    alike: 6
    face: 5
    summary: >-
      A training manual. It sells for 100 gc, or opens the Combat skills to one hero and lifts his highest Weapon
      Skill by 1.
    finds:
      - gold: 100
        or_else:
          train a hero:
            - hero: Who trains? He may then learn Combat skills, and take WS one past his maximum.
              finds:
                - fate: may now learn Combat skills, and take WS one past his maximum
                  skill_list: combat
                  raises_maximum: WS
  nobles-villa:
    name: Noble's Villa
    alike: 6
    face: 6
    summary: "D6: 1–2 D6×10 gc, 3–4 D6 doses of Crimson Shade, 5–6 a magical artefact."
    finds:
      - table:
          name: Noble's Villa
          rows:
            - {roll: 1-2, text: valuables, finds: [{gold: D6x10}]}
            - {roll: 3-4, text: a hidden vice, finds: [{gear: crimson-shade, count: D6}]}
            - roll: 5-6
              text: an artefact
              finds: [{note: "A magical artefact, to be rolled on the rulebook's own table"}]
