traits:
  daemon-soul:
    name: Daemon Soul
    aliases: [demon soul]
    summary: A mutation. Shrugs off a spell or a prayer on 4+.
    edges: [{resist: 4}]
  blackblood:
    name: Blackblood
    summary: A mutation. When it loses a Wound in melee, everyone in base contact takes a Strength 3 hit.
    by_hand: when it loses a Wound in melee, /hit everyone in base contact at Strength 3
  spines:
    name: Spines
    summary: A mutation. Each combat phase opens with a Strength 1 hit on everyone in base contact.
    by_hand: as the combat phase opens, /hit everyone in base contact at Strength 1
  tentacle:
    name: Tentacle
    summary: A mutation. One opponent loses an Attack, though never its last.
    edges: [{when: [melee], foe_attacks: -1}]
    by_hand: it hinders one opponent only, so give any other its full number with attacks
  cloven-hoofs:
    name: Cloven Hoofs
    aliases: [cloven hooves]
    summary: A mutation. +1 Movement.
  extra-arm:
    name: Extra Arm
    summary: A mutation. The arm holds a one-handed weapon for +1 Attack, or a shield or buckler.
    edges: [{when: [melee], attacks: 1}]
  hideous:
    name: Hideous
    summary: A mutation. Causes Fear.
    implies: [fear]
  scorpion-tail:
    name: Scorpion Tail
    summary: A mutation. One more attack at Strength 5, or Strength 2 against a foe immune to poison.
    edges: [{when: [melee], extra_blow: {strength: 5, against_immune: 2}}]
  great-claw:
    name: Great Claw
    aliases: [giant claw]
    summary: A mutation. One more attack at +1 Strength, from an arm that can hold nothing.
    edges: [{when: [melee], extra_blow: {bonus: 1}, knacks: [takes-a-hand]}]
