"""A server's house rules: the presets that its managers save by name.

The presets are stored among the server's settings, so this feature has no SQL and no
hooks of its own. All of it is in `presets.py`.
"""
