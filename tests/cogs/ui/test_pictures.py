"""Screens have pictures and emojis where they can, and fall back on text."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw
from simcord.components import walk_components

from cogs.client import SkullKingBot
from cogs.runtime import Runtime
from cogs.ui.pictures.canvas import drawable_name
from game.cards import BY_ID
from game.notation import CardReader
from game.presets import PRESETS
from game.rules import Rules
from presentation import fitting
from presentation.cards import card_label, card_text
from presentation.faces import FACES
from presentation.i18n import catalogues, using_language
from tests.support.cards import stack_every_deal
from tests.support.pad import Pad


def alt_text(message):
    parts = walk_components(message.stored.components)
    items = [item for part in parts for item in part.get("items", [])]
    return "".join(item["description"] for item in items)


def is_a_picture(message):
    return bool(alt_text(message)) and Image.open(io.BytesIO(message.file)).width >= 700


async def test_pictures_show_the_hand_the_scores_and_the_league_each_with_alt_text(
    start_server, monkeypatch
):
    server = await start_server(pictures=True)
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, schedule=["swift"])
    assert is_a_picture(ada.hand)

    table = await server.table()
    held = table.game.rounds[0].hands[table.seat_of(ada.id)]
    named = CardReader().codes(alt_text(ada.hand).partition(":")[2])
    assert all(card.id.startswith(code) for card, code in zip(held, named, strict=True))
    assert not any(map(alt_text, server.public))

    await server.play_to(crew, "Trick 2")
    with monkeypatch.context() as patch:
        # An ordinary card draws no picture, so it needs no thread.
        patch.setattr("cogs.delivery.attachments.asyncio.to_thread", None)
        await server.play_to(crew, "Trick 4")
    assert not ada.hand.stored.attachments

    await server.play_to(crew, "Round 2")
    assert is_a_picture(ada.hand)
    assert is_a_picture(ben.hand)

    await server.play(crew)
    leaderboard = await ada.command("leaderboard")
    stats = await ada.command("stats")
    standings = await ada.forge(server.lobby, f"standings:{server.table_id}")
    assert is_a_picture(server.public[-1])
    for answer in (leaderboard, stats, standings):
        assert is_a_picture(answer.message)


async def test_a_player_who_wants_no_pictures_gets_text(start_server):
    server = await start_server(pictures=True)
    crew = ada, ben = server.crew(2)
    settings = await ada.command("settings")
    await ada.tap(settings.message, "prefer:pictures:0")
    await server.start_game(crew)
    await server.play_to(crew, "Round 2")

    assert not alt_text(ada.hand)
    assert alt_text(ben.hand)
    assert ada.hand.text.count("###") == ben.hand.text.count("###") + 1


async def test_without_attach_files_everything_is_text(start_server):
    server = await start_server(pictures=True)
    server.channel = await server.channel_without("attach_files")
    crew = server.crew(2)
    await server.start_game(crew, sizes="2, 3")
    await server.play(crew)

    for message in server.messages(private=True):
        assert not alt_text(message)
        assert not message.stored.attachments
    assert "🥇" in server.public[-1].text


async def test_emojis_are_uploaded_once_and_again_only_when_they_change(
    start_server, monkeypatch
):
    def uploads():
        return sum(
            call.method == "POST" and call.path.endswith("/emojis")
            for call in server.calls
        )

    server = await start_server(emojis=True)
    first = uploads()
    monkeypatch.setitem(FACES, "KRA", FACES["KRA"]._replace(paper="#fff", ink="#000"))
    await server.restart()
    assert first == 131
    assert uploads() == 132

    crew = ada, _ = server.crew(2)
    await server.start_game(crew, sizes="3")
    await server.play_to(crew, "Trick 2")
    assert re.search(r"<:[a-z_]+\d*:\d+>", server.board.text)
    assert len(ada.hand.cards) in (2, 3)
    assert all(button["emoji"]["id"] for button in ada.hand.cards)
    names = set(server.bot.services.api.emojis)
    assert {
        "yellow_12",
        "purple",
        "blue_13",
        "skull_king",
        "tigress_as_pirate",
    } <= names
    for name in names:
        assert re.fullmatch(r"[a-z_]+(\d\d?[a-z_]*)*", name)


async def test_a_picture_that_changes_back_and_forth_repeats_no_emojis_name(
    start_server, monkeypatch
):
    """Discord refuses a name that is taken, which would stop every later upload."""
    server = await start_server(emojis=True)
    usual_face = FACES["KRA"]
    pale_face = usual_face._replace(paper="#fff", ink="#000")

    for face in (pale_face, usual_face, pale_face):
        monkeypatch.setitem(FACES, "KRA", face)
        await server.restart()

    names = [emoji.name for emoji in server.env.backend.application_emojis.values()]
    assert len(names) == 131 + 3
    assert len(set(names)) == len(names)


async def test_symbols_serve_when_the_upload_fails(server):
    server.runtime = replace(server.runtime, emojis=True)
    server.fail("POST", "/applications/*/emojis", 403, times=None)
    await server.restart()
    crew = server.crew(2)
    await server.start_game(crew, sizes="3")
    await server.play_to(crew, "Trick 2")

    assert "<:" not in server.board.text


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Bjørn João", "Bjørn João"),
        ("Дима", "Дима"),
        ("𝓐da 🏴‍☠️", "Ada"),
        ("Nguyễn", "Nguyen"),
        ("李雷 x", ""),
        ("さくら", ""),
        ("민수", ""),
        ("🌸", ""),
        ("שלום", ""),
    ],
)
def test_a_name_never_turns_into_boxes(name, drawn):
    assert drawable_name(name) == drawn


async def test_no_picture_is_given_a_name_that_its_font_lacks(
    start_server, monkeypatch
):
    server = await start_server(pictures=True)
    drawn = []
    draw = ImageDraw.ImageDraw.text

    def watched(self, where, text, *more, **named):
        drawn.append(text)
        draw(self, where, text, *more, **named)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", watched)
    crew = [server.member(name) for name in ("さくら", "민수", "李雷", "Zoë 🌸")]
    stack_every_deal(monkeypatch, "SK", "PIR1", "PIR2", "G1")
    await server.start_game(crew, sizes="1")
    await server.play(crew)
    for command in ("stats", "leaderboard"):
        await crew[0].command(command)
    pad = await Pad.new(server, crew, sizes="1")
    await pad.play("1 0 0 0", "1 0 0 0")
    await pad.more()
    await crew[0].tap(pad.board, "finish_pad")
    assert {"Zoë", "#1"} <= set(drawn)
    assert not re.findall("[\u2e80-\U0010ffff]", "".join(drawn))


@pytest.mark.parametrize("language", catalogues())
def test_the_font_has_every_letter_of_the_cards_names(language):
    with using_language(language):
        names = {
            card_label(rules, card) for rules in PRESETS.values() for card in rules.deck
        }
    for name in names:
        assert drawable_name(name) == " ".join(name.split())


async def test_a_hand_in_text_is_broken_between_cards_into_lines_that_fit_a_phone(
    start_server,
):
    server = await start_server(emojis=True)
    crew = ada, _ben = server.crew(2)
    await server.start_game(crew, sizes="10")

    shown = [
        line[4:] for line in ada.hand.text.splitlines() if line.startswith("### <:")
    ]
    cards = [card for line in shown for card in line.split("\u2003")]
    assert len(cards) == 10
    assert all(re.fullmatch(r"<:\w+:\d+>(\d+| .+)", card) for card in cards)
    assert max(map(fitting.text_width, shown)) <= fitting.PLAIN_LINE_EMS


async def test_one_bots_emojis_are_not_anothers(start_server):
    with_emojis = await start_server(emojis=True)
    assert with_emojis.bot.services.api.emojis
    assert not SkullKingBot(None, Runtime()).services.api.emojis
    assert card_text(Rules(), BY_ID["G7"]) == "🦜7"
