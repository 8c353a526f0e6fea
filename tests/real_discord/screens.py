"""Picking the largest of each kind of screen, from the thousands that the tests draw.

A screen is named after the function that makes it, so a new screen needs no entry here.
"""

import json
import traceback
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from cogs.ui.parts import Screen
from presentation import emojis, i18n
from tests.support import worst_screens
from tests.support.loopback import text_of, walk

_PLACEHOLDER_ID = 10**18
"""This is as long as the id of a real emoji."""


class WorstCase(NamedTuple):
    name: str
    longest: Screen
    """The version of the screen that has the most text."""
    fullest: Screen
    """The version that has the most components, which is often the same one."""


@cache
def longest_language():
    """Return the code of the language whose translations are the longest in all."""

    def total_length(code):
        # gettext has no public way to list a catalogue, and English has no catalogue.
        translations = getattr(i18n.catalogues()[code], "_catalog", {})
        return sum(len(text) for text in translations.values())

    return max(i18n.catalogues(), key=total_length)


def worst_cases():
    """Return each kind of message at its worst, in the current language and emojis.

    Forms are left out, since Discord takes one only in answer to a person.
    """
    with _noting_makers() as makers_by_screen:
        drawn = worst_screens.all_screens(worst_screens.positions())

    versions_by_name = defaultdict(list)
    for shown in drawn:
        if not isinstance(shown, Screen):
            continue
        # Whoever turns pictures off gets a text in a picture's place.
        versions = [shown, shown.as_text()] if shown.picture else [shown]
        for maker in makers_by_screen[shown]:
            for version in versions:
                versions_by_name[maker + _form_of(version)].append(version)

    # Two makers can have the same worst case, which is then sent only once.
    cases = {}
    for name, versions in sorted(versions_by_name.items()):
        longest = max(versions, key=_text_length)
        fullest = max(versions, key=_component_count)
        cases[longest, fullest] = WorstCase(name, longest, fullest)
    return list(cases.values())


def needed_emojis():
    """Return the names of the emojis that the worst cases show."""
    placeholders = {
        name: f"<:{name}:{_PLACEHOLDER_ID}>" for name in emojis.EMOJIS_BY_NAME
    }
    with emojis.using_emojis(placeholders):
        cases = worst_cases()

    names = set()
    for case in cases:
        names |= emojis_in(case.longest.content, case.longest.to_components())
        names |= emojis_in(case.fullest.content, case.fullest.to_components())
    return names


def emojis_in(content, components):
    """Return the names of the bot's emojis in a message's texts, buttons and menus."""
    names = set(emojis.IN_TEXT.findall(content or text_of(components)))
    for component in walk(components):
        for labelled in (component, *component.get("options", [])):
            emoji = labelled.get("emoji") or {}
            if emoji.get("id"):
                names.add(emoji["name"])
    return names


@contextmanager
def _noting_makers():
    """Within the block, note for each new screen the functions that are making it.

    There can be several, as when a hand leaves one of its pages to another function.
    """
    maker_codes = worst_screens.screen_makers()
    makers_by_screen = {}
    plain_init = Screen.__init__
    plain_with_below = Screen.with_below

    def noting_init(screen, *arguments, **options):
        plain_init(screen, *arguments, **options)
        makers = [
            f"{frame.f_globals['__name__']}.{frame.f_code.co_name}"
            for frame, _line in traceback.walk_stack(None)
            if frame.f_code in maker_codes
        ]
        # The functions of `cogs.ui` help to build every screen, so they name only one
        # that no feature has made.
        of_features = [name for name in makers if not name.startswith("cogs.ui.")]
        makers_by_screen[screen] = of_features or makers[-1:]

    def noting_with_below(screen, below):
        # A screen that gets more buttons is still the work of its first makers.
        extended = plain_with_below(screen, below)
        makers_by_screen[extended] = makers_by_screen[screen]
        return extended

    with patch.multiple(Screen, __init__=noting_init, with_below=noting_with_below):
        yield makers_by_screen


def _form_of(screen):
    """Return the end of a screen's name, which tells its main variants apart."""
    if screen.content:
        return " as plain text"
    if screen.picture:
        return f" with {screen.picture.draw.func.__name__}"
    if any("options" in component for component in walk(screen.to_components())):
        return " with a menu"
    return ""


def _text_length(screen):
    return len(screen.content or text_of(screen.to_components()))


def _component_count(screen):
    """Count a screen's components, and break a tie by the size of their JSON."""
    components = screen.to_components()
    return len(list(walk(components))), len(json.dumps(components))
