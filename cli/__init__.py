"""The terminal subcommands, one a file."""
