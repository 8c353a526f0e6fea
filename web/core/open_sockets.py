"""The register of the pages that are open, and the limits on their number."""

import asyncio
from collections.abc import Hashable

from aiohttp import WSCloseCode

from web.core.sockets import PageSocket, close_websocket

MAX_SOCKETS = 4000


MAX_SOCKETS_PER_PERSON = 10


class OpenSockets:
    """The sockets of all the pages that are open."""

    def __init__(self) -> None:
        self._by_topic: dict[Hashable, set[PageSocket]] = {}
        self._by_user: dict[Hashable, set[PageSocket]] = {}
        self.count = 0

    def has_room_for(self, user_id: int) -> bool:
        own_count = len(self._by_user.get(user_id, ()))
        return self.count < MAX_SOCKETS and own_count < MAX_SOCKETS_PER_PERSON

    def add(self, socket: PageSocket) -> None:
        self._by_topic.setdefault(socket.page.topic, set()).add(socket)
        self._by_user.setdefault(socket.user_id, set()).add(socket)
        self.count += 1

    def remove(self, socket: PageSocket) -> None:
        _discard(self._by_topic, socket.page.topic, socket)
        _discard(self._by_user, socket.user_id, socket)
        self.count -= 1

    def about(self, topic: Hashable) -> list[PageSocket]:
        return list(self._by_topic.get(topic, ()))

    def wake_pages_about(self, topic: Hashable) -> None:
        for socket in self.about(topic):
            socket.wake()

    def wake_pages_of(self, user_id: int) -> None:
        for socket in self._by_user.get(user_id, ()):
            socket.wake()

    async def close_all(self) -> None:
        """Tell every browser that the bot is stopping, so that it tries again."""
        closings = [
            close_websocket(socket.websocket, WSCloseCode.SERVICE_RESTART)
            for sockets in self._by_user.values()
            for socket in sockets
        ]
        await asyncio.gather(*closings)


def _discard(
    index: dict[Hashable, set[PageSocket]], key: Hashable, socket: PageSocket
) -> None:
    index[key].remove(socket)
    if not index[key]:
        del index[key]
