"""Which page each hand by DM has open, so that delivery redraws that page and not the first."""

from collections.abc import Callable

from club.tables.views import TableView
from club.tables.visits import VISIT
from cogs.ui.focus import Focus, followed, pinned


class DmPages:
    """A page is kept for the length of a visit. After that the hand shows the news again."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._open: dict[tuple[str, int], tuple[float, Focus]] = {}

    def turn_to(self, view: TableView, user_id: int, focus: Focus) -> None:
        now = self._clock()
        self._open = {key: each for key, each in self._open.items() if each[0] > now}
        self._open[view.id, user_id] = now + VISIT, pinned(view, focus)

    def focus_of(self, view: TableView, user_id: int) -> Focus:
        until, focus = self._open.get((view.id, user_id), (0, None))
        if focus is None or until <= self._clock():
            return Focus(
                since=view.own.seen_before_visit if view.own and not view.live else None
            )
        self._open[view.id, user_id] = until, (focus := followed(view, focus))
        return focus
