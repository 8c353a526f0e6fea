"""Shouts for a game's highlights: captures, sea monsters, sunk zero bids and leaders.

A "shout" is a short exclamation, such as "Ada lures the King!". It is meant to fit one
line of a phone, so the name in it is cut to the `room`, in ems, that the other words
leave.
"""

from collections.abc import Iterable, Sequence

from club.tables.views import TableView
from game import bid_outlook
from game.cards import Kind
from game.outcomes import Prize
from game.tricks import Trick, Why
from game.views import RoundView
from presentation.i18n import _, ngettext, wants_words
from presentation.names import short_name
from presentation.text import number_text
from presentation.twists import TWISTS

_MAX_LEADERS_NAMED = 2


def shout_about(view: TableView, trick: Trick) -> str:
    """Return a shout about who took a trick and how, or "" for an ordinary trick."""
    if trick.outcome.taken_out:
        # A card that the Plank or the Locker removed takes a whole sentence to explain.
        return ""

    # The next leader is the winner, but is known even if the trick was destroyed.
    name = short_name(view, trick.next_leader, room=4.6)
    captured_count = len(trick.outcome.captures)
    match trick.outcome.why:
        case Why.SKULL_KING if captured_count:
            return "💀 " + ngettext(
                "**{name}** jails a Pirate!",
                "**{name}** jails {n} Pirates!",
                captured_count,
                name=name,
            )
        case Why.FIRST_PIRATE if captured_count:
            return "⚔️ " + ngettext(
                "**{name}** nets a Mermaid!",
                "**{name}** nets {n} Mermaids!",
                captured_count,
                name=name,
            )
        case Why.MERMAID_CAPTURES_KING:
            return "🧜‍♀️ " + _("**{name}** lures the King!", name=name)
        case Why.MERMAID_CAPTURES_CON:
            return "🧜‍♀️ " + _("**{name}** lures Con!", name=name)
        case Why.CON if any(card.role is Kind.PIRATE for card in trick.cards):
            return "🧭 " + _("**{name}** pulls rank with Con!", name=name)
        case Why.NO_CARD_CAN_WIN:
            return "🌊 " + _("No card can win it!")
        case Why.ALL_ESCAPED:
            return "🏳️ " + _("All flee! **{name}** was first", name=name)

    twist = TWISTS.get(trick.outcome.why)  # This is a sea monster's effect, if any.
    if twist is None:
        return ""
    return f"{twist.symbol} {_(twist.cry, name=name)}"


def highlights_rarest_first(view: TableView, tricks: Iterable[Trick]) -> list[Trick]:
    """Return the tricks that are worth a shout, with the rare ones first."""
    highlights = [trick for trick in tricks if shout_about(view, trick)]
    return sorted(highlights, key=is_rare, reverse=True)


def is_rare(trick: Trick) -> bool:
    """Return whether a trick deserves a picture.

    It does if the Skull King is captured, or captures several Pirates at once.
    """
    if trick.outcome.why is Why.MERMAID_CAPTURES_KING:
        return True
    pirates = [bonus for bonus in trick.outcome.bonuses if bonus.prize is Prize.PIRATE]
    return len(pirates) > 1


def shout_if_zero_sunk(view: TableView, round_: RoundView, trick_number: int) -> str:
    """Return a shout if this trick left its winner's zero bid worth nothing, or ""."""
    seat = round_.tricks[trick_number - 1].winner
    if seat is None or round_.bid_after(seat, trick_number) != 0:
        return ""
    is_latest_trick = trick_number == len(round_.tricks)
    if is_latest_trick and bid_outlook.harry_is_due(round_, seat):
        return ""  # Harry's power can still raise the bid.

    # In Rascal scoring a miss by one trick still pays half, so it takes two tricks to
    # sink a zero bid.
    tricks_to_sink = 2 if bid_outlook.one_off_pays_half(round_, seat) else 1
    if tricks_won_up_to(round_, seat, trick_number) != tricks_to_sink:
        return ""
    name = short_name(view, seat, room=3.8)
    return "💥 " + _("**{name}** took it, and sank a zero bid!", name=name)


def tricks_won_up_to(round_: RoundView, seat: int, trick_number: int) -> int:
    """Return how many tricks a seat had won by the end of this trick."""
    winners = [trick.winner for trick in round_.tricks[:trick_number]]
    return winners.count(seat)


def describe_leader(
    view: TableView, totals_before: Sequence[int], totals_after: Sequence[int]
) -> str:
    """Say who leads the game, with a cheer if they have only just taken the lead."""
    leaders = _leading_seats(totals_after)
    points = number_text(max(totals_after))

    # A reader who has chosen words in place of emojis and pictures gets every name,
    # however long that makes the line.
    if len(leaders) > _MAX_LEADERS_NAMED and not wants_words():
        return ngettext(
            "{n} player leads with {points}",
            "{n} players lead with {points}",
            len(leaders),
            points=points,
        )
    if len(leaders) > 1:
        names = ", ".join(short_name(view, seat, room=4.5) for seat in leaders)
        return _("Level on {points}: {names}", points=points, names=names)

    name = short_name(view, leaders[0], room=5)
    if not is_new_leader(totals_before, totals_after):
        return _("**{name}** leads with {points}", name=name, points=points)
    return "🚩 " + _("**{name}** takes the lead: {points}!", name=name, points=points)


def is_new_leader(totals_before: Sequence[int], totals_after: Sequence[int]) -> bool:
    """Return whether one seat leads alone now, and did not lead alone before."""
    leaders = _leading_seats(totals_after)
    return len(leaders) == 1 and leaders != _leading_seats(totals_before)


def _leading_seats(totals: Sequence[int]) -> list[int]:
    return [seat for seat, total in enumerate(totals) if total == max(totals)]
