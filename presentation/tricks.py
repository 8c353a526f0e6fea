"""Tricks in words: who played what, who took the trick, and why.

Long names are cut to fit a line of a phone. A `room` is the width, in ems, that the
rest of the line leaves for a name.
"""

from collections.abc import Sequence

from club.tables.views import TableView
from game import bid_outlook
from game.cards import Card
from game.moves import Decision
from game.options.powers import NOBODY
from game.round_state import PowerUse, wagers
from game.tricks import Trick
from game.views import RoundView
from presentation import bonuses, explanations, moments, phrases
from presentation.cards import card_in_brief
from presentation.fitting import SMALL_LINE_EMS, wrap_cells
from presentation.i18n import _, ngettext, wants_words
from presentation.names import short_name
from presentation.text import (
    EM_SPACE,
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    small_print,
    symbol_or_words,
    unbreakable,
)

SeatText = tuple[int, str]
"""A seat, and a short text to show beside its name, such as its card or its bid."""

_ROOM_BESIDE_A_CARD_EMS = 6
_ROOM_PER_ALLY_EMS = 5.4


def describe_tricks(view: TableView, round_: RoundView, first_trick: int = 1) -> str:
    """Describe each finished trick of a round, starting at the number `first_trick`."""
    log_lines = []
    for trick_number in range(max(first_trick, 1), len(round_.tricks) + 1):
        trick = round_.tricks[trick_number - 1]
        log_lines += [
            small_print(
                f"{trick_prefix(trick_number)} {describe_outcome(view, trick)}"
            ),
            who_played_what(view, trick),
            small_print(moments.shout_if_zero_sunk(view, round_, trick_number)),
            small_print(describe_alliances(view, [trick])),
            small_print(describe_second_card(view, trick)),
            small_print(describe_powers_after(view, round_, trick_number)),
        ]
    return join_lines(*log_lines)


def trick_prefix(trick_number: int) -> str:
    """Return a trick's number, for the start of a line about it."""
    return symbol_or_words(
        f"`{trick_number}`", _("Trick {number}.", number=trick_number)
    )


def describe_outcome(view: TableView, trick: Trick, with_name: bool = True) -> str:
    """Say on one line how a trick went.

    A highlight gets a shout, such as "Ada lures the King!". Any other trick is
    explained plainly, after its winner's name if `with_name` is set.
    """
    shout = moments.shout_about(view, trick)
    if shout:
        round_ = bid_outlook.round_of(view.rounds, trick)
        return f"{shout} {bonuses.points_of(round_, trick)}".strip()

    text = explain_outcome(view, trick)
    if with_name and trick.winner is not None:
        return f"{_bold_short_name(view, trick.winner, room=6)}: {text}"
    return text


def explain_outcome(view: TableView, trick: Trick) -> str:
    """Give the rule that decided a trick, and the winner's points for it."""
    round_ = bid_outlook.round_of(view.rounds, trick)
    explanation = explanations.explain_trick(
        view.rules,
        trick.cards,
        trick.outcome,
        locker_pays=bonuses.locker_pays(round_, trick),
    )
    return join_with_dots(explanation, bonuses.points_of(round_, trick))


def won_against_bid(round_: RoundView, seat: int, trick_number: int) -> str:
    """Return a seat's bid and its tricks after this trick, as in "bid 2, won 1".

    If the seat has chosen the cannonball or made a wager, that is added at the end.
    """
    won = moments.tricks_won_up_to(round_, seat, trick_number)
    bid = round_.bid_after(seat, trick_number)
    if bid is None:  # Graybeard makes no bid.
        return _("won {won}", won=won)
    standing = phrases.bid_and_won(bid, won)
    return ", ".join([standing, *stakes_of(round_, seat, trick_number)])


def won_of_bid(round_: RoundView, seat: int) -> str:
    """Return a shorter form of `won_against_bid` for the trick in play: "1 of 2"."""
    bid = round_.bid_after(seat, round_.trick_number)
    if bid is None:
        return won_against_bid(round_, seat, round_.trick_number)
    standing = unbreakable(_("{won} of {bid}", won=round_.won(seat), bid=bid))
    return ", ".join([standing, *stakes_of(round_, seat, round_.trick_number)])


def stakes_of(round_: RoundView, seat: int, trick_number: int) -> list[str]:
    """Name the seat's cannonball, and the wager that it had made by this trick."""
    stakes = []
    if round_.fired_a_cannonball(seat):
        stakes.append(_("Cannonball"))
    powers_so_far = tuple(use for use in round_.powers if use.trick <= trick_number)
    wager = wagers(powers_so_far).get(seat)
    if wager:
        stakes.append(_("wager {points}", points=wager))
    return stakes


