"""The fires that a battle opens with."""

from wyrdfire.game.pieces import Building, Fire
from wyrdfire.game.play import Play
from wyrdfire.game.state import FireSystem
from wyrdfire.names import counted
from wyrdfire.rules.fire.flames import blaze, catch, remind_of_limits


def light_opening_fires(play: Play) -> bool:
    """Returns whether any building could take one. If none could, the fires are still owed."""
    game = play.game
    if game.fire_system is FireSystem.CRATER:
        return _light_crater_fires(play)
    if game.fire_system is FireSystem.NONE:
        return False
    candidates = [each for each in _intact(play) if not each.is_objective and not each.is_road]
    count = play.roll(blaze(play).opening_fires, "opening-fires").total if candidates else 0
    return _light(play, candidates, count, "opening-fire", "first-fire-candidates")


def crater_breaks_out(play: Play) -> None:
    """The Fire condition, in a game that may already have a fire of its own."""
    game = play.game
    has_town_cryer = game.fire_system is FireSystem.TOWN_CRYER
    if has_town_cryer and play.setting("two-fires") == "town-cryer":
        play.say("The Town Cryer rules go on governing every fire.", "two-fires")
    else:
        game.fire_system, game.opening_fires_lit = FireSystem.CRATER, False
        if has_town_cryer:
            play.say(
                "The crater's table now governs every fire. Town Cryer's arson still applies.", "two-fires"
            )
    if not _light_crater_fires(play):
        play.note("No building outside the zones can burn yet. List some with /map add, then /fire start.")


def _light_crater_fires(play: Play) -> bool:
    candidates = [building for building in _intact(play) if not building.in_zone and not building.is_road]
    if not candidates:
        return False
    count = play.roll(play.book.crater_fire.opening_fires, "opening-fires")
    play.say(f"{count} → {counted(count.total, 'fire')}", "crater-opening-fires", "crater-spread-targets")
    return _light(play, candidates, count.total, "crater-opening-fires")


def _intact(play: Play) -> list[Building]:
    return [building for building in play.game.buildings if building.fire is Fire.INTACT]


def _light(play: Play, candidates: list[Building], count: int, *rules: str) -> bool:
    if not candidates:
        return False
    for _ in range(min(count, len(candidates))):
        working, building = play.pick(candidates, "opening-fire")
        candidates.remove(building)
        play.say(f"🔥 {f'{working} → ' if working else ''}{building.name} is alight", *rules)
        catch(play, building)
    remind_of_limits(play)
    play.game.opening_fires_lit = True
    return True
