"""A registry for the services that features keep in memory while the bot runs."""

from typing import TypeVar

Service = TypeVar("Service")


class Features:
    """Holds one service of each class, which is looked up as `features[TheClass]`.

    A feature's `setup` adds its own service, so that the core need not name it.
    """

    def __init__(self) -> None:
        self._by_class: dict[type, object] = {}

    def add(self, service: object) -> None:
        self._by_class[type(service)] = service

    def __getitem__(self, service_class: type[Service]) -> Service:
        service = self._by_class[service_class]
        assert isinstance(service, service_class)
        return service
