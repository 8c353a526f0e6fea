"""The card table, as the hand and the public board both show it.

From the reveal to the last card it has the same number of lines, so that nothing under
it moves.
"""

from club.clocks.units import HOUR
from club.tables.views import OwnView, TableView
from cogs.i18n import N_, _, ngettext, wants_words
from cogs.ui import bonuses, moments, tricks
from cogs.ui.cards import card_in_brief, card_in_words, suit_symbol, suit_text
from cogs.ui.fitting import BOLD_FACTOR, EMOJI_EMS, HEADING_LINE_EMS, text_width
from cogs.ui.names import bold_seat_name, few_names, short_name
from cogs.ui.text import (
    join_lines,
    join_with_dots,
    relative_time,
    round_name,
    small_print,
)
from cogs.ui.twists import TWISTS
from game import bid_outlook
from game.moves import Decision
from game.options.plank import could_walk
from game.tricks import Trick, judge
from game.views import RoundView

WANTS, FULL, OVER = "🎯", "✋", "💥"
_WINNING, _TO_PLAY, _STILL_TO_PLAY = "👑", "👉", "▫️"
_AT_WORK = {
    Decision.LEAD: N_("Rosie: {name} picks who leads"),
    Decision.DISCARD: N_("Bendt: {name} swaps cards"),
    Decision.WAGER: N_("Rascal: {name} may wager"),
    Decision.PEEK: N_("Juanita: {name} sees the deck"),
    Decision.REBID: N_("Harry: {name} may change bid"),
    Decision.PRESS: N_("Mary: {name} names a player"),
    Decision.PLANK: N_("Plank: {name} picks a Pirate"),
}


def which_round(round_: RoundView) -> str:
    if round_.number > (total := len(round_.rules.hand_sizes)):
        return round_name(round_.number, total)
    return _("Round {number} of {total}", number=round_.number, total=total)


def whereabouts(view: TableView, round_: RoundView) -> str:
    where = which_round(round_)
    if not round_.revealed:
        return join_with_dots(
            where, ngettext("{n} card each", "{n} cards each", round_.size)
        )
    trick = min(round_.trick_number, round_.size)
    return join_with_dots(
        where, _("Trick {number} of {total}", number=trick, total=round_.size)
    )


def just_now(view: TableView, round_: RoundView) -> str:
    """The last trick, or before there is one, the bids."""
    if round_.tricks:
        trick = round_.tricks[-1]
        title = moments.shout_if_zero_sunk(view, round_, len(round_.tricks)) or _taker(
            view, trick
        )
        why = tricks.describe_outcome(view, trick, with_name=False)
        # A shout that also tells of lost points fits its line only in small letters.
        is_loud = moments.shout_about(view, trick) and bonuses.counts_in_full(
            round_, trick
        )
        verdict = why if is_loud else small_print(why)
        shown = join_lines(
            small_print(title), tricks.who_played_what(view, trick), verdict
        )
    else:
        shown = join_lines(
            reveal(view, round_), small_print(moments.bidding_mood(round_))
        )
    return join_lines(shown, small_print(_table_talk(view, round_)))


def reveal(view: TableView, round_: RoundView) -> str:
    made = {seat: f"**{bid}**" for seat, bid in enumerate(round_.bids)}
    bids = [
        (seat, made.get(seat) or _("no bid")) for seat in dict.fromkeys(round_.order)
    ]
    return join_lines(
        small_print(_("**Yo-ho-ho!** The bids are in:")),
        tricks.side_by_side(view, bids, name_first=True),
    )


def key(round_: RoundView) -> str:
    """Small hands come first in a game, and have room for it."""
    if round_.size > 3 or wants_words():
        return ""
    return _("`1/2` won/bid · 🎯 wants more · 💥 too many · 👑 winning so far")


