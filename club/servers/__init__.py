"""A server's settings, and the end of its data when it removes the bot."""
