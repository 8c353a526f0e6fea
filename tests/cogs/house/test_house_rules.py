"""House rules and house points: setting them, saving them, and playing by them."""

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
    """Enter the points in the form of that group, and return the answer."""
    tap_ids = page.ids("house_points")
    group_id = next(tap_id for tap_id in tap_ids if tap_id.endswith(group))
    form = await person.tap(page, group_id)
    return await person.submit(form, **points)


async def save_preset(person, page, name):
    form = await person.tap(page, "save_preset")
    return await person.submit(form, name=name)


def spellings(point, value, *texts):
    """Return a test case for each text that should be read as that value."""
    return [(point, typed, value) for typed in texts]


@pytest.mark.parametrize(
    ("point", "typed", "value"),
    [
        *spellings(Point.TRICK, 30, "30", "+30", " 30 points", "３０", "30,0"),
        *spellings(Point.TRICK, 30, "30p", "30 per trick"),
        *spellings(Point.MISS, 5, "5", "-5", "− 5", "minus 5", "Menos 5", "-5 each"),
        *spellings(Point.ZERO, 5, "5", "±5", "+/-5", "-5"),
        *spellings(Point.PIRATE, 0, "none", "Off", "ingen"),
        *spellings(Point.TRICK, None, "-30", "0", "101", "2.5", "ten", "1 0"),
        *spellings(Point.TRICK, None, "1,000", "2 per 3"),
        *spellings(Point.MISS, None, "+5"),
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
    seated = await server.by_seat(crew)
    for person, bid in zip(seated, (1, 0), strict=True):
        await person.open_hand()
        if bid:
            rules = await ben.command("rules", topic="bonuses")
            assert differences in rules.text
            assert "**50** for each Pirate" in rules.text
        await person.bid(bid)

    table = await server.table()
    assert table.game.totals == (75, 10)

    replay = await ada.tap(server.public[-1], "replay")
    assert differences in replay.text

    refusal = await ada.forge(page, f"book_points:lobby:{server.table_id}")
    assert "closed" in refusal.text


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
        for menu in page.controls("house_switches"):
            assert not any(option.get("default") for option in menu["options"])

    page = await server.house_rules(ada, pack=["pack", "plank"], house=["tiebreak"])
    refusal = await ada.choose(page, "house_edition", "classic")
    assert "classic edition has none" in refusal.text

    form = await ada.choose(page, "house_rounds", "custom")
    await ada.submit(form, sizes="3-1")
    assert (
        "Expansion Pack · Walk the Plank · Tiebreak · hands of 3, 2, 1"
        in server.lobby.text
    )

    looking = (await ben.tap(await server.setup(ben), "house")).message
    assert "Takes one Pirate out" in looking.text
    assert not looking.ids("house_switches")

    refusal = await ben.forge(looking, page.ids("house_preset")[0], ["quick"])
    assert "Only the host" in refusal.text

    await server.choose_rules(ada, extras=["kraken"])
    assert "Kraken · Expansion Pack · Walk the Plank · Tiebreak" in server.lobby.text


async def test_the_pack_cannot_be_taken_from_nine(server):
    (ada,) = server.crew(1)
    await server.open_lobby([ada])
    setup = await server.setup(ada)
    await ada.choose(setup, "preset", "expansion")
    for _ in range(8):
        await ada.tap(server.lobby, "computer")

    page = await server.house_rules(ada, pack=[])
    assert "the Expansion Pack 9" in page.text
    assert "9 of 9 seats" in server.lobby.text


async def test_a_lobby_opens_with_its_hosts_last_rules_unless_there_are_defaults(
    server, monkeypatch
):
    monkeypatch.setattr("club.tables.limits.MAX_LOBBIES_PER_HOST", 5)
    ada, ben = server.crew(2)
    boss = server.member("Boss", manager=True)
    await server.open_lobby([ada, ben])
    await server.house_rules(ada, pack=["pack"], house=["no_clock"])
    await server.restart()

    adas_lobby = await server.open_lobby([ada])
    assert "Expansion Pack · No clock" in adas_lobby.text

    async_lobby = await server.open_lobby([ada], pace="async")
    assert "No clock" not in async_lobby.text

    bens_lobby = await server.open_lobby([ben])
    assert "Expansion Pack" not in bens_lobby.text

    elsewhere = server.env.create_guild()
    stranger = server.member("Ada", guild=elsewhere, user=ada.actor.user)
    channel = elsewhere.create_text_channel("games")
    lobby_elsewhere = await stranger.command("new", channel)
    assert "Expansion Pack" not in lobby_elsewhere.text

    page = (await boss.admin("settings")).message
    await boss.tap(page, "house")
    await boss.choose(page, "house_preset", "classic")
    bens_lobby = await server.open_lobby([ben])
    assert "Classic edition" in bens_lobby.text

    await boss.tap(page, "server_settings")
    await boss.tap(page, "no_defaults")
    adas_lobby = await server.open_lobby([ada])
    assert "Expansion Pack" in adas_lobby.text

    refusal = await ada.forge(server.lobby, "house_preset:server:", ["quick"])
    assert "Manage Server" in refusal.text


async def test_a_manager_saves_ten_presets_and_any_host_picks_one(server):
    (ada,) = server.crew(1)
    boss = server.member("Boss", manager=True)
    await server.open_lobby([boss])
    page = await server.house_rules(boss, pack=["pack", "volley"])

    refusal = await save_preset(boss, page, "\u3164 ")
    assert "needs a letter" in refusal.text

    for name in ("@everyone: **Friday**", *"123456789"):
        answer = await save_preset(boss, page, name)
        assert "Saved as" in answer.text
    refusal = await save_preset(boss, page, "more")
    assert "can have 10 presets" in refusal.text

    answer = await save_preset(boss, page, "@EVERYONE:  **friday**")
    assert "now has these" in answer.text

    await server.restart()

    await server.open_lobby([ada])
    adas_page = await server.house_rules(ada)
    assert not adas_page.ids("save_preset")
    assert not adas_page.ids("delete_preset")
    friday = adas_page.options("house_preset")[9]
    await ada.choose(adas_page, "house_preset", friday)
    assert "The Last Volley" in server.lobby.text

    await boss.choose(page, "delete_preset", friday.removeprefix("saved:"))
    await boss.tap(page, "delete_preset")
    assert len(page.options("delete_preset")) == 9

    refusal = await ada.choose(adas_page, "house_preset", friday)
    assert "has been deleted" in refusal.text


async def test_house_points_are_rated_only_if_allowed_and_get_averages_of_their_own(
    server,
):
    crew = server.crew(2)
    boss = server.member("Boss", manager=True)

    async def play_a_game(trick):
        await server.open_lobby(crew, sizes="5,10,10")
        page = await server.house_rules(crew[0])
        await set_points(crew[0], page, "bids", trick=trick)
        await crew[0].tap(server.lobby, "start")
        for person in crew:
            await person.open_hand()
        await play_out(crew)

    await play_a_game("30")
    assert not ratings(server)

    await boss.admin("ratings", house_points=True)
    await play_a_game("30")
    assert ratings(server)

    await play_a_game("20")
    board = (await boss.command("leaderboard", by="best")).message
    formats = [
        option["label"]
        for menu in board.controls()
        for option in menu.get("options", [])
        if "edition" in option["label"]
    ]
    ours = [label for label in formats if "5, 10, 10" in label]
    assert len(ours) == 2
    assert len([label for label in ours if "house rules" in label]) == 1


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
        hand = await person.open_hand()
        assert "A tie for first" in hand.text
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
            question = (await leaver.command("leave")).message
            await leaver.tap(question, "quit")
    await server.restart()
    table = await server.bot.club.tables.get(server.table_id)

    if is_played_off:
        assert len(table.game.rounds) == 2
        assert not table.game.finished
        assert not server.saying("**Ada** wins")
    else:
        assert len(table.game.rounds) == 1
        assert table.game.finished
        assert server.saying("**Ada** wins")


async def start_without_a_clock(server):
    crew = server.crew(2)
    await server.open_lobby(crew)
    await server.house_rules(crew[0], house=["no_clock"])
    assert "Not rated: the table has no clock" in server.lobby.text
    await crew[0].tap(server.lobby, "start")
    return crew


async def test_with_no_clock_nobody_times_out_and_an_abandoned_table_closes(server):
    ada, ben = await start_without_a_clock(server)

    await server.wait(5 * HOUR)
    assert server.move_count == 0
    assert any(message.pings == {ben.id} for message in server.public)

    await ada.visit()
    await server.restart(down_for=9 * HOUR)
    await server.wait(5 * HOUR)
    table = await server.table()
    assert table.status is Status.PLAYING

    menu = (await ada.tap(server.board, "more")).message
    assert not menu.ids("pause")

    await server.wait(HOUR)
    assert server.saying("Nobody moved for hours")
    assert not ratings(server)


async def test_a_table_with_no_clock_gets_one_by_going_async(server):
    crew = await start_without_a_clock(server)

    for person in crew:
        menu = (await person.tap(server.board, "more")).message
        await person.tap(menu, "async")
    await server.restart()

    table = await server.table()
    assert all(seat.timing.deadline for seat in table.seats)


@pytest.mark.parametrize(("command", "vote"), [("end", "vote"), ("", "async")])
async def test_with_no_clock_votes_stop_waiting_for_someone_who_is_idle(
    server, command, vote
):
    ada, _ben = await start_without_a_clock(server)
    await ada.visit()
    if command:
        question = await ada.command(command)
    else:
        question = await ada.tap(server.board, "more")
    await ada.tap(question.message, vote)

    await server.wait(14 * MINUTE)
    table = await server.bot.club.tables.get(server.table_id)
    assert table.status is Status.PLAYING
    assert table.is_live

    await server.wait(2 * MINUTE)
    table = await server.bot.club.tables.get(server.table_id)
    if command:
        assert table.status.is_over
    else:
        assert not table.is_live


async def test_unticking_the_pack_takes_its_cards_with_it(server):
    (ada,) = crew = server.crew(1)
    await server.open_lobby(crew)
    await server.house_rules(ada, pack=["pack", "con"])
    await server.house_rules(ada, pack=["con"])

    table = await server.table()
    assert table.rules.switches == ()


async def test_last_rules_stay_with_whoever_chose_them(server):
    crew = ada, ben = server.crew(2)
    await server.open_lobby(crew)
    await server.house_rules(ada, pack=["pack"])
    await ada.tap(server.lobby, "start")
    question = (await ada.command("leave")).message
    await ada.tap(question, "quit")

    bens_lobby = await ben.command("new")
    assert "Expansion Pack" not in bens_lobby.text

    adas_lobby = await ada.command("new")
    assert "Expansion Pack" in adas_lobby.text


async def test_a_default_pace_leaves_last_rules_on(server):
    (ada,) = server.crew(1)
    boss = server.member("Boss", manager=True)
    await server.open_lobby([ada])
    await server.house_rules(ada, pack=["pack"])
    await ada.tap(server.lobby, "leave")
    settings = (await boss.admin("settings")).message
    await boss.choose(settings, "default_pace", "async")

    lobby = await ada.command("new")
    assert "Expansion Pack" in lobby.text


async def test_an_event_has_the_same_screen_but_keeps_its_clock(server):
    event = await Event.new(server)
    boss = event.organiser
    desk = await event.desk()
    await boss.tap(desk, "house")
    await boss.choose(desk, "house_preset", "expansion")
    refusal = await boss.choose(desk, desk.ids("house_switches")[-1], "no_clock")
    assert "not one of an event" in refusal.text
    assert "Whole Expansion Pack" in event.board.text
