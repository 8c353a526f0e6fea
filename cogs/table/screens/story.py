"""What happened while a person was not looking, and what was done for them.

A move is made for a person either by the stand-in (a computer player), or by an order:
an instruction that they gave ahead of their turn.
A `Progress` is a point in the game: the number of finished tricks in each round.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from club.tables.news import Progress
from club.tables.seat import MoveMadeForPerson
from club.tables.views import OwnView, TableView
from cogs.i18n import _, ngettext, wants_words
from cogs.table.screens import goals, last_trick, pictures, round_results
from cogs.ui import moments, tricks
from cogs.ui.cards import card_text
from cogs.ui.faces import PIRATE_NAMES
from cogs.ui.names import bold_seat_name
from cogs.ui.parts import Part
from cogs.ui.results import itemised_score
from cogs.ui.text import (
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    round_name,
    signed,
    small_print,
    unbreakable,
)
from game import bid_outlook
from game.cards import Card, as_held
from game.moves import Decision
from game.options.powers import POWERS
from game.scoring import totals
from game.tricks import Trick
from game.views import RoundView

_MAX_HIGHLIGHTS = 2
# Above each of these numbers, a count or a summary takes the place of the details.
_MAX_ROUNDS_LISTED = 3
_MAX_ORDERED_CARDS_LISTED = 4
_MAX_MOVES_LISTED = 10

_MAX_SEATS_FOR_EVERY_SCORE = 5
"""The most seats at which a phone has room for everyone's score above the bids."""


class Stretch(NamedTuple):
    """The tricks of one round that are news."""

    round: RoundView
    start: int
    """The index of the first new trick. `stop` is one past the last, as in a slice."""
    stop: int

    @property
    def tricks(self) -> Sequence[Trick]:
        return self.round.tricks[self.start : self.stop]

    @property
    def ends_the_round(self) -> bool:
        return self.stop == self.round.size


# The news since the person last looked


def stretches(view: TableView, since: Progress, until: Progress) -> list[Stretch]:
    """Return a stretch for each round in which tricks ended between the two points."""
    all_stretches = [
        Stretch(round_, since.get(round_.number, 0), until.get(round_.number, 0))
        for round_ in view.rounds
    ]
    return [stretch for stretch in all_stretches if stretch.tricks]


def who_leads(view: TableView, since: Progress, until: Progress) -> str:
    """Say who has the highest total at `until`, or return "" if all totals are 0."""
    totals_before = _totals_at(view, since)
    totals_after = _totals_at(view, until)
    if not any(totals_after):
        return ""
    return moments.describe_leader(view, totals_before, totals_after)


def _totals_at(view: TableView, progress: Progress) -> Sequence[int]:
    scores_of_finished_rounds = [
        round_.scores
        for round_ in view.rounds
        if progress.get(round_.number) == round_.size
    ]
    return totals(len(view.seats), scores_of_finished_rounds)


def news(
    view: TableView,
    own: OwnView,
    new_stretches: Sequence[Stretch],
    leader_line: str,
    with_picture: bool,
) -> list[Part]:
    """Tell who leads, who took the new tricks, and what the person's orders played."""
    played_by_orders = _by_orders(view, own)
    if not new_stretches and not played_by_orders:
        return []

    if len(new_stretches) > _MAX_ROUNDS_LISTED:
        round_lines = [_summed_up(view, own, new_stretches)]
    else:
        round_lines = [
            small_print(_round_in_brief(view, own, stretch))
            for stretch in new_stretches
        ]

    new_tricks = [trick for stretch in new_stretches for trick in stretch.tricks]
    highlights = moments.highlights_rarest_first(view, new_tricks)[:_MAX_HIGHLIGHTS]
    highlight_lines = [
        small_print(_outcome_with_its_round(view, trick)) for trick in highlights
    ]

    text = join_lines(
        "### " + _("Since you last looked"),
        leader_line,
        *round_lines,
        *highlight_lines,
        small_print(played_by_orders),
    )
    picture = pictures.rare_capture(view, highlights) if with_picture else None
    return [text, picture]


