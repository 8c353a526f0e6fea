"""Finished games: the list, and the replay with all hands open."""

from collections.abc import Sequence

from club.league.entries import FinalScore, PastGame
from club.tables.views import TableView
from cogs.core.routes import CHOSEN
from cogs.history import routes
from cogs.i18n import _
from cogs.ui import tricks
from cogs.ui.cards import card_text, hand_in_brief
from cogs.ui.controls import MenuOption, button, menu, page_buttons, row
from cogs.ui.names import name, plain, safe
from cogs.ui.options import rules_in_brief
from cogs.ui.parts import Screen, divider, screen
from cogs.ui.table_menus import round_choices
from cogs.ui.text import (
    dotted,
    lines,
    mark,
    number,
    relative_time,
    round_name,
    signed,
    small,
)

PAGE = 8
LEADERS = 4


def history(
    games: Sequence[PastGame], player_id: int, page: int, has_more: bool
) -> Screen:
    listed = []
    for game in games:
        title = dotted(
            f"**{game.name}**",
            relative_time(game.ended_at),
            _why_it_does_not_count(game),
        )
        listed += [title, small(_leaders(game))]
    options = {
        game.table_id: MenuOption(label=game.name, description=winners(game))
        for game in games
    }
    text = lines(*listed) or _nothing_to_list(player_id)
    pick = menu(routes.replay(CHOSEN), _("Replay a game…"), options)
    arrows = page_buttons(lambda page: routes.history(player_id, page), page, has_more)
    return screen("### " + _("Finished games"), text, pick, *arrows)


def _why_it_does_not_count(game: PastGame) -> str | None:
    if game.void:
        return _("void")
    return None if game.rated else _("unrated")


def _leaders(game: PastGame) -> str:
    """Return the first few scores, followed by the player who was asked about if they are not among them."""
    shown = [_name_and_score(standing) for standing in game.standings[:LEADERS]]
    for skipped, standing in enumerate(game.standings[LEADERS:]):
        if standing.asked_about:
            if skipped:
                shown.append("…")
            shown.append(_name_and_score(standing))
    if game.replaced:
        shown.append(_("{name} (left)", name=safe(game.replaced)))
    return dotted(*shown)


def _name_and_score(standing: FinalScore) -> str:
    return f"{safe(standing.name)}\u00a0{_score(standing)}"


def _nothing_to_list(player_id: int) -> str:
    """The words are the same whether or not there are games that the reader may not see."""
    if player_id:
        return _("No finished games for this player in the channels that you can see.")
    return _("No finished games in the channels that you can see.")


def winners(game: PastGame) -> str:
    return ", ".join(f"{plain(each.name)} {_score(each)}" for each in game.standings)[
        :100
    ]


def _score(standing: FinalScore) -> str:
    return (
        _("{points} (forfeit)", points=number(standing.total))
        if standing.forfeited
        else number(standing.total)
    )


def steps(view: TableView) -> list[tuple[int, int]]:
    """Every round and trick of the game, in order."""
    return [
        (round_.number, trick)
        for round_ in view.rounds
        for trick in range(1, round_.size + 1)
    ]


def replay(view: TableView, round_number: int, trick_number: int) -> Screen:
    round_ = view.rounds[round_number - 1]
    trick, last = round_.tricks[trick_number - 1], trick_number == round_.size
    seats = []
    for seat in dict.fromkeys((*trick.seats, *round_.hands)):
        score = (
            signed(round_.scores[seat].points)
            if last and seat < len(view.seats)
            else None
        )
        cards = " + ".join(
            card_text(view.rules, card) for card in round_.cards_of(seat, trick_number)
        )
        played = (
            f"{cards}\u2002{name(view, seat)}"
            if cards
            else _("{name} sits out", name=name(view, seat))
        )
        seats.append(dotted(played, tricks.tally(round_, seat, trick_number), score))
        if held := hand_in_brief(view.rules, round_.held_after(seat, trick_number)):
            seats.append(small(_("still holds {cards}", cards=held)))
    every = steps(view)
    at = every.index((round_number, trick_number))
    stage = _("Trick {number} of {total}", number=trick_number, total=round_.size)
    previous, following = every[max(at - 1, 0)], every[(at + 1) % len(every)]
    back = button(
        mark("◀", _("Previous")),
        routes.replay(view.id, *previous, "back"),
        disabled=at == 0,
    )
    onward = button(
        mark("▶", _("Next")),
        routes.replay(view.id, *following),
        disabled=at == len(every) - 1,
    )
    asides = lines(
        tricks.second_card(view, trick), tricks.power_after(view, round_, trick_number)
    )
    where = lines(
        rules_in_brief(view.rules),
        dotted(round_name(round_number, len(view.rules.hand_sizes)), stage),
    )
    return screen(
        lines("### " + dotted(_("Replay"), view.name), small(where)),
        lines(*seats),
        lines(f"→ {tricks.verdict(view, trick)}", small(asides)),
        divider(),
        row(back, onward, button(_("Download"), routes.record(view.id))),
        menu(
            routes.replay(view.id, CHOSEN), _("Look at a round…"), round_choices(view)
        ),
    )
