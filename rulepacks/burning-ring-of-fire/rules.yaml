rules:
  goal-roll:
    name: Goal roll
    aliases: [goals, goal dice]
    summary: Throw a pool of D6. Each 4 or 5 scores one goal, each 6 scores two, and lower faces score nothing. 5D[1] means five dice with one re-roll.
  burning-street:
    name: The burning street
    aliases: [rescue, Burning Ring of Fire]
    summary: Two rows of buildings face each other, with civilians in each and vehicles between them. The fire has already ruined the first building of both rows. The villains lit it and defend; the heroes arrive to get people out, and do best with about two more characters.
  fire-markers:
    name: Initiative and fire markers
    aliases: [fire marker]
    summary: Compare each team's best initiative roll. For every goal of their lead, villains may place two small markers next to existing fire, and heroes may take one small marker from anywhere.
  wrecking:
    name: Wrecking a vehicle
    aliases: [wreck, vehicles]
    summary: An unopposed Strength or ranged damage roll wrecks a car with 3 goals, a heavy vehicle with 4 and a reinforced one with 5. Throwing a vehicle wrecks it too. The wreck gains a fire marker, new markers may touch any part of it, and it remains a weapon.
  inferno:
    name: Inferno
    summary: A new marker that touches a building goes on its roof. The third there turns them all into one inferno.
  burning-through:
    name: Burning through
    aliases: [burn through]
    summary: As each later round starts, an inferno destroys the level under it and drops to the next, until it rests on the lowest. Civilians on the destroyed level are lost, and characters there suffer a Strength 6 hit.
  at-the-windows:
    name: At the windows
    summary: When an inferno drops onto a floor, each civilian there rolls a D6, and is lost on 1-3 or reaches a window on 4-6. Heroes there leap clear without a roll.
  touched-by-fire:
    name: Touched by fire
    summary: A character who meets a marker or an inferno, however it happens, suffers a Strength 4 hit. A civilian rolls a D6, and is lost on 1-3 or lands 1″ from the nearest edge of the flames on 4-6.
  saving-civilians:
    name: Saving civilians
    aliases: [carrying civilians]
    summary: A hero holds one civilian, unless an ability allows more, and gains 1 experience for each brought out to the street while the battle lasts. A villain who takes a saved civilian back inside cancels that point and gains one.
  rescue-experience:
    name: Experience after a rescue
    summary: The battle is over when a team is defeated. A villain gains 3 experience if standing and a hero 2. Anyone who is out of action gains 1.
  resolve-after-fire:
    name: Resolve after fire
    aliases: [coup de grace]
    summary: Whoever was put out by flames or a collapsing floor takes 2 goals off their resolve roll after the battle. A hero put out that way rolls on the coup de grace table.

rulings:
  missing-tables:
    name: SuperSystem's own tables
    problem: The scenario relies on its game's knock-out check and after-battle tables, and prints none of them.
    summary: The bot invents no table. It reports the damage and who must roll, and the players tell it the results.
  strength-as-a-pool:
    name: Strength as a pool
    problem: The scenario does not explain how a hit of some Strength is resolved.
    summary: The Strength is a pool of goal dice, opposed by Damage Resistance. Each goal of the fire's lead costs 1 Vitality. A hit that scores no goal needs no resisting.
  goal-re-rolls:
    name: Re-rolls in a pool
    problem: The scenario does not say how re-rolls are spent.
    summary: Each goes to a different die that scored nothing. Players whose powers work otherwise roll for themselves and type the goals.
  opening-ruins:
    name: The two ruins
    problem: Nothing says how much fire there is at the start.
    summary: Each ruin is empty and holds an inferno at ground level.
  size-of-the-street:
    name: Size of the street
    problem: No numbers are given for floors, civilians or vehicles.
    summary: The players choose. A building listed by name alone has three floors with one civilian on each.
  initiative-ties:
    name: Initiative ties and unspent markers
    problem: Ties, several players to a team and unused markers are not covered.
    summary: Only the best roll of each team counts, and a tie moves no marker. Markers are optional, and lapse when the round ends.
  next-to-fire:
    name: Next to fire
    problem: It is unclear how fire leaves a roof, whether new markers count at once, and what happens when no small marker is left.
    summary: Markers, infernos and wrecks are all fire, from the moment they are placed, and whatever touches a burning building is next to its fire. The bot takes a building to touch its neighbours in the row and the street before it. The GM overrules where the table differs.
  infernos-stay:
    name: Infernos stay
    problem: The heroes remove small markers, and an inferno replaces three of them.
    summary: An inferno cannot be removed. It forms only when three markers lie on the roof together, and that building then takes no more.
  descent-of-an-inferno:
    name: Descent of an inferno
    problem: The rule and its example differ on what burns first, and neither “turn” nor “first floor” is defined.
    summary: The roof goes first, so an inferno needs one round for each floor to reach the ground. This happens before initiative. The ground floor never burns through, and its civilians roll once.
  windows-are-no-escape:
    name: Windows are no escape
    problem: Nothing says what becomes of civilians at a window, or whether the inferno also counts as touching them.
    summary: They roll once as it arrives. Any who are still there when their floor goes are lost.
  villains-burn-alike:
    name: Villains burn alike
    problem: Some passages name only heroes, and another names every character.
    summary: Villains also leap clear of a descending inferno. The 2 goals come off the resolve roll of any character, and only once.
  one-hit-at-a-time:
    name: One hit at a time
    problem: A collapse could also count as a fall and as touching fire, and so could staying in flames or lifting a wreck.
    summary: A collapse is its Strength 6 hit alone, and leaves the character on the floor below. Flames hit once for each new contact. Holding a burning wreck is harmless, and nobody who is already out is hit again.
  one-roll-to-wreck:
    name: One roll to wreck
    problem: It is unclear whether goals add up over several attacks, and whether a thrown wreck gains another marker.
    summary: A single roll must reach the number. A thrown wreck takes its marker along and gains no second. If it lands against a building, that marker goes on the roof.
  experience-once:
    name: Experience once a civilian
    problem: Carrying one civilian out and in again could earn experience without end.
    summary: A hero keeps the point only until the civilian is taken back inside; fire in the street does not cancel it. Only the first villain to do so gains one. Any building counts, burning or not.
  civilians-in-arms:
    name: Civilians in someone's arms
    problem: Nothing covers a civilian whose carrier is knocked out or caught by an inferno.
    summary: A carrier who is knocked out drops them on the spot. They leap clear of an inferno with their carrier and need no roll, but are lost with a floor that burns through. If flames touch them, they roll as usual and land on their own feet.
  defeat-in-a-rescue:
    name: Defeat in a rescue
    problem: The scenario defines neither defeat nor a winner.
    summary: A team is defeated when all its characters are knocked out, or it concedes. The bot reports experience and the tally of civilians, and names no winner.
