"""The short waits that let people follow a live game.

A card that the bot plays comes a moment after the card before it. After a round's last
card, its result is shown alone for a few seconds. No clock runs during either wait.
"""

from club.tables.change import Change
from club.tables.table import Table
from game.cards import Card
from game.moves import Decision, Owed

# A round's result is shown for as long as this many cards would take.
RESULT_LASTS_CARDS = 4
MAX_RESULT_SECONDS = 8


def next_automatic_card_at(change: Change) -> float:
    """Return when the bot may play its next card. In a live game, that is delayed."""
    times = change.table.times
    if not _is_paced(change):
        return change.now
    return times.touched_at + change.world.computer_delay


def card_that_plays_itself(table: Table, owed: Owed) -> Card | None:
    """Return the seat's last card, if it is due and the bot is to play it.

    At a table with no clocks nobody else is waiting. A person there plays their last
    card themselves, so that they see the last trick as they see any other.
    """
    if owed.decision is not Decision.PLAY:
        return None
    if not table.origin.clocks and table.seats[owed.seat].holder is not None:
        return None
    round_ = table.running_game.round(owed.round)
    # A last card that must be declared, such as the Tigress, gives several choices.
    if len(round_.hands[owed.seat]) == 1 and len(round_.choices) == 1:
        return round_.choices[0]
    return None


def update_result_moment(change: Change) -> None:
    """Begin to show a round's result if that round has just ended, or end that."""
    table = change.table
    times = table.times
    latest_round = table.running_game.rounds[-1]
    if not _is_paced(change) or latest_round.revealed:
        times.result_ends_at = None
        return

    scored_number = latest_round.number - 1
    has_just_ended = any(made.move.round == scored_number for made in change.moves)
    if has_just_ended and times.result_shown_of != scored_number:
        seconds = RESULT_LASTS_CARDS * change.world.computer_delay
        times.result_shown_of = scored_number
        times.result_ends_at = change.now + min(seconds, MAX_RESULT_SECONDS)
    elif times.result_ends_at is not None and times.result_ends_at <= change.now:
        times.result_ends_at = None


def _is_paced(change: Change) -> bool:
    table = change.table
    return table.is_live and table.origin.clocks and change.world.computer_delay > 0
