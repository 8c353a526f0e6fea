"""A manager ends the current season.

A manager is a member with the Manage Server permission. Reading `tap.managed_guild_id`
refuses anyone else.
"""

from club.league import management
from club.league.seasons import current_season
from cogs.core.tap import Tap
from cogs.league import routes
from cogs.league.screens import managing as screens
from presentation.i18n import _


async def offer_to_end_season(tap: Tap) -> None:
    """Ask the manager to confirm the end of the season, unless it has no rated game."""
    season = await current_season(tap.club, tap.managed_guild_id)
    if await management.is_worth_ending(tap.club, season):
        await tap.answer.edit_or_send(screens.confirm_season_end(season))
    else:
        await tap.answer.send_private(
            _("No rated game has been played this season, so there is nothing to end.")
        )


@routes.season.handler
async def end_season(tap: Tap, season_id: int | None = None) -> None:
    """End the season with this id. Without an id, ask for confirmation first."""
    if not season_id:
        await offer_to_end_season(tap)
        return
    await management.end_season(tap.club, tap.managed_guild_id, season_id)
    await tap.answer.edit_or_send(
        _("The season is over. The podium follows when its last game has ended.")
    )
