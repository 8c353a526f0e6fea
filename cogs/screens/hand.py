"""The private hand. It holds all that is needed to play, so the public table can be out of sight."""

from collections import Counter

import discord
from discord import ButtonStyle, ui

from club import orders
from club.pace import HOUR
from club.seat import Control
from club.status import Status
from club.views import OwnView, TableView
from cogs.i18n import _, ngettext
from cogs.screens import board, decisions, pictures, scores, tricks
from cogs.screens.cards import hand_in_brief, hand_text, label, suit_text, symbol
from cogs.screens.names import name
from cogs.screens.orders import describe_order
from cogs.screens.parts import (
    GREEN,
    GREY,
    SEA,
    Button,
    Item,
    Part,
    Screen,
    button,
    custom_id,
    divider,
    dotted,
    field,
    form,
    lines,
    rows,
    screen,
    signed,
    small,
)
from game.cards import Card, as_playable
from game.views import RoundView

# A fourth card would wrap on a phone, and leave a ragged row.
CARDS_A_ROW = 3


def shown_round(view: TableView, chosen: int | None = None) -> RoundView | None:
    """The round that the hand shows. None if several are open and none of them waits on the viewer."""
    if chosen is not None and 1 <= chosen <= len(view.rounds):
        return view.rounds[chosen - 1]
    if not view.game or not view.game.open_rounds:
        return None
    if view.awaiting_me:
        return view.awaiting_me[0]
    latest = view.game.open_rounds[-1]
    return None if view.rules.is_at_once(latest.number) else latest


def hand(view: TableView, chosen: int | None = None, note: str = "") -> Screen:
    if view.status.over:
        return _after_the_end(view, note)
    if not view.own:
        return screen(note, _("You have no seat at this table, but you are welcome to watch."), colour=GREY)
    if view.status is Status.LOBBY:
        return screen(note, _("The cards are dealt when the host starts the game."), colour=GREY)
    round_ = shown_round(view, chosen)
    if round_ is None or round_.scores:
        round_, body = None, _all_my_rounds(view, view.own)
    else:
        body = _playing(view, view.own, round_) if round_.revealed else _bidding(view, view.own, round_)
    mine = round_ is not None and round_.my_decision is not None
    return screen(note, *body, *_footer(view, view.own, round_), colour=GREEN if mine else SEA)


def bid_form(view: TableView, round_: RoundView) -> ui.Modal:
    options = [
        discord.SelectOption(label=str(bid), value=str(bid), default=bid == round_.my_bid)
        for bid in range(round_.size + 1)
    ]
    return form(
        _("Your bid for round {number}", number=round_.number),
        custom_id("bid", view.id, round_.number),
        lines(f"### {hand_text(view.rules, round_.hand)}", small(_who_leads(view, round_))),
        field(_("How many tricks will you take?"), ui.Select(custom_id="bid", options=options)),
    )


def play_button(view: TableView, round_: RoundView, card: Card, text: str | None = None) -> Button:
    legal = card in round_.playable
    return button(
        text or label(view.rules, card),
        custom_id("play", view.id, round_.number, round_.trick_number, card.id),
        ButtonStyle.primary if legal else ButtonStyle.secondary,
        emoji=symbol(view.rules, card),
        disabled=not legal,
    )


def _bidding(view: TableView, own: OwnView, round_: RoundView) -> list[Part]:
    buttons = (
        button(
            str(bid),
            custom_id("bid", view.id, round_.number, bid),
            ButtonStyle.success if bid == round_.my_bid else ButtonStyle.secondary,
        )
        for bid in range(round_.size + 1)
    )
    if round_.my_bid is None:
        prompt = lines(_("**How many tricks will you take?**"), small(board.time_left(view, own.seat)))
    else:
        prompt = _("You bid **{bid}**. You can change it until the last bid is in.", bid=round_.my_bid)
    previous = _last_result(view, own, round_.number - 1)
    placed = [each for each in view.rounds if not each.revealed and each.my_bid is not None]
    so_far = dotted(*(f"`{each.number}`\u00a0**{each.my_bid}**" for each in placed))
    return [
        previous,
        divider() if previous else None,
        board.heading(view, round_),
        pictures.hand(round_),
        lines(small(_who_leads(view, round_)), prompt),
        *rows(buttons),
        small(_("Your bids by round: {bids}", bids=so_far))
        if placed and view.rules.is_at_once(round_.number)
        else None,
    ]


def _who_leads(view: TableView, round_: RoundView) -> str:
    if round_.order[0] == round_.seat:
        return _("You lead.")
    position = round_.order.index(round_.seat or 0) + 1
    leader = name(view, round_.order[0])
    return _("{name} leads. You play {nth} of {all}.", name=leader, nth=f"#{position}", all=len(round_.order))


def _last_result(view: TableView, own: OwnView, number: int) -> str:
    if number < 1 or not (round_ := view.rounds[number - 1]).scores:
        return ""
    score = round_.scores[own.seat]
    return lines(
        _("Round {number}: you scored **{points}**", number=number, points=signed(score.points)),
        small(scores.itemised(score)),
        small(_("Last trick: {cards}", cards=tricks.played(view, round_.tricks[-1]))),
        small(f"→ {tricks.verdict(view, round_.tricks[-1])}"),
        scores.standings_in_brief(view),
    )


