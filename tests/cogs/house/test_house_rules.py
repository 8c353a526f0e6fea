import pytest

from club.clocks.units import HOUR, MINUTE
from club.tables.status import Status
from cogs.house.typed_points import read_points
from game.points import Point
from tests.support.cards import stack_every_deal
from tests.support.events import Event
from tests.support.games import ratings
from tests.support.server import play_out


async def set_points(person, page, group, **points):
    tap = next(each for each in page.ids("house_points") if each.endswith(group))
    return await person.submit(await person.tap(page, tap), **points)


async def save_preset(person, page, name):
    return await person.submit(await person.tap(page, "save_preset"), name=name)


@pytest.mark.parametrize(
    ("point", "typed", "value"),
    [
        *(
            (Point.TRICK, each, 30)
            for each in (
                "30",
                "+30",
                " 30 points",
                "３０",
                "30,0",
                "30p",
                "30 per trick",
            )
        ),
        *(
            (Point.MISS, each, 5)
            for each in ("5", "-5", "− 5", "minus 5", "Menos 5", "-5 each")
        ),
        *((Point.ZERO, each, 5) for each in ("5", "±5", "+/-5", "-5")),
        *((Point.PIRATE, each, 0) for each in ("none", "Off", "ingen")),
        *(
            (Point.TRICK, each, None)
            for each in ("-30", "0", "101", "2.5", "ten", "1 0", "1,000", "2 per 3")
        ),
        (Point.MISS, "+5", None),
    ],
)
def test_points_as_people_type_them(point, typed, value):
    assert read_points(point, typed) == value


async def test_points_are_set_shown_everywhere_and_scored(server, monkeypatch):
    stack_every_deal(monkeypatch, "SK", "PIR1")
    crew = ada, ben = server.crew(2)
    await server.open_lobby(crew, sizes="1")
    page = await server.house_rules(ada)
    await set_points(ada, page, "bids", trick="25", miss="lots", zero="")
    assert '"lots" was not saved. It takes a whole number from 0 to 100' in page.text
    await set_points(ada, page, "bonuses", pirate="+50")
    differences = "House points: trick +25, Pirate +50"
    assert differences in server.lobby.text
    assert "the points are not the book's" in server.lobby.text
    await ada.tap(server.lobby, "start")
    for person, bid in zip(await server.by_seat(crew), (1, 0), strict=True):
        await person.open_hand()
        if bid:
            rules = await ben.command("rules", topic="bonuses")
            assert differences in rules.text
            assert "**50** for each Pirate" in rules.text
        await person.bid(bid)
    assert (await server.table()).game.totals == (75, 10)
    assert differences in (await ada.tap(server.public[-1], "replay")).text
    assert (
        "closed" in (await ada.forge(page, f"book_points:lobby:{server.table_id}")).text
    )


async def test_a_conflict_says_why_and_the_menus_show_what_holds(server):
    crew = ada, ben, _ = server.crew(3)
    await server.open_lobby(crew, pace="async")
    for groups, why in (
        ({"pack": ["con"]}, "need **Expansion Pack**"),
        ({"box": ["graybeard"]}, "exactly two"),
        ({"house": ["no_clock"]}, "Only a live table"),
    ):
        page = await server.house_rules(ada, **groups)
        assert why in page.text
        assert not any(
            it.get("default")
            for each in page.controls("house_switches")
            for it in each["options"]
        )
    page = await server.house_rules(ada, pack=["pack", "plank"], house=["tiebreak"])
    assert (
        "classic edition has none"
        in (await ada.choose(page, "house_edition", "classic")).text
    )
    await ada.submit(await ada.choose(page, "house_rounds", "custom"), sizes="3-1")
    assert (
        "Expansion Pack · Walk the Plank · Tiebreak · hands of 3, 2, 1"
        in server.lobby.text
    )

    looking = (await ben.tap(server.lobby, "house")).message
    assert "Takes one Pirate out" in looking.text
    assert not looking.ids("house_switches")
    assert (
        "Only the host"
        in (await ben.forge(looking, page.ids("house_preset")[0], ["quick"])).text
    )

    await ada.submit(await ada.tap(server.lobby, "setup"), extras=["kraken"])
    assert "Kraken · Expansion Pack · Walk the Plank · Tiebreak" in server.lobby.text


async def test_the_pack_cannot_be_taken_from_nine(server):
    (ada,) = server.crew(1)
    await ada.choose(await server.open_lobby([ada]), "preset", "expansion")
    for _ in range(8):
        await ada.tap(server.lobby, "computer")
    assert "the Expansion Pack 9" in (await server.house_rules(ada, pack=[])).text
    assert "9 of 9 seats" in server.lobby.text


