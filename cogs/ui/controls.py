"""Buttons and menus, and their arrangement in rows.

Wherever a function takes buttons, it skips any that is None.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypedDict, TypeVar

import discord
from discord import ButtonStyle, ui

from cogs.ui.parts import Item, Row, Screen
from presentation.fitting import BUTTON_ROW_EMS, fill_lines, text_width
from presentation.i18n import _
from presentation.text import symbol_or_words

T = TypeVar("T")
Button = ui.Button[Any]

# These are Discord's limits.
MAX_BUTTONS_PER_ROW = 5
MAX_BUTTON_LABEL_LENGTH = 80
MAX_OPTIONS = 25
MAX_LABEL_LENGTH = 100
"""The limit for the label of an option in a menu, and also for its description."""

# These are a button's measurements on a phone. An em is the size of the font.
_BUTTON_PADDING_EMS = 1.72
_BUTTON_EMOJI_EMS = 2.0
_GAP_BETWEEN_BUTTONS_EMS = 0.57

_parse_emoji = lru_cache(maxsize=512)(discord.PartialEmoji.from_str)


class MenuOption(TypedDict, total=False):
    """An entry in a menu that has more than a label."""

    label: str
    description: str
    emoji: str | None


Choices = Mapping[Any, str | MenuOption]
"""What a menu or a form's field offers: each value with its label or `MenuOption`."""


# Buttons


def button(
    label: str,
    custom_id: str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    return ui.Button(
        label=label[:MAX_BUTTON_LABEL_LENGTH],
        custom_id=custom_id,
        style=style,
        emoji=_parse_emoji(emoji) if emoji else None,
        disabled=disabled,
    )


def row(*buttons: Button | None) -> Item | None:
    """Return one row of buttons, or None if there are no buttons."""
    present = _without_none(buttons)
    return Row(*present) if present else None


def rows(
    buttons: Iterable[Button | None], per_row: int = MAX_BUTTONS_PER_ROW
) -> list[Item]:
    """Return the buttons in rows of a fixed length."""
    present = _without_none(buttons)
    row_starts = range(0, len(present), per_row)
    return [Row(*present[start : start + per_row]) for start in row_starts]


def packed_rows(buttons: Iterable[Button | None]) -> list[Item]:
    """Return the buttons in rows that fit a phone, to pass to `screen(below=...)`."""
    button_rows = fill_lines(
        _without_none(buttons),
        _button_width,
        gap_width=_GAP_BETWEEN_BUTTONS_EMS,
        room=BUTTON_ROW_EMS,
        max_per_line=MAX_BUTTONS_PER_ROW,
    )
    return [Row(*button_row) for button_row in button_rows]


def with_buttons_below(shown: Screen, buttons: Sequence[Button]) -> Screen:
    """Return a box with more buttons at its very end, if it has room for them.

    They join its last row of buttons as far as a phone's width allows.
    """
    if not buttons:
        return shown
    kept_rows = list(shown.below)
    last_buttons = _buttons_in(kept_rows[-1]) if kept_rows else []
    if last_buttons:
        kept_rows.pop()
    return shown.with_below(kept_rows + packed_rows([*last_buttons, *buttons]))


class ListPage(NamedTuple, Generic[T]):
    items: list[T]
    number: int
    has_more: bool


def page_of(items: Sequence[T], page_number: int, size: int) -> ListPage[T]:
    """Return the page with this number, from 0, or the nearest one that exists."""
    last_number = (len(items) - 1) // size
    number = max(0, min(page_number, last_number))
    start = number * size
    end = start + size
    return ListPage(list(items[start:end]), number, has_more=len(items) > end)


def page_buttons(
    id_for_page: Callable[[int], str], page: int, has_more: bool
) -> list[Item]:
    """Return a row with arrows to turn the page, or no row if there is one page."""
    is_first_page = page == 0
    if is_first_page and not has_more:
        return []
    back_label = symbol_or_words("◀", _("Previous"))
    forward_label = symbol_or_words("▶", _("Next"))
    back = button(back_label, id_for_page(page - 1), disabled=is_first_page)
    forward = button(forward_label, id_for_page(page + 1), disabled=not has_more)
    return rows([back, forward])


def _buttons_in(item: Item) -> list[Button]:
    """Return the buttons of a row. A menu has none."""
    controls = item.controls if isinstance(item, Row) else ()
    return [control for control in controls if isinstance(control, ui.Button)]


def _without_none(buttons: Iterable[Button | None]) -> list[Button]:
    return list(filter(None, buttons))


def _button_width(control: Button) -> float:
    ems = _BUTTON_PADDING_EMS + text_width(control.label or "")
    if control.emoji:
        ems += _BUTTON_EMOJI_EMS
    return ems


# Menus


def menu(
    custom_id: str,
    placeholder: str,
    choices: Choices,
    chosen: object = None,
    picks: int = 1,
) -> Item | None:
    """Return a menu for picking exactly `picks` options, or None without choices.

    `chosen` is the value to show as picked. Options beyond Discord's limit are dropped.
    """
    options = build_options(discord.SelectOption, choices, [chosen])[:MAX_OPTIONS]
    if not options:
        return None
    select: Item = ui.Select(
        custom_id=custom_id,
        placeholder=placeholder,
        options=options,
        min_values=picks,
        max_values=picks,
    )
    return Row(select)


def menu_of_many(
    custom_id: str, placeholder: str, choices: Choices, chosen: Container[object]
) -> Item:
    """Return a menu in which any number of options can be picked."""
    options = build_options(discord.SelectOption, choices, chosen)
    select: Item = ui.Select(
        custom_id=custom_id,
        placeholder=placeholder,
        options=options,
        min_values=0,
        max_values=len(options),
    )
    return Row(select)


def build_options(
    option_class: Callable[..., T], choices: Choices, chosen: Container[object]
) -> list[T]:
    """Build an `option_class` from each choice, and preselect those in `chosen`."""
    options = []
    for value, details in choices.items():
        if isinstance(details, str):
            details = MenuOption(label=details[:MAX_LABEL_LENGTH])
        option = option_class(value=str(value), default=value in chosen, **details)
        options.append(option)
    return options
