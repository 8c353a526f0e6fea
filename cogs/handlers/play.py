"""Opening the hand, bidding and playing."""

from typing import NamedTuple

from club import play
from club.notices import Purpose, Topic, board
from club.service import Action
from club.table import Table
from club.views import TableView, view_table
from cogs.handlers.finding import likely_tables, my_tables
from cogs.i18n import _
from cogs.open_hands import TOKEN_LIFE, UNKNOWN
from cogs.router import Malformed, dispatch, parse, route
from cogs.screens import hand as screens
from cogs.screens import scores, tricks
from cogs.screens.board import round_board
from cogs.screens.cards import card_reader, card_text, spoken
from cogs.screens.parts import MAX_OPTIONS, custom_id, dotted, lines, rows, screen, small
from cogs.screens.reasons import REFUSALS, explain
from cogs.tap import Tap
from game.cards import Card, as_held, as_playable
from game.moves import Decision
from game.notation import candidates
from game.views import RoundView


class Turn(NamedTuple):
    round: int
    trick: int
    """The bid comes before trick 1."""
    decision: Decision | None


@route("hand")
async def hand(tap: Tap, table: Table) -> None:
    await show_hand(tap, await tap.change(table, lambda change: play.look(change, tap.caller)), fresh=True)


@route("back")
async def come_back(tap: Tap, table: Table) -> None:
    view = await tap.change(table, lambda change: play.come_back(change, tap.caller))
    await show_hand(tap, view, note=_("Welcome back!"), fresh=not tap.on_private_message)


@route("round")
async def look_at_round(tap: Tap, table: Table) -> None:
    number = parse(int, tap.choice)
    view = await tap.change(table, lambda change: play.look(change, tap.caller))
    if not 1 <= number <= len(view.rounds):
        raise Malformed
    round_ = view.rounds[number - 1]
    if round_.scores:
        await tap.reply(scores.round_result(view, round_))
    elif view.own:
        await show_hand(tap, view, number)
    else:
        await tap.reply(round_board(view, round_))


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
        buttons = [screens.play_button(*each, _describe(*each)) for each in plays.values()]
        await tap.reply(screen(_("Which do you mean?"), *rows(buttons[:MAX_OPTIONS])))
    elif turns:
        view, round_ = turns[0]
        held = next((card for card in meant if as_held(card) in round_.hand), meant[0])
        view, round_, card = next(iter(plays.values()), (view, round_, held))
        await play_card(tap, await tap.table(view.id), round_.number, round_.trick_number, card)
    elif owing := [view for view in map(tap.view, await likely_tables(tap)) if view.awaiting_me]:
        await show_hand(tap, owing[0], note=_("This comes before a card:"), fresh=True)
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


async def show_hand(
    tap: Tap,
    view: TableView,
    chosen: int | None = None,
    note: str = "",
    *,
    fresh: bool = False,
    after: object = None,
) -> None:
    """`after` is the decision that this tap was for."""
    drawn, user_id = screens.hand(view, chosen, note), tap.caller.user_id
    message = tap.interaction.message
    is_dm_hand = (
        not fresh and message is not None and tap.interaction.guild_id is None and not tap.on_private_message
    )
    if not view.own:
        await (tap.reply(drawn) if fresh else tap.update(drawn))
        return
    async with tap.services.hands.answering(
        view.id, user_id, UNKNOWN if is_dm_hand else view.cue
    ) as open_hand:
        if is_dm_hand:
            await tap.redraw(drawn)
        elif await (tap.reply(drawn) if fresh else tap.update(drawn)):
            open_hand.token, open_hand.locale = tap.interaction.token, tap.interaction.locale.value
            open_hand.may_attach = tap.may_attach
            open_hand.expires = tap.club.clock() + TOKEN_LIFE
        shown = screens.shown_round(view, chosen)
        if after and shown and shown.my_decision and (offered := _decision(shown)) != after:
            open_hand.offered = tap.club.clock(), offered
    if is_dm_hand:
        await _mend_dm_hand(tap, view)


async def _mend_dm_hand(tap: Tap, drawn: TableView) -> None:
    """Delivery also edits that message, and our answer may have landed on top of something newer."""
    table = await tap.club.table(drawn.id)
    seat = table.seat_of(tap.caller.user_id)
    if seat is not None and view_table(table, tap.caller.user_id).cue != drawn.cue:
        await tap.club.redraw(
            table, Purpose(Topic.HAND, board(table).number, table.seats[seat].occupants[-1], True)
        )


async def _move(tap: Tap, table: Table, decision: Turn, action: Action) -> None:
    """Whatever comes of it, the answer is the hand as it is now."""
    services = tap.services
    is_button = tap.interaction.message is not None and not tap.is_form
    if is_button and services.hands.is_slip(
        table.id, tap.caller.user_id, decision, services.runtime.double_tap
    ):
        await show_hand(
            tap,
            tap.view(table),
            decision.round,
            _("⚠️ That looked like a double tap. Tap again if you meant it."),
        )
        return
    try:
        view = await tap.change(table, action)
    except REFUSALS as refusal:
        await show_hand(tap, tap.view(await tap.club.table(table.id)), note=f"⚠️ {explain(refusal)}")
    else:
        await show_hand(tap, view, note=_what_came_of_it(view, decision), after=decision)


def _decision(round_: RoundView) -> Turn:
    return Turn(round_.number, round_.trick_number if round_.revealed else 0, round_.my_decision)


def _what_came_of_it(view: TableView, turn: Turn) -> str:
    """When the hand moves on to another round, a line about the one that it leaves."""
    round_number, trick, decision = turn
    round_, shown = view.rounds[round_number - 1], screens.shown_round(view)
    if (
        decision is not Decision.PLAY
        or not view.own
        or not view.rules.is_at_once(round_number)
        or shown is round_
    ):
        return ""
    taken = round_.tricks[trick - 1] if trick <= len(round_.tricks) else None
    order, cards = (taken.seats, taken.cards) if taken else (round_.order, round_.trick)
    card = card_text(view.rules, cards[order.index(view.own.seat)])
    played = _("Round {number}: you played {card}", number=round_number, card=card)
    return small(lines(played, f"→ {tricks.verdict(view, taken)}" if taken else None))


async def _open_bid_form(tap: Tap, table: Table) -> None:
    view = await tap.change(table, lambda change: play.look(change, tap.caller))
    if view.own and (round_ := view.bidding_round):
        await tap.ask(screens.bid_form(view, round_))
    else:
        await show_hand(tap, view, note=_("There is nothing to bid on now."), fresh=True)


async def _my_turns(tap: Tap) -> list[tuple[TableView, RoundView]]:
    for find in (likely_tables, my_tables):
        views = [tap.view(table) for table in await find(tap)]
        if turns := [(view, round_) for view in views for round_ in view.awaiting_me if round_.playable]:
            return turns
    return []


def _describe(view: TableView, round_: RoundView, card: Card) -> str:
    return dotted(spoken(view.rules, card), _("Round {number}", number=round_.number), view.name)
