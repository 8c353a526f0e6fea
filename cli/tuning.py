"""The choices about the interpreter that keep the bot quick to answer a button."""

import asyncio
import gc
import sys
from contextlib import suppress

# Under load, this gives a full garbage collection every two or three minutes. Python's
# default is 10.
PARTIAL_COLLECTIONS_BEFORE_A_FULL_ONE = 200
OPEN_FILES_WANTED = 8192


def create_event_loop() -> asyncio.AbstractEventLoop:
    """Return a new uvloop loop, or asyncio's own on Windows, which has no uvloop."""
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def make_full_collections_rare() -> None:
    """Have the garbage collector seldom go through all that is in memory.

    Such a full collection holds up every answer while it runs. Without this, the 99th
    percentile of the latency in `benchmarks.load` is about twice as high.
    """
    youngest, middle, _oldest = gc.get_threshold()
    gc.set_threshold(youngest, middle, PARTIAL_COLLECTIONS_BEFORE_A_FULL_ONE)


def allow_many_open_files() -> None:
    """Raise the limit on open files, often 1,024, since each open page takes one."""
    if sys.platform == "win32":
        return
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES_WANTED
    if ceiling != resource.RLIM_INFINITY:
        wanted = min(wanted, ceiling)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
