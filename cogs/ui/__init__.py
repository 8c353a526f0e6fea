"""The parts that the screens of every feature are built from. Nothing here does I/O.

Start with `parts`, which defines a `Screen`, then `controls` and `forms` for buttons,
menus and forms. `pictures` draws cards and charts. The words for a card, a trick, a
score or a rule are in `presentation`, which the browser's table shares.
"""
