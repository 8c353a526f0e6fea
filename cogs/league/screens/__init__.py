"""The league's screens. No I/O."""
