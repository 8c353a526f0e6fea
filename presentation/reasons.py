"""The texts that tell a person why something was refused.

A feature that defines more reasons keeps their texts in its own package.
"""

from collections.abc import Mapping
from enum import Enum

from club.refusals import Barred, Reason, Refused
from club.tables.limits import MAX_INPUT_LENGTH
from game.errors import Conflict, IllegalMove, UnplayableRules, Violation
from game.notation import BadCard, Misreading
from presentation.i18n import N_, _
from presentation.names import escaped_name
from presentation.text import full_time

REFUSALS = (Refused, IllegalMove, UnplayableRules, BadCard)
"""The exceptions that mean "you cannot do that", and that `explain` can explain."""

Refusal = Refused | IllegalMove | UnplayableRules | BadCard

_MAX_QUOTED_LENGTH = 60

# `{typed}` is the detail that came with a refusal: what a person typed, or a limit.
WORDS: dict[Enum, str] = {
    # The club's refusals
    Reason.NO_SUCH_TABLE: N_(
        "I do not know that table. Open a new one with `/skullking new`."
    ),
    Reason.TABLE_BROKEN: N_(
        "That table cannot be loaded, and is set aside. "
        "Please tell whoever runs the bot."
    ),
    Reason.TOO_MANY_SEATS: N_(
        "You can sit at {typed} tables at once. Finish or leave one first."
    ),
    Reason.TOO_MANY_TABLES: N_(
        "A server can have {typed} tables open at once. Try again when one has ended."
    ),
    Reason.TOO_MANY_LOBBIES: N_(
        "You can host {typed} lobbies at a time in a server. "
        "Start or leave one first. `/skullking games` lists yours."
    ),
    Reason.TOO_FAST: N_(
        "Too many taps at once, so that one did nothing. Wait a second."
    ),
    Reason.TOO_MANY_REPOSTS: N_(
        "You have had me post a lot just now, and other tables need the room. "
        "Wait {typed} seconds."
    ),
    Reason.TOO_MANY_CHANGES: N_(
        "You can change a bid or a shot {typed} times in a game, so this one stands."
    ),
    Reason.TOO_LONG: N_("That is too long. I read {typed} characters at most."),
    Reason.NOT_SEATED: N_("You have no seat at this table."),
    Reason.ALREADY_SEATED: N_("You already have a seat at this table."),
    Reason.IN_A_LIVE_GAME: N_(
        "{typed} is in another live game now. "
        "Start when that is over, or free their seat under **Seats**."
    ),
    Reason.HOST_ONLY: N_("Only the host can do that."),
    Reason.MANAGERS_ONLY: N_("That takes the Manage Server permission."),
    Reason.TABLE_FULL: N_("The table is full."),
    Reason.NO_SUCH_SEAT: N_("That seat has changed hands in the meantime."),
    Reason.ALREADY_THAT_MANY: N_(
        "The table already has {typed} players. Tap **Start**, or pick more."
    ),
    Reason.NOT_STARTED: N_("The game has not started yet."),
    Reason.ALREADY_STARTED: N_("The game has already started."),
    Reason.TABLE_CLOSED: N_(
        "This table has closed. Open a new one with `/skullking new`."
    ),
    Reason.NOT_FINISHED: N_("This game is not over yet."),
    Reason.NO_REPLAY_YET: N_(
        "The replay opens when nobody can play these cards any more."
    ),
    Reason.NO_GAME_RUNNING: N_("You have no game running here."),
    Reason.SERVER_ONLY: N_("That works only in a server."),
    Reason.TRICK_IS_OVER: N_(
        "That tap was for an earlier trick. Your card there stands."
    ),
    Reason.CHANGED_MEANWHILE: N_(
        "Another choice has been made for your seat since that tap, and it stands."
    ),
    Reason.ALREADY_PLAYED: N_("You have already played to this trick."),
    Reason.NOT_YOUR_GAME: N_(
        "Only those who played can open the rematch. You can join it once it is open."
    ),
    Reason.SEEN_ANOTHER_HAND: N_(
        "You have seen another hand in this game, so you cannot take this seat."
    ),
    Reason.SENT_AWAY: N_(
        "The host has removed you from this table. "
        "You can open your own with `/skullking new`."
    ),
    Reason.SEAT_TAKEN_AWAY: N_(
        "A manager has handed your seat in this game to a stand-in."
    ),
    Reason.NOT_ADMITTED: N_(
        "That seat is not available. You can look for another with `/skullking find`."
    ),
    Reason.NOT_A_MEMBER: N_(
        "You are no longer in that table's server, so you cannot play there."
    ),
    Reason.BARRED: N_(
        "A manager has suspended you from Skull King in this server until {time}. "
        'The reason given is: "{typed}"'
    ),
    Reason.LAST_PERSON: N_(
        "You are the last person playing here, so the stand-in cannot take over."
    ),
    Reason.LIVE_ONLY: N_("That is only for live games."),
    Reason.NEEDS_A_CLOCK: N_(
        "Only a live table can go without a clock, and not one of an event."
    ),
    Reason.HAS_NO_CLOCK: N_("This table has no clock."),
    Reason.STAYS_LIVE: N_("Other tables are waiting on this one, so it stays live."),
    Reason.REFEREED: N_(
        "This game is part of an event, so it is played to the end as it was set up."
    ),
    Reason.ASYNC_ONLY: N_("That is only for async games."),
    Reason.PAUSE_USED: N_("You have used your pause in this game."),
    Reason.ALREADY_PAUSED: N_("The game is already paused."),
    Reason.NOT_PAUSED: N_("The game is not paused."),
    Reason.NOT_YOUR_PAUSE: N_("Only the player who paused can resume early."),
    Reason.AWAY_USED: N_("You have used your three days away in this game."),
    Reason.NO_ORDER_NOW: N_("Play has moved on, so nothing was queued."),
    Reason.BAD_MOVE_LIMIT: N_(
        'A move can have 30 seconds to 10 minutes, so "{typed}" was not saved.'
    ),
    Reason.BAD_TURN_LIMIT: N_(
        'A turn can have 1 to 72 whole hours, so "{typed}" was not saved.'
    ),
    Reason.BAD_RESERVE: N_(
        'The reserve can be 0 to 168 whole hours, so "{typed}" was not saved.'
    ),
    Reason.ZONE_UNKNOWN: N_('I do not know the place or time zone "{typed}".'),
    Reason.ZONE_NEEDED: N_(
        'For a time of day I need your time zone. A start such as "in 2h" needs none.'
    ),
    Reason.QUIET_UNREADABLE: N_(
        'I cannot read "{typed}" as quiet hours. Try "23-07", "11pm-7am" or "none".'
    ),
    Reason.QUIET_TOO_LONG: N_(
        'Quiet hours can last 12 hours at most, and "{typed}" is longer.'
    ),
    Reason.START_UNREADABLE: N_('I cannot read "{typed}" as a day and a time.'),
    Reason.START_OUT_OF_RANGE: N_(
        'The start must be still to come, and within 14 days. "{typed}" is not.'
    ),
    Reason.START_UNCLEAR: N_('Which do you mean by "{typed}"?'),
    Reason.START_HAS_PASSED: N_(
        "That time has passed. Pick another under **Time** in the lobby."
    ),
    # Illegal moves
    Violation.NO_SUCH_SEAT: N_("You have no seat at this table."),
    Violation.ROUND_NOT_OPEN: N_("That round is not being played now."),
    Violation.BIDS_ARE_CLOSED: N_(
        "The bids for that round are already shown, so yours stands."
    ),
    Violation.BID_OUT_OF_RANGE: N_(
        "A bid is from 0 to the number of cards in your hand."
    ),
    Violation.STILL_BIDDING: N_("No card can be played until all the bids are in."),
    Violation.NOT_YOUR_TURN: N_("It is not your turn, so nothing was played."),
    Violation.CARD_NOT_HELD: N_("That card is not in your hand."),
    Violation.MUST_FOLLOW_SUIT: N_(
        "You hold the suit that was led, so you must play that or a special card."
    ),
    Violation.TIGRESS_UNDECLARED: N_(
        'Say how the Tigress or Scary Mary is played: "as Pirate" (TIG:P) or "as '
        'Escape" (TIG:E).'
    ),
    Violation.RANK_UNDECLARED: N_(
        'Say how the 0/14 is played, such as "green 0" or "green 0/14 as 14".'
    ),
    Violation.SUIT_UNDECLARED: N_(
        'Say which colour the Wild 15 is played as, such as "green 15" (W15:G).'
    ),
    Violation.WILD_JOINS_THE_SUIT: N_(
        "The Wild 15 joins the suit that was led, and cannot be another."
    ),
    Violation.MUST_PLAY_DRAWN_CARD: N_(
        "Mary has drawn a card from your hand, and you must play that one."
    ),
    Violation.DECISION_FIRST: N_(
        "A power, the Plank or the cannonball comes before the next card."
    ),
    Violation.NOT_ASKED: N_(
        "That choice is not yours to make now, so nothing has changed."
    ),
    Violation.NOT_AN_OPTION: N_("That is not one of the choices."),
    # Rules that cannot be played
    Conflict.PART_OF_THE_PACK: N_(
        "Con, the Stingray, the Locker, the Plank and the Volley need **Expansion "
        "Pack** ticked too."
    ),
    Conflict.GRAYBEARD_HAS_NO_PLANK: N_(
        "Graybeard cannot pick a Pirate. Untick Walk the Plank to play with him."
    ),
    Conflict.RASCAL_HAS_ITS_OWN_POINTS: N_(
        "Rascal scoring has its own points for bids, so it cannot go with yours for a "
        "trick, a miss or zero."
    ),
    Conflict.POINTS_OUT_OF_BOUNDS: N_('The points for "{typed}" are out of bounds.'),
    Conflict.CLASSIC_HAS_NO_OPTIONS: N_(
        "The classic edition has none of the options. Untick them, or choose modern."
    ),
    Conflict.CANNONBALL_NEEDS_RASCAL: N_(
        "The cannonball is part of Rascal scoring. Tick both, or neither."
    ),
    Conflict.GRAYBEARD_HAS_NO_LOOT: N_(
        "Graybeard cannot be anyone's ally. Untick Loot to play with him."
    ),
    Conflict.GRAYBEARD_IS_FOR_TWO: N_("Graybeard is for exactly two players."),
    Conflict.TOO_FEW_SEATS: N_(
        "A game needs two players. Wait for a friend, or add a computer."
    ),
    Conflict.TOO_MANY_SEATS: N_(
        "The classic edition seats 6, the modern one 8, and the Expansion Pack 9."
    ),
    Conflict.BAD_SCHEDULE: N_(
        "A game has 1 to 20 rounds of 1 to 10 cards. "
        "Write them as `2, 4, 6`, `10-1` or `3x5`."
    ),
    Conflict.NEWER_REVISION: N_("These rules come from a newer version of the bot."),
    Conflict.UNKNOWN_RULE: N_(
        'This version of the bot does not know the rule "{typed}".'
    ),
    # Typed cards that cannot be read
    Misreading.UNKNOWN: N_(
        '"{typed}" is not a card that I know. '
        "Write cards as `green 7, pirate`, with numbers to 14."
    ),
    Misreading.NOT_IN_DECK: N_('"{typed}" is not in this deck.'),
    Misreading.TOO_MANY: N_('"{typed}" comes up more often than the deck holds it.'),
    Misreading.HAS_A_TWIN: N_(
        '"{typed}" comes up more often than the deck holds it. '
        "Write a card of the Expansion Pack as `new green 7` or `green 0/14 as 14`."
    ),
    Misreading.NOT_CLASSIC: N_(
        '"{typed}" is not in the classic edition, which has numbers to 13 and none of '
        "the extra cards."
    ),
    Misreading.ONE_OR_TWO: N_(
        'Is "{typed}" one card or two? '
        "Put a comma between cards, and a colon after a player."
    ),
    Misreading.TWO_EDITIONS: N_(
        'Those are two editions: "{typed}" is in the classic one, and "{other}" in the '
        "modern one."
    ),
}


