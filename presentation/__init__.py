"""What both front ends say and show: the catalogues, the game in words, and the art.

Nothing here does I/O, or imports a front end. Start with `i18n`, through which every
text goes, and then `text` and `names`.

Texts are written in Discord's Markdown, with its marks for times, channels and emojis,
and with people's names escaped. The chat sends them as they are, and
`web.core.markup` turns them into HTML.

Whatever is said by a symbol alone goes through `text.symbol_or_words`, which gives
words instead to the readers who have asked for them, such as users of a screen reader.
A page always asks for words, because it draws the cards itself.

The modules at this level put a card, a trick, a score or a rule into words. `table` has
what is said during a game, `learning` the rulebook and the coach, and `art` the cards.
"""
