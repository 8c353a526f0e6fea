"""The list of finished games, and the replay of one with all hands open."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from club.league.entries import FinalScore, PastGame
from club.tables.views import TableView
from cogs.core.routes import CHOSEN
from cogs.history import routes
from cogs.ui.controls import (
    MAX_LABEL_LENGTH,
    Button,
    MenuOption,
    button,
    menu,
    page_buttons,
    row,
)
from cogs.ui.parts import Screen, divider, screen
from cogs.ui.table_menus import round_choices
from game.views import RoundView
from presentation import phrases, tricks
from presentation.cards import card_text, hand_in_brief
from presentation.i18n import _
from presentation.names import bold_seat_name, escaped_name, name_for_label
from presentation.options import rules_in_brief
from presentation.text import (
    EN_SPACE,
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    number_text,
    relative_time,
    round_name,
    signed,
    small_print,
    symbol_or_words,
)

GAMES_PER_PAGE = 8
"""The number of games on one page of the list."""
MAX_LEADERS_SHOWN = 4


# The list of games


def history(
    games: Sequence[PastGame], player_id: int, page: int, has_more: bool
) -> Screen:
    """Return one page of a player's games, or of the server's if `player_id` is 0."""
    if games:
        text = join_lines(*(_describe_game(game) for game in games))
    else:
        text = _no_games_text(player_id)

    choices = {
        game.table_id: MenuOption(label=game.name, description=standings_label(game))
        for game in games
    }
    # `CHOSEN` holds the place in a menu's id that the picked value will fill.
    replay_menu = menu(routes.replay(CHOSEN), _("Replay a game…"), choices)
    arrows = page_buttons(partial(routes.history, player_id), page, has_more)
    return screen("### " + _("Finished games"), text, replay_menu, *arrows)


def standings_label(game: PastGame) -> str:
    """Return the game's names and scores, best first, cut to fit a menu's option."""
    scores = [
        f"{name_for_label(score.name)} {_total_text(score)}" for score in game.standings
    ]
    return ", ".join(scores)[:MAX_LABEL_LENGTH]


def _describe_game(game: PastGame) -> str:
    title = join_with_dots(
        f"**{game.name}**", relative_time(game.ended_at), _void_or_unrated_label(game)
    )
    return join_lines(title, small_print(_leading_scores(game)))


def _void_or_unrated_label(game: PastGame) -> str | None:
    if game.void:  # A manager of the server has struck its result.
        return _("void")
    if not game.rated:
        return _("unrated")
    return None


def _leading_scores(game: PastGame) -> str:
    """List the best few scores, and that of the player whom the list was made for."""
    leaders = game.standings[:MAX_LEADERS_SHOWN]
    others = game.standings[MAX_LEADERS_SHOWN:]

    shown = [_name_and_total(score) for score in leaders]
    for index, score in enumerate(others):
        if score.asked_about:  # The list was made for this player.
            comes_right_after_leaders = index == 0
            if not comes_right_after_leaders:
                shown.append("…")
            shown.append(_name_and_total(score))
    if game.replaced:  # That player left, and someone else finished in their seat.
        shown.append(_("{name} (left)", name=escaped_name(game.replaced)))
    return join_with_dots(*shown)


def _name_and_total(score: FinalScore) -> str:
    return f"{escaped_name(score.name)}{NO_BREAK_SPACE}{_total_text(score)}"


def _total_text(score: FinalScore) -> str:
    if score.forfeited:
        return _("{points} (forfeit)", points=number_text(score.total))
    return number_text(score.total)


def _no_games_text(player_id: int) -> str:
    """Say that the list is empty, without revealing whether any games are hidden."""
    if player_id:
        return _("No finished games for this player in the channels that you can see.")
    return _("No finished games in the channels that you can see.")


# The replay


class ReplayStep(NamedTuple):
    """One page of a replay. Rounds and tricks are both numbered from 1."""

    round_number: int
    trick_number: int


def list_replay_steps(view: TableView) -> list[ReplayStep]:
    """Return a step for every trick of the game, in order."""
    steps = []
    for round_ in view.rounds:
        for trick_number in range(1, round_.size + 1):
            steps.append(ReplayStep(round_.number, trick_number))
    return steps


def replay(view: TableView, round_number: int, trick_number: int) -> Screen:
    """Return one trick: what each seat played and still holds, and who took it."""
    round_ = view.rounds[round_number - 1]
    trick = round_.tricks[trick_number - 1]

    # The seats come once each in the order of play, and then any that sat out.
    all_seats = round_.hand_indexes
    seats = dict.fromkeys([*trick.seats, *all_seats])
    plays = [_describe_play(view, round_, seat, trick_number) for seat in seats]

    verdict = f"→ {tricks.describe_outcome(view, trick)}"
    footnotes = join_lines(
        tricks.describe_second_card(view, trick),
        tricks.describe_powers_after(view, round_, trick_number),
    )
    arrows = _step_buttons(view, ReplayStep(round_number, trick_number))
    download = button(_("Download"), routes.record(view.id))
    round_menu = menu(
        routes.replay(view.id, CHOSEN), _("Look at a round…"), round_choices(view)
    )
    return screen(
        _replay_heading(view, round_, trick_number),
        join_lines(*plays),
        join_lines(verdict, small_print(footnotes)),
        divider(),
        row(*arrows, download),
        round_menu,
    )


def _replay_heading(view: TableView, round_: RoundView, trick_number: int) -> str:
    which_round = round_name(round_.number, len(view.rules.hand_sizes))
    which_trick = phrases.trick_of(trick_number, round_.size)
    return join_lines(
        "### " + join_with_dots(_("Replay"), view.name),
        small_print(rules_in_brief(view.rules)),
        small_print(join_with_dots(which_round, which_trick)),
    )


def _describe_play(
    view: TableView, round_: RoundView, seat: int, trick_number: int
) -> str:
    """Say what a seat played to a trick, how its bid stands, and what it still holds.

    After a round's last trick, the seat's points for the round are added.
    """
    cards = round_.cards_of(seat, trick_number)
    if cards:
        cards_text = " + ".join(card_text(view.rules, card) for card in cards)
        played = f"{cards_text}{EN_SPACE}{bold_seat_name(view, seat)}"
    else:
        played = _("{name} sits out", name=bold_seat_name(view, seat))

    points = None
    # Graybeard, the dummy player of a game for two, has the last seat and no score.
    is_graybeard = seat >= len(view.seats)
    if trick_number == round_.size and not is_graybeard:
        points = signed(round_.scores[seat].points)
    summary = join_with_dots(
        played, tricks.won_against_bid(round_, seat, trick_number), points
    )

    held_cards = hand_in_brief(view.rules, round_.held_after(seat, trick_number))
    if not held_cards:
        return summary
    return join_lines(summary, small_print(_("still holds {cards}", cards=held_cards)))


def _step_buttons(view: TableView, step: ReplayStep) -> list[Button]:
    """Return the arrows to the previous trick and to the next."""
    steps = list_replay_steps(view)
    index = steps.index(step)
    # At either end of the game an arrow is disabled, but still needs a unique id. The
    # two arrows may then point to the same step, so one id gets the suffix "back".
    previous_step = steps[max(index - 1, 0)]
    next_step = steps[(index + 1) % len(steps)]

    back = button(
        symbol_or_words("◀", _("Previous")),
        routes.replay(view.id, *previous_step, "back"),
        disabled=index == 0,
    )
    forward = button(
        symbol_or_words("▶", _("Next")),
        routes.replay(view.id, *next_step),
        disabled=index == len(steps) - 1,
    )
    return [back, forward]
