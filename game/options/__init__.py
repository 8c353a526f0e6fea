"""The options of the modern edition, one a file."""
