"""The cards of the Expansion Pack are played through the bot's buttons."""

import json

import pytest

from bot import main
from game.presets import PRESETS
from tests.support.cards import stack_every_deal
from tests.support.server import play_out

BOX = list(PRESETS["everything"].switches)
PACK = list(PRESETS["expansion"].switches)


async def dealt(server, monkeypatch, *hands, pace=None, extras=()):
    """Deal those hands, have everyone bid 0, and return the people in seat order."""
    stack_every_deal(monkeypatch, *hands)
    crew = server.crew(len(hands))
    await server.open_lobby(
        crew, pace=pace, sizes=str(len(hands[0].split())), extras=list(extras)
    )
    await server.house_rules(crew[0], pack=PACK)
    await crew[0].tap(server.lobby, "start")
    for person in crew:
        await person.open_hand()
        await person.bid(0)
    return await server.by_seat(crew)


def labels(person):
    return [card["label"] for card in person.hand.cards if not card.get("disabled")]


async def test_a_card_is_declared_with_one_tap_and_a_repeated_tap_does_nothing(
    server, monkeypatch
):
    ada, ben = await dealt(server, monkeypatch, "GZ B2 P7X", "G3 W15 Y1")
    assert labels(ada) == ["as 14", "as 0", "7 (−5)", "2"]

    await ada.play("GZ:14")
    assert labels(ben) == ["3", "15"]
    assert len(ben.hand.cards) == 5

    wild = ben.hand.ids("play")[-1]
    await ben.tap(ben.hand, wild)
    repeated = await ben.forge(ben.hand, wild)
    assert "⚠️" not in repeated.text
    assert f"**{ben.name}** took it" in server.board.text
    assert server.sql("SELECT payload FROM moves WHERE kind = 'play'") == [
        ("GZ:14",),
        ("W15",),
    ]


@pytest.mark.parametrize(("led", "played"), [("G2", True), ("B2", True), ("P2", False)])
async def test_a_queued_wild_15_keeps_to_its_colour(server, monkeypatch, led, played):
    ada, ben = await dealt(server, monkeypatch, "G2 B2 P2", "Y3 W15 Y1")
    as_green = next(
        tap_id for tap_id in ben.hand.ids("card") if tap_id.endswith("W15:G")
    )
    await ben.tap(ben.hand, as_green)
    await ben.tap(ben.hand, "queue")
    await ada.play(led)

    by_order = server.sql("SELECT payload FROM moves WHERE author = 'order'")
    assert by_order == ([("W15",)] if played else [])


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("purple 7", "P7X"),
        ("green 0", "GZ:0"),
        ("green 14", "GZ:14"),
        ("yellow 15", "W15:Y"),
    ],
)
async def test_its_cards_are_played_by_name(server, monkeypatch, typed, card):
    ada, _ben = await dealt(server, monkeypatch, "GZ W15 P7X", "G3 Y2 Y1")
    await ada.command("play", card=typed)
    assert server.sql("SELECT payload FROM moves WHERE kind = 'play'") == [(card,)]


async def at_the_plank(server, monkeypatch, **table):
    crew = await dealt(
        server,
        monkeypatch,
        "PIR3 G1 G2",
        "PLK G3 G4",
        "PIR1 G5 G6",
        extras=["powers"],
        **table,
    )
    for person, card in zip(crew[:2], ("PIR3", "PLK"), strict=True):
        await person.play(card)
    return crew


async def test_the_plank_is_picked_through_a_restart_and_explained(server, monkeypatch):
    ada, ben, cleo = await at_the_plank(server, monkeypatch)
    await cleo.play("PIR1")
    assert f"Plank: **{ben.name}** picks" in ada.hand.text
    assert [button["label"] for button in ben.hand.controls("choose")] == [
        f"{ada.name}: Rascal",
        f"{cleo.name}: Rosie",
    ]

    await server.restart()
    rosie = ben.hand.ids("choose")[1]
    await ben.tap(ben.hand, rosie)
    repeated = await ben.forge(ben.hand, rosie)
    assert "⚠️" not in repeated.text
    assert "the Plank took Rosie out; the first Pirate wins" in server.board.text

    hand = await ada.open_hand()
    assert "Rascal:" in hand.text


async def test_the_plank_has_its_stand_in(server, monkeypatch):
    _ada, ben, cleo = await at_the_plank(server, monkeypatch)
    await cleo.play("PIR1")
    await server.wait(91)

    by_stand_in = server.sql("SELECT kind FROM moves WHERE author = 'stand_in'")
    assert by_stand_in == [("plank",)]
    assert "the Pirate for the Plank" in ben.hand.text


async def test_a_plan_picks_for_the_plank(server, monkeypatch):
    _ada, ben, cleo = await at_the_plank(server, monkeypatch)
    orders = await ben.tap(ben.hand, "orders")
    await ben.tap(orders.message, "plan")
    await cleo.play("PIR1")

    by_order = server.sql("SELECT kind, payload FROM moves WHERE author = 'order'")
    assert by_order == [("plank", "0")]


