"""The buttons and dropdowns under a reply."""

from collections.abc import Callable
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from wyrdfire.commands import catalogue
from wyrdfire.discord_ui import custom_ids
from wyrdfire.discord_ui.custom_ids import Tap
from wyrdfire.game.questions import Kind, Question
from wyrdfire.game.reports import Button
from wyrdfire.names import shorten
from wyrdfire.referee.messages import Guard, Reply
from wyrdfire.render.text import People, with_names

ROWS, ROW_WIDTH = 5, 5
LABEL_LENGTH = 80
DROPDOWN_LENGTH = 25
PAGE_LENGTH = 4 * DROPDOWN_LENGTH
CHOICES_AS_BUTTONS = 10

Remember = Callable[[Tap], str]


def view_of(reply: Reply, remember: Remember) -> ui.View | None:
    items: list[ui.Item[Any]] = []
    if reply.question and reply.question.is_shown:
        items += _question_items(reply.question.question, reply.question.entry, reply.people)
    why = [_why(reply.entry)] if reply.entry and _has_working(reply) else []
    room = ROWS * ROW_WIDTH - sum(item.width for item in items) - len(why)
    buttons = {
        _id_of(reply, index, remember): button for index, button in enumerate(reply.offer.buttons[:room])
    }
    items += [
        _button(with_names(button.label, reply.people), custom_id, is_primary=button.is_primary)
        for custom_id, button in buttons.items()
    ]
    return inert_view(items + why) if items or why else None


def confirmation(custom_id: str) -> ui.View:
    return inert_view([ui.Button(label="Confirm", custom_id=custom_id, style=ButtonStyle.danger)])


def inert_view(items: list[ui.Item[Any]]) -> ui.View:
    """discord.py keeps no stopped view. A tap is read from its id instead, so a restart changes nothing."""
    view = ui.View(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def choice_options(question: Question, people: People, start: int = 0) -> list[SelectOption]:
    choices = list(enumerate(question.choices))[start : start + DROPDOWN_LENGTH]
    return [
        SelectOption(label=shorten(with_names(choice.name, people), LABEL_LENGTH), value=str(index))
        for index, choice in choices
    ]


def _question_items(question: Question, entry: int, people: People) -> list[ui.Item[Any]]:
    count = len(question.choices)
    if question.kind is Kind.NUMBER or (
        count <= CHOICES_AS_BUTTONS and (question.kind is Kind.ONE or count <= 2)
    ):
        likely = enumerate(question.choices[: 2 * CHOICES_AS_BUTTONS - 1])
        items = [
            _button(with_names(each.name, people), f"a:{entry}:{n}", is_primary=True) for n, each in likely
        ]
        return items + ([_button("Other…", f"p:{entry}:0")] if question.kind is Kind.NUMBER else [])
    if count <= DROPDOWN_LENGTH:
        most = count if question.kind is Kind.SEVERAL else 1
        hint = "Choose one or more" if most > 1 else "Choose one"
        options = choice_options(question, people)
        return [ui.Select(custom_id=f"a:{entry}:-", options=options, max_values=most, placeholder=hint)]
    return [
        _button(
            f"Choose ({start + 1}–{min(start + PAGE_LENGTH, count)})", f"p:{entry}:{page}", is_primary=True
        )
        for page, start in enumerate(range(0, count, PAGE_LENGTH))
    ]


def _id_of(reply: Reply, index: int, remember: Remember) -> str:
    if reply.entry:
        return f"b:{reply.entry}:{index}:{reply.head[: custom_ids.HASH_CHECK]}"
    tap = custom_ids.guarded(reply.offer.buttons[index], reply.offer)
    custom_id = custom_ids.inline(tap)
    return custom_id if len(custom_id) <= custom_ids.LONGEST else remember(tap)


def _has_working(reply: Reply) -> bool:
    return "log show" in catalogue() and (bool(reply.dice) or any(line.rules for line in reply.lines))


def _why(entry: int) -> ui.Item[Any]:
    return _button("Why?", custom_ids.inline(Tap(Button("Why?", "log show", {"entry": str(entry)}), Guard())))


def _button(label: str, custom_id: str, *, is_primary: bool = False) -> ui.Item[Any]:
    style = ButtonStyle.primary if is_primary else ButtonStyle.secondary
    return ui.Button(label=shorten(label, LABEL_LENGTH), custom_id=custom_id, style=style)
