"""Screens: messages that are built from parts, and kept within Discord's limits.

Most screens are a coloured box with texts, a picture and buttons. A "notice" is a plain
message instead, for when a phone should show a notification.

A screen has no callbacks. A press of a button is routed by the button's id, and not
through the screen's object, so that buttons still work after a restart.
"""

import io
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import discord
import msgspec
from discord import MediaGalleryItem, ui

from presentation.emojis import replace_with_unicode
from presentation.i18n import _

PICTURE_FILE = "picture.png"

MAX_TEXT_LENGTH = 3700
"""The limit on all the texts in a box together.

Discord allows 4000. The rest is kept for the texts inside a `ui.Section`, which are not
counted here, and for characters such as emojis, which Discord may count as two.
"""
MAX_NOTICE_LENGTH = 2000
MAX_ALT_TEXT_LENGTH = 1024
MAX_COMPONENTS = 40

SEA = discord.Colour(0x2B7A9B)
GOLD = discord.Colour(0xE8B339)
GREEN = discord.Colour(0x3BA55C)
GREY = discord.Colour(0x747F8D)

_ROW_TYPE = discord.ComponentType.action_row.value
_TEXT_TYPE = discord.ComponentType.text_display.value
_BOX_TYPE = discord.ComponentType.container.value

_SMALL_PRINT = "-# "
_MEGABYTE = 1024 * 1024


class Picture(NamedTuple):
    """A picture as a part of a screen. A screen can have one."""

    draw: Callable[[], bytes]
    """A function that returns the PNG. It runs in a thread, and only if needed."""
    alt: str
    """The description for screen readers."""
    fallback_text: str = ""
    """The text that takes the picture's place where pictures are not shown."""
    caption: str = ""
    """A text that goes below the picture, and only where that is shown."""


Item = ui.Item[Any]
Part = Item | Picture | str | None
"""A component, a picture, a text, or nothing. None and "" are left out of a screen."""

_ShownPart = Item | Picture | str
_Json = dict[str, Any]


class Row(ui.Item[Any]):
    """A row of buttons, or a menu.

    This replaces discord.py's own row, whose children refer back to it. Such cycles are
    left to the garbage collector, whose runs would hold up the bot's answers.
    """

    def __init__(self, *controls: Item) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.controls = controls

    def to_component_dict(self) -> _Json:
        return {
            "type": _ROW_TYPE,
            "components": [control.to_component_dict() for control in self.controls],
        }


class Screen(ui.LayoutView):
    """A message that discord.py can send as a view. Build one with `screen`."""

    content: str | None = None
    """The plain text of a notice. A box has none."""

    def __init__(
        self,
        parts: Sequence[Part],
        colour: discord.Colour,
        below: Sequence[Item | None] = (),
    ) -> None:
        super().__init__(timeout=None)
        self._parts = parts
        self._colour = colour
        self._below = [item for item in below if item]
        self.picture = _find_picture(parts)
        self.attachments: dict[str, bytes] = {}
        """The files that are sent with the screen, by name."""
        # discord.py does not keep a stopped view, or wait for taps on it.
        self.stop()

    def to_components(self) -> list[_Json]:
        """Return the screen as Discord's API takes it. discord.py calls this."""
        return self._components

    def has_components_v2(self) -> bool:
        """Tell discord.py whether this is a box, which needs Discord's newer format."""
        return self.content is None

    @cached_property
    def _components(self) -> list[_Json]:
        in_box = [part for part in _shorten_texts(_with_caption(self._parts)) if part]
        room_in_box = _room_in_box(self._below)
        if _count_components(in_box) > room_in_box:
            in_box = _join_adjacent_texts(in_box)
        if _count_components(in_box) > room_in_box:
            in_box = _join_adjacent_texts(_without_dividers(in_box))

        box = {
            "type": _BOX_TYPE,
            "accent_color": self._colour.value,
            "components": [_to_json(part) for part in in_box],
        }
        return [box] + [_to_json(item) for item in self._below]

    @property
    def fingerprint(self) -> int:
        """A hash that is equal for screens that look the same.

        A picture counts only by its description.
        """
        return hash(msgspec.json.encode(self._components))

    @property
    def below(self) -> Sequence[Item]:
        """The rows under the box."""
        return self._below

    def with_below(self, below: Sequence[Item]) -> "Screen":
        """Return this box with other rows below, or as it is if they do not fit."""
        in_box = [part for part in _with_caption(self._parts) if part]
        tightest_box = _join_adjacent_texts(_without_dividers(in_box))
        if _count_components(tightest_box) > _room_in_box(below):
            return self
        return Screen(self._parts, self._colour, below)

    def as_box(self) -> "Screen":
        """Return the screen as a box. A notice overrides this."""
        return self

    def as_text(self) -> "Screen":
        """Return the screen with no attachment: a picture gives way to its text."""
        if not self.picture:
            return self
        parts = [
            part.fallback_text if isinstance(part, Picture) else part
            for part in self._parts
        ]
        return Screen(parts, self._colour, self._below)

    def without_files_over(self, max_bytes: int) -> "Screen":
        """Return the screen without any larger file. A download overrides this."""
        return self

    def as_edit(self) -> dict[str, Any]:
        """Return the arguments that edit a message into this screen, pinging nobody."""
        return {
            "view": self,
            "attachments": self.files(),
            "allowed_mentions": discord.AllowedMentions.none(),
        }

    def files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(data), name)
            for name, data in self.attachments.items()
        ]


