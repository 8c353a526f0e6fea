"""The league in Discord: leaderboards, statistics, seasons and the champion role.

`club.league` does the counting and stores the results, so nothing here replays a game.
Start with `handlers.py`, which has the commands for players. The managers' commands are
in `settings.py`, `managing.py`, `voiding.py`, `member_games.py` and `spreadsheet.py`.
When a season closes, `podium.py` posts its result and `roles.py` moves the champion
role.
"""

from functools import partial

from club import league
from club.league import champion_role, titles
from club.league.calendar import SEASON
from cogs.core.commands import Bot, CommandOption, Commands
from cogs.league import (
    handlers,
    managing,
    member_games,
    podium,
    roles,
    settings,
    spreadsheet,
    voiding,
)
from cogs.league.scopes import suggest_seasons
from cogs.league.screens.boards import METRIC_LABELS
from cogs.league.screens.managing import REASONS
from cogs.league.screens.settings import SEASON_KIND_LABELS
from cogs.settings import ZONE
from presentation.i18n import N_

# The commands that show a leaderboard and that export one have the same options.
_LEADERBOARD_OPTIONS = {
    "by": CommandOption(N_("What to rank by"), choices=METRIC_LABELS),
    "all_time": CommandOption(N_("All time, instead of this season")),
    "season": CommandOption(
        N_("Another season than this one"), suggest=suggest_seasons
    ),
}


def setup(bot: Bot) -> None:
    league.setup(bot.club)
    _set_up_season_ends(bot)
    _fill_slots(bot)
    _add_player_commands(bot.commands)
    _add_manager_commands(bot.admin_commands)


def _set_up_season_ends(bot: Bot) -> None:
    """Have each closed season's title awarded, the role moved and the podium posted."""
    club = bot.club
    api = bot.services.api

    change_role = partial(roles.change_role, api)
    club.timers.handlers[SEASON] = partial(titles.award_title, club, api.is_member)
    club.timers.handlers[champion_role.KIND] = partial(
        champion_role.apply_role_changes, club, change_role
    )

    # A new sender is made for every attempt at posting a podium, so the channels that
    # have refused it are remembered here.
    refusing_channels: podium.ChannelsBySeason = {}
    bot.services.delivery.senders[SEASON] = partial(
        podium.PodiumSender, api, club, refusing_channels
    )


def _fill_slots(bot: Bot) -> None:
    """Add the league's part to the screens and the work of other features."""
    club = bot.club
    slots = bot.services.slots
    slots.erasing.append(partial(roles.take_back_role, bot.services.api, club))
    slots.reasons |= REASONS
    slots.results.append(partial(handlers.describe_awards, club))
    slots.seat_notes.append(partial(handlers.describe_ratings, club))
    slots.member_tools.append(partial(member_games.member_tool, club))
    slots.server_settings.append(partial(settings.settings_parts, bot.services))


def _add_player_commands(commands: Commands) -> None:
    commands.add(
        "leaderboard",
        N_("The best players in this server"),
        handlers.leaderboard_command,
        **_LEADERBOARD_OPTIONS,
    )
    commands.add(
        "stats",
        N_("A player's record, bidding and achievements"),
        handlers.stats_command,
        player=CommandOption(N_("Whose; yours if left out")),
        versus=CommandOption(N_("Compare with this player")),
    )


def _add_manager_commands(commands: Commands) -> None:
    commands.add(
        "export",
        N_("Download the leaderboard as a spreadsheet"),
        spreadsheet.export_command,
        **_LEADERBOARD_OPTIONS,
    )
    commands.add(
        "end-season", N_("End the current season now"), managing.offer_to_end_season
    )
    commands.add(
        "void",
        N_("Make a finished game not count, or count again"),
        voiding.void_command,
        game=CommandOption(
            N_("The table's name, or a player's"), suggest=voiding.suggest_games
        ),
    )
    commands.add(
        "ratings",
        N_("Which games are rated, and what a title takes"),
        settings.set_up_ratings,
        min_people=CommandOption(N_("People needed for a rated game")),
        default_rules_only=CommandOption(
            N_("Rate only games by the server's default rules")
        ),
        title_games=CommandOption(N_("Games needed in a season to reach the podium")),
        house_points=CommandOption(
            N_("Also rate games whose points are not the book's")
        ),
    )
    commands.add(
        "seasons",
        N_("The length of seasons, the time zone and the champion role"),
        settings.set_up_seasons,
        length=CommandOption(N_("How long a season lasts"), choices=SEASON_KIND_LABELS),
        zone=ZONE,
        champion_role=CommandOption(
            N_("Given to each season's winner; @everyone turns it off")
        ),
        podium_channel=CommandOption(N_("Where to post the podium")),
    )
