"""Sees to it that every tap, form and command gets an answer."""

import logging
from collections.abc import Awaitable, Callable

import discord

from club.store.errors import StoreError
from cogs.core import permissions
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.core.verbs import Malformed
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.i18n import _, speaking
from cogs.ui.reasons import REFUSALS, explain

log = logging.getLogger(__name__)


async def serve(
    interaction: discord.Interaction, services: Services, handler: Callable[[Tap], Awaitable[object]]
) -> None:
    tap = Tap(interaction, services)
    # Never the whole id: the rest of it may be a secret bid.
    about = ":".join(str(tap.data.get("custom_id") or tap.data.get("name")).split(":")[:2])
    services.taps_in_hand += 1
    try:
        async with tap.holding_hands:
            await tap.holding_hands.enter_async_context(services.hands.tapping(tap.caller.user_id))
            with speaking(interaction.locale.value), services.post.drawing():
                if apology := await _attempt(tap, handler, about):
                    await tap.say(apology)
    except NETWORK_ERRORS as error:
        cause = error if isinstance(error, discord.HTTPException) else type(error).__name__
        log.warning("Could not answer %r: %s", about, cause)
    finally:
        services.taps_in_hand -= 1
        tap.finish()


async def _attempt(tap: Tap, handler: Callable[[Tap], Awaitable[object]], about: str) -> str | None:
    counts = tap.services.counts
    try:
        tap.services.throttle.admit(tap.caller.user_id)
        if invitation := permissions.why_absent(tap.interaction):
            counts["refused"] += 1
            return invitation
        if tap.caller.name:
            await tap.club.seen(tap.guild_id, tap.caller.user_id, tap.caller.name)
        tap.preferences = await tap.club.preferences(tap.caller.user_id)
        with speaking(tap.interaction.locale.value, tap.preferences.cards_as_words):
            await handler(tap)
    except REFUSALS as refusal:
        counts["refused"] += 1
        return explain(refusal, tap.services.slots.reasons)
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
