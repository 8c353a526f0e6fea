"""What features keep in memory while the bot runs."""

from typing import TypeVar

Service = TypeVar("Service")


class Features:
    """Holds one object of each class. A feature's `setup` adds its own, so the core need not name it."""

    def __init__(self) -> None:
        self._by_class: dict[type, object] = {}

    def add(self, service: object) -> None:
        self._by_class[type(service)] = service

    def __getitem__(self, its_class: type[Service]) -> Service:
        service = self._by_class[its_class]
        assert isinstance(service, its_class)
        return service
