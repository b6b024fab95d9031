"""From hits to injuries: all the wound dice, then saves, then injuries."""

from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.names import counted
from wyrdfire.packs.harm import Status
from wyrdfire.packs.profiles import Stat
from wyrdfire.rules.modifiers import granted_ward

_SEVERITY = [Status.KNOCKED_DOWN, Status.STUNNED, Status.OUT]


def suffer_hits(play: Play, model: Model, count: int, strength: int, *, armour: bool = True) -> None:
    """Hits from a hazard, which cause no criticals."""
    wounds = _roll_to_wound(play, model, count, strength)
    if wounds and armour and (save := _armour_save(play, model, strength)):
        wounds = _save(play, model, wounds, save, "armour-save", "armour")
    if wounds and (ward := _ward_save(play, model)):
        wounds = _save(play, model, wounds, ward, "ward-save", "ward")
    if wounds:
        _lose_wounds(play, model, wounds)


def lay_low(play: Play, model: Model, status: Status) -> Status:
    """Knock a model down, stun it or put it out, never for the better. Returns what became of it."""
    if status is Status.STUNNED and play.has(model, "no-pain"):
        status = Status.KNOCKED_DOWN
    if model.status not in _SEVERITY or _SEVERITY.index(status) > _SEVERITY.index(model.status):
        model.status = status
    if "frenzy" in model.traits:
        model.traits.remove("frenzy")
    return model.status


def _roll_to_wound(play: Play, model: Model, count: int, strength: int) -> int:
    chart = play.book.harm.to_wound
    toughness = play.stat(model, Stat.T)
    needed = chart.get(min(strength - toughness, max(chart)))
    if needed is None:
        play.say(f"↳ S{strength} cannot wound T{toughness}", "to-wound")
        return 0
    checks = [play.at_least(needed, "wound", model) for _ in range(count)]
    wounds = sum(check.passed for check in checks)
    shown = "".join(str(check.roll) for check in checks)
    play.say(f"↳ wounds on {needed}+: {shown} → {counted(wounds, 'wound')}", "to-wound", "hazard-criticals")
    return wounds


def _armour_save(play: Play, model: Model, strength: int) -> int | None:
    harm = play.book.harm
    gear = [play.book.gear[key] for key in model.gear if key in play.book.gear]
    save = min((item.save for item in gear if item.save), default=7)
    save -= max((item.save_bonus for item in gear), default=0)
    save += min(max(strength - harm.save_modifier_from + 1, 0), harm.worst_save_modifier)
    return save if save <= 6 else None


def _ward_save(play: Play, model: Model) -> int | None:
    wards = [trait.ward for key in model.traits if (trait := play.book.traits.get(key)) and trait.ward]
    if granted := granted_ward(play, model):
        wards.append(granted[0])
    return min(wards, default=None)


def _save(play: Play, model: Model, wounds: int, needed: int, rule: str, name: str) -> int:
    checks = [play.at_least(needed, rule, model) for _ in range(wounds)]
    saved = sum(check.passed for check in checks)
    play.say(f"↳ {name} {needed}+: {''.join(str(check.roll) for check in checks)} → {saved} saved", rule)
    return wounds - saved


def _lose_wounds(play: Play, model: Model, wounds: int) -> None:
    left = max(play.stat(model, Stat.W) - model.wounds_lost, 0)
    model.wounds_lost += min(wounds, left)
    if wounds < left:
        play.say(f"↳ {model.name} has {counted(left - wounds, 'Wound')} left", "injury")
        return
    table = play.book.harm.injuries["hard-to-kill" if play.has(model, "hard-to-kill") else "normal"]
    rolls = [play.row(table, "injury", model) for _ in range(wounds - max(left - 1, 0))]
    worst = max((row.status for _, row in rolls), key=_SEVERITY.index)
    line = play.say(f"↳ injury {''.join(str(roll) for roll, _ in rolls)}", "injury")
    helmet = next((item for key in model.gear if (item := play.book.gear.get(key)) and item.stun_save), None)
    if worst is Status.STUNNED and helmet and helmet.stun_save and not play.has(model, "no-pain"):
        check = play.at_least(helmet.stun_save, "helmet", model)
        play.extend(line, f", helmet {check.target}+: {check.roll}", "helmet-once")
        worst = Status.KNOCKED_DOWN if check.passed else worst
    play.extend(line, f" → {model.name} is {lay_low(play, model, worst).words}")