def _outcome_with_its_round(view: TableView, trick: Trick) -> str:
    round_ = bid_outlook.round_of(view.rounds, trick)
    return join_with_dots(
        round_name(round_.number), tricks.describe_outcome(view, trick)
    )


def _round_in_brief(view: TableView, own: OwnView, stretch: Stretch) -> str:
    """Say who took a stretch's tricks, and the person's score if the round is over."""
    round_ = stretch.round
    tricks_by_seat = Counter(trick.winner for trick in stretch.tricks)
    taken = ", ".join(
        _took(view, own, seat, count) for seat, count in tricks_by_seat.most_common()
    )
    brief = f"{round_name(round_.number)}: {taken}"
    if not stretch.ends_the_round:
        return brief
    points = signed(round_.scores[own.seat].points)
    return join_with_dots(brief, _("you scored **{points}**", points=points))


def _took(view: TableView, own: OwnView, seat: int | None, count: int) -> str:
    if seat is None:
        return ngettext("{n} trick destroyed", "{n} tricks destroyed", count)
    if seat == own.seat:
        return ngettext("you took a trick", "you took {n} tricks", count)
    return ngettext(
        "{name} took a trick",
        "{name} took {n} tricks",
        count,
        name=bold_seat_name(view, seat),
    )


def _summed_up(view: TableView, own: OwnView, new_stretches: Sequence[Stretch]) -> str:
    """Sum up many rounds in a few lines.

    They give the person's scores in the finished rounds, how their bids stand in the
    unfinished ones, and how many tricks everyone took.
    """
    finished = [stretch.round for stretch in new_stretches if stretch.ends_the_round]
    unfinished = [stretch for stretch in new_stretches if not stretch.ends_the_round]

    lines = []
    if finished:
        lines.append(_("You scored: {rounds}", rounds=my_scores(own, finished)))
    lines.append(_bids_met_or_exceeded(own, unfinished))
    taken = _count_tricks_taken(view, own, new_stretches)
    if taken:
        lines.append(small_print(_("Tricks taken: {names}", names=taken)))
    return join_lines(*lines)


def my_scores(own: OwnView, rounds: Iterable[RoundView]) -> str:
    """List the person's points in these scored rounds."""
    cells = []
    for round_ in rounds:
        points = signed(round_.scores[own.seat].points)
        cells.append(unbreakable(f"{round_name(round_.number)} **{points}**"))
    return join_with_dots(*cells)


def _bids_met_or_exceeded(own: OwnView, new_stretches: Sequence[Stretch]) -> str:
    """Name the rounds in which the person has just met their bid, or gone over it."""
    rounds_met = []
    rounds_over = []
    for round_, start, stop in new_stretches:
        won_before = moments.tricks_won_up_to(round_, own.seat, start)
        won_after = moments.tricks_won_up_to(round_, own.seat, stop)
        bid = round_.bid_after(own.seat, stop) or 0
        if won_before < bid and won_after == bid:
            rounds_met.append(str(round_.number))
        elif won_before <= bid and won_after > bid:
            rounds_over.append(str(round_.number))

    lines = []
    if rounds_met:
        met = ngettext(
            "Bid met in round {numbers}",
            "Bid met in rounds {numbers}",
            len(rounds_met),
            numbers=", ".join(rounds_met),
        )
        lines.append(f"{goals.HAS_ENOUGH} {met}")
    if rounds_over:
        over = ngettext(
            "Too many in round {numbers}",
            "Too many in rounds {numbers}",
            len(rounds_over),
            numbers=", ".join(rounds_over),
        )
        lines.append(f"{goals.HAS_MISSED} {over}")
    return join_lines(*lines)


def _count_tricks_taken(
    view: TableView, own: OwnView, new_stretches: Sequence[Stretch]
) -> str:
    """List how many of these tricks each seat took, with the most first."""
    tricks_by_seat = Counter(
        trick.winner
        for stretch in new_stretches
        for trick in stretch.tricks
        if trick.winner is not None
    )
    cells = []
    for seat, count in tricks_by_seat.most_common():
        name = _("you") if seat == own.seat else bold_seat_name(view, seat)
        cells.append(f"{name}{NO_BREAK_SPACE}{count}")
    return ", ".join(cells)


