"""The managers' command that voids a finished game, or makes it count again.

A void game is left out of the ratings and statistics. A manager is a member with the
Manage Server permission.
"""

from club.league import history, management
from club.league.management import LeagueReason
from club.refusals import Refused
from club.servers.settings import GuildSettings
from club.tables.table import Table
from cogs.core.commands import FreeText
from cogs.core.tap import Tap
from cogs.league import routes
from cogs.league.screens import managing as screens
from game.notation.spelling import folded

_GAMES_SEARCHED = 200


async def void_command(tap: Tap, game: FreeText) -> None:
    """Offer to void the game that is named, or ask which game is meant.

    `game` is a table's id if the manager picked an autocomplete suggestion. Otherwise
    it is the text that they typed, which is looked for in the games' labels.
    """
    if await management.is_finished_game(tap.club, tap.managed_guild_id, game):
        table_id = game
    else:
        matches = await suggest_games(tap, game)
        if len(matches) != 1:
            await _ask_which_game(tap, matches)
            return
        _label, table_id = matches[0]

    table = await tap.tables.load(table_id)
    await _ask_to_confirm(tap, table)


async def _ask_which_game(tap: Tap, matches: list[tuple[str, str]]) -> None:
    """Offer a menu of the games that matched, or of the latest ones if none did."""
    games = matches
    if not games:
        games = await suggest_games(tap, typed="")
    await tap.answer.send_private(screens.which_game(games))


@routes.void.handler
async def set_void(tap: Tap, table: Table, is_void: int | None = None) -> None:
    """Void a game if `is_void` is 1, or make it count again if 0. If None, ask."""
    if is_void is None:
        await _ask_to_confirm(tap, table)
        return
    void = bool(is_void)
    await management.set_void(tap.club, tap.managed_guild_id, table.id, void)
    await tap.answer.edit_or_send(screens.voided(tap.tables.view(table), void))


async def _ask_to_confirm(tap: Tap, table: Table) -> None:
    """Ask whether to void the game or, if it is void, to make it count again."""
    if not await management.is_finished_game(tap.club, tap.managed_guild_id, table.id):
        raise Refused(LeagueReason.NO_SUCH_GAME)
    is_void_now = await management.is_void(tap.club, table.id)
    question = screens.confirm_voiding(
        tap.tables.view(table), ended_at=table.times.ended_at or 0, void=not is_void_now
    )
    await tap.answer.edit_or_send(question)


async def suggest_games(tap: Tap, typed: str) -> list[tuple[str, str]]:
    """Return the label and table id of each game whose label has the typed text.

    The search covers the latest games, and the void ones of any age. Only a manager
    gets suggestions.
    """
    if not tap.caller.manager:
        return []
    games = await history.load_latest_and_void(tap.club, tap.guild_id, _GAMES_SEARCHED)
    settings = await GuildSettings.load(tap.club, tap.guild_id)
    wanted = folded(typed.strip())

    suggestions = []
    for game in games:
        label = screens.game_label(game, settings.zone)
        if wanted in folded(label):
            suggestions.append((label, game.table_id))
    return suggestions
