harm:
  to_wound: {2: 2, 1: 3, 0: 4, -1: 5, -2: 6, -3: 6}
  save_modifier_from: 4
  worst_save_modifier: 6
  injuries:
    normal:
      name: Injury
      rows:
        - {roll: 1-2, status: knocked-down, text: knocked down}
        - {roll: 3-4, status: stunned, text: stunned}
        - {roll: 5-6, status: out, text: out of action}
    hard-to-kill:
      name: Injury (Hard to Kill)
      rows:
        - {roll: 1-2, status: knocked-down, text: knocked down}
        - {roll: 3-5, status: stunned, text: stunned}
        - {roll: 6, status: out, text: out of action}

rules:
  to-wound:
    name: Rolling to wound
    aliases: [to wound, wound chart]
    summary: >-
      Strength equal to Toughness wounds on 4+. Each point above helps by one, to 2+ at best. One point below
      needs 5+, two or three below need a 6, and four below cannot wound.
  armour-save:
    name: Armour saves
    aliases: [saving throw, save]
    summary: >-
      Light armour saves on 6, heavy on 5+ and gromril on 4+; a shield is worth one more. Each point of Strength
      above 3 takes one off.
  ward-save:
    name: Ward saves
    aliases: [magical save]
    summary: Rolled after armour, and even where armour is denied. Strength does not worsen it. One ward a wound.
  injury:
    name: Injury
    aliases: [injury roll, knocked down, stunned, out of action]
    summary: >-
      The wound that takes a model's last Wound, and each one after it, rolls a D6: 1–2 knocked down, 3–4 stunned,
      5–6 out of action. Of several dice, the worst counts.

rulings:
  helmet-once:
    name: Helmets against several injuries
    problem: The rulebook does not say whether a helmet is rolled for each injury die.
    summary: It is rolled once, against the final result.
  hazard-criticals:
    name: Criticals from hazards
    problem: The rulebook gives criticals to blows and shots, and is silent on fire and blasts.
    summary: Fire, blasts and falls cause no critical hits.
