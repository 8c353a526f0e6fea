"""Any feature can count on its timers, its messages and its hooks.

The feature here is made up, and knows no more than any other would.
"""

import asyncio
from types import SimpleNamespace

import pytest

from club.clocks.timers import RETRY_SECONDS, Timer
from club.clocks.units import HOUR, MINUTE
from club.outbox import MessageUpdate, Purpose
from club.owners import Owner
from cogs import client
from cogs.delivery.api import OutgoingMessage
from cogs.ui.parts import note

BELL = Owner("bell", "1")


class Bell:
    """A feature that rings an hour after a table opens, and posts how often it rang."""

    def __init__(self):
        self.rings = 0
        self.meanwhile = None
        self.server = None

    def setup(self, bot):
        self.club = bot.club
        bot.club.tables.hooks.opened.append(
            lambda table: [Timer(BELL, table.times.created_at + HOUR)]
        )
        bot.club.timers.handlers[BELL.kind] = self.ring
        bot.services.delivery.senders[BELL.kind] = self.sender

    async def ring(self, _key):
        meanwhile = self.meanwhile
        if meanwhile:
            self.meanwhile = None
            await meanwhile()
        self.rings += 1
        await self.club.commit([MessageUpdate(BELL, Purpose("rings"))])

    def sender(self, _key):
        def answers(value):
            return lambda *_: asyncio.sleep(0, value)

        return SimpleNamespace(
            guild_id=self.server.guild.id,
            prepare=answers(False),
            compose=answers(OutgoingMessage(note(f"Rung {self.rings} times"))),
            destination=answers(self.server.channel.id),
            handle_send_error=answers(False),
        )


@pytest.fixture
async def bell(start_server, monkeypatch):
    bell = Bell()
    monkeypatch.setattr(client, "FEATURES", (*client.FEATURES, bell))
    bell.server = await start_server()
    await bell.server.open_lobby(bell.server.crew(1), pace="async")
    return bell


async def test_its_timer_outlasts_a_restart_and_goes_off_once(bell):
    await bell.server.wait(HOUR - MINUTE)
    await bell.server.restart()
    assert bell.rings == 0

    await bell.server.wait(3 * HOUR)
    assert [message.text for message in bell.server.saying("Rung")] == ["Rung 1 times"]


async def test_a_timer_that_is_set_again_while_it_goes_off_is_kept(bell):
    bell.meanwhile = lambda: bell.club.commit([Timer(BELL, bell.club.clock() + HOUR)])
    await bell.server.wait(3 * HOUR)
    assert [message.text for message in bell.server.saying("Rung")] == ["Rung 2 times"]


@pytest.mark.logs_errors
async def test_a_timer_whose_handler_fails_is_tried_again(bell):
    bell.meanwhile = lambda: 1 / 0
    await bell.server.wait(HOUR)
    assert bell.rings == 0

    await bell.server.wait(RETRY_SECONDS)
    assert bell.rings == 1


async def test_its_message_heals_as_a_board_does(bell):
    server = bell.server
    server.fail(
        "POST", f"/channels/{server.channel.id}/messages", 403, 50013, times=None
    )
    await server.wait(HOUR)
    assert not server.saying("Rung")

    server.heal()
    await server.restart()
    server.delete(server.saying("Rung 1")[0])
    await server.open_lobby([server.member("Zed")], pace="async")
    await server.wait(HOUR)
    assert [message.text for message in server.saying("Rung")] == ["Rung 2 times"]


@pytest.mark.logs_errors
async def test_what_a_hook_writes_is_saved_with_its_cause_or_not_at_all(server):
    (ada,) = server.crew(1)
    lobby = await server.open_lobby([ada])
    writes = [
        ("INSERT INTO meta VALUES ('ended', 1)", ()),
        ("INSERT INTO nowhere VALUES (1)", ()),
    ]
    server.bot.club.tables.hooks.ended.append(lambda _table: writes)
    state = """SELECT status, (SELECT value FROM meta WHERE key = 'ended') NOTNULL
               FROM tables"""

    refusal = await ada.tap(lobby, "leave")
    assert "could not save" in refusal.text
    assert server.sql(state) == [("lobby", False)]

    writes.pop()
    await ada.tap(lobby, "leave")
    assert server.sql(state) == [("closed", True)]


async def test_every_database_table_with_a_players_id_has_an_erasure_hook(server):
    holding_ids = server.sql(
        """SELECT tables.name
           FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
           WHERE tables.type = 'table'
             AND (columns.name GLOB '*player_id' OR columns.name GLOB '*user_id')"""
    )
    assert {name for (name,) in holding_ids} == set(server.bot.club.hooks.erased)
