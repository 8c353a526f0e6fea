"""What outlasts a game in a server: ratings, statistics, achievements and seasons.

This is not the kind of event that is also called a league, which is in `club.events`.

Each server has a timer that counts its finished games. Counting stores a summary of a
game, and adds the game to its players' profiles, which hold their ratings and totals.
The same transaction marks the game as counted, so it counts exactly once. The
leaderboards are stored and indexed too, so no query has to replay a game. To see how a
game is counted, start with `upkeep.py`, and go on to `counting.py` and `tally.py`.
`judging.py` decides which of a game's results count, and `updates.py` how much.

A manager, who is a member with Discord's Manage Server permission, can void a game.
`rebuilding.py` then counts all the stored summaries again. It keeps the profiles in
memory and writes them once, so after a crash it starts over.

A season's row is made when it is first needed, and holds the season's name. The winners
of a closed season get the champion role. Each change of that role is saved in the
server's settings together with its cause, and the server's `champion` timer tries to
make it for up to 30 days.

Front ends read through `standings.py` and `history.py`, and `management.py` and
`member_games.py` have what managers can change.
"""

from functools import partial

from club.club import Club
from club.league import champion_role, timer, upkeep
from club.league.rebuilding import Rebuilds
from club.league.sql import members as members_sql
from club.league.sql import privacy as privacy_sql


def setup(club: Club) -> None:
    club.features.add(Rebuilds(club))
    club.timers.handlers[timer.KIND] = partial(upkeep.run_upkeep, club)
    club.tables.hooks.ended.append(upkeep.writes_for_ended_table)
    club.hooks.erasing.append(partial(champion_role.revoke_from_player, club))
    club.hooks.restored.append(partial(champion_role.correct_after_restore, club))
    club.hooks.seen.append(members_sql.rename_if_changed)
    club.hooks.erased |= privacy_sql.ERASE
    club.hooks.exported.append(privacy_sql.export)
    club.hooks.purged += privacy_sql.PURGE
