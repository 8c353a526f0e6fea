"""The rulebook's pages on the lead, orders, clocks and ratings fit the settings."""

from club.servers.settings import configure
from club.tables.pace import Limits


async def set_limits(server, **limits):
    def change_limits(change):
        change.table.terms.limits = Limits(**limits)

    await server.bot.club.tables.change_each([server.table_id], change_limits)


async def test_without_a_table_both_kinds_of_clock_are_explained(server):
    (ada,) = server.crew(1)

    page = await ada.command("rules", topic="clocks")

    assert "90 seconds" in page.text
    assert "at least 30 hours" in page.text


async def test_a_live_table_has_only_its_own_clock_explained(server):
    (ada,) = server.crew(1)
    await server.open_lobby([ada])
    await set_limits(server, move_seconds=45)

    page = await ada.command("rules", topic="time limit")

    assert "45 seconds" in page.text
    assert "hours" not in page.text


async def test_an_async_table_without_a_reserve_is_promised_none(server):
    (ada,) = server.crew(1)
    await server.open_lobby([ada], pace="async")
    await set_limits(server, turn_hours=5, reserve_hours=0)

    page = await ada.command("rules", topic="clocks")

    assert "**5 hours** for each turn" in page.text
    assert "you have 10 hours" in page.text
    assert "reserve" not in page.text


async def test_at_a_table_with_no_clock_no_time_runs_out(server):
    (ada,) = server.crew(1)
    await server.open_lobby([ada])
    await server.set_rules(no_clock=True)

    page = await ada.command("rules", topic="clocks")

    assert "nobody's time runs out" in page.text
    assert "seconds" not in page.text


async def test_the_daily_deal_has_no_clock_orders_or_rating(server):
    (ada,) = server.crew(1)
    await ada.command("daily")

    clocks = await ada.command("rules", topic="clocks")
    orders = await ada.command("rules", topic="orders")
    ratings = await ada.command("rules", topic="ratings")

    assert "This game has no clock" in clocks.text
    assert "This game has no orders" in orders.text
    assert "This game counts for no rating" in ratings.text


async def test_the_conditions_for_a_rating_are_the_servers_own(server):
    (ada,) = server.crew(1)
    await configure(
        server.bot.club, server.guild.id, min_people=4, rate_house_points=True
    )

    in_general = await ada.command("rules", topic="ratings")
    await server.open_lobby([ada], table=["casual"])
    at_the_table = await ada.command("rules", topic="ratings")

    assert "at least 4 people" in in_general.text
    assert "rulebook's points" not in in_general.text
    assert "Casual: not rated" in at_the_table.text


async def test_the_page_on_the_lead_names_who_leads_this_round(server):
    crew = server.crew(3)
    await server.start_game(crew, sizes="1, 2", extras=["powers"])
    first, second, _third = await server.by_seat(crew)

    in_round_one = await first.command("rules", topic="who leads")
    await server.fast_forward(until=lambda game: len(game.rounds) == 2)
    in_round_two = await first.command("rules", topic="who leads")

    assert f"**{first.name}** has the first lead of round 1" in in_round_one.text
    assert f"**{second.name}** has the first lead of round 2" in in_round_two.text
    assert "Rosie" in in_round_two.text
    assert "destroyed" not in in_round_two.text
