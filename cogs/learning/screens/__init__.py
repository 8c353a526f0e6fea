"""The screens that teach. No I/O."""
