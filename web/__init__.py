"""The card table in the browser."""
