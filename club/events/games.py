"""An event's tables: drawing a round's, and reading how one went."""

import asyncio
from functools import partial
from typing import NamedTuple

from club.events import seating
from club.events.event import KIND, Entry, Event, Game, Result, Round
from club.events.standings import finalists
from club.servers.settings import GuildSettings
from club.tables import absence, lobby, pauses
from club.tables.change import Change
from club.tables.forfeits import Forfeit, forfeits, ranked
from club.tables.origin import Origin
from club.tables.service import Action, Club
from club.tables.status import Ending, Status
from club.tables.table import Table


async def draw_round(club: Club, event: Event, in_threads: bool) -> tuple[Round, list[tuple[Table, Action]]]:
    """Its tables do not exist until they are opened."""
    ready, rng = event.those(Entry.READY), club.world.rng
    if event.final_is_next:
        crews = [finalists(event, ready)]
    else:
        earlier = [game.players for each in event.rounds for game in each.games]
        crews = await asyncio.to_thread(seating.seat, ready, earlier, rng)
    settings = await GuildSettings.of(club, event.guild_id)
    round_, tables = Round([], event.final_is_next), list[tuple[Table, Action]]()
    for number, crew in enumerate(crews, start=1):
        people = [event.people[each] for each in crew]
        table = club.draw_table(event.guild_id, event.channel_id, people[0])
        # The round and the table's number, which read the same in every language.
        table.name = (
            f"🏆 {table.name}" if round_.is_final else f"{table.name} {len(event.rounds) + 1}-{number}"
        )
        table.origin = Origin(KIND, event.id, has_lobby=False, may_change_pace=False, refereed=True)
        table.rules, table.pace, table.limits = event.rules, event.kind.pace, event.limits
        table.policy, table.language = settings.policy, settings.language or event.language
        table.in_thread = in_threads
        tables.append((table, partial(lobby.deal_to, people=people)))
        round_.games.append(Game(table.id, table.name, crew, wants_thread=in_threads))
    return round_, tables


class Orders(NamedTuple):
    """What an event wants of one of its tables."""

    close: bool
    hurry: bool
    freeze: bool
    unseat: tuple[int, ...]


NO_ORDERS = Orders(False, False, False, ())


def orders(event: Event) -> dict[str, Orders]:
    """For each running table that has any. While people cannot be called, no clock runs."""
    removed = event.those(Entry.REMOVED)
    every = {
        game.table_id: Orders(
            event.over, game.hurried, event.is_homeless, tuple(it for it in game.players if it in removed)
        )
        for game in event.running
    }
    return {table_id: each for table_id, each in every.items() if each != NO_ORDERS}


def carry_out(given: Orders, change: Change) -> None:
    """Doing it twice changes nothing."""
    for player_id in given.unseat:
        absence.withdraw(change, player_id)
    if change.table.status is not Status.PLAYING:
        return
    pauses.freeze(change, given.freeze)
    if given.close:
        change.close(Ending.CALLED_OFF)
    elif given.hurry:
        absence.have_stand_ins_finish(change)


def outcome(table: Table) -> dict[int, Result]:
    """By player. A game that a manager ended counts as it stood."""
    assert table.game
    players = [seat.occupants[0] for seat in table.seats]
    if table.ending is Ending.DESERTED:
        return dict.fromkeys(players, Result(0, None))
    forfeited = (
        table.forfeits if table.status is Status.FINISHED else forfeits(table.seats, [], refereed=True)
    )
    totals, places = table.game.totals, ranked(table.game.totals, forfeited)
    return {
        player: Result(
            totals[seat], places[seat] if forfeited.get(seat) in (None, Forfeit.STOOD_IN) else None
        )
        for seat, player in enumerate(players)
    }
