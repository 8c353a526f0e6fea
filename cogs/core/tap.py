"""One interaction: who it is from, what they entered, and the ways to answer it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec

import discord
from discord import ui

from club.people.players import Caller, Person, Player, Preferences
from club.refusals import Reason, Refused
from club.servers import roll
from club.servers.settings import GuildSettings
from club.tables.change import Change
from club.tables.limits import LONGEST_INPUT, room_for
from club.tables.service import Action
from club.tables.table import Table
from club.tables.views import TableView, view_table
from cogs.core import permissions
from cogs.core.services import Services
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.delivery.post import drawn, or_as_text
from cogs.delivery.private_messages import PrivateMessage
from cogs.i18n import _, language_for, own_locale
from cogs.ui.forms import id_for_opening, id_without_opening
from cogs.ui.names import name_of
from cogs.ui.parts import Screen, note

# Discord wants the first response within 3 seconds.
DEFER_AFTER = 2.0
WAIT_FOR_ROLL = 1.0
P = ParamSpec("P")
_NOBODY = discord.AllowedMentions.none()


class Tap:
    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction = interaction
        self.services = services
        self.club = services.club
        self.data: dict[str, Any] = dict(interaction.data or {})
        if self.is_form:
            self.data["custom_id"] = id_without_opening(self.data.get("custom_id", ""))
        in_server = interaction.guild_id is not None
        user, manager = interaction.user, in_server and interaction.permissions.manage_guild
        self.caller = Caller(user.id, name_of(user) if in_server else None, manager)
        self.preferences = Preferences()
        """The caller's, which the router reads."""
        self.locale = interaction.locale.value
        self.channel_id = interaction.channel_id or 0
        self._arrived_at = self.club.clock()
        self.answered = False
        self.holding_hands = AsyncExitStack()
        """Holds back the refreshes of the caller's open hands. A long handler closes it early."""
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(Reason.SERVER_ONLY)
        return self.interaction.guild_id

    @property
    def managed_guild_id(self) -> int:
        """A server can open the managers' commands to anyone, so each action checks for itself."""
        if not self.caller.manager:
            raise Refused(Reason.MANAGERS_ONLY)
        return self.guild_id

    @property
    def role_ids(self) -> tuple[int, ...]:
        return tuple(role.id for role in getattr(self.interaction.user, "roles", ()))

    @property
    def may_attach(self) -> bool:
        permitted = self.interaction.guild_id is None or self.interaction.app_permissions.attach_files
        return permitted and self.services.runtime.pictures

    @property
    def may_open_thread(self) -> bool:
        return self.services.runtime.threads and permissions.can_open_thread(self.interaction)

    @property
    def is_form(self) -> bool:
        return self.interaction.type is discord.InteractionType.modal_submit

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    @property
    def on_open_hand(self) -> bool:
        message = self.interaction.message
        return message is not None and self.services.hands.is_open(message.id)

    @property
    def on_dm_hand(self) -> bool:
        """Or on a ping, the only other lasting message in a DM."""
        return bool(self.interaction.message and not (self.interaction.guild_id or self.on_private_message))

    @property
    def choice(self) -> str:
        """What was picked in a menu."""
        return str(next(iter(self.data.get("values", [])), ""))

    @property
    def fields(self) -> dict[str, Any]:
        """What was entered in a form, by field id."""
        inputs = (each for each in _walk(self.data.get("components", [])) if "custom_id" in each)
        entered = {each["custom_id"]: each.get("values", each.get("value")) for each in inputs}
        if any(isinstance(value, str) and len(value) > LONGEST_INPUT for value in entered.values()):
            raise Refused(Reason.TOO_LONG, str(LONGEST_INPUT))
        return entered

    async def person(self) -> Person:
        person = await self.club.person(self.caller.user_id, name_of(self.interaction.user))
        return await self.person() if await self._learn_language(person) else person

    async def settings(self) -> GuildSettings:
        return await self.services.mended_settings(self.guild_id)

    async def why_no_table(self) -> str | None:
        return await permissions.why_no_table(self.interaction, await self.settings(), self.services.post)

    async def public_language(self, hosts: object) -> str:
        """`hosts` is the language of a table's host."""
        chosen, interaction = (await self.settings()).language, self.interaction
        return language_for(chosen or own_locale(interaction.guild, interaction.guild_locale) or hosts)

    async def _learn_language(self, person: Person) -> bool:
        """True if it is news."""
        language = language_for(self.interaction.locale)
        if changed := language != person.player.preferences.language:
            await self.club.set_preferences(self.caller.user_id, language=language)
        return changed

    async def _drawn(self, screen: Screen) -> Screen:
        return await drawn(screen, self.may_attach and self.preferences.wants_pictures)

    async def table(self, table_id: str) -> Table:
        """Load a table for the caller. One that they may not see is refused as if it did not exist."""
        table = await self.club.table(table_id)
        if not await self.may_see(table):
            raise Refused(Reason.NO_SUCH_TABLE)
        if table.status.over:
            return table
        if self.interaction.guild_id is None and await self.has_left(table, self.caller.user_id):
            raise Refused(Reason.NOT_A_MEMBER)
        known = self._person_at(table)
        if known is None:
            return table
        language_changed = await self._learn_language(known)
        return await self.club.table(table_id) if language_changed else table

    async def may_see(self, table: Table) -> bool:
        """Return whether the caller may know of a table.

        Its own people may, in its server or in a DM. In its server, a public table is also open to
        managers, and to whoever can see its channel.
        """
        guild_id = self.interaction.guild_id
        if guild_id not in (None, table.guild_id):
            return False
        if self._person_at(table):
            return True
        if guild_id is None or not table.origin.public:
            return False
        return self.caller.manager or await self.can_see(table.channel_id)

    async def can_see(self, channel_id: int) -> bool:
        """Return whether the caller can see a channel or thread of this server. It may ask Discord."""
        if permissions.can_see(self.interaction, channel_id):
            return True
        return await permissions.can_see_thread(self.interaction, self.services.post, channel_id)

    def _person_at(self, table: Table) -> Person | None:
        for person in table.people.values():
            if person.player.user_id == self.caller.user_id:
                return person
        return None

    async def has_left(self, table: Table, user_id: int) -> bool:
        """Asks Discord. If they have left the table's server, they lose their seats in it."""
        is_member = partial(self.services.post.is_member, urgent=True)
        # A slow answer is not waited for. It is still acted on, and no call may be cancelled.
        with suppress(TimeoutError):
            asking = asyncio.shield(roll.has_left(self.club, is_member, table.guild_id, user_id))
            return await asyncio.wait_for(asking, WAIT_FOR_ROLL)
        return False

    def view(self, table: Table) -> TableView:
        return view_table(table, self.caller.user_id)

    async def change(self, table: Table, action: Action) -> TableView:
        return self.view(await self.club.change(table.id, action))

    async def sit_down(self, table: Table, deed: Callable[[Change, Person], object]) -> TableView:
        """Takes a seat by that deed. Of a stranger who is refused, nothing is stored."""
        user_id = self.caller.user_id
        async with room_for(self.club, user_id):
            if (player_id := await self.club.player_id(user_id)) < 0:
                deed(
                    Change(table.copy(), self.club.clock(), self.club.world),
                    Person(Player(player_id, user_id), ""),
                )
            person = await self.person()
            return await self.change(table, lambda change: deed(change, person))

    def by(
        self, deed: Callable[Concatenate[Change, Caller, P], object], *more: P.args, **named: P.kwargs
    ) -> Action:
        """That deed, done by the caller."""
        return lambda change: deed(change, self.caller, *more, **named)

    async def tell(self, text: str) -> None:
        await self.update(note(text))

    async def say(self, text: str) -> None:
        await self.reply(note(text))

    async def reply(self, screen: Screen) -> PrivateMessage:
        """Answer with a new private message."""
        return await or_as_text(await self._drawn(screen), partial(self._reply, self.answered))

    async def _reply(self, follow_up: bool, screen: Screen) -> PrivateMessage:
        interaction = self.interaction
        if await self._first_response():
            response = await interaction.response.send_message(
                view=screen, files=screen.files(), ephemeral=True, allowed_mentions=_NOBODY
            )
            return self._drew(response.message_id or 0)
        if interaction.message is None and not follow_up:
            return await self._edit_original(screen)
        message = await interaction.followup.send(
            view=screen, files=screen.files(), ephemeral=True, allowed_mentions=_NOBODY, wait=True
        )
        return self._drew(message.id, is_follow_up=True)

    async def update(self, screen: Screen) -> None:
        """Redraw the private message that was tapped. A public one, or a hand, gets a new one."""
        await (self.redraw if self.on_private_message and not self.on_open_hand else self.reply)(screen)

    async def redraw(self, screen: Screen) -> PrivateMessage:
        return await or_as_text(await self._drawn(screen), self._redraw)

    async def _redraw(self, screen: Screen) -> PrivateMessage:
        if not await self._first_response():
            return await self._edit_original(screen)
        await self.interaction.response.edit_message(**screen.as_edit())
        return self._drew(self.interaction.message.id if self.interaction.message else 0)

    async def _edit_original(self, screen: Screen) -> PrivateMessage:
        message = await self.interaction.edit_original_response(**screen.as_edit())
        return self._drew(message.id)

    def _drew(self, message_id: int, is_follow_up: bool = False) -> PrivateMessage:
        return PrivateMessage(
            message_id, self.interaction, is_follow_up, self._arrived_at, self.locale, self.may_attach
        )

    async def amend(self, screen: Screen) -> None:
        """Replace what `reply` said, or follow it up if that message is beyond this tap's token."""
        await (self.reply(screen) if self._deferral and self.interaction.message else self.redraw(screen))

    async def announce(self, screen: Screen) -> int | None:
        """Answer in public, and return the message's id. None if it is too late for a public answer."""
        shown = await drawn(screen, self.may_attach)
        return await or_as_text(shown, self._announce) if await self._first_response() else None

    async def _announce(self, screen: Screen) -> int | None:
        # It is silent because a phone would show an empty notification for a box.
        response = await self.interaction.response.send_message(
            view=screen, files=screen.files(), allowed_mentions=_NOBODY, silent=True
        )
        return response.message_id

    async def ask(self, form: ui.Modal) -> None:
        if await self._first_response():
            form.custom_id = id_for_opening(form.custom_id, self.interaction.id)
            await self.interaction.response.send_modal(form)
        else:
            self.answered = False
            await self.say(_("That took me too long. Please try again."))

    async def acknowledge(self) -> None:
        """For a tap whose effect shows in a public message."""
        if self.interaction.message is None:
            await self.say(_("Done."))
        elif await self._first_response():
            await self.interaction.response.defer()

    async def confirm(self, text: str) -> None:
        """A tap on a public message shows its effect there. Anything else is told."""
        if self.interaction.message and not self.on_private_message:
            await self.acknowledge()
        else:
            await self.tell(text)

    async def dismiss(self) -> None:
        """Like `acknowledge`, but a private message that was tapped goes, to leave the public one in view."""
        await self.acknowledge()
        if self.on_private_message:
            await self.interaction.delete_original_response()

    def finish(self) -> None:
        self._timer.cancel()

    async def _first_response(self) -> bool:
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        self.answered = True
        return not self.interaction.response.is_done()

    def _defer(self) -> None:
        async def defer() -> None:
            with suppress(*NETWORK_ERRORS):
                await self.interaction.response.defer(ephemeral=True, thinking=not self.interaction.message)

        self._deferral = asyncio.create_task(defer())


def _walk(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for component in components:
        yield component
        yield from _walk(component.get("components") or [*filter(None, [component.get("component")])])
