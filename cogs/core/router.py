"""Routes every tap, menu and form by its id, and sees to it that each gets an answer.

An id is `verb:argument:…`. A handler takes the tap and then the arguments, which are read by the
types in its signature. A `Table` argument is loaded and checked against where the tap came from.
"""

import inspect
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, get_args

import discord

from club.store.files import StoreError
from club.tables.table import Table
from cogs.core.tap import Services, Tap
from cogs.delivery.post import NETWORK_ERRORS
from cogs.i18n import _, speaking
from cogs.ui import emojis
from cogs.ui.controls import CHOSEN
from cogs.ui.reasons import REFUSALS, explain
from game.cards import BY_ID, Card

log = logging.getLogger(__name__)

# No number in an id is longer, and the database could not look one up.
MOST_DIGITS = 15

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

ROUTES: dict[str, tuple[Handler, list[inspect.Parameter]]] = {}


class Malformed(Exception):
    """An id or a value that none of our screens could have sent."""


def route(verb: str) -> Callable[[H], H]:
    def register(handler: H) -> H:
        ROUTES[verb] = handler, list(inspect.signature(handler).parameters.values())[1:]
        return handler

    return register


async def dispatch(tap: Tap, tap_id: str) -> None:
    verb, _colon, rest = tap_id.partition(":")
    if verb not in ROUTES:
        raise Malformed
    handler, parameters = ROUTES[verb]
    # The last argument takes any colons that remain: `TIG:P` is one card.
    texts = rest.split(":", len(parameters) - 1) if rest else []
    if not sum(each.default is each.empty for each in parameters) <= len(texts) <= len(parameters):
        raise Malformed
    texts = [tap.choice if text == CHOSEN else text for text in texts]
    arguments = [
        await _read(tap, each.annotation, text) for each, text in zip(parameters, texts, strict=False)
    ]
    await handler(tap, *arguments)


def parse(kind: Any, text: str) -> Any:
    try:
        return BY_ID[text] if kind is Card else kind(text)
    except (KeyError, ValueError, TypeError) as error:
        raise Malformed from error


async def _read(tap: Tap, annotation: Any, text: str) -> object:
    kind = next(iter(get_args(annotation)), annotation)  # `int | None` is read as `int`.
    if kind is int and len(text) > MOST_DIGITS:
        raise Malformed
    return await tap.table(text) if kind is Table else parse(kind, text)


async def serve(
    interaction: discord.Interaction, services: Services, handler: Callable[[Tap], Awaitable[object]]
) -> None:
    tap = Tap(interaction, services)
    # Never the whole id: the rest of it may be a secret bid.
    about = ":".join(str(tap.data.get("custom_id") or tap.data.get("name")).split(":")[:2])
    try:
        async with tap.holding_hands:
            await tap.holding_hands.enter_async_context(services.hands.tapping(tap.caller.user_id))
            with speaking(interaction.locale.value), emojis.using(services.post.emojis):
                if apology := await _attempt(tap, handler, about):
                    await tap.say(apology)
    except NETWORK_ERRORS as error:
        log.warning(
            "Could not answer %r: %s",
            about,
            error if isinstance(error, discord.HTTPException) else type(error).__name__,
        )
    finally:
        tap.finish()


async def _attempt(tap: Tap, handler: Callable[[Tap], Awaitable[object]], about: str) -> str | None:
    counts = tap.services.counts
    try:
        tap.services.throttle.admit(tap.caller.user_id)
        tap.preferences = await tap.club.preferences(tap.caller.user_id)
        with speaking(tap.interaction.locale.value, tap.preferences.cards_as_words):
            await handler(tap)
    except REFUSALS as refusal:
        counts["refused"] += 1
        return explain(refusal)
    except Malformed:
        counts["refused"] += 1
        return _("I do not recognise that button. Try `/skullking hand`.")
    except StoreError as error:
        counts["failed"] += 1
        log.error("The database failed during %r: %s", about, error)
        return _("I could not save that, so nothing has changed. Please try again in a moment.")
    except NETWORK_ERRORS:
        raise
    except Exception:
        counts["failed"] += 1
        log.exception("%r failed", about)
        return _("Something went wrong on my side. Your game is saved; try `/skullking hand`.")
    counts["served"] += 1
    return None
