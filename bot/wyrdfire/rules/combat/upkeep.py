"""What attacks and spells leave to be dealt with as a turn starts."""

from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.packs.magic import Lasting
from wyrdfire.rules.checks import leadership_test
from wyrdfire.rules.combat.flames import burn
from wyrdfire.rules.combat.phase import Deed, record


def recover(play: Play, model: Model) -> None:
    """Called for each of the active side's models, after it has stood up or rallied."""
    fighting = model.fighting
    if fighting.is_netted:
        fighting.is_netted = False
        record(play, model, Deed.TANGLED)
        play.say(f"{model.name} is caught in a net, and cannot move, shoot or cast this turn", "net")
    for key in list(fighting.spells):
        _keep_up(play, model, key)
    if fighting.on_fire and model.is_present:
        burn(play, model)


def _keep_up(play: Play, model: Model, key: str) -> None:
    spell = play.book.spells[key]
    if spell.lasts is Lasting.WHILE_WILLED:
        verdict = leadership_test(play, model, "keep-spell", use_leader=False)
        play.say(f"{model.name}'s {spell.name}, {verdict} → {'holds' if verdict.passed else 'fades'}", key)
        if not verdict.passed:
            del model.fighting.spells[key]
