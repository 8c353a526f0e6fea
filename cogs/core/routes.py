"""Typed buttons. The id of a button, menu or form is `verb:argument:…`, and holds all of its state.

A verb is declared once, as a function with no body. Calling it builds an id, and a tap on that id has
its arguments read by the declared types and passed to the verb's handler. mypy checks both against it.
An id may leave out the arguments that are declared with `= ...`.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Concatenate, Generic, ParamSpec

from club import access
from club.refusals import Reason, Refused
from club.tables.table import Table
from cogs.core.tap import Tap
from game.cards import BY_ID, Card

Built = ParamSpec("Built")
Read = ParamSpec("Read")
Handler = Callable[Concatenate[Tap, Read], Awaitable[None]]

# No number in an id is longer, and the database could not look one up.
MOST_DIGITS = 15
CHOSEN: Any = "?"
"""In a menu's id, the argument that the chosen value takes the place of."""
ROUTES: dict[str, "Route[..., ...]"] = {}


class Malformed(Exception):
    """None of today's screens could have sent this id or value. The router answers with a fresh screen."""


class Route(Generic[Built, Read]):
    def __init__(self, declaration: Callable[..., None], *leading: type) -> None:
        self.name = declaration.__name__.removesuffix("_")
        if ROUTES.setdefault(self.name, self) is not self:
            raise ValueError(f"The verb {self.name!r} is declared twice")
        declared = inspect.signature(declaration).parameters.values()
        self._kinds = [*leading, *(each.annotation for each in declared)]
        self._required = len(leading) + sum(
            each.default is each.empty for each in declared
        )
        self.handle: Handler[Read] | None = None

    def __call__(self, *arguments: Built.args, **_: Built.kwargs) -> str:
        return f"{self.name}:{':'.join(map(str, arguments))}"

    def handler(self, handle: Handler[Read]) -> Handler[Read]:
        if self.handle:
            raise ValueError(f"The verb {self.name!r} is handled twice")
        self.handle = handle
        return handle

    async def read(self, tap: Tap, arguments: str) -> list[Any]:
        # The last argument takes any colons that remain: `TIG:P` is one card.
        texts = arguments.split(":", len(self._kinds) - 1) if arguments else []
        if not self._required <= len(texts) <= len(self._kinds):
            raise Malformed
        texts = [tap.entered.choice if text == CHOSEN else text for text in texts]
        return [
            await tap.tables.load(text) if kind is Table else parse(kind, text)
            for kind, text in zip(self._kinds, texts, strict=False)
        ]


def route(declaration: Callable[Built, None]) -> Route[Built, Built]:
    return Route(declaration)


def at_table(
    declaration: Callable[Built, None],
) -> Route[Concatenate[str, Built], Concatenate[Table, Built]]:
    """Its id starts with a table's. The handler gets that table, checked against where the tap came from."""
    return Route(declaration, Table)


async def dispatch(tap: Tap, tap_id: str) -> None:
    name, _colon, arguments = tap_id.partition(":")
    if not (tapped := ROUTES.get(name)) or not tapped.handle:
        raise Malformed
    read = await tapped.read(tap, arguments)
    try:
        await tapped.handle(tap, *read)
    except Refused as refusal:
        if refusal.reason is not Reason.HOST_ONLY or not await _host_has_left(
            tap, next(iter(read), None)
        ):
            raise
        await dispatch(tap, tap_id)


async def _host_has_left(tap: Tap, table: object) -> bool:
    """Nothing tells us of that, so we ask when somebody needs the host. The role has then passed on."""
    if not isinstance(table, Table) or table.status.over:
        return False
    tap.services.host_checks.admit(tap.caller.user_id)
    return await access.replace_host_who_left(tap.club, tap.tables.asker, table)


def parse(kind: Any, text: str) -> Any:
    if kind is int and len(text) > MOST_DIGITS:
        raise Malformed
    try:
        return BY_ID[text] if kind is Card else kind(text)
    except (KeyError, ValueError, TypeError) as error:
        raise Malformed from error