class _Notice(Screen):
    """A plain message, with at most one row of buttons."""

    def __init__(self, text: str, buttons: Item | None) -> None:
        super().__init__([text], SEA, below=[buttons])
        if len(text) > MAX_NOTICE_LENGTH:
            text = replace_with_unicode(text)[:MAX_NOTICE_LENGTH]
        self.content = text

    def to_components(self) -> list[_Json]:
        return [_to_json(item) for item in self._below]

    def as_box(self) -> Screen:
        return Screen(self._parts, self._colour, self._below)


class _Download(Screen):
    """A box whose whole point is its files. Without them, it is an apology."""

    def __init__(
        self, text: str, files: Mapping[str, bytes], below: Sequence[Item | None]
    ) -> None:
        links: list[Item] = [ui.File(f"attachment://{name}") for name in files]
        super().__init__([text, *links], SEA, below)
        self._text = text
        self.attachments = dict(files)

    def without_files_over(self, max_bytes: int) -> Screen:
        lines = [self._text]
        kept_files = {}
        for name, data in self.attachments.items():
            if len(data) <= max_bytes:
                kept_files[name] = data
                continue
            warning = _(
                "`{file}` is left out, because Discord takes at most {limit} MB here.",
                file=name,
                limit=max_bytes // _MEGABYTE,
            )
            lines.append(f"⚠️ {warning}")
        return _Download("\n".join(lines), kept_files, self._below)

    def as_text(self) -> Screen:
        text = _(
            "Discord refused the file. "
            "A manager can find out why with `/skullking-admin check`."
        )
        return note(text)


# Building screens


def screen(
    *parts: Part, below: Sequence[Item | None] = (), colour: discord.Colour = SEA
) -> Screen:
    """Return a coloured box with these parts.

    The rows in `below` go under the box, where a phone has room for one more button.
    """
    return Screen(parts, colour, below)


def notice(text: str, buttons: Item | None = None) -> Screen:
    """Return a message that is meant to notify.

    It is plain text, since that is all that a lock screen shows. Its first line should
    make sense alone, with no timestamp or small print.
    """
    return _Notice(text, buttons)


def note(text: str) -> Screen:
    """Return a grey box with only a text."""
    return screen(text, colour=GREY)


def download(text: str, name: str, data: bytes) -> Screen:
    """Return a box with a text, and a file of this name to download."""
    return download_files(text, {name: data})


def download_files(
    text: str, files: Mapping[str, bytes], below: Sequence[Item | None] = ()
) -> Screen:
    """Return a box with a text, and these files to download, which are by name."""
    return _Download(text, files, below)


def divider() -> Item:
    return ui.Separator()


def _find_picture(parts: Sequence[Part]) -> Picture | None:
    for part in parts:
        if isinstance(part, Picture):
            return part
    return None


def _with_caption(parts: Sequence[Part]) -> list[Part]:
    captioned = []
    for part in parts:
        captioned.append(part)
        if isinstance(part, Picture):
            captioned.append(part.caption)
    return captioned


# Keeping within Discord's limits


def _shorten_texts(parts: Sequence[Part]) -> Sequence[Part]:
    """Return the parts with their texts shortened, if those are too long together.

    First the bot's custom emojis, whose markup is long, are replaced with Unicode ones.
    Then lines are dropped, one at a time.
    """
    texts = {index: part for index, part in enumerate(parts) if isinstance(part, str)}
    if _total_length(texts) <= MAX_TEXT_LENGTH:
        return parts

    texts = {index: replace_with_unicode(text) for index, text in texts.items()}
    while _total_length(texts) > MAX_TEXT_LENGTH:
        index_to_cut = max(texts, key=lambda index: _cutting_priority(texts[index]))
        texts[index_to_cut] = _drop_one_line(texts[index_to_cut])
    return [texts.get(index, part) for index, part in enumerate(parts)]


def _total_length(texts: dict[int, str]) -> int:
    return sum(map(len, texts.values()))


def _cutting_priority(text: str) -> tuple[bool, int]:
    """Rank a text for cutting: first by having small print, and then by length."""
    has_small_print = f"\n{_SMALL_PRINT}" in text
    return has_small_print, len(text)


def _drop_one_line(text: str) -> str:
    """Drop the text's first line of small print, or its last line if it has none."""
    lines = text.split("\n")
    for index, line in enumerate(lines):
        if line.startswith(_SMALL_PRINT):
            del lines[index]
            return "\n".join(lines)
    return "\n".join(lines[:-1])


def _room_in_box(below: Sequence[Item]) -> int:
    """Return how many components a box can hold if these rows are under it."""
    # The box itself counts as one component.
    return MAX_COMPONENTS - 1 - _count_components(below)


def _count_components(parts: Sequence[_ShownPart]) -> int:
    """Count the parts as Discord does, with all the components inside them."""
    count = len(parts)
    for part in parts:
        if isinstance(part, ui.Section):
            count += len(list(part.walk_children()))
        elif isinstance(part, Row):
            count += len(part.controls)
    return count


def _join_adjacent_texts(parts: Sequence[_ShownPart]) -> list[_ShownPart]:
    """Join each run of texts into one text, which saves components."""
    joined: list[_ShownPart] = []
    for part in parts:
        previous = joined[-1] if joined else None
        if isinstance(part, str) and isinstance(previous, str):
            joined[-1] = f"{previous}\n{part}"
        else:
            joined.append(part)
    return joined


def _without_dividers(parts: Sequence[_ShownPart]) -> list[_ShownPart]:
    return [part for part in parts if not isinstance(part, ui.Separator)]


def _to_json(part: _ShownPart) -> _Json:
    if isinstance(part, str):
        return {"type": _TEXT_TYPE, "content": part}
    if isinstance(part, Picture):
        image = MediaGalleryItem(
            f"attachment://{PICTURE_FILE}", description=part.alt[:MAX_ALT_TEXT_LENGTH]
        )
        part = ui.MediaGallery(image)
    return part.to_component_dict()
