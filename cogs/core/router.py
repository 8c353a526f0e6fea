"""Running the handler of a tap, and answering the tap even if the handler fails.

A tap is one use of a button, a menu, a form or a slash command.
"""

import logging
from collections.abc import Awaitable, Callable

import discord

from club.store.errors import StoreError
from cogs.core import permissions
from cogs.core.routes import MalformedId
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.core.unknown_ids import show_fresh_screen
from cogs.delivery.errors import NETWORK_ERRORS
from presentation.i18n import _, using_language
from presentation.reasons import REFUSALS, could_not_save, explain

log = logging.getLogger(__name__)

TapHandler = Callable[[Tap], Awaitable[object]]


async def handle_interaction(
    interaction: discord.Interaction, services: Services, handler: TapHandler
) -> None:
    """Run an interaction's handler. If it refuses or fails, tell the caller why."""
    tap = Tap(interaction, services)
    services.taps_in_progress += 1
    try:
        async with tap.answer.while_handling():
            # `drawing` gives screens the bot's emojis and command mentions.
            with using_language(tap.locale), services.api.drawing():
                await _handle_or_explain(tap, handler)
    except NETWORK_ERRORS as error:
        _log_unanswered(tap, error)
    finally:
        services.taps_in_progress -= 1
        _free_tapped_message(interaction)


async def _handle_or_explain(tap: Tap, handler: TapHandler) -> None:
    """Handle a tap. If that raises an error, answer with an explanation.

    A failed call to Discord is re-raised, since the explanation would likely fail too.
    """
    counts = tap.services.counts
    try:
        await _handle(tap, handler)
    except REFUSALS as refusal:
        counts["refused"] += 1
        explanation = explain(refusal, tap.services.slots.reasons)
    except StoreError as error:
        counts["failed"] += 1
        log.error("The database failed during %r: %s", _name_for_log(tap), error)
        explanation = could_not_save()
    except NETWORK_ERRORS:
        raise
    except Exception:
        counts["failed"] += 1
        log.exception("%r failed", _name_for_log(tap))
        explanation = _(
            "Something went wrong on my side. "
            "Your game is saved; try `/skullking hand`."
        )
    else:
        return
    await tap.answer.send_private(explanation)


async def _handle(tap: Tap, handler: TapHandler) -> None:
    """Take the steps that every tap needs, and then call its handler."""
    counts = tap.services.counts
    caller = tap.caller
    tap.services.tap_limit.count_or_refuse(caller.user_id)

    absence = permissions.why_bot_is_absent(tap.interaction)
    if absence:
        counts["refused"] += 1
        await tap.answer.send_private(absence)
        return

    if caller.name:  # A caller has a name only in a server.
        await tap.club.people.note_seen(tap.guild_id, caller.user_id, caller.name)
    tap.preferences = await tap.club.people.preferences(caller.user_id)
    tap.answer.wants_pictures = tap.preferences.wants_pictures

    # The language is set a second time, to add the preference that was just loaded.
    with using_language(tap.locale, tap.preferences.cards_as_words):
        try:
            await handler(tap)
        except MalformedId:
            await show_fresh_screen(tap)
            counts["refused"] += 1
        else:
            counts["served"] += 1


def _free_tapped_message(interaction: discord.Interaction) -> None:
    """Free the tapped message and its many components, which nothing reads any more.

    Otherwise they would live as long as the interaction, which is much longer. The bot
    keeps an interaction that it answered with a player's hand, to edit that message
    later. Once the bot lets go of it, only a full garbage collection frees the
    interaction, because it and its response refer to each other.
    """
    interaction.message = None


def _log_unanswered(tap: Tap, error: BaseException) -> None:
    cause = error if isinstance(error, discord.HTTPException) else type(error).__name__
    log.warning("Could not answer %r: %s", _name_for_log(tap), cause)


def _name_for_log(tap: Tap) -> str:
    """Return the command's name, or the route and first argument of the tapped id.

    The other arguments stay out of the log, because one may be a secret bid.
    """
    custom_id = tap.entered.custom_id
    if not custom_id:
        return tap.entered.command_name
    route_and_first_argument = custom_id.split(":")[:2]
    return ":".join(route_and_first_argument)
