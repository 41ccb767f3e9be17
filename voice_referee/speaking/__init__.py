"""Speech synthesizers behind one protocol."""
