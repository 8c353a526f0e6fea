"""The screen on which house rules are shown and changed, and the forms that it opens.

Start with `rules`, which has that screen with its menus and buttons, and the question
before a preset is deleted. `forms` has the forms for points, for hand sizes and for a
preset's name.

These functions only build screens. `cogs.house.handlers` sends them, and saves what
comes back.
"""
