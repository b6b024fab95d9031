gear:
  light-armour: {name: Light armour, price: 20, save: 6}
  heavy-armour: {name: Heavy armour, price: 50, save: 5}
  shield: {name: Shield, price: 5, save_bonus: 1}
  helmet: {name: Helmet, price: 10, stun_save: 4}
