"""`/skullking play`: a card by its name."""

from collections.abc import Sequence

from club.tables.views import TableView
from cogs.core.commands import Typed
from cogs.core.hands import show_hand
from cogs.core.routes import dispatch
from cogs.core.tap import Tap
from cogs.core.which_table import likely_tables, my_tables
from cogs.i18n import _
from cogs.table import routes
from cogs.table.play import play_card
from cogs.table.screens.my_cards import play_button
from cogs.ui.card_reading import read_typed
from cogs.ui.cards import spoken
from cogs.ui.controls import MAX_OPTIONS, rows
from cogs.ui.focus import Focus
from cogs.ui.parts import screen
from cogs.ui.text import dotted, round_name
from game.cards import BY_ID, Card, Kind, as_held, as_playable
from game.following import as_it_falls, as_offered
from game.notation import BadCard, candidates
from game.spelling import folded, words_of
from game.views import RoundView


async def play_typed(tap: Tap, card: Typed) -> None:
    """`card` is a suggestion's value, which is a button's id, or else a card in the player's own words."""
    if card.startswith(f"{routes.play.name}:"):
        await dispatch(tap, card)
        return
    # A phone may send a suggestion's label in place of its value.
    words, *where = card.split("·")
    typed = read_typed(words, expect_one=True)
    if len(typed) != 1:
        await tap.answer.send_private(
            _("Name one card, such as `green 7`, or pick one from the list.")
        )
        return
    meant, edition = _ways_meant(typed[0].code), typed[0].edition
    turns = [turn for turn in await _my_turns(tap) if _is_at(*turn, where)]
    # Of two copies of a card either will do, unless they have different powers.
    fitting = (
        (view, round_, each)
        for view, round_ in turns
        for each in _playable(round_)
        if each in meant
    )
    plays = {
        (view.id, r.number, spoken(view.rules, each)): (view, r, each)
        for view, r, each in fitting
    }
    # Red is played as green in the other edition, but whoever types it may be thinking of another table.
    if len(plays) > 1 or any(
        edition not in (None, view.rules.edition) for view, _r, _card in plays.values()
    ):
        buttons = [play_button(*play, _describe(*play)) for play in plays.values()]
        question = (
            _("Which do you mean?") if len(plays) > 1 else _("Do you mean this card?")
        )
        await tap.answer.send_private(screen(question, *rows(buttons[:MAX_OPTIONS])))
    elif turns:
        view, round_ = turns[0]
        held = next((each for each in meant if as_held(each) in round_.hand), meant[0])
        view, round_, chosen = next(iter(plays.values()), (view, round_, held))
        await play_card(
            tap,
            await tap.tables.load(view.id),
            round_.number,
            round_.trick_number,
            chosen,
        )
    elif where:
        await tap.answer.send_private(
            _("It is not your turn there, so nothing was played.")
        )
    elif owing := [
        view
        for view in map(tap.tables.view, await likely_tables(tap, unlisted_too=True))
        if view.awaiting_me
    ]:
        await show_hand(
            tap, owing[0], Focus(note=_("This comes before a card:")), fresh=True
        )
    else:
        await tap.answer.send_private(
            _("It is not your turn to play a card at any table.")
        )


async def card_suggestions(tap: Tap, typed: str) -> list[tuple[str, str]]:
    """Label and value for each card that the caller may play now."""
    plays = [
        (view, round_, card)
        for view, round_ in await _my_turns(tap)
        for card in _playable(round_)
    ]
    wanted, meant = folded(typed.strip()), _cards_meant(typed)
    return [
        (
            _describe(view, round_, card),
            routes.play(view.id, round_.number, round_.trick_number, card),
        )
        for view, round_, card in plays
        if card in meant
        or wanted in folded(f"{_describe(view, round_, card)} {card.id}")
    ]


def _cards_meant(typed: str) -> list[Card]:
    try:
        return [
            card for each in read_typed(typed, True) for card in _ways_meant(each.code)
        ]
    except BadCard:
        return []


def _ways_meant(code: str) -> tuple[Card, ...]:
    """A number may also be the pack's card that counts as it: "green 7" for the new green 7."""
    named = candidates(code)
    first = named[0]
    alike = (
        each
        for each in BY_ID.values()
        if (each.suit, each.rank) == (first.suit, first.rank)
    )
    also = alike if first.kind is Kind.NUMBER else (*named, as_held(first))
    return tuple(dict.fromkeys((*as_playable(named), *also)))


def _playable(round_: RoundView) -> list[Card]:
    offered = as_offered(round_.hand, round_.suit)
    return [
        card for card in offered if as_it_falls(card, round_.suit) in round_.playable
    ]


def _is_at(view: TableView, round_: RoundView, where: Sequence[str]) -> bool:
    """Whether the rest of a suggestion's label names this round and table."""
    return all(
        words_of(each) in (words_of(round_name(round_.number)), words_of(view.name))
        for each in where
    )


async def _my_turns(tap: Tap) -> list[tuple[TableView, RoundView]]:
    for find in (likely_tables, my_tables):
        views = [tap.tables.view(table) for table in await find(tap, unlisted_too=True)]
        if turns := [
            (view, round_)
            for view in views
            for round_ in view.awaiting_me
            if round_.playable
        ]:
            return turns
    return []


def _describe(view: TableView, round_: RoundView, card: Card) -> str:
    return dotted(spoken(view.rules, card), round_name(round_.number), view.name)
