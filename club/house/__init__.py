"""A server's own presets."""