def _playing(view: TableView, own: OwnView, round_: RoundView) -> list[Part]:
    unseen = own.seen_before_visit.get(round_.number, 0)
    if not view.live and len(round_.tricks) - unseen > 1:
        past = lines(small(_("Since you last looked:")), tricks.recap(view, round_, unseen))
    else:
        past = tricks.last_trick(view, round_)
    table: list[Part] = [
        lines(board.heading(view, round_), tricks.reveal(view, round_), past),
        divider(),
        tricks.on_the_table(view, round_),
    ]
    if round_.options:
        waiting = (
            small(board.time_left(view, own.seat)) if round_.my_decision else board.whose_turn(view, round_)
        )
        return [*table, *decisions.decision(view, round_), waiting]
    return [
        *table,
        board.whose_turn(view, round_),
        *rows((play_button(view, round_, card) for card in as_playable(round_.hand)), CARDS_A_ROW),
        small(lines(_about_my_cards(view, own, round_), decisions.what_juanita_saw(round_))),
    ]


def _about_my_cards(view: TableView, own: OwnView, round_: RoundView) -> str:
    if order := own.orders.get(round_.number):
        return _("Queued: {order}", order=describe_order(view.rules, order))
    if not round_.playable:
        return _("Your cards light up when it is your turn.") if round_.hand else ""
    dropped = own.dropped_orders.get(round_.number) == round_.trick_number
    barred = round_.suit and len(round_.playable) < len(as_playable(round_.hand))
    return lines(
        _("Your order did not apply here, so the choice is yours.") if dropped else None,
        _(
            "You hold {suit}, so you must play that or a special card.",
            suit=suit_text(view.rules, round_.suit),
        )
        if barred and round_.suit
        else None,
    )


def _all_my_rounds(view: TableView, own: OwnView) -> list[Part]:
    rounds = [round_ for round_ in view.rounds if view.rules.is_at_once(round_.number)]
    title = lines("### " + _("Your rounds"), small(view.name))
    if rounds and not rounds[0].revealed:
        bids = (
            lines(
                _("Round {number}: bid **{bid}**", number=each.number, bid=each.my_bid),
                hand_in_brief(view.rules, each.hand),
            )
            for each in rounds
        )
        return [title, lines(*bids), _("Until the last bid is in, you can pick a round and change yours.")]
    waiting = None if view.awaiting_me else _("Nothing waits on you now.")
    return [
        title,
        waiting,
        lines(*(_my_round(view, own, each) for each in rounds)),
        small(dotted(_("won/bid"), _("your score, or whose turn it is"))),
        scores.standings_in_brief(view),
    ]


def _my_round(view: TableView, own: OwnView, round_: RoundView) -> str:
    tally = f"{round_.won(own.seat)}/{round_.my_bid}"
    if round_.scores:
        marker, state = "✅", f"**{signed(round_.scores[own.seat].points)}**"
    else:
        marker, state = "📌" if round_.number in own.orders else "▫️", name(view, round_.owed[0].seat)
    new = round_.tricks[own.seen_before_visit.get(round_.number, 0) :]
    takers = Counter(trick.winner for trick in new)
    news = ", ".join(
        f"{_('Nobody') if seat is None else name(view, seat)} {count}" for seat, count in takers.items()
    )
    return lines(
        dotted(f"{marker} " + _("Round {number}", number=round_.number), tally, state),
        small(_("Taken since you looked: {takers}", takers=news)) if new else None,
    )


def _footer(view: TableView, own: OwnView, round_: RoundView | None) -> list[Part]:
    if view.daily_ends:
        return [*rows([button(_("Rules"), custom_id("rules", view.id))])]
    seat = view.seats[own.seat]
    others = sum(each is not round_ for each in view.awaiting_me)
    no_zone = not view.live and not own.preferences.zone
    can_order = [each for each in ([round_] if round_ else view.rounds) if orders.next_trick(each)]
    notes = lines(
        ngettext("{n} more round waits on you.", "{n} more rounds wait on you.", others) if others else None,
        _("Reserve: {hours} waking hours", hours=round(own.reserve_left / HOUR))
        if not view.live and seat.deadline
        else None,
        _("I could not send you a DM. Open your DMs, then save your settings again.")
        if own.preferences.dm_hand and own.preferences.dms_closed
        else None,
    )
    buttons = [
        button(_("I'm back"), custom_id("back", view.id), ButtonStyle.success)
        if seat.control is Control.STAND_IN or seat.away_until
        else None,
        button(_("Queue a play"), custom_id("orders", view.id, can_order[-1].number), emoji="📌")
        if can_order
        else None,
        button(_("Hint"), custom_id("hint", view.id, round_.number), emoji="💡")
        if view.allows_hints and round_ and round_.my_decision
        else None,
        button(_("Set my time zone"), custom_id("zone"), emoji="🌍") if no_zone else None,
        button(_("Rules"), custom_id("rules", view.id)),
        board.more_button(view),
    ]
    several: Item | None = board.round_menu(view) if view.rules.is_at_once(len(view.rounds)) else None
    return [small(notes), board.table_news(view), divider(), several, *rows(buttons)]


def _after_the_end(view: TableView, note: str) -> Screen:
    daily = (
        button(_("Today's board"), custom_id("daily", view.id), ButtonStyle.primary)
        if view.daily_ends
        else None
    )
    review = button(_("Review"), custom_id("review", view.id)) if view.own else None
    if view.status is Status.CLOSED:
        return screen(
            note, _("The day is over.") if daily else scores.why_closed(view), *rows([daily]), colour=GREY
        )
    last = _last_result(view, view.own, len(view.rounds)) if view.own else scores.standings_in_brief(view)
    return screen(note, "### " + _("The game is over"), last, *rows([daily, review]), colour=GREY)
