"""A jump in the machine's clock costs the players no time."""

from datetime import timedelta

import discord
import pytest

from club.clocks.steady import SteadyClock
from club.clocks.units import DAY, HOUR
from tests.support.mishaps import moments_in


@pytest.fixture
def set_clock(monkeypatch):
    """Return a function that puts the clock so many seconds off the true time."""
    true_now = discord.utils.utcnow

    def set_offset(seconds):
        offset = timedelta(seconds=seconds)
        monkeypatch.setattr(discord.utils, "utcnow", lambda: true_now() + offset)

    return set_offset


def timeouts(server):
    return server.sql("SELECT count(*) FROM moves WHERE author = 'stand_in'")[0][0]


@pytest.mark.parametrize("first", ["a tap", "the pulse"])
async def test_a_freeze_is_charged_to_nobody(start_server, set_clock, first):
    server = await start_server(heartbeat=30)
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    await server.wait(30)
    set_clock(75)
    if first == "a tap":
        await ada.bid(0)
    await server.wait(55)
    assert timeouts(server) == 0

    await server.restart()
    await server.wait(3)
    assert timeouts(server) == 0, "the outage was stored"

    await server.wait(40)
    assert timeouts(server) > 0


@pytest.mark.parametrize("restart", [False, True])
async def test_play_goes_on_when_the_clock_is_set_back(
    start_server, set_clock, restart
):
    server = await start_server(computer_delay=1.5, taps_per_second=5, heartbeat=30)
    (ada,) = crew = server.crew(1)
    await server.start_game(crew, computers=2)
    await ada.bid(0)
    await server.wait(30)
    set_clock(-HOUR)
    if restart:
        await server.restart()
        await ada.open_hand()
    for _ in range(12):
        await ada.move()
        await server.wait(2)

    assert "Round 3" in ada.hand.text or "Round 4" in ada.hand.text


async def test_no_deadline_is_shown_late_after_the_clock_is_set_back(
    start_server, set_clock
):
    server = await start_server(heartbeat=30)
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    await server.wait(30)

    set_clock(-HOUR)
    await server.wait(2)

    texts = ada.hand.text, server.board.text, server.saying("waiting for you")[0].text
    (shown,) = {moment for text in texts for moment in moments_in(text)}
    await server.wait(shown - (server.now - HOUR) - 1)
    assert timeouts(server) == 0

    await server.wait(5)
    assert timeouts(server) == 2


def test_the_steady_clock_never_runs_back_and_finds_the_true_time_again():
    readings = [
        DAY + second - HOUR if second > 100 else DAY + second
        for second in range(0, DAY, 10)
    ]
    clock = SteadyClock(iter(readings).__next__)
    told = [clock() for _ in readings]

    assert told == sorted(told)
    assert told[20] - told[19] == 9.5
    assert told[-1] == readings[-1]
