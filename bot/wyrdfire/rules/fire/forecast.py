"""Where the fire is likely to go: the turn's own fire rules, run many times with throwaway dice."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pydantic import Field

from wyrdfire.dice.odds import Sampler
from wyrdfire.game.distances import Distances
from wyrdfire.game.pieces import Building, Side
from wyrdfire.game.play import P, Play
from wyrdfire.game.reports import Line, Style
from wyrdfire.game.state import Game
from wyrdfire.packs.rulebook import Rulebook
from wyrdfire.rules.fire import turn_end

RUNS = 2000
FEWEST_RUNS = 100
EFFORT = 400_000
"""Dice thrown, times buildings. A great fire on a crowded table stops here, with fewer runs and a wider margin."""

_WIDEST_95_IN_100 = 1.96 * 0.5


@dataclass(frozen=True)
class Forecast:
    runs: int
    alight: dict[str, list[float]]
    """By building: its chance of burning after each turn."""
    ever_alight: dict[str, float]
    """Its chance of burning now or after any of them."""
    no_fire_left: list[float]
    lacking: dict[str, list[str]]
    """From each building that spread, those whose distance the rules would have asked for."""

    @property
    def margin(self) -> float:
        """Each figure is at least this near to the truth 19 times in 20."""
        return _WIDEST_95_IN_100 / math.sqrt(self.runs)


def forecast(game: Game, book: Rulebook, turns: int, seed: int, runs: int = RUNS) -> Forecast:
    """Over the ends of the next players' turns, with no arson and with the dousing as it stands."""
    play = _Rehearsal(game, book, seed)
    buildings = play.game.buildings
    alight = {building.id: [0] * turns for building in buildings}
    ever, no_fire = dict.fromkeys(alight, 0), [0] * turns
    done = effort = 0
    while done < runs and (done < FEWEST_RUNS or effort < EFFORT):
        play.rewind()
        burnt = {building.id for building in play.game.burning}
        for turn in range(turns):
            turn_end.burn(play)
            burning = play.game.burning
            no_fire[turn] += not burning
            for building in burning:
                alight[building.id][turn] += 1
                burnt.add(building.id)
        for each in burnt:
            ever[each] += 1
        done, effort = done + 1, effort + len(play.throws) * len(buildings)
    return Forecast(
        runs=done,
        alight={each: [count / done for count in counts] for each, counts in alight.items()},
        ever_alight={each: count / done for each, count in ever.items()},
        no_fire_left=[count / done for count in no_fire],
        lacking={
            source.id: [each.id for each in buildings if each.id in play.lacking[source.id]]
            for source in buildings
            if play.lacking[source.id]
        },
    )


class _Survey(Distances):
    """The table's distances, each worked out once. What one run supposes teaches it nothing."""

    gaps: dict[tuple[str, str], float | None] = Field(default_factory=dict)

    def gap(self, one: Building, other: Building) -> float | None:
        try:
            return self.gaps[one.id, other.id]
        except KeyError:
            return self.gaps.setdefault((one.id, other.id), super().gap(one, other))

    def learn_within(self, one: Building, other: Building, reach: float, is_within: bool) -> None:
        pass

    def learn_nearest(self, source: Building, nearest: Building, others: Iterable[Building]) -> None:
        pass


class _Rehearsal(Play):
    """A play on a copy of the buildings alone, since no model changes a fire's course.

    Where the rules would ask for a distance, it notes the lack and keeps the fire to what is known.
    """

    def __init__(self, game: Game, book: Rulebook, seed: int) -> None:
        table = Game(
            settings=game.settings,
            fire_system=game.fire_system,
            buildings=[building.model_copy() for building in game.buildings],
            distances=_Survey(**dict(game.distances)),
        )
        super().__init__(table, book, Sampler(seed))
        self._at_first = {building.id: building for building in game.buildings}
        self._copies = {building.id: building for building in table.buildings}
        self.lacking: dict[str, set[str]] = defaultdict(set)

    def rewind(self) -> None:
        for event in self.game.fire_course:
            copy, original = self._copies[event.building], self._at_first[event.building]
            copy.fire, copy.dousers = original.fire, original.dousers
        self.game.fire_course.clear()
        self.throws.clear()

    def say(self, text: str, *rules: str, style: Style = Style.PLAIN) -> Line:
        return Line(text)

    def extend(self, line: Line, text: str, *rules: str) -> None:
        pass

    def note(self, text: str, *rules: str) -> None:
        pass

    def ask_one(self, key: str, text: str, among: Sequence[P], decider: Side | None = None) -> P:
        """Some are known to be in reach, but not which is nearest."""
        source, reach = self._note_lack(key, among), self.book.town_cryer_fire.reach
        is_within = self.game.distances.is_within
        return self.pick([each for each in among if is_within(source, self._copies[each.id], reach)], "")[1]

    def ask_one_or_none(
        self, key: str, text: str, among: Sequence[P], decider: Side | None = None
    ) -> P | None:
        self._note_lack(key, among)
        return None

    def ask_several(self, key: str, text: str, among: Sequence[P], decider: Side | None = None) -> list[P]:
        self._note_lack(key, among)
        return []

    def _note_lack(self, key: str, among: Sequence[P]) -> Building:
        """The key of each of the fire's questions ends with the building that it is about."""
        source, gap = self._copies[key.split()[-1]], self.game.distances.gap
        self.lacking[source.id].update(each.id for each in among if gap(source, self._copies[each.id]) is None)
        return source
