"""The reasons for playing one card and not another.

`better` and `worse` are the prospects of the two moves. A card's "fate" is what is
certain to become of it in the current trick.
"""

from game.cards import VOLLEY, Card, as_held
from game.coach.findings import Advice, CoachReason, Fact, Prospect
from game.coach.reasons.certainties import fate_of_card
from game.coach.reasons.likelihoods import (
    CLEAR_CHANCE_GAP,
    LIKELY,
    SMALL_CHANCE_GAP,
    how_the_worse_move_misses,
    winners_to_count_on,
)
from game.moves import Play
from game.options.powers import HARRY
from game.views import RoundView

MIN_BONUS_WORTH_TELLING = 5


def find_reasons(
    view: RoundView, better: Prospect, worse: Prospect
) -> list[CoachReason]:
    """Return whatever speaks for the better card, with the most telling first."""
    endings = how_the_worse_move_misses(better, worse) + _extra_bonus(better, worse)

    # A Volley's second card would blur whatever is said of this trick or of later ones.
    if _card_of(better) is VOLLEY:  # It is not the last card, since there is another.
        return [CoachReason(Fact.PLAYS_AGAIN, (VOLLEY,)), *endings]
    if _card_of(worse) is VOLLEY:
        return endings

    if _edge_in_this_trick(view, better, worse) >= CLEAR_CHANCE_GAP:
        # It would puzzle a player to read that a losing card brings too many tricks.
        puzzling = Fact.TAKES_TOO_MANY if view.my_need > 0 else Fact.TAKES_TOO_FEW
        endings = [ending for ending in endings if ending.fact is not puzzling]
        return _reasons_from_this_trick(view, better, worse) + endings

    # This trick does not explain the difference, so the rest of the round has to.
    if view.my_need > 0:
        reasons = _reasons_to_wait(view, better, worse) + endings
    else:
        reasons = _reasons_to_shed(view, better, worse) + endings
    if _loses_this_trick(view, better) and _loses_this_trick(view, worse):
        return [CoachReason(Fact.BOTH_LOSE), *reasons]
    fate = _welcome_fate(view, better)
    if fate and not reasons:
        return [fate]
    return reasons


def defies_the_need(advice: Advice) -> bool:
    """Return whether the better card serves the bid less well in this trick.

    That does not count if the advice says which cards will take the tricks later.
    """
    if advice.worse is None or advice.reasons[0].fact is Fact.CAN_WAIT:
        return False
    edge = _edge_in_this_trick(advice.view, advice.better, advice.worse)
    return edge <= -SMALL_CHANCE_GAP


def _edge_in_this_trick(view: RoundView, better: Prospect, worse: Prospect) -> float:
    """Return how much likelier the better card is to do what the bid calls for now."""
    extra_chance = _chance_now(better) - _chance_now(worse)
    return extra_chance if view.my_need > 0 else -extra_chance


def _reasons_from_this_trick(
    view: RoundView, better: Prospect, worse: Prospect
) -> list[CoachReason]:
    """Say what becomes of each card in this trick, or else which does better in it."""
    if view.my_need > 0:
        comparison = CoachReason(Fact.LIKELIER_TO_WIN)
        for_the_better = _takes_this_trick(view, better)
        against_the_worse = _loses_this_trick(view, worse)
    else:
        comparison = CoachReason(Fact.LIKELIER_TO_LOSE)
        for_the_better = _loses_this_trick(view, better)
        against_the_worse = _takes_this_trick(view, worse)

    if for_the_better and against_the_worse:
        return [for_the_better, against_the_worse]
    # Alone, a list of the cards that beat the better one would read as a warning.
    if for_the_better and for_the_better.fact is not Fact.ONLY_LOSES_TO:
        return [for_the_better]
    return [comparison]


def _reasons_to_wait(
    view: RoundView, better: Prospect, worse: Prospect
) -> list[CoachReason]:
    """Say why a player who needs tricks does not go all out for this one."""
    played = as_held(_card_of(better))
    kept = as_held(_card_of(worse))

    winners = winners_to_count_on(better, view.my_need, without=played)
    if winners and _chance_now(better) < LIKELY:
        return [CoachReason(Fact.CAN_WAIT, winners)]

    if played is kept:  # These are two ways to play one card, such as the Tigress.
        return []
    # Each is the chance that a card takes a trick later, if the other is played now.
    chance_of_the_kept = better.chance_of_a_trick[kept]
    chance_of_the_played = worse.chance_of_a_trick[played]
    if chance_of_the_kept >= max(LIKELY, chance_of_the_played + CLEAR_CHANCE_GAP):
        return [CoachReason(Fact.WORTH_KEEPING, (kept,))]
    return []


def _reasons_to_shed(
    view: RoundView, better: Prospect, worse: Prospect
) -> list[CoachReason]:
    """Say why a player who needs no tricks does not play the safest card."""
    played = as_held(_card_of(better))
    kept = as_held(_card_of(worse))

    harry_would_win = played is HARRY and _chance_now(better) >= LIKELY
    if view.rules.powers and harry_would_win and view.my_need == 0:
        return [CoachReason(Fact.HARRY_RAISES_THE_BID, (HARRY,))]

    if played is kept:
        return []
    # After the better move, either card may still take a trick: one now, or one later.
    risk_of_the_advice = max(_chance_now(better), better.chance_of_a_trick[kept])
    if worse.chance_of_a_trick[played] >= risk_of_the_advice + SMALL_CHANCE_GAP:
        return [CoachReason(Fact.RISKY_TO_KEEP, (played,))]
    return []


def _extra_bonus(better: Prospect, worse: Prospect) -> list[CoachReason]:
    extra_bonus = round(better.bonus - worse.bonus)
    if extra_bonus < MIN_BONUS_WORTH_TELLING:
        return []
    return [CoachReason(Fact.BRINGS_A_BONUS, points=extra_bonus)]


def _welcome_fate(view: RoundView, prospect: Prospect) -> CoachReason | None:
    """Return the card's fate, if it is sure to do what the player's bid calls for."""
    fate = fate_of_card(view, _card_of(prospect))
    welcome = Fact.WINS if view.my_need > 0 else Fact.LOSES
    if fate is None or fate.fact is not welcome:
        return None
    return fate


def _takes_this_trick(view: RoundView, prospect: Prospect) -> CoachReason | None:
    """Return the card's fate, if that is to win or to lose only to a few cards."""
    fate = fate_of_card(view, _card_of(prospect))
    if fate is None or _chance_now(prospect) < LIKELY:
        return None
    return fate if fate.fact in (Fact.WINS, Fact.ONLY_LOSES_TO) else None


def _loses_this_trick(view: RoundView, prospect: Prospect) -> CoachReason | None:
    """Return the card's fate, if that is to lose."""
    fate = fate_of_card(view, _card_of(prospect))
    if fate is None or fate.fact is not Fact.LOSES:
        return None
    return fate


def _chance_now(prospect: Prospect) -> float:
    """Return the chance that the move's card takes the current trick."""
    return prospect.chance_of_a_trick[as_held(_card_of(prospect))]


def _card_of(prospect: Prospect) -> Card:
    assert isinstance(prospect.move, Play)
    return prospect.move.card
