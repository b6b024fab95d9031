"""A model's recovery, as its turn starts."""

from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.packs.harm import Status
from wyrdfire.rules.checks import rally
from wyrdfire.rules.combat import upkeep
from wyrdfire.rules.fire import turn_end


def recover(play: Play, model: Model) -> None:
    if model.status is Status.FLEEING:
        rally(play, model)
        play.note(
            f"{model.name} cannot rally if the closest model is an enemy; /model set mends that.", "rally"
        )
    elif model.status is Status.KNOCKED_DOWN:
        model.status = Status.STANDING
        model.this_turn["stood-up"] = 1
        play.say(f"{model.name} stands up", "recovery")
    elif model.status is Status.STUNNED and not turn_end.smoke_holds(play, model):
        model.status = Status.KNOCKED_DOWN
        play.say(f"{model.name} comes round → knocked down", "recovery")
    upkeep.recover(play, model)
