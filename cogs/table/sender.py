"""Where a table's messages go, and what to do when Discord will not have them there."""

import discord

from club.outbox import PendingMessage, Purpose
from club.preferences import set_preferences
from club.tables.messages import TableTopic, board, wanted_messages
from club.tables.reach_problems import Location, ReachProblem
from club.tables.status import Status
from club.tables.table import Table
from cogs.core.services import Services
from cogs.delivery.errors import Code, is_refusal
from cogs.delivery.post import Letter
from cogs.delivery.workers import GIVE_UP_AFTER, Sender
from cogs.i18n import speaking
from cogs.table.letters import compose

_NO_DMS = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER)
_IN_LOBBY_CHANNEL = (TableTopic.LOBBY, TableTopic.INVITE)


class TableSender(Sender):
    def __init__(self, services: Services, table_id: str) -> None:
        self._services, self._club, self._post, self._id = (
            services,
            services.club,
            services.post,
            table_id,
        )

    async def prepare(self) -> bool:
        """If its thread cannot be had now, the game stays in the channel."""
        table = self._table = await self._club.tables.get(self._id)
        self.guild_id = table.guild_id
        if not (table.place.in_thread and table.game and not table.place.thread_id):
            return False
        try:
            if not table.origin.has_lobby:
                thread_id = await self._post.open_bare_thread(
                    table.place.channel_id, table.name, table.times.created_at
                )
            elif lobby := await self._club.outbox.message_id(
                table.owner, TableTopic.LOBBY
            ):
                thread_id = await self._post.open_thread(
                    table.place.channel_id, lobby, table.name
                )
            else:
                return False
        except (discord.HTTPException, discord.RateLimited) as error:
            if not (is_refusal(error) or isinstance(error, discord.RateLimited)):
                raise
            if self._channel_reach_problem():
                raise  # It may get its thread once the channel is in reach again.
            thread_id = None
        await self._club.tables.change(
            table.id,
            lambda change: change.move_to(change.table.place.channel_id, thread_id),
        )
        return True

    async def letter(self, purpose: Purpose) -> Letter | None:
        additions = (
            self._services.slots.results if purpose.topic == TableTopic.FINAL else ()
        )
        with speaking(self._table.place.language):
            added = [
                part for addition in additions for part in await addition(self._table)
            ]
        pages, origins = self._services.dm_pages, self._services.slots.origins
        return compose(self._table, purpose, self._club.clock(), added, pages, origins)

    async def channel(self, purpose: Purpose) -> int:
        if purpose.by_dm:
            return await self._post.dm_channel(self._user_of(purpose))
        return (
            self._table.place.channel_id
            if purpose.topic in _IN_LOBBY_CHANNEL
            else self._table.place.id
        )

    async def find_another_way(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        club, table, purpose = self._club, self._table, pending.purpose
        in_our_thread = (
            table.place.thread_id
            and not purpose.by_dm
            and purpose.topic not in _IN_LOBBY_CHANNEL
        )
        elsewhere = (
            pending.channel_id
            not in (None, table.place.channel_id, table.place.thread_id)
            and not purpose.by_dm
        )
        reach_problem = self._channel_reach_problem()
        thread_is_shut = error.status == 403 or error.code in (
            Code.CHANNEL_GONE,
            Code.THREAD_LOCKED,
        )
        no_dms = error.code in _NO_DMS or (
            error.status in (403, 404) and error.code != Code.DMS_TOO_FAST
        )
        if error.code == Code.TOO_MANY_OLD_EDITS:
            # A live board would meet this at every few cards. Any other message can wait some seconds.
            if not (
                table.live
                and table.status is Status.PLAYING
                and purpose == board(table)
            ):
                return False
            await club.tables.redraw(table, purpose, repost=True)
        elif error.code == Code.AUTOMOD and self._is_a_call_to_play(pending):
            raise error  # It cannot be skipped as a board can, so the clocks stop until it gets through.
        elif elsewhere and is_refusal(error):
            await club.outbox.lost(pending)
        elif (
            purpose.by_dm
            and no_dms
            and not (reach_problem and reach_problem.bars_the_whole_server)
        ):
            # Without a shared server every DM is refused, which says nothing of the player's settings.
            await self._note_closed_dms(purpose)
        elif in_our_thread and thread_is_shut and not reach_problem:
            # If the whole channel is shut, leaving the thread would gain nothing.
            moved = await club.tables.change(
                table.id, lambda change: change.move_to(change.table.place.channel_id)
            )
            await repost(self._services, moved)
        elif (
            purpose.topic in _IN_LOBBY_CHANNEL
            and is_refusal(error)
            and self._plays_on_in_its_thread()
        ):
            await club.outbox.edited(pending)  # The game does not need its old lobby.
        elif (
            table.status.over
            and is_refusal(error)
            and club.clock() - (table.times.ended_at or 0) > GIVE_UP_AFTER
        ):
            await club.outbox.drop(pending)
        else:
            return False
        return True

    def _channel_reach_problem(self) -> ReachProblem | None:
        return self._club.world.find_reach_problem(
            Location(self._table.guild_id, self._table.place.channel_id)
        )

    def _is_a_call_to_play(self, pending: PendingMessage) -> bool:
        """A ping names nobody but by a mention, so no player's nickname can have it refused."""
        is_a_new_ping = (
            pending.purpose.topic == TableTopic.PING and pending.message_id is None
        )
        return (
            is_a_new_ping
            and not pending.purpose.by_dm
            and self._table.status is Status.PLAYING
        )

    def _plays_on_in_its_thread(self) -> bool:
        return (
            self._table.place.thread_id is not None
            and self._club.world.find_reach_problem(self._table.location) is None
        )

    async def _note_closed_dms(self, purpose: Purpose) -> None:
        """Store nothing of someone who has been erased while their DM was on its way."""
        user_id = self._user_of(purpose)
        if await self._club.people.player_id(user_id) == purpose.player_id:
            await set_preferences(self._club, user_id, self._id, dms_closed=True)

    def _user_of(self, purpose: Purpose) -> int:
        return self._table.people[purpose.player_id].player.user_id or 0


async def repost(services: Services, table: Table) -> None:
    """Put the board, and whatever calls people to it, at the bottom of the table's place."""
    for purpose in wanted_messages(table):
        if purpose == board(table) or (
            purpose.topic in (TableTopic.PING, TableTopic.STALL) and not purpose.by_dm
        ):
            await services.club.tables.redraw(table, purpose, repost=True)
    services.delivery.retry_now(table.owner)
