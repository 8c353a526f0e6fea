"""The tutorial and the coach."""
