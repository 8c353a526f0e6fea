"""Cards and charts, drawn as PNG.

`deck` draws a hand of cards and the banner for a capture, `emoji_images` the cards as
emojis, and `charts` the scores. `round_table` draws a round in play, with the cards of
`small_cards`. `canvas` has what all of them share. `scripts.render_art` makes the PNGs
in `emblems`, `portraits` and `scenery` from the drawings in `presentation/art`.

A picture takes some milliseconds to draw, so these functions are called in a thread.
All sizes and positions are in pixels.
"""