async def test_a_lobby_opens_with_its_hosts_last_rules_unless_there_are_defaults(
    server,
):
    (ada, ben), boss = server.crew(2), server.member("Boss", manager=True)
    await server.open_lobby([ada, ben])
    await server.house_rules(ada, pack=["pack"], house=["no_clock"])
    await server.restart()
    assert "Expansion Pack · No clock" in (await server.open_lobby([ada])).text
    assert "No clock" not in (await server.open_lobby([ada], pace="async")).text
    assert "Expansion Pack" not in (await server.open_lobby([ben])).text
    elsewhere = server.env.create_guild()
    stranger = server.member("Ada", guild=elsewhere, user=ada.actor.user)
    assert (
        "Expansion Pack"
        not in (
            await stranger.command("new", elsewhere.create_text_channel("games"))
        ).text
    )

    page = (await boss.admin("settings")).message
    await boss.tap(page, "house")
    await boss.choose(page, "house_preset", "classic")
    assert "Classic edition" in (await server.open_lobby([ben])).text
    await boss.tap(page, "server_settings")
    await boss.tap(page, "no_defaults")
    assert "Expansion Pack" in (await server.open_lobby([ada])).text
    assert (
        "Manage Server"
        in (await ada.forge(server.lobby, "house_preset:server:", ["quick"])).text
    )


async def test_a_manager_saves_ten_presets_and_any_host_picks_one(server):
    (ada,), boss = server.crew(1), server.member("Boss", manager=True)
    await server.open_lobby([boss])
    page = await server.house_rules(boss, pack=["pack", "volley"])
    assert "needs a letter" in (await save_preset(boss, page, "\u3164 ")).text
    for name in ("@everyone: **Friday**", *"123456789"):
        assert "Saved as" in (await save_preset(boss, page, name)).text
    assert "can have 10 presets" in (await save_preset(boss, page, "more")).text
    assert (
        "now has these"
        in (await save_preset(boss, page, "@EVERYONE:  **friday**")).text
    )
    await server.restart()

    await server.open_lobby([ada])
    hers = await server.house_rules(ada)
    assert not hers.ids("save_preset") + hers.ids("delete_preset")
    await ada.choose(hers, "house_preset", friday := hers.options("house_preset")[9])
    assert "The Last Volley" in server.lobby.text
    await boss.choose(page, "delete_preset", friday.removeprefix("saved:"))
    await boss.tap(page, "delete_preset")
    assert len(page.options("delete_preset")) == 9
    assert "has been deleted" in (await ada.choose(hers, "house_preset", friday)).text


async def test_house_points_are_rated_only_if_allowed_and_get_averages_of_their_own(
    server,
):
    crew, boss = server.crew(2), server.member("Boss", manager=True)

    async def game(trick):
        await server.open_lobby(crew, sizes="5,10,10")
        await set_points(
            crew[0], await server.house_rules(crew[0]), "bids", trick=trick
        )
        await crew[0].tap(server.lobby, "start")
        for person in crew:
            await person.open_hand()
        await play_out(crew)

    await game("30")
    assert not ratings(server)
    await boss.admin("ratings", house_points=True)
    await game("30")
    assert ratings(server)
    await game("20")
    board = (await boss.command("leaderboard", by="best")).message
    formats = [
        each["label"]
        for menu in board.controls()
        for each in menu.get("options", [])
        if "edition" in each["label"]
    ]
    assert sorted("house rules" in each for each in formats if "5, 10, 10" in each) == [
        False,
        True,
    ]


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_a_tie_is_played_off(server, monkeypatch, pace):
    stack_every_deal(monkeypatch, "KRA", "G1")
    crew = ada, ben = server.crew(2)
    await server.open_lobby(crew, pace=pace, sizes="1", extras=["kraken"])
    await server.house_rules(ada, house=["tiebreak"])
    await ada.tap(server.lobby, "start")
    for person in crew:
        await person.open_hand()
        await person.bid(0)
    await server.restart()
    assert "Tiebreak 1" in server.board.text
    for person, bid in ((ada, 0), (ben, 1)):
        assert "A tie for first" in (await person.open_hand()).text
        await person.bid(bid)
    assert server.saying("**Ada** wins")
    summary = server.sql("SELECT summary -> '$.people' FROM outcomes")[0][0]
    assert all(f'"tiebreak":{points}' in summary for points in (10, -10))


