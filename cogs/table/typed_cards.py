"""The command `/skullking play`, which plays a card by its name."""

from collections.abc import Sequence
from typing import NamedTuple

from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.commands import FreeText
from cogs.core.hands import show_hand
from cogs.core.routes import dispatch
from cogs.core.tap import Tap
from cogs.core.which_table import likely_tables, my_tables
from cogs.table import routes
from cogs.table.play import play_card
from cogs.table.screens.my_cards import play_button
from cogs.ui.card_reading import read_typed
from cogs.ui.controls import MAX_OPTIONS, rows
from cogs.ui.focus import Focus
from cogs.ui.parts import screen
from game.cards import BY_ID, Card, Kind, as_held, as_playable
from game.following import card_laid_down, ways_shown_to_player
from game.notation import BadCard, TypedCard, candidates
from game.notation.spelling import folded, words_of
from game.views import RoundView
from presentation.cards import card_in_words
from presentation.i18n import _
from presentation.text import join_with_dots, round_name


class _WaitingRound(NamedTuple):
    """A round in which it is the caller's turn to play a card, with its table."""

    view: TableView
    round: RoundView


class _CardPlay(NamedTuple):
    """A card that the caller might play, and where."""

    view: TableView
    round: RoundView
    card: Card

    @property
    def card_name(self) -> str:
        return card_in_words(self.view.rules, self.card)

    @property
    def label(self) -> str:
        """A label such as "green 7 · Round 3 · Salty Gull"."""
        return join_with_dots(
            self.card_name, round_name(self.round.number), self.view.name
        )


async def play_command(tap: Tap, card: FreeText) -> None:
    """Play the card that is named, or ask which is meant.

    If the player picked one of `suggest_cards`, `card` is the id of that card's button.
    Otherwise it is their own words.
    """
    if card.startswith(f"{routes.play.name}:"):
        await dispatch(tap, card)
        return

    # A phone may send a suggestion's label in place of its value. The card's name is
    # then followed by the names of the round and the table.
    card_words, *place_names = card.split("·")
    typed_cards = read_typed(card_words, expect_one=True)
    if len(typed_cards) != 1:
        await tap.answer.send_private(
            _("Name one card, such as `green 7`, or pick one from the list.")
        )
        return

    waiting_rounds = [
        waiting
        for waiting in await _find_waiting_rounds(tap)
        if _fits_place_names(waiting, place_names)
    ]
    if waiting_rounds:
        await _play_or_ask(tap, typed_cards[0], waiting_rounds)
    elif place_names:
        await tap.answer.send_private(
            _("It is not your turn there, so nothing was played.")
        )
    else:
        await _explain_that_no_card_is_due(tap)


async def _play_or_ask(
    tap: Tap, typed_card: TypedCard, waiting_rounds: Sequence[_WaitingRound]
) -> None:
    """Play the typed card if there is no doubt about how and where, or else ask."""
    meant_cards = _list_cards_meant(typed_card.code)
    legal_plays = _list_legal_plays(waiting_rounds)
    plays = _without_copies([play for play in legal_plays if play.card in meant_cards])
    if not plays:
        # Trying the card all the same gets the player the reason why it is illegal.
        await _play(tap, _guess_illegal_play(waiting_rounds[0], meant_cards))
        return

    # Some names belong to one edition: the classic red is the modern green. Someone who
    # uses the other edition's name may be thinking of another table, so they are asked.
    fits_edition = typed_card.edition in (None, plays[0].view.rules.edition)
    if len(plays) == 1 and fits_edition:
        await _play(tap, plays[0])
    else:
        await _ask_which_play(tap, plays)


def _without_copies(plays: Sequence[_CardPlay]) -> list[_CardPlay]:
    """Keep one play for each name of a card in each round.

    Cards with the same name, such as two Escapes, are interchangeable. Pirates with
    different powers have different names, and so are all kept.
    """
    by_place_and_name = {
        (play.view.id, play.round.number, play.card_name): play for play in plays
    }
    return list(by_place_and_name.values())


def _guess_illegal_play(
    waiting: _WaitingRound, meant_cards: Sequence[Card]
) -> _CardPlay:
    """Return a play of one of these cards, preferring a card that the caller holds."""
    held_cards = [card for card in meant_cards if as_held(card) in waiting.round.hand]
    card = held_cards[0] if held_cards else meant_cards[0]
    return _CardPlay(waiting.view, waiting.round, card)


async def _play(tap: Tap, play: _CardPlay) -> None:
    table = await tap.tables.load(play.view.id)
    await play_card(tap, table, play.round.number, play.round.trick_number, play.card)


