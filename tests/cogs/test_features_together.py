"""People in queues, events, pads and games meet every mishap, in a seeded random order.

To try other seeds:

    SKULLKING_SEEDS=100-199 scripts/test tests/cogs/test_features_together.py
"""

import asyncio
import math
import os

import pytest

from club.outbox import Purpose
from club.owners import Owner
from tests.support import mishaps
from tests.support.community import Community
from tests.support.mishaps import moments_in
from tests.support.server import Message, text_of

STEPS = 60
FIRST_SEED, LAST_SEED = map(int, os.environ.get("SKULLKING_SEEDS", "1-3").split("-"))


def stand_in_moves(server):
    query = """SELECT channel_id, table_id, number, made_at
               FROM moves JOIN tables ON id = table_id
               WHERE author = 'stand_in'"""
    return set(server.sql(query))


def people_in_two_live_games(server):
    return server.sql(
        """SELECT name FROM people JOIN tables ON id = table_id
           WHERE seated AND status = 'playing'
             AND json_extract(state, '$.pace') = 'live'
           GROUP BY player_id HAVING count(*) > 1"""
    )


def erased_but_stored(community):
    traces = [
        trace for person in community.erased for trace in (person.name, str(person.id))
    ]
    stored = mishaps.all_that_is_stored(community.server)
    return [trace for trace in traces if trace in stored]


async def true_text(server, owner, purpose):
    """Draw a message afresh from the database, or return None if it should be gone."""
    services = server.bot.services

    async def draw():
        sender = services.delivery.senders[owner.kind](owner.key)
        await sender.prepare()
        with services.api.drawing():
            return await sender.compose(purpose)

    with server.env._bot_scope():
        drawing = asyncio.ensure_future(draw())
    await server.env.settle()
    letter = await drawing
    if letter is None:
        return None
    components = letter.screen.as_text().to_components()
    if letter.screen.content:
        components = [{"type": 10, "content": letter.screen.content}] + components
    return text_of(components)


def messages_of_what_is_open(server):
    """Return the rows of the public messages that have to be kept true.

    The start of a game and its scored rounds are left out. They tell of the past, and
    are not redrawn after an erasure.
    """
    is_past = """topic = 'start' OR topic = 'round' AND EXISTS (
                     SELECT 1 FROM moves
                     WHERE table_id = key AND round > messages.number)"""
    is_open = """kind = 'queue' OR (kind, key) IN (
                     SELECT 'table', id FROM tables WHERE ended_at ISNULL
                     UNION SELECT 'event', id FROM events WHERE stage = 'open'
                     UNION SELECT 'pad', id FROM pads WHERE stage != 'finished')"""
    return server.sql(
        f"""SELECT kind, key, topic, number, player_id, channel_id, message_id
            FROM messages
            WHERE ({is_open}) AND NOT by_dm AND NOT ({is_past})"""
    )


def is_a_fair_ping(shown, wanted):
    """Return whether a ping has the right first line, and a deadline that is not late.

    A ping is not edited at each of its player's moves, so its deadline may be early.
    """
    if shown is None or wanted is None:
        return False
    if shown.splitlines()[0] != wanted.splitlines()[0]:
        return False
    shown_deadline = max(moments_in(shown), default=0)
    true_deadline = max(moments_in(wanted), default=math.inf)
    return shown_deadline <= true_deadline


async def untrue_messages(community):
    server = community.server
    untrue = []
    for row in messages_of_what_is_open(server):
        kind, key, topic, number, player_id, channel_id, message_id = row
        wanted = await true_text(
            server, Owner(kind, key), Purpose(topic, number, player_id)
        )
        shown = Message(server, channel_id, message_id).text if message_id else None
        if (kind, topic) == ("table", "ping") and is_a_fair_ping(shown, wanted):
            continue
        if shown != wanted:
            untrue.append((kind, topic, shown, wanted))
    return untrue


def orphans(community):
    """Return the public messages that invite a tap, but are unknown to the database."""
    server = community.server
    known = {
        message_id for (message_id,) in server.sql("SELECT message_id FROM messages")
    }
    places = [
        place for channel in community.channels for place in (channel, *channel.threads)
    ]
    messages = [message for place in places for message in server.messages(place.id)]
    inviting = [
        message
        for message in messages
        if any(map(message.ids, ("join", "more", "here", "organise")))
    ]
    return [message.text for message in inviting if message.id not in known]


@pytest.mark.parametrize("seed", range(FIRST_SEED, LAST_SEED + 1))
async def test_no_mishap_loses_a_game_leaks_a_name_or_leaves_a_message_untrue(
    start_server, seed
):
    server = await start_server(seed=seed)
    community = Community(server)
    await server.env.settle()
    moves_seen = set()

    for _ in range(STEPS):
        step = community.next_step()
        print(step.__name__)  # A failure shows the steps that led to it.
        await step()

        new_moves = stand_in_moves(server) - moves_seen
        moves_seen |= new_moves
        assert not [move for move in new_moves if community.is_out_of_reach(move[0])]
        assert not people_in_two_live_games(server)
        assert not erased_but_stored(community)
        if not community.server_trouble and not community.hidden_channels:
            untrue = await untrue_messages(community)
            assert not untrue
            if community.knows_all_its_messages:
                assert not orphans(community)
