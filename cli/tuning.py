"""The choices about the interpreter that keep the bot quick to answer a button."""

import asyncio
import gc
import sys

# Under load, this gives a full garbage collection every two or three minutes. Python's
# default is 10.
PARTIAL_COLLECTIONS_BEFORE_A_FULL_ONE = 200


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
