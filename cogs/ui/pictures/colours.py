"""The colours of pictures."""

NIGHT = "#14232e"
"""The background."""
PANEL = "#1e3443"
"""A slightly lighter background, for stripes."""
LINE = "#35505f"
"""The grid lines of a chart."""
PALE = "#a9bfcc"
"""Text of lesser importance."""

WHITE = "#ffffff"
GOLD = "#f2c14e"
GREEN = "#6fdc8c"
RED = "#ff8a80"

FELTS = (
    "#1c5c3f",  # green
    "#742434",  # wine
    "#1f4a82",  # blue
    "#6b4a1f",  # tobacco
    "#4d3580",  # violet
    "#125c66",  # teal
    "#83391c",  # rust
    "#414b58",  # slate
    "#6c2a63",  # plum
    "#4c5a1e",  # olive
)
"""The table's colour in each round. Neighbouring rounds are far apart in hue."""