# Cards and bids beside the players' names


def who_played_what(view: TableView, trick: Trick) -> str:
    """Return a finished trick's cards, each beside its player's name."""
    played = list(zip(trick.seats, trick.cards, strict=True))
    return cards_side_by_side(view, played, trick.winner)


def cards_side_by_side(
    view: TableView, played: Sequence[tuple[int, Card]], winner: int | None = None
) -> str:
    """Lay out (seat, card) pairs as `side_by_side` does."""
    seat_texts = [(seat, card_in_brief(view.rules, card)) for seat, card in played]
    return side_by_side(view, seat_texts, winner=winner)


def side_by_side(
    view: TableView, seat_texts: Sequence[SeatText], winner: int | None = None
) -> str:
    """Lay out short texts after their seats' names, in small print, several to a line.

    The winner's name is bold. A line never takes more than its share of the seats, so
    that the number of lines seldom changes from one trick to the next.
    """
    cells = []
    for seat, text in seat_texts:
        name = short_name(view, seat, _ROOM_BESIDE_A_CARD_EMS)
        if seat == winner:
            name = f"**{name}**"
        cells.append(name + NO_BREAK_SPACE + text)
    if wants_words():
        return small_print(", ".join(cells))

    # An extra hand is one that no seat plays, such as Graybeard's.
    hand_count = len(view.seats) + len(view.rules.extra_hands)
    max_per_line = 2 if hand_count <= 4 else 3
    return small_print(
        join_lines(*wrap_cells(cells, EM_SPACE, SMALL_LINE_EMS, max_per_line))
    )


# What optional rules add to a trick


def describe_alliances(view: TableView, tricks: Sequence[Trick]) -> str:
    """Name the alliances that Loot has made in these tricks, or return "" if none."""
    alliances = []
    for trick in tricks:
        alliances += trick.alliances
    if not alliances:
        return ""

    room = _ROOM_PER_ALLY_EMS / len(alliances)
    pairs = [
        f"{short_name(view, looter, room)} + {short_name(view, winner, room)}"
        for looter, winner in alliances
    ]
    return "💎 " + _("Allies: {names}", names=", ".join(pairs))


def describe_second_card(view: TableView, trick: Trick) -> str:
    """Say who played a second card after the Volley, or return "" if nobody did."""
    has_a_seat_twice = len(set(trick.seats)) < len(trick.seats)
    if not has_a_seat_twice:
        return ""
    name = _bold_short_name(view, trick.seats[-1], room=6)
    return "🧨 " + _("{name} fires a second card", name=name)


def describe_powers_after(view: TableView, round_: RoundView, trick_number: int) -> str:
    """Say what everyone knows of the pirate powers used after a trick, a line each."""
    uses = [use for use in round_.powers if use.trick == trick_number]
    return join_lines(*(_describe_power(view, round_, use) for use in uses))


def _describe_power(view: TableView, round_: RoundView, use: PowerUse) -> str:
    if use.number is None:
        return ""  # The power has been won, but not yet used.

    match use.decision:
        case Decision.PRESS if use.number == NOBODY:
            return _("Mary: nobody is named")
        case Decision.PRESS:
            name = _bold_short_name(view, use.number, room=5.6)
            return _("Mary: {name} plays a random card", name=name)
        case Decision.LEAD:
            # This is not always the seat that was named, which may sit that trick out.
            leader = _leader_after(round_, use.trick)
            name = _bold_short_name(view, leader, room=8)
            return _("Rosie: {name} leads", name=name)
        case Decision.DISCARD:
            return ngettext(
                "Bendt: {n} card drawn and discarded",
                "Bendt: {n} cards drawn and discarded",
                use.number,
            )
        case Decision.WAGER:
            return _("Rascal: a wager of {points}", points=use.number)
        case Decision.PEEK:
            return _("Juanita: a look at the undealt cards")
        case _:  # Only Harry's power is left, and its number is the change to the bid.
            bid = round_.bid_after(use.seat, use.trick)
            if use.number == 0:
                return _("Harry: the bid stays {bid}", bid=bid)
            return _("Harry: the bid is now {bid}", bid=bid)


def _leader_after(round_: RoundView, trick_number: int) -> int:
    """Return the seat that led, or is to lead, the trick after this one."""
    if trick_number < len(round_.tricks):
        next_trick = round_.tricks[trick_number]  # Trick numbers start at 1.
        return next_trick.seats[0]
    return round_.order[0]  # `order` is that of the trick in progress.


def _bold_short_name(view: TableView, seat: int, room: float) -> str:
    return f"**{short_name(view, seat, room)}**"
