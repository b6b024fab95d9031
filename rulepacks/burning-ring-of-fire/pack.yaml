pack:
  name: Burning Ring of Fire
  follows: “I Fell Into a Burning Ring of Fire”, a heroes-and-villains scenario for SuperSystem

rescue:
  goals: {4: 1, 5: 1, 6: 2}
  markers_a_goal: {heroes: 1, villains: 2}
  inferno_markers: 3
  civilian_survives_on: 4
  civilian_leap: 1
  flames_strength: 4
  collapse_strength: 6
  carries: 1
  resolve_penalty: 2
  vehicles:
    car:
      wrecked_by: 3
      examples: [car, sedan, SUV, pickup, pick-up, pickup truck, taxi]
    heavy:
      wrecked_by: 4
      examples: [construction, dump truck, trailer, train, bulldozer]
    reinforced:
      wrecked_by: 5
      examples: [armoured, armoured car, tank]
  experience:
    heroes: {standing: 2, out: 1, civilian: 1}
    villains: {standing: 3, out: 1, civilian: 1}
  extra_heroes: 2

  # The scenario leaves what follows to the players. These figures are ours.
  usual_floors: 3
  usual_civilians: 1
  ready_street:
    north: Bakery (2 floors), Hotel (4 floors), Library
    south: Tenement, Diner (2 floors), Bank
    vehicles: Sedan (by Bakery), Dump truck (by Hotel), Armoured car (by Bank)
    heroes: Beacon (5D), Comet (4D), Gale (4D), Rampart (6D)
    villains: Cinder (6D), Smog (5D)
    initiative_dice: 4
