"""What a player is told and offered next, so that the whole sequence can be tapped through."""

from collections.abc import Iterable

from wyrdfire.game.campaigning import Step
from wyrdfire.game.play import Play
from wyrdfire.game.reports import Lasts
from wyrdfire.game.warband import Rank, Warband
from wyrdfire.names import all_of, counted, shorten
from wyrdfire.rosters.worth import rating
from wyrdfire.rules.campaign import income
from wyrdfire.rules.campaign.searching import searchers
from wyrdfire.rules.campaign.steps import homecoming_of, next_step

COMMANDS = {
    Step.PITS: "campaign pits",
    Step.EXPERIENCE: "campaign experience",
    Step.SUCCESSION: "campaign succession",
    Step.ADVANCES: "campaign advance",
    Step.EXPLORATION: "campaign explore",
    Step.WYRDSTONE: "campaign sell",
    Step.UPKEEP: "campaign upkeep",
    Step.TRADING: "campaign finish",
}
_LABELS = {
    Step.PITS: "Fight in the pits",
    Step.EXPERIENCE: "Take experience",
    Step.SUCCESSION: "Find a successor",
    Step.ADVANCES: "Roll advances",
    Step.EXPLORATION: "Explore",
}


def offer_first_step(play: Play, warband: Warband) -> None:
    """One button, among those of the other warbands at the end of a battle."""
    step = next_step(warband)
    label = f"{shorten(warband.name, 40)}: {step}"
    if step in _LABELS:
        _offer(play, warband, label, step, is_primary=True)
    else:
        play.offer(label, "campaign next", {"warband": warband.name}, lasts=Lasts.ALWAYS, is_primary=True)


def prompt(play: Play, warband: Warband) -> None:
    """Say where the warband stands, and offer its next step."""
    play.status(
        f"{warband.treasury} gc · {counted(warband.shards, 'shard')} · rating {rating(play.book, warband)}"
    )
    match step := next_step(warband):
        case None:
            play.status("Ready for the next battle.")
            return
        case Step.WYRDSTONE:
            _prompt_sale(play, warband)
            return
        case Step.TRADING:
            _prompt_trading(play, warband)
            return
        case Step.UPKEEP:
            due = income.upkeep_due(play.book, warband)
            play.status(f"Next: upkeep for {all_of(each.name for each in income.awaiting_upkeep(warband))}")
            _offer(play, warband, f"Pay {due} gc", step, is_primary=True)
            _offer(play, warband, "Let some go", step, asks=["dismiss"])
        case _:
            play.status(f"Next: {step}")
            _offer(play, warband, _LABELS[step], step, is_primary=True)


def _prompt_sale(play: Play, warband: Warband) -> None:
    most = income.best_lot(play.book, warband)
    prices = {lot: income.wyrdstone_price(play.book, warband, lot) for lot in range(most, 0, -1)}
    play.status("Next: sell wyrdstone, in one lot")
    for lot, price in prices.items():
        _offer(
            play, warband, f"Sell {lot} for {price} gc", Step.WYRDSTONE, shards=lot, is_primary=lot == most
        )
    _offer(play, warband, "Keep it all", Step.WYRDSTONE, shards=0)


def _prompt_trading(play: Play, warband: Warband) -> None:
    able, veterans = searchers(warband), warband.campaigning.veterans
    play.status("Next: hire and trade, then finish")
    if able:
        play.status(f"Rare searches left: {all_of(hero.name for hero in able)}")
    if veterans is not None:
        play.status(f"Veterans for hire: {veterans} xp")
    groups = [warrior for warrior in warband.warriors if warrior.rank is Rank.HENCHMAN]
    awaits_veterans = veterans is None and any(group.experience for group in groups)
    can_reinforce = any(group.experience <= (veterans or 0) for group in groups)
    _offer(play, warband, "Finish", Step.TRADING, is_primary=True)
    for is_of_use, label, command, asks in (
        (True, "Recruit", "campaign recruit", ["count", "name", "gear"]),
        (awaits_veterans, "Roll for veterans", "campaign veterans", []),
        (can_reinforce, "Add to a group", "campaign reinforce", ["count"]),
        (bool(able), "Search for a rare item", "trade rare", ["hero"]),
        (True, "Buy", "trade buy", []),
        (True, "Sell gear", "trade sell", []),
        (True, "Move gear", "campaign give", ["to", "giver"]),
    ):
        if is_of_use:
            play.offer(label, command, {"warband": warband.name}, asks=asks, lasts=Lasts.ALWAYS)


def _offer(
    play: Play,
    warband: Warband,
    label: str,
    step: Step,
    *,
    asks: Iterable[str] = (),
    shards: int | None = None,
    is_primary: bool = False,
) -> None:
    """The button names its battle, so that one left over from an earlier battle does nothing."""
    options = {"warband": warband.name}
    if home := homecoming_of(warband):
        options["battle"] = str(home.battle)
    if shards is not None:
        options["shards"] = str(shards)
    play.offer(label, COMMANDS[step], options, asks=asks, lasts=Lasts.ALWAYS, is_primary=is_primary)
