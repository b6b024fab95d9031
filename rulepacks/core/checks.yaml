checks:
  always_passes: 1
  always_fails: 6
  leader_range: 6
  flight: 2D6
  rout_share: 4

rules:
  characteristic-test:
    name: Characteristic tests
    summary: Roll a D6 and pass on the characteristic or less. A natural 6 fails, however high the value.
  leadership-test:
    name: Leadership tests
    summary: Roll 2D6 and pass on the model's Leadership or less. A leader nearby may lend his.
  rout:
    name: Rout tests
    summary: >-
      Once a quarter of a warband is out of action, each of its turns starts with a Leadership test by its leader,
      or by the best of the rest if he is stunned or out. Failure loses the battle.
  rally:
    name: Fleeing and rallying
    aliases: [fleeing, rally]
    summary: >-
      A fleeing model tests Leadership in its recovery phase, unless the model closest to it is an enemy. A pass
      stops it, though it cannot move or shoot that turn. A failure sends it 2D6″ towards the nearest edge.
  recovery:
    name: Recovery
    summary: >-
      As a side's turn starts, its stunned models become knocked down and its knocked-down models stand. One that
      has just stood moves at half rate, cannot run or charge, and strikes last.
  first-turn:
    name: The first turn
    aliases: [roll-off]
    summary: Each side rolls a D6 and the highest starts. Ties roll again.

rulings:
  natural-one:
    name: A natural 1 on a test
    problem: The rulebook grants no automatic pass, but the crater's Driving Wind takes one for granted.
    summary: A natural 1 passes any characteristic test.
