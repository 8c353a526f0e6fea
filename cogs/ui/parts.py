"""The pieces that screens are built from.

Views only draw. They are stopped before they are sent, and every tap is routed by its id,
so that it works after a restart.
"""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ui
from discord import ComponentType as Type

from cogs.i18n import _, in_words
from cogs.ui.emojis import in_unicode
from cogs.ui.fitting import BUTTON_ROW, width

Field = ui.Item[Any]
Button = dict[str, Any]
Item = Field | dict[str, Any]
"""The usual parts are written as Discord's JSON, which costs far less than building `discord.ui` objects."""


class Picture(NamedTuple):
    draw: Callable[[], bytes]
    """Called in a thread, and only if the picture is sent."""
    alt: str
    instead: str = ""
    """What stands in its place where there are no pictures."""


Part = Item | Picture | str | None
"""Text, a component, a picture, or nothing."""


class Screen(ui.LayoutView):
    def __init__(
        self, parts: Sequence[Part], colour: discord.Colour, below: Sequence[Item | None] = ()
    ) -> None:
        super().__init__(timeout=None)
        self._parts, self._colour, self._below = parts, colour, below
        self.picture = next((part for part in parts if isinstance(part, Picture)), None)
        self.contents: dict[str, bytes] = {}
        """The files that it shows, by name."""
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        parts, below = [*filter(None, _fitted(self._parts))], [*map(_component, filter(None, self._below))]
        components = [*map(_component, parts)]
        if 1 + _count(components) + _count(below) > MAX_COMPONENTS:
            components = [*map(_component, _with_texts_joined(parts))]
        box = {"type": Type.container.value, "accent_color": self._colour.value, "components": components}
        return [box, *below]

    @property
    def fingerprint(self) -> int:
        """The same for screens that look the same. A picture's description stands for the picture."""
        return hash(repr(self.to_components()))

    def has_components_v2(self) -> bool:
        return True

    def as_text(self) -> "Screen":
        if not self.picture:
            return self
        parts = [each.instead if isinstance(each, Picture) else each for each in self._parts]
        return Screen(parts, self._colour, self._below)

    def files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(data), name) for name, data in self.contents.items()]


def _fitted(parts: Sequence[Part]) -> Sequence[Part]:
    """A screen too long for Discord loses our emojis first, and then small print from its longest text."""
    texts = {index: part for index, part in enumerate(parts) if isinstance(part, str)}
    if sum(map(len, texts.values())) <= ROOM_FOR_TEXT:
        return parts
    texts = {index: in_unicode(text) for index, text in texts.items()}
    while sum(map(len, texts.values())) > ROOM_FOR_TEXT:
        longest = max(texts, key=lambda index: ("\n-# " in texts[index], len(texts[index])))
        kept = texts[longest].split("\n")
        del kept[next((at for at, line in enumerate(kept) if line.startswith("-# ")), -1)]
        texts[longest] = "\n".join(kept)
    return [texts.get(index, part) for index, part in enumerate(parts)]


def _count(components: Sequence[dict[str, Any]]) -> int:
    return sum(1 + _count(each.get("components", ())) + ("accessory" in each) for each in components)


def _with_texts_joined(parts: Sequence[Item | Picture | str]) -> Iterator[Item | Picture | str]:
    for is_text, run in groupby(parts, key=lambda part: isinstance(part, str)):
        alike = [*run]
        yield from ["\n".join(map(str, alike))] if is_text else alike


def _component(part: Item | Picture | str) -> dict[str, Any]:
    if isinstance(part, str):
        return {"type": Type.text_display.value, "content": part}
    if isinstance(part, Picture):
        image = {"media": {"url": f"attachment://{PICTURE_FILE}"}, "description": part.alt[:1024]}
        return {"type": Type.media_gallery.value, "items": [image]}
    return part if isinstance(part, dict) else part.to_component_dict()


PICTURE_FILE = "picture.png"
# Discord allows 4000. The rest is for the texts of sections, and for characters that it counts twice.
ROOM_FOR_TEXT = 3700
SEA = discord.Colour(0x2B7A9B)
GOLD = discord.Colour(0xE8B339)
GREEN = discord.Colour(0x3BA55C)
GREY = discord.Colour(0x747F8D)