# What has happened in one round since the person's last move there


def how_it_ended(view: TableView, own: OwnView, round_: RoundView) -> str:
    """Return the tricks that ended a round, and then its scores.

    Where last cards play themselves at once, a round ends with two tricks that its
    players have not seen. Those are told in full, and any earlier unseen ones in brief.
    """
    if _has_seen_last_trick_begin(view, own, round_):
        ending = last_trick.last_trick(view, round_)
    else:
        ending = _unseen_ending(view, own, round_)

    if len(view.seats) <= _MAX_SEATS_FOR_EVERY_SCORE or wants_words():
        return join_lines(ending, round_results.titled_score_lines(view, round_))
    items = small_print(itemised_score(round_.scores[own.seat]))
    return join_lines(ending, round_results.my_points(round_), items)


def _has_seen_last_trick_begin(
    view: TableView, own: OwnView, round_: RoundView
) -> bool:
    # Only in a game whose cards come one by one does a result get its own moment.
    is_paced = view.is_live and view.result_shown_of > 0
    has_played_to_it = _trick_of_last_move(own, round_) == round_.size
    # With one card each, the trick of a person's last move may be that of their bid.
    has_only_bid = round_.size == 1 and view.origin.clocks
    return is_paced or (has_played_to_it and not has_only_bid)


def _unseen_ending(view: TableView, own: OwnView, round_: RoundView) -> str:
    first_told_in_full = round_.size - 1
    lines = [
        unseen_tricks(view, own, round_, last=first_told_in_full - 1),
        tricks.describe_tricks(view, round_, first_trick=first_told_in_full),
    ]
    last_card = round_.card_of(own.seat, round_.size)
    if last_card and not _was_declared(last_card):
        lines.append(small_print(_("Your last card played itself.")))
    return join_lines(*lines)


def _was_declared(card: Card) -> bool:
    """Return whether its player had to say how to play the card, as for the Tigress."""
    return as_held(card) is not card


def outcome_of_last_move(view: TableView, own: OwnView, round_: RoundView) -> str:
    """Say what came of the person's move in a round that their hand no longer shows."""
    if round_.scores:
        return how_it_ended(view, own, round_)

    trick_of_move = _trick_of_last_move(own, round_)
    cards = _my_cards(view, own, round_, trick_of_move)
    if not cards:
        return ""
    played = _("Round {number}: you played {card}", number=round_.number, card=cards)

    last_finished = len(round_.tricks)
    if last_finished < trick_of_move:
        return small_print(played)
    if last_finished > trick_of_move:
        played = round_name(round_.number)  # The line for its trick names the card.
    return join_lines(
        small_print(played),
        unseen_tricks(view, own, round_, last=last_finished - 1),
        tricks.describe_tricks(view, round_, first_trick=last_finished),
    )


def tricks_so_far(
    view: TableView, own: OwnView, round_: RoundView, *, shows_every_trick: bool = False
) -> str:
    """Tell of a round's last trick, and in brief of any earlier ones that are news."""
    if shows_every_trick and round_.tricks:
        return tricks.describe_tricks(view, round_)
    return join_lines(
        unseen_tricks(view, own, round_, last=len(round_.tricks) - 1),
        last_trick.just_now(view, round_),
    )


def unseen_tricks(view: TableView, own: OwnView, round_: RoundView, last: int) -> str:
    """Return a line for each trick that has ended since the person acted in the round.

    The lines go up to the trick whose number is `last`.
    """
    first = _trick_of_last_move(own, round_)
    lines = [
        small_print(_trick_in_brief(view, own, round_, number))
        for number in range(first, last + 1)
    ]
    return join_lines(*lines)


def _trick_of_last_move(own: OwnView, round_: RoundView) -> int:
    """Return the number of the trick in play at the person's last move or order."""
    tricks_over_then = own.acted_after.get(round_.number, 0)
    return tricks_over_then + 1


