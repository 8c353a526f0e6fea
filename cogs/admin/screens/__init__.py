"""The screens for a server's managers."""
