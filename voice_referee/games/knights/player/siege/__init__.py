"""The public side of a siege."""
