"""Leaderboards, statistics and seasons."""

from functools import partial

from club import league
from club.league import champion_role, titles
from club.league.calendar import SEASON
from cogs.core.commands import Bot, Input
from cogs.i18n import N_
from cogs.league import handlers, managing, podium, roles, spreadsheet, voiding
from cogs.league.scopes import season_suggestions
from cogs.league.screens.boards import METRICS
from cogs.league.screens.managing import REASONS, SEASON_KINDS
from cogs.settings import ZONE


def setup(bot: Bot) -> None:
    club, services, add, add_admin = (
        bot.club,
        bot.services,
        bot.commands.add,
        bot.admin_commands.add,
    )
    league.setup(club)
    post = services.post
    refusals: podium.Refusals = {}
    club.timers.handlers[SEASON] = partial(titles.award, club, post.is_member)
    club.timers.handlers[champion_role.KIND] = partial(
        champion_role.make_changes, club, partial(roles.change_role, post)
    )
    services.delivery.senders[SEASON] = partial(
        podium.PodiumSender, post, club, refusals
    )
    services.slots.erasing.append(partial(roles.take_back, post, club))
    services.slots.reasons |= REASONS
    services.slots.results.append(partial(handlers.awards, club))
    services.slots.server_settings.append(partial(managing.describe_settings, club))

    all_time = Input(N_("All time, instead of this season"))
    season = Input(N_("Another season than this one"), suggest=season_suggestions)
    board = {
        "by": Input(N_("What to rank by"), METRICS),
        "all_time": all_time,
        "season": season,
    }
    whose = {
        "player": Input(N_("Whose; yours if left out")),
        "versus": Input(N_("Compare with this player")),
    }
    game = Input(
        N_("The table's name, or a player's"), suggest=voiding.game_suggestions
    )
    add(
        "leaderboard",
        N_("The best players in this server"),
        handlers.leaderboard_command,
        **board,
    )
    add(
        "stats",
        N_("A player's record, bidding and achievements"),
        handlers.show_stats,
        **whose,
    )
    add_admin(
        "export", N_("Download the leaderboard as CSV"), spreadsheet.export, **board
    )
    add_admin(
        "end-season",
        N_("End the current season now"),
        lambda tap: managing.end_season(tap),
    )
    add_admin(
        "void",
        N_("Make a finished game not count, or count again"),
        voiding.void_typed,
        game=game,
    )
    add_admin(
        "ratings",
        N_("Which games are rated, and what a title takes"),
        managing.set_up_ratings,
        min_people=Input(N_("People needed for a rated game")),
        default_rules_only=Input(N_("Rate only games by the server's default rules")),
        title_games=Input(N_("Games needed in a season to reach the podium")),
        house_points=Input(N_("Also rate games whose points are not the book's")),
    )
    add_admin(
        "seasons",
        N_("The length of seasons, the time zone and the champion role"),
        managing.set_up_seasons,
        length=Input(N_("How long a season lasts"), SEASON_KINDS),
        zone=ZONE,
        champion_role=Input(
            N_("Given to each season's winner; @everyone turns it off")
        ),
        podium_channel=Input(N_("Where to post the podium")),
    )
