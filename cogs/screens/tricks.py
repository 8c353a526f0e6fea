"""Tricks in words: who took one and why, and the one on the table now."""

from club.views import TableView
from cogs.i18n import _, ngettext
from cogs.screens.cards import brief, card_text, suit_name, suit_text
from cogs.screens.names import name
from cogs.screens.parts import dotted, lines, number, signed, small
from game.bonuses import Prize
from game.cards import Card
from game.following import suit_is_undecided
from game.moves import Decision
from game.options.powers import wagers
from game.rules import Rules
from game.tricks import Outcome, Trick, Why
from game.views import RoundView


def reason(rules: Rules, cards: tuple[Card, ...], outcome: Outcome) -> str:
    """Why the trick went as it did, with its bonus."""
    why = _why(rules, cards, outcome)
    fourteens = sum(bonus.points for bonus in outcome.bonuses if bonus.prize is Prize.FOURTEEN)
    if captures := outcome.bonus - fourteens:
        why += f", {signed(captures)}"
    if count := sum(bonus.prize is Prize.FOURTEEN for bonus in outcome.bonuses):
        why += ", " + ngettext("{points} for the 14", "{points} for the 14s", count, points=signed(fourteens))
    return why


def _why(rules: Rules, cards: tuple[Card, ...], outcome: Outcome) -> str:
    captured = sum(bonus.prize is not Prize.FOURTEEN for bonus in outcome.bonuses)
    if outcome.why is Why.SKULL_KING and captured:
        return ngettext("the Skull King captures a Pirate", "the Skull King captures {n} Pirates", captured)
    if outcome.why is Why.FIRST_PIRATE and captured:
        return ngettext("the Pirate captures a Mermaid", "the Pirate captures {n} Mermaids", captured)
    suit = cards[outcome.leads].suit
    if outcome.why is Why.HIGHEST_OF_SUIT and suit:
        return _("the highest {suit} wins", suit=suit_name(rules, suit))
    return {
        Why.MERMAID_CAPTURES_KING: _("the Mermaid captures the Skull King"),
        Why.SKULL_KING: _("the Skull King wins"),
        Why.FIRST_PIRATE: _("the first Pirate wins"),
        Why.FIRST_MERMAID: _("the first Mermaid wins"),
        Why.HIGHEST_TRUMP: _("the highest black trumps"),
        Why.ALL_ESCAPED: _("everyone escapes, so the first card wins"),
        Why.WHALE_HIGHEST_NUMBER: _("under the White Whale the highest number wins"),
        Why.WHALE_NO_NUMBER: _("the White Whale destroys a trick with no numbers"),
        Why.KRAKEN: _("the Kraken destroys the trick"),
    }[outcome.why]


def verdict(view: TableView, trick: Trick) -> str:
    taker = _("Nobody") if trick.winner is None else name(view, trick.winner)
    return f"{taker}: {reason(view.rules, trick.cards, trick.outcome)}"


def played(view: TableView, trick: Trick) -> str:
    """The cards in order, the winning one in brackets."""
    shown = [brief(view.rules, card) for card in trick.cards]
    if trick.outcome.winner is not None:
        shown[trick.outcome.winner] = f"**⟦{shown[trick.outcome.winner]}⟧**"
    return "\u2002".join(shown)


def recap(view: TableView, round_: RoundView, first: int) -> str:
    """Each finished trick from that index on."""
    return lines(
        *(
            lines(
                f"`{index}` {played(view, trick)}",
                small(f"→ {verdict(view, trick)}"),
                small(power_after(view, round_, index)),
            )
            for index, trick in enumerate(round_.tricks[first:], start=first + 1)
        )
    )


def last_trick(view: TableView, round_: RoundView) -> str:
    if not round_.tricks:
        return ""
    trick = round_.tricks[-1]
    allies = (
        small(_("💎 {one} and {other} are allies", one=name(view, one), other=name(view, other)))
        for each in round_.tricks
        for one, other in each.alliances
    )
    return lines(
        _("Last trick: {cards}", cards=played(view, trick)),
        f"→ {verdict(view, trick)}",
        small(power_after(view, round_, len(round_.tricks))),
        *allies,
    )


def on_the_table(view: TableView, round_: RoundView) -> str:
    """The seats in the order of play, each with its card, tricks won against its bid, and total."""
    assert view.game
    seats = []
    for position, seat in enumerate(round_.order):
        card = card_text(view.rules, round_.trick[position]) if position < len(round_.trick) else None
        marker = "▶️" if position == len(round_.trick) and not round_.pending else "▫️"
        who = name(view, seat) + (" " + _("(you)") if seat == round_.seat else "")
        total = number(view.game.totals[seat]) if seat < len(view.seats) else None
        seats.append(dotted(f"{card or marker}\u2002{who}", tally(round_, seat, round_.trick_number), total))
    return lines(*seats, small(dotted(_("won/bid"), _("total"))), small(bids_against_tricks(round_)))


def tally(round_: RoundView, seat: int, trick_number: int) -> str:
    """Tricks won against the bid, and what else the seat has staked."""
    won, bid = (
        sum(each.winner == seat for each in round_.tricks[:trick_number]),
        round_.bid_after(seat, trick_number),
    )
    if bid is None:
        return str(won)
    wager = wagers(tuple(use for use in round_.powers if use.trick <= trick_number)).get(seat)
    return (
        f"{won}/{bid}" + " 💣" * bool(round_.shots and round_.shots[seat]) + (f" 🎲{wager}" if wager else "")
    )


def power_after(view: TableView, round_: RoundView, trick_number: int) -> str:
    """What everyone knows of the power used after that trick."""
    use = next((each for each in round_.powers if each.trick == trick_number), None)
    if use is None or use.number is None:
        return ""
    match use.decision:
        case Decision.LEAD:
            return _("Rosie: {name} leads", name=name(view, use.number))
        case Decision.DISCARD:
            return ngettext(
                "Bendt: {n} card drawn and discarded", "Bendt: {n} cards drawn and discarded", use.number
            )
        case Decision.WAGER:
            return _("Rascal: a wager of {points}", points=use.number)
        case Decision.PEEK:
            return _("Juanita: a look at the undealt cards")
        case _:
            return _("Harry: the bid is now {bid}", bid=round_.bid_after(use.seat, trick_number))


def bids_against_tricks(round_: RoundView) -> str:
    bids = sum(bid or 0 for bid in round_.bids)
    return ngettext(
        "Bids add up to {bids}, for {n} trick",
        "Bids add up to {bids}, for {n} tricks",
        round_.size,
        bids=bids,
    )


def what_to_follow(round_: RoundView) -> str:
    if round_.suit and round_.playable and all(card.suit is not round_.suit for card in round_.hand):
        return _("you have no {suit}, so play any card", suit=suit_text(round_.rules, round_.suit))
    if round_.suit:
        return _("follow {suit}", suit=suit_text(round_.rules, round_.suit))
    if not round_.trick:
        return _("lead any card")
    return _("no suit yet") if suit_is_undecided(round_.rules, round_.trick) else _("no suit to follow")


def reveal(view: TableView, round_: RoundView) -> str:
    """Shown from the reveal until the first trick is taken."""
    bids = (f"{name(view, seat)}\u00a0{bid}" for seat, bid in enumerate(round_.bids))
    return "" if round_.tricks else _("**Yo-ho-ho!** The bids are in: {bids}", bids=", ".join(bids))
