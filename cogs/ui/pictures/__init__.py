"""Cards and charts as PNG. These take milliseconds, so they are called from a thread."""
