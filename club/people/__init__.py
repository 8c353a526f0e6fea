"""Players and their preferences, which hold in every server."""
