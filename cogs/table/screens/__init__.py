"""What a viewer may see, as a message or a form. No I/O."""
