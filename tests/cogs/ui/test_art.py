"""Every card has a portrait, and the chat's PNGs show what the SVGs do."""

import io

import pytest
from PIL import Image, ImageDraw

from cogs.ui.pictures import deck
from game.cards import BY_ID, MARY, MERMAIDS, PIRATES, SKULL_KING, WAYS
from game.rules import Rules
from presentation.faces import portrait_of
from scripts import render_art

PORTRAITS = render_art.DRAWINGS_FOLDER / "portraits"


def test_every_card_has_a_portrait_and_every_portrait_a_card():
    wanted = {
        portrait_of(classic, card)
        for classic in (False, True)
        for card in BY_ID.values()
    }

    assert wanted == {drawing.stem for drawing in PORTRAITS.iterdir()}


def test_no_two_pirates_or_mermaids_look_alike():
    characters = (*PIRATES, MARY, *MERMAIDS)

    portraits = {portrait_of(classic=False, card=card) for card in characters}

    assert len(portraits) == len(characters)


@pytest.mark.parametrize("classic", [False, True])
def test_a_declared_card_keeps_its_portrait(classic):
    for held, ways in WAYS.items():
        assert {portrait_of(classic, way) for way in ways} == {
            portrait_of(classic, held)
        }


def test_the_pngs_match_their_drawings():
    rendered = dict(render_art.render_all())

    stale = [
        path.name
        for path, image in rendered.items()
        if not render_art.is_up_to_date(path, image)
    ]

    assert not stale, "Run python -m scripts.render_art"
    assert set(rendered) == set(render_art.PNGS_FOLDER.glob("*/*.png"))


def test_a_png_is_out_of_date_once_its_drawing_gains_a_spot():
    image = render_art.render_portrait(PORTRAITS / "rosie.svg").convert("RGB")
    ImageDraw.Draw(image).ellipse((10, 10, 22, 22), fill="white")

    saved = render_art.PNGS_FOLDER / "portraits/rosie.png"

    assert not render_art.is_up_to_date(saved, image)


def test_a_card_of_a_hand_is_transparent_only_at_its_corners():
    picture = deck.draw_cards(Rules(), ((SKULL_KING, "Skull King"),))

    opacity = Image.open(io.BytesIO(picture)).convert("RGBA").getchannel("A")
    inside = opacity.crop((6, 6, deck.CARD_WIDTH - 6, deck.CARD_HEIGHT - 6))

    assert opacity.getpixel((0, 0)) == 0
    assert inside.getextrema() == (255, 255)
