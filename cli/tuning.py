"""The settings of the interpreter that keep taps quick and memory low."""

import asyncio
import sys


def event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
