"""The checks that follow a run of `Chaos`: nothing is lost, repeated or out of date."""

import time
from collections import Counter
from typing import NamedTuple

from club.club import Club
from club.league.profiles import ALL_GAMES_SCOPE
from club.store.database import open_to_read
from club.tables.change import World
from club.tables.messages import board_purpose
from cogs.table.messages import compose
from presentation import emojis
from tests.support.loopback import text_of, until


class AnsweredMove(NamedTuple):
    """A move that the bot has told a person that it accepted."""

    user_id: int
    kind: str
    table_id: str
    round: int
    payload: str

    @classmethod
    def of_tap(cls, user_id, tap_id):
        """Read `bid:TABLE:ROUND:BID` or `play:TABLE:ROUND:TRICK:CARD` as a move."""
        kind, table_id, round_number, *rest = tap_id.split(":", 4)
        return cls(user_id, kind, table_id, int(round_number), payload=rest[-1])


def check_moves(run):
    """Check that each answered move is stored, and that no move is stored twice."""
    rows = run.sql(
        """SELECT user_id, kind, table_id, round, payload
           FROM moves JOIN players ON id = player_id
           WHERE author = 'person'"""
    )
    stored = Counter(rows)
    lost = [move for move in run.answered if move not in stored]
    assert not lost, f"answered moves that were lost: {lost}"
    assert max(stored.values(), default=1) == 1, "a move was made twice"


async def check_results_and_pings(run):
    """Check the league, the pings and any events, and return how much was checked."""
    checked = {
        "answered moves": len(run.answered),
        "finished games": await _check_counted_games(run),
        "pings": _check_pings(run),
    }
    if run.gatherings:  # The run had events too.
        async with open_to_read(run.path) as db:
            checked |= await run.gatherings.audit(Club(db, time.time, World()))
    return checked


async def _check_counted_games(run):
    """Check that each game counts once for each person. Return the number of games."""
    await until(lambda: not run.sql("SELECT 1 FROM outcomes WHERE NOT counted"))
    result_count, game_count = run.sql(
        "SELECT total(json_array_length(summary, '$.people')), count(*) FROM outcomes"
    )[0]
    games_in_profiles = run.sql(
        "SELECT total(profile ->> 'games') FROM profiles WHERE scope = ?",
        ALL_GAMES_SCOPE,
    )
    games_in_histories = run.sql("SELECT count(*) FROM participations")
    assert games_in_profiles == [(result_count,)]
    assert games_in_histories == [(result_count,)]
    return game_count


def _check_pings(run):
    """Check that Discord got no more pings than the bot decided on. Return how many."""
    rows = run.sql(
        """SELECT tables.id, user_id, value ->> 'pings_sent'
           FROM tables, json_each(state, '$.seats')
           JOIN players ON players.id = value ->> '$.occupants[0]'"""
    )
    intended = {
        (f"hand:{table_id}", f"<@{user_id}>"): count
        for table_id, user_id, count in rows
    }

    pings = [sent for sent in run.discord.sends if "is waiting for you" in sent.text]
    received = Counter()
    for ping in pings:
        hand_id = ping.ids("hand")[0]  # The id of its button, which names the table.
        mention = ping.text.split()[0]
        # Each channel is counted apart, since a table that moves may repeat its ping.
        received[ping.channel, hand_id, mention] += 1
    for (_channel, hand_id, mention), count in received.items():
        assert count <= intended[hand_id, mention], "a ping was repeated"
    return len(pings)


async def tables_with_a_stale_board(run):
    """Return the ids of the tables whose true state no public message shows."""
    stale_ids = []
    async with open_to_read(run.path) as db:
        club = Club(db, time.time, World())
        for (table_id,) in run.sql("SELECT id FROM tables"):
            table = await club.tables.get(table_id)
            if not _is_up_to_date(run.discord, table):
                stale_ids.append(table_id)
    return stale_ids


def _is_up_to_date(discord, table):
    """Return whether some message shows the table as the bot would draw it now."""
    # A lobby is in the table's channel. A game may be in a thread of that channel.
    channel_id = table.place.id if table.game else table.place.channel_id
    if table.status.is_over and channel_id in discord.gone:
        return True

    # The emojis' ids are set to 0 on both sides of the comparison.
    shown_texts = {
        emojis.IN_TEXT.sub(r"<:\1:0>", message.text)
        for message in discord.public(channel_id)
    }
    # The board may have been drawn at any point of the emojis' upload.
    names = [emoji["name"] for emoji in discord.emojis]
    for uploaded_count in range(len(names), -1, -1):
        uploaded = {name: f"<:{name}:0>" for name in names[:uploaded_count]}
        with emojis.using_emojis(uploaded):
            screen = compose(table, board_purpose(table), time.time()).screen
            if text_of(screen.to_components()) in shown_texts:
                return True
    return False
