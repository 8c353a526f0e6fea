"""Time: waking hours, outages and timers."""
