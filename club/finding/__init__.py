"""Getting people to one table: the open seats, the queues, and alerts of new tables."""

from club.finding import alerts, queue, sql
from club.finding.service import OpenTo, Queues
from club.tables.service import Club


def setup(club: Club, open_to: OpenTo, takes_a_ping: alerts.TakesAPing) -> None:
    queues = club.state[Queues] = Queues(club, open_to)
    club.timers.handlers[queue.KIND] = queues.match
    alerts.setup(club, takes_a_ping)
    club.hooks.started.append(queues.game_started)
    club.hooks.still_open[queue.KIND] = sql.OPEN
    club.hooks.gone.append(queues.part_with)
    club.hooks.erased |= sql.ERASE
    club.hooks.exported.append(sql.export)
    club.hooks.purged += sql.PURGE
