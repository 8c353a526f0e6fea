"""The colours of pictures."""

NIGHT, PANEL, LINE = "#14232e", "#1e3443", "#35505f"
WHITE, PALE, GOLD, GREEN, RED = "#ffffff", "#a9bfcc", "#f2c14e", "#6fdc8c", "#ff8a80"
