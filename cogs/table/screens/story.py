"""What happened while a person was not looking, and what was done for them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from club.tables.news import Progress
from club.tables.seat import MoveMadeForPerson
from club.tables.views import OwnView, TableView
from cogs.i18n import _, ngettext, wants_words
from cogs.table.screens import felt, pictures
from cogs.ui import moments, tricks
from cogs.ui.cards import card_text
from cogs.ui.faces import PIRATE_NAMES
from cogs.ui.names import bold_seat_name
from cogs.ui.parts import Part
from cogs.ui.results import itemised_score
from cogs.ui.text import join_lines, join_with_dots, round_name, signed, small_print
from game import bid_outlook
from game.cards import as_held
from game.moves import Decision
from game.options.powers import POWERS
from game.scoring import totals
from game.tricks import Trick
from game.views import RoundView

MOMENTS_TOLD = 2
ROUNDS_TOLD = 3
"""News of more rounds than this is summed up."""
ORDERS_TOLD = 4
MOVES_TOLD = 10
SEATS_WITH_ROOM = 6
"""The most seats at which a phone has room for an itemised score above the bids."""


class Stretch(NamedTuple):
    """The tricks of one round that are news."""

    round: RoundView
    start: int
    stop: int

    @property
    def tricks(self) -> Sequence[Trick]:
        return self.round.tricks[self.start : self.stop]

    @property
    def ends_the_round(self) -> bool:
        return self.stop == self.round.size


def stretches(view: TableView, since: Progress, until: Progress) -> list[Stretch]:
    every = (
        Stretch(each, since.get(each.number, 0), until.get(each.number, 0))
        for each in view.rounds
    )
    return [each for each in every if each.tricks]


def who_leads(view: TableView, since: Progress, until: Progress) -> str:
    before, after = (
        totals(
            len(view.seats),
            (each.scores for each in view.rounds if at.get(each.number) == each.size),
        )
        for at in (since, until)
    )
    return moments.describe_leader(view, before, after) if any(after) else ""


def news(
    view: TableView,
    own: OwnView,
    told: Sequence[Stretch],
    lead: str,
    with_picture: bool,
) -> list[Part]:
    """Who leads, the rounds that were scored, and who took the tricks."""
    if not (told or _by_orders(view, own)):
        return []
    new_tricks = [trick for stretch in told for trick in stretch.tricks]
    shouts = moments.best_first(view, new_tricks)[:MOMENTS_TOLD]
    if len(told) > ROUNDS_TOLD:
        rounds = _summed_up(view, own, told)
    else:
        rounds = join_lines(
            *(small_print(_round_in_brief(view, own, each)) for each in told)
        )
    cries = (small_print(_cry_with_its_round(view, trick)) for trick in shouts)
    text = join_lines(
        "### " + _("Since you last looked"),
        lead,
        rounds,
        *cries,
        small_print(_by_orders(view, own)),
    )
    return [text, pictures.rare_capture(view, shouts) if with_picture else None]


def _cry_with_its_round(view: TableView, trick: Trick) -> str:
    round_ = bid_outlook.round_of(view.rounds, trick)
    return join_with_dots(
        round_name(round_.number), tricks.describe_outcome(view, trick)
    )


def my_scores(own: OwnView, rounds: Iterable[RoundView]) -> str:
    scored = (
        f"{round_name(each.number)} **{signed(each.scores[own.seat].points)}**"
        for each in rounds
    )
    return join_with_dots(*(each.replace(" ", "\u00a0") for each in scored))


def unseen_tricks(view: TableView, own: OwnView, round_: RoundView, last: int) -> str:
    """Return a line for each trick that has ended since the person acted in the round.

    The lines go up to the trick whose number is `last`.
    """
    first = own.acted_after.get(round_.number, 0) + 1
    return join_lines(
        *(
            small_print(_trick_in_brief(view, own, round_, number))
            for number in range(first, last + 1)
        )
    )


def how_it_ended(view: TableView, own: OwnView, round_: RoundView) -> str:
    """Return the person's score for a round, and how the round ended.

    Last cards play themselves, so a round ends with two tricks that its players have
    not seen.
    """
    mine = round_.card_of(own.seat, round_.size)
    score = round_.scores[own.seat]
    return join_lines(
        _(
            "Round {number}: you scored **{points}**",
            number=round_.number,
            points=signed(score.points),
        ),
        small_print(itemised_score(score))
        if len(view.seats) <= SEATS_WITH_ROOM or wants_words()
        else None,
        felt.reveal(view, round_) if round_.size == 1 else None,
        unseen_tricks(view, own, round_, round_.size - 2),
        tricks.describe_tricks(view, round_, round_.size - 1),
        small_print(_("Your last card played itself."))
        if mine and as_held(mine) is mine
        else None,
    )


def round_left(view: TableView, own: OwnView, round_: RoundView) -> str:
    """Say what came of the person's move in a round that their hand has since left."""
    if round_.scores:
        return how_it_ended(view, own, round_)
    acted_after, done = own.acted_after.get(round_.number, 0), len(round_.tricks)
    if not (cards := _my_cards(view, own, round_, acted_after + 1)):
        return ""
    played = _("Round {number}: you played {card}", number=round_.number, card=cards)
    ended = join_lines(
        unseen_tricks(view, own, round_, done - 1),
        tricks.describe_tricks(view, round_, done),
    )
    return join_lines(small_print(played), ended if done > acted_after else None)


