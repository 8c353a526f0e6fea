"""Every screen, at its worst and in every language, keeps within Discord's limits."""

import re
import sys

import pytest
from discord import ComponentType, ui

from cogs.ui.forms import id_for_opening
from presentation import emojis, i18n
from tests.support.loopback import walk
from tests.support.server import PICKERS
from tests.support.worst_screens import (
    USERS,
    all_screens,
    positions,
    sample_of_positions,
    screen_makers,
)

WAYS_TO_SHOW = ["symbols", "emojis", "words"]
LONGEST = {"custom_id": 100, "placeholder": 150, "title": 45, "value": 100}


def check(shown):
    """Assert that a screen or a form keeps within Discord's limits."""
    is_form = isinstance(shown, ui.Modal)
    top = shown.to_components()
    parts = list(walk(top))
    parts += [label["component"] for label in top if "component" in label]
    texts = [part["content"] for part in parts if "content" in part]

    if is_form:
        assert len(top) <= 5
        check_form(shown, parts)
    else:
        assert len(parts) <= 40
    assert sum(len(text.encode("utf-16-le")) // 2 for text in texts) <= 4000
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(ids)) == len(ids)
    for part in parts:
        check_part(part, longest_label=45 if is_form else 79)

    content = getattr(shown, "content", None)
    if content:
        assert len(content) < 2000
        assert not re.search("<t:|-#|<:", content.splitlines()[0]), (
            "a lock screen shows that as it is"
        )
    check_markup(content or "\n".join(texts))


def check_form(form, fields):
    assert len(form.title) < 45
    assert len(id_for_opening(form.custom_id, 2**64 - 1)) <= LONGEST["custom_id"]
    for field in fields:
        if field["type"] in PICKERS and not field["required"]:
            assert field["min_values"] == 0, field


def check_part(part, longest_label):
    options = part.get("options", [])
    assert len(part.get("label") or "") <= longest_label, part
    assert len(options) <= 25
    if part["type"] == ComponentType.action_row.value:
        assert len(part["components"]) <= 5
    limits = LONGEST
    if "max_length" in part:  # A field for typing has its own limit on its value.
        limits = LONGEST | {"value": part["max_length"]}
    for key, longest in limits.items():
        assert len(str(part.get(key, ""))) <= longest, part
    for labelled in (*options, part):
        assert len(labelled.get("label") or "") <= 100, labelled
        assert len(labelled.get("description") or "") <= 100, labelled
    for item in part.get("items", []):
        assert 0 < len(item["description"]) <= 1024


def check_markup(text):
    """Assert that no name brings its markup into the text, and that all marks pair."""
    unescaped = re.sub(r"\\.", "", text)
    markup_of_names = r"@everyone|@here|<@&?123|<t:1:R>|\]\(|\|\||~~|```|\u202e|^> |^# "
    assert not re.search(markup_of_names, unescaped, re.MULTILINE), unescaped
    for line in unescaped.splitlines():
        assert line.count("**") % 2 == 0, line
        assert line.count("`") % 2 == 0, line
        assert line.count("\u2066") == line.count("\u2069"), line


@pytest.mark.parametrize("shown_as", WAYS_TO_SHOW)
@pytest.mark.parametrize("language", i18n.catalogues())
def test_every_screen_at_its_worst_keeps_within_discords_limits(language, shown_as):
    """A position meets every language and way to show cards, but not every pair."""
    turn = list(i18n.catalogues()).index(language) + WAYS_TO_SHOW.index(shown_as)
    tables = positions()[turn % len(WAYS_TO_SHOW) :: len(WAYS_TO_SHOW)]
    uploaded = {}
    if shown_as == "emojis":
        uploaded = {name: f"<:{name}:{USERS[0]}>" for name in emojis.EMOJIS_BY_NAME}

    with (
        i18n.using_language(language, shown_as == "words"),
        emojis.using_emojis(uploaded),
    ):
        for shown in all_screens(tables):
            check(shown)
            if getattr(shown, "picture", None):
                check(shown.as_text())


def test_that_list_leaves_no_screen_out_and_every_picture_can_be_drawn():
    called = set()
    tables = sample_of_positions()
    # A tracer that returns None is told of each call, and of nothing within it.
    sys.settrace(lambda frame, _event, _argument: called.add(frame.f_code))
    try:
        screens = all_screens(tables)
    finally:
        sys.settrace(None)

    assert screen_makers() - called == set()

    pictures = {
        shown.picture.draw.func: shown.picture
        for shown in screens
        if getattr(shown, "picture", None)
    }
    signatures = [picture.draw()[:4] for picture in pictures.values()]
    assert signatures == [b"\x89PNG"] * 9
