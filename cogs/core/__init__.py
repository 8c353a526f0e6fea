"""The way of a tap: typed buttons, commands and the router. It names no feature."""
