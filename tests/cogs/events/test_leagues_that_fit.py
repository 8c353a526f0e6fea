"""A league is set up for people who look in once a day."""

from club.clocks.units import DAY
from club.events import fitting
from club.servers.settings import configure
from club.tables.pace import USUAL_LIMITS, AsyncClock, Limits
from game.rules import SHORT_HANDS, STANDARD_SCHEDULE, Rules
from tests.support.events import Event
from tests.support.mishaps import moments_in

WARNING = "look in once a day"
PROPOSED_DAYS = fitting.propose_round_days(Rules(hand_sizes=SHORT_HANDS))


async def new_league(server):
    return await Event.new(server, 4, kind="league", sizes="")


async def first_table(event):
    await event.confirm("next_round")
    return await event.server.table()


async def test_a_new_league_fits_without_any_change(server):
    event = await new_league(server)

    desk = await event.desk()
    table = await first_table(event)

    assert f"{PROPOSED_DAYS} days each" in desk.text
    assert WARNING not in desk.text
    assert table.rules.hand_sizes == SHORT_HANDS
    assert table.terms.limits == USUAL_LIMITS


async def test_a_game_night_keeps_the_full_game(server):
    await Event.begun(server, 4, sizes="")

    table = await server.table()

    assert table.rules.hand_sizes == STANDARD_SCHEDULE
    assert table.terms.limits == Limits()


async def test_a_managers_schedule_is_kept_and_gets_its_own_round_length(server):
    rules = Rules(hand_sizes=(2, 2))
    await configure(server.bot.club, server.guild.id, rules=rules.to_json())
    event = await new_league(server)

    await event.set_format(name="Renamed")
    table = await first_table(event)

    assert table.rules.hand_sizes == (2, 2)
    assert f"{fitting.propose_round_days(rules)} days each" in event.board.text


async def test_a_short_round_is_warned_of_until_it_is_mended(server):
    event = await new_league(server)

    answer = await event.set_format(gap=["1"])
    desk = await event.desk()
    assert f"Rounds of {PROPOSED_DAYS} days would fit" in answer.text
    assert WARNING in desk.text

    answer = await event.set_format(gap=[str(PROPOSED_DAYS)])
    assert WARNING not in answer.text


async def test_the_full_game_and_a_brisk_clock_are_allowed_with_warnings(server):
    event = await new_league(server)

    answer = await event.set_format(gap=["3"], clock=["brisk"], also=["listed"])
    table = await first_table(event)

    assert "stand-ins may have to finish" in answer.text
    assert "**Once a day** would fit" in answer.text
    assert table.rules.hand_sizes == STANDARD_SCHEDULE
    assert AsyncClock.of(table.terms.limits) is AsyncClock.BRISK


async def test_a_long_schedule_is_warned_of_where_the_rules_are_picked(server):
    event = await new_league(server)
    desk = await event.desk()
    await event.organiser.tap(desk, "house")

    answer = await event.organiser.choose(desk, "house_rounds", "broadside")

    assert "Short hands would fit" in answer.text


async def test_a_stored_league_keeps_limits_that_have_no_name(server):
    event = await new_league(server)
    server.sql(
        """UPDATE events
           SET state = json_set(state, '$.limits', json('{"turn_hours": 48}'))"""
    )

    await event.set_format(name="Renamed")
    table = await first_table(event)

    assert table.terms.limits == Limits(turn_hours=48)


async def test_short_hands_are_rated_where_only_the_default_rules_are(server):
    event = await new_league(server)
    await event.organiser.admin("ratings", default_rules_only=True)

    table = await first_table(event)

    assert table.terms.rating_verdict == "rated"


async def test_short_hands_excuse_no_other_change_of_the_rules(server):
    event = await new_league(server)
    await event.organiser.admin("ratings", default_rules_only=True)
    desk = await event.desk()
    await event.organiser.tap(desk, "house")
    await event.organiser.choose(desk, "house_switches", "kraken")

    table = await first_table(event)

    assert table.terms.rating_verdict == "other_rules"


async def test_a_round_of_14_days_runs_its_time_and_can_be_extended(server):
    event = await Event.league_begun(server, 4, round_days=14)
    await event.play_round()
    assert max(moments_in(event.board.text)) > server.now + 13.9 * DAY

    await server.wait(13 * DAY)
    await event.postpone("in 72h")
    await server.wait(2 * DAY)
    assert len(await event.tables()) == 1

    await server.wait(DAY)
    assert len(await event.tables()) == 2
