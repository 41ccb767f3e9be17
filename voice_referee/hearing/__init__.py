"""Speech recognizers behind one protocol."""
