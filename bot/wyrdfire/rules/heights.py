"""Climbing, jumping and falling: Initiative tests, and the drop that follows a failed one."""

from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.names import counted
from wyrdfire.packs.checks import Trial
from wyrdfire.packs.profiles import Stat
from wyrdfire.refusal import Refusal
from wyrdfire.rules import verdicts
from wyrdfire.rules.checks import roll_characteristic
from wyrdfire.rules.fire.flames import remind_climber
from wyrdfire.rules.harm import suffer_hits
from wyrdfire.rules.verdicts import Taker, Verdict


def climb_up(play: Play, taker: Taker) -> Verdict:
    verdict = _test(play, taker, [Trial.CLIMB], "climbs")
    if not verdict.passed:
        play.say("↳ going up, he stays where he is; going down, he falls", Trial.CLIMB)
        if taker.model:
            _offer_fall(play, taker.model, taker.height)
    return verdict


def climb_down(play: Play, taker: Taker) -> Verdict:
    return _or_fall(play, taker, _test(play, taker, [Trial.CLIMB], "climbs down"))


def jump_gap(play: Play, taker: Taker) -> Verdict:
    return _or_fall(play, taker, _test(play, taker, [Trial.JUMP], "lands safely"))


def jump_down(play: Play, taker: Taker) -> Verdict:
    """With no height, a single test, as for a gap."""
    count = _tests_for_drop(play, taker, may_tumble=True)
    return _or_fall(play, taker, _test(play, taker, [Trial.JUMP], "lands safely", count))


def diving_charge(play: Play, taker: Taker) -> Verdict:
    count = _tests_for_drop(play, taker, may_tumble=False)
    verdict = _test(play, taker, [Trial.JUMP, Trial.DIVING_CHARGE], "dives into the fight", count)
    if verdict.passed:
        play.say("↳ +1 Strength and +1 to hit in this turn's combat", Trial.DIVING_CHARGE)
        if taker.model:
            taker.model.this_turn.update({"charged": 1, "diving-charge": 1})
    return _or_fall(play, taker, verdict)


def keep_footing(play: Play, taker: Taker) -> Verdict:
    return _or_fall(play, taker, _test(play, taker, [Trial.FALL], "does not fall"))


def fall(play: Play, model: Model, inches: float) -> None:
    strength = int(inches)
    if not strength:
        play.say(f"↳ {model.name} falls less than 1″, unhurt", "falling", "part-inches")
        return
    hits = play.roll(play.book.checks.fall_hits, "fall-hits", model)
    rules = ["falling"] if strength == inches else ["falling", "part-inches"]
    play.say(
        f"↳ {model.name} falls {inches:g}″: {hits} → {counted(hits.total, 'hit')} at S{strength}", *rules
    )
    suffer_hits(play, model, hits.total, strength, armour=False)


def _tests_for_drop(play: Play, taker: Taker, *, may_tumble: bool) -> int:
    checks = play.book.checks
    if taker.height is None:
        return 1
    count = int(taker.height // checks.inches_a_jump_test)
    knacks = verdicts.knacks_of(play, taker.model) if may_tumble else ()
    tumble = max((knack.safe_drop for _, knack in knacks), default=0)
    if taker.height > (highest := max(checks.highest_jump, tumble)):
        raise Refusal(
            f"A jump down is {highest}″ at most, not {taker.height:g}″. Climb down, or use /fall for a fall."
        )
    return min(count, 1) if tumble else count


def _test(play: Play, taker: Taker, trials: list[Trial], success: str, count: int = 1) -> Verdict:
    model, trial = taker.model, trials[-1]
    if model:
        _require_able(play, model, trial)
    verdicts.count_test(play, model, trial)
    if count:
        verdict = roll_characteristic(play, taker, Stat.I, trial, trials, count)
    else:
        verdict = Verdict.unrolled(f"under {play.book.checks.inches_a_jump_test}″", trial)
    verdicts.announce(play, model.name if model else None, verdict, f"passes: {success}")
    if trial is Trial.CLIMB:
        remind_climber(play)
    if model and verdict.passed and trial is not Trial.FALL:
        model.this_turn["moved"] = 1
    return verdict


def _require_able(play: Play, model: Model, trial: Trial) -> None:
    deed = "climb" if trial is Trial.CLIMB else "jump"
    if model.is_fallen and trial is not Trial.FALL:
        raise Refusal(f"{model.name} is {model.status.words} and cannot {deed}. If not, see /model set.")
    for key, knack in verdicts.knacks_of(play, model):
        if trial in knack.bars:
            raise Refusal(f"{model.name} cannot do that ({play.book.title(key)}). Find another way round.")


def _or_fall(play: Play, taker: Taker, verdict: Verdict) -> Verdict:
    if verdict.passed:
        return verdict
    hits = play.book.checks.fall_hits
    if taker.model and taker.height is not None:
        fall(play, taker.model, taker.height)
    elif taker.height is not None and taker.height < 1:
        play.say("↳ falls less than 1″, unhurt", "falling", "part-inches")
    elif taker.height is not None:
        play.say(f"↳ falls {taker.height:g}″: {hits} hits at S{int(taker.height)}, no armour save", "falling")
    else:
        play.say(f"↳ falls: {hits} hits at a Strength of the inches fallen, no armour save", "falling")
        if taker.model:
            _offer_fall(play, taker.model, None)
    return verdict


def _offer_fall(play: Play, model: Model, height: float | None) -> None:
    known = {"height": f"{height:g}"} if height else {}
    play.offer(f"{model.name} falls", "fall", {"model": model.name} | known)
