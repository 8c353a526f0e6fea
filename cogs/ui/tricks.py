"""Tricks in words: who played what, who took it and why."""

from collections.abc import Sequence

from club.tables.views import TableView
from cogs.i18n import _, in_words, ngettext
from cogs.ui import bonuses, explanations, moments
from cogs.ui.cards import brief
from cogs.ui.fitting import BOLD, SMALL_LINE, width
from cogs.ui.names import short_name
from cogs.ui.text import dotted, lines, mark, small
from game import fate
from game.cards import Card
from game.moves import Decision
from game.options.powers import NOBODY
from game.round_state import PowerUse, wagers
from game.tricks import Trick
from game.views import RoundView

_CELL_GAP = "\u2003"


def verdict(view: TableView, trick: Trick, with_name: bool = True) -> str:
    """On one line: quiet for a plain trick, and with a shout for any other."""
    round_ = fate.round_of(view.rounds, trick)
    bonus = bonuses.points_of(round_, trick)
    if shout := moments.cry(view, trick):
        return f"{shout} {bonus}".strip()
    locker_pays = bonuses.locker_pays(round_, trick)
    why = dotted(
        explanations.why(
            view.rules, trick.cards, trick.outcome, locker_pays=locker_pays
        ),
        bonus,
    )
    is_named = with_name and trick.winner is not None
    return f"**{short_name(view, trick.next_leader, 6)}**: {why}" if is_named else why


def who_played_what(view: TableView, trick: Trick) -> str:
    return cards_side_by_side(
        view, [*zip(trick.seats, trick.cards, strict=True)], trick.winner
    )


def cards_side_by_side(
    view: TableView, played: Sequence[tuple[int, Card]], winner: int | None = None
) -> str:
    return side_by_side(
        view, [(seat, brief(view.rules, card)) for seat, card in played], winner=winner
    )


def side_by_side(
    view: TableView,
    said: Sequence[tuple[int, str]],
    winner: int | None = None,
    name_first: bool = False,
) -> str:
    """Something short for each seat, beside its name. The number of lines depends on the table alone."""
    hands = len(view.seats) + len(view.rules.extra_hands)
    a_line = 2 if hands <= 4 else 3
    shown = []
    for at in range(0, len(said), a_line):
        line = said[at : at + a_line]
        spare = (
            SMALL_LINE
            - sum(width(what.strip("*")) + 0.3 for _seat, what in line)
            - len(line)
            + 1
        )
        # The shortest names go first, and leave what they do not need to the longer ones.
        names: dict[int, str] = {}
        by_length = sorted(
            line, key=lambda each: width(short_name(view, each[0], SMALL_LINE))
        )
        for done, (seat, _what) in enumerate(by_length):
            weight = BOLD if seat == winner else 1
            names[seat] = short_name(view, seat, spare / (len(line) - done) / weight)
            spare -= width(names[seat]) * weight
        cells = [
            (f"**{names[seat]}**" if seat == winner else names[seat], what)
            for seat, what in line
        ]
        ordered = (cell if name_first or in_words() else cell[::-1] for cell in cells)
        shown.append(
            mark(_CELL_GAP, ", ").join("\u00a0".join(cell) for cell in ordered)
        )
    return small(lines(*shown))


def numbered(trick_number: int) -> str:
    return mark(f"`{trick_number}`", _("Trick {number}.", number=trick_number))


def log(view: TableView, round_: RoundView, first: int = 1) -> str:
    """Each finished trick from that one on."""
    shown = []
    for n in range(max(first, 1), len(round_.tricks) + 1):
        trick = round_.tricks[n - 1]
        sunk, powers = moments.zero_sunk(view, round_, n), power_after(view, round_, n)
        asides = sunk, allies(view, [trick]), second_card(view, trick), powers
        shown += [
            small(f"{numbered(n)} {verdict(view, trick)}"),
            who_played_what(view, trick),
        ]
        shown += map(small, asides)
    return lines(*shown)


def allies(view: TableView, tricks: Sequence[Trick]) -> str:
    pairs = [pair for trick in tricks for pair in trick.alliances]
    names = (
        " + ".join(short_name(view, seat, 5.4 / len(pairs)) for seat in pair)
        for pair in pairs
    )
    return "💎 " + _("Allies: {names}", names=", ".join(names)) if pairs else ""


def second_card(view: TableView, trick: Trick) -> str:
    if len(set(trick.seats)) == len(trick.seats):
        return ""
    return "🧨 " + _(
        "{name} fires a second card", name=f"**{short_name(view, trick.seats[-1], 6)}**"
    )


def tally(round_: RoundView, seat: int, trick_number: int) -> str:
    """Tricks won against the bid, and what else the seat has staked."""
    won = sum(each.winner == seat for each in round_.tricks[:trick_number])
    if (bid := round_.bid_after(seat, trick_number)) is None:
        return mark(str(won), _("won {won}", won=won))
    wager = wagers(
        tuple(use for use in round_.powers if use.trick <= trick_number)
    ).get(seat)
    return (
        mark(f"{won}/{bid}", _("bid {bid}, won {won}", bid=bid, won=won))
        + (
            mark("💣", ", " + _("Cannonball"))
            if round_.shots and round_.shots[seat]
            else ""
        )
        + (
            mark(f"🎲{wager}", ", " + _("wager {points}", points=wager))
            if wager
            else ""
        )
    )


def power_after(view: TableView, round_: RoundView, trick_number: int) -> str:
    """What everyone knows of the powers used after that trick, a line each."""
    return lines(
        *(
            _power(view, round_, each)
            for each in round_.powers
            if each.trick == trick_number
        )
    )


def _power(view: TableView, round_: RoundView, use: PowerUse) -> str:
    if use.number is None:
        return ""
    match use.decision:
        case Decision.PRESS if use.number == NOBODY:
            return _("Mary: nobody is named")
        case Decision.PRESS:
            return _(
                "Mary: {name} plays a random card",
                name=f"**{short_name(view, use.number, 5.6)}**",
            )
        case Decision.LEAD:
            # Not always the seat that was named, which may sit that trick out.
            orders = [*(trick.seats for trick in round_.tricks), round_.order]
            return _(
                "Rosie: {name} leads",
                name=f"**{short_name(view, orders[use.trick][0], 8)}**",
            )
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
        case _ if use.number == 0:
            return _(
                "Harry: the bid stays {bid}", bid=round_.bid_after(use.seat, use.trick)
            )
        case _:
            return _(
                "Harry: the bid is now {bid}", bid=round_.bid_after(use.seat, use.trick)
            )
