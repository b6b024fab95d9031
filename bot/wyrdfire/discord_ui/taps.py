"""From a tapped component or a submitted form to the command that it stands for."""

from collections.abc import Mapping
from typing import Any

from wyrdfire.commands import catalogue
from wyrdfire.discord_ui import custom_ids, forms
from wyrdfire.discord_ui.custom_ids import Tap
from wyrdfire.game.questions import Question
from wyrdfire.game.reports import Button
from wyrdfire.referee.messages import Guard, Reply
from wyrdfire.referee.referee import Referee
from wyrdfire.refusal import Refusal
from wyrdfire.storage.tables import Place

EXPIRED = "That button no longer works, and nothing was rolled. Run the command again, or use /board."


async def stored_tap(referee: Referee, place: Place, reference: str) -> Tap:
    entry, index, check = reference.split(":")
    offer = await referee.offer(place, int(entry), check)
    if offer is None or int(index) >= len(offer.buttons):
        raise Refusal(EXPIRED)
    return custom_ids.guarded(offer.buttons[int(index)], offer, once=f"{entry}:{index}")


async def asked(referee: Referee, place: Place, reference: str) -> tuple[Question, Reply]:
    reply = await referee.replay(place, int(reference.partition(":")[0]))
    if reply is None or reply.offer.question is None:
        raise Refusal(EXPIRED)
    return reply.offer.question, reply


async def answer_tap(referee: Referee, place: Place, reference: str, data: Mapping[str, Any]) -> Tap:
    """An answer by button, by dropdown, or by a page of dropdowns."""
    question, reply = await asked(referee, place, reference)
    typed: list[str] = []
    if "components" in data:
        fields = forms.submitted(data)
        typed = [text.replace("<@", "@") for text in fields.pop(forms.TYPED, [])]
        picked = [index for indexes in fields.values() for index in indexes]
    else:
        picked = data.get("values") or [reference.partition(":")[2]]
    if not all(index.isdecimal() and int(index) < len(question.choices) for index in picked):
        raise Refusal(EXPIRED)
    choice = ", ".join([*(question.choices[int(index)].name for index in picked), *typed])
    if not choice:
        raise Refusal("Nothing was chosen. Pick an answer, or none.")
    return Tap(Button("Answer", "answer", {"choice": choice}), Guard(question=reply.entry))


def needs_form(button: Button) -> bool:
    return bool(button.asks) or any(
        name not in button.options for name in catalogue()[button.command].required
    )
