"""Getting people to one table: free seats, queues, and alerts of new tables.

`seats.py` lists the tables that have room, and `alerts.py` pings a role when a lobby
opens or somebody waits. The rest is the queues. `queue.py` has the rules by which
people are matched, and is the place to start. `service.py` reads and changes a server's
queues, and `kind.py` has the steps by which `club.changes` loads and saves them.
`kept_apart.py` picks a table's people when some of them must not meet.
`messages.py` lists what waiting people are told, and `lobby_news.py` tells them of a
new lobby.

A match is saved in one transaction with its table, so nobody is seated twice. Matching
needs to know who can play in which channel. Discord is asked that before the queue's
lock is taken, because it may be slow to answer.
"""

from club.club import Club
from club.finding import alerts, lobby_news, queue, sql
from club.finding.alerts import MayPingIn
from club.finding.service import FindPlayableChannels, Queues


def setup(
    club: Club, find_playable_channels: FindPlayableChannels, may_ping_in: MayPingIn
) -> None:
    queues = Queues(club, find_playable_channels)
    club.features.add(queues)
    club.timers.handlers[queue.KIND] = queues.match
    alerts.setup(club, may_ping_in)
    lobby_news.setup(club, find_playable_channels, may_ping_in)
    club.hooks.waiting.append(queues.count_waiting)
    club.hooks.kept_apart_changed.append(queues.writes_to_match_again)
    club.tables.hooks.started.append(queues.writes_for_started_game)
    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(sql.export)
    club.hooks.purged += sql.PURGE
