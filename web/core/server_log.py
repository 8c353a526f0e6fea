"""The log for aiohttp's server, which would otherwise tell too much about visitors."""

import logging

from aiohttp.http import HttpProcessingError

log = logging.getLogger(__name__)


def _keep_only_our_failures(record: logging.LogRecord) -> bool:
    """Drop what a visitor has caused, and take their IP address out of the rest.

    The error for a malformed request quotes it, and so may hold a cookie. Anybody could
    also fill the log with such requests.
    """
    error = record.exc_info[1] if record.exc_info else None
    if error is None or isinstance(error, HttpProcessingError | ConnectionError):
        return False
    record.msg = "A request for a page failed"
    record.args = ()
    return True


log.addFilter(_keep_only_our_failures)
