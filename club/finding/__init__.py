"""Getting people to one table: the open seats, the queues, and alerts of new tables."""

from club.club import Club
from club.finding import alerts, queue, sql
from club.finding.service import OpenTo, Queues


def setup(club: Club, open_to: OpenTo, takes_a_ping: alerts.TakesAPing) -> None:
    queues = Queues(club, open_to)
    club.features.add(queues)
    club.timers.handlers[queue.KIND] = queues.match
    alerts.setup(club, takes_a_ping)
    club.tables.hooks.started.append(queues.game_started)
    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(sql.export)
    club.hooks.purged += sql.PURGE
