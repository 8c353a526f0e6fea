"""An async lobby estimates its length, and offers two lengths and three clocks."""

import pytest

from club.clocks.units import DAY, HOUR
from club.servers.settings import configure
from club.tables import estimates
from club.tables.estimates import Estimate, Habit
from cogs.lobby.screens.lengths import duration
from game.rules import SHORT_HANDS, Rules
from tests.cogs.lobby.test_setup import chosen


@pytest.fixture(autouse=True)
def _round_estimates(monkeypatch):
    """Have the full game take 4–8 or 12–24 days, and short hands half of that."""

    def over_days(_company, rules, _pace, habit):
        days = 2 if rules.hand_sizes == SHORT_HANDS else 4
        if habit is Habit.ONCE_A_DAY:
            days *= 3
        return Estimate(days * DAY, 2 * days * DAY)

    monkeypatch.setattr(estimates, "over_days", over_days)


async def open_async_lobby(server, **rules):
    """Return the host of an async lobby for two, and their Setup."""
    ada, ben = server.crew(2)
    await server.open_lobby([ada, ben], pace="async", **rules)
    return ada, await server.setup(ada)


def descriptions(message, verb):
    options = message.controls(verb)[0]["options"]
    return [
        option["description"].replace("\N{NO-BREAK SPACE}", " ") for option in options
    ]


async def test_the_lobby_has_an_estimate_for_each_habit_and_names_short_hands(server):
    await open_async_lobby(server)

    text = server.lobby.text

    assert "**4–8 days** at three looks a day" in text
    assert "**12–24 days** at one look a day" in text
    assert "**Short hands** in Setup · 2–4 days at three looks a day, 6–12 days" in text
    assert len(server.lobby.ids()) == 5


async def test_someone_who_plays_alone_gets_one_figure(server):
    (ada,) = server.crew(1)

    lobby = await server.open_lobby([ada], computers=2, pace="async")

    assert "minutes" in lobby.text
    assert "a day" not in lobby.text


async def test_a_live_lobby_offers_no_length_and_no_named_clock(server):
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada, ben])

    setup = await server.setup(ada)

    assert "Short hands" not in lobby.text
    assert not setup.ids("length")
    assert not setup.ids("named_clock")


async def test_short_hands_change_only_the_schedule(server):
    ada, setup = await open_async_lobby(server, extras=["kraken"])
    full_game, short_hands = descriptions(setup, "length")
    assert "4–8 days" in full_game
    assert "2–4 days" in short_hands

    await ada.choose(setup, "length", "short")

    table = await server.table()
    assert table.rules == Rules(kraken=True, hand_sizes=SHORT_HANDS)
    assert chosen(setup, "length") == ["short"]
    assert "**2–4 days** at three" in server.lobby.text
    assert "**Full game** in Setup · 4–8 days" in server.lobby.text
    assert "Rated" in server.lobby.text


async def test_a_preset_keeps_short_hands_unless_it_has_its_own_schedule(server):
    ada, setup = await open_async_lobby(server)
    await ada.choose(setup, "length", "short")

    await ada.choose(setup, "preset", "classic")
    assert chosen(setup, "preset") == ["classic"]
    assert chosen(setup, "length") == ["short"]

    await ada.choose(setup, "preset", "quick")
    assert "5 rounds of 5" in server.lobby.text


async def test_a_custom_schedule_is_shown_as_it_is(server):
    ada, setup = await open_async_lobby(server, sizes="2, 7")
    assert chosen(setup, "length") == ["custom"]
    assert setup.controls("length")[0]["options"][-1]["label"] == "hands of 2, 7"

    await ada.choose(setup, "length", "custom")

    assert "hands of 2, 7" in server.lobby.text


async def test_short_hands_say_if_they_cost_the_rating(server):
    await configure(server.bot.club, server.guild.id, rate_default_rules_only=True)
    ada, setup = await open_async_lobby(server)

    await ada.choose(setup, "length", "short")
    assert "⚠️ Not rated" in setup.text
    assert "rates only its default rules" in server.lobby.text

    await ada.choose(setup, "length", "standard")
    assert "⭐ Rated" in server.lobby.text


@pytest.mark.parametrize(
    ("verb", "value"), [("length", "short"), ("named_clock", "rapid")]
)
async def test_only_the_host_picks_a_length_or_a_clock(server, verb, value):
    await open_async_lobby(server)
    before = server.lobby.text
    cleo = server.member("Cleo")

    refusal = await cleo.forge(server.lobby, f"{verb}:{server.table_id}", [value])

    assert "Only the host" in refusal.text
    assert server.lobby.text == before


async def test_a_clock_that_is_too_brisk_for_a_habit_promises_it_no_length(server):
    ada, setup = await open_async_lobby(server)
    assert chosen(setup, "named_clock") == ["once-a-day"]
    assert "At least 30 hours a turn" in server.lobby.text

    await ada.choose(setup, "named_clock", "brisk")
    assert "12 waking hours a turn" in server.lobby.text
    assert "4–8 days" in server.lobby.text
    assert "too brisk for one look a day" in server.lobby.text
    for daily_estimate in ("12–24 days", "6–12 days"):
        assert daily_estimate not in server.lobby.text
        assert daily_estimate not in " ".join(descriptions(setup, "length"))

    await ada.choose(setup, "named_clock", "rapid")
    assert "too brisk even for three" in server.lobby.text
    assert "days" not in server.lobby.text


async def test_the_form_keeps_the_named_clock_until_the_turn_is_changed(server):
    ada, setup = await open_async_lobby(server)

    await ada.submit(await ada.tap(setup, "time"), start="in 3h")
    assert chosen(setup, "named_clock") == ["once-a-day"]

    await ada.submit(await ada.tap(setup, "time"), turn_hours="10")
    assert chosen(setup, "named_clock") == []
    assert "10 waking hours a turn" in server.lobby.text


@pytest.mark.parametrize(
    ("low", "high", "text"),
    [
        (HOUR, 2 * HOUR, "1–2 hours"),
        (20 * HOUR, 47 * HOUR, "20–47 hours"),
        (DAY, 2 * DAY, "1–2 days"),
        (10 * DAY, 25 * DAY, "10–25 days"),
    ],
)
def test_whole_bounds_are_shown_unchanged(low, high, text):
    assert duration(Estimate(low, high)) == text
