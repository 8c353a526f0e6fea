"""Checks of an installed bot, for `scripts/check-image` and `scripts/check-install`.

This code runs in the checkout, and so do the stand-in for Discord and the browser. Only
the bot runs in the installation, where `launcher.py` starts it.
"""
