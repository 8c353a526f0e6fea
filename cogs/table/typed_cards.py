"""`/skullking play`: a card by its name."""

from club.tables.views import TableView
from cogs.core.commands import Typed
from cogs.core.hands import show_hand
from cogs.core.tap import Tap
from cogs.core.verbs import dispatch
from cogs.core.which_table import likely_tables, my_tables
from cogs.i18n import _
from cogs.table import verbs
from cogs.table.play import play_card
from cogs.table.screens.my_cards import play_button
from cogs.ui.cards import card_reader, spoken
from cogs.ui.controls import MAX_OPTIONS, rows
from cogs.ui.focus import Focus
from cogs.ui.parts import screen
from cogs.ui.text import dotted, round_name
from game.cards import Card, as_held, as_playable
from game.notation import candidates
from game.views import RoundView


async def play_typed(tap: Tap, card: Typed) -> None:
    """`card` is a suggestion's value, which is a button's id, or else a card in the player's own words."""
    if card.startswith(f"{verbs.play.name}:"):
        await dispatch(tap, card)
        return
    codes = card_reader().codes(card)
    if len(codes) != 1:
        await tap.say(_("Name one card, such as `green 7`, or pick one from the list."))
        return
    meant = as_playable(candidates(codes[0]))
    turns = await _my_turns(tap)
    # Of two copies of a card either will do, unless they have different powers.
    fitting = ((view, round_, each) for view, round_ in turns for each in round_.playable if each in meant)
    plays = {(view.id, r.number, spoken(view.rules, each)): (view, r, each) for view, r, each in fitting}
    if len(plays) > 1:
        buttons = [play_button(*play, _describe(*play)) for play in plays.values()]
        await tap.reply(screen(_("Which do you mean?"), *rows(buttons[:MAX_OPTIONS])))
    elif turns:
        view, round_ = turns[0]
        held = next((each for each in meant if as_held(each) in round_.hand), meant[0])
        view, round_, chosen = next(iter(plays.values()), (view, round_, held))
        await play_card(tap, await tap.table(view.id), round_.number, round_.trick_number, chosen)
    elif owing := [view for view in map(tap.view, await likely_tables(tap)) if view.awaiting_me]:
        await show_hand(tap, owing[0], Focus(note=_("This comes before a card:")), fresh=True)
    else:
        await tap.say(_("It is not your turn to play a card at any table."))


async def card_suggestions(tap: Tap, typed: str) -> list[tuple[str, str]]:
    """Label and value for each card that the caller may play now."""
    plays = [(view, round_, card) for view, round_ in await _my_turns(tap) for card in round_.playable]
    wanted = typed.strip().casefold()
    return [
        (_describe(view, round_, card), verbs.play(view.id, round_.number, round_.trick_number, card))
        for view, round_, card in plays
        if wanted in _describe(view, round_, card).casefold() or card.id.casefold().startswith(wanted)
    ]


async def _my_turns(tap: Tap) -> list[tuple[TableView, RoundView]]:
    for find in (likely_tables, my_tables):
        views = [tap.view(table) for table in await find(tap)]
        if turns := [(view, round_) for view in views for round_ in view.awaiting_me if round_.playable]:
            return turns
    return []


def _describe(view: TableView, round_: RoundView, card: Card) -> str:
    return dotted(spoken(view.rules, card), round_name(round_.number), view.name)