def whose_turn(view: TableView, round_: RoundView) -> str:
    seat = round_.owed[0].seat
    if round_.my_decision:
        may_play = (
            None
            if round_.pending
            else _owed_card(round_) or _twist(round_) or _what_i_may_play(round_)
        )
        return join_with_dots(_("**Your turn**"), may_play)
    if round_.pending is Decision.SHOT:
        pickers = few_names(view, [owed.seat for owed in round_.owed], 9)
        return _("Still to pick a shot: {names}", names=pickers)
    if round_.pending:
        return _(_AT_WORK[round_.pending], name=f"**{short_name(view, seat, 4.2)}**")
    follow = (
        _("follow {suit}", suit=suit_symbol(round_.rules, round_.suit))
        if round_.suit
        else None
    )
    twist = _twist(round_)
    who = short_name(view, seat, 3.8 if twist else 5.5)
    return join_with_dots(_("{name} to play", name=f"**{who}**"), twist or follow)


def time_left(view: TableView, seat: int) -> str:
    deadline = view.seats[seat].deadline
    held = view.warm_up_ends or view.pause_ends
    return (
        "⏱️\u00a0" + _("due {when}", when=relative_time(deadline))
        if deadline and not held
        else ""
    )


def reserve(view: TableView, own: OwnView) -> str:
    """Return the viewer's reserve, if it can matter.

    It can if an async clock runs, and the game will last long enough for the reserve to
    be used.
    """
    deadline = view.seats[own.seat].deadline
    if view.is_live or deadline is None or deadline == view.finish_by:
        return ""
    return _("Reserve: {hours} h", hours=round(own.reserve_left / HOUR))


def seats(view: TableView, round_: RoundView) -> list[str]:
    """Return the trick, in the order of play.

    Each seat is a part of its own, which spares a heading's margins.
    """
    winning = _winning(round_)
    draw = _seat_in_words if wants_words() else _seat
    playing = [
        draw(view, round_, position, position == winning)
        for position in range(len(round_.order))
    ]
    return [
        *playing,
        *(
            _sitting_out(view, round_, seat)
            for seat in round_.hand_indexes
            if seat not in round_.order
        ),
    ]


def goal(round_: RoundView) -> str:
    """What the viewer is playing for."""
    assert round_.seat is not None
    need = round_.my_need
    left = round_.my_tricks_left
    if bid_outlook.harry_may_help_me(round_):
        return f"{WANTS if need > 0 else OVER} " + _("Harry may still change your bid")
    if bid_outlook.plays_for_half(round_, round_.seat):
        return _half_goal(need, left)
    if need > left:
        return f"{OVER} " + _("Your bid is out of reach")
    if need == 0 and not left:
        return f"{FULL} " + _("You have made your bid")
    if need > 0:
        return f"{WANTS} " + ngettext(
            "You need {need} more from {n} trick",
            "You need {need} more from {n} tricks",
            left,
            need=need,
        )
    if need == 0 and round_.my_bid == 0:
        return f"{FULL} " + _("You bid zero: lose every trick")
    if need == 0:
        return f"{FULL} " + _("You have your bid: lose the rest")
    if round_.my_bid == 0:
        return f"{OVER} " + _("Your zero bid is sunk")
    if not (left and bid_outlook.another_trick_costs(round_, round_.seat)):
        return f"{OVER} " + _("You are {over} over", over=-need)
    return f"{OVER} " + _("You are {over} over: lose the rest", over=-need)


def _half_goal(need: int, tricks_left: int) -> str:
    if need > 0 and tricks_left:
        return f"{WANTS} " + _("Win the rest: one off pays half")
    return f"{FULL} " + _("One off still pays half")


def _winning(round_: RoundView) -> int | None:
    """Nobody is, while that hangs on who walks the Plank."""
    picks: list[int | None] = [*could_walk(round_.trick)] or [None]
    winners = (
        {judge(round_.rules, round_.trick, pick).winner for pick in picks}
        if round_.trick
        else set()
    )
    return winners.pop() if len(winners) == 1 else None


