"""A server's settings, who is still in it, and the end of its data when it removes the bot."""
