"""Games that are written down: the islands of a voyage, and the maze of each day."""