def explain(
    refusal: Refusal,
    feature_texts: Mapping[Enum, str] = WORDS,
) -> str:
    """Return the text that tells a person why they were refused.

    `feature_texts` has the texts for the features' own reasons, and is tried first.
    """
    match refusal:
        case Barred():
            why = escaped_name(refusal.detail, MAX_INPUT_LENGTH)
            return _(WORDS[refusal.reason], time=full_time(refusal.until), typed=why)
        case Refused():
            template = feature_texts.get(refusal.reason) or WORDS[refusal.reason]
            return _(template, typed=quote_typed(refusal.detail))
        case IllegalMove():
            return _(WORDS[refusal.violation])
        case UnplayableRules():
            return _(WORDS[refusal.conflict], typed=quote_typed(refusal.rule))
        case BadCard():
            return _explain_bad_card(refusal)


def _explain_bad_card(refusal: BadCard) -> str:
    template = WORDS[refusal.problem]
    text = _(
        template, typed=quote_typed(refusal.text), other=quote_typed(refusal.other)
    )
    if refusal.nearest:
        text += " " + _('Did you mean "{card}"?', card=refusal.nearest)
    return text


def quote_typed(typed: str) -> str:
    """Shorten and escape what a person typed, so that a message can repeat it."""
    return escaped_name(typed, _MAX_QUOTED_LENGTH)


def could_not_save() -> str:
    return _(
        "I could not save that, so nothing has changed. Please try again in a moment."
    )
