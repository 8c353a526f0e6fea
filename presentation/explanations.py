"""Explaining in one sentence why a trick went as it did.

An `Outcome` refers to cards by their positions in the trick. `winner` is the position
of the winning card, and `leads` that of the card whose player leads next, which is the
same card unless the trick is destroyed. A "removal" is a card that the Plank or the
Locker took out of the trick, and its `by` is the position of that Plank or Locker.
"""

from collections import Counter
from collections.abc import Container, Sequence

from game.cards import PLANK, TIGRESS, Card, as_held
from game.outcomes import Outcome, Prize, Why
from game.rules import Rules
from game.tricks import judge
from presentation.cards import card_label, suit_name
from presentation.faces import PIRATE_NAMES
from presentation.i18n import N_, _, ngettext
from presentation.text import signed
from presentation.twists import TWISTS

# `_deciding_rule` uses these unless it has something more exact to say.
_USUAL_WORDS = {
    Why.MERMAID_CAPTURES_KING: N_("the Mermaid captures the Skull King"),
    Why.MERMAID_CAPTURES_CON: N_("the Mermaid captures Con"),
    Why.SKULL_KING: N_("the Skull King wins"),
    Why.CON: N_("Con outranks Pirates and numbers"),
    Why.FIRST_PIRATE: N_("the first Pirate wins"),
    Why.FIRST_MERMAID: N_("the first Mermaid wins"),
    Why.HIGHEST_TRUMP: N_("the highest black trumps"),
    Why.HIGHEST_OF_SUIT: N_("the Wild 15 is the highest of the suit"),
    Why.ALL_ESCAPED: N_("everyone escapes, so the first card wins"),
    Why.NO_CARD_CAN_WIN: N_("no card can win"),
}


def explain_with_points(
    rules: Rules,
    cards: Sequence[Card],
    outcome: Outcome,
    named_pirates: Container[Card] = (),
) -> str:
    """Explain who took a trick and why, and add the bonus points that go with it."""
    clauses = [explain_trick(rules, cards, outcome, named_pirates)]

    capture_points = sum(bonus.points for bonus in outcome.captures)
    if capture_points:
        clauses.append(signed(capture_points))

    counts = Counter[Prize]()
    totals = Counter[Prize]()
    for bonus in (*outcome.bonuses, *outcome.extras_for(outcome.winner)):
        counts[bonus.prize] += 1
        totals[bonus.prize] += bonus.points
    for prize, total in totals.items():
        if total:
            clauses.append(_points_for_prize(prize, counts[prize], signed(total)))

    return ", ".join(clause for clause in clauses if clause)


def _points_for_prize(prize: Prize, count: int, points: str) -> str:
    """Return a clause such as "+10 for the 14", or "" for a prize that needs none."""
    match prize:
        case Prize.FOURTEEN:
            return ngettext(
                "{points} for the 14", "{points} for the 14s", count, points=points
            )
        case Prize.SEVEN:
            return ngettext(
                "{points} for the 7", "{points} for the 7s", count, points=points
            )
        case Prize.EIGHT:
            return ngettext(
                "{points} for the 8", "{points} for the 8s", count, points=points
            )
        case Prize.CON:
            return _("{points} for Con", points=points)
        case _:
            return ""


def explain_trick(
    rules: Rules,
    cards: Sequence[Card],
    outcome: Outcome,
    named_pirates: Container[Card] = (),
    locker_pays: bool = True,
) -> str:
    """Explain which cards were taken out of a trick, if any, and what decided it.

    The `named_pirates` go by their names even at a table without pirate powers.
    `locker_pays` is False if the Locker's player cannot score its bonus.
    """
    result = _deciding_rule(rules, cards, outcome)

    removals = _plank_clauses(rules, cards, outcome, named_pirates)
    locker_clause = _locker_clause(rules, outcome, pays=locker_pays)
    if locker_clause:
        removals.append(locker_clause)
    if not removals:
        return result

    if len(removals) == 1:
        cause = removals[0]
    else:
        cause = _("{one} and {other}", one=removals[0], other=removals[1])
    if _is_same_without_removals(rules, cards, outcome):
        return f"{cause}; {result}"
    return _("{cause}, so {result}", cause=cause, result=result)


