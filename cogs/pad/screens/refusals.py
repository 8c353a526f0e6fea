"""The texts that explain why something could not be written in a score pad.

`{typed}` is the detail that came with the refusal: a limit, a round or a typed word.
"""

from enum import Enum

from club.pad.pad import Pad, PadReason
from club.pad.typed import Misread
from club.refusals import Refused
from cogs.pad.screens.words import bold_name
from game.pad.checks import EntryFlaw, ImpossibleRound
from presentation.i18n import N_, _
from presentation.reasons import explain
from presentation.text import number_text


def explain_error(pad: Pad, error: ImpossibleRound | Refused) -> str:
    """Explain a refusal, or why a round cannot have gone as it was entered."""
    if isinstance(error, Refused):
        return explain(error, REASONS)
    # `told` is the number that was entered. Each text uses only some of these values.
    return _(
        _FLAW_TEXTS[error.flaw],
        name=bold_name(pad, error.seat),
        told=number_text(error.told),
        limit=error.limit,
    )


REASONS: dict[Enum, str] = {
    PadReason.NO_SUCH_PAD: N_(
        "I do not know that pad. It may have been deleted. Try `/skullking pad`."
    ),
    PadReason.TOO_MANY_PADS: N_(
        "You can keep {typed} pads open at once. Finish or delete one first."
    ),
    PadReason.WRITERS_ONLY: N_(
        "Only the pad's keeper and its players can write in it."
    ),
    PadReason.KEEPER_ONLY: N_("Only the pad's keeper or a manager can delete it."),
    PadReason.NOT_ON_IT: N_(
        "You are not one of this pad's players. "
        "Any of them can add you, under **More**."
    ),
    PadReason.TOO_FEW_PLAYERS: N_(
        "A game needs two players. Add them with **Players**."
    ),
    PadReason.TOO_FEW_LEFT: N_("Two players must stay in. To stop, tap **End early**."),
    PadReason.NO_ROOM: N_("A pad has {typed} places, counting those who sit out."),
    PadReason.SITS_OUT: N_("You are sitting out. Change that under **More**."),
    PadReason.TRICKS_FIRST: N_(
        "People join and leave between rounds. Enter this round's tricks first."
    ),
    PadReason.PLAYERS_CHANGED: N_(
        "The players or their order have just changed. Please try again."
    ),
    PadReason.RULES_DROP_A_ROUND: N_(
        "Round {typed} has been scored, so the game cannot be shorter than that."
    ),
    PadReason.RULES_DO_NOT_FIT: N_(
        "Round {typed} has bids, tricks or bonuses that those rules do not allow. "
        "Correct it first."
    ),
    PadReason.NO_SUCH_ROUND: N_("That round is not in play."),
    PadReason.BIDS_ARE_SHOWN: N_(
        "The bids of round {typed} have been revealed. Correct them under **More**."
    ),
    PadReason.BIDS_FIRST: N_("The bids come first."),
    PadReason.ENTERED_MEANWHILE: N_(
        "Somebody has just entered this differently. Yours would replace theirs."
    ),
    PadReason.ADDED_MEANWHILE: N_(
        "That has just been added. If it happened twice, add it again."
    ),
    PadReason.NOTHING_SCORED: N_("No round has been scored yet."),
    PadReason.ROUND_TO_PLAY: N_("There is still a round to play."),
    PadReason.NO_SUCH_GUEST: N_(
        "I no longer know that guest. Somebody may have just joined them to another."
    ),
    PadReason.NOT_YOUR_GUEST: N_(
        "Only those who are on a pad with this guest, or a manager, can change them."
    ),
    PadReason.NOT_ONE_NAME: N_(
        'Write one name, without a comma, a semicolon, a slash or an "and".'
    ),
    PadReason.GUEST_NAME_TAKEN: N_(
        'Another guest on the same pad is called "{typed}". Try adding an initial.'
    ),
    PadReason.GUESTS_PLAYED_TOGETHER: N_(
        "Those two are on one pad together, so they cannot be the same person."
    ),
    Misread.NOT_A_NUMBER: N_(
        'I cannot read "{typed}". Write whole numbers alone, such as 2 0 1.'
    ),
    Misread.TOO_FEW: N_(
        "Too few numbers: I need {typed}, one for each player listed. Write 0 for none."
    ),
    Misread.TOO_MANY: N_(
        "Too many numbers: I need {typed}, one for each player listed."
    ),
}

_FLAW_TEXTS = {
    EntryFlaw.BID_TOO_HIGH: N_(
        "{name} cannot bid more than the cards dealt, which is {limit}."
    ),
    EntryFlaw.TOO_MANY_TRICKS: N_(
        "The tricks add up to {told}, but this round has only {limit}."
    ),
    EntryFlaw.TOO_FEW_TRICKS: N_(
        "The tricks add up to {told}, but this round has {limit}. "
        "If the Kraken, the Whale or Graybeard is in the game, "
        "say so under **Rules**."
    ),
    EntryFlaw.TOO_MANY_DESTROYED: N_(
        "The tricks add up to {told}. "
        "Even with all that can be destroyed, at least {limit} must be left."
    ),
    EntryFlaw.NOT_IN_THESE_RULES: N_("That cannot happen under this pad's rules."),
    EntryFlaw.MORE_THAN_THE_DECK: N_(
        "The deck has only {limit} of that card, and {name} is down for it already."
    ),
    EntryFlaw.MORE_THAN_A_TRICK: N_(
        "That would all be one trick, and a trick has only {limit} cards."
    ),
    EntryFlaw.ONE_CARD_TWO_SEATS: N_(
        "{name} is down as having played that card in this round."
    ),
    EntryFlaw.KING_TOOK_AND_WAS_TAKEN: N_(
        "The Skull King cannot both take Pirates and fall to a Mermaid."
    ),
    EntryFlaw.MERMAID_TOOK_AND_WAS_TAKEN: N_(
        "If a Mermaid took the Skull King, Pirates cannot have taken both Mermaids."
    ),
    EntryFlaw.WAGER_TOO_LATE: N_(
        "Rascal cannot wager after the last trick, and this round has only one."
    ),
    EntryFlaw.REBID_OUT_OF_RANGE: N_(
        "After Harry's change, {name} would bid {told}. A bid is from 0 to {limit}."
    ),
    EntryFlaw.NEEDS_A_TRICK: N_(
        "{name} cannot have that bonus without winning a trick."
    ),
    EntryFlaw.NEEDS_MORE_TRICKS: N_(
        "The bonuses of {name} take at least {limit} tricks, and not {told}."
    ),
    EntryFlaw.MORE_THAN_A_HAND: N_(
        "{name} would have played more cards than were dealt, which is {limit}."
    ),
    EntryFlaw.NO_PIRATE_LEFT: N_(
        "If the Skull King took every Pirate, none was left to take a Mermaid."
    ),
}