ROW_WIDTH = 5
# A button's measures, in ems.
_PADDING, _EMOJI_AND_GAP, _GAP = 1.72, 2.0, 0.57
MAX_OPTIONS = 25
MAX_COMPONENTS = 40
CHOSEN = "?"
"""In a menu's id, the argument that the chosen value takes the place of."""


def custom_id(verb: str, *arguments: object) -> str:
    return f"{verb}:{':'.join(map(str, arguments))}"


def screen(*parts: Part, below: Sequence[Item | None] = (), colour: discord.Colour = SEA) -> Screen:
    """`below` goes under the coloured box, where a phone has room for one more button in a row."""
    return Screen(parts, colour, below)


def download(text: str, name: str, data: bytes) -> Screen:
    view = screen(text, ui.File(f"attachment://{name}"))
    view.contents[name] = data
    return view


def form(title: str, form_id: str, *parts: Field | str) -> ui.Modal:
    modal = ui.Modal(title=title[:45], custom_id=form_id, timeout=None)
    for part in filter(None, parts):
        modal.add_item(ui.TextDisplay(part) if isinstance(part, str) else part)
    modal.stop()
    return modal


def field(label: str, component: Field, description: str | None = None) -> Field:
    return ui.Label(text=label, component=component, description=description)


def typed_field(
    name: str, label: str, value: object, hint: str | None = None, required: bool = True
) -> Field:
    box: Field = ui.TextInput(custom_id=name, default=str(value) or None, required=required, max_length=80)
    return field(label, box, hint)


def button(
    label: str,
    tap: str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    shown = {
        "type": Type.button.value,
        "label": label[:80],
        "custom_id": tap,
        "style": style.value,
        "disabled": disabled,
    }
    return shown | {"emoji": _emoji(emoji)} if emoji else shown


@cache
def _emoji(text: str) -> object:
    return discord.PartialEmoji.from_str(text).to_dict()


def rows(buttons: Iterable[Button | None], a_row: int = ROW_WIDTH) -> list[Item]:
    shown = [each for each in buttons if each]
    return [_row(shown[at : at + a_row]) for at in range(0, len(shown), a_row)]


def packed(buttons: Iterable[Button | None]) -> list[Item]:
    """As many in each row as a phone shows under the box without wrapping."""
    filled: list[list[Button]] = []
    room = 0.0
    for each in filter(None, buttons):
        needs = _PADDING + width(each["label"]) + _EMOJI_AND_GAP * ("emoji" in each)
        if needs > room or len(filled[-1]) == ROW_WIDTH:
            filled.append([])
            room = BUTTON_ROW
        filled[-1].append(each)
        room -= needs + _GAP
    return [*map(_row, filled)]


def menu(tap: str, placeholder: str, options: Sequence[discord.SelectOption], picks: int = 1) -> Item | None:
    if not options:
        return None
    choices = [option.to_dict() for option in options[:MAX_OPTIONS]]
    select = {"type": Type.select.value, "custom_id": tap, "placeholder": placeholder, "options": choices}
    return _row([select | {"min_values": picks, "max_values": picks}])


def section(text: str, beside: Button) -> Item:
    return {"type": Type.section.value, "components": [_component(text)], "accessory": beside}


def _row(components: list[dict[str, Any]]) -> Item:
    return {"type": Type.action_row.value, "components": components}


def page_buttons(tap: Callable[[int], str], page: int, has_more: bool) -> list[Item]:
    arrows = [
        button(mark("◀", _("Previous")), tap(page - 1), disabled=not page),
        button(mark("▶", _("Next")), tap(page + 1), disabled=not has_more),
    ]
    return rows(arrows) if page or has_more else []


def place_mark(place: int, medals: bool = True) -> str:
    return "🥇🥈🥉"[place - 1] if medals and place <= 3 and not in_words() else f"`{place}`"


def mark(symbol: str, words: str) -> str:
    """For whatever is said by a symbol alone."""
    return words if in_words() else symbol


def divider() -> Item:
    return {"type": Type.separator.value, "divider": True, "spacing": 1}


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def dotted(*texts: str | None) -> str:
    return " · ".join(text for text in texts if text)


def small(text: str | None) -> str:
    return lines(*(f"-# {line}" for line in text.splitlines())) if text else ""


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def number(points: int) -> str:
    return str(points).replace("-", "−")


def relative_time(moment: float) -> str:
    """Discord shows it in each reader's own zone, and keeps it current."""
    return f"<t:{int(moment)}:R>"
