"""Why a trick went as it did, in a sentence."""

from collections import Counter
from collections.abc import Container, Sequence

from cogs.i18n import N_, _, ngettext
from cogs.ui.cards import label, suit_name
from cogs.ui.faces import PIRATE_NAMES
from cogs.ui.text import signed
from cogs.ui.twists import TWISTS
from game.cards import PLANK, TIGRESS, Card, as_held
from game.outcomes import Outcome, Prize, Why
from game.rules import Rules
from game.tricks import judge


def reason(
    rules: Rules, cards: Sequence[Card], outcome: Outcome, named: Container[Card] = ()
) -> str:
    """With what it pays. Those Pirates go by their names, even at a table without powers."""
    count, points = Counter[Prize](), Counter[Prize]()
    for bonus in (*outcome.bonuses, *outcome.extras_for(outcome.winner)):
        count[bonus.prize] += 1
        points[bonus.prize] += bonus.points
    captures = sum(bonus.points for bonus in outcome.captures)
    paid = (
        _paid_for(prize, count[prize], signed(each))
        for prize, each in points.items()
        if each
    )
    told = (
        why(rules, cards, outcome, named),
        signed(captures) if captures else "",
        *paid,
    )
    return ", ".join(filter(None, told))


def _paid_for(prize: Prize, count: int, points: str) -> str:
    return {
        Prize.FOURTEEN: ngettext(
            "{points} for the 14", "{points} for the 14s", count, points=points
        ),
        Prize.SEVEN: ngettext(
            "{points} for the 7", "{points} for the 7s", count, points=points
        ),
        Prize.EIGHT: ngettext(
            "{points} for the 8", "{points} for the 8s", count, points=points
        ),
        Prize.CON: _("{points} for Con", points=points),
    }.get(prize, "")


def why(
    rules: Rules,
    cards: Sequence[Card],
    outcome: Outcome,
    named: Container[Card] = (),
    locker_pays: bool = True,
) -> str:
    deciding = _what_decided(rules, cards, outcome)
    causes = _off_the_plank(rules, cards, outcome, named)
    if locked_away := _into_the_locker(rules, outcome, locker_pays):
        causes.append(locked_away)
    if not causes:
        return deciding
    cause = (
        causes[0]
        if len(causes) == 1
        else _("{one} and {other}", one=causes[0], other=causes[1])
    )
    if _would_have_won(rules, cards, outcome):
        return f"{cause}; {deciding}"
    return _("{cause}, so {result}", cause=cause, result=deciding)


def _would_have_won(rules: Rules, cards: Sequence[Card], outcome: Outcome) -> bool:
    """Whether the trick goes the same way with nothing taken out."""
    takers = {each.by for each in outcome.taken_out}
    rest = [card for at, card in enumerate(cards) if at not in takers]
    without = judge(rules, rest)
    return without.why is outcome.why and rest[without.leads] is cards[outcome.leads]


def _off_the_plank(
    rules: Rules, cards: Sequence[Card], outcome: Outcome, named: Container[Card]
) -> list[str]:
    told = []
    for card in (
        cards[each.position] for each in outcome.taken_out if cards[each.by] is PLANK
    ):
        if card in PIRATE_NAMES and (rules.powers or card in named):
            told.append(_("the Plank took {pirate} out", pirate=_(PIRATE_NAMES[card])))
        elif as_held(card) is TIGRESS:
            told.append(_("the Plank took the Tigress out"))
        else:
            told.append(_("the Plank took a Pirate out"))
    return told


def _into_the_locker(rules: Rules, outcome: Outcome, pays: bool) -> str:
    caught = [
        extra.bonus for extra in outcome.extras if extra.bonus.prize is Prize.MONSTER
    ]
    if not caught:
        return ""
    monsters = " + ".join(label(rules, bonus.card) for bonus in caught)
    points = sum(bonus.points for bonus in caught)
    if pays:
        paid = N_("the Locker took the {monsters} out ({points} for its player)")
        return _(paid, monsters=monsters, points=signed(points))
    return _(
        "the Locker took the {monsters} out (bonus of {points} lost)",
        monsters=monsters,
        points=points,
    )


def _what_decided(rules: Rules, cards: Sequence[Card], outcome: Outcome) -> str:
    if outcome.why in TWISTS:
        return _(TWISTS[outcome.why].why)
    captured = len(outcome.captures)
    if outcome.why is Why.SKULL_KING and captured:
        return ngettext(
            "the Skull King captures a Pirate",
            "the Skull King captures {n} Pirates",
            captured,
        )
    if outcome.why is Why.FIRST_PIRATE and captured:
        return ngettext(
            "the Pirate captures a Mermaid",
            "the Pirate captures {n} Mermaids",
            captured,
        )
    if outcome.why is Why.FIRST_PIRATE and any(
        each.position < outcome.leads and cards[each.by] is PLANK
        for each in outcome.taken_out
    ):
        return _("the next Pirate wins")
    suit = cards[outcome.leads].suit
    if outcome.why is Why.HIGHEST_OF_SUIT and suit:
        return _("the highest {suit} wins", suit=suit_name(rules, suit))
    if outcome.why is Why.ALL_ESCAPED and outcome.winner:
        return _("the first Escape wins")
    return {
        Why.MERMAID_CAPTURES_KING: _("the Mermaid captures the Skull King"),
        Why.MERMAID_CAPTURES_CON: _("the Mermaid captures Con"),
        Why.SKULL_KING: _("the Skull King wins"),
        Why.CON: _("Con outranks Pirates and numbers"),
        Why.FIRST_PIRATE: _("the first Pirate wins"),
        Why.FIRST_MERMAID: _("the first Mermaid wins"),
        Why.HIGHEST_TRUMP: _("the highest black trumps"),
        Why.HIGHEST_OF_SUIT: _("the Wild 15 is the highest of the suit"),
        Why.ALL_ESCAPED: _("everyone escapes, so the first card wins"),
        Why.NO_CARD_CAN_WIN: _("no card can win"),
    }[outcome.why]
