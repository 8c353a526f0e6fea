"""The managers' screen for voiding all of one member's games in a season."""

from discord import ButtonStyle

from club.league.member_games import MemberGames
from cogs.core import member_screen
from cogs.core.routes import CHOSEN, DiscordId
from cogs.league import routes
from cogs.league.screens.boards import scope_name
from cogs.ui.controls import MAX_OPTIONS, Button, button, menu, row
from cogs.ui.members import mention_users
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.settings_parts import setting
from presentation.i18n import _, ngettext
from presentation.text import join_lines, join_with_dots, small_print


def member_tool(user_id: DiscordId, games: MemberGames) -> Item:
    """Return the member's games in brief, with the button that leads to this screen."""
    opener = button(_("Void…"), routes.member_games(user_id, games.season.id))
    return setting(_("Rated games this season"), _counts(games), opener)


def member_games(user_id: DiscordId, games: MemberGames) -> Screen:
    title = "### " + _("Rated games of {member}", member=mention_users([user_id]))
    state = join_lines(title, small_print(scope_name(games.season)), _counts(games))
    effect = _(
        "A void game counts for nobody who played in it, and ratings and statistics "
        "are rebuilt without it. You can undo this here, unless the member deletes "
        "their data. Games that are still running will count."
    )
    back = button(_("Back"), member_screen.member(user_id))
    return screen(
        state,
        small_print(effect),
        _season_menu(user_id, games),
        row(*_void_and_undo_buttons(user_id, games), back),
    )


def _counts(games: MemberGames) -> str:
    if not games.total:
        return _("No games count.")
    void_count = games.total - games.counting
    counting = ngettext("{n} game counts", "{n} games count", games.counting)
    void = ngettext("{n} game is void", "{n} games are void", void_count)
    return join_with_dots(
        counting if games.counting else None, void if void_count else None
    )


def _season_menu(user_id: DiscordId, games: MemberGames) -> Item | None:
    if len(games.seasons) < 2:
        return None
    seasons = games.seasons[:MAX_OPTIONS]
    choices = {season.id: scope_name(season) for season in seasons}
    menu_id = routes.member_games(user_id, CHOSEN)
    return menu(menu_id, _("Season…"), choices, chosen=games.season.id)


def _void_and_undo_buttons(user_id: DiscordId, games: MemberGames) -> list[Button]:
    buttons = []
    if games.voidable:
        label = ngettext("Void {n} game", "Void {n} games", games.voidable)
        void_id = routes.void_member_games(user_id, games.season.id, 1)
        buttons.append(button(label, void_id, ButtonStyle.danger))
    if games.voided:
        undo_id = routes.void_member_games(user_id, games.season.id, 0)
        buttons.append(button(_("Undo"), undo_id))
    return buttons
