"""One model's attack in melee, from the first die to the injury."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.names import counted
from wyrdfire.packs.edges import Knack, When
from wyrdfire.packs.harm import Status
from wyrdfire.packs.profiles import Stat
from wyrdfire.refusal import Refusal
from wyrdfire.rules.combat import guns
from wyrdfire.rules.combat.arms import Arms, ChoiceOfArms
from wyrdfire.rules.combat.assault import Assault, Step, Volley, opening, resolve, with_modifiers
from wyrdfire.rules.combat.blows import Striker
from wyrdfire.rules.combat.circumstances import Bout, engage, foes_of, melee_going_on
from wyrdfire.rules.combat.coatings import coat
from wyrdfire.rules.combat.edges import Granted, always_in_force, edges_of, in_a_sentence
from wyrdfire.rules.combat.flames import set_alight
from wyrdfire.rules.combat.hitting import aiming_steps, landing_steps
from wyrdfire.rules.combat.injuring import Finish, injuring_steps
from wyrdfire.rules.combat.naming import FIST, PLAIN, Named
from wyrdfire.rules.combat.objections import Leeway, check_able, check_target
from wyrdfire.rules.combat.phase import Deed, has_done, record
from wyrdfire.rules.combat.reminders import name_the_unapplied, name_the_variants
from wyrdfire.rules.combat.wounding import wounding_steps
from wyrdfire.rules.harm import inflict

_UNTOLD = {
    When.FIRST_ROUND: "in a first round: give charging or first-round",
    When.OUTNUMBERED: "against two or more foes: give outnumbered",
    When.INDOORS: "in a building or a ruin: give indoors",
}


class Weapons(NamedTuple):
    """What the players named. Left out, each fights with what it has been using, or else its best."""

    attacker: Named | None = None
    target: Named | None = None


@dataclass(frozen=True)
class Strike:
    """A melee attack that is ready to roll."""

    striker: Striker
    assault: Assault
    their_bout: Bout
    their_arms: Arms
    as_told: Bout

    @property
    def heading(self) -> str:
        striker = self.striker
        verb = "pokes" if self.is_poke else "charges" if striker.bout.charging else "attacks"
        return f"{striker.model.name} {verb} {striker.target.name} with {striker.arms}"

    @property
    def is_poke(self) -> bool:
        melee = self.striker.arms.main.melee
        return bool(melee and melee.reach)

    @property
    def steps(self) -> list[Step]:
        return [*aiming_steps(self.assault), *self.to_land, *self.to_harm]

    @property
    def to_land(self) -> list[Step]:
        return [] if self.assault.target.status is Status.STUNNED else landing_steps(self.assault)

    @property
    def to_harm(self) -> list[Step]:
        if self.assault.target.status is Status.STUNNED:
            return [Finish(self.assault)]
        return [*wounding_steps(self.assault), *injuring_steps(self.assault)]

    def describe(self) -> None:
        """Say how many attacks there are, and why any needs no roll to hit."""
        striker, play, target = self.striker, self.assault.play, self.assault.target
        if target.status is Status.STUNNED:
            return
        volleys = self.assault.volleys
        count = counted(sum(volley.count for volley in volleys), "attack")
        parts = [f"{volley.count} {volley.name}" for volley in volleys] if len(volleys) > 1 else []
        if modifiers := striker.attack_modifiers:
            own = play.stat(striker.model, Stat.A)
            main = with_modifiers(f"A{own}", modifiers, "").removesuffix(" = ")
            parts = (
                [main, *parts[1:]] if parts else [main, *["1 other hand"] * bool(striker.arms.second_weapon)]
            )
        opens = ", first round" if striker.bout.first_round else ""
        rules = ["two-weapons"] * bool(striker.arms.second_weapon) + ["poke"] * self.is_poke
        rules += ["pistols-in-melee", "gun-saves"] * bool(striker.arms.pistols)
        play.say(f"{count}{opens}{': ' if parts else ''}{', '.join(parts)}", striker.arms.main.key, *rules)
        if target.is_fallen:
            play.say(f"↳ {target.name} is knocked down → hit with no roll", "fallen-targets")
        elif volleys[0].to_hit is None:
            reason = "automatic" if striker.bout.automatic else f"{target.name} has WS0"
            play.say(f"↳ {reason} → hit with no roll", "melee-to-hit")

    def remind(self) -> None:
        striker, play = self.striker, self.assault.play
        model, arms = striker.model, striker.arms
        if arms.main.key == FIST and not any(
            item.melee for key in model.gear if (item := play.book.gear.get(key))
        ):
            play.note(
                f"{model.name} has no melee weapon listed. Add gear, or the trait Natural weapons.", FIST
            )
        self._name_the_untold()
        name_the_variants(play, model, arms.held)
        name_the_unapplied(play, model, arms.held)
        name_the_unapplied(play, striker.target)

    def _name_the_untold(self) -> None:
        striker, play, told = self.striker, self.assault.play, self.as_told
        is_known = told.first_round is not None or melee_going_on(play, striker.model, striker.target, told)
        unsaid = {
            When.FIRST_ROUND: not is_known,
            When.OUTNUMBERED: told.outnumbered is None,
            When.INDOORS: told.indoors is None,
        }
        now = striker.bout.now(play, striker.model)
        for source in (*striker.arms.held, *always_in_force(play, striker.model)):
            rolled = [edge for edge in source.edges if Knack.STRIKE_FIRST not in edge.knacks]
            waits_for = {when for edge in rolled for when in edge.when}
            waits_for |= {When.FIRST_ROUND} if source.key == "hatred" else set()
            for when in sorted(waits_for - now):
                if unsaid.get(when):
                    play.note(
                        f"Not counted: {in_a_sentence(source)}, which helps {_UNTOLD[when]}.", source.key
                    )


def fight(
    play: Play,
    attacker: Model,
    target: Model,
    bout: Bout | None = None,
    weapons: Weapons | None = None,
    leeway: Leeway = Leeway.NONE,
) -> None:
    strike(prepare_strike(play, attacker, target, bout or Bout(), weapons or Weapons(), leeway))


def prepare_strike(
    play: Play, attacker: Model, target: Model, as_told: Bout, weapons: Weapons, leeway: Leeway
) -> Strike:
    """Work the attack out. It rolls nothing and changes nothing."""
    check_target(play, attacker, target)
    check_able(play, attacker, "attack", leeway)
    _check_the_fallen(play, attacker, target, leeway)
    bout = as_told.settled(play, attacker, target)
    their_bout = bout.as_met_by(play, target, attacker)
    arms = _arms_of(play, attacker, target, bout, weapons.attacker, leeway)
    their_arms = _arms_of(play, target, attacker, their_bout, weapons.target, leeway)
    defence = edges_of(play, target, their_bout.now(play, target), attacker)
    striker = Striker(play, attacker, target, bout, arms, defence)
    volleys = [Volley("blow", 1, None)] if target.status is Status.STUNNED else striker.volleys()
    if not volleys:
        raise Refusal(f"{attacker.name} has no Attacks. Change that with /model set, or give attacks.")
    assault = Assault(
        play,
        target,
        volleys,
        defence,
        attacker,
        is_melee=True,
        most_criticals=0 if has_done(attacker, Deed.CRITICAL) else 1,
        has_shield_hand=their_arms.has_shield,
        stated_save=bout.save,
        parries=[] if has_done(target, Deed.PARRIED) else _parries(play, target, their_arms),
    )
    return Strike(striker, assault, their_bout, their_arms, as_told)


def strike(prepared: Strike) -> None:
    assault, striker = prepared.assault, prepared.striker
    play, attacker, target = assault.play, striker.model, assault.target
    play.heading(f"⚔️ {prepared.heading}")
    prepared.describe()
    was_standing = not target.is_fallen
    struck = resolve(play, aiming_steps(assault), opening(assault))
    hits = resolve(play, prepared.to_land, struck)
    if _parries(play, target, prepared.their_arms) and struck.blows and not assault.parries:
        play.note(f"{target.name} has had this phase's parry.", "parry")
    outcome = inflict(assault, prepared.to_harm, hits)
    set_alight(assault, hits.blows)

    prepared.remind()
    if struck.tally.best_die:
        record(play, target, Deed.PARRIED)
    if outcome.tally.criticals:
        record(play, attacker, Deed.CRITICAL)
    if was_standing and target.is_fallen:
        record(play, attacker, Deed.FELLED, target)
    _remember(prepared)


def _arms_of(play: Play, model: Model, foe: Model, bout: Bout, named: Named | None, leeway: Leeway) -> Arms:
    choice = ChoiceOfArms(play, model, foe, bout)
    arms = choice.named(named, leeway) if named else choice.usual()
    if named is None and arms.main.key == FIST and (unknown := _unknown_gear(play, model)):
        return replace(arms, main=play.book.gear[PLAIN].model_copy(update={"name": unknown}))
    return arms


def _unknown_gear(play: Play, model: Model) -> str | None:
    """With no weapon that the packs know, an item that they do not know is taken to be his weapon."""
    return next((key for key in model.gear if play.book.edged(key) is None), None)


def _check_the_fallen(play: Play, attacker: Model, target: Model, leeway: Leeway) -> None:
    if not target.is_fallen:
        return
    if has_done(attacker, Deed.FELLED, target):
        reason = f"{attacker.name} felled {target.name} in this phase, and cannot also finish him off"
        leeway.object(play, reason, "Another warrior can.", "fallen-targets")
    elif standing := [foe.name for foe in foes_of(play, attacker) if not foe.is_fallen]:
        reason = (
            f"{attacker.name} is fighting {standing[0]}, who is standing, and so cannot attack the fallen"
        )
        leeway.object(play, reason, "", "fallen-targets")


def _parries(play: Play, model: Model, arms: Arms) -> list[Granted]:
    """One parry, however many swords. A buckler beside a sword is a second try."""
    if model.is_fallen or arms.in_both_hands:
        return []
    each = [(item, edges_of(play, model, [When.MELEE], using=[item])) for item in arms.held]
    able = [(item, edges, parry) for item, edges in each if (parry := edges.knack(Knack.PARRY))]
    has_both = len({item.counts_as("buckler") for item, _, _ in able}) > 1
    has_reroll = has_both or any(edges.knack(Knack.PARRY_REROLL) for _, edges, _ in able)
    return [able[0][2]] * (2 if has_reroll else 1) if able else []


def _remember(prepared: Strike) -> None:
    striker, play = prepared.striker, prepared.assault.play
    attacker, target, arms = striker.model, striker.target, striker.arms
    coat(play, attacker, arms.main)
    record(play, attacker, Deed.FOUGHT)
    if prepared.is_poke:
        play.note(f"A poke starts no melee, and {target.name} cannot strike back.", "pike-reply")
        return
    engage(play, target, attacker, prepared.their_bout)
    melee = engage(play, attacker, target, striker.bout)
    melee.held, melee.in_both_hands = [item.key for item in arms.held], arms.in_both_hands
    fired = {volley.name for volley in prepared.assault.volleys}
    for pistol in (item for item in arms.pistols if in_a_sentence(item) in fired):
        melee.has_fired = True
        guns.discharge(play, attacker, pistol)
