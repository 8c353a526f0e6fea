"""An event's tables: drawing a round's, and reading how one went."""

import asyncio
from functools import partial

from club.events import seating
from club.events.event import FINALISTS, KIND, Entry, Event, Game, Result, Round
from club.events.standings import standings
from club.servers.settings import GuildSettings
from club.tables import absence, lobby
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
        crews = [tuple(each.player_id for each in standings(event) if each.player_id in ready)[:FINALISTS]]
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


def orders(event: Event) -> dict[str, tuple[bool, bool, list[int]]]:
    """For each running table that has any: whether to close it, whether to hurry it, and whom to unseat."""
    removed = event.those(Entry.REMOVED)
    every = {
        game.table_id: (event.over, game.hurried, [each for each in game.players if each in removed])
        for game in event.running
    }
    return {table_id: each for table_id, each in every.items() if any(each)}


def carry_out(change: Change, closes: bool, hurries: bool, unseated: list[int]) -> None:
    """Doing it twice changes nothing."""
    for player_id in unseated:
        absence.withdraw(change, player_id)
    if change.table.status is not Status.PLAYING:
        return
    if closes:
        change.close(Ending.CALLED_OFF)
    elif hurries:
        absence.have_stand_ins_finish(change)


def outcome(table: Table) -> tuple[dict[int, Result], list[int]]:
    """By player, and who did not stay to the end. A game that a manager ended counts as it stood."""
    assert table.game
    players = [seat.occupants[0] for seat in table.seats]
    forfeited = table.forfeits if table.status is Status.FINISHED else forfeits(table.seats, [], True)
    vanished = [players[seat] for seat, how in forfeited.items() if how is not Forfeit.STOOD_IN]
    if table.ending is Ending.DESERTED:
        return dict.fromkeys(players, Result(0, None)), vanished
    results = map(Result, table.game.totals, ranked(table.game.totals, forfeited))
    return dict(zip(players, results, strict=True)), vanished
