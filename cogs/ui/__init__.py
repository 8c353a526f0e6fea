"""The parts that the screens of every feature are built from. Nothing here does I/O.

Start with `parts`, which defines a `Screen`, then `controls` and `forms` for buttons,
menus and forms, and `text` for Markdown. `fitting` and `names` make text fit a phone.
Most of the other modules put something from the game into words: a card, a trick, a
score or a rule. `pictures` draws cards and charts.

Whatever is said by a symbol alone goes through `text.symbol_or_words`, which gives
words instead to the readers who have asked for them, such as users of a screen reader.
"""
