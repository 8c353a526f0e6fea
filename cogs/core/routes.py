"""Routes, which tie the ids of buttons, menus and forms to their handlers.

An id is `route:argument:…`, and holds all of the button's state. A route is declared
once, as a function with no code:

    @route
    def turn_page(page: int, /) -> None: ...

Calling it builds an id, so `turn_page(2)` is "turn_page:2". A tap on that id has its
arguments parsed into the declared types, and passed to the route's handler:

    @turn_page.handler
    async def show_page(tap: Tap, page: int) -> None: ...

mypy checks both against the declaration. An id may leave out the arguments that are
declared with `= ...`.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Concatenate, Generic, ParamSpec, Self

from club import access
from club.refusals import Reason, Refused
from club.tables.table import Table
from cogs.core.tap import Tap
from game.cards import BY_ID, Card

# An id is built from one list of arguments, and its handler is given another. They
# differ only for `at_table`: its id is built from a table's id, and its handler is
# given the `Table`.
IdArguments = ParamSpec("IdArguments")
HandlerArguments = ParamSpec("HandlerArguments")

Handler = Callable[Concatenate[Tap, HandlerArguments], Awaitable[None]]

MAX_DIGITS = 15
"""No `int` in our ids is longer. A much longer one would overflow in the database."""

CHOSEN: Any = "?"
"""A placeholder for an argument in a menu's id. The handler gets the chosen value."""

ROUTES: dict[str, "Route[..., ...]"] = {}
"""Every declared route, by its name."""


class MalformedId(Exception):
    """No current screen could have sent this id or value.

    The router answers the tap with a fresh screen.
    """


class DiscordId(int):
    """The type of an argument that is one of Discord's ids, such as a user's.

    Those are longer than a plain `int` may be.
    """

    def __new__(cls, value: int | str) -> Self:
        discord_id = super().__new__(cls, value)
        if not 0 < discord_id < 2**63:  # The database holds no larger number.
            raise ValueError("This is no id of Discord's")
        return discord_id


class Route(Generic[IdArguments, HandlerArguments]):
    """One kind of id, with the types of its arguments and its handler."""

    def __init__(self, declaration: Callable[..., None], *leading_types: type) -> None:
        """Register a route.

        `leading_types` are the types of any arguments that the id has before the
        declared ones. `at_table` uses this for the table.
        """
        # A trailing underscore lets a route be named after a keyword, such as `async`.
        self.name = declaration.__name__.removesuffix("_")
        if self.name in ROUTES:
            raise ValueError(f"The route {self.name!r} is declared twice")
        ROUTES[self.name] = self

        self._types: list[Any] = list(leading_types)
        self._required_count = len(leading_types)
        for parameter in inspect.signature(declaration).parameters.values():
            self._types.append(parameter.annotation)
            if parameter.default is parameter.empty:
                self._required_count += 1

        self.handle: Handler[HandlerArguments] | None = None

    def __call__(self, *arguments: IdArguments.args, **_: IdArguments.kwargs) -> str:
        """Return the id for these arguments."""
        joined_arguments = ":".join(map(str, arguments))
        return f"{self.name}:{joined_arguments}"

    def handler(self, handle: Handler[HandlerArguments]) -> Handler[HandlerArguments]:
        """Make the decorated function this route's handler."""
        if self.handle:
            raise ValueError(f"The route {self.name!r} is handled twice")
        self.handle = handle
        return handle

    async def read_arguments(self, tap: Tap, joined_arguments: str) -> list[Any]:
        """Return the handler's arguments, from the part of an id after the route.

        Raise `MalformedId` if they do not fit the declaration, and `Refused` if they
        name a table that the caller may not see.
        """
        texts = self._split(joined_arguments)
        if not self._required_count <= len(texts) <= len(self._types):
            raise MalformedId

        arguments = []
        # There are fewer texts than types if the id leaves out optional arguments.
        for wanted_type, text in zip(self._types, texts, strict=False):
            if text == CHOSEN:
                text = tap.entered.choice
            if wanted_type is Table:
                arguments.append(await tap.tables.load(text))
            else:
                arguments.append(parse(wanted_type, text))
        return arguments

    def _split(self, joined_arguments: str) -> list[str]:
        if not joined_arguments:
            return []
        # The last argument takes any colons that remain: `TIG:P` is one card.
        return joined_arguments.split(":", maxsplit=len(self._types) - 1)


def route(declaration: Callable[IdArguments, None]) -> Route[IdArguments, IdArguments]:
    """Declare a route whose id names no table."""
    return Route(declaration)


def at_table(
    declaration: Callable[IdArguments, None],
) -> Route[Concatenate[str, IdArguments], Concatenate[Table, IdArguments]]:
    """Declare a route whose id has a table's id before the declared arguments.

    The handler gets the table itself, after a check that the caller may see it from
    where they tapped.
    """
    return Route(declaration, Table)


async def dispatch(tap: Tap, custom_id: str) -> None:
    """Call the handler for an id, or raise `MalformedId` if there is none.

    If the handler refuses because only the host may do that, and the host turns out to
    have left the server, try again under the new host.
    """
    name, _colon, joined_arguments = custom_id.partition(":")
    tapped_route = ROUTES.get(name)
    if tapped_route is None or tapped_route.handle is None:
        raise MalformedId

    arguments = await tapped_route.read_arguments(tap, joined_arguments)
    try:
        await tapped_route.handle(tap, *arguments)
    except Refused as refusal:
        if refusal.reason is not Reason.HOST_ONLY:
            raise
        table = arguments[0] if arguments else None
        if not isinstance(table, Table):
            raise
        has_new_host = await replace_host_who_left(tap, table)
        if not has_new_host:
            raise
        await dispatch(tap, custom_id)


async def replace_host_who_left(tap: Tap, table: Table) -> bool:
    """Replace the table's host if they have left the server. Return True if replaced.

    Discord does not tell us when a member leaves, so we ask when the host is needed.
    """
    if table.status.is_over:
        return False
    # Asking costs a call to Discord, so this refuses a caller who asks too often.
    tap.services.host_check_limit.count_or_refuse(tap.caller.user_id)
    return await access.replace_host_who_left(tap.club, tap.tables.asker, table)


def parse(convert: Any, text: str) -> Any:
    """Convert a text from an id, a menu or a form, or raise `MalformedId`.

    `convert` is `Card`, or anything that can be called with the text, such as `int` or
    an enum.
    """
    if convert is int and len(text) > MAX_DIGITS:
        raise MalformedId
    try:
        if convert is Card:
            return BY_ID[text]
        return convert(text)
    except (KeyError, ValueError, TypeError) as error:
        raise MalformedId from error
