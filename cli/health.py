"""The optional HTTP endpoint: `/health` for a health check, and `/metrics` for Prometheus."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from cli.settings import BadSettings
from club.tables import sql as tables
from cogs.client import SkullKingBot


class _Figures(Collector):
    def __init__(self, bot: SkullKingBot, open_tables: int) -> None:
        self._bot, self._open_tables = bot, open_tables

    def collect(self) -> Iterator[Metric]:
        services = self._bot.services
        for name, about, value in (
            (
                "healthy",
                "1 if connected to Discord and able to save",
                _problem(self._bot) is None,
            ),
            ("servers", "Servers that the bot is in", len(self._bot.guilds)),
            ("open_tables", "Lobbies and games in progress", self._open_tables),
            (
                "tables_set_aside",
                "Tables that could not be loaded",
                len(services.club.tables.set_aside),
            ),
            (
                "delivery_backlog",
                "Tables and DMs with messages still to deliver",
                services.delivery.backlog,
            ),
            (
                "calls_waiting",
                "Calls waiting for the rate limit",
                services.post.pacer.waiting,
            ),
        ):
            yield GaugeMetricFamily(f"skullking_{name}", about, value)
        taps = CounterMetricFamily(
            "skullking_taps", "Taps and commands", labels=["outcome"]
        )
        for outcome in ("served", "refused", "failed"):
            taps.add_metric([outcome], services.counts[outcome])
        yield taps


def _problem(bot: SkullKingBot) -> str | None:
    if not (bot.is_ready() and bot.club.uptime.connected):
        return "not connected to Discord"
    return "cannot write to the database" if bot.club.uptime.missing else None


@asynccontextmanager
async def serving_health(
    bot: SkullKingBot, host: str, port: int
) -> AsyncIterator[None]:
    async def health(_request: web.Request) -> web.Response:
        problem = _problem(bot)
        return web.Response(text=f"{problem or 'ok'}\n", status=503 if problem else 200)

    async def metrics(_request: web.Request) -> web.Response:
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        registry.register(_Figures(bot, len(await tables.all_open(bot.club.db))))
        return web.Response(text=generate_latest(registry).decode())

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise BadSettings(
                f"Cannot listen on {host}:{port} ({error.strerror}): check SKULLKING_HEALTH_PORT."
            ) from error
        yield
    finally:
        await runner.cleanup()