def _trick_in_brief(
    view: TableView, own: OwnView, round_: RoundView, number: int
) -> str:
    outcome = tricks.describe_outcome(view, round_.tricks[number - 1])
    cards = _my_cards(view, own, round_, number)
    played = _("you played {card}", card=cards) if cards else _("you sat out")
    summary = join_with_dots(f"{tricks.trick_prefix(number)} {outcome}", played)
    return join_lines(summary, tricks.describe_powers_after(view, round_, number))


def _my_cards(
    view: TableView, own: OwnView, round_: RoundView, trick_number: int
) -> str:
    """Name the person's cards in a trick. With the Volley, there can be two or none."""
    return " + ".join(
        card_text(view.rules, card) for card in round_.cards_of(own.seat, trick_number)
    )


# The moves that were made for the person


def by_the_stand_in(
    view: TableView, seat: int, moves: Sequence[MoveMadeForPerson], timed_out: bool
) -> str:
    """List those of the moves that the stand-in made, or return "" if it made none.

    If `view` is a spectator's, the bids that are still secret are only counted.
    """
    stand_in_moves = [move for move in moves if not move.by_order]
    if not stand_in_moves:
        return ""
    if timed_out:
        heading = "⏱️ " + _("Your time ran out, so the stand-in moved for you.")
    else:
        heading = _("The stand-in moved for you.")
    return join_lines(heading, small_print(_list_moves(view, seat, stand_in_moves)))


def _by_orders(view: TableView, own: OwnView) -> str:
    """List the moves that the person's orders made, or give a count if that is long."""
    moves = [move for move in own.made_for if move.by_order]
    if not moves:
        return ""
    card_count = sum(move.decision is Decision.PLAY for move in moves)
    if card_count > _MAX_ORDERED_CARDS_LISTED:
        return "📌 " + ngettext(
            "Your orders played {n} card. Its round shows it.",
            "Your orders played {n} cards. Each round shows which.",
            card_count,
        )
    heading = "📌 " + _("Played by your orders")
    return join_with_dots(heading, _list_moves(view, own.seat, moves))


def _list_moves(view: TableView, seat: int, moves: Sequence[MoveMadeForPerson]) -> str:
    """List the latest moves by round. Earlier moves and secret bids get a count."""
    described_moves = []
    for move in moves:
        description = _describe_move(view, seat, move)
        if description:
            described_moves.append((move.round, description))

    descriptions_by_round: dict[int, list[str]] = {}
    for round_number, description in described_moves[-_MAX_MOVES_LISTED:]:
        descriptions_by_round.setdefault(round_number, []).append(description)

    cells = []
    for round_number, descriptions in sorted(descriptions_by_round.items()):
        cell = f"{round_name(round_number)}: {', '.join(descriptions)}"
        # Replacing the first two spaces keeps "Round 3:" on a line with its first move.
        cells.append(cell.replace(" ", NO_BREAK_SPACE, 2))

    earlier_count = len(described_moves) - _MAX_MOVES_LISTED
    if earlier_count > 0:
        cells.append(ngettext("{n} earlier move", "{n} earlier moves", earlier_count))
    secret_count = len(moves) - len(described_moves)
    if secret_count:
        secret_bids = ngettext(
            "{n} secret bid, which your hand shows",
            "{n} secret bids, which your hand shows",
            secret_count,
        )
        cells.append(secret_bids)
    return join_with_dots(*cells)


def _describe_move(view: TableView, seat: int, move: MoveMadeForPerson) -> str:
    """Put a move into words, or return "" for a bid that is secret in this view."""
    round_ = view.rounds[move.round - 1]
    if move.decision is Decision.BID:
        bid = round_.bid_after(seat, trick_number=0)
        return "" if bid is None else _("a bid of {bid}", bid=bid)
    if move.decision is Decision.SHOT:  # The choice of grapeshot or a cannonball.
        return _("the choice of shot")
    if move.decision is Decision.PLANK:
        return _("the Pirate for the Plank")
    card = move.card_in(round_, seat)
    if card:
        return card_text(view.rules, card)

    # Every other decision is the power of one Pirate.
    pirate = next(pirate for pirate, power in POWERS.items() if power is move.decision)
    return _("the power of {pirate}", pirate=_(PIRATE_NAMES[pirate]))
