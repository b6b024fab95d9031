"""The start of a round: infernos burn through, and then the teams roll for initiative."""

from collections.abc import Mapping, Sequence

from wyrdfire.game.play import Play
from wyrdfire.game.state import Phase
from wyrdfire.game.street import Street
from wyrdfire.packs.rescue import Team
from wyrdfire.rules.rescue import infernos, initiative, markers, teams
from wyrdfire.rules.rescue.goals import Effort


def open_round(play: Play, street: Street, efforts: Mapping[Team, Sequence[Effort]]) -> None:
    game = play.game
    game.phase = Phase.PLAYING
    game.turn += 1
    game.player_turn += 1
    play.heading(f"🔥 Round {game.turn}")
    markers.give_up_markers(play, street)
    is_burning_through = any(house.doomed_floor for house in street.houses)
    infernos.burn_through(play, street)
    if teams.defeated(game, street):
        return
    if is_burning_through:
        play.heading("Initiative")
    initiative.contest(play, street, efforts)
