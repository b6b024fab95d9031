"""Models that leave the table for a while, and are no casualties."""

from wyrdfire import names
from wyrdfire.game.conditions import ConditionInForce
from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.packs.harm import Status


def vanish(state: ConditionInForce, model: Model) -> None:
    if model.status is not Status.VANISHED:
        state.vanished[model.id] = model.status
    model.status, model.inside = Status.VANISHED, None


def reappear(state: ConditionInForce, model: Model) -> None:
    model.status = state.vanished.pop(model.id, Status.STANDING)


def bring_all_back(play: Play, state: ConditionInForce) -> None:
    lost = [each for each in play.game.models if each.status is Status.VANISHED and each.id in state.vanished]
    for model in lost:
        reappear(state, model)
    if lost:
        play.say(
            f"Back from nowhere, unharmed: {names.all_of(each.name for each in lost)}.", "twisting-vanished"
        )
