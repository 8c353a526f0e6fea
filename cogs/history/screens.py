"""Finished games: the list, and the replay with all hands open."""

from collections.abc import Sequence

from club.league.entries import PastGame, Standing
from club.tables.views import TableView
from cogs.core.verbs import CHOSEN
from cogs.history import verbs
from cogs.i18n import _
from cogs.ui import tricks
from cogs.ui.cards import card_text, hand_in_brief
from cogs.ui.controls import Choice, button, menu, page_buttons, row
from cogs.ui.names import name, plain, safe
from cogs.ui.options import rules_in_brief
from cogs.ui.parts import Screen, divider, screen
from cogs.ui.table_menus import round_choices
from cogs.ui.text import dotted, lines, mark, number, relative_time, round_name, signed, small

PAGE = 8


def history(games: Sequence[PastGame], player_id: int, page: int, has_more: bool) -> Screen:
    listed = []
    for game in games:
        title = dotted(f"**{game.name}**", relative_time(game.ended_at), _("void") if game.void else None)
        best = dotted(*(f"{safe(each.name)}\u00a0{_score(each)}" for each in game.standings[:4]))
        listed += [title, small(best)]
    options = {game.table_id: Choice(label=game.name, description=winners(game)) for game in games}
    nobodys = _("No finished games in this server yet.")
    text = lines(*listed) or (
        _("No finished games for this player in this server yet.") if player_id else nobodys
    )
    pick = menu(verbs.replay(CHOSEN), _("Replay a game…"), options)
    arrows = page_buttons(lambda page: verbs.history(player_id, page), page, has_more)
    return screen("### " + _("Finished games"), text, pick, *arrows)


def winners(game: PastGame) -> str:
    return ", ".join(f"{plain(each.name)} {_score(each)}" for each in game.standings)[:100]


def _score(standing: Standing) -> str:
    return (
        _("{points} (forfeit)", points=number(standing.total))
        if standing.forfeited
        else number(standing.total)
    )


def steps(view: TableView) -> list[tuple[int, int]]:
    """Every round and trick of the game, in order."""
    return [(round_.number, trick) for round_ in view.rounds for trick in range(1, round_.size + 1)]


def replay(view: TableView, round_number: int, trick_number: int) -> Screen:
    round_ = view.rounds[round_number - 1]
    trick, last = round_.tricks[trick_number - 1], trick_number == round_.size
    seats = []
    for seat in dict.fromkeys((*trick.seats, *round_.hands)):
        score = signed(round_.scores[seat].points) if last and seat < len(view.seats) else None
        cards = " + ".join(card_text(view.rules, card) for card in round_.cards_of(seat, trick_number))
        played = f"{cards}\u2002{name(view, seat)}" if cards else _("{name} sits out", name=name(view, seat))
        seats.append(dotted(played, tricks.tally(round_, seat, trick_number), score))
        if held := hand_in_brief(view.rules, round_.held_after(seat, trick_number)):
            seats.append(small(_("still holds {cards}", cards=held)))
    every = steps(view)
    at = every.index((round_number, trick_number))
    stage = _("Trick {number} of {total}", number=trick_number, total=round_.size)
    previous, following = every[max(at - 1, 0)], every[(at + 1) % len(every)]
    back = button(mark("◀", _("Previous")), verbs.replay(view.id, *previous, "back"), disabled=at == 0)
    onward = button(mark("▶", _("Next")), verbs.replay(view.id, *following), disabled=at == len(every) - 1)
    asides = lines(tricks.second_card(view, trick), tricks.power_after(view, round_, trick_number))
    where = lines(
        rules_in_brief(view.rules), dotted(round_name(round_number, len(view.rules.hand_sizes)), stage)
    )
    return screen(
        lines("### " + dotted(_("Replay"), view.name), small(where)),
        lines(*seats),
        lines(f"→ {tricks.verdict(view, trick)}", small(asides)),
        divider(),
        row(back, onward, button(_("Download"), verbs.record(view.id))),
        menu(verbs.replay(view.id, CHOSEN), _("Look at a round…"), round_choices(view)),
    )
