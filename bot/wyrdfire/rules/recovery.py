"""A model's recovery, as its turn starts."""

from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.packs.harm import Status
from wyrdfire.rules import psychology
from wyrdfire.rules.combat import upkeep
from wyrdfire.rules.fire import turn_end
from wyrdfire.rules.verdicts import Taker


def recover(play: Play, model: Model) -> None:
    is_held_by_smoke = turn_end.smoke_holds(play, model)
    if model.status is Status.FLEEING:
        psychology.rally(play, Taker(model))
    elif model.status is Status.KNOCKED_DOWN:
        model.status = Status.STANDING
        model.this_turn["stood-up"] = 1
        play.say(f"{model.name} stands up", "recovery")
    elif model.status is Status.STUNNED and not is_held_by_smoke:
        model.status = Status.KNOCKED_DOWN
        play.say(f"{model.name} comes round → knocked down", "recovery")
    upkeep.recover(play, model)