def by_the_stand_in(
    view: TableView, seat: int, made: Sequence[MoveMadeForPerson], timed_out: bool
) -> str:
    """From a spectator's view, it keeps the secret bids."""
    if not (moves := _moves(view, seat, [each for each in made if not each.by_order])):
        return ""
    why = (
        "⏱️ " + _("Your time ran out, so the stand-in moved for you.")
        if timed_out
        else None
    )
    return join_lines(why or _("The stand-in moved for you."), small_print(moves))


def _by_orders(view: TableView, own: OwnView) -> str:
    made = [each for each in own.made_for if each.by_order]
    if (count := sum(each.decision is Decision.PLAY for each in made)) > ORDERS_TOLD:
        return "📌 " + ngettext(
            "Your orders played {n} card. Its round shows it.",
            "Your orders played {n} cards. Each round shows which.",
            count,
        )
    return (
        join_with_dots("📌 " + _("Played by your orders"), _moves(view, own.seat, made))
        if made
        else ""
    )


def _moves(view: TableView, seat: int, made: Sequence[MoveMadeForPerson]) -> str:
    told = [(each.round, text) for each in made if (text := _move(view, seat, each))]
    secret, untold = len(made) - len(told), len(told) - MOVES_TOLD
    by_round = groupby(
        sorted(told[-MOVES_TOLD:], key=lambda each: each[0]), key=lambda each: each[0]
    )
    return join_with_dots(
        *(
            (
                f"{round_name(number)}: {', '.join(text for _number, text in moves)}"
            ).replace(" ", "\u00a0", 2)
            for number, moves in by_round
        ),
        ngettext("{n} earlier move", "{n} earlier moves", untold)
        if untold > 0
        else None,
        ngettext(
            "{n} secret bid, which your hand shows",
            "{n} secret bids, which your hand shows",
            secret,
        )
        if secret
        else None,
    )


def _move(view: TableView, seat: int, made: MoveMadeForPerson) -> str:
    round_ = view.rounds[made.round - 1]
    if made.decision is Decision.BID:
        return (
            ""
            if (bid := round_.bid_after(seat, 0)) is None
            else _("a bid of {bid}", bid=bid)
        )
    if made.decision is Decision.SHOT:
        return _("the choice of shot")
    if made.decision is Decision.PLANK:
        return _("the Pirate for the Plank")
    if card := made.card_in(round_, seat):
        return card_text(view.rules, card)
    pirate = next(
        _(PIRATE_NAMES[card])
        for card, power in POWERS.items()
        if power is made.decision
    )
    return _("the power of {pirate}", pirate=pirate)


def _round_in_brief(view: TableView, own: OwnView, stretch: Stretch) -> str:
    round_ = stretch.round
    takers = Counter(trick.winner for trick in stretch.tricks)
    taken = ", ".join(
        _took(view, own, seat, count) for seat, count in takers.most_common()
    )
    brief = f"{round_name(round_.number)}: {taken}"
    if not stretch.ends_the_round:
        return brief
    return join_with_dots(
        brief,
        _("you scored **{points}**", points=signed(round_.scores[own.seat].points)),
    )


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


def _summed_up(view: TableView, own: OwnView, told: Sequence[Stretch]) -> str:
    takers = Counter(
        trick.winner
        for each in told
        for trick in each.tricks
        if trick.winner is not None
    )
    who = {
        seat: _("you") if seat == own.seat else bold_seat_name(view, seat)
        for seat in takers
    }
    taken = ", ".join(
        f"{who[seat]}\u00a0{count}" for seat, count in takers.most_common()
    )
    scored = my_scores(own, (each.round for each in told if each.ends_the_round))
    return join_lines(
        _("You scored: {rounds}", rounds=scored) if scored else None,
        *_my_bids(own, [each for each in told if not each.ends_the_round]),
        small_print(_("Tricks taken: {names}", names=taken)) if taken else None,
    )


def _my_bids(own: OwnView, told: Sequence[Stretch]) -> Iterator[str]:
    """Name the rounds in which the person's tricks have met their bid, or broken it."""
    met, over = [], []
    for round_, start, stop in told:
        before, after = (
            sum(each.winner == own.seat for each in round_.tricks[:at])
            for at in (start, stop)
        )
        bid = round_.bid_after(own.seat, stop) or 0
        if before < bid == after:
            met.append(str(round_.number))
        elif before <= bid < after:
            over.append(str(round_.number))
    if met:
        yield f"{felt.FULL} " + ngettext(
            "Bid met in round {numbers}",
            "Bid met in rounds {numbers}",
            len(met),
            numbers=", ".join(met),
        )
    if over:
        yield f"{felt.OVER} " + ngettext(
            "Too many in round {numbers}",
            "Too many in rounds {numbers}",
            len(over),
            numbers=", ".join(over),
        )


def _my_cards(
    view: TableView, own: OwnView, round_: RoundView, trick_number: int
) -> str:
    return " + ".join(
        card_text(view.rules, card) for card in round_.cards_of(own.seat, trick_number)
    )


def _trick_in_brief(
    view: TableView, own: OwnView, round_: RoundView, number: int
) -> str:
    mine = _my_cards(view, own, round_, number)
    played = _("you played {card}", card=mine) if mine else _("you sat out")
    told = join_with_dots(
        f"{tricks.trick_prefix(number)} "
        f"{tricks.describe_outcome(view, round_.tricks[number - 1])}",
        played,
    )
    return join_lines(told, tricks.describe_powers_after(view, round_, number))
