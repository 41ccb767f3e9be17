"""The public side: it knows only the options and what was announced."""
