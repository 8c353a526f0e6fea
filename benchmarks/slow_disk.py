"""The real entry point against the stand-in, with 4 ms added to every commit."""

import sys
import time

from bot import main
from club.store import database
from tests.support.child import use_stand_in

if __name__ == "__main__":
    transact = database.transact
    database.transact = lambda *arguments: (transact(*arguments), time.sleep(0.004))
    use_stand_in()
    sys.exit(main())
