"""Telling the people in a queue of a new lobby that they could join.

Like an alert, the news waits until the host has had time to set the table up. It is one
message in the lobby's channel, which goes when the lobby does.
"""

from collections.abc import Iterator
from functools import partial

from club.changes.commits import Write
from club.clocks.timers import Timer
from club.club import Club
from club.finding import queue, sql
from club.finding.alerts import DELAY_SECONDS, MayPingIn
from club.finding.messages import QueueTopic
from club.finding.queue import LobbyNews, Waiter
from club.finding.seats import find_lobby_with_room, may_join
from club.finding.service import MAX_SURVEYED, FindPlayableChannels, Queues
from club.outbox import MessageUpdate, Purpose
from club.owners import Owner
from club.tables.table import Table

TIMER_KIND = "lobby news"


def setup(
    club: Club, find_playable_channels: FindPlayableChannels, may_ping_in: MayPingIn
) -> None:
    tell = partial(_tell_if_due, club, find_playable_channels, may_ping_in)
    club.timers.handlers[TIMER_KIND] = tell
    club.tables.hooks.opened.append(partial(_writes_for_new_table, club))
    club.tables.hooks.started.append(partial(_writes_for_closed_lobby, club))
    club.tables.hooks.ended.append(partial(_writes_for_closed_lobby, club))


def _writes_for_new_table(club: Club, table: Table) -> Iterator[Write]:
    if table.is_lobby_with_room and sql.is_anyone_waiting(club.db, table.guild_id):
        yield Timer(Owner(TIMER_KIND, table.id), table.times.created_at + DELAY_SECONDS)


def _writes_for_closed_lobby(club: Club, table: Table) -> Iterator[Write]:
    """Yield the withdrawal of any news of this table."""
    owner = Owner(queue.KIND, str(table.guild_id))
    for number in sql.find_news_numbers(club.db, table.guild_id, table.id):
        yield MessageUpdate(owner, Purpose(QueueTopic.LOBBY, number), withdrawn=True)


async def _tell_if_due(
    club: Club,
    find_playable_channels: FindPlayableChannels,
    may_ping_in: MayPingIn,
    table_id: str,
) -> float | None:
    """Handle a lobby's timer. If it went off early, return when it is due."""
    table = await find_lobby_with_room(club, table_id)
    if table is None or not may_ping_in(table.place.channel_id):
        return None
    due_at = table.times.created_at + DELAY_SECONDS
    if due_at > club.clock():
        return due_at

    queues = Queues.of(club)
    pace = table.terms.pace
    waiting = await queues.get(table.guild_id)
    player_ids = set()
    for waiter in waiting.list_open_to_lobby(pace, club.clock())[:MAX_SURVEYED]:
        if await _could_join(club, find_playable_channels, table, waiter):
            player_ids.add(waiter.player_id)

    if player_ids:
        number = club.world.rng.getrandbits(31)
        news = LobbyNews(number, table.id, told_at=club.clock())
        await queues.change(
            table.guild_id, lambda draft: draft.tell_of_lobby(news, pace, player_ids)
        )
    return None


async def _could_join(
    club: Club,
    find_playable_channels: FindPlayableChannels,
    table: Table,
    waiter: Waiter,
) -> bool:
    """Return whether the lobby would take the person, and they can use its channel."""
    if not await may_join(club, table, waiter.person):
        return False
    user_id = waiter.person.player.user_id_or_zero
    channel_id = table.place.channel_id
    playable_channels = await find_playable_channels(
        table.guild_id, user_id, [channel_id]
    )
    return bool(playable_channels)
