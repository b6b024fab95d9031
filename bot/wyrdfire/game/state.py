"""The state of one game. It is decoded afresh for each command, so rules change it freely."""

from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from wyrdfire import limits
from wyrdfire.game.conditions import ConditionInForce
from wyrdfire.game.distances import Distances
from wyrdfire.game.glimpse import Glimpse
from wyrdfire.game.pieces import Building, Fire, Model, Side
from wyrdfire.game.stored import Stored
from wyrdfire.game.street import Street
from wyrdfire.refusal import Refusal


class Scenario(StrEnum):
    BATTLE = "battle"
    RESCUE = "rescue"


class FireSystem(StrEnum):
    TOWN_CRYER = "town-cryer"
    CRATER = "crater"
    NONE = "none"


class Phase(StrEnum):
    SET_UP = "set-up"
    PLAYING = "playing"
    ENDED = "ended"


class FireEvent(NamedTuple):
    """A building caught or went out."""

    turn: int
    building: str
    fire: Fire
    spread_from: str | None = None


class Game(Stored):
    number: int = 0
    """Counts the games of its channel. Game 0 is the blank one that stands in when no game is running."""
    edition: str = ""
    """The digest of the packs that it is played under."""
    house_packs: list[str] = Field(default_factory=list)
    scenario: Scenario = Scenario.BATTLE
    phase: Phase = Phase.SET_UP
    gms: list[int] = Field(default_factory=list)
    settings: dict[str, str] = Field(default_factory=dict)

    sides: list[Side] = Field(default_factory=list)
    """In seating order, which is the order of turns."""
    first: str | None = None
    active: str | None = None
    winner: str | None = None
    turn: int = 0
    """Rises when every side has played."""
    player_turn: int = 0
    """Rises whenever play passes on. The turn's buttons belong to one value of it."""
    turn_opened_at: int = 0
    turn_opened_in: int = 0
    """The entry that opened this player's turn."""
    last_seen: dict[str, Glimpse] = Field(default_factory=dict)
    """For each side, the table as it stood when its last turn ended."""

    buildings: list[Building] = Field(default_factory=list)
    distances: Distances = Field(default_factory=Distances)
    models: list[Model] = Field(default_factory=list)
    fire_system: FireSystem = FireSystem.TOWN_CRYER
    opening_fires_lit: bool = False
    fire_course: list[FireEvent] = Field(default_factory=list)
    condition: ConditionInForce | None = None
    street: Street | None = None

    last_ids: dict[str, int] = Field(default_factory=dict)
    rolled: dict[str, int] = Field(default_factory=dict)
    """How many dice each purpose and subject has had, which addresses the next."""

    def new_id(self, prefix: str) -> str:
        self.last_ids[prefix] = self.last_ids.get(prefix, 0) + 1
        return f"{prefix}{self.last_ids[prefix]}"

    def add_model(self, model: Model) -> Model:
        if len(self.models) >= limits.MODELS:
            raise Refusal(f"A game holds at most {limits.MODELS} models. Remove one with /model remove.")
        self.models.append(model)
        return model

    @property
    def is_running(self) -> bool:
        return self.number > 0 and self.phase is not Phase.ENDED

    @property
    def sides_in_play(self) -> list[Side]:
        return [side for side in self.sides if side.exit is None]

    @property
    def is_decided(self) -> bool:
        """Whether sides have dropped out until at most one is left."""
        return len(self.sides_in_play) < min(2, len(self.sides))

    @property
    def active_side(self) -> Side | None:
        return self.side(self.active)

    @property
    def burning(self) -> list[Building]:
        return [building for building in self.buildings if building.fire is Fire.BURNING]

    @property
    def models_present(self) -> list[Model]:
        """Those on the table now, in the order added."""
        return self._present(self.models)

    def _present(self, models: list[Model]) -> list[Model]:
        gone = {side.id for side in self.sides if side.exit}
        return [model for model in models if model.is_present and model.side not in gone]

    def side(self, side_id: str | None) -> Side | None:
        return next((side for side in self.sides if side.id == side_id), None)

    def side_of(self, person: int) -> Side | None:
        return next((side for side in self.sides if side.player == person), None)

    def building(self, building_id: str | None) -> Building | None:
        return next((building for building in self.buildings if building.id == building_id), None)

    def model(self, model_id: str | None) -> Model | None:
        return next((model for model in self.models if model.id == model_id), None)

    def models_of(self, side: Side) -> list[Model]:
        return [model for model in self.models if model.side == side.id]

    def occupants(self, building: Building) -> list[Model]:
        return self._present([model for model in self.models if model.inside == building.id])

    def fire_around(self, model: Model) -> Building | None:
        """The burning building that the model is in."""
        building = self.building(model.inside) if model.inside else None
        return building if building and building.is_burning else None
