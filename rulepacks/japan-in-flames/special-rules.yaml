rules:
  avoid-stun:
    name: Avoid stun
    summary: A helmet turns stunned into knocked down on 4+, whatever the attacker's Strength.
  cavalry-bonus:
    name: Cavalry bonus
    summary: If you play with mounts, a rider's spear has +1 Strength in the turn that he charges.
  pick-target:
    name: Pick target
    summary: A hunting rifle may shoot at any enemy in sight, where others must take the closest.
  save-modifier:
    name: Save modifier
    summary: >-
      How much worse a weapon makes the armour save. Pistols, handguns and hunting rifles give −2 in all, with
      their Strength included; a legendary bow gives −1.
  thrown-weapon:
    name: Thrown weapon
    summary: Throwing stars and knives ignore the penalties for range and for moving, and are no use in melee.
  unwieldy:
    name: Unwieldy
    summary: A spearman's other hand can hold a shield or a buckler, but no second weapon.