@pytest.mark.parametrize(
    ("bids", "is_played_off"), [((0, 1, 0), False), ((1, 1, 0), True)]
)
async def test_a_seat_that_has_forfeited_neither_starts_nor_stops_a_tiebreak(
    server, monkeypatch, bids, is_played_off
):
    stack_every_deal(monkeypatch, "KRA", "G1", "G2")
    crew = server.crew(3)
    await server.open_lobby(crew, sizes="1", extras=["kraken"])
    await server.house_rules(crew[0], house=["tiebreak"])
    await crew[0].tap(server.lobby, "start")
    leaver = crew[2]
    for person, bid in reversed([*zip(crew, bids, strict=True)]):
        await person.open_hand()
        await person.bid(bid)
        if person is leaver:
            await leaver.tap((await leaver.command("leave")).message, "quit")
    await server.restart()
    table = await server.bot.club.tables.get(server.table_id)
    assert (len(table.game.rounds), table.game.finished) == (
        1 + is_played_off,
        not is_played_off,
    )
    assert bool(server.saying("**Ada** wins")) != is_played_off


async def without_a_clock(server):
    crew = server.crew(2)
    await server.open_lobby(crew)
    await server.house_rules(crew[0], house=["no_clock"])
    assert "Not rated: the table has no clock" in server.lobby.text
    await crew[0].tap(server.lobby, "start")
    return crew


async def test_with_no_clock_nobody_times_out_and_an_abandoned_table_closes(server):
    ada, ben = await without_a_clock(server)
    await server.wait(5 * HOUR)
    assert server.move_count == 0
    assert any(each.pings == {ben.id} for each in server.public)
    await ada.visit()
    await server.restart(down_for=9 * HOUR)
    await server.wait(5 * HOUR)
    assert (await server.table()).status is Status.PLAYING
    assert not (await ada.tap(server.board, "more")).message.ids("pause")
    await server.wait(HOUR)
    assert server.saying("Nobody moved for hours")
    assert not ratings(server)


async def test_a_table_with_no_clock_gets_one_by_going_async(server):
    for person in await without_a_clock(server):
        await person.tap((await person.tap(server.board, "more")).message, "async")
    await server.restart()
    assert all(seat.timing.deadline for seat in (await server.table()).seats)


@pytest.mark.parametrize(("command", "vote"), [("end", "vote"), ("", "async")])
async def test_with_no_clock_votes_stop_waiting_for_someone_who_is_idle(
    server, command, vote
):
    ada, _ben = await without_a_clock(server)
    await ada.visit()
    await ada.tap(
        (
            await (ada.command(command) if command else ada.tap(server.board, "more"))
        ).message,
        vote,
    )
    await server.wait(14 * MINUTE)
    table = await server.bot.club.tables.get(server.table_id)
    assert (table.status, table.live) == (Status.PLAYING, True)
    await server.wait(2 * MINUTE)
    table = await server.bot.club.tables.get(server.table_id)
    assert table.status.over if command else not table.live


async def test_unticking_the_pack_takes_its_cards_with_it(server):
    (ada,) = crew = server.crew(1)
    await server.open_lobby(crew)
    await server.house_rules(ada, pack=["pack", "con"])
    await server.house_rules(ada, pack=["con"])
    assert (await server.table()).rules.switches == ()


async def test_last_rules_stay_with_whoever_chose_them(server):
    crew = ada, ben = server.crew(2)
    await server.open_lobby(crew)
    await server.house_rules(ada, pack=["pack"])
    await ada.tap(server.lobby, "start")
    await ada.tap((await ada.command("leave")).message, "quit")
    assert "Expansion Pack" not in (await ben.command("new")).text
    assert "Expansion Pack" in (await ada.command("new")).text


async def test_a_default_pace_leaves_last_rules_on(server):
    (ada,), boss = server.crew(1), server.member("Boss", manager=True)
    await server.open_lobby([ada])
    await server.house_rules(ada, pack=["pack"])
    await ada.tap(server.lobby, "leave")
    await boss.submit(
        await boss.tap((await boss.admin("settings")).message, "defaults"), pace="async"
    )
    assert "Expansion Pack" in (await ada.command("new")).text


async def test_an_event_has_the_same_screen_but_keeps_its_clock(server):
    event = await Event.new(server)
    boss, desk = event.organiser, await event.desk()
    await boss.tap(desk, "house")
    await boss.choose(desk, "house_preset", "expansion")
    assert (
        "not one of an event"
        in (await boss.choose(desk, desk.ids("house_switches")[-1], "no_clock")).text
    )
    assert "Whole Expansion Pack" in event.board.text
