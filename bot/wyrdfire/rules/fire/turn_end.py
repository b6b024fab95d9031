"""What fire does at the end of each player's turn, under whichever rules govern it."""

from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.game.state import FireSystem
from wyrdfire.rules.fire import crater, town_cryer


def burn(play: Play) -> None:
    game = play.game
    if not game.burning:
        return
    if game.fire_system is FireSystem.CRATER:
        crater.burn(play)
    else:
        town_cryer.burn(play)
    if not game.burning:
        play.say("Every fire is out. Arson can start another.", "all-fires-out")


def smoke_holds(play: Play, model: Model) -> bool:
    """Whether smoke keeps a stunned model from coming round, which it does only in the crater's fire."""
    return play.game.fire_system is FireSystem.CRATER and crater.smoke_holds(play, model)
