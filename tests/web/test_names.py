"""A name stays text, and shows as itself, wherever a page has it."""

import json
import re
from random import Random

import pytest

from club.tables.pace import Pace
from game.moves import Decision
from tests.support.pages import parse
from tests.support.parlour import CREW
from web.replay.commands import Step
from web.table import commands
from web.ui.commands import OpenPanel

# Each name has a "Zq" in it, by which a text that mentions it is found.
NAMES = [
    "<img src=x onerror=alert(1)>Zq",
    "\"><b onclick='Zq'>&amp;&lt;",
    "**Zq** _a_ `b` ~~c~~ ||d|| \\",
    "<t:1:R> <#1> <@1> @everyone Zq",
    "- [Zq](http://a.example/b)",
    "1. Zq {name} {{ 7*7 }} %s",
    "-# ## Zq*",
    "مريم Zq שרה",
    "海賊王Zq🏴‍☠️",
]
INVISIBLE = re.compile("[\u2066\u2069\u200e\u200b]")
"""The marks that keep a name from turning its line around, or from being a link."""


def texts_in(html):
    """Return each piece of text, and each attribute's value, of some HTML."""
    tree = parse(html)
    texts = list(tree.strings)
    for element in tree.find_all():
        assert not any(name.startswith("on") for name in element.attrs), element
        texts += [value for value in element.attrs.values() if isinstance(value, str)]
    return texts


def all_texts_sent_to(page):
    texts = []
    for update in map(json.loads, page.messages):
        beats = update.get("beats", [])
        for regions in [update.get("at_once", {}), *(one["regions"] for one in beats)]:
            for html in regions.values():
                texts += texts_in(html) if "Zq" in html else []
        for spoken in [*beats, *update.get("reactions", [])]:
            texts.append(spoken.get("say", ""))
    return texts


def assert_shows_as_itself(name, texts):
    mentions = {
        INVISIBLE.sub("", text).replace("\xa0", " ") for text in texts if "Zq" in text
    }
    assert mentions
    for text in mentions:
        rest = text.replace(name, "")
        assert not re.search(r"Zq|\*|\\", rest), text


async def look_around(page):
    for panel in ("trick", "scores"):
        await page.do(OpenPanel(panel))
    await page.do(commands.ShowAllRounds())
    await page.do(commands.ShowRound(1))


@pytest.mark.parametrize("name", NAMES)
async def test_a_name_shows_as_itself_on_every_page_of_a_game(parlour, name):
    rng = Random(name)
    pace = list(Pace)[NAMES.index(name) % len(Pace)]
    table = await parlour.deal(name, "Ben", hand_sizes=(2, 1), pace=pace)
    own = await parlour.open_page(name, table)
    rival = await parlour.open_page("Ben", table)
    home = await parlour.open_page("Ben", table, path="/")
    await own.do(commands.React("ahoy"))

    documents = []
    while not table.game.finished:
        await look_around(rival)
        documents += [await rival.document(), await home.document()]
        table = await parlour.move_at_random(table, rng)
    replay = await parlour.open_replay("Olive", table)
    while replay.buttons("Next$"):
        await replay.do(Step(1))

    for page in (own, rival, home, replay):
        await page.catch_up()
        assert_shows_as_itself(name, all_texts_sent_to(page))
    assert_shows_as_itself(name, texts_in(documents[0] + documents[-1]))


@pytest.mark.parametrize("decision", [Decision.LEAD, Decision.PRESS, Decision.PLANK])
async def test_a_name_shows_as_itself_on_the_buttons_of_a_power(parlour, decision):
    names = [f"<i>*{name}*_Zq" for name in CREW[:6]]
    table = await parlour.deal_until(decision, names)
    page = await parlour.open_page(names[0], table)

    labels = page.names(region="tray")

    assert not page.select("i", "tray")
    assert sum(name in " ".join(labels) for name in names) >= 2
