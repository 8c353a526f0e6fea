"""Making a finished game not count, and count again."""

from club.league import history, management
from club.league.management import LeagueReason
from club.refusals import Refused
from club.servers.settings import GuildSettings
from club.tables.table import Table
from cogs.core.commands import Typed
from cogs.core.tap import Tap
from cogs.league import routes
from cogs.league.screens import managing as screens
from game.spelling import folded

_GAMES_SEARCHED = 200


@routes.void.handler
async def void(tap: Tap, table: Table, is_void: int | None = None) -> None:
    """With no `is_void`, it asks."""
    guild_id = tap.managed_guild_id
    if is_void is not None:
        await management.set_void(tap.club, guild_id, table.id, bool(is_void))
        await tap.answer.edit_or_send(
            screens.voided(tap.tables.view(table), bool(is_void))
        )
    elif await management.is_finished_game(tap.club, guild_id, table.id):
        is_void = await management.is_void(tap.club, table.id)
        await tap.answer.edit_or_send(
            screens.confirm_voiding(
                tap.tables.view(table), table.times.ended_at or 0, not is_void
            )
        )
    else:
        raise Refused(LeagueReason.NO_SUCH_GAME)


async def void_typed(tap: Tap, game: Typed) -> None:
    """`game` is a suggestion's value, which is the table's id, or some of its label."""
    known = await management.is_finished_game(tap.club, tap.managed_guild_id, game)
    matches = [("", game)] if known else await game_suggestions(tap, game)
    if len(matches) == 1:
        await void(tap, await tap.tables.load(matches[0][1]))
    else:
        await tap.answer.send_private(
            screens.which_game(matches or await game_suggestions(tap, ""))
        )


async def game_suggestions(tap: Tap, typed: str) -> list[tuple[str, str]]:
    """Among the latest games, and the void ones of any age."""
    if not tap.caller.manager:
        return []
    games = await history.latest_and_void(tap.club, tap.guild_id, _GAMES_SEARCHED)
    zone = (await GuildSettings.of(tap.club, tap.guild_id)).zone
    labelled = ((screens.game_label(game, zone), game.table_id) for game in games)
    return [each for each in labelled if folded(typed.strip()) in folded(each[0])]