async def _ask_which_play(tap: Tap, plays: Sequence[_CardPlay]) -> None:
    has_several = len(plays) > 1
    question = _("Which do you mean?") if has_several else _("Do you mean this card?")
    buttons = [
        play_button(play.view, play.round, play.card, play.label)
        for play in plays[:MAX_OPTIONS]
    ]
    await tap.answer.send_private(screen(question, *rows(buttons)))


async def _explain_that_no_card_is_due(tap: Tap) -> None:
    """Show a hand that awaits another move, such as a bid, or say no card is due."""
    tables = await likely_tables(tap, unlisted_too=True)
    for table in tables:
        view = tap.tables.view(table)
        if view.rounds_awaiting_me:
            focus = Focus(note=_("This comes before a card:"))
            await show_hand(tap, view, focus, fresh=True)
            return
    await tap.answer.send_private(_("It is not your turn to play a card at any table."))


async def suggest_cards(tap: Tap, typed: str) -> list[tuple[str, str]]:
    """Return a label and a button's id for each legal card that fits the text."""
    waiting_rounds = await _find_waiting_rounds(tap)
    wanted = folded(typed.strip())
    meant_cards = _read_cards_meant(typed)

    suggestions = []
    for play in _list_legal_plays(waiting_rounds):
        searched_text = folded(f"{play.label} {play.card.id}")
        if play.card in meant_cards or wanted in searched_text:
            button_id = routes.play(
                play.view.id, play.round.number, play.round.trick_number, play.card
            )
            suggestions.append((play.label, button_id))
    return suggestions


# What a text can mean


def _read_cards_meant(typed: str) -> list[Card]:
    """Return every card that a text can mean, or none if it cannot be read."""
    cards: list[Card] = []
    try:
        for typed_card in read_typed(typed, expect_one=True):
            cards += _list_cards_meant(typed_card.code)
    except BadCard:
        return []
    return cards


def _list_cards_meant(code: str) -> list[Card]:
    """Return every card that a code can mean, in every way in which it can be played.

    A number also means any card of the Expansion Pack with that suit and rank. So
    "green 7" may be the pack's second green 7.
    """
    named_cards = candidates(code)
    # If the code names several cards, they are all of one kind, such as the Pirates.
    example = named_cards[0]
    cards = list(as_playable(named_cards))
    if example.kind is Kind.NUMBER:
        cards += [
            card
            for card in BY_ID.values()
            if card.suit == example.suit and card.rank == example.rank
        ]
    else:
        # `as_playable` gave the Wild 15 only with a colour declared. When trump is led
        # it is offered without one, as it is held in the hand, so add that form too.
        cards += named_cards
        cards.append(as_held(example))
    return list(dict.fromkeys(cards))


def _fits_place_names(waiting: _WaitingRound, place_names: Sequence[str]) -> bool:
    """Return whether each of these names is that of the round or of its table."""
    round_words = words_of(round_name(waiting.round.number))
    table_words = words_of(waiting.view.name)
    return all(words_of(name) in (round_words, table_words) for name in place_names)


# What the caller can play


async def _find_waiting_rounds(tap: Tap) -> list[_WaitingRound]:
    """Return the rounds that wait for the caller's card.

    Look first at the tables that the caller likely means, such as those in this
    channel. Only if no round waits there, look at their other tables. `unlisted_too`
    includes the tables that lists of games leave out.
    """
    tables = await likely_tables(tap, unlisted_too=True)
    waiting_rounds = _list_waiting_rounds(tap, tables)
    if waiting_rounds:
        return waiting_rounds
    tables = await my_tables(tap, unlisted_too=True)
    return _list_waiting_rounds(tap, tables)


def _list_waiting_rounds(tap: Tap, tables: Sequence[Table]) -> list[_WaitingRound]:
    waiting_rounds = []
    for table in tables:
        view = tap.tables.view(table)
        for round_ in view.rounds_awaiting_me:
            if round_.playable:
                waiting_rounds.append(_WaitingRound(view, round_))
    return waiting_rounds


def _list_legal_plays(waiting_rounds: Sequence[_WaitingRound]) -> list[_CardPlay]:
    plays = []
    for view, round_ in waiting_rounds:
        # A Wild 15 is offered in each colour. But `playable` lists cards as they are
        # laid down, and a Wild 15 that joins the led suit is laid down with no colour.
        for card in ways_shown_to_player(round_.hand, round_.suit):
            if card_laid_down(card, round_.suit) in round_.playable:
                plays.append(_CardPlay(view, round_, card))
    return plays
