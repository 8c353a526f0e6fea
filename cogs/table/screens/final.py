"""The end of a game: its public result, and the last page of each hand.

If a feature such as an event opened the table, `words` has that feature's own texts and
its own button.
"""

from collections.abc import Sequence

from discord import ButtonStyle

from club.tables.rating_policy import RatingVerdict
from club.tables.status import Status
from club.tables.views import OwnView, TableView
from cogs.history import routes as history_routes
from cogs.learning import routes as learning_routes
from cogs.lobby import routes as lobby_routes
from cogs.table import routes
from cogs.table.screens import (
    added_buttons,
    hand_buttons,
    hand_news,
    pictures,
    story,
)
from cogs.table.screens.added_buttons import GameButtons
from cogs.ui.controls import Button, button, packed_rows
from cogs.ui.focus import Focus
from cogs.ui.members import mention_users
from cogs.ui.origins import OriginWords
from cogs.ui.parts import GOLD, GREY, Part, Screen, divider, screen
from presentation.i18n import _
from presentation.options import whether_rated
from presentation.results import headline, why_closed
from presentation.table import last_trick, made_for_me, round_scores, totals
from presentation.table.totals import where_stand_ins_played
from presentation.text import join_lines, small_print


def final(
    view: TableView,
    added: Sequence[Part] = (),
    words: OriginWords | None = None,
    user_ids: Sequence[int] = (),
    game_buttons: GameButtons = (),
) -> Screen:
    """Return the last public message of a game that has finished, or was closed early.

    `added` has the parts that other features show below the totals, and `user_ids` the
    people to mention.
    """
    stand_ins = small_print(where_stand_ins_played(view))
    standings = join_lines(totals.totals_table(view), stand_ins)
    mentions = small_print(mention_users(user_ids))
    score_sheet = button(_("Scores"), routes.standings(view.id))
    buttons = [last_news_button(view), *after_game_buttons(view, words), score_sheet]
    below = packed_rows(buttons + added_buttons.for_table(view, game_buttons))
    if view.status is not Status.FINISHED:
        title = join_lines(f"### {headline(view)}", small_print(view.name))
        return screen(title, standings, *added, mentions, below=below, colour=GREY)

    title = join_lines(f"## {headline(view)}", small_print(view.name))
    parts = [title, pictures.podium(view), standings, *added]
    if view.rating_verdict is not RatingVerdict.RATED:
        parts.append(small_print(whether_rated(view)))
    return screen(*parts, mentions, below=below, colour=GOLD)


def last_news_button(view: TableView) -> Button | None:
    """Return the way to what a player of an async game has missed of its end."""
    if view.is_live:
        return None
    return button(_("How it ended"), routes.hand(view.id), ButtonStyle.primary)


def hand_after_the_end(
    view: TableView, focus: Focus, words: OriginWords | None
) -> Screen:
    buttons = []
    if view.game:
        buttons = [*after_game_buttons(view, words), hand_buttons.scores(view)]
    buttons += hand_buttons.of_origin(view, words)
    if view.status is Status.CLOSED:
        why = _(words.expired) if words and words.expired else why_closed(view)
        news: list[Part] = []
        if view.own and _has_news(view):
            news = _news_above_a_divider(view, view.own, focus)
        return screen(focus.note, *news, why, below=packed_rows(buttons), colour=GREY)

    parts: list[Part] = [focus.note]
    if view.own:
        ending = _how_the_game_ended(view, view.own, focus)
    else:
        ending = _ending_for_onlookers(view)
    if any(ending):
        parts += [*ending, divider()]
    title = join_lines(f"## {headline(view)}", small_print(_("The game is over")))
    parts += [title, totals.totals_table(view)]
    if words and words.closing_words:
        parts.append(words.closing_words(view))
    return screen(*parts, below=packed_rows(buttons), colour=GOLD)


def _has_news(view: TableView) -> bool:
    """Return whether the game can have gone on while its people were not looking."""
    return view.game is not None and view.is_async


def _news_above_a_divider(view: TableView, own: OwnView, focus: Focus) -> list[Part]:
    missed = hand_news.what_was_missed(view, own, focus, round_on_page=None)
    if not any(missed):
        return []
    return [*missed, divider()]


def _how_the_game_ended(view: TableView, own: OwnView, focus: Focus) -> list[Part]:
    if view.is_side_by_side:
        return hand_news.what_was_missed(view, own, focus, round_on_page=None)

    last_round = view.rounds[-1]
    ending = story.how_it_ended(view, own, last_round)
    if focus.since is None or not _has_news(view):
        stood_in = made_for_me.by_the_stand_in(
            view, own.seat, own.made_for, timed_out=False
        )
        return [stood_in, ending]

    # The ending tells of the last round, so the news counts that one as seen.
    since = focus.since | {last_round.number: last_round.size}
    return [*_news_above_a_divider(view, own, Focus(since=since)), ending]


def _ending_for_onlookers(view: TableView) -> list[Part]:
    if view.is_side_by_side:
        return []  # No one round was the last to be played.
    last_round = view.rounds[-1]
    return [
        last_trick.last_trick(view, last_round),
        round_scores.titled_score_lines(view, last_round),
    ]


def after_game_buttons(view: TableView, words: OriginWords | None) -> list[Button]:
    """Return Rematch, and for a finished game Replay and Review.

    A feature that opened the table has its own button in `words`, to replace Rematch.
    """
    if words:
        buttons = [words.onward(view.id)]
    else:
        rematch_id = lobby_routes.rematch(view.id)
        buttons = [button(_("Rematch"), rematch_id, ButtonStyle.success)]
    if view.status is not Status.FINISHED:
        return buttons

    # A table with a set end has a deal that others can play too, until that time. A
    # replay would give the cards away.
    has_shared_deal = bool(view.origin.ends_at)
    if not has_shared_deal:
        buttons.append(button(_("Replay"), history_routes.replay(view.id)))
    buttons.append(button(_("Review"), learning_routes.review(view.id)))
    return buttons
