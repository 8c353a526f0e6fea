"""The picture of one round of an async game, and its description."""

import io
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image

from club.tables.seat import Control
from cogs.table.screens import felt
from cogs.table.screens.round_picture import round_picture, who_is_who
from cogs.ui.parts import MAX_ALT_TEXT_LENGTH
from cogs.ui.pictures.small_cards import VISIBLE_WIDTHS, draw_small_card, small_card
from game.cards import BY_ID
from game.deal import SeededDealer
from game.game import Game
from game.presets import PRESETS
from game.rules import Rules
from game.views import view_round
from presentation.cards import card_label
from presentation.i18n import catalogues, using_language
from tests.support.cards import bid, play, random_steps, redealt, stacked

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo")


def views(game, seat, names=NAMES):
    """Return as much of a table's view as the picture uses, and the round's view."""
    seats = [
        SimpleNamespace(name=name, control=Control.PERSON)
        for name in names[: game.seats]
    ]
    return SimpleNamespace(seats=seats), view_round(game.rounds[0], seat)


def picture_of(game, seat, names=NAMES):
    return round_picture(*views(game, seat, names))


def height_of(picture):
    return Image.open(io.BytesIO(picture.draw())).height


def positions(rules, seats):
    """Return each position of a random round after the bids."""
    start = Game.start(rules, seats, SeededDealer("1"))
    steps = random_steps(start, Random(1))
    return [game for game, _move in steps if game.rounds[0].revealed]


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        (Rules(hand_sizes=(3,), graybeard=True), 2),
        (replace(PRESETS["classic"], hand_sizes=(3,)), 2),
        (replace(PRESETS["everything"], hand_sizes=(5,)), 4),
        *[(replace(PRESETS["expansion"], hand_sizes=(2,)), n) for n in range(3, 10)],
    ],
)
def test_the_height_is_steady_and_the_description_changes_with_the_picture(
    rules, seats
):
    pictures = [picture_of(game, seat=0) for game in positions(rules, seats)]

    heights = set()
    png_by_alt = {}
    for picture in pictures:
        png = picture.draw()
        heights.add(Image.open(io.BytesIO(png)).height)
        png_by_alt.setdefault(picture.alt[:MAX_ALT_TEXT_LENGTH], png)
        assert png_by_alt[picture.alt[:MAX_ALT_TEXT_LENGTH]] == png
    assert len(heights) == 1


def test_nothing_changes_when_the_hidden_cards_are_dealt_again():
    rules = replace(PRESETS["everything"], hand_sizes=(4,))
    for game in positions(rules, seats=3):
        picture = picture_of(game, seat=1)
        other_picture = picture_of(redealt(game, 1, Random(2)), seat=1)

        assert other_picture.alt == picture.alt
        assert other_picture.draw() == picture.draw()


def test_the_description_has_the_trick_the_hand_and_the_bids():
    game = bid(stacked("G7 Y1 Y2", "G9 B3 TIG", "P1 P2 P3"), 1, 2, 0)
    game = play(game, "G7")

    picture = picture_of(game, seat=1)

    assert "Ada: green 7, winning. Ben (you): Your turn. Cleo: still" in picture.alt
    assert "You may play: green 9, Tigress." in picture.alt
    assert "Cleo: bid 0, won 0" in picture.alt
    assert picture.fallback_text == felt.seats(*views(game, seat=1))
    assert "You may play" not in picture_of(game, seat=2).alt


def test_the_volleys_player_owes_a_second_card_and_then_sits_out():
    game = stacked("VOL G1", "G2 G3", "G4 G5", pack=True, volley=True)
    before = play(bid(game, 0, 1, 1), "VOL G2 G4")
    after = play(before, "G1")

    assert "Ada: Volley, second card" in picture_of(before, seat=1).alt
    assert "Ada: sits out" in picture_of(after, seat=1).alt
    assert height_of(picture_of(before, seat=0)) == height_of(picture_of(after, seat=0))


def test_both_cards_of_the_volleys_player_are_shown_while_the_plank_waits():
    hands = ("VOL G1", "PIR1 G3", "PIR2 G5", "PLK G6")
    game = stacked(*hands, pack=True, volley=True, plank=True)
    game = play(bid(game, 0, 1, 1, 0), "VOL PIR1 PIR2 PLK G1")

    picture = picture_of(game, seat=1)

    assert "Ada: Volley, green 1." in picture.alt
    assert "Dev: Plank, choosing." in picture.alt
    assert "winning" not in picture.alt
    assert picture.draw()


def test_twelve_cards_after_bendt_take_no_more_room():
    game = Game.start(Rules(hand_sizes=(10,)), 4, SeededDealer("1"))
    view, round_ = views(bid(game, 1, 2, 3, 4), seat=0)
    twelve_cards = round_.hand + tuple(round_.unseen[:2])

    usual = round_picture(view, round_)
    crowded = round_picture(view, round_.but(hand=twelve_cards))

    assert height_of(crowded) == height_of(usual) <= 650


def test_a_name_that_cannot_be_drawn_or_told_apart_is_a_seat_that_is_explained():
    names = ("Ada", "さくら", "Zoë 🌸", "Zoë 🔥")
    game = bid(stacked("G1", "G2", "G3", "G4"), 0, 0, 0, 1)

    key = who_is_who(*views(game, 0, names))

    assert key == "-# Seat 2: さくら · Seat 4: Zoë 🔥"
    assert "Seat 2 (さくら)" in picture_of(game, 0, names).alt


def test_namesakes_keep_their_numbers_and_need_no_explaining():
    names = ("Ada", "Maximiliane", "Maximiliane (2)", "Dev")
    game = bid(stacked("G1", "G2", "G3", "G4"), 0, 0, 0, 1)

    assert "… (2)" in picture_of(game, 0, names).alt
    assert who_is_who(*views(game, 0, names)) == ""


@pytest.mark.parametrize("language", catalogues())
def test_every_special_card_is_drawn_whole_and_covered_in_every_language(language):
    rules = PRESETS["everything"]
    special_cards = [card for card in BY_ID.values() if not card.suit]
    with using_language(language):
        cards_by_label = {card_label(rules, card): card for card in special_cards}

    for label, card in cards_by_label.items():
        for width in (max(VISIBLE_WIDTHS), min(VISIBLE_WIDTHS)):
            assert draw_small_card(small_card(rules, card, label), width)


def test_harrys_power_after_the_last_trick_adds_no_trick_to_the_count():
    game = bid(stacked("PIR5", "G1", powers=True), 0, 0)
    game = play(game, "PIR5 G1")

    assert "Trick 1 of 1" in picture_of(game, seat=0).alt
