"""The rulebook: one page for each topic, with a menu of the others."""

from collections.abc import Container

from cogs.core.routes import CHOSEN
from cogs.learning import routes
from cogs.learning.screens.tutorial import pack_button
from cogs.ui.controls import MAX_OPTIONS, menu, row
from cogs.ui.parts import Item, Screen, screen
from presentation.i18n import _
from presentation.learning.rulebook import topic_page, topics_in_use
from presentation.learning.table_topics import Terms
from presentation.learning.topics import PACK_TOPICS, TOPICS
from presentation.text import join_lines, small_print


def rulebook(terms: Terms, topic: str) -> Screen:
    """Return the page for a topic, with a menu of the other topics.

    At a table, the menu has only the topics in use there. Elsewhere it has them all.
    """
    rules = terms.rules
    table_id = terms.table.id if terms.table else ""
    page = topic_page(terms, topic)
    heading = join_lines(f"### {page.title}", small_print(page.subtitle))
    menus = _topic_menus(table_id, {*topics_in_use(terms), topic}, chosen=topic)

    offers_pack_lessons = topic == "pack" or (topic == "basics" and rules.pack)
    pack_lessons = row(pack_button()) if offers_pack_lessons else None
    return screen(heading, page.text, *menus, pack_lessons)


def no_such_topic(table_id: str) -> Screen:
    menus = _topic_menus(table_id, TOPICS)
    return screen(_("I have no such topic. Pick one of these."), *menus)


def _topic_menus(
    table_id: str, topics: Container[str], chosen: str | None = None
) -> list[Item | None]:
    """Return a menu of topics, or if they are too many, a second one for the pack's."""
    titles = {key: _(title) for key, title in TOPICS.items() if key in topics}
    pack_titles = {}
    if len(titles) > MAX_OPTIONS:
        pack_titles = {key: titles[key] for key in titles if key in PACK_TOPICS}
        titles = {key: titles[key] for key in titles if key not in PACK_TOPICS}

    # `CHOSEN` holds the place in a menu's id that the picked value will fill.
    menu_id = routes.rules(table_id, CHOSEN)
    pack_menu_id = routes.pack_rules(table_id, CHOSEN)
    return [
        menu(menu_id, _("Topic…"), titles, chosen),
        menu(pack_menu_id, _("Expansion Pack…"), pack_titles, chosen),
    ]
