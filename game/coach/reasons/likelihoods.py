"""What is likely after a move, going by the deals on which it was played out."""

from game.cards import Card
from game.coach.findings import CoachReason, Fact, Prospect

LIKELY = 0.5
# Two chances must differ by this much to be the whole reason, a part of it, or
# worth a mention.
CLEAR_CHANCE_GAP = 0.15
SMALL_CHANCE_GAP = 0.06
SLIGHT_CHANCE_GAP = 0.025


def likely_winners(prospect: Prospect) -> tuple[Card, ...]:
    """Return the cards that are likely to take a trick, with the likeliest first."""
    chances = prospect.chance_of_a_trick
    likely = [card for card, chance in chances.items() if chance >= LIKELY]
    return tuple(sorted(likely, key=lambda card: -chances[card]))


def winners_to_count_on(
    prospect: Prospect, need: int, without: Card | None = None
) -> tuple[Card, ...]:
    """Return a likely winner for each trick needed, or none if there are too few."""
    winners = [card for card in likely_winners(prospect) if card is not without]
    if need <= 0 or len(winners) < need:
        return ()
    return tuple(winners[:need])


def how_the_worse_move_misses(better: Prospect, worse: Prospect) -> list[CoachReason]:
    """Return the side on which the worse move misses the bid more often, if it does."""
    if better.exact - worse.exact < SLIGHT_CHANCE_GAP:
        return []
    more_often_over = worse.over - better.over
    more_often_short = worse.short - better.short
    if max(more_often_over, more_often_short) < SMALL_CHANCE_GAP:
        return [CoachReason(Fact.MAKES_THE_BID)]
    if more_often_over > more_often_short:
        return [CoachReason(Fact.TAKES_TOO_MANY)]
    return [CoachReason(Fact.TAKES_TOO_FEW)]