def _deciding_rule(rules: Rules, cards: Sequence[Card], outcome: Outcome) -> str:
    """Return the clause for the rule that decided the trick."""
    if outcome.why in TWISTS:  # A sea monster decided it.
        return _(TWISTS[outcome.why].why)

    captured_count = len(outcome.captures)
    winning_suit = cards[outcome.leads].suit
    match outcome.why:
        case Why.SKULL_KING if captured_count:
            return ngettext(
                "the Skull King captures a Pirate",
                "the Skull King captures {n} Pirates",
                captured_count,
            )
        case Why.FIRST_PIRATE if captured_count:
            return ngettext(
                "the Pirate captures a Mermaid",
                "the Pirate captures {n} Mermaids",
                captured_count,
            )
        case Why.FIRST_PIRATE if _plank_took_an_earlier_pirate(cards, outcome):
            return _("the next Pirate wins")
        case Why.HIGHEST_OF_SUIT if winning_suit:  # Only a Wild 15 can have no suit.
            return _("the highest {suit} wins", suit=suit_name(rules, winning_suit))
        case Why.ALL_ESCAPED if outcome.winner not in (None, 0):
            # The usual words say that the first card wins, but here a later one did.
            return _("the first Escape wins")
        case _:
            return _(_USUAL_WORDS[outcome.why])


def _plank_took_an_earlier_pirate(cards: Sequence[Card], outcome: Outcome) -> bool:
    return any(
        removal.position < outcome.leads and cards[removal.by] is PLANK
        for removal in outcome.taken_out
    )


def _plank_clauses(
    rules: Rules,
    cards: Sequence[Card],
    outcome: Outcome,
    named_pirates: Container[Card],
) -> list[str]:
    """Return a clause for each card that the Plank took out of the trick."""
    clauses = []
    for removal in outcome.taken_out:
        if cards[removal.by] is not PLANK:
            continue
        card = cards[removal.position]
        if card in PIRATE_NAMES and (rules.powers or card in named_pirates):
            pirate = _(PIRATE_NAMES[card])
            clauses.append(_("the Plank took {pirate} out", pirate=pirate))
        elif as_held(card) is TIGRESS:
            clauses.append(_("the Plank took the Tigress out"))
        else:
            clauses.append(_("the Plank took a Pirate out"))
    return clauses


def _locker_clause(rules: Rules, outcome: Outcome, *, pays: bool) -> str:
    """Return the clause for the sea monsters that the Locker took, or "" if none."""
    monster_bonuses = [
        extra.bonus for extra in outcome.extras if extra.bonus.prize is Prize.MONSTER
    ]
    if not monster_bonuses:
        return ""

    monsters = " + ".join(card_label(rules, bonus.card) for bonus in monster_bonuses)
    points = sum(bonus.points for bonus in monster_bonuses)
    if pays:
        return _(
            "the Locker took the {monsters} out ({points} for its player)",
            monsters=monsters,
            points=signed(points),
        )
    return _(
        "the Locker took the {monsters} out (bonus of {points} lost)",
        monsters=monsters,
        points=points,
    )


def _is_same_without_removals(
    rules: Rules, cards: Sequence[Card], outcome: Outcome
) -> bool:
    """Return whether the trick would go the same way with no card taken out of it."""
    # Judge the trick again as if the Plank and the Locker had not been played.
    remover_positions = {removal.by for removal in outcome.taken_out}
    remaining_cards = [
        card for position, card in enumerate(cards) if position not in remover_positions
    ]
    outcome_without = judge(rules, remaining_cards)
    if outcome_without.why is not outcome.why:
        return False
    return remaining_cards[outcome_without.leads] is cards[outcome.leads]
