"""What may be done now, and by whom."""
