"""Bidding and playing."""

from dataclasses import replace

from club.tables import play
from club.tables.service import Action
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.router import dispatch, parse, route
from cogs.core.tap import Tap
from cogs.core.which_table import likely_tables, my_tables
from cogs.i18n import _
from cogs.table.hand import act, coming_back, look, show_hand, slipped
from cogs.table.screens.bidding import bid_form
from cogs.table.screens.my_cards import play_button
from cogs.ui.cards import card_reader, spoken
from cogs.ui.controls import MAX_OPTIONS, custom_id, rows
from cogs.ui.focus import Focus, Turn
from cogs.ui.parts import screen
from cogs.ui.text import dotted
from game.cards import Card, as_held, as_playable
from game.moves import Decision
from game.notation import candidates
from game.views import RoundView


@route("bid")
async def bid(tap: Tap, table: Table, round_number: int | None = None, tricks_bid: int | None = None) -> None:
    if round_number is None:
        await _open_bid_form(tap, table)
        return
    count = parse(int, "".join(tap.fields.get("bid") or [])) if tricks_bid is None else tricks_bid
    await _move(
        tap,
        table,
        Turn(round_number, 0, Decision.BID),
        lambda change: play.bid(change, tap.caller, round_number, count),
    )


@route("play")
async def play_card(tap: Tap, table: Table, round_number: int, trick: int, card: Card) -> None:
    await _move(
        tap,
        table,
        Turn(round_number, trick, Decision.PLAY),
        lambda change: play.play(change, tap.caller, round_number, trick, card),
    )


@route("choose")
async def choose(
    tap: Tap, table: Table, round_number: int, trick: int, decision: Decision, number: str = ""
) -> None:
    payload = number or " ".join(map(str, tap.data.get("values", [])))
    await _move(
        tap,
        table,
        Turn(round_number, trick, decision),
        lambda change: play.decide(change, tap.caller, round_number, trick, decision, payload),
    )


async def play_typed(tap: Tap, typed: str) -> None:
    """`typed` is a suggestion's value, which is a button's id, or else a card in the player's own words."""
    if typed.startswith("play:"):
        await dispatch(tap, typed)
        return
    codes = card_reader().codes(typed)
    if len(codes) != 1:
        await tap.say(_("Name one card, such as `green 7`, or pick one from the list."))
        return
    meant = as_playable(candidates(codes[0]))
    turns = await _my_turns(tap)
    # Of two copies of a card either will do, unless they have different powers.
    plays = {
        (view.id, round_.number, spoken(view.rules, card)): (view, round_, card)
        for view, round_ in turns
        for card in round_.playable
        if card in meant
    }
    if len(plays) > 1:
        buttons = [play_button(*each, _describe(*each)) for each in plays.values()]
        await tap.reply(screen(_("Which do you mean?"), *rows(buttons[:MAX_OPTIONS])))
    elif turns:
        view, round_ = turns[0]
        held = next((card for card in meant if as_held(card) in round_.hand), meant[0])
        view, round_, card = next(iter(plays.values()), (view, round_, held))
        await play_card(tap, await tap.table(view.id), round_.number, round_.trick_number, card)
    elif owing := [view for view in map(tap.view, await likely_tables(tap)) if view.awaiting_me]:
        await show_hand(tap, owing[0], Focus(note=_("This comes before a card:")), fresh=True)
    else:
        await tap.say(_("It is not your turn to play a card at any table."))


async def card_suggestions(tap: Tap, typed: str) -> list[tuple[str, str]]:
    """Label and value for each card that the caller may play now."""
    plays = [(view, round_, card) for view, round_ in await _my_turns(tap) for card in round_.playable]
    wanted = typed.strip().casefold()
    return [
        (
            _describe(view, round_, card),
            custom_id("play", view.id, round_.number, round_.trick_number, card.id),
        )
        for view, round_, card in plays
        if wanted in _describe(view, round_, card).casefold() or card.id.casefold().startswith(wanted)
    ]


async def _move(tap: Tap, table: Table, turn: Turn, action: Action) -> None:
    """Whatever comes of it, the answer is the hand as it is now."""
    if await slipped(tap, table, turn, Focus(round=turn.round)) or not (
        done := await act(tap, table, action)
    ):
        return
    view, focus = done
    if view.side_by_side and turn.decision is not Decision.BID:
        # It stays with this round for as long as that waits on them.
        focus = replace(focus, round=turn.round, left=turn.round)
    await show_hand(tap, view, focus)


async def _open_bid_form(tap: Tap, table: Table) -> None:
    view = await look(tap, table)
    if view.own and (round_ := view.bidding_round):
        await tap.ask(bid_form(view, round_))
    else:
        await show_hand(tap, view, coming_back(view, _("There is nothing to bid on now.")), fresh=True)


async def _my_turns(tap: Tap) -> list[tuple[TableView, RoundView]]:
    for find in (likely_tables, my_tables):
        views = [tap.view(table) for table in await find(tap)]
        if turns := [(view, round_) for view in views for round_ in view.awaiting_me if round_.playable]:
            return turns
    return []


def _describe(view: TableView, round_: RoundView, card: Card) -> str:
    return dotted(spoken(view.rules, card), _("Round {number}", number=round_.number), view.name)