async def test_marys_card_is_secret_until_it_is_played_and_overrules_an_order(
    server, monkeypatch
):
    ada, ben = await dealt(
        server, monkeypatch, "PIR6 P1 P2 P3", "G13 P4 P5 P6", extras=["powers"]
    )
    await ada.play("PIR6")
    await ben.play("P6")
    await ben.tap(ben.hand, ben.hand.ids("card")[-1])
    await ben.tap(ben.hand, "queue")
    await ada.tap(ada.hand, ada.hand.ids("choose")[1])
    await server.restart()
    bens_hand = await ben.open_hand()
    assert "Mary drew 🦜13" in bens_hand.text
    assert f"Mary: **{ben.name}** plays a random card" in server.board.text

    adas_hand = await ada.open_hand()
    assert not any("13" in shown.text for shown in (adas_hand, *server.saying("Trick")))

    await ada.play("P1")
    assert labels(ben) == ["13"]

    refusal = await ben.command("play", card="purple 4")
    assert "must play that one" in refusal.text


async def test_the_stand_in_uses_all_of_cons_powers(server, monkeypatch):
    crew = await dealt(
        server, monkeypatch, "CON G1 G2", "PIR6 G3 G4", "PIR5 G5 G6", extras=["powers"]
    )
    for person, card in zip(crew, ("CON", "PIR6", "PIR5"), strict=True):
        await person.play(card)
    assert crew[0].hand.controls("choose")[-1]["label"] == "Nobody"

    await server.wait(91)
    assert "the power of Mary" in crew[0].hand.text

    await crew[0].move()
    assert "Mary:" in server.board.text
    assert "Harry:" in server.board.text


async def test_a_volley_is_told_and_its_player_sits_out(server, monkeypatch):
    ada, ben = await dealt(server, monkeypatch, "VOL G9 G10 G11", "G1 G2 G3 TIG")
    await ada.play("VOL")
    await ben.play("G1")
    assert "your second card" in ada.hand.text

    await ada.play("G9")
    assert f"**{ada.name}** fires a second card" in server.board.text

    await ada.play("G10")
    await ben.play("G2")
    await ben.play("G3")
    assert f"**{ada.name}** sits out" in ada.hand.text

    await ben.play("TIG:E")
    replay = await ada.forge(server.public[-1], f"replay:{server.table_id}:1:4")
    assert f"**{ada.name}** sits out" in replay.text
    assert "Whole Expansion Pack" in replay.text


async def test_nine_play_a_whole_game_with_everything_on(server, tmp_path, capsys):
    crew = server.crew(9)
    await server.open_lobby(crew[:8])
    refusal = await crew[8].tap(server.lobby, "join")
    assert "full" in refusal.text

    await server.house_rules(
        crew[0], box=BOX, pack=PACK, house=["bonus_after_miss", "tiebreak"]
    )
    await crew[8].tap(server.lobby, "join")
    await crew[0].tap(server.lobby, "start")
    while not server.over:
        table = await server.table()
        owed = table.game.owed()[0]
        person = next(
            member for member in crew if table.seat_of(member.id) == owed.seat
        )
        if person.hand is None:
            await person.open_hand()
        has_moved = await person.move()
        assert has_moved
    assert len(server.sql("SELECT * FROM results")) == 9
    assert {("press",), ("plank",)} & set(server.sql("SELECT kind FROM moves"))

    record = tmp_path / "record.json"
    download = await crew[0].forge(server.lobby, f"record:{server.table_id}")
    record.write_bytes(download.message.file)
    exit_code = main(["replay", str(record), "--json"])
    assert exit_code == 0

    replayed = json.loads(capsys.readouterr().out)
    table = await server.table()
    assert replayed["totals"] == list(table.game.totals)


@pytest.mark.parametrize("pace", ["async", "async-rounds"])
async def test_it_plays_async_with_every_level_of_computer(server, pace):
    crew = ada, _ = server.crew(2)
    await server.open_lobby(crew, computers=3, pace=pace, sizes="2x10")
    await server.house_rules(ada, box=BOX, pack=PACK)
    seats = await server.setup(ada)
    for level in ("Barnacle:easy", "Cutlass:hard"):
        await ada.choose(seats, "level", level)
    await ada.tap(server.lobby, "start")
    for person in crew:
        await person.open_hand()
    await play_out(crew)

    assert server.over


async def test_a_volley_that_is_led_shows_no_bid_twice(server, monkeypatch):
    ada, _ben = await dealt(server, monkeypatch, "VOL G1 G2", "G3 G4 G5")
    await ada.play("VOL")
    assert server.board.text.count("**0**") == 2


async def test_nobody_is_winning_while_that_hangs_on_the_plank(server, monkeypatch):
    crew = await dealt(
        server, monkeypatch, "PIR1 G1 G2 G3", "PIR2 G4 G5 G6", "PLK Y1 Y2 Y3"
    )
    for person, card, crowns in zip(
        crew, ("PIR1", "PIR2", "PLK"), (1, 1, 0), strict=True
    ):
        await person.play(card)
        assert person.hand.text.count("👑") == crowns


async def test_the_story_says_who_leads_when_rosie_names_a_seat_that_sits_out(
    server, monkeypatch
):
    ada, ben, cleo = await dealt(
        server, monkeypatch, "VOL G1", "PIR1 TIG", "G2 G3", extras=["powers"]
    )
    for person, card in ((ada, "VOL"), (ben, "PIR1"), (cleo, "G2")):
        await person.play(card)
    await ben.tap(ben.hand, ben.hand.ids("choose")[0])

    assert f"Rosie: **{ben.name}** leads" in server.board.text