def _seat(view: TableView, round_: RoundView, position: int, winning: bool) -> str:
    seat = round_.order[position]
    if position < len(round_.trick):
        card = card_in_brief(view.rules, round_.trick[position])
    else:
        card = (
            _TO_PLAY
            if position == len(round_.trick) and not round_.pending
            else _STILL_TO_PLAY
        )
    standing = (
        tricks.won_against_bid(round_, seat, round_.trick_number)
        + _appetite(round_, seat)[0]
    )
    # Room is kept for a two-digit card and the crown, so that a name is cut alike all
    # through the trick.
    taken = max(text_width(card), 2.4) + text_width(standing) + EMOJI_EMS + 1.3
    who = short_name(view, seat, (HEADING_LINE_EMS - taken) / BOLD_FACTOR)
    who = f"__{who}__" if seat == round_.seat else who
    return f"## {card}\u2002{who}\u2002{standing}" + f" {_WINNING}" * winning


def _sitting_out(view: TableView, round_: RoundView, seat: int) -> str:
    standing = tricks.won_against_bid(round_, seat, round_.trick_number)
    return join_with_dots(
        "🧨 " + _("{name} sits out", name=f"**{short_name(view, seat, 6)}**"), standing
    )


def _seat_in_words(
    view: TableView, round_: RoundView, position: int, winning: bool
) -> str:
    seat = round_.order[position]
    return join_with_dots(
        bold_seat_name(view, seat) + (" " + _("(you)") if seat == round_.seat else ""),
        card_in_words(view.rules, round_.trick[position])
        if position < len(round_.trick)
        else _("still to play"),
        _("winning so far") if winning else None,
        tricks.won_against_bid(round_, seat, round_.trick_number),
        _appetite(round_, seat)[1],
    )


def _appetite(round_: RoundView, seat: int) -> tuple[str, str]:
    """Return whether a seat wants more tricks, as a mark and in words.

    A met bid gets no mark, so that those who want tricks stand out.
    """
    if seat == len(round_.bids):
        return "", ""
    if (need := round_.need(seat)) > 0:
        return WANTS, _("wants {n} more", n=need)
    return (OVER, _("has too many")) if need else ("", _("wants no more"))


def _taker(view: TableView, trick: Trick) -> str:
    if trick.winner is None:
        return _(
            "Last trick: lost, so **{name}** leads",
            name=short_name(view, trick.next_leader, 5),
        )
    return _("Last trick: **{name}** took it", name=short_name(view, trick.winner, 8))


def _twist(round_: RoundView) -> str:
    """What an option's card on the table does to the trick."""
    twist = TWISTS.get(judge(round_.rules, round_.trick).why) if round_.trick else None
    return f"{twist.symbol} {_(twist.meanwhile)}" if twist else ""


def _owed_card(round_: RoundView) -> str:
    if round_.drawn:
        return _("play the drawn card")
    return (
        _("your second card")
        if round_.seat in round_.order[: len(round_.trick)]
        else ""
    )


def _what_i_may_play(round_: RoundView) -> str:
    if (
        any(card.suit and card.suit is round_.suit for card in round_.hand)
        and round_.suit
    ):
        return _("follow {suit}", suit=suit_text(round_.rules, round_.suit))
    return _("play any card") if round_.trick else _("lead any card")


def _table_talk(view: TableView, round_: RoundView) -> str:
    """Return the line about powers, Loot and the Volley.

    Only tables with one of those have this line, and there it is never left empty.
    """
    if not (view.rules.powers or view.rules.loot or view.rules.volley):
        return ""
    if not round_.tricks:
        return _(
            "**{name}** leads the first trick",
            name=short_name(view, round_.order[0], 7),
        )
    power = tricks.describe_powers_after(view, round_, len(round_.tricks))
    second_card = tricks.describe_second_card(view, round_.tricks[-1])
    return (
        power
        or second_card
        or tricks.describe_alliances(view, round_.tricks)
        or moments.bidding_mood(round_)
    )
