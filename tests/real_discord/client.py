"""The real bot, cut down to making calls: it starts no work and joins no gateway.

Without the gateway it hears no commands or taps, so it cannot answer anyone.
"""

import asyncio
import math
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from club.store.database import open_database
from cogs.client import SkullKingBot
from cogs.delivery.errors import NETWORK_ERRORS
from cogs.delivery.rate_limits import adjust_rate_limits
from cogs.runtime import Runtime


class TrialBot(SkullKingBot):
    def __init__(self, db):
        # The trial makes one call at a time, so it needs no pacer.
        super().__init__(db, Runtime(calls_per_second=math.inf))
        self.errors = []
        """The error of every call that has failed.

        The bot's sending code hides some errors, as when it leaves out a picture that
        was refused. So they are noted below that code, at each request.
        """
        self._plain_request = self.http.request
        self.http.request = self._request_noting_errors

    async def setup_hook(self):
        adjust_rate_limits(self.http)

    async def _request_noting_errors(self, route, **options):
        try:
            return await self._plain_request(route, **options)
        except NETWORK_ERRORS as error:
            self.errors.append(error)
            raise


@asynccontextmanager
async def trial_bot():
    """Yield a bot with an empty database of its own, which is deleted afterwards."""
    with TemporaryDirectory() as folder:
        async with open_database(Path(folder, "trial.db")) as db, TrialBot(db) as bot:
            yield bot


async def uninterrupted(work):
    """Await the work, and let it finish before a Ctrl+C takes effect.

    A request that is cut off could still make something after the tidying up.
    """
    task = asyncio.ensure_future(work)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.gather(task, return_exceptions=True)
        raise
