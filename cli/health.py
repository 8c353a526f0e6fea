"""The optional HTTP server: `/health` for health checks, `/metrics` for Prometheus."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from cli import BadSettings
from club.tables import sql as tables_sql
from cogs.client import SkullKingBot


@asynccontextmanager
async def serving_health(
    bot: SkullKingBot, count_open_pages: Callable[[], int], host: str, port: int
) -> AsyncIterator[None]:
    """Serve both pages while the context lasts. Raise `BadSettings` if that fails."""
    app = _build_app(bot, count_open_pages)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, host, port)
        yield
    finally:
        await runner.cleanup()


def _build_app(
    bot: SkullKingBot, count_open_pages: Callable[[], int]
) -> web.Application:
    async def serve_health(_request: web.Request) -> web.Response:
        problem = _find_problem(bot)
        if problem is not None:
            return web.Response(text=f"{problem}\n", status=503)
        return web.Response(text="ok\n", status=200)

    async def serve_metrics(_request: web.Request) -> web.Response:
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)  # It registers itself.
        open_table_ids = await tables_sql.all_open(bot.club.db)
        registry.register(_BotCollector(bot, len(open_table_ids), count_open_pages()))
        return web.Response(text=generate_latest(registry).decode())

    app = web.Application()
    app.add_routes(
        [web.get("/health", serve_health), web.get("/metrics", serve_metrics)]
    )
    return app


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise BadSettings(
            f"Cannot listen on {host}:{port} ({error.strerror}): "
            "check SKULLKING_HEALTH_PORT."
        ) from error


def _find_problem(bot: SkullKingBot) -> str | None:
    """Return what keeps the bot from working, or None if it is healthy."""
    if not bot.is_ready() or not bot.club.uptime.connected:
        return "not connected to Discord"
    # `out_of_order` can hold connections and the database. The connections are up.
    if bot.club.uptime.out_of_order:
        return "cannot write to the database"
    return None


class _BotCollector(Collector):
    """The bot's own metrics, for one request."""

    def __init__(self, bot: SkullKingBot, open_tables: int, open_pages: int) -> None:
        self._bot = bot
        self._open_tables = open_tables
        self._open_pages = open_pages

    def collect(self) -> Iterator[Metric]:
        services = self._bot.services
        yield GaugeMetricFamily(
            "skullking_healthy",
            "1 if connected to Discord and able to save",
            value=_find_problem(self._bot) is None,
        )
        yield GaugeMetricFamily(
            "skullking_servers",
            "Servers that the bot is in",
            value=len(self._bot.guilds),
        )
        yield GaugeMetricFamily(
            "skullking_open_tables",
            "Lobbies and games in progress",
            value=self._open_tables,
        )
        yield GaugeMetricFamily(
            "skullking_open_pages",
            "Pages of the card table that are open in browsers",
            value=self._open_pages,
        )
        yield GaugeMetricFamily(
            "skullking_tables_set_aside",
            "Tables that could not be loaded",
            value=len(services.club.tables.set_aside),
        )
        yield GaugeMetricFamily(
            "skullking_delivery_backlog",
            "Tables and DMs with messages still to deliver",
            value=services.delivery.backlog,
        )
        yield GaugeMetricFamily(
            "skullking_calls_waiting",
            "Calls waiting for the rate limit",
            value=services.api.pacer.waiting,
        )

        taps = CounterMetricFamily(
            "skullking_taps", "Taps and commands", labels=["outcome"]
        )
        for outcome in ("served", "refused", "failed"):
            taps.add_metric([outcome], services.counts[outcome])
        yield taps
