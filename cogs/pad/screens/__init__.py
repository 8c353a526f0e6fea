"""What a pad's people see."""
