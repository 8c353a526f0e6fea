"""The screens for a player's own settings, and for choosing a time zone.

Start with `settings`, which has the screen of `/skullking settings` and the form for
the time zone and quiet hours. `zones` has the menus that follow when a typed place does
not name exactly one zone.

These functions only build screens. `cogs.settings.handlers` and
`cogs.settings.finding_zones` send them.
"""
