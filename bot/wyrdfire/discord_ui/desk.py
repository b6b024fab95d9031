"""The desk at which every interaction arrives. None leaves it unanswered."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import InteractionType, app_commands

from wyrdfire.commands import catalogue
from wyrdfire.commands.options import Upload
from wyrdfire.discord_ui import attachments, components, custom_ids, forms, slash, taps
from wyrdfire.discord_ui.custom_ids import Memory, Tap
from wyrdfire.discord_ui.delivery import Delivery
from wyrdfire.discord_ui.posts import Post, posts_of, split
from wyrdfire.discord_ui.responder import SEND_ERRORS, Responder
from wyrdfire.discord_ui.throttle import Share, Throttle
from wyrdfire.game.people import User
from wyrdfire.game.reports import Button
from wyrdfire.referee.messages import Guard, Reply, Request
from wyrdfire.referee.referee import Referee, failure
from wyrdfire.refusal import Refusal
from wyrdfire.storage.tables import Place

log = logging.getLogger(__name__)

SEEN_IN_MEMORY = 5_000


@dataclass(frozen=True)
class Call:
    """One interaction, while it is in hand."""

    interaction: discord.Interaction
    responder: Responder
    share: Share

    @property
    def data(self) -> Mapping[str, Any]:
        return self.interaction.data or {}

    @property
    def place(self) -> Place:
        return place_of(self.interaction)


class Desk:
    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self._client, self._referee = client, referee
        self._memory: Memory[Tap | Request] = Memory()
        self._in_hand: dict[int, asyncio.Task[Any] | None] = {}
        self._seen: OrderedDict[int, None] = OrderedDict()
        self.is_closing = False
        self.throttle = Throttle()
        self.delivery = Delivery(client, referee, self.own_posts)

    async def receive(self, interaction: discord.Interaction) -> None:
        if interaction.id in self._seen:
            return  # The gateway sent it twice. A much later double is the referee's to notice.
        self._seen[interaction.id] = None
        if len(self._seen) > SEEN_IN_MEMORY:
            self._seen.popitem(last=False)
        self._in_hand[interaction.id] = asyncio.current_task()
        try:
            if interaction.type is InteractionType.autocomplete:
                await self._complete(interaction)
            else:
                await self._answer(interaction)
        except SEND_ERRORS as error:
            log.warning("Discord did not take the answer to interaction %d: %s", interaction.id, error)
        finally:
            self._in_hand.pop(interaction.id, None)

    async def finish(self, patience: float) -> None:
        """Take no more work, and wait for what is in hand."""
        self.is_closing = True
        if tasks := [task for task in self._in_hand.values() if task]:
            await asyncio.wait(tasks, timeout=patience)

    def own_posts(self, reply: Reply) -> list[Post]:
        """A reply as the bot's own messages, which need no more permission than to send."""
        return posts_of(reply, components.view_of(reply, self._memory.keep), [], can_attach=False)

    async def _complete(self, interaction: discord.Interaction) -> None:
        path, options, focused = slash.invoked(interaction.data or {})
        values: list[str] = []
        with self.throttle.admit(interaction.user.id, now()) as share:
            if share and path in catalogue() and focused in catalogue()[path].parameters:
                async with share.turnstile:
                    values = await self._referee.suggest(request_of(interaction, path, options), focused)
        fitting = [value for value in values if 0 < len(value) <= forms.VALUE_LENGTH]
        await interaction.response.autocomplete(
            [app_commands.Choice(name=each, value=each) for each in fitting]
        )

    async def _answer(self, interaction: discord.Interaction) -> None:
        responder = Responder(interaction)
        try:
            with self.throttle.admit(interaction.user.id, now()) as share:
                if share is None:
                    raise Refusal(
                        "That is too many commands at once, and this one was not run. Wait a minute."
                    )
                if self.is_closing:
                    raise Refusal("The bot is restarting, and nothing was changed. Try again in a moment.")
                if interaction.guild_id is None:
                    raise Refusal("Wyrdfire works in a server's channels, not in direct messages.")
                await self._route(Call(interaction, responder, share))
        except SEND_ERRORS:
            raise
        except Exception as error:
            reply = (
                Reply.refusal(str(error)) if isinstance(error, Refusal) else failure(error, "an interaction")
            )
            await responder.send(self.own_posts(reply), is_public=False)
        finally:
            responder.stand_down()

    async def _route(self, call: Call) -> None:
        if call.interaction.type is InteractionType.application_command:
            path, options, _ = slash.invoked(call.data)
            await self._run(call, await self._request(call, path, options))
            return
        custom_id = call.data["custom_id"].removeprefix("f:")
        kind, _, reference = custom_id.partition(":")
        is_submission = call.interaction.type is InteractionType.modal_submit
        if kind == "p" and not is_submission:
            question, reply = await taps.asked(self._referee, call.place, reference)
            page = int(reference.partition(":")[2])
            await call.responder.show(forms.question_form(question, page, reply.people, f"f:{custom_id}"))
        elif isinstance(tap := await self._read_tap(call, kind, reference), Request):
            self._memory.forget(reference)
            fresh = request_of(call.interaction, tap.command, {})
            await self._run(call, replace(tap, id=fresh.id, at=fresh.at, is_confirmed=True))
        else:
            await self._press(call, tap, custom_id, is_filled=is_submission and kind != "p")

    async def _read_tap(self, call: Call, kind: str, reference: str) -> Tap | Request:
        """A Request is one that was waiting to be confirmed."""
        if kind == "b":
            return await taps.stored_tap(self._referee, call.place, reference)
        if kind in ("a", "p"):
            return await taps.answer_tap(self._referee, call.place, reference, call.data)
        tap = custom_ids.from_inline(reference) if kind == "c" else self._memory.recall(reference)
        if tap is None:
            raise Refusal(taps.EXPIRED)
        return tap

    async def _press(self, call: Call, tap: Tap, custom_id: str, *, is_filled: bool) -> None:
        button, guard = tap
        fields = forms.submitted(call.data) if is_filled else {}
        request = await self._request(
            call, button.command, {name: ", ".join(each) for name, each in fields.items() if each}
        )
        opens_form = taps.needs_form(button)
        request = replace(
            request, preset=button.options, guard=replace(guard, once=None) if opens_form else guard
        )
        if opens_form and not is_filled:
            await self._reply(call, request, await self._referee.open_form(request, button), custom_id)
        else:
            await self._run(call, request)

    async def _request(self, call: Call, path: str, options: dict[str, str]) -> Request:
        if path not in catalogue():
            raise Refusal("This bot has no such command any more. Restart Discord to refresh its list.")
        parameters, attached = (
            catalogue()[path].parameters,
            call.data.get("resolved", {}).get("attachments", {}),
        )
        uploads = {
            name: await attachments.download(self._client, attached[options.pop(name)])
            for name in list(options)
            if name in parameters and parameters[name].type is Upload
        }
        return request_of(call.interaction, path, options, uploads)

    async def _run(self, call: Call, request: Request) -> None:
        if catalogue()[request.command].is_slow:
            with call.share.heavy_work() as is_allowed:
                if not is_allowed:
                    raise Refusal(
                        "I am still working on your earlier requests. Try again when they are done."
                    )
                reply = await self._referee.handle(request)
        else:
            async with call.share.turnstile:
                reply = await self._referee.handle(request)
        if not reply.is_repeat:
            await self._reply(call, request, reply)

    async def _reply(self, call: Call, request: Request, reply: Reply, opened_by: str | None = None) -> None:
        if reply.form:
            await self._show_form(call, reply, opened_by)
        elif reply.needs_confirming:
            # Confirming must not end a turn other than the one that was asked about.
            game = reply.game if reply.game and catalogue()[request.command].needs_game else None
            guard = (
                replace(request.guard, game=game.number, player_turn=game.player_turn)
                if game
                else request.guard
            )
            view = components.confirmation(self._memory.keep(replace(request, guard=guard)))
            await call.responder.send(posts_of(reply, view, [], can_attach=False), is_public=False)
        elif reply.entry is None:
            await self._send(call, reply)
        else:
            await self._deliver(call, reply, reply.entry)

    async def _show_form(self, call: Call, reply: Reply, opened_by: str | None) -> None:
        assert reply.form is not None
        if call.interaction.type is InteractionType.modal_submit:
            raise Refusal("That form was left empty. Fill it in, or give the command's options.")
        if any(len(field.value) > forms.TEXT_LENGTH for field in reply.form.fields):
            raise Refusal(
                f"That is over a form's {forms.TEXT_LENGTH:,} characters. Use the command's options."
            )
        opened_by = opened_by or custom_ids.inline(Tap(Button("", reply.form.command), Guard()))
        await call.responder.show(forms.command_form(reply.form, f"f:{opened_by}"))

    async def _deliver(self, call: Call, reply: Reply, entry: int) -> None:
        """The entry is committed, so if the interaction will not carry its reply, the channel must."""
        self.delivery.in_flight.add((call.place, entry))
        try:
            await self._send(call, reply)
            self.delivery.mark(call.place, entry)
        except SEND_ERRORS as error:
            log.warning("The reply to entry %d was lost (%s); posting it instead", entry, error)
            await self.delivery.post(call.place, entry)
        except Exception as error:
            reference = failure(error, "a reply").data["reference"]
            raise Refusal(
                f"That was done, as #{entry}, but I could not show it (reference {reference})."
            ) from None
        finally:
            self.delivery.in_flight.discard((call.place, entry))
        if reply.aside:
            await call.responder.send(
                [Post(text) for text in split(reply.aside, reply.people)], is_public=False
            )

    async def _send(self, call: Call, reply: Reply) -> None:
        files = await attachments.files_of(reply, call.interaction, call.share)
        view = components.view_of(reply, self._memory.keep)
        posts = posts_of(reply, view, files, can_attach=call.interaction.app_permissions.attach_files)
        await call.responder.send(posts, is_public=reply.is_public)


def now() -> float:
    return discord.utils.utcnow().timestamp()


def place_of(interaction: discord.Interaction) -> Place:
    return Place(str(interaction.guild_id), str(interaction.channel_id))


def request_of(
    interaction: discord.Interaction,
    path: str,
    options: dict[str, str],
    uploads: dict[str, Upload] | None = None,
) -> Request:
    data: Mapping[str, Any] = interaction.data or {}
    users, permissions = data.get("resolved", {}).get("users", {}), interaction.permissions
    return Request(
        id=str(interaction.id),
        place=place_of(interaction),
        user=User(str(interaction.user.id), interaction.user.display_name),
        at=int(now()),
        command=path,
        options=options,
        uploads=uploads or {},
        known_names={each: user.get("global_name") or user["username"] for each, user in users.items()},
        manages_channel=permissions.manage_channels or permissions.administrator,
        manages_server=permissions.manage_guild or permissions.administrator,
        has_forms=interaction.type is not InteractionType.modal_submit,
        needs_delivery=True,
    )
