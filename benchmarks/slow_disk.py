"""The real entry point against the stand-in, with 4 ms added to every commit."""

import sys
import time

from bot import main
from club.store import writer
from tests.support.child import use_stand_in

transact = writer.transact


def transact_slowly(*arguments):
    try:
        return transact(*arguments)
    finally:
        time.sleep(0.004)


if __name__ == "__main__":
    writer.transact = transact_slowly
    use_stand_in()
    sys.exit(main())
