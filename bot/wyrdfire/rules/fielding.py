"""A warband takes the field: each of its warriors becomes a model of the game."""

from wyrdfire.game.pieces import Model
from wyrdfire.game.warband import Warrior


def model_of(warrior: Warrior, model_id: str, name: str, side: str | None = None) -> Model:
    """One member as a model. A characteristic that is no number, such as M2D6, is asked for when needed."""
    return Model(
        id=model_id,
        name=name,
        side=side,
        stats={stat: value for stat, value in warrior.stats.items() if isinstance(value, int)},
        traits=list(warrior.traits),
        gear=list(warrior.gear),
        rank=warrior.rank,
        warrior=warrior.id,
    )
