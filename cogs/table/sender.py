"""Where a table's messages go, and what to do when Discord refuses them there.

A `Purpose` identifies one of the table's messages, and the board is the public one that
shows the game. A `ReachProblem` is a reason why the bot cannot post in a place.
"""

from http import HTTPStatus

import discord

from club.outbox import PendingMessage, Purpose
from club.preferences import set_preferences
from club.tables.messages import TableTopic, board_purpose, wanted_messages
from club.tables.reach_problems import Location, ReachProblem
from club.tables.status import Status
from club.tables.table import Table
from cogs.core.services import Services
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.errors import ErrorCode, is_refusal
from cogs.delivery.workers import GIVE_UP_AFTER_SECONDS, Sender
from cogs.table.messages import compose
from cogs.ui.parts import Part
from presentation.i18n import using_language

_LOBBY_CHANNEL_TOPICS = (TableTopic.LOBBY, TableTopic.INVITE)
"""The messages that stay in the channel even if the game is played in a thread."""


class TableSender(Sender):
    """Tells delivery what one table's messages say, and where each of them goes."""

    def __init__(self, services: Services, table_id: str) -> None:
        self._services = services
        self._club = services.club
        self._api = services.api
        self._table_id = table_id

    async def prepare(self) -> bool:
        """Load the table, and open its thread if it is dealt and still needs one.

        Delivery calls this before the other methods, which rely on `self._table`.
        If Discord will not open the thread now, the game stays in the channel. Return
        whether the table was changed, by getting its thread or by giving up on it.
        """
        table = await self._club.tables.get(self._table_id)
        self._table = table
        self.guild_id = table.guild_id
        wants_thread = table.place.in_thread
        needs_thread = wants_thread and not table.place.thread_id
        if not needs_thread or not table.game:
            return False

        lobby_message_id = None
        if table.origin.has_lobby:
            lobby_message_id = await self._club.outbox.message_id(
                table.owner, TableTopic.LOBBY
            )
            if not lobby_message_id:
                return False  # The thread starts from the lobby, which is not posted.

        thread_id = await self._try_to_open_thread(lobby_message_id)
        await self._move_within_channel(thread_id)
        return True

    async def _try_to_open_thread(self, lobby_message_id: int | None) -> int | None:
        """Open a thread, from the lobby's message if there is one, and return its id.

        Return None if Discord refuses, or if a rate limit would make the game wait.
        """
        table = self._table
        channel_id = table.place.channel_id
        try:
            if lobby_message_id:
                return await self._api.open_thread(
                    channel_id, lobby_message_id, table.name
                )
            return await self._api.open_bare_thread(
                channel_id, table.name, since=table.times.created_at
            )
        except (discord.HTTPException, discord.RateLimited) as error:
            is_rate_limit = isinstance(error, discord.RateLimited)
            if not (is_refusal(error) or is_rate_limit):
                raise
            if self._find_channel_reach_problem():
                raise  # The game may get its thread once the channel works again.
            return None

    async def _move_within_channel(self, thread_id: int | None) -> Table:
        """Move the table into a thread of its channel, or with None out of any."""
        return await self._club.tables.change(
            self._table.id,
            lambda change: change.move_to(change.table.place.channel_id, thread_id),
        )

    async def compose(self, purpose: Purpose) -> OutgoingMessage | None:
        slots = self._services.slots
        result_parts: list[Part] = []
        if purpose.topic == TableTopic.FINAL:
            with using_language(self._table.place.language):
                for describe_result in slots.results:
                    result_parts += await describe_result(self._table)

        seat_notes = {}
        if purpose.topic == TableTopic.LOBBY and self._table.status is Status.LOBBY:
            with using_language(self._table.place.language):
                seat_notes = await slots.collect_seat_notes(self._table)

        return compose(
            self._table,
            purpose,
            now=self._club.clock(),
            result_parts=result_parts,
            dm_pages=self._services.dm_pages,
            origins=slots.origins,
            game_buttons=slots.game_buttons,
            seat_notes=seat_notes,
        )

    async def destination(self, purpose: Purpose) -> int:
        if purpose.by_dm:
            return await self._api.dm_channel(self._recipient_id(purpose))
        if purpose.topic in _LOBBY_CHANNEL_TOPICS:
            return self._table.place.channel_id
        return self._table.place.id

    def _recipient_id(self, purpose: Purpose) -> int:
        """Return the user id of a message's player, or 0 if their data is erased."""
        return self._table.people[purpose.player_id].player.user_id_or_zero

    # Recovering from errors

    async def handle_send_error(
        self, pending: PendingMessage, error: discord.HTTPException
    ) -> bool:
        """Apply the first remedy that fits an error, and return whether any did."""
        purpose = pending.purpose
        outbox = self._club.outbox

        if error.code == ErrorCode.TOO_MANY_OLD_EDITS:
            # Discord limits the edits of old messages. A live game's board would meet
            # that limit every few tricks, so it is posted anew. Others can wait.
            if not self._is_live_board(purpose):
                return False
            await self._club.tables.redraw(self._table, purpose, repost=True)
            return True

        if error.code == ErrorCode.AUTOMOD and self._is_new_public_ping(pending):
            # If we returned False, delivery would skip the blocked message, but a ping
            # must not be skipped. Raising makes delivery record a `ReachProblem`, which
            # stops the players' clocks until the ping gets through. A ping has mentions
            # but no names, so nobody can stop the clocks with a nickname that AutoMod
            # blocks.
            raise error

        if is_refusal(error) and self._is_in_former_channel(pending):
            await outbox.record_lost(pending)  # It is then sent anew, in the new place.
            return True

        if purpose.by_dm and self._means_dms_are_closed(error):
            await self._note_closed_dms(purpose)
            return True

        if self._goes_to_thread(purpose) and self._means_only_thread_is_shut(error):
            moved_table = await self._move_within_channel(thread_id=None)
            await repost(self._services, moved_table)
            return True

        if not is_refusal(error):
            return False
        if purpose.topic in _LOBBY_CHANNEL_TOPICS and self._has_reachable_thread():
            # The game goes on in its thread without the lobby, so count this as done.
            await outbox.record_edited(pending)
            return True
        if self._has_ended_long_ago():
            await outbox.drop(pending)
            return True
        return False

    def _is_live_board(self, purpose: Purpose) -> bool:
        table = self._table
        return (
            table.is_live
            and table.status is Status.PLAYING
            and purpose == board_purpose(table)
        )

    def _is_new_public_ping(self, pending: PendingMessage) -> bool:
        """Return whether this is an unsent ping in the channel of a running game."""
        purpose = pending.purpose
        if purpose.topic != TableTopic.PING or purpose.by_dm:
            return False
        return pending.message_id is None and self._table.status is Status.PLAYING

    def _is_in_former_channel(self, pending: PendingMessage) -> bool:
        """Return whether a message was posted in a place that the table has left."""
        if pending.purpose.by_dm or pending.channel_id is None:
            return False
        place = self._table.place
        return pending.channel_id not in (place.channel_id, place.thread_id)

    def _means_dms_are_closed(self, error: discord.HTTPException) -> bool:
        """Return whether the error of a DM shows that its player takes no DMs."""
        reach_problem = self._find_channel_reach_problem()
        if reach_problem and reach_problem.bars_the_whole_server:
            # Without a shared server every DM is refused, whatever the player has set.
            return False
        if error.code in (ErrorCode.DMS_CLOSED, ErrorCode.NO_SHARED_SERVER):
            return True
        if error.code == ErrorCode.DMS_TOO_FAST:
            return False
        return error.status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)

    async def _note_closed_dms(self, purpose: Purpose) -> None:
        """Save that a player takes no DMs, unless they have been erased meanwhile."""
        user_id = self._recipient_id(purpose)
        # After an erasure, the user has no player id or a new one.
        current_player_id = await self._club.people.player_id(user_id)
        if current_player_id == purpose.player_id:
            await set_preferences(self._club, user_id, self._table_id, dms_closed=True)

    def _goes_to_thread(self, purpose: Purpose) -> bool:
        if purpose.by_dm or purpose.topic in _LOBBY_CHANNEL_TOPICS:
            return False
        return bool(self._table.place.thread_id)

    def _means_only_thread_is_shut(self, error: discord.HTTPException) -> bool:
        """Return whether an error shows that the thread is shut, but not its channel.

        If the whole channel is shut, leaving the thread would gain nothing.
        """
        is_gone_or_locked = error.code in (
            ErrorCode.CHANNEL_GONE,
            ErrorCode.THREAD_LOCKED,
        )
        is_shut = is_gone_or_locked or error.status == HTTPStatus.FORBIDDEN
        return is_shut and not self._find_channel_reach_problem()

    def _has_reachable_thread(self) -> bool:
        if self._table.place.thread_id is None:
            return False
        return self._club.world.find_reach_problem(self._table.location) is None

    def _has_ended_long_ago(self) -> bool:
        if not self._table.status.is_over:
            return False
        seconds_since_end = self._club.clock() - (self._table.times.ended_at or 0)
        return seconds_since_end > GIVE_UP_AFTER_SECONDS

    def _find_channel_reach_problem(self) -> ReachProblem | None:
        """Return what keeps the bot from the table's channel, ignoring any thread."""
        channel = Location(self._table.guild_id, self._table.place.channel_id)
        return self._club.world.find_reach_problem(channel)


async def repost(services: Services, table: Table) -> None:
    """Post a table's board again, with the public messages that call people to it."""
    for purpose in wanted_messages(table):
        is_call = purpose.topic in (TableTopic.PING, TableTopic.STALL)
        if purpose == board_purpose(table) or (is_call and not purpose.by_dm):
            await services.club.tables.redraw(table, purpose, repost=True)
    services.delivery.retry_now(table.owner)
