"""Buttons and menus."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import lru_cache
from typing import Any, TypedDict, TypeVar

import discord
from discord import ButtonStyle, ui

from cogs.i18n import _
from cogs.ui.fitting import BUTTON_ROW, width
from cogs.ui.parts import Item, Row
from cogs.ui.text import mark

Button = ui.Button[Any]

ROW_WIDTH = 5
# A button's measures, in ems.
_PADDING, _EMOJI_AND_GAP, _GAP = 1.72, 2.0, 0.57
MAX_OPTIONS = 25
_parsed = lru_cache(maxsize=512)(discord.PartialEmoji.from_str)
T = TypeVar("T")


class MenuOption(TypedDict, total=False):
    label: str
    description: str
    emoji: str | None


Choices = Mapping[Any, str | MenuOption]
"""What a menu or a field offers, by value."""


def button(
    label: str,
    tap: str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    shown = _parsed(emoji) if emoji else None
    return ui.Button(
        label=label[:80], custom_id=tap, style=style, emoji=shown, disabled=disabled
    )


def row(*buttons: Button | None) -> Item | None:
    return Row(*filter(None, buttons)) if any(buttons) else None


def rows(buttons: Iterable[Button | None], a_row: int = ROW_WIDTH) -> list[Item]:
    shown = [each for each in buttons if each]
    return [Row(*shown[at : at + a_row]) for at in range(0, len(shown), a_row)]


def packed(buttons: Iterable[Button | None]) -> list[Item]:
    """As many in each row as a phone shows under the box without wrapping."""
    filled: list[list[Button]] = []
    room = 0.0
    for each in filter(None, buttons):
        needs = _PADDING + width(each.label or "") + _EMOJI_AND_GAP * bool(each.emoji)
        if needs > room or len(filled[-1]) == ROW_WIDTH:
            filled.append([])
            room = BUTTON_ROW
        filled[-1].append(each)
        room -= needs + _GAP
    return [Row(*row) for row in filled]


def menu(
    tap: str, placeholder: str, offered: Choices, chosen: object = None, picks: int = 1
) -> Item | None:
    shown = options(discord.SelectOption, offered, [chosen])[:MAX_OPTIONS]
    select: Item = ui.Select(
        custom_id=tap,
        placeholder=placeholder,
        options=shown,
        min_values=picks,
        max_values=picks,
    )
    return Row(select) if shown else None


def ticks(
    tap: str, placeholder: str, offered: Choices, chosen: Container[object]
) -> Item:
    """A menu in which any number can be picked."""
    shown = options(discord.SelectOption, offered, chosen)
    return Row(
        ui.Select(
            custom_id=tap,
            placeholder=placeholder,
            options=shown,
            min_values=0,
            max_values=len(shown),
        )
    )


def options(
    make: Callable[..., T], offered: Choices, chosen: Container[object]
) -> list[T]:
    """As the library's class for one kind of menu or field."""
    details = {
        key: {"label": each[:100]} if isinstance(each, str) else each
        for key, each in offered.items()
    }
    return [
        make(value=str(key), default=key in chosen, **each)
        for key, each in details.items()
    ]


def page_buttons(tap: Callable[[int], str], page: int, has_more: bool) -> list[Item]:
    back = button(mark("◀", _("Previous")), tap(page - 1), disabled=not page)
    arrows = [back, button(mark("▶", _("Next")), tap(page + 1), disabled=not has_more)]
    return rows(arrows) if page or has_more else []
