"""The things worth a shout: captures, sea monsters, a zero bid sunk and a new leader."""

from collections.abc import Iterable, Sequence

from club.tables.views import TableView
from cogs.i18n import _, in_words, ngettext
from cogs.ui.names import short_name
from cogs.ui.text import number
from cogs.ui.twists import TWISTS
from game import fate
from game.cards import Kind
from game.outcomes import Prize
from game.tricks import Trick, Why
from game.views import RoundView


def cry(view: TableView, trick: Trick) -> str:
    """Who took the trick and why, if that is out of the ordinary."""
    why, who = trick.outcome.why, short_name(view, trick.next_leader, 4.6)
    captured = len(trick.outcome.captures)
    if trick.outcome.taken_out:  # That takes a whole sentence to explain.
        return ""
    match why:
        case Why.SKULL_KING if captured:
            return "💀 " + ngettext(
                "**{name}** jails a Pirate!",
                "**{name}** jails {n} Pirates!",
                captured,
                name=who,
            )
        case Why.FIRST_PIRATE if captured:
            return "⚔️ " + ngettext(
                "**{name}** nets a Mermaid!",
                "**{name}** nets {n} Mermaids!",
                captured,
                name=who,
            )
        case Why.MERMAID_CAPTURES_KING:
            return "🧜‍♀️ " + _("**{name}** lures the King!", name=who)
        case Why.MERMAID_CAPTURES_CON:
            return "🧜‍♀️ " + _("**{name}** lures Con!", name=who)
        case Why.CON if any(card.role is Kind.PIRATE for card in trick.cards):
            return "🧭 " + _("**{name}** pulls rank with Con!", name=who)
        case Why.NO_CARD_CAN_WIN:
            return "🌊 " + _("No card can win it!")
        case Why.ALL_ESCAPED:
            return "🏳️ " + _("All flee! **{name}** was first", name=who)
    return (
        f"{TWISTS[why].symbol} {_(TWISTS[why].cry, name=who)}" if why in TWISTS else ""
    )


def best_first(view: TableView, tricks: Iterable[Trick]) -> list[Trick]:
    """Those worth a shout."""
    return sorted(
        (each for each in tricks if cry(view, each)),
        key=lambda trick: not is_rare(trick),
    )


def is_rare(trick: Trick) -> bool:
    """Enough for a picture: the Skull King falls, or takes several Pirates at once."""
    pirates = sum(bonus.prize is Prize.PIRATE for bonus in trick.outcome.bonuses)
    return trick.outcome.why is Why.MERMAID_CAPTURES_KING or pirates > 1


def zero_sunk(view: TableView, round_: RoundView, trick_number: int) -> str:
    """Return a shout if that trick left a zero bid worth nothing. Under Rascal scoring, that takes two."""
    seat = round_.tricks[trick_number - 1].winner
    if seat is None or round_.bid_after(seat, trick_number) != 0:
        return ""
    if trick_number == len(round_.tricks) and fate.harry_is_due(round_, seat):
        return ""
    won = sum(trick.winner == seat for trick in round_.tricks[:trick_number])
    sinks_at = 2 if fate.one_off_pays_half(round_, seat) else 1
    if won != sinks_at:
        return ""
    return "💥 " + _(
        "**{name}** took it, and sank a zero bid!", name=short_name(view, seat, 3.8)
    )


def mood(round_: RoundView) -> str:
    """Whether the table wants more tricks than are left, or fewer."""
    wanted = sum(max(0, round_.need(seat)) for seat in range(len(round_.bids)))
    left = round_.size - len(round_.tricks)
    if wanted > left:
        return "🦈 " + _(
            "A hungry table: {wanted} wanted, {left} to take", wanted=wanted, left=left
        )
    if wanted < left:
        return "🙈 " + _(
            "A shy table: {wanted} wanted, {left} to take", wanted=wanted, left=left
        )
    return "⚖️ " + _(
        "An even table: {wanted} wanted, {left} to take", wanted=wanted, left=left
    )


def lead(view: TableView, before: Sequence[int], after: Sequence[int]) -> str:
    """Who leads on these totals, with a cheer if that is news."""
    leaders, points = _leaders(after), number(max(after))
    if (count := len(leaders)) > 2 and not in_words():
        return ngettext(
            "{n} player leads with {points}",
            "{n} players lead with {points}",
            count,
            points=points,
        )
    if count > 1:
        names = ", ".join(short_name(view, seat, 4.5) for seat in leaders)
        return _("Level on {points}: {names}", points=points, names=names)
    who = short_name(view, leaders[0], 5)
    if not is_new_leader(before, after):
        return _("**{name}** leads with {points}", name=who, points=points)
    return "🚩 " + _("**{name}** takes the lead: {points}!", name=who, points=points)


def is_new_leader(before: Sequence[int], after: Sequence[int]) -> bool:
    return len(_leaders(after)) == 1 and _leaders(after) != _leaders(before)


def _leaders(totals: Sequence[int]) -> list[int]:
    return [seat for seat, total in enumerate(totals) if total == max(totals)]
