"""`/skullking pad`: a score pad for a game that is played with real cards.

A pad has one public message, its board. Start with `screens.board`, and then follow its
buttons to their handlers:

- `opening` makes a pad and starts it, and `players` changes who is on it.
- `entering` takes the bids and the tricks, and `bonuses` everything else that scores.
- `closing` finishes, leaves and deletes a pad.
- `browsing` has the command, the history and the statistics.
- `guests` renames guests, and settles which of them are the same person.

Several people may write in a pad at once. So the id of a form or a button carries a
checksum of the entries that it showed (`stamp`), and the number of changes to the
seating so far (`seating_version`). If either is out of date, the change is refused and
overwrites nothing. The rules are in `club.pad` and `game.pad`.
"""

from functools import partial

from club import pad
from club.pad.pad import KIND
from cogs.core.commands import Bot

# Importing these modules registers their handlers with the routes.
from cogs.pad import (  # noqa: F401
    bonuses,
    browsing,
    closing,
    entering,
    guests,
    opening,
    players,
)
from cogs.pad.screens.refusals import REASONS
from cogs.pad.sender import PadSender
from presentation.i18n import N_


def setup(bot: Bot) -> None:
    services = bot.services
    pad.setup(bot.club)
    services.delivery.senders[KIND] = partial(PadSender, services)
    # The shared screens get the texts of a pad's refusals, and a way to its rules.
    services.slots.reasons |= REASONS
    services.slots.rule_holders[KIND] = opening.load_held_rules
    bot.commands.add(
        "pad", N_("Keep the score of a game with real cards"), browsing.show_home
    )
