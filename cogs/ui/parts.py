"""A screen: a coloured box of parts, kept within Discord's limits.

Views only draw. They are stopped before they are sent, and every tap is routed by its id,
so that it works after a restart.
"""

import io
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

import discord
import msgspec
from discord import ComponentType as Type
from discord import MediaGalleryItem, ui

from cogs.i18n import _
from cogs.ui.emojis import in_unicode

PICTURE_FILE = "picture.png"
# Discord allows 4000. The rest is for the texts of sections, and for characters that it counts twice.
ROOM_FOR_TEXT = 3700
ROOM_IN_A_NOTICE = 2000
MAX_COMPONENTS = 40
SEA = discord.Colour(0x2B7A9B)
GOLD = discord.Colour(0xE8B339)
GREEN = discord.Colour(0x3BA55C)
GREY = discord.Colour(0x747F8D)

_ROW, _TEXT, _BOX = (
    each.value for each in (Type.action_row, Type.text_display, Type.container)
)

Item = ui.Item[Any]


class Picture(NamedTuple):
    draw: Callable[[], bytes]
    """Called in a thread, and only if the picture is sent."""
    alt: str
    instead: str = ""
    """What stands in its place where there are no pictures."""


Part = Item | Picture | str | None
"""Text, a component, a picture, or nothing."""


class Row(ui.Item[Any]):
    """The library's own rows and boxes point back at their parents, and collecting those held up taps."""

    def __init__(self, *controls: Item) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.controls = controls

    def to_component_dict(self) -> dict[str, Any]:
        return {
            "type": _ROW,
            "components": [each.to_component_dict() for each in self.controls],
        }


class Screen(ui.LayoutView):
    content: str | None = None
    """Only a notice has it."""

    def __init__(
        self,
        parts: Sequence[Part],
        colour: discord.Colour,
        below: Sequence[Item | None] = (),
    ) -> None:
        super().__init__(timeout=None)
        self._parts, self._colour, self._below = parts, colour, [*filter(None, below)]
        self.picture = next((part for part in parts if isinstance(part, Picture)), None)
        self.contents: dict[str, bytes] = {}
        """The files that it shows, by name."""
        self.stop()

    @cached_property
    def _components(self) -> list[dict[str, Any]]:
        shown = [*filter(None, _fitted(self._parts))]
        if 1 + sum(map(_size, (*shown, *self._below))) > MAX_COMPONENTS:
            shown = [*_with_texts_joined(shown)]
        box = {
            "type": _BOX,
            "accent_color": self._colour.value,
            "components": [*map(_component, shown)],
        }
        return [box, *map(_component, self._below)]

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return self.content is None

    @property
    def fingerprint(self) -> int:
        """The same for screens that look the same. A picture's description stands for the picture."""
        return hash(msgspec.json.encode(self._components))

    def as_box(self) -> "Screen":
        return self

    def as_text(self) -> "Screen":
        if not self.picture:
            return self
        parts = [
            each.instead if isinstance(each, Picture) else each for each in self._parts
        ]
        return Screen(parts, self._colour, self._below)

    def as_edit(self) -> dict[str, Any]:
        """The arguments that turn a message into this. An edit pings nobody."""
        return {
            "view": self,
            "attachments": self.files(),
            "allowed_mentions": discord.AllowedMentions.none(),
        }

    def files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(data), name) for name, data in self.contents.items()
        ]


class _Notice(Screen):
    def __init__(self, text: str, buttons: Item | None) -> None:
        super().__init__([text], SEA, [buttons])
        self.content = (
            text
            if len(text) <= ROOM_IN_A_NOTICE
            else in_unicode(text)[:ROOM_IN_A_NOTICE]
        )

    def to_components(self) -> list[dict[str, Any]]:
        return [*map(_component, self._below)]

    def as_box(self) -> Screen:
        return Screen(self._parts, self._colour, self._below)


class _Download(Screen):
    def as_text(self) -> Screen:
        return note(
            _(
                "Discord refused the file. A manager can find out why with `/skullking-admin check`."
            )
        )


def screen(
    *parts: Part, below: Sequence[Item | None] = (), colour: discord.Colour = SEA
) -> Screen:
    """`below` goes under the coloured box, where a phone has room for one more button in a row."""
    return Screen(parts, colour, below)


def notice(text: str, buttons: Item | None = None) -> Screen:
    """For a message that is meant to notify: plain text, since that is all that a lock screen shows.

    Its first line should make sense alone, with no timestamp or small print.
    """
    return _Notice(text, buttons)


def note(text: str) -> Screen:
    return screen(text, colour=GREY)


def download(text: str, name: str, data: bytes) -> Screen:
    view = _Download([text, ui.File(f"attachment://{name}")], SEA)
    view.contents[name] = data
    return view


def divider() -> Item:
    return ui.Separator()


def _fitted(parts: Sequence[Part]) -> Sequence[Part]:
    """A screen too long for Discord loses our emojis first, and then small print from its longest text."""
    texts = {index: part for index, part in enumerate(parts) if isinstance(part, str)}
    if sum(map(len, texts.values())) <= ROOM_FOR_TEXT:
        return parts
    texts = {index: in_unicode(text) for index, text in texts.items()}
    while sum(map(len, texts.values())) > ROOM_FOR_TEXT:
        longest = max(
            texts, key=lambda index: ("\n-# " in texts[index], len(texts[index]))
        )
        kept = texts[longest].split("\n")
        del kept[
            next((at for at, line in enumerate(kept) if line.startswith("-# ")), -1)
        ]
        texts[longest] = "\n".join(kept)
    return [texts.get(index, part) for index, part in enumerate(parts)]


def _with_texts_joined(
    parts: Sequence[Item | Picture | str],
) -> Iterator[Item | Picture | str]:
    for is_text, run in groupby(parts, key=lambda part: isinstance(part, str)):
        alike = [*run]
        yield from ["\n".join(map(str, alike))] if is_text else alike


def _size(part: Part) -> int:
    if isinstance(part, ui.Section):
        return 1 + len([*part.walk_children()])
    return 1 + len(part.controls) if isinstance(part, Row) else 1


def _component(part: Item | Picture | str) -> dict[str, Any]:
    if isinstance(part, Picture):
        part = ui.MediaGallery(
            MediaGalleryItem(
                f"attachment://{PICTURE_FILE}", description=part.alt[:1024]
            )
        )
    return (
        {"type": _TEXT, "content": part}
        if isinstance(part, str)
        else part.to_component_dict()
    )
