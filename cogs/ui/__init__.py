"""What screens of every feature are built from. No I/O."""
